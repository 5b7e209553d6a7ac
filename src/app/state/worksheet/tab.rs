//! The tab's reducer.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    desk::Desk,
    paper::Paper,
    settings::{AnswerKey, MAX_TITLE, MAX_VERSIONS},
};
use crate::{
    app::{
        protocol::Task,
        state::{
            context::Context,
            field::Field,
            games::Games,
            link::{Link, MAX_HANDS},
            notice::Notice,
            tab::Tab,
        },
        words::screens as t,
    },
    cards::{Game, Random, Signs, dealing::Pool, difficulty::Grade},
};

/// Whose sheet is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Own,
    Visit,
}

/// The last link's sheet, kept apart from the user's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub game: Game,
    pub desk: Desk,
    /// Whether the user has changed it, so that the link would not bring it back.
    pub is_edited: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    pub own: Desk,
    pub visit: Option<Visit>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetCount(usize),
    SetVersions(usize),
    SetHighest(u8),
    SetSigns(Signs),
    SetGrade(Option<Grade>),
    SetFractions(bool),
    SetRoomForSteps(bool),
    SetKey(AnswerKey),
    TypeTitle(String),
    TypeOwnHands(String),
    Shuffle,
    /// Makes the link's sheet, and its game, the user's own.
    KeepVisit,
    LeaveVisit,
}

impl Worksheet {
    pub fn visit(&self, screen: Screen) -> Option<&Visit> {
        self.visit.as_ref().filter(|_| screen == Screen::Visit)
    }

    /// The desk on show, and its game.
    pub fn on_show(&self, screen: Screen, games: &Games) -> (&Desk, Game) {
        self.visit(screen).map_or((&self.own, games.game()), |visit| (&visit.desk, visit.game))
    }

    fn desk_mut(&mut self, screen: Screen) -> &mut Desk {
        match &mut self.visit {
            Some(visit) if screen == Screen::Visit => &mut visit.desk,
            _ => &mut self.own,
        }
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let (_, game) = self.on_show(*screen, context.games);
        if let (Some(visit), Screen::Visit) = (&mut self.visit, *screen) {
            visit.is_edited |= action != Action::LeaveVisit;
        }
        let desk = self.desk_mut(*screen);
        let settings = &mut desk.settings;
        match action {
            Action::SetCount(count) => settings.count = count.min(MAX_HANDS),
            Action::SetVersions(versions) => settings.versions = versions.clamp(1, MAX_VERSIONS),
            Action::SetHighest(highest) => settings.highest = highest,
            Action::SetSigns(signs) => settings.signs = signs,
            Action::SetGrade(grade) => settings.grade = grade,
            Action::SetFractions(fractions) => settings.fractions = fractions,
            Action::SetRoomForSteps(has_room) => settings.has_room_for_steps = has_room,
            Action::SetKey(key) => settings.key = key,
            Action::TypeTitle(title) => desk.title = title.chars().take(MAX_TITLE).collect(),
            Action::TypeOwnHands(text) => desk.own_text = Field::typing(&text).text,
            Action::Shuffle => {
                let order = settings.order(&game);
                desk.papers.retain(|paper| paper.order != order);
                context.discard(t::SHEET_SHUFFLED);
            }
            Action::KeepVisit => {
                if let Some(Visit { game, mut desk, .. }) = self.visit.take() {
                    self.own
                        .papers
                        .retain(|own| desk.papers.iter().all(|it| it.order != own.order));
                    desk.papers.splice(..0, self.own.papers.drain(..));
                    self.own = desk;
                    Rc::make_mut(context.games).play(game);
                    context.discard(t::SHEET_REPLACED);
                }
                *screen = Screen::Own;
            }
            Action::LeaveVisit => *screen = Screen::Own,
        }
    }

    pub fn deal(&mut self, pool: &Pool, screen: Screen, games: &Games, random: &mut Random) {
        let (desk, game) = self.on_show(screen, games);
        let paper = Paper::deal(desk.settings.order(&game), pool, random);
        self.desk_mut(screen).keep(paper);
    }

    pub fn task(&self, screen: Screen, games: &Games, seed: u64) -> Option<Task> {
        let (desk, game) = self.on_show(screen, games);
        desk.task(&game, seed)
    }

    pub fn link(&self, screen: Screen, games: &Games) -> Link {
        let (desk, game) = self.on_show(screen, games);
        desk.link(&game, Link::to(Tab::Print))
    }

    /// A link to a sheet that is already here shows that one.
    pub fn open(&mut self, link: &Link, screen: &mut Screen, games: &Games) -> Result<(), Notice> {
        if ["hands", "own"].into_iter().all(|name| link.get(name).is_none_or(str::is_empty)) {
            return Ok(());
        }
        let (game, desk) = Desk::from_link(link).ok_or(Notice::BadHands)?;
        let canonical = desk.link(&game, Link::to(Tab::Print));
        if canonical == self.link(Screen::Own, games) {
            *screen = Screen::Own;
        } else {
            *screen = Screen::Visit;
            if canonical != self.link(Screen::Visit, games) {
                self.visit = Some(Visit { game, desk, is_edited: false });
            }
        }
        Ok(())
    }
}
