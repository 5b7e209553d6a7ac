use std::rc::Rc;

use reckon::app::state::{
    self,
    play::{
        Mode, board,
        duel::{ANSWER_MS, Action, Duel, Outcome, Phase, Side, Speed},
    },
};
use reckon::cards::Random;
use reckon::cards::deck::Hand;

use crate::{
    app::{App, POOL},
    memory::Memory,
    playing::{self, losing_taps},
};

fn winning_taps(hand: Hand) -> Option<Vec<board::Action>> {
    playing::winning_taps(&hand.puzzle())
}

/// Between hands, with these piles, after four aces.
fn settled(near: Vec<u8>, far: Vec<u8>, dry_spell: u8) -> Rc<Option<Duel>> {
    let (table, phase) = ("AAAA".parse().unwrap(), Phase::Settled(Outcome::Passed));
    Rc::new(Some(Duel { app: None, near, far, table, phase, is_paused: false, dry_spell }))
}

impl App {
    pub fn duel(&mut self, action: Action) {
        self.act(state::Action::Duel(action));
    }

    fn game(&self) -> &Duel {
        self.model.duel.as_ref().as_ref().unwrap()
    }

    fn counts(&self) -> [usize; 2] {
        [Side::Near, Side::Far].map(|side| self.game().cards_of(side).len())
    }

    /// A game whose first hand can be made.
    fn duelling(app: Option<Speed>) -> App {
        let start = |seed| {
            let mut game = App::in_mode(Mode::Duel, seed);
            game.duel(Action::Start(app));
            game
        };
        (0..).map(start).find(|game| winning_taps(game.game().table).is_some()).unwrap()
    }

    fn both_pass(&mut self) {
        self.duel(Action::Pass(Side::Near));
        self.duel(Action::Pass(Side::Far));
    }
}

#[test]
fn the_four_cards_go_to_whoever_lost_the_round() {
    type Round = fn(&mut App);
    let endings: [(Round, [usize; 2]); 4] = [
        (
            |app| {
                winning_taps(app.game().table)
                    .unwrap()
                    .into_iter()
                    .for_each(|tap| app.duel(Action::Board(Side::Far, tap)))
            },
            [28, 24],
        ),
        (
            |app| losing_taps().into_iter().for_each(|tap| app.duel(Action::Board(Side::Far, tap))),
            [24, 28],
        ),
        (|app| app.act(state::Action::Tick(ANSWER_MS)), [24, 28]),
        (|app| app.duel(Action::GiveUp(Side::Far)), [24, 28]),
    ];
    for (ending, counts) in endings {
        let mut app = App::duelling(None);
        app.duel(Action::Slap(Side::Far));
        app.duel(Action::Slap(Side::Near));
        losing_taps().into_iter().for_each(|tap| app.duel(Action::Board(Side::Near, tap)));
        app.act(state::Action::Tick(ANSWER_MS / 2));
        assert_eq!(app.game().answering(), Some(Side::Far), "only the first to slap may answer");
        ending(&mut app);
        assert_eq!(app.counts(), counts);
    }
}

#[test]
fn when_both_pass_each_takes_back_their_own() {
    let mut app = App::duelling(None);
    let sorted = |app: &App| {
        let mut cards = app.game().cards_of(Side::Near);
        cards.sort();
        cards
    };
    let before = sorted(&app);
    app.duel(Action::Pass(Side::Near));
    app.duel(Action::Pass(Side::Near));
    assert!(matches!(app.game().phase, Phase::Looking { .. }));
    app.duel(Action::Pass(Side::Far));
    assert_eq!((&app.game().phase, sorted(&app)), (&Phase::Settled(Outcome::Passed), before));
}

#[test]
fn a_quicker_app_answers_sooner() {
    let seconds = [Speed::Gentle, Speed::Steady, Speed::Quick].map(|speed| {
        let mut app = App::duelling(Some(speed));
        app.duel(Action::Slap(Side::Far));
        (1..).find(|_| {
            app.act(state::Action::Tick(1000));
            !app.model.is_timed()
        })
    });
    assert!(
        seconds[0] > seconds[1] && seconds[1] > seconds[2] && seconds[2] >= Some(4),
        "{seconds:?}"
    );
}

