use reckon::cards::Random;
use reckon::{
    app::{
        state::{
            Action, Notice, Tab, Theme, calculator,
            cards::{self, Panel},
            play::{self, Mode, Reviewed, SetName, round::RoundAction},
            storage::{self, MAX_IMPORT_BYTES},
        },
        words::Language,
    },
    cards::{Faces, GameKind},
};
use serde_json::json;

use crate::{app::App, memory::Memory};

const RECORDS: &str = "reckon.records";

impl App {
    pub fn miss_a_hand(&mut self) {
        self.open("#/practice");
        self.go(Mode::Untimed);
        self.play(RoundAction::Next);
    }

    fn missed(&self) -> usize {
        self.model.records.to_review(None)
    }
}

/// A window on version 1's storage, and another on what that one has rewritten it as.
pub fn migrated() -> [App; 2] {
    let store = Memory::version_1();
    [App::window(&store, 1), App::window(&store, 1)]
}

#[test]
fn version_1_keeps_its_preferences_and_its_hand() {
    for mut app in migrated() {
        let preferences = app.model.preferences;
        assert_eq!((app.model.notice, app.model.tab()), (None, Tab::Play));
        assert_eq!(
            (preferences.language, preferences.theme, preferences.hide_answers),
            (Some(Language::Chinese), Some(Theme::Dark), true)
        );
        app.storage = None;
        app.act(Action::Show(Tab::Cards));
        assert_eq!(app.puzzle(), "1/2 3 12 8 = 24");
        let disclosure = app.model.cards_on_show().disclosure;
        assert_eq!((disclosure.hints, disclosure.hinted), (1, "[1/2]*8*3+12".parse().ok()));
        assert_eq!(app.model.cards.sheet.question().answer.text, "8/(3");
        app.act(Action::Undo);
        assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    }
}

#[test]
fn version_1_keeps_a_custom_game_apart_from_a_rule_relaxed_for_one_hand() {
    let store = Memory::default();
    let rules = |whole| json!({"whole": whole, "subset": false});
    let data = json!({
        "table": {
            "preset": "custom", "size": 3, "rules": rules(false), "faces": "ten", "target": "36",
            "cards": [{"rank": 13}, {"rank": 3}, {"rank": 6}], "relaxed_from": ["custom", rules(true)],
        },
        "previous": null, "focus": null, "entry": null, "panel": "type",
        "typed": {"text": "1 2 z", "is_submitted": false},
        "attempt": {"text": "", "is_submitted": false},
        "disclosure": {"hints": 0, "hinted": null, "is_revealed": false, "pages": 0},
    });
    store.set("reckon.cards", &json!({"version": 1, "data": data}).to_string());
    for mut app in [App::window(&store, 1), App::window(&store, 1)] {
        app.storage = None;
        let game = app.model.games.game();
        assert_eq!(
            (game.kind, game.size, game.faces, game.target, game.rules.whole),
            (GameKind::Custom, 3, Faces::Ten, Some(36.into()), true)
        );
        assert_eq!((app.model.places.cards.panel, app.puzzle()), (Panel::Type, "1 2 z".into()));
        app.act(Action::Cancel);
        assert_eq!(app.puzzle(), "10 3 6 = 36");
    }
}

#[test]
fn two_windows_lose_none_of_each_others_records() {
    let store = Memory::default();
    let (mut first, mut second) = (App::window(&store, 1), App::window(&store, 2));
    first.miss_a_hand();
    second.come_into_view();
    second.miss_a_hand();
    first.come_into_view();
    first.miss_a_hand();
    store.set("reckon.duel", "what only the other window knows");
    second.come_into_view();
    assert_eq!(store.get("reckon.duel.unreadable.1"), None);
    assert_eq!([first.missed(), second.missed(), App::window(&store, 3).missed()], [3; 3]);
}

#[test]
fn only_the_part_that_changed_is_written_and_a_reply_writes_none() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.type_keys("338");
    store.writes.take();
    app.type_keys("8");
    assert!(app.model.work.is_finished());
    assert_eq!(store.writes.take(), ["reckon.cards", "reckon.seen"]);
    app.act(Action::Wake);
    app.act(Action::Show(Tab::Calculator));
    assert_eq!(store.writes.take(), ["reckon.places"]);
}

#[test]
fn what_cannot_be_read_is_set_aside_and_never_overwritten() {
    let store = Memory::default();
    for (round, garbage) in
        ["{\"version\":1,\"da", "[]", "{\"version\":1,\"data\":{}}"].into_iter().enumerate()
    {
        store.set(RECORDS, garbage);
        let mut window = App::window(&store, 1);
        assert_eq!(window.model.notice, Some(Notice::StorageUnreadable));
        window.miss_a_hand();
        assert_eq!(store.get(&format!("{RECORDS}.unreadable.{}", round + 1)).unwrap(), garbage);
        assert_eq!(App::window(&store, 1).missed(), 1);
    }

    store.set(RECORDS, "garbage");
    store.is_full.set(true);
    let mut window = App::window(&store, 1);
    window.miss_a_hand();
    assert_eq!(
        (store.get(RECORDS).unwrap(), window.model.notice),
        ("garbage".into(), Some(Notice::StorageFull))
    );
}

