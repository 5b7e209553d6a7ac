use std::collections::BTreeSet;

use reckon::{
    app::state::{
        self, Tab, games,
        print::{
            Action, AnswerKey, Code, Content, Heading, Item, Label, Page, Reason, Refusal, Remark,
            Trouble, Version,
        },
    },
    cards::{self, GameKind, Signs, difficulty::Difficulty, difficulty::Grade},
};

use crate::{app::App, memory::Memory, storage::migrated};

impl App {
    fn printing<const N: usize>(kind: GameKind, settings: [Action; N]) -> App {
        let mut app = App::playing(kind);
        settings.into_iter().for_each(|setting| app.act(setting));
        app.act(state::Action::Show(Tab::Print));
        app
    }

    fn versions(&self) -> Vec<Version> {
        self.model.print_preview().versions.unwrap()
    }

    fn lengths(&self) -> Vec<usize> {
        self.versions().iter().map(|version| version.items().count()).collect()
    }

    fn troubles(&self) -> Vec<Trouble> {
        self.model.print_preview().troubles
    }

    fn pages(&self) -> Vec<Page> {
        self.model.print_preview().pages(&[])
    }

    fn items(&self) -> Vec<Item> {
        self.versions().iter().flat_map(Version::items).cloned().collect()
    }
}

fn is_sum(item: &Item) -> bool {
    item.puzzle.numbers().iter().map(|card| card.numerator()).sum::<i128>() == 24
}

fn difficulty(item: &Item) -> Difficulty {
    Difficulty::of(&item.puzzle).unwrap()
}

#[test]
fn the_default_sheet_is_thirty_whole_number_hands_to_ten_in_three_rising_bands() {
    let app = App::at("#/print");
    let items = app.items();
    let is_to_ten = |item: &Item| item.puzzle.numbers().iter().all(|card| *card <= 10.into());
    assert!(items.iter().all(|item| is_to_ten(item) && !item.needs_fraction));
    assert!(items.is_sorted_by_key(|item| difficulty(item).grade()));
    assert_eq!([0, 29].map(|at| difficulty(&items[at]).grade()), [Grade::Easy, Grade::Hard]);
    let bands = &app.versions()[0].bands;
    let bands: Vec<_> = bands.iter().map(|band| (band.items[0].number, band.items.len())).collect();
    assert_eq!(bands, [(1, 10), (11, 10), (21, 10)]);
}

#[test]
fn every_game_prints_and_check_accepts_every_answer_in_its_key() {
    for kind in GameKind::EACH {
        let app = App::printing(kind, [Action::SetCount(6), Action::SetKey(AnswerKey::Every)]);
        let (game, items) = (app.model.games.game(), app.items());
        assert_eq!((items.len(), app.troubles()), (6, vec![]), "{kind:?}");
        for Item { puzzle, solutions, .. } in items {
            assert_eq!((puzzle.rules(), puzzle.numbers().len()), (game.rules, game.size));
            assert!(!solutions.is_empty() && game.target.is_none_or(|it| it == puzzle.target()));
            for solution in solutions {
                let answer = format!("{solution} with {puzzle}");
                assert!(cards::check(&answer).unwrap().is_correct(), "{answer}");
            }
        }
    }
}

#[test]
fn four_versions_are_lettered_equally_hard_and_share_no_hand() {
    let app = App::printing(GameKind::TwentyFour, [Action::SetVersions(4)]);
    let versions = app.versions();
    let letters = "ABCD".chars().map(|letter| Some(Label::Letter(letter)));
    assert!(versions.iter().map(|version| version.label).eq(letters));
    let mut hands: Vec<_> = app.items().iter().map(|item| item.puzzle.to_string()).collect();
    hands.sort();
    hands.dedup();
    assert_eq!(hands.len(), 120);
    let share = |item: &Item| if is_sum(item) { 0.0 } else { difficulty(item).share() };
    let mean = |version: &Version| version.items().map(share).sum::<f64>() / 30.0;
    let means: Vec<f64> = versions.iter().map(mean).collect();
    assert!(means.iter().all(|mean| (mean - means[0]).abs() < 0.02), "{means:?}");
}

