//! Free play, Review, the sprint and the lessons, in any game.

use reckon::{
    app::{
        state::{
            self, Tab, games,
            play::{
                Action, Mode, Reviewed, SPRINT_MS, SetName, StartingPoint, Topic,
                duel::Side,
                round::{Guidance, RoundAction},
            },
            records::PlayResult,
            storage,
        },
        words::Language,
    },
    cards::{
        Expr, Game, GameKind, Method, Puzzle,
        difficulty::{Difficulty, Grade},
    },
};

use crate::{app::App, memory::Memory, playing::losing_taps, storage::migrated};

const REVIEW: Mode = Mode::Review(Reviewed::ChosenGame);

impl App {
    fn guidance(&self) -> Guidance {
        self.round().unwrap().guidance(&self.model.cache)
    }

    fn to_review(&self) -> usize {
        self.model.records.to_review(None)
    }
}

#[test]
fn deals_are_of_the_chosen_grade_and_do_not_repeat() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    for grade in Grade::EACH {
        app.act(Action::SetGrade(grade));
        for _ in 0..20 {
            assert_eq!(Difficulty::of(&app.hand()).unwrap().grade(), grade);
            app.win_and_go_on();
        }
    }
    assert_eq!((app.model.records.hands_solved(), app.to_review()), (60, 0));
}

#[test]
fn every_game_is_dealt_under_its_own_rules_and_keeps_its_unfinished_hand() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.go(Mode::Untimed);
    app.act(Action::SetGrade(Grade::Hard));
    let begin = |kind| {
        app.act(games::Action::Choose(kind));
        (0..3).for_each(|_| app.win_and_go_on());
        let (hand, game) = (app.hand(), Game::standard(kind));
        assert_eq!((hand.numbers().len(), hand.rules()), (game.size, game.rules));
        app.tap_places("1+2");
        app.round().unwrap().board.piles()
    };
    let left = GameKind::EACH.map(begin);

    let mut app = App::window(&store, 2);
    for (kind, piles) in GameKind::EACH.into_iter().zip(left) {
        app.start(games::Action::Choose(kind));
        assert_eq!(app.round().unwrap().board.piles(), piles, "{kind:?}");
    }
}

#[test]
fn a_game_that_cannot_be_dealt_leaves_the_board_empty_and_the_worker_idle() {
    let mut app = App::in_mode(Mode::Untimed, 1);
    app.act(games::Action::Choose(GameKind::Custom));
    app.act(games::Action::SetSize(8));
    assert!(app.round().is_none() && app.model.work.task().is_none());
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let mut app = App::at("#/practice?hands=3388");
    app.tap_places("1+2h");
    assert_eq!(app.guidance(), Guidance::DeadEnd);
    app.tap_places("⌫3/1hhh");
    let Guidance::Hints { shown, has_more: false } = app.guidance() else { panic!() };
    assert_eq!(Language::English.hint(shown.last().unwrap()), "Start with 3 − 8/3");
}

#[test]
fn n_goes_on_only_from_a_hand_that_is_over_but_skips_in_a_sprint() {
    let mut app = App::at("#/practice?hands=3388,A555,6666");
    assert!(app.model.action_for_key("n").is_none());
    app.act(Action::Round(RoundAction::Reveal));
    app.type_keys("n");
    assert!(app.model.action_for_key("n").is_none());
    assert_eq!((app.hand(), app.to_review()), ("1 5 5 5".parse().unwrap(), 1));

    app.go(Mode::Sprint);
    app.act(Action::Start);
    app.type_keys("n");
    assert_eq!(app.to_review(), 2);
}

