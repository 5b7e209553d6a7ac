//! Giving the place on show the hand that it lacks, and asking the worker for what that takes.

use std::rc::Rc;

use super::{
    mode::{Mode, SetName},
    round::Round,
    set::Set,
    solver_cache::{SolverCache, push_within},
    tab::{PracticeTab, Slot},
};
use crate::{
    app::{protocol::Task, state::context::Context},
    cards::{
        Game, Method, Puzzle, Random,
        dealing::{Dealt, Pool, daily},
        difficulty::Grade,
    },
    search::Extent,
};

/// Three grades of ten games.
const MOST_ROUNDS: usize = 30;
const MOST_SETS: usize = 20;
const DRILL_HANDS: usize = 5;
/// A drill keeps to the easiest of a method's hands, where it has more than this.
const DRILL_CHOICE: usize = 100;

impl PracticeTab {
    /// What the worker should be doing for this place.
    pub fn task(&self, mode: Mode, game: Game, cache: &SolverCache) -> Option<Task> {
        if let Some(countdown) = self.countdown(mode) {
            // Asked for at once, so that the best answer is ready when the round ends.
            return Some(Task::Cards(countdown.board.puzzle.clone(), Extent::All));
        }
        let mut puzzles = self.round(mode, game).map_or(Vec::new(), Round::to_solve);
        let pool = match mode {
            Mode::Untimed => Some(game),
            Mode::Sprint => Some(self.running_sprint().map_or(game, |sprint| sprint.game)),
            Mode::Duel | Mode::Lesson(_) | Mode::Set(SetName::Drill(_)) => Some(Game::default()),
            _ => None,
        };
        if let Mode::Set(name) = mode {
            let finished = self.set(name).filter(|set| set.is_finished());
            puzzles.extend(finished.into_iter().flat_map(Set::missed).cloned());
        }
        cache.task_for(puzzles, pool)
    }

    /// It writes to `tab` only if there is something to deal.
    pub fn deal(
        tab: &mut Rc<Self>,
        mode: &mut Mode,
        cache: &mut Rc<SolverCache>,
        context: &mut Context,
    ) {
        let game = context.games.game();
        let slot = tab.slot(*mode, game);
        if let (Some(slot @ Slot::Review(_)), Some(round)) = (slot, tab.round(*mode, game))
            && !round.is_over()
            && !is_worth_reviewing(&round.board.puzzle, cache, context)
        {
            Rc::make_mut(tab).rounds.retain(|(its, _)| *its != slot);
        }
        if tab.round(*mode, game).is_some() {
            return;
        }
        match (*mode, slot) {
            (Mode::Set(name), _) => {
                if tab.set(name).is_none() {
                    match new_set(name, cache, context.random) {
                        Some(set) => Rc::make_mut(tab).keep(set),
                        // A link's set that has been forgotten cannot be dealt again.
                        None if matches!(name, SetName::Shared(_)) => *mode = Mode::Menu,
                        None => {}
                    }
                }
                if let Some(hand) = tab.set(name).and_then(Set::next_hand).cloned()
                    && let Some(set) = Rc::make_mut(tab).set_mut(name)
                {
                    set.round = Some(Round::new(hand, context.now));
                }
            }
            (Mode::Sprint, _) => {
                if let Some(sprint) = tab.running_sprint()
                    && let Some(hand) = draw(cache, sprint.game, sprint.grade, context.random)
                    && let Some(sprint) = &mut Rc::make_mut(tab).sprint
                {
                    sprint.round = Some(Round::new(hand, context.now));
                }
            }
            (_, Some(slot)) => {
                let hand = match slot {
                    Slot::Untimed(game, grade) => draw(cache, game, grade, context.random),
                    Slot::Review(game) => {
                        let hand = context.records.missed_longest_ago(game);
                        hand.map(|hand| hand.shuffled(context.random))
                    }
                };
                if let Some(hand) = hand {
                    let round = (slot, Round::new(hand, context.now));
                    push_within(&mut Rc::make_mut(tab).rounds, round, MOST_ROUNDS);
                }
            }
            _ => {}
        }
    }

    /// Room is made by forgetting the oldest set that is not under way, if there is one.
    pub(super) fn keep(&mut self, set: Set) {
        if self.sets.len() >= MOST_SETS {
            self.sets.remove(self.sets.iter().position(|set| !set.is_under_way()).unwrap_or(0));
        }
        self.sets.push(set);
    }
}

/// An import or another window may have cleared it, and a hand from a link may be impossible.
fn is_worth_reviewing(puzzle: &Puzzle, cache: &SolverCache, context: &mut Context) -> bool {
    if cache.is_impossible(puzzle) && context.records.is_missed(puzzle) {
        Rc::make_mut(context.records).note_impossible(puzzle, context.now);
    }
    context.records.is_missed(puzzle)
}

fn draw(
    cache: &mut Rc<SolverCache>,
    game: Game,
    grade: Grade,
    random: &mut Random,
) -> Option<Puzzle> {
    let pool = cache.pool(&game).filter(|pool| pool.of_grade(grade).next().is_some())?.clone();
    let hand = Rc::make_mut(cache).draw(pool.of_grade(grade).collect(), random)?;
    Some(hand.shuffled(random))
}

fn new_set(name: SetName, cache: &SolverCache, random: &mut Random) -> Option<Set> {
    let game = Game::default();
    let hands = match name {
        SetName::Daily(day) => daily::ten(day),
        SetName::Drill(method) => drill(cache.pool(&game)?, method, random),
        SetName::Shared(_) => return None,
    };
    Some(Set::new(name, game, hands))
}

/// Hands whose first solution is by this method, one from each band so that they rise.
fn drill(pool: &Pool, method: Method, random: &mut Random) -> Vec<Puzzle> {
    let suited = pool.hands.iter().filter(|dealt| dealt.method == Some(method));
    let suited: Vec<&Dealt> = suited.take(DRILL_CHOICE).collect();
    let bands = suited.chunks((suited.len() / DRILL_HANDS).max(1)).take(DRILL_HANDS);
    bands.map(|band| band[random.below(band.len())].puzzle().shuffled(random)).collect()
}
