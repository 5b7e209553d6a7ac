//! The stored records. The format is compact, so that ten years of daily play take little of a
//! browser's storage.

mod version_1;
mod version_3;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::version_1::Version1;
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        model::Model,
        play::Topic,
        records::{
            Activity, DateRecord, Device, HandCounts, HandKey, HandRecord, MOST_STARS, PlayResult,
            Records, RoundScore, TenScore, TopicTimes,
        },
    },
    cards::{
        Game, Rules,
        dealing::{hand_text, read_hand},
        difficulty::Grade,
    },
};

pub(super) const FORMAT: Format = Format { key: "reckon.records", version: 4, write, read };

/// Hand counts in the order solved, missed, seconds, hinted. Version 2 had only the first three,
/// and counted a hinted hand as missed.
type StoredCounts = Vec<u32>;

fn read_counts(row: &[u32]) -> Option<HandCounts> {
    match *row {
        [solved, missed, seconds] => Some(HandCounts { solved, missed, seconds, hinted: 0 }),
        [solved, missed, seconds, hinted] => Some(HandCounts { solved, missed, seconds, hinted }),
        _ => None,
    }
}

/// Marks an old daily result's date as counting for the streak. Before version 3 a daily could be
/// played only on its own day, and finishing it extended the streak.
fn played_on_its_day(record: DateRecord) -> DateRecord {
    record.joined(DateRecord::SOLVED)
}

fn read_ten(row: Vec<u32>) -> Option<(u32, DateRecord)> {
    let score = |solved: u32, hinted: u32| {
        (solved.saturating_add(hinted) <= 10).then_some(())?;
        Some(TenScore { solved: solved as u8, hinted: hinted as u8 }.into())
    };
    match row[..] {
        [day, solved] => Some((day, played_on_its_day(score(solved, 0)?))),
        [day, solved, hinted] | [day, solved, hinted, _] => Some((day, score(solved, hinted)?)),
        _ => None,
    }
}

