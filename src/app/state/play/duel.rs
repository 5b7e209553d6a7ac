//! The table game for two. Each player holds half a deck and turns up two cards. Whoever slaps
//! must make 24 in time: if they do, the other takes the four cards, and if not, they do.
//! The first with no cards wins.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use serde::{Deserialize, Serialize};

use super::board::{self, Board};
use crate::{
    app::{
        state::{
            context::Context,
            records::{Activity, DateRecord},
        },
        words::screens as t,
    },
    cards::{
        Expr, Random,
        dealing::Pool,
        deck::{HIGHEST_RANK, Hand},
    },
    sort::sort_few,
};

pub const ANSWER_MS: u32 = 20_000;
const SUITS: usize = 4;
/// After this many impossible hands in a row, the next is made a possible one.
const LONGEST_DRY_SPELL: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Near,
    Far,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Near { Side::Far } else { Side::Near }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Gentle,
    Steady,
    Quick,
}

impl Speed {
    /// How long the app takes to solve a hand. `rank` is the hand's difficulty, from 0 (easiest) to
    /// 1000.
    fn thinking_ms(self, rank: u32) -> u32 {
        let easiest_ms = match self {
            Speed::Gentle => 20_000,
            Speed::Steady => 10_000,
            Speed::Quick => 4_000,
        };
        easiest_ms + 2 * easiest_ms / 1000 * rank
    }

    /// The highest difficulty rank, out of 1000, that the app can solve at this speed.
    fn reach(self) -> u32 {
        match self {
            Speed::Gentle => 750,
            Speed::Steady => 950,
            Speed::Quick => 1000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved(Side, Expr),
    Failed(Side),
    Passed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Looking {
        passed: Option<Side>,
        waited_ms: u32,
    },
    Answering {
        side: Side,
        left_ms: u32,
        board: Board,
    },
    /// The four cards are back in the piles, and on show only to be talked about.
    Settled(Outcome),
    /// The game was ended early, or no hand is possible any more.
    Called,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// How fast the app plays the far side, if it does.
    pub app: Option<Speed>,
    /// Each player's pile, with the top card last.
    pub near: Vec<u8>,
    pub far: Vec<u8>,
    /// The near player's two cards, then the far player's.
    pub table: Hand,
    pub phase: Phase,
    pub is_paused: bool,
    /// How many hands in a row have been impossible.
    pub dry_spell: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start(Option<Speed>),
    Slap(Side),
    Pass(Side),
    Board(Side, board::Action),
    GiveUp(Side),
    Deal,
    Tick(u32),
    Pause(bool),
    /// Ends the game now; the shorter pile wins.
    Call,
    Leave,
}

impl Duel {
    /// Applies an action to the duel. `deck` holds every solvable hand of the 24 game.
    pub fn apply(game: &mut Option<Duel>, action: Action, deck: &Pool, context: &mut Context) {
        let in_play = game.as_mut().filter(|duel| !duel.is_over());
        match (action, in_play) {
            (Action::Start(app), None) => *game = Duel::start(app, context.random),
            (Action::Leave, None) => *game = None,
            (Action::Call, Some(duel)) => {
                context.discard(t::DUEL_ENDED);
                duel.call();
            }
            (_, Some(duel)) => {
                duel.play(action, deck, context.random);
                if let (Action::Board(..), Phase::Settled(Outcome::Solved(..))) =
                    (action, &duel.phase)
                {
                    let records = Rc::make_mut(context.records);
                    records.note_date(context.now.day, DateRecord::SOLVED);
                    records.count_activity(Activity::DuelHandWon, context.now.day, context.device);
                }
            }
            (_, None) => {}
        }
    }

    fn start(app: Option<Speed>, random: &mut Random) -> Option<Duel> {
        let mut near: Vec<u8> = (1..=HIGHEST_RANK).flat_map(|rank| [rank; SUITS]).collect();
        random.shuffle(&mut near);
        let mut far = near.split_off(near.len() / 2);
        let table = turn_up(&mut near, &mut far)?;
        Some(Duel { app, near, far, table, phase: LOOKING, is_paused: false, dry_spell: 0 })
    }

    fn call(&mut self) {
        self.near = self.cards_of(Side::Near);
        self.far = self.cards_of(Side::Far);
        self.is_paused = false;
        self.phase = Phase::Called;
    }

    /// A way to make 24 from the cards on the table, if there is one.
    pub fn solution<'a>(&self, deck: &'a Pool) -> Option<&'a Expr> {
        place_in(deck, self.table).map(|at| &deck.hands[at].solution)
    }