#[test]
fn a_sheet_that_falls_short_says_so() {
    let kind = GameKind::TwentyFour;
    let sums = App::printing(kind, [Action::SetHighest(6), Action::SetSigns(Signs::ADD_SUBTRACT)]);
    assert!(matches!(sums.troubles()[..], [Trouble::TooFewHands { each: 1, .. }]));

    let one = App::printing(kind, [Action::SetFractions(true)]);
    assert_eq!(one.items().iter().position(|item| item.needs_fraction), Some(27));
    assert_eq!(one.troubles(), []);
    let four = App::printing(kind, [Action::SetFractions(true), Action::SetVersions(4)]);
    assert_eq!(four.items().len(), 120);
    assert_eq!(four.troubles(), [Trouble::TooFewChallenges { each: 2, asked: 3 }]);

    let mut eight = App::printing(GameKind::Custom, [Action::SetCount(6)]);
    eight.act(games::Action::SetSize(8));
    assert_eq!(eight.troubles(), [Trouble::UnsuitedGame]);
}

#[test]
fn three_levels_are_equally_long_and_outlast_a_reload_and_a_link() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/print");
    let usual = app.items();
    app.act(Action::SetLevels);
    for (version, grade) in app.versions().iter().zip(Grade::EACH) {
        assert_eq!(version.label, Some(Label::Level(grade)));
        assert_eq!(version.bands[0].heading, Heading::Unnamed);
        assert!(version.items().all(|it| difficulty(it).grade() == grade && !it.needs_fraction));
    }
    assert_eq!((app.lengths(), app.troubles()), (vec![30; 3], vec![]));
    assert_eq!(App::at(&app.model.link().to_string()).pages(), app.pages());

    let mut again = App::window(&store, 2);
    again.act(state::Action::Wake);
    assert_eq!(again.pages(), app.pages());
    again.act(Action::SetVersions(1));
    assert_eq!(again.items(), usual);

    let few = App::printing(GameKind::FirstSums, [Action::SetLevels]);
    let [Trouble::TooFewHands { each, .. }] = few.troubles()[..] else { panic!() };
    assert_eq!(few.lengths(), [each; 3]);
}

#[test]
fn no_hand_that_only_needs_adding_is_a_stretch() {
    for highest in [6, 9, 10, 13] {
        let settings = [Action::SetHighest(highest), Action::SetCount(120), Action::SetVersions(4)];
        for version in App::printing(GameKind::TwentyFour, settings).versions() {
            assert!(!version.bands[2].items.iter().any(|item| is_sum(item)), "{highest}");
        }
    }
}

#[test]
fn every_games_usual_sheet_is_one_page_and_its_key_another() {
    for kind in GameKind::EACH {
        let pages = App::printing(kind, []).pages();
        let contents: Vec<_> = pages.iter().map(|page| page.content).collect();
        assert_eq!(contents, [Content::Questions { lines: 1 }, Content::Answers], "{kind:?}");
    }
}

#[test]
fn pages_are_numbered_and_evenly_filled_and_spare_room_becomes_lines() {
    let kind = GameKind::TwentyFour;
    let pages = App::printing(kind, [Action::SetCount(36), Action::SetKey(AnswerKey::Off)]).pages();
    let outline: Vec<_> = pages.iter().map(|it| (it.number, it.total, it.rows.len())).collect();
    assert_eq!(outline, [(1, 2, 9), (2, 2, 9)]);
    assert_eq!(pages[1].rows[0].heading, Some(Heading::Rising(Grade::Medium)));

    let short = App::printing(kind, [Action::SetCount(12)]).pages();
    assert_eq!((short[0].content, short[0].total), (Content::Questions { lines: 3 }, 1));
}

#[test]
fn own_hands_come_first_and_every_bad_line_is_named_and_kept() {
    let text = "3388\n\n1 2 z\n１，１，１，１\n8 8 3 3\n1 2 3 4 powers\n1 1 1 2";
    let app = App::printing(GameKind::TwentyFour, [Action::TypeOwnHands(text.into())]);
    let own = &app.versions()[0].bands[0];
    assert_eq!((own.heading, own.items.len(), app.items().len()), (Heading::Own, 10, 30));
    let [Trouble::OwnHandsRefused(refusals), Trouble::Impossible { numbers }] = &app.troubles()[..]
    else {
        panic!("{:?}", app.troubles())
    };
    assert!(matches!(
        refusals[..],
        [
            Refusal { line: 3, reason: Reason::Unreadable(_) },
            Refusal { line: 5, reason: Reason::Repeats { line: 1 } },
            Refusal { line: 6, reason: Reason::OtherRules },
        ]
    ));
    assert_eq!(numbers, &[2, 3]);
    assert_eq!(app.model.print.own.own_text, text);
}

