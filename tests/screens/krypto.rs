//! Krypto's own deck, and what was made when it was dealt from playing cards.

use std::collections::BTreeSet;

use reckon::{
    app::state::{
        Action, Tab,
        cards::{Card, Key, Pad},
    },
    cards::{GameKind, Puzzle},
};
use serde_json::json;

use crate::{app::App, memory::Memory};

fn sheet(app: &App) -> Vec<Puzzle> {
    let versions = app.model.print_preview().versions.unwrap();
    versions[0].items().map(|item| item.puzzle.clone()).collect()
}

#[test]
fn the_target_is_a_sixth_card_from_the_same_keys() {
    let mut app = App::playing(GameKind::Krypto);
    for card in [1, 3, 25, 11, 8, 22] {
        assert_eq!(app.model.cards_on_show().pad, Pad::NumberCards);
        app.act(Key::Tile(card));
    }
    assert_eq!(app.puzzle(), "1 3 25 11 8 = 22 whole");
    assert_eq!(app.model.cards_on_show().cards[3], Card::Number(11.into()));
}

#[test]
fn a_sheet_is_dealt_from_the_whole_deck_and_no_card_more_often_than_the_deck_has_it() {
    let mut app = App::playing(GameKind::Krypto);
    app.act(Action::Show(Tab::Print));
    let deck = [&[3; 6][..], &[4; 4], &[2; 7], &[1; 8]].concat();
    let mut seen = BTreeSet::new();
    for hand in sheet(&app) {
        let cards = [hand.numbers(), &[hand.target()]].concat();
        for card in &cards {
            let copies = cards.iter().filter(|other| *other == card).count();
            assert!(copies <= deck[card.numerator() as usize - 1], "{hand}");
        }
        seen.extend(cards.iter().map(|card| card.numerator()));
    }
    assert!(seen.range(14..).count() >= 10, "{seen:?}");
}

#[test]
fn released_links_open_with_their_hands() {
    for game in ["krypto", "krypto,max_10", "krypto,faces_10"] {
        let hands = "1.1.1.1.13_9,2.4.7.9.10_3";
        let app = App::at(&format!("#/print?hands={hands}&max=10&game={game}"));
        assert_eq!(sheet(&app)[0].to_string(), "1 1 1 1 13 = 9 whole");
        let app = App::at(&format!("#/practice?hands={hands}&game={game}"));
        let link = app.model.link();
        assert_eq!((link.get("hands"), link.get("game")), (Some(hands), Some(game)));
    }
}

#[test]
fn stored_settings_and_a_sheet_of_cards_to_ten_open_as_they_were() {
    let game = |highest| {
        let rules = json!({"whole": true, "subset": false});
        json!({"kind": "krypto", "size": 5, "highest": highest, "faces": "ten",
            "red_is_negative": false, "target": null, "rules": rules})
    };
    let amounts = json!({"count": 1, "versions": 1, "grade": null, "fractions": false});
    let deal = json!({"game": game(10), "amounts": amounts, "versions": [["2.4.7.9.10_3"]],
        "had_every_hand": false});
    let store = Memory::version_2();
    let change = |key, path, value| {
        let mut part: serde_json::Value = serde_json::from_str(&store.get(key).unwrap()).unwrap();
        *part.pointer_mut(path).unwrap() = value;
        store.set(key, &part.to_string());
    };
    change("reckon.games", "/data", json!({"chosen": "krypto", "adjusted": [game(13)]}));
    change("reckon.worksheet", "/data/own/papers", json!([deal]));
    change("reckon.worksheet", "/data/own/amounts", amounts);
    change("reckon.worksheet", "/data/own/own_text", json!(""));

    let mut app = App::window(&store, 1);
    app.open("#/print");
    app.act(Action::LeaveVisit);
    assert_eq!((app.model.notice, app.model.games.game().kind), (None, GameKind::Krypto));
    assert_eq!(sheet(&app), ["2 4 7 9 10 = 3 whole".parse().unwrap()]);
}
