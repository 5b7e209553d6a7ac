//! A careless user in two windows: random taps, links, Back, reloads and changes of the clock.
//! After each step, what is in storage is held to the rules that every screen keeps.

use reckon::{
    app::{
        state::{
            Action, Model, Tab, Theme,
            calculator::{self, Chosen, Page, Ticks},
            cards::{self, Key, Panel, Slot},
            games::{self, Switch},
            history::{Entry, Move},
            place::Dialog,
            practice::{self, Mode, Reviewed, SetName, duel, round::Play},
            print,
        },
        words::Language,
    },
    cards::{GameKind, Random},
};

use crate::{app::App, memory::Memory};

const LINKS: [&str; 9] = [
    "#/cards?q=3388",
    "#/cards?q=2%203%2010%2010%2010%20%3D%2036&hide=1",
    "#/cards?q=3388%20whole",
    "#/cards?q=1%202%20z",
    "#/calculator?q=level%20180&hide=1",
    "#/calculator?q=level%20131",
    "#/practice?hands=3388,A555,2266",
    "#/print?hands=3388,A555&max=13&title=Theirs",
    "#/nowhere",
];

/// An app, and the browser's history of it.
struct Window {
    app: App,
    entries: Vec<Entry>,
    at: usize,
}

impl Window {
    fn open(store: &Memory, seed: u64) -> Window {
        let app = App::window(store, seed);
        Window { entries: vec![Window::entry_of(&app)], at: 0, app }
    }

    fn entry_of(app: &App) -> Entry {
        Entry { place: app.model.places.present(), previous: None, is_stored: true }
    }

    fn push(&mut self, entry: Entry) {
        self.at += 1;
        self.entries.splice(self.at.., [entry]);
    }

    fn tap(&mut self, action: Action) {
        self.app.act(action);
        match self.entries[self.at].toward(self.app.model.places.present(), true) {
            Move::Replace(entry) => self.entries[self.at] = entry,
            Move::Push(entry) => self.push(entry),
            Move::Back => self.at -= 1,
        }
    }

    fn follow(&mut self, link: &str) {
        self.app.come_into_view();
        self.app.open(link);
        self.push(Window::entry_of(&self.app));
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.entries.len() - 1);
        let place = self.entries[self.at].place.clone();
        self.app.come_into_view();
        self.app.act(Action::Return(place.clone()));
        let arrived = self.app.model.places.present();
        assert_eq!((arrived.screen.tab(), arrived.dialog), (place.screen.tab(), place.dialog));
        self.entries[self.at].place = arrived;
    }

    fn reload(&mut self, store: &Memory, seed: u64) {
        let now = self.app.now;
        self.app = App::window(store, seed);
        self.app.now = now;
        self.go_to(self.at);
    }
}

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

/// Something that the screen on show could be asked to do.
fn some_tap(model: &Model, random: &mut Random) -> Action {
    let anywhere = [
        Action::Show(pick(random, &Tab::EACH)),
        Action::Show(pick(random, &Tab::EACH)),
        Action::OpenDialog(pick(random, &[Dialog::Games, Dialog::Help, Dialog::Share])),
        Action::SetLanguage(pick(random, &[Language::English, Language::Chinese])),
        Action::SetTheme(pick(random, &[Theme::Light, Theme::Dark])),
        Action::HideAnswers(!model.hides_answers()),
    ];
    let kinds = [GameKind::TwentyFour, GameKind::TwentyFour, GameKind::Custom, GameKind::FirstSums];
    let on_screen: Vec<Action> = match (model.places.dialog, model.tab()) {
        (Some(Dialog::Games), _) => vec![
            games::Action::Choose(pick(random, &kinds)).into(),
            games::Action::SetSize(3 + random.below(2)).into(),
            games::Action::SetRule(Switch::Whole, random.below(2) == 0).into(),
            games::Action::Reset.into(),
            Action::CloseDialog,
        ],
        (Some(_), _) => vec![Action::CloseDialog],
        _ if random.below(5) == 0 => anywhere.to_vec(),
        (None, Tab::Cards) => taps_in_cards(model, random),
        (None, Tab::Calculator) => taps_in_calculator(random),
        (None, Tab::Practice) => taps_in_practice(model, random),
        (None, Tab::Print) => vec![
            print::Action::SetCount(pick(random, &[6, 12])).into(),
            print::Action::Shuffle.into(),
            print::Action::KeepVisit.into(),
            print::Action::LeaveVisit.into(),
        ],
    };
    pick(random, &on_screen)
}

