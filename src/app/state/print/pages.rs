//! The pages as they will be printed, and what is amiss with them.

use super::{
    deal::{BANDS, band_of},
    settings::{Settings, has_ranks},
    worksheet::{Refusal, Worksheet},
};
use crate::{
    app::protocol::Answers,
    cards::{
        Expr, Game, Puzzle,
        dealing::{self, Pool},
        difficulty::Grade,
        hints,
    },
    search::Status,
    sort::sort_few,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Counting from 1 on each version.
    pub number: usize,
    pub puzzle: Puzzle,
    pub status: Status,
    pub solutions: Vec<Expr>,
    /// Solutions beyond those listed.
    pub more: usize,
    pub needs_fraction: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Own,
    /// A third of a sheet that rises in difficulty.
    Rising(Grade),
    Graded(Grade),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub heading: Heading,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// `None` when it is the only one.
    pub letter: Option<char>,
    pub bands: Vec<Band>,
}

impl Version {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.bands.iter().flat_map(|band| &band.items)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    UnsuitedGame,
    /// Each version has only `each` of the hands asked for. The pool says what to change.
    TooFewHands {
        each: usize,
        pool: Pool,
    },
    TooFewChallenges {
        each: usize,
        asked: usize,
    },
    OwnHandRefused(Refusal),
    Impossible {
        number: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// As the sheet narrows it.
    pub game: Game,
    pub settings: Settings,
    pub title: String,
    /// `None` until the hands are dealt and solved.
    pub versions: Option<Vec<Version>>,
    pub troubles: Vec<Trouble>,
}

impl Worksheet {
    /// `answers` are those to [`Worksheet::task`], once it asks for them.
    pub fn preview(&self, game: &Game, answers: Option<&[Answers]>) -> Preview {
        let (own, refusal) = self.own_hands(game);
        let versions = answers.map(|answers| self.versions(game, &own, answers));
        let mut troubles = Vec::from_iter(refusal.map(Trouble::OwnHandRefused));
        if let Some(first) = versions.as_ref().and_then(|versions| versions.first()) {
            troubles.extend(self.shortages(game, first));
            let impossible = first.items().filter(|item| item.status == Status::Impossible);
            troubles
                .extend(impossible.take(1).map(|item| Trouble::Impossible { number: item.number }));
        }
        let title = self.title.trim().into();
        Preview {
            game: self.settings.request(game).game,
            settings: self.settings,
            title,
            versions,
            troubles,
        }
    }

    /// The card ranges that this game can be narrowed to.
    pub fn ranges(&self, game: &Game) -> Vec<u8> {
        let present = self.settings.request(game).game.highest;
        let is_offered = |highest: &u8| [6, 9, 10, present, game.highest].contains(highest);
        (1..=game.highest).filter(|highest| has_ranks(game) && is_offered(highest)).collect()
    }

    fn versions(&self, game: &Game, own: &[Puzzle], answers: &[Answers]) -> Vec<Version> {
        let (own_answers, mut answers) = answers.split_at(own.len().min(answers.len()));
        let unsuited = vec![Vec::new()];
        let dealt = self.deal(game).map_or(&unsuited, |deal| &deal.versions);
        let is_own = |hand: &Puzzle| own.iter().any(|its| is_same_hand(its, hand));
        let version = |(hands, letter): (&Vec<Puzzle>, char)| {
            let its_answers;
            (its_answers, answers) = answers.split_at(hands.len().min(answers.len()));
            let dealt_items = hands.iter().zip(its_answers).filter(|(hand, _)| !is_own(hand));
            let all = own.iter().zip(own_answers).chain(dealt_items);
            let mut items: Vec<Item> = all.zip(1..).map(Item::of).collect();
            let rest = items.split_off(own_answers.len());
            let mut bands = vec![Band { heading: Heading::Own, items }];
            bands.extend(self.banded(rest));
            bands.retain(|band| !band.items.is_empty());
            Version { letter: (dealt.len() > 1).then_some(letter), bands }
        };
        dealt.iter().zip('A'..).map(version).collect()
    }

    fn banded(&self, items: Vec<Item>) -> Vec<Band> {
        if let Some(grade) = self.settings.grade {
            return vec![Band { heading: Heading::Graded(grade), items }];
        }
        let band = |(at, grade)| Band {
            heading: Heading::Rising(grade),
            items: items[band_of(items.len(), at)].to_vec(),
        };
        (0..BANDS).zip(Grade::EACH).map(band).collect()
    }

    fn shortages(&self, game: &Game, first: &Version) -> Vec<Trouble> {
        let Some(deal) = self.deal(game) else {
            return Vec::from_iter((!dealing::suits(game)).then_some(Trouble::UnsuitedGame));
        };
        let (request, mut troubles) = (deal.request, Vec::new());
        let each = deal.versions.iter().map(Vec::len).min().unwrap_or(0);
        if each < request.count {
            let pool =
                Pool { game: request.game, hands: Vec::new(), is_every_hand: deal.had_every_hand };
            troubles.push(Trouble::TooFewHands { each, pool });
        }
        let (each, asked) =
            (first.items().filter(|item| item.needs_fraction).count(), request.challenges());
        if each < asked {
            troubles.push(Trouble::TooFewChallenges { each, asked });
        }
        troubles
    }
}

fn is_same_hand(a: &Puzzle, b: &Puzzle) -> bool {
    let rising = |puzzle: &Puzzle| {
        let mut numbers = puzzle.numbers().to_vec();
        sort_few(&mut numbers);
        numbers
    };
    a == b || (!a.rules().ordered && a.target() == b.target() && rising(a) == rising(b))
}

impl Item {
    fn of(((puzzle, answers), number): ((&Puzzle, &Answers), usize)) -> Item {
        Item {
            number,
            puzzle: puzzle.clone(),
            status: answers.status,
            solutions: answers.solutions.clone(),
            more: answers.count.saturating_sub(answers.solutions.len()),
            needs_fraction: answers.solutions.first().is_some_and(hints::has_fraction),
        }
    }
}
