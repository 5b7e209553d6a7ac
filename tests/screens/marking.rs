//! Marking one answer: its pad, its cards, its verdict and its right way.

use reckon::{
    app::state::{
        self,
        cards::{
            self, Panel, Slot,
            marking::{Action, AnswerState, Key, Mark, MarkedQuestion},
        },
        games,
        work::ResultStatus,
    },
    cards::Mark as LineMark,
};

use crate::app::App;

impl App {
    pub fn marking(cards: &str) -> App {
        let mut app = App::new(1);
        app.type_keys(cards);
        app.act(cards::Action::Show(Panel::Question));
        app
    }

    pub fn question(&self) -> MarkedQuestion {
        assert_eq!(self.model.places.cards.panel, Panel::Question);
        self.model.sheet_on_show().question().clone()
    }

    pub fn answer(&self) -> String {
        self.question().exercise.text
    }

    /// How many answers are right, and how many are marked.
    pub fn tally(&self) -> (u32, u32) {
        let score = self.model.sheet_on_show().score;
        (score.right, score.marked)
    }

    /// The steps of the right way, and how many are the writer's own.
    fn right_way(&self) -> (String, usize) {
        let way = self.question().way.unwrap();
        (way.steps.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "), way.kept)
    }

    fn number_keys(&self) -> String {
        let keys: Vec<_> =
            self.question().numbers.iter().map(|it| it.value().to_string()).collect();
        keys.join(" ")
    }

    /// `#8` is the key of that card or result. Any other word is typed.
    fn write(&mut self, words: &str) {
        for word in words.split(' ') {
            let Some(name) = word.strip_prefix('#') else {
                self.type_keys(word);
                continue;
            };
            let key = self.question().numbers.into_iter().find(|it| it.value().to_string() == name);
            self.act(Action::Key(Key::Number(key.unwrap_or_else(|| panic!("no key {name}")))));
        }
    }

    fn reason(&self) -> String {
        match self.question().state {
            AnswerState::Judged(verdict) => verdict.to_string(),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn results_become_keys_and_start_the_next_step() {
    let mut app = App::marking("3388");
    app.write("#8 / #3 =8/3");
    assert_eq!(app.number_keys(), "3 8 8/3");
    app.write("#3 - #8/3 =1/3 #8 / #1/3 =24");
    assert_eq!(app.answer(), "8/3=8/3\n3-(8/3)=1/3\n8/(1/3)=24");
    assert_eq!(app.reason(), "this makes 24");
}

#[test]
fn backspace_takes_a_whole_card_but_one_digit_of_a_result() {
    let mut app = App::marking("kq12");
    app.write("#13 + #12 ⌫");
    assert_eq!(app.answer(), "13+");
    app.write("#12 =26⌫");
    assert_eq!(app.answer(), "13+12=2");
    app.act(Action::Clear);
    app.write("#1 #2");
    assert_eq!(app.answer(), "1 2");
}

#[test]
fn no_part_of_a_right_answer_is_called_wrong() {
    for answer in ["3+5=8\n8×3=24\n24×1=24", "(3+5)×3×1=8×3=24", "3+5=8×3=24×1=24", "24=(3+5)×3÷1"]
    {
        let mut app = App::marking("3531");
        for (at, sign) in answer.char_indices() {
            let text = &answer[..at + sign.len_utf8()];
            app.act(Action::Type(text.into()));
            match app.question().state {
                AnswerState::Going { lines, .. } => {
                    assert!(lines.iter().all(|it| it.mark == LineMark::Right))
                }
                AnswerState::Judged(verdict) => assert!(verdict.is_correct(), "{text}: {verdict}"),
                other => panic!("{text}: {other:?}"),
            }
        }
        assert_eq!(app.question().standing, Some(ResultStatus::Correct));
    }
}

#[test]
fn a_wrong_step_is_marked_when_it_ends_and_a_short_answer_when_it_is_finished() {
    let mut app = App::marking("3531");
    app.write("3+5=9⏎9x");
    assert_eq!(app.reason(), "step 1: 3 + 5 is 8, not 9");
    app.act(Action::Type("3+5=8, 8×3=24".into()));
    assert!(matches!(app.question().state, AnswerState::Going { .. }));
    app.act(Action::Finish);
    assert_eq!(app.reason(), "makes 24, but the 1 is left");
}

#[test]
fn with_no_hand_the_game_on_screen_sets_the_target() {
    let mut app = App::marking("=36⏎");
    app.act(Action::Paste("4×6".into()));
    assert_eq!(app.reason(), "this makes 24, not 36");
}

#[test]
fn an_answer_that_names_its_hand_is_no_page_while_it_is_typed() {
    let mut app = App::marking("");
    for text in ["3 5 3: 3+5=8\n8", "3 5 3: 3+5=8\n8×", "3 5 3: 3+5=8\n8×3="] {
        app.act(Action::Type(text.into()));
        assert!(matches!(app.question().state, AnswerState::Going { .. }), "{text}");
    }
}

#[test]
fn type_offers_a_lone_large_number_as_the_target() {
    let mut app = App::new(1);
    app.act(cards::Action::Show(Panel::Type));
    let mut offer = |text: &str| {
        app.act(state::Action::Type(text.into()));
        app.model.cards_on_show().likely_meant.map(|puzzle| puzzle.to_string())
    };
    assert_eq!(offer("463 25 4 9 50").as_deref(), Some("25 4 9 50 = 463"));
    assert_eq!((offer("463 25 4 = 24"), offer("25 463 4")), (None, None));
}

#[test]
fn an_answer_counts_once_it_is_right_or_the_user_moves_on() {
    let mut app = App::marking("1234");
    app.write("1x2x3x4");
    assert_eq!(app.tally(), (1, 1));
    app.write("=25");
    assert_eq!(app.tally(), (0, 0));
    app.act(cards::Action::Show(Panel::Sheet));
    assert_eq!(app.tally(), (0, 1));
}

#[test]
fn a_question_keeps_its_rules_whatever_is_set_later() {
    let mut app = App::marking("q211");
    app.act(Action::Paste("12×2×1×1".into()));
    for panel in [Panel::Question, Panel::Keys] {
        app.act(cards::Action::Show(panel));
        app.act(games::Action::SetTarget(36.into()));
        app.act(games::Action::SetFaces(reckon::cards::Faces::Ten));
        assert_eq!(app.tally(), (1, 1));
    }
}

#[test]
fn replacing_a_card_marks_the_answer_again() {
    let mut app = App::marking("3246");
    app.act(Action::Paste("4×6×(2−1)".into()));
    assert_eq!((app.tally(), app.model.records.to_review(None)), ((0, 1), 1));
    app.act(cards::Key::Focus(Slot::Card(0)));
    app.act(cards::Key::Rank(1));
    assert_eq!((app.tally(), app.model.records.to_review(None)), ((1, 1), 0));
}

#[test]
fn a_keyboard_goes_from_the_last_card_to_the_answer() {
    for (keys, hand, answer) in [
        ("33818x3", "3 3 8 1", "8×3"),
        ("33811+2", "3 3 8 1", "1+2"),
        ("338108x3", "3 3 8 10", "8×3"),
        ("3 3 8 1 3x8", "3 3 8 1", "3×8"),
        ("3 3 8 12 3x8", "3 3 8 12", "3×8"),
        ("3 3 8 1(3", "3 3 8 1", "(3"),
        ("3389⌫88/3", "3 3 8 8", "8/3"),
        ("33888⌫⌫⌫", "3 3 8 8", ""),
        ("3388: 8/3", "3 3 8 8", "8/3"),
    ] {
        let mut app = App::marking("");
        app.type_keys(keys);
        let entered = app.question().exercise.hand;
        assert_eq!((entered, &*app.answer()), (hand.parse().ok(), answer), "{keys}");
    }
}

#[test]
fn enter_does_the_same_before_the_worker_has_replied() {
    for (text, after) in [("9-5=4", "9-5=4\n"), ("(9-5)×2×3", "(9-5)×2×3")] {
        let mut app = App::marking("2359");
        app.start(Action::Type(text.into()));
        app.act(Action::Enter);
        assert_eq!((&*app.answer(), app.question().is_marked()), (after, text == after));
    }
}

#[test]
fn a_right_way_keeps_the_steps_that_can_still_win() {
    for (hand, answer, way, kept) in [
        ("2359", "9-5=4, 4×3=12, 12+2=24", "9 − 5 = 4, 4 × 3 = 12, 12 × 2 = 24", 2),
        ("2359", "2×3=6, 9-5=3, 6×3=18", "2 × 3 = 6, 9 − 5 = 4, 6 × 4 = 24", 2),
        ("2359", "(9-5)×7", "9 − 5 = 4, 3 × 2 = 6, 6 × 4 = 24", 1),
        ("3388", "8+8+3+3", "8 ÷ 3 = 8/3, 3 − 8/3 = 1/3, 8 ÷ 1/3 = 24", 0),
        ("44tt", "no solution", "10 × 10 = 100, 100 − 4 = 96, 96 ÷ 4 = 24", 0),
    ] {
        let mut app = App::marking(hand);
        app.act(Action::Paste(answer.into()));
        assert_eq!(app.question().mark, Mark::Wrong);
        assert_eq!(app.right_way(), (way.into(), kept), "{answer}");
    }
}

#[test]
fn every_right_way_is_right_under_the_rules_of_its_hand() {
    for rules in ["", "whole", "ordered", "only +-*", "subset", "powers"] {
        for answer in ["2-9=-7, 3×5=15", "9÷3=3, 3+5=8", "5-3+9×2", "9×3=28", "2+3=5, 5×5=25"]
        {
            let puzzle = format!("9 5 2 3 = 24 {rules}");
            let mut app = App::marking("");
            app.act(Action::Paste(format!("{puzzle}: {answer}")));
            let solution = app.question().way.unwrap().solution.clone().unwrap();
            let verdict = reckon::cards::check(&format!("{puzzle}: {solution}")).unwrap();
            assert!(verdict.is_correct(), "{puzzle}: {answer} gave {solution}");
        }
    }
}

#[test]
fn no_solution_is_judged_in_every_game_and_an_impossible_hand_stays_out_of_review() {
    for (hand, mark) in [
        ("1 1 1 1", Mark::Right),
        ("1 2 3 = 10 only +-", Mark::Right),
        ("1 1 1 1 factorial", Mark::Wrong),
        ("1 1 1 = 24 powers", Mark::Right),
        ("3 5 7 11 13 17 19 23 = 99991/99989", Mark::Right),
    ] {
        let mut app = App::marking("");
        app.act(Action::Paste(format!("{hand}: 无解")));
        assert_eq!(app.question().mark, mark, "{hand}");
        app.act(Action::Paste(format!("{hand}: 1+1")));
        assert_eq!(app.model.records.to_review(None), usize::from(mark == Mark::Wrong), "{hand}");
    }
}

#[test]
fn a_blank_is_missed_with_no_cross() {
    for text in ["", "不会", "I don't know.", "2 3 5 9：不会", "2359 不会做", "2 3 5 9:"] {
        let mut app = App::marking("2359");
        app.act(Action::Type(text.into()));
        app.act(Action::Finish);
        assert_eq!((app.question().mark, app.tally()), (Mark::Blank, (0, 1)), "{text}");
        assert_eq!(app.model.records.to_review(None), 1, "{text}");
    }
}

#[test]
fn with_no_cards_a_wrong_answers_own_numbers_go_to_review() {
    for (answer, hand) in [("3+5×3×1", "3 5 3 1"), ("9-5=3, 2×3=6, 3×6=24", "9 5 2 3"), ("4×5", "")]
    {
        let mut app = App::marking("");
        app.act(Action::Paste(answer.into()));
        assert_eq!(app.model.sheet_on_show().missed_hands().pop(), hand.parse().ok(), "{answer}");
    }
}

#[test]
fn an_error_comes_from_the_worker_as_it_is() {
    for text in
        ["1 2 z: 1+2", "3388 powrs: 1+2", "8/2(1+3)", "1,000×2 with 1,000 2", &"1+".repeat(1500)]
    {
        let mut app = App::marking("");
        app.act(Action::Paste(text.into()));
        let error = reckon::cards::check_in(text, &Default::default(), None).unwrap_err();
        assert_eq!(app.question().state, AnswerState::Unreadable(error));
    }
}

#[test]
fn a_hidden_right_way_waits_for_its_tap() {
    let mut app = App::marking("3388");
    app.act(state::Action::HideAnswers(true));
    app.act(Action::Finish);
    assert!(app.model.hides_right_way(&app.question()));
    app.act(cards::Action::Reveal);
    assert!(!app.model.hides_right_way(&app.question()));
}
