//! Finding a level, following its answer, trying it, and what is stored of that.

use reckon::cards::Random;
use reckon::{
    Status,
    app::{
        protocol::GoalReport,
        state::{
            self, PAGE,
            calculator::{Action, Chosen, Clue, Key, LevelList, Mark, OnShow, Pad, Page, Recipe},
        },
        words::{Language, screens as t},
    },
    calculator::{self, Attempt, Button, Level},
};
use serde_json::{Value, json};

use crate::{app::App, memory::Memory};

const KEY: &str = "reckon.calculator";

fn named(name: &str) -> Action {
    Action::Open(Chosen::named(name.parse().unwrap()).unwrap())
}

impl App {
    pub fn on_level(name: &str) -> App {
        let mut app = App::at("#/calculator");
        app.act(named(name));
        app
    }

    pub fn page(&self) -> Page {
        self.model.calculator.page(&self.model.places.calculator)
    }

    pub fn level(&self) -> OnShow {
        self.model.calculator.on_show(&self.model.places.calculator).unwrap().unwrap()
    }

    pub fn level_name(&self) -> String {
        self.level().name.unwrap().to_string()
    }

    fn found(&self) -> &GoalReport {
        &self.model.work.level().unwrap().goals[self.level().play.goal]
    }

    pub fn recipe(&self) -> Recipe {
        let level = self.level();
        level.recipe(level.play.goal, self.found(), self.model.hides_answers()).unwrap()
    }

    pub fn tap_row(&mut self, row: usize) {
        self.act(self.recipe().toggle(row));
    }

    fn press(&mut self, step: &str) {
        let options = self.level().play.attempt().options();
        self.act(Action::Press(
            options.iter().find(|it| it.press.to_string() == step).unwrap().press,
        ));
    }

    fn pressed(&self) -> String {
        self.level().play.attempt().route().to_string()
    }
}

#[test]
fn a_level_is_found_by_number_by_goal_and_start_or_by_a_word() {
    for (keys, name) in [("180⏎", "1-180"), ("7 10 99⏎", "1-180"), ("leg⏎", "2-200")] {
        let mut app = App::at("#/calculator");
        app.type_keys(keys);
        assert_eq!(app.level_name(), name);
    }
}

#[test]
fn the_clues_stay_after_a_wrong_pick_and_give_way_to_the_next_number() {
    let mut app = App::at("#/calculator");
    app.type_keys("142⏎");
    app.act(Action::Show(Page::Find));
    assert_eq!(app.model.calculator.finder.matches().len(), 3);
    app.type_keys("55⏎");
    assert_eq!(app.level_name(), "1-55");
    app.type_keys("7⏎");
    assert_eq!(app.level_name(), "1-7");
}

#[test]
fn a_new_goal_is_not_narrowed_by_the_last_start() {
    let mut app = App::at("#/calculator");
    app.type_keys(" 10 99⏎");
    app.act(Action::Show(Page::Find));
    app.type_keys("1111⏎");
    assert_eq!(app.level().goal().to_string(), "1111");

    app.act(Action::Show(Page::Find));
    app.act(Action::FocusClue(Clue::Start));
    app.type_keys("99  10⏎");
    assert_eq!(app.level_name(), "1-180", "a start that is typed first stays");
}

#[test]
fn a_level_opens_on_the_goal_that_was_asked_for() {
    for (keys, goal) in [("arm⏎", "ARMS"), (" 3212⏎", "HEAD")] {
        let mut app = App::at("#/calculator");
        app.type_keys(keys);
        assert_eq!(
            (app.level_name(), app.level().goal().to_string()),
            ("2-200".into(), goal.into())
        );
    }
}

#[test]
fn a_level_won_in_try_it_stays_done() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/calculator?q=level%201");
    app.act(Action::Show(Page::Try));
    app.press("+1");
    assert_eq!(app.level().play.mark(), Mark::Begun);
    app.press("+1");
    app.act(Action::Restart);
    assert_eq!(App::window(&store, 2).level().play.mark(), Mark::Done);
}

#[test]
fn ones_own_level_is_removed_and_undo_brings_it_back_with_its_ticks() {
    let level: Level = "start 7 goal 9 buttons +1".parse().unwrap();
    let mut app = App::at("#/calculator");
    app.act(Action::Enter(level.clone().into()));
    app.tap_row(1);
    app.act(Action::Show(Page::Grid(LevelList::Own)));
    app.act(Action::Remove(level));
    assert!(
        app.model.calculator.played.own().next().is_none() && app.model.calculator.own.is_none()
    );
    assert_eq!(app.model.undo_history().offer(), Some(t::LEVEL_REMOVED));
    app.act(state::Action::Undo);
    assert!(app.model.calculator.played.own().map(|play| play.mark()).eq([Mark::Done]));
}

