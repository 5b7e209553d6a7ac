//! Every screen's logic, with the real solver behind it and no browser.

mod app;
mod calculator;
mod cards;
mod duel;
mod links;
mod memory;
mod practice;
mod storage;
mod typing;
mod worksheet;
