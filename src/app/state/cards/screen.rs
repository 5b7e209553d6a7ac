//! The places within the Cards tab.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    #[default]
    Keys,
    Type,
    /// Marking, at the current question.
    #[serde(rename = "check")]
    Question,
    /// Marking, at the list of questions.
    Sheet,
    Targets,
}

impl Panel {
    pub fn is_marking(self) -> bool {
        matches!(self, Panel::Question | Panel::Sheet)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Screen {
    pub panel: Panel,
    /// The link whose hand is on show in place of the user's own.
    pub visit: Option<String>,
    /// Whether the hand was opened from the Targets grid. That counts as a step forward in history,
    /// so Back returns to the grid.
    #[serde(default)]
    pub is_from_targets: bool,
}

impl Screen {
    pub fn show(&mut self, panel: Panel) {
        self.is_from_targets &= panel == self.panel;
        self.panel = panel;
    }
}
