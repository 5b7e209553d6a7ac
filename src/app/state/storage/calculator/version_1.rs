//! Reads version 1 of the Calculator tab, which held one level's progress and the screen. Its
//! finder and editor use the current stored types, without the fields that have defaults.

use std::rc::Rc;

use serde::Deserialize;

use super::stored::{Stored, StoredEditor, StoredFinder, StoredGoalProgress, StoredLevelProgress};
use crate::{
    app::state::{
        calculator::{Chosen, Page, Screen},
        field::Field,
        model::Model,
        storage::format::Reading,
    },
    calculator::{Level, known},
};

#[derive(Deserialize)]
pub(super) struct Version1 {
    screen: OldScreen,
    finder: StoredFinder,
    editor: StoredEditor,
    typed: Field,
    level: Option<Level>,
    goal: usize,
    progress: Vec<Progress>,
    /// How many pages of the list of all solutions were open.
    pages: usize,
    pressed: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldScreen {
    Find,
    Edit,
    Type,
    Answer,
    Try,
}

#[derive(Deserialize)]
struct Progress {
    way: usize,
    ticked: usize,
    hints: usize,
    is_revealed: bool,
}

impl Version1 {
    pub fn migrate(self, reading: &Reading, model: &mut Model) -> Option<()> {
        let page = match self.screen {
            OldScreen::Type if self.level.is_some() => Page::Answer,
            OldScreen::Find | OldScreen::Type => Page::Find,
            OldScreen::Edit => Page::Enter,
            OldScreen::Answer => Page::Answer,
            OldScreen::Try => Page::Try,
        };
        let is_typing = self.screen == OldScreen::Type;
        // If Type was closed, its text is a leftover. A custom level in that text is kept among the
        // user's entered levels.
        let leftover = self.typed.text.parse().ok().filter(|level| {
            !is_typing && known::identify(level).is_none() && Some(level) != self.level.as_ref()
        });
        let played = self.level.iter().map(|level| self.play_of(level)).collect();
        let draft = is_typing.then_some(self.typed);
        let stored = Stored {
            finder: self.finder,
            editor: self.editor,
            revision: None,
            draft,
            own: self.level.map(Chosen::from),
            played,
            visits: Default::default(),
            run_level: None,
        };
        let mut tab = stored.restore(reading)?;
        // A window running the old release can write at any time and stores only one level, so keep
        // the progress that is already loaded for other levels.
        let old = std::mem::replace(&mut tab.played, model.calculator.played.clone());
        old.levels.into_iter().for_each(|play| tab.played.write(Rc::unwrap_or_clone(play)));
        if let Some(level) = leftover {
            tab.played.write(Rc::unwrap_or_clone(tab.played.of(&level)));
        }
        model.calculator = Rc::new(tab);
        model.places.calculator = Screen { page, is_typing, visit: None };
        Some(())
    }

    fn play_of(&self, level: &Level) -> StoredLevelProgress {
        let progress = |(goal, progress): (usize, &Progress)| {
            let &Progress { way, ticked, hints, is_revealed } = progress;
            let is_open = goal == self.goal;
            StoredGoalProgress {
                way,
                // Version 1 did not store a solution's length, so ticks mark the level as begun,
                // never as done.
                ticks: Vec::from_iter((ticked > 0).then_some((way, ticked, false))),
                hints,
                is_revealed,
                page: if is_open { self.pages.saturating_sub(1) } else { 0 },
                pressed: if is_open { self.pressed.clone() } else { String::new() },
                is_won: false,
            }
        };
        let goals = self.progress.iter().take(level.goals().len()).enumerate().map(progress);
        StoredLevelProgress {
            level: level.clone(),
            goal: self.goal,
            goals: goals.collect(),
            id: None,
            is_from_link: false,
        }
    }
}
