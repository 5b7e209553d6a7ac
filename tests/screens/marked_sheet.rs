//! The marked sheet: its three ways in, its end, and what it keeps.

use reckon::{
    app::{
        protocol::Task,
        state::{
            self, Notice, Tab,
            cards::{
                self, Panel,
                marking::{Action, AnswerState, Mark},
            },
            games,
            play::{Mode, SetName},
            print, storage,
        },
    },
    cards::GameKind,
};

use crate::{app::App, memory::Memory};

const LINK: &str = "#/cards?mark=3388,A555,2359";

impl App {
    pub fn marks(&self) -> Vec<Mark> {
        let questions = self.model.sheet_on_show().questions;
        questions.iter().filter(|it| !it.question.is_empty()).map(|it| it.mark).collect()
    }

    fn answer_with(&mut self, text: &str) {
        self.act(Action::Type(text.into()));
        self.act(Action::Finish);
        self.act(Action::Next);
    }

    fn panel(&self) -> Panel {
        self.model.places.cards.panel
    }
}

#[test]
fn the_next_cards_go_in_without_leaving_marking_or_changing_the_table() {
    let mut app = App::marking("1234");
    app.type_keys("1+2+3+4⏎⏎");
    assert!(app.model.cards_on_show().takes_cards && app.answer().is_empty());
    app.type_keys("1 1 2 12 12x2x1x1⏎⏎");
    assert_eq!((app.marks(), app.model.cards.sheet.in_hand), (vec![Mark::Wrong, Mark::Right], 2));

    app.act(cards::Action::Show(Panel::Keys));
    assert_eq!(app.puzzle(), "1 2 3 4 = 24");
    app.act(cards::Action::Show(Panel::Question));
    assert_eq!((app.marks().len(), app.model.cards.sheet.in_hand), (2, 2));
}

#[test]
fn a_links_hands_end_in_the_list_and_one_tap_plays_the_misses() {
    let mut app = App::at(LINK);
    ["8+8+3+3", "5×(5-1÷5)", ""].into_iter().for_each(|text| app.answer_with(text));
    assert_eq!(
        (app.panel(), app.marks()),
        (Panel::Sheet, vec![Mark::Wrong, Mark::Right, Mark::Blank])
    );
    assert_eq!(app.model.records.to_review(None), 2);

    app.act(state::Action::PlayMisses);
    assert_eq!((app.model.tab(), app.mode()), (Tab::Play, Mode::Set(SetName::Missed)));
    app.win_and_go_on();
    app.win_and_go_on();
    app.act(state::Action::Show(Tab::Cards));
    assert_eq!((app.panel(), app.model.records.to_review(None)), (Panel::Sheet, 0));
}

#[test]
fn a_question_can_be_corrected_or_removed_and_review_follows() {
    let mut app = App::at(LINK);
    ["8+8+3+3", "5+5+5+1", "9+5+3+2"].into_iter().for_each(|text| app.answer_with(text));
    app.act(Action::Open(0));
    app.answer_with("8÷(3-8÷3)");
    assert_eq!(
        (app.panel(), app.tally(), app.model.records.to_review(None)),
        (Panel::Sheet, (1, 3), 2)
    );
    app.act(Action::Open(1));
    app.act(Action::Remove);
    assert_eq!((app.tally(), app.model.records.to_review(None)), ((1, 2), 1));
    app.act(state::Action::Undo);
    assert_eq!(
        (app.tally(), &*app.answer(), app.model.records.to_review(None)),
        ((1, 3), "5+5+5+1", 2)
    );
}

#[test]
fn the_same_link_carries_on_and_another_can_be_undone() {
    let mut app = App::at(LINK);
    app.answer_with("8+8+3+3");
    app.open(LINK);
    assert_eq!((app.tally(), app.model.cards.sheet.in_hand), ((0, 1), 1));
    app.open("#/cards?mark=3388,zz");
    assert_eq!((app.tally(), app.model.notice), ((0, 1), Some(Notice::BadHands)));
    app.open("#/cards?mark=6666");
    assert!(app.tally() == (0, 0) && app.model.undo_history().offer().is_some());
    app.act(state::Action::Undo);
    assert_eq!(app.tally(), (0, 1));

    app.act(Action::ClearAnswers);
    assert_eq!((app.marks(), app.model.records.to_review(None)), (vec![Mark::Open; 3], 1));
}

#[test]
fn each_version_of_a_worksheet_is_marked_in_its_own_order_and_rules() {
    for kind in [GameKind::TwentyFour, GameKind::Countdown, GameKind::Signed] {
        let mut app = App::playing(kind);
        let own = print::Action::TypeOwnHands("1 2 3 4 6 = 36".into());
        for setting in [print::Action::SetCount(6), print::Action::SetVersions(2), own] {
            app.act(setting);
        }
        app.act(state::Action::Show(Tab::Print));
        for version in app.model.print_preview().versions.unwrap() {
            let mut phone = App::at(&version.marking.as_ref().unwrap().to_string());
            for item in version.items() {
                assert_eq!(phone.question().puzzle.as_ref(), Some(&item.puzzle));
                phone.answer_with(&item.solutions[0].to_string());
            }
            assert_eq!(phone.marks(), [Mark::Right; 6], "{kind:?}");
        }
    }
}

