//! Tells the number of a question from the first card of its hand, on one line or down a list.
//! It goes by layout alone, and never by whether an answer comes out right.

use super::read_puzzle::Stated;
use crate::{
    cards::model::{Game, MIN_NUMBERS, Puzzle},
    text::{
        Sign, TextError, Typed,
        head::{Head, Style, start_of_line},
        mark,
    },
};

/// Whether the size of a hand is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Game,
    NoGame,
}

impl Stated {
    /// Reads a hand that may be numbered. `b) 3 5 7 9` plainly is. The `1.` of `1. 3 3 8 8` could
    /// be a card, unless a game has no room for one.
    pub fn read_line(
        typed: &Typed,
        signs: &[Sign],
        game: &Game,
        setting: Setting,
    ) -> Result<Stated, TextError> {
        let signs = &signs[start_of_line(typed, signs)..];
        let whole = Stated::read(typed, signs, game);
        let Some(head) = Head::at(typed, signs, 0) else { return whole };
        let rest = || Stated::read(typed, &signs[head.end..], game);
        let is_full = |rest: &Stated| setting == Setting::Game && rest.numbers.len() == game.size;
        let is_labelled = signs[head.end..].iter().find(|sign| sign.folded != ' ');
        let is_labelled = is_labelled.is_some_and(|sign| mark::is_mark(sign.folded));
        match (head.style, whole) {
            (Style::Named | Style::Closed, _) => rest(),
            (Style::Cell, Ok(whole)) if !is_in_cells(typed, &signs[head.end..]) => {
                Ok(rest().ok().filter(is_full).unwrap_or(whole))
            }
            (Style::Queen | Style::Bracketed, Err(error)) => {
                rest().ok().filter(|it| it.numbers.len() >= MIN_NUMBERS).ok_or(error)
            }
            (Style::Stop | Style::Pause, Err(error)) => {
                rest().ok().filter(|it| is_labelled || is_full(it)).ok_or(error)
            }
            (_, whole) => whole,
        }
    }
}

fn is_in_cells(typed: &Typed, signs: &[Sign]) -> bool {
    signs.iter().any(|sign| typed.is_tab(sign))
}

/// `lines` has an entry for each line with a hand on it: its head, if a full hand follows that.
/// They are numbering if they count upwards, though they may begin again at 1. A sorted list of
/// hands has none, as only three cards follow the first.
pub(crate) fn are_numbered(lines: &[Option<Head>]) -> bool {
    let heads: Vec<Head> = lines.iter().flatten().copied().collect();
    let rises = |pair: &[Head]| pair[0].number < pair[1].number;
    // With no punctuation, only the whole list can tell numbers from larger hands.
    let is_bare = heads.iter().any(|head| head.style == Style::Bare);
    heads.windows(2).any(rises)
        && heads.windows(2).all(|pair| rises(pair) || pair[1].number == 1)
        && (!is_bare || heads.len() == lines.len())
}

impl Puzzle {
    /// Reads a hand from each line, without the numbering of the list.
    pub(crate) fn read_list(lines: &[&str], game: &Game) -> Vec<Result<Puzzle, TextError>> {
        let after_head = |line: &str| {
            let typed = Typed::folding(line).ok()?;
            let signs = typed.translate(&typed.signs);
            let head = Head::of_line(&typed, &signs)?;
            let rest = Puzzle::read_in(&line[signs[head.end - 1].span.end..], game).ok()?;
            (rest.numbers().len() == game.size).then_some((head, rest))
        };
        let read = |line: &&str| (Puzzle::read_in(line, game), after_head(line));
        let readings: Vec<_> = lines.iter().map(read).collect();
        let hands = readings.iter().filter(|(whole, rest)| whole.is_ok() || rest.is_some());
        let hands = hands.map(|(_, rest)| rest.as_ref().map(|(head, _)| *head));
        let is_numbered = are_numbered(&hands.collect::<Vec<_>>());
        let chosen = |(whole, rest): (_, Option<(Head, Puzzle)>)| {
            rest.filter(|_| is_numbered).map_or(whole, |(_, hand)| Ok(hand))
        };
        readings.into_iter().map(chosen).collect()
    }
}
