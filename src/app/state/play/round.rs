//! One hand being played, its hints, and what it leaves in the records.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    board::{self, Board, Sign},
    course::Topic,
    saying::{Heard, Saying, is_first_sums},
    solver_cache::SolverCache,
};
use crate::{
    app::state::{
        context::Context,
        records::{HandCounts, PlayResult},
    },
    app::words::{Phrase, screens as t},
    cards::{
        Expr, Puzzle,
        hints::{self, Extra, Hint},
    },
    search::Status,
};

/// How many wrong step results a hand allows. After one more, the result is shown and counts as a
/// hint.
const MOST_SLIPS: u8 = 2;
/// In a lesson, a hint appears after this many full tries, so that a hand cannot be passed by
/// trying every combination.
const MOST_TRIES: usize = 3;

/// Who is playing the hand, which decides how it is hinted and recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    Alone,
    InLesson,
    /// Nothing that a class does goes in the teacher's records.
    Class,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundAction {
    Board(board::Action),
    /// A digit of what the last step makes, or of a declaration in Countdown.
    Digit(char),
    EraseDigit,
    Hint,
    Reveal,
    /// Shows the next solution of a hand that is over.
    AnotherWay,
    /// Goes on to the next hand. Leaving one unsolved is a miss.
    Next,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    /// Hints asked for since the last move.
    pub hints: u8,
    /// Whether this try has had a hint, or has followed a sight of the answer.
    pub was_helped: bool,
    pub is_revealed: bool,
    /// Whether it has been counted in the records.
    #[serde(default)]
    pub is_recorded: bool,
    #[serde(default)]
    pub spent_ms: u32,
    /// How long the optional timer has run for this hand.
    #[serde(default)]
    pub timed_ms: u32,
    /// How often another way has been asked for.
    #[serde(default)]
    pub ways_passed: u32,
    /// How many moves were made, including moves that were undone.
    #[serde(default)]
    pub moves_made: usize,
    /// Set while the child has yet to enter the result of the last move.
    pub saying: Option<Saying>,
    #[serde(default)]
    pub slips: u8,
}

/// What the Hint key has to say about the player's own position.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance {
    NotAsked,
    Waiting,
    Hints {
        shown: Vec<Hint>,
        has_more: bool,
    },
    /// A complete search found no way on.
    DeadEnd,
    /// The search found no way on, but did not prove that there is none.
    Unknown,
}

impl Round {
    pub fn new(puzzle: Puzzle) -> Round {
        Round {
            board: Board::new(puzzle),
            hints: 0,
            was_helped: false,
            is_revealed: false,
            is_recorded: false,
            spent_ms: 0,
            timed_ms: 0,
            ways_passed: 0,
            moves_made: 0,
            saying: None,
            slips: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_revealed || (self.board.is_won() && self.saying.is_none())
    }

    /// Whether to show the step's result, because the child has got too many wrong.
    pub fn tells_result(&self) -> bool {
        self.slips > MOST_SLIPS && self.saying.as_ref().is_some_and(|it| it.slip.is_some())
    }

    pub fn result(&self) -> Option<PlayResult> {
        self.is_over().then(|| PlayResult::of(self.board.is_won(), !self.was_helped))
    }

    pub(super) fn apply(
        &mut self,
        action: RoundAction,
        player: Player,
        cache: &SolverCache,
        context: &mut Context,
    ) {
        if self.is_over() {
            let is_another = action == RoundAction::AnotherWay;
            self.ways_passed = self.ways_passed.wrapping_add(is_another.into());
            return;
        }
        match action {
            RoundAction::Board(action) => self.move_cards(action, player),
            RoundAction::Digit(digit) => self.say(digit),
            RoundAction::EraseDigit => {
                if self.saying.as_mut().is_some_and(|saying| saying.digits.pop().is_none()) {
                    self.move_cards(board::Action::Undo, player);
                }
            }
            RoundAction::Hint if self.saying.is_none() => self.give_hint(),
            RoundAction::Hint | RoundAction::AnotherWay => return,
            RoundAction::Reveal | RoundAction::Next => {
                self.board = Board::new(self.board.puzzle.clone());
                self.saying = None;
                self.is_revealed = true;
            }
        }
        // A link can deal an impossible hand, which must not count as a miss.
        if player != Player::Class && !cache.is_impossible(&self.board.puzzle) {
            self.record(cache, context);
        }
    }

    fn give_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        self.was_helped = true;
    }

    fn move_cards(&mut self, action: board::Action, player: Player) {
        let takes_back = matches!(action, board::Action::Undo | board::Action::Restart);
        if self.saying.is_some() && !takes_back {
            return;
        }
        let before = self.board.moves().len();
        self.board.apply(action);
        let made = self.board.moves().len().saturating_sub(before);
        if self.board.moves().len() != before {
            self.hints = 0;
            self.moves_made = self.moves_made.saturating_add(made);
            self.saying = (made > 0 && is_first_sums(&self.board.puzzle)).then(Saying::default);
        }
        if player == Player::InLesson && takes_back && !self.was_helped && self.has_tried_long() {
            self.give_hint();
        }
    }

    fn has_tried_long(&self) -> bool {
        self.moves_made >= MOST_TRIES * (self.board.puzzle.numbers().len() - 1)
    }

