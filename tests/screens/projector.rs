//! What a class needs of a hand in play: a timer, and the other ways.

use reckon::app::state::{
    self, Tab,
    play::{Action, Mode, round::RoundAction},
};

use crate::app::App;

impl App {
    fn timer_ms(&self) -> Option<u32> {
        self.model.play.timer_ms(self.model.places.play, self.model.games.game())
    }

    fn ways(&self) -> Vec<String> {
        self.round().unwrap().ways(&self.model.cache).iter().map(ToString::to_string).collect()
    }
}

#[test]
fn the_timer_runs_while_its_hand_is_open_and_in_view_and_running_out_costs_nothing() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    assert!(!app.model.is_timed());
    app.act(Action::SetTimer(Some(30)));
    app.act(state::Action::Tick(10_000));
    app.act(state::Action::Show(Tab::Cards));
    assert!(!app.model.is_timed());
    app.act(state::Action::Show(Tab::Play));
    assert_eq!(app.timer_ms(), Some(20_000));

    app.act(state::Action::Tick(25_000));
    assert_eq!((app.timer_ms(), app.model.is_timed()), (Some(0), false));
    app.win_and_go_on();
    assert_eq!((app.timer_ms(), app.model.records.hands_solved()), (Some(30_000), 1));
    app.act(Action::Round(RoundAction::Reveal));
    assert!(!app.model.is_timed());
}

#[test]
fn the_other_ways_follow_the_players_own_and_do_not_repeat_it() {
    let mut shown = App::at("#/practice?hands=24810");
    shown.act(Action::Round(RoundAction::AnotherWay));
    assert!(!shown.round().unwrap().is_over());
    shown.act(Action::Round(RoundAction::Reveal));
    let records = shown.model.records.clone();
    shown.type_keys("aa");
    assert_eq!((shown.ways().len(), shown.round().unwrap().ways_passed), (11, 2));
    assert_eq!(shown.model.records, records);

    let mut won = App::at("#/practice?hands=24810");
    won.tap_places("1+2+3+4");
    assert_eq!((won.ways().len(), won.ways()[0].as_str()), (11, "2+4+8+10"));
}

#[test]
fn a_worksheet_is_gone_through_in_order_and_leaves_no_record() {
    let mut app = App::at("#/print?hands=3388,6666");
    app.act(state::Action::ShowOnScreen(0));
    assert_eq!((app.model.places.is_projecting, app.hand()), (true, "3388".parse().unwrap()));
    app.type_keys("hsn6+6+6+6n");
    assert!(app.round().is_none() && *app.model.records == Default::default());
    app.act(state::Action::Show(Tab::Print));
    assert!(!app.model.places.is_projecting);
}

#[test]
fn one_hand_ends_on_no_score() {
    let mut app = App::at("#/practice?hands=3388");
    app.type_keys("sn");
    assert_eq!((app.mode(), app.model.play.sets.len()), (Mode::Menu, 0));
}
