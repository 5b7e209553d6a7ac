use reckon::{
    app::protocol::encode,
    app::state::{
        self, PAGE,
        cards::{Action, Faces, Panel, Preset, Slot},
    },
    cards::{CardFault, Rules},
};

use crate::app::App;

impl App {
    fn cards(&mut self, action: Action) {
        self.act(state::Action::Cards(action));
    }

    fn first_solution(&self) -> Option<String> {
        Some(self.model.work.cards()?.solutions.first()?.to_string())
    }
}

#[test]
fn the_last_card_brings_the_answer_and_the_next_starts_a_hand_with_undo() {
    let mut app = App::new(1);
    app.type_keys("338");
    assert_eq!(app.first_solution(), None);
    app.type_keys("8");
    assert_eq!(app.first_solution().unwrap(), "8/(3-8/3)");
    app.type_keys("k");
    assert_eq!((app.first_solution(), app.model.cards.table.cards.len()), (None, 1));
    app.cards(Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
}

#[test]
fn a_keyboard_can_type_a_ten_anywhere_in_the_hand() {
    let mut app = App::new(1);
    app.type_keys("10410");
    app.type_keys("10");
    assert_eq!(app.puzzle(), "10 4 10 10 = 24");
    app.type_keys("a0t0");
    assert_eq!(app.puzzle(), "1 10 10 10 = 24");
}

#[test]
fn a_chosen_card_is_replaced_or_deleted() {
    let mut app = App::at("#/cards?q=3388");
    app.cards(Action::Focus(Slot::Card(1)));
    app.type_keys("q");
    assert_eq!(app.puzzle(), "3 12 8 8 = 24");
    assert_eq!(app.model.cards.previous.as_ref().unwrap().puzzle().unwrap(), "3388".parse());
    app.cards(Action::Focus(Slot::Card(0)));
    app.type_keys("⌫5");
    assert_eq!(app.puzzle(), "12 8 8 5 = 24");
}

#[test]
fn any_number_is_entered_in_digits_and_a_bad_one_is_kept_to_mend() {
    let mut app = App::new(1);
    app.cards(Action::StartNumber);
    app.type_keys("1/0⏎");
    assert_eq!(app.model.cards.refusal.as_ref().unwrap().fault(), Some(CardFault::ZeroDenominator));
    app.type_keys("⌫2-⏎.25⏎45");
    assert_eq!(app.puzzle(), "-1/2 1/4 4 5 = 24");
}

#[test]
fn countdown_takes_six_tiles_and_three_digits() {
    let mut app = App::new(1);
    app.cards(Action::Choose(Preset::Countdown));
    [25, 50, 75, 100, 3, 6].into_iter().for_each(|tile| app.cards(Action::Tile(tile)));
    app.type_keys("952");
    assert_eq!(
        (app.puzzle(), app.model.work.cards().unwrap().count),
        ("25 50 75 100 3 6 = 952 whole subset".into(), 2)
    );
    app.type_keys("⌫⌫7⏎10⏎");
    assert_eq!(app.puzzle(), "25 50 75 100 3 7 = 10 whole subset");
}

#[test]
fn krypto_takes_its_target_as_a_sixth_card() {
    let mut app = App::new(1);
    app.cards(Action::Choose(Preset::Krypto));
    [1, 3, 7, 1, 8, 1].into_iter().for_each(|rank| app.cards(Action::Rank(rank)));
    assert_eq!(app.puzzle(), "1 3 7 1 8 = 1 whole");
}

#[test]
fn house_rules_revalue_the_picture_cards_on_the_table() {
    let mut app = App::new(1);
    app.type_keys("jqk4");
    app.cards(Action::Choose(Preset::Custom));
    app.cards(Action::SetFaces(Faces::Ten));
    assert_eq!(app.puzzle(), "10 10 10 4 = 24");
    app.cards(Action::SetFaces(Faces::One));
    app.cards(Action::SetSize(5));
    app.cards(Action::Rank(13));
    assert_eq!(app.puzzle(), "1 1 1 4 1 = 24");
}

#[test]
fn house_rules_hold_for_typed_hands_and_answers() {
    let mut app = App::new(1);
    app.cards(Action::Choose(Preset::Custom));
    app.cards(Action::SetFaces(Faces::Ten));
    app.cards(Action::Type("Ｊ q 2 2 krypto".into()));
    app.cards(Action::Submit);
    assert_eq!(
        (app.puzzle(), app.model.cards.table.faces),
        ("10 10 2 2 = 24 whole".into(), Faces::Ten)
    );
    app.cards(Action::Attempt("J+Q+2x2".into()));
    assert!(app.model.cards.verdict().unwrap().unwrap().is_correct());
    app.open("#/cards?q=JQ22");
    assert_eq!(app.puzzle(), "11 12 2 2 = 24");
}

#[test]
fn a_rule_is_relaxed_for_one_hand() {
    let mut app = App::at("#/cards?q=3388%20whole");
    let looser: Rules = app.model.work.cards().unwrap().relaxed[0];
    app.cards(Action::Relax(looser));
    assert_eq!(app.first_solution().unwrap(), "8/(3-8/3)");
    [1, 5, 5, 5].into_iter().for_each(|rank| app.cards(Action::Rank(rank)));
    assert_eq!(app.puzzle(), "1 5 5 5 = 24 whole");
}

#[test]
fn bad_text_is_kept_and_the_old_answer_is_not() {
    let mut app = App::at("#/cards?q=3388");
    app.cards(Action::Type("3 3".into()));
    app.cards(Action::Type("3 3 8 z".into()));
    app.cards(Action::Submit);
    assert_eq!(
        (app.model.cards.panel, app.puzzle(), app.first_solution()),
        (Panel::Type, "3 3 8 z".into(), None)
    );
    app.cards(Action::ShowPanel(Panel::Keys));
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
}

#[test]
fn a_reply_to_an_earlier_puzzle_is_dropped() {
    let mut app = App::new(1);
    app.start(state::Action::Cards(Action::Load("3388".into())));
    let stale = app.next_reply().unwrap();
    app.start(state::Action::Cards(Action::Load("1555".into())));
    app.start(state::Action::Replied(stale));
    assert!(app.model.work.is_searching() && app.model.work.cards().is_none());
}

#[test]
fn a_stopped_search_keeps_what_it_found_and_still_pages() {
    let mut app = App::new(1);
    app.start(state::Action::Cards(Action::Load("1 2 3 4 5 6 7 8".into())));
    while app.model.work.cards().is_none_or(|report| report.count < 100) {
        let reply = app.next_reply().unwrap();
        app.start(state::Action::Replied(reply));
    }
    app.act(state::Action::Stop);
    let count = app.model.work.cards().unwrap().count;
    app.cards(Action::ShowPages(3));
    let report = app.model.work.cards().unwrap();
    assert_eq!(
        (report.count, report.complete, report.solutions.len()),
        (count, false, 1 + 3 * PAGE)
    );
}

#[test]
fn a_worker_is_replaced_once_silently_and_then_on_request() {
    let mut app = App::new(1);
    app.start(state::Action::Cards(Action::Load("3388".into())));
    app.start(state::Action::SolverFailed);
    assert!(app.model.work.is_searching());
    app.act(state::Action::SolverFailed);
    assert!(app.model.work.has_failed() && app.first_solution().is_none());
    app.act(state::Action::Retry);
    assert_eq!(app.first_solution().unwrap(), "8/(3-8/3)");
}

#[test]
fn a_reply_begins_with_whether_it_is_the_last_as_the_benchmark_expects() {
    let mut app = App::new(1);
    app.start(state::Action::Cards(Action::Load("1 2 3 4 5 6 7".into())));
    assert_eq!(encode(&*app.next_reply().unwrap())[0], 0);
    app.start(state::Action::Cards(Action::Load("4 6".into())));
    assert_eq!(encode(&*app.next_reply().unwrap())[0], 1);
}

#[test]
fn every_new_hand_starts_covered() {
    let mut app = App::at("#/cards?q=3388");
    app.cards(Action::Hint(app.model.work.cards().unwrap().solutions[0].clone()));
    app.cards(Action::Reveal);
    app.type_keys("1555");
    assert_eq!(app.model.cards.disclosure, Default::default());
}

#[test]
fn an_answer_is_checked_against_the_hand_on_the_table() {
    let mut app = App::at("#/cards?q=1555");
    let mut check = |text: &str| {
        app.cards(Action::Attempt(text.into()));
        let verdict = app.model.cards.verdict().unwrap().unwrap();
        (verdict.is_correct(), app.model.cards.is_attempt_unfinished(&verdict))
    };
    assert_eq!(check("（5－1÷5）×5＝24"), (true, false));
    assert_eq!(check("5×5"), (false, true));
    assert_eq!(check("5×5−1"), (false, true));
    assert_eq!(check("5×5−5+1"), (false, false));
    assert_eq!(check("5×5−5+1 = 21"), (false, false));
}
