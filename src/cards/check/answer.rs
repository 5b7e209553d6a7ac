//! Marks an answer once its hand is set aside: each of its ways, against the right target and rules.

use super::{
    Checker,
    budget::Budget,
    doubts::{self, Doubts, Outcome},
    judge::{Completeness, Conditions},
    lines, no_solution, rereading, steps, wrapping,
};
use crate::{
    cards::{
        model::{CardFault, DEFAULT_TARGET, Number, Op, Puzzle, Rules, puzzle::check_target},
        text::{
            fault::AnswerFault,
            read_puzzle::Stated,
            read_tokens::{self, Kind, Token},
        },
    },
    text::{Fault, Sign, TextFault, Typed, mark},
};

/// An answer, apart from the hand that its text states.
#[derive(Clone, Copy)]
pub(super) struct Answer<'a> {
    pub checker: Checker<'a>,
    pub typed: &'a Typed<'a>,
    pub stated: Option<&'a Stated>,
    pub completeness: Completeness,
    pub budget: &'a Budget,
}

impl Answer<'_> {
    fn hand(&self) -> Option<&[Number]> {
        self.stated.map(|it| &it.numbers[..]).or(self.checker.on_table.map(Puzzle::numbers))
    }

    /// `None` with no hand and no game.
    fn rules(&self) -> Option<Rules> {
        let Checker { game, is_in_game, on_table, .. } = self.checker;
        (self.stated.map(|it| it.rules))
            .or(on_table.map(Puzzle::rules))
            .or(is_in_game.then_some(game.rules))
    }

    /// Each of the ways that "or" joins must be right. The verdict is that of the first that is not.
    pub fn mark(&self, signs: &[Sign]) -> Outcome {
        if no_solution::is_given_up(signs) {
            return Err(AnswerFault::AnswerMissing.into());
        }
        let bare = wrapping::bare(
            self.typed,
            signs,
            self.hand().unwrap_or_default(),
            self.rules().unwrap_or_default(),
        );
        let signs = if no_solution::is_claimed(signs) { signs } else { &bare };
        // It costs a search, and cannot be one of several ways.
        let claim = signs.iter().find(|sign| sign.folded == mark::NO_SOLUTION);
        if let Some(claim) = claim.filter(|_| !no_solution::is_claimed(signs)) {
            return Err(self.typed.error(AnswerFault::UnknownSign, &claim.span));
        }
        let mark_way = |way| doubts::best_reading(&|doubts| self.mark_way(way, doubts));
        let ways = signs.split(|sign| sign.folded == mark::OR).map(mark_way);
        let mut verdicts = Vec::new();
        for (at, way) in ways.enumerate() {
            verdicts.push(way.map_err(|error| match self.stated {
                _ if !error.is(TextFault::Empty) => error,
                _ if at > 0 => AnswerFault::EndsEarly.into(),
                Some(_) => AnswerFault::AnswerMissing.into(),
                None => error,
            })?);
        }
        let mut verdict =
            verdicts.remove(verdicts.iter().position(|it| !it.is_correct()).unwrap_or(0));
        if verdict.is_correct() && !verdicts.is_empty() {
            verdict.lines.extend(verdicts.into_iter().flat_map(|way| way.lines));
            verdict.working.clear();
        }
        Ok(verdict)
    }

    fn mark_way(&self, signs: &[Sign], doubts: &mut Doubts) -> Outcome {
        let Answer { checker, typed, completeness, budget, .. } = *self;
        let Checker { game, is_in_game, on_table, solver } = checker;
        let usual_target = (!is_in_game).then(|| DEFAULT_TARGET.into());
        let (hand, rules) = (self.hand(), self.rules());
        let target = match self.stated {
            Some(stated) => stated.target.or(game.target).or(usual_target),
            None => on_table.map(Puzzle::target).or(game.target),
        };
        let or_default =
            |target: Option<Number>| target.or(usual_target).ok_or(CardFault::NoTarget);

        budget.spend(signs.len())?;
        if no_solution::is_claimed(signs) {
            let (hand, rules) = hand.zip(rules).ok_or(AnswerFault::HandNeeded)?;
            let puzzle = Puzzle::new(hand.to_vec(), or_default(target)?, rules)?;
            return no_solution::judge(&puzzle, solver(&puzzle));
        }
        let signs = rereading::with_stops(signs, doubts);
        let tokens = read_tokens::tokens(typed, &signs, game.faces)?;
        let tokens = rereading::reread(typed, &tokens, hand.and(target), doubts);
        let lines = lines::read(typed, &signs, &tokens, doubts, budget)?;
        let steps = steps::read(&lines, hand.map(<[Number]>::len), doubts);

        let claimed = steps.last().and_then(|last| last.result.as_ref()).map(|it| it.value);
        let target = or_default(target.or(claimed))?;
        let rules = rules.unwrap_or_else(|| rules_allowing(&tokens));
        check_target(target, rules).map_err(|fault| fault.about(target))?;
        if let Some(hand) = hand {
            Puzzle::new(hand.to_vec(), target, rules)?;
        }
        let conditions = Conditions { hand, target, rules, completeness, budget };
        let as_steps = conditions.judge(steps);
        match lines::as_one_chain(lines).filter(|_| !doubts::is_final(&as_steps)) {
            // A further line of the same value may be a link.
            Some(chain) => {
                let as_chain =
                    conditions.judge(steps::read(&[chain], hand.map(<[Number]>::len), doubts));
                if doubts::is_final(&as_chain) { as_chain } else { as_steps }
            }
            None => as_steps,
        }
    }
}

/// With no hand and no game, nothing forbids a sign.
fn rules_allowing(tokens: &[Token]) -> Rules {
    let mut rules = Rules::default();
    for token in tokens {
        match token.kind {
            Kind::Op(Op::Power) | Kind::Raised(_) => rules.powers = true,
            Kind::Root | Kind::Sqrt => rules.roots = true,
            Kind::Factorial => rules.factorial = true,
            _ => {}
        }
    }
    rules
}
