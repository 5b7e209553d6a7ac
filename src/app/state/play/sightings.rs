//! The answers that this tab shows, and what having seen one means for a try.

use std::rc::Rc;

use super::{
    countdown::BestAnswer,
    mode::{Mode, SetName},
    tab::PlayTab,
};
use crate::{
    app::state::{context::Context, seen::Sighting, work::Work},
    cards::Game,
};

impl PlayTab {
    /// The answers and hints on screen at this place.
    pub fn sightings(&self, mode: Mode, game: Game, work: &Work) -> Vec<Sighting> {
        let mut puzzles = self.missed(mode);
        if let Some(round) = self.round(mode, game).filter(|it| it.hints > 0 || it.is_revealed) {
            puzzles.push(round.board.puzzle.clone());
        }
        if let Some(round) = self.countdown(mode)
            && round.shows_best(BestAnswer::of(&round.board.puzzle, work).as_ref())
        {
            puzzles.push(round.board.puzzle.clone());
        }
        let is_daily = matches!(mode, Mode::Set(SetName::Daily(_)) | Mode::DailyRound(_));
        puzzles.iter().map(|puzzle| Sighting::of(puzzle, is_daily)).collect()
    }

    /// Marks the current try as helped if its answer has been seen on any screen. `tab` is modified
    /// only in that case.
    pub fn note_help(tab: &mut Rc<Self>, mode: Mode, context: &Context) {
        // The same hand appears in many daily tens, so an old sighting counts only when a finished
        // ten is replayed. For a daily round it always counts.
        let recalls_old_answers = match mode {
            Mode::Set(SetName::Daily(day)) => context.records.date(day).ten.is_some(),
            _ => matches!(mode, Mode::DailyRound(_)),
        };
        let (game, seen) = (context.games.game(), context.seen);
        let is_known = |puzzle| {
            seen.is_recent(puzzle, context.now.milliseconds)
                || (recalls_old_answers && seen.is_lasting(puzzle))
        };
        let hand = tab.round(mode, game).filter(|it| !it.was_helped && !it.is_over());
        let round = tab.countdown(mode).filter(|it| !it.was_helped && !it.is_over);
        let board = hand.map(|it| &it.board).or(round.map(|it| &it.board));
        if board.is_some_and(|board| is_known(&board.puzzle)) {
            let tab = Rc::make_mut(tab);
            tab.round_mut(mode, game).into_iter().for_each(|hand| hand.was_helped = true);
            tab.countdown_mut(mode).into_iter().for_each(|round| round.was_helped = true);
        }
    }
}
