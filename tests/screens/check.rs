//! Check: writing an answer on its pad, and marking a page of homework.

use reckon::{
    app::state::{
        self,
        cards::{
            self, Panel,
            check::{Action, AnswerState, CheckOnShow, Key},
        },
        work::ResultStatus,
    },
    cards::Mark,
};

use crate::{app::App, memory::Memory};

impl App {
    fn checking(cards: &str) -> App {
        let mut app = App::new(1);
        app.type_keys(cards);
        app.act(cards::Action::Show(Panel::Check));
        app
    }

    fn check(&self) -> CheckOnShow {
        self.model.check_on_show().expect("Check is open")
    }

    fn number_keys(&self) -> String {
        let keys: Vec<_> = self.check().numbers.iter().map(|it| it.value().to_string()).collect();
        keys.join(" ")
    }

    /// `#8` is the key of that card or result. Any other word is typed.
    fn write(&mut self, words: &str) {
        for word in words.split(' ') {
            let Some(name) = word.strip_prefix('#') else {
                self.type_keys(word);
                continue;
            };
            let key = self.check().numbers.into_iter().find(|it| it.value().to_string() == name);
            self.act(Action::Key(Key::Number(key.unwrap_or_else(|| panic!("no key {name}")))));
        }
    }

    fn reason(&self) -> String {
        match self.check().progress {
            AnswerState::Judged(verdict) => verdict.to_string(),
            other => panic!("{other:?}"),
        }
    }

    fn tally(&self) -> (u32, u32) {
        (self.check().tally.right, self.check().tally.marked)
    }
}

#[test]
fn results_become_keys_and_start_the_next_step() {
    let mut app = App::checking("3388");
    app.write("#8 / #3 =8/3");
    assert_eq!(app.number_keys(), "3 8 8/3");
    app.write("#3 - #8/3 =1/3 #8 / #1/3 =24");
    assert_eq!(app.check().text, "8/3=8/3\n3-(8/3)=1/3\n8/(1/3)=24");
    assert_eq!(app.reason(), "this makes 24");
}

#[test]
fn backspace_takes_a_whole_card_but_one_digit_of_a_result() {
    let mut app = App::checking("kq12");
    app.write("#13 + #12 ⌫");
    assert_eq!(app.check().text, "13+");
    app.write("#12 =26⌫");
    assert_eq!(app.check().text, "13+12=2");
    app.act(Action::Clear);
    app.write("#1 #2");
    assert_eq!(app.check().text, "1 2");
}

#[test]
fn no_part_of_a_right_answer_is_called_wrong() {
    for answer in ["3+5=8\n8×3=24\n24×1=24", "(3+5)×3×1=8×3=24", "3+5=8×3=24×1=24", "24=(3+5)×3÷1"]
    {
        let mut app = App::checking("3531");
        for (at, sign) in answer.char_indices() {
            let text = &answer[..at + sign.len_utf8()];
            app.act(Action::Type(text.into()));
            match app.check().progress {
                AnswerState::Going { lines, .. } => {
                    assert!(lines.iter().all(|it| it.mark == Mark::Right))
                }
                AnswerState::Judged(verdict) => assert!(verdict.is_correct(), "{text}: {verdict}"),
                other => panic!("{text}: {other:?}"),
            }
        }
        assert_eq!(app.check().standing, Some(ResultStatus::Correct));
    }
}

#[test]
fn a_wrong_step_is_marked_when_it_ends_and_a_short_answer_when_it_is_finished() {
    let mut app = App::checking("3531");
    app.write("3+5=9⏎9x");
    assert_eq!(app.reason(), "step 1: 3 + 5 is 8, not 9");
    app.act(Action::Type("3+5=8, 8×3=24".into()));
    assert!(matches!(app.check().progress, AnswerState::Going { .. }));
    app.act(Action::Finish);
    assert_eq!(app.reason(), "makes 24, but the 1 is left");
}

#[test]
fn with_no_hand_the_game_on_screen_sets_the_target() {
    let mut app = App::checking("=36⏎");
    app.act(Action::Paste("4×6".into()));
    assert_eq!(app.reason(), "this makes 24, not 36");
}

#[test]
fn next_hand_keeps_a_tally_and_comes_back_with_the_last_card() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.type_keys("1234");
    app.act(cards::Action::Show(Panel::Check));
    app.write("1+2+3+4⏎");
    assert_eq!(app.tally(), (0, 1));
    app.act(Action::NextHand);
    assert!(app.model.check_on_show().is_none() && app.model.cards_on_show().cards.is_empty());
    app.act(state::Action::Undo);
    assert_eq!((app.tally(), &*app.check().text), ((0, 1), "1+2+3+4"));
    app.write("⏎");

    let mut app = App::window(&store, 2);
    app.type_keys("1 1 2 12 ");
    app.act(Action::Paste("12×2×1×1×1".into()));
    assert_eq!(app.tally(), (0, 2));
    app.write("⌫⌫⏎");
    assert_eq!((app.tally(), app.check().tally.for_review.len()), ((1, 2), 1));

    app.act(Action::SendToReview);
    assert_eq!(app.check().tally.for_review.len(), 0);
    assert_eq!(app.model.records.missed_longest_ago(None).next(), "1 2 3 4".parse().ok());
    app.act(Action::ResetTally);
    assert_eq!(app.tally(), (1, 1));
    app.act(state::Action::Undo);
    assert_eq!(app.tally(), (1, 2));
}

