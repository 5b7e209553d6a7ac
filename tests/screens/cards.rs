use reckon::{
    app::{
        protocol::encode,
        state::{
            self, PAGE,
            cards::{Action, Key, Pad, Panel, Slot},
            games::{self, Rule},
            work::Progress,
        },
    },
    cards::{CardFault, Faces, Game, GameKind},
};

use crate::app::App;

impl App {
    pub fn first_solution(&self) -> Option<String> {
        Some(self.model.work.cards()?.first.as_ref()?.to_string())
    }

    pub fn playing(kind: GameKind) -> App {
        let mut app = App::new(1);
        app.act(games::Action::Choose(kind));
        app
    }

    pub fn tap_ranks<const N: usize>(&mut self, ranks: [u8; N]) {
        ranks.into_iter().for_each(|rank| self.act(Key::Rank(rank)));
    }

    pub fn type_puzzle(&mut self, text: &str) {
        self.act(Action::Show(Panel::Type));
        self.act(state::Action::Type(text.into()));
        self.act(state::Action::Submit);
    }

    fn start_on(&mut self, text: &str) {
        self.start(Action::Enter(text.parse().unwrap()));
    }
}

#[test]
fn the_last_card_brings_the_answer_and_the_next_starts_a_hand() {
    let mut app = App::new(1);
    app.type_keys("338");
    assert_eq!(app.first_solution(), None);
    app.type_keys("8");
    assert_eq!(app.first_solution().unwrap(), "8/(3-8/3)");
    app.type_keys("k");
    assert_eq!((app.first_solution(), app.model.cards_on_show().cards.len()), (None, 1));
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
}

#[test]
fn undo_after_a_mistap_takes_back_one_card_and_redo_loses_nothing() {
    let mut app = App::new(1);
    app.tap_ranks([3, 3, 8, 8, 1, 5, 5, 6]);
    app.act(state::Action::Undo);
    app.tap_ranks([5]);
    assert_eq!(app.puzzle(), "1 5 5 5 = 24");
    (0..4).for_each(|_| app.act(state::Action::Undo));
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    (0..4).for_each(|_| app.act(state::Action::Redo));
    assert_eq!(app.puzzle(), "1 5 5 5 = 24");
}

#[test]
fn a_chosen_card_is_replaced_or_deleted() {
    let mut app = App::at("#/cards?q=3388");
    app.act(Key::Focus(Slot::Card(1)));
    app.type_keys("12");
    assert_eq!(app.puzzle(), "3 12 8 8 = 24");
    app.act(Key::Focus(Slot::Card(0)));
    app.type_keys("⌫5");
    assert_eq!(app.puzzle(), "12 8 8 5 = 24");
}

#[test]
fn any_number_is_entered_in_digits_and_a_bad_one_is_kept_to_mend() {
    let mut app = App::new(1);
    app.act(Key::AnyNumber);
    app.type_keys("1/0⏎");
    assert!(app.model.cards_on_show().puzzle.unwrap().unwrap_err().is(CardFault::ZeroDenominator));
    app.type_keys("⌫2-⏎.25⏎4 5");
    assert_eq!(app.puzzle(), "-1/2 1/4 4 5 = 24");
}

#[test]
fn countdown_takes_six_tiles_and_three_digits() {
    let mut app = App::playing(GameKind::Countdown);
    [25, 50, 75, 100, 3, 6].into_iter().for_each(|tile| app.act(Key::Tile(tile)));
    assert_eq!(app.model.cards_on_show().pad, Pad::Number { is_whole: true });
    app.type_keys("952");
    assert_eq!(
        (app.puzzle(), app.model.work.cards().unwrap().count),
        ("25 50 75 100 3 6 = 952 whole subset".into(), 2)
    );
    app.type_keys("⏎⌫⌫7⏎10⏎");
    assert_eq!(app.puzzle(), "25 50 75 100 3 7 = 10 whole subset");
}

#[test]
fn in_signed_24_the_red_key_makes_one_card_negative() {
    let mut app = App::playing(GameKind::Signed);
    app.act(Key::Red);
    app.tap_ranks([3, 8, 1, 12]);
    assert_eq!(app.puzzle(), "-3 8 1 12 = 24 powers");
}

