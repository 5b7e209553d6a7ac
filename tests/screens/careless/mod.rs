//! A careless user in two windows: random taps, half-typed fields, links, Back, reloads and changes
//! of the clock. After each step the windows and the store are held to the rules of every screen.

mod taps;
pub mod window;

use reckon::{
    app::state::{
        Action, Model, Tab,
        cards::{self, Table},
        place::Dialog,
        play::{self, Mode, Set, SetName, duel},
        print,
    },
    calculator::Level,
    cards::{GameKind, Number, Random},
};

pub use self::taps::pick;
use self::{taps::some_tap, window::Window};
use crate::{app::App, memory::Memory};

const LINKS: [&str; 13] = [
    "#/cards?q=3388&hide=1",
    "#/cards?q=1555",
    "#/cards?q=2%203%2010%2010%2010%20%3D%2036",
    "#/cards?q=2%203%206%20whole",
    "#/cards?q=4444%3D1..9",
    "#/cards?q=1%202%20z",
    "#/calculator?q=level%20180&hide=1",
    "#/calculator?q=level%20131",
    "#/practice?hands=3388,A555,2266",
    "#/practice?ten=19990",
    "#/practice?round=21000",
    "#/print?hands=3388,A555&max=13&title=Theirs",
    "#/nowhere",
];

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Tap(Action),
    Link(&'static str),
    Go(isize),
    Reload,
    Date(u32),
    Tick(u32),
}

fn some_step(model: &Model, random: &mut Random) -> Step {
    match random.below(24) {
        0 | 1 => Step::Link(pick(random, &LINKS)),
        2 | 3 => Step::Go(pick(random, &[-1, -1, 1])),
        4 if random.below(3) == 0 => Step::Reload,
        4 => Step::Date(19_999 + random.below(3) as u32),
        5 => Step::Tick(random.below(30_000) as u32),
        _ => Step::Tap(some_tap(model, random)),
    }
}

/// What is stored after this many steps, the last of which opens Backup.
pub fn used_at_random(random: &mut Random, steps: usize) -> Memory {
    let store = Memory::default();
    let mut window = Window::open(&store, random.below(1000) as u64);
    for _ in 0..steps {
        take(some_step(&window.app.model, random), &mut window, &store, 0);
    }
    window.tap(Action::OpenDialog(Dialog::Backup));
    store
}

fn take(step: Step, window: &mut Window, store: &Memory, seed: u64) {
    match step {
        Step::Tap(action) => window.tap(action),
        Step::Link(link) => window.follow(link),
        Step::Go(by) => window.go(by),
        Step::Reload => window.reload(store, seed),
        Step::Date(day) => window.app.now.day = day,
        Step::Tick(passed) => window.tap(Action::Tick(passed)),
    }
}

/// Drafts that the present place does not show.
fn drafts_out_of_sight(model: &Model) -> usize {
    let numbers = model.cards.hands.iter().chain(model.cards.visits.0.iter().map(|it| &it.content));
    let texts = [&model.cards.draft, &model.calculator.draft, &model.games.draft];
    let drafts = numbers.map(|hand| &hand.entry.number).chain(texts).flatten().count();
    drafts - usize::from(model.draft().is_some())
}

/// The user's own hands.
fn hands(model: &Model) -> Vec<Table> {
    model.cards.hands.iter().map(|it| it.table.clone()).collect()
}

fn level(model: &Model) -> Option<Level> {
    model.calculator.own.as_ref().map(|own| own.level.clone())
}

fn settings(model: &Model) -> impl PartialEq + std::fmt::Debug + use<> {
    (GameKind::EACH.map(|kind| model.games.of(kind)), model.preferences)
}

