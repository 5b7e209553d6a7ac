//! The stored worksheets.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    format::{Format, json, parse},
    games::StoredGame,
};
use crate::{
    app::state::{
        link::MAX_HANDS,
        model::Model,
        print::{AnswerKey, Deal, DealRequest, MAX_VERSIONS, PrintTab, Settings, Visit, Worksheet},
    },
    cards::{Game, Puzzle, Signs, dealing, difficulty::Grade},
};

pub(super) const FORMAT: Format = Format { key: "reckon.worksheet", version: 2, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    own: StoredWorksheet,
    /// With whether the user has changed it.
    visit: Option<(StoredGame, StoredWorksheet, bool)>,
}

#[derive(Serialize, Deserialize)]
struct StoredWorksheet {
    amounts: Amounts,
    highest: u8,
    signs: Signs,
    has_room_for_steps: bool,
    key: StoredKey,
    title: String,
    own_text: String,
    #[serde(rename = "papers")]
    deals: Vec<StoredDeal>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Amounts {
    count: usize,
    versions: usize,
    grade: Option<Grade>,
    fractions: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredKey {
    Off,
    One,
    Every,
}

#[derive(Serialize, Deserialize)]
struct StoredDeal {
    game: StoredGame,
    amounts: Amounts,
    /// Each hand as a link spells it.
    versions: Vec<Vec<String>>,
    had_every_hand: bool,
}

/// One sheet of the 24 game.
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
    let PrintTab { own, visit } = &*model.print;
    let visit =
        visit.as_ref().map(|visit| (visit.game.into(), (&visit.worksheet).into(), visit.is_edited));
    json(&Stored { own: own.into(), visit })
}

fn read(version: u64, data: &Value, model: &mut Model) -> Option<()> {
    let worksheet = if version == 1 {
        PrintTab { own: parse::<Version1>(data)?.migrate()?, visit: None }
    } else {
        let Stored { own, visit } = parse(data)?;
        let visit = match visit {
            Some((game, worksheet, is_edited)) => {
                Some(Visit { game: game.restore()?, worksheet: worksheet.restore()?, is_edited })
            }
            None => None,
        };
        PrintTab { own: own.restore()?, visit }
    };
    model.print = Rc::new(worksheet);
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
            let order = settings.order(&Game::default());
            let versions = vec![read_hands(&hands, &order.game)?];
            worksheet.deals.push(Deal { order, versions, had_every_hand: true });
        }
        Some(worksheet)
    }
}

impl Amounts {
    fn checked(self) -> Option<Amounts> {
        (self.count <= MAX_HANDS && (1..=MAX_VERSIONS).contains(&self.versions)).then_some(self)
    }
}

impl From<&Worksheet> for StoredWorksheet {
    fn from(worksheet: &Worksheet) -> Self {
        let Settings { count, versions, highest, signs, grade, fractions, has_room_for_steps, key } =
            worksheet.settings;
        StoredWorksheet {
            amounts: Amounts { count, versions, grade, fractions },
            highest,
            signs,
            has_room_for_steps,
            key: match key {
                AnswerKey::Off => StoredKey::Off,
                AnswerKey::One => StoredKey::One,
                AnswerKey::Every => StoredKey::Every,
            },
            title: worksheet.title.clone(),
            own_text: worksheet.own_text.clone(),
            deals: worksheet.deals.iter().map(StoredDeal::from).collect(),
        }
    }
}

impl StoredWorksheet {
    fn restore(self) -> Option<Worksheet> {
        let Amounts { count, versions, grade, fractions } = self.amounts.checked()?;
        let StoredWorksheet { highest, signs, has_room_for_steps, title, own_text, .. } = self;
        let key = match self.key {
            StoredKey::Off => AnswerKey::Off,
            StoredKey::One => AnswerKey::One,
            StoredKey::Every => AnswerKey::Every,
        };
        let settings =
            Settings { count, versions, highest, signs, grade, fractions, has_room_for_steps, key };
        let deals = self.deals.into_iter().map(StoredDeal::restore).collect::<Option<_>>()?;
        (highest > 0).then_some(Worksheet { settings, title, own_text, deals })
    }
}

impl From<&Deal> for StoredDeal {
    fn from(deal: &Deal) -> Self {
        let DealRequest { game, count, versions, grade, fractions } = deal.order;
        let spell =
            |hands: &Vec<Puzzle>| hands.iter().map(|it| dealing::hand_text(it, &game)).collect();
        StoredDeal {
            game: game.into(),
            amounts: Amounts { count, versions, grade, fractions },
            versions: deal.versions.iter().map(spell).collect(),
            had_every_hand: deal.had_every_hand,
        }
    }
}

impl StoredDeal {
    fn restore(self) -> Option<Deal> {
        let Amounts { count, versions, grade, fractions } = self.amounts.checked()?;
        let order = DealRequest { game: self.game.restore()?, count, versions, grade, fractions };
        let hands = self.versions.iter().map(|hands| read_hands(hands, &order.game));
        let versions = hands.collect::<Option<Vec<_>>>().filter(|hands| hands.len() == versions)?;
        Some(Deal { order, versions, had_every_hand: self.had_every_hand })
    }
}
