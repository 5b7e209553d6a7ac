//! An answer that has been seen counts against a try, wherever it was seen.

use reckon::app::state::{
    self, Tab,
    cards::{self, targets},
    play::{Action, Mode, Reviewed, SetName, Topic, round::RoundAction},
    records::PlayResult,
};

use crate::{app::App, memory::Memory, playing::winning_taps};

impl App {
    fn with_hidden_hand() -> App {
        let mut app = App::window(&Memory::default(), 1);
        app.act(state::Action::HideAnswers(true));
        app.type_keys("4788");
        app
    }

    fn play_this_and_win(&mut self) -> PlayResult {
        self.act(state::Action::PlayThis);
        self.win();
        self.round().unwrap().result().unwrap()
    }

    fn take_hint_in_cards(&mut self) {
        self.act(cards::Action::Hint(self.model.work.cards().unwrap().first.clone().unwrap()));
    }
}

#[test]
fn a_hand_whose_answer_was_never_shown_is_unaided() {
    assert_eq!(App::with_hidden_hand().play_this_and_win(), PlayResult::Solved);
}

#[test]
fn a_hint_in_cards_counts_even_once_it_is_covered_again() {
    let mut app = App::with_hidden_hand();
    app.take_hint_in_cards();
    app.act(state::Action::HideAnswers(true));
    assert_eq!(app.play_this_and_win(), PlayResult::Hinted);
}

#[test]
fn a_hint_that_has_stayed_on_screen_is_still_fresh() {
    let mut app = App::with_hidden_hand();
    app.take_hint_in_cards();
    app.pass_midnight();
    assert_eq!(app.play_this_and_win(), PlayResult::Hinted);
}

#[test]
fn an_answer_looked_up_in_the_middle_of_a_try_counts() {
    let mut app = App::with_hidden_hand();
    app.act(state::Action::PlayThis);
    app.act(state::Action::Show(Tab::Cards));
    app.act(cards::Action::Reveal);
    assert_eq!(app.play_this_and_win(), PlayResult::Hinted);
}

#[test]
fn so_does_one_seen_in_another_window_in_another_order_or_among_the_targets() {
    for link in ["#/cards?q=8874", "#/cards?q=4 7 8 8 = 1..30"] {
        let store = Memory::default();
        let (mut playing, mut looking) = (App::window(&store, 1), App::window(&store, 2));
        playing.open("#/practice?hands=4788");
        looking.open(link);
        looking.act(targets::Action::Select(24));
        playing.come_into_view();
        playing.win();
        assert_eq!(playing.round().unwrap().result(), Some(PlayResult::Hinted), "{link}");
    }
}

#[test]
fn a_round_of_countdown_first_brought_with_its_answer_shown_is_helped() {
    for (is_shown_first, is_helped) in [(true, true), (false, false)] {
        let mut app = App::new(1);
        app.act(state::Action::HideAnswers(!is_shown_first));
        app.open("#/cards?q=25 50 8 10 2 10 = 226 countdown");
        app.act(state::Action::PlayThis);
        app.act(state::Action::Show(Tab::Cards));
        app.act(state::Action::HideAnswers(true));
        app.act(state::Action::PlayThis);
        let round = |app: &App| app.model.play.countdown(Mode::RoundFromCards).unwrap().clone();
        app.tap_all(winning_taps(&round(&app).board.puzzle).unwrap());
        assert_eq!((round(&app).was_helped, round(&app).is_covered), (is_helped, true));
    }
}

#[test]
fn review_holds_back_every_answer_of_a_lesson_or_a_daily_for_an_hour() {
    for (begin, hands) in
        [(Action::Drill(Topic::FactorPair), 5), (Action::Go(Mode::Set(SetName::Daily(20_000))), 10)]
    {
        let mut app = App::in_mode(Mode::Menu, 1);
        app.act(begin);
        for _ in 0..2 {
            app.play(RoundAction::Reveal);
            app.play(RoundAction::Next);
        }
        (2..hands).for_each(|_| app.win_and_go_on());
        app.go(Mode::Review(Reviewed::ChosenGame));
        assert!(app.round().is_none() && app.model.records.to_review(None) == 2);

        app.now.milliseconds += 3_600_000;
        app.act(state::Action::Wake);
        (0..2).for_each(|_| app.win_and_go_on());
        assert_eq!(app.model.records.to_review(None), 0);
    }
}

#[test]
fn a_dailys_answer_counts_against_that_daily_on_any_later_day() {
    let mut app = App::in_mode(Mode::Set(SetName::Daily(20_000)), 1);
    app.play(RoundAction::Reveal);
    app.play(RoundAction::Next);
    (1..10).for_each(|_| app.win_and_go_on());
    app.act(Action::Start);
    app.play(RoundAction::Reveal);
    (0..10).for_each(|_| app.play(RoundAction::Next));
    app.act(Action::Start);
    app.go(Mode::Menu);
    app.pass_midnight();
    app.go(Mode::Set(SetName::Daily(20_000)));
    (0..10).for_each(|_| app.win_and_go_on());
    assert_eq!(app.best_ten(20_000), Some((0, 10)));
}
