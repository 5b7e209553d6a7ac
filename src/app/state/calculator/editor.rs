//! Entering a level on the keypad.

use super::{
    button_row::ButtonRow,
    key::{EditorField, Key, Pad, read, toggle_minus},
};
use crate::{
    calculator::{
        Button, Goal, Level, LevelFault, MAX_GOALS, Portal, WIDTH, read_moves, read_start,
    },
    text::{ARROW, TextError},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Editor {
    pub focus: EditorField,
    pub pad: Pad,
    /// The goals before the one being typed.
    pub earlier_goals: Vec<String>,
    pub goal: String,
    pub moves: String,
    pub start: String,
    pub buttons: ButtonRow,
    pub portal: Option<Portal>,
    pub free_hold: bool,
    /// Whether the next digit replaces the field, as it does just after the field is chosen.
    pub is_fresh: bool,
    /// Whether the last key was a Solve that worked, so that nothing here is unfinished.
    pub is_solved: bool,
    /// Why the last key did nothing.
    pub refusal: Option<TextError>,
}

impl Editor {
    pub fn holding(level: &Level) -> Editor {
        let mut earlier_goals: Vec<_> = level.goals().iter().map(Goal::to_string).collect();
        Editor {
            focus: EditorField::Buttons,
            goal: earlier_goals.pop().unwrap_or_default(),
            earlier_goals,
            moves: level.move_limit().map(|moves| moves.to_string()).unwrap_or_default(),
            start: level.start().to_string(),
            buttons: ButtonRow { entered: level.buttons().to_vec(), ..ButtonRow::default() },
            portal: level.portal(),
            free_hold: level.holds_are_free(),
            ..Editor::default()
        }
    }

    pub fn goals(&self) -> impl Iterator<Item = &str> {
        self.earlier_goals.iter().chain([&self.goal]).map(String::as_str)
    }

    pub fn is_blank(&self) -> bool {
        self.goals().chain([&*self.moves, &self.start, &self.buttons.draft]).all(str::is_empty)
            && self.buttons.entered.is_empty()
            && self.portal.is_none()
    }

    /// The level as entered, or the first thing wrong with it and where that is.
    pub fn level(&self) -> Result<Level, (EditorField, TextError)> {
        let within = |part| move |error| (part, error);
        // First, because nothing else can be edited until the draft is finished.
        let buttons = self.buttons.buttons().map_err(within(EditorField::Buttons))?;
        let goals = self.goals().filter(|goal| !goal.is_empty()).map(|goal| read(goal, str::parse));
        let goals = goals.collect::<Result<Vec<_>, _>>().map_err(within(EditorField::Goal))?;
        if goals.is_empty() {
            return Err((EditorField::Goal, LevelFault::GoalMissing.into()));
        }
        let moves = (!self.moves.is_empty()).then(|| read(&self.moves, read_moves));
        let moves = moves.transpose().map_err(within(EditorField::Moves))?;
        if self.start.is_empty() {
            return Err((EditorField::Start, LevelFault::StartMissing.into()));
        }
        let start = read(&self.start, read_start).map_err(within(EditorField::Start))?;
        let free_hold = self.free_hold && buttons.contains(&Button::Store);
        let level = Level { start, goals, moves, buttons, portal: self.portal, free_hold };
        level.checked().map_err(within(EditorField::Buttons))
    }

    /// Gives the level when the key was Solve and nothing is wrong.
    pub(super) fn press(&mut self, key: Key) -> Option<Level> {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        self.is_solved = false;
        self.refusal = self.edit(key, is_fresh).err();
        self.is_solved.then(|| self.level().ok())?
    }

    fn edit(&mut self, key: Key, is_fresh: bool) -> Result<(), TextError> {
        use EditorField::*;
        match (key, self.focus) {
            (Key::Letter(sign) | Key::Sign(sign @ '0'..='9'), Buttons) => {
                self.buttons.write(sign.to_ascii_lowercase())?;
            }
            (Key::Sign(sign @ '0'..='9'), _) | (Key::Letter(sign @ 'A'..='Z'), Goal) => {
                self.write(sign, is_fresh)?;
            }
            (Key::Sign('x'), Goal) => self.write('X', is_fresh)?,
            (Key::Sign('-'), Goal | Start) if is_fresh => *self.text() = "-".into(),
            // After the start's digits come the buttons, which any sign begins.
            (Key::Sign('-'), Start) if self.start.ends_with(|sign: char| sign.is_ascii_digit()) => {
                self.turn_to_buttons().operator('-')?;
            }
            (Key::Negate | Key::Sign('-'), Goal | Start) => toggle_minus(self.text(), 0),
            (Key::AnotherGoal, _) | (Key::Sign('+'), Goal) => self.another_goal()?,
            (Key::Sign(ARROW), _) => self.buttons.arrow()?,
            (Key::Sign(sign), _) => self.turn_to_buttons().operator(sign)?,
            (Key::Negate, Buttons) => self.buttons.negate()?,
            (Key::Backspace, Buttons) => self.buttons.backspace(),
            (Key::Backspace, Goal) if self.goal.is_empty() => {
                self.goal = self.earlier_goals.pop().unwrap_or_default();
            }
            (Key::Backspace, _) => _ = self.text().pop(),
            (Key::Next, Goal) => self.move_to(Moves)?,
            (Key::Next, Moves) => self.move_to(Start)?,
            (Key::Next, Start | Buttons) => self.move_to(Buttons)?,
            (Key::Focus(part), _) => self.move_to(part)?,
            (Key::Button(button), _) => {
                self.turn_to_buttons().begin(&button.to_string())?;
                self.buttons.finish()?;
            }
            (Key::Prefix(prefix), _) => self.turn_to_buttons().begin(prefix)?,
            (Key::Select(button), _) => self.turn_to_buttons().select(button)?,
            (Key::Show(pad), _) => {
                // A picked button waits, to be replaced by one from More.
                if !self.buttons.is_selected {
                    self.buttons.finish()?;
                }
                self.pad = pad;
                self.is_fresh = is_fresh;
            }
            (Key::Place(place), _) => self.place_portal(place),
            (Key::NoPortal, _) => {
                self.portal = None;
                self.pad = Pad::Main;
            }
            (Key::FreeHold(is_free), _) => self.free_hold = is_free,
            (Key::Solve, _) => self.solve()?,
            (Key::Negate | Key::Letter(_), _) => self.is_fresh = is_fresh,
        }
        Ok(())
    }

    fn solve(&mut self) -> Result<(), TextError> {
        if let Err((part, error)) = self.level() {
            self.focus = part;
            return Err(error);
        }
        self.is_solved = true;
        self.move_to(self.focus)
    }

    fn text(&mut self) -> &mut String {
        match self.focus {
            EditorField::Goal => &mut self.goal,
            EditorField::Moves => &mut self.moves,
            EditorField::Start => &mut self.start,
            EditorField::Buttons => &mut self.buttons.draft,
        }
    }

    /// Takes a digit or letter unless it would pass a limit.
    fn write(&mut self, sign: char, is_fresh: bool) -> Result<(), TextError> {
        let changes_kind = self.focus == EditorField::Goal
            && self.goal.chars().any(|earlier| earlier.is_alphabetic() != sign.is_alphabetic());
        let mut text = if is_fresh || changes_kind { String::new() } else { self.text().clone() };
        text.push(sign);
        match self.focus {
            // A word may pass through one that cannot be a goal, as GOALIE does.
            EditorField::Goal if text.len() > WIDTH.into() => _ = read(&text, str::parse::<Goal>)?,
            EditorField::Moves => _ = read(&text, read_moves)?,
            EditorField::Start => _ = read(&text, read_start)?,
            EditorField::Goal | EditorField::Buttons => {}
        }
        *self.text() = text;
        Ok(())
    }

    fn another_goal(&mut self) -> Result<(), TextError> {
        if self.earlier_goals.len() + 1 >= MAX_GOALS {
            return Err(LevelFault::TooManyGoals.into());
        }
        if !self.goal.is_empty() {
            self.earlier_goals.push(std::mem::take(&mut self.goal));
        }
        Ok(())
    }

    fn turn_to_buttons(&mut self) -> &mut ButtonRow {
        self.focus = EditorField::Buttons;
        self.pad = Pad::Main;
        &mut self.buttons
    }

    fn move_to(&mut self, part: EditorField) -> Result<(), TextError> {
        self.buttons.finish()?;
        self.focus = part;
        self.pad = Pad::Main;
        self.is_fresh = part != EditorField::Buttons;
        Ok(())
    }

    fn place_portal(&mut self, place: u8) {
        match self.pad {
            Pad::PortalOutlet(entry) if place < entry => {
                self.portal = Portal::new(entry, place).ok();
                self.pad = Pad::Main;
            }
            _ if (1..WIDTH).contains(&place) => self.pad = Pad::PortalOutlet(place),
            _ => {}
        }
    }
}
