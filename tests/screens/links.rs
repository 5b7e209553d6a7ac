use reckon::app::state::{Action, Notice, Tab, link::Link};

use crate::app::App;

#[test]
fn a_plus_is_a_plus_and_a_space_is_percent_20() {
    let app = App::at("#/calculator?q=start%200%20goal%208%20buttons%20+2%20%2B3");
    assert_eq!(
        app.model.link().to_string(),
        "#/calculator?q=start%200%20goal%208%20buttons%20%2B2%20%2B3"
    );
}

#[test]
fn links_survive_what_chat_apps_do_to_them() {
    for (fragment, query, puzzle) in [
        ("#/cards?from=timeline&q=3388&x", "", "3 3 8 8 = 24"),
        ("#/cards?q=3388?from=singlemessage", "?from=groupmessage", "3 3 8 8 = 24"),
        ("#/cards", "?q=3388", "3 3 8 8 = 24"),
        ("", "?q=3%203%208%208", "3 3 8 8 = 24"),
        ("", "?from=x&calculator=level%201", "start 0 goal 2 moves 2 buttons +1"),
        ("", "?q=level%201", "start 0 goal 2 moves 2 buttons +1"),
        ("#/cards?q=%E0%A4%A", "", "\u{fffd}%A"),
        ("#section", "", ""),
        ("#/nowhere?q=3388", "", ""),
    ] {
        let mut app = App::new(1);
        app.act(Action::Open(Link::read(fragment, query)));
        assert_eq!(app.puzzle(), puzzle, "{query}{fragment}");
    }
}

#[test]
fn a_link_hides_its_answer_without_changing_the_switch() {
    let mut app = App::at("#/cards?q=3388&hide=1");
    assert!(app.model.hides_answers() && app.model.link().to_string().ends_with("&hide=1"));
    app.open("#/cards");
    assert!(app.model.hides_answers());
    app.open("#/cards?q=1555");
    assert!(!app.model.hides_answers());
    app.act(Action::HideAnswers(true));
    app.open("#/cards?q=3388");
    assert!(app.model.hides_answers());
}

#[test]
fn a_bad_list_of_hands_is_refused_whole() {
    for hands in ["3388,338", "3388,0123", "3388,", &["3388"; 121].join(",")] {
        for tab in [Tab::Play, Tab::Print] {
            let app = App::at(&format!("#/{}?hands={hands}", tab.route()));
            assert_eq!(
                (app.model.tab(), app.model.notice),
                (tab, Some(Notice::BadHands)),
                "{hands}"
            );
        }
    }
}