#[test]
fn a_missed_hand_stays_for_review_until_it_is_solved_unaided() {
    let mut app = App::in_mode(Mode::Untimed, 2);
    let skipped = app.hand();
    app.play(RoundAction::Reveal);
    app.play(RoundAction::Next);
    app.tap_all(losing_taps());
    assert_eq!(app.to_review(), 1, "a wrong try can still be undone");

    app.go(REVIEW);
    assert!(app.round().is_none(), "its answer has just been shown");
    app.pass_midnight();
    app.play(RoundAction::Hint);
    app.win_and_go_on();
    assert!(app.model.records.is_missed(&skipped) && app.round().is_none());
    app.go(Mode::Untimed);
    app.play(RoundAction::Board(state::play::board::Action::Restart));
    app.win_and_go_on();
    app.go(REVIEW);
    assert!(app.round().is_none(), "another hand between does not make it forgotten");
    app.pass_midnight();
    app.win_and_go_on();
    assert!(app.to_review() == 0 && app.round().is_none());
}

#[test]
fn a_hinted_hand_reaches_review_whatever_changes_and_counts_once() {
    let mut app = App::in_mode(Mode::Untimed, 2);
    let hinted = app.hand();
    app.play(RoundAction::Hint);
    app.act(Action::SetGrade(Grade::Hard));
    assert!(app.model.records.is_missed(&hinted) && app.hand() != hinted);
    app.act(Action::SetGrade(Grade::Easy));
    assert_eq!(app.hand(), hinted);
    app.win_and_go_on();
    let today = app.model.records.on_day(app.now.day);
    assert_eq!((app.to_review(), today.solved, today.hinted, today.missed), (1, 0, 1, 0));
}

#[test]
fn review_deals_the_chosen_game_and_can_be_asked_for_the_others() {
    let mut app = App::in_mode(Mode::Untimed, 2);
    app.play(RoundAction::Next);
    app.act(games::Action::Choose(GameKind::FirstSums));
    app.play(RoundAction::Next);
    app.pass_midnight();
    app.go(REVIEW);
    assert_eq!(app.hand().target(), 10.into());
    app.win_and_go_on();
    assert!(app.round().is_none());
    app.go(Mode::Review(Reviewed::EveryGame));
    assert_eq!(app.hand().target(), 24.into());
}

#[test]
fn review_lets_go_of_a_hand_that_an_import_has_cleared() {
    let (mut here, mut there) = (App::in_mode(Mode::Untimed, 2), App::in_mode(Mode::Untimed, 2));
    here.play(RoundAction::Next);
    here.go(REVIEW);
    here.pass_midnight();
    assert!(here.round().is_some());
    there.now.milliseconds += 1000;
    there.win();
    here.act(storage::import(&storage::export(&there.model.backup())));
    assert!(here.round().is_none());
}

#[test]
fn an_impossible_hand_never_waits_in_review() {
    let mut app = App::at("#/practice?hands=AAAA,AAA2");
    app.start(Action::Round(RoundAction::Next));
    assert_eq!(app.to_review(), 0);
    // This one is skipped before the worker has spoken.
    app.start(Action::Round(RoundAction::Next));
    app.go(REVIEW);
    app.pass_midnight();
    assert_eq!((app.to_review(), app.model.records.hands_solved()), (0, 0));
    assert!(app.round().is_none());
}

#[test]
fn a_link_is_played_under_its_own_game_and_leaves_the_users_alone() {
    let link = "#/practice?hands=2.3.5,4.7.1_12&game=first-sums";
    let mut app = App::at(link);
    assert_eq!(app.model.link().to_string(), link);
    app.win_and_go_on();
    app.open("#/practice?hands=3388");
    app.open(link);
    assert_eq!(app.hand().to_string(), "4 7 1 = 12 whole only +-");
    assert_eq!(app.model.games.game(), Game::default());

    for bad in ["hands=338", "hands=3388&game=chess", "round=x", "ten=-1", "hands=3388&game=krypto"]
    {
        let app = App::at(&format!("#/practice?{bad}"));
        assert_eq!((app.model.notice, app.mode()), (Some(state::Notice::BadHands), Mode::Menu));
    }
}

