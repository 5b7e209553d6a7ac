use std::collections::BTreeSet;

use super::*;
use crate::cards::engines::{card_set, counting::operand_roles::OperandRole};

const MANUAL: &str = include_str!("../../../../../docs/card-search.md");

fn finder(text: &str) -> FormFinder<i64> {
    let puzzle: Puzzle = text.parse().unwrap();
    FormFinder::new(&card_set::sorted(puzzle.numbers()), &puzzle, Quota::Every)
}

fn text_of(value: Magnitude<i64>) -> String {
    num_rational::Ratio::new(value.numerator, value.denominator).to_string()
}

fn cards_of(finder: &FormFinder<i64>, set: CardSet) -> String {
    let places = (0..8).filter(|at| set >> at & 1 == 1);
    let cards = places.map(|at| text_of(finder.forms.node(Form::card(at)).value));
    cards.collect::<Vec<_>>().join(" ")
}

/// The manual's rows for seeking `wanted` on `set`, and then for each `x` that is made.
fn trace(finder: &mut FormFinder<i64>, set: CardSet, wanted: Magnitude<i64>) -> Vec<String> {
    let (mut rows, mut met) = (Vec::new(), Vec::new());
    for (small, large) in finder.index.sets.splits(set) {
        for position in finder.index.positions(small) {
            let a = finder.index.value(position);
            let mut cells = vec![text_of(wanted), cards_of(finder, small), text_of(a)];
            cells.push(cards_of(finder, large));
            for role in OperandRole::ALL {
                let x = role.value(wanted, a);
                cells.push(if role.joins(wanted, a).is_empty() {
                    "–".to_owned()
                } else if finder.list(large, x).is_empty() {
                    text_of(x)
                } else {
                    met.push((large, x));
                    format!("**{}**", text_of(x))
                });
            }
            rows.push(format!("| {} |", cells.join(" | ")));
        }
    }
    for (large, x) in met {
        rows.extend(trace(finder, large, x));
    }
    rows
}

#[test]
fn the_manual_traces_3_3_8_8_as_it_runs() {
    let mut finder = finder("3 3 8 8");
    let rows = trace(&mut finder, 0b1111, Magnitude::integer(24)).join("\n");
    assert!(MANUAL.contains(&format!("|\n{rows}\n\n")), "the table should be:\n{rows}");

    assert_eq!(finder.list(0b1111, Magnitude::integer(24)).len(), 1);
    let made = (4..finder.forms.count()).map(|at| *finder.forms.node(Form::card(at)));
    let rows: Vec<_> = made.map(|node| (node.kind.unwrap(), text_of(node.value))).collect();
    assert_eq!(rows.len(), 3);
    for (name, (kind, value)) in ["A", "B", "C"].into_iter().zip(rows) {
        assert!(MANUAL.contains(&format!("| {name} | {kind:?} | {value} |")), "{kind:?} {value}");
    }
}

/// The counts of different functions are A140606 in the OEIS.
#[test]
fn each_function_of_the_cards_is_one_form() {
    let mut finder = finder("11 101 997 1009 9973");
    for (set, functions) in [(0b1, 1), (0b11, 6), (0b111, 68), (0b1111, 1170), (0b11111, 27_142)] {
        let forms = finder.every_form(set).map(|at| finder.lists[at as usize]);
        let writings = forms.flat_map(|form| [form, form.negated_if(true)]);
        assert_eq!(writings.filter(|form| finder.forms.can_write(*form)).count(), functions);
    }
}

#[test]
fn working_backwards_finds_the_forms_that_working_forwards_does() {
    for text in ["0 1 1 2 6", "-2 1/2 1 3 3", "0 1 2 2 6 whole"] {
        let mut finder = finder(text);
        let every: Vec<_> =
            finder.every_form(0b11111).map(|at| finder.lists[at as usize]).collect();
        for value in [0, 1, 2, 6, 24].map(Magnitude::integer) {
            let listed = finder.list(0b11111, value);
            let found: BTreeSet<_> = listed.clone().map(|at| finder.lists[at as usize]).collect();
            let is_worth_it = |form: &Form| finder.forms.node(*form).value.same_value(value);
            assert_eq!(found, every.iter().copied().filter(is_worth_it).collect(), "{text}");
            assert_eq!(found.len(), listed.len(), "{text}");
        }
    }
}

#[test]
fn a_form_is_flat_sorted_and_worth_its_parts() {
    let mut finder = finder("-2 0 1 3 3");
    for at in finder.every_form(0b11111) {
        let (form, forms) = (finder.lists[at as usize], &finder.forms);
        let (node, parts) = (forms.node(form), forms.parts(form));
        assert!(parts.len() >= 2 && parts.is_sorted());
        assert!(parts.iter().all(|part| forms.node(*part).kind != node.kind));
        assert!(node.value.numerator >= 0 && node.card_count == 5);
        assert!(node.value.same_value(forms.value_of(node.kind.unwrap(), parts.iter().copied())));
    }
}

#[test]
fn forms_that_come_to_nothing_are_charged_too() {
    let mut finder = finder("2 3 5");
    let [two, three, five] = [0, 1, 2].map(Form::card);
    let pair = finder.forms.join(Join::A_PLUS_X.kind, &[two, three], false);
    let (before, mut pending_list) = (finder.forms.work, finder.begin());
    finder.add_joined(&mut pending_list, five, Join::A_PLUS_X, pair, false);
    assert!(finder.pending.is_empty() && finder.forms.work > before);
}
