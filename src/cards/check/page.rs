//! Parts a page of homework into its answers, by layout alone, and then marks each.
//!
//! A line that begins with a hand starts an answer, and every line of mathematics below belongs to
//! it, true or false. A line with no mathematics is a heading or a remark, and changes no mark.

use std::ops::Range;

use super::{
    Checker, Verdict,
    page_line::{Kind, PageLine},
};
use crate::{
    cards::{
        model::Game,
        text::{fault::AnswerFault, numbered_hands::are_numbered},
    },
    text::{Fault, LINE_BREAKS, TextError, digit_runs},
};

/// One answer on a page, or one line that belongs to none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// Its lines, as they were written.
    pub text: String,
    /// The number of the first of them, from 1.
    pub line: usize,
    /// Its verdict, or why it is not counted.
    pub verdict: Result<Verdict, TextError>,
}

impl Marking {
    /// Whether it is a heading or a remark, and so no answer at all.
    pub fn is_remark(&self) -> bool {
        self.verdict.as_ref().is_err_and(|error| error.is(AnswerFault::NoMathematics))
    }
}

/// The text of one [`Marking`], before it is marked.
pub(crate) enum Passage {
    /// Without the number of its question.
    Answer(String),
    Remark(String),
}

/// The answers and remarks of a page. `None` if no line names a hand.
pub(crate) fn passages(page: &str, game: &Game) -> Option<Vec<Passage>> {
    let entries = entries(page, game)?;
    let style_of = |entry: &Entry| entry.lines[0].head.map(|head| head.style);
    let style = entries.iter().find(|entry| entry.has_hand()).and_then(style_of);
    let passage = |entry: &Entry| {
        let (first, text) = (&entry.lines[0], entry.text());
        // Words that are numbered like the questions are a question, or the rest would lose their numbers.
        let is_numbered = style.is_some() && style_of(entry) == style;
        if first.kind == Kind::Remark && !is_numbered {
            return Passage::Remark(text);
        }
        Passage::Answer(text[first.numbering..].trim().into())
    };
    Some(entries.iter().map(passage).collect())
}

/// The lines of one [`Marking`]. There is at least one.
pub(super) struct Entry<'a> {
    lines: Vec<PageLine<'a>>,
}

/// `None` if no line names a hand.
pub(super) fn entries<'a>(page: &'a str, game: &Game) -> Option<Vec<Entry<'a>>> {
    let mut lines = lines_of(page, game);
    take_off_numbering(&mut lines);

    let mut entries: Vec<Entry> = Vec::new();
    // The entry that the next line of mathematics may go on with.
    let mut open: Option<usize> = None;
    let next_numbers = numbers_of_next_questions(&lines);
    let mut lines = lines.into_iter().zip(next_numbers).peekable();
    while let Some((mut line, next_number)) = lines.next() {
        let next_kind = lines.peek().map(|(next, _)| next.kind);
        if open.is_some_and(|at| entries[at].is_followed_by_question(&line, next_number)) {
            open = None;
        }
        let above = open.map(|at| &mut entries[at]);
        let goes_on = || above.as_ref().is_some_and(|above| above.leads_to(&line, game));
        line.kind = match line.kind {
            Kind::SumOrDate | Kind::Number if goes_on() => Kind::Working,
            Kind::SumOrDate | Kind::Number => Kind::Remark,
            // A sum with no result may be a whole answer, with the next hand below it.
            Kind::Run if goes_on() && next_kind != Some(Kind::Working) => Kind::Working,
            Kind::Run => Kind::HandFirst,
            kind => kind,
        };
        let kind = line.kind;
        match (kind, above) {
            (Kind::Working, Some(above)) => above.lines.push(line),
            (Kind::HandLast, Some(above)) if !above.has_hand() => above.lines.push(line),
            _ => {
                open = if kind == Kind::Remark { open } else { Some(entries.len()) };
                entries.push(Entry { lines: vec![line] });
            }
        }
        open = open.filter(|_| kind != Kind::HandLast);
    }
    entries.iter().any(Entry::has_hand).then_some(entries)
}

