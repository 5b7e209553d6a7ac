//! A link's hand, and keeping its answer hidden.

use std::rc::Rc;

use super::{
    hand_editor::{Disclosure, HandEditor},
    screen::{Panel, Screen},
    tab::CardsTab,
    table::Table,
    targets::TargetsState,
};
use crate::{
    app::state::{games::Games, visits::Visit},
    cards::{DEFAULT_TARGET, Game, Number, Puzzle, Targets},
};

/// Whether a visited hand has these numbers, in any order. The game passed in does not matter,
/// because a link's table carries its own.
fn has_numbers(visited: &HandEditor, numbers: &[Number]) -> bool {
    let theirs = visited.table.numbers(&Game::default());
    let count = |among: &[Number], number| among.iter().filter(|it| *it == number).count();
    theirs.len() == numbers.len()
        && numbers.iter().all(|it| count(&theirs, it) == count(numbers, it))
}

impl CardsTab {
    /// Opens the hand in a link. The text is read without the chosen game, so it means the same on
    /// every device. `None` if it cannot be read.
    pub fn visit(
        &mut self,
        text: &str,
        hides: bool,
        screen: &mut Screen,
        games: &Games,
    ) -> Option<()> {
        let targets = text.parse::<Targets>().ok().filter(|_| Targets::is_named_in(text));
        let puzzle = match &targets {
            Some(all) => {
                Puzzle::new(all.numbers().to_vec(), DEFAULT_TARGET.into(), all.rules()).ok()?
            }
            None => text.parse().ok()?,
        };
        let link = targets.as_ref().map_or_else(|| puzzle.to_string(), Targets::to_string);
        let panel = if targets.is_some() { Panel::Targets } else { Panel::Keys };
        *screen = Screen { panel, ..Screen::default() };

        let was_hidden = self.is_hidden_by_link(puzzle.numbers());
        self.stop_hiding(puzzle.numbers());
        if !hides && self.on_show(screen, games).text().as_ref() == Some(&link) {
            return Some(());
        }
        let earlier =
            self.visits.get(Some(&link)).filter(|it| it.table.holds(&puzzle, &games.game()));
        let table = Table::holding(&puzzle, games);
        let mut hand = earlier.cloned().unwrap_or(HandEditor { table, ..HandEditor::default() });
        if hides && !was_hidden {
            hand.disclosure = Disclosure::default();
        }
        if let Some(targets) = targets {
            hand.targets = TargetsState::of((&targets).into());
        }
        screen.visit = Some(link.clone());
        self.visits.add(Visit { link, hides, content: hand });
        Some(())
    }

    /// Unfolds the list of other solutions, to match the hand's own web page.
    pub fn list_other_ways(&mut self, screen: &Screen, games: &Games) {
        self.hand_mut(screen, games).disclose(&games.game()).page = Some(0);
    }

    /// Whether a link has hidden the answer for these numbers. Target and rules are ignored,
    /// because solving a variant would give part of the answer away.
    pub fn is_hidden_by_link(&self, numbers: &[Number]) -> bool {
        self.visits.hides(|visited| has_numbers(visited, numbers))
    }

    pub(super) fn stop_hiding(&mut self, numbers: &[Number]) {
        self.visits.stop_hiding(|visited| has_numbers(visited, numbers));
    }

    /// Hides all revealed answers and hints again, and forgets which links asked to hide answers.
    pub fn cover(&mut self) {
        self.visits.stop_hiding(|_| true);
        for question in &mut self.sheet_mut().questions {
            Rc::make_mut(question).hand.disclosure = Disclosure::default();
        }
        for hand in self.hands_mut() {
            hand.disclosure = Disclosure::default();
            hand.targets.revealed = None;
        }
    }
}