#[test]
fn every_game_has_an_example_that_can_be_solved() {
    for kind in GameKind::EACH {
        let mut app = App::playing(kind);
        app.act(Action::Enter(app.model.cards_on_show().example().unwrap()));
        assert!(app.first_solution().is_some(), "{kind:?}");
        assert_eq!(app.model.cards_on_show().game, Game::standard(kind));
    }
}

#[test]
fn each_game_keeps_its_settings_and_its_unfinished_hand() {
    let mut app = App::playing(GameKind::Custom);
    app.act(games::Action::SetSize(3));
    app.act(games::Action::SetTarget(36.into()));
    app.act(games::Action::SetRule(Rule::Whole, true));
    app.tap_ranks([2, 3]);
    app.act(games::Action::Choose(GameKind::Countdown));
    app.act(Key::Tile(75));
    app.act(games::Action::Choose(GameKind::Custom));
    app.tap_ranks([6]);
    assert_eq!(app.puzzle(), "2 3 6 = 36 whole");

    app.act(games::Action::Reset);
    assert_eq!(app.model.games.game(), Game::standard(GameKind::Custom));
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "2 3 6 = 36 whole");
}

#[test]
fn a_smaller_game_loses_no_card_and_a_new_worth_applies_to_those_on_the_table() {
    let mut app = App::playing(GameKind::Custom);
    app.tap_ranks([11, 12, 13, 4]);
    app.act(games::Action::SetSize(2));
    app.act(games::Action::SetFaces(Faces::Ten));
    assert_eq!(app.puzzle(), "10 10 = 24");
    app.act(games::Action::SetSize(4));
    app.act(games::Action::SetFaces(Faces::One));
    assert_eq!(app.puzzle(), "1 1 1 4 = 24");
}

#[test]
fn typed_text_takes_the_game_on_screen_and_never_changes_it() {
    let mut app = App::playing(GameKind::Countdown);
    app.type_puzzle("100 75 50 25 3 6 = 340");
    assert_eq!(app.model.work.cards().unwrap().nearest.as_ref().unwrap().0, 339.into());
    app.type_puzzle("3 3 8 8 = 24 subset");
    assert_eq!(app.puzzle(), "3 3 8 8 = 24 subset");
    assert_eq!(app.model.games.game(), Game::standard(GameKind::Countdown));
    assert_eq!(app.model.cards_on_show().pad, Pad::Tiles);

    let mut app = App::new(1);
    app.act(games::Action::SetFaces(Faces::Ten));
    app.type_puzzle("Ｊ q 2 2");
    assert_eq!(app.puzzle(), "10 10 2 2 = 24");
    app.open("#/cards?q=JQ22");
    assert_eq!(app.puzzle(), "11 12 2 2 = 24");
}

#[test]
fn a_relaxed_rule_goes_with_its_hand_however_that_ends() {
    for ending in ["", "⌫⌫⌫⌫"] {
        let mut app = App::playing(GameKind::Custom);
        app.act(games::Action::SetRule(Rule::Whole, true));
        app.tap_ranks([3, 3, 8, 8]);
        app.act(Action::Relax(app.model.work.cards().unwrap().relaxed[0]));
        assert_eq!(app.first_solution().unwrap(), "8/(3-8/3)");
        app.type_keys(ending);
        app.tap_ranks([1, 5, 5, 5]);
        assert_eq!(app.puzzle(), "1 5 5 5 = 24 whole");
    }
}

#[test]
fn a_link_is_a_visit_and_the_next_hand_is_the_users_own() {
    let mut app = App::new(1);
    app.type_keys("1555");
    app.open("#/cards?q=2%203%2010%2010%2010%20%3D%2036&hide=1");
    let on_show = app.model.cards_on_show();
    assert!(on_show.is_visit && on_show.game != on_show.chosen && app.model.hides_answers());
    app.type_keys("3388");
    assert_eq!((app.puzzle(), app.model.hides_answers()), ("3 3 8 8 = 24".into(), false));

    app.act(state::Action::Undo);
    assert_eq!((app.puzzle(), app.model.hides_answers()), ("2 3 10 10 10 = 36".into(), true));
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "1 5 5 5 = 24");
}

