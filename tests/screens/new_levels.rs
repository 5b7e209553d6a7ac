//! Playing Reckon's own levels: the run, the grades and the daily level.

use std::rc::Rc;

use reckon::{
    Extent, Grade,
    app::{
        protocol::{LevelId, Series},
        state::{
            self, Tab,
            calculator::{Action, Clue, Help, LevelList, LevelProgress, Page},
            play::{self, Daily, Mode},
            records::PlayResult,
        },
        words::showcase,
    },
    calculator::{
        self, Press, generate,
        generate::{ButtonKind, run},
        known,
    },
};

use crate::{app::App, memory::Memory};

impl App {
    fn level_game(&self) -> Rc<LevelProgress> {
        self.model.calculator.game(&self.model.level_screen().unwrap()).unwrap().clone()
    }

    fn level_id(&self) -> LevelId {
        self.level_game().id.unwrap()
    }

    fn level_result(&self) -> Option<PlayResult> {
        self.level_game().result(&self.model.seen)
    }

    fn winning_presses(&self) -> Vec<Press> {
        let search = calculator::solve(&self.level_game().level, Extent::First);
        search
            .goals()
            .nth(self.level_game().goal)
            .unwrap()
            .routes()
            .next()
            .unwrap()
            .presses()
            .collect()
    }

    fn win_level(&mut self) {
        self.winning_presses().into_iter().for_each(|press| self.act(Action::Press(press)));
    }

    fn on_new_level(id: LevelId) -> App {
        let mut app = App::at("#/practice");
        app.act(Action::Play(id));
        app
    }
}

#[test]
fn the_run_goes_on_from_the_last_level_won_in_order_and_leaves_the_solver_as_it_was() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/calculator");
    app.type_keys("180⏎");
    app.act(state::Action::Show(Tab::Play));
    app.act(Action::CarryOn(Series::Run));
    assert_eq!((app.model.tab(), app.page()), (Tab::Calculator, Page::Grid(LevelList::New)));
    app.act(Action::StartRun(1));
    assert_eq!(app.level_game().level, generate::run::level(1));
    assert_eq!(app.model.action_for_key("n"), None, "no level is skipped by a slip");
    app.win_level();
    app.type_keys("n");
    assert_eq!(app.level_id(), Series::Run.level(2));
    app.act(Action::Play(Series::Run.level(11)));
    app.win_level();

    let mut app = App::window(&store, 2);
    app.act(Action::CarryOn(Series::Run));
    assert_eq!((app.level_id(), app.model.records.levels_won()), (Series::Run.level(2), 2));
    app.act(Action::Play(Series::Run.level(12)));
    app.win_level();
    app.act(Action::Play(Series::Run.level(1)));
    app.win_level();
    app.act(Action::CarryOn(Series::Run));
    assert_eq!(
        app.level_id(),
        Series::Run.level(13),
        "winning on moves the place, and a replay does not"
    );
    app.act(Action::Show(Page::Answer));
    assert_eq!((app.level_name(), app.model.calculator.played.own().count()), ("1-180".into(), 0));
}

#[test]
fn a_veteran_is_asked_once_and_starts_after_the_stages() {
    let store = Memory::default();
    App::window(&store, 1).act(Action::StartRun(run::FIRST_MIXED));
    let mut app = App::window(&store, 2);
    app.act(Action::Play(Series::Run.level(63)));
    app.act(Action::CarryOn(Series::Run));
    assert_eq!(app.level_id(), Series::Run.level(run::FIRST_MIXED));
}

#[test]
fn a_level_with_several_goals_is_won_by_reaching_them_all() {
    let (store, id) = (Memory::default(), Series::Run.level(124));
    let mut app = App::window(&store, 1);
    app.act(Action::Play(id));
    app.win_level();
    assert_eq!((app.level_game().goals.len(), app.level_result()), (2, None));
    let friend = App::at(&app.model.link().to_string());
    assert_eq!(friend.level_game().level, app.level_game().level);

    let mut app = App::window(&store, 2);
    app.type_keys("nh");
    app.win_level();
    assert_eq!(app.model.records.level(id), Some(PlayResult::Hinted));
    app.act(Action::PlayAgain);
    assert_eq!(app.level_game().goal_to_win(), Some(0));
    app.act(Action::ChooseGoal(1));
    app.act(Action::Help(Help::WholeWay));
    assert_eq!(app.level_result(), Some(PlayResult::Missed));
}