#[test]
fn cards_are_conserved_through_whole_random_duels() {
    for seed in 0..40 {
        let (mut app, mut random) = (App::in_mode(Mode::Duel, seed), Random::new(seed));
        app.duel(Action::Start([None, Some(Speed::Gentle), Some(Speed::Quick)][random.below(3)]));
        let mut actions = 0;
        while !app.game().is_over() {
            let side = [Side::Near, Side::Far][random.below(2)];
            let taps = winning_taps(app.game().table)
                .filter(|_| random.below(3) > 0)
                .unwrap_or_else(losing_taps);
            match random.below(6) {
                0 => app.duel(Action::Slap(side)),
                1 => app.duel(Action::Pass(side)),
                2 => app.act(state::Action::Tick(random.below(15_000) as u32)),
                3 => taps.into_iter().for_each(|tap| app.duel(Action::Board(side, tap))),
                _ => app.duel(Action::Deal),
            }
            let mut cards =
                [app.game().cards_of(Side::Near), app.game().cards_of(Side::Far)].concat();
            cards.sort();
            assert!(cards.iter().copied().eq((1..=13).flat_map(|rank| [rank; 4])), "seed {seed}");
            actions += 1;
            assert!(actions < 200_000, "seed {seed} does not end");
        }
        assert_eq!(app.counts()[app.game().leader().unwrap() as usize], 0);
    }
}

#[test]
fn impossible_hands_never_go_on_for_long() {
    // With only two aces left, most hands are impossible.
    let rest: Vec<u8> = (1..=13).flat_map(|rank| [rank; 4]).skip(2).collect();
    let mut app = App::in_mode(Mode::Duel, 1);
    app.model.duel = settled(vec![1, 1], rest, 0);
    let mut dry_spell = 0;
    for _ in 0..200 {
        app.duel(Action::Deal);
        dry_spell =
            if POOL.with(|deck| app.game().solution(deck).is_some()) { 0 } else { dry_spell + 1 };
        assert!(dry_spell <= 2 && app.game().is_sound());
        app.both_pass();
    }
}

#[test]
fn a_game_with_no_possible_hand_or_that_is_called_goes_to_the_shorter_pile() {
    let mut app = App::in_mode(Mode::Duel, 1);
    app.model.duel = settled(vec![1; 4], vec![1; 2], 1);
    app.duel(Action::Deal);
    assert_eq!((app.game().is_over(), app.game().leader()), (true, Some(Side::Far)));

    let mut app = App::duelling(None);
    app.duel(Action::Slap(Side::Near));
    app.duel(Action::Pause(true));
    app.act(state::Action::Tick(ANSWER_MS));
    app.duel(Action::Call);
    assert_eq!((app.game().is_over(), app.game().leader(), app.counts()), (true, None, [26, 26]));
}

#[test]
fn a_duel_is_stored_in_every_phase_and_an_older_window_cannot_set_it_back() {
    let store = Memory::default();
    let mut older = App::window(&store, 1);
    older.go(Mode::Duel);
    older.duel(Action::Start(None));
    let mut newer = App::window(&store, 2);
    newer.come_into_view();
    let cards: Vec<_> = newer.game().table.numbers().iter().map(ToString::to_string).collect();
    let (first, rest) = (format!("{}-", cards[0]), cards[1..].join("-"));
    for keys in ["k", "a", &first, &rest, "n"] {
        newer.type_keys(keys);
        let reopened = App::window(&store, 3);
        assert_eq!(
            (reopened.counts(), reopened.game().answering()),
            (newer.counts(), newer.game().answering())
        );
    }
    older.duel(Action::Slap(Side::Far));
    assert_eq!((older.counts(), App::window(&store, 3).counts()), ([28, 24], [28, 24]));
}

#[test]
fn a_game_in_play_is_not_replaced_and_ending_it_can_be_undone() {
    let mut app = App::duelling(None);
    let before = app.game().clone();
    app.duel(Action::Start(Some(Speed::Quick)));
    app.duel(Action::Leave);
    app.duel(Action::Call);
    assert!(app.game().is_over());
    app.act(state::Action::Undo);
    assert_eq!(*app.game(), before);
}
