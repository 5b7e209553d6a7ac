//! The slow, obvious solver that the fast one must match. It shares no code with it: it builds
//! every expression tree, tells functions apart by their values at arbitrary points, and deletes
//! idle steps from the trees themselves.

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use num_rational::Ratio;
use num_traits::{One, Signed, Zero};

pub type Value = Ratio<i128>;

#[derive(Clone)]
enum Tree {
    Card(usize),
    Step(char, Rc<Tree>, Rc<Tree>),
}

fn apply(op: char, a: Value, b: Value) -> Option<Value> {
    match op {
        '+' => Some(a + b),
        '-' => Some(a - b),
        '*' => Some(a * b),
        _ => (!b.is_zero()).then(|| a / b),
    }
}

/// A solution's text worked out from left to right: its cards, and the value of each step.
pub struct Worked {
    pub cards: Vec<Value>,
    pub steps: Vec<Value>,
    pub value: Value,
}

pub fn work_out(text: &str) -> Worked {
    fn level(rest: &mut &str, signs: &str, worked: &mut Worked) -> Value {
        let operand = |rest: &mut &str, worked: &mut Worked| match signs {
            "+-" => level(rest, "*/", worked),
            _ => power(rest, worked),
        };
        let mut value = operand(rest, worked);
        while let Some(op) = rest.chars().next().filter(|sign| signs.contains(*sign)) {
            *rest = &rest[1..];
            value = apply(op, value, operand(rest, worked)).expect("divides by zero");
            worked.steps.push(value);
        }
        value
    }
    fn power(rest: &mut &str, worked: &mut Worked) -> Value {
        let base = atom(rest, worked);
        let Some(after) = rest.strip_prefix('^') else { return base };
        *rest = after;
        let exponent = power(rest, worked);
        assert!(exponent.is_integer() && (!base.is_zero() || exponent.is_positive()));
        worked.steps.push(base.pow(exponent.to_integer().try_into().unwrap()));
        worked.steps[worked.steps.len() - 1]
    }
    fn atom(rest: &mut &str, worked: &mut Worked) -> Value {
        if let Some(inside) = rest.strip_prefix('(') {
            *rest = inside;
            let value = level(rest, "+-", worked);
            *rest = rest.strip_prefix(')').unwrap();
            return value;
        }
        let card;
        (card, *rest) = match rest.strip_prefix('[') {
            Some(inside) => inside.split_once(']').unwrap(),
            None => rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())),
        };
        worked.cards.push(card.parse().unwrap());
        worked.cards[worked.cards.len() - 1]
    }
    let (mut rest, mut worked) =
        (text, Worked { cards: vec![], steps: vec![], value: Value::zero() });
    worked.value = level(&mut rest, "+-", &mut worked);
    assert_eq!(rest, "", "in {text}");
    worked
}

pub fn is_whole(value: &Value) -> bool {
    value.is_integer() && !value.is_negative()
}

pub struct Oracle {
    cards: Vec<Value>,
    /// By set of cards: every tree, with its value.
    trees: Vec<Vec<(Rc<Tree>, Value)>>,
    /// Each way for equal cards to trade places.
    swaps: Vec<Vec<usize>>,
}

type Function = u64;

impl Oracle {
    pub fn new(cards: Vec<Value>) -> Self {
        let mut trees = vec![Vec::new(); 1 << cards.len()];
        for set in 1..trees.len() {
            let mut made = Vec::new();
            if set.is_power_of_two() {
                made.push((Rc::new(Tree::Card(set.ilog2() as usize)), cards[set.ilog2() as usize]));
            }
            for left in (1..set).filter(|left| left & set == *left) {
                for ((a, x), (b, y)) in
                    trees[left].iter().flat_map(|a| trees[set ^ left].iter().map(move |b| (a, b)))
                {
                    let step = |op| {
                        Some((
                            Rc::new(Tree::Step(op, Rc::clone(a), Rc::clone(b))),
                            apply(op, *x, *y)?,
                        ))
                    };
                    made.extend("+-*/".chars().filter_map(step));
                }
            }
            trees[set] = made;
        }
        let mut swaps = vec![vec![]];
        for card in &cards {
            let extended = |swap: &Vec<usize>| {
                let free = (0..cards.len()).filter(|to| cards[*to] == *card && !swap.contains(to));
                free.map(|to| [&swap[..], &[to]].concat()).collect::<Vec<_>>()
            };
            swaps = swaps.iter().flat_map(extended).collect();
        }
        Oracle { cards, trees, swaps }
    }

