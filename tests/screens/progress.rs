//! The records: the chart's figures, the streak, the weakest method, and merging.

use std::cmp::Ordering;

use reckon::{
    app::{
        state::{
            self, Moment, Random,
            practice::{Action, Mode, round::Play},
            records::{DateRecord, HandCounts, PlayResult, Records, RoundScore, TenScore, Trend},
            storage::{self, MAX_IMPORT_BYTES},
        },
        words::Language,
    },
    cards::{Game, GameKind, Method, Number, Puzzle, dealing::countdown, difficulty::Grade},
};

use crate::app::App;

#[test]
fn a_day_counts_its_hands_and_their_time_but_not_time_away() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    for thought_ms in [10_000, 20_000, 3_600_000] {
        app.now.milliseconds += thought_ms;
        app.win_and_go_on();
    }
    app.play(Play::Next);
    let day = app.now.day;
    app.pass_midnight();
    app.win();
    let counts = app.model.records.on_day(day);
    assert_eq!((counts.solved, counts.missed, counts.seconds_per_hand()), (3, 1, Some(50)));
    assert_eq!(app.model.records.on_day(day + 1).solved, 1);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut records = Records::default();
    for (day, result) in [
        (1, PlayResult::Solved),
        (2, PlayResult::Missed),
        (3, PlayResult::Hinted),
        (5, PlayResult::Solved),
    ] {
        records.count(HandCounts::one(result, 0), None, day, 1);
    }
    records.note_date(4, DateRecord::SOLVED);
    assert_eq!([5, 6, 7].map(|today| records.streak(today)), [3, 3, 0]);
}

#[test]
fn a_week_is_compared_with_the_last_only_when_both_have_enough_hands() {
    let mut records = Records::default();
    let mut play = |day, count, result, spent_ms| {
        (0..count).for_each(|_| records.count(HandCounts::one(result, spent_ms), None, day, 1));
        records.trend(100)
    };
    play(93, 5, PlayResult::Solved, 40_000);
    play(87, 5, PlayResult::Hinted, 0);
    assert_eq!(play(94, 4, PlayResult::Solved, 38_000), None);
    assert_eq!(
        play(100, 1, PlayResult::Solved, 38_000),
        Some(Trend { time: Ordering::Equal, help: Ordering::Less })
    );
    play(100, 5, PlayResult::Solved, 10_000);
    assert_eq!(
        play(100, 20, PlayResult::Missed, 0),
        Some(Trend { time: Ordering::Less, help: Ordering::Greater })
    );
}

#[test]
fn the_weakest_method_is_the_one_most_missed_lately() {
    let mut app = App::in_mode(Mode::Learn, 1);
    for (method, misses) in [(Method::FactorPair, 0), (Method::DivideDown, 3), (Method::Adjust, 1)]
    {
        app.act(Action::Drill(method.into()));
        (0..misses).for_each(|_| app.play(Play::Next));
        (misses..5).for_each(|_| app.win_and_go_on());
    }
    assert_eq!(app.model.records.weakest_method(app.now.day), Some(Method::DivideDown));
    assert_eq!(app.model.records.weakest_method(app.now.day + 90), None);
}

#[test]
fn dates_are_those_of_the_calendar() {
    let dates = [0, 11_016, 11_017, 20_818, 47_541].map(|day| Language::English.date(day));
    assert_eq!(dates, ["1 Jan", "29 Feb", "1 Mar", "31 Dec", "1 Mar"]);
    assert_eq!([20_818, 20_819].map(|day| Language::English.month(day)), ["Dec 2026", "Jan 2027"]);
    assert_eq!(Language::Chinese.date(20_812), "12月25日");
}

/// Thirty hands a day and both dailies, with one hand in five missed. A third of the hands are of
/// games whose hands never repeat.
fn played_for(days: u32, device: u32) -> Records {
    let (mut records, mut random) = (Records::default(), Random::new(device.into()));
    for day in 20_000..20_000 + days {
        for hand in 0..30 {
            let mut cards =
                |count| (0..count).map(|_| Number::from(1 + random.below(13) as i32)).collect();
            let puzzle = match hand % 6 {
                0 => Puzzle::new(cards(5), 13.into(), Game::standard(GameKind::Krypto).rules)
                    .unwrap(),
                1 => countdown::round(2, &mut random),
                _ => Puzzle::new(cards(4), 24.into(), Default::default()).unwrap(),
            };
            let now = Moment { milliseconds: u64::from(day) * 86_400_000 + hand, day };
            let counts = if random.below(5) == 0 {
                records.note_missed(&puzzle, now);
                HandCounts::one(PlayResult::EACH[1 + random.below(2)], 0)
            } else {
                records.note_solved(&puzzle, now);
                HandCounts::one(PlayResult::Solved, 45_000)
            };
            records.count(counts, Some(Method::EACH[random.below(6)]), day, device);
        }
        let results = [(); 10].map(|()| PlayResult::EACH[random.below(3)]);
        let (stars, is_seen) = (random.below(4) as u8, random.below(2) == 0);
        let round = Some(RoundScore { stars, is_unaided: !is_seen, points: 10, is_seen });
        records.note_date(
            day,
            DateRecord { ten: Some(TenScore::of(&results)), round, has_solved: true },
        );
        records.note_sprint(&Game::default(), Grade::Easy, random.below(20) as u32);
    }
    records
}

fn merged(ours: &Records, theirs: &Records) -> Records {
    let mut both = ours.clone();
    both.merge(theirs);
    both
}

#[test]
fn records_merge_in_any_order_any_number_of_times_and_lose_no_hand() {
    let (phone, tablet, phone_earlier) = (played_for(20, 1), played_for(10, 2), played_for(5, 1));
    let both = merged(&phone, &tablet);
    assert!(both == merged(&tablet, &phone));
    assert!(both == merged(&merged(&both, &tablet), &phone_earlier));
    assert_eq!([20_009, 20_010].map(|day| both.on_day(day).hands()), [60, 30]);
}

#[test]
fn ten_years_of_records_fit_in_an_import_and_come_back_whole() {
    let records = played_for(3653, 999_999);
    let file = storage::export(&records);
    // Local storage holds several times the limit of an import.
    assert!(file.len() <= MAX_IMPORT_BYTES * 3 / 5, "{} bytes", file.len());
    assert!(
        storage::import(&file) == state::Action::Import(records.into(), state::Notice::Imported)
    );
}
