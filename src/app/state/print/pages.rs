//! Sharing a version's hands among pages. A browser that is left to do it cannot be made to label
//! each page, so every page here is sure to fit on one piece of paper.
//!
//! Lengths are in millimetres, and are the least that `styles/print.css` needs. It spreads the rows
//! over whatever more the paper has.

use std::rc::Rc;

use super::Code;
use super::preview::{Heading, Item, Label, Version};
use crate::cards::Puzzle;

/// Between the instructions and the foot of the page, on Letter with margins of 25 mm, at the
/// scale that Safari prints.
const PAGE: usize = 186;
/// What a key's title and its one line of instructions leave over, beside which its code stands.
const BESIDE_KEY_TITLE: usize = 20;
const HEADING: usize = 7;
/// A hand and its first line for writing.
const QUESTION: usize = 11;
const FURTHER_LINE: usize = 8;
/// A hand in the key, above its answers.
const KEY_HAND: usize = 5;
const ANSWER: usize = 5;
/// What a hand and its target may take of one of two columns. Countdown's widest just fits.
const COLUMN: usize = 60;
const DIGIT: usize = 3;
/// Beside the digits in it, of which it has room for at least two.
const BOX: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// With this many lines to write on, for each hand.
    Questions {
        lines: usize,
    },
    Answers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Present where a band begins, or goes on at the top of a page.
    pub heading: Option<Heading>,
    pub items: Vec<Rc<Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub label: Option<Label>,
    pub content: Content,
    /// Never on a page of questions, which a pupil gets.
    pub code: Option<Rc<Code>>,
    /// Counting from 1, within this version's questions or its key.
    pub number: usize,
    pub total: usize,
    pub columns: usize,
    pub rows: Vec<Row>,
}

fn width(hand: &Puzzle) -> usize {
    let boxes = hand.numbers().iter().map(|number| DIGIT * number.to_string().len().max(2) + BOX);
    boxes.sum::<usize>() + DIGIT * hand.target().to_string().len()
}

impl Content {
    fn height(self, item: &Item) -> usize {
        match self {
            Content::Questions { lines } => QUESTION + (lines - 1) * FURTHER_LINE,
            Content::Answers => {
                let mut given = item.puzzle.numbers().iter().copied().chain([item.puzzle.target()]);
                let for_fractions = usize::from(given.any(|number| number.is_fraction()));
                let lines = item.solutions.len() + usize::from(item.remark.is_some());
                KEY_HAND + lines * (ANSWER + for_fractions)
            }
        }
    }
}

/// A row of hands, under the heading of its band.
type BandRow<'a> = (Heading, &'a [Rc<Item>]);

/// Fills each page with as many rows as `room` holds, and at least one.
fn fill(rows: &[BandRow], heights: &[usize], room: usize) -> Vec<usize> {
    let (mut counts, mut used) = (Vec::new(), 0);
    for (at, height) in heights.iter().enumerate() {
        let begins_band = at > 0 && rows[at - 1].0 != rows[at].0;
        used += height + if begins_band { HEADING } else { 0 };
        match counts.last_mut() {
            Some(count) if used <= room => *count += 1,
            _ => {
                counts.push(1);
                used = HEADING + height;
            }
        }
    }
    counts
}

/// How many rows each page has. The pages are as few as can be, and then as even.
fn rows_per_page(rows: &[BandRow], content: Content, room: usize) -> Vec<usize> {
    let tallest = |(_, items): &BandRow| items.iter().map(|item| content.height(item)).max();
    let heights: Vec<usize> = rows.iter().filter_map(tallest).collect();
    let fullest = fill(rows, &heights, room);
    let mut trials = (1..room).map(|room| fill(rows, &heights, room));
    trials.find(|counts| counts.len() == fullest.len()).unwrap_or(fullest)
}

impl Version {
    /// A short sheet has room to spare, and gets as many lines as cost no further page.
    pub(super) fn question_pages(&self, columns: usize, has_room_for_steps: bool) -> Vec<Page> {
        let most = self.items().map(|item| item.puzzle.numbers().len()).max().unwrap_or(1);
        let rows = self.rows(columns);
        let pages_with = |lines| rows_per_page(&rows, Content::Questions { lines }, PAGE).len();
        let pages = pages_with(if has_room_for_steps { most } else { 1 });
        let lines = (1..=most).rfind(|lines| pages_with(*lines) == pages).unwrap_or(1);
        self.pages(columns, Content::Questions { lines }, None)
    }

    pub(super) fn pages(
        &self,
        columns: usize,
        content: Content,
        code: Option<Rc<Code>>,
    ) -> Vec<Page> {
        let all = self.rows(columns);
        let room = code.as_ref().map_or(PAGE, |code| PAGE + BESIDE_KEY_TITLE - code.side_mm());
        let counts = rows_per_page(&all, content, room);
        let mut rest = all.iter();
        let page = |(count, number): (&usize, usize)| {
            let mut above = None;
            let row = |&(heading, items): &BandRow| Row {
                heading: (above.replace(heading) != Some(heading)).then_some(heading),
                items: items.to_vec(),
            };
            let rows = rest.by_ref().take(*count).map(row).collect();
            Page {
                label: self.label,
                content,
                code: code.clone(),
                number,
                total: counts.len(),
                columns,
                rows,
            }
        };
        counts.iter().zip(1..).map(page).collect()
    }

    fn rows(&self, columns: usize) -> Vec<BandRow<'_>> {
        let mut rows = Vec::new();
        for band in &self.bands {
            rows.extend(band.items.chunks(columns).map(|items| (band.heading, items)));
        }
        rows
    }
}

/// The same for every version, so that they look alike.
pub(super) fn columns(versions: &[Version]) -> usize {
    let mut items = versions.iter().flat_map(Version::items);
    if items.all(|item| width(&item.puzzle) <= COLUMN) { 2 } else { 1 }
}
