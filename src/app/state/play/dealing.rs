//! Dealing a hand when the screen needs one, and asking the worker for the pools and answers
//! required.

use std::rc::Rc;

use super::{
    mode::{Mode, SetName},
    round::Round,
    set::Set,
    solver_cache::{SolverCache, push_within},
    tab::{PlayTab, Slot},
};
use crate::{
    app::{protocol::Task, state::context::Context},
    cards::{
        Game, Puzzle, Random,
        dealing::{self, daily},
        difficulty::Grade,
    },
    search::Extent,
};

/// How many unfinished hands are kept: enough for three grades of ten games.
const MOST_ROUNDS: usize = 30;
const MOST_SETS: usize = 20;
/// How many skipped hands are listed at the end of a sprint.
const MOST_LISTED: usize = 20;

impl PlayTab {
    /// What the worker should be doing for this place.
    pub fn task(&self, mode: Mode, game: Game, today: u32, cache: &SolverCache) -> Option<Task> {
        if let Some(countdown) = self.countdown(mode) {
            // Asked for at once, so that the best answer is ready when the round ends.
            return Some(Task::Cards(countdown.board.puzzle.clone(), Extent::All));
        }
        let mut puzzles = self.round(mode, game).map_or(Vec::new(), Round::to_solve);
        let pool = match mode {
            // The menu requests the pool early, so that the first hand is dealt without a wait.
            Mode::Menu | Mode::Untimed => Some(game),
            Mode::Sprint => Some(self.running_sprint().map_or(game, |sprint| sprint.game)),
            Mode::Duel => Some(Game::default()),
            Mode::Lesson(topic) | Mode::Set(SetName::Drill(topic)) => Some(topic.game()),
            Mode::Review(_)
            | Mode::StartingPoint
            | Mode::Learn
            | Mode::Calendar(_)
            | Mode::Set(_)
            | Mode::Countdown
            | Mode::DailyRound(_)
            | Mode::RoundFromCards
            | Mode::DailyLevel(_)
            | Mode::Day(_)
            | Mode::Progress => None,
        };
        puzzles.extend(self.missed(mode));
        cache.task_for(puzzles, mode.day_on_show(today), pool)
    }

    /// The missed hands whose answers are listed on this mode's result screen.
    pub fn missed(&self, mode: Mode) -> Vec<Puzzle> {
        match (mode, &self.sprint) {
            (Mode::Set(SetName::Worksheet), _) => Vec::new(),
            (Mode::Set(name), _) => {
                let finished = self.set(name).filter(|set| set.is_finished());
                finished.into_iter().flat_map(Set::missed).cloned().collect()
            }
            (Mode::Sprint, Some(sprint)) if !sprint.is_running() => {
                sprint.skipped.iter().take(MOST_LISTED).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Caches what this mode needs and can be computed without the worker.
    pub fn fill_cache(&self, mode: Mode, game: Game, today: u32, cache: &mut Rc<SolverCache>) {
        let puzzles = self.round(mode, game).map_or(Vec::new(), Round::to_solve);
        SolverCache::fill(cache, mode.day_on_show(today), &puzzles);
    }

    /// Deals a hand or round if this mode lacks one. `tab` is modified only if something changes.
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
                    match tab.new_set(name, cache, context.random) {
                        Some(set) => Rc::make_mut(tab).keep(set),
                        // A link's set that has been forgotten cannot be dealt again.
                        None if matches!(
                            name,
                            SetName::Shared(_)
                                | SetName::FromCards
                                | SetName::Missed
                                | SetName::Worksheet
                        ) =>
                        {
                            *mode = Mode::Menu
                        }
                        None => {}
                    }
                }
                if let Some(hand) = tab.set(name).and_then(Set::next_hand).cloned()
                    && let Some(set) = Rc::make_mut(tab).set_mut(name)
                {
                    set.round = Some(Round::new(hand));
                }
            }
            (Mode::DailyRound(day), _) if tab.countdown(*mode).is_none() => {
                Rc::make_mut(tab).begin_daily_round(day);
            }
            (Mode::RoundFromCards, _) if tab.countdown(*mode).is_none() => *mode = Mode::Menu,
            (Mode::Sprint, _) => {
                if let Some(sprint) = tab.running_sprint()
                    && let Some(hand) = draw(cache, sprint.game, sprint.grade, context)
                    && let Some(sprint) = &mut Rc::make_mut(tab).sprint
                {
                    sprint.round = Some(Round::new(hand));
                }
            }
            (_, Some(slot)) => {
                let hand = match slot {
                    Slot::Untimed(game, grade) => draw(cache, game, grade, context),
                    Slot::Review(game) => {
                        let mut missed = context.records.missed_longest_ago(game);
                        let hand = missed.find(|hand| !context.has_just_seen(hand));
                        hand.map(|hand| hand.shuffled(context.random))
                    }
                };
                if let Some(hand) = hand {
                    let round = (slot, Round::new(hand));
                    push_within(&mut Rc::make_mut(tab).rounds, round, MOST_ROUNDS);
                }
            }
            _ => {}
        }
    }

    fn new_set(&self, name: SetName, cache: &SolverCache, random: &mut Random) -> Option<Set> {
        let (game, hands) = match name {
            SetName::Daily(day) => (Game::default(), daily::ten(day)),
            SetName::Drill(topic) => {
                (topic.game(), topic.drill(cache.whole_pool(&topic.game())?, self.start, random))
            }
            SetName::Shared(_) | SetName::FromCards | SetName::Missed | SetName::Worksheet => {
                return None;
            }
        };
        Some(Set::new(name, game, hands))
    }

    /// Stores a set. At the limit it drops the oldest set that is not in progress, or else the
    /// oldest of all.
    pub(super) fn keep(&mut self, set: Set) {
        if self.sets.len() >= MOST_SETS {
            self.sets.remove(self.sets.iter().position(|set| !set.is_under_way()).unwrap_or(0));
        }
        self.sets.push(set);
    }
}

/// Whether a hand still belongs in Review. An import or another window may have cleared it, and an
/// impossible hand from a link is removed here.
fn is_worth_reviewing(puzzle: &Puzzle, cache: &SolverCache, context: &mut Context) -> bool {
    if cache.is_impossible(puzzle) && context.records.is_missed(puzzle) {
        Rc::make_mut(context.records).take_out_of_review(puzzle, context.now);
    }
    context.records.is_missed(puzzle)
}

fn draw(
    cache: &mut Rc<SolverCache>,
    game: Game,
    grade: Grade,
    context: &mut Context,
) -> Option<Puzzle> {
    if cache.pool(&game).is_none() {
        let seed = context.random.below(u32::MAX as usize) as u64;
        let hand =
            dealing::graded_hands(game, grade, seed).find(|it| !context.has_just_seen(it))?;
        return Some(hand.shuffled(context.random));
    }
    let pool = cache.pool(&game).filter(|pool| pool.of_grade(grade).next().is_some())?.clone();
    let hand = Rc::make_mut(cache).draw(pool.of_grade(grade).collect(), context)?;
    Some(hand.shuffled(context.random))
}
