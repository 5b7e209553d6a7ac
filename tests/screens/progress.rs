//! The records: the chart's figures, the streak, the weakest method, and merging.

use std::cmp::Ordering;

use reckon::cards::Random;
use reckon::{
    app::{
        state::{
            self, Moment, Tab, games,
            place::Dialog,
            play::{Action, Mode, Reviewed, SPRINT_MS, StartingPoint, Topic, round::RoundAction},
            records::{
                Activity, DateRecord, HandCounts, PlayResult, Records, RoundScore, TenScore, Trend,
            },
            storage,
        },
        words::Language,
    },
    cards::{Game, GameKind, Method, Number, Puzzle, dealing::countdown, difficulty::Grade},
};

use crate::{app::App, memory::Memory};

fn on(day: u32) -> Moment {
    Moment { day, ..Moment::default() }
}

#[test]
fn a_day_counts_its_hands_and_their_time_with_a_limit_on_each_pause() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    for thought_ms in [10_000, 20_000, 300_000] {
        app.now.milliseconds += thought_ms;
        app.win_and_go_on();
    }
    app.play(RoundAction::Next);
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
        records.count(HandCounts::one(result, 0), None, on(day), 1);
    }
    records.note_date(4, DateRecord::SOLVED);
    assert_eq!([5, 6, 7].map(|today| records.streak(today)), [3, 3, 0]);
}

