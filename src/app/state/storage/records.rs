//! The stored records, which are also the file that Export writes. It is terse, so that
//! ten years of daily play fit in an import.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::format::{Format, Reading, Rows, Unusable, json};
use crate::{
    app::state::{
        model::{Action, Model},
        notice::Notice,
        practice::Topic,
        records::{
            DateRecord, Device, HandCounts, HandKey, HandRecord, MOST_STARS, PlayResult, Records,
            RoundScore, TenScore,
        },
    },
    cards::{
        Game, Method, Rules,
        dealing::{hand_text, read_hand},
        deck::Hand,
        difficulty::Grade,
    },
};

/// Room for ten years of daily play.
pub const MAX_IMPORT_BYTES: usize = 1_000_000;

pub(super) const FORMAT: Format = Format { key: "reckon.records", version: 3, write, read };

/// Solved, missed, seconds and hinted. Version 2 had no fourth, and counted a hint as a miss.
type StoredCounts = Vec<u32>;

fn read_counts(row: &[u32]) -> Option<HandCounts> {
    match *row {
        [solved, missed, seconds] => Some(HandCounts { solved, missed, seconds, hinted: 0 }),
        [solved, missed, seconds, hinted] => Some(HandCounts { solved, missed, seconds, hinted }),
        _ => None,
    }
}

/// Before version 3 a daily could be played only on its day, and finishing it made the streak.
fn played_on_its_day(record: DateRecord) -> DateRecord {
    record.joined(DateRecord::SOLVED)
}

fn read_ten(row: Vec<u32>) -> Option<(u32, DateRecord)> {
    let score = |solved: u32, hinted: u32, seen: u32| {
        (solved.saturating_add(hinted) <= 10).then_some(())?;
        let seen = seen.try_into().ok()?;
        Some(TenScore { solved: solved as u8, hinted: hinted as u8, seen }.into())
    };
    match row[..] {
        [day, solved] => Some((day, played_on_its_day(score(solved, 0, 0)?))),
        [day, solved, hinted, seen] => Some((day, score(solved, hinted, seen)?)),
        _ => None,
    }
}

fn read_round(row: Vec<u32>) -> Option<(u32, DateRecord)> {
    let score = |points: u32, stars: u32, is_unaided, is_seen| {
        let stars = stars.try_into().ok().filter(|stars| *stars <= MOST_STARS)?;
        Some(RoundScore { stars, is_unaided, points: points.try_into().ok()?, is_seen }.into())
    };
    match row[..] {
        // Version 2 counted no steps, and always showed the best answer.
        [day, points] => {
            let stars = u32::from(points > 0) + u32::from(points == 10);
            Some((day, played_on_its_day(score(points, stars, true, true)?)))
        }
        [day, points, stars, unaided, seen] => {
            Some((day, score(points, stars, unaided > 0, seen > 0)?))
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
    /// The day, points, stars, whether unaided, and whether the answer has been shown.
    daily_rounds: Rows<Vec<u32>>,
    #[serde(default)]
    solved_days: Rows<u32>,
    #[serde(default)]
    lessons: Rows<Topic>,
    /// Such as `run-7`: those solved, those solved with a hint, and those not solved.
    #[serde(default)]
    levels: [Rows<String>; 3],
    days: Rows<(u32, Device, StoredCounts)>,
    methods: Rows<(u32, Method, Device, StoredCounts)>,
}

/// The letter, whether the hand is missed, and whether it was ever solved.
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
            date.ten.map(|it| vec![*day, it.solved.into(), it.hinted.into(), it.seen.into()])
        };
        let round = |(day, date): (&u32, &DateRecord)| {
            let RoundScore { points, stars, is_unaided, is_seen } = date.round?;
            Some(vec![*day, points.into(), stars.into(), is_unaided.into(), is_seen.into()])
        };
        let Records { sprints, dates, days, methods, .. } = records;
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
            methods: methods
                .iter()
                .map(|(&(month, method, by), its)| (month, method, by, row(its)))
                .collect(),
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
        records.methods.extend(reading.rows(self.methods, |(month, method, by, row)| {
            Some(((month, method, by), read_counts(&row)?))
        }));
        records
    }
}

/// It knew only the 24 game.
#[derive(Deserialize)]
struct Version1 {
    hands: Rows<HandInVersion1>,
    sprints: [u32; 3],
    days: Rows<Vec<u32>>,
}

/// When it was last solved and last missed, with 0 for never.
#[derive(Deserialize)]
struct HandInVersion1 {
    hand: Hand,
    solved: u64,
    missed: u64,
}

impl Version1 {
    fn restore(self, reading: &Reading) -> Records {
        let mut records = Records::default();
        for HandInVersion1 { hand, solved, missed } in reading.rows(self.hands, Some) {
            let record = HandRecord {
                time: solved.max(missed),
                is_missed: missed > solved,
                was_solved: solved > 0,
            };
            records.hands.insert(HandKey::of(&hand.puzzle()), record);
        }
        for (grade, best) in Grade::EACH.into_iter().zip(self.sprints).filter(|(_, best)| *best > 0)
        {
            records.note_sprint(&Game::default(), grade, best);
        }
        for (day, record) in reading.rows(self.days, read_ten) {
            records.note_date(day, record);
        }
        records
    }
}

fn write(model: &Model) -> String {
    json(&Stored::of(&model.records))
}

/// Records are merged in, where every other part is replaced.
fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let records = records_in(reading)?;
    Rc::make_mut(&mut model.records).merge(&records);
    Some(())
}

fn records_in(reading: &Reading) -> Option<Records> {
    Some(match reading.version {
        1 => reading.parse::<Version1>()?.restore(reading),
        _ => reading.parse::<Stored>()?.restore(reading),
    })
}

pub fn export(records: &Records) -> String {
    FORMAT.seal(&json(&Stored::of(records)))
}

/// The action that merges in a file of records, and says how that went.
pub fn import(file: &str) -> Action {
    let refused = |notice| Action::Import(Rc::default(), notice);
    if file.len() > MAX_IMPORT_BYTES {
        return refused(Notice::ImportTooLarge);
    }
    let reading = match FORMAT.open(file.trim_start_matches('\u{feff}')) {
        Ok(reading) => reading,
        Err(Unusable::Newer) => return refused(Notice::ImportNewer),
        Err(Unusable::Unreadable) => return refused(Notice::ImportUnreadable),
    };
    let Some(records) = records_in(&reading) else { return refused(Notice::ImportUnreadable) };
    Action::Import(
        Rc::new(records),
        if reading.is_whole() { Notice::Imported } else { Notice::ImportedInPart },
    )
}
