//! A link is a visit, on every tab.

use reckon::{
    app::state::{
        Action, Notice, Tab, calculator,
        cards::{self, Panel, marking, targets},
        games::{self, Rule},
    },
    cards::GameKind,
};

use crate::app::App;

#[test]
fn a_links_answer_is_still_counted_once_the_link_is_forgotten() {
    let mut app = App::new(1);
    for card in 1..=20 {
        app.open(&format!("#/cards?q=4,6,{card},{card}"));
        app.act(cards::Action::Show(Panel::Question));
        app.act(marking::Action::Paste(format!("4×6+{card}−{card}")));
    }
    assert_eq!(app.tally(), (20, 20));
}

#[test]
fn a_hidden_hand_stays_hidden_wherever_it_is_taken_until_answer() {
    let mut app = App::at("#/cards?q=3388&hide=1");
    let detour: [Action; 5] = [
        cards::Action::Show(Panel::Targets).into(),
        targets::Action::Select(24).into(),
        cards::Action::OpenTarget.into(),
        Action::Paste("8 3 8 3".into()),
        Action::Submit,
    ];
    for action in detour {
        app.act(action.clone());
        assert!(app.model.hides_answers(), "{action:?}");
    }
    app.act(cards::Action::Reveal);
    assert!(!app.model.hides_answers());
}

#[test]
fn a_hidden_level_stays_hidden_wherever_it_is_taken() {
    let detours: [fn(&mut App); 3] = [
        |app| app.type_keys("np"),
        |app| {
            app.act(calculator::Action::Revise(app.level().level().clone()));
            app.type_keys("⏎");
        },
        |app| {
            app.act(Action::Paste("level 180".into()));
            app.act(Action::Submit);
        },
    ];
    for detour in detours {
        let mut app = App::at("#/calculator?q=level%20180&hide=1");
        detour(&mut app);
        assert_eq!((app.level_name(), app.recipe().shown), ("1-180".into(), 0));
    }
}

#[test]
fn a_bad_links_notice_goes_when_the_user_moves_on() {
    for moves_on in [
        Action::Open(reckon::app::state::link::Link::read("#/practice?hands=3388", "")),
        Action::Show(Tab::Cards),
    ] {
        let mut app = App::at("#/practice?hands=338");
        assert_eq!(app.model.notice, Some(Notice::BadHands));
        app.act(moves_on);
        assert_eq!(app.model.notice, None);
    }
}

#[test]
fn the_pickers_switches_work_after_an_offered_rule() {
    let mut app = App::playing(GameKind::Custom);
    app.tap_ranks([1, 1, 1, 1]);
    app.act(cards::Action::Relax(app.model.work.cards().unwrap().relaxed[0]));
    assert_eq!(app.puzzle(), "1 1 1 1 = 24 factorial");
    app.act(games::Action::SetRule(Rule::Join, true));
    assert_eq!(app.puzzle(), "1 1 1 1 = 24 join");
}

#[test]
fn the_picker_leaves_alone_a_hand_that_is_not_on_show() {
    let mut app = App::new(1);
    app.type_puzzle("1 2 3 4 5 = 100");
    app.open("#/cards?q=3388");
    app.act(games::Action::SetHighest(10));
    assert_eq!(app.puzzle(), "1 2 3 4 5 = 100");
}

#[test]
fn changing_a_links_card_makes_a_hand_of_ones_own_and_leaves_the_links() {
    let mut app = App::at("#/cards?q=3388");
    let visit = app.model.places.present();
    app.act(cards::Key::Focus(cards::Slot::Card(0)));
    assert!(app.model.cards_on_show().is_visit);
    app.act(cards::Key::Rank(4));
    assert_eq!((app.puzzle(), app.model.cards_on_show().is_visit), ("4 3 8 8 = 24".into(), false));
    app.act(Action::Return(visit));
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");
}

#[test]
fn tapping_the_present_tab_goes_to_its_first_screen() {
    let mut app = App::on_level("1-180");
    app.act(Action::Show(Tab::Calculator));
    assert_eq!(app.page(), calculator::Page::Find);
}

#[test]
fn a_rule_taken_on_a_links_hand_leaves_the_users_own_and_a_mended_card_says_that_it_does_not() {
    let mut app = App::new(1);
    app.type_keys("3388");
    app.open("#/cards?q=1555 whole&hide=1");
    app.act(cards::Action::Relax(app.model.work.cards().unwrap().relaxed[0]));
    assert_eq!((app.puzzle(), app.model.hides_answers()), ("1 5 5 5 = 24".into(), true));
    app.act(Action::LeaveVisit);
    assert_eq!(app.puzzle(), "3 3 8 8 = 24");

    app.open("#/cards?q=1555");
    app.act(cards::Key::Focus(cards::Slot::Card(0)));
    app.act(cards::Key::Rank(2));
    assert!(app.model.undo_history().offer().is_some());
}

#[test]
fn a_good_link_after_a_bad_one_says_nothing_of_the_bad_one() {
    let good = ["cards?q=3388", "calculator?q=level 7", "practice?hands=3388", "print?hands=3388"];
    for bad in ["cards?q=1 2 z", "calculator?q=start z", "practice?hands=9", "print?hands=9"] {
        for good in good {
            let mut app = App::at(&format!("#/{bad}"));
            app.open(&format!("#/{good}"));
            assert_eq!(
                (app.model.notice, app.model.undo_history().offer()),
                (None, None),
                "{bad}, {good}"
            );
        }
    }
}
