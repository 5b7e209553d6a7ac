//! The first 300 levels of the run, beside the real ones.

use std::sync::LazyLock;

use reckon::{
    Grade,
    calculator::{
        Goal, Level, Press, State,
        generate::{ButtonKind, run},
        known,
    },
};

use crate::calculator_generate::{assert_sound, brute_force, distinct, kinds_in};

static RUN: LazyLock<Vec<Level>> = LazyLock::new(|| (1..=300).map(run::level).collect());

fn after_stages() -> &'static [Level] {
    &RUN[run::FIRST_MIXED as usize - 1..]
}

fn real_levels() -> Vec<Level> {
    let names = [1, 2].into_iter().flat_map(|game| known::names(game, None));
    names.map(|name| name.level().unwrap().clone()).collect()
}

fn long(levels: &[Level]) -> Vec<Level> {
    levels.iter().filter(|level| level.move_limit() >= Some(5)).cloned().collect()
}

fn percent(name: &str, levels: &[Level], is_so: impl Fn(&Level) -> bool) -> f64 {
    let share = 100.0 * levels.iter().filter(|it| is_so(it)).count() as f64 / levels.len() as f64;
    println!("{name}: {share:.1}% of {}", levels.len());
    share
}

fn solutions(level: &Level) -> Vec<Vec<Press>> {
    level.goals().iter().flat_map(|goal| brute_force(level, goal)).collect()
}

/// Follows every press that comes nearest, so that no tie is broken in the level's favour.
fn is_won_by_nearest(level: &Level, goal: &Goal) -> bool {
    let mut states = vec![level.first_state()];
    for _ in 0..level.move_limit().unwrap() {
        let nearest = |state: &State| {
            let mut options = Vec::new();
            level.moves_from(*state, |it| options.extend((it.next != *state).then_some(it.next)));
            let distance = |it: &State| it.shown().abs_diff(goal.number());
            let least = options.iter().map(distance).min();
            options.retain(|it| Some(distance(it)) == least);
            options
        };
        states = states.iter().flat_map(nearest).collect();
        if states.iter().any(|state| state.wins(goal)) {
            return true;
        }
    }
    false
}

#[test]
fn the_run_brings_in_one_kind_at_a_time() {
    let mut met =
        vec![ButtonKind::Add, ButtonKind::Subtract, ButtonKind::Multiply, ButtonKind::Divide];
    let mut introductions = Vec::new();
    for (number, level) in (1..).zip(&*RUN) {
        let grade = assert_sound(level);
        let new: Vec<_> = kinds_in(level).into_iter().filter(|kind| !met.contains(kind)).collect();
        assert_eq!(new.first().copied(), run::introduces(number), "{number}: {level}");
        if let Some(&kind) = new.first() {
            assert!(new.iter().all(|it| *it == kind) && grade == Grade::Easy, "{number}: {level}");
            met.push(kind);
            introductions.push((number, kind));
        }
    }
    assert_eq!(met, ButtonKind::ALL);
    assert_eq!(run::stages().collect::<Vec<_>>(), introductions);
    assert_eq!(distinct(&RUN), RUN.len());
    assert_sound(&run::level(u32::MAX));
}

#[test]
fn the_obvious_try_fails_and_no_key_is_hammered() {
    let is_obvious = |it: &Level| it.goals().iter().any(|goal| is_won_by_nearest(it, goal));
    assert!(is_obvious(&"start 0 goal 15 moves 2 buttons +8 +7".parse().unwrap()));
    assert!(percent("Won by the nearest press", after_stages(), is_obvious) <= 1.0);

    let is_one_key = |run: &[Press]| run.iter().all(|press| press.button == run[0].button);
    let is_hammered = |it: &Level| solutions(it).iter().any(|way| way.windows(3).any(is_one_key));
    assert!(is_hammered(&"start 0 goal 3 moves 3 buttons +1".parse().unwrap()));
    assert!(percent("One key three times running", &RUN, is_hammered) <= 5.0);
}

#[test]
fn later_levels_are_long_and_some_have_several_goals() {
    assert!(percent("Under five moves", after_stages(), |it| it.move_limit() < Some(5)) <= 25.0);
    let has_several = |level: &Level| level.goals().len() > 1;
    assert!(!RUN[..119].iter().any(has_several));
    assert!((20.0..30.0).contains(&percent("Several goals", &RUN[119..], has_several)));
    let moves =
        |levels: &[Level]| levels.iter().map(|it| it.move_limit().unwrap()).map(u32::from).sum();
    let by_sixty: Vec<u32> = RUN.chunks(60).map(moves).collect();
    assert!(by_sixty.is_sorted(), "{by_sixty:?}");
}

#[test]
fn each_kind_is_about_as_common_as_in_the_games() {
    let real = real_levels();
    let has_no_arithmetic = |it: &Level| !kinds_in(it).into_iter().any(ButtonKind::is_arithmetic);
    let [theirs, ours] =
        [&real, &*RUN].map(|levels| percent("No + − × ÷", &long(levels), has_no_arithmetic));
    assert!((theirs - ours).abs() <= 4.0);
    for kind in ButtonKind::ALL {
        let has_it = |level: &Level| kinds_in(level).contains(&kind);
        let [theirs, ours] =
            [&real, after_stages()].map(|levels| percent(&format!("{kind:?}"), levels, has_it));
        assert!(ours > 0.0 && ours <= 2.0 * theirs + 1.0, "{kind:?}");
    }
}

#[test]
fn two_special_keys_meet_only_if_they_do_in_a_real_level() {
    let real: Vec<_> = real_levels().iter().map(kinds_in).collect();
    for level in &*RUN {
        let kinds: Vec<_> = kinds_in(level).into_iter().filter(|it| !it.is_arithmetic()).collect();
        let meet = |a, b| real.iter().any(|kinds| kinds.contains(a) && kinds.contains(b));
        assert!(kinds.iter().all(|a| kinds.iter().all(|b| meet(a, b))), "{level}");
    }
}

#[test]
fn no_level_is_won_by_the_same_kinds_of_key_as_the_one_before() {
    let kinds =
        |way: &Vec<Press>| way.iter().map(|it| ButtonKind::of(it.button)).collect::<Vec<_>>();
    let ways: Vec<Vec<_>> =
        RUN.iter().map(|it| solutions(it).iter().map(kinds).collect()).collect();
    for (number, pair) in (2..).zip(ways.windows(2)) {
        assert!(!pair[1].iter().any(|way| pair[0].contains(way)), "level {number}");
    }
}

/// If this fails, the generator has changed: pick `run::PICKED` again, by playing the candidates.
#[test]
fn the_first_thirty_are_the_ones_that_were_picked() {
    let picked: Vec<_> = include_str!("../data/first-levels.txt").lines().collect();
    assert_eq!(RUN[..30].iter().map(Level::to_string).collect::<Vec<_>>(), picked);
}