fn lines_of<'a>(page: &'a str, game: &Game) -> Vec<PageLine<'a>> {
    let mut lines = Vec::new();
    let (mut start, mut number) = (0, 1);
    for line in page.split_inclusive(LINE_BREAKS) {
        let indent = line.len() - line.trim_start().len();
        lines.extend(PageLine::read(number, start + indent, line.trim(), game));
        start += line.len();
        number += usize::from(!(line.ends_with('\r') && page[start..].starts_with('\n')));
    }
    lines
}

fn take_off_numbering(lines: &mut [PageLine]) {
    let hands =
        lines.iter().filter(|line| line.kind == Kind::HandFirst || line.hand_after_head.is_some());
    let heads: Vec<_> = hands.map(|line| line.hand_after_head.and(line.head)).collect();
    let is_numbered = are_numbered(&heads);
    for line in lines {
        // A hand that cannot be read with its head is numbered, whatever the others are.
        if let Some(end) = line.hand_after_head.filter(|_| is_numbered || !line.has_hand()) {
            (line.numbering, line.kind) = (end, Kind::HandFirst);
        }
    }
}

/// For each line, the number of the next question below it that has a hand.
fn numbers_of_next_questions(lines: &[PageLine]) -> Vec<Option<u32>> {
    let mut numbers = vec![None; lines.len()];
    for at in (1..lines.len()).rev() {
        let line = &lines[at];
        numbers[at - 1] =
            if line.has_hand() { line.head.map(|head| head.number) } else { numbers[at] };
    }
    numbers
}

impl Entry<'_> {
    pub fn has_hand(&self) -> bool {
        self.lines.iter().any(PageLine::has_hand)
    }

    /// The bytes of the page from its first line to its last.
    pub fn span(&self) -> Range<usize> {
        let last = &self.lines[self.lines.len() - 1];
        self.lines[0].start..last.start + last.text.len()
    }

    fn text(&self) -> String {
        self.lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
    }

    pub fn mark(&self, checker: Checker) -> Marking {
        let (first, text) = (&self.lines[0], self.text());
        let verdict = match first.kind {
            _ if self.has_hand() => checker.check_from(&text, first.numbering),
            Kind::Remark => Err(AnswerFault::NoMathematics.about(&text)),
            _ => Err(AnswerFault::NoHandOnLine.about(&text)),
        };
        Marking { text, line: first.number, verdict }
    }

    /// Whether `line` has the number of the next question, though it has no hand. A question below
    /// must have a later number, and the steps so far must not be numbered in the same way.
    fn is_followed_by_question(&self, line: &PageLine, next_number: Option<u32>) -> bool {
        let (first, steps) = (&self.lines[0], &self.lines[1..]);
        let Some((own, head)) = first.hand_after_head.and(first.head).zip(line.head) else {
            return false;
        };
        head.style == own.style
            && head.number == own.number + 1
            && next_number.is_some_and(|next| next > head.number)
            && !steps.iter().any(|step| step.head.is_some_and(|it| it.style == own.style))
    }

    /// Whether a bare `24` or `30-6` goes on from these lines, and is no page number, date or score. A
    /// number is the result of a sum that has none, and a sum uses numbers from above, among them
    /// the target if the lines have ended on it.
    fn leads_to(&self, line: &PageLine, game: &Game) -> bool {
        let numbers_in =
            |text: &str| -> Vec<String> { digit_runs(text).map(String::from).collect() };
        let above: Vec<String> =
            self.lines.iter().flat_map(|it| numbers_in(it.unnumbered())).collect();
        let last = self.lines[self.lines.len() - 1].unnumbered();
        match line.kind {
            Kind::Number | Kind::Run => {
                !last.trim_end_matches(['=', '＝', ' ']).contains(['=', '＝'])
            }
            _ => {
                let numbers = numbers_in(line.text);
                let ended_on = above.last().filter(|last| game.target == last.parse().ok());
                numbers.iter().all(|it| above.contains(it))
                    && ended_on.is_none_or(|it| numbers.contains(it))
            }
        }
    }
}
