//! The four tabs.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Cards,
    Calculator,
    #[serde(rename = "practice")]
    Play,
    Print,
}

impl Tab {
    pub const EACH: [Tab; 4] = [Tab::Cards, Tab::Calculator, Tab::Play, Tab::Print];

    /// The tab's name in a link.
    pub fn route(self) -> &'static str {
        match self {
            Tab::Cards => "cards",
            Tab::Calculator => "calculator",
            Tab::Play => "practice",
            Tab::Print => "print",
        }
    }
}
