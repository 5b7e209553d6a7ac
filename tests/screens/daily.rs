//! The daily ten belongs to its date.

use reckon::app::state::{
    Action,
    practice::{Mode, SetName, round::Play},
};

use crate::{app::App, memory::Memory};

const DAY: u32 = 20_000;

fn daily(day: u32) -> Mode {
    Mode::Set(SetName::Daily(day))
}

impl App {
    pub fn pass_midnight(&mut self) {
        self.now.day += 1;
        self.now.milliseconds += 86_400_000;
        self.act(Action::Wake);
    }
}

#[test]
fn finished_after_midnight_it_shows_its_score_and_its_line() {
    let mut app = App::in_mode(daily(DAY), 1);
    app.play(Play::Next);
    let second = app.hand();
    app.pass_midnight();
    assert_eq!(app.hand(), second);
    (1..9).for_each(|_| app.win_and_go_on());
    assert_eq!(app.model.records.daily_ten(DAY), None);
    app.win();
    assert_eq!(app.model.records.daily_ten(DAY), Some(9), "it is recorded with its last hand");

    // A double tap on hand 10.
    app.play(Play::Next);
    app.play(Play::Next);
    assert_eq!(app.mode(), daily(DAY));
    assert_eq!(
        app.model.shared_line().unwrap(),
        "Reckon · Daily ten, 4 Oct\n⬜🟩🟩🟩🟩🟩🟩🟩🟩🟩 9/10"
    );
    let missed = app.model.practice.set(SetName::Daily(DAY)).unwrap().missed().next().unwrap();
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
fn todays_link_counts_as_todays_and_yesterdays_deals_yesterdays_hands() {
    let sender = App::in_mode(daily(DAY), 4);
    let link = sender.model.link().to_string();
    let mut app = App::at(&link);
    assert_eq!(app.mode(), daily(DAY));
    (0..10).for_each(|_| app.win_and_go_on());

    app.pass_midnight();
    app.open(&link);
    assert_eq!((app.mode(), app.hand()), (Mode::Set(SetName::Shared(0)), sender.hand()));
    assert_eq!(
        (app.model.records.daily_ten(DAY), app.model.records.streak(DAY + 1)),
        (Some(10), 1)
    );
}

#[test]
fn beginning_todays_keeps_yesterdays_unfinished() {
    let mut app = App::in_mode(daily(DAY), 1);
    app.play(Play::Next);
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
    older.play(Play::Next);
    for app in [older, App::window(&store, 3)] {
        assert_eq!(app.model.practice.set(SetName::Daily(DAY)).unwrap().results, [true; 6]);
        assert_eq!(app.model.records.on_day(DAY).hands(), 6);
    }
}
