//! The daily ten belongs to its date.

use reckon::app::state::{
    Action,
    play::{self, Mode, SetName, round::RoundAction},
    records::{
        DateRecord,
        PlayResult::{Hinted, Missed, Solved},
        TenScore,
    },
    storage,
};

use reckon::cards::{
    Game,
    dealing::{daily, hand_text},
};

use crate::{app::App, memory::Memory};

const DAY: u32 = 20_000;

fn daily(day: u32) -> Mode {
    Mode::Set(SetName::Daily(day))
}

impl App {
    /// The date's best, as hands solved unaided and with a hint.
    pub fn best_ten(&self, day: u32) -> Option<(u8, u8)> {
        self.model.records.date(day).ten.map(|best| (best.solved, best.hinted))
    }

    pub fn pass_midnight(&mut self) {
        self.now.day += 1;
        self.now.milliseconds += 86_400_000;
        self.act(Action::Wake);
    }
}

#[test]
fn finished_after_midnight_it_shows_its_score_and_its_line() {
    let mut app = App::in_mode(daily(DAY), 1);
    app.play(RoundAction::Next);
    let second = app.hand();
    app.pass_midnight();
    assert_eq!(app.hand(), second);
    (1..9).for_each(|_| app.win_and_go_on());
    assert_eq!(app.best_ten(DAY), None);
    app.win();
    assert_eq!(app.best_ten(DAY), Some((9, 0)), "it is recorded with its last hand");
    assert!(!app.model.play.is_under_way(SetName::Daily(DAY)));

    // A double tap on hand 10.
    app.play(RoundAction::Next);
    app.play(RoundAction::Next);
    assert_eq!(app.mode(), daily(DAY));
    assert_eq!(
        app.model.shared_line().unwrap(),
        "Reckon · 4 Oct\n⬜🟩🟩🟩🟩🟩🟩🟩🟩🟩 Daily ten · 9/10"
    );
    let missed = app.model.play.set(SetName::Daily(DAY)).unwrap().missed().next().unwrap();
    assert!(app.model.cache.solution(missed).is_some());
}

#[test]
fn a_hand_that_is_only_being_looked_at_is_not_swapped_at_midnight() {
    let mut app = App::in_mode(daily(DAY), 1);
    let first = app.hand();
    app.pass_midnight();
    assert_eq!((app.hand(), app.model.now.day), (first, DAY + 1));
}

#[test]
fn a_link_from_any_date_counts_for_that_date_and_the_streak_for_the_day_of_play() {
    for day in [DAY - 3, DAY, DAY + 1] {
        let link = App::in_mode(daily(day), 4).model.link().to_string();
        assert_eq!(link, format!("#/practice?ten={day}"));
        let mut app = App::at(&link);
        (0..10).for_each(|_| app.win_and_go_on());
        assert_eq!((app.mode(), app.best_ten(day)), (daily(day), Some((10, 0))));
        assert_eq!([DAY - 2, DAY].map(|today| app.model.records.streak(today)), [0, 1]);
    }
}

#[test]
fn a_link_that_lists_a_dailys_hands_plays_them() {
    let text = |hand| hand_text(hand, &Game::default());
    let hands = daily::ten(DAY);
    let list = hands.iter().map(text).collect::<Vec<_>>().join(",");
    assert_eq!(App::at(&format!("#/practice?hands={list}")).hand(), hands[0]);
}

#[test]
fn a_replay_counts_a_seen_answer_as_a_hint_on_any_device_and_the_date_keeps_its_best() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.go(daily(DAY));
    app.play(RoundAction::Next);
    app.play(RoundAction::Hint);
    (1..10).for_each(|_| app.win_and_go_on());
    let mut app = App::window(&store, 1);
    assert_eq!(
        app.model.play.set(SetName::Daily(DAY)).unwrap().results[..3],
        [Missed, Hinted, Solved]
    );
    assert!(app.model.shared_line().unwrap().ends_with("⬜🟨🟩🟩🟩🟩🟩🟩🟩🟩 Daily ten · 9/10"));

    let mut other = App::new(2);
    other.act(storage::import(&storage::export(&app.model.backup())));
    other.go(daily(DAY));
    for app in [&mut app, &mut other] {
        app.act(play::Action::Start);
        (0..10).for_each(|_| app.win_and_go_on());
        assert_eq!(app.best_ten(DAY), Some((8, 2)));
        app.act(play::Action::Start);
        (0..10).for_each(|_| app.play(RoundAction::Next));
        assert_eq!(app.best_ten(DAY), Some((8, 2)));
    }
}

#[test]
fn beginning_todays_keeps_yesterdays_unfinished() {
    let mut app = App::in_mode(daily(DAY), 1);
    app.play(RoundAction::Next);
    let (link, second) = (app.model.link().to_string(), app.hand());
    for day in 1..30 {
        app.pass_midnight();
        app.go(daily(DAY + day));
    }
    app.open(&link);
    assert_eq!((app.mode(), app.hand()), (daily(DAY), second));
}

#[test]
fn a_tap_in_an_older_window_does_not_set_it_back() {
    let store = Memory::default();
    let mut older = App::window(&store, 1);
    older.go(daily(DAY));
    let mut newer = App::window(&store, 2);
    (0..6).for_each(|_| newer.win_and_go_on());
    older.play(RoundAction::Next);
    for app in [older, App::window(&store, 3)] {
        assert_eq!(app.model.play.set(SetName::Daily(DAY)).unwrap().results, [Solved; 6]);
        assert_eq!(app.model.records.on_day(DAY).hands(), 6);
    }
}

#[test]
fn ten_with_hints_is_better_than_nine_without() {
    let nine = TenScore { solved: 9, hinted: 0 };
    let ten = TenScore { solved: 8, hinted: 2 };
    for (first, second) in [(nine, ten), (ten, nine)] {
        assert_eq!(DateRecord::from(first).joined(second.into()).ten, Some(ten));
    }
}
