//! Undo takes back the last change on its tab, whatever it was, and nothing else.

use reckon::{
    app::state::{
        Action, Tab, calculator,
        cards::{self, Panel, marking},
        games,
        link::Link,
        play::{self, Mode, SPRINT_MS},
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
fn a_setting_changed_on_another_tab_is_not_taken_back_from_this_one() {
    let mut app = App::new(1);
    app.tap_ranks([3, 3, 8, 8, 5]);
    app.act(Action::Show(Tab::Print));
    app.act(games::Action::SetTarget(36.into()));
    app.act(Action::Show(Tab::Cards));
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 36");
}

#[test]
fn a_card_typed_over_another_is_one_change() {
    let mut app = App::new(1);
    app.tap_ranks([1, 3, 4, 6]);
    app.act(cards::Key::Focus(cards::Slot::Card(0)));
    app.type_keys("12");
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "1 3 4 6 = 24");
}

#[test]
fn an_offer_ends_when_the_user_goes_on_to_another_screen() {
    let mut app = App::in_mode(Mode::Sprint, 1);
    app.act(play::Action::Start);
    app.act(play::Action::Stop);
    assert!(app.model.undo_history().offer().is_some());
    app.act(play::Action::Go(Mode::Untimed));
    assert_eq!(app.model.undo_history().offer(), None);
}

#[test]
fn a_run_of_typing_is_one_change_and_looking_is_none() {
    let mut app = App::new(1);
    app.tap_ranks([3, 3, 8, 8]);
    app.act(cards::Action::Reveal);
    app.act(cards::Action::Show(Panel::Question));
    app.type_keys("8/(3");
    app.act(Action::Undo);
    assert_eq!((app.question().puzzle, &*app.answer()), ("3388".parse().ok(), ""));
    app.act(Action::Redo);
    app.act(marking::Action::Finish);
    (0..4).for_each(|_| app.act(Action::Undo));
    assert_eq!(app.model.cards_on_show().cards.len(), 3);
}

#[test]
fn half_typed_digits_go_first() {
    let mut app = App::new(1);
    app.type_keys("3 3 8 8=3");
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    app.act(Action::Undo);
    assert_eq!(app.model.cards_on_show().cards.len(), 3);
}

#[test]
fn a_sprints_clock_runs_on_between_stop_and_undo() {
    for (away, left) in [(5_000, Some(SPRINT_MS - 5_001)), (u64::from(SPRINT_MS), None)] {
        let mut app = App::in_mode(Mode::Sprint, 1);
        app.act(play::Action::Start);
        app.start(Action::Wake);
        app.start(play::Action::Stop);
        app.now.milliseconds += away;
        app.start(Action::Undo);
        let running = app.model.play.running_sprint().map(|sprint| sprint.left_ms / 100);
        assert_eq!(running, left.map(|left| left / 100));
    }
}

#[test]
fn every_change_to_the_table_outlasts_a_reload() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    let seen = |app: &App| (app.puzzle(), app.model.games.game());
    app.tap_ranks([1, 2, 4, 6]);
    let changes: [Action; 5] = [
        cards::Key::Backspace.into(),
        cards::Key::Rank(7).into(),
        games::Action::SetTarget(36.into()).into(),
        Action::Open(Link::read("#/cards?q=3388", "")),
        games::Action::Choose(GameKind::Krypto).into(),
    ];
    let mut states = vec![seen(&app)];
    for change in changes {
        app.act(change);
        states.push(seen(&app));
    }
    for (action, expected) in [(Action::Undo, [4, 3, 2, 1, 0]), (Action::Redo, [1, 2, 3, 4, 5])] {
        for at in expected {
            let mut reloaded = App::window(&store, 2);
            reloaded.act(action.clone());
            assert_eq!(seen(&reloaded), states[at], "{action:?} to {at}");
        }
    }
}
