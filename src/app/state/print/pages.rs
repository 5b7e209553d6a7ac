//! Splits a version's hands into pages. A browser cannot label pages that it breaks itself, so each
//! page made here must fit on one piece of paper.
//!
//! Lengths are in millimetres, and are the minimum that `styles/print.css` needs. The stylesheet
//! spreads the rows over any extra space.

use std::rc::Rc;

use super::Code;
use super::preview::{Heading, Item, Label, Version};
use crate::cards::Puzzle;

/// The height available between the instructions and the foot of the page, on Letter paper with 25
/// mm margins, at the scale that Safari prints.
const PAGE: usize = 186;
/// The height of a QR code that fits beside an answer key's title and instructions without taking
/// room from the rows.
const BESIDE_KEY_TITLE: usize = 20;
const HEADING: usize = 7;
/// The height of a hand and its first line for writing.
const QUESTION: usize = 11;
const FURTHER_LINE: usize = 8;
/// The height of a hand in the answer key, not counting its answers.
const KEY_HAND: usize = 5;
const ANSWER: usize = 5;
/// The width available to a hand and its target in a two-column layout. Countdown's widest hand
/// just fits.
const COLUMN: usize = 60;
const DIGIT: usize = 3;
/// The width that a number's box adds to its digits. A box is always at least two digits wide.
const BOX: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A page of questions, with this many writing lines for each hand.
    Questions {
        lines: usize,
    },
    Answers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Set on the first row of a band, and on the first row of each page.
    pub heading: Option<Heading>,
    pub items: Vec<Rc<Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub label: Option<Label>,
    pub content: Content,
    /// The QR code for marking. It is never on a page of questions, because pupils get those.
    pub code: Option<Rc<Code>>,
    /// The page number, counting from 1 within this version's questions or its answer key.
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

/// How many rows go on each page. It uses the fewest pages possible, and then spreads the rows
/// evenly over them.
fn rows_per_page(rows: &[BandRow], content: Content, room: usize) -> Vec<usize> {
    let tallest = |(_, items): &BandRow| items.iter().map(|item| content.height(item)).max();
    let heights: Vec<usize> = rows.iter().filter_map(tallest).collect();
    let fullest = fill(rows, &heights, room);
    let mut trials = (1..room).map(|room| fill(rows, &heights, room));
    trials.find(|counts| counts.len() == fullest.len()).unwrap_or(fullest)
}

impl Version {
    /// The pages of questions. Each hand gets as many writing lines as fit without adding a page.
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

/// The number of columns. It is the same for every version, so that they look alike.
pub(super) fn columns(versions: &[Version]) -> usize {
    let mut items = versions.iter().flat_map(Version::items);
    if items.all(|item| width(&item.puzzle) <= COLUMN) { 2 } else { 1 }
}