/// What was achieved in `before`, and is missing from `after`.
pub fn losses(before: &Model, after: &Model) -> Vec<String> {
    let mut lost = Vec::new();
    for play in before.calculator.played.levels.iter().filter(|it| !it.open().ticks.is_empty()) {
        if play.open().ticks != after.calculator.played.of(&play.level).open().ticks {
            lost.push(format!("the ticks of {}", play.level));
        }
    }
    if !after.play.game_points().starts_with(&before.play.game_points()) {
        lost.push("the score in Countdown".into());
    }
    // A finished lesson or hand from Cards is in the records, and gives way to the next.
    let is_kept = |set: &Set| match set.name {
        SetName::Drill(_) | SetName::FromCards | SetName::Missed | SetName::Worksheet => {
            set.is_under_way()
        }
        SetName::Daily(_) | SetName::Shared(_) => !set.results.is_empty(),
    };
    for set in before.play.sets.iter().filter(|set| is_kept(set)) {
        let now = after.play.sets.iter().find(|now| now.name == set.name);
        if !now.is_some_and(|now| now.hands == set.hands && now.results.starts_with(&set.results)) {
            lost.push(format!("the score of {:?}", set.name));
        }
    }
    if before.print.own.deals.last().is_some_and(|deal| !after.print.own.deals.contains(deal)) {
        lost.push("a worksheet".into());
    }
    if after.cards.sheet.entered().count() == 0 && before.cards.sheet.entered().count() > 2 {
        lost.push("the marked sheet".into());
    }
    let mut merged = (*after.records).clone();
    merged.merge(&before.records);
    if merged != *after.records {
        lost.push("records".into());
    }
    lost
}

fn names_a_setting(step: &Step, before: &Model) -> bool {
    let Step::Tap(action) = step else { return false };
    matches!(
        action,
        Action::Games(_)
            | Action::SetLanguage(_)
            | Action::SetTheme(_)
            | Action::HideAnswers(_)
            | Action::Undo
            | Action::Redo
            | Action::Cards(cards::Action::KeepRules)
            | Action::Print(print::Action::KeepVisit)
    ) || before.cards_on_show().cursor == Some(cards::Slot::Target)
}

/// What is on screen is what there is.
fn check_rule_1(step: &Step, before: &Model, after: &Model, context: &str) {
    if *step == Step::Reload {
        return;
    }
    assert!(drafts_out_of_sight(after) <= drafts_out_of_sight(before), "{context}");
    let only_leaves = matches!(step, Step::Tap(Action::Show(_) | Action::OpenDialog(_)));
    let was_typing =
        before.tab() == Tab::Cards && before.draft().is_some() && before.places.dialog.is_none();
    if let (true, Some(Ok(shown))) = (only_leaves && was_typing, before.cards_on_show().puzzle) {
        assert_eq!(after.cards_on_show().puzzle, Some(Ok(shown)), "{context}");
    }
}

/// Undo takes back the last change on this tab, and nothing else. Says whether there was one.
fn check_rule_2(step: &Step, before: &Model, after: &Model, context: &str) -> bool {
    let is_tap =
        matches!(step, Step::Tap(action) if !matches!(action, Action::Undo | Action::Redo));
    if *step == Step::Reload || before.draft().is_some() {
        return false;
    }
    if !matches!(step, Step::Tap(_)) {
        assert_eq!((hands(before), level(before)), (hands(after), level(after)), "{context}");
    }
    if !names_a_setting(step, before) {
        assert_eq!(settings(before), settings(after), "{context}");
    }
    let has_changed = hands(before) != hands(after) || before.games.game() != after.games.game();
    if !(is_tap && has_changed && after.tab() == Tab::Cards && after.draft().is_none()) {
        return false;
    }
    let mut undone = after.clone();
    undone.apply(Action::Undo, after.now);
    assert_eq!(
        (hands(&undone), undone.games.game()),
        (hands(before), before.games.game()),
        "{context}"
    );
    assert_eq!(
        (undone.tab(), &undone.calculator, &undone.play),
        (Tab::Cards, &after.calculator, &after.play)
    );
    undone.apply(Action::Redo, after.now);
    assert_eq!(hands(&undone), hands(after), "{context}");
    true
}

/// Whether the puzzle that this link hides is on show.
fn shows_puzzle_of(link: &str, model: &Model) -> bool {
    if link.starts_with("#/cards") {
        let mut numbers = model.cards_on_show().numbers();
        numbers.sort();
        return model.tab() == Tab::Cards && numbers == [3, 3, 8, 8].map(Number::from);
    }
    let on_show = model.calculator.on_show(&model.places.calculator).and_then(Result::ok);
    model.tab() == Tab::Calculator && on_show.and_then(|it| it.name) == "180".parse().ok()
}