fn near(text: &str) -> Vec<calculator::NearMatch> {
    calculator::near_matches(&text.parse().unwrap())
}

#[test]
fn near_matches_are_told_apart_and_say_each_thing_once() {
    let keys = near("start 1 goal 1111 moves 2 buttons store").into_iter();
    let keys: Vec<_> = keys.map(|near| Language::English.use_level(near.name)).collect();
    assert_eq!(keys, ["Use level 142", "Use level 142 of the 2018 edition"]);

    let found = &near("start 1657 goal LEGS HEAD ARMS CORE moves 7 buttons abc +2 +3 +5 +1")[0];
    assert_eq!(
        Language::English.looks_like(found.name, &found.differences, &|button| button.to_string()),
        "This looks like level 200 of game 2, where each of +2, +3, +5, +1 changes only one digit"
    );
}

#[test]
fn no_example_in_type_is_taken_for_a_slip() {
    for language in [Language::English, Language::Chinese] {
        for example in [t::LEVEL_EXAMPLE, t::KNOWN_EXAMPLE, t::CLASSIC_EXAMPLE] {
            assert_eq!(near(language.say(example)), []);
        }
    }
}

#[test]
fn a_portal_step_is_told_in_sentences() {
    for (text, press, told) in [
        (
            "level 180",
            "1",
            "That makes 991. The 9 falls through the portal: 91 + 9 = 100. The 1 falls through the portal: 0 + 1 = 1.",
        ),
        (
            "start 123 goal 0 buttons 4 portal 3 1",
            "4",
            "That makes 1234. The 1 falls through the portal: 234 + 10 = 244.",
        ),
        ("level 180", "-1", ""),
    ] {
        let level = text.parse().unwrap();
        let attempt = Attempt::replay(&level, press).unwrap();
        let sentences = Language::English.lock_and_portal(&level, &attempt.route().steps()[0]);
        assert_eq!(sentences.join(" ").replace('\u{a0}', " "), told);
    }
}

#[test]
fn next_and_previous_keep_to_the_edition_across_levels_that_it_shares() {
    let mut app = App::at("#/calculator?q=level%201-155/2018");
    app.type_keys("nnn");
    app.act(Action::Revise(app.level().level().clone()));
    app.type_keys("⏎nnnn");
    assert_eq!(app.level_name(), "1-162/2018");
    assert!(app.level().level().holds_are_free());
    app.type_keys("ppppppp");
    assert_eq!(app.level_name(), "1-155/2018");
}

#[test]
fn nothing_but_unticking_loses_a_tick() {
    let detours: [fn(&mut App); 8] = [
        |app| app.act(Action::ChooseWay(0)),
        |app| [1, 0].into_iter().for_each(|way| app.act(Action::ChooseWay(way))),
        |app| {
            [Action::OpenType.into(), state::Action::Submit].into_iter().for_each(|it| app.act(it))
        },
        |app| {
            [Action::OpenType.into(), state::Action::Type("level 7".into()), state::Action::Cancel]
                .into_iter()
                .for_each(|it| app.act(it))
        },
        |app| app.type_keys("np"),
        |app| app.open(&app.model.link().to_string()),
        |app| app.open("#/calculator?q=99%203%2010%20-1%201%20portal%202%200"),
        |app| {
            app.act(Action::Revise(app.level().level().clone()));
            app.act(Key::Select("1".parse().unwrap()));
            app.type_keys("⌫ 1⏎");
        },
    ];
    for (number, detour) in detours.into_iter().enumerate() {
        let mut app = App::on_level("1-180");
        app.tap_row(1);
        let recipe = app.recipe();
        detour(&mut app);
        assert_eq!((app.recipe(), app.level_name()), (recipe, "1-180".into()), "detour {number}");
    }
}

#[test]
fn unticking_several_rows_can_be_undone() {
    let mut app = App::on_level("1-180");
    app.tap_row(2);
    app.tap_row(0);
    assert_eq!(app.level().play.mark(), Mark::Untouched);
    app.act(state::Action::Undo);
    assert_eq!(app.level().play.mark(), Mark::Done);
}

#[test]
fn a_level_is_done_when_every_goal_is_ticked_to_the_end() {
    let mut app = App::on_level("2-59");
    for (goal, mark) in [Mark::Begun, Mark::Begun, Mark::Done].into_iter().enumerate() {
        app.act(Action::ChooseGoal(goal));
        app.tap_row(app.recipe().shown - 1);
        assert_eq!(app.level().play.mark(), mark);
    }
}

#[test]
fn the_two_games_second_levels_differ_only_in_order_and_keep_their_own_ticks() {
    let mut app = App::on_level("1-2");
    app.tap_row(0);
    app.act(named("2-2"));
    assert_eq!((app.level_name(), app.recipe().ticked), ("2-2".into(), 0));
}

