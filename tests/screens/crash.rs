//! Opening again after a crash.

use reckon::app::{
    state::{
        Action, Model, Tab,
        calculator::{self, Page},
        play::Mode,
        storage::StorageSync,
    },
    words::Language,
};

use crate::{app::App, memory::Memory};

/// The app that opens after a crash on the screen that `steps` lead to.
fn recovered(steps: impl Fn(&mut App)) -> App {
    let store = Memory::default();
    let mut crashed = App::window(&store, 1);
    steps(&mut crashed);
    let mut app = App::around(Model::new(Language::English, 2));
    app.storage = Some(StorageSync::recover(store, &mut app.model, app.now));
    assert_eq!(app.puzzle(), "");
    app
}

#[test]
fn a_hand_and_typed_text_are_put_aside_for_undo() {
    let mut app = recovered(|app| app.type_keys("3388"));
    assert!(app.model.undo_history().offer().is_some());
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");

    let mut app = recovered(|app| {
        app.act(Action::Show(Tab::Calculator));
        app.act(calculator::Action::OpenType);
        app.type_keys("0 4 60 +5 -10");
    });
    assert_eq!((app.page(), app.model.draft()), (Page::Find, None));
    app.act(Action::Undo);
    assert_eq!(app.model.draft().unwrap().text, "0 4 60 +5 -10");
}

#[test]
fn any_other_screen_is_only_left() {
    let mut app = recovered(|app| {
        app.go(Mode::Untimed);
        app.tap_places("1+2");
    });
    assert_eq!((app.mode(), app.model.undo_history().offer()), (Mode::Menu, None));
    app.go(Mode::Untimed);
    assert_eq!(app.round().unwrap().board.moves().len(), 1);

    let app = recovered(|app| app.open("#/print"));
    assert_eq!((app.model.tab(), app.model.print.own.deals.len()), (Tab::Cards, 1));
}
