//! The tab's state and its reducer.

use std::rc::Rc;

use super::{
    board,
    countdown::{self, CLOCK_MS, CountdownRound},
    course::{StartingPoint, Topic},
    mode::{Mode, Reviewed, SetName},
    round::{Player, Round, RoundAction},
    set::Set,
    solver_cache::SolverCache,
    sprint::Sprint,
    tile_entry::TileEntry,
};
use crate::{
    app::{
        state::{context::Context, records::PlayResult},
        words::screens as t,
    },
    cards::{Game, GameKind, Puzzle, difficulty::Grade},
};

/// Identifies an unfinished hand that belongs to no set or sprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Untimed(Game, Grade),
    /// The hand in Review for one game, or for all games if `None`.
    Review(Option<Game>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayTab {
    /// Where the player chose to start the lessons. `None` until they have chosen.
    pub start: Option<StartingPoint>,
    pub grade: Grade,
    /// The seconds that each hand's timer starts from, if there is one. Running out costs nothing.
    pub timer: Option<u32>,
    /// The unfinished hands outside any set or sprint, oldest first.
    pub rounds: Vec<(Slot, Round)>,
    pub sets: Vec<Set>,
    pub sprint: Option<Sprint>,
    pub countdown_settings: countdown::Settings,
    pub countdowns: Vec<CountdownRound>,
    /// The points of the current show's earlier Countdown rounds.
    pub earlier_points: Vec<u8>,
    /// When the show's latest round began, in milliseconds since 1970.
    pub show_at_ms: u64,
    pub tile_entry: Option<TileEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Mode),
    /// Goes to a lesson's five hands, which are new ones if the last five were finished.
    Drill(Topic),
    /// Chooses the starting point, and goes on from it.
    StartFrom(StartingPoint),
    SetGrade(Grade),
    /// Sets the timer in seconds, and restarts it for the hand on screen.
    SetTimer(Option<u32>),
    SetCountdown(countdown::Settings),
    Round(RoundAction),
    /// Begins a sprint, a round of Countdown, or a finished set or daily round again.
    Start,
    /// Gives a round of Countdown that has no clock its thirty seconds.
    StartClock,
    /// A tile from the television, or a digit of its target.
    EnterTile(u8),
    EraseTile,
    /// Clears the tile at this position so that it can be entered again. The position after the
    /// last tile is the target.
    Reenter(usize),
    /// Returns an entered Countdown round to tile entry, so that its tiles can be corrected.
    CorrectRound,
    DropRound,
    /// Clears the running score in Countdown, and returns to its settings.
    NewGame,
    /// Ends a sprint, or the present part of a round of Countdown.
    Stop,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Action {
        Action::Round(RoundAction::Board(action))
    }
}

impl PlayTab {
    pub(super) fn slot(&self, mode: Mode, game: Game) -> Option<Slot> {
        match mode {
            Mode::Untimed => Some(Slot::Untimed(game, self.grade)),
            Mode::Review(Reviewed::ChosenGame) => Some(Slot::Review(Some(game))),
            Mode::Review(Reviewed::EveryGame) => Some(Slot::Review(None)),
            Mode::Menu
            | Mode::Sprint
            | Mode::StartingPoint
            | Mode::Learn
            | Mode::Lesson(_)
            | Mode::Calendar(_)
            | Mode::Set(_)
            | Mode::Countdown
            | Mode::DailyRound(_)
            | Mode::DailyLevel(_)
            | Mode::Day(_)
            | Mode::RoundFromCards
            | Mode::Duel
            | Mode::Progress => None,
        }
    }

