//! The Calculator tab: finding or entering a level, following its answer, and trying it out.

pub mod editor;
pub mod finder;
pub mod route;

use serde::{Deserialize, Serialize};

use self::{
    editor::{Editor, Key},
    finder::{Clue, Finder},
};
use super::{PAGE, field::Field};
use crate::{
    app::protocol::Task,
    calculator::{Attempt, Button, Level, MAX_GOALS, Position, Press},
    search::Extent,
    text::TextError,
};

/// Bounds a game of Try it in a level with no move limit.
const MOST_PRESSES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Find,
    Edit,
    Type,
    Answer,
    Try,
}

/// How far the user has got with one goal's recipe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Which solution, counting from 0.
    pub way: usize,
    /// How many rows are ticked. Presses happen in order, so these are the first ones.
    pub ticked: usize,
    /// How many rows hints have shown.
    pub hints: usize,
    pub is_revealed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CalculatorTab {
    pub screen: Screen,
    pub finder: Finder,
    pub editor: Editor,
    pub typed: Field,
    pub level: Option<Level>,
    /// Which goal's recipe is open.
    pub goal: usize,
    pub progress: [Progress; MAX_GOALS],
    /// Pages of the list of all solutions.
    pub pages: usize,
    /// The steps played in Try it.
    pub pressed: String,
    /// A cursor button that is waiting for its place.
    #[serde(skip)]
    pub aiming: Option<Button>,
    /// Whether Try it shows the next press although answers are hidden.
    #[serde(skip)]
    pub is_hinted: bool,
    /// What Clear took from the editor, until the next action.
    #[serde(skip)]
    pub cleared: Option<Editor>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(Screen),
    /// Opens the editor on this level.
    Edit(Level),
    Key(Key),
    ClearEditor,
    UndoClear,
    FocusClue(Clue),
    Load(Level),
    Type(String),
    Submit,
    ChooseGoal(usize),
    ChooseWay(usize),
    TickRows(usize),
    Hint,
    Reveal,
    ShowPages(usize),
    Aim(Option<Button>),
    Press(Press),
    Undo,
    Restart,
}

impl CalculatorTab {
    /// The level on screen, if there is one.
    pub fn puzzle(&self) -> Option<Result<Level, TextError>> {
        match self.screen {
            Screen::Find | Screen::Edit => None,
            Screen::Type => (!self.typed.is_blank()).then(|| self.typed.text.parse()),
            Screen::Answer | Screen::Try => self.level.clone().map(Ok),
        }
    }

    pub(super) fn text(&self) -> Option<String> {
        match self.screen {
            Screen::Edit => self.editor.level().ok().map(|level| level.to_string()),
            _ => Some(
                self.puzzle()?.map_or_else(|_| self.typed.text.clone(), |level| level.to_string()),
            ),
        }
    }

    pub(super) fn task(&self) -> Option<Task> {
        let level = self.puzzle()?.ok()?;
        Some(match self.screen {
            Screen::Try => {
                Task::Level { level, from: self.attempt()?.position(), extent: Extent::First }
            }
            _ => Task::Level { from: Position::start(&level), level, extent: Extent::All },
        })
    }

    /// Enough for the list, and always one beyond the way on show.
    pub fn listed(&self) -> usize {
        let furthest = self.progress.iter().map(|progress| progress.way).max().unwrap_or(0);
        PAGE * self.pages.max((furthest + 1) / PAGE + 1)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        Attempt::replay(self.level.as_ref()?, &self.pressed)
    }

    pub(super) fn cover(&mut self) {
        for progress in &mut self.progress {
            (progress.hints, progress.is_revealed) = (0, false);
        }
    }

    pub(super) fn open(&mut self, text: &str) {
        self.read(Field::submitted(text));
        self.submit();
        self.cover();
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_modest = |p: &Progress| p.way.max(p.ticked).max(p.hints).max(self.pages) < 1 << 16;
        let has_what_it_shows = match &self.level {
            Some(level) => self.goal < level.goals().len() && self.attempt().is_some(),
            None => self.goal == 0 && !matches!(self.screen, Screen::Answer | Screen::Try),
        };
        has_what_it_shows && self.editor.is_sound() && self.progress.iter().all(is_modest)
    }

