//! The worksheet as it will be printed, and what is amiss with it.

use std::rc::Rc;

use super::{
    code::Code,
    deal::{BANDS, band_of},
    own_hands::Refusal,
    pages::{self, Content, Page},
    settings::{AnswerKey, Settings},
    worksheet::Worksheet,
};
use crate::{
    app::{
        protocol::Answers,
        state::{cards::marking::Sheet, link::Link},
    },
    cards::{
        Expr, Game, Puzzle,
        dealing::{self, Pool},
        difficulty::Grade,
        hints,
    },
    search::Status,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// The question number, counting from 1 on each version.
    pub number: usize,
    pub puzzle: Puzzle,
    pub solutions: Vec<Expr>,
    pub remark: Option<Remark>,
    pub needs_fraction: bool,
}

/// What the answer key says about a hand, after any solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Impossible,
    /// The search gave up without a solution, so the hand may still be solvable.
    Unanswered,
    /// This many solutions beyond those listed.
    More(usize),
    /// The time ran out before its solutions were all found.
    PerhapsMore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Own,
    /// A third of a sheet that rises in difficulty.
    Rising(Grade),
    Graded(Grade),
    /// The heading on an easy, medium or hard version, which must not tell the pupil its level.
    Unnamed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub heading: Heading,
    pub items: Vec<Rc<Item>>,
}

/// What tells a version from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Letter(char),
    Level(Grade),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// `None` when it is the only one.
    pub label: Option<Label>,
    pub bands: Vec<Band>,
    /// The link that opens this version for marking.
    pub marking: Option<Link>,
}

impl Version {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.bands.iter().flat_map(|band| &band.items).map(Rc::as_ref)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    UnsuitedGame,
    TitleCut,
    /// Each version has only `each` of the hands asked for. The pool says what to change.
    TooFewHands {
        each: usize,
        pool: Pool,
    },
    TooFewChallenges {
        each: usize,
        asked: usize,
    },
    OwnHandsRefused(Vec<Refusal>),
    Impossible {
        numbers: Vec<usize>,
    },
    /// This many hands have no answer in the answer key.
    Unanswered(usize),
    /// All solutions were asked for, but for this many hands the time ran out first.
    PartlyAnswered(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// The game, narrowed by the sheet's settings. Its target is `None` if any hand has a different
    /// target.
    pub game: Game,
    /// Whether any hand has more numbers or fewer than the game's.
    pub has_other_sizes: bool,
    pub settings: Settings,
    pub title: String,
    /// Whether any hand is dealt, and so would change with a shuffle.
    pub has_dealt_hands: bool,
    /// `None` until the hands are dealt and solved.
    pub versions: Option<Vec<Version>>,
    pub troubles: Vec<Trouble>,
}

impl Preview {
    /// The question pages of every version, then their answer keys. `codes` has each version's QR
    /// code.
    pub fn pages(&self, codes: &[Option<Rc<Code>>]) -> Vec<Page> {
        let versions = self.versions.as_deref().unwrap_or_default();
        let (columns, mut pages) = (pages::columns(versions), Vec::new());
        for version in versions {
            pages.extend(version.question_pages(columns, self.settings.has_room_for_steps));
        }
        for (at, version) in
            versions.iter().enumerate().filter(|_| self.settings.key != AnswerKey::Off)
        {
            pages.extend(version.pages(
                columns,
                Content::Answers,
                codes.get(at).cloned().flatten(),
            ));
        }
        pages
    }
}

impl Worksheet {
    /// Builds the preview. `answers` is the worker's reply to [`Worksheet::task`], or `None` until
    /// the hands are solved.
    pub fn preview(&self, game: &Game, answers: Option<&[Answers]>) -> Preview {
        let own = self.own_hands(game);
        let versions = answers.map(|answers| self.versions(game, &own.hands, answers));
        let has_dealt_hands = self.has_dealt_hands(game, own.hands.len());
        let mut troubles = Vec::from_iter(self.is_title_cut().then_some(Trouble::TitleCut));
        if !own.refusals.is_empty() {
            troubles.push(Trouble::OwnHandsRefused(own.refusals));
        }
        if let Some(versions) = &versions {
            troubles.extend(self.shortages(game, &versions[0], own.hands.len()));
            troubles.extend(self.gaps_in_key(versions, own.hands.len()));
        }
        let mut game = self.settings.request(game).game;
        let mut has_other_sizes = false;
        for Item { puzzle, .. } in versions.iter().flatten().flat_map(Version::items) {
            game.target.take_if(|target| *target != puzzle.target());
            has_other_sizes |= puzzle.numbers().len() != game.size;
        }
        let title = self.printed_title();
        Preview {
            game,
            has_other_sizes,
            settings: self.settings,
            title,
            has_dealt_hands,
            versions,
            troubles,
        }
    }

