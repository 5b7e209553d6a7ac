//! Version 1 of the Cards tab, in which the table and the chosen game were one value.

use std::rc::Rc;

use serde::Deserialize;

use super::stored::{StoredCard, StoredDisclosure, StoredSlot, restore_cards};
use crate::{
    app::state::{
        cards::{CardsTab, HandEditor, Origin, Panel, Table, check::Answer},
        field::Field,
        games::Games,
        model::Model,
    },
    cards::{Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Number, Rules},
};

#[derive(Deserialize)]
pub(super) struct Version1 {
    table: OldTable,
    previous: Option<OldTable>,
    focus: Option<StoredSlot>,
    entry: Option<String>,
    panel: OldPanel,
    typed: Field,
    attempt: Field,
    disclosure: StoredDisclosure,
}

#[derive(Deserialize)]
struct OldTable {
    preset: GameKind,
    size: usize,
    rules: Rules,
    faces: Faces,
    cards: Vec<StoredCard>,
    target: Option<Number>,
    /// The game to go back to, when its rules were relaxed for this hand.
    relaxed_from: Option<(GameKind, Rules)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldPanel {
    Keys,
    Rules,
    Type,
    Check,
}

impl OldTable {
    fn game(&self, kind: GameKind, rules: Rules) -> Game {
        let standard = Game::standard(kind);
        let target = standard.target.and(self.target);
        Game { size: self.size, faces: self.faces, target, rules, ..standard }
    }

    fn chosen_game(&self) -> Game {
        let (kind, rules) = self.relaxed_from.unwrap_or((self.preset, self.rules));
        self.game(kind, rules)
    }

    fn migrate(&self, chosen: Game) -> Option<Table> {
        let game = self.game(self.chosen_game().kind, self.rules);
        let is_sound = (MIN_NUMBERS..=MAX_NUMBERS).contains(&self.size);
        Some(Table {
            cards: restore_cards(&self.cards).filter(|_| is_sound)?,
            dealt_target: self.target.filter(|_| game.target.is_none()),
            own_game: (game != chosen).then_some(game),
            origin: Origin::User,
        })
    }
}

impl Version1 {
    pub fn migrate(self, model: &mut Model) -> Option<()> {
        let chosen = self.table.chosen_game();
        let table = self.table.migrate(chosen)?;
        let past =
            self.previous.iter().map(|table| table.migrate(chosen)).collect::<Option<_>>()?;
        let seat = HandEditor {
            focus: self.focus.and_then(|slot| slot.restore(&table)),
            disclosure: self.disclosure.restore(table.puzzle(&chosen).and_then(Result::ok)),
            entry: self.entry,
            answer: Answer { field: self.attempt, is_in_review: false },
            table,
            past,
            ..HandEditor::default()
        };
        let panel = match self.panel {
            OldPanel::Keys | OldPanel::Rules => Panel::Keys,
            OldPanel::Type => Panel::Type,
            OldPanel::Check => Panel::Check,
        };
        let mut games = Games::default();
        // A custom game that only Undo could still reach is kept as the Custom game.
        self.previous
            .iter()
            .map(OldTable::chosen_game)
            .chain([chosen])
            .for_each(|it| games.play(it));
        model.games = Rc::new(games);
        model.places.cards.panel = panel;
        model.cards = Rc::new(CardsTab {
            seats: [(chosen.kind, seat)].into_iter().collect(),
            // Away from Type, the field's text was already on the table, or abandoned.
            draft: Some(self.typed).filter(|_| panel == Panel::Type),
            ..CardsTab::default()
        });
        Some(())
    }
}
