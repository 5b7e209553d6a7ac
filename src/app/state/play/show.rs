//! The rounds of Countdown that the tab holds. Those that are dealt or entered one after another
//! make a show, which has a score. A date's round, and one from Cards, stand alone.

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

/// How many rounds are kept: the show's current round, one from Cards, and a week of daily rounds.
const MOST_COUNTDOWNS: usize = 9;
/// A round that begins this long after the last begins a new show.
const SHOW_GAP_MS: u64 = 3 * 60 * 60 * 1000;

impl PlayTab {
    fn place_of_countdown(&self, mode: Mode) -> Option<usize> {
        self.countdowns.iter().position(|countdown| countdown.place() == mode)
    }

    pub fn countdown(&self, mode: Mode) -> Option<&CountdownRound> {
        self.place_of_countdown(mode).map(|at| &self.countdowns[at])
    }

    pub(super) fn countdown_mut(&mut self, mode: Mode) -> Option<&mut CountdownRound> {
        self.place_of_countdown(mode).map(|at| &mut self.countdowns[at])
    }

    pub(super) fn open_countdown(&mut self, mode: Mode) -> Option<&mut CountdownRound> {
        self.countdown_mut(mode).filter(|its| !its.is_over)
    }

    /// The points of each finished round of the current show.
    pub fn game_points(&self) -> Vec<u8> {
        let last = self.countdown(Mode::Countdown).filter(|round| round.is_over);
        self.earlier_points.iter().copied().chain(last.map(CountdownRound::points)).collect()
    }

    fn put_away_free_round(&mut self) {
        self.earlier_points = self.game_points();
        self.countdowns.retain(|round| round.place() != Mode::Countdown);
        self.tile_entry = None;
    }

    /// Deals the next round, asks for the television's tiles, or begins with those entered.
    pub(super) fn next_free_round(&mut self, context: &mut Context) {
        let (settings, now_ms) = (self.countdown_settings, context.now.milliseconds);
        let was_entered = self.countdown(Mode::Countdown).map(|round| round.is_entered);
        if now_ms.abs_diff(self.show_at_ms) > SHOW_GAP_MS
            || was_entered == Some(!settings.is_television)
        {
            let entry = self.tile_entry.take();
            self.end_free_game(context);
            self.tile_entry = entry;
        }
        self.show_at_ms = now_ms;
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
            let (is_entered, left_ms) =
                (self.tile_entry.is_some(), settings.has_clock.then_some(CLOCK_MS));
            self.put_away_free_round();
            self.keep_countdown(CountdownRound {
                is_entered,
                left_ms,
                ..CountdownRound::new(puzzle, None)
            });
        }
    }

    /// Removes an entered round from the score, and returns to tile entry. `keeps_tiles` fills in
    /// its tiles for correction.
    pub(super) fn take_back_round(&mut self, keeps_tiles: bool, context: &mut Context) {
        let at = self.place_of_countdown(Mode::Countdown);
        let Some(at) = at.filter(|at| self.countdowns[*at].is_entered) else { return };
        let puzzle = self.countdowns.remove(at).board.puzzle;
        self.tile_entry =
            Some(if keeps_tiles { TileEntry::of(&puzzle) } else { TileEntry::default() });
        context.discard(if keeps_tiles { t::ROUND_REOPENED } else { t::ROUND_DROPPED });
    }

    pub(super) fn bring_round(&mut self, puzzle: Puzzle, is_covered: bool, context: &mut Context) {
        match self.open_countdown(Mode::RoundFromCards) {
            Some(round) if round.board.puzzle == puzzle => {
                round.is_covered = is_covered;
                return;
            }
            Some(round) if round.has_moved() => context.discard(t::ROUND_REPLACED),
            Some(_) | None => {}
        }
        let round = CountdownRound::new(puzzle, None);
        self.keep_countdown(CountdownRound { is_covered, is_from_cards: true, ..round });
    }

    pub(super) fn end_free_game(&mut self, context: &mut Context) {
        self.put_away_free_round();
        if !std::mem::take(&mut self.earlier_points).is_empty() {
            context.discard(t::SCORE_CLEARED);
        }
    }

    pub(super) fn begin_daily_round(&mut self, day: u32) {
        self.keep_countdown(CountdownRound::new(daily::countdown_round(day), Some(day)));
    }

    /// Stores a round. At the limit, idle daily rounds are dropped first, so browsing the calendar
    /// does not lose the show's round or a round in progress.
    fn keep_countdown(&mut self, round: CountdownRound) {
        self.countdowns.retain(|earlier| earlier.place() != round.place());
        sort_few_by_key(&mut self.countdowns, |round| {
            (round.day.is_none(), round.has_moved() && !round.is_over)
        });
        push_within(&mut self.countdowns, round, MOST_COUNTDOWNS);
    }

    /// Records a finished round again once the best answer is known. The stars depend on that
    /// answer, and the worker may find it after the round ends.
    pub fn award_stars(&self, mode: Mode, best: &BestAnswer, records: &mut Rc<Records>) {
        if let Some(round) = self.countdown(mode).filter(|round| round.is_over) {
            round.record(Some(best), records);
        }
    }
}
