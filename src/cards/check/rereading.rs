//! Gives tokens their everyday meaning, where they have one beside the grammar's.

use super::{
    doubts::{Doubt, Doubts},
    lines::Look,
};
use crate::{
    cards::{
        model::{Number, Op},
        text::{
            read_expr::fraction_at,
            read_tokens::{Gap, Kind, Literal, Token},
        },
    },
    text::Typed,
};

/// The factorial of anything larger is seldom what an answer ends on.
const LARGEST_LIKELY_FACTORIAL: i32 = 4;

pub(super) fn reread(typed: &Typed, tokens: &[Token], doubts: &mut Doubts) -> Vec<Token> {
    let mut plain: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let (kind, length) = if let Some((number, length)) = mixed_number(typed, rest)
            && doubts.decide(Doubt::MixedNumbers, false)
        {
            (Kind::Number(number), length)
        } else if let Some((length, likely)) = exclamation(&plain, rest)
            && doubts.decide(Doubt::At(token.span.start), likely)
        {
            (Kind::Break, length)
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
        plain.push(Token { kind, span: token.span.start..tokens[at - 1].span.end, gap: token.gap });
    }
    plain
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

/// How many exclamation marks `rest` starts with, if they end an equation or a closing result,
/// and whether that is likelier than a factorial.
fn exclamation(before: &[Token], rest: &[Token]) -> Option<(usize, bool)> {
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
    let has_equals = |tokens: &[Token]| tokens.iter().any(|token| token.kind == Kind::Equals);
    if side.is_empty() || Look::of(side) == Look::Sum {
        return has_equals(step).then_some((length, false));
    }
    let is_small = matches!(side, [Token { kind: Kind::Number(result), .. }]
        if result.value <= LARGEST_LIKELY_FACTORIAL.into());
    has_equals(before).then_some((length, !(is_small && rest.len() == 1)))
}
