use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use reckon::{
    app::state::{
        Action, Model, Notice, Random, Tab, Theme, calculator, cards,
        practice::{self, Mode, duel},
        storage::{self, Keeper, MAX_IMPORT_BYTES, Refused, Store},
    },
    app::words::Language,
    cards::difficulty::Grade,
};
use serde_json::Value;

use crate::app::App;

const RECORDS: &str = "reckon.records";

#[derive(Clone, Default)]
struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    is_blocked: bool,
}

impl Store for Memory {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.is_blocked { Err(Refused) } else { Ok(self.get(key)) }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Refused> {
        if self.is_full.get() || self.is_blocked {
            return Err(Refused);
        }
        self.set(key, value);
        Ok(())
    }
}

impl Memory {
    /// What the first release stored after some use of every screen. Never edit that file.
    fn version_1() -> Memory {
        let parts: BTreeMap<String, Value> =
            serde_json::from_str(include_str!("../data/stored-v1.json")).unwrap();
        let items = parts.into_iter().map(|(key, value)| (key, value.to_string())).collect();
        Memory { items: Rc::new(RefCell::new(items)), ..Memory::default() }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }
}

struct Window {
    app: App,
    keeper: Keeper<Memory>,
}

impl Window {
    fn open(store: &Memory, seed: u64) -> Window {
        let mut model = Model::new(Language::English, seed);
        let keeper = Keeper::load(store.clone(), &mut model);
        Window { app: App::around(model), keeper }
    }

    fn save(&mut self) {
        self.keeper.save(&mut self.app.model);
    }

    fn miss_a_hand(&mut self) {
        self.app.open("#/practice");
        self.app.practice(practice::Action::Choose(Mode::Untimed));
        self.app.practice(practice::Action::Next);
        self.save();
    }

    fn missed(&self) -> usize {
        self.app.model.records.review_list().len()
    }
}

/// The model as it comes back from storage.
pub fn reopened(model: &Model) -> Model {
    let store = Memory::default();
    Window::open(&store, 0).keeper.save(&mut model.clone());
    Window::open(&store, 0).app.model
}

#[test]
fn the_first_stored_format_opens_whole() {
    let Window { mut app, .. } = Window::open(&Memory::version_1(), 1);
    let Model { preferences, records, cards, calculator, practice, duel, worksheet, .. } =
        app.model.clone();
    assert_eq!(app.model.notice, None);
    assert_eq!(
        (preferences.language, preferences.theme, preferences.hide_answers),
        (Some(Language::Chinese), Some(Theme::Dark), true)
    );
    assert_eq!(
        (
            records.hands_solved(),
            records.review_list().len(),
            records.days_played(),
            records.best_sprint(Grade::Easy)
        ),
        (11, 2, 1, 2)
    );
    assert_eq!(
        (cards.disclosure.hints, &*cards.attempt.text, cards.previous.is_some()),
        (1, "8/(3", true)
    );
    assert_eq!(
        (calculator.progress[0].ticked, &*calculator.pressed, &*calculator.editor.draft),
        (2, "-1", "31⇒0")
    );
    assert_eq!(
        (practice.sprint.unwrap().left_ms, practice.shared.unwrap().hands.len()),
        (90_000, 2)
    );
    assert_eq!(duel.unwrap().answering(), Some(duel::Side::Near));
    assert_eq!(worksheet.hands.unwrap().len(), 30);
    for (tab, puzzle) in [
        (Tab::Cards, "1/2 3 12 8 = 24"),
        (Tab::Calculator, "start 99 goal 10 moves 3 buttons 1 -1 portal 2 0"),
    ] {
        app.act(Action::Show(tab));
        assert_eq!(app.puzzle(), puzzle);
    }
}

