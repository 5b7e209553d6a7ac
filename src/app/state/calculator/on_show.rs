//! What follows from the tab and its screen: the level on show, what to solve, and what a
//! keystroke means.

use std::{ops::Range, rc::Rc};

use super::{
    key::{Key, Pad},
    progress::{LevelProgress, Ticks},
    screen::{Chosen, Page, Screen},
    tab::{Action, CalculatorTab, Help},
};
use crate::{
    app::{
        protocol::{GoalReport, Series, Task},
        state::{
            field::Field,
            keyboard::{BACKSPACE, ENTER, ESCAPE},
            work::{PAGE, Wanted},
        },
    },
    calculator::{Goal, Level, Position, Route, known::LevelName},
    search::Extent,
    text::{ARROW, TextError},
};

/// A level on screen, with what the user has done in it.
#[derive(Clone, Debug, PartialEq)]
pub struct OnShow {
    pub name: Option<LevelName>,
    pub play: Rc<LevelProgress>,
}

/// One goal's chosen solution, and how much of it may be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub way: usize,
    pub route: Route,
    /// How many of its rows are on show.
    pub shown: usize,
    pub ticked: usize,
}

impl Recipe {
    pub fn is_covered(&self) -> bool {
        self.shown < self.route.steps().len()
    }

    /// The action for a tap on `row`: tick every row up to it or, if it is already ticked, untick
    /// it and the rows after it.
    pub fn toggle(&self, row: usize) -> Action {
        let rows = if row < self.ticked { row } else { row + 1 };
        let is_to_end = rows == self.route.steps().len();
        Action::Tick { way: self.way, ticks: Ticks { rows, is_to_end } }
    }
}

impl OnShow {
    pub fn level(&self) -> &Level {
        &self.play.level
    }

    pub fn goal(&self) -> &Goal {
        &self.level().goals()[self.play.goal]
    }

    pub fn next(&self) -> Option<Chosen> {
        Chosen::named(self.name?.next()?)
    }

    pub fn previous(&self) -> Option<Chosen> {
        Chosen::named(self.name?.previous()?)
    }

    /// The chosen solution for `goal`. `None` if the goal has no solution, or the chosen solution
    /// is not in the report.
    pub fn recipe(&self, goal: usize, found: &GoalReport, hides: bool) -> Option<Recipe> {
        let progress = &self.play.goals[goal];
        // While solutions are still being counted, or if counting was stopped, only the first
        // solution is known.
        let way = if (progress.way as u64) < found.count { progress.way } else { 0 };
        let route = found.route(way)?.clone();
        let rows = route.steps().len();
        let shown = if hides && !progress.is_revealed { progress.hints.min(rows) } else { rows };
        let ticked = progress.ticks.get(&way).map_or(0, |ticks| ticks.rows);
        Some(Recipe { way, route, shown, ticked })
    }
}

fn page_of_ways(page: usize) -> Range<usize> {
    page * PAGE..(page + 1) * PAGE
}

impl CalculatorTab {
    /// The text on the Type screen: the user's draft, or else the level of the page beneath.
    pub fn field(&self, screen: &Screen) -> Field {
        let beneath = || Field::typing(&self.text_of_page(screen).unwrap_or_default());
        self.draft.clone().unwrap_or_else(beneath)
    }

    /// The level that is being solved, or why the typed one cannot be read.
    pub fn on_show(&self, screen: &Screen) -> Option<Result<OnShow, TextError>> {
        let chosen = if screen.is_typing {
            let field = Some(self.field(screen)).filter(|field| !field.is_blank())?;
            field.text.parse().map(|level| Chosen::typed(level, &field.text))
        } else if matches!(screen.page, Page::Answer | Page::Ways | Page::Try) {
            Ok(self.chosen(screen)?.clone())
        } else {
            return None;
        };
        Some(chosen.map(|Chosen { level, name }| OnShow { name, play: self.played.of(&level) }))
    }

