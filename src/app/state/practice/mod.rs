//! The Practice tab's modes for one player. Each keeps its own hand, so switching loses nothing.

pub mod board;
pub mod dealing;
pub mod duel;

use serde::{Deserialize, Serialize};

use self::board::Board;
use super::{Moment, Random, link::MAX_HANDS, records::Records};
use crate::{
    app::protocol::Task,
    cards::{
        deck::{Deck, Hand},
        difficulty::Grade,
    },
    search::Extent,
};

pub const SPRINT_MS: u32 = 120_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Untimed,
    Sprint,
    Daily,
    Review,
    Duel,
    /// A set of hands from someone's link.
    Shared,
    Records,
}

/// One hand being played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    /// Hints asked for since the last merge.
    pub hints: u8,
    pub was_helped: bool,
    pub is_revealed: bool,
}

impl Round {
    fn new(hand: Hand) -> Round {
        Round { board: Board::new(hand), hints: 0, was_helped: false, is_revealed: false }
    }

    pub fn is_over(&self) -> bool {
        self.is_revealed || self.board.is_won()
    }

    fn is_unaided_win(&self) -> bool {
        self.board.is_won() && !self.was_helped
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub left_ms: u32,
    pub score: u32,
    pub grade: Grade,
}

/// Hands played in a fixed order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub hands: Vec<Hand>,
    /// For each hand played, whether it was solved without help.
    pub results: Vec<bool>,
    /// The day, for a daily ten.
    pub day: Option<u32>,
}

impl Set {
    pub fn score(&self) -> usize {
        self.results.iter().filter(|solved| **solved).count()
    }

