//! The tab's reducer.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    deal::Deal,
    settings::{AnswerKey, MAX_TITLE, MAX_VERSIONS},
    worksheet::Worksheet,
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
    pub worksheet: Worksheet,
    /// Whether the user has changed it, so that the link would not bring it back.
    pub is_edited: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintTab {
    pub own: Worksheet,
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

impl PrintTab {
    pub fn visit(&self, screen: Screen) -> Option<&Visit> {
        self.visit.as_ref().filter(|_| screen == Screen::Visit)
    }

    /// The worksheet on show, and its game.
    pub fn on_show(&self, screen: Screen, games: &Games) -> (&Worksheet, Game) {
        self.visit(screen).map_or((&self.own, games.game()), |visit| (&visit.worksheet, visit.game))
    }

    fn worksheet_mut(&mut self, screen: Screen) -> &mut Worksheet {
        match &mut self.visit {
            Some(visit) if screen == Screen::Visit => &mut visit.worksheet,
            _ => &mut self.own,
        }
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let (_, game) = self.on_show(*screen, context.games);
        if let (Some(visit), Screen::Visit) = (&mut self.visit, *screen) {
            visit.is_edited |= action != Action::LeaveVisit;
        }
        let worksheet = self.worksheet_mut(*screen);
        let settings = &mut worksheet.settings;
        match action {
            Action::SetCount(count) => settings.count = count.min(MAX_HANDS),
            Action::SetVersions(versions) => settings.versions = versions.clamp(1, MAX_VERSIONS),
            Action::SetHighest(highest) => settings.highest = highest,
            Action::SetSigns(signs) => settings.signs = signs,
            Action::SetGrade(grade) => settings.grade = grade,
            Action::SetFractions(fractions) => settings.fractions = fractions,
            Action::SetRoomForSteps(has_room) => settings.has_room_for_steps = has_room,
            Action::SetKey(key) => settings.key = key,
            Action::TypeTitle(title) => worksheet.title = title.chars().take(MAX_TITLE).collect(),
            Action::TypeOwnHands(text) => worksheet.own_text = Field::typing(&text).text,
            Action::Shuffle => {
                let order = settings.order(&game);
                worksheet.deals.retain(|deal| deal.order != order);
                context.discard(t::SHEET_SHUFFLED);
            }
            Action::KeepVisit => {
                if let Some(Visit { game, mut worksheet, .. }) = self.visit.take() {
                    self.own
                        .deals
                        .retain(|own| worksheet.deals.iter().all(|it| it.order != own.order));
                    worksheet.deals.splice(..0, self.own.deals.drain(..));
                    self.own = worksheet;
                    Rc::make_mut(context.games).play(game);
                    context.discard(t::SHEET_REPLACED);
                }
                *screen = Screen::Own;
            }
            Action::LeaveVisit => *screen = Screen::Own,
        }
    }

    pub fn deal(&mut self, pool: &Pool, screen: Screen, games: &Games, random: &mut Random) {
        let (worksheet, game) = self.on_show(screen, games);
        let deal = Deal::draw(worksheet.settings.order(&game), pool, random);
        self.worksheet_mut(screen).keep(deal);
    }

    pub fn task(&self, screen: Screen, games: &Games, seed: u64) -> Option<Task> {
        let (worksheet, game) = self.on_show(screen, games);
        worksheet.task(&game, seed)
    }

    pub fn link(&self, screen: Screen, games: &Games) -> Link {
        let (worksheet, game) = self.on_show(screen, games);
        worksheet.link(&game, Link::to(Tab::Print))
    }

    /// A link to a sheet that is already here shows that one.
    pub fn open(&mut self, link: &Link, screen: &mut Screen, games: &Games) -> Result<(), Notice> {
        if ["hands", "own"].into_iter().all(|name| link.get(name).is_none_or(str::is_empty)) {
            return Ok(());
        }
        let (game, worksheet) = Worksheet::from_link(link).ok_or(Notice::BadHands)?;
        let canonical = worksheet.link(&game, Link::to(Tab::Print));
        if canonical == self.link(Screen::Own, games) {
            *screen = Screen::Own;
        } else {
            *screen = Screen::Visit;
            if canonical != self.link(Screen::Visit, games) {
                self.visit = Some(Visit { game, worksheet, is_edited: false });
            }
        }
        Ok(())
    }
}
