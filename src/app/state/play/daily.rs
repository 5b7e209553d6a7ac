//! The three daily puzzles, and the shareable text of a day's results.

use super::{
    mode::{Mode, SetName},
    tab::{Action::Go, PlayTab},
};
use crate::{
    app::{
        protocol::Series,
        state::{
            Action, calculator,
            records::{MOST_STARS, PlayResult, Records, TenScore},
        },
        words::{Language, Phrase, screens as t},
    },
    calculator::Level,
    cards::{Puzzle, dealing::daily},
};

const HANDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Ten,
    Round,
    Level,
}

/// The previews shown on the keys that open a day's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct DayPuzzles {
    pub day: u32,
    pub first_hand: Puzzle,
    pub round: Puzzle,
    /// `None` until the worker has made it.
    pub level: Option<Level>,
}

impl DayPuzzles {
    pub(super) fn of(day: u32) -> DayPuzzles {
        let first_hand = daily::ten(day).swap_remove(0);
        DayPuzzles { day, first_hand, round: daily::countdown_round(day), level: None }
    }
}

/// A daily's best result.
pub struct DailyResult {
    /// One square for each hand of the ten, for each star of the round, or for the level.
    pub squares: Vec<PlayResult>,
    pub summary: String,
}

impl Daily {
    pub const EACH: [Daily; 3] = [Daily::Ten, Daily::Round, Daily::Level];

    pub fn name(self) -> Phrase {
        match self {
            Daily::Ten => t::DAILY_TEN,
            Daily::Round => t::DAILY_ROUND,
            Daily::Level => t::DAILY_LEVEL,
        }
    }

    pub fn open(self, day: u32) -> Action {
        match self {
            Daily::Ten => Go(Mode::Set(SetName::Daily(day))).into(),
            Daily::Round => Go(Mode::DailyRound(day)).into(),
            Daily::Level => calculator::Action::Play(Series::Daily.level(day)).into(),
        }
    }

    /// The first of the day's puzzles that has not been finished.
    pub fn next(records: &Records, day: u32) -> Option<Daily> {
        Daily::EACH.into_iter().find(|daily| daily.result(records, day).is_none())
    }

    /// The puzzle's mark in the calendar, or `None` if it is unfinished. Only full marks without
    /// help count as `Solved`.
    pub fn result(self, records: &Records, day: u32) -> Option<PlayResult> {
        let date = records.date(day);
        let (is_whole, is_unaided) = match self {
            Daily::Ten => {
                date.ten.map(|it| (usize::from(it.solved + it.hinted) >= HANDS, it.hinted == 0))?
            }
            Daily::Round => date.round.map(|it| (it.stars == MOST_STARS, it.is_unaided))?,
            Daily::Level => return records.level(Series::Daily.level(day)),
        };
        Some(PlayResult::of(is_whole, is_unaided))
    }
}

impl PlayTab {
    /// Whether the player has started this daily puzzle and not finished it.
    pub fn has_begun(&self, daily: Daily, day: u32) -> bool {
        match daily {
            Daily::Ten => self.is_under_way(SetName::Daily(day)),
            Daily::Round => self
                .countdown(Mode::DailyRound(day))
                .is_some_and(|it| it.has_moved() && !it.is_over),
            Daily::Level => false,
        }
    }

    /// The best result in this daily puzzle. `None` until it has been finished.
    pub fn daily_result(
        &self,
        daily: Daily,
        records: &Records,
        day: u32,
        language: Language,
    ) -> Option<DailyResult> {
        let padded = |mut squares: Vec<PlayResult>, count| {
            squares.resize(count, PlayResult::Missed);
            squares
        };
        let (squares, summary) = match daily {
            Daily::Ten => {
                let best = records.date(day).ten?;
                // The records keep only counts. The order of results is known only if the stored
                // set matches the best score.
                let played = self.set(SetName::Daily(day)).map(|set| set.results_so_far());
                let played = played.filter(|it| it.len() == HANDS && TenScore::of(it) == best);
                let counted = [
                    vec![PlayResult::Solved; best.solved.into()],
                    vec![PlayResult::Hinted; best.hinted.into()],
                ];
                let squares = played.unwrap_or_else(|| padded(counted.concat(), HANDS));
                (squares, format!("{}/{HANDS}", best.solved + best.hinted))
            }
            Daily::Round => {
                let best = records.date(day).round?;
                let stars = vec![PlayResult::of(true, best.is_unaided); best.stars.into()];
                (padded(stars, MOST_STARS.into()), language.fill(t::POINTS, [&best.points]))
            }
            Daily::Level => {
                let result = daily.result(records, day)?;
                (vec![result], language.say(result.name()).into())
            }
        };
        Some(DailyResult { squares, summary })
    }

    /// The day's results so far, as a text to send. It gives no answer away.
    pub fn shared_day(
        &self,
        records: &Records,
        day: u32,
        today: u32,
        language: Language,
    ) -> Option<String> {
        let row = |daily: Daily| {
            let DailyResult { squares, summary } =
                self.daily_result(daily, records, day, language)?;
            let squares: String = squares.into_iter().map(PlayResult::square).collect();
            Some(format!("{squares} {} · {summary}", language.say(daily.name())))
        };
        let mut lines: Vec<String> = Daily::EACH.into_iter().filter_map(row).collect();
        if lines.is_empty() {
            return None;
        }
        lines.extend(streak(records, today, language).filter(|_| day == today));
        Some(format!("{} · {}\n{}", language.say(t::NAME), language.date(day), lines.join("\n")))
    }
}

/// The text that announces the streak. `None` for a streak shorter than two days.
pub fn streak(records: &Records, today: u32, language: Language) -> Option<String> {
    let days = records.streak(today);
    (days > 1).then(|| language.fill(t::DAY_STREAK, [&days]))
}