#[test]
fn the_list_of_solutions_holds_one_page_however_far_it_has_gone() {
    let mut app = App::on_level("2-200");
    app.act(Action::ChooseGoal(1));
    app.act(Action::Show(Page::Ways));
    app.act(Action::TurnTo(70));
    let page = app.found().page.clone();
    assert!(page.iter().map(|(way, _)| *way).eq(70 * PAGE..71 * PAGE));
    app.act(Action::ChooseWay(page[3].0));
    assert_eq!((app.page(), app.recipe().route), (Page::Answer, page[3].1.clone()));
}

#[test]
fn a_hidden_route_is_uncovered_a_hint_at_a_time_and_only_for_its_goal() {
    let mut app = App::at("#/calculator?q=start%200%20goal%202%203%20buttons%20+1&hide=1");
    app.act(Action::Hint);
    assert!(app.recipe().shown == 1 && app.recipe().is_covered());
    app.act(Action::Hint);
    assert!(!app.recipe().is_covered());
    app.act(Action::ChooseGoal(1));
    assert_eq!(app.recipe().shown, 0);
    app.act(Action::Reveal);
    assert_eq!(app.recipe().shown, 3);
    app.act(state::Action::HideAnswers(true));
    assert_eq!(app.recipe().shown, 0);
}

#[test]
fn a_link_is_a_visit_and_its_hiding_ends_with_it() {
    let mut app = App::on_level("1-55");
    app.open("#/calculator?q=level%20180&hide=1");
    assert!(app.recipe().is_covered() && !app.model.preferences.hide_answers);
    app.act(state::Action::LeaveVisit);
    assert_eq!((app.level_name(), app.recipe().is_covered()), ("1-55".into(), false));
    app.open("#/calculator?q=level%20180&hide=1");
    app.type_keys("n");
    assert_eq!((app.level_name(), app.recipe().is_covered()), ("1-181".into(), false));
}

#[test]
fn two_windows_lose_no_ticks() {
    let store = Memory::default();
    let mut first = App::window(&store, 1);
    first.open("#/calculator");
    first.act(named("1-180"));
    first.tap_row(0);
    let mut second = App::window(&store, 2);
    second.open("#/calculator?q=level%20131");
    second.tap_row(3);
    first.come_into_view();
    assert_eq!((first.level_name(), first.recipe().ticked), ("1-180".into(), 1));
    first.tap_row(1);
    // This window has not heard of that tick.
    second.tap_row(4);
    let mut third = App::window(&store, 3);
    for (name, at_least) in [("1-180", 2), ("1-131", 4)] {
        third.act(named(name));
        assert!(third.recipe().ticked >= at_least, "{name}");
    }
}

#[test]
fn try_it_solves_on_from_each_press_and_keeps_each_goals_presses() {
    let mut app = App::on_level("2-59");
    app.act(Action::Show(Page::Try));
    app.press("x5");
    for goal in [0, 1, 0] {
        app.act(Action::ChooseGoal(goal));
    }
    assert_eq!(app.pressed(), "x5");
    app.act(Action::Restart);
    app.act(state::Action::Undo);
    assert_eq!(app.pressed(), "x5");
    while let Some(step) = app.found().first.as_ref().unwrap().steps().first().copied() {
        app.act(Action::Press(step.press));
    }
    assert_eq!(app.level().play.goal_to_win(), Some(1));
    app.type_keys("n");
    assert_eq!((app.page(), app.level_name()), (Page::Try, "2-60".into()));
}

#[test]
fn try_it_knows_a_goal_that_was_lost_from_one_that_never_was_in_reach() {
    for (text, from_start) in [("0 2 2 +1 -1", Status::Solved), ("0 2 9 +1 -1", Status::Impossible)]
    {
        let mut app = App::at(&format!("#/calculator?q={text}"));
        app.act(Action::Show(Page::Try));
        app.press("-1");
        assert_eq!(
            (app.found().status, app.found().from_start),
            (Status::Impossible, Some(from_start))
        );
    }
}

