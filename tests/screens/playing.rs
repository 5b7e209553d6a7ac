//! Playing the Play tab's hands, and the board that they are played on.

use reckon::{
    Extent,
    app::state::{
        self, Tab,
        play::{
            Action, Mode,
            board::{self, Action::Card, Board, Refusal, Sign},
            round::{Round, RoundAction},
        },
    },
    cards::{self, Number, Op, Operation, Puzzle},
};

use crate::app::App;

impl App {
    pub fn go(&mut self, mode: Mode) {
        self.act(state::Action::Show(Tab::Play));
        self.act(Action::Go(mode));
    }

    pub fn in_mode(mode: Mode, seed: u64) -> App {
        let mut app = App::new(seed);
        app.go(mode);
        app
    }

    pub fn mode(&self) -> Mode {
        self.model.places.play
    }

    pub fn play(&mut self, play: RoundAction) {
        self.act(Action::Round(play));
    }

    pub fn round(&self) -> Option<&Round> {
        self.model.play.round(self.mode(), self.model.games.game())
    }

    pub fn hand(&self) -> Puzzle {
        self.round().unwrap().board.puzzle.clone()
    }

    pub fn tap_all(&mut self, taps: Vec<board::Action>) {
        for tap in taps {
            self.play(RoundAction::Board(tap));
            if let Some(round) = self.round().filter(|round| round.saying.is_some()) {
                let result = round.board.steps().pop().unwrap().result;
                self.type_keys(&result.to_string());
            }
        }
    }

    /// Taps each card by its place. Any other character is typed.
    pub fn tap_places(&mut self, keys: &str) {
        for key in keys.chars() {
            match key.to_digit(10) {
                Some(place) => self.play(RoundAction::Board(Card(place as usize - 1))),
                None => self.type_keys(&key.to_string()),
            }
        }
    }

    pub fn win(&mut self) {
        self.tap_all(winning_taps(&self.hand()).unwrap());
    }

    pub fn win_and_go_on(&mut self) {
        self.win();
        assert!(self.round().unwrap().board.is_won(), "{}", self.hand());
        self.play(RoundAction::Next);
    }
}

/// The taps that solve a puzzle with no joined cards, if it can be solved.
pub fn winning_taps(puzzle: &Puzzle) -> Option<Vec<board::Action>> {
    let solution = cards::solve(puzzle, Extent::All).solutions(1).pop()?;
    let (mut board, mut taps) = (Board::new(puzzle.clone()), Vec::new());
    for step in solution.steps() {
        let piles = board.piles();
        let place_of = |value: Number, not: Option<usize>| {
            let holds = |at: &usize| piles[*at].as_ref().is_some_and(|pile| pile.value == value);
            (0..piles.len()).filter(|at| Some(*at) != not).find(holds).unwrap()
        };
        let (left, sign, right) = match step.operation {
            Operation::Binary(left, op, right) => (left, Sign::Op(op), Some(right)),
            Operation::Root(operand) => (operand, Sign::Root, None),
            Operation::Factorial(operand) => (operand, Sign::Factorial, None),
        };
        let from = place_of(left, None);
        let select = (board.selected != Some(from)).then_some(Card(from));
        let second = right.map(|right| Card(place_of(right, Some(from))));
        for tap in select.into_iter().chain([board::Action::Sign(sign)]).chain(second) {
            board.apply(tap);
            taps.push(tap);
        }
    }
    Some(taps)
}

/// Taps that use all four cards and make less than 24, whatever they are.
pub fn losing_taps() -> Vec<board::Action> {
    let merge = |to| [board::Action::Sign(Sign::Op(Op::Subtract)), Card(to)];
    [Card(0)].into_iter().chain((1..4).flat_map(merge)).collect()
}

/// A board after these keys: a digit is a card's place, and `<` undoes.
fn board_after(puzzle: &str, keys: &str) -> Board {
    let mut board = Board::new(puzzle.parse().unwrap());
    for key in keys.chars() {
        board.apply(match key {
            '1'..='8' => Card(key as usize - '1' as usize),
            '<' => board::Action::Undo,
            _ => board::Action::Sign(Sign::lettered(key, board.puzzle.rules()).unwrap()),
        });
    }
    board
}

pub fn values(board: &Board) -> String {
    let value = |pile: Option<board::Pile>| pile.map_or("_".into(), |pile| pile.value.to_string());
    board.piles().into_iter().map(value).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_merge_stays_selected_and_undo_takes_it_back() {
    let board = board_after("5 5 3 8", "1-23/4");
    assert_eq!((values(&board), board.selected), ("_ 0 _ 3/8".into(), Some(3)));
    assert_eq!(values(&board_after("5 5 3 8", "1-23/4<")), "_ 0 3 8");
}

#[test]
fn the_board_refuses_what_the_rules_forbid() {
    for (puzzle, keys, refusal) in [
        ("5 5 3 8", "1-23/2", Refusal::DividesByZero),
        ("3 8 1 whole", "1-2", Refusal::NotWhole),
        ("3 8 1 whole", "1/2", Refusal::NotWhole),
        ("1 2 3 ordered", "2+1", Refusal::OutOfOrder),
        ("1 2 3 ordered", "1+3", Refusal::OutOfOrder),
        ("1 2 3 join", "1+2&3", Refusal::NotDigits),
        ("0 2 3 join", "1&2", Refusal::NotDigits),
        ("8 2 3 roots", "1r", Refusal::NoValue),
        ("13 9 9 powers", "1^2^3", Refusal::NoValue),
    ] {
        assert_eq!(board_after(puzzle, keys).last, Some(Err(refusal)), "{keys} on {puzzle}");
    }
    let mut sums = board_after("4 6 only +-", "1");
    [board::Action::Sign(Sign::Op(Op::Multiply)), Card(1)]
        .into_iter()
        .for_each(|tap| sums.apply(tap));
    assert_eq!(values(&sums), "4 6");
}

#[test]
fn every_extra_sign_can_be_played_and_its_win_passes_check() {
    for (puzzle, keys, text) in [
        ("2 3 3 powers", "1^2*3", "2^3*3"),
        ("1 1 1 1 factorial", "1!+2+3+4!", "(1+1+1+1)!"),
        ("9 8 roots", "1r*2", "sqrt(9)*8"),
        ("1 2 2 join", "1&2*3", "12*2"),
        ("2 4 10 join point", "2.21&2*3", "2.4*10"),
        ("4 7 6 9 ordered subset", "1*3", "4*6"),
    ] {
        let board = board_after(puzzle, keys);
        assert_eq!(board.winner().expect(puzzle).1.expr.to_string(), text);
        assert!(cards::check(&format!("{text} with {puzzle}")).unwrap().is_correct(), "{text}");
    }
}