#[test]
fn a_mistyped_level_is_forgotten_once_it_is_corrected() {
    let entered: calculator::Level =
        "start 99 goal 10 moves 3 buttons +1 -1 portal 2 0".parse().unwrap();
    let mut app = App::at("#/calculator");
    app.act(Action::Enter(entered.clone().into()));
    assert_eq!(app.model.calculator.played.own().count(), 1);
    let meant = calculator::near_matches(&entered).remove(0).level.into();
    app.act(Action::Correct { entered, meant });
    assert_eq!((app.level_name(), app.model.calculator.played.own().count()), ("1-180".into(), 0));
}

#[test]
fn a_new_start_in_find_is_not_narrowed_by_the_last_goal() {
    let mut app = App::at("#/calculator");
    app.act(Action::FocusClue(Clue::Goal));
    app.type_keys("2020⏎");
    app.act(Action::Show(Page::Find));
    app.act(Action::FocusClue(Clue::Start));
    app.type_keys("4321");
    let finder = &app.model.calculator.finder;
    assert_eq!((finder.goal.as_str(), finder.matches().len()), ("", 2));
}

#[test]
fn each_grade_has_levels_of_its_own() {
    let mut app = App::new(1);
    for grade in Grade::EACH {
        for number in [1, 2] {
            app.act(Action::CarryOn(Series::Graded(grade)));
            assert_eq!(app.level_id().number, number);
            assert_eq!(generate::grade(&app.level_game().level), grade);
            app.win_level();
        }
    }
}

#[test]
fn a_level_is_solved_solved_with_a_hint_or_not_solved() {
    let id = Series::Run.level(3);
    let mut alone = App::on_new_level(id);
    assert_eq!(alone.model.work.task(), None, "nothing is solved until help is asked for");
    alone.act(Action::Press(alone.winning_presses()[0]));
    alone.act(Action::Restart);
    alone.win_level();
    assert_eq!(alone.level_result(), Some(PlayResult::Solved));

    let mut hinted = App::on_new_level(id);
    hinted.type_keys("h");
    assert!(hinted.model.work.level().unwrap().goals[0].first.is_some());
    hinted.act(state::Action::HideAnswers(true));
    hinted.win_level();
    assert_eq!(hinted.model.records.level(id), Some(PlayResult::Hinted));

    let mut missed = App::on_new_level(id);
    missed.act(Action::Help(Help::WholeWay));
    assert_eq!(missed.model.records.level(id), Some(PlayResult::Missed));
    assert_eq!(missed.model.records.streak(missed.now.day), 0);
    missed.act(Action::PlayAgain);
    assert_eq!(missed.level_result(), None);
    missed.win_level();
    assert_eq!(missed.model.records.level(id), Some(PlayResult::Hinted));
}

#[test]
fn an_earlier_days_level_marks_its_date_keeps_its_best_and_counts_for_todays_streak() {
    let mut app = App::at("#/practice");
    let (today, day) = (app.now.day, app.now.day - 5);
    app.act(Daily::Level.open(day));
    assert_eq!(app.level_game().level, generate::daily(day));
    app.win_level();
    app.act(Action::PlayAgain);
    app.act(Action::Help(Help::WholeWay));
    let records = &app.model.records;
    assert_eq!(Daily::Level.result(records, day), Some(PlayResult::Solved));
    assert_eq!((records.streak(today), records.streak(day)), (1, 0));
    app.act(play::Action::Go(Mode::Calendar(day)));
    assert_eq!(app.model.tab(), Tab::Play);
}

#[test]
fn a_shared_level_opens_unplayed_and_its_line_names_no_press() {
    let mut app = App::on_new_level(Series::Run.level(20));
    assert_eq!(app.model.shared_line(), None);
    app.win_level();
    let (line, moves) = (app.model.shared_line().unwrap(), app.winning_presses().len());
    assert_eq!(line.lines().nth(1).unwrap(), format!("🟩 Solved in {moves} moves"));
    assert_eq!(app.puzzle(), generate::run::level(20).to_string());

    let friend = App::at(&app.model.link().to_string());
    assert_eq!((friend.level_id(), friend.level_result()), (app.level_id(), None));
    assert_eq!(friend.level_game().level, app.level_game().level);
}

#[test]
fn a_links_text_outranks_the_generator_and_takes_no_presses_away() {
    let id = Series::Run.level(3);
    let mut app = App::on_new_level(id);
    app.act(Action::Press(app.winning_presses()[0]));
    let ours = app.level_game();
    app.open("#/calculator?play=run-3&q=start 7 goal 9 moves 2 buttons +1");
    assert_eq!(app.puzzle(), "start 7 goal 9 moves 2 buttons +1");
    app.act(Action::Play(id));
    assert_eq!(app.level_game(), ours);
}