    fn is_dealt(&self) -> bool {
        matches!(self.phase, Phase::Looking { .. } | Phase::Answering { .. })
    }

    /// A player's cards, counting the two that they have turned up.
    pub fn cards_of(&self, side: Side) -> Vec<u8> {
        let ranks = self.table.ranks();
        let (pile, turned_up) = match side {
            Side::Near => (&self.near, &ranks[..2]),
            Side::Far => (&self.far, &ranks[2..]),
        };
        if self.is_dealt() { [pile, turned_up].concat() } else { pile.clone() }
    }

    pub fn is_over(&self) -> bool {
        let has_an_empty_pile = self.near.is_empty() || self.far.is_empty();
        self.phase == Phase::Called || (!self.is_dealt() && has_an_empty_pile)
    }

    /// The player with fewer cards. `None` for a tie.
    pub fn leader(&self) -> Option<Side> {
        let count = |side| self.cards_of(side).len();
        [Side::Near, Side::Far].into_iter().find(|side| count(*side) < count(side.other()))
    }

    pub fn answering(&self) -> Option<Side> {
        match self.phase {
            Phase::Answering { side, .. } => Some(side),
            _ => None,
        }
    }

    pub fn is_timed(&self) -> bool {
        let app_is_thinking =
            matches!(self.phase, Phase::Looking { passed, .. } if passed != Some(Side::Far));
        self.answering().is_some() || (self.app.is_some() && app_is_thinking)
    }

    /// Whether the cards form one complete deck and the state is consistent, so that a stored duel
    /// can continue.
    pub fn is_sound(&self) -> bool {
        let cards = [self.cards_of(Side::Near), self.cards_of(Side::Far)].concat();
        let has_all_suits = |rank| cards.iter().filter(|card| **card == rank).count() == SUITS;
        cards.len() == SUITS * usize::from(HIGHEST_RANK)
            && (1..=HIGHEST_RANK).all(has_all_suits)
            && self.near.len().is_multiple_of(2)
            && !matches!(&self.phase, Phase::Answering { board, .. } if board.puzzle != self.table.puzzle())
    }

    fn play(&mut self, action: Action, deck: &Pool, random: &mut Random) {
        let is_person = |side| side == Side::Near || self.app.is_none();
        match (action, &mut self.phase) {
            (Action::Slap(side), Phase::Looking { .. }) if is_person(side) => {
                self.phase = Phase::Answering {
                    side,
                    left_ms: ANSWER_MS,
                    board: Board::new(self.table.puzzle()),
                };
            }
            (Action::Pass(side), Phase::Looking { .. }) if is_person(side) => {
                self.pass(side, random);
                // Once the player has passed, the app answers at once instead of making them wait.
                self.let_app_think(u32::MAX, deck, random);
            }
            (Action::Tick(passed), Phase::Looking { .. }) => {
                self.let_app_think(passed, deck, random)
            }
            (Action::Board(who, action), Phase::Answering { side, board, .. }) if who == *side => {
                board.apply(action);
                if let Some(pile) = board.result() {
                    let outcome = if board.is_won() {
                        Outcome::Solved(who, pile.expr)
                    } else {
                        Outcome::Failed(who)
                    };
                    self.settle(outcome, random);
                }
            }
            (Action::Tick(passed), Phase::Answering { left_ms, .. }) if passed < *left_ms => {
                *left_ms -= passed
            }
            (Action::Tick(_), &mut Phase::Answering { side, .. }) => {
                self.settle(Outcome::Failed(side), random)
            }
            (Action::GiveUp(who), &mut Phase::Answering { side, .. }) if who == side => {
                self.settle(Outcome::Failed(side), random);
            }
            (Action::Deal, Phase::Settled(_)) => self.deal(deck),
            (Action::Pause(is_paused), _) => self.is_paused = is_paused,
            _ => {}
        }
    }

