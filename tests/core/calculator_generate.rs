//! New levels, judged by trying every sequence of presses and by nothing of the generator's own.

use std::collections::HashSet;

use reckon::{
    Extent, Grade,
    calculator::{
        self, Attempt, Button, Goal, Level, Press,
        generate::{self, ButtonKind},
        known,
    },
};

use crate::support::level;

/// Every way to win a goal within the limit.
pub fn brute_force(level: &Level, goal: &Goal) -> Vec<Vec<Press>> {
    let mut found = Vec::new();
    let mut open = vec![(level.first_state(), Vec::new())];
    while let Some((state, so_far)) = open.pop() {
        if state.wins(goal) {
            found.push(so_far);
        } else if so_far.len() < level.move_limit().unwrap().into() {
            level.moves_from(state, |option| {
                if option.next != state {
                    open.push((option.next, [&so_far[..], &[option.press]].concat()));
                }
            });
        }
    }
    found
}

/// The level with each button left out in turn, and without its portal.
fn each_with_a_part_missing(whole: &Level) -> Vec<Level> {
    let with = |buttons: Vec<Button>| {
        let level = Level::new(whole.start(), whole.goals().to_vec(), buttons).unwrap();
        level.with_move_limit(whole.move_limit().unwrap()).unwrap()
    };
    let without = |button: &Button| {
        let level = with(whole.buttons().iter().copied().filter(|it| it != button).collect());
        whole.portal().into_iter().fold(level, Level::with_portal)
    };
    let without_portal = whole.portal().map(|_| with(whole.buttons().to_vec()));
    whole.buttons().iter().map(without).chain(without_portal).collect()
}

/// The grade's measure.
fn states_within(level: &Level, moves: u8) -> usize {
    let mut seen = HashSet::from([level.first_state()]);
    let mut newest = vec![level.first_state()];
    for _ in 0..moves {
        for state in std::mem::take(&mut newest) {
            level.moves_from(state, |it| newest.extend(seen.insert(it.next).then_some(it.next)));
        }
    }
    seen.len()
}

fn grade_of(states: usize) -> Grade {
    match states {
        ..=40 => Grade::Easy,
        41..=150 => Grade::Medium,
        _ => Grade::Hard,
    }
}

fn is_short_or_patterned(number: i32) -> bool {
    let text = number.abs().to_string();
    let backwards: String = text.chars().rev().collect();
    let is_regular = text == backwards || "123456789 9876543210".contains(&text);
    match *text.as_bytes() {
        [_] | [_, _] => true,
        [_, _, last] => is_regular || last == b'0' || number % 25 == 0,
        [a, b, c, d] => is_regular || (a == b && c == d) || (a == c && b == d) || number % 100 == 0,
        _ => false,
    }
}

/// Checks all that a new level promises, and gives its grade.
pub fn assert_sound(new: &Level) -> Grade {
    let (goal, moves) = (&new.goals()[0], new.move_limit().unwrap());
    assert_eq!(&level(&new.to_string()), new);

    let solutions: Vec<_> = new.goals().iter().map(|goal| brute_force(new, goal)).collect();
    assert!(solutions.iter().all(|ways| (1..=3).contains(&ways.len())), "{new}");
    for presses in solutions.concat() {
        assert_eq!(presses.len(), usize::from(moves), "{new}");
        let mut attempt = Attempt::new(new);
        assert!(presses.into_iter().all(|press| attempt.press(press)), "{new}");
        assert!(attempt.route().steps().iter().all(|step| step.doubt.is_none()), "{new}");
    }
    for lesser in each_with_a_part_missing(new) {
        assert!(brute_force(&lesser, goal).is_empty(), "{new} can be won as {lesser}");
    }

    let is_alike = |old: &Level| {
        (old.start() == new.start() && old.goals().contains(goal))
            && new.buttons().iter().all(|button| old.buttons().contains(button))
    };
    assert!(!known::all().iter().any(|known| is_alike(&known.level)), "{new}");

    assert!((2..=5).contains(&new.buttons().len()) && moves <= 9, "{new}");
    let mut numbers = new.goals().iter().map(Goal::number).chain([new.start()]);
    assert!(numbers.all(is_short_or_patterned), "{new}");
    for label in new.buttons().iter().map(Button::to_string) {
        assert!(
            label.split(|c: char| !c.is_ascii_digit()).all(|digits| digits.len() <= 2),
            "{new}"
        );
    }

    let grade = grade_of(states_within(new, moves));
    assert_eq!(generate::grade(new), grade, "{new}");
    grade
}

pub fn kinds_in(level: &Level) -> Vec<ButtonKind> {
    ButtonKind::all_in(level).collect()
}

#[test]
fn three_hundred_levels_of_each_grade_meet_every_condition() {
    for grade in Grade::EACH {
        for seed in 0..300 {
            assert_eq!(assert_sound(&generate::level(grade, seed)), grade, "seed {seed}");
        }
    }
}