    /// Builds the sheet's versions. There is always at least one.
    fn versions(&self, game: &Game, own: &[Puzzle], answers: &[Answers]) -> Vec<Version> {
        let (own_answers, mut answers) = answers.split_at(own.len().min(answers.len()));
        let dealt = self.deal(game).map_or(vec![&[][..]], |deal| deal.beside(own.len()));
        let narrowed = Game { highest: game.highest, ..self.settings.request(game).game };
        let version = |(at, &hands): (usize, &&[Puzzle])| {
            let its_answers;
            (its_answers, answers) = answers.split_at(hands.len().min(answers.len()));
            let all = own.iter().zip(own_answers).chain(hands.iter().zip(its_answers));
            let item = |((puzzle, answers), number)| self.item(number, puzzle, answers).into();
            let mut bands = self.banded(all.zip(1..).map(item).collect(), own.len());
            bands.retain(|band| !band.items.is_empty());
            let marking = Sheet::link_for(&[own, hands].concat(), &narrowed);
            let label = if self.settings.has_levels {
                Label::Level(Grade::EACH[at])
            } else {
                Label::Letter(char::from(b'A' + at as u8))
            };
            Version { label: (dealt.len() > 1).then_some(label), bands, marking }
        };
        dealt.iter().enumerate().map(version).collect()
    }

    fn item(&self, number: usize, puzzle: &Puzzle, answers: &Answers) -> Item {
        let solutions = answers.solutions.clone();
        let more = answers.count.saturating_sub(solutions.len());
        let remark = match answers.status {
            Status::Impossible => Some(Remark::Impossible),
            Status::GaveUp => Some(Remark::Unanswered),
            Status::Solved if self.settings.key != AnswerKey::Every => None,
            Status::Solved if answers.is_cut_short => Some(Remark::PerhapsMore),
            Status::Solved => (more > 0).then_some(Remark::More(more)),
        };
        let needs_fraction = solutions.first().is_some_and(hints::has_fraction);
        Item { number, puzzle: puzzle.clone(), solutions, remark, needs_fraction }
    }

    /// Groups the items under headings. The first `own` items are the teacher's, and get no
    /// separate band because that would cost a row.
    fn banded(&self, items: Vec<Rc<Item>>, own: usize) -> Vec<Band> {
        if items.len() <= own {
            return vec![Band { heading: Heading::Own, items }];
        }
        if self.settings.has_levels {
            return vec![Band { heading: Heading::Unnamed, items }];
        }
        if let Some(grade) = self.settings.grade {
            return vec![Band { heading: Heading::Graded(grade), items }];
        }
        let band = |(at, grade)| {
            let places = band_of(items.len(), at);
            let heading = if places.start < own { Heading::Own } else { Heading::Rising(grade) };
            Band { heading, items: items[places].to_vec() }
        };
        (0..BANDS).zip(Grade::EACH).map(band).collect()
    }

    fn shortages(&self, game: &Game, first: &Version, own: usize) -> Vec<Trouble> {
        let Some(deal) = self.deal(game) else {
            return Vec::from_iter((!dealing::suits(game)).then_some(Trouble::UnsuitedGame));
        };
        let (request, mut troubles) = (deal.request, Vec::new());
        let each = deal.versions.iter().map(Vec::len).min().unwrap_or(0);
        if each + own < request.count {
            let pool =
                Pool { game: request.game, hands: Vec::new(), is_every_hand: deal.had_every_hand };
            troubles.push(Trouble::TooFewHands { each, pool });
        }
        let (each, asked) = (
            first.items().filter(|item| item.needs_fraction).count(),
            request.challenges().min(request.count.saturating_sub(own)),
        );
        if each < asked {
            troubles.push(Trouble::TooFewChallenges { each, asked });
        }
        troubles
    }

    /// Reports hands that are impossible or not fully answered. The first `own` hands are on every
    /// version, and are counted once.
    fn gaps_in_key(&self, versions: &[Version], own: usize) -> Vec<Trouble> {
        let impossible = versions[0].items().filter(|item| item.remark == Some(Remark::Impossible));
        let numbers: Vec<usize> = impossible.map(|item| item.number).collect();
        let count = |remark| {
            let dealt = versions.iter().flat_map(|version| version.items().skip(own));
            let items = versions[0].items().take(own).chain(dealt);
            let count = items.filter(|item| item.remark == Some(remark)).count();
            (count > 0 && self.settings.key != AnswerKey::Off).then_some(count)
        };
        let troubles = [
            (!numbers.is_empty()).then_some(Trouble::Impossible { numbers }),
            count(Remark::Unanswered).map(Trouble::Unanswered),
            count(Remark::PerhapsMore).map(Trouble::PartlyAnswered),
        ];
        troubles.into_iter().flatten().collect()
    }
}