    fn all(&self, subset: bool) -> impl Iterator<Item = &(Rc<Tree>, Value)> {
        self.trees[if subset { 1 } else { self.trees.len() - 1 }..].iter().flatten()
    }

    fn value(&self, tree: &Tree) -> Value {
        match tree {
            Tree::Card(at) => self.cards[*at],
            Tree::Step(op, a, b) => apply(*op, self.value(a), self.value(b)).unwrap(),
        }
    }

    fn every_step(&self, tree: &Tree, holds: fn(&Value) -> bool) -> bool {
        match tree {
            Tree::Card(_) => true,
            Tree::Step(_, a, b) => {
                holds(&self.value(tree)) && self.every_step(a, holds) && self.every_step(b, holds)
            }
        }
    }

    pub fn whole_values(&self, subset: bool) -> BTreeSet<i128> {
        let whole = self.all(subset).filter(|(tree, _)| self.every_step(tree, is_whole));
        whole.map(|(_, value)| value.to_integer()).collect()
    }

    fn function(&self, tree: &Tree) -> Function {
        const PRIME: u128 = (1 << 61) - 1;
        fn at(tree: &Tree, swap: &[usize]) -> (u128, u128) {
            match tree {
                Tree::Card(card) => (
                    (0x9e37_79b9_7f4a_7c15 + swap[*card] as u128 * 0x1234_5678_9abc_def1).pow(2)
                        % PRIME
                        * (swap[*card] as u128 + 3).pow(17)
                        % PRIME,
                    1,
                ),
                Tree::Step(op, left, right) => {
                    let ((a, b), (c, d)) = (at(left, swap), at(right, swap));
                    let (above, below) = match op {
                        '+' => (a * d + c * b, b * d),
                        '-' => (a * d + (PRIME - c) * b, b * d),
                        '*' => (a * c, b * d),
                        _ => (a * d, b * c),
                    };
                    (above % PRIME, below % PRIME)
                }
            }
        }
        let divide = |(above, below): (u128, u128)| {
            let inverse = (0..61).rev().fold(1, |power, bit| {
                power * power % PRIME * if (PRIME - 2) >> bit & 1 == 1 { below } else { 1 } % PRIME
            });
            (above * inverse % PRIME) as u64
        };
        self.swaps.iter().map(|swap| divide(at(tree, swap))).min().unwrap()
    }

    fn without_one_idle_step(&self, tree: &Tree) -> Vec<Tree> {
        let Tree::Step(op, a, b) = tree else { return vec![] };
        let neutral = if "+-".contains(*op) { Value::zero() } else { Value::one() };
        let mut shorter = Vec::new();
        shorter.extend((self.value(b) == neutral).then(|| Tree::clone(a)));
        shorter.extend(("+*".contains(*op) && self.value(a) == neutral).then(|| Tree::clone(b)));
        shorter.extend(
            self.without_one_idle_step(a).into_iter().map(|a| Tree::Step(*op, a.into(), b.clone())),
        );
        shorter.extend(
            self.without_one_idle_step(b).into_iter().map(|b| Tree::Step(*op, a.clone(), b.into())),
        );
        shorter
    }

    /// For each distinct solution, whether some way of writing it has only whole steps.
    pub fn distinct(&self, target: Value, whole: bool, subset: bool) -> Vec<bool> {
        let solving =
            |subset| self.all(subset).filter(|(_, value)| *value == target).map(|(tree, _)| tree);
        let mut shortens_to: HashMap<Function, BTreeSet<Function>> = HashMap::new();
        for tree in solving(true) {
            let shorter = self.without_one_idle_step(tree);
            shortens_to
                .entry(self.function(tree))
                .or_default()
                .extend(shorter.iter().map(|t| self.function(t)));
        }
        let mut classes: Vec<(BTreeSet<Function>, bool)> = Vec::new();
        for tree in solving(subset).filter(|tree| !whole || self.every_step(tree, is_whole)) {
            let (mut reached, mut queue) = (BTreeSet::new(), vec![self.function(tree)]);
            while let Some(function) = queue.pop() {
                if reached.insert(function) {
                    queue.extend(&shortens_to[&function]);
                }
            }
            let mut has_whole = self.every_step(tree, is_whole);
            let joined;
            (joined, classes) =
                classes.into_iter().partition::<Vec<_>, _>(|(c, _)| !c.is_disjoint(&reached));
            for (functions, its_whole) in joined {
                reached.extend(functions);
                has_whole |= its_whole;
            }
            classes.push((reached, has_whole));
        }
        classes.into_iter().map(|(_, has_whole)| has_whole).collect()
    }
}
