//! Entering a level on the keypad, each button typed as the game prints it.

use serde::{Deserialize, Serialize};

use crate::{
    calculator::LevelFault,
    calculator::{
        Button, Goal, Level, MAX_BUTTONS, MAX_GOALS, Portal, WIDTH, read_moves, read_start,
    },
    text::{ARROW, Fault, TextError},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    #[default]
    Goal,
    Moves,
    Start,
    Buttons,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    #[default]
    Main,
    More,
    Letters,
    PortalEntry,
    PortalOutlet(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A digit, one of `+ - x / ^`, or `⇒`.
    Sign(char),
    /// A letter of a word goal or, from a keyboard, any sign of a button's name.
    Letter(char),
    Negate,
    Backspace,
    Next,
    Solve,
    /// A button with no number on it.
    Button(Button),
    /// The first part of a button that has a number, such as `cut`.
    Prefix(&'static str),
    /// Takes a button back to be changed or deleted.
    Reopen(Button),
    AnotherGoal,
    Focus(Part),
    Show(Pad),
    Place(u8),
    NoPortal,
    FreeHold(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Editor {
    pub focus: Part,
    pub pad: Pad,
    /// The goals before the one being typed.
    pub earlier_goals: Vec<String>,
    pub goal: String,
    pub moves: String,
    pub start: String,
    #[serde(with = "as_text")]
    pub buttons: Vec<Button>,
    /// The button being typed.
    pub draft: String,
    pub portal: Option<Portal>,
    pub free_hold: bool,
    /// Whether the next digit replaces the field, as it does just after the field is chosen.
    pub is_fresh: bool,
    #[serde(skip)]
    pub refusal: Option<TextError>,
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Button;

    pub fn serialize<S: Serializer>(buttons: &[Button], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(buttons.iter().map(Button::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Button>, D::Error> {
        let read = |text: &String| text.parse().map_err(|_| D::Error::custom("not a button"));
        Vec::<String>::deserialize(from)?.iter().map(read).collect()
    }
}

const LONGEST_BUTTON: usize = 20;

pub(super) fn toggle_minus(text: &mut String, at: usize) {
    if text[at..].starts_with('-') {
        text.remove(at);
    } else {
        text.insert(at, '-');
    }
}

fn read<T>(text: &str, reader: fn(&str) -> Result<T, LevelFault>) -> Result<T, TextError> {
    reader(text).map_err(|fault| fault.about(text))
}

impl Editor {
    pub fn holding(level: &Level) -> Editor {
        let mut earlier_goals: Vec<_> = level.goals.iter().map(Goal::to_string).collect();
        Editor {
            focus: Part::Buttons,
            goal: earlier_goals.pop().unwrap_or_default(),
            earlier_goals,
            moves: level.moves.map(|moves| moves.to_string()).unwrap_or_default(),
            start: level.start.to_string(),
            buttons: level.buttons.clone(),
            portal: level.portal,
            free_hold: level.free_hold,
            ..Editor::default()
        }
    }

    /// The level as entered, or the first thing wrong with it and where that is.
    pub fn level(&self) -> Result<Level, (Part, TextError)> {
        let within = |part| move |error| (part, error);
        // First, because nothing else can be edited until the draft is finished.
        let drafted = self.drafted().map_err(within(Part::Buttons))?;
        let goals = self.earlier_goals.iter().chain([&self.goal]).filter(|goal| !goal.is_empty());
        let goals: Vec<_> = goals
            .map(|goal| read(goal, str::parse))
            .collect::<Result<_, _>>()
            .map_err(within(Part::Goal))?;
        if goals.is_empty() {
            return Err((Part::Goal, LevelFault::GoalMissing.into()));
        }
        let moves = (!self.moves.is_empty()).then(|| read(&self.moves, read_moves));
        let moves = moves.transpose().map_err(within(Part::Moves))?;
        if self.start.is_empty() {
            return Err((Part::Start, LevelFault::StartMissing.into()));
        }
        let start = read(&self.start, read_start).map_err(within(Part::Start))?;
        let buttons: Vec<_> = self.buttons.iter().copied().chain(drafted).collect();
        let free_hold = self.free_hold && buttons.contains(&Button::Store);
        let level =
            Level { start, goals, moves, buttons, portal: self.portal, free_hold }.checked();
        level.map_err(within(Part::Buttons))
    }

    fn drafted(&self) -> Result<Option<Button>, TextError> {
        (!self.draft.is_empty()).then(|| read(&self.draft, str::parse)).transpose()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.earlier_goals.len() < MAX_GOALS && !matches!(self.pad, Pad::PortalOutlet(0 | WIDTH..))
    }

    /// Gives the level when the key was Solve and nothing is wrong.
    pub(super) fn press(&mut self, key: Key) -> Option<Level> {
        self.refusal = None;
        if key == Key::Solve {
            let level = self.level();
            return level
                .map_err(|(part, error)| (self.focus, self.refusal) = (part, Some(error)))
                .ok();
        }
        let is_fresh = std::mem::take(&mut self.is_fresh);
        self.refusal = self.edit(key, is_fresh).err();
        None
    }

    fn text(&mut self) -> &mut String {
        match self.focus {
            Part::Goal => &mut self.goal,
            Part::Moves => &mut self.moves,
            Part::Start => &mut self.start,
            Part::Buttons => &mut self.draft,
        }
    }

    fn edit(&mut self, key: Key, is_fresh: bool) -> Result<(), TextError> {
        use Part::*;
        match (key, self.focus) {
            (Key::Letter(sign), Buttons) if self.draft.len() < LONGEST_BUTTON => {
                self.draft.push(sign.to_ascii_lowercase())
            }
            (Key::Sign(sign @ '0'..='9'), _) | (Key::Letter(sign @ 'A'..='Z'), Goal) => {
                self.write(sign, is_fresh)?
            }
            (Key::Sign('-'), Goal | Start) if is_fresh => *self.text() = "-".into(),
            (Key::Negate | Key::Sign('-'), Goal | Start) => toggle_minus(self.text(), 0),
            (Key::AnotherGoal, _) | (Key::Sign('+'), Goal) => self.another_goal()?,
            (Key::Sign('x'), Goal) => self.write('X', is_fresh)?,
            (Key::Sign(sign), _) => self.operator(sign)?,
            (Key::Negate, Buttons) if self.draft.starts_with(['x', '/']) => {
                toggle_minus(&mut self.draft, 1)
            }
            (Key::Negate, Buttons)
                if self.draft.starts_with(|c: char| c == '-' || c.is_ascii_digit()) =>
            {
                toggle_minus(&mut self.draft, 0);
            }
            (Key::Negate, Buttons) => self.operator('-')?,
            (Key::Backspace, _) => self.backspace(),
            (Key::Next, Goal) => self.move_to(Moves)?,
            (Key::Next, Moves) => self.move_to(Start)?,
            (Key::Next, Start | Buttons) => self.move_to(Buttons)?,
            (Key::Focus(part), _) => self.move_to(part)?,
            (Key::Button(button), _) => {
                self.move_to(Buttons)?;
                self.add(button)?;
            }
            (Key::Prefix(prefix), _) => {
                self.move_to(Buttons)?;
                self.draft = prefix.into();
            }
            (Key::Reopen(button), _) => {
                self.move_to(Buttons)?;
                self.buttons.retain(|other| *other != button);
                self.draft = button.to_string().replace("=>", &ARROW.to_string());
            }
            (Key::Show(pad), _) => {
                self.finish_draft()?;
                (self.pad, self.is_fresh) = (pad, is_fresh);
            }
            (Key::Place(place), _) => self.place_portal(place),
            (Key::NoPortal, _) => (self.portal, self.pad) = (None, Pad::Main),
            (Key::FreeHold(is_free), _) => self.free_hold = is_free,
            (Key::Negate | Key::Letter(_) | Key::Solve, _) => {}
        }
        Ok(())
    }

    /// Takes a digit or letter unless it would pass a limit.
    fn write(&mut self, sign: char, is_fresh: bool) -> Result<(), TextError> {
        let changes_kind = self.focus == Part::Goal
            && self.goal.chars().any(|earlier| earlier.is_alphabetic() != sign.is_alphabetic());
        let mut text = if is_fresh || changes_kind { String::new() } else { self.text().clone() };
        text.push(sign);
        match self.focus {
            // A word may pass through one that cannot be a goal, as GOALIE does.
            Part::Goal if text.len() <= WIDTH.into() => {}
            Part::Goal => _ = read(&text, str::parse::<Goal>)?,
            Part::Moves => _ = read(&text, read_moves)?,
            Part::Start => _ = read(&text, read_start)?,
            Part::Buttons => match read(&text, str::parse::<Button>) {
                // A name is judged when it is finished: "inv1" is on its way to "inv10".
                Err(error)
                    if text.len() < LONGEST_BUTTON
                        && matches!(error.fault(), Some(LevelFault::UnknownButton { .. })) => {}
                Ok(_) if text.len() < LONGEST_BUTTON => {}
                other => return other.map(drop),
            },
        }
        *self.text() = text;
        Ok(())
    }

    /// An operator carries on the draft where it can, and otherwise starts the next button.
    fn operator(&mut self, sign: char) -> Result<(), TextError> {
        let is_digits = crate::text::is_digits(&self.draft);
        match (self.draft.as_str(), sign) {
            ("x" | "/", '-') | ("digit", '+' | '-') | ("[", '+') => self.draft.push(sign),
            (draft, ARROW) if draft.ends_with(ARROW) => {}
            (_, ARROW) if is_digits => self.draft.push(sign),
            (_, ARROW) => return read(&sign.to_string(), str::parse::<Button>).map(drop),
            ("+" | "-" | "x" | "/" | "^", _) => self.draft = sign.into(),
            _ => {
                self.move_to(Part::Buttons)?;
                self.draft = sign.into();
            }
        }
        Ok(())
    }

    fn backspace(&mut self) {
        let has_digit = self.draft.ends_with(|sign: char| sign.is_ascii_digit() || sign == ARROW)
            && self.draft.parse() != Ok(Button::Inv10);
        match self.focus {
            Part::Buttons if self.draft.is_empty() => _ = self.buttons.pop(),
            Part::Buttons if !has_digit => self.draft.clear(),
            Part::Goal if self.goal.is_empty() => {
                self.goal = self.earlier_goals.pop().unwrap_or_default()
            }
            _ => _ = self.text().pop(),
        }
    }

    fn another_goal(&mut self) -> Result<(), TextError> {
        if self.earlier_goals.len() + 1 == MAX_GOALS {
            return Err(LevelFault::TooManyGoals.into());
        }
        if !self.goal.is_empty() {
            self.earlier_goals.push(std::mem::take(&mut self.goal));
        }
        Ok(())
    }

    fn move_to(&mut self, part: Part) -> Result<(), TextError> {
        self.finish_draft()?;
        (self.focus, self.pad, self.is_fresh) = (part, Pad::Main, part != Part::Buttons);
        Ok(())
    }

    fn finish_draft(&mut self) -> Result<(), TextError> {
        if let Some(button) = self.drafted()? {
            self.add(button)?;
            self.draft.clear();
        }
        Ok(())
    }

    fn add(&mut self, button: Button) -> Result<(), TextError> {
        if !self.buttons.contains(&button) {
            if self.buttons.len() >= MAX_BUTTONS {
                return Err(LevelFault::TooManyButtons.into());
            }
            self.buttons.push(button);
        }
        Ok(())
    }

    fn place_portal(&mut self, place: u8) {
        match self.pad {
            Pad::PortalOutlet(entry) if place < entry => {
                (self.portal, self.pad) = (Portal::new(entry, place).ok(), Pad::Main);
            }
            _ if (1..WIDTH).contains(&place) => self.pad = Pad::PortalOutlet(place),
            _ => {}
        }
    }
}
