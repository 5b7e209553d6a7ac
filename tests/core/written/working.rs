//! Working for a hand, right or with one known fault. It has arithmetic of its own, so that the
//! expected mark owes nothing to the reader.

use num_rational::Ratio;

use crate::support::Dice;

type Value = Ratio<i64>;

#[derive(Clone)]
enum Sum {
    Number(Value),
    Of(Box<Sum>, char, Box<Sum>),
}

fn written(value: Value) -> String {
    value.to_string().replace('/', "|")
}

impl Sum {
    fn random(cards: &[i64], dice: &mut Dice) -> Sum {
        let [_, _, ..] = cards else { return Sum::Number(cards[0].into()) };
        let (left, right) = cards.split_at(1 + dice.below(cards.len() - 1));
        Sum::Of(
            Sum::random(left, dice).into(),
            *dice.pick(&['+', '-', '*', '/']),
            Sum::random(right, dice).into(),
        )
    }

    /// A sum of so many random cards that `is_wanted`, and those cards.
    fn find(count: usize, is_wanted: fn(Value) -> bool, dice: &mut Dice) -> (Sum, Vec<i64>) {
        loop {
            let cards: Vec<i64> = (0..count).map(|_| 1 + dice.below(13) as i64).collect();
            let sum = Sum::random(&cards, dice);
            if sum.value().is_some_and(is_wanted) {
                return (sum, cards);
            }
        }
    }

    /// `None` if a step divides by zero or goes below it.
    fn value(&self) -> Option<Value> {
        let (left, sign, right) = match self {
            Sum::Number(value) => return Some(*value),
            Sum::Of(left, sign, right) => (left.value()?, sign, right.value()?),
        };
        match sign {
            '+' => Some(left + right),
            '-' => (left >= right).then(|| left - right),
            '*' => Some(left * right),
            _ => (right != 0.into()).then(|| left / right),
        }
    }

    fn result(&self) -> String {
        written(self.value().unwrap())
    }

    /// With the brackets that it needs.
    fn text(&self) -> String {
        let Sum::Of(left, sign, right) = self else { return self.result() };
        let operand = |part: &Sum, is_right: bool| {
            let needs_brackets = match part {
                Sum::Number(value) => !value.is_integer() && "*/".contains(*sign),
                Sum::Of(_, '+' | '-', _) => "*/".contains(*sign) || is_right,
                Sum::Of(..) => "*/".contains(*sign) && is_right,
            };
            if needs_brackets { format!("({})", part.text()) } else { part.text() }
        };
        format!("{}{sign}{}", operand(left, false), operand(right, true))
    }

    /// Each part that is no card, the inner ones first.
    fn parts(&self) -> Vec<&Sum> {
        let Sum::Of(left, _, right) = self else { return Vec::new() };
        [left.parts(), right.parts(), vec![self]].concat()
    }

    /// With its two sides worked out.
    fn last_step(&self) -> Sum {
        let Sum::Of(left, sign, right) = self else { return self.clone() };
        let number = |side: &Sum| Box::new(Sum::Number(side.value().unwrap()));
        Sum::Of(number(left), *sign, number(right))
    }

    fn equation(&self) -> String {
        format!("{}={}", self.text(), self.result())
    }

    fn steps(&self) -> Vec<String> {
        self.parts().into_iter().map(|part| part.last_step().equation()).collect()
    }

    /// `9-5=4`, `*2=8`, `*3=24`, if each step takes up the one before.
    fn carried_steps(&self) -> Option<Vec<String>> {
        let Sum::Of(left, sign, right) = self else { return None };
        match (&**left, &**right) {
            (Sum::Number(_), Sum::Number(_)) => Some(vec![self.equation()]),
            (_, Sum::Number(_)) => {
                let step = format!("{sign}{}={}", right.text(), self.result());
                Some([left.carried_steps()?, vec![step]].concat())
            }
            _ => None,
        }
    }
}

