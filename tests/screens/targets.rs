//! The Targets screen.

use reckon::{
    app::state::{
        Action,
        cards::{
            self, Panel,
            targets::{Action::*, Example, TargetsOnShow},
        },
        games::{self, Rule},
        history::{HistoryEntry, HistoryMove},
    },
    cards::{CardFault, GameKind, Rules},
};

use crate::{app::App, memory::Memory};

const EXTRAS: &str = "powers roots factorial join point";

impl App {
    fn targets(&self) -> TargetsOnShow {
        self.model.cards_on_show().targets.expect("the Targets screen is on show")
    }

    fn targets_made(&self) -> usize {
        self.model.work.targets().unwrap().made()
    }

    fn show_panel(&mut self, panel: Panel) {
        self.act(cards::Action::Show(panel));
    }
}

fn mapping(hand: &str) -> App {
    let mut app = App::new(1);
    app.type_keys(hand);
    app.show_panel(Panel::Targets);
    app
}

#[test]
fn an_extra_tried_here_changes_neither_the_hand_nor_the_game() {
    let mut app = mapping("4444");
    assert_eq!((app.puzzle().as_str(), app.targets_made()), ("4 4 4 4 = 1..100", 23));
    app.act(Select(10));
    app.act(SetExtra(Rule::Join, true));
    assert_eq!(app.puzzle(), "4 4 4 4 = 1..100 join");
    assert_eq!(app.targets().selected, Some(10));

    let grid = app.model.places.present();
    app.show_panel(Panel::Keys);
    assert_eq!(app.puzzle(), "4 4 4 4 = 24");
    app.act(Action::Return(grid));
    assert_eq!(app.puzzle(), "4 4 4 4 = 1..100 join");

    app.act(cards::Action::OpenTarget);
    assert_eq!(app.puzzle(), "4 4 4 4 = 10 join");
    assert_eq!(app.model.games.game().rules, Rules::default());
    app.act(Action::Undo);
    app.show_panel(Panel::Keys);
    assert_eq!(app.puzzle(), "4 4 4 4 = 24");
}

#[test]
fn opening_a_target_leaves_the_grid_behind_for_back() {
    let mut app = App::new(1);
    let previous = Some(app.model.places.present());
    app.show_panel(Panel::Targets);
    let grid = HistoryEntry { place: app.model.places.present(), previous };
    app.act(Try(Example::FourFours));
    app.act(Select(10));
    app.act(cards::Action::OpenTarget);
    assert!(matches!(grid.toward(app.model.places.present()), HistoryMove::Push(_)));
}

#[test]
fn countdown_tiles_need_no_target_and_show_a_hundred_at_a_time() {
    let mut app = App::new(1);
    app.act(games::Action::Choose(GameKind::Countdown));
    app.type_keys("25 50 75 100 3 6 ");
    app.show_panel(Panel::Targets);
    assert_eq!(app.puzzle(), "25 50 75 100 3 6 = 101..999 whole subset");
    app.act(ShowPage(8));
    assert_eq!(app.targets().cells(), Some(901..=999));
    app.act(TypeRange("1-150".into()));
    assert_eq!(app.targets().cells(), Some(101..=150));
}

#[test]
fn the_examples_are_four_fours_and_the_year_on_the_calendar() {
    let mut app = mapping("");
    assert_eq!(app.targets().targets, None);
    app.act(Try(Example::FourFours));
    assert_eq!(app.targets_made(), 95);
    for (day, digits) in [(20_088, "2 0 2 4"), (20_089, "2 0 2 5"), (20_454, "2 0 2 6")] {
        app.now.day = day;
        app.act(Try(Example::ThisYear));
        assert_eq!(app.puzzle(), format!("{digits} = 1..100 {EXTRAS}"));
    }
    assert!(app.model.undo_history().offer().is_none());
}

#[test]
fn typed_numbers_are_only_replaced_with_an_undo() {
    let mut app = mapping("");
    app.type_keys("1 2 34⌫");
    assert_eq!(app.puzzle(), "1 2 3 = 1..100");
    app.act(Try(Example::FourFours));
    app.act(Action::Undo);
    assert_eq!(app.puzzle(), "1 2 3 = 1..100");
}

#[test]
fn a_bad_range_is_kept_to_be_mended() {
    let mut app = mapping("1234");
    app.act(TypeRange("9-1".into()));
    assert!(app.targets().targets.unwrap().unwrap_err().is(CardFault::RangeBackwards));
    assert_eq!(app.model.work.targets(), None);
    app.act(Submit);
    assert_eq!(app.targets().query.range.text, "9-1");
}

#[test]
fn text_with_a_range_leads_here_from_either_field() {
    let mut app = App::new(1);
    app.act(Action::Paste("1 2 = 1..5 powers".into()));
    app.act(Action::Submit);
    assert_eq!(app.puzzle(), "1 2 = 1..5 powers");
    app.act(TypeNumbers("2 3 = 4..9 roots".into()));
    app.act(SetExtra(Rule::Roots, false));
    assert_eq!(app.puzzle(), "2 3 = 4..9");
}

#[test]
fn a_link_is_a_visit_and_hides_only_its_own_answers() {
    let mut app = mapping("1234");
    let own = app.model.places.present();
    app.open("#/cards?q=4444=1..20%20join&hide=1");
    assert_eq!(app.puzzle(), "4 4 4 4 = 1..20 join");
    assert!(app.model.cards_on_show().is_visit && app.model.hides_answers());

    app.act(Select(10));
    app.act(Reveal);
    assert!(app.targets().is_revealed);
    app.act(Select(1));
    assert!(!app.targets().is_revealed);
    app.act(cards::Action::OpenTarget);
    assert_eq!((app.puzzle().as_str(), app.model.hides_answers()), ("4 4 4 4 = 1 join", true));

    app.act(Action::Return(own));
    assert_eq!((app.puzzle().as_str(), app.model.hides_answers()), ("1 2 3 4 = 1..100", false));
}

#[test]
fn the_screen_reopens_as_it_was_left() {
    let store = Memory::default();
    let mut app = App::window(&store, 1);
    app.show_panel(Panel::Targets);
    app.act(Paste("3 4 5 = 1..300 factorial".into()));
    app.act(ShowPage(1));
    app.act(Select(127));
    assert_eq!(App::window(&store, 2).targets(), app.targets());
}

#[test]
fn the_key_always_opens_on_the_cards_on_the_table() {
    let mut app = mapping("1234");
    app.act(Try(Example::FourFours));
    app.show_panel(Panel::Keys);
    app.show_panel(Panel::Targets);
    assert_eq!(app.puzzle(), "1 2 3 4 = 1..100");
}