fn taps_in_cards(model: &Model, random: &mut Random) -> Vec<Action> {
    use cards::Action::*;
    let card = Key(self::Key::Rank(1 + random.below(13) as u8));
    let mut taps = vec![card; 6];
    taps.extend([
        Key(self::Key::Backspace),
        Key(self::Key::Focus(Slot::Card(random.below(4)))),
        Undo,
        Redo,
        Show(pick(random, &[Panel::Keys, Panel::Type, Panel::Check])),
        Paste(pick(random, &["1 5 5 5", "2 3 6 = 36 whole", "1 2 z"]).into()),
        Submit,
        Cancel,
        KeepRules,
        LeaveVisit,
    ]);
    taps.extend(model.work.cards().iter().flat_map(|report| &report.relaxed).copied().map(Relax));
    taps.into_iter().map(Action::from).collect()
}

fn taps_in_calculator(random: &mut Random) -> Vec<Action> {
    use calculator::Action::*;
    let name = pick(random, &["180", "131", "181"]).parse().unwrap();
    let chosen = Chosen::named(name).unwrap();
    let taps = [
        Revise(chosen.level.clone()),
        Open(chosen),
        Show(pick(random, &[Page::Find, Page::Answer, Page::Try, Page::Enter])),
        Tick { way: 0, ticks: Ticks { rows: 2, is_to_end: false } },
        ChooseWay(random.below(2)),
        ChooseGoal(0),
        OpenType,
        Submit,
        LeaveVisit,
    ];
    taps.into_iter().map(Action::from).collect()
}

fn taps_in_practice(model: &Model, random: &mut Random) -> Vec<Action> {
    use practice::Action::{Go, Start, Stop};
    let daily = Mode::Set(SetName::Daily(model.today));
    let modes =
        [Mode::Untimed, Mode::Sprint, daily, daily, Mode::Review(Reviewed::EveryGame), Mode::Duel];
    let mut taps = vec![Go(pick(random, &modes)).into()];
    let side = pick(random, &[duel::Side::Near, duel::Side::Far]);
    match (model.places.practice, &*model.duel) {
        (Mode::Duel, None) => taps.push(duel::Action::Start(None).into()),
        (Mode::Duel, Some(_)) => {
            use duel::Action::*;
            taps.extend([Slap(side), GiveUp(side), GiveUp(side.other()), Deal].map(Action::from));
        }
        _ => {
            let plays =
                [Play::Next, Play::Next, Play::Hint, Play::Reveal].map(practice::Action::Play);
            taps.extend(plays.into_iter().chain([Start, Stop]).map(Action::from));
        }
    }
    taps
}

/// What the user had done in `before` that they can no longer get at in `after`.
fn losses(before: &Model, after: &Model) -> Vec<String> {
    let mut lost = Vec::new();
    for (kind, seat) in before.cards.seats.iter().filter(|(_, seat)| !seat.table.cards.is_empty()) {
        let now = after.cards.seats.get(kind).cloned().unwrap_or_default();
        if ![now.past, now.future, vec![now.table]].concat().contains(&seat.table) {
            lost.push(format!("the hand of {kind:?}"));
        }
    }
    for play in &before.calculator.played.levels {
        if !play.open().ticks.iter().eq(&after.calculator.played.of(&play.level).open().ticks)
            && !play.open().ticks.is_empty()
        {
            lost.push(format!("the ticks of {}", play.level));
        }
    }
    for set in before.practice.sets.iter().filter(|set| !set.results.is_empty()) {
        let now = after.practice.sets.iter().find(|now| now.name == set.name);
        if !now.is_some_and(|now| now.hands == set.hands && now.results.starts_with(&set.results)) {
            lost.push(format!("the score of {:?}", set.name));
        }
    }
    let deals = &before.print.own.deals;
    if deals.last().is_some_and(|deal| !after.print.own.deals.contains(deal)) {
        lost.push("a worksheet".into());
    }
    let mut merged = (*after.records).clone();
    merged.merge(&before.records);
    if merged != *after.records {
        lost.push("records".into());
    }
    lost
}