    fn pass(&mut self, side: Side, random: &mut Random) {
        match &mut self.phase {
            Phase::Looking { passed, .. } if *passed == Some(side.other()) => {
                self.settle(Outcome::Passed, random)
            }
            Phase::Looking { passed, .. } => *passed = Some(side),
            _ => {}
        }
    }

    /// The app takes longer over harder hands, and misses those beyond its level.
    fn let_app_think(&mut self, passed: u32, deck: &Pool, random: &mut Random) {
        let (Some(speed), Phase::Looking { waited_ms, .. }) = (self.app, &mut self.phase) else {
            return;
        };
        let place = place_in(deck, self.table);
        let rank = place.map_or(1000, |at| (1000 * at / deck.hands.len()) as u32);
        *waited_ms = waited_ms.saturating_add(passed);
        if *waited_ms >= speed.thinking_ms(rank) {
            match self.solution(deck).filter(|_| rank <= speed.reach()) {
                Some(solution) => self.settle(Outcome::Solved(Side::Far, solution.clone()), random),
                None => self.pass(Side::Far, random),
            }
        }
    }

    fn settle(&mut self, outcome: Outcome, random: &mut Random) {
        let takers = match outcome {
            Outcome::Solved(side, _) => [side.other(); 2],
            Outcome::Failed(side) => [side; 2],
            Outcome::Passed => [Side::Near, Side::Far],
        };
        for (taker, pair) in takers.into_iter().zip(self.table.ranks().chunks(2)) {
            let pile = if taker == Side::Near { &mut self.near } else { &mut self.far };
            pile.extend(pair);
            // Shuffle, or the same hands would keep coming back.
            random.shuffle(pile);
        }
        self.phase = Phase::Settled(outcome);
    }

    fn deal(&mut self, deck: &Pool) {
        self.dry_spell =
            if self.solution(deck).is_some() { 0 } else { self.dry_spell.saturating_add(1) };
        let can_go_on = self.dry_spell < LONGEST_DRY_SPELL || self.stack_a_possible_hand(deck);
        match can_go_on.then(|| turn_up(&mut self.near, &mut self.far)).flatten() {
            Some(table) => {
                self.table = table;
                self.phase = LOOKING;
            }
            None => self.phase = Phase::Called,
        }
    }

    /// Moves to the top of each pile two cards that make 24 with the other two, if any do.
    fn stack_a_possible_hand(&mut self, deck: &Pool) -> bool {
        let pairs =
            |count: usize| (0..count).flat_map(|high| (0..high).map(move |low| [high, low]));
        let possible: FxHashSet<&[i16]> =
            deck.hands.iter().map(|dealt| &dealt.numbers[..]).collect();
        let Duel { near, far, .. } = self;
        let makes_24 = |[a, b]: &[[usize; 2]; 2]| {
            let mut ranks = [near[a[0]], near[a[1]], far[b[0]], far[b[1]]].map(i16::from);
            sort_few(&mut ranks);
            possible.contains(&ranks[..])
        };
        let found =
            pairs(near.len()).flat_map(|a| pairs(far.len()).map(move |b| [a, b])).find(makes_24);
        for (pile, places) in [near, far].into_iter().zip(found.into_iter().flatten()) {
            let cards = places.map(|place| pile.remove(place));
            pile.extend(cards);
        }
        found.is_some()
    }
}

const LOOKING: Phase = Phase::Looking { passed: None, waited_ms: 0 };

fn place_in(deck: &Pool, hand: Hand) -> Option<usize> {
    deck.place_of(&hand.ranks().map(i16::from))
}

fn turn_up(near: &mut Vec<u8>, far: &mut Vec<u8>) -> Option<Hand> {
    Hand::new([near.pop()?, near.pop()?, far.pop()?, far.pop()?])
}