fn read_round(row: Vec<u32>) -> Option<(u32, DateRecord)> {
    let score = |points: u32, stars: u32, is_unaided| {
        let stars = stars.try_into().ok().filter(|stars| *stars <= MOST_STARS)?;
        Some(RoundScore { stars, is_unaided, points: points.try_into().ok()? }.into())
    };
    match row[..] {
        // Version 2 did not count steps, so its rounds get at most two stars.
        [day, points] => {
            let stars = u32::from(points > 0) + u32::from(points == 10);
            Some((day, played_on_its_day(score(points, stars, true)?)))
        }
        [day, points, stars, unaided] | [day, points, stars, unaided, _] => {
            Some((day, score(points, stars, unaided > 0)?))
        }
        _ => None,
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// Each hand is a line such as `3388 m 1798221600000`: its short text, one of [`STATES`], and
    /// when it came into that state.
    hands: Rows<(Rules, Rows<String>)>,
    sprints: Rows<(String, Grade, u32)>,
    /// The day, and the fields of a [`TenScore`].
    daily_tens: Rows<Vec<u32>>,
    /// The day, points, stars, and whether unaided.
    daily_rounds: Rows<Vec<u32>>,
    #[serde(default)]
    solved_days: Rows<u32>,
    #[serde(default)]
    lessons: Rows<Topic>,
    /// Level ids such as `run-7`, in three lists: solved, solved with a hint, and missed.
    #[serde(default)]
    levels: [Rows<String>; 3],
    days: Rows<(u32, Device, StoredCounts)>,
    #[serde(rename = "methods")]
    topics: Rows<(u32, Topic, Device, StoredCounts)>,
    /// The topic, and the fields of its [`TopicTimes`].
    #[serde(default)]
    topic_times: Rows<(Topic, u64, u64)>,
    #[serde(default)]
    activities: Rows<(u32, Activity, Device, u32)>,
    /// This device's id, under which its counts are recorded.
    device: Option<Device>,
}

/// Each state of a hand: its stored letter, whether the hand is missed, and whether it was ever
/// solved.
const STATES: [(&str, bool, bool); 4] =
    [("s", false, true), ("m", true, false), ("r", true, true), ("x", false, false)];

fn hand_line(key: &HandKey, record: &HandRecord) -> String {
    let state = STATES.iter().filter(|its| (its.1, its.2) == (record.is_missed, record.was_solved));
    let letter: String = state.map(|its| its.0).collect();
    format!("{} {letter} {}", hand_text(&key.puzzle(), &Game::default()), record.time)
}

fn read_hand_line(line: &str, rules: Rules) -> Option<(HandKey, HandRecord)> {
    let [hand, letter, time] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (_, is_missed, was_solved) = STATES.into_iter().find(|its| its.0 == letter)?;
    let puzzle = read_hand(hand, &Game { rules, ..Game::default() })?;
    Some((HandKey::of(&puzzle), HandRecord { time: time.parse().ok()?, is_missed, was_solved }))
}

impl Stored {
    fn of(records: &Records) -> Stored {
        let mut hands: Vec<(Rules, Vec<String>)> = Vec::new();
        for (key, record) in &records.hands {
            match hands.last_mut() {
                Some((rules, lines)) if *rules == key.rules => lines.push(hand_line(key, record)),
                _ => hands.push((key.rules, vec![hand_line(key, record)])),
            }
        }
        let row = |it: &HandCounts| vec![it.solved, it.missed, it.seconds, it.hinted];
        let ten = |(day, date): (&u32, &DateRecord)| {
            date.ten.map(|it| vec![*day, it.solved.into(), it.hinted.into()])
        };
        let round = |(day, date): (&u32, &DateRecord)| {
            let RoundScore { points, stars, is_unaided } = date.round?;
            Some(vec![*day, points.into(), stars.into(), is_unaided.into()])
        };
        let Records { sprints, dates, days, topics, topic_times, activities, .. } = records;
        Stored {
            hands: hands
                .into_iter()
                .map(|(rules, lines)| (rules, lines.into_iter().collect()))
                .collect(),
            sprints: sprints
                .iter()
                .map(|((game, grade), best)| (game.clone(), *grade, *best))
                .collect(),
            daily_tens: dates.iter().filter_map(ten).collect(),
            daily_rounds: dates.iter().filter_map(round).collect(),
            solved_days: dates.iter().filter(|it| it.1.has_solved).map(|it| *it.0).collect(),
            lessons: records.passed().collect(),
            levels: PlayResult::EACH.map(|result| {
                let levels = records.levels.iter().filter(|(_, its)| **its == result);
                levels.map(|(id, _)| id.to_string()).collect()
            }),
            days: days.iter().map(|(&(day, device), its)| (day, device, row(its))).collect(),
            topics: topics
                .iter()
                .map(|(&(month, topic, by), its)| (month, topic, by, row(its)))
                .collect(),
            topic_times: topic_times
                .iter()
                .map(|(topic, it)| (*topic, it.slipped_at, it.mastered_at))
                .collect(),
            activities: activities
                .iter()
                .map(|(&(day, what, by), count)| (day, what, by, *count))
                .collect(),
            device: None,
        }
    }

    fn restore(self, reading: &Reading) -> Records {
        let hands = reading.rows(self.hands, |(rules, lines)| {
            Some(reading.rows(lines, |line| read_hand_line(&line, rules)))
        });
        let mut records = Records::default();
        records.hands.extend(hands.into_iter().flatten());
        records
            .sprints
            .extend(reading.rows(self.sprints, |(game, grade, best)| Some(((game, grade), best))));
        for (ids, result) in self.levels.into_iter().zip(PlayResult::EACH) {
            records.levels.extend(reading.rows(ids, |id| Some((id.parse().ok()?, result))));
        }
        let mut dates = reading.rows(self.daily_tens, read_ten);
        dates.extend(reading.rows(self.daily_rounds, read_round));
        dates.extend(reading.rows(self.solved_days, |day| Some((day, DateRecord::SOLVED))));
        dates.into_iter().for_each(|(day, record)| records.note_date(day, record));
        reading.rows(self.lessons, Some).into_iter().for_each(|topic| records.note_passed(topic));
        records.days.extend(
            reading.rows(self.days, |(day, by, row)| Some(((day, by), read_counts(&row)?))),
        );
        records.topics.extend(reading.rows(self.topics, |(month, topic, by, row)| {
            Some(((month, topic, by), read_counts(&row)?))
        }));
        records.topic_times.extend(reading.rows(
            self.topic_times,
            |(topic, slipped_at, mastered_at)| {
                Some((topic, TopicTimes { slipped_at, mastered_at }))
            },
        ));
        records.activities.extend(
            reading.rows(self.activities, |(day, what, by, count)| Some(((day, what, by), count))),
        );
        records
    }
}

fn write(model: &Model) -> String {
    json(&Stored { device: Some(model.device), ..Stored::of(&model.records) })
}

/// Merges the stored records into the model's. Most other parts replace what the model has.
fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let records = if reading.version == 1 {
        reading.parse::<Version1>()?.restore(reading)
    } else {
        let stored: Stored = reading.parse()?;
        model.device = stored.device.unwrap_or(model.device);
        stored.restore(reading)
    };
    if matches!(reading.version, 2 | 3) {
        version_3::take_sightings(reading, Rc::make_mut(&mut model.seen))?;
    }
    Rc::make_mut(&mut model.records).merge(&records);
    Some(())
}
