//! The named sets of inputs. The random ones are seeded.

use oorandom::Rand32;
use reckon::{Extent, calculator::known, cards::deck::Hand};

#[derive(Clone, Copy, PartialEq)]
pub enum Set {
    Deck,
    Five,
    Six,
    Seven,
    EightFirst,
    Countdown,
    Game1,
    AllGoals,
}

/// Hands of `size` ranks.
pub fn random_hands(size: usize, count: usize) -> Vec<String> {
    let mut random = Rand32::new(size as u64);
    let mut hand =
        || (0..size).map(|_| random.rand_range(1..14).to_string()).collect::<Vec<_>>().join(" ");
    (0..count).map(|_| hand()).collect()
}

fn countdown_games(count: usize) -> Vec<String> {
    let mut random = Rand32::new(952);
    let mut game = || {
        let mut tiles: Vec<u32> = (1..=10).chain(1..=10).chain([25, 50, 75, 100]).collect();
        let mut draw =
            || tiles.swap_remove(random.rand_range(0..tiles.len() as u32) as usize).to_string();
        let drawn: Vec<_> = (0..6).map(|_| draw()).collect();
        format!("{} = {} countdown", drawn.join(" "), random.rand_range(101..1000))
    };
    (0..count).map(|_| game()).collect()
}

impl Set {
    pub const EACH: [Set; 8] = [
        Set::Deck,
        Set::Five,
        Set::Six,
        Set::Seven,
        Set::EightFirst,
        Set::Countdown,
        Set::Game1,
        Set::AllGoals,
    ];

    pub fn name(self) -> &'static str {
        ["deck", "five", "six", "seven", "eight", "countdown", "game1", "goals"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Set::Deck => "The 1820 hands, every solution as text",
            Set::Five => "The same, 200 five-card hands",
            Set::Six => "The same, 40 six-card hands",
            Set::Seven => "The same, 1 to 7 and 4 more seven-card hands",
            Set::EightFirst => "1 to 8 and 19 more eight-card hands, first solution",
            Set::Countdown => "200 Countdown games, one exact or the nearest answer",
            Set::Game1 => "Game 1's 229 levels, a shortest solution",
            Set::AllGoals => "All 570 goals, every solution counted",
        }
    }

    pub fn is_cards(self) -> bool {
        !matches!(self, Set::Game1 | Set::AllGoals)
    }

    pub fn extent(self) -> Extent {
        if matches!(self, Set::EightFirst | Set::Countdown | Set::Game1) {
            Extent::First
        } else {
            Extent::All
        }
    }

    /// Puzzle texts.
    pub fn puzzles(self) -> Vec<String> {
        let levels =
            known::all().iter().filter(|known| self == Set::AllGoals || known.name.game == 1);
        match self {
            Set::Deck => Hand::all().map(|hand| hand.puzzle().to_string()).collect(),
            Set::Five => random_hands(5, 200),
            Set::Six => random_hands(6, 40),
            Set::Seven => [vec!["1 2 3 4 5 6 7".into()], random_hands(7, 4)].concat(),
            Set::EightFirst => [vec!["1 2 3 4 5 6 7 8".into()], random_hands(8, 19)].concat(),
            Set::Countdown => countdown_games(200),
            Set::Game1 | Set::AllGoals => levels.map(|known| known.level.to_string()).collect(),
        }
    }
}
