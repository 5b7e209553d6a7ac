//! Links to a set or a daily round, and the line that is shared with them.

use super::{
    mode::{Mode, SetName},
    set::Set,
    tab::PlayTab,
};
use crate::{
    app::{
        protocol::LAST_DAY,
        state::{
            link::{Link, hands_text, read_hands},
            records::{PlayResult, Records},
        },
        words::{Language, screens as t},
    },
    cards::{Game, Puzzle},
};

impl PlayTab {
    pub fn link(&self, mode: Mode, link: Link) -> Link {
        match mode {
            Mode::DailyRound(day) => link.with("round", &day.to_string()),
            Mode::DailyLevel(day) => link.with("level", &day.to_string()),
            Mode::Day(day) => link.with("day", &day.to_string()),
            Mode::Set(SetName::Daily(day)) => link.with("ten", &day.to_string()),
            // A link has one set of rules, and the misses of a marked sheet may have several.
            Mode::Set(name) => match self.set(name).filter(|set| set.has_one_game()) {
                Some(Set { game, hands, .. }) => {
                    link.with("hands", &hands_text(hands, game)).in_game(game)
                }
                None => link,
            },
            Mode::Menu
            | Mode::Untimed
            | Mode::Sprint
            | Mode::Review(_)
            | Mode::StartingPoint
            | Mode::Learn
            | Mode::Lesson(_)
            | Mode::Calendar(_)
            | Mode::Countdown
            | Mode::Duel
            | Mode::RoundFromCards
            | Mode::Progress => link,
        }
    }

    /// Goes to the place that a link names, if any. `None` if the link cannot be read.
    pub fn visit(&mut self, link: &Link, mode: &mut Mode) -> Option<()> {
        let given = |name| link.get(name).filter(|value| !value.is_empty());
        let read_day = |day: &str| day.parse().ok().filter(|day| *day <= LAST_DAY);
        if let Some(day) = given("round") {
            *mode = Mode::DailyRound(read_day(day)?);
        } else if let Some(day) = given("level") {
            *mode = Mode::DailyLevel(read_day(day)?);
        } else if let Some(day) = given("day") {
            *mode = Mode::Day(read_day(day)?);
        } else if let Some(day) = given("ten") {
            *mode = Mode::Set(SetName::Daily(read_day(day)?));
        } else if let Some(list) = given("hands") {
            let game = link.game()?;
            *mode = Mode::Set(self.set_holding(read_hands(list, &game)?, game));
        }
        Some(())
    }

    /// A set that is held goes on from where it was.
    fn set_holding(&mut self, hands: Vec<Puzzle>, game: Game) -> SetName {
        if let Some(set) = self.sets.iter().find(|set| set.hands == hands) {
            return set.name;
        }
        let name = self.next_shared_name();
        self.keep(Set::new(name, game, hands));
        name
    }

    pub(super) fn next_shared_name(&self) -> SetName {
        let numbers = self.sets.iter().map(|set| match set.name {
            SetName::Shared(number) => number.saturating_add(1),
            _ => 0,
        });
        SetName::Shared(numbers.max().unwrap_or(0))
    }

    /// The result on show as a text to send, which gives no answer away.
    pub fn shared_line(
        &self,
        mode: Mode,
        records: &Records,
        today: u32,
        language: Language,
    ) -> Option<String> {
        match mode {
            Mode::Set(SetName::Daily(day))
            | Mode::DailyRound(day)
            | Mode::DailyLevel(day)
            | Mode::Day(day) => self.shared_day(records, day, today, language),
            Mode::Set(name) => {
                let set = self.set(name).filter(|set| set.is_finished())?;
                let marks: String = set.results.iter().map(|result| result.square()).collect();
                let count = set.hands.len();
                let made = count - PlayResult::Missed.count_in(&set.results);
                Some(format!(
                    "{} · {}\n{marks} {made}/{count}",
                    language.say(t::NAME),
                    name.title(language)
                ))
            }
            _ => None,
        }
    }
}