#[test]
fn a_links_rules_can_be_kept_and_that_can_be_undone() {
    let mut app = App::playing(GameKind::Custom);
    app.act(games::Action::SetSize(3));
    app.open("#/cards?q=2%203%2010%2010%2010%20%3D%2036");
    app.act(Action::KeepRules);
    assert_eq!((app.model.games.game().size, app.model.cards_on_show().is_visit), (5, false));
    assert_eq!(app.puzzle(), "2 3 10 10 10 = 36");
    app.act(state::Action::Undo);
    assert_eq!(app.model.games.game().size, 3);

    app.open("#/cards?q=25%2050%2075%20100%203%206%20%3D%20952%20countdown");
    app.act(Action::KeepRules);
    assert_eq!(app.model.games.game(), Game::standard(GameKind::Countdown));
    assert_eq!(app.model.games.of(GameKind::Custom).size, 3);
}

#[test]
fn bad_text_is_kept_and_the_old_answer_is_not() {
    let mut app = App::at("#/cards?q=3388");
    app.type_puzzle("3 3 8 z");
    assert_eq!(
        (app.model.places.cards.panel, app.puzzle(), app.first_solution()),
        (Panel::Type, "3 3 8 z".into(), None)
    );
    app.act(Action::Show(Panel::Keys));
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 z");
}

#[test]
fn a_reply_to_an_earlier_puzzle_is_dropped() {
    let mut app = App::new(1);
    app.start_on("1 2 3 4 5");
    let stale = app.next_reply().unwrap();
    app.start_on("2 3 4 5 6");
    app.start(state::Action::Replied(stale));
    assert!(app.model.work.is_searching() && app.model.work.cards().is_none());
}

#[test]
fn a_stopped_search_keeps_what_it_found_and_sends_one_page_at_a_time() {
    let mut app = App::new(1);
    app.start_on("1 2 3 4 5 6 7 8");
    while app.model.work.cards().is_none_or(|report| report.count < 100) {
        let reply = app.next_reply().unwrap();
        app.start(state::Action::Replied(reply));
    }
    app.act(state::Action::Stop);
    let before = app.model.work.cards().unwrap().clone();
    app.act(Action::ShowPage(Some(3)));
    let report = app.model.work.cards().unwrap();
    assert_eq!((report.count, report.complete), (before.count, false));
    assert_eq!((report.solutions.len(), &report.first), (PAGE, &before.first));
    assert!(report.solutions.iter().all(|solution| !before.solutions.contains(solution)));
}

#[test]
fn a_worker_is_replaced_once_silently_and_then_on_request() {
    let mut app = App::new(1);
    app.start_on("1 1 1 1 factorial");
    app.start(state::Action::SolverFailed);
    assert!(app.model.work.is_searching());
    app.act(state::Action::SolverFailed);
    assert_eq!((app.model.work.progress(), app.first_solution()), (Progress::Failed, None));
    app.act(state::Action::Retry);
    assert_eq!(app.first_solution().unwrap(), "(1+1+1+1)!");
}

#[test]
fn a_reply_begins_with_whether_it_is_the_last_as_the_benchmark_expects() {
    let mut app = App::new(1);
    app.start_on("1 2 3 4 5 6 7");
    assert_eq!(encode(&*app.next_reply().unwrap())[0], 0);
    app.start_on("1 1 1 4 6");
    assert_eq!(encode(&*app.next_reply().unwrap())[0], 1);
}

#[test]
fn every_new_hand_starts_covered_even_the_same_one() {
    for next in ["1555", "3388"] {
        let mut app = App::at("#/cards?q=3388");
        app.act(Action::Hint(app.model.work.cards().unwrap().first.clone().unwrap()));
        app.act(Action::Reveal);
        app.type_keys(next);
        assert_eq!(app.model.cards_on_show().disclosure, Default::default());
    }
}

#[test]
fn a_fraction_is_said_to_be_needed_only_when_every_other_way_was_tried() {
    for (text, expected) in
        [("3 3 8 8", true), ("1 5 5 5", true), ("2 4 8 10", false), ("3 3 8 8 = 24 roots", false)]
    {
        let mut app = App::new(1);
        app.type_puzzle(text);
        let report = app.model.work.cards().unwrap();
        assert_eq!(report.needs_fraction(&text.parse().unwrap()), expected, "{text}");
    }
}

#[test]
fn an_impossible_round_of_countdown_is_offered_no_house_rule() {
    let mut app = App::new(1);
    app.type_puzzle("1 1 2 2 3 3 = 720 countdown");
    let report = app.model.work.cards().unwrap();
    assert_eq!(report.nearest.as_ref().unwrap().0, 81.into());
    assert_eq!(report.relaxed, []);
}