    /// The level's text, for the link to this screen.
    pub fn text(&self, screen: &Screen) -> Option<String> {
        if screen.playing().is_some() {
            return screen.visit.clone().or_else(|| Some(self.game(screen)?.level.to_string()));
        }
        match self.on_show(screen) {
            Some(Ok(on_show)) => Some(on_show.level().to_string()),
            Some(Err(_)) => Some(self.field(screen).text),
            None => self.text_of_page(screen).filter(|_| !screen.is_typing),
        }
    }

    fn text_of_page(&self, screen: &Screen) -> Option<String> {
        match self.page(screen) {
            Page::Find | Page::Grid(_) | Page::Play(_) => None,
            Page::Enter | Page::Revise => Some(self.editor(screen).level().ok()?.to_string()),
            Page::Answer | Page::Ways | Page::Try => {
                Some(self.played.of(&self.chosen(screen)?.level).level.to_string())
            }
        }
    }

    pub fn wanted(&self, screen: &Screen) -> Option<Wanted> {
        if let Some(id) = screen.playing() {
            return self.game_task(id, screen).map(Wanted::from);
        }
        let play = self.on_show(screen)?.ok()?.play;
        let level = play.level.clone();
        if screen.page == Page::Try && !screen.is_typing {
            let from = play.attempt().position();
            return Some(Task::Level { level, from, extent: Extent::First }.into());
        }
        let page = if screen.page == Page::Ways && !screen.is_typing {
            page_of_ways(play.open().page)
        } else {
            page_of_ways(play.open().way / PAGE)
        };
        let task = Task::Level { from: Position::start(&level), level, extent: Extent::All };
        Some(Wanted { task, page })
    }

    pub fn action_for_key(&self, sign: char, screen: &Screen) -> Option<Action> {
        let on_show = || self.on_show(screen)?.ok();
        let is_over = self.game(screen).is_some_and(|play| play.is_over());
        match (self.page(screen), sign) {
            (Page::Play(id), 'n') if is_over && id.series != Series::Daily => {
                Some(Action::Play(id.next()))
            }
            (Page::Play(_), _) if is_over => None,
            (Page::Play(_), 'n') => {
                let play = self.game(screen).filter(|play| play.is_on_goal())?;
                play.goal_to_win().map(Action::ChooseGoal)
            }
            (Page::Try | Page::Play(_), ESCAPE) if self.aiming.is_some() => Some(Action::Aim(None)),
            (Page::Try | Page::Ways, ESCAPE) => Some(Action::Show(Page::Answer)),
            (Page::Try | Page::Play(_), BACKSPACE) => Some(Action::Undo),
            (Page::Try | Page::Play(_), 'h') => Some(Action::Help(Help::NextPress)),
            (Page::Answer | Page::Try, 'n') => on_show()?.next().map(Action::Open),
            (Page::Answer | Page::Try, 'p') => on_show()?.previous().map(Action::Open),
            (Page::Answer | Page::Grid(_), '0'..='9') => Some(Action::LookUp(Key::Sign(sign))),
            (Page::Answer | Page::Grid(_) | Page::Try | Page::Ways | Page::Play(_), _)
            | (Page::Find, ESCAPE) => None,
            (Page::Find | Page::Enter | Page::Revise, _) => Some(self.key_for(sign, screen).into()),
        }
    }

    fn key_for(&self, sign: char, screen: &Screen) -> Key {
        let is_in_a_name = self.editor(screen).buttons.draft.starts_with(char::is_alphabetic);
        match sign {
            ESCAPE => Key::Show(Pad::Main),
            BACKSPACE => Key::Backspace,
            ENTER => Key::Solve,
            ' ' | ',' | ';' => Key::Next,
            '>' if is_in_a_name => Key::Letter(sign),
            '>' | '=' => Key::Sign(ARROW),
            '0'..='9' | '+' | '-' | 'x' | '/' | '^' | ARROW => Key::Sign(sign),
            _ => Key::Letter(sign.to_ascii_uppercase()),
        }
    }
}