    fn say(&mut self, digit: char) {
        let (Some(saying), Some(step)) = (&mut self.saying, self.board.steps().pop()) else {
            return;
        };
        match saying.hear(digit, step.result) {
            Heard::Unfinished => {}
            Heard::Right => self.saying = None,
            Heard::Slip => {
                self.slips = self.slips.saturating_add(1);
                self.was_helped |= self.slips > MOST_SLIPS;
            }
        }
    }

    /// The phrase that praises a win, chosen by what was best about it.
    pub fn praise(&self) -> Option<Phrase> {
        const QUICK_MS_A_MOVE: usize = 3000;
        let (_, winner) = self.board.winner().filter(|_| self.is_over())?;
        let moves = self.board.moves().len();
        let is_direct = self.moves_made <= moves && self.slips == 0;
        Some(match is_direct {
            _ if self.was_helped => t::YOU_GOT_THERE,
            _ if hints::has_fraction(&winner.expr) => t::THROUGH_A_FRACTION,
            true if (self.spent_ms as usize) < QUICK_MS_A_MOVE * moves => t::THAT_WAS_QUICK,
            true => t::FIRST_TRY,
            false if self.has_tried_long() => t::YOU_KEPT_AT_IT,
            false => t::WELL_DONE,
        })
    }

    fn record(&mut self, cache: &SolverCache, context: &mut Context) {
        let puzzle = &self.board.puzzle;
        let Some(result) = self.result() else {
            // A hand enters Review at its first hint, so abandoning it does not keep it out.
            if self.was_helped && !context.records.is_missed(puzzle) {
                Rc::make_mut(context.records).note_missed(puzzle, context.now);
            }
            return;
        };
        let records = Rc::make_mut(context.records);
        match result {
            PlayResult::Solved => records.note_solved(puzzle, context.now),
            PlayResult::Hinted | PlayResult::Missed => records.note_missed(puzzle, context.now),
        }
        if !std::mem::replace(&mut self.is_recorded, true) {
            let topic = cache.solution(puzzle).and_then(|solution| Topic::of(puzzle, solution));
            let counts = HandCounts::one(result, self.spent_ms);
            records.count(counts, topic, context.now, context.device);
        }
    }

    /// The solutions to step through once the hand is over. The player's own comes first.
    pub fn ways(&self, cache: &SolverCache) -> Vec<Expr> {
        let own = self.board.winner().map(|(_, pile)| pile.expr);
        let found = cache.answers(&self.board.puzzle).map_or(&[][..], |it| &it.solutions);
        let is_other = |way: &&Expr| own.as_ref().is_none_or(|own| !hints::is_same_way(own, way));
        own.iter().chain(found.iter().filter(is_other)).cloned().collect()
    }

    /// The puzzles that must be solved to give this round's hints and answer.
    pub(super) fn to_solve(&self) -> Vec<Puzzle> {
        let is_watched = self.hints > 0 || is_first_sums(&self.board.puzzle);
        let position = self.board.remaining().filter(|_| is_watched && !self.is_over());
        let position = position.filter(|position| *position != self.board.puzzle);
        position.into_iter().chain([self.board.puzzle.clone()]).collect()
    }

    /// The hints for the current position. They stop at the next step, because the position after
    /// it gets its own hints.
    pub fn guidance(&self, cache: &SolverCache) -> Guidance {
        if self.hints == 0 {
            // In First sums, the child is told at once when the remaining cards cannot make the
            // target.
            let is_lost =
                self.board.remaining().is_some_and(|position| cache.is_impossible(&position));
            let is_told = is_first_sums(&self.board.puzzle) && !self.board.moves().is_empty();
            return if is_told && is_lost { Guidance::DeadEnd } else { Guidance::NotAsked };
        }
        let Some(position) = self.board.remaining() else { return self.guidance_unsearched() };
        let Some(answers) = cache.answers(&position) else { return Guidance::Waiting };
        let Some(solution) = answers.solutions.first() else {
            let is_proved = answers.status == Status::Impossible
                && position.rules() == self.board.puzzle.rules();
            return if is_proved { Guidance::DeadEnd } else { Guidance::Unknown };
        };
        let mut shown = hints::ladder(&position, solution);
        shown.retain(|hint| !matches!(hint, Hint::Then(_)));
        let has_more = shown.len() > self.hints.into();
        shown.truncate(self.hints.into());
        Guidance::Hints { shown, has_more }
    }

    /// Guidance when the solver cannot take the position. With one card left, its root or factorial
    /// may still be the target.
    fn guidance_unsearched(&self) -> Guidance {
        let wins = |sign| {
            let mut board = self.board.clone();
            board.selected = board.piles().iter().position(Option::is_some);
            board.apply(board::Action::Sign(sign));
            board.is_won()
        };
        let extras = [(Sign::Root, Extra::Root), (Sign::Factorial, Extra::Factorial)];
        match extras.into_iter().find(|(sign, _)| wins(*sign)) {
            Some((_, extra)) => {
                Guidance::Hints { shown: vec![Hint::UsesExtra(extra)], has_more: false }
            }
            None => Guidance::Unknown,
        }
    }
}
