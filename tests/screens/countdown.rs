//! Rounds of Countdown.

use reckon::app::state::{
    self,
    practice::{
        Action, Mode,
        countdown::{CLOCK_MS, CountdownRound, Settings},
    },
};

use crate::{app::App, memory::Memory, playing::winning_taps};

/// Its round is 25 50 8 10 2 10 = 226.
const DAY: u32 = 21_000;

impl App {
    fn countdown(&self) -> &CountdownRound {
        self.model.practice.countdown(self.mode()).unwrap()
    }

    fn begin_daily_round(&mut self) {
        self.now.day = DAY;
        self.go(Mode::DailyRound(DAY));
        self.act(Action::Start);
    }
}

#[test]
fn the_nearest_value_made_is_declared_and_scored() {
    for (keys, declared, points) in
        [("1+2⏎", 75, 0), ("1x34x5+3⏎", 220, 5), ("5x6+41x3+4⏎", 230, 7)]
    {
        let mut app = App::new(1);
        app.begin_daily_round();
        app.type_keys(keys);
        assert_eq!(
            (app.countdown().nearest().value, app.countdown().points()),
            (declared.into(), points)
        );
        assert_eq!(app.model.records.daily_round(DAY), Some(points));
    }
}

#[test]
fn enter_declares_only_after_a_move_and_a_restart_keeps_the_best() {
    let mut app = App::new(1);
    app.begin_daily_round();
    assert!(app.model.action_for_key("Enter").is_none());

    app.type_keys("1x3");
    app.act(Action::from(state::practice::board::Action::Restart));
    assert!(app.countdown().board.moves().is_empty());
    app.type_keys("⏎");
    assert!(app.countdown().is_declared);
    assert_eq!(app.countdown().nearest().value, 200.into());
}

#[test]
fn the_clock_declares_the_best_so_far_even_after_an_undo_and_a_reload() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.begin_daily_round();
    app.type_keys("1x34x5+3⌫⌫⌫");
    app.act(state::Action::Tick(CLOCK_MS - 1));

    let mut app = App::window(&store, 1);
    assert!(app.model.is_timed());
    app.act(state::Action::Tick(1));
    assert!(app.countdown().is_declared && !app.model.is_timed());
    assert_eq!(app.model.shared_line().unwrap(), "Reckon · Daily round, 1 Jul\n5 points");
    assert_eq!(app.model.work.cards().unwrap().first.as_ref().unwrap().value(), Ok(226.into()));

    app.act(Action::Start);
    assert!(app.countdown().is_declared, "a daily round is played once");
}

#[test]
fn an_exact_answer_ends_the_round_and_a_late_one_is_not_recorded() {
    for (today, recorded) in [(DAY, Some(10)), (DAY + 1, None)] {
        let mut app = App::new(1);
        app.now.day = today;
        app.open("#/practice?round=21000");
        app.act(Action::Start);
        app.tap_all(winning_taps(&app.countdown().board.puzzle).unwrap());
        assert_eq!((app.countdown().is_declared, app.countdown().points()), (true, 10));
        assert_eq!(app.model.records.daily_round(DAY), recorded);
    }
}

#[test]
fn a_free_round_has_the_large_tiles_and_the_clock_that_were_chosen() {
    let mut app = App::in_mode(Mode::Countdown, 1);
    app.act(Action::SetCountdown(Settings { large: 4, has_clock: false }));
    app.act(Action::Start);
    let puzzle = app.countdown().board.puzzle.clone();
    assert_eq!(puzzle.numbers().iter().filter(|tile| tile.numerator() > 10).count(), 4);
    assert!(!app.model.is_timed());
    app.act(Action::Start);
    assert_eq!(app.countdown().board.puzzle, puzzle, "a second tap on Start deals nothing");
    app.act(Action::Stop);
    app.act(Action::Start);
    assert_ne!(app.countdown().board.puzzle, puzzle);
}
