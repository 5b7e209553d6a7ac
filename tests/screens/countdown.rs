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
use reckon::cards::{GameKind, Op};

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
fn the_nearest_value_made_is_over_and_scored() {
    for (keys, declared, points) in
        [("1+2⏎", 75, 0), ("1x34x5+3⏎", 220, 5), ("5x6+41x3+4⏎", 230, 7)]
    {
        let mut app = App::new(1);
        app.begin_daily_round();
        app.tap_places(keys);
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

    app.tap_places("1x3");
    app.act(Action::from(state::play::board::Action::Restart));
    assert!(app.countdown().board.moves().is_empty());
    app.type_keys("⏎");
    assert!(app.countdown().is_over);
    assert_eq!(app.countdown().nearest().value, 200.into());
}

#[test]
fn the_clock_leaves_the_best_so_far_even_after_an_undo_and_a_reload() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.begin_daily_round();
    assert!(!app.model.is_timed());
    app.act(Action::StartClock);
    app.tap_places("1x34x5+3⌫⌫⌫");
    app.act(state::Action::Tick(CLOCK_MS - 1));

    let mut app = App::window(&store, 1);
    app.go(Mode::Menu);
    app.act(state::Action::Tick(CLOCK_MS));
    app.go(Mode::DailyRound(DAY));
    assert!(app.model.is_timed(), "it waits while the round is out of sight");
    app.act(state::Action::Tick(1));
    assert!(!app.countdown().is_over && !app.model.is_timed());
    app.act(Action::Stop);
    assert_eq!(app.model.shared_line().unwrap(), "Reckon · 1 Jul\n🟩⬜⬜ Daily round · 5 points");
    assert_eq!(app.model.work.cards().unwrap().first.as_ref().unwrap().value(), Ok(226.into()));
}

/// 226 in more steps than it needs.
const LONG_WAY: &str = "1-52-5x3+4";

#[test]
fn another_try_on_any_day_can_raise_the_stars_and_never_lowers_them() {
    let mut app = App::at("#/practice?round=21000");
    let mut stars_after = |keys: &str| {
        app.act(Action::Start);
        app.tap_places(keys);
        assert!(app.countdown().is_over);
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
    app.tap_places("1+2⏎");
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
    assert!(app.model.shared_line().unwrap().ends_with("🟨🟨🟨 Daily round · 10 points"));
}

#[test]
fn rounds_from_the_television_add_up_across_a_reload_until_a_new_game() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.go(Mode::Countdown);
    app.act(Action::SetCountdown(Settings { is_television: true, ..Settings::default() }));
    for (target, keys) in [("200", "1x3"), ("203", "1x3⏎⏎"), ("999", "1x3⏎⏎")] {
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
        app.tap_places(keys);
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
fn an_answer_hidden_in_cards_stays_hidden_when_the_round_is_over() {
    let mut app = App::at("#/cards?q=25 50 8 10 2 10 = 226 countdown&hide=1");
    app.act(state::Action::PlayThis);
    app.type_keys("25+50⏎");
    assert!(app.countdown().is_over && app.countdown().hides_best());
    app.play(RoundAction::Reveal);
    assert!(!app.countdown().hides_best());
}

fn television() -> App {
    let mut app = App::in_mode(Mode::Countdown, 1);
    app.act(Action::SetCountdown(Settings { is_television: true, ..Settings::default() }));
    app
}

impl App {
    /// 25 50 8 10 2 10, and this target.
    fn enter_round(&mut self, target: u32) {
        self.act(Action::Start);
        self.type_keys(&format!("qw8020{target}⏎"));
    }
}

#[test]
fn a_declared_value_is_shown_off_the_clock_and_only_that_value_counts() {
    for (declared, working, points) in [
        ("226", "25+2*8+10", 10),
        ("230", "25+2*8+10⌫⌫⌫25*8 10*2+200+10", 7),
        ("700", "", 0),
        ("", "", 0),
    ] {
        let mut app = television();
        app.enter_round(226);
        app.act(state::Action::Tick(CLOCK_MS));
        app.type_keys(&format!("{declared}⏎"));
        assert!(!app.model.is_timed());
        app.type_keys(working);
        assert_eq!(app.model.play.game_points(), [points], "{declared}");
    }
}

#[test]
fn a_declaration_that_cannot_be_shown_scores_what_was_made_in_time() {
    let mut app = television();
    app.enter_round(203);
    app.type_keys("25*8⏎203⏎+2");
    app.act(Action::Stop);
    assert_eq!(
        (app.countdown().nearest().value, app.model.play.game_points()),
        (200.into(), vec![7])
    );
}

#[test]
fn a_mistyped_round_is_corrected_or_dropped() {
    let mut app = television();
    for _ in 0..2 {
        app.enter_round(200);
        app.type_keys("25*8");
    }
    app.act(Action::CorrectRound);
    app.act(Action::Reenter(2));
    app.type_keys("4⏎50*4");
    assert!(app.countdown().board.puzzle.to_string().starts_with("25 50 4 10 2 10 = 200"));
    assert_eq!(app.model.play.game_points(), [10, 10]);
    app.act(Action::DropRound);
    assert_eq!(app.model.play.game_points(), [10]);
    app.act(state::Action::Undo);
    assert_eq!(app.model.play.game_points(), [10, 10]);
}

#[test]
fn only_the_tiles_that_the_show_has_can_be_entered() {
    let mut app = television();
    app.act(Action::Start);
    app.type_keys("rrr777");
    assert_eq!(app.model.play.tile_entry.as_ref().unwrap().keys(), [100, 7, 7]);
}

#[test]
fn a_shows_score_holds_only_its_own_rounds() {
    let mut app = television();
    app.enter_round(200);
    app.type_keys("25*8");
    app.open("#/cards?q=25 50 8 10 2 10 = 400 countdown");
    app.act(state::Action::PlayThis);
    app.type_keys("50*8");
    app.go(Mode::Countdown);
    assert_eq!(app.model.play.game_points(), [10]);

    app.now.milliseconds += 86_400_000;
    app.enter_round(203);
    app.type_keys("25*8⏎⏎");
    assert_eq!(app.model.play.game_points(), [7]);
    app.act(Action::SetCountdown(Settings::default()));
    app.act(Action::Start);
    assert!(app.model.play.game_points().is_empty() && app.model.undo_history().offer().is_some());
}

#[test]
fn in_cards_a_target_ends_at_its_third_digit() {
    let mut app = App::playing(GameKind::Countdown);
    app.type_keys("25 50 75 100 3 6 952");
    assert!(app.puzzle().starts_with("25 50 75 100 3 6 = 952"));
    app.type_keys("1 1 2 3 4 5 100");
    assert!(app.puzzle().starts_with("1 1 2 3 4 5 = 100"));
    app.act(state::cards::Action::NewHand);
    assert!(app.model.cards_on_show().cards.is_empty());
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