    fn next_hand(&self) -> Option<Hand> {
        self.hands.get(self.results.len()).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeTab {
    pub mode: Mode,
    pub grade: Grade,
    /// The hand in play in each mode that has one.
    rounds: Vec<(Mode, Round)>,
    pub sprint: Option<Sprint>,
    daily: Option<Set>,
    pub shared: Option<Set>,
}

impl Default for PracticeTab {
    fn default() -> Self {
        let (mode, grade) = (Mode::Untimed, Grade::Easy);
        PracticeTab {
            mode,
            grade,
            rounds: Default::default(),
            sprint: None,
            daily: None,
            shared: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(Mode),
    SetGrade(Grade),
    Board(board::Action),
    Hint,
    Reveal,
    /// Goes on to the next hand. Leaving one unsolved is a miss.
    Next,
    /// Starts a sprint, or a set from its first hand.
    Start,
}

impl PracticeTab {
    pub fn round(&self) -> Option<&Round> {
        self.rounds.iter().find(|(mode, _)| *mode == self.mode).map(|(_, round)| round)
    }

    pub fn set(&self) -> Option<&Set> {
        match self.mode {
            Mode::Daily => self.daily.as_ref(),
            Mode::Shared => self.shared.as_ref(),
            _ => None,
        }
    }

    fn set_mut(&mut self) -> Option<&mut Set> {
        match self.mode {
            Mode::Daily => self.daily.as_mut(),
            Mode::Shared => self.shared.as_mut(),
            _ => None,
        }
    }

    pub(super) fn shared_hands(&self) -> Option<&[Hand]> {
        self.set().map(|set| &set.hands[..])
    }

    pub fn is_sprinting(&self) -> bool {
        self.sprint.as_ref().is_some_and(|sprint| sprint.left_ms > 0)
    }

    /// A hint is the solver's answer from the player's own position.
    pub(super) fn task(&self) -> Option<Task> {
        let round = self.round().filter(|round| round.hints > 0 && !round.is_over())?;
        Some(Task::Cards(round.board.remaining()?, Extent::All))
    }

    pub(super) fn open(&mut self, hands: Vec<Hand>) {
        let holds_them = |set: &Option<Set>| set.as_ref().is_some_and(|set| set.hands == hands);
        self.mode = if holds_them(&self.daily) { Mode::Daily } else { Mode::Shared };
        if self.mode == Mode::Shared && !holds_them(&self.shared) {
            self.shared = Some(Set { hands, results: Vec::new(), day: None });
            self.end_round(Mode::Shared);
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_set =
            |set: &Set| set.results.len() <= set.hands.len() && set.hands.len() <= MAX_HANDS;
        self.daily.iter().chain(&self.shared).all(is_set)
            && self.sprint.iter().all(|s| s.left_ms <= SPRINT_MS)
    }

    pub fn apply(
        &mut self,
        action: Action,
        deck: Option<&Deck>,
        records: &mut Records,
        now: Moment,
    ) {
        match action {
            Action::Choose(mode) => {
                self.mode = mode;
                self.daily.take_if(|set| mode == Mode::Daily && set.day != Some(now.day));
            }
            Action::SetGrade(grade) if grade != self.grade => {
                self.grade = grade;
                self.end_round(Mode::Untimed);
            }
            Action::SetGrade(_) => {}
            Action::Start => self.start(),
            Action::Board(_) | Action::Hint | Action::Reveal | Action::Next => {
                self.play(action, deck, records, now)
            }
        }
    }

    fn start(&mut self) {
        if self.mode == Mode::Sprint {
            self.sprint = Some(Sprint { left_ms: SPRINT_MS, score: 0, grade: self.grade });
        }
        self.set_mut().into_iter().for_each(|set| set.results.clear());
        self.end_round(self.mode);
    }

    pub(super) fn tick(&mut self, passed: u32, records: &mut Records) {
        let Some(sprint) = self.sprint.as_mut().filter(|sprint| sprint.left_ms > 0) else { return };
        sprint.left_ms = sprint.left_ms.saturating_sub(passed);
        if sprint.left_ms == 0 {
            records.note_sprint(sprint.grade, sprint.score);
            self.end_round(Mode::Sprint);
        }
    }

    fn play(&mut self, action: Action, deck: Option<&Deck>, records: &mut Records, now: Moment) {
        let is_sprint = self.mode == Mode::Sprint;
        let Some((_, round)) = self.rounds.iter_mut().find(|(mode, _)| *mode == self.mode) else {
            return;
        };
        if !round.is_over() {
            let merges = round.board.merge_count();
            match action {
                Action::Board(action) => round.board.apply(action),
                Action::Hint | Action::Reveal if is_sprint => return,
                Action::Hint => {
                    (round.hints, round.was_helped) = (round.hints.saturating_add(1), true)
                }
                _ => (round.board, round.is_revealed) = (Board::new(round.board.hand), true),
            }
            if round.board.merge_count() != merges {
                round.hints = 0;
            }
            // A link can deal an impossible hand, which could never leave the review list.
            if round.is_over() && deck.is_some_and(|deck| deck.find(round.board.hand).is_some()) {
                records.note(round.board.hand, round.is_unaided_win(), now.milliseconds);
            }
            if let (Mode::Daily, Some(set @ Set { day: Some(day), .. })) = (self.mode, &self.daily)
                && round.is_over()
                && set.results.len() + 1 == set.hands.len()
            {
                records.note_day(*day, set.score() as u8 + u8::from(round.is_unaided_win()));
            }
        }
        // A sprint has no time to admire a win.
        if round.is_over() && (is_sprint || matches!(action, Action::Next)) {
            let is_solved = round.is_unaided_win();
            self.leave_round(is_solved);
        }
    }

    fn end_round(&mut self, mode: Mode) {
        self.rounds.retain(|(its_mode, _)| *its_mode != mode);
    }

    fn leave_round(&mut self, is_solved: bool) {
        self.end_round(self.mode);
        if let (Mode::Sprint, Some(sprint)) = (self.mode, &mut self.sprint) {
            sprint.score = sprint.score.saturating_add(is_solved.into());
        }
        if let Some(set) = self.set_mut().filter(|set| set.next_hand().is_some()) {
            set.results.push(is_solved);
        }
    }

    pub(super) fn deal(
        &mut self,
        deck: &Deck,
        records: &Records,
        random: &mut Random,
        now: Moment,
    ) {
        // Midnight does not snatch away a set that is part-way through.
        let is_current = |set: &Set| {
            set.day == Some(now.day) || (1..set.hands.len()).contains(&set.results.len())
        };
        if self.mode == Mode::Daily && !self.daily.as_ref().is_some_and(is_current) {
            self.daily = Some(Set {
                hands: dealing::daily_ten(deck, now.day),
                results: Vec::new(),
                day: Some(now.day),
            });
            self.end_round(Mode::Daily);
        }
        if self.round().is_some() {
            return;
        }
        let hand = match (self.mode, &self.sprint) {
            (Mode::Untimed, _) => dealing::one(deck, self.grade, random),
            (Mode::Sprint, Some(sprint)) if sprint.left_ms > 0 => {
                dealing::one(deck, sprint.grade, random)
            }
            (Mode::Daily | Mode::Shared, _) => self.set().and_then(Set::next_hand),
            (Mode::Review, _) => {
                records.missed_longest_ago().map(|hand| dealing::scattered(hand, random))
            }
            (Mode::Sprint | Mode::Duel | Mode::Records, _) => None,
        };
        self.rounds.extend(hand.map(|hand| (self.mode, Round::new(hand))));
    }
}
