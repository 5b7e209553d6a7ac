//! Rounds of Countdown.

use reckon::app::state::{
    self,
    play::{
        Action, Mode,
        board::{
            self,
            Action::{Card, Sign},
        },
        countdown::{CLOCK_MS, CountdownRound, Settings},
        round::RoundAction,
    },
    records::RoundScore,
};
use reckon::cards::Op;

use crate::{app::App, memory::Memory, playing::winning_taps};

/// Its round is 25 50 8 10 2 10 = 226.
const DAY: u32 = 21_000;

impl App {
    fn countdown(&self) -> &CountdownRound {
        self.model.play.countdown(self.mode()).unwrap()
    }

    fn begin_daily_round(&mut self) {
        self.now.day = DAY;
        self.go(Mode::DailyRound(DAY));
    }

    fn best_round(&self) -> RoundScore {
        self.model.records.date(DAY).round.unwrap()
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
        assert_eq!(app.best_round().points, points);
    }
}

#[test]
fn enter_declares_only_after_a_move_and_a_restart_keeps_the_best() {
    let mut app = App::new(1);
    app.begin_daily_round();
    assert!(app.model.action_for_key("Enter").is_none());

    app.type_keys("1x3");
    app.act(Action::from(state::play::board::Action::Restart));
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
    assert!(!app.model.is_timed());
    app.act(Action::StartClock);
    app.type_keys("1x34x5+3⌫⌫⌫");
    app.act(state::Action::Tick(CLOCK_MS - 1));

    let mut app = App::window(&store, 1);
    app.go(Mode::Menu);
    app.act(state::Action::Tick(CLOCK_MS));
    app.go(Mode::DailyRound(DAY));
    assert!(app.model.is_timed(), "it waits while the round is out of sight");
    app.act(state::Action::Tick(1));
    assert!(app.countdown().is_declared && !app.model.is_timed());
    assert_eq!(
        app.model.shared_line().unwrap(),
        "Reckon · Daily round, 1 Jul\n★☆☆ 5 points, against the clock"
    );
    assert_eq!(app.model.work.cards().unwrap().first.as_ref().unwrap().value(), Ok(226.into()));
}

/// 226 in more steps than it needs.
const LONG_WAY: &str = "1-52-5x3+4";

#[test]
fn another_try_on_any_day_can_raise_the_stars_and_never_lowers_them() {
    let mut app = App::at("#/practice?round=21000");
    let mut stars_after = |keys: &str| {
        app.act(Action::Start);
        app.type_keys(keys);
        assert!(app.countdown().is_declared);
        app.best_round().stars
    };
    assert_eq!(["1+2⏎", "1x34x5+3⏎", LONG_WAY, "1+2⏎"].map(&mut stars_after), [0, 1, 2, 2]);
    app.act(Action::Start);
    app.tap_all(winning_taps(&app.countdown().board.puzzle).unwrap());
    assert_eq!(app.best_round(), RoundScore { stars: 3, is_unaided: true, points: 10 });
    assert_eq!(app.model.records.streak(app.now.day), 1);
}

#[test]
fn a_try_after_the_answer_is_with_a_hint_and_its_stars_wait_for_the_worker() {
    let mut app = App::at("#/practice?round=21000");
    app.type_keys("1+2⏎");
    app.play(RoundAction::Reveal);
    app.go(Mode::Menu);
    app.start(Action::Go(Mode::DailyRound(DAY)));
    app.start(Action::Start);
    for tap in winning_taps(&app.countdown().board.puzzle).unwrap() {
        app.start(Action::from(tap));
    }
    assert_eq!(app.best_round().stars, 2);
    app.act(state::Action::Wake);
    assert_eq!((app.best_round().stars, app.best_round().is_unaided), (3, false));
    assert!(app.model.shared_line().unwrap().ends_with("★★★ 10 points, with a hint"));
}

#[test]
fn rounds_from_the_television_add_up_across_a_reload_until_a_new_game() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.go(Mode::Countdown);
    app.act(Action::SetCountdown(Settings { is_television: true, ..Settings::default() }));
    for (target, keys) in [("200", "1x3"), ("203", "1x3⏎"), ("999", "1x3⏎")] {
        app.act(Action::Start);
        app.type_keys("qw8027⌫00");
        assert!(app.model.work.task().is_none() && app.model.action_for_key("Enter").is_none());
        app = App::window(&store, 1);
        app.type_keys(&format!("{target}⏎"));
        assert!(
            app.countdown()
                .board
                .puzzle
                .to_string()
                .starts_with(&format!("25 50 8 10 2 10 = {target}"))
        );
        assert!(app.model.is_timed());
        app.type_keys(keys);
    }
    assert_eq!(app.model.play.game_points(), [10, 7, 0]);
    app.act(Action::NewGame);
    assert!(app.model.play.game_points().is_empty());
    app.act(state::Action::Undo);
    assert_eq!(app.model.play.game_points(), [10, 7, 0]);
}

#[test]
fn a_free_round_has_the_large_tiles_and_the_clock_that_were_chosen() {
    let mut app = App::in_mode(Mode::Countdown, 1);
    app.act(Action::SetCountdown(Settings { large: 4, has_clock: false, is_television: false }));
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

#[test]
fn an_answer_hidden_in_cards_stays_hidden_when_the_time_is_up() {
    let mut app = App::at("#/cards?q=25 50 8 10 2 10 = 226 countdown&hide=1");
    app.act(state::Action::PlayThis);
    app.act(state::Action::Tick(CLOCK_MS));
    assert!(app.countdown().is_declared && app.countdown().hides_best());
    app.play(RoundAction::Reveal);
    assert!(!app.countdown().hides_best());
}

#[test]
fn play_this_offers_to_bring_back_the_televisions_tiles() {
    let mut app = App::in_mode(Mode::Countdown, 1);
    app.act(Action::SetCountdown(Settings { is_television: true, ..Settings::default() }));
    app.act(Action::Start);
    app.act(Action::EnterTile(25));
    app.open("#/cards?q=25 50 8 10 2 10 = 226 countdown");
    app.act(state::Action::PlayThis);
    assert!(app.model.undo_history().offer().is_some());
    app.act(state::Action::Undo);
    assert_eq!(app.model.play.tile_entry.as_ref().unwrap().keys(), [25]);
}

#[test]
fn finished_rounds_push_out_no_round_under_way() {
    let mut app = App::in_mode(Mode::DailyRound(DAY), 1);
    let first_move = [Card(0), Sign(board::Sign::Op(Op::Add)), Card(1)];
    app.tap_all(first_move.to_vec());
    for day in DAY - 10..DAY {
        app.go(Mode::DailyRound(day));
        app.tap_all(first_move.to_vec());
        app.act(Action::Stop);
    }
    app.go(Mode::DailyRound(DAY));
    assert!(app.countdown().has_moved());
}
