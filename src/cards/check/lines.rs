//! Parts an answer into lines, and each line into the sides of its equals signs.

use rustc_hash::FxHashSet;

use crate::{
    cards::{
        model::{CardFault, MAX_NUMBERS, Number, Op},
        text::{
            fault::AnswerFault,
            read_expr::{self, Reading, fraction_at, with_fractions},
            read_tokens::{Gap, Kind, Token},
        },
    },
    text::{self, Sign, TextError, TextFault, Typed, span_of},
};

/// What stands on one side of an equals sign.
pub(super) struct Side {
    /// In the first, every `/` divides. In the others, some `a/b` are one number each.
    pub readings: Vec<Reading>,
    pub look: Look,
    /// What the readings come to.
    values: FxHashSet<Number>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Number,
    /// `8/3`, which may be a result or a sum to work out.
    Quotient,
    Sum,
}

impl Look {
    fn of(tokens: &[Token]) -> Look {
        let is_bracket = |kind: &&Kind| matches!(kind, Kind::Open(_) | Kind::Close(_));
        let kinds: Vec<&Kind> =
            tokens.iter().map(|token| &token.kind).filter(|kind| !is_bracket(kind)).collect();
        match kinds.strip_prefix(&[&Kind::Op(Op::Subtract)]).unwrap_or(&kinds) {
            [Kind::Number(_)] => Look::Number,
            [Kind::Number(_), Kind::Op(Op::Divide), Kind::Number(_)] => Look::Quotient,
            _ => Look::Sum,
        }
    }
}

impl Side {
    fn read(typed: &Typed, tokens: &[Token]) -> Result<Side, TextError> {
        // No right step has more fractions than a hand has numbers.
        let fractions = (0..tokens.len()).filter(|at| fraction_at(tokens, *at).is_some());
        let mut choices: Vec<Vec<usize>> = vec![Vec::new()];
        for at in fractions.take(MAX_NUMBERS) {
            let apart = choices.iter().filter(|chosen| chosen.last().is_none_or(|l| l + 2 < at));
            let longer: Vec<_> = apart.map(|chosen| [&chosen[..], &[at]].concat()).collect();
            choices.extend(longer);
        }
        let reading = |chosen: &Vec<usize>| {
            read_expr::read(typed, &with_fractions(tokens, |at| chosen.contains(&at)))
        };
        let mut readings = vec![reading(&choices[0])?];
        readings.extend(choices[1..].iter().filter_map(|chosen| reading(chosen).ok()));
        let values = readings.iter().filter_map(|reading| reading.expr.value().ok()).collect();
        Ok(Side { readings, look: Look::of(tokens), values })
    }

    pub fn plain(&self) -> &Reading {
        &self.readings[0]
    }

    pub fn value(&self) -> Option<Number> {
        self.plain().expr.value().ok()
    }

    /// A reading that comes to `value`, or else the plain one.
    pub fn reading_worth(&self, value: Option<Number>) -> &Reading {
        let found = self.readings.iter().find(|reading| reading.expr.value().ok() == value);
        found.unwrap_or(self.plain())
    }

    pub fn can_be(&self, value: Number) -> bool {
        self.values.contains(&value)
    }
}

/// There is at least one line, and each has at least one side.
pub(super) fn read(
    typed: &Typed,
    signs: &[Sign],
    tokens: &[Token],
) -> Result<Vec<Vec<Side>>, TextError> {
    let tokens = with_plain_results(tokens);
    let written = split(&tokens);
    reject_thousands_commas(typed, signs, &written)?;
    let mut lines: Vec<Vec<Side>> = Vec::new();
    for line in &written {
        let sides = read_sides(typed, line)?;
        if let [side] = &sides[..]
            && side.look == Look::Number
            && written.len() > 1
        {
            // A closing "Answer: 24" says nothing new. Any other lone number is not a step.
            let before = lines.last().and_then(|line| line.last());
            if before.is_none_or(|before| before.value() != side.value()) {
                let span = line[0].span.start..line[line.len() - 1].span.end;
                return Err(typed.error(AnswerFault::NotAStep, &span));
            }
        } else {
            lines.push(sides);
        }
    }
    if lines.is_empty() { Err(TextFault::Empty.into()) } else { Ok(lines) }
}