#[test]
#[ignore = "prints the fixture for a new format version"]
fn print_a_fixture() {
    let store = Memory::default();
    let mut window = Window::open(&store, 1);
    let app = &mut window.app;
    [
        Action::SetLanguage(Language::Chinese),
        Action::SetTheme(Theme::Dark),
        Action::HideAnswers(true),
    ]
    .into_iter()
    .for_each(|it| app.act(it));
    app.open("#/cards?q=3388");
    app.open("#/cards?q=1/2%203%20Q%208");
    app.act(Action::Cards(cards::Action::Hint(
        app.model.work.cards().unwrap().solutions[0].clone(),
    )));
    app.act(Action::Cards(cards::Action::Attempt("8/(3".into())));

    app.open("#/calculator?q=level%20180");
    let level = app.model.calculator.level.clone().unwrap();
    let press = app.model.calculator.attempt().unwrap().options()[1].press;
    use calculator::Action::{Edit, Press, Show, TickRows};
    [TickRows(2), Press(press), Edit(level)]
        .into_iter()
        .for_each(|it| app.act(Action::Calculator(it)));
    app.type_keys("31>0");
    app.act(Action::Calculator(Show(calculator::Screen::Try)));

    app.open("#/print");
    app.open("#/practice?hands=3388,A555");
    app.type_keys("3/1h");
    app.practice(practice::Action::Choose(Mode::Daily));
    app.practice(practice::Action::Next);
    for _ in 1..10 {
        app.win();
        app.practice(practice::Action::Next);
    }
    app.practice(practice::Action::Choose(Mode::Sprint));
    app.practice(practice::Action::Start);
    (0..2).for_each(|_| app.win());
    app.act(Action::Tick(120_000));
    app.practice(practice::Action::Start);
    app.practice(practice::Action::Next);
    app.act(Action::Tick(30_000));
    app.practice(practice::Action::Choose(Mode::Duel));
    app.duel(duel::Action::Start(Some(duel::Speed::Steady)));
    app.type_keys("a1+2");
    window.save();
    let parts: Vec<_> =
        store.items.borrow().iter().map(|(key, value)| format!("  {key:?}: {value}")).collect();
    println!("{{\n{}\n}}", parts.join(",\n"));
}

#[test]
fn two_windows_lose_none_of_each_others_records() {
    let store = Memory::default();
    let (mut first, mut second) = (Window::open(&store, 1), Window::open(&store, 2));
    first.miss_a_hand();
    second.miss_a_hand();
    first.miss_a_hand();
    store.set("reckon.duel", "what only the other window knows");
    second.keeper.refresh(&mut second.app.model);
    assert_eq!(store.get("reckon.duel.unreadable.1"), None);
    assert_eq!([first.missed(), second.missed(), Window::open(&store, 3).missed()], [3; 3]);
}

#[test]
fn a_window_writes_only_what_it_changed() {
    let store = Memory::default();
    let (mut first, mut second) = (Window::open(&store, 1), Window::open(&store, 2));
    first.app.open("#/calculator?q=level%20180");
    first.save();
    second.app.type_keys("3388");
    second.save();
    assert!(Window::open(&store, 3).app.model.calculator.level.is_some());
}

#[test]
fn what_cannot_be_read_is_set_aside_and_never_overwritten() {
    let store = Memory::default();
    for (round, garbage) in
        ["{\"version\":1,\"da", "[]", "{\"version\":1,\"data\":{}}"].into_iter().enumerate()
    {
        store.set(RECORDS, garbage);
        let mut window = Window::open(&store, 1);
        assert_eq!(window.app.model.notice, Some(Notice::StorageUnreadable));
        window.miss_a_hand();
        assert_eq!(store.get(&format!("{RECORDS}.unreadable.{}", round + 1)).unwrap(), garbage);
        assert_eq!(Window::open(&store, 1).missed(), 1);
    }

    store.set(RECORDS, "garbage");
    store.is_full.set(true);
    let mut window = Window::open(&store, 1);
    window.miss_a_hand();
    assert_eq!(
        (store.get(RECORDS).unwrap(), window.app.model.notice),
        ("garbage".into(), Some(Notice::StorageFull))
    );
}

#[test]
fn what_a_newer_release_wrote_is_left_alone() {
    let newer = r#"{"version":2,"data":{"anything":[1.5]}}"#;
    for is_there_at_first in [true, false] {
        let store = Memory::default();
        if is_there_at_first {
            store.set(RECORDS, newer);
        }
        let mut window = Window::open(&store, 1);
        store.set(RECORDS, newer);
        window.miss_a_hand();
        assert_eq!(
            (store.get(RECORDS).unwrap(), window.app.model.notice, window.missed()),
            (newer.into(), Some(Notice::StorageNewer), 1)
        );
    }
}

