//! Undo takes back the last change on its tab, whatever it was, and nothing else.

use reckon::{
    app::state::{
        Action, Tab, calculator,
        cards::{self, Panel, check},
        games,
        practice::{self, Mode, SPRINT_MS},
    },
    cards::GameKind,
};

use crate::{app::App, memory::Memory};

#[test]
fn a_change_of_target_or_game_is_undone_before_any_card() {
    let mut app = App::new(1);
    app.type_keys("3388=36⏎");
    app.act(games::Action::Choose(GameKind::Krypto));
    for puzzle in ["3 3 8 8 = 36", "3 3 8 8 = 24", ""] {
        app.act(Action::Undo);
        assert_eq!(app.puzzle(), puzzle);
    }
    (0..2).for_each(|_| app.act(Action::Redo));
    assert_eq!(app.puzzle(), "3 3 8 8 = 36");
}

#[test]
fn an_offer_belongs_to_its_tab() {
    let mut app = App::new(1);
    app.act(Action::Paste("3 3 8".into()));
    app.act(Action::Cancel);
    app.act(Action::Show(Tab::Calculator));
    assert_eq!(app.model.undo_history().offer(), None);
    app.type_keys("131⏎");
    app.act(Action::Show(Tab::Cards));
    app.act(Action::Undo);
    assert_eq!((app.model.tab(), &*app.model.cards_on_show().field.text), (Tab::Cards, "3 3 8"));
    assert_eq!((app.level_name(), app.page()), ("1-131".into(), calculator::Page::Answer));
}

#[test]
fn a_game_chosen_on_another_tab_is_not_taken_back_from_this_one() {
    let mut app = App::new(1);
    app.type_keys("33");
    app.act(Action::Show(Tab::Print));
    app.act(games::Action::Choose(GameKind::FirstSums));
    app.act(Action::Show(Tab::Cards));
    assert!(!app.model.can_undo());
}

#[test]
fn a_run_of_typing_is_one_change_and_looking_is_none() {
    let mut app = App::new(1);
    app.type_keys("3388");
    app.act(cards::Action::Reveal);
    app.act(cards::Action::Show(Panel::Check));
    app.type_keys("8/(3");
    app.act(Action::Undo);
    assert_eq!(
        (app.puzzle(), app.model.check_on_show().unwrap().text),
        ("3 3 8 8 = 24".into(), "".into())
    );
    app.act(Action::Redo);
    app.act(check::Action::Finish);
    (0..3).for_each(|_| app.act(Action::Undo));
    assert_eq!(app.model.cards_on_show().cards.len(), 3);
}

#[test]
fn half_typed_digits_go_first() {
    let mut app = App::new(1);
    app.type_keys("3388=3");
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    app.act(Action::Undo);
    assert_eq!(app.model.cards_on_show().cards.len(), 3);
}

#[test]
fn a_sprints_clock_runs_on_between_stop_and_undo() {
    for (away, left) in [(5_000, Some(SPRINT_MS - 5_001)), (u64::from(SPRINT_MS), None)] {
        let mut app = App::in_mode(Mode::Sprint, 1);
        app.act(practice::Action::Start);
        app.start(Action::Wake);
        app.start(practice::Action::Stop);
        app.now.milliseconds += away;
        app.start(Action::Undo);
        let running = app.model.practice.running_sprint().map(|sprint| sprint.left_ms / 100);
        assert_eq!(running, left.map(|left| left / 100));
    }
}

#[test]
fn earlier_hands_outlast_a_reload() {
    let store = Memory::default();
    App::window(&store, 1).type_keys("33881555");
    let mut app = App::window(&store, 2);
    (0..4).for_each(|_| app.act(Action::Undo));
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    let mut app = App::window(&store, 3);
    (0..4).for_each(|_| app.act(Action::Redo));
    assert_eq!(app.puzzle(), "1 5 5 5 = 24");
}
