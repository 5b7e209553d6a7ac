//! The solvers and their text, through the public API and the command line.

mod calculator_generate;
mod calculator_known;
mod calculator_rules;
mod calculator_run;
mod calculator_search;
mod card_oracle;
mod card_order;
mod card_search;
mod check_property;
mod checking;
mod command_line;
mod dealing;
mod expressions;
mod house_oracle;
mod house_rules;
mod pasted_cards;
mod reading;
mod released_api;
mod support;
mod targets;
mod teaching;
mod work;
mod written;
