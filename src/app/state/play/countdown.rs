//! A round of Countdown. Against the clock it goes as on television: the thirty seconds, then the
//! declaration, and then the working, which is off the clock.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    board::{self, Board, Pile},
    mode::Mode,
    round::RoundAction,
};
use crate::{
    app::{
        protocol::Task,
        state::{
            context::Context,
            records::{Activity, DateRecord, MOST_STARS, Records, RoundScore},
            work::Work,
        },
    },
    cards::{Expr, Number, Puzzle, dealing::countdown},
};

pub const CLOCK_MS: u32 = 30_000;
/// The most digits in a declared value. Four are enough, because nothing over 1009 scores.
const LONGEST_DECLARATION: usize = 4;

/// How the next round is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub large: usize,
    pub has_clock: bool,
    /// Whether the user enters the tiles and the target.
    pub is_television: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { large: 1, has_clock: true, is_television: false }
    }
}

/// The player's declaration, which comes after the clock stops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declaration {
    /// The digits entered so far.
    Entering(String),
    /// The declared value, which the player must now make on the board.
    Made(u16),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountdownRound {
    /// The day whose round it is, if it is a daily one.
    pub day: Option<u32>,
    pub board: Board,
    /// The board when it was nearest the target, kept so that the player can try again without
    /// losing that result.
    pub best: Board,
    /// The time left on the clock. `None` if the round has no clock.
    pub left_ms: Option<u32>,
    pub declaration: Option<Declaration>,
    #[serde(rename = "is_declared")]
    pub is_over: bool,
    /// Whether the user entered the tiles, to play along with the television.
    #[serde(default)]
    pub is_entered: bool,
    #[serde(default)]
    pub is_from_cards: bool,
    /// Whether the player had seen the answer before this try ended.
    #[serde(default)]
    pub was_helped: bool,
    /// Whether it came from Cards with its answer hidden.
    #[serde(default)]
    pub is_covered: bool,
    /// Whether the best answer has been asked for.
    #[serde(default)]
    pub is_revealed: bool,
    #[serde(default)]
    pub spent_ms: u32,
}

/// The nearest value that a round allows, by a way with the fewest steps.
pub struct BestAnswer {
    pub value: Number,
    pub way: Expr,
}

impl BestAnswer {
    /// `None` until the worker has found it.
    pub fn of(puzzle: &Puzzle, work: &Work) -> Option<BestAnswer> {
        let is_its_task = matches!(work.task(), Some(Task::Cards(its, _)) if its == puzzle);
        let report = work.cards().filter(|_| is_its_task)?;
        let exact = report.first.clone().filter(|_| work.is_finished());
        let (value, way) = exact.map(|way| (puzzle.target(), way)).or(report.nearest.clone())?;
        Some(BestAnswer { value, way })
    }
}

pub fn steps_in(way: &Expr) -> usize {
    way.cards().count() - 1
}

/// How far a whole value is from the puzzle's target.
pub fn distance(value: Number, puzzle: &Puzzle) -> u128 {
    value.numerator().abs_diff(puzzle.target().numerator())
}

fn nearest_on(board: &Board) -> Pile {
    let piles = board.piles().into_iter().flatten();
    piles.min_by_key(|pile| distance(pile.value, &board.puzzle)).expect("a board is never empty")
}

impl CountdownRound {
    pub(super) fn new(puzzle: Puzzle, day: Option<u32>) -> CountdownRound {
        let board = Board::new(puzzle);
        CountdownRound {
            day,
            best: board.clone(),
            is_over: board.is_won(),
            board,
            declaration: None,
            is_entered: false,
            is_from_cards: false,
            left_ms: None,
            was_helped: false,
            is_covered: false,
            is_revealed: false,
            spent_ms: 0,
        }
    }

    pub fn place(&self) -> Mode {
        match self.day {
            Some(day) => Mode::DailyRound(day),
            None if self.is_from_cards => Mode::RoundFromCards,
            None => Mode::Countdown,
        }
    }

    /// The value that counts: a declared one that has been shown, or else the nearest made in time.
    pub fn nearest(&self) -> Pile {
        self.declared_on(&self.best).unwrap_or_else(|| nearest_on(&self.best))
    }

    fn declared_on(&self, board: &Board) -> Option<Pile> {
        let Some(Declaration::Made(value)) = self.declaration else { return None };
        board.piles().into_iter().flatten().find(|pile| pile.value == i32::from(value).into())
    }

    pub fn away(&self) -> u128 {
        distance(self.nearest().value, &self.board.puzzle)
    }

    pub fn points(&self) -> u8 {
        countdown::points(self.away())
    }

