//! Playing Reckon's own levels. The presses are those of Try it; a game adds a result, a record
//! and a link that opens with no answer.

use std::rc::Rc;

use super::{
    progress::{GoalProgress, LevelProgress},
    screen::{Page, Screen},
    tab::{CalculatorTab, Help},
};
use crate::{
    app::{
        protocol::{LevelId, Report, Series, Task},
        state::{
            context::Context,
            records::{PlayResult, Records},
            work::Work,
        },
        words::{Language, screens as t},
    },
    calculator::Position,
    search::Extent,
};

impl LevelProgress {
    /// `None` until the game is over. Help in an earlier try counts in this one too.
    pub fn result(&self, records: &Records) -> Option<PlayResult> {
        let &GoalProgress { hints, is_revealed, .. } = self.open();
        let was_unaided = records.level(self.id?).is_none_or(|best| best == PlayResult::Solved);
        self.is_over().then(|| PlayResult::of(!is_revealed, hints == 0 && was_unaided))
    }

    pub fn summary(&self, result: PlayResult, language: Language) -> String {
        let solved = language.fill(t::SOLVED_IN, [&self.attempt().route().moves()]);
        match result {
            PlayResult::Solved => solved,
            PlayResult::Hinted => language.fill(t::WITH_A_HINT, [&solved]),
            PlayResult::Missed => language.say(t::MARK_MISSED).into(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.open().is_revealed || self.is_on_goal()
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.is_over() && (self.open().attempt.is_some() || self.open().hints > 0)
    }

    pub(super) fn start_again(&mut self) {
        let progress = self.open_mut();
        progress.attempt = None;
        progress.is_revealed = false;
    }
}

impl CalculatorTab {
    /// The game on show, once its level has been made.
    pub fn game(&self, screen: &Screen) -> Option<&Rc<LevelProgress>> {
        let id = screen.playing()?;
        let is_linked = |play: &&Rc<LevelProgress>| screen.visit == Some(play.level.to_string());
        self.played.games(id).find(is_linked).or(self.played.our_game(id))
    }

    /// Where a series goes on for this player.
    pub fn next_in(&self, series: Series, records: &Records) -> LevelId {
        let from = if series == Series::Run { self.played.run_level } else { None };
        records.first_unplayed(series, from.unwrap_or(1))
    }

    /// A finished level begins again, but a daily keeps its ending, to be shared.
    pub(super) fn play(&mut self, id: LevelId, screen: &mut Screen) {
        self.help = Help::None;
        *screen = Screen { page: Page::Play(id), ..Screen::default() };
        if id.series == Series::Run {
            self.played.run_level = Some(id.number);
        }
        if id.series != Series::Daily && self.game(screen).is_some_and(|play| play.is_over()) {
            self.change_play(screen, LevelProgress::start_again);
        }
    }

    /// The link's own text is played, since another release may give that name to another level.
    /// `None` if it is not a level that could have been made.
    pub(super) fn visit_game(
        &mut self,
        id: LevelId,
        text: &str,
        screen: &mut Screen,
    ) -> Option<()> {
        let play = LevelProgress {
            id: Some(id),
            is_from_link: true,
            ..LevelProgress::new(text.parse().ok()?)
        };
        if play.goals.len() > 1 || play.level.move_limit().is_none() || play.is_over() {
            return None;
        }
        let is_ours = self.played.our_game(id).is_some_and(|ours| ours.level == play.level);
        let visit = (!is_ours).then(|| play.level.to_string());
        self.help = Help::None;
        *screen = Screen { page: Page::Play(id), is_typing: false, visit };
        if !self.played.games(id).any(|held| held.level == play.level) {
            self.played.write(play);
        }
        Some(())
    }

    pub(super) fn game_task(&self, id: LevelId, screen: &Screen) -> Option<Task> {
        let Some(play) = self.game(screen) else { return Some(Task::NewLevel(id)) };
        let from = match self.help {
            _ if play.open().is_revealed => Position::start(&play.level),
            Help::NextPress | Help::WholeWay => play.attempt().position(),
            Help::None => return None,
        };
        Some(Task::Level { level: play.level.clone(), from, extent: Extent::First })
    }

    /// Keeps the level that the worker has made, with any game of it that a link began.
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

    /// Asking for the whole way gives the game up.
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

    pub(super) fn note_result(&self, screen: &Screen, context: &mut Context) {
        let result = self.game(screen).and_then(|play| play.result(context.records));
        if let Some((id, result)) = screen.playing().zip(result) {
            Rc::make_mut(context.records).note_level(id, result, context.now.day);
        }
    }

    /// The result as a line to send. It names no press.
    pub fn shared_line(
        &self,
        screen: &Screen,
        records: &Records,
        language: Language,
    ) -> Option<String> {
        let play = self.game(screen)?;
        let result = play.result(records)?;
        let (name, title) = (language.say(t::NAME), language.new_level_title(play.id?));
        let summary = play.summary(result, language);
        Some(format!(
            "{name} · {} · {title}\n{} {summary}",
            language.say(t::CALCULATOR_GAME),
            result.square()
        ))
    }
}
