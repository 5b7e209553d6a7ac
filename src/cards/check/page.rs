//! Parts a page of homework into its answers, and marks each.
//!
//! A line that names a hand starts an answer. Any other line goes on with the answer above, if
//! that is unfinished and the two can be read together. Otherwise it stands alone, is not counted,
//! and the answer above stays open to the lines below.

use std::ops::Range;

use super::{
    Checker, Mark, Verdict,
    budget::Budget,
    doubts::{self, Outcome},
    hand,
    judge::Completeness,
    wrapping::{self, is_equals},
};
use crate::{
    cards::text::fault::AnswerFault,
    text::{Fault, TextError, TextFault, Typed},
};

/// One answer on a page, or one line that belongs to none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// Its lines, as they were written.
    pub text: String,
    /// Its verdict, or why it is not counted.
    pub verdict: Result<Verdict, TextError>,
}

pub(super) struct Entry {
    pub marking: Marking,
    /// The bytes of the page from its first line to its last.
    pub span: Range<usize>,
    pub kind: Kind,
    /// Shared by all its lines, so that an answer costs no more for being spread out.
    budget: Budget,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// `HAND: ANSWER`, which may go on below.
    HandFirst,
    /// `ANSWER with HAND`, which may have begun above.
    HandLast,
    /// Working with no hand.
    Working,
    Other,
}

impl Kind {
    pub fn is_answer(self) -> bool {
        matches!(self, Kind::HandFirst | Kind::HandLast)
    }
}

/// `None` if no line names a hand.
pub(super) fn entries(page: &str, checker: Checker) -> Option<Vec<Entry>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in page.split_inclusive(['\n', '\r', '\u{2028}', '\u{2029}']) {
        let indent = line.len() - line.trim_start().len();
        lines.extend(Entry::read(line.trim(), start + indent, checker));
        start += line.len();
    }
    let hands = lines.iter().filter(|line| line.kind.is_answer()).count();
    if hands == 0 {
        return None;
    }

    let mut entries: Vec<Entry> = Vec::new();
    for mut line in lines {
        let above = entries.iter().rposition(|entry| entry.kind.is_answer());
        match line.kind {
            Kind::HandFirst => {}
            Kind::HandLast => line.take_working(&mut entries, hands == 1, checker),
            Kind::Working | Kind::Other => {
                if above.is_some_and(|above| entries[above].go_on_with(&line, checker)) {
                    continue;
                }
            }
        }
        entries.push(line);
    }
    Some(entries)
}

impl Entry {
    /// `None` for a line with nothing to see.
    fn read(text: &str, start: usize, checker: Checker) -> Option<Entry> {
        let budget = Budget::default();
        let (kind, verdict) = match Typed::folding(text) {
            Ok(typed) if wrapping::without_markup(&typed).iter().all(|s| s.folded == ' ') => {
                return None;
            }
            Ok(typed) => mark_line(text, &typed, checker, &budget),
            Err(error) => (Kind::Other, Err(error)),
        };
        let marking = Marking { text: text.into(), verdict };
        Some(Entry { marking, span: start..start + text.len(), kind, budget })
    }

    /// Takes in `line` if that is the rest of this answer, and says whether it was.
    fn go_on_with(&mut self, line: &Entry, checker: Checker) -> bool {
        let added = &line.marking.text;
        let is_unfinished = match &self.marking.verdict {
            Ok(verdict) => {
                has_steps_to_go(verdict) || !verdict.states_result && starts_with_equals(added)
            }
            Err(error) => error.is_unfinished(),
        };
        let was_right = self.marking.verdict.as_ref().is_ok_and(Verdict::is_correct);
        let is_readable = line.kind == Kind::Working || self.marking.verdict.is_err();
        if self.kind != Kind::HandFirst || !is_readable || !(is_unfinished || was_right) {
            return false;
        }
        let text = format!("{}\n{added}", self.marking.text);
        let verdict = checker.check_within(&text, Completeness::Whole, &self.budget);
        let belongs = match &verdict {
            // A closing line that keeps a right answer right changes no mark.
            Ok(verdict) if !is_unfinished => verdict.is_correct(),
            Ok(_) if verdict == self.marking.verdict => false,
            // A date such as 12-29 can be read, but it is no step.
            Ok(verdict) => verdict.is_sound() || has_equals(added) || self.marking.verdict.is_err(),
            Err(error) => is_unfinished && error.is(AnswerFault::TooManyReadings),
        };
        if belongs {
            self.marking = Marking { text, verdict };
            self.span.end = line.span.end;
        }
        belongs
    }

