//! What the Cards tab shows, computed once for the views, the URL and the worker. A readable draft
//! is shown as if it had been submitted.

use super::{
    hand_editor::Disclosure,
    keypad::Pad,
    screen::{Panel, Screen},
    tab::{Action, CardsTab},
    table::{Card, Slot, Table},
    targets::TargetsOnShow,
};
use crate::{
    app::{
        protocol::{CardsReport, Task},
        state::{
            field::Field,
            games::Games,
            work::{PAGE, Wanted},
        },
    },
    cards::{Expr, Game, GameKind, Number, Puzzle},
    search::Extent,
    text::TextError,
};

/// What to ask for while the puzzle is incomplete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Welcome,
    More(usize),
    Number,
    Target,
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OnShow {
    pub panel: Panel,
    pub chosen: Game,
    /// The game that this hand is played in.
    pub game: Game,
    pub cards: Vec<Card>,
    pub target: Option<Number>,
    /// The puzzle on the table. `None` while it is incomplete.
    pub puzzle: Option<Result<Puzzle, TextError>>,
    /// Whether the keypad is entering cards.
    pub takes_cards: bool,
    pub cursor: Option<Slot>,
    /// The digits entered at the cursor.
    pub number: Option<String>,
    pub pad: Pad,
    /// The text on the Type screen.
    pub field: Field,
    /// Whether `field` holds text that the user typed, rather than the table's hand written out.
    pub has_draft: bool,
    /// Whether the typed text asks for a range of targets.
    pub has_range: bool,
    /// The puzzle that the typed text probably means, when it names no target but has one large
    /// number.
    pub likely_meant: Option<Puzzle>,
    pub is_visit: bool,
    /// Whether the user has a hand of their own to go back to.
    pub has_own_hand: bool,
    pub disclosure: Disclosure,
    /// Set only on the Targets screen, which is drawn instead of everything else here.
    pub targets: Option<TargetsOnShow>,
}

impl CardsTab {
    pub fn on_show(&self, screen: &Screen, games: &Games) -> OnShow {
        let (hand, mut chosen) = (self.hand(screen, games), games.game());
        let number = hand.entry.number.as_ref();
        let mut shown = hand.clone();
        if number.is_some() && hand.cursor(&chosen).is_none() {
            shown.table = Table::default();
        }
        let takes_cards = screen.panel == Panel::Keys
            || screen.panel == Panel::Question && self.sheet.question().takes_cards(&chosen);
        let cursor = shown.cursor(&chosen).filter(|_| takes_cards);

        let reading = self.read_draft(screen, games);
        match &reading {
            Some(Ok(Action::Put(slot, number))) => shown.put_number(*slot, *number, &mut chosen),
            Some(Ok(Action::Enter(puzzle))) => _ = shown.enter(puzzle, games),
            _ => {}
        }
        let has_range = matches!(reading, Some(Ok(Action::EnterTargets(_))));
        let puzzle = match reading {
            // Digits are not yet a mistake while more may follow.
            Some(Err(error)) => number.is_none_or(|it| it.is_submitted).then_some(Err(error)),
            None if self.draft.is_some() => None,
            _ => shown.table.puzzle(&chosen).filter(|_| !has_range),
        };
        let solvable = puzzle.clone().and_then(Result::ok);
        let table_text = || solvable.as_ref().map(Puzzle::to_string).unwrap_or_default();
        let game = shown.table.game(&chosen);
        let targets = (screen.panel == Panel::Targets).then(|| hand.targets.on_show());
        let is_about_the_table = match &targets {
            Some(targets) => {
                targets.readable().is_some_and(|it| it.numbers() == hand.table.numbers(&chosen))
            }
            None => shown.table == hand.table,
        };
        OnShow {
            panel: screen.panel,
            chosen,
            game,
            cards: shown.table.cards.iter().copied().take(game.size).collect(),
            target: shown.table.target(&chosen),
            takes_cards,
            cursor,
            number: number.map(|it| it.text.clone()).filter(|text| !text.is_empty()),
            pad: hand.pad(&games.game()),
            field: self.draft.clone().unwrap_or_else(|| Field::typing(&table_text())),
            has_draft: self.draft.is_some(),
            has_range,
            likely_meant: (self.draft.as_ref().filter(|_| !has_range))
                .and_then(|draft| Puzzle::with_likely_target(&draft.text, &chosen)),
            is_visit: self.visits.get(screen.visit.as_deref()).is_some() && is_about_the_table,
            has_own_hand: !self.hand(&Screen::default(), games).table.cards.is_empty(),
            disclosure: Some(shown.disclosure)
                .filter(|it| it.puzzle == solvable)
                .unwrap_or_default(),
            targets,
            puzzle,
        }
    }
}

