//! Every screen's logic, with the real solver behind it and no browser.

mod app;
mod at_once;
mod calculator;
mod cards;
mod careless;
mod check;
mod countdown;
mod daily;
mod drafts;
mod duel;
mod krypto;
mod level_editor;
mod links;
mod memory;
mod new_levels;
mod playing;
mod practice;
mod print;
mod progress;
mod second_release;
mod storage;
mod targets;
mod typing;
mod undo;
mod visits;
mod windows;
