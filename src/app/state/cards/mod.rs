//! The Cards tab: entering a puzzle, and how much of its answer is on show.

mod entry;
mod table;

use serde::{Deserialize, Serialize};
pub use table::{Card, Faces, Preset, Table};

use super::{PAGE, field::Field};
use crate::{
    app::protocol::{CardsReport, Task},
    cards::{Expr, Flaw, MAX_NUMBERS, MIN_NUMBERS, Puzzle, Rules, Verdict, check_against},
    search::Extent,
    text::TextError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Card(usize),
    Target,
}

/// What the lower half of the screen holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    #[default]
    Keys,
    Rules,
    Type,
    Check,
}

/// How much of the answer the user has asked for. Any new puzzle starts again from nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Disclosure {
    pub hints: usize,
    /// Pinned by the first hint, since a long search may yet find an easier one.
    pub hinted: Option<Expr>,
    pub is_revealed: bool,
    /// Pages of other solutions unfolded.
    pub pages: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardsTab {
    pub table: Table,
    /// What Undo brings back.
    pub previous: Option<Table>,
    /// A slot chosen to be replaced.
    focus: Option<Slot>,
    /// A number being entered digit by digit.
    pub entry: Option<String>,
    pub panel: Panel,
    pub typed: Field,
    pub attempt: Field,
    pub disclosure: Disclosure,
    /// Why the last number entered was refused.
    #[serde(skip)]
    pub refusal: Option<TextError>,
    /// The slot that a keyboard's 1 has just filled.
    #[serde(skip)]
    fresh_ace: Option<Slot>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Rank(u8),
    Tile(i32),
    /// A keyboard's 1: an ace, unless a 0 follows.
    OneKey,
    /// A keyboard's 0: a ten, which takes the place of a 1 typed just before.
    ZeroKey,
    StartNumber,
    Digit(char),
    Enter,
    Backspace,
    Focus(Slot),
    Undo,
    ShowPanel(Panel),
    Choose(Preset),
    SetSize(usize),
    SetRules(Rules),
    /// Loosens the rules for this hand only.
    Relax(Rules),
    SetFaces(Faces),
    Load(String),
    Type(String),
    Submit,
    Attempt(String),
    /// A key of the Check pad.
    AppendToAttempt(String),
    Hint(Expr),
    Reveal,
    ShowPages(usize),
}

impl CardsTab {
    /// `None` while the puzzle is incomplete.
    pub fn puzzle(&self) -> Option<Result<Puzzle, TextError>> {
        match self.panel {
            Panel::Type if self.typed.is_blank() => None,
            Panel::Type => Some(self.table.faces.revalue(&self.typed.text).parse()),
            _ if self.entry.as_ref().is_some_and(|entry| !entry.is_empty()) => None,
            _ => self.table.puzzle(),
        }
    }

    pub(super) fn text(&self) -> Option<String> {
        match self.puzzle()? {
            Ok(puzzle) => Some(puzzle.to_string()),
            Err(_) => (self.panel == Panel::Type).then(|| self.typed.text.clone()),
        }
    }

    pub(super) fn task(&self) -> Option<Task> {
        Some(Task::Cards(self.puzzle()?.ok()?, Extent::All))
    }

    pub fn listed(&self) -> usize {
        1 + PAGE * self.disclosure.pages.max(1)
    }

    /// The check of the user's own answer, against the hand if there is one.
    pub fn verdict(&self) -> Option<Result<Verdict, TextError>> {
        let hand = self.table.puzzle().and_then(Result::ok);
        (!self.attempt.is_blank())
            .then(|| check_against(&self.table.faces.revalue(&self.attempt.text), hand.as_ref()))
    }

    /// Whether a wrong answer is only wrong so far, with cards still to be used.
    pub fn is_attempt_unfinished(&self, verdict: &Verdict) -> bool {
        let has_cards_left = verdict.steps.len() + 1 < verdict.puzzle.numbers().len();
        has_cards_left
            && !self.attempt.is_submitted
            && matches!(verdict.flaw, Some(Flaw::WrongValue(_) | Flaw::LeavesOut(_)))
    }

    /// The table as it would be if the text being typed were accepted now.
    pub fn table_on_show(&self) -> Table {
        match self.puzzle() {
            // Text that names the puzzle on the table must not turn its picture cards into numbers.
            Some(Ok(typed)) if self.table.puzzle() != Some(Ok(typed.clone())) => {
                Table::holding(&typed, self.table.faces)
            }
            _ => self.table.clone(),
        }
    }

    /// The solution that hints were about, or else the easiest.
    pub fn leading<'a>(&'a self, report: &'a CardsReport) -> Option<&'a Expr> {
        report.solutions.first().map(|easiest| self.disclosure.hinted.as_ref().unwrap_or(easiest))
    }

    pub(super) fn cover(&mut self) {
        self.disclosure = Disclosure::default();
    }

    pub(super) fn open(&mut self, text: &str) {
        self.apply(Action::Load(text.into()));
        self.cover();
    }

