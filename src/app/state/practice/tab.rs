//! The tab's state and its reducer.

use std::rc::Rc;

use super::{
    board,
    countdown::{self, CountdownRound},
    mode::{Mode, Reviewed, SetName},
    round::{Play, Round},
    set::Set,
    solver_cache::{SolverCache, push_within},
    sprint::Sprint,
};
use crate::{
    app::{
        state::{
            context::Context,
            records::{Device, Records},
        },
        words::screens as t,
    },
    cards::{
        Game, Method,
        dealing::{self, daily},
        difficulty::Grade,
    },
};

/// The free round, and the daily ones of a week.
const MOST_COUNTDOWNS: usize = 8;
const DEVICE_NAMES: usize = 1_000_000;

/// Where an unfinished hand waits that belongs to no set or sprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Untimed(Game, Grade),
    /// Of one game, or of any.
    Review(Option<Game>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PracticeTab {
    pub grade: Grade,
    /// Oldest first, as are the sets and the countdowns.
    pub rounds: Vec<(Slot, Round)>,
    pub sets: Vec<Set>,
    pub sprint: Option<Sprint>,
    pub countdown_settings: countdown::Settings,
    pub countdowns: Vec<CountdownRound>,
    /// Chosen at random when it is first needed.
    pub device: Option<Device>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Mode),
    /// Goes to a method's five hands, which are new ones if the last five were finished.
    Drill(Method),
    SetGrade(Grade),
    SetCountdown(countdown::Settings),
    Play(Play),
    /// Begins a sprint, a round of Countdown, or a finished set again.
    Start,
    /// Ends a sprint, or declares in Countdown.
    Stop,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Action {
        Action::Play(Play::Board(action))
    }
}

impl PracticeTab {
    pub(super) fn slot(&self, mode: Mode, game: Game) -> Option<Slot> {
        match mode {
            Mode::Untimed => Some(Slot::Untimed(game, self.grade)),
            Mode::Review(Reviewed::ChosenGame) => Some(Slot::Review(Some(game))),
            Mode::Review(Reviewed::EveryGame) => Some(Slot::Review(None)),
            _ => None,
        }
    }

    /// The hand in play at this place, when `game` is the chosen one.
    pub fn round(&self, mode: Mode, game: Game) -> Option<&Round> {
        match mode {
            Mode::Sprint => self.sprint.as_ref()?.round.as_ref(),
            Mode::Set(name) => self.set(name)?.round.as_ref(),
            _ => {
                let slot = self.slot(mode, game)?;
                self.rounds.iter().find(|(its, _)| *its == slot).map(|(_, round)| round)
            }
        }
    }

    pub fn set(&self, name: SetName) -> Option<&Set> {
        self.sets.iter().find(|set| set.name == name)
    }

    pub(super) fn set_mut(&mut self, name: SetName) -> Option<&mut Set> {
        self.sets.iter_mut().find(|set| set.name == name)
    }

    fn place_of_countdown(&self, mode: Mode) -> Option<usize> {
        let day = match mode {
            Mode::Countdown => None,
            Mode::DailyRound(day) => Some(day),
            _ => return None,
        };
        self.countdowns.iter().position(|countdown| countdown.day == day)
    }

    pub fn countdown(&self, mode: Mode) -> Option<&CountdownRound> {
        self.place_of_countdown(mode).map(|at| &self.countdowns[at])
    }

    fn open_countdown(&mut self, mode: Mode) -> Option<&mut CountdownRound> {
        self.place_of_countdown(mode)
            .map(|at| &mut self.countdowns[at])
            .filter(|its| !its.is_declared)
    }