#[test]
fn a_dealt_hand_that_the_teacher_has_too_gives_way_and_the_versions_stay_equal() {
    let with_two_of_its_own = |kind, count| {
        let mut app = App::printing(kind, [Action::SetCount(count), Action::SetVersions(4)]);
        let before = app.items();
        app.act(Action::TypeOwnHands(format!("{}\n{}", before[0].puzzle, before[4].puzzle)));
        for version in app.versions() {
            let hands: BTreeSet<_> = version.items().map(|it| it.puzzle.to_string()).collect();
            assert_eq!(hands.len(), version.items().count());
        }
        (before, app)
    };
    for kind in [GameKind::TwentyFour, GameKind::Krypto] {
        let (before, app) = with_two_of_its_own(kind, 6);
        assert_eq!((app.lengths(), app.troubles()), (vec![6; 4], vec![]));
        let after = app.items();
        let mut not_displaced = before.iter().filter(|item| item.number > 2);
        assert!(not_displaced.all(|item| after.iter().any(|its| its.puzzle == item.puzzle)));
    }
    let (_, with_none_to_spare) = with_two_of_its_own(GameKind::FirstSums, 90);
    let lengths = with_none_to_spare.lengths();
    assert_eq!(lengths, [lengths[0]; 4]);
}

#[test]
fn a_sheet_claims_no_target_or_size_that_one_of_its_hands_lacks() {
    let preview = App::at("#/print?hands=3388&own=1.2.3.6_36,1.2.3.4.5").model.print_preview();
    assert_eq!((preview.game.target, preview.has_other_sizes), (None, true));
    assert_eq!(preview.versions.unwrap()[0].items().count(), 3);
}

#[test]
fn a_long_title_is_kept_as_typed_and_cut_with_a_warning() {
    let app = App::printing(GameKind::TwentyFour, [Action::TypeTitle("数".repeat(61))]);
    assert_eq!(app.model.print.own.title, "数".repeat(61));
    assert_eq!(app.model.print_preview().title, "数".repeat(60));
    assert_eq!(app.troubles(), [Trouble::TitleCut]);
}

#[test]
fn a_job_that_runs_out_of_time_keeps_what_it_found_and_says_what_is_short() {
    let slowly = |step_ms, link: &str| {
        let mut app = App::new(1);
        app.print_step_ms = step_ms;
        app.open(link);
        app
    };
    let dealt = slowly(300.0, "#/print");
    let Trouble::TooFewHands { each, .. } = dealt.troubles()[0] else { panic!() };
    assert!(each > 0 && dealt.lengths() == [each]);

    let hands: Vec<_> = (8..28).map(|last| format!("1.2.3.4.5.6.7.{last}")).collect();
    let link = format!("#/print?game=custom,size_8&key=every&hands={}", hands.join(","));
    let one_each = slowly(50.0, &link);
    assert_eq!(one_each.troubles(), [Trouble::PartlyAnswered(20)]);
    let is_partial = |item: &Item| item.remark == Some(Remark::PerhapsMore);
    assert!(one_each.items().iter().all(|item| item.solutions.len() == 1 && is_partial(item)));
    let troubles = slowly(1000.0, &link).troubles();
    assert!(matches!(troubles[..], [Trouble::Unanswered(_), Trouble::PartlyAnswered(_)]));
}

#[test]
fn only_shuffle_discards_a_sheet_and_it_can_be_undone() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.open("#/print");
    let first = app.items();
    app.act(Action::SetCount(12));
    app.act(games::Action::Choose(GameKind::FirstSums));
    let mut app = App::window(&store, 2);
    app.act(games::Action::Choose(GameKind::TwentyFour));
    app.act(Action::SetCount(30));
    assert_eq!(app.items(), first);
    // The second tap comes before the new hands do.
    app.start(Action::Shuffle);
    app.act(Action::Shuffle);
    assert_ne!(app.items(), first);
    app.act(state::Action::Undo);
    assert_eq!(app.items(), first);
}

#[test]
fn a_link_reproduces_its_sheet_and_leaves_the_visitors_own() {
    let title = Action::TypeTitle("Class 3 & <b>4</b>".into());
    let own = Action::TypeOwnHands("75 50 2 3 8 7 = 812".into());
    let ours = App::printing(
        GameKind::Countdown,
        [Action::SetCount(6), Action::SetVersions(2), Action::SetRoomForSteps(true), title, own],
    );
    let mut theirs = App::at("#/print");
    let before = (theirs.items(), theirs.model.games.clone());
    theirs.open(&ours.model.link().to_string());
    assert_eq!(theirs.model.print_preview(), ours.model.print_preview());
    theirs.act(state::Action::LeaveVisit);
    assert_eq!((theirs.items(), theirs.model.games.clone()), before);
}

