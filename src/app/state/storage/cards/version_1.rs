//! Version 1 of the Cards tab, in which the table and the chosen game were one value.

use std::rc::Rc;

use serde::Deserialize;

use super::{
    hand::{StoredDisclosure, StoredHand},
    tally::Tally,
    undo::{self, StoredChange},
};
use crate::{
    app::state::{
        cards::{Card, Panel, Slot, Table},
        field::Field,
        games::Games,
        model::Model,
        storage::games,
    },
    cards::{Faces, Game, GameKind, Number, Rules},
};

#[derive(Deserialize)]
pub(super) struct Version1 {
    table: OldTable,
    previous: Option<OldTable>,
    focus: Option<Slot>,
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
    cards: Vec<Card>,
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

    fn migrate(&self, chosen: Game) -> Table {
        let game = self.game(self.chosen_game().kind, self.rules);
        Table {
            cards: self.cards.clone(),
            dealt_target: self.target.filter(|_| game.target.is_none()),
            own_game: (game != chosen).then_some(game),
        }
    }
}

impl Version1 {
    pub fn migrate(self, model: &mut Model) -> Option<()> {
        // Use version 1's games only if none are loaded. A window running the old release may have
        // written this after the games moved to their own storage name.
        let mut games = (*model.games).clone();
        if games == Games::default() {
            // A custom game that only Undo could still reach is kept as the Custom game.
            for table in self.previous.iter().chain([&self.table]) {
                games.play(games::checked(table.chosen_game())?);
            }
        }
        let chosen = games.of(self.table.chosen_game().kind);
        let table = self.table.migrate(chosen);
        let stored = StoredHand {
            disclosed: table.puzzle(&chosen).and_then(Result::ok),
            table,
            past: self.previous.iter().map(|table| table.migrate(chosen)).collect(),
            focus: self.focus,
            entry: self.entry,
            disclosure: self.disclosure,
            answer: self.attempt,
            ..StoredHand::default()
        };
        let hand = stored.restore()?;
        let panel = match self.panel {
            OldPanel::Keys | OldPanel::Rules => Panel::Keys,
            OldPanel::Type => Panel::Type,
            OldPanel::Check => Panel::Question,
        };
        model.games = Rc::new(games);
        model.places.cards.panel = panel;
        let tab = Rc::make_mut(&mut model.cards);
        tab.hands[chosen.kind as usize] = hand;
        // If Type was closed, its text was already on the table or abandoned, so it is dropped.
        tab.draft = Some(self.typed).filter(|_| panel == Panel::Type);
        Tally::default().migrate(vec![(&stored, chosen)], model);
        let past =
            stored.past.iter().map(|table| StoredChange::to_table(table, chosen.kind, model));
        undo::restore(&past.collect::<Vec<_>>(), &[], model);
        Some(())
    }
}
