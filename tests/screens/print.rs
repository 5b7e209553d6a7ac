use reckon::{
    app::state::{
        self, Tab, games,
        print::{Action, AnswerKey, Heading, Item, Refusal, Trouble, Version},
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

    fn items(&self) -> Vec<Item> {
        self.versions().iter().flat_map(Version::items).cloned().collect()
    }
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
        assert_eq!((items.len(), app.model.print_preview().troubles), (6, vec![]), "{kind:?}");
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
    assert_eq!(versions.iter().filter_map(|version| version.letter).collect::<String>(), "ABCD");
    let mut hands: Vec<_> = app.items().iter().map(|item| item.puzzle.to_string()).collect();
    hands.sort();
    hands.dedup();
    assert_eq!(hands.len(), 120);
    let mean =
        |version: &Version| version.items().map(|it| difficulty(it).share()).sum::<f64>() / 30.0;
    let means: Vec<f64> = versions.iter().map(mean).collect();
    assert!(means.iter().all(|mean| (mean - means[0]).abs() < 0.02), "{means:?}");
}

#[test]
fn a_sheet_that_falls_short_says_so() {
    let troubles = |app: App| app.model.print_preview().troubles;
    let kind = GameKind::TwentyFour;
    let sums = App::printing(kind, [Action::SetHighest(6), Action::SetSigns(Signs::ADD_SUBTRACT)]);
    assert!(matches!(troubles(sums)[..], [Trouble::TooFewHands { each: 1, .. }]));

    let one = App::printing(kind, [Action::SetFractions(true)]);
    assert_eq!(one.items().iter().position(|item| item.needs_fraction), Some(27));
    assert_eq!(troubles(one), []);
    let four = App::printing(kind, [Action::SetFractions(true), Action::SetVersions(4)]);
    assert_eq!(four.items().len(), 120);
    assert_eq!(troubles(four), [Trouble::TooFewChallenges { each: 2, asked: 3 }]);

    let mut eight = App::printing(GameKind::Custom, [Action::SetCount(6)]);
    eight.act(games::Action::SetSize(8));
    assert_eq!(troubles(eight), [Trouble::UnsuitedGame]);
}

#[test]
fn own_hands_come_first_and_a_bad_line_is_named_and_kept() {
    let text = "3388\n\n1 2 z\n１，１，１，１\n3 3 8 8";
    let app = App::printing(GameKind::TwentyFour, [Action::TypeOwnHands(text.into())]);
    let own = &app.versions()[0].bands[0];
    assert_eq!((own.heading, own.items.len(), app.items().len()), (Heading::Own, 2, 32));
    assert!(matches!(
        app.model.print_preview().troubles[..],
        [
            Trouble::OwnHandRefused(Refusal::Unreadable { line: 3, .. }),
            Trouble::Impossible { number: 2 }
        ]
    ));
    assert_eq!(app.model.print.own.own_text, text);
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
