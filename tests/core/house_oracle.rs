//! The house rules by brute force: every value of every selection of the cards, with the fewest
//! extra signs that make it. It shares only the arithmetic of `Number` with the solver.

use std::collections::HashMap;

use reckon::cards::{MAX_VALUE, Number, Op, Rules};

type Cheapest = HashMap<Number, usize>;

/// Each value that the numbers make, with its fewest extra signs and, for those, fewest cards.
pub fn every_value(numbers: &[Number], rules: Rules) -> HashMap<Number, (usize, usize)> {
    let all = (1usize << numbers.len()) - 1;
    let mut tables = vec![Cheapest::new()];
    let mut simplest = HashMap::new();
    for chosen in 1..=all {
        let table = values_of(numbers, chosen, &tables, rules);
        for (value, extras) in table.iter().filter(|_| rules.subset || chosen == all) {
            let cost = (*extras, chosen.count_ones() as usize);
            let best = simplest.entry(*value).or_insert(cost);
            *best = cost.min(*best);
        }
        tables.push(table);
    }
    simplest
}

fn values_of(numbers: &[Number], chosen: usize, tables: &[Cheapest], rules: Rules) -> Cheapest {
    let mut table = Cheapest::new();
    let picked = numbers.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
    let cards: Vec<Number> = picked.map(|(_, card)| *card).collect();
    for order in if rules.ordered { vec![cards] } else { orders(&cards) } {
        for (value, extras) in spelt(&order, rules) {
            keep(&mut table, value, extras, rules);
        }
    }
    let ops: Vec<Op> = rules.signs.ops().chain(rules.powers.then_some(Op::Power)).collect();
    for left in (1..chosen).filter(|left| left & chosen == *left) {
        let right = chosen ^ left;
        if rules.ordered && left > 1 << right.trailing_zeros() {
            continue;
        }
        for (a, a_extras) in &tables[left] {
            for (b, b_extras) in &tables[right] {
                for op in &ops {
                    if let Ok(value) = op.apply(*a, *b) {
                        let extras = a_extras + b_extras + usize::from(*op == Op::Power);
                        keep(&mut table, value, extras, rules);
                    }
                }
            }
        }
    }
    table
}

fn keep(table: &mut Cheapest, value: Number, extras: usize, rules: Rules) {
    let is_too_large = value.numerator().abs().max(value.denominator()) > MAX_VALUE;
    let is_barred = rules.whole && !value.is_whole() || rules.has_extras() && is_too_large;
    if is_barred || table.get(&value).is_some_and(|known| *known <= extras) {
        return;
    }
    table.insert(value, extras);
    for (is_allowed, next) in [(rules.roots, value.root()), (rules.factorial, value.factorial())] {
        if let (true, Ok(next)) = (is_allowed, next) {
            keep(table, next, extras + 1, rules);
        }
    }
}

/// The numbers that the cards spell in this order.
fn spelt(cards: &[Number], rules: Rules) -> Vec<(Number, usize)> {
    let seams = cards.len() - 1;
    let mut numbers = if seams == 0 { vec![(cards[0], 0)] } else { Vec::new() };
    if !cards.iter().all(|card| card.is_whole()) || seams > 0 && !rules.join {
        return numbers;
    }
    let digits: Vec<String> = cards.iter().map(Number::to_string).collect();
    if seams > 0 && !cards[0].is_zero() {
        numbers.push((digits.concat().parse().unwrap(), seams));
    }
    for before in (0..cards.len()).filter(|at| rules.point && (*at < 2 || !cards[0].is_zero())) {
        let text = format!("{}.{}", digits[..before].concat(), digits[before..].concat());
        numbers.push((text.parse().unwrap(), seams + 1));
    }
    numbers
}

fn orders(cards: &[Number]) -> Vec<Vec<Number>> {
    let Some((first, rest)) = cards.split_first() else { return vec![Vec::new()] };
    let with_first = |order: Vec<Number>| {
        (0..=order.len()).map(move |at| [&order[..at], &[*first], &order[at..]].concat())
    };
    orders(rest).into_iter().flat_map(with_first).collect()
}
