//! Pasted text goes where it belongs.

use reckon::app::state::{
    Action, Tab,
    cards::{Panel, marking::Mark},
    print,
};

use crate::app::App;

impl App {
    fn paste_into_field(&mut self, text: &str) -> bool {
        let action = self.model.action_for_paste(text.into(), true);
        action.map(|action| self.act(action)).is_some()
    }
}

#[test]
fn one_of_our_links_opens_from_any_tab_and_any_host() {
    let cases = [
        ("https://example.org/reckon/#/cards?q=3388", "#/cards?q=3%203%208%208%20%3D%2024"),
        (
            "Daily ten 🟩🟩⬜\nhttps://example.org/?cards=3388。",
            "#/cards?q=3%203%208%208%20%3D%2024",
        ),
        ("https://example.org/a/zh/24/3-3-8-8/", "#/cards?q=3%203%208%208%20%3D%2024"),
        ("http://example.org/level/1-1/index.html", "#/calculator?q=start%200%20goal%202"),
        ("https://example.org/#/practice?round=21000", "#/practice?round=21000"),
    ];
    for from in ["#/cards", "#/calculator", "#/practice"] {
        for (text, link) in cases {
            let mut app = App::at(from);
            assert!(app.paste_into_field(text), "{text}");
            assert!(app.model.link().to_string().starts_with(link), "{text}: {}", app.model.link());
        }
    }
    let mut app = App::at("#/cards");
    assert!(!app.paste_into_field("https://example.org/news/24/today"));
}

#[test]
fn a_link_that_a_keyboard_types_in_opens_on_done() {
    let mut app = App::at("#/cards");
    app.act(Action::Paste("https://example.org/level/1-131/".into()));
    app.act(Action::Submit);
    assert_eq!((app.model.tab(), app.model.cards.draft.clone()), (Tab::Calculator, None));
}

#[test]
fn a_page_of_answers_goes_to_marking_and_a_puzzle_does_not() {
    let mut app = App::at("#/cards");
    for puzzle in ["3 3 8 8", "Cards: 3 3 8 8", "3 3 8 8 : 10", "3 3 8 8\n1 5 5 5"] {
        assert!(!app.paste_into_field(puzzle), "{puzzle}");
    }
    assert!(app.paste_into_field("作业\n1．3 3 8 8：8÷(3-8÷3)=24\n2．2 3 4 5：(5+4+3)×3=24"));
    assert_eq!(app.model.places.cards.panel, Panel::Sheet);
    assert_eq!(app.marks(), [Mark::Right, Mark::Wrong]);
}

#[test]
fn a_teachers_list_is_read_without_its_numbering() {
    for list in [
        "1．3 3 8 8\n2．1 5 5 5",
        "1.3 3 8 8\n2.1 5 5 5",
        "2、3、3、8、8\n3、1、5、5、5",
        "7\t3\t3\t8\t8\n8\t1\t5\t5\t5",
        "#4 3388\n#5 1555",
        "a) 3 3 8 8\nb) A 5 5 5",
        "3 3 8 8\n1 5 5 5",
    ] {
        let mut app = App::at("#/print");
        app.act(print::Action::TypeOwnHands(list.into()));
        let (sheet, game) = app.model.print.on_show(&app.model.places.print, &app.model.games);
        let hands: Vec<_> = sheet.own_hands(&game).hands.iter().map(ToString::to_string).collect();
        assert_eq!(hands, ["3 3 8 8 = 24", "1 5 5 5 = 24"], "{list}");
    }
}
