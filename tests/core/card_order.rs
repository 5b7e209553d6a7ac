//! Which solution leads, and how each is written.

use reckon::{
    Extent, Stepwise,
    cards::{self, Search},
};

use crate::{
    card_oracle::{Value, is_whole, work_out},
    support::{Dice, puzzle, solutions, table},
};

/// The leading solution when all are sought, and when one is.
fn leaders(text: &str) -> Vec<String> {
    let leader = |extent| cards::solve(&puzzle(text), extent).solutions(1).pop();
    [Extent::All, Extent::First].into_iter().filter_map(leader).map(|it| it.text()).collect()
}

/// Whether merging `values` two at a time, with only `allowed` results, can leave a `goal`.
fn can_reach(
    values: &[Value],
    allowed: fn(&Value) -> bool,
    goal: &dyn Fn(&[Value]) -> bool,
) -> bool {
    let merges = |left: usize, right: usize| {
        let (a, b) = (values[left], values[right]);
        let quotient = (b != Value::from(0)).then(|| a / b);
        [a + b, a - b, a * b].into_iter().chain(quotient).filter(allowed).any(|result| {
            let mut rest = values.to_vec();
            rest[left] = result;
            rest.remove(right);
            can_reach(&rest, allowed, goal)
        })
    };
    let places = 0..values.len();
    goal(values) || places.clone().any(|a| places.clone().any(|b| a != b && merges(a, b)))
}

fn values(hand: &str) -> Vec<Value> {
    hand.split(' ').map(|card| card.parse().unwrap()).collect()
}

#[test]
fn the_fewest_numbers_come_first() {
    assert_eq!(leaders("25 1 3 5 6 4 = 294 countdown"), ["25*4*3-6"; 2]);
    assert_eq!(leaders("25 1 3 5 6 4 = 294 subset"), ["25*4*3-6"; 2]);
    let listed = solutions("25 1 3 5 6 4 = 294 subset");
    assert!(listed.iter().map(|solution| work_out(solution).cards.len()).is_sorted());
}

#[test]
fn values_stay_small_and_the_larger_operand_comes_first() {
    assert_eq!(leaders("3 6 25 50 75 100 = 952 countdown"), ["75*6/50*(100+3)+25"; 2]);
    assert_eq!(leaders("3 6 25 50 75 100 = 952")[0], "75*6/50*(100+3)+25");
    assert_eq!(leaders("2 5 7 100 = 707"), ["100*7+5+2"; 2]);
}

#[test]
fn a_hand_that_only_needs_adding_says_so_first() {
    assert_eq!(leaders("2 4 6 12"), ["12+6+4+2"; 2]);
    for row in table("deck").iter().filter(|row| adds_up_to_24(&row[0])) {
        for leader in leaders(&row[0]) {
            assert_eq!(leader.matches('+').count(), 3, "{leader}");
        }
    }
}

fn adds_up_to_24(hand: &str) -> bool {
    values(hand).into_iter().sum::<Value>() == Value::from(24)
}

#[test]
fn a_factor_pair_leads_whenever_any_other_hand_has_one() {
    assert_eq!(leaders("2 3 3 7"), ["(7+3-2)*3"; 2]);
    let is_pair = |values: &[Value]| {
        let pairs = [[8, 3], [6, 4], [12, 2]].map(|pair| pair.map(Value::from));
        pairs.iter().any(|&[a, b]| values == [a, b] || values == [b, a])
    };
    let mut hands_with_one = 0;
    let has_one = |hand: &str| can_reach(&values(hand), is_whole, &is_pair) && !adds_up_to_24(hand);
    for row in table("deck").iter().filter(|row| has_one(&row[0])) {
        for extent in [Extent::All, Extent::First] {
            let leader = cards::solve(&puzzle(&row[0]), extent).solutions(1).remove(0);
            let (left, op, right) = leader.steps()[2].binary().unwrap();
            let operands = [left, right].map(|it| Value::new(it.numerator(), it.denominator()));
            assert!(op == cards::Op::Multiply && is_pair(&operands), "{leader}");
            assert!(work_out(&leader.text()).steps.iter().all(is_whole), "{leader}");
        }
        hands_with_one += 1;
    }
    assert!(hands_with_one > 850, "{hands_with_one}");
}

#[test]
fn a_solution_with_no_fraction_leads_whenever_there_is_one() {
    let mut dice = Dice::seeded(1378);
    let mut cases: Vec<(String, i128)> = [("-8 -6 -3 3", 24), ("1 3 8 10", -24), ("1 3 7 8", 24)]
        .map(|(hand, target)| (hand.to_owned(), target))
        .into();
    for round in 0..200 {
        let pool = *dice.pick(&["1 2 3 4 5 6 7 8 9 12", "-8 -6 -3 -2 -1 0 1 3 4 8 10"]);
        let hand: Vec<_> = (0..4 + round % 2).map(|_| dice.word(pool)).collect();
        cases.push((hand.join(" "), dice.below(100) as i128 - 40));
    }
    let mut possible = 0;
    for (hand, target) in cases {
        if can_reach(&values(&hand), Value::is_integer, &|left| left == [Value::from(target)]) {
            let leaders = leaders(&format!("{hand} = {target}"));
            assert_eq!(leaders.len(), 2, "{hand} = {target}");
            for leader in leaders {
                assert!(work_out(&leader).steps.iter().all(Value::is_integer), "{leader}");
            }
            possible += 1;
        }
    }
    assert!(possible > 100, "{possible}");
}

#[test]
fn pages_join_up_into_the_whole_list() {
    let mut search = cards::solve(&puzzle("2 3 5 7 8 11"), Extent::All);
    let pages = (0..search.count() + 50).step_by(40);
    let paged: Vec<_> = pages.flat_map(|start| search.solutions_in(start..start + 40)).collect();
    assert_eq!(paged.len(), 493);
    assert_eq!(paged, cards::solve(&puzzle("2 3 5 7 8 11"), Extent::All).solutions(usize::MAX));
}

#[test]
fn a_page_of_a_running_search_is_of_the_best_so_far() {
    let mut search = Search::start(&puzzle("2 3 5 7 8 11"), Extent::All);
    while search.count() < 100 {
        search.step();
    }
    assert!(!search.is_finished());
    assert_eq!(search.solutions_in(20..30), search.solutions(usize::MAX)[20..30]);
    search.finish();
    assert_eq!(search.solutions(usize::MAX).len(), 493);
}
