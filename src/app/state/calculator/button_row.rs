//! The editor's buttons, each typed as the game prints it. Nothing need come between two: a sign
//! that cannot carry on one button starts the next, so `1-1+5` is three.

use super::key::{read, toggle_minus};
use crate::{
    calculator::{Button, LevelFault, MAX_BUTTONS},
    text::{ARROW, Fault, TextError, is_digits},
};

const LONGEST_BUTTON: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ButtonRow {
    pub entered: Vec<Button>,
    /// The button being typed.
    pub draft: String,
    /// Where the draft stands among the others, unless it is last.
    pub slot: Option<usize>,
    /// Whether the draft is a button just picked, which the next key replaces.
    pub is_selected: bool,
    /// The row before the last key, if that was a minus that may yet be half of `->`.
    pub before_minus: Option<Box<ButtonRow>>,
}

impl ButtonRow {
    pub fn draft_at(&self) -> usize {
        self.slot.unwrap_or(usize::MAX).min(self.entered.len())
    }

    /// The draft as it stands. `+/` may be on its way to `+/-`, and `xx` to `x**`; until they get
    /// there, the second sign is taken to correct the first.
    pub fn drafted(&self) -> &str {
        match self.draft.as_str() {
            "+/" => "/",
            "xx" => "x",
            draft => draft,
        }
    }

    /// All of them, the draft included.
    pub(super) fn buttons(&self) -> Result<Vec<Button>, TextError> {
        let mut finished = self.clone();
        finished.finish()?;
        Ok(finished.entered)
    }

    pub(super) fn finish(&mut self) -> Result<(), TextError> {
        if !self.draft.is_empty() {
            let button = read(self.drafted(), str::parse)?;
            if !self.entered.contains(&button) {
                if self.entered.len() >= MAX_BUTTONS {
                    return Err(LevelFault::TooManyButtons.into());
                }
                self.entered.insert(self.draft_at(), button);
            }
        }
        *self = ButtonRow { entered: std::mem::take(&mut self.entered), ..ButtonRow::default() };
        Ok(())
    }

    pub(super) fn select(&mut self, button: Button) -> Result<(), TextError> {
        self.finish()?;
        if let Some(at) = self.entered.iter().position(|entered| *entered == button) {
            self.draft = self.entered.remove(at).to_string().replace("=>", &ARROW.to_string());
            self.slot = Some(at);
            self.is_selected = true;
        }
        Ok(())
    }

    /// Starts a button with `text`, in place of a picked one or after the last.
    pub(super) fn begin(&mut self, text: &str) -> Result<(), TextError> {
        if !self.is_selected && !self.draft.is_empty() {
            self.finish()?;
        }
        self.set_draft(text.into());
        Ok(())
    }

    /// A digit or a letter, unless it would pass a limit.
    pub(super) fn write(&mut self, sign: char) -> Result<(), TextError> {
        let mut text = if self.is_selected { String::new() } else { self.drafted().into() };
        text.push(sign);
        match text.parse::<Button>() {
            _ if text.len() > LONGEST_BUTTON => return Err(LevelFault::OperandTooWide.about(text)),
            // A name is judged when it is finished: "inv1" is on its way to "inv10".
            Ok(_) | Err(LevelFault::UnknownButton { .. } | LevelFault::OperandMissing) => {}
            Err(fault) => return Err(fault.about(text)),
        }
        self.set_draft(text);
        Ok(())
    }

    /// One of `+ - x / ^`.
    pub(super) fn operator(&mut self, sign: char) -> Result<(), TextError> {
        match (self.draft.as_str(), sign) {
            ("+/", '-') => {
                self.set_draft(Button::Negate.to_string());
                return self.finish();
            }
            ("xx", 'x') => self.set_draft('^'.into()),
            ("xx", '-') => self.set_draft("x-".into()),
            ("x" | "/", '-') | ("digit", '+' | '-') | ("[", '+') | ("+", '/') | ("x", 'x') => {
                self.set_draft(format!("{}{sign}", self.draft));
            }
            ("+" | "-" | "x" | "/" | "^" | "+/" | "xx", _) => self.set_draft(sign.into()),
            (draft, _) => {
                let may_be_arrow = sign == '-' && is_digits(draft) && !self.is_selected;
                let before = may_be_arrow.then(|| Box::new(self.clone()));
                self.begin(&sign.to_string())?;
                self.before_minus = before;
            }
        }
        Ok(())
    }

    pub(super) fn arrow(&mut self) -> Result<(), TextError> {
        if let Some(before) = self.before_minus.take() {
            *self = *before;
        }
        if is_digits(&self.draft) {
            self.set_draft(format!("{}{ARROW}", self.draft));
        } else if !self.draft.ends_with(ARROW) {
            return Err(LevelFault::OperandMissing.about(ARROW));
        }
        Ok(())
    }

    pub(super) fn negate(&mut self) -> Result<(), TextError> {
        let mut text = self.drafted().to_owned();
        if text.starts_with(['x', '/']) {
            toggle_minus(&mut text, 1);
        } else if text.starts_with('-') || is_digits(&text) {
            toggle_minus(&mut text, 0);
        } else {
            return self.operator('-');
        }
        self.set_draft(text);
        Ok(())
    }

    /// A number goes a digit at a time; a name or a picked button goes whole.
    pub(super) fn backspace(&mut self) {
        let ends_in_number =
            self.draft.ends_with(|sign: char| sign.is_ascii_digit() || sign == ARROW)
                && self.draft.parse() != Ok(Button::Inv10);
        let mut text = std::mem::take(&mut self.draft);
        if text.is_empty() {
            if let Some(before) = self.draft_at().checked_sub(1) {
                self.entered.remove(before);
                self.slot = self.slot.map(|_| before);
            }
        } else if ends_in_number && !self.is_selected {
            text.pop();
        } else {
            text.clear();
        }
        self.set_draft(text);
    }

    fn set_draft(&mut self, text: String) {
        self.draft = text;
        self.is_selected = false;
        self.before_minus = None;
    }
}
