//! A move that is typed names its cards by their values.

use reckon::app::state::play::board::{Action, Board, Refusal};

use crate::playing::values;

fn board_after(puzzle: &str, keys: &str) -> Board {
    let mut board = Board::new(puzzle.parse().unwrap());
    keys.chars()
        .for_each(|key| board.apply(if key == '<' { Action::Undo } else { Action::Type(key) }));
    board
}

#[test]
fn a_number_is_taken_as_soon_as_it_can_be_no_other() {
    for (puzzle, keys, after) in [
        ("10 4 9 7", "10-4", "_ 6 9 7"),
        ("10 4 9 7", "10-4 9-7x6", "_ 12 _ _"),
        ("10 4 9 7", "10-4=6*9", "_ _ 54 7"),
        ("1 10 12 5", "5+1", "1 10 12 5"),
        ("1 10 12 5", "5+1=", "6 10 12 _"),
        ("1 10 12 5", "5+1*10", "_ 60 12 _"),
        ("1 10 12 5", "5+1<q", "1 10 17 _"),
        ("1 10 12 5", "a+12", "_ 10 13 5"),
        ("2 6 9 10", "(10-2)*(9-6)", "_ 24 _ _"),
        ("3 3 8 8", "8/(3-(8/3))", "_ 24 _ _"),
        ("6 6 6 6", "6+6+6+6", "_ _ _ 24"),
        ("3 3 8 8", "8/3 3-8/3 8/1/3", "24 _ _ _"),
        ("8 8 3 4", "8/3 8/4", "_ _ 8/3 2"),
        ("-2 3 -3 1", "-2*-3-3", "_ 3 _ 1"),
        ("-2 3 -3 1", "2*3", "_ -6 -3 1"),
        ("2 1 2 ordered", "1+2", "2 _ 3"),
        ("9 8 roots", "9r*8", "_ 24"),
    ] {
        assert_eq!(values(&board_after(puzzle, keys)), after, "{keys} on {puzzle}");
    }
}

#[test]
fn a_number_that_is_not_there_moves_nothing_and_says_so() {
    let board = board_after("10 4 9 7", "10-3");
    assert_eq!((board.moves().len(), board.last), (0, Some(Err(Refusal::NotOnBoard))));
}
