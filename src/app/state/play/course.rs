//! The lessons, the starting points, and what "Carry on" leads to.

use serde::{Deserialize, Serialize};

use super::{
    daily::Daily,
    mode::{Mode, SetName},
    tab::PlayTab,
};
use crate::{
    app::{
        state::records::Records,
        words::{Language, Lesson, screens as t},
    },
    cards::{
        Expr, Game, GameKind, Method, Op, Operation, Puzzle, Random, Rules, Signs, Step,
        dealing::{Dealt, Pool},
    },
};

const DRILL_HANDS: usize = 5;
/// A drill chooses among at most this many of a topic's easiest hands.
const DRILL_CHOICE: usize = 100;

/// What a lesson is about: a step in First sums, or a method of the 24 game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Adding,
    TakingAway,
    FourCards,
    FactorPair,
    AddSubtract,
    Adjust,
    OneOrZero,
    DivideDown,
    Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartingPoint {
    Sums,
    CardsToTen,
    Full,
}

impl StartingPoint {
    pub const EACH: [StartingPoint; 3] =
        [StartingPoint::Sums, StartingPoint::CardsToTen, StartingPoint::Full];

    fn topics(self) -> impl Iterator<Item = Topic> {
        let suits = move |topic: &Topic| self == StartingPoint::Sums || topic.method().is_some();
        Topic::EACH.into_iter().filter(suits)
    }
}

impl From<Method> for Topic {
    fn from(method: Method) -> Topic {
        match method {
            Method::FactorPair => Topic::FactorPair,
            Method::AddSubtract => Topic::AddSubtract,
            Method::Adjust => Topic::Adjust,
            Method::OneOrZero => Topic::OneOrZero,
            Method::DivideDown => Topic::DivideDown,
            Method::Fraction => Topic::Fraction,
        }
    }
}

impl Topic {
    /// Every topic, in teaching order.
    pub const EACH: [Topic; 9] = [
        Topic::Adding,
        Topic::TakingAway,
        Topic::FourCards,
        Topic::FactorPair,
        Topic::AddSubtract,
        Topic::Adjust,
        Topic::OneOrZero,
        Topic::DivideDown,
        Topic::Fraction,
    ];

    /// The lesson that teaches this hand, if it is of a game that has lessons.
    pub fn of(puzzle: &Puzzle, solution: &Expr) -> Option<Topic> {
        let subtracts =
            |step: &Step| matches!(step.operation, Operation::Binary(_, Op::Subtract, _));
        let taking_away = solution.steps().iter().any(subtracts).then_some(Topic::TakingAway);
        let method = Method::of(puzzle, solution).map(Topic::from);
        [method, taking_away, Some(Topic::Adding), Some(Topic::FourCards)]
            .into_iter()
            .flatten()
            .find(|topic| topic.game().deals(puzzle))
    }

    pub fn method(self) -> Option<Method> {
        Method::EACH.into_iter().find(|method| Topic::from(*method) == self)
    }

    pub fn game(self) -> Game {
        let sums = Game::standard(GameKind::FirstSums);
        match self.method() {
            Some(_) => Game::default(),
            // The child chooses which cards make the target.
            None if self == Topic::Adding => {
                let signs = Signs::of([Op::Add]).expect("there is a sign");
                Game { size: 4, rules: Rules { signs, subset: true, ..sums.rules }, ..sums }
            }
            None if self == Topic::FourCards => Game { size: 4, ..sums },
            None => sums,
        }
    }

    pub fn lesson(self, language: Language) -> Lesson {
        let in_sums = |title, solution, idea, remarks: &[_]| Lesson {
            title: language.say(title).into(),
            solution,
            spare: &[],
            idea: language.say(idea).into(),
            remarks: remarks.iter().map(|remark| language.say(*remark).into()).collect(),
        };
        match self {
            Topic::Adding => Lesson {
                spare: &[5, 9],
                ..in_sums(t::ADDING, "3+7", t::ADDING_IDEA, &[t::THOSE_TWO])
            },
            Topic::TakingAway => {
                in_sums(t::TAKING_AWAY, "7+6-3", t::TAKING_IDEA, &[t::THREE_OVER, t::TAKE_THE_3])
            }
            Topic::FourCards => {
                let remarks = [t::ADD_TWO, t::THREE_OVER, t::TAKE_THE_3];
                in_sums(t::FOUR_CARDS, "5+2+6-3", t::FOUR_CARDS_IDEA, &remarks)
            }
            Topic::FactorPair => language.lesson(Method::FactorPair),
            Topic::AddSubtract => language.lesson(Method::AddSubtract),
            Topic::Adjust => language.lesson(Method::Adjust),
            Topic::OneOrZero => language.lesson(Method::OneOrZero),
            Topic::DivideDown => language.lesson(Method::DivideDown),
            Topic::Fraction => language.lesson(Method::Fraction),
        }
    }

    fn is_taught_by(self, dealt: &Dealt) -> bool {
        let total = i32::from(dealt.numbers.iter().sum::<i16>());
        let only_adds = dealt.target == total.into();
        match self.method() {
            Some(method) => dealt.method == Some(method),
            None if self == Topic::Adding => {
                dealt.solution.cards().count() == 2 && !dealt.numbers.contains(&10)
            }
            None => !only_adds && dealt.method == Some(Method::AddSubtract),
        }
    }

    /// Deals a drill: one hand from each difficulty band, easiest first. If too few hands suit,
    /// they repeat. For example, only four hands with cards up to 10 teach dividing down.
    pub(super) fn drill(
        self,
        pool: &Pool,
        start: Option<StartingPoint>,
        random: &mut Random,
    ) -> Vec<Puzzle> {
        let has_faces = matches!(start, None | Some(StartingPoint::Full));
        let is_in_range = |dealt: &Dealt| has_faces || dealt.numbers.iter().all(|card| *card <= 10);
        let suited = pool.hands.iter().filter(|it| self.is_taught_by(it) && is_in_range(it));
        let suited: Vec<&Dealt> = suited.take(DRILL_CHOICE).collect();
        let bands = suited.chunks((suited.len() / DRILL_HANDS).max(1)).cycle().take(DRILL_HANDS);
        bands.map(|band| band[random.below(band.len())].puzzle().shuffled(random)).collect()
    }
}

impl PlayTab {
    /// The first topic whose lesson is not passed or, once all are passed, the weakest topic.
    pub fn next_topic(&self, records: &Records, today: u32) -> Option<Topic> {
        let unpassed = self.start?.topics().find(|topic| !records.has_passed(*topic));
        unpassed.or_else(|| records.weakest_topic(today))
    }

    /// Whether the next thing for this player is a lesson: they have begun the course, have not
    /// finished it, and have not turned to today's puzzles.
    pub fn is_learning(&self, records: &Records, today: u32) -> bool {
        let has_played =
            |daily: Daily| daily.result(records, today).is_some() || self.has_begun(daily, today);
        self.start.is_some_and(|start| start.topics().any(|topic| !records.has_passed(topic)))
            && !Daily::EACH.into_iter().any(has_played)
    }

    /// Where "Carry on" leads.
    pub fn next_place(&self, records: &Records, today: u32) -> Mode {
        match self.next_topic(records, today) {
            Some(topic) if self.is_under_way(SetName::Drill(topic)) => {
                Mode::Set(SetName::Drill(topic))
            }
            Some(topic) => Mode::Lesson(topic),
            None if self.start.is_none() => Mode::StartingPoint,
            None => Mode::Untimed,
        }
    }
}
