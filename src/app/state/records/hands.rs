//! Which hands wait in Review, and which hands of the 24 game have been solved.

use super::Records;
use crate::{
    app::state::moment::Moment,
    cards::{Game, Number, Puzzle, Rules, deck::Hand},
    sort::sort_by_rank,
};

/// A puzzle, whatever order its cards fell in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandKey {
    pub rules: Rules,
    numbers: Vec<Number>,
    target: Number,
}

impl HandKey {
    pub fn of(puzzle: &Puzzle) -> HandKey {
        let numbers = puzzle.in_rising_order().numbers().to_vec();
        HandKey { rules: puzzle.rules(), numbers, target: puzzle.target() }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.numbers.clone(), self.target, self.rules).expect("it was made from one")
    }

    fn is_of(&self, game: &Game) -> bool {
        (self.numbers.len(), self.rules) == (game.size, game.rules)
            && game.target.is_none_or(|target| target == self.target)
    }

    fn is_of_the_deck(&self) -> bool {
        self.is_of(&Game::default()) && Hand::of(&self.numbers).is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandRecord {
    /// When `is_missed` was last set, in milliseconds since 1970.
    pub time: u64,
    pub is_missed: bool,
    /// Whether it has ever been solved without help.
    pub was_solved: bool,
}

impl HandRecord {
    pub fn joined(self, other: HandRecord) -> HandRecord {
        let later = std::cmp::max_by_key(self, other, |record| (record.time, record.is_missed));
        HandRecord { was_solved: self.was_solved || other.was_solved, ..later }
    }
}

impl Records {
    /// Sets whether a hand is missed. Its timestamp always increases, so this event wins a merge
    /// with the earlier one even if the clock was set back.
    fn note(&mut self, key: HandKey, is_missed: bool, now: Moment) -> &mut HandRecord {
        let record = self.hands.entry(key).or_default();
        record.time = now.milliseconds.max(record.time.saturating_add(1));
        record.is_missed = is_missed;
        record
    }

    /// Sends a puzzle to Review.
    pub fn note_missed(&mut self, puzzle: &Puzzle, now: Moment) {
        self.note(HandKey::of(puzzle), true, now);
    }

    /// Records an unaided solve. Games other than 24 have too many hands to store, so their hands
    /// are recorded only if they were once missed.
    pub fn note_solved(&mut self, puzzle: &Puzzle, now: Moment) {
        let key = HandKey::of(puzzle);
        if key.is_of_the_deck() || self.hands.contains_key(&key) {
            self.note(key, false, now).was_solved = true;
        }
    }

    /// Removes a puzzle from Review without counting it as solved, because it is impossible or was
    /// not missed after all.
    pub fn take_out_of_review(&mut self, puzzle: &Puzzle, now: Moment) {
        self.note(HandKey::of(puzzle), false, now);
    }

    pub fn is_missed(&self, puzzle: &Puzzle) -> bool {
        self.hands.get(&HandKey::of(puzzle)).is_some_and(|record| record.is_missed)
    }

    /// Whether the puzzle is in Review, or has ever been solved unaided.
    pub fn is_missed_or_solved(&self, puzzle: &Puzzle) -> bool {
        self.hands.get(&HandKey::of(puzzle)).is_some_and(|it| it.is_missed || it.was_solved)
    }

    fn missed(&self, game: Option<Game>) -> impl Iterator<Item = (&HandKey, &HandRecord)> {
        self.hands.iter().filter(move |(key, record)| {
            record.is_missed && game.is_none_or(|game| key.is_of(&game))
        })
    }

    /// How many hands of this game, or of any, were missed since they were last solved unaided.
    pub fn to_review(&self, game: Option<Game>) -> usize {
        self.missed(game).count()
    }

    /// The hands in Review, in the order that they are due.
    pub fn missed_longest_ago(&self, game: Option<Game>) -> impl Iterator<Item = Puzzle> {
        let mut missed: Vec<_> = self.missed(game).collect();
        sort_by_rank(&mut missed, |(_, record)| record.time);
        missed.into_iter().map(|(key, _)| key.puzzle())
    }

    /// How many different hands of the 24 game have been solved unaided.
    pub fn hands_solved(&self) -> usize {
        self.hands.iter().filter(|(key, record)| record.was_solved && key.is_of_the_deck()).count()
    }
}
