//! What the second release stored and exported opens whole.

use reckon::{
    app::{
        state::{
            Action, Notice, Tab, Theme,
            calculator::Mark,
            cards::{self, Panel},
            games,
            play::{Mode, SetName},
            storage,
        },
        words::Language,
    },
    cards::{Game, GameKind, difficulty::Grade},
};
use serde_json::Value;

use crate::{app::App, memory::Memory};

const DEC_27: u32 = 20_814;

/// A window on its storage, and another on what that one has rewritten it as.
fn opened() -> [App; 2] {
    let store = Memory::version_2();
    [1, 2].map(|seed| {
        let app = App::around(App::window(&store, seed).model);
        assert_eq!(app.model.notice, None);
        app
    })
}

#[test]
fn its_preferences_games_and_place() {
    for App { model, .. } in opened() {
        assert_eq!(
            (model.language(), model.preferences.theme),
            (Language::Chinese, Some(Theme::Dark))
        );
        assert_eq!((model.tab(), model.places.play), (Tab::Play, Mode::Untimed));
        let custom = model.games.of(GameKind::Custom);
        assert_eq!((custom.size, custom.target, custom.rules.powers), (5, Some(36.into()), true));
    }
}

#[test]
fn its_hands_drafts_answers_and_links() {
    for mut app in opened() {
        app.act(Action::Show(Tab::Cards));
        assert_eq!((app.model.places.cards.panel, app.puzzle()), (Panel::Type, "2 4 z".into()));
        app.act(Action::Cancel);
        app.act(cards::Action::Show(Panel::Targets));
        assert_eq!(
            (app.puzzle(), app.model.hides_answers()),
            ("4 4 4 4 = 1..100 join".into(), true)
        );

        app.act(Action::LeaveVisit);
        assert_eq!(app.puzzle(), "3 4 5 = 1..100 factorial");
        app.act(cards::Action::Show(Panel::Question));
        assert_eq!((app.question().puzzle, &*app.answer()), ("1555".parse().ok(), "5×(5-1"));
        assert_eq!((app.tally(), app.model.sheet_on_show().missed_hands().len()), ((2, 3), 1));

        app.open("#/cards?q=1346&hide=1");
        assert_eq!(app.model.cards_on_show().disclosure.hints, 1);
        for (kind, puzzle) in [
            (GameKind::Custom, "2 3 10 10 10 = 36 powers"),
            (GameKind::Countdown, "25 50 75 100 3 6 = 95 whole subset"),
        ] {
            app.act(games::Action::Choose(kind));
            assert_eq!(app.puzzle(), puzzle);
        }
    }
}

#[test]
fn its_earlier_hands() {
    for mut app in opened() {
        app.act(Action::Show(Tab::Cards));
        (0..6).for_each(|_| app.act(Action::Undo));
        assert_eq!(app.puzzle(), "3 3 8 8 = 24");
    }
}

#[test]
fn its_levels_ticks_and_editors() {
    for mut app in opened() {
        app.act(Action::Show(Tab::Calculator));
        assert_eq!(app.puzzle(), "start 1 goal");
        app.act(Action::Cancel);
        assert_eq!((app.level_name(), app.recipe().shown), ("2-59".into(), 1));
        app.act(Action::LeaveVisit);
        assert_eq!(
            (app.recipe().ticked, app.level().play.attempt().route().to_string()),
            (1, "+2".into())
        );
        let tab = &app.model.calculator;
        assert_eq!(tab.played.levels.iter().filter(|it| it.mark() == Mark::Done).count(), 2);
        assert_eq!(
            (&*tab.editor.goal, &*tab.revision.as_ref().unwrap().editor.buttons.draft),
            ("42", "+7")
        );
    }
}

#[test]
fn its_worksheets() {
    for mut app in opened() {
        app.act(Action::Show(Tab::Print));
        let preview = app.model.print_preview();
        let hands: Vec<_> = preview.versions.unwrap().iter().map(|it| it.items().count()).collect();
        assert_eq!((&*preview.title, hands), ("Class 3", vec![32, 32]));
        assert_eq!(app.model.print.visits.0[0].content.0.title, "Theirs, changed");
    }
}

#[test]
fn its_unfinished_play() {
    for app in opened() {
        let play = &app.model.play;
        let played = |name| play.set(name).unwrap().results.len();
        let sets = [
            SetName::Daily(DEC_27),
            SetName::Daily(DEC_27 + 1),
            SetName::Daily(DEC_27 + 2),
            SetName::Shared(0),
        ];
        assert_eq!(sets.map(played), [10, 3, 2, 1]);
        assert_eq!((play.grade, app.round().unwrap().board.moves().len()), (Grade::Medium, 1));
        assert_eq!(play.countdown(Mode::Countdown).unwrap().board.moves().len(), 1);
        assert!(app.model.duel.as_ref().as_ref().unwrap().is_paused);
    }
}

/// Whether `new` is `old`, but for more figures at the end of a row of them.
fn extends(new: &Value, old: &Value) -> bool {
    match (new.as_array(), old.as_array()) {
        (Some(new), Some(old)) if old.iter().all(Value::is_number) => new.starts_with(old),
        (Some(new), Some(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(a, b)| extends(a, b))
        }
        _ => new == old,
    }
}

#[test]
fn its_records_from_storage_and_from_an_export() {
    let file = include_str!("../data/exported-v2.json");
    let mut importing = App::new(1);
    importing.act(storage::import(file));
    assert_eq!(importing.model.notice, Some(Notice::Imported));
    for App { model, .. } in opened().into_iter().chain([importing]) {
        let records = &model.records;
        let [old, new] =
            [file, &storage::export(&model.backup())].map(|text| text.parse::<Value>().unwrap());
        let (old, new) = (old["data"].as_object().unwrap(), &new["data"]["reckon.records"]["data"]);
        for (name, rows) in old {
            assert!(extends(&new[name], rows), "{name}");
        }
        let (ten, round) =
            (records.date(DEC_27).ten.unwrap(), records.date(DEC_27 + 1).round.unwrap());
        assert_eq!((ten.solved, ten.hinted, round.points, round.stars), (6, 0, 0, 0));
        assert_eq!((records.on_day(DEC_27).hands(), records.streak(DEC_27 + 2)), (10, 3));
        assert_eq!(records.best_sprint(&Game::default(), Grade::Medium), 2);
    }
}