#[test]
fn a_sprint_lasts_two_minutes_on_any_tab_and_keeps_the_best_score() {
    let mut app = App::in_mode(Mode::Sprint, 3);
    for wins in [3, 1] {
        app.act(Action::Start);
        (0..wins).for_each(|_| app.win());
        app.play(RoundAction::Hint);
        assert_eq!(app.round().unwrap().hints, 0);
        app.play(RoundAction::Next);
        app.act(state::Action::Show(Tab::Cards));
        app.act(state::Action::Tick(SPRINT_MS - 1));
        app.act(state::Action::Show(Tab::Play));
        assert!(app.model.is_timed());
        app.act(state::Action::Tick(1));
        assert!(!app.model.is_timed() && app.round().is_none());
        assert_eq!(app.model.play.sprint.as_ref().unwrap().score, wins);
        assert_eq!(app.model.records.best_sprint(&Game::default(), Grade::Easy), 3);
        assert!(app.model.cache.solution(&app.model.play.missed(Mode::Sprint)[0]).is_some());
    }
}

#[test]
fn a_stopped_sprint_scores_under_the_game_and_grade_that_it_began_with() {
    let mut app = App::in_mode(Mode::Sprint, 3);
    app.act(Action::Start);
    app.win();
    app.act(Action::SetGrade(Grade::Hard));
    app.act(games::Action::Choose(GameKind::FirstSums));
    app.win();
    app.act(Action::Stop);
    let best = |grade| app.model.records.best_sprint(&Game::default(), grade);
    assert_eq!((app.model.is_timed(), best(Grade::Easy), best(Grade::Hard)), (false, 2, 0));
    app.act(state::Action::Undo);
    assert!(app.model.is_timed());
}

#[test]
fn each_lesson_shows_its_topic_and_deals_five_hands_of_it_from_any_starting_point() {
    let mut app = App::in_mode(Mode::Learn, 5);
    for (topic, start) in
        Topic::EACH.into_iter().flat_map(|it| StartingPoint::EACH.map(|at| (it, at)))
    {
        let (lesson, game) = (topic.lesson(Language::English), topic.game());
        let example: Expr = lesson.solution.parse().unwrap();
        let target = game.target.unwrap();
        let puzzle = Puzzle::new(example.cards().collect(), target, game.rules).unwrap();
        let (method, used) =
            (topic.method().and(Method::of(&puzzle, &example)), puzzle.numbers().len());
        assert_eq!((example.value(), method), (Ok(target), topic.method()));
        assert_eq!((used + lesson.spare.len(), lesson.remarks.len()), (game.size, used - 1));

        app.act(Action::StartFrom(start));
        app.act(Action::Drill(topic));
        let dealt = app.model.play.set(SetName::Drill(topic)).map(|set| set.hands.len());
        assert_eq!(dealt, Some(5), "{topic:?} from {start:?}");
        for _ in 0..5 {
            let hand = app.hand();
            let solution = app.model.cache.solution(&hand).unwrap();
            assert_eq!(Topic::of(&hand, solution), Some(topic));
            assert!(topic != Topic::Adding || !solution.text().contains('-'));
            assert!(
                start == StartingPoint::Full
                    || hand.numbers().iter().all(|it| it.numerator() <= 10)
            );
            app.win_and_go_on();
        }
        let set = app.model.play.set(SetName::Drill(topic)).unwrap();
        assert_eq!(set.results, [PlayResult::Solved; 5]);
    }
}

#[test]
fn carry_on_leads_through_the_lessons_to_the_weakest_method() {
    let store = Memory::default();
    let next = || {
        let App { model, now, .. } = App::window(&store, 1);
        model.play.next_place(&model.records, now.day)
    };
    assert_eq!(next(), Mode::StartingPoint);
    let mut app = App::window(&store, 1);
    app.go(Mode::StartingPoint);
    app.act(Action::StartFrom(StartingPoint::Sums));
    assert_eq!(
        (app.mode(), app.model.games.game()),
        (Mode::Lesson(Topic::Adding), Game::default())
    );
    for topic in Topic::EACH {
        let tries: &[usize] = if topic == Topic::Adjust { &[3, 2] } else { &[0] };
        for misses in tries {
            assert_eq!(next(), Mode::Lesson(topic));
            app.act(Action::Drill(topic));
            app.win_and_go_on();
            assert_eq!(next(), Mode::Set(SetName::Drill(topic)));
            (0..*misses).for_each(|_| app.play(RoundAction::Next));
            (*misses..4).for_each(|_| app.win_and_go_on());
        }
    }
    assert_eq!(next(), Mode::Lesson(Topic::Adjust));
    assert_eq!(app.model.records.streak(app.now.day), 1);
}