    /// The stars earned: one for any points, two for the best possible value, and three for
    /// reaching it in the fewest steps.
    pub fn stars(&self, best: Option<&BestAnswer>) -> u8 {
        let least_away = best.map_or(0, |best| distance(best.value, &self.board.puzzle));
        if self.away() > least_away {
            return u8::from(self.points() > 0);
        }
        let steps = steps_in(&self.nearest().expr);
        if best.is_some_and(|best| steps <= steps_in(&best.way)) { MOST_STARS } else { 2 }
    }

    /// Whether the player has made a move. Before that, the only value to declare is a dealt tile.
    pub fn has_moved(&self) -> bool {
        !self.board.moves().is_empty() || !self.best.moves().is_empty()
    }

    /// Whether the player may stop and declare. A timed round allows it with no move, since the
    /// value may have been worked out mentally.
    pub fn can_stop(&self) -> bool {
        self.has_moved() || self.left_ms.is_some()
    }

    /// Whether the best answer stays hidden until asked for. A daily round always hides it, to
    /// allow another try.
    pub fn hides_best(&self) -> bool {
        (self.is_covered || self.day.is_some()) && !self.is_revealed
    }

    /// Whether the result screen shows the best answer, which it does only if that beats the
    /// player's.
    pub fn shows_best(&self, best: Option<&BestAnswer>) -> bool {
        self.is_over && !self.hides_best() && self.stars(best) < MOST_STARS
    }

    pub fn is_timed(&self) -> bool {
        !self.is_over && self.left_ms.is_some() && self.declaration.is_none()
    }

    pub(super) fn apply(&mut self, action: RoundAction, context: &mut Context) {
        match (action, &mut self.declaration) {
            (RoundAction::Reveal, _) if self.is_over => self.is_revealed = true,
            _ if self.is_over => {}
            (RoundAction::Board(action), None) => self.play(action, context),
            (RoundAction::Board(action), Some(Declaration::Made(_))) => {
                self.board.apply(action);
                if self.declared_on(&self.board).is_some() {
                    self.note_best();
                    self.end(context);
                }
            }
            (RoundAction::Digit(digit), Some(Declaration::Entering(digits))) => {
                digits.extend((digits.len() < LONGEST_DECLARATION).then_some(digit));
            }
            (RoundAction::EraseDigit, Some(Declaration::Entering(digits))) => _ = digits.pop(),
            _ => {}
        }
    }

    fn play(&mut self, action: board::Action, context: &mut Context) {
        self.board.apply(action);
        let merit = |pile: Pile| (distance(pile.value, &self.board.puzzle), steps_in(&pile.expr));
        if merit(nearest_on(&self.board)) < merit(self.nearest()) {
            self.note_best();
        }
        if self.board.is_won() {
            self.end(context);
        }
    }

    fn note_best(&mut self) {
        self.best = self.board.clone();
        self.best.last = None;
    }

    pub(super) fn tick(&mut self, passed: u32, context: &mut Context) {
        if self.is_timed() {
            self.left_ms = self.left_ms.map(|left| left.saturating_sub(passed));
            if self.left_ms == Some(0) {
                self.stop(context);
            }
        }
    }

    /// Ends the clock, the declaration or the working, whichever is under way. A declaration needs
    /// working only if it scores, and beats what was made in time.
    pub(super) fn stop(&mut self, context: &mut Context) {
        let needs_working = |value: &u16| {
            let away = distance(i32::from(*value).into(), &self.board.puzzle);
            away < self.away() && countdown::points(away) > 0
        };
        self.declaration = match &self.declaration {
            None => self.left_ms.map(|_| Declaration::Entering(String::new())),
            Some(Declaration::Entering(digits)) => {
                digits.parse().ok().filter(needs_working).map(Declaration::Made)
            }
            Some(Declaration::Made(_)) => None,
        };
        if self.declaration.is_none() {
            self.end(context);
        }
    }

    fn end(&mut self, context: &mut Context) {
        self.is_over = true;
        self.record(None, context.records);
        let records = Rc::make_mut(context.records);
        records.count_activity(Activity::CountdownRound, context.now.day, context.device);
        if self.points() > 0 {
            records.note_date(context.now.day, DateRecord::SOLVED);
        }
    }

    /// Records a daily round's score. `records` is modified only if the score is an improvement.
    pub(super) fn record(&self, best: Option<&BestAnswer>, records: &mut Rc<Records>) {
        let Some(day) = self.day else { return };
        let score = RoundScore {
            stars: self.stars(best),
            is_unaided: !self.was_helped,
            points: self.points(),
        };
        if records.date(day).joined(score.into()) != records.date(day) {
            Rc::make_mut(records).note_date(day, score.into());
        }
    }
}
