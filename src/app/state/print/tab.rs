//! The tab's reducer.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    deal::Deal,
    settings::{AnswerKey, MAX_VERSIONS},
    worksheet::Worksheet,
};
use crate::{
    app::{
        state::{
            context::Context,
            field::Field,
            games::Games,
            link::{Link, MAX_HANDS},
            merge::take_if_untouched,
            visits::{Visit, Visits},
        },
        words::screens as t,
    },
    cards::{Game, Random, Signs, dealing::Pool, difficulty::Grade},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Screen {
    /// The link whose worksheet is on show in place of the user's own.
    pub visit: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintTab {
    pub own: Worksheet,
    /// A link's worksheet comes with its game.
    pub visits: Visits<(Worksheet, Game)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetCount(usize),
    SetVersions(usize),
    /// Asks for an easy, a medium and a hard version. Setting the versions or the grade turns this
    /// off.
    SetLevels,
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
}

impl PrintTab {
    pub fn visited(&self, screen: &Screen) -> Option<&(Worksheet, Game)> {
        self.visits.get(screen.visit.as_deref())
    }

    /// The worksheet on show, and its game.
    pub fn on_show(&self, screen: &Screen, games: &Games) -> (&Worksheet, Game) {
        self.visited(screen)
            .map_or((&self.own, games.game()), |(worksheet, game)| (worksheet, *game))
    }

    fn worksheet_mut(&mut self, screen: &Screen) -> &mut Worksheet {
        self.visits
            .get_mut(screen.visit.as_deref())
            .map_or(&mut self.own, |(worksheet, _)| worksheet)
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let (_, game) = self.on_show(screen, context.games);
        let worksheet = self.worksheet_mut(screen);
        let has_dealt_hands =
            worksheet.has_dealt_hands(&game, worksheet.own_hands(&game).hands.len());
        let settings = &mut worksheet.settings;
        match action {
            Action::SetCount(count) => settings.count = count.min(MAX_HANDS),
            Action::SetVersions(versions) => {
                settings.versions = versions.clamp(1, MAX_VERSIONS);
                settings.has_levels = false;
            }
            Action::SetLevels => settings.has_levels = true,
            Action::SetHighest(highest) => settings.highest = highest,
            Action::SetSigns(signs) => settings.signs = signs,
            Action::SetGrade(grade) => {
                settings.grade = grade;
                settings.has_levels = false;
            }
            Action::SetFractions(fractions) => settings.fractions = fractions,
            Action::SetRoomForSteps(has_room) => settings.has_room_for_steps = has_room,
            Action::SetKey(key) => settings.key = key,
            Action::TypeTitle(title) => worksheet.title = Field::typing(&title).text,
            Action::TypeOwnHands(text) => worksheet.own_text = Field::typing(&text).text,
            Action::Shuffle if !has_dealt_hands => {}
            Action::Shuffle => {
                let request = settings.request(&game);
                worksheet.deals.retain(|deal| deal.request != request);
                context.discard(t::SHEET_SHUFFLED);
            }
            Action::KeepVisit => self.keep_visit(screen, context),
        }
    }

    fn keep_visit(&mut self, screen: &mut Screen, context: &mut Context) {
        if let Some((kept, game)) = self.visited(screen).cloned() {
            let earlier = std::mem::replace(&mut self.own, kept).deals;
            let deals = &mut self.own.deals;
            let is_another =
                |deal: &Rc<Deal>| deals.iter().all(|kept| kept.request != deal.request);
            let others: Vec<_> = earlier.into_iter().filter(is_another).collect();
            deals.splice(..0, others);
            Rc::make_mut(context.games).play(game);
            context.discard(t::SHEET_REPLACED);
        }
        screen.visit = None;
    }

    /// Merges a backup's Print tab. If both have a worksheet, the backup's opens as a visit, which
    /// the user can keep or leave.
    pub fn merge(&mut self, theirs: &PrintTab, their_game: Game, screen: &mut Screen) {
        self.visits.merge(&theirs.visits);
        take_if_untouched(&mut self.own, &theirs.own);
        if theirs.own != self.own && theirs.own != Worksheet::default() {
            let link = theirs.own.link(&their_game).to_string();
            screen.visit = Some(link.clone());
            self.visits.add(Visit {
                link,
                hides: false,
                content: (theirs.own.clone(), their_game),
            });
        }
    }

    pub fn deal(&mut self, pool: &Pool, screen: &Screen, games: &Games, random: &mut Random) {
        let (_, game) = self.on_show(screen, games);
        self.worksheet_mut(screen).draw(&game, pool, random);
    }

    pub fn link(&self, screen: &Screen, games: &Games) -> Link {
        let (worksheet, game) = self.on_show(screen, games);
        worksheet.link(&game)
    }

    /// Opens the worksheet in a link. `None` if the link cannot be read.
    pub fn visit(&mut self, link: &Link, screen: &mut Screen, context: &mut Context) -> Option<()> {
        if ["hands", "own"].into_iter().all(|name| link.get(name).is_none_or(str::is_empty)) {
            return Some(());
        }
        let (game, worksheet) = Worksheet::from_link(link)?;
        let link = worksheet.link(&game);
        screen.visit = (link != self.own.link(&context.games.game())).then(|| link.to_string());
        if self.visited(screen).is_some() && self.link(screen, context.games) != link {
            context.discard(t::VISITED_SHEET_REPLACED);
        }
        if let Some(link) = screen.visit.clone() {
            self.visits.add(Visit { link, hides: false, content: (worksheet, game) });
        }
        Some(())
    }
}