fn is_equals(token: &Token) -> bool {
    token.kind == Kind::Equals
}

/// A result may be written as a puzzle's target may: `= +24`, or after a comma.
fn with_plain_results(tokens: &[Token]) -> Vec<Token> {
    let mut plain: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        let is_idle = matches!(token.kind, Kind::Break | Kind::Op(Op::Add));
        if !(is_idle && plain.last().is_some_and(is_equals)) {
            plain.push(token.clone());
        }
    }
    plain
}

fn read_sides(typed: &Typed, line: &[Token]) -> Result<Vec<Side>, TextError> {
    let mut sides = Vec::new();
    let mut start = 0;
    for tokens in line.split(is_equals) {
        let equals = line.get(start + tokens.len());
        sides.push(match (Side::read(typed, tokens), equals) {
            (Err(error), Some(equals)) if error.is(AnswerFault::EndsEarly) => {
                return Err(typed.error(AnswerFault::NumberExpected, &equals.span));
            }
            (Err(_), None) if tokens.is_empty() => return Err(CardFault::TargetMissing.into()),
            (side, _) => side?,
        });
        start += tokens.len() + 1;
    }
    Ok(sides)
}

fn split(tokens: &[Token]) -> Vec<&[Token]> {
    let mut lines = Vec::new();
    for run in tokens.split(|token| token.kind == Kind::Break).filter(|run| !run.is_empty()) {
        let mut start = 0;
        for at in 1..run.len() {
            if is_gap_between_steps(&run[start..at], &run[at..]) {
                lines.push(&run[start..at]);
                start = at;
            }
        }
        lines.push(&run[start..]);
    }
    lines
}

/// White space ends a step only after its result: `9-5=4 4×6=24`, but not `24 = 3 (4+4)`.
fn is_gap_between_steps(line: &[Token], rest: &[Token]) -> bool {
    let next = &rest[0];
    let last = &line[line.len() - 1].kind;
    let has_ended =
        matches!(last, Kind::Number(_) | Kind::Raised(_) | Kind::Close(_) | Kind::Factorial);
    if next.gap == Gap::None || !has_ended {
        return false;
    }
    let Some(equals) = line.iter().rposition(is_equals) else { return false };
    let (sum, result) = (&line[..equals], &line[equals + 1..]);
    let is_after_result = Look::of(result) != Look::Sum && Look::of(sum) != Look::Number;
    match &next.kind {
        Kind::Number(_) if !matches!(last, Kind::Close(_)) => true,
        Kind::Number(_) | Kind::Open(_) | Kind::Root | Kind::Sqrt => {
            is_after_result || next.gap == Gap::Line
        }
        // `8 -2=6` runs on, but `-4 -4×-6=24` takes up its result.
        Kind::Op(Op::Subtract) if is_after_result => {
            let is_tight = rest.get(1).is_some_and(|number| number.gap == Gap::None);
            let repeats = result.iter().zip(rest).all(|(made, taken)| made.kind == taken.kind);
            is_tight && (repeats || next.gap == Gap::Line)
        }
        _ => false,
    }
}

/// The comma of `75×6=450,450÷50=9` parts two steps. That of `50×25=1,250+3` may not.
fn reject_thousands_commas(
    typed: &Typed,
    signs: &[Sign],
    lines: &[&[Token]],
) -> Result<(), TextError> {
    for run in text::thousands_in(signs) {
        let span = span_of(run);
        let digits: String = run.iter().map(|sign| sign.folded).filter(|s| *s != ',').collect();
        let parts_steps = |pair: &[&[Token]]| {
            let (before, after) = (pair[0], pair[1]);
            let sum = before.rsplit(is_equals).nth(1).and_then(|sum| Side::read(typed, sum).ok());
            span.contains(&before[before.len() - 1].span.start)
                && after[0].span.end >= span.end
                && after.get(1).is_some_and(|sign| !is_equals(sign))
                && !digits[digits.len() - 3..].starts_with('0')
                && sum.is_some_and(|sum| sum.value() != digits.parse().ok())
        };
        if !lines.windows(2).any(parts_steps) {
            return Err(typed.error(TextFault::ThousandsComma, &span));
        }
    }
    Ok(())
}