#[test]
fn one_unreadable_record_costs_only_itself() {
    let store = Memory::version_2();
    let whole = App::window(&store.copy(), 1).model.records;
    let spoilt = store.get(RECORDS).unwrap().replacen("\"3388 m", "\"33z8 m", 1);
    store.set(RECORDS, &spoilt);
    let window = App::window(&store, 1);
    assert_eq!(
        (window.model.notice, window.missed()),
        (Some(Notice::StorageUnreadable), whole.to_review(None) - 1)
    );
    assert_eq!(window.model.records.hands_solved(), whole.hands_solved());
    assert_eq!(store.get(&format!("{RECORDS}.unreadable.1")), Some(spoilt.clone()));
    assert_eq!(App::window(&store, 2).model.notice, None);

    let mut importing = App::new(1);
    importing.act(storage::import(&spoilt));
    assert_eq!(
        (importing.model.notice, importing.model.records),
        (Some(Notice::ImportedInPart), window.model.records)
    );
}

#[test]
fn what_a_newer_release_wrote_is_left_alone() {
    let newer = r#"{"version":99,"data":{"anything":[1.5]}}"#;
    for is_there_at_first in [true, false] {
        let store = Memory::default();
        if is_there_at_first {
            store.set(RECORDS, newer);
        }
        let mut window = App::window(&store, 1);
        store.set(RECORDS, newer);
        window.miss_a_hand();
        assert_eq!(
            (store.get(RECORDS).unwrap(), window.model.notice, window.missed()),
            (newer.into(), Some(Notice::StorageNewer), 1)
        );
    }
}

#[test]
fn blocked_or_full_storage_is_said_once_and_saved_to_when_it_can_be() {
    let mut window = App::window(&Memory { is_blocked: true, ..Memory::default() }, 1);
    assert_eq!(window.model.notice.take(), Some(Notice::StorageBlocked));
    window.miss_a_hand();
    assert_eq!((window.model.notice, window.missed()), (None, 1));

    let store = Memory::default();
    let mut window = App::window(&store, 1);
    store.is_full.set(true);
    window.miss_a_hand();
    assert_eq!(window.model.notice, Some(Notice::StorageFull));
    store.is_full.set(false);
    window.act(Action::Wake);
    assert_eq!(App::window(&store, 1).missed(), 1);
}

#[test]
fn an_import_merges_and_a_bad_one_changes_nothing() {
    let file = Memory::version_1().get(RECORDS).unwrap();
    let mut window = App::window(&Memory::default(), 7);
    window.miss_a_hand();
    for (text, notice, missed) in [
        (file[..file.len() - 1].to_owned(), Notice::ImportUnreadable, 1),
        ("[".repeat(100_000), Notice::ImportUnreadable, 1),
        (file.replace("\"version\":1", "\"version\":99"), Notice::ImportNewer, 1),
        (file.clone() + &" ".repeat(MAX_IMPORT_BYTES), Notice::ImportTooLarge, 1),
        (format!("\u{feff}{file}\r\n"), Notice::Imported, 3),
        (
            storage::export(&App::window(&Memory::version_1(), 1).model.backup()),
            Notice::Imported,
            3,
        ),
    ] {
        window.act(storage::import(&text));
        assert_eq!((window.model.notice, window.missed()), (Some(notice), missed));
    }
}

/// `FUZZ_ROUNDS` makes this run for longer.
#[test]
fn mangled_storage_and_imports_then_random_keys_never_panic() {
    const SCRAPS: &str = "0 1 2 5 9 255 4294967295 18446744073709551615 -1 null é ";
    const KEYS: &str = "1|2|3|4|0|8|+|-|x|/|>|=|.| |a|s|l|k|h|n|Enter|Backspace|Backspace|Escape";
    let (scraps, keys): (Vec<_>, Vec<_>) = (SCRAPS.split(' ').collect(), KEYS.split('|').collect());
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let (mut random, mut opened_whole) = (Random::new(7), 0);
    for round in 0..rounds {
        let store = [Memory::version_1, Memory::version_2, Memory::version_3][round as usize % 3]();
        if round % 2 == 1 {
            // Opening it rewrites it in today's format.
            App::window(&store, round);
        }
        let parts = store.items.borrow().len();
        let key = store.items.borrow().keys().nth(random.below(parts)).unwrap().clone();
        let mut text = store.get(&key).unwrap();
        let digits: Vec<_> =
            text.match_indices(|sign: char| sign.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = digits[random.below(digits.len())];
        text.replace_range(at..=at, scraps[random.below(scraps.len())]);
        store.set(&key, &text);

        let mut window = App::window(&store, round);
        opened_whole += u64::from(window.model.notice.is_none());
        window.start(storage::import(&text));
        for _ in 0..60 {
            let action = match random.below(14) {
                0 => Some(Action::Show(Tab::EACH[random.below(4)])),
                1 => Some(Action::Tick(random.below(40_000) as u32)),
                2 => Some(Action::Play(play::Action::Go(
                    [
                        Mode::Sprint,
                        Mode::Set(SetName::Daily(20_000)),
                        Mode::Review(Reviewed::EveryGame),
                        Mode::Set(SetName::Shared(0)),
                    ][random.below(4)],
                ))),
                3 => Some(Action::Calculator(calculator::Action::Show(
                    [calculator::Page::Enter, calculator::Page::Find][random.below(2)],
                ))),
                4 => Some(Action::Cards(
                    cards::Key::Focus(cards::Slot::Card(random.below(5))).into(),
                )),
                _ => window.model.action_for_key(keys[random.below(keys.len())]),
            };
            action.into_iter().for_each(|action| window.start(action));
        }
        // Whatever state the keys led to must itself be fit to store.
        let reopened = App::window(&store, round).model;
        assert!(matches!(reopened.notice, None | Some(Notice::StorageNewer)), "round {round}");
    }
    assert!(opened_whole > rounds / 10, "only {opened_whole} opened");
}