#[test]
fn blocked_or_full_storage_is_said_once_and_saved_to_when_it_can_be() {
    let mut window = Window::open(&Memory { is_blocked: true, ..Memory::default() }, 1);
    assert_eq!(window.app.model.notice.take(), Some(Notice::StorageBlocked));
    window.miss_a_hand();
    assert_eq!((window.app.model.notice, window.missed()), (None, 1));

    let store = Memory::default();
    let mut window = Window::open(&store, 1);
    store.is_full.set(true);
    window.miss_a_hand();
    assert_eq!(window.app.model.notice, Some(Notice::StorageFull));
    store.is_full.set(false);
    window.save();
    assert_eq!(Window::open(&store, 1).missed(), 1);
}

#[test]
fn an_import_merges_and_a_bad_one_changes_nothing() {
    let file = storage::export(&Window::open(&Memory::version_1(), 1).app.model.records);
    let mut window = Window::open(&Memory::default(), 7);
    window.miss_a_hand();
    for (text, notice, missed) in [
        (file[..file.len() - 1].to_owned(), Notice::ImportUnreadable, 1),
        ("[".repeat(100_000), Notice::ImportUnreadable, 1),
        (file.replace("\"version\":1", "\"version\":2"), Notice::ImportNewer, 1),
        (file.clone() + &" ".repeat(MAX_IMPORT_BYTES), Notice::ImportTooLarge, 1),
        (format!("\u{feff}{file}\r\n"), Notice::Imported, 3),
        (file, Notice::Imported, 3),
    ] {
        window.app.act(Action::Import(text));
        assert_eq!((window.app.model.notice, window.missed()), (Some(notice), missed));
    }
}

/// `FUZZ_ROUNDS` makes this run for longer.
#[test]
fn mangled_storage_and_imports_then_random_keys_never_panic() {
    const SCRAPS: [&str; 12] = [
        "0",
        "1",
        "2",
        "5",
        "9",
        "255",
        "4294967295",
        "18446744073709551615",
        "-1",
        "null",
        "é",
        "",
    ];
    const KEYS: [&str; 24] = [
        "1",
        "2",
        "3",
        "4",
        "0",
        "8",
        "+",
        "-",
        "x",
        "/",
        ">",
        "=",
        ".",
        " ",
        "a",
        "s",
        "l",
        "k",
        "h",
        "n",
        "Enter",
        "Backspace",
        "Backspace",
        "Escape",
    ];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap());
    let (mut random, mut opened_whole) = (Random::new(7), 0);
    for round in 0..rounds {
        let store = Memory::version_1();
        let key = store.items.borrow().keys().nth(random.below(7)).unwrap().clone();
        let mut text = store.get(&key).unwrap();
        let digits: Vec<_> =
            text.match_indices(|sign: char| sign.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = digits[random.below(digits.len())];
        text.replace_range(at..=at, SCRAPS[random.below(SCRAPS.len())]);
        store.set(&key, &text);

        let mut window = Window::open(&store, round);
        opened_whole += u64::from(window.app.model.notice.is_none());
        window.app.start(Action::Import(text));
        for _ in 0..60 {
            let action = match random.below(14) {
                0 => Some(Action::Show(Tab::EACH[random.below(4)])),
                1 => Some(Action::Tick(random.below(40_000) as u32)),
                2 => Some(Action::Practice(practice::Action::Choose(
                    [Mode::Sprint, Mode::Daily, Mode::Review, Mode::Shared][random.below(4)],
                ))),
                3 => Some(Action::Calculator(calculator::Action::Show(
                    [calculator::Screen::Edit, calculator::Screen::Find][random.below(2)],
                ))),
                4 => Some(Action::Cards(cards::Action::Focus(cards::Slot::Card(random.below(5))))),
                _ => window.app.model.action_for_key(KEYS[random.below(KEYS.len())]),
            };
            action.into_iter().for_each(|action| window.app.start(action));
        }
        // Whatever state the keys led to must itself be fit to store.
        window.save();
        let reopened = Window::open(&store, round).app.model;
        assert!(matches!(reopened.notice, None | Some(Notice::StorageNewer)), "round {round}");
    }
    assert!(opened_whole > rounds / 10, "only {opened_whole} opened");
}
