//! The workloads: what is asked, and of which puzzles. The random ones are seeded.

use oorandom::Rand32;
use reckon::{Extent, calculator::known, cards::deck::Hand};

#[derive(Clone, Copy, PartialEq)]
pub enum Workload {
    Deck,
    Five,
    Six,
    Seven,
    EightFirst,
    Countdown,
    FewLarge,
    CountdownAll,
    Targets,
    Game1,
    AllGoals,
}

impl Workload {
    pub const EACH: [Workload; 11] = [
        Workload::Deck,
        Workload::Five,
        Workload::Six,
        Workload::Seven,
        Workload::EightFirst,
        Workload::Countdown,
        Workload::FewLarge,
        Workload::CountdownAll,
        Workload::Targets,
        Workload::Game1,
        Workload::AllGoals,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Workload::Deck => "deck",
            Workload::Five => "five",
            Workload::Six => "six",
            Workload::Seven => "seven",
            Workload::EightFirst => "eight",
            Workload::Countdown => "countdown",
            Workload::FewLarge => "few-large",
            Workload::CountdownAll => "countdown-all",
            Workload::Targets => "targets",
            Workload::Game1 => "game1",
            Workload::AllGoals => "goals",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Workload::Deck => "The 1820 hands, every solution as text",
            Workload::Five => "The same, 200 five-card hands",
            Workload::Six => "The same, 40 six-card hands",
            Workload::Seven => "The same, 1 to 7 and 2 more seven-card hands",
            Workload::EightFirst => "1 to 8 and 19 more eight-card hands, first solution",
            Workload::Countdown => "5000 Countdown rounds, the fewest tiles or the nearest",
            Workload::FewLarge => "The same, with one or two large tiles",
            Workload::CountdownAll => "200 Countdown rounds, every exact solution",
            Workload::Targets => "200 Countdown selections, a way to every target",
            Workload::Game1 => "Game 1's levels, a shortest solution",
            Workload::AllGoals => "Every goal of both games, every solution counted",
        }
    }

    pub fn is_cards(self) -> bool {
        !matches!(self, Workload::Game1 | Workload::AllGoals)
    }

    pub fn extent(self) -> Extent {
        match self {
            Workload::EightFirst | Workload::Countdown | Workload::FewLarge | Workload::Game1 => {
                Extent::First
            }
            _ => Extent::All,
        }
    }

    /// Puzzle texts.
    pub fn puzzles(self) -> Vec<String> {
        let levels =
            known::all().iter().filter(|known| self == Workload::AllGoals || known.name.game == 1);
        match self {
            Workload::Deck => Hand::all().map(|hand| hand.puzzle().to_string()).collect(),
            Workload::Five => random_hands(5, 200),
            Workload::Six => random_hands(6, 40),
            Workload::Seven => [vec!["1 2 3 4 5 6 7".into()], random_hands(7, 2)].concat(),
            Workload::EightFirst => [vec!["1 2 3 4 5 6 7 8".into()], random_hands(8, 19)].concat(),
            Workload::Countdown | Workload::FewLarge | Workload::CountdownAll => {
                let text = |round: &Round| format!("{} = {} countdown", round.tiles, round.target);
                self.rounds().iter().map(text).collect()
            }
            Workload::Targets => {
                self.rounds().iter().map(|round| format!("{} countdown", round.tiles)).collect()
            }
            Workload::Game1 | Workload::AllGoals => {
                levels.map(|known| known.level.to_string()).collect()
            }
        }
    }

    /// Empty unless the workload is Countdown.
    pub fn rounds(self) -> Vec<Round> {
        let any_deal = 0..=4;
        let (count, large) = match self {
            Workload::Countdown => (5000, any_deal),
            Workload::FewLarge => (5000, 1..=2),
            Workload::CountdownAll | Workload::Targets => (200, any_deal),
            _ => return Vec::new(),
        };
        let mut random = Rand32::new(952);
        let deals = std::iter::repeat_with(|| Round::deal(&mut random));
        deals.filter(|round| large.contains(&round.large_tiles)).take(count).collect()
    }
}

/// Hands of `size` ranks.
fn random_hands(size: usize, count: usize) -> Vec<String> {
    let mut random = Rand32::new(size as u64);
    let mut hand =
        || (0..size).map(|_| random.rand_range(1..14).to_string()).collect::<Vec<_>>().join(" ");
    (0..count).map(|_| hand()).collect()
}

pub struct Round {
    pub tiles: String,
    pub target: u32,
    large_tiles: usize,
}

impl Round {
    /// Any six of the 24 tiles.
    fn deal(random: &mut Rand32) -> Round {
        let mut tiles: Vec<u32> = (1..=10).chain(1..=10).chain([25, 50, 75, 100]).collect();
        let mut draw = || tiles.swap_remove(random.rand_range(0..tiles.len() as u32) as usize);
        let drawn: Vec<_> = (0..6).map(|_| draw()).collect();
        Round {
            tiles: drawn.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
            target: random.rand_range(101..1000),
            large_tiles: drawn.iter().filter(|tile| **tile > 10).count(),
        }
    }
}
