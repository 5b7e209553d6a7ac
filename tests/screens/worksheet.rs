use reckon::{
    app::state::{
        self,
        worksheet::{Action, Settings},
    },
    cards::{
        deck::{Hand, Operations, Rated},
        difficulty::Grade,
    },
};

use crate::app::{App, DECK};

fn sheet(settings: Settings) -> Vec<Rated> {
    let mut app = App::at("#/print");
    app.act(state::Action::Worksheet(Action::Set(settings)));
    let hands = app.model.worksheet.hands.clone().unwrap();
    let mut different = hands.clone();
    different.sort();
    different.dedup();
    assert_eq!(different.len(), hands.len());
    hands.iter().map(|hand| DECK.with(|deck| deck.find(*hand).unwrap().clone())).collect()
}

#[test]
fn the_default_sheet_is_thirty_whole_number_hands_in_three_rising_bands() {
    let hands = sheet(Settings::default());
    assert_eq!(hands.len(), 30);
    assert!(hands.iter().all(|rated| rated.hand.ranks()[3] <= 10 && !rated.needs_fraction));
    assert!(hands.is_sorted_by_key(|rated| rated.difficulty));
    assert_eq!([0, 29].map(|at| hands[at].difficulty.grade()), [Grade::Easy, Grade::Hard]);
    let bands: Vec<_> = App::at("#/print")
        .model
        .worksheet
        .bands()
        .iter()
        .map(|(_, first, hands)| (*first, hands.len()))
        .collect();
    assert_eq!(bands, [(1, 10), (11, 10), (21, 10)]);
}

#[test]
fn every_setting_is_kept_to_and_gives_as_many_hands_as_it_can() {
    for (highest, operations) in
        [4, 6, 9, 13].into_iter().flat_map(|highest| Operations::EACH.map(|ops| (highest, ops)))
    {
        for (grade, count) in
            [(None, 90), (None, 7), (Some(Grade::Easy), 30), (Some(Grade::Hard), 30)]
        {
            let suits = |rated: &Rated| {
                let keeps_to_signs = rated.solution(operations).is_some_and(|it| {
                    it.steps().iter().all(|s| operations.ops().contains(&s.binary().unwrap().1))
                });
                keeps_to_signs
                    && rated.hand.ranks()[3] <= highest
                    && !rated.needs_fraction
                    && grade.is_none_or(|g| g == rated.difficulty.grade())
            };
            let hands = sheet(Settings { count, highest, operations, grade, fractions: false });
            assert!(hands.iter().all(suits));
            assert_eq!(
                hands.len(),
                count.min(
                    DECK.with(|deck| deck.hands().iter().filter(|rated| suits(rated)).count())
                )
            );
        }
    }
}

#[test]
fn fraction_challenges_are_the_last_tenth() {
    let hands = sheet(Settings { fractions: true, ..Settings::default() });
    assert_eq!(hands.iter().position(|rated| rated.needs_fraction), Some(27));
    assert_eq!(hands.len(), 30);
}

#[test]
fn a_link_reproduces_its_sheet_whatever_would_be_dealt() {
    let mut ours = App::at("#/print");
    let settings = Settings {
        count: 12,
        highest: 13,
        operations: Operations::NoDivision,
        grade: Some(Grade::Medium),
        fractions: true,
    };
    ours.act(state::Action::Worksheet(Action::Set(settings)));
    let mut theirs = App::new(99);
    theirs.open(&ours.model.link().to_string());
    assert_eq!(theirs.model.worksheet, ours.model.worksheet);

    let hands: Vec<Hand> =
        ["8833", "AAAA", "10JQK"].iter().map(|hand| hand.parse().unwrap()).collect();
    assert_eq!(App::at("#/print?hands=8833,1111,10jqk").model.worksheet.hands, Some(hands));
}
