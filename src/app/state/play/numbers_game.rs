//! How rounds of Countdown follow one another: dealt, entered from the television, or a date's.

use std::rc::Rc;

use super::{
    countdown::{BestAnswer, CLOCK_MS, CountdownRound},
    mode::Mode,
    solver_cache::push_within,
    tab::PlayTab,
    tile_entry::TileEntry,
};
use crate::{
    app::{
        state::{context::Context, records::Records},
        words::screens as t,
    },
    cards::{
        Puzzle,
        dealing::{countdown, daily},
    },
    sort::sort_few_by_key,
};

/// The free round, and the daily ones of a week.
const MOST_COUNTDOWNS: usize = 8;

impl PlayTab {
    fn place_of_countdown(&self, mode: Mode) -> Option<usize> {
        let day = match mode {
            Mode::Countdown => None,
            Mode::DailyRound(day) => Some(day),
            _ => return None,
        };
        self.countdowns.iter().position(|countdown| countdown.day == day)
    }

    pub fn countdown(&self, mode: Mode) -> Option<&CountdownRound> {
        self.place_of_countdown(mode).map(|at| &self.countdowns[at])
    }

    pub(super) fn countdown_mut(&mut self, mode: Mode) -> Option<&mut CountdownRound> {
        self.place_of_countdown(mode).map(|at| &mut self.countdowns[at])
    }

    pub(super) fn open_countdown(&mut self, mode: Mode) -> Option<&mut CountdownRound> {
        self.countdown_mut(mode).filter(|its| !its.is_declared)
    }

    /// The points of each round of the free game, with the one just declared.
    pub fn game_points(&self) -> Vec<u8> {
        let last = self.countdown(Mode::Countdown).filter(|round| round.is_declared);
        self.earlier_points.iter().copied().chain(last.map(CountdownRound::points)).collect()
    }

    fn put_away_free_round(&mut self) {
        self.earlier_points = self.game_points();
        self.countdowns.retain(|round| round.day.is_some());
        self.tile_entry = None;
    }

    /// Deals the next round, asks for the television's tiles, or begins with those entered.
    pub(super) fn next_free_round(&mut self, context: &mut Context) {
        let settings = self.countdown_settings;
        let puzzle = match &self.tile_entry {
            Some(entry) => entry.puzzle(),
            None if settings.is_television => {
                self.put_away_free_round();
                self.tile_entry = Some(TileEntry::default());
                None
            }
            None => Some(countdown::round(settings.large, context.random)),
        };
        if let Some(puzzle) = puzzle {
            self.begin_free_round(CountdownRound::new(puzzle, None));
        }
    }

    pub(super) fn bring_round(&mut self, puzzle: Puzzle, is_covered: bool, context: &mut Context) {
        let has_tiles = self.tile_entry.as_ref().is_some_and(|entry| !entry.keys().is_empty());
        match self.open_countdown(Mode::Countdown) {
            Some(round) if round.board.puzzle == puzzle => {
                round.is_covered = is_covered;
                return;
            }
            None if !has_tiles => {}
            Some(_) | None => context.discard(t::ROUND_REPLACED),
        }
        self.begin_free_round(CountdownRound { is_covered, ..CountdownRound::new(puzzle, None) });
    }

    fn begin_free_round(&mut self, mut round: CountdownRound) {
        self.put_away_free_round();
        round.left_ms = self.countdown_settings.has_clock.then_some(CLOCK_MS);
        self.keep_countdown(round);
    }

    pub(super) fn end_free_game(&mut self, context: &mut Context) {
        self.put_away_free_round();
        if !std::mem::take(&mut self.earlier_points).is_empty() {
            context.discard(t::SCORE_CLEARED);
        }
    }

    pub(super) fn begin_daily_round(&mut self, day: u32) {
        self.countdowns.retain(|round| round.day != Some(day));
        self.keep_countdown(CountdownRound::new(daily::countdown_round(day), Some(day)));
    }

    /// Looking through the calendar must not push out the free round, or one under way.
    fn keep_countdown(&mut self, round: CountdownRound) {
        sort_few_by_key(&mut self.countdowns, |round| {
            (round.day.is_none(), round.has_moved() && !round.is_declared)
        });
        push_within(&mut self.countdowns, round, MOST_COUNTDOWNS);
    }

    /// The last stars wait for the best answer, which the worker may find after the round is over.
    pub fn award_stars(&self, mode: Mode, best: &BestAnswer, records: &mut Rc<Records>) {
        if let Some(round) = self.countdown(mode).filter(|round| round.is_declared) {
            round.record(Some(best), records);
        }
    }
}
