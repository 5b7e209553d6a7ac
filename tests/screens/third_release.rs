//! What the third release stored and exported opens whole.

use reckon::{
    app::{
        protocol::Series,
        state::{
            Action, Notice, Tab, Theme,
            calculator::{self, Mark},
            cards::{self, Panel},
            games,
            play::{self, Mode, SetName, StartingPoint, Topic},
            records::PlayResult::{Hinted, Missed, Solved},
            storage,
        },
        words::Language,
    },
    cards::{Game, GameKind, dealing::daily, difficulty::Grade},
};
use serde_json::Value;

use crate::{app::App, memory::Memory};

const JAN_1: u32 = 20_819;

/// A window on its storage, and another on what that one has rewritten it as.
fn opened() -> [App; 2] {
    let store = Memory::version_3();
    [1, 2].map(|seed| {
        let app = App::around(App::window(&store, seed).model);
        assert_eq!(app.model.notice, None);
        app
    })
}

#[test]
fn its_preferences_hands_answers_and_links() {
    for mut app in opened() {
        let preferences = app.model.preferences;
        assert_eq!(
            (preferences.language, preferences.theme),
            (Some(Language::Chinese), Some(Theme::Dark))
        );
        assert_eq!((app.model.tab(), app.mode()), (Tab::Play, Mode::Progress));
        app.act(Action::Show(Tab::Cards));
        assert_eq!((app.puzzle(), app.model.hides_answers()), ("1 3 4 6 = 24".into(), true));
        assert_eq!(app.model.cards_on_show().disclosure.hints, 1);
        app.act(Action::LeaveVisit);
        app.act(cards::Action::Show(Panel::Question));
        assert_eq!((&*app.answer(), app.tally()), ("5×(5-1", (1, 2)));
        assert_eq!(app.model.sheet_on_show().missed_hands(), ["3388".parse().unwrap()]);
        app.act(cards::Action::Show(Panel::Keys));
        app.act(games::Action::Choose(GameKind::Custom));
        assert_eq!(app.puzzle(), "2 3 10 10 10 = 24 powers");
    }
}

#[test]
fn its_levels_and_worksheets() {
    for mut app in opened() {
        app.act(Action::Show(Tab::Calculator));
        assert_eq!((app.level_name(), app.recipe().shown), ("2-59".into(), 1));
        app.act(Action::LeaveVisit);
        assert_eq!(
            (app.recipe().ticked, app.level().play.attempt().route().to_string()),
            (1, "+4".into())
        );
        let tab = app.model.calculator.clone();
        let marks: Vec<_> =
            tab.played.levels.iter().filter(|it| it.id.is_none()).map(|it| it.mark()).collect();
        assert_eq!(marks, [Mark::Done, Mark::Begun, Mark::Begun, Mark::Untouched]);
        assert_eq!(tab.editor.goal, "42");
        app.act(calculator::Action::CarryOn(Series::Run));
        assert_eq!(app.puzzle(), "start 0 goal 21 moves 2 buttons +2 1");
        assert!(app.model.seen.is_lasting(Series::Run.level(11)), "it had had a hint");

        app.act(Action::Show(Tab::Print));
        let preview = app.model.print_preview();
        let hands: Vec<_> = preview.versions.unwrap().iter().map(|it| it.items().count()).collect();
        assert_eq!((&*preview.title, hands), ("Class 3 三班", vec![32, 32]));
        assert_eq!(app.model.print.visits.0[0].content.0.title, "Theirs");
    }
}

#[test]
fn its_unfinished_play() {
    for app in opened() {
        let play = &app.model.play;
        let today = play.set(SetName::Daily(JAN_1 + 1)).unwrap();
        assert_eq!(
            (&today.results[..], today.round.as_ref().unwrap().board.moves().len()),
            (&[Solved, Missed, Solved][..], 1)
        );
        assert!(app.model.seen.is_lasting(&today.hands[1]));
        assert!(
            [SetName::Shared(0), SetName::FromCards].iter().all(|name| play.is_under_way(*name))
        );
        assert_eq!((play.start, play.grade), (Some(StartingPoint::Sums), Grade::Medium));
        assert!(play.round(Mode::Untimed, Game::default()).unwrap().was_helped);
        let rounds = [Mode::Countdown, Mode::DailyRound(JAN_1 + 1)];
        assert!(rounds.iter().all(|mode| play.countdown(*mode).unwrap().has_moved()));
        assert_eq!((play.earlier_points.len(), play.sprint.as_ref().unwrap().score), (1, 2));
        assert!(app.model.duel.as_ref().as_ref().unwrap().is_paused);
    }
}

#[test]
fn its_records_and_what_it_had_shown_from_storage_and_from_an_export() {
    let file = include_str!("../data/exported-v3.json");
    let mut importing = App::new(1);
    importing.act(storage::import(file));
    assert_eq!(importing.model.notice, Some(Notice::Imported));
    for mut app in opened().into_iter().chain([importing]) {
        let [old, new] = [file, &storage::export(&app.model.backup())]
            .map(|text| text.parse::<Value>().unwrap());
        for (name, rows) in
            old["data"].as_object().unwrap().iter().filter(|it| !it.0.starts_with("daily"))
        {
            assert_eq!(&new["data"]["reckon.records"]["data"][name], rows, "{name}");
        }
        let (records, seen) = (&app.model.records, &app.model.seen);
        assert_eq!(
            (app.best_ten(JAN_1), records.date(JAN_1).round.unwrap().stars),
            (Some((8, 1)), 0)
        );
        assert!(
            records.has_passed(Topic::Adding)
                && records.level(Series::Run.level(1)) == Some(Hinted)
        );
        assert!(
            seen.is_lasting(&daily::countdown_round(JAN_1))
                && seen.is_lasting(Series::Daily.level(JAN_1))
        );

        app.go(Mode::Set(SetName::Daily(JAN_1)));
        app.act(play::Action::Start);
        (0..10).for_each(|_| app.win_and_go_on());
        assert_eq!(app.best_ten(JAN_1), Some((8, 2)));
    }
}

#[test]
fn its_device_goes_on_counting_under_its_own_name() {
    let store = Memory::version_3();
    App::window(&store, 1);
    assert!(store.get("reckon.records").unwrap().ends_with(r#""device":636668}}"#));
}
