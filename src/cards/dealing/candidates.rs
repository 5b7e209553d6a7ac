//! The hands that a game can deal, solvable or not, in a seeded order and none twice.

use rustc_hash::FxHashSet;

use super::{countdown, krypto};
use crate::{
    cards::model::{Game, Number, Pieces, Puzzle},
    random::Random,
    sort::sort_few,
};

/// A game with no more hands than this is listed whole. The 24 game has 1820.
const MOST_LISTED: usize = 2000;
/// This many draws in a row that bring nothing new show that a game has little more to give.
const MOST_REPEATS: usize = 200;

pub(super) struct Candidates {
    game: Game,
    source: Source,
}

enum Source {
    /// Those not yet given.
    Listed(Vec<(Vec<i32>, Number)>),
    Drawn {
        random: Random,
        seen: FxHashSet<(Vec<i32>, Number)>,
    },
}

impl Candidates {
    pub fn of(game: Game, seed: u64) -> Candidates {
        let mut random = Random::new(seed);
        let source = match every_hand(&game) {
            Some(mut hands) => {
                random.shuffle(&mut hands);
                Source::Listed(hands)
            }
            None => Source::Drawn { random, seen: FxHashSet::default() },
        };
        Candidates { game, source }
    }

    pub fn is_every_hand(&self) -> bool {
        matches!(self.source, Source::Listed(_))
    }

    /// How many listed hands are still to come.
    pub fn left(&self) -> usize {
        match &self.source {
            Source::Listed(hands) => hands.len(),
            Source::Drawn { .. } => 0,
        }
    }

    fn next_hand(&mut self) -> Option<(Vec<i32>, Number)> {
        match &mut self.source {
            Source::Listed(hands) => hands.pop(),
            Source::Drawn { random, seen } => {
                let mut draws = (0..MOST_REPEATS).map(|_| draw(&self.game, random));
                draws.find(|hand| seen.insert(hand.clone()))
            }
        }
    }
}

impl Iterator for Candidates {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let (numbers, target) = self.next_hand()?;
        // Only a target that the rules forbid fails here, and it would fail every hand.
        Puzzle::new(numbers.into_iter().map(Number::from).collect(), target, self.game.rules).ok()
    }
}

/// What a piece of the game can be worth, rising. `None` for tiles and number cards, which are
/// drawn from a set that holds only so many of each.
fn values(game: &Game) -> Option<Vec<i32>> {
    match game.pieces() {
        Pieces::Cards => Some(card_values(game)),
        Pieces::Digits => Some((0..=9).collect()),
        Pieces::NumberCards | Pieces::Tiles => None,
    }
}

fn card_values(game: &Game) -> Vec<i32> {
    let black = (1..=game.highest.max(1)).map(|rank| i32::from(game.faces.worth(rank)));
    let red = black.clone().map(|value| -value);
    let has_red = game.red_is_negative && !game.rules.whole;
    let mut values: Vec<_> = black.chain(red.filter(|_| has_red)).collect();
    sort_few(&mut values);
    values.dedup();
    values
}

/// In a game where each hand has its own target, that is one more card.
fn targets(game: &Game, values: &[i32]) -> Vec<Number> {
    match game.target {
        Some(target) => vec![target],
        None => values.iter().copied().map(Number::from).collect(),
    }
}

fn every_hand(game: &Game) -> Option<Vec<(Vec<i32>, Number)>> {
    let values = values(game)?;
    let targets = targets(game, &values);
    let mut hands: Vec<Vec<i32>> = vec![Vec::new()];
    for _ in 0..game.size {
        let mut longer = Vec::new();
        for hand in &hands {
            let may_follow = |value: &&i32| game.rules.ordered || hand.last() <= Some(value);
            longer.extend(
                values.iter().filter(may_follow).map(|value| [&hand[..], &[*value]].concat()),
            );
        }
        if longer.len() * targets.len() > MOST_LISTED {
            return None;
        }
        hands = longer;
    }
    Some(
        targets
            .iter()
            .flat_map(|target| hands.iter().map(|hand| (hand.clone(), *target)))
            .collect(),
    )
}

fn draw(game: &Game, random: &mut Random) -> (Vec<i32>, Number) {
    let (mut numbers, target) = if let Some(values) = values(game) {
        let targets = targets(game, &values);
        let cards = (0..game.size).map(|_| values[random.below(values.len())]).collect();
        (cards, targets[random.below(targets.len())])
    } else if game.pieces() == Pieces::NumberCards {
        let (cards, target) = krypto::hand(game.size, random);
        (cards, game.target.unwrap_or(target.into()))
    } else {
        // One or two large tiles, as contestants mostly choose.
        let tiles = countdown::tiles(1 + random.below(2), random);
        (tiles, game.target.unwrap_or_else(|| countdown::target(random).into()))
    };
    if !game.rules.ordered {
        sort_few(&mut numbers);
    }
    (numbers, target)
}
