//! Playing the levels that Reckon generates. Buttons work as on the Try it screen, but a game also
//! has a result, a record, and a link that does not show the answer.

use std::rc::Rc;

use super::{
    progress::LevelProgress,
    screen::{LevelList, Page, Screen},
    tab::{CalculatorTab, Help},
};
use crate::{
    app::{
        protocol::{LevelId, Report, Series, Task},
        state::{
            context::Context,
            notice::Notice,
            records::{Activity, PlayResult, Records},
            seen::{Seen, Sighting},
            work::Work,
        },
        words::{Language, screens as t},
    },
    calculator::{Level, Position},
    search::Extent,
};

impl LevelProgress {
    /// `None` until the game is over.
    pub fn result(&self, seen: &Seen) -> Option<PlayResult> {
        let is_unaided = !seen.is_lasting(self.id?);
        self.is_over().then(|| PlayResult::of(!self.is_given_up(), is_unaided))
    }

    pub fn summary(&self, result: PlayResult, language: Language) -> String {
        let solved = match self.goals.len() {
            1 => language.fill(t::SOLVED_IN, [&self.attempt().route().moves()]),
            goals => language.fill(t::GOALS_REACHED, [&goals]),
        };
        match result {
            PlayResult::Solved => solved,
            PlayResult::Hinted => language.fill(t::WITH_A_HINT, [&solved]),
            PlayResult::Missed => language.say(t::MARK_MISSED).into(),
        }
    }

    fn is_given_up(&self) -> bool {
        self.goals.iter().any(|goal| goal.is_revealed)
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_given_up() || self.goal_to_win().is_none()
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.is_over() && self.goals.iter().any(|goal| goal.attempt.is_some() || goal.hints > 0)
    }

    pub(super) fn start_again(&mut self) {
        self.goal = 0;
        for progress in &mut self.goals {
            progress.attempt = None;
            progress.hints = 0;
            progress.is_revealed = false;
        }
    }
}

impl CalculatorTab {
    /// The game on screen. `None` until the worker has generated its level, or has checked the
    /// level that a link brought.
    pub fn game(&self, screen: &Screen) -> Option<&Rc<LevelProgress>> {
        let id = screen.playing()?;
        let Some(link) = &screen.visit else { return self.played.our_game(id) };
        let mut games = self.played.games(id).filter(|_| self.sound_link.as_ref() == Some(link));
        games.find(|play| play.level.to_string() == *link)
    }

    /// The next level that this player should play in `series`.
    pub fn next_in(&self, series: Series, records: &Records) -> LevelId {
        let from = if series == Series::Run { self.played.run_level } else { None };
        records.first_unplayed(series, from.unwrap_or(1))
    }

    /// Whether the player has yet to say where the run should start for them.
    pub fn is_new_to_run(&self, records: &Records) -> bool {
        self.played.run_level.is_none() && records.last_in(Series::Run).is_none()
    }

    pub(super) fn carry_on(&mut self, series: Series, screen: &mut Screen, records: &Records) {
        if series == Series::Run && self.is_new_to_run(records) {
            *screen = Screen { page: Page::Grid(LevelList::New), ..Screen::default() };
        } else {
            self.play(self.next_in(series, records), screen);
        }
    }

    /// Opens the level `id` for play. A finished level restarts, except that a daily level keeps
    /// its result so that it can be shared.
    pub(super) fn play(&mut self, id: LevelId, screen: &mut Screen) {
        self.help = Help::None;
        *screen = Screen { page: Page::Play(id), ..Screen::default() };
        if id.series != Series::Daily && self.game(screen).is_some_and(|play| play.is_over()) {
            self.change_play(screen, LevelProgress::start_again);
        }
    }

    /// Opens a game from a link. It uses the level text in the link, because another release may
    /// generate a different level for `id`. `None` if the text is unreadable or has no move limit.
    pub(super) fn visit_game(
        &mut self,
        id: LevelId,
        text: &str,
        screen: &mut Screen,
    ) -> Option<()> {
        let level: Level = text.parse().ok()?;
        level.move_limit()?;
        let is_ours = self.played.our_game(id).is_some_and(|ours| ours.level == level);
        let visit = (!is_ours).then(|| level.to_string());
        self.help = Help::None;
        *screen = Screen { page: Page::Play(id), is_typing: false, visit };
        Some(())
    }

