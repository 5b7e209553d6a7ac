//! The stored worksheets.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    format::{Format, Reading, Rows, json},
    games,
};
use crate::{
    app::state::{
        link::MAX_HANDS,
        model::Model,
        print::{
            AnswerKey, Deal, DealRequest, MAX_COUNT, MAX_VERSIONS, PrintTab, Settings, Worksheet,
            up_to,
        },
        visits::{Visit, Visits},
    },
    cards::{Game, Puzzle, Signs, dealing, difficulty::Grade},
};

pub(super) const FORMAT: Format = Format { key: "reckon.worksheet", version: 4, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    own: StoredWorksheet,
    #[serde(default)]
    visits: Rows<(String, Game, StoredWorksheet)>,
    /// Version 2 stored only the worksheet of the last link opened.
    #[serde(skip_serializing)]
    visit: Option<(Game, StoredWorksheet, bool)>,
}

#[derive(Serialize, Deserialize)]
struct StoredWorksheet {
    amounts: Amounts,
    highest: u8,
    signs: Signs,
    has_room_for_steps: bool,
    key: AnswerKey,
    title: String,
    own_text: String,
    #[serde(rename = "papers")]
    deals: Rows<StoredDeal>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Amounts {
    count: usize,
    versions: usize,
    #[serde(default)]
    has_levels: bool,
    grade: Option<Grade>,
    fractions: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredDeal {
    game: Game,
    amounts: Amounts,
    /// Each hand as a link spells it.
    versions: Vec<Vec<String>>,
    had_every_hand: bool,
}

/// Version 1, which stored a single worksheet of the 24 game.
#[derive(Deserialize)]
struct Version1 {
    settings: SettingsVersion1,
    hands: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct SettingsVersion1 {
    count: usize,
    highest: u8,
    operations: String,
    grade: Option<Grade>,
    fractions: bool,
}

fn write(model: &Model) -> String {
    let PrintTab { own, visits } = &*model.print;
    let visits = visits.0.iter().map(|Visit { link, content: (worksheet, game), .. }| {
        (link.clone(), *game, worksheet.into())
    });
    json(&Stored { own: own.into(), visits: visits.collect(), visit: None })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let mut tab = if reading.version == 1 {
        PrintTab { own: reading.parse::<Version1>()?.migrate()?, visits: Visits::default() }
    } else {
        let Stored { own, visits, visit } = reading.parse()?;
        let restore = |(link, game, stored): (String, Game, StoredWorksheet)| {
            Some(Visit {
                link,
                hides: false,
                content: (stored.restore(reading)?, games::checked(game)?),
            })
        };
        let mut visits = reading.rows(visits, restore);
        if let Some((game, stored, _)) = visit {
            let visit = restore((String::new(), game, stored))?;
            visits.push(Visit { link: visit.content.0.link(&game).to_string(), ..visit });
        }
        PrintTab { own: own.restore(reading)?, visits: Visits(visits) }
    };
    if reading.version < FORMAT.version {
        tab.own.count_own_hands(&model.games.game());
        for Visit { content: (worksheet, game), .. } in &mut tab.visits.0 {
            worksheet.count_own_hands(game);
        }
    }
    model.print = Rc::new(tab);
    Some(())
}

fn read_hands(hands: &[String], game: &Game) -> Option<Vec<Puzzle>> {
    let hands = Some(hands).filter(|hands| hands.len() <= MAX_HANDS)?;
    hands.iter().map(|hand| dealing::read_hand(hand, game)).collect()
}

impl Version1 {
    fn migrate(self) -> Option<Worksheet> {
        let SettingsVersion1 { count, highest, operations, grade, fractions } = self.settings;
        let signs = match operations.as_str() {
            "add_subtract" => Signs::ADD_SUBTRACT,
            "no_division" => Signs::NO_DIVISION,
            _ => Signs::ALL,
        };
        let (count, highest) = (count.min(MAX_HANDS), highest.max(1));
        let settings = Settings { count, highest, signs, grade, fractions, ..Settings::default() };
        let mut worksheet = Worksheet { settings, ..Worksheet::default() };
        if let Some(hands) = self.hands {
            let request = settings.request(&Game::default());
            let versions = vec![read_hands(&hands, &request.game)?];
            worksheet.deals.push(Deal { request, versions, had_every_hand: true }.into());
        }
        Some(worksheet)
    }
}

impl Amounts {
    fn checked(self) -> Option<Amounts> {
        (self.count <= MAX_COUNT && (1..=MAX_VERSIONS).contains(&self.versions)).then_some(self)
    }
}

impl From<&Worksheet> for StoredWorksheet {
    fn from(worksheet: &Worksheet) -> Self {
        let Settings {
            count,
            versions,
            has_levels,
            highest,
            signs,
            grade,
            fractions,
            has_room_for_steps,
            key,
        } = worksheet.settings;
        StoredWorksheet {
            amounts: Amounts { count, versions, has_levels, grade, fractions },
            highest,
            signs,
            has_room_for_steps,
            key,
            title: worksheet.title.clone(),
            own_text: worksheet.own_text.clone(),
            deals: worksheet.deals.iter().map(|deal| StoredDeal::from(&**deal)).collect(),
        }
    }
}

impl StoredWorksheet {
    fn restore(self, reading: &Reading) -> Option<Worksheet> {
        let Amounts { count, versions, has_levels, grade, fractions } = self.amounts.checked()?;
        let StoredWorksheet { highest, signs, has_room_for_steps, key, title, own_text, .. } = self;
        let settings = Settings {
            count,
            versions,
            has_levels,
            highest,
            signs,
            grade,
            fractions,
            has_room_for_steps,
            key,
        };
        let deals = reading.rows(self.deals, |deal| deal.restore().map(Rc::new));
        (highest > 0).then_some(Worksheet { settings, title, own_text, deals })
    }
}

impl From<&Deal> for StoredDeal {
    fn from(deal: &Deal) -> Self {
        let DealRequest { game, count, versions, has_levels, grade, fractions } = deal.request;
        let spell =
            |hands: &Vec<Puzzle>| hands.iter().map(|it| dealing::hand_text(it, &game)).collect();
        StoredDeal {
            game,
            amounts: Amounts { count, versions, has_levels, grade, fractions },
            versions: deal.versions.iter().map(spell).collect(),
            had_every_hand: deal.had_every_hand,
        }
    }
}

impl StoredDeal {
    fn restore(self) -> Option<Deal> {
        let Amounts { count, versions, has_levels, grade, fractions } = self.amounts.checked()?;
        // Older Krypto deals stored a card range. Reset it so that they match current requests,
        // which have none.
        let game = up_to(self.game.highest, games::checked(self.game)?);
        let request = DealRequest { game, count, versions, has_levels, grade, fractions };
        let hands = self.versions.iter().map(|hands| read_hands(hands, &request.game));
        let versions = hands.collect::<Option<Vec<_>>>().filter(|hands| hands.len() == versions)?;
        Some(Deal { request, versions, had_every_hand: self.had_every_hand })
    }
}
