use reckon::{
    Status,
    app::state::{
        self, Tab,
        practice::{Action, Mode, SPRINT_MS, board},
    },
    cards::{Op, deck::Hand, difficulty::Grade},
};

use crate::app::{App, DECK, losing_taps, winning_taps};

impl App {
    pub fn practice(&mut self, action: Action) {
        self.act(state::Action::Practice(action));
    }

    pub fn in_mode(mode: Mode, seed: u64) -> App {
        let mut app = App::new(seed);
        app.act(state::Action::Show(Tab::Practice));
        app.practice(Action::Choose(mode));
        app
    }

    pub fn hand(&self) -> Hand {
        self.model.practice.round().unwrap().board.hand
    }

    pub fn win(&mut self) {
        winning_taps(self.hand())
            .unwrap()
            .into_iter()
            .for_each(|tap| self.practice(Action::Board(tap)));
    }
}

#[test]
fn deals_are_solvable_and_of_the_chosen_grade() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    for grade in Grade::EACH {
        app.practice(Action::SetGrade(grade));
        for _ in 0..20 {
            assert_eq!(DECK.with(|deck| deck.find(app.hand()).unwrap().difficulty.grade()), grade);
            app.win();
            assert!(app.model.practice.round().unwrap().board.is_won());
            app.practice(Action::Next);
        }
    }
    assert!(app.model.records.hands_solved() > 50 && app.model.records.review_list().is_empty());
}

#[test]
fn a_merge_stays_selected_and_undo_takes_it_back() {
    let mut board = board::Board::new("5538".parse().unwrap());
    let values =
        |board: &board::Board| board.piles().map(|pile| pile.map(|pile| pile.value.to_string()));
    use board::Action::{Card, Op as Sign, Undo};
    [Card(0), Sign(Op::Subtract), Card(1), Card(2), Sign(Op::Divide), Card(1)]
        .into_iter()
        .for_each(|tap| board.apply(tap));
    assert!(board.tried_dividing_by_zero);
    board.apply(Card(3));
    assert_eq!(
        (values(&board), board.selected),
        ([None, Some("0".into()), None, Some("3/8".into())], Some(3))
    );
    board.apply(Undo);
    assert_eq!(
        values(&board),
        [None, Some("0"), Some("3"), Some("8")].map(|value| value.map(String::from))
    );
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let mut app = App::at("#/practice?hands=3388");
    app.type_keys("1+2h");
    assert_eq!(app.model.work.cards().unwrap().status, Status::Impossible);
    app.type_keys("⌫3/1h");
    assert_eq!(app.model.work.cards().unwrap().solutions[0].to_string(), "8/(3-[8/3])");
}

#[test]
fn a_missed_hand_stays_for_review_until_it_is_solved_unaided() {
    let mut app = App::in_mode(Mode::Untimed, 2);
    let skipped = app.hand().sorted();
    app.practice(Action::Next);
    losing_taps().into_iter().for_each(|tap| app.practice(Action::Board(tap)));
    assert_eq!(app.model.records.review_list(), [skipped], "a wrong try can still be undone");

    app.practice(Action::Choose(Mode::Review));
    app.practice(Action::Hint);
    app.win();
    app.practice(Action::Next);
    assert_eq!(app.hand().sorted(), skipped);
    app.win();
    app.practice(Action::Next);
    assert!(app.model.records.review_list().is_empty() && app.model.practice.round().is_none());
}

#[test]
fn a_sprint_lasts_two_minutes_on_any_tab_and_keeps_the_best_score() {
    let mut app = App::in_mode(Mode::Sprint, 3);
    for wins in [3, 1] {
        app.practice(Action::Start);
        (0..wins).for_each(|_| app.win());
        app.practice(Action::Hint);
        assert_eq!(app.model.practice.round().unwrap().hints, 0);
        app.practice(Action::Next);
        app.act(state::Action::Show(Tab::Cards));
        assert!(app.model.is_timed());
        app.act(state::Action::Tick(SPRINT_MS - 1));
        app.act(state::Action::Show(Tab::Practice));
        app.act(state::Action::Tick(1));
        assert!(!app.model.is_timed() && app.model.practice.round().is_none());
        assert_eq!(
            (
                app.model.practice.sprint.as_ref().unwrap().score,
                app.model.records.best_sprint(Grade::Easy)
            ),
            (wins, 3)
        );
    }
}

#[test]
fn an_impossible_hand_from_a_link_is_not_kept_for_review() {
    let mut app = App::at("#/practice?hands=AAAA");
    app.practice(Action::Next);
    assert_eq!(app.model.records.review_list(), []);
}

#[test]
fn a_daily_ten_runs_on_past_midnight_and_is_recorded_with_its_last_hand() {
    let mut app = App::in_mode(Mode::Daily, 1);
    app.practice(Action::Next);
    app.now.day += 1;
    (1..9).for_each(|_| app.practice(Action::Next));
    assert_eq!(app.model.records.days_played(), 0);
    app.win();
    assert_eq!(app.model.records.days_played(), 1);
}

#[test]
fn the_daily_ten_is_the_same_for_everyone_and_its_link_outlasts_the_day() {
    let (mut ours, theirs) = (App::in_mode(Mode::Daily, 4), App::in_mode(Mode::Daily, 5));
    let link = ours.model.link().to_string();
    assert_eq!(link, theirs.model.link().to_string());
    ours.practice(Action::Next);
    for _ in 1..10 {
        ours.win();
        ours.practice(Action::Next);
    }
    let set = ours.model.practice.set().unwrap();
    assert_eq!((set.score(), set.hands.len(), ours.model.records.days_played()), (9, 10, 1));

    ours.now.day += 1;
    ours.practice(Action::Choose(Mode::Daily));
    assert_ne!(ours.model.link().to_string(), link);
    ours.open(&link);
    assert_eq!((ours.model.practice.mode, ours.hand()), (Mode::Shared, theirs.hand()));
}
