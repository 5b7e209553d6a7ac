//! Methods, hints and grades.

use reckon::{
    Extent,
    app::words::Language,
    cards::{
        self, Expr, Game, Method, Number, Op, Puzzle,
        dealing::{self, Dealt},
        deck::Hand,
        difficulty::{Difficulty, Grade},
        hints::{self, Hint},
    },
};

use crate::support::{Dice, puzzle};

fn method_of(text: &str) -> Option<Method> {
    let solution: Expr = text.parse().unwrap();
    let puzzle =
        Puzzle::new(solution.cards().collect(), solution.value().unwrap(), Default::default());
    Method::of(&puzzle.unwrap(), &solution)
}

#[test]
fn solutions_are_named_as_a_teacher_would_name_them() {
    let named = [
        (Method::FactorPair, "(7+3-2)*3 (3+3)*(2+2) 3*8*1*1 (5+3)*3/1 (5/5+3)*6"),
        (Method::AddSubtract, "9+9+8-2 (7+8+9)*1 13-(1-6-6)"),
        (Method::Adjust, "3*7+5-2 (3*10-6)*1 5*5-3/3 2*6+2*6"),
        (Method::OneOrZero, "4*6+5-5 4*6*(2-1) 4*5*6/5 4*(6-(5-5)) 4*6+1-1 4*6+0*7 10*1*1"),
        (Method::DivideDown, "(10*10-4)/4 (13*11+1)/6"),
        (Method::Fraction, "(5-1/5)*5 8/(3-8/3)"),
    ];
    for (method, solutions) in named {
        for text in solutions.split(' ') {
            assert_eq!(method_of(text), Some(method), "{text}");
        }
    }
    assert_eq!(method_of("4*6"), None);
    assert_eq!(method_of("[1/2]*8*6"), None);
    let two = Expr::card(2.into());
    let power = two.clone().join(Op::Power, &two).join(Op::Multiply, &Expr::card(6.into()));
    assert_eq!(Method::of(&puzzle("2 2 6 powers"), &power), None);
}

fn every_24_hand() -> Vec<Dealt> {
    dealing::deal(Game::default(), 0, 0).hands
}

#[test]
fn all_1362_hands_have_a_method_and_each_method_has_hands() {
    let hands = every_24_hand();
    let count = |method| hands.iter().filter(|dealt| dealt.method == Some(method)).count();
    let counts = Method::EACH.map(count);
    assert_eq!(counts.iter().sum::<usize>(), 1362);
    assert_eq!(count(Method::Fraction), 16);
    assert!(counts.iter().all(|count| *count >= 15), "{counts:?}");
}

#[test]
fn a_factor_pair_comes_first_unless_the_cards_add_up_or_two_make_24_already() {
    for puzzle in Hand::all().map(Hand::puzzle) {
        let solutions = cards::solve(&puzzle, Extent::All).solutions(usize::MAX);
        let is_pair = |solution| Method::of(&puzzle, solution) == Some(Method::FactorPair);
        if let Some(at) = solutions.iter().position(is_pair) {
            let cancels = Method::of(&puzzle, &solutions[0]) == Some(Method::OneOrZero);
            let only_adds = solutions[0].text().matches('+').count() == 3;
            assert!(
                at == 0 || cancels || only_adds,
                "{} comes before {}",
                solutions[0],
                solutions[at]
            );
        }
    }
}

fn hints_for(puzzle: &Puzzle, extent: Extent) -> Option<(Expr, Vec<Hint>)> {
    let first = cards::solve(puzzle, extent).solutions(1).pop()?;
    let solution = hints::without_needless_fraction(puzzle, &first).unwrap_or(first);
    let ladder = hints::ladder(puzzle, &solution);
    Some((solution, ladder))
}

fn said(ladder: &[Hint]) -> Vec<String> {
    ladder.iter().map(|hint| Language::English.hint(hint)).collect()
}

#[test]
fn hints_lead_with_the_method_and_stop_short_of_the_last_step() {
    let ladder = |text| said(&hints_for(&puzzle(text), Extent::All).unwrap().1);
    assert_eq!(
        ladder("3 3 8 8"),
        ["Go through a fraction", "End with 8 ÷ □ = 24", "Start with 8 ÷ 3", "Then 3 − 8/3"]
    );
    assert_eq!(ladder("2 3 3 7")[0], "A factor pair: make 8 for the 3");
    assert_eq!(ladder("4 6"), ["The last step is a ×"]);
    assert_eq!(ladder("24 7 subset"), ["It can be done with 1 of the numbers"]);
}

#[test]
fn hints_name_the_extra_signs() {
    let card = |value: i32| Expr::card(value.into());
    let ones = (0..3).fold(card(1), |sum, _| sum.join(Op::Add, &card(1))).factorial();
    let ladder = said(&hints::ladder(&puzzle("1 1 1 1 factorial"), &ones));
    assert_eq!(ladder[..2], ["Try a factorial", "End with □! = 24"]);

    let joined = Expr::digits(&[2.into(), 1.into()], None).unwrap().join(Op::Add, &card(9).root());
    assert_eq!(
        said(&hints::ladder(&puzzle("2 1 9 join roots"), &joined))[..2],
        ["Try putting cards side by side, as one number", "Try a square root"]
    );
}

