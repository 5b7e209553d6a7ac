//! Gives signs and tokens their everyday meaning, where they have one beside the grammar's.

use super::{
    doubts::{Doubt, Doubts},
    lines::Look,
    wrapping::is_equals,
};
use crate::{
    cards::{
        model::{Number, Op},
        text::{
            read_expr::{self, fraction_at},
            read_tokens::{Gap, Kind, Literal, Token},
        },
    },
    text::{ARROW, Sign, Typed},
};

/// The factorial of anything larger is seldom what an answer ends on.
const LARGEST_LIKELY_FACTORIAL: i32 = 4;

/// Ends a step at a point or a dot after its result, as in `9-5=4.2×3=6` and `9-5=4 • 2×3=6`.
pub(super) fn with_stops(signs: &[Sign], doubts: &mut Doubts) -> Vec<Sign> {
    let mut stopped = signs.to_vec();
    let last_equals = signs.iter().rposition(|sign| is_equals(sign.folded)).unwrap_or_default();
    let is_digit = |at: usize| signs.get(at).is_some_and(|sign| sign.folded.is_ascii_digit());
    let mut is_after_equals = false;
    for (at, sign) in signs[..last_equals].iter().enumerate() {
        let is_stop = match sign.folded {
            '.' if is_after_equals && is_digit(at - 1) && is_digit(at + 1) => {
                // A number has one point at most, so a second is a stop.
                let number =
                    stopped[..at].rsplit(|it| !matches!(it.folded, '0'..='9' | '.')).next();
                let has_point = number.is_some_and(|it| it.iter().any(|sign| sign.folded == '.'));
                let next = signs[at + 1..].iter().find(|it| !matches!(it.folded, '0'..='9' | ' '));
                let begins_sum = next.is_some_and(|next| !is_end(next.folded));
                has_point || begins_sum && doubts.decide(Doubt::At(sign.span.start), false)
            }
            '.' if is_after_equals && matches!(signs[at - 1].folded, ')' | ']') => true,
            '•' | '·' if is_after_equals => {
                doubts.decide(Doubt::At(sign.span.start), sign.folded == '•')
            }
            _ => false,
        };
        if is_stop {
            stopped[at].folded = ';';
        }
        is_after_equals = is_equals(sign.folded) || is_after_equals && !is_stop;
    }
    stopped
}

fn is_end(sign: char) -> bool {
    matches!(sign, ',' | ';' | '。') || is_equals(sign)
}

/// `target` is the one that a known hand has to make.
pub(super) fn reread(
    typed: &Typed,
    tokens: &[Token],
    target: Option<Number>,
    doubts: &mut Doubts,
) -> Vec<Token> {
    let makes_target = |sum: &[Token]| {
        target.is_some()
            && read_expr::read(typed, sum).is_ok_and(|it| it.expr.value().ok() == target)
    };
    let mut plain: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let (kind, length) = if let Some((number, length)) = mixed_number(typed, rest)
            && doubts.decide(Doubt::MixedNumbers, false)
        {
            (Kind::Number(number), length)
        } else if let Some((length, likely)) = exclamation(&plain, rest, &makes_target)
            && doubts.decide(Doubt::At(token.span.start), likely)
        {
            (Kind::Break, length)
        } else if is_arrow_after_result(typed, &plain, token) {
            (Kind::Break, 1)
        } else {
            (token.kind.clone(), 1)
        };
        at += length;
        // A result may be written as a puzzle's target may: `= +24`, or after a comma. And a
        // chain goes on past a tick or a note.
        let is_after_equals = plain.last().is_some_and(|last| last.kind == Kind::Equals);
        if is_after_equals && matches!(kind, Kind::Break | Kind::Op(Op::Add)) {
            continue;
        }
        while plain.pop_if(|last| kind == Kind::Equals && last.kind == Kind::Break).is_some() {}
        // An answer may open as it would after its question: `= 4×6`.
        if kind == Kind::Equals && plain.is_empty() && at < tokens.len() {
            continue;
        }
        plain.push(Token { kind, span: token.span.start..tokens[at - 1].span.end, gap: token.gap });
    }
    plain
}

/// An arrow is an equals sign, but not in `9-5=4 → ×2=8`.
fn is_arrow_after_result(typed: &Typed, before: &[Token], token: &Token) -> bool {
    let last_side = before.iter().rposition(|it| matches!(it.kind, Kind::Equals | Kind::Break));
    token.kind == Kind::Equals
        && typed.signs.iter().any(|sign| sign.span == token.span && sign.folded == ARROW)
        && last_side.is_some_and(|at| {
            before[at].kind == Kind::Equals && Look::of(&before[at + 1..]) == Look::Number
        })
}

/// The `4 4/5` or `4\frac{4}{5}` that `tokens` start with, and its length.
fn mixed_number(typed: &Typed, tokens: &[Token]) -> Option<(Literal, usize)> {
    let [Token { kind: Kind::Number(units), .. }, next, ..] = tokens else { return None };
    let (start, length) = match next.kind {
        Kind::Open(_) if typed.as_typed(&next.span).ends_with("frac") => {
            matches!(tokens.get(5)?.kind, Kind::Close(_)).then_some((2, 6))?
        }
        _ => (next.gap == Gap::Space).then_some((1, 4))?,
    };
    let fraction = fraction_at(tokens, start).filter(|it| it.value < Number::from(1))?;
    let value = Op::Add.apply(units.value, fraction.value).ok()?;
    units.value.is_whole().then_some((Literal { value, ..fraction }, length))
}

/// How many exclamation marks `rest` starts with, if they end an equation or the answer,
/// and whether that is likelier than a factorial.
fn exclamation(
    before: &[Token],
    rest: &[Token],
    makes_target: &dyn Fn(&[Token]) -> bool,
) -> Option<(usize, bool)> {
    let length = rest.iter().take_while(|token| token.kind == Kind::Factorial).count();
    let ends_step = rest.get(length).is_none_or(|next| match next.kind {
        Kind::Break => true,
        Kind::Number(_) | Kind::Open(_) => next.gap != Gap::None,
        _ => next.gap == Gap::Line && next.kind != Kind::Equals,
    });
    if length == 0 || !ends_step {
        return None;
    }
    let step = before.rsplit(|token| token.kind == Kind::Break).next()?;
    let side = step.rsplit(|token| token.kind == Kind::Equals).next()?;
    let last_line = &side[side.iter().rposition(|token| token.gap == Gap::Line).unwrap_or(0)..];
    let has_equals = |tokens: &[Token]| tokens.iter().any(|token| token.kind == Kind::Equals);
    if Look::of(last_line) == Look::Number && makes_target(last_line) {
        return Some((length, true));
    }
    if side.is_empty() || Look::of(side) == Look::Sum {
        return (has_equals(step) || makes_target(side) || makes_target(last_line))
            .then_some((length, false));
    }
    let is_small = matches!(side, [Token { kind: Kind::Number(result), .. }]
        if result.value <= LARGEST_LIKELY_FACTORIAL.into());
    has_equals(before).then_some((length, !(is_small && rest.len() == 1)))
}