/// `FUZZ_ROUNDS` makes this run for longer.
#[test]
fn no_rule_is_broken_by_taps_drafts_links_back_reloads_the_clock_or_a_second_window() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(6, |rounds| rounds.parse().unwrap());
    let [mut drafts_left, mut undone, mut discards, mut hidden_seen, mut stale_taps] = [0; 5];
    for seed in 0..rounds {
        let (store, mut random) = (Memory::default(), Random::new(seed));
        let mut windows = [Window::open(&store, seed), Window::open(&store, seed + 1)];
        if seed % 2 == 1 {
            // A duel that both windows have on screen is too rare to leave to chance.
            windows[0].tap(Action::Show(Tab::Play));
            windows[0].tap(play::Action::Go(Mode::Duel));
            windows[0].tap(duel::Action::Start(None));
            windows[1] = Window::open(&store, seed + 1);
            windows[1].tap(Action::Wake);
            windows[0].tap(duel::Action::Slap(duel::Side::Near));
        }
        let stored = || App::window(&store.copy(), 0).model;
        let (mut was_stored, mut active) = (stored(), 1);
        let mut hidden: [Vec<&str>; 2] = Default::default();
        for number in 0..500 {
            // The other window has slept, and heard of nothing.
            if random.below(12) == 0 {
                active = 1 - active;
            }
            let (window, hidden) = (&mut windows[active], &mut hidden[active]);
            let step = some_step(&window.app.model, &mut random);
            let context = &format!("seed {seed}, step {number}: {step:?}");

            // Rule 8: what it hears leaves its own hand and level on show.
            let asleep = window.app.model.clone();
            let is_stale_duel = matches!(step, Step::Tap(Action::Duel(_)))
                && asleep
                    .duel_in_play()
                    .is_some_and(|duel| Some(duel) != (*was_stored.duel).as_ref());
            if !is_stale_duel {
                window.app.come_into_view();
            }
            let before = window.app.model.clone();
            let own = |model: &Model| {
                (hands(model), level(model), model.games.game().kind, model.places.clone())
            };
            assert_eq!(own(&asleep), own(&before), "{context}");

            take(step.clone(), window, &store, seed + number);
            let after = window.app.model.clone();
            check_rule_1(&step, &before, &after, context);
            drafts_left += usize::from(before.draft().is_some() && after.draft().is_none());
            if is_stale_duel {
                assert_eq!(after.duel, was_stored.duel, "{context}");
                stale_taps += 1;
            } else {
                undone += usize::from(check_rule_2(&step, &before, &after, context));
            }
            if step == Step::Reload && before.link().has_puzzle() && before.draft().is_none() {
                assert_eq!(before.link().get("q"), after.link().get("q"), "{context}");
            }

            // Rule 9. Undo may take back the link itself, and a reload find another window's.
            match step {
                Step::Link(link) if link.ends_with("hide=1") && !after.preferences.hide_answers => {
                    hidden.push(link)
                }
                Step::Reload | Step::Tap(Action::HideAnswers(_)) => hidden.clear(),
                Step::Tap(Action::Undo | Action::Redo) if !after.cards.visits.hides(|_| true) => {
                    hidden.retain(|link| !link.starts_with("#/cards"));
                }
                _ => {}
            }
            if hidden.iter().any(|link| shows_puzzle_of(link, &after)) {
                assert!(after.hides_answers(), "{context}");
                hidden_seen += usize::from(!matches!(step, Step::Link(_)));
            }

            // Rules 2 and 8: nothing that was achieved leaves the store, unless Undo is on offer.
            if !losses(&was_stored, &stored()).is_empty() {
                assert!(after.undo_history().offer().is_some(), "{context}");
                window.tap(Action::Undo);
                discards += 1;
            }
            let is_stored = stored();
            assert_eq!(losses(&was_stored, &is_stored), [""; 0], "{context}");
            assert_eq!(is_stored.notice, None, "{context}");
            was_stored = is_stored;
        }
    }
    let met = [drafts_left, undone, discards, hidden_seen, stale_taps];
    assert!(!met.contains(&0), "some case was never met: {met:?}");
}