#[test]
fn a_week_is_compared_with_the_last_only_when_both_have_enough_hands() {
    let mut records = Records::default();
    let mut play = |day, count, result, spent_ms| {
        (0..count).for_each(|_| records.count(HandCounts::one(result, spent_ms), None, on(day), 1));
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
fn the_weakest_topic_is_the_one_most_missed_lately() {
    let mut app = App::in_mode(Mode::Learn, 1);
    for (method, misses) in [(Method::FactorPair, 0), (Method::DivideDown, 3), (Method::Adjust, 1)]
    {
        app.act(Action::Drill(method.into()));
        (0..misses).for_each(|_| app.play(RoundAction::Next));
        (misses..5).for_each(|_| app.win_and_go_on());
    }
    assert_eq!(app.model.records.weakest_topic(app.now.day), Some(Topic::DivideDown));
    assert_eq!(app.model.records.weakest_topic(app.now.day + 90), None);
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
            let now = Moment { milliseconds: u64::from(day) * 86_400_000 + hand, ..on(day) };
            let counts = if random.below(5) == 0 {
                records.note_missed(&puzzle, now);
                HandCounts::one(PlayResult::EACH[1 + random.below(2)], 0)
            } else {
                records.note_solved(&puzzle, now);
                HandCounts::one(PlayResult::Solved, 45_000)
            };
            records.count(counts, Some(Method::EACH[random.below(6)].into()), now, device);
        }
        let results = [(); 10].map(|()| PlayResult::EACH[random.below(3)]);
        let (stars, is_unaided) = (random.below(4) as u8, random.below(2) == 0);
        let round = Some(RoundScore { stars, is_unaided, points: 10 });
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
fn ten_years_of_records_take_little_storage_and_come_back_whole() {
    let (mut ours, mut theirs) = (App::new(1), App::new(2));
    ours.model.records = played_for(3653, 999_999).into();
    let file = storage::export(&ours.model.backup());
    assert!(file.len() <= 600_000, "{} bytes", file.len());
    theirs.act(storage::import(&file));
    assert!(theirs.model.records == ours.model.records);
}

#[test]
fn the_stopwatch_runs_only_while_the_hand_is_in_view() {
    type Away = fn(&mut App, &Memory);
    let ways: [(&str, Away); 6] = [
        ("on another tab", |app, _| {
            app.act(state::Action::Show(Tab::Cards));
            app.now.milliseconds += 60_000;
            app.act(state::Action::Show(Tab::Play));
        }),
        ("in another mode", |app, _| {
            app.act(Action::Go(Mode::Review(Reviewed::EveryGame)));
            app.now.milliseconds += 60_000;
            app.act(Action::Go(Mode::Untimed));
        }),
        ("under a dialog", |app, _| {
            app.act(state::Action::OpenDialog(Dialog::Help));
            app.now.milliseconds += 60_000;
            app.act(state::Action::CloseDialog);
        }),
        ("in another app", |app, _| {
            app.act(state::Action::InView(false));
            app.now.milliseconds += 60_000;
            app.act(state::Action::Wake);
            app.act(state::Action::InView(true));
        }),
        ("closed", |app, store| {
            app.act(state::Action::InView(false));
            let now = Moment { milliseconds: app.now.milliseconds + 60_000, ..app.now };
            *app = App::window(store, 2);
            app.now = now;
            app.act(state::Action::Return(app.model.places.present()));
        }),
        ("left open overnight", |app, _| {
            app.type_keys("11");
            app.now.milliseconds += 86_400_000;
            app.act(state::Action::Wake);
        }),
    ];
    for (name, go_away) in ways {
        let store = Memory::default();
        let mut app = App::window(&store, 1);
        app.go(Mode::Untimed);
        app.now.milliseconds += 9_000;
        go_away(&mut app, &store);
        app.type_keys("11");
        app.now.milliseconds += 5_000;
        app.win();
        assert_eq!(app.model.records.on_day(app.now.day).seconds, 14, "{name}");
    }
}

#[test]
fn a_child_who_gets_quicker_is_told_so_though_each_sitting_ends_on_a_new_hand() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    for seconds in [[29; 7], [14; 7]].concat() {
        app.pass_midnight();
        app.type_keys("11");
        app.now.milliseconds += seconds * 1000;
        app.win_and_go_on();
    }
    let (records, today) = (&app.model.records, app.now.day);
    assert_eq!(records.in_week_to(today).seconds_per_hand(), Some(14));
    assert_eq!(records.trend(today).unwrap().time, Ordering::Less);
}

#[test]
fn a_miss_counts_against_a_lesson_of_its_own_game_or_against_none() {
    let weakest_after_missing = |kind| {
        let mut app = App::in_mode(Mode::Untimed, 1);
        app.act(games::Action::Choose(kind));
        (0..12).for_each(|_| app.play(RoundAction::Next));
        app.model.records.weakest_topic(app.now.day).map(|topic| topic.game().kind)
    };
    // Custom begins as the 24 game.
    for kind in GameKind::EACH.into_iter().filter(|kind| *kind != GameKind::Custom) {
        let has_lessons = matches!(kind, GameKind::TwentyFour | GameKind::FirstSums);
        assert_eq!(weakest_after_missing(kind), has_lessons.then_some(kind));
    }
}

#[test]
fn one_slip_makes_no_topic_weak_and_one_fluent_lesson_ends_a_weakness() {
    let mut app = App::in_mode(Mode::Learn, 1);
    app.act(Action::StartFrom(StartingPoint::Full));
    let mut drill = |topic, misses| {
        app.act(Action::Drill(topic));
        (0..misses).for_each(|_| app.play(RoundAction::Next));
        (misses..5).for_each(|_| app.win_and_go_on());
        app.pass_midnight();
        app.model.play.next_place(&app.model.records, app.now.day)
    };
    let after_course = Topic::EACH.map(|topic| drill(topic, 1));
    assert_eq!(after_course.last(), Some(&Mode::Untimed));
    (0..4).for_each(|_| assert_eq!(drill(Topic::Adjust, 5), Mode::Lesson(Topic::Adjust)));
    assert_eq!(drill(Topic::Adjust, 0), Mode::Untimed);
}

#[test]
fn rounds_of_countdown_count_for_the_week_and_leave_the_time_for_a_hand_alone() {
    let mut app = App::in_mode(Mode::Countdown, 1);
    for _ in 0..6 {
        [Action::Start, Action::Stop, Action::Stop].into_iter().for_each(|action| app.act(action));
    }
    let (records, today) = (&app.model.records, app.now.day);
    let rounds =
        [today, today + 7].map(|day| records.activity_in_week_to(Activity::CountdownRound, day));
    assert_eq!((rounds, records.in_week_to(today).hands()), ([6, 0], 0));
}

#[test]
fn a_sprint_knows_the_best_that_it_set_out_to_beat_and_every_games_best_is_listed() {
    let mut app = App::in_mode(Mode::Sprint, 1);
    let mut sprint = |kind| {
        app.act(games::Action::Choose(kind));
        app.act(Action::Start);
        app.win();
        app.act(state::Action::Tick(SPRINT_MS));
        app.model.play.sprint.as_ref().unwrap().score_to_beat
    };
    assert_eq!(
        [GameKind::FirstSums, GameKind::FirstSums, GameKind::TwentyFour].map(&mut sprint),
        [0, 1, 0]
    );
    let games: Vec<_> = app.model.records.best_sprints().map(|(game, ..)| game.kind).collect();
    assert_eq!(games, [GameKind::TwentyFour, GameKind::FirstSums]);
}
