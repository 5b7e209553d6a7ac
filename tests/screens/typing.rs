//! Hands typed on a keyboard.

use reckon::{
    app::state::{self, games},
    cards::GameKind,
};

use crate::app::App;

fn typed(kind: GameKind, keys: &str) -> String {
    let mut app = App::new(1);
    app.act(games::Action::Choose(kind));
    app.type_keys(keys);
    app.puzzle()
}

#[test]
fn small_cards_are_read_with_or_without_spaces() {
    for (keys, hand) in [
        ("3388", "3 3 8 8"),
        ("3 3 8 8", "3 3 8 8"),
        ("3,3,8,8⏎", "3 3 8 8"),
        ("1112", "1 1 1 2"),
        ("1 1 1 2", "1 1 1 2"),
        ("11 12 13 1", "11 12 13 1"),
        ("1 11 12 13", "1 11 12 13"),
        ("10 10 4 10", "10 10 4 10"),
        ("1041010", "10 4 10 10"),
        ("a0t0", "1 10 10 10"),
        ("k 12 q 11", "13 12 12 11"),
        ("25 100 3 4", "25 100 3 4"),
        ("3388 1234", "1 2 3 4"),
        ("3 3 8 8 12 3 4 5", "12 3 4 5"),
        ("2 3 4 25", "2 3 4 25"),
        ("2 3 4 100", "2 3 4 100"),
        ("2 3 4 1/2", "2 3 4 1/2"),
        ("12/5 0.5 -3 11", "12/5 1/2 -3 11"),
        ("3 3 8 9⌫12", "3 3 8 12"),
        (" 3388", "3 3 8 8"),
    ] {
        assert_eq!(typed(GameKind::TwentyFour, keys), format!("{hand} = 24"), "{keys}");
    }
}

#[test]
fn each_game_takes_its_own_kind_of_number() {
    for (kind, keys, puzzle) in [
        (GameKind::TwentyFour, "3 3 8 8 = 36⏎", "3 3 8 8 = 36"),
        (GameKind::Custom, "7k 1/2 -3⏎", "7 13 1/2 -3 = 24"),
        (GameKind::Countdown, "25 50 75 100 3 6 952", "25 50 75 100 3 6 = 952 whole subset"),
        (GameKind::Countdown, "25 50 75 100 3 6 = 952", "25 50 75 100 3 6 = 952 whole subset"),
        (GameKind::Krypto, "1 3 7 21 8 17⏎", "1 3 7 21 8 = 17 whole"),
        (GameKind::Signed, "3-4 5 6", "3 -4 5 6 = 24 powers"),
        (GameKind::MakeTen, "1072", "1 0 7 2 = 10"),
        (GameKind::FirstSums, "1037", "10 3 7 = 10 whole only +-"),
        (GameKind::Signed, "-12 -k 3 -10", "-12 -13 3 -10 = 24 powers"),
    ] {
        assert_eq!(typed(kind, keys), puzzle, "{keys}");
    }
}

#[test]
fn after_a_pause_a_digit_begins_the_next_hand() {
    let mut app = App::new(1);
    app.type_keys("3 3 8 8");
    app.now.milliseconds += 2000;
    app.type_keys("1 5 5 5");
    assert_eq!(app.puzzle(), "1 5 5 5 = 24");
}

#[test]
fn to_undo_a_card_of_two_keystrokes_is_one_card() {
    let mut app = App::new(1);
    app.type_keys("12 10 13");
    for left in [2, 1, 0] {
        app.act(state::Action::Undo);
        assert_eq!(app.model.cards_on_show().cards.len(), left);
    }
}

#[test]
fn a_keystroke_after_undo_leaves_the_restored_hand_alone() {
    let mut app = App::new(1);
    app.type_keys("13881");
    app.act(state::Action::Undo);
    app.type_keys("0");
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "1 3 8 8 = 24");
}

#[test]
fn typed_text_that_a_paste_or_a_link_replaces_can_be_had_back() {
    let replacements: [fn(&mut App); 2] =
        [|app| app.act(state::Action::Paste("1555".into())), |app| app.open("#/cards?q=1%202%20z")];
    for replace in replacements {
        let mut app = App::new(1);
        app.act(state::Action::Paste("3 3 z".into()));
        replace(&mut app);
        app.act(state::Action::Undo);
        assert_eq!(app.model.cards_on_show().field.text, "3 3 z");
    }
}
