//! Solvable hands of any game, from easy to hard.
//!
//! A dealer tries hands one by one with the solver: all of them if the game is small, and
//! otherwise a seeded sample. What it keeps is a [`Pool`], from which a screen or a sheet draws.

mod candidates;
pub mod countdown;
pub mod daily;
mod hand_score;
pub(crate) mod krypto;
mod short_text;

use serde::{Deserialize, Serialize};
pub use short_text::{game_text, hand_text, read_game, read_hand};

use self::candidates::Candidates;
use crate::{
    cards::{
        model::{Expr, Game, GameKind, Number, Pieces, Puzzle, Rules},
        solve::search::Search,
        teach::{
            difficulty::{Difficulty, Grade, only_needs_adding},
            hints,
            methods::{self, Method},
        },
    },
    random::Random,
    search::{Extent, Status, Stepwise},
    sort::{pair, sort_by_rank, sort_few},
};

/// Whether hands can be dealt for this game: it has three to five numbers, or is Countdown.
pub fn suits(game: &Game) -> bool {
    match game.pieces() {
        Pieces::Cards | Pieces::NumberCards | Pieces::Digits => (3..=5).contains(&game.size),
        Pieces::Tiles => true,
    }
}

impl Puzzle {
    /// The same puzzle with its cards in no order, as they fall on a table, unless the order is
    /// part of it.
    pub fn shuffled(&self, random: &mut Random) -> Puzzle {
        let mut numbers = self.numbers().to_vec();
        if !self.rules().ordered {
            random.shuffle(&mut numbers);
        }
        Puzzle::new(numbers, self.target(), self.rules()).expect("only the order has changed")
    }

    /// As a pool lists it: rising, unless the order is part of the puzzle.
    pub(crate) fn in_rising_order(&self) -> Puzzle {
        let mut numbers = self.numbers().to_vec();
        if !self.rules().ordered {
            sort_few(&mut numbers);
        }
        Puzzle::new(numbers, self.target(), self.rules()).expect("only the order has changed")
    }
}

/// A solvable hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    /// Rising, unless the game fixes their order.
    pub numbers: Vec<i16>,
    /// The value to make.
    pub target: Number,
    /// Its band within the game.
    pub grade: Grade,
    /// The method of [`Dealt::solution`].
    pub method: Option<Method>,
    /// Whether its simplest solution has a fraction that no other order of steps avoids.
    pub needs_fraction: bool,
    /// Its easiest solution.
    pub solution: Expr,
    rules: Rules,
}

impl Dealt {
    /// What its solution shares with others of one idea: for a product such as 8×3 the smaller
    /// factor, and otherwise the method.
    pub(crate) fn idea(&self) -> (Option<Number>, Option<Method>) {
        let factor = methods::smaller_factor(&self.solution);
        (factor, self.method.filter(|_| factor.is_none()))
    }

    /// The hand as a puzzle under its game's rules.
    pub fn puzzle(&self) -> Puzzle {
        let numbers = self.numbers.iter().map(|number| i32::from(*number).into()).collect();
        Puzzle::new(numbers, self.target, self.rules).expect("it was solved as a puzzle")
    }
}

/// The hands that were dealt for a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    /// The game that they are hands of.
    pub game: Game,
    /// Easiest first, and no hand twice. It is empty if the game does not [suit](suits).
    pub hands: Vec<Dealt>,
    /// Whether the game has no other solvable hand.
    pub is_every_hand: bool,
}

/// A setting that holds down the number of hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Some of the game's usual signs are not allowed.
    Signs,
    /// The cards stop short of the king.
    Highest,
    /// The numbers must stand in order.
    Order,
    /// Hands have fewer than five numbers.
    Size,
    /// Every hand has the same target.
    Target,
}

impl Pool {
    /// The hands of one grade, easiest first.
    pub fn of_grade(&self, grade: Grade) -> impl Iterator<Item = &Dealt> {
        self.hands.iter().filter(move |dealt| dealt.grade == grade)
    }

    /// The place in [`Pool::hands`] of the hand with these numbers in any order.
    pub fn place_of(&self, numbers: &[i16]) -> Option<usize> {
        let mut rising = numbers.to_vec();
        sort_few(&mut rising);
        self.hands.iter().position(|dealt| dealt.numbers == rising)
    }

    /// The settings to change when the hands are too few.
    pub fn limits(&self) -> Vec<Limit> {
        let (game, usual) = (&self.game, Game::standard(self.game.kind));
        // The other games fix their size and their target.
        let has_own_size = matches!(game.kind, GameKind::FirstSums | GameKind::Custom);
        let has_own_target = has_own_size || game.kind == GameKind::TwentyFour;
        let limits = [
            (usual.rules.signs.ops().any(|op| !game.rules.signs.contains(op)), Limit::Signs),
            (game.highest < usual.highest, Limit::Highest),
            (game.rules.ordered, Limit::Order),
            (has_own_size && game.size < 5, Limit::Size),
            (has_own_target && game.target.is_some(), Limit::Target),
        ];
        limits.into_iter().filter(|(holds, _)| *holds).map(|(_, limit)| limit).collect()
    }
}

/// Deals a pool to the end. A small game gives every hand that it has; another gives `wanted`
/// of them, or as many as a fixed amount of search finds. The same seed gives the same pool.
///
/// ```
/// use reckon::cards::{Game, dealing};
///
/// assert_eq!(dealing::deal(Game::default(), 1, 100).hands.len(), 1362);
/// ```
pub fn deal(game: Game, seed: u64, wanted: usize) -> Pool {
    let mut dealer = Dealer::new(game, seed, wanted);
    dealer.finish();
    dealer.pool()
}