    pub fn running_sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref().filter(|sprint| sprint.is_running())
    }

    /// A clock runs on behind the other tabs, where its hand could be looked up.
    pub fn is_timed(&self) -> bool {
        self.running_sprint().is_some() || self.countdowns.iter().any(CountdownRound::is_timed)
    }

    pub fn tick(&mut self, passed: u32, records: &mut Rc<Records>) {
        // A sprint that is waiting for its hand loses no time.
        if let Some(sprint) = self.sprint.as_mut().filter(|sprint| sprint.round.is_some()) {
            sprint.tick(passed, records);
        }
        for countdown in self.countdowns.iter_mut().filter(|countdown| countdown.is_timed()) {
            countdown.tick(passed, records);
        }
    }

    pub fn apply(
        &mut self,
        action: Action,
        mode: &mut Mode,
        cache: &SolverCache,
        context: &mut Context,
    ) {
        match action {
            Action::Go(place) => *mode = place,
            Action::Drill(method) => {
                *mode = Mode::Set(SetName::Drill(method));
                self.start(*mode, context);
            }
            Action::SetGrade(grade) => self.grade = grade,
            Action::SetCountdown(settings) => self.countdown_settings = settings,
            Action::Play(play) => self.play(play, *mode, cache, context),
            Action::Start => self.start(*mode, context),
            Action::Stop => match (*mode, &mut self.sprint) {
                (Mode::Sprint, Some(sprint)) if sprint.is_running() => {
                    context.discard(t::SPRINT_STOPPED);
                    sprint.tick(u32::MAX, context.records);
                }
                _ => self
                    .open_countdown(*mode)
                    .into_iter()
                    .for_each(|its| its.declare(context.records)),
            },
        }
    }

    fn start(&mut self, mode: Mode, context: &mut Context) {
        match mode {
            Mode::Sprint if self.running_sprint().is_none() => {
                self.sprint = Some(Sprint::new(context.games.game(), self.grade));
            }
            Mode::Countdown if self.open_countdown(mode).is_none() => {
                self.countdowns.retain(|countdown| countdown.day.is_some());
                let puzzle =
                    dealing::countdown::round(self.countdown_settings.large, context.random);
                self.begin(CountdownRound::new(puzzle, None, self.countdown_settings, context.now));
            }
            Mode::DailyRound(day) if self.countdown(mode).is_none() => {
                let puzzle = daily::countdown_round(day);
                self.begin(CountdownRound::new(
                    puzzle,
                    Some(day),
                    self.countdown_settings,
                    context.now,
                ));
            }
            Mode::Set(name @ SetName::Drill(_)) => {
                self.sets.retain(|set| set.name != name || !set.is_finished());
            }
            Mode::Set(name @ SetName::Shared(_)) => {
                if let Some(set) = self.set_mut(name).filter(|set| set.is_finished()) {
                    context.discard(t::SCORE_CLEARED);
                    set.results.clear();
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, countdown: CountdownRound) {
        push_within(&mut self.countdowns, countdown, MOST_COUNTDOWNS);
    }

    fn play(&mut self, play: Play, mode: Mode, cache: &SolverCache, context: &mut Context) {
        if let (Play::Board(action), Some(countdown)) = (play, self.open_countdown(mode)) {
            return countdown.play(action, context.records);
        }
        let game = context.games.game();
        if self.round(mode, game).is_none() {
            return;
        }
        let device =
            *self.device.get_or_insert_with(|| context.random.below(DEVICE_NAMES) as Device);
        let slot = self.slot(mode, game);
        match mode {
            Mode::Sprint if matches!(play, Play::Hint | Play::Reveal) => {}
            Mode::Sprint => {
                let Some(sprint) = &mut self.sprint else { return };
                sprint.round.iter_mut().for_each(|round| round.play(play, cache, device, context));
                // A sprint has no time to admire a win.
                if let Some(round) = sprint.round.take_if(|round| round.is_over()) {
                    sprint.score = sprint.score.saturating_add(round.is_unaided_win().into());
                }
            }
            Mode::Set(name) => {
                let Some(set) = self.set_mut(name) else { return };
                set.round.iter_mut().for_each(|round| round.play(play, cache, device, context));
                if let Some(round) = set.round.take_if(|_| play == Play::Next) {
                    set.results.push(round.is_unaided_win());
                }
                if let (SetName::Daily(day), true) = (name, set.is_decided()) {
                    Rc::make_mut(context.records).note_daily_ten(day, set.score() as u8);
                }
            }
            _ => {
                let Some(at) = self.rounds.iter().position(|(its, _)| Some(*its) == slot) else {
                    return;
                };
                self.rounds[at].1.play(play, cache, device, context);
                if play == Play::Next {
                    self.rounds.remove(at);
                }
            }
        }
    }
}
