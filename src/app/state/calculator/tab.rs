//! The tab's reducer.

use std::rc::Rc;

use super::{
    editor::Editor,
    finder::{Clue, Finder},
    key::Key,
    progress::{LevelProgress, Mark, PlayedLevels, Ticks, is_same_level},
    screen::{Chosen, Page, Screen},
};
use crate::{
    app::{
        protocol::{LevelId, Series},
        state::{
            context::Context,
            field::Field,
            visits::{Visit, Visits},
        },
        words::screens as t,
    },
    calculator::{Attempt, Button, Goal, Level, Press},
    text::TextError,
};

/// The most presses allowed in Try it, for levels that have no move limit.
const MOST_PRESSES: usize = 200;

/// A copy of an existing level that is being edited. It has its own editor, so it does not
/// overwrite a new level that is half entered.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub of: Level,
    pub editor: Editor,
}

/// How much of the remaining solution the Try it screen shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    NextPress,
    WholeWay,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CalculatorTab {
    pub finder: Finder,
    pub editor: Editor,
    pub revision: Option<Revision>,
    /// The text typed on the Type screen. While this is `None`, Type shows the level of the page
    /// beneath.
    pub draft: Option<Field>,
    /// The level that the user last chose.
    pub own: Option<Chosen>,
    pub visits: Visits<Chosen>,
    pub played: PlayedLevels,
    /// A cursor button that was pressed in Try it and is waiting for the user to pick a position.
    pub aiming: Option<Button>,
    pub help: Help,
    /// The text of the last level from a play link that passed the worker's check.
    pub sound_link: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(Page),
    Open(Chosen),
    /// Opens a level, at the given goal if the level has that goal.
    OpenAt(Chosen, Option<Goal>),
    /// Opens the level that was meant, and forgets the one that was entered for it.
    Correct {
        entered: Level,
        meant: Chosen,
    },
    /// Forgets a level that the user entered.
    Remove(Level),
    /// Opens a level that was typed.
    Enter(Chosen),
    /// Opens the editor on a copy of this level.
    Revise(Level),
    Key(Key),
    /// Opens Find with this key.
    LookUp(Key),
    ClearEditor,
    FocusClue(Clue),
    OpenType,

    ChooseGoal(usize),
    ChooseWay(usize),
    TurnTo(usize),
    Tick {
        way: usize,
        ticks: Ticks,
    },
    Hint,
    Reveal,

    Play(LevelId),
    /// Plays the player's next level in the series.
    CarryOn(Series),
    /// Makes this level of the run the player's place, and plays it.
    StartRun(u32),
    PlayAgain,
    Aim(Option<Button>),
    Press(Press),
    Undo,
    Restart,
    Help(Help),
}

impl From<Key> for Action {
    fn from(key: Key) -> Action {
        Action::Key(key)
    }
}

impl CalculatorTab {
    pub fn chosen(&self, screen: &Screen) -> Option<&Chosen> {
        self.visits.get(screen.visit.as_deref()).or(self.own.as_ref())
    }

    /// The page to draw: the screen's own page, or a fallback if that page has nothing to show.
    pub fn page(&self, screen: &Screen) -> Page {
        match screen.page {
            Page::Answer | Page::Ways | Page::Try if self.chosen(screen).is_none() => Page::Find,
            Page::Revise if self.revision.is_none() => Page::Enter,
            page => page,
        }
    }

    pub fn editor(&self, screen: &Screen) -> &Editor {
        match &self.revision {
            Some(revision) if screen.page == Page::Revise => &revision.editor,
            _ => &self.editor,
        }
    }

    fn editor_mut(&mut self, screen: &Screen) -> &mut Editor {
        match &mut self.revision {
            Some(revision) if screen.page == Page::Revise => &mut revision.editor,
            _ => &mut self.editor,
        }
    }

    /// Hides all revealed answers and hints again, and forgets which links asked to hide answers.
    pub fn cover(&mut self) {
        self.played.levels.iter_mut().for_each(|play| Rc::make_mut(play).cover());
        self.visits.stop_hiding(|_| true);
    }

    pub fn is_hidden_by_link(&self, screen: &Screen) -> bool {
        let Some(Ok(on_show)) = self.on_show(screen) else { return false };
        self.visits.hides(|visited| visited.level.is_same_as(on_show.level()))
    }