/// Hands of one grade with no pool to wait for, in a seeded order. Only a game that the model of
/// difficulty is fitted to has any, since the others grade a hand by its place in the pool.
pub(crate) fn graded_hands(game: Game, grade: Grade, seed: u64) -> impl Iterator<Item = Puzzle> {
    let candidates = Difficulty::is_fitted_to(&game).then(|| Candidates::of(game, seed));
    candidates
        .into_iter()
        .flatten()
        .filter(move |hand| Difficulty::of(hand).is_some_and(|it| it.grade() == grade))
}

/// The steps of search that a dealer may take for each hand wanted, and besides. They end the
/// hunt in a game where almost nothing can be solved.
const STEPS_PER_HAND: usize = 80;
const SPARE_STEPS: usize = 10_000;
/// A step with extra signs is slow, so this many with no hand found end the hunt too.
const MOST_STEPS_WITHOUT_A_HAND: usize = 600;

/// [`deal`], a little at a time.
pub(crate) struct Dealer {
    game: Game,
    wanted: usize,
    candidates: Candidates,
    /// The hand, and a search of it that may still be without the extra signs.
    trying: Option<(Puzzle, Search)>,
    extras_are_untried: bool,
    /// Each with its place in the order of difficulty.
    found: Vec<(u32, Dealt)>,
    steps_left: usize,
    steps_since_a_hand: usize,
    has_given_up_a_hand: bool,
    is_out_of_hands: bool,
}

impl Dealer {
    pub fn new(game: Game, seed: u64, wanted: usize) -> Dealer {
        let candidates = Candidates::of(game, seed);
        let is_quick = candidates.is_every_hand() && !game.rules.has_extras() && game.size < 5;
        let wanted = if is_quick { candidates.left() } else { wanted };
        Dealer {
            game,
            wanted,
            candidates,
            trying: None,
            extras_are_untried: false,
            steps_since_a_hand: 0,
            found: Vec::new(),
            steps_left: if suits(&game) { SPARE_STEPS + STEPS_PER_HAND * wanted } else { 0 },
            has_given_up_a_hand: false,
            is_out_of_hands: false,
        }
    }

    /// The hands found so far.
    pub fn pool(&self) -> Pool {
        let mut found = self.found.clone();
        sort_by_rank(&mut found, |(order, dealt)| pair(dealt.grade as u32, *order));
        let mut hands: Vec<Dealt> = found.into_iter().map(|(_, dealt)| dealt).collect();
        if !Difficulty::is_fitted_to(&self.game) {
            let count = hands.len();
            for (at, dealt) in hands.iter_mut().enumerate() {
                dealt.grade = Grade::EACH[at * Grade::EACH.len() / count];
            }
        }
        let tried_all = self.candidates.is_every_hand() && self.candidates.left() == 0;
        let is_every_hand = tried_all && self.trying.is_none() && !self.has_given_up_a_hand;
        Pool { game: self.game, hands, is_every_hand }
    }

    fn keep(&mut self, puzzle: &Puzzle, first: Expr) {
        let solution = hints::without_needless_fraction(puzzle, &first).unwrap_or(first);
        // A card that is the target leaves nothing to work out.
        if solution.cards().count() < 2 {
            return;
        }
        let fitted = Difficulty::is_fitted_to(&self.game).then(|| Difficulty::of(puzzle)).flatten();
        let (grade, order) = match fitted {
            // Whatever players' times say, a sheet should not end on a hand that only needs adding.
            Some(difficulty) if only_needs_adding(puzzle) => (difficulty.grade(), 0),
            Some(difficulty) => (difficulty.grade(), difficulty.thousandths().into()),
            None => (Grade::Easy, hand_score::of(&solution)),
        };
        let dealt = Dealt {
            numbers: puzzle.numbers().iter().map(|number| number.numerator() as i16).collect(),
            target: puzzle.target(),
            grade,
            method: Method::of(puzzle, &solution),
            needs_fraction: hints::has_fraction(&solution),
            rules: puzzle.rules(),
            solution,
        };
        self.found.push((order, dealt));
        self.steps_since_a_hand = 0;
    }

    /// The simplest solution has no extra sign if it can do without, and that search is far quicker.
    fn next_search(&mut self) -> Option<(Puzzle, Search)> {
        let puzzle = self.candidates.next()?;
        let plain = puzzle.rules().without_extras();
        self.extras_are_untried = plain != puzzle.rules();
        let search = Search::start(&puzzle.relaxed(plain), Extent::All);
        Some((puzzle, search))
    }
}

impl Stepwise for Dealer {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        self.steps_left -= 1;
        self.steps_since_a_hand += 1;
        let Some((puzzle, mut search)) = self.trying.take().or_else(|| self.next_search()) else {
            self.is_out_of_hands = true;
            return;
        };
        search.step();
        if !search.is_finished() {
            self.trying = Some((puzzle, search));
        } else if let Some(first) = search.solutions(1).pop() {
            self.keep(&puzzle, first);
        } else if std::mem::take(&mut self.extras_are_untried) {
            let search = Search::start(&puzzle, Extent::All);
            self.trying = Some((puzzle, search));
        } else {
            self.has_given_up_a_hand |= search.status() == Status::GaveUp;
        }
    }

    fn is_finished(&self) -> bool {
        let has_stalled =
            self.game.rules.has_extras() && self.steps_since_a_hand >= MOST_STEPS_WITHOUT_A_HAND;
        has_stalled
            || self.found.len() >= self.wanted
            || self.steps_left == 0
            || self.is_out_of_hands
    }

    fn percent(&self) -> u8 {
        if self.is_finished() { 100 } else { (100 * self.found.len() / self.wanted) as u8 }
    }
}