#[test]
fn a_hundred_levels_of_a_grade_have_many_kinds_of_button_and_portals() {
    for (grade, seed) in Grade::EACH.into_iter().flat_map(|grade| [(grade, 1), (grade, 2)]) {
        let used: Vec<_> =
            generate::levels(grade, seed).take(100).flat_map(|it| kinds_in(&it)).collect();
        let portals = used.iter().filter(|kind| **kind == ButtonKind::Portal).count();
        let kinds = ButtonKind::ALL
            .iter()
            .filter(|kind| **kind != ButtonKind::Portal && used.contains(kind))
            .count();
        println!("{grade:?}, seed {seed}: {kinds} kinds of button, {portals} portals");
        assert!(kinds >= 18 && portals > 0, "{grade:?}, seed {seed}");
    }
}

/// The levels as puzzles, whatever the order of their buttons.
pub fn distinct(levels: &[Level]) -> usize {
    let words = |level: &Level| {
        let mut buttons = level.buttons().to_vec();
        buttons.sort();
        format!("{} {:?} {buttons:?} {:?}", level.start(), level.goals(), level.portal())
    };
    levels.iter().map(words).collect::<HashSet<_>>().len()
}

#[test]
fn a_seed_gives_no_level_twice() {
    // By chance alone, a few of this many easy levels repeat.
    let levels: Vec<_> = generate::levels(Grade::Easy, 5).take(2000).collect();
    assert_eq!(distinct(&levels), 2000);
    assert_eq!(levels[0], generate::level(Grade::Easy, 5));
}

#[test]
fn a_date_keeps_its_daily_level() {
    for (day, text) in [
        (20_454, "start 71 goal 600 moves 4 buttons +9 1 inv10"),
        (21_000, "start 24 goal 0 moves 5 buttons x4 x5 sum cut5"),
    ] {
        assert_eq!(generate::daily(day).to_string(), text);
        assert_eq!(assert_sound(&generate::daily(day)), Grade::Medium);
    }
}

/// Spearman's correlation between the values and their positions.
fn rank_correlation(values: &[usize]) -> f64 {
    let middle = (values.len() - 1) as f64 / 2.0;
    let rank = |value: &usize| {
        let below = values.iter().filter(|it| *it < value).count();
        let ties = values.iter().filter(|it| *it == value).count();
        below as f64 + (ties - 1) as f64 / 2.0 - middle
    };
    let pairs: Vec<_> =
        (0..).zip(values).map(|(at, it)| (f64::from(at) - middle, rank(it))).collect();
    let sum = |term: fn(&(f64, f64)) -> f64| pairs.iter().map(term).sum::<f64>();
    sum(|(a, b)| a * b) / (sum(|(a, _)| a * a) * sum(|(_, b)| b * b)).sqrt()
}

#[test]
fn the_grade_orders_the_real_levels() {
    for game in [1, 2] {
        let (mut measures, mut met, mut firsts) = (Vec::new(), Vec::new(), Vec::new());
        for level in known::names(game, None).map(|name| name.level().unwrap()) {
            let search = calculator::solve(level, Extent::First);
            let moves = search.goals().filter_map(|goal| goal.shortest()).max().unwrap();
            let states = states_within(level, moves);
            assert_eq!(generate::grade(level), grade_of(states), "{level}");
            if kinds_in(level).iter().any(|kind| !met.contains(kind)) {
                firsts.push(states);
            }
            met.extend(kinds_in(level));
            measures.push(states);
        }
        let counts = |measures: &[usize]| {
            Grade::EACH.map(|grade| measures.iter().filter(|it| grade_of(**it) == grade).count())
        };
        let stretches: Vec<_> = measures.chunks(40).map(counts).collect();
        let (correlation, [easy_firsts, ..]) = (rank_correlation(&measures), counts(&firsts));
        println!("Game {game}: correlation {correlation:.2}; grades by 40 levels {stretches:?}");
        println!("  easy: {easy_firsts} of the {} that bring in a kind", firsts.len());
        assert!(correlation > 0.25);
        assert!(stretches[0][0] > stretches[4][0] && stretches[0][2] < stretches[4][2]);
        assert!(10 * easy_firsts >= 9 * firsts.len());
    }
}

/// A chapter runs from one level that brings in a kind to the next.
#[test]
fn moves_order_a_chapter_of_the_real_levels_better_than_states() {
    for game in [1, 2] {
        let (mut chapters, mut met) = (vec![Vec::new()], ButtonKind::ALL[..4].to_vec());
        let levels = known::names(game, None).map(|name| name.level().unwrap());
        for level in levels.filter(|level| !level.goals()[0].is_word()) {
            if kinds_in(level).iter().any(|kind| !met.contains(kind)) {
                chapters.push(Vec::new());
            }
            met.extend(kinds_in(level));
            let search = calculator::solve(level, Extent::First);
            let moves = search.goals().filter_map(|goal| goal.shortest()).max().unwrap();
            chapters.last_mut().unwrap().push([moves.into(), states_within(level, moves)]);
        }
        chapters.retain(|chapter| chapter.len() >= 4);
        let [moves, states] = [0, 1].map(|measure| {
            let weighted = chapters.iter().map(|chapter| {
                let values: Vec<usize> = chapter.iter().map(|it| it[measure]).collect();
                Some(rank_correlation(&values) * values.len() as f64).filter(|it| !it.is_nan())
            });
            weighted.flatten().sum::<f64>() / chapters.concat().len() as f64
        });
        println!("Game {game}, within a chapter: moves {moves:.2}, states {states:.2}");
        assert!(moves > states);
    }
}