#[test]
fn a_pasted_page_is_marked_at_once() {
    let mut app = App::checking("1234");
    let page =
        "3 5 3 1: 3+5=8\n8×3=24\n24×1=24\n2359: 9-5=4, 2×3=6, 4×6=25\n1 2 z: 1+2\n4 6 1 1: 4×6=24";
    app.act(app.model.action_for_paste(page.into(), false).unwrap());
    let AnswerState::Page(markings) = app.check().progress else { panic!("no page") };
    let marks: Vec<_> =
        markings.iter().map(|it| it.verdict.as_ref().ok().map(|v| v.is_correct())).collect();
    assert_eq!(marks, [Some(true), Some(false), None, Some(false)]);
    assert_eq!((app.tally(), app.check().tally.for_review.len()), ((1, 3), 2));

    app.act(Action::SendToReview);
    app.act(Action::NextHand);
    assert_eq!((app.tally(), app.check().tally.for_review.len()), ((1, 3), 0));
    assert_eq!(app.puzzle(), "1 2 3 4 = 24");

    app.act(Action::Paste("4 6: 4×6\n".repeat(500)));
    assert!(matches!(app.check().progress, AnswerState::Unreadable(_)));
    assert_eq!(app.tally(), (1, 3));
}

#[test]
fn a_heading_and_an_unreadable_line_change_no_mark() {
    let mut app = App::checking("");
    let page = "12月29日作业\n1. 4 6: 4×6\n???\n2. 3 8: 3+8\n③ 1 1 1 1：无解\n4. 1 1 1 2: 1+1+1+2";
    app.act(Action::Paste(page.into()));
    assert!(matches!(app.check().progress, AnswerState::Page(all) if all.len() == 6));
    assert_eq!(app.tally(), (2, 4));
    assert_eq!(app.check().tally.for_review, ["3 8".parse().unwrap()]);
}

#[test]
fn an_answer_that_names_its_hand_is_no_page_while_it_is_typed() {
    let mut app = App::checking("");
    for text in ["3 5 3: 3+5=8\n8", "3 5 3: 3+5=8\n8×", "3 5 3: 3+5=8\n8×3="] {
        app.act(Action::Type(text.into()));
        assert!(matches!(app.check().progress, AnswerState::Going { .. }), "{text}");
    }
}

#[test]
fn an_impossible_hand_takes_no_solution_and_stays_out_of_review() {
    for hand in ["1 1 1 1", "1 2 3 = 10 only +-"] {
        let mut app = App::new(1);
        app.act(cards::Action::Enter(hand.parse().unwrap()));
        app.act(cards::Action::Show(Panel::Check));
        app.act(Action::Paste("1+1".into()));
        assert_eq!((app.tally(), app.check().tally.for_review.len()), ((0, 1), 0), "{hand}");
        app.act(Action::Paste("无解".into()));
        app.act(Action::NextHand);
        assert_eq!((app.model.cards.tally.right, app.model.cards.tally.marked), (1, 1), "{hand}");
    }
    let mut app = App::checking("3388");
    app.act(Action::Paste("No solution".into()));
    assert_eq!(app.reason(), "there is a way to make 24");
    assert_eq!(app.check().tally.for_review.len(), 1);
}

#[test]
fn countdown_is_tallied_in_points() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.act(cards::Action::Show(Panel::Check));
    let line = |answer| format!("100 50 9 7 3 1 = 953 countdown: {answer}\n");
    app.act(Action::Paste(["100×9+50", "100×9+50+3", "100×9+53"].map(line).concat()));
    app.act(Action::NextHand);
    let tally = App::window(&store, 2).model.cards.tally.clone();
    assert_eq!((tally.points, tally.rounds, tally.marked, tally.for_review.len()), (17, 3, 0, 1));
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

fn answered() -> App {
    let mut app = App::checking("1246");
    app.act(Action::Paste("4×6×(2−1)".into()));
    app
}

fn written_and_counted(app: &mut App) -> (String, u32, u32) {
    app.act(cards::Action::Show(Panel::Check));
    let CheckOnShow { text, tally, .. } = app.check();
    (text, tally.right, tally.marked)
}

#[test]
fn an_answer_stays_with_its_hand_through_a_link_or_another_game() {
    use reckon::{app::state::games::Action::Choose, cards::GameKind};
    let mut app = answered();
    app.open("#/cards?q=2%203%2010%2010%2010%20%3D%2036");
    assert_eq!(written_and_counted(&mut app), ("".into(), 1, 1));
    app.act(Choose(GameKind::Krypto));
    assert_eq!(written_and_counted(&mut app), ("".into(), 1, 1));
    app.act(Choose(GameKind::TwentyFour));
    assert_eq!(written_and_counted(&mut app), ("4×6×(2−1)".into(), 1, 1));
}

#[test]
fn a_new_hand_counts_the_last_answer_and_the_tables_undo_brings_it_back_uncounted() {
    let moves_on: [fn(&mut App); 2] =
        [|app| app.act(Action::NextHand), |app| app.act(cards::Key::Rank(5))];
    for move_on in moves_on {
        let mut app = answered();
        move_on(&mut app);
        assert_eq!(app.model.cards.tally.right, 1);
        app.act(state::Action::Undo);
        assert_eq!(written_and_counted(&mut app), ("4×6×(2−1)".into(), 1, 1));
    }
}
