//! A backup holds everything, and importing it loses nothing on either side.

use reckon::{
    app::state::{
        Action, Model, Notice, Tab,
        calculator::{self, Mark},
        play::{Mode, SetName},
        print, storage,
    },
    cards::Random,
};

use crate::{
    app::App,
    careless::{losses, used_at_random},
    memory::Memory,
};

fn export(model: &Model) -> String {
    storage::export(&model.backup())
}

fn importing(store: &Memory, file: &str) -> Model {
    let mut app = App::window(store, 99);
    app.start(storage::import(file));
    assert_eq!(app.model.notice, Some(Notice::Imported));
    app.model
}

/// `FUZZ_ROUNDS` makes these run for longer.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("FUZZ_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap())
}

#[test]
fn an_empty_app_that_imports_a_backup_equals_the_one_that_exported_it() {
    for seed in seeds() {
        let store = used_at_random(&mut Random::new(seed), 300);
        let exporter = App::window(&store, 1).model;
        let empty = Memory::default();
        importing(&empty, &export(&exporter));
        let importer = App::window(&empty, 2).model;
        assert_eq!(importer.backup(), exporter.backup(), "seed {seed}");
    }
}

#[test]
fn two_used_apps_merge_with_no_loss_and_a_second_import_changes_nothing() {
    for seed in seeds() {
        let mut random = Random::new(seed);
        let [ours, theirs] = [(); 2].map(|()| used_at_random(&mut random, 200));
        let (before, other) = (App::window(&ours, 1).model, App::window(&theirs, 2).model);
        let merged = importing(&ours, &export(&other));
        // Where both have tried one set or played Countdown, only one try can stand.
        let mut lost = losses(&other, &merged);
        lost.retain(|loss| !loss.starts_with("the score"));
        let has_their_sheet =
            merged.print.visits.0.iter().any(|it| it.content.0 == other.print.own);
        lost.retain(|loss| loss != "a worksheet" || !has_their_sheet);
        lost.extend(
            losses(&before, &merged).into_iter().filter(|it| !it.starts_with("the score of")),
        );
        assert_eq!(lost, [""; 0], "seed {seed}");
        assert_eq!(export(&importing(&ours, &export(&other))), export(&merged), "seed {seed}");
    }
}

#[test]
fn of_two_tries_the_further_stays_and_the_other_worksheet_opens_beside_ours() {
    let daily = Mode::Set(SetName::Daily(20_000));
    let used = |hands: usize, title: &str| {
        let mut app = App::in_mode(daily, 1);
        (0..hands).for_each(|_| app.win_and_go_on());
        app.open(&format!("#/practice?hands=6666,{hands}{hands}{hands}{hands}"));
        app.win_and_go_on();
        app.act(Action::Show(Tab::Print));
        app.act(print::Action::TypeTitle(title.into()));
        app.act(Action::Show(Tab::Calculator));
        app.act(calculator::Action::OpenType);
        app.act(Action::Type(format!("start 0 goal 7{hands} buttons +1 x7")));
        app.act(Action::Submit);
        app.type_keys("180⏎");
        app.act(app.recipe().toggle(hands - 2));
        app
    };
    let (mut ours, theirs) = (used(3, "Ours"), used(4, "Theirs"));
    ours.act(storage::import(&export(&theirs.model)));
    let results: Vec<_> =
        ours.model.play.sets.iter().map(|set| (set.name, set.results.len())).collect();
    assert_eq!(
        results,
        [(SetName::Daily(20_000), 4), (SetName::Shared(0), 1), (SetName::Shared(1), 1)]
    );
    assert_eq!(
        (ours.level().play.mark(), ours.model.calculator.played.own().count()),
        (Mark::Done, 2)
    );
    ours.act(Action::Show(Tab::Print));
    assert_eq!(
        (&*ours.model.print_preview().title, &*ours.model.print.own.title),
        ("Theirs", "Ours")
    );
}

#[test]
fn a_backup_as_large_as_a_browser_stores_is_accepted() {
    let mut app = App::new(1);
    std::rc::Rc::make_mut(&mut app.model.print).own.own_text = "牌".repeat(5 * 1024 * 1024);
    assert!(importing(&Memory::default(), &export(&app.model)).backup() == app.model.backup());
}

#[test]
fn a_part_from_a_newer_release_refuses_the_whole_file() {
    let file = export(&App::window(&Memory::version_3(), 1).model);
    let newer = file.replace(r#""reckon.seen":{"version":1"#, r#""reckon.seen":{"version":99"#);
    assert_eq!(storage::import(&newer), Action::Import(None, Notice::ImportNewer));
}

#[test]
fn the_browser_is_asked_to_keep_work_and_not_a_hand_that_was_looked_up() {
    let mut app = App::at("#/cards?q=3388");
    assert!(!app.model.has_work_to_keep());
    app.go(Mode::Untimed);
    app.win();
    assert!(app.model.has_work_to_keep());
}
