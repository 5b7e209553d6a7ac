//! The sheet's list of questions. It holds only what the user entered, because the worker computes
//! the marks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        protocol::marking::Exercise,
        state::{
            cards::{Card, HandEditor, Table},
            field::Field,
            link::{Link, MAX_HANDS, hands_text},
            merge::{merge_lists, take_if_untouched},
            tab::Tab,
        },
    },
    cards::{Game, Puzzle},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    /// The question's hand. Its game is fixed once the hand is complete or the answer is begun, so
    /// later changes to settings do not change the mark.
    pub hand: HandEditor,
    /// The answer. It counts as submitted once the user finishes it or leaves the question.
    pub answer: Field,
    /// Whether the user has started on the answer, even if some cards were not entered.
    pub is_answering: bool,
    /// The hand that this question has put in Review.
    pub in_review: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub right: u32,
    pub marked: u32,
    /// Countdown rounds are scored, and are not among those marked right or wrong.
    pub points: u32,
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// There is always at least one question. Only the current one, at `in_hand`, may be empty.
    pub questions: Vec<Rc<Question>>,
    pub in_hand: usize,
    /// The headings of pasted pages, such as a name and a date.
    pub headings: Vec<String>,
    /// The link that supplied the hands, if the sheet is for a printed worksheet.
    pub link: Option<String>,
    /// The score carried over from earlier releases, which counted answers without storing them.
    pub earlier: Score,
    /// The hand that was on the table when marking was last opened, kept so that reopening does not
    /// add it twice.
    pub on_table: Option<Puzzle>,
    /// Whether Enter was pressed before the worker could say if the answer was complete.
    pub has_early_enter: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Sheet {
            questions: vec![Rc::default()],
            in_hand: 0,
            headings: Vec::new(),
            link: None,
            earlier: Score::default(),
            on_table: None,
            has_early_enter: false,
        }
    }
}

impl Score {
    pub fn is_none(self) -> bool {
        self == Score::default()
    }
}

impl Question {
    pub fn new(table: Table, answer: Field) -> Question {
        let hand = HandEditor { table, ..HandEditor::default() };
        Question { hand, is_answering: !answer.is_blank(), answer, in_review: None }
    }

    /// A question for `puzzle`, whose size and target may differ from `game`'s, as a teacher's own
    /// hand can.
    pub fn about(puzzle: &Puzzle, game: &Game, answer: Field) -> Question {
        let (size, target) = (puzzle.numbers().len(), Some(puzzle.target()));
        let game = Game { size, target, rules: puzzle.rules(), ..*game };
        let cards = puzzle.numbers().iter().map(|number| Card::worth(*number, &game)).collect();
        Question::new(Table { cards, dealt_target: None, own_game: Some(game) }, answer)
    }

    pub fn is_empty(&self) -> bool {
        self.hand.table.cards.is_empty() && self.answer.is_blank()
    }

    pub fn puzzle(&self, chosen: &Game) -> Option<Puzzle> {
        self.hand.table.puzzle(chosen)?.ok()
    }

    pub fn exercise(&self, chosen: &Game) -> Exercise {
        let table = &self.hand.table;
        let game = Game { target: table.target(chosen), ..table.game(chosen) };
        Exercise { text: self.answer.text.clone(), game, hand: self.puzzle(chosen) }
    }

    /// Whether the keypad is entering cards, as opposed to the answer.
    pub fn takes_cards(&self, chosen: &Game) -> bool {
        self.hand.cursor(chosen).is_some() && !self.is_answering
    }

    fn has_same_work(&self, other: &Question) -> bool {
        (&self.hand.table, &self.answer) == (&other.hand.table, &other.answer)
    }
}

impl Sheet {
    /// The link that opens these hands for marking. `None` if there are no hands or too many.
    pub fn link_for(hands: &[Puzzle], game: &Game) -> Option<Link> {
        let link = Link::to(Tab::Cards).with("mark", &hands_text(hands, game)).in_game(game);
        (1..=MAX_HANDS).contains(&hands.len()).then_some(link)
    }

    pub fn question(&self) -> &Question {
        &self.questions[self.in_hand]
    }

    pub fn question_mut(&mut self) -> &mut Question {
        Rc::make_mut(&mut self.questions[self.in_hand])
    }

    /// The questions that have anything in them, each with its place.
    pub fn entered(&self) -> impl Iterator<Item = (usize, &Rc<Question>)> {
        self.questions.iter().enumerate().filter(|(_, question)| !question.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.entered().next().is_none() && self.earlier.is_none()
    }

    /// How many more questions it can take.
    pub fn room(&self) -> usize {
        MAX_HANDS.saturating_sub(self.entered().count())
    }

    /// The next unfinished question after the current one, wrapping round at the end.
    pub fn next_open(&self) -> Option<usize> {
        let open = || self.entered().filter(|(_, it)| !it.answer.is_submitted).map(|(at, _)| at);
        open().find(|at| *at > self.in_hand).or(open().find(|at| *at < self.in_hand))
    }

    /// Whether Next adds a new question. Otherwise Next goes to an unfinished question, or to the
    /// list.
    pub fn grows(&self) -> bool {
        self.in_hand + 1 == self.questions.len() && self.link.is_none() && self.room() > 0
    }

    /// Makes question `at` the current one, and drops any other question that is empty.
    pub fn go_to(&mut self, at: usize) {
        let at = at.min(self.questions.len() - 1);
        self.in_hand = self.entered().filter(|(its, _)| *its < at).count();
        let mut places = 0..;
        self.questions.retain(|question| places.next() == Some(at) || !question.is_empty());
        self.has_early_enter = false;
    }

    /// Adds a question at the end, and makes it the current one.
    pub fn add(&mut self, question: Question) {
        self.questions.push(question.into());
        self.go_to(self.questions.len() - 1);
    }

    pub(super) fn remove_question(&mut self) {
        self.questions.remove(self.in_hand);
        if self.questions.is_empty() {
            self.questions.push(Rc::default());
        }
        self.go_to(self.in_hand);
    }

    /// Keeps the current question of `ours` selected after another window has changed the sheet.
    pub fn keep_in_hand(&mut self, ours: &Sheet) {
        if self.link == ours.link {
            let unchanged = self.questions.iter().position(|it| it.has_same_work(ours.question()));
            self.go_to(unchanged.unwrap_or(ours.in_hand));
        }
    }

    pub fn has_same_work(&self, other: &Sheet) -> bool {
        (self.entered().count(), self.earlier) == (other.entered().count(), other.earlier)
            && self.entered().zip(other.entered()).all(|((_, a), (_, b))| a.has_same_work(b))
    }

    /// Appends the questions of `theirs`, skipping any that this sheet already has.
    pub fn merge(&mut self, theirs: &Sheet) {
        if self.is_empty() {
            return self.clone_from(theirs);
        }
        let entered: Vec<_> = theirs.entered().map(|(_, question)| question.clone()).collect();
        merge_lists(&mut self.questions, &entered, |a, b| a.has_same_work(b), |_, _| {});
        merge_lists(&mut self.headings, &theirs.headings, PartialEq::eq, |_, _| {});
        // The two scores are not added, because importing twice would then count each answer twice.
        take_if_untouched(&mut self.earlier, &theirs.earlier);
        self.go_to(self.in_hand);
    }
}