#[test]
fn a_link_never_takes_the_place_of_our_own_level() {
    let store = Memory::default();
    App::window(&store, 1).open("#/calculator?play=run-1&q=start 7 goal 9 moves 2 buttons +1");
    let mut app = App::window(&store, 2);
    app.act(Action::StartRun(1));
    assert_eq!(app.level_game().level, generate::run::level(1));
}

#[test]
fn a_game_that_a_link_began_goes_on_from_play() {
    let mut app = App::at(&format!("#/calculator?play=run-1&q={}", generate::run::level(1)));
    app.act(Action::Press(app.winning_presses()[0]));
    app.act(Action::StartRun(1));
    assert_eq!(app.level_game().attempt().route().moves(), 1);
}

#[test]
fn looking_at_many_levels_pushes_out_no_game_under_way() {
    let begun = Series::Run.level(1);
    let mut app = App::on_new_level(begun);
    app.act(Action::Press(app.winning_presses()[0]));
    (2..=40).for_each(|number| app.act(Action::Play(Series::Run.level(number))));
    app.act(Action::Play(begun));
    assert_eq!(app.level_game().attempt().route().moves(), 1);
}

#[test]
fn a_link_that_cannot_be_played_still_hides_its_answer() {
    for link in [
        "play=run-0&q=level 180",
        "play=chess&q=level 180",
        "play=run-1&q=start 0 goal 2 buttons +1",
    ] {
        let app = App::at(&format!("#/calculator?{link}"));
        assert!(app.page() == Page::Answer && app.recipe().is_covered(), "{link}");
    }
}

#[test]
fn a_game_goes_on_in_another_window_and_results_merge_to_the_best() {
    let (store, id) = (Memory::default(), Series::Daily.level(20_000));
    let mut first = App::window(&store, 1);
    first.act(Action::Play(id));
    let presses = first.winning_presses();
    first.act(Action::Press(presses[0]));
    first.type_keys("h");
    let mut second = App::window(&store, 2);
    presses[1..].iter().for_each(|press| second.act(Action::Press(*press)));
    first.come_into_view();
    assert_eq!(first.level_result(), Some(PlayResult::Hinted));

    let mut elsewhere = App::on_new_level(id);
    elsewhere.win_level();
    for (ours, theirs) in [(&first, &elsewhere), (&elsewhere, &first)] {
        let mut records = (*ours.model.records).clone();
        records.merge(&theirs.model.records);
        assert_eq!(records.level(id), Some(PlayResult::Solved));
    }
}

#[test]
fn a_daily_link_that_was_cut_short_opens_the_real_level_and_spoils_nothing() {
    for day in 20_000..20_020 {
        let whole = generate::daily(day).to_string();
        let (cut, _) = whole.split(" portal").next().unwrap().rsplit_once(' ').unwrap();
        let mut app = App::new(1);
        app.start(state::Action::Open(state::link::Link::read(
            &format!("#/calculator?play=daily-{day}&q={cut}"),
            "",
        )));
        app.start(Action::Help(Help::WholeWay));
        assert_eq!(app.model.records.level(Series::Daily.level(day)), None);
        app.act(state::Action::Wake);
        assert_eq!((app.puzzle(), app.model.notice), (whole, Some(state::Notice::LevelCutShort)));
    }
}

#[test]
fn a_button_is_explained_by_the_very_key_that_the_level_has() {
    let effect = |label: &str| showcase::example_of(label.parse().unwrap()).map(|it| it.effect());
    let cases = [
        ("0", "12 → 120"),
        ("31=>00", "131 → 100"),
        ("25=>7", "425 → 47"),
        ("cut5", "45 → 4"),
        ("insert7", "13 → 173"),
        ("^3", "12 → 1728"),
        ("reverse", "123 → 321"),
    ];
    for (label, expected) in cases {
        assert_eq!(effect(label).as_deref(), Some(expected), "{label}");
    }
    let kinds: Vec<_> = run::stages().map(|(_, kind)| Some(kind)).collect();
    let buttons = known::all().iter().flat_map(|known| known.level.buttons());
    for button in buttons.filter(|button| kinds.contains(&ButtonKind::of(**button))) {
        assert!(showcase::example_of(*button).is_some(), "{button}");
    }
}