    /// Follows a link, which may name a new level to `play`. `None` if it cannot be read.
    pub fn follow(
        &mut self,
        text: &str,
        play: Option<&str>,
        hides: bool,
        screen: &mut Screen,
    ) -> Option<()> {
        let id = play.and_then(|id| id.parse().ok());
        if text.is_empty() {
            *screen = id
                .map_or(screen.clone(), |id| Screen { page: Page::Play(id), ..Screen::default() });
            return Some(());
        }
        let game = id.and_then(|id| self.visit_game(id, text, screen));
        // A level that was sent to be played never opens on its answer.
        game.or_else(|| self.visit(text, hides || play.is_some(), screen))
    }

    /// Shows the level in a link without replacing the level that the user chose.
    fn visit(&mut self, text: &str, hides: bool, screen: &mut Screen) -> Option<()> {
        let chosen = Chosen::typed(text.parse().ok()?, text);
        let is_it = |other: &Chosen| is_same_level(&other.level, &chosen.level);
        let is_own = self.own.as_ref().is_some_and(is_it)
            && chosen.name.is_none_or(|name| name.edition.is_none());
        let was_hidden = self.visits.hides(is_it);
        self.visits.stop_hiding(is_it);
        let visit = (hides || !is_own).then(|| chosen.level.to_string());
        *screen = Screen { page: Page::Answer, is_typing: false, visit: visit.clone() };
        if let Some(link) = visit {
            self.visits.add(Visit { link, hides, content: chosen });
        }
        if hides && !was_hidden {
            self.change_play(screen, LevelProgress::cover);
        }
        Some(())
    }

    /// The action that submitting the text on the Type screen would perform.
    pub fn read_draft(&self) -> Option<Result<Action, TextError>> {
        let text = &self.draft.as_ref().filter(|draft| !draft.is_blank())?.text;
        Some(text.parse().map(|level| Action::Enter(Chosen::typed(level, text))))
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        self.aiming = None;
        match action {
            Action::Show(page) => self.show(page, screen),
            Action::Open(chosen) => self.open(chosen, screen),
            Action::OpenAt(chosen, goal) => self.open_at(chosen, goal, screen),
            Action::Correct { entered, meant } => {
                if self.played.of(&entered).mark() != Mark::Untouched {
                    context.discard(t::LEVEL_REMOVED);
                }
                self.played.remove(&entered);
                self.open_at(meant, entered.goals().first().cloned(), screen);
            }
            Action::Remove(level) => {
                self.played.remove(&level);
                self.own.take_if(|own| is_same_level(&own.level, &level));
                context.discard(t::LEVEL_REMOVED);
            }
            Action::Enter(chosen) => self.open_entered(chosen, screen),
            Action::Revise(level) => self.revise(level, screen, context),
            Action::Key(key) => self.press_key(key, screen),
            Action::LookUp(key) => {
                self.show(Page::Find, screen);
                self.finder.focus_on(Clue::Number);
                self.finder.press(key);
            }
            Action::ClearEditor => {
                if !std::mem::take(self.editor_mut(screen)).is_blank() {
                    context.discard(t::LEVEL_CLEARED);
                }
            }
            Action::FocusClue(clue) => self.finder.focus_on(clue),
            Action::OpenType => screen.is_typing = true,

            Action::ChooseGoal(goal) => {
                self.help = Help::None;
                self.change_play(screen, |play| play.goal = goal.min(play.goals.len() - 1));
            }
            Action::ChooseWay(way) => {
                self.change_play(screen, |play| play.open_mut().way = way);
                screen.page = Page::Answer;
            }
            Action::TurnTo(page) => self.change_play(screen, |play| play.open_mut().page = page),
            Action::Tick { way, ticks } => self.change_play(screen, |play| {
                let ticked = &mut play.open_mut().ticks;
                let before = ticked.insert(way, ticks).unwrap_or_default();
                ticked.retain(|_, ticks| ticks.rows > 0);
                if before.rows > ticks.rows + 1 {
                    context.discard(t::TICKS_CLEARED);
                }
            }),
            Action::Hint => self.change_play(screen, |play| play.open_mut().hints += 1),
            Action::Reveal => self.change_play(screen, |play| play.open_mut().is_revealed = true),

            Action::Play(id) => self.play(id, screen),
            Action::CarryOn(series) => self.carry_on(series, screen, context.records),
            Action::StartRun(number) => {
                self.played.run_level = Some(number);
                self.play(Series::Run.level(number), screen);
            }
            Action::PlayAgain => {
                self.help = Help::None;
                self.change_play(screen, LevelProgress::start_again);
            }
            Action::Aim(button) => self.aiming = button,
            Action::Press(press) => {
                if self.help == Help::NextPress {
                    self.help = Help::None;
                }
                let was_over = self.game(screen).is_some_and(|play| play.is_over());
                self.change_attempt(screen, |attempt, is_over| {
                    if !is_over {
                        attempt.press(press);
                    }
                });
                if !was_over {
                    self.note_result(screen, context);
                }
            }
            // The hint stays on, so the player can see when enough presses have been undone.
            Action::Undo => self.change_attempt(screen, |attempt, _| attempt.undo()),
            Action::Restart => {
                context.discard(t::PRESSES_CLEARED);
                self.change_attempt(screen, |attempt, _| *attempt = Attempt::new(attempt.level()));
                self.help = Help::None;
            }
            Action::Help(help) => {
                self.help = help;
                self.count_help(screen, context);
            }
        }
    }

