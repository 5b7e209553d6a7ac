//! Parts an answer into lines, and each line into the sides of its equals signs.

use super::{
    budget::Budget,
    doubts::{Doubt, Doubts},
};
use crate::{
    cards::{
        model::{CardFault, MAX_NUMBERS, Number, Op},
        text::{
            fault::AnswerFault,
            read_expr::{self, Reading, fraction_at, with_fractions},
            read_tokens::{Gap, Kind, Literal, Spelling, Token},
        },
    },
    text::{self, Sign, TextError, TextFault, Typed, span_of},
};

/// What stands on one side of an equals sign.
pub(super) struct Side {
    /// In the first, every `/` divides. In the others, some `a/b` are one number each.
    pub readings: Vec<Reading>,
    /// Whether a fraction is written more closely than the division before it, as in `6 / 3/4`.
    pub has_close_fraction: bool,
    pub look: Look,
    /// Its first byte in the typed text.
    pub start: usize,
    /// What the readings come to.
    values: Vec<Number>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Number,
    /// `8/3`, which may be a result or a sum to work out.
    Quotient,
    Sum,
}

impl Look {
    pub fn of(tokens: &[Token]) -> Look {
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
    fn read(typed: &Typed, tokens: &[Token], budget: &Budget) -> Result<Side, TextError> {
        // No right step has more fractions than a hand has numbers.
        let fractions = (0..tokens.len()).filter(|at| fraction_at(tokens, *at).is_some());
        let mut choices: Vec<Vec<usize>> = vec![Vec::new()];
        for at in fractions.take(MAX_NUMBERS) {
            let apart = choices.iter().filter(|chosen| chosen.last().is_none_or(|l| l + 2 < at));
            let longer: Vec<_> = apart.map(|chosen| [&chosen[..], &[at]].concat()).collect();
            choices.extend(longer);
        }
        budget.spend(choices.len() * tokens.len())?;
        let reading = |chosen: &Vec<usize>| {
            read_expr::read(typed, &with_fractions(tokens, |at| chosen.contains(&at)))
        };
        let plain = reading(&choices[0])?;
        // `6÷1/4` may divide by a quarter, but `6÷1÷4` does not.
        let is_bar = |at: usize| {
            !matches!(
                typed.as_typed(&tokens[at].span),
                "÷" | "➗" | ":" | "\\div" | "除以" | "divided by"
            )
        };
        let other = |chosen: &Vec<usize>| {
            let has_bars = chosen.iter().all(|at| is_bar(at + 1));
            reading(chosen).ok().filter(|it| has_bars || it.expr.value() == plain.expr.value())
        };
        let others: Vec<_> = choices[1..].iter().filter_map(other).collect();
        let readings: Vec<_> = [plain].into_iter().chain(others).collect();
        let is_close = |at: usize| {
            tokens[at - 1].kind == Kind::Op(Op::Divide)
                && tokens[at + 1].gap == Gap::None
                && (tokens[at].gap != Gap::None || !is_bar(at - 1))
        };
        let has_close_fraction = choices.iter().flatten().any(|at| *at > 0 && is_close(*at));
        let values = readings.iter().filter_map(|reading| reading.expr.value().ok()).collect();
        let (look, start) = (Look::of(tokens), tokens[0].span.start);
        Ok(Side {
            readings,
            has_close_fraction,
            look,
            start,
            values: text::without_repeats(values),
        })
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

    pub fn can_equal(&self, other: &Side) -> bool {
        self.values.iter().any(|value| other.can_be(*value))
    }
}

/// There is at least one line, and each has at least one side.
pub(super) fn read(
    typed: &Typed,
    signs: &[Sign],
    tokens: &[Token],
    doubts: &mut Doubts,
    budget: &Budget,
) -> Result<Vec<Vec<Side>>, TextError> {
    let written = split(typed, tokens, doubts);
    reject_thousands_commas(typed, signs, &written)?;
    let mut lines: Vec<Vec<Side>> = Vec::new();
    for line in &written {
        let before = lines.last().and_then(|line| line.last());
        let carried = before.and_then(Side::value).filter(|_| carries_on(line, doubts));
        let result = carried.map(|value| result_token(value, &line[0]));
        let sides = read_sides(typed, &[result.as_slice(), line].concat(), budget)?;
        let is_lone_number = matches!(&sides[..], [side] if side.look == Look::Number);
        match (lines.last_mut(), &sides[0]) {
            // Above it is a sum with no result: this is its result, or its next link.
            (Some(above), first)
                if is_open(above)
                    && (is_lone_number
                        || above[above.len() - 1].can_equal(first)
                            && doubts.decide(Doubt::At(first.start), above.len() > 1)) =>
            {
                above.extend(sides);
            }
            // A closing "Answer: 24" says nothing new. Any other lone number is not a step.
            (Some(above), first)
                if is_lone_number && above.iter().any(|it| it.can_equal(first)) => {}
            _ if is_lone_number && written.len() > 1 => {
                let span = line[0].span.start..line[line.len() - 1].span.end;
                return Err(typed.error(AnswerFault::NotAStep, &span));
            }
            _ => lines.push(sides),
        }
    }
    if lines.is_empty() { Err(TextFault::Empty.into()) } else { Ok(lines) }
}

/// The lines as one chain, if there are several and all have one value.
pub(super) fn as_one_chain(lines: Vec<Vec<Side>>) -> Option<Vec<Side>> {
    let has_one_value = lines.iter().flatten().all(|side| side.can_equal(&lines[0][0]));
    (lines.len() > 1 && has_one_value).then(|| lines.into_iter().flatten().collect())
}

fn is_open(line: &[Side]) -> bool {
    line.iter().all(|side| side.look != Look::Number) && line[line.len() - 1].look == Look::Sum
}

/// Whether a step starts with a sign, and so from the last result: `9-5=4, ×2=8`.
fn carries_on(line: &[Token], doubts: &mut Doubts) -> bool {
    match line[0].kind {
        // `-4×-6=24` starts with a negative number, but `-4=24` could not.
        Kind::Op(Op::Subtract) => {
            let sum = line.split(is_equals).next().unwrap_or(line);
            let is_one_number = Look::of(sum) == Look::Number;
            let has_result = line.get(sum.len() + 1..).is_some_and(|it| Look::of(it) != Look::Sum);
            line.len() > sum.len()
                && doubts.decide(Doubt::At(line[0].span.end), is_one_number && has_result)
        }
        Kind::Op(_) => true,
        _ => false,
    }
}

fn result_token(value: Number, before: &Token) -> Token {
    let span = before.span.start..before.span.start;
    Token {
        kind: Kind::Number(Literal { value, spelling: Spelling::Other }),
        span,
        gap: before.gap,
    }
}

fn is_equals(token: &Token) -> bool {
    token.kind == Kind::Equals
}

fn read_sides(typed: &Typed, line: &[Token], budget: &Budget) -> Result<Vec<Side>, TextError> {
    let mut sides = Vec::new();
    let mut start = 0;
    for tokens in line.split(is_equals) {
        let equals = line.get(start + tokens.len());
        sides.push(match (Side::read(typed, tokens, budget), equals) {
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

fn split<'a>(typed: &Typed, tokens: &'a [Token], doubts: &mut Doubts) -> Vec<&'a [Token]> {
    let mut lines = Vec::new();
    for run in tokens.split(|token| token.kind == Kind::Break).filter(|run| !run.is_empty()) {
        let mut start = 0;
        for at in 1..run.len() {
            if is_gap_between_steps(typed, &run[start..at], &run[at..], doubts) {
                lines.push(&run[start..at]);
                start = at;
            }
        }
        lines.push(&run[start..]);
    }
    lines
}

/// A line break ends a step, unless a sign joins the lines. A space ends one only after its
/// result: `9-5=4 4×6=24`, but not `24 = 3 (4+4)`.
fn is_gap_between_steps(
    typed: &Typed,
    line: &[Token],
    rest: &[Token],
    doubts: &mut Doubts,
) -> bool {
    let next = &rest[0];
    let last = &line[line.len() - 1];
    if next.gap == Gap::None || !last.ends_operand() {
        return false;
    }
    let starts_operand =
        matches!(next.kind, Kind::Number(_) | Kind::Open(_) | Kind::Root | Kind::Sqrt);
    if next.gap == Gap::Line && starts_operand {
        return true;
    }
    let Some(equals) = line.iter().rposition(is_equals) else { return false };
    let (sum, result) = (&line[..equals], &line[equals + 1..]);
    let is_after_result = Look::of(result) != Look::Sum && Look::of(sum) != Look::Number;
    let value = |side| read_expr::read(typed, side).ok().map(|it| it.expr.value());
    let is_false = || value(sum.rsplit(is_equals).next().unwrap_or(sum)) != value(result);
    let is_tight = rest.get(1).is_some_and(|number| number.gap == Gap::None);
    let likely = match &next.kind {
        Kind::Number(_) if !matches!(last.kind, Kind::Close(_)) => return true,
        // `= 4 (6)` may be a product. With more after its bracket, that could hide a false result.
        Kind::Open(_) if is_after_result && !is_one_bracket(rest) && is_false() => return true,
        _ if starts_operand => is_after_result,
        Kind::Op(_) if next.gap == Gap::Line && is_after_result && rest.iter().any(is_equals) => {
            return true;
        }
        // `8 -2=6` runs on, but `-4 -4×-6=24` takes up its result.
        Kind::Op(Op::Subtract) if is_tight => {
            let repeats = result.iter().zip(rest).all(|(made, taken)| made.kind == taken.kind);
            is_after_result && repeats
        }
        _ => return false,
    };
    // With no equals sign to come, the rest is less likely a step than a slip.
    (likely || rest.iter().any(is_equals)) && doubts.decide(Doubt::At(next.span.start), likely)
}

/// Whether the side that `tokens` begin is a bracket with none inside it, and no more.
fn is_one_bracket(tokens: &[Token]) -> bool {
    let closer = tokens.iter().position(|token| matches!(token.kind, Kind::Close(_)));
    closer.is_none_or(|at| {
        tokens.get(at + 1).is_none_or(|next| matches!(next.kind, Kind::Equals | Kind::Open(_)))
    })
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
            let sum = || read_expr::read(typed, before.rsplit(is_equals).nth(1)?).ok();
            span.contains(&before[before.len() - 1].span.start)
                && after[0].span.end >= span.end
                && after.get(1).is_some_and(|sign| !is_equals(sign))
                && !digits[digits.len() - 3..].starts_with('0')
                && sum().is_some_and(|sum| sum.expr.value().ok() != digits.parse().ok())
        };
        if !lines.windows(2).any(parts_steps) {
            return Err(typed.error(TextFault::ThousandsComma, &span));
        }
    }
    Ok(())
}