/// The games and switches, which only a tap that names them may change.
fn choices(model: &Model) -> impl PartialEq + std::fmt::Debug + use<> {
    (model.games.game(), GameKind::EACH.map(|kind| model.games.of(kind)), model.preferences)
}

fn hands(model: &Model) -> Vec<cards::Table> {
    let tables = model.cards.seats.values().map(|seat| seat.table.clone());
    tables.filter(|table| !table.cards.is_empty()).collect()
}

fn is_a_choice(action: &Action) -> bool {
    matches!(
        action,
        Action::Games(_)
            | Action::SetLanguage(_)
            | Action::SetTheme(_)
            | Action::HideAnswers(_)
            | Action::Cards(cards::Action::KeepRules)
            | Action::Print(print::Action::KeepVisit)
    )
}

/// `FUZZ_ROUNDS` makes this run for longer.
#[test]
fn nothing_is_lost_by_taps_links_back_reloads_the_clock_or_a_second_window() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(6, |rounds| rounds.parse().unwrap());
    let (mut undone, mut stale_taps) = (0, 0);
    for seed in 0..rounds {
        let (store, mut random) = (Memory::default(), Random::new(seed));
        let mut windows = [Window::open(&store, seed), Window::open(&store, seed + 1)];
        if seed % 2 == 1 {
            // A duel that both windows have on screen is too rare to leave to chance.
            windows[0].tap(Action::Show(Tab::Practice));
            windows[0].tap(practice::Action::Go(Mode::Duel).into());
            windows[0].tap(duel::Action::Start(None).into());
            windows[1] = Window::open(&store, seed + 1);
            windows[1].tap(Action::Wake);
            windows[0].tap(duel::Action::Slap(duel::Side::Near).into());
        }
        let stored = || App::window(&store.copy(), 0).model;
        let (mut before, mut active) = (stored(), 1);
        for step in 0..400 {
            // The other window has slept, and heard of nothing.
            if random.below(12) == 0 {
                active = 1 - active;
            }
            let window = &mut windows[active];
            let tap = (random.below(4) > 0).then(|| some_tap(&window.app.model, &mut random));
            let is_stale_duel = window.app.model.duel != before.duel;
            let what = match (&tap, random.below(6)) {
                (Some(action), _) => {
                    window.tap(action.clone());
                    format!("{action:?}")
                }
                (None, 0) => {
                    let link = pick(&mut random, &LINKS);
                    window.follow(link);
                    link.into()
                }
                (None, way @ (1 | 2)) => {
                    window.go_to(if way == 1 {
                        window.at.saturating_sub(1)
                    } else {
                        window.at + 1
                    });
                    "Back or Forward".into()
                }
                (None, 3) => {
                    window.reload(&store, seed + step);
                    "a reload".into()
                }
                (None, 4) => {
                    window.app.now.day = 19_999 + random.below(3) as u32;
                    window.tap(Action::Wake);
                    "another date".into()
                }
                (None, _) => {
                    window.tap(Action::Tick(random.below(30_000) as u32));
                    "a tick".into()
                }
            };

            let (mut after, context) = (stored(), format!("seed {seed}, step {step}: {what}"));
            if tap.is_some() && !losses(&before, &after).is_empty() {
                window.tap(Action::Undo);
                after = stored();
                undone += 1;
            }
            assert_eq!(losses(&before, &after), [""; 0], "{context}");
            if !tap.as_ref().is_some_and(is_a_choice) {
                assert_eq!(choices(&before), choices(&after), "{context}");
            }
            if tap.is_none() {
                assert_eq!(hands(&before), hands(&after), "{context}");
            }
            if is_stale_duel && matches!(tap, Some(Action::Duel(_))) {
                assert_eq!(before.duel, after.duel, "{context}");
                stale_taps += 1;
            }
            assert_eq!(after.notice, None, "{context}");
            before = after;
        }
    }
    assert!(undone > 0 && stale_taps > 0, "{undone} discards, {stale_taps} stale taps in a duel");
}
