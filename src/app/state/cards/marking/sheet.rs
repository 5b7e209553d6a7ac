//! The list of questions. It holds what the user entered and no marks, which are the worker's.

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
    /// Its table takes a game of its own with the last card or the first sign of the answer, so
    /// that no later setting changes the mark.
    pub hand: HandEditor,
    /// It is submitted once the user has finished it or moved on.
    pub answer: Field,
    /// Whether the user has gone on to the answer, with all its cards or without.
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
    /// Never none. Only the one in hand may be empty.
    pub questions: Vec<Rc<Question>>,
    pub in_hand: usize,
    /// The headings of pasted pages, such as a name and a date.
    pub headings: Vec<String>,
    /// The link that set its hands, if it is a printed worksheet.
    pub link: Option<String>,
    /// Answers that were counted before there were sheets, of which only the number was kept.
    pub earlier: Score,
    /// What lay on the table when marking was last opened. Opening it again does not add that twice.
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

    /// `puzzle` may have another size or target than `game`, as a teacher's own hand can.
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

    /// Whether the keys are those for cards, and not those for the answer.
    pub fn takes_cards(&self, chosen: &Game) -> bool {
        self.hand.cursor(chosen).is_some() && !self.is_answering
    }

    fn has_same_work(&self, other: &Question) -> bool {
        (&self.hand.table, &self.answer) == (&other.hand.table, &other.answer)
    }
}

impl Sheet {
    /// The link that marks these hands, unless they are none or more than a sheet takes.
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

    /// The next question that is not finished, going round from the one in hand.
    pub fn next_open(&self) -> Option<usize> {
        let open = || self.entered().filter(|(_, it)| !it.answer.is_submitted).map(|(at, _)| at);
        open().find(|at| *at > self.in_hand).or(open().find(|at| *at < self.in_hand))
    }

    /// Whether Next begins a new question. Otherwise it leads to an open one, or to the list.
    pub fn grows(&self) -> bool {
        self.in_hand + 1 == self.questions.len() && self.link.is_none() && self.room() > 0
    }

    /// Takes a question in hand, and drops any other that is empty.
    pub fn go_to(&mut self, at: usize) {
        let at = at.min(self.questions.len() - 1);
        self.in_hand = self.entered().filter(|(its, _)| *its < at).count();
        let mut places = 0..;
        self.questions.retain(|question| places.next() == Some(at) || !question.is_empty());
        self.has_early_enter = false;
    }

    /// Adds a question at the end, and takes it in hand.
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

    /// Stays at the question that `ours` had in hand, after another window has changed the sheet.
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

    /// Their questions follow ours, but for any that we have already.
    pub fn merge(&mut self, theirs: &Sheet) {
        if self.is_empty() {
            return self.clone_from(theirs);
        }
        let entered: Vec<_> = theirs.entered().map(|(_, question)| question.clone()).collect();
        merge_lists(&mut self.questions, &entered, |a, b| a.has_same_work(b), |_, _| {});
        merge_lists(&mut self.headings, &theirs.headings, PartialEq::eq, |_, _| {});
        // Two counts cannot be added, or importing twice would count each answer twice.
        take_if_untouched(&mut self.earlier, &theirs.earlier);
        self.go_to(self.in_hand);
    }
}