    fn show(&mut self, page: Page, screen: &mut Screen) {
        if page == Page::Enter && self.editor.is_solved {
            self.editor = Editor::default();
        }
        self.help = Help::None;
        screen.show(page);
    }

    /// Opens a level at its answer or, if the user is in Try it, stays in Try it.
    fn open(&mut self, mut chosen: Chosen, screen: &mut Screen) {
        // A level from neither original game is stored at once, because Find could not look it up
        // again.
        if chosen.name.is_none() {
            self.played.write((*self.played.of(&chosen.level)).clone());
        }
        chosen.level = self.played.of(&chosen.level).level.clone();
        self.own = Some(chosen);
        self.finder.finish();
        let plays_on = screen.page == Page::Try && !screen.is_typing;
        self.show(if plays_on { Page::Try } else { Page::Answer }, screen);
        screen.visit = None;
    }

    fn open_at(&mut self, chosen: Chosen, goal: Option<Goal>, screen: &mut Screen) {
        self.open(chosen, screen);
        self.change_play(screen, |play| {
            let asked_for = play.level.goals().iter().position(|its| Some(its) == goal.as_ref());
            play.goal = asked_for.unwrap_or(play.goal);
        });
    }

    /// Opens an entered level. If it is the level already open and names no edition, it keeps that
    /// level's edition.
    fn open_entered(&mut self, entered: Chosen, screen: &mut Screen) {
        let names_edition = entered.name.is_some_and(|name| name.edition.is_some());
        let is_same = |it: &&Chosen| is_same_level(&it.level, &entered.level);
        let same = self.chosen(screen).filter(|_| !names_edition).filter(is_same).cloned();
        self.open(same.unwrap_or(entered), screen);
    }

    fn revise(&mut self, level: Level, screen: &mut Screen, context: &mut Context) {
        let unfinished = self.revision.as_ref().filter(|Revision { of, editor }| {
            !editor.is_solved && !editor.is_blank() && editor.level().ok().as_ref() != Some(of)
        });
        if unfinished.is_none_or(|revision| revision.of != level) {
            if unfinished.is_some() {
                context.discard(t::EDITS_DISCARDED);
            }
            self.revision = Some(Revision { editor: Editor::holding(&level), of: level });
        }
        self.show(Page::Revise, screen);
    }

    fn press_key(&mut self, key: Key, screen: &mut Screen) {
        match (self.page(screen), key) {
            (Page::Find, Key::Solve) => {
                let first = self.finder.matches().first().map(|known| known.name);
                if let Some(chosen) = first.and_then(Chosen::named) {
                    let goal = self.finder.goal_in(&chosen.level);
                    self.open_at(chosen, goal, screen);
                }
            }
            (Page::Find, _) => self.finder.press(key),
            (Page::Enter | Page::Revise, _) => {
                if let Some(level) = self.editor_mut(screen).press(key) {
                    self.open_entered(level.into(), screen);
                }
            }
            _ => {}
        }
    }

    fn play_on_show(&self, screen: &Screen) -> Option<Rc<LevelProgress>> {
        match screen.playing() {
            Some(_) => self.game(screen).cloned(),
            None => Some(self.played.of(&self.chosen(screen)?.level)),
        }
    }

    pub(super) fn change_play(&mut self, screen: &Screen, change: impl FnOnce(&mut LevelProgress)) {
        let Some(before) = self.play_on_show(screen) else { return };
        let mut play = (*before).clone();
        change(&mut play);
        if play != *before {
            self.played.write(play);
        }
    }

    /// Applies `change` to the open goal's attempt. Its second argument says whether the attempt is
    /// over.
    fn change_attempt(&mut self, screen: &Screen, change: impl FnOnce(&mut Attempt, bool)) {
        self.change_play(screen, |play| {
            let mut attempt = play.attempt();
            let is_over = play.is_on_goal() || attempt.route().steps().len() >= MOST_PRESSES;
            change(&mut attempt, is_over);
            play.open_mut().attempt = Some(attempt).filter(|it| !it.route().steps().is_empty());
            play.open_mut().is_won |= play.is_on_goal();
        });
    }
}
