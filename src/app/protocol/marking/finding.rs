//! What the worker finds in one answer: its verdict, and how much of that to tell while it is
//! still being written.

use serde::{Deserialize, Serialize};

use super::{Attempt, Unreadable};
use crate::{
    cards::{AnswerFault, Checker, Flaw, Game, Left, Line, Puzzle, Verdict, answers_on},
    search::Status,
};

/// An answer to mark, with the game and hand to check it against unless it names its own hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub text: String,
    pub game: Game,
    pub hand: Option<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The verdict if the answer ends here. A claim of "no solution" is accepted until a search has
    /// checked it.
    pub verdict: Result<Verdict, Unreadable>,
    pub so_far: SoFar,
    /// The cards and results that the next step may use.
    pub numbers: Vec<Left>,
    /// The puzzle and the writer's steps, for finding a right way. `None` if the hand is not known.
    pub attempt: Option<Attempt>,
}

/// What to say about an answer that the writer may not have finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SoFar {
    /// Nothing is wrong with the lines that have ended.
    Going {
        lines: Vec<Line>,
        /// What would be wrong if the answer stopped here, where that is worth saying.
        remark: Option<Verdict>,
    },
    /// A step that has ended is wrong.
    Slipped(Verdict),
    /// The answer is right, has used up the cards, or says that there is no solution.
    Complete,
    /// No further typing can make the answer readable.
    Unreadable,
    /// The text holds this many answers, each with its own hand.
    Several(usize),
}

impl Exercise {
    fn checker(&self) -> Checker<'_> {
        Checker::new(&self.game, self.hand.as_ref(), &|_| Status::Impossible)
    }

    pub(super) fn mark(&self) -> Finding {
        let verdict = self.checker().check(&self.text);
        let (ended, all_true) = (self.check_ended_steps(), self.check_true_steps());
        let steps = all_true.as_ref().or(ended.as_ref());
        let answers = answers_on(&self.text).map_or(0, |answers| answers.len());
        let so_far = match (&verdict, &ended) {
            _ if answers > 1 => SoFar::Several(answers),
            (Err(error), _) if !error.is_unfinished() => SoFar::Unreadable,
            (Ok(verdict), _) if leaves_nothing_to_add(verdict) => SoFar::Complete,
            (_, Some(ended)) if !ended.is_sound() => SoFar::Slipped(ended.clone()),
            _ => SoFar::Going {
                lines: steps.map(|steps| steps.lines.clone()).unwrap_or_default(),
                remark: self.remark(verdict.as_ref().ok()),
            },
        };
        let attempt = match &verdict {
            Ok(verdict) => Attempt::of(verdict, self.game.size),
            Err(error) if error.is(AnswerFault::AnswerMissing) => {
                self.checker().puzzle_of(&self.text).map(Attempt::blank)
            }
            Err(_) => ended.as_ref().and_then(|ended| Attempt::of(ended, self.game.size)),
        };
        let numbers = steps.map_or_else(|| self.cards(), |steps| steps.left.clone());
        Finding { verdict: verdict.map_err(Unreadable::from), so_far, numbers, attempt }
    }

    /// The hand's cards, which are the numbers that the first step may use.
    pub fn cards(&self) -> Vec<Left> {
        self.hand.iter().flat_map(Puzzle::numbers).copied().map(Left::Card).collect()
    }

    /// The verdict on the steps before the one being written.
    fn check_ended_steps(&self) -> Option<Verdict> {
        let ended = &self.text[..self.text.rfind(['\n', ',', '，', ';', '；'])?];
        ended.contains(['=', '＝']).then(|| self.checker().check_so_far(ended).ok())?
    }

    /// The verdict on every step, if each is true and the last has its result.
    fn check_true_steps(&self) -> Option<Verdict> {
        let verdict = self.checker().check_so_far(&self.text).ok()?;
        (verdict.is_sound() && verdict.states_result).then_some(verdict)
    }

    /// What is worth saying about an unfinished line: that it has a fault, or that it makes the
    /// target too soon.
    fn remark(&self, if_ended: Option<&Verdict>) -> Option<Verdict> {
        let so_far = self.checker().check_so_far(&self.text).ok()?;
        match so_far.flaws.first() {
            // While `8×3=24` is being typed, `8×3=2` is not a mistake.
            Some(Flaw::Miscalculated { value, claimed, .. })
                if value.to_string().starts_with(&claimed.to_string()) =>
            {
                None
            }
            Some(_) => Some(so_far),
            None => if_ended.filter(|verdict| verdict.value == Some(verdict.target)).cloned(),
        }
    }
}

fn leaves_nothing_to_add(verdict: &Verdict) -> bool {
    let is_used_up = verdict.had_hand && !verdict.rules.subset && verdict.left.len() == 1;
    verdict.is_correct() || is_used_up && verdict.is_sound()
}