/// The released fixture, changed by `edit`, as it is on first opening and again on the next.
fn migrated(edit: impl Fn(&mut Value)) -> [App; 2] {
    let store = Memory::version_1();
    let mut part: Value = serde_json::from_str(&store.get(KEY).unwrap()).unwrap();
    edit(&mut part["data"]);
    store.set(KEY, &part.to_string());
    [1, 2].map(|seed| {
        let mut app = App::window(&store, seed);
        app.model.places.tab = state::Tab::Calculator;
        app.act(state::Action::Wake);
        assert_eq!(app.model.notice, None);
        assert!(store.get(KEY).unwrap().starts_with(r#"{"version":3"#));
        app
    })
}

#[test]
fn version_1_keeps_its_level_presses_editor_and_text() {
    for app in migrated(|_| {}) {
        assert_eq!(
            (app.page(), app.level_name(), app.pressed()),
            (Page::Try, "1-180".into(), "-1".into())
        );
        assert_eq!(app.level().play.open().ticks[&0].rows, 2);
        let tab = &app.model.calculator;
        assert_eq!(tab.draft, None, "its text was the level on show");
        assert_eq!(
            tab.editor.level().unwrap().to_string(),
            "start 99 goal 10 moves 3 buttons 1 -1 31=>0 portal 2 0"
        );
    }
}

#[test]
fn version_1_keeps_its_way_under_its_own_order_of_buttons_and_its_hints_and_clues() {
    let edit = |data: &mut Value| {
        data["screen"] = json!("answer");
        data["level"] = json!("start 99 goal 10 moves 3 buttons -1 1 portal 2 0");
        data["progress"][0] = json!({"way": 1, "ticked": 1, "hints": 2, "is_revealed": true});
        data["finder"] = json!({"focus": "start", "clues": ["", "10", "99"]});
        data["pages"] = json!(3);
    };
    for app in migrated(edit) {
        let recipe = app.recipe();
        assert_eq!((recipe.route.to_string(), recipe.ticked), ("1 1 -1".into(), 1));
        let progress = app.level().play.open().clone();
        assert_eq!((progress.hints, progress.is_revealed, progress.page), (2, true, 2));
        let finder = &app.model.calculator.finder;
        assert_eq!((finder.focus, &*finder.goal, &*finder.start), (Clue::Start, "10", "99"));
    }
}

#[test]
fn version_1_opens_on_its_level_and_not_on_text_left_over_in_type() {
    for (text, own_levels) in [("start 0 go", 0), ("start 0 goal 71 buttons +1 x7", 1)] {
        for app in migrated(|data| data["typed"]["text"] = json!(text)) {
            assert_eq!(
                (app.model.places.calculator.is_typing, app.level_name()),
                (false, "1-180".into())
            );
            assert_eq!(app.model.calculator.played.own().count(), own_levels);
        }
    }
}

#[test]
fn version_1_keeps_its_screen() {
    for (screen, page, is_typing) in
        [("find", Page::Find, false), ("edit", Page::Enter, false), ("type", Page::Answer, true)]
    {
        for app in migrated(|data| data["screen"] = json!(screen)) {
            assert_eq!((app.page(), app.model.places.calculator.is_typing), (page, is_typing));
        }
    }
}

#[test]
fn whatever_is_done_a_reload_finds_it_and_back_changes_none_of_it() {
    let mut random = Random::new(13);
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/calculator");
    let mut places = Vec::new();
    for _ in 0..400 {
        let pages = [
            Page::Find,
            Page::Grid(LevelList::Own),
            Page::Enter,
            Page::Revise,
            Page::Ways,
            Page::Try,
        ];
        let level = app.model.calculator.on_show(&app.model.places.calculator).and_then(Result::ok);
        let options = level.as_ref().map(|it| it.play.attempt().options()).unwrap_or_default();
        let action = match random.below(16) {
            0 | 1 => Some(Action::Show(pages[random.below(pages.len())])),
            2 => Some(named(["1-180", "2-59", "1-143/2018", "2-184"][random.below(4)])),
            3 => level.map(|it| Action::Revise(it.level().clone())),
            4 => Some(Action::ChooseGoal(random.below(4))),
            5 => Some(Action::ChooseWay(random.below(3))),
            6 | 7 => options.get(random.below(options.len() + 1)).map(|it| Action::Press(it.press)),
            8 => Some(Action::OpenType),
            9 => Some(
                [Key::Select(Button::Store), Key::Show(Pad::Letters), Key::Negate][random.below(3)]
                    .into(),
            ),
            _ => {
                let signs: Vec<char> = "0129+-x/>= a\n\u{8}".chars().collect();
                let sign = signs[random.below(signs.len())];
                app.model.calculator.action_for_key(sign, &app.model.places.calculator)
            }
        };
        let Some(action) = action else { continue };
        app.start(action);
        places.push(app.model.places.present());

        let mut expected = (*app.model.calculator).clone();
        for editor in [&mut expected.editor]
            .into_iter()
            .chain(expected.revision.as_mut().map(|it| &mut it.editor))
        {
            editor.refusal = None;
            editor.buttons.before_minus = None;
        }
        let mut reloaded = App::window(&store, 2);
        assert_eq!(
            (&*reloaded.model.calculator, reloaded.model.link()),
            (&expected, app.model.link())
        );
        reloaded
            .model
            .apply(state::Action::Return(places[random.below(places.len())].clone()), app.now);
        assert_eq!(*reloaded.model.calculator, expected);
    }
}
