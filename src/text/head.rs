//! What a step, a question or a hand in a list may be numbered with. This goes by spelling alone.
//! Whether it is numbering is for the reader of the list to say.

use super::{Sign, Typed, pasted::is_full_stop, vocabulary::mark};

const LONGEST_NUMBER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// `①`, `Step 1`, `第1题`, `#1` or `Q1.`, which can be nothing else.
    Named,
    /// `Q1`, which could begin a hand.
    Queen,
    /// `(1)`
    Bracketed,
    /// `1)`
    Closed,
    /// `1.` with no digit after it
    Stop,
    /// `1.` with a digit after it
    Decimal,
    /// `1、`
    Pause,
    /// `1:`
    Colon,
    /// A number and a tab, as a spreadsheet's row has.
    Cell,
    /// A number and a space, a comma or a bar.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Head {
    pub style: Style,
    /// A letter counts by its place in the alphabet.
    pub number: u32,
    /// The place after it and its punctuation.
    pub end: usize,
}

struct Reader<'a> {
    typed: &'a Typed<'a>,
    signs: &'a [Sign],
}

impl Head {
    /// The head that begins at `at`, in translated signs.
    pub fn at(typed: &Typed, signs: &[Sign], at: usize) -> Option<Head> {
        let reader = Reader { typed, signs };
        reader.named(at).or_else(|| reader.punctuated(at))
    }

    /// The head that a line begins with, after any bullet.
    pub fn of_line(typed: &Typed, signs: &[Sign]) -> Option<Head> {
        Head::at(typed, signs, start_of_line(typed, signs))
    }
}

/// The place after a line's indent and its bullet.
pub(crate) fn start_of_line(typed: &Typed, signs: &[Sign]) -> usize {
    let is_passed = |at: &usize| {
        signs.get(*at).is_some_and(|sign| matches!(sign.folded, ' ' | ';' | '|'))
            || is_bullet(typed, signs, *at)
    };
    (0..).take_while(is_passed).count()
}

/// Whether the sign at `at` is spelled as a bullet. A minus sign is, if a space follows it.
pub(crate) fn is_bullet(typed: &Typed, signs: &[Sign], at: usize) -> bool {
    let Some(sign) = signs.get(at) else { return false };
    let is_spaced = signs.get(at + 1).is_some_and(|next| next.folded == ' ');
    match typed.as_typed(&sign.span) {
        "•" | "·" | "●" | "◦" | "▪" | "‣" => true,
        "-" | "*" | "+" | "–" => is_spaced,
        _ => false,
    }
}

impl Reader<'_> {
    fn get(&self, at: usize) -> Option<char> {
        self.signs.get(at).map(|sign| sign.folded)
    }

    fn as_typed(&self, at: usize) -> &str {
        self.signs.get(at).map_or("", |sign| self.typed.as_typed(&sign.span))
    }

    fn after_spaces(&self, at: usize) -> usize {
        let is_space = |sign: &&Sign| sign.folded == ' ' && !self.typed.is_line_break(sign);
        at + self.signs.iter().skip(at).take_while(is_space).count()
    }

    /// The place after the number at `at`, and its value.
    fn number(&self, at: usize) -> Option<(usize, u32)> {
        let digits: String =
            (at..).map_while(|at| self.get(at).filter(char::is_ascii_digit)).collect();
        Some((at + digits.len(), digits.parse().ok().filter(|_| digits.len() <= LONGEST_NUMBER)?))
    }

    fn named(&self, at: usize) -> Option<Head> {
        // Markup may have made a space of the sign.
        let is_after_hash = at > 0 && matches!(self.as_typed(at - 1), "#" | "＃");
        let (end, number) = match self.get(at)? {
            circled @ '①'..='⒛' => (at + 1, 1 + (circled as u32 - '①' as u32) % 20),
            circled @ '❶'..='➓' => (at + 1, 1 + (circled as u32 - '❶' as u32) % 10),
            '0'..='9' if is_after_hash => self.number(at)?,
            '0'..='9' => self
                .number(at)
                .filter(|it| self.get(it.0) == Some('\u{20e3}'))
                .map(|it| (it.0 + 1, it.1))?,
            '第' => {
                let (end, number) = self.number(self.after_spaces(at + 1))?;
                let unit = self.after_spaces(end);
                "步题轮局组".contains(self.get(unit)?).then_some((unit + 1, number))?
            }
            '#' | 'q' => self.number(at + 1)?,
            mark::NUMBERED => {
                let start = self.after_spaces(at + 1);
                self.number(start + usize::from(self.get(start) == Some('#')))?
            }
            _ => return None,
        };
        let next = self.after_spaces(end);
        let is_punctuation = match self.get(next) {
            Some('.') => next == end,
            Some('-') => self.get(next + 1) == Some(' '),
            Some(';') => self.as_typed(next) == "、",
            sign => matches!(sign, Some(':' | ')')),
        };
        let is_queen = self.get(at) == Some('q') && (!is_punctuation || end - at > LONGEST_NUMBER);
        let style = if is_queen { Style::Queen } else { Style::Named };
        Some(Head { style, number, end: if is_punctuation { next + 1 } else { end } })
    }

    fn punctuated(&self, at: usize) -> Option<Head> {
        let start = at + usize::from(matches!(self.get(at)?, '(' | '[' | '【'));
        let (end, number) = match self.get(start)? {
            letter @ 'a'..='w' => (start + 1, 1 + letter as u32 - 'a' as u32),
            _ => self.number(start)?,
        };
        let style = match self.get(end)? {
            ')' | ']' | '】' if start > at => Style::Bracketed,
            _ if start > at => return None,
            ')' => Style::Closed,
            '.' if is_full_stop(self.signs, end) => Style::Stop,
            '.' => Style::Decimal,
            ';' if self.as_typed(end) == "、" => Style::Pause,
            ':' => Style::Colon,
            ' ' if self.as_typed(end) == "\t" => Style::Cell,
            ' ' | ',' | ';' | '|' => Style::Bare,
            _ => return None,
        };
        // A letter that is no rank can be nothing but numbering, once it has punctuation.
        let is_no_card =
            self.get(start).is_some_and(|it| it.is_alphabetic() && !"ajqk".contains(it));
        let is_plain = matches!(style, Style::Decimal | Style::Stop | Style::Pause | Style::Colon);
        let style = if is_no_card && is_plain { Style::Closed } else { style };
        Some(Head { style, number, end: end + 1 })
    }
}