    /// The game that is played at this place.
    pub fn game(&self, mode: Mode, chosen: Game) -> Game {
        match mode {
            Mode::Set(name) => self.set(name).map_or(chosen, |set| set.game),
            Mode::Lesson(topic) => topic.game(),
            Mode::Countdown | Mode::DailyRound(_) | Mode::RoundFromCards => {
                Game::standard(GameKind::Countdown)
            }
            Mode::Duel
            | Mode::Calendar(_)
            | Mode::Day(_)
            | Mode::DailyLevel(_)
            | Mode::StartingPoint
            | Mode::Learn => Game::default(),
            Mode::Menu | Mode::Untimed | Mode::Sprint | Mode::Review(_) | Mode::Progress => chosen,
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

    pub fn is_under_way(&self, name: SetName) -> bool {
        self.set(name).is_some_and(Set::is_under_way)
    }

    pub fn running_sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref().filter(|sprint| sprint.is_running())
    }

    /// What is left on the timer of the hand at this place. A sprint has its own clock.
    pub fn timer_ms(&self, mode: Mode, game: Game) -> Option<u32> {
        let round = self.round(mode, game).filter(|_| mode != Mode::Sprint)?;
        Some(self.timer?.saturating_mul(1000).saturating_sub(round.timed_ms))
    }

    fn is_timer_running(&self, mode: Mode, game: Game) -> bool {
        self.timer_ms(mode, game) > Some(0)
            && self.round(mode, game).is_some_and(|it| !it.is_over())
    }

    /// Whether any clock is running. A sprint's clock runs on every screen, so that looking up a
    /// hand costs time. Other clocks run only while their mode is `on_show`.
    pub fn is_timed(&self, on_show: Option<Mode>, game: Game) -> bool {
        let round = on_show.and_then(|mode| self.countdown(mode));
        self.running_sprint().is_some()
            || round.is_some_and(CountdownRound::is_timed)
            || on_show.is_some_and(|mode| self.is_timer_running(mode, game))
    }

    /// Adds to the time spent on this mode's unfinished hand or round. `tab` is modified only if
    /// there is one.
    pub fn spend(tab: &mut Rc<Self>, lap_ms: u32, mode: Mode, game: Game) {
        let spent_ms = if tab.round(mode, game).is_some_and(|round| !round.is_over()) {
            Rc::make_mut(tab).round_mut(mode, game).map(|round| &mut round.spent_ms)
        } else if tab.countdown(mode).is_some_and(|round| !round.is_over) {
            Rc::make_mut(tab).countdown_mut(mode).map(|round| &mut round.spent_ms)
        } else {
            None
        };
        if let Some(spent_ms) = spent_ms {
            *spent_ms = spent_ms.saturating_add(lap_ms);
        }
    }

    pub fn tick(&mut self, passed: u32, on_show: Option<Mode>, context: &mut Context) {
        let game = context.games.game();
        // A sprint that is waiting for its hand loses no time.
        if let Some(sprint) = self.sprint.as_mut().filter(|sprint| sprint.round.is_some()) {
            sprint.tick(passed, context.records);
        }
        if let Some(countdown) = on_show.and_then(|mode| self.open_countdown(mode)) {
            countdown.tick(passed, context);
        }
        let timed = on_show.filter(|mode| self.is_timer_running(*mode, game));
        if let Some(round) = timed.and_then(|mode| self.round_mut(mode, game)) {
            round.timed_ms = round.timed_ms.saturating_add(passed);
        }
    }

    /// Puts a puzzle from the Cards tab on the board, and gives its place.
    pub fn bring(&mut self, puzzle: Puzzle, is_covered: bool, context: &mut Context) -> Mode {
        let game = context.games.game_of(&puzzle);
        if game.kind == GameKind::Countdown && puzzle.target().is_whole() {
            self.bring_round(puzzle, is_covered, context);
            return Mode::RoundFromCards;
        }
        self.bring_set(SetName::FromCards, vec![puzzle], game, context)
    }

    /// Opens a set of hands. If the same hands are already stored and unfinished, play resumes
    /// where it stopped.
    pub fn bring_set(
        &mut self,
        name: SetName,
        hands: Vec<Puzzle>,
        game: Game,
        context: &mut Context,
    ) -> Mode {
        if self.set(name).is_none_or(|set| set.hands != hands || set.is_decided()) {
            if self.is_under_way(name) {
                context.discard(t::ROUND_REPLACED);
            }
            self.sets.retain(|set| set.name != name);
            self.keep(Set::new(name, game, hands));
        }
        Mode::Set(name)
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
            Action::Drill(topic) => {
                let name = SetName::Drill(topic);
                self.sets.retain(|set| set.name != name || set.is_under_way());
                *mode = Mode::Set(name);
            }
            Action::StartFrom(start) => {
                self.start = Some(start);
                *mode = self.next_place(context.records, context.now.day);
            }
            Action::StartClock => {
                if let Some(countdown) = self.open_countdown(*mode) {
                    countdown.left_ms.get_or_insert(CLOCK_MS);
                }
            }
            Action::EnterTile(key) => self.tile_entry.iter_mut().for_each(|it| it.press(key)),
            Action::EraseTile => self.tile_entry.iter_mut().for_each(TileEntry::erase),
            Action::Reenter(at) => self.tile_entry.iter_mut().for_each(|it| it.empty(at)),
            Action::CorrectRound => self.take_back_round(true, context),
            Action::DropRound => self.take_back_round(false, context),
            Action::NewGame => self.end_free_game(context),
            Action::SetGrade(grade) => self.grade = grade,
            Action::SetTimer(seconds) => {
                self.timer = seconds;
                if let Some(round) = self.round_mut(*mode, context.games.game()) {
                    round.timed_ms = 0;
                }
            }
            Action::SetCountdown(settings) => self.countdown_settings = settings,
            Action::Round(play) => self.play(play, mode, cache, context),
            Action::Start => self.start(*mode, context),
            Action::Stop => match (*mode, &mut self.sprint) {
                (Mode::Sprint, Some(sprint)) if sprint.is_running() => {
                    context.discard(t::SPRINT_STOPPED);
                    sprint.tick(u32::MAX, context.records);
                }
                _ => self.open_countdown(*mode).into_iter().for_each(|its| its.stop(context)),
            },
        }
    }