pub struct Working {
    pub hand: Vec<i64>,
    pub lines: Vec<String>,
    /// What may part the lines, if not all separators and numberings suit them.
    pub separator: Option<&'static str>,
    is_right: bool,
}

impl Working {
    pub fn mark(&self) -> &'static str {
        if self.is_right { "correct" } else { "wrong" }
    }

    pub fn random(dice: &mut Dice) -> Working {
        let is_24 = |value| value == 24.into();
        let (sum, cards) = Sum::find(4, is_24, dice);
        let mut working = Working::laid_out(&sum, cards, dice);
        let spare = |lines: &[String], dice: &mut Dice| {
            let numbers =
                || lines.iter().flat_map(|it| it.split(|sign: char| !sign.is_ascii_digit()));
            let unused: Vec<i64> =
                (1..=13).filter(|card| numbers().all(|it| it != card.to_string())).collect();
            if dice.one_in(2) { unused[0] } else { *dice.pick(&unused) }
        };
        match dice.below(12) {
            // A false result.
            0 => {
                let at = dice.below(working.lines.len());
                let line =
                    working.lines[at].rsplit_once('=').map_or(&*working.lines[at], |it| it.0);
                // No part of a sum of cards comes to this prime.
                working.lines[at] = format!("{line}=997");
            }
            // A card that is not in the hand.
            1 => working.hand[dice.below(4)] = spare(&working.lines, dice),
            // A card left out, which is often the 1 that numbering could supply.
            2 => {
                let (sum, cards) = Sum::find(3, is_24, dice);
                working = Working::laid_out(&sum, cards, dice);
                working.hand.push(spare(&working.lines, dice));
            }
            // True working for another number.
            3 => {
                let (sum, cards) = Sum::find(4, |it| it.is_integer() && it != 24.into(), dice);
                working = Working::laid_out(&sum, cards, dice);
            }
            // Right steps, and a false closing expression.
            4 => {
                let cards: Vec<String> = working.hand.iter().map(i64::to_string).collect();
                let claimed = if working.hand.iter().sum::<i64>() == 24 { 25 } else { 24 };
                let false_line = format!("{}={claimed}", cards.join("+"));
                working = Working {
                    lines: [sum.steps(), vec![false_line]].concat(),
                    separator: None,
                    ..working
                };
            }
            // A second way with other cards.
            5 => {
                let other = "25-1=24".into();
                working = Working {
                    lines: vec![sum.equation(), other],
                    separator: Some(" or | 或 |，或者|\nor "),
                    ..working
                };
            }
            _ => return working,
        }
        Working { is_right: false, ..working }
    }

    fn laid_out(sum: &Sum, mut hand: Vec<i64>, dice: &mut Dice) -> Working {
        let (whole, link, result) = (sum.text(), sum.last_step().text(), sum.result());
        let mut separator = None;
        let mut parted = |only: &'static str, lines: Vec<String>| {
            separator = Some(only);
            lines
        };
        let lines = match (dice.below(14), sum.carried_steps()) {
            (0, _) => vec![whole],
            (1, _) => vec![sum.equation()],
            (2, _) => vec![format!("{result}={whole}")],
            (3, _) => vec![format!("{whole}={link}={result}")],
            (4, _) => vec![format!("{link}={whole}={result}")],
            (5, _) => parted("\n|\n=", vec![whole, link, result]),
            (6, _) => vec![format!("{whole}={link}"), format!("{link}={result}")],
            (7, _) => sum.parts().into_iter().map(Sum::equation).collect(),
            (8, _) => [sum.steps(), vec![sum.equation()]].concat(),
            (9, _) => parted(" or | 或 |\n", vec![whole, sum.equation()]),
            (10 | 11, Some(steps)) => parted(", |，|\n|，再|, then ", steps),
            _ => sum.steps(),
        };
        hand.rotate_left(dice.below(3));
        Working { hand, lines, separator, is_right: true }
    }
}
