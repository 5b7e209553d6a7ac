//! What Check shows: each answer's verdict, and how much of it to tell before it is finished.

use super::Tally;
use crate::{
    app::state::{field::Field, work::ResultStatus},
    cards::{Checker, Flaw, Game, Left, Line, Marking, Puzzle, Rules, Verdict, search_on_page},
    search::Status,
    text::{MAX_CHARACTERS, TextError},
};

/// What an answer is checked against, unless it names its own hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub game: Game,
    pub hand: Option<Puzzle>,
    /// Whether that hand has a solution, once the worker has said.
    pub status: Option<Status>,
}

/// How far the answer has got.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerState {
    Blank,
    /// It is still being written. Nothing is wrong with the lines that have ended.
    Going {
        lines: Vec<Line>,
        /// What would be wrong if it stopped here, where that is worth saying.
        so_far: Option<Verdict>,
    },
    Judged(Verdict),
    Unreadable(TextError),
    /// Several answers, each with its own hand.
    Page(Vec<Marking>),
}

impl Exercise {
    pub fn rules(&self) -> Rules {
        self.hand.as_ref().map_or(self.game.rules, Puzzle::rules)
    }

    /// The page searches too, so that a mark need not wait for the worker.
    fn status_of(&self, puzzle: &Puzzle) -> Status {
        let known = self.status.filter(|_| self.hand.as_ref() == Some(puzzle));
        known.unwrap_or_else(|| search_on_page(puzzle))
    }

    pub fn is_impossible(&self, puzzle: &Puzzle) -> bool {
        self.status_of(puzzle) == Status::Impossible
    }

    /// Whether `verdict` is on a try at a hand that nothing solves.
    pub fn was_in_vain(&self, verdict: &Verdict) -> bool {
        !verdict.is_correct() && verdict.puzzle().is_some_and(|it| self.is_impossible(&it))
    }

    fn check(&self, text: &str) -> Result<Verdict, TextError> {
        Checker::new(&self.game, self.hand.as_ref(), &|it| self.status_of(it)).check(text)
    }

    fn check_so_far(&self, text: &str) -> Result<Verdict, TextError> {
        Checker::new(&self.game, self.hand.as_ref(), &|it| self.status_of(it)).check_so_far(text)
    }

    pub(super) fn mark(&self, text: &str) -> Vec<Marking> {
        // A field keeps only so much, and a page that it has cut short must not be marked.
        let is_whole = text.chars().count() < 2 * MAX_CHARACTERS;
        match is_whole
            .then(|| Checker::new(&self.game, None, &|it| self.status_of(it)).check_page(text))
            .flatten()
        {
            Some(page) if page.len() > 1 => page,
            _ => vec![Marking { text: text.into(), line: 1, verdict: self.check(text) }],
        }
    }

    pub(super) fn has_verdict(&self, text: &str) -> bool {
        self.mark(text).iter().any(|marking| marking.verdict.is_ok())
    }

    pub(super) fn is_answered_by(&self, text: &str) -> bool {
        self.check(text).is_ok_and(|verdict| leaves_nothing_to_add(&verdict))
    }

    /// The verdict on the steps before the one being written.
    fn check_ended_steps(&self, text: &str) -> Option<Verdict> {
        let end = text.rfind(['\n', ',', '，', ';', '；'])?;
        self.check_so_far(&text[..end]).ok().filter(|_| text[..end].contains(['=', '＝']))
    }

    /// The verdict on every step, if each is true and the last has its result.
    fn check_true_steps(&self, text: &str) -> Option<Verdict> {
        let verdict = self.check_so_far(text).ok()?;
        (verdict.is_sound() && verdict.states_result).then_some(verdict)
    }

    /// The cards and results that the next step may use.
    pub(super) fn numbers_left(&self, text: &str) -> Vec<Left> {
        match self.check_true_steps(text).or_else(|| self.check_ended_steps(text)) {
            Some(verdict) => verdict.left,
            None => self.hand.iter().flat_map(Puzzle::numbers).copied().map(Left::Card).collect(),
        }
    }

    /// What is worth saying of an open line: a fault in it, or that it makes the target too soon.
    fn remark(&self, text: &str, if_ended: Option<Verdict>) -> Option<Verdict> {
        let so_far = self.check_so_far(text).ok()?;
        match so_far.flaws.first() {
            // The 2 of `8×3=24` is no mistake.
            Some(Flaw::Miscalculated { value, claimed, .. })
                if value.to_string().starts_with(&claimed.to_string()) =>
            {
                None
            }
            Some(_) => Some(so_far),
            None => if_ended.filter(|verdict| verdict.value == Some(verdict.target)),
        }
    }

    /// `markings` are those of `answer`.
    pub(super) fn progress(&self, answer: &Field, mut markings: Vec<Marking>) -> AnswerState {
        let is_one_answer = markings.iter().skip(1).all(|it| it.verdict.is_err());
        let verdict = match markings.len() {
            _ if answer.is_blank() => return AnswerState::Blank,
            1 => markings.remove(0).verdict,
            _ if answer.is_submitted || !is_one_answer => return AnswerState::Page(markings),
            // A step that is half written is no line of a page.
            _ => match self.check(&answer.text) {
                Err(error) if !error.is_unfinished() => return AnswerState::Page(markings),
                verdict => verdict,
            },
        };
        let is_over = answer.is_submitted || verdict.as_ref().is_ok_and(leaves_nothing_to_add);
        match (verdict, self.check_ended_steps(&answer.text)) {
            (Err(error), _) if answer.is_mistake(&error) => AnswerState::Unreadable(error),
            (Ok(verdict), _) if is_over => AnswerState::Judged(verdict),
            (_, Some(ended)) if !ended.is_sound() => AnswerState::Judged(ended),
            (verdict, ended) => {
                let steps = self.check_true_steps(&answer.text).or(ended);
                let lines = steps.map(|steps| steps.lines).unwrap_or_default();
                AnswerState::Going { lines, so_far: self.remark(&answer.text, verdict.ok()) }
            }
        }
    }
}

/// Whether an answer is right, has used up the cards, or says that there is no solution.
fn leaves_nothing_to_add(verdict: &Verdict) -> bool {
    let is_used_up = verdict.had_hand && !verdict.rules.subset && verdict.left.len() == 1;
    verdict.is_correct() || verdict.says_no_solution || is_used_up && verdict.is_sound()
}

/// Everything that the Check screen draws.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckOnShow {
    pub exercise: Exercise,
    pub text: String,
    pub progress: AnswerState,
    pub standing: Option<ResultStatus>,
    /// Whether it is finished and has a verdict, so that the pad can make way.
    pub is_marked: bool,
    pub numbers: Vec<Left>,
    /// With this answer in it, once that is finished.
    pub tally: Tally,
    pub is_in_review: bool,
    /// Whether any earlier answer is in the tally.
    pub has_earlier: bool,
}

/// The worst among the answers.
pub(super) fn standing_of(markings: &[Marking]) -> ResultStatus {
    let verdicts = || markings.iter().filter(|it| !it.is_remark()).map(|it| it.verdict.as_ref());
    if verdicts().any(|verdict| verdict.is_err()) {
        ResultStatus::Invalid
    } else if verdicts().flatten().all(Verdict::is_correct) {
        ResultStatus::Correct
    } else {
        ResultStatus::Wrong
    }
}