#[test]
fn any_puzzle_in_cards_goes_to_the_board_in_one_tap_and_outlasts_a_reload() {
    for text in [
        "3 3 8 8",
        "1 1 1 1",
        "1/2 -3 = 7/2",
        "2 3 10 10 10 = 36 powers",
        "1 2 3 4 5 6 7 8 = 100",
        "25 50 75 100 3 6 = 952 whole subset",
    ] {
        let store = Memory::default();
        let mut app = App::window(&store, 1);
        app.start(state::Action::Paste(text.into()));
        app.start(state::Action::PlayThis);
        let app = App::window(&store, 2);
        let board = app.round().map(|round| &round.board);
        let board = board.or(app.model.play.countdown(app.mode()).map(|round| &round.board));
        assert_eq!(
            (app.model.tab(), &board.expect(text).puzzle),
            (Tab::Play, &text.parse().unwrap())
        );
        assert_eq!(
            (app.mode() == Mode::RoundFromCards, app.model.notice),
            (text.ends_with("subset"), None)
        );
    }
}

#[test]
fn version_1_keeps_its_play_its_duel_and_its_records() {
    for mut app in migrated() {
        app.storage = None;
        assert_eq!(app.mode(), Mode::Duel);
        let records = &app.model.records;
        assert_eq!((records.hands_solved(), records.to_review(None)), (11, 2));
        assert_eq!(records.missed_longest_ago(None).next().unwrap().to_string(), "1 1 4 6 = 24");
        assert_eq!(app.best_ten(20_000), Some((9, 0)));
        assert_eq!(records.best_sprint(&Game::default(), Grade::Easy), 2);
        assert_eq!(app.model.duel.as_ref().as_ref().unwrap().answering(), Some(Side::Near));
        assert_eq!(
            PlayResult::Solved
                .count_in(&app.model.play.set(SetName::Daily(20_000)).unwrap().results_so_far()),
            9
        );

        app.go(Mode::Sprint);
        assert_eq!(app.model.play.sprint.as_ref().unwrap().left_ms, 90_000);
        assert_eq!(app.hand().to_string(), "13 6 8 1 = 24");

        app.open("#/practice?hands=3388,A555");
        let round = app.round().unwrap();
        assert_eq!((round.board.moves().len(), round.board.selected, round.hints), (1, Some(0), 1));
        app.type_keys("⌫");
        assert_eq!(app.to_review(), 3, "version 1 had not yet recorded the hint");
    }
}

#[test]
fn a_hand_whose_answer_was_seen_counts_as_with_a_hint() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/practice?hands=6666,1234");
    app.play(RoundAction::Reveal);
    app.play(RoundAction::Next);
    app.win_and_go_on();
    app.act(Action::Start);
    let mut app = App::window(&store, 2);
    app.win_and_go_on();
    app.win();
    let Mode::Set(name) = app.mode() else { panic!("the set is on show") };
    let results = app.model.play.set(name).unwrap().results_so_far();
    assert_eq!(results, [PlayResult::Hinted, PlayResult::Solved]);

    for (hide, expected) in [("", PlayResult::Hinted), ("&hide=1", PlayResult::Solved)] {
        let mut app = App::at(&format!("#/cards?q=6666{hide}"));
        app.act(state::Action::PlayThis);
        app.win();
        assert_eq!(app.round().unwrap().result(), Some(expected), "{hide}");
    }
}

#[test]
fn the_first_hand_is_ready_before_it_is_asked_for() {
    let mut app = App::in_mode(Mode::Menu, 1);
    app.start(Action::Go(Mode::Untimed));
    assert!(app.round().is_some());
}