    /// Takes in the steps just above. Among other answers, it does so only if it is the better
    /// for them.
    fn take_working(&mut self, entries: &mut Vec<Entry>, is_only_answer: bool, checker: Checker) {
        let after_answer = entries.iter().rposition(|entry| entry.kind.is_answer());
        let above = &entries[after_answer.map_or(0, |at| at + 1)..];
        let working: Vec<&Entry> = above.iter().filter(|line| line.kind == Kind::Working).collect();
        let lines: Vec<&str> =
            working.iter().copied().chain([&*self]).map(|line| &*line.marking.text).collect();
        let is_start = |at: &usize| has_equals(lines[*at]) || starts_with_equals(lines[at + 1]);
        let alone = &self.marking.verdict;
        let Some(first) = (0..working.len()).find(|at| is_start(at) || alone.is_err()) else {
            return;
        };
        let text = lines[first..].join("\n");
        let verdict = checker.check_within(&text, Completeness::Whole, &self.budget);
        let is_better = !doubts::is_final(alone) && doubts::is_better(&verdict, alone);
        if is_better || verdict.is_ok() && (is_only_answer || alone.is_err()) {
            let start = working[first].span.start;
            entries.retain(|line| line.kind != Kind::Working || line.span.start < start);
            self.span.start = start;
            self.marking = Marking { text, verdict };
        }
    }
}

fn mark_line(text: &str, typed: &Typed, checker: Checker, budget: &Budget) -> (Kind, Outcome) {
    let signs = wrapping::without_markup(typed);
    let outcome = checker.check_within(text, Completeness::Whole, budget);
    let has_hand = match &outcome {
        Ok(verdict) => verdict.had_hand,
        Err(_) => hand::splits(typed, &signs, &checker.game).is_ok_and(|all| !all.is_empty()),
    };
    if has_hand {
        let is_last = hand::around_with(&signs).is_some();
        return (if is_last { Kind::HandLast } else { Kind::HandFirst }, outcome);
    }
    // Why a hand cannot be read is worth telling. Why a heading is no arithmetic is not.
    let fault = hand::fault_in_list(typed, &signs, &checker.game)
        .or_else(|| hand::splits(typed, &signs, &checker.game).err().filter(|_| has_equals(text)))
        .unwrap_or_else(|| AnswerFault::NoHandOnLine.about(text));
    let is_words =
        |error: &TextError| error.is(AnswerFault::UnknownSign) || error.is(TextFault::Empty);
    (if outcome.as_ref().is_err_and(is_words) { Kind::Other } else { Kind::Working }, Err(fault))
}

/// Whether an answer that is not right has cards that further steps could use.
fn has_steps_to_go(verdict: &Verdict) -> bool {
    if verdict.is_correct() || verdict.says_no_solution {
        return false;
    }
    // What is left is known up to the step at fault. Each step from there joins at least two.
    let unmarked = verdict.lines.iter().filter(|it| it.mark != Mark::Right && it.sum.is_some());
    verdict.left.len() > unmarked.count() + 1
}

fn has_equals(line: &str) -> bool {
    Typed::folding(line).is_ok_and(|typed| typed.signs.iter().any(|sign| is_equals(sign.folded)))
}

fn starts_with_equals(line: &str) -> bool {
    Typed::folding(line).is_ok_and(|typed| {
        let signs = wrapping::without_markup(&typed);
        signs.iter().find(|sign| sign.folded != ' ').is_some_and(|sign| is_equals(sign.folded))
    })
}