    pub(super) fn is_sound(&self) -> bool {
        let has_focus = !matches!(self.focus, Some(Slot::Card(at)) if at >= self.table.cards.len());
        let is_modest = self.disclosure.pages.max(self.disclosure.hints) < 1 << 16;
        has_focus && is_modest && self.table.is_sound() && self.previous.iter().all(Table::is_sound)
    }

    pub fn apply(&mut self, action: Action) {
        let before = self.puzzle();
        let fresh_ace = self.fresh_ace.take();
        self.refusal = None;
        match action {
            Action::Rank(rank) => self.place(Card::Rank(rank)),
            Action::OneKey => {
                self.fresh_ace = Some(self.cursor_or_new_hand());
                self.place(Card::Rank(1));
            }
            Action::Tile(number) => self.place(Card::Number(number.into())),
            Action::ZeroKey => {
                // To Undo, the two keystrokes are one card.
                let previous = fresh_ace.map(|_| self.previous.clone());
                self.focus = fresh_ace.or(self.focus);
                self.place(Card::Rank(10));
                self.previous = previous.unwrap_or(self.previous.take());
            }
            Action::StartNumber => self.start_number(),
            Action::Digit(sign) => self.add_digit(sign),
            Action::Enter => self.enter_number(),
            Action::Backspace => self.backspace(),
            Action::Focus(slot) => self.set_focus(slot),
            Action::Undo => {
                if let Some(previous) = self.previous.take() {
                    self.set_table(previous);
                }
            }
            Action::ShowPanel(panel) => self.show_panel(panel),
            Action::Choose(preset) => self.choose(preset),
            Action::SetSize(size) => self.set_size(size.clamp(MIN_NUMBERS, MAX_NUMBERS)),
            Action::SetRules(rules) => self.table.set_rules(rules),
            Action::Relax(rules) => {
                self.show_panel(Panel::Keys);
                self.remember_for_undo();
                self.table.relax(rules);
            }
            Action::SetFaces(faces) => self.table.faces = faces,
            Action::Load(text) => {
                self.show_panel(Panel::Type);
                // A link means the same on every phone, whatever its J, Q and K are worth.
                let canonical = text.parse().map(|puzzle: Puzzle| puzzle.to_string());
                self.typed = Field::submitted(&canonical.unwrap_or(text));
                self.submit();
            }
            Action::Type(text) => {
                if self.panel != Panel::Type {
                    self.show_panel(Panel::Type);
                }
                self.typed = Field::typing(&text);
            }
            Action::Submit => self.submit(),
            Action::Attempt(text) => {
                let is_pasted = text.chars().count() > self.attempt.text.chars().count() + 2;
                self.attempt = Field { is_submitted: is_pasted, ..Field::typing(&text) };
            }
            Action::AppendToAttempt(key) => self.append_to_attempt(&key),
            Action::Hint(solution) => {
                self.disclosure.hinted.get_or_insert(solution);
                self.disclosure.hints += 1;
            }
            Action::Reveal => self.disclosure.is_revealed = true,
            Action::ShowPages(pages) => self.disclosure.pages = pages,
        }
        if self.puzzle() != before {
            self.cover();
            self.attempt = Field::default();
        }
    }

    fn set_table(&mut self, table: Table) {
        (self.table, self.focus, self.entry) = (table, None, None);
        self.open_digits_for_target();
    }

    fn remember_for_undo(&mut self) {
        if !self.table.cards.is_empty() {
            self.previous = Some(self.table.clone());
        }
    }

    /// Typed text reaches the table only on leaving the field, and only if it can be read.
    fn show_panel(&mut self, panel: Panel) {
        let table = self.table_on_show();
        if table != self.table {
            self.remember_for_undo();
        }
        self.set_table(table);
        if panel == Panel::Type {
            let text = self.table.puzzle().and_then(Result::ok).map(|puzzle| puzzle.to_string());
            self.typed = Field::typing(&text.unwrap_or_default());
        }
        self.panel = panel;
    }

    fn choose(&mut self, preset: Preset) {
        if preset == Preset::Custom {
            return self.table.set_rules(self.table.rules);
        }
        if preset != self.table.preset {
            self.remember_for_undo();
            self.set_table(Table::empty(preset));
        }
        self.panel = Panel::Keys;
    }

    fn set_size(&mut self, size: usize) {
        if size < self.table.cards.len() && self.table.is_full() {
            self.remember_for_undo();
        }
        let mut table = self.table.clone();
        table.size = size;
        table.cards.truncate(size);
        self.set_table(table);
    }

    fn submit(&mut self) {
        match self.panel {
            Panel::Check => self.attempt.is_submitted = true,
            Panel::Type if matches!(self.puzzle(), Some(Err(_))) => self.typed.is_submitted = true,
            _ => self.show_panel(Panel::Keys),
        }
    }

    fn append_to_attempt(&mut self, key: &str) {
        let is_digit = |sign: char| sign.is_ascii_digit();
        // Two cards in a row must not run together as one number.
        let gap = if self.attempt.text.ends_with(is_digit) && key.starts_with(is_digit) {
            " "
        } else {
            ""
        };
        self.attempt = Field::typing(&[&self.attempt.text, gap, key].concat());
    }
}
