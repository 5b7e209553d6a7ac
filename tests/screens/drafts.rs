//! No draft waits out of sight: leaving a field takes it, or says that it could not.

use reckon::{
    app::{
        state::{
            Action, Tab, calculator,
            cards::{self, Key, Pad, Panel, Slot, marking},
            place::Dialog,
        },
        words::screens as t,
    },
    cards::GameKind,
};

use crate::app::App;

fn typing_over_a_hand(text: &str) -> (App, Vec<Action>) {
    let mut app = App::new(1);
    app.tap_ranks([1, 3, 4, 6]);
    let ways_out = vec![
        Action::Return(app.model.places.present()),
        Action::Show(Tab::Cards),
        Action::Show(Tab::Print),
        Action::OpenDialog(Dialog::Help),
        cards::Action::Show(Panel::Question).into(),
    ];
    app.act(cards::Action::Show(Panel::Type));
    app.act(Action::Type(text.into()));
    (app, ways_out)
}

fn on_table(app: &App) -> String {
    app.model.cards_on_show().puzzle.unwrap().unwrap().to_string()
}

#[test]
fn leaving_type_in_any_way_takes_text_that_can_be_read() {
    for way_out in typing_over_a_hand("").1 {
        let (mut app, _) = typing_over_a_hand("3 3 8 8");
        app.act(way_out.clone());
        assert_eq!(
            (on_table(&app), &app.model.cards.draft),
            ("3 3 8 8 = 24".into(), &None),
            "{way_out:?}"
        );
    }
}

#[test]
fn other_text_keeps_the_hand_says_so_and_can_be_had_back() {
    for way_out in typing_over_a_hand("").1 {
        let (mut app, _) = typing_over_a_hand("3 3 z");
        app.act(way_out.clone());
        assert_eq!((on_table(&app), &app.model.cards.draft), ("1 3 4 6 = 24".into(), &None));
        if app.model.tab() != Tab::Cards {
            app.act(Action::Show(Tab::Cards));
        }
        assert_eq!(app.model.undo_history().offer(), Some(t::TEXT_NOT_TAKEN), "{way_out:?}");
        app.act(Action::Undo);
        assert_eq!((app.model.places.cards.panel, app.puzzle()), (Panel::Type, "3 3 z".into()));
    }
}

#[test]
fn text_typed_over_a_links_puzzle_stays_on_show_after_back() {
    for (link, text, puzzle) in [
        ("cards?q=3388", "1555", "1 5 5 5 = 24"),
        ("calculator?q=level%20180", "level 1", "start 0 goal 2 moves 2 buttons +1"),
    ] {
        let mut app = App::at(&format!("#/{link}"));
        let visit = app.model.places.present();
        app.act(Action::Paste(text.into()));
        app.act(Action::Return(visit));
        assert_eq!(app.puzzle(), puzzle);
    }
}

#[test]
fn a_typed_range_is_what_the_targets_key_opens() {
    let (mut app, _) = typing_over_a_hand("4 4 4 4 = 1..20");
    app.act(cards::Action::Show(Panel::Targets));
    assert_eq!(app.puzzle(), "4 4 4 4 = 1..20");
}

#[test]
fn a_typed_level_is_taken_on_leaving_too() {
    let mut app = App::on_level("1-180");
    let answer = app.model.places.present();
    app.act(calculator::Action::OpenType);
    app.act(Action::Type("level 7".into()));
    app.act(Action::Return(answer));
    assert_eq!((app.level_name(), &app.model.calculator.draft), ("1-7".into(), &None));
}

#[test]
fn a_target_with_no_ok_is_the_one_that_check_uses() {
    let mut app = App::new(1);
    [Key::Focus(Slot::Target), Key::Digit('3'), Key::Digit('6')]
        .into_iter()
        .for_each(|key| app.act(key));
    app.act(cards::Action::Show(Panel::Question));
    app.act(marking::Action::Paste("4×6".into()));
    assert_eq!(app.tally(), (0, 1));
    assert_eq!(app.model.games.game().target, Some(36.into()));
}

#[test]
fn emptying_the_pickers_target_keeps_the_old_one() {
    for (texts, target, offer) in
        [(["2", ""], 24, Some(t::TEXT_NOT_TAKEN)), (["", " ３６"], 36, None)]
    {
        let mut app = App::new(1);
        app.act(Action::OpenDialog(Dialog::Games));
        texts.into_iter().for_each(|text| app.act(Action::Type(text.into())));
        app.act(Action::CloseDialog);
        assert_eq!(
            (app.model.games.game().target, app.model.undo_history().offer()),
            (Some(target.into()), offer)
        );
    }
}

#[test]
fn a_short_target_in_countdown_waits_for_ok_and_its_answer_does_not() {
    let mut app = App::playing(GameKind::Countdown);
    [25, 50, 75, 100, 3, 6].into_iter().for_each(|tile| app.act(Key::Tile(tile)));
    "95".chars().for_each(|digit| app.act(Key::Digit(digit)));
    let answer = app.first_solution();
    assert!(answer.is_some() && matches!(app.model.cards_on_show().pad, Pad::Number { .. }));
    app.act(Action::Submit);
    assert_eq!((app.first_solution(), app.model.cards_on_show().pad), (answer, Pad::Tiles));
}

fn answered() -> App {
    let mut app = App::new(1);
    app.tap_ranks([1, 2, 4, 6]);
    app.act(cards::Action::Show(Panel::Question));
    app.act(marking::Action::Paste("4×6×(2−1)".into()));
    app.act(cards::Action::Show(Panel::Keys));
    app
}

#[test]
fn a_finished_answer_is_counted_against_its_own_hand_however_the_next_is_entered() {
    let entries: [fn(&mut App); 3] = [
        |app| app.type_puzzle("1 2 4 7"),
        |app| app.type_keys("⌫⌫⌫⌫3388"),
        |app| app.type_keys("⌫7"),
    ];
    for enter in entries {
        let mut app = answered();
        enter(&mut app);
        app.act(cards::Action::Show(Panel::Question));
        assert_eq!((&*app.answer(), app.tally()), ("", (1, 1)));
    }
}
