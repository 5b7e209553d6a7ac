//! A lesson makes the child think.

use reckon::{
    app::state::{
        play::{
            Action, Mode, SetName, Topic,
            board::{self, Sign},
            round::{Guidance, RoundAction},
        },
        records::PlayResult,
    },
    cards::Random,
};

use crate::{app::App, careless::pick};

fn in_lesson(topic: Topic, seed: u64) -> App {
    let mut app = App::in_mode(Mode::Lesson(topic), seed);
    app.act(Action::Drill(topic));
    app
}

#[test]
fn the_board_waits_until_each_result_is_said_and_a_slip_costs_nothing() {
    let mut app = App::at("#/practice?hands=7.6.3,7.5.2&game=first-sums");
    app.type_keys("7+612");
    app.play(RoundAction::Board(board::Action::Card(2)));
    assert_eq!(app.round().unwrap().saying.as_ref().unwrap().slip.as_deref(), Some("12"));
    app.type_keys("13-3");
    assert!(!app.round().unwrap().is_over());
    app.type_keys("10");
    assert_eq!(app.round().unwrap().result(), Some(PlayResult::Solved));

    app.type_keys("n7+5111314");
    assert!(app.round().unwrap().tells_result());
    app.type_keys("12-210");
    assert_eq!(app.round().unwrap().result(), Some(PlayResult::Hinted));
}

#[test]
fn the_first_lesson_has_wrong_cards_to_pick_and_no_lesson_in_sums_has_brackets() {
    for seed in 0..10 {
        for topic in [Topic::Adding, Topic::TakingAway, Topic::FourCards] {
            let mut app = in_lesson(topic, seed);
            for _ in 0..5 {
                let solution = app.model.cache.solution(&app.hand()).unwrap();
                assert!(!solution.to_string().contains('('), "{solution}");
                assert!(
                    topic != Topic::Adding
                        || solution.cards().count() + 2 == app.hand().numbers().len()
                );
                app.win_and_go_on();
            }
            assert!(app.model.records.has_passed(topic));
        }
    }
}

/// Whether a hand is solved unaided by taps on the keys that are lit, never on Hint or Answer. It
/// takes back a finished try at once.
fn is_won_at_random(app: &mut App, random: &mut Random) -> bool {
    loop {
        let round = app.round().unwrap();
        let board = &round.board;
        if round.is_over() || round.was_helped {
            return !round.was_helped;
        }
        let cards = (0..board.piles().len()).map(board::Action::Card);
        let signs = Sign::allowed_by(board.puzzle.rules()).into_iter().map(board::Action::Sign);
        match (&round.saying, board.result()) {
            (Some(_), _) => app.type_keys(&random.below(10).to_string()),
            (None, Some(_)) => app.start(Action::from(board::Action::Restart)),
            (None, None) => {
                app.start(Action::from(pick(random, &cards.chain(signs).collect::<Vec<_>>())))
            }
        }
    }
}

#[test]
fn random_taps_pass_each_lesson_less_than_once_in_twenty() {
    const TRIES: u64 = 100;
    for topic in Topic::EACH {
        let (mut app, mut random, mut passes) = (in_lesson(topic, 1), Random::new(7), 0);
        for _ in 0..TRIES {
            for _ in 0..5 {
                if !is_won_at_random(&mut app, &mut random) {
                    app.play(RoundAction::Reveal);
                }
                app.play(RoundAction::Next);
            }
            passes += u64::from(app.model.play.set(SetName::Drill(topic)).unwrap().is_passed());
            // An answer that was seen counts as a hint for an hour.
            app.now.milliseconds += 4_000_000;
            app.act(Action::Drill(topic));
        }
        println!("{topic:?}: {passes} of {TRIES}");
        assert!(20 * passes < TRIES, "{topic:?} was passed {passes} times");
    }
}

#[test]
fn cards_that_cannot_make_ten_are_pointed_out_at_once_and_it_is_no_hint() {
    let mut app = App::at("#/practice?hands=7.6.3&game=first-sums");
    app.type_keys("7+310");
    let round = app.round().unwrap();
    assert_eq!((round.guidance(&app.model.cache), round.was_helped), (Guidance::DeadEnd, false));
}
