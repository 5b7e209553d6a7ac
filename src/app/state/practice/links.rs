//! Links to a set or a daily round, and the line that is shared with them.

use super::{
    mode::{Mode, SetName},
    set::Set,
    tab::PracticeTab,
};
use crate::{
    app::{
        state::link::{Link, hands_text, read_hands},
        words::{Language, screens as t},
    },
    cards::{
        Game, Puzzle,
        dealing::{daily, game_text, read_game},
    },
};

/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;

impl PracticeTab {
    pub fn link(&self, mode: Mode, link: Link) -> Link {
        match mode {
            Mode::DailyRound(day) => link.with("round", &day.to_string()),
            Mode::Set(name) => match self.set(name) {
                Some(Set { game, hands, .. }) => {
                    let link = link.with("hands", &hands_text(hands, game));
                    if *game == Game::default() {
                        link
                    } else {
                        link.with("game", &game_text(game))
                    }
                }
                None => link,
            },
            _ => link,
        }
    }

    /// Goes to the place that a link names, if any. `None` if the link cannot be read.
    pub fn visit(&mut self, link: &Link, mode: &mut Mode, today: u32) -> Option<()> {
        let given = |name| link.get(name).filter(|value| !value.is_empty());
        if let Some(day) = given("round") {
            *mode = Mode::DailyRound(day.parse().ok().filter(|day| *day <= LAST_DAY)?);
        } else if let Some(list) = given("hands") {
            let game = given("game").map_or(Some(Game::default()), read_game)?;
            *mode = Mode::Set(self.set_holding(read_hands(list, &game)?, game, today));
        }
        Some(())
    }

    /// Today's ten count as today's, and a set that is held goes on from where it was.
    fn set_holding(&mut self, hands: Vec<Puzzle>, game: Game, today: u32) -> SetName {
        if hands == daily::ten(today) {
            return SetName::Daily(today);
        }
        // An earlier day's score stands, so once it is finished its link deals those hands afresh.
        let goes_on = |set: &&Set| !matches!(set.name, SetName::Daily(_)) || !set.is_finished();
        if let Some(set) = self.sets.iter().filter(goes_on).find(|set| set.hands == hands) {
            return set.name;
        }
        let numbers = self.sets.iter().map(|set| match set.name {
            SetName::Shared(number) => number.saturating_add(1),
            _ => 0,
        });
        let name = SetName::Shared(numbers.max().unwrap_or(0));
        self.keep(Set::new(name, game, hands));
        name
    }

    /// The result on show as a line to send, which gives no answer away.
    pub fn shared_line(&self, mode: Mode, language: Language) -> Option<String> {
        let (title, result) = match mode {
            Mode::Set(name) => {
                let set = self.set(name).filter(|set| set.is_finished())?;
                let marks: String =
                    set.results.iter().map(|won| if *won { '🟩' } else { '⬜' }).collect();
                (name.title(language), format!("{marks} {}/{}", set.score(), set.hands.len()))
            }
            Mode::DailyRound(day) => {
                let countdown = self.countdown(mode).filter(|countdown| countdown.is_declared)?;
                let points = language.fill(t::POINTS, [&countdown.points()]);
                let result = match countdown.left_ms {
                    Some(_) => points,
                    None => language.fill(t::WITH_NO_CLOCK, [&points]),
                };
                (language.fill(t::ROUND_OF, [&language.date(day)]), result)
            }
            _ => return None,
        };
        Some(format!("{} · {title}\n{result}", language.say(t::NAME)))
    }
}
