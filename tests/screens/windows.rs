//! Two windows share what was achieved, and each keeps its own hand or level on show.

use reckon::{
    app::{
        state::{
            Action, Tab, Theme,
            games::{self, Rule},
            play::{self, Mode, board},
        },
        words::Language,
    },
    cards::GameKind,
};

use crate::{app::App, careless::window::Window, memory::Memory};

#[test]
fn each_keeps_its_own_hand_and_game_and_they_share_the_settings() {
    let store = Memory::default();
    let (mut older, mut newer) = (App::window(&store, 1), App::window(&store, 2));
    older.type_keys("338");
    newer.type_keys("1555");
    newer.act(Action::SetLanguage(Language::Chinese));
    newer.act(games::Action::SetHighest(10));
    newer.act(games::Action::Choose(GameKind::Krypto));

    older.act(Action::SetTheme(Theme::Dark));
    older.type_keys("8");
    assert_eq!(older.puzzle(), "3 3 8 8 = 24");
    for model in [older.model, App::window(&store, 3).model] {
        let highest = model.games.of(GameKind::TwentyFour).highest;
        assert_eq!(
            (model.language(), model.preferences.theme, highest),
            (Language::Chinese, Some(Theme::Dark), 10)
        );
    }
}

#[test]
fn each_keeps_its_own_level_even_through_a_reload() {
    let store = Memory::default();
    let mut first = Window::open(&store, 1);
    first.tap(Action::Show(Tab::Calculator));
    first.app.type_keys("131⏎");
    first.tap(Action::Wake);
    let mut second = App::window(&store, 2);
    second.type_keys("20⏎n");
    second.tap_row(0);

    first.app.come_into_view();
    assert_eq!(first.app.level_name(), "1-131");
    first.reload(&store, 3);
    assert_eq!(first.app.level_name(), "1-131");
    first.app.type_keys("21⏎");
    assert_eq!(first.app.recipe().ticked, 1);
}

#[test]
fn anothers_sprint_neither_deals_a_new_hand_nor_costs_a_tap() {
    let store = Memory::default();
    let (mut sprinter, mut other) = (App::window(&store, 1), App::window(&store, 2));
    sprinter.go(Mode::Sprint);
    sprinter.act(play::Action::Start);
    other.go(Mode::Untimed);
    let hand = other.hand();
    for place in 0..4 {
        sprinter.act(Action::Tick(250));
        other.act(play::Action::from(board::Action::Card(place)));
        assert_eq!(
            (other.hand(), other.round().unwrap().board.selected),
            (hand.clone(), Some(place))
        );
    }
}

#[test]
fn a_window_of_the_first_release_cannot_overwrite_the_games() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.act(Action::Show(Tab::Print));
    app.act(games::Action::Choose(GameKind::MakeTen));
    app.act(games::Action::SetRule(Rule::Ordered, true));
    let game = app.model.games.game();
    store.set("reckon.cards", &Memory::version_1().get("reckon.cards").unwrap());

    app.come_into_view();
    let mut reopened = App::window(&store, 2);
    assert_eq!([app.model.games.game(), reopened.model.games.game()], [game; 2]);
    reopened.act(Action::Show(Tab::Cards));
    reopened.act(games::Action::Choose(GameKind::TwentyFour));
    assert_eq!(reopened.puzzle(), "1/2 3 12 8 = 24");
}