#[test]
fn changes_to_a_links_sheet_can_be_had_back_after_another_link() {
    let mut app = App::at("#/print?hands=3388");
    app.open("#/print?hands=A555");
    assert!(app.model.undo_history().offer().is_none(), "nothing of the user's was lost");
    app.act(Action::TypeTitle("Class 3".into()));
    app.open("#/print?hands=A555");
    app.act(state::Action::Undo);
    assert_eq!(app.model.print_preview().title, "Class 3");
}

#[test]
fn a_link_of_the_first_release_opens() {
    let app =
        App::at("#/print?hands=8833,1111,10jqk&count=3&max=13&ops=all&level=hard&fractions=0");
    let hands: Vec<_> = app.items().iter().map(|item| item.puzzle.to_string()).collect();
    assert_eq!(hands, ["8 8 3 3 = 24", "1 1 1 1 = 24", "10 11 12 13 = 24"]);
    assert_eq!(app.versions()[0].bands[0].heading, Heading::Graded(Grade::Hard));
}

#[test]
fn version_1_keeps_its_sheet() {
    for mut app in migrated() {
        app.storage = None;
        app.act(state::Action::Show(Tab::Print));
        let link = app.model.link();
        let hands: Vec<_> = link.get("hands").unwrap().split(',').collect();
        assert_eq!((hands.len(), hands[0], hands[29]), (30, "AA37", "2789"));
    }
}

#[test]
fn a_sheet_of_only_the_teachers_hands_keeps_its_versions_in_its_link() {
    for versions in [Action::SetVersions(3), Action::SetLevels] {
        let mut app = App::at("#/print");
        app.act(Action::SetCount(0));
        app.act(versions);
        app.act(Action::TypeOwnHands("3 3 8 8\n1 5 5 5".into()));
        let [ours, theirs] = [&app, &App::at(&app.model.link().to_string())]
            .map(|it| it.model.print_preview().versions);
        assert_eq!((ours.as_ref().unwrap().len(), &ours), (3, &theirs));
    }
}

#[test]
fn undo_shares_a_sheets_hands_and_keeps_no_copy_of_them() {
    let mut app = App::at("#/print");
    (1..=10).for_each(|length| app.act(Action::TypeTitle("a".repeat(length))));
    assert!(std::rc::Rc::strong_count(&app.model.print.own.deals[0]) > 10);
}

#[test]
fn own_hands_take_the_place_of_dealt_ones_and_the_sheet_stays_on_one_page() {
    let mut app = App::at("#/print");
    let dealt = app.items();
    for own in [1, 3, 11, 30] {
        let hands = (0..own).map(|at| format!("{} {} 12 13\n", 1 + at % 6, 7 + at / 6));
        app.act(Action::TypeOwnHands(hands.collect()));
        assert_eq!((&app.items()[own..], app.pages()[0].total), (&dealt[own..], 1));
    }
    app.act(Action::Shuffle);
    assert_eq!(app.model.undo_history().offer(), None);
}

#[test]
fn an_earlier_link_keeps_all_its_hands_beside_the_teachers() {
    let app = App::at("#/print?hands=3388,A555&count=2&max=10&own=2266");
    assert_eq!((app.lengths(), app.troubles()), (vec![3], vec![]));
}

#[test]
fn no_band_is_one_idea_over_and_over() {
    let mut app = App::at("#/print");
    for _ in 0..30 {
        for band in &app.versions()[0].bands {
            let last_steps =
                band.items.iter().map(|item| *item.solutions[0].steps().last().unwrap());
            let eight_threes = last_steps
                .filter(|step| ["8 × 3", "3 × 8"].contains(&&*step.operation.to_string()));
            assert!(eight_threes.count() <= 3);
        }
        app.act(Action::Shuffle);
    }
}

#[test]
fn only_a_key_has_a_code_and_the_usual_key_keeps_to_one_page() {
    let code = Code::of(&"x".repeat(260)).map(std::rc::Rc::new);
    let pages = App::at("#/print").model.print_preview().pages(&[code]);
    let codes: Vec<_> =
        pages.iter().map(|page| (page.content == Content::Answers, page.code.is_some())).collect();
    assert_eq!(codes, [(false, false), (true, true)]);
}
