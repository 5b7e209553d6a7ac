//! Writes a form out as a person would: no negative or fractional step that another
//! arrangement avoids, and no bracket that another order makes needless.

use rustc_hash::FxHashMap;

use super::{
    effort::{FRACTION, NEGATIVE},
    forms::{Form, Forms, Kind, Parts, Writable},
    magnitude::{Int, Magnitude},
    sorting::sort_few,
};
use crate::cards::{Expr, MAX_NUMBERS, Number, Op, expr::Term};

/// An expression in postfix, four bits to a term, with the cost of its awkward steps.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    terms: u64,
    length: u32,
    pub cost: u32,
}

impl Arrangement {
    fn card(form: Form) -> Self {
        Arrangement { terms: form.index() as u64, length: 1, cost: 0 }
    }

    fn join(self, op: Op, right: Self, step_cost: u32) -> Self {
        let op = MAX_NUMBERS as u64 + op as u64;
        Arrangement {
            terms: self.terms | (right.terms | op << (4 * right.length)) << (4 * self.length),
            length: self.length + right.length + 1,
            cost: self.cost + right.cost + step_cost,
        }
    }

    pub fn to_expr(self, cards: &[Number]) -> Expr {
        let term = |at| match (self.terms >> (4 * at) & 0xf) as usize {
            card @ ..MAX_NUMBERS => Term::Card(cards[card]),
            op => Term::Op(Op::ALL[op - MAX_NUMBERS]),
        };
        Expr::from_postfix((0..self.length).map(term).collect())
    }
}

fn operators(kind: Kind) -> (Op, Op) {
    if kind == Kind::Sum { (Op::Add, Op::Subtract) } else { (Op::Multiply, Op::Divide) }
}

/// What is added or multiplies comes first; then longer parts, then smaller numbers.
fn reading_order<I: Int>(forms: &Forms<I>, form: Form) -> Parts {
    let mut parts: Parts = forms.parts(form).iter().copied().collect();
    sort_few(&mut parts, |part| {
        (part.is_turned(), std::cmp::Reverse(forms.node(part).card_count), part)
    });
    parts
}

/// The best arrangement of a form and of its negative, where one exists.
type BySign = [Option<Arrangement>; 2];

pub(super) struct Arranger {
    /// Every card is a whole number, zero or more.
    plain_cards: bool,
    remembered: FxHashMap<usize, BySign>,
}

impl Arranger {
    pub fn new(cards: &[Number]) -> Self {
        Arranger {
            plain_cards: cards.iter().all(|card| card.is_whole()),
            remembered: Default::default(),
        }
    }

    /// Whether only arranging `form` can tell how awkward its steps are. Otherwise none need be
    /// negative, and its fractions are those of its own nodes.
    pub fn may_go_negative(&self, form: Form) -> bool {
        !self.plain_cards || form.is_turned()
    }

    /// `None` if the form cannot be written.
    pub fn arrange<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> Option<Arrangement> {
        if !self.may_go_negative(form) && forms.node(form).effort < FRACTION {
            return Some(chain(forms, form));
        }
        self.weigh(forms, form)[usize::from(form.is_turned())]
    }

    fn weigh_part<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> BySign {
        if let Some(known) = self.remembered.get(&form.index()) {
            return *known;
        }
        let best = self.weigh(forms, form);
        self.remembered.insert(form.index(), best);
        best
    }

    /// Tries every order and grouping of the form's parts, building up from small selections.
    fn weigh<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> BySign {
        let node = forms.node(form);
        if node.kind == Kind::Card {
            let card = Some(Arrangement::card(form));
            return if node.writable == Writable::AsItIs { [card, None] } else { [None, card] };
        }
        let parts = reading_order(forms, form);
        // For each selection of parts: its arrangements as it stands, and turned round.
        let mut best = vec![[[None; 2]; 2]; 1 << parts.len()];
        for selection in 1..best.len() {
            best[selection] = if selection.is_power_of_two() {
                let part = parts[selection.ilog2() as usize];
                let [upright, negated] = self.weigh_part(forms, part);
                let mut ways = [[None; 2]; 2];
                ways[usize::from(part.is_turned())] = [upright, negated];
                if node.kind == Kind::Sum {
                    ways[usize::from(!part.is_turned())] = [negated, upright];
                }
                ways
            } else {
                let chosen = (0..parts.len()).filter(|at| selection >> at & 1 == 1);
                let chosen: Parts = chosen.map(|at| parts[at]).collect();
                weigh_selection(node.kind, forms.value_of(node.kind, &chosen), selection, &best)
            };
        }
        best[best.len() - 1][0]
    }
}

fn weigh_selection<I: Int>(
    kind: Kind,
    (size, is_negative): (Magnitude<I>, bool),
    selection: usize,
    best: &[[BySign; 2]],
) -> [BySign; 2] {
    let (forwards, backwards) = operators(kind);
    let weigh = |turned: usize, negated: usize| {
        let inverted = turned == 1;
        if inverted && size.is_zero() {
            return None;
        }
        let size = if inverted { Magnitude::integer(I::one()).over(size) } else { size };
        let fraction = if size.as_whole().is_none() { FRACTION } else { 0 };
        let negative = if !size.is_zero() && is_negative != (negated == 1) { NEGATIVE } else { 0 };
        // A sum's sign goes to both sides; a product's to either one.
        let signs: &[(usize, usize)] = match kind {
            Kind::Sum => &[(negated, negated)],
            _ => &[(negated, 0), (1 - negated, 1)],
        };
        let mut winner: Option<Arrangement> = None;
        let mut right = selection;
        while let next @ 1.. = (right - 1) & selection {
            right = next;
            let is_group = !right.is_power_of_two();
            // A group after + or × would be printed without brackets, and so worked differently.
            let ops =
                [(forwards, turned), (backwards, 1 - turned)].into_iter().skip(is_group.into());
            for (op, right_turned) in ops {
                for &(left_sign, right_sign) in signs {
                    let left = best[selection ^ right][turned][left_sign];
                    let Some((left, right)) = left.zip(best[right][right_turned][right_sign])
                    else {
                        continue;
                    };
                    let joined = left.join(op, right, fraction + negative + u32::from(is_group));
                    if winner.is_none_or(|winner| joined.cost < winner.cost) {
                        winner = Some(joined);
                    }
                }
            }
        }
        winner
    };
    let [upright, negated] = [weigh(0, 0), weigh(0, 1)];
    let turned = if kind == Kind::Sum { [negated, upright] } else { [weigh(1, 0), weigh(1, 1)] };
    [[upright, negated], turned]
}

/// The usual case, where every node is a whole number: add before subtracting, and divide as
/// soon as it goes exactly, which keeps the numbers small.
fn chain<I: Int>(forms: &Forms<I>, form: Form) -> Arrangement {
    let kind = forms.node(form).kind;
    if kind == Kind::Card {
        return Arrangement::card(form);
    }
    let (forwards, backwards) = operators(kind);
    let mut parts = reading_order(forms, form);
    let mut written = chain(forms, parts[0]);
    let mut total = forms.node(parts[0]).value;
    for at in 1..parts.len() {
        if kind == Kind::Product && at + 1 < parts.len() {
            let divides = |part: &Form| {
                part.is_turned() && forms.extend(kind, total, *part).as_whole().is_some()
            };
            if let Some(offset) = parts[at..].iter().position(divides) {
                parts[at..=at + offset].rotate_right(1);
            }
            total = forms.extend(kind, total, parts[at]);
        }
        let op = if parts[at].is_turned() { backwards } else { forwards };
        written = written.join(op, chain(forms, parts[at]), 0);
    }
    written
}
