//! Entering a level on the keypad or the keyboard.

use reckon::{
    app::{
        state::{
            self,
            calculator::{Action, Editor, EditorField, Key, Pad, Page},
        },
        words::showcase,
    },
    calculator::{Button, LevelFault},
};

use crate::app::App;

impl App {
    fn entering(keys: &str) -> App {
        let mut app = App::at("#/calculator");
        app.act(Action::Show(Page::Enter));
        app.type_keys(keys);
        app
    }

    fn keys<const N: usize>(&mut self, keys: [Key; N]) {
        keys.into_iter().for_each(|key| self.act(key));
    }

    fn editor(&self) -> &Editor {
        self.model.calculator.editor(&self.model.places.calculator)
    }

    fn refusal(&self) -> LevelFault {
        self.editor().refusal.as_ref().unwrap().fault().unwrap()
    }

    fn buttons(&self) -> String {
        self.puzzle().split_once("buttons ").unwrap().1.into()
    }
}

fn select(button: &str) -> Key {
    Key::Select(button.parse().unwrap())
}

#[test]
fn buttons_are_typed_as_the_game_prints_them() {
    let mut app = App::entering("5-+7 4 -12 1-1+5x-3 31>00/+2^2");
    assert_eq!(app.puzzle(), "start -12 goal -5 7 moves 4 buttons 1 -1 +5 x-3 31=>00 +2 ^2");
    app.keys([
        Key::Button(Button::Store),
        Key::FreeHold(true),
        Key::Prefix("digit-"),
        Key::Sign('3'),
    ]);
    app.keys([Key::Show(Pad::PortalEntry), Key::Place(3), Key::Place(1), Key::Solve]);
    assert_eq!(app.page(), Page::Answer);
    assert_eq!(app.buttons(), "1 -1 +5 x-3 31=>00 +2 ^2 store digit-3 portal 3 1 freehold");
}

#[test]
fn a_keyboard_can_spell_out_any_button() {
    for (typed, meant) in [
        (
            "cut1 digit+2 [+]3 inv10 << shift> <shift 1=>2",
            "cut1 digit+2 [+]3 inv10 << shift> <shift 1=>2",
        ),
        ("+/- 5", "+/- 5"),
        ("+3+/-x2", "+3 +/- x2"),
        ("1->2", "1=>2"),
        ("1 1->2 3→4", "1 1=>2 3=>4"),
        ("x**2 x^3", "^2 ^3"),
        ("+/2 xx3 xx-4", "/2 x3 x-4"),
    ] {
        assert_eq!(App::entering(&format!("love 3 0 {typed}")).buttons(), meant, "{typed}");
    }
    let mut app = App::entering("1 3 0 +1 revrse ");
    assert!(matches!(app.refusal(), LevelFault::UnknownButton { .. }));
    app.type_keys("⌫");
    assert_eq!(app.buttons(), "+1");
}

#[test]
fn every_named_button_can_be_picked() {
    for example in showcase::examples().iter().filter(|example| example.is_named()) {
        let mut app = App::entering("1  0 ");
        let label = example.button.to_string();
        app.act(example.prefix.map_or(Key::Button(example.button), Key::Prefix));
        app.type_keys(example.prefix.map_or("", |prefix| &label[prefix.len()..]));
        assert_eq!(app.buttons(), label);
    }
}

#[test]
fn what_is_typed_replaces_the_button_that_was_tapped_in_its_place() {
    let mut app = App::entering("1 3 0 x4 sum +2");
    app.keys([select("x4"), Key::Sign('5')]);
    assert_eq!(app.buttons(), "5 sum +2");
    app.keys([select("sum"), Key::Button(Button::Reverse)]);
    assert_eq!(app.buttons(), "5 reverse +2");
    app.keys([select("5"), Key::Sign('x'), Key::Sign('6'), Key::Sign('-'), Key::Sign('7')]);
    assert_eq!(app.buttons(), "x6 reverse +2 -7");
    app.keys([select("reverse"), Key::Show(Pad::More), Key::Prefix("cut"), Key::Sign('1')]);
    assert_eq!(app.buttons(), "x6 cut1 +2 -7");
    app.keys([select("x6"), Key::Negate, select("+2"), Key::Backspace, select("cut1"), Key::Next]);
    assert_eq!(app.buttons(), "x-6 cut1 -7");
}

#[test]
fn the_editor_refuses_what_passes_a_limit_and_keeps_the_rest() {
    let mut app = App::entering("");
    for (keys, fault) in [
        ("⏎", LevelFault::GoalMissing),
        ("1234567", LevelFault::GoalTooWide),
        (" 21", LevelFault::BadMoves),
        ("⏎", LevelFault::StartMissing),
        ("0 /0", LevelFault::DividesByZero),
        ("⏎", LevelFault::OperandMissing),
    ] {
        app.type_keys(keys);
        assert_eq!(app.refusal(), fault, "{keys}");
    }
    app.type_keys("2");
    assert_eq!(app.puzzle(), "start 0 goal 123456 moves 2 buttons /2");
}

#[test]
fn a_field_just_chosen_is_replaced_and_a_half_typed_button_is_mended_first() {
    let mut app = App::entering("  99 +⏎");
    assert_eq!(
        (app.refusal(), app.editor().focus),
        (LevelFault::OperandMissing, EditorField::Buttons)
    );
    app.type_keys("1⏎4  -5");
    assert_eq!(app.puzzle(), "start -5 goal 4 buttons +1");
}

#[test]
fn clearing_the_editor_can_be_undone() {
    let mut app = App::entering("10 3 99 1-1");
    app.act(Action::ClearEditor);
    assert!(app.editor().is_blank());
    app.act(state::Action::Undo);
    assert_eq!(app.puzzle(), "start 99 goal 10 moves 3 buttons 1 -1");
}

#[test]
fn the_pencil_overwrites_neither_a_half_entered_level_nor_without_undo_another_levels_edits() {
    let revise = |text: &str| Action::Revise(text.parse().unwrap());
    let mut app = App::entering("77 3");
    app.act(revise("level 131"));
    app.type_keys("+9");
    app.act(Action::Show(Page::Find));
    app.act(revise("level 131"));
    assert_eq!(app.buttons(), "mirror sum +9");
    app.act(revise("level 1"));
    app.act(state::Action::Undo);
    assert_eq!(app.buttons(), "mirror sum +9");
    app.act(Action::Show(Page::Enter));
    assert_eq!((&*app.editor().goal, &*app.editor().moves), ("77", "3"));
}

#[test]
fn a_solved_level_is_still_in_the_editor_for_back_but_not_for_the_next_level() {
    let mut app = App::entering("77 3 5 +1");
    let editor = app.model.places.present();
    app.type_keys("⏎");
    app.act(state::Action::Return(editor));
    assert_eq!(app.buttons(), "+1");
    app.act(Action::Show(Page::Enter));
    assert!(app.editor().is_blank());
    let own: Vec<_> =
        app.model.calculator.played.own().map(|play| play.level.to_string()).collect();
    assert_eq!(own, ["start 5 goal 77 moves 3 buttons +1"]);
}

#[test]
fn a_minus_after_the_start_begins_a_button_as_a_plus_does() {
    assert_eq!(App::entering("5 3 20-5+1").puzzle(), "start 20 goal 5 moves 3 buttons -5 +1");
    let mut app = App::entering("5 3 20");
    app.act(Key::Negate);
    app.type_keys("-5");
    assert_eq!(app.puzzle(), "start -20 goal 5 moves 3 buttons -5");
}
