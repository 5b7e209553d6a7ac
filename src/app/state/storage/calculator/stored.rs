//! The stored types of version 3, which also read version 2. Levels, buttons and presses are kept as their public text.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    app::protocol::LevelId,
    app::state::{
        calculator::{
            ButtonRow, CalculatorTab, Chosen, Clue, Editor, EditorField, Finder, GoalProgress,
            LevelProgress, Pad, PlayedLevels, Revision, Ticks,
        },
        field::Field,
        storage::format::{Reading, Rows, is_default},
        visits::{Visit, Visits},
    },
    calculator::{Attempt, Goal, Level, MAX_GOALS, Portal, WIDTH},
};

/// No one taps this far, and sums of smaller numbers cannot overflow.
const LARGEST_COUNT: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub finder: StoredFinder,
    pub editor: StoredEditor,
    pub revision: Option<(Level, StoredEditor)>,
    pub draft: Option<Field>,
    pub own: Option<Chosen>,
    #[serde(rename = "book")]
    pub played: Rows<StoredLevelProgress>,
    #[serde(default)]
    pub visits: Rows<Visit<Chosen>>,
    #[serde(default)]
    pub run_level: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredFinder {
    focus: Clue,
    /// The number, the goal and the start.
    clues: [String; 3],
    #[serde(default)]
    shows_letters: bool,
    #[serde(default)]
    is_fresh: bool,
    #[serde(default)]
    is_used: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredEditor {
    focus: EditorField,
    pad: Pad,
    earlier_goals: Vec<String>,
    goal: String,
    moves: String,
    start: String,
    buttons: Vec<String>,
    draft: String,
    portal: Option<Portal>,
    free_hold: bool,
    is_fresh: bool,
    #[serde(default)]
    slot: Option<usize>,
    #[serde(default)]
    is_selected: bool,
    #[serde(default)]
    is_solved: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLevelProgress {
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: usize,
    pub goals: Vec<StoredGoalProgress>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<LevelId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_from_link: bool,
}

/// There is one for each goal of hundreds of levels, so what is untouched is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredGoalProgress {
    #[serde(skip_serializing_if = "is_default")]
    pub way: usize,
    /// The way, how many of its rows are ticked, and whether that is all.
    #[serde(skip_serializing_if = "is_default")]
    pub ticks: Vec<(usize, usize, bool)>,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub is_revealed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub page: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub pressed: String,
    #[serde(skip_serializing_if = "is_default")]
    pub is_won: bool,
}

impl From<&CalculatorTab> for Stored {
    fn from(tab: &CalculatorTab) -> Stored {
        let Finder { focus, number, goal, start, shows_letters, is_fresh, is_used } =
            tab.finder.clone();
        let play = |play: &Rc<LevelProgress>| StoredLevelProgress {
            level: play.level.clone(),
            goal: play.goal,
            id: play.id,
            is_from_link: play.is_from_link,
            goals: play.goals.iter().map(StoredGoalProgress::from).collect(),
        };
        Stored {
            finder: StoredFinder {
                focus,
                clues: [number, goal, start],
                shows_letters,
                is_fresh,
                is_used,
            },
            editor: (&tab.editor).into(),
            revision: tab.revision.as_ref().map(|it| (it.of.clone(), (&it.editor).into())),
            draft: tab.draft.clone(),
            own: tab.own.clone(),
            played: tab.played.levels.iter().map(play).collect(),
            visits: tab.visits.0.iter().cloned().collect(),
            run_level: tab.played.run_level,
        }
    }
}

impl Stored {
    pub fn restore(self, reading: &Reading) -> Option<CalculatorTab> {
        let StoredFinder { focus, clues: [number, goal, start], shows_letters, is_fresh, is_used } =
            self.finder;
        let revision = match self.revision {
            Some((of, editor)) => Some(Revision { of, editor: editor.restore()? }),
            None => None,
        };
        let levels = reading.rows(self.played, |play| play.restore().map(Rc::new));
        Some(CalculatorTab {
            finder: Finder { focus, number, goal, start, shows_letters, is_fresh, is_used },
            editor: self.editor.restore()?,
            revision,
            draft: self.draft,
            own: self.own,
            played: PlayedLevels { levels, run_level: self.run_level },
            visits: Visits(reading.rows(self.visits, Some)),
            ..CalculatorTab::default()
        })
    }
}

impl From<&Editor> for StoredEditor {
    fn from(editor: &Editor) -> StoredEditor {
        let editor = editor.clone();
        StoredEditor {
            focus: editor.focus,
            pad: editor.pad,
            earlier_goals: editor.earlier_goals,
            goal: editor.goal,
            moves: editor.moves,
            start: editor.start,
            buttons: editor.buttons.entered.iter().map(ToString::to_string).collect(),
            draft: editor.buttons.draft,
            portal: editor.portal,
            free_hold: editor.free_hold,
            is_fresh: editor.is_fresh,
            slot: editor.buttons.slot,
            is_selected: editor.buttons.is_selected,
            is_solved: editor.is_solved,
        }
    }
}

impl StoredEditor {
    fn restore(self) -> Option<Editor> {
        let has_bad_entry = matches!(self.pad, Pad::PortalOutlet(0 | WIDTH..));
        if self.earlier_goals.len() >= MAX_GOALS || has_bad_entry {
            return None;
        }
        let buttons = ButtonRow {
            entered: self.buttons.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?,
            draft: self.draft,
            slot: self.slot,
            is_selected: self.is_selected,
            before_minus: None,
        };
        Some(Editor {
            focus: self.focus,
            pad: self.pad,
            earlier_goals: self.earlier_goals,
            goal: self.goal,
            moves: self.moves,
            start: self.start,
            buttons,
            portal: self.portal,
            free_hold: self.free_hold,
            is_fresh: self.is_fresh,
            is_solved: self.is_solved,
            refusal: None,
        })
    }
}

impl StoredLevelProgress {
    fn restore(self) -> Option<LevelProgress> {
        let StoredLevelProgress { level, goal, goals, id, is_from_link } = self;
        let is_sound = goals.len() == level.goals().len() && goal < goals.len();
        let goals = goals.into_iter().zip(level.goals()).map(|(it, goal)| it.restore(&level, goal));
        let goals = goals.collect::<Option<_>>()?;
        is_sound.then_some(LevelProgress { level, goal, goals, id, is_from_link })
    }
}

impl From<&GoalProgress> for StoredGoalProgress {
    fn from(progress: &GoalProgress) -> StoredGoalProgress {
        let &GoalProgress { way, hints, is_revealed, page, is_won, .. } = progress;
        let ticks = progress.ticks.iter().map(|(way, it)| (*way, it.rows, it.is_to_end)).collect();
        let pressed = progress.attempt.as_ref().map(|attempt| attempt.route().to_string());
        StoredGoalProgress {
            way,
            ticks,
            hints,
            is_revealed,
            page,
            pressed: pressed.unwrap_or_default(),
            is_won,
        }
    }
}

impl StoredGoalProgress {
    fn restore(self, level: &Level, goal: &Goal) -> Option<GoalProgress> {
        let StoredGoalProgress { way, ticks, hints, is_revealed, page, pressed, is_won } = self;
        let attempt =
            if pressed.trim().is_empty() { None } else { Some(Attempt::replay(level, &pressed)?) };
        let ticks =
            ticks.into_iter().map(|(way, rows, is_to_end)| (way, Ticks { rows, is_to_end }));
        let ticks = ticks.collect();
        let is_won = is_won || attempt.as_ref().is_some_and(|it| it.state().wins(goal));
        let is_modest = way.max(hints).max(page) < LARGEST_COUNT;
        is_modest.then_some(GoalProgress { way, ticks, hints, is_revealed, page, attempt, is_won })
    }
}