impl OnShow {
    /// The numbers that are being solved.
    pub fn numbers(&self) -> Vec<Number> {
        match self.targets.as_ref().and_then(|targets| targets.readable()) {
            Some(targets) => targets.numbers().to_vec(),
            None => self.cards.iter().map(|card| card.value(&self.game)).collect(),
        }
    }

    pub fn prompt(&self) -> Prompt {
        match (self.cursor, self.pad) {
            _ if self.panel == Panel::Type => Prompt::Text,
            (Some(Slot::Target), _) => Prompt::Target,
            (_, Pad::Number { .. }) => Prompt::Number,
            _ if self.cards.is_empty() => Prompt::Welcome,
            _ => Prompt::More(self.game.size - self.cards.len()),
        }
    }

    /// An easy hand of the game, for a first try.
    pub fn example(&self) -> Option<Puzzle> {
        let text = match self.game.kind {
            GameKind::TwentyFour | GameKind::Custom => "1 2 4 6",
            GameKind::FirstSums => "7 5 2",
            GameKind::Signed => "-3 -4 2 1",
            GameKind::Countdown => "75 50 2 3 8 7 = 812",
            GameKind::Krypto => "2 4 7 9 12 = 17",
            GameKind::MakeTen => "1 2 3 4",
        };
        let standard = Game::standard(self.game.kind);
        let is_usual = (self.game.size, self.game.target) == (standard.size, standard.target);
        Puzzle::read_in(text, &self.game).ok().filter(|_| is_usual)
    }

    /// The solution that hints were about, or else the easiest.
    pub fn leading<'a>(&'a self, report: &'a CardsReport) -> Option<&'a Expr> {
        report.first.as_ref().map(|easiest| self.disclosure.hinted.as_ref().unwrap_or(easiest))
    }

    /// The current page of other solutions. If a hinted solution is shown first, the easiest
    /// solution takes its place in this list.
    pub fn others(&self, report: &CardsReport) -> Vec<Expr> {
        let leading = self.leading(report);
        let other = |solution| {
            if Some(solution) == leading { report.first.as_ref() } else { Some(solution) }
        };
        report.solutions.iter().filter_map(other).cloned().collect()
    }

    /// For each card, whether the solution on show uses it. `None` where all must be used.
    pub fn numbers_used(&self, report: &CardsReport) -> Option<Vec<bool>> {
        let nearest = report.nearest.as_ref().map(|(_, solution)| solution);
        let solution = self.leading(report).or(nearest).filter(|_| self.game.rules.subset)?;
        let mut unclaimed: Vec<Number> = solution.cards().collect();
        let is_used = |card: &Card| {
            let place = unclaimed.iter().position(|number| *number == card.value(&self.game));
            place.map(|at| unclaimed.remove(at)).is_some()
        };
        Some(self.cards.iter().map(is_used).collect())
    }

    /// The puzzle's text, for the URL. Unreadable text is included too, so that the user can
    /// correct it.
    pub fn text(&self) -> Option<String> {
        if let Some(targets) = &self.targets {
            return targets.readable().map(ToString::to_string);
        }
        match self.puzzle.as_ref()? {
            Ok(puzzle) => Some(puzzle.to_string()),
            Err(_) => (self.panel == Panel::Type).then(|| self.field.text.clone()),
        }
    }

    pub fn wanted(&self) -> Option<Wanted> {
        if let Some(targets) = &self.targets {
            return Some(Task::Targets(targets.readable()?.clone()).into());
        }
        let task = Task::Cards(self.puzzle.clone()?.ok()?, Extent::All);
        // The leading solution is not among the others, which start at the second.
        let first = 1 + PAGE * self.disclosure.page.unwrap_or(0);
        Some(Wanted { task, page: first..first + PAGE })
    }
}