    pub fn apply(&mut self, action: Action) {
        let was_hinted = std::mem::take(&mut self.is_hinted);
        let cleared = self.cleared.take();
        self.aiming = None;
        let progress = &mut self.progress[self.goal];
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Edit(level) => {
                (self.editor, self.screen) = (Editor::holding(&level), Screen::Edit)
            }
            Action::Key(key) => self.press_key(key),
            Action::ClearEditor => self.cleared = Some(std::mem::take(&mut self.editor)),
            Action::UndoClear => {
                if let Some(editor) = cleared {
                    self.editor = editor;
                }
            }
            Action::FocusClue(clue) => self.finder.focus = clue,
            Action::Load(level) => self.load(level),
            Action::Type(text) => self.read(Field::typing(&text)),
            Action::Submit => self.submit(),
            Action::ChooseGoal(goal)
                if self.level.as_ref().is_some_and(|l| goal < l.goals().len()) =>
            {
                (self.goal, self.pages) = (goal, 0);
                self.pressed.clear();
            }
            Action::ChooseGoal(_) => {}
            Action::ChooseWay(way) => *progress = Progress { way, ticked: 0, ..*progress },
            Action::TickRows(ticked) => progress.ticked = ticked,
            Action::Hint if self.screen == Screen::Try => self.is_hinted = true,
            Action::Hint => progress.hints += 1,
            Action::Reveal => progress.is_revealed = true,
            Action::ShowPages(pages) => self.pages = pages,
            Action::Aim(button) => (self.aiming, self.is_hinted) = (button, was_hinted),
            Action::Press(press) => self.play(press),
            Action::Undo => self.pressed.truncate(self.pressed.rfind(' ').unwrap_or(0)),
            Action::Restart => self.pressed.clear(),
        }
    }

    fn show(&mut self, screen: Screen) {
        match screen {
            Screen::Find => self.finder = Finder::default(),
            Screen::Type => self.typed = Field::typing(&self.text().unwrap_or_default()),
            Screen::Answer | Screen::Try if self.level.is_none() => return self.show(Screen::Find),
            _ => {}
        }
        self.screen = screen;
    }

    fn press_key(&mut self, key: Key) {
        let level = match (self.screen, key) {
            (Screen::Find, Key::Solve) => {
                self.finder.matches().first().map(|known| known.level.clone())
            }
            (Screen::Find, _) => return self.finder.press(key),
            _ => self.editor.press(key),
        };
        if let Some(level) = level {
            // The answer screen can open it again, so Enter my own starts clean.
            self.editor = Editor::default();
            self.load(level);
        }
    }

    fn load(&mut self, level: Level) {
        self.set_level(level);
        self.screen = Screen::Answer;
    }

    fn set_level(&mut self, level: Level) {
        if self.level.as_ref() != Some(&level) {
            (self.level, self.progress) = (Some(level), Default::default());
            (self.goal, self.pages, self.pressed) = (0, 0, String::new());
        }
    }

    fn read(&mut self, typed: Field) {
        (self.typed, self.screen) = (typed, Screen::Type);
        if let Some(Ok(level)) = self.puzzle() {
            self.set_level(level);
        }
    }

    fn submit(&mut self) {
        match self.puzzle() {
            Some(Ok(_)) => self.screen = Screen::Answer,
            Some(Err(_)) => self.typed.is_submitted = true,
            None => self.show(Screen::Find),
        }
    }

    fn play(&mut self, press: Press) {
        let Some((level, attempt)) = self.level.as_ref().zip(self.attempt()) else { return };
        let is_over = attempt.state().wins(&level.goals()[self.goal])
            || attempt.route().steps().len() >= MOST_PRESSES;
        if !is_over && attempt.options().iter().any(|option| option.press == press) {
            self.pressed = format!("{} {press}", self.pressed).trim_start().into();
        }
    }
}
