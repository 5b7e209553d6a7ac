//! A day's three puzzles, from the first screen to the one text that is shared.

use reckon::{
    Extent,
    app::state::{
        self, Tab, calculator,
        play::{Daily, Mode, SetName, round::RoundAction},
    },
    calculator::solve,
};

use crate::app::App;

const DAY: u32 = 21_000;

fn on_the_day() -> App {
    let mut app = App::new(1);
    app.now.day = DAY;
    app.go(Mode::Menu);
    app
}

#[test]
fn a_whole_day_stays_in_play_and_ends_in_one_text() {
    let mut app = on_the_day();
    let level = app.model.cache.day(DAY).unwrap().level.clone().unwrap();
    app.act(Daily::Ten.open(DAY));
    for hand in 0..10 {
        match hand {
            2 => app.play(RoundAction::Hint),
            4 => app.play(RoundAction::Reveal),
            _ => {}
        }
        app.win();
        app.play(RoundAction::Next);
    }
    assert_eq!(Daily::next(&app.model.records, DAY), Some(Daily::Round));
    app.act(Daily::Round.open(DAY));
    app.type_keys("25+2*8+10");

    app.act(Daily::Level.open(DAY));
    assert_eq!(
        (app.model.tab(), app.model.link().to_string()),
        (Tab::Play, "#/practice?level=21000".into())
    );
    let route = solve(&level, Extent::First).goals().next().unwrap().solutions(1).remove(0);
    route.into_iter().for_each(|press| app.act(calculator::Action::Press(press)));
    assert_eq!(
        (Daily::next(&app.model.records, DAY), &app.model.places.calculator),
        (None, &Default::default())
    );

    app.go(Mode::Day(DAY));
    let text = "Reckon · 1 Jul\n🟩🟩🟨🟩⬜🟩🟩🟩🟩🟩 Daily ten · 9/10\n🟩🟩🟩 Daily round · 10 points\n🟩 Daily level · Solved";
    assert_eq!(app.model.shared_line().unwrap(), text);
    assert_eq!(App::at(&app.model.link().to_string()).mode(), Mode::Day(DAY));
}

#[test]
fn an_unfinished_ten_is_known_the_next_day() {
    let mut app = on_the_day();
    app.go(Mode::Set(SetName::Daily(DAY)));
    app.win_and_go_on();
    app.now.day += 1;
    app.go(Mode::Calendar(DAY));
    assert!(
        app.model.play.has_begun(Daily::Ten, DAY) && !app.model.play.has_begun(Daily::Round, DAY)
    );
}

#[test]
fn the_first_deal_and_its_hint_wait_for_no_worker() {
    let mut app = App::new(1);
    app.start(state::play::Action::Go(Mode::Untimed));
    app.start(state::play::Action::Round(RoundAction::Hint));
    let guidance = app.round().unwrap().guidance(&app.model.cache);
    assert!(matches!(guidance, state::play::round::Guidance::Hints { .. }));
}