#[test]
fn a_pasted_page_gets_the_marks_that_the_command_line_gives() {
    for row in include_str!("../data/pages.tsv").lines().skip(1) {
        let (page, expected) = row.split_once('\t').unwrap();
        let mut app = App::marking("");
        app.act(Action::Paste(page.replace('⏎', "\n").replace('⇥', "\t")));
        let name = |mark| match mark {
            Mark::Right => Some("correct"),
            Mark::Wrong | Mark::Near(_) => Some("wrong"),
            Mark::Open | Mark::Blank | Mark::NotCounted => None,
        };
        let marks: Vec<_> = app.marks().into_iter().filter_map(name).collect();
        assert_eq!(marks.join(" "), expected, "{page}");
    }
}

#[test]
fn a_page_keeps_its_numbers_its_headings_and_what_cannot_be_read() {
    let mut app = App::marking("1234");
    let page = "Name: Amy\n1. 2 3 5 9: 9-5=4\n2×3=6\n4×6=24\n2. 看不清\n3. 3 3 8 8\n4. 1 5 5 5: 5×(5-\n5. 1 1 1 1: 无解";
    app.act(Action::Paste(page.into()));
    use Mark::*;
    assert_eq!(
        (app.panel(), app.marks()),
        (Panel::Sheet, vec![Right, NotCounted, Blank, NotCounted, Right])
    );
    assert_eq!(app.model.cards.sheet.headings, ["Name: Amy"]);
    app.act(Action::Open(3));
    assert_eq!(app.answer(), "1 5 5 5: 5×(5-");
    app.type_keys("1/5)");
    assert_eq!(app.tally(), (3, 4));
}

#[test]
fn a_list_of_hands_with_no_working_waits_to_be_marked() {
    let mut app = App::marking("");
    app.act(Action::Paste("1. 3 3 8 8\n2. 1 5 5 5".into()));
    assert_eq!(app.marks(), [Mark::Open; 2]);
}

#[test]
fn a_page_past_the_limit_is_refused_and_its_text_stays() {
    let line = "4 6 1 1: 4×6×1×1=24, or 6×4÷1÷1=24\n";
    let mut app = App::marking("");
    app.act(Action::Paste(line.repeat(121)));
    app.act(Action::Finish);
    assert!(matches!(app.question().state, AnswerState::Several(_)) && app.tally() == (0, 0));
    app.act(Action::Paste(line.repeat(120)));
    assert_eq!(app.tally(), (120, 120));
}

#[test]
fn countdown_is_scored_in_points() {
    let mut app = App::marking("");
    let line = |answer| format!("100 50 9 7 3 1 = 953 countdown: {answer}\n");
    app.act(Action::Paste(["100×9+50", "100×9+50+3", "100×9+53"].map(line).concat()));
    let marks = app.model.sheet_on_show();
    assert_eq!(app.marks(), [Mark::Near(7), Mark::Right, Mark::Wrong]);
    assert_eq!((marks.score.points, marks.score.rounds, marks.score.marked), (17, 3, 0));
    assert_eq!(marks.missed_hands().len(), 1);
}

#[test]
fn the_worker_marks_each_text_once_and_the_page_none() {
    let mut app = App::marking("");
    app.start(Action::Paste("3 3 8 8: 8+8+3+3\n1 5 5 5: 5×(5-1÷5)".into()));
    assert_eq!(app.marks(), [Mark::Open; 2]);
    app.act(Action::Open(0));
    for action in
        [state::Action::Wake, Action::Next.into(), games::Action::SetTarget(36.into()).into()]
    {
        app.start(action);
        assert_eq!(app.model.work.task(), None);
    }
    app.act(Action::Open(0));
    app.start(Action::Type("3 3 8 8: 8+8+3".into()));
    assert!(matches!(app.model.work.task(), Some(Task::Mark(texts)) if texts.len() == 1));
}

#[test]
fn a_second_window_and_a_restart_carry_on_with_the_same_sheet() {
    let store = Memory::default();
    let (mut first, mut second) = (App::window(&store, 1), App::window(&store, 2));
    first.open(LINK);
    first.answer_with("8+8+3+3");
    first.type_keys("5x(5");
    second.type_keys("6666");
    second.act(cards::Action::Show(Panel::Question));
    second.type_keys("6+6+6+6");
    first.type_keys("-1");
    assert_eq!((first.tally(), &*first.answer()), ((1, 2), "5×(5-1"));

    let mut restarted = App::window(&store, 3);
    restarted.act(state::Action::Wake);
    assert_eq!((restarted.tally(), &*restarted.answer()), ((1, 2), "5×(5-1"));
}

#[test]
fn an_import_adds_the_other_devices_questions_once() {
    let (mut ours, mut theirs) = (App::marking("6666"), App::at(LINK));
    ours.type_keys("6+6+6+6");
    theirs.answer_with("8+8+3+3");
    for _ in 0..2 {
        ours.act(storage::import(&storage::export(&theirs.model.backup())));
        assert_eq!(ours.marks(), [Mark::Right, Mark::Wrong, Mark::Open, Mark::Open]);
    }
}