    pub(super) fn game_task(&self, id: LevelId, screen: &Screen) -> Option<Task> {
        let Some(play) = self.game(screen) else {
            return Some(match screen.visit.as_ref().and_then(|link| link.parse().ok()) {
                Some(level) => {
                    Task::Level { from: Position::start(&level), level, extent: Extent::First }
                }
                None => Task::NewLevel(id),
            });
        };
        let from = match self.help {
            _ if play.is_given_up() => Position::start(&play.level),
            Help::NextPress | Help::WholeWay => play.attempt().position(),
            Help::None => return None,
        };
        Some(Task::Level { level: play.level.clone(), from, extent: Extent::First })
    }

    /// Stores the level that the worker has generated. If a link already began a game of the same
    /// level, that progress is kept.
    pub fn keep_new_level(tab: &mut Rc<CalculatorTab>, work: &Work) {
        if let (Some(&Task::NewLevel(id)), Some(Report::NewLevel(level))) =
            (work.task(), work.report())
            && tab.played.our_game(id).is_none()
        {
            let linked = tab.played.games(id).find(|play| play.level == *level);
            let play =
                linked.map_or_else(|| LevelProgress::new(level.clone()), |play| (**play).clone());
            let play = LevelProgress { id: Some(id), is_from_link: false, ..play };
            Rc::make_mut(tab).played.write(play);
        }
    }

    /// Accepts a link's level only if each goal needs exactly the move limit, as in every generated
    /// level. Otherwise the link was probably truncated, so our own level with that id is played
    /// and a notice is returned.
    pub fn judge_linked_level(
        tab: &mut Rc<CalculatorTab>,
        screen: &mut Screen,
        work: &Work,
    ) -> Option<Notice> {
        let id = screen.playing().filter(|_| tab.game(screen).is_none())?;
        let task = tab.game_task(id, screen).filter(|task| work.task() == Some(task));
        let Task::Level { level, .. } = task? else { return None };
        let goals = &work.level()?.goals;
        if goals.iter().any(|it| it.shortest != level.move_limit() || it.shortest == Some(0)) {
            screen.visit = None;
            return Some(Notice::LevelCutShort);
        }
        let tab = Rc::make_mut(tab);
        tab.sound_link = screen.visit.clone();
        if tab.game(screen).is_none() {
            let play = LevelProgress::new(level);
            tab.played.write(LevelProgress { id: Some(id), is_from_link: true, ..play });
        }
        None
    }

    /// A sighting of the game on screen, if a hint or its answer has been shown.
    pub fn sighting(&self, screen: &Screen) -> Option<Sighting> {
        let play = self.game(screen).filter(|play| play.goals.iter().any(|it| it.hints > 0))?;
        Some(Sighting::of(play.id?, true))
    }

    /// Counts a request for help in the current game. Asking for the whole solution gives the game
    /// up.
    pub(super) fn count_help(&mut self, screen: &Screen, context: &mut Context) {
        let gives_up = self.help == Help::WholeWay;
        if self.game(screen).is_some_and(|play| !play.is_over()) {
            self.change_play(screen, |play| {
                play.open_mut().hints += 1;
                play.open_mut().is_revealed = gives_up;
            });
            self.note_result(screen, context);
        }
    }

    pub(super) fn note_result(&mut self, screen: &Screen, context: &mut Context) {
        let result = self.game(screen).and_then(|play| play.result(context.seen));
        if let Some((id, result)) = screen.playing().zip(result) {
            let records = Rc::make_mut(context.records);
            // Winning a level further on does not move the player's place in the run, unless the
            // level before it also has a result.
            let follows_on = records.level(id.series.level(id.number.saturating_sub(1))).is_some();
            let is_first_win = result != PlayResult::Missed && records.level(id).is_none();
            if id.series == Series::Run && follows_on && is_first_win {
                self.played.run_level = Some(id.number);
            }
            records.note_level(id, result, context.now.day);
            records.count_activity(Activity::Level, context.now.day, context.device);
        }
    }

    /// The result as a line of text to share. It does not reveal any button press.
    pub fn shared_line(&self, screen: &Screen, seen: &Seen, language: Language) -> Option<String> {
        let play = self.game(screen)?;
        let result = play.result(seen)?;
        let (name, title) = (language.say(t::NAME), language.new_level_title(play.id?));
        let summary = play.summary(result, language);
        Some(format!(
            "{name} · {} · {title}\n{} {summary}",
            language.say(t::CALCULATOR_GAME),
            result.square()
        ))
    }
}
