//! The ways between the hand on the table and the Targets screen.

use super::{
    screen::{Panel, Screen},
    tab::CardsTab,
    targets::TargetsQuery,
};
use crate::{
    app::state::{context::Context, games::Games},
    cards::{Number, Targets},
};

impl CardsTab {
    /// A hand needs all its cards for this, but no target.
    pub(super) fn show_targets(&mut self, screen: &mut Screen, context: &mut Context) {
        if screen.panel == Panel::Type && self.draft_has_range() {
            return self.submit_range(screen, context);
        }
        self.show(Panel::Targets, screen, context.games);
        let on_show = self.on_show(screen, context.games);
        let game = &on_show.game;
        let numbers: Vec<Number> = on_show.cards.iter().map(|card| card.value(game)).collect();
        if numbers.len() == game.size {
            self.targets.enter_from(TargetsQuery::of_hand(&numbers, game), context);
        }
    }

    pub(super) fn draft_has_range(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| Targets::is_named_in(&draft.text))
    }

    /// Text that cannot be read waits in the field.
    pub(super) fn submit_range(&mut self, screen: &mut Screen, context: &mut Context) {
        let game = context.games.game();
        let Some(Ok(targets)) = self.draft.as_ref().map(|it| Targets::read_in(&it.text, &game))
        else {
            return;
        };
        self.draft = None;
        self.show(Panel::Targets, screen, context.games);
        self.targets.take_typed(TargetsQuery::from(&targets), context);
    }

    /// A link's target is a visit too, and stays hidden if the link was.
    pub(super) fn open_target(&mut self, screen: &mut Screen, games: &Games) {
        let on_show = self.targets.on_show(screen);
        let Some(puzzle) = on_show.selected_puzzle() else { return };
        if on_show.is_visit {
            self.open(&puzzle.to_string(), on_show.is_hidden_by_link, screen, games);
        } else {
            self.show(Panel::Keys, screen, games);
            self.take_up(&puzzle, screen, games);
        }
        screen.is_from_targets = true;
    }
}
