use reckon::{
    Status,
    app::state::{
        self, PAGE,
        calculator::{
            Action, Screen,
            editor::{Key, Pad, Part},
            route::Route,
        },
    },
    app::words::showcase,
    calculator::{Button, LevelFault},
};

use crate::app::App;

impl App {
    fn calculator(&mut self, action: Action) {
        self.act(state::Action::Calculator(action));
    }

    fn editing() -> App {
        let mut app = App::at("#/calculator");
        app.calculator(Action::Show(Screen::Edit));
        app
    }

    fn keys<const N: usize>(&mut self, keys: [Key; N]) {
        keys.into_iter().for_each(|key| self.calculator(Action::Key(key)));
    }

    fn press(&mut self, step: &str) {
        let options = self.model.calculator.attempt().unwrap().options();
        self.calculator(Action::Press(
            options.iter().find(|it| it.press.to_string() == step).unwrap().press,
        ));
    }

    fn refusal(&self) -> LevelFault {
        self.model.calculator.editor.refusal.as_ref().unwrap().fault().unwrap()
    }
}

#[test]
fn a_level_is_found_by_number_or_by_goal_and_start() {
    for keys in ["180⏎", "7 10 99⏎"] {
        let mut app = App::at("#/calculator");
        app.type_keys(keys);
        assert_eq!(app.model.work.level().unwrap().goals[0].count, 2);
    }
}

#[test]
fn buttons_are_typed_as_the_game_prints_them() {
    let mut app = App::editing();
    app.type_keys("5-+7 4 -12 1-1+5x-3 31>00/+2^2");
    assert_eq!(app.puzzle(), "start -12 goal -5 7 moves 4 buttons 1 -1 +5 x-3 31=>00 +2 ^2");
    app.keys([
        Key::Button(Button::Store),
        Key::FreeHold(true),
        Key::Reopen(Button::Add(5)),
        Key::Backspace,
        Key::Backspace,
        Key::Prefix("digit-"),
    ]);
    app.type_keys("3");
    app.keys([Key::Show(Pad::PortalEntry), Key::Place(3), Key::Place(1), Key::Solve]);
    assert_eq!(app.model.calculator.screen, Screen::Answer);
    assert_eq!(
        app.puzzle(),
        "start -12 goal -5 7 moves 4 buttons 1 -1 x-3 31=>00 +2 ^2 store digit-3 portal 3 1 freehold"
    );
}

#[test]
fn every_kind_of_button_has_an_example_and_can_be_entered() {
    let examples = showcase::examples();
    for example in examples.iter().filter(|example| example.is_named()) {
        let (mut app, label) = (App::editing(), example.button.to_string());
        app.type_keys("1  0 ");
        app.keys([example.prefix.map_or(Key::Button(example.button), Key::Prefix)]);
        app.type_keys(example.prefix.map_or("", |prefix| &label[prefix.len()..]));
        assert_eq!(app.puzzle(), format!("start 0 goal 1 buttons {label}"));
    }
}

#[test]
fn the_editor_refuses_what_passes_a_limit_and_keeps_the_rest() {
    let mut app = App::editing();
    app.type_keys("⏎");
    assert_eq!(app.refusal(), LevelFault::GoalMissing);
    app.type_keys("1234567");
    assert_eq!(app.refusal(), LevelFault::GoalTooWide);
    app.type_keys(" 21");
    assert_eq!(app.refusal(), LevelFault::BadMoves);
    app.type_keys("⏎");
    assert_eq!(
        (app.refusal(), app.model.calculator.editor.focus),
        (LevelFault::StartMissing, Part::Start)
    );
    app.type_keys("0 /0");
    assert_eq!(app.refusal(), LevelFault::DividesByZero);
    app.type_keys("⏎");
    assert_eq!(app.refusal(), LevelFault::OperandMissing);
    app.type_keys("2");
    assert_eq!(app.puzzle(), "start 0 goal 123456 moves 2 buttons /2");
}

#[test]
fn a_keyboard_can_spell_out_any_button() {
    let mut app = App::editing();
    app.type_keys("love 3 0 cut1 digit+2 [+]3 inv10 << shift> 1=>2 revrse ");
    assert!(matches!(app.refusal(), LevelFault::UnknownButton { .. }));
    app.type_keys("⌫⏎");
    assert_eq!(
        app.puzzle(),
        "start 0 goal LOVE moves 3 buttons cut1 digit+2 [+]3 inv10 << shift> 1=>2"
    );
    assert_eq!(app.model.work.level().unwrap().status, Status::Impossible);
}

#[test]
fn a_field_just_chosen_is_replaced_and_a_half_typed_button_is_mended_first() {
    let mut app = App::editing();
    app.type_keys("  99 +⏎");
    assert_eq!(
        (app.refusal(), app.model.calculator.editor.focus),
        (LevelFault::OperandMissing, Part::Buttons)
    );
    app.type_keys("1⏎4  -5");
    assert_eq!(app.puzzle(), "start -5 goal 4 buttons +1");
}

#[test]
fn clearing_the_editor_can_be_undone_until_the_next_key() {
    let mut app = App::editing();
    app.type_keys("10 3 99 1-1");
    app.calculator(Action::ClearEditor);
    assert_eq!(app.model.calculator.editor, Default::default());
    app.calculator(Action::UndoClear);
    assert_eq!(app.puzzle(), "start 99 goal 10 moves 3 buttons 1 -1");
    app.calculator(Action::ClearEditor);
    app.type_keys("7");
    app.calculator(Action::UndoClear);
    assert_eq!(app.model.calculator.editor.goal, "7");
}

#[test]
fn a_hidden_route_is_uncovered_by_its_last_hint_or_on_request_and_only_for_its_goal() {
    let mut app = App::at("#/calculator?q=start%200%20goal%202%203%20buttons%20+1&hide=1");
    let uncovered = |app: &App| {
        Route::all(&app.model).iter().map(|route| route.is_uncovered).collect::<Vec<_>>()
    };
    app.calculator(Action::Hint);
    assert_eq!(uncovered(&app), [false, false]);
    app.calculator(Action::Hint);
    assert_eq!(uncovered(&app), [true, false]);
    app.calculator(Action::ChooseGoal(1));
    app.calculator(Action::Reveal);
    assert_eq!(uncovered(&app), [true, true]);
    app.act(state::Action::HideAnswers(true));
    assert_eq!(uncovered(&app), [false, false]);
}

#[test]
fn try_it_solves_on_from_each_press() {
    let mut app = App::at("#/calculator?q=level%20180");
    app.calculator(Action::Show(Screen::Try));
    app.press("-1");
    assert_eq!(app.model.work.level().unwrap().goals[0].route(0).unwrap().to_string(), "1 1");
    app.press("-1");
    assert_eq!(app.model.work.level().unwrap().status, Status::Impossible);
    app.calculator(Action::Undo);
    app.press("1");
    app.press("1");
    assert_eq!(app.model.calculator.attempt().unwrap().state().shown(), 10);
}

#[test]
fn each_goal_keeps_its_own_ticks_until_its_way_changes() {
    let mut app = App::at("#/calculator?q=level%202-200");
    app.calculator(Action::TickRows(2));
    app.calculator(Action::ChooseGoal(1));
    app.calculator(Action::TickRows(1));
    app.calculator(Action::ChooseWay(PAGE - 1));
    assert_eq!(app.model.calculator.progress.map(|progress| progress.ticked)[..2], [2, 0]);
    assert!(
        app.model.work.level().unwrap().goals[1].page.len() > PAGE,
        "there is a next way to go on to"
    );
}