    fn start(&mut self, mode: Mode, context: &mut Context) {
        match mode {
            Mode::Sprint if self.running_sprint().is_none() => {
                self.sprint = Some(Sprint::new(context.games.game(), self.grade, context.records));
            }
            Mode::Countdown if self.open_countdown(mode).is_none() => self.next_free_round(context),
            Mode::DailyRound(day) if self.open_countdown(mode).is_none() => {
                self.begin_daily_round(day);
            }
            Mode::Set(name) => {
                let Some(set) = self.set_mut(name).filter(|set| set.is_finished()) else { return };
                context.discard(t::PLAYING_AGAIN);
                *set = Set::new(name, set.game, set.hands.clone());
            }
            _ => {}
        }
    }

    pub(super) fn round_mut(&mut self, mode: Mode, game: Game) -> Option<&mut Round> {
        match mode {
            Mode::Sprint => self.sprint.as_mut()?.round.as_mut(),
            Mode::Set(name) => self.set_mut(name)?.round.as_mut(),
            _ => {
                let slot = self.slot(mode, game)?;
                self.rounds.iter_mut().find(|(its, _)| *its == slot).map(|(_, round)| round)
            }
        }
    }

    fn play(
        &mut self,
        action: RoundAction,
        place: &mut Mode,
        cache: &SolverCache,
        context: &mut Context,
    ) {
        let mode = *place;
        if let Some(countdown) = self.countdown_mut(mode) {
            return countdown.apply(action, context);
        }
        if mode == Mode::Sprint && matches!(action, RoundAction::Hint | RoundAction::Reveal) {
            return;
        }
        let player = match mode {
            Mode::Set(SetName::Drill(_)) => Player::InLesson,
            Mode::Set(SetName::Worksheet) => Player::Class,
            _ => Player::Alone,
        };
        let Some(round) = self.round_mut(mode, context.games.game()) else { return };
        round.apply(action, player, cache, context);
        if let Some(result) = round.result() {
            let round = round.clone();
            self.end_hand(&round, result, action == RoundAction::Next, mode, context);
        }
        // A set of one hand has no score screen, so it returns to the menu.
        let is_done =
            |set: &Set| mode == Mode::Set(set.name) && set.hands.len() == 1 && set.is_finished();
        if let Some(at) = self.sets.iter().position(is_done) {
            self.sets.remove(at);
            *place = Mode::Menu;
        }
    }

    /// Handles a finished hand. It stays on the board until the player moves on (`is_left`), except
    /// in a sprint, which moves on at once.
    fn end_hand(
        &mut self,
        round: &Round,
        result: PlayResult,
        is_left: bool,
        mode: Mode,
        context: &mut Context,
    ) {
        match (mode, &mut self.sprint) {
            (Mode::Sprint, Some(sprint)) => {
                sprint.round = None;
                match result {
                    PlayResult::Missed => sprint.skipped.push(round.board.puzzle.clone()),
                    PlayResult::Solved | PlayResult::Hinted => {
                        sprint.score = sprint.score.saturating_add(1)
                    }
                }
            }
            (Mode::Set(name), _) => {
                let Some(set) = self.set_mut(name) else { return };
                if is_left {
                    set.round = None;
                    set.results.push(result);
                    set.spent_ms = set.spent_ms.saturating_add(round.spent_ms);
                }
                if set.is_decided() {
                    set.record(Rc::make_mut(context.records), context.now);
                }
            }
            _ => {
                let slot = self.slot(mode, context.games.game()).filter(|_| is_left);
                self.rounds.retain(|(its, _)| Some(*its) != slot);
            }
        }
    }
}