/// By trying every order of steps, in machine integers.
fn can_do_without_fractions(numbers: &[i128], target: i128) -> bool {
    let pairs = (0..numbers.len()).flat_map(|a| (0..numbers.len()).map(move |b| (a, b)));
    numbers == [target]
        || pairs.filter(|(a, b)| a != b).any(|(a, b)| {
            let (x, y) = (numbers[a], numbers[b]);
            let rest = (0..numbers.len()).filter(|at| *at != a && *at != b).map(|at| numbers[at]);
            let quotient = (y != 0 && x % y == 0).then(|| x / y);
            [x + y, x - y, x * y].into_iter().chain(quotient).any(|value| {
                can_do_without_fractions(&rest.clone().chain([value]).collect::<Vec<_>>(), target)
            })
        })
}

#[test]
fn a_hint_is_true_of_the_puzzle() {
    let mut dice = Dice::seeded(12);
    let mut random_puzzle = || {
        let numbers: Vec<_> = (0..4).map(|_| (dice.below(22) as i32 - 8).to_string()).collect();
        format!("{} = {}", numbers.join(" "), dice.word("24 24 -24 10 36"))
    };
    let reported = ["-8 -6 -3 3", "1 3 8 10 = -24", "1 3 7 8", "1 5 5 5"].map(String::from);
    let mut fractions = 0;
    for text in reported.into_iter().chain((0..1500).map(|_| random_puzzle())) {
        let puzzle = puzzle(&text);
        let integers: Vec<_> = puzzle.numbers().iter().map(|number| number.numerator()).collect();
        let target = puzzle.target().numerator();
        for extent in [Extent::First, Extent::All] {
            let Some((solution, ladder)) = hints_for(&puzzle, extent) else { continue };
            crate::dealing::assert_solves(&solution, &puzzle);
            let speaks_of_fractions = said(&ladder).concat().contains("fraction");
            assert_eq!(speaks_of_fractions, !can_do_without_fractions(&integers, target), "{text}");
            fractions += usize::from(speaks_of_fractions);
            for hint in ladder {
                assert!(holds(hint, &puzzle, &solution), "{hint:?} for {text}");
            }
        }
    }
    assert!(fractions > 10);
}

fn holds(hint: Hint, puzzle: &Puzzle, solution: &Expr) -> bool {
    let makes_target = |a, b| Op::Multiply.apply(a, b) == Ok(puzzle.target());
    let without = |card: Number| {
        let mut rest = puzzle.numbers().to_vec();
        rest.remove(rest.iter().position(|held| *held == card).unwrap());
        rest
    };
    match hint {
        Hint::Partner { card, partner } => {
            let rest = Puzzle::new(without(card), partner, puzzle.rules()).unwrap();
            makes_target(card, partner) && cards::solve(&rest, Extent::First).count() > 0
        }
        Hint::Factors(a, b) => makes_target(a, b),
        Hint::LastStep(step, _) => step.result == puzzle.target(),
        Hint::StartWith(step) => step.binary().is_some_and(|(a, _, b)| without(a).contains(&b)),
        Hint::Then(step) => solution.steps().contains(&step),
        Hint::Method(method) => Method::of(puzzle, solution) == Some(method),
        Hint::UsesNumbers(_) | Hint::UsesExtra(_) | Hint::LastSign(_) => false,
    }
}

#[test]
fn the_grades_are_bands_that_a_teacher_would_agree_with() {
    let grade = |text| Difficulty::of(&puzzle(text)).map(Difficulty::grade);
    assert_eq!(grade("1 1 3 8"), Some(Grade::Easy));
    assert_eq!(grade("K J K K"), Some(Grade::Medium));
    assert_eq!(grade("2 2 6 6"), Some(Grade::Medium));
    assert_eq!(grade("3 3 8 8"), Some(Grade::Hard));
    assert_eq!([grade("4 5 6 9"), grade("2 4 5 K")], [Some(Grade::Easy), Some(Grade::Medium)]);
    for unrated in ["1 1 1 1", "1 1 3 8 = 25", "1 1 3 8 subset", "1 1 3 8 only +-x"] {
        assert_eq!(grade(unrated), None, "{unrated}");
    }

    let hands = every_24_hand();
    for grade in Grade::EACH {
        assert!(hands.iter().filter(|dealt| dealt.grade == grade).count() > 200, "{grade:?}");
    }
    for dealt in hands {
        let has_factor = dealt.numbers.iter().any(|card| [2, 3, 4, 6, 8].contains(card));
        let is_sum = dealt.numbers.iter().sum::<i16>() == 24;
        assert!(dealt.grade != Grade::Easy || (dealt.numbers[3] <= 10 && (has_factor || is_sum)));
        assert!(dealt.grade == Grade::Hard || !dealt.needs_fraction);
    }
}
