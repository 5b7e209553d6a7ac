//! What the Cards tab shows, worked out once from its state for the views, the address and the
//! worker.

use std::rc::Rc;

use super::{
    check::{self, Exercise},
    entry::{Key, Pad},
    hand_editor::Disclosure,
    screen::{Panel, Screen},
    tab::{Action, CardsTab},
    table::{Card, Origin, Slot, Table},
    targets::{self, TargetsOnShow},
};
use crate::{
    app::{
        protocol::{CardsReport, Task},
        state::{
            field::Field,
            games::Games,
            keyboard::{BACKSPACE, ENTER, ESCAPE},
            work::{PAGE, Wanted},
        },
    },
    cards::{Expr, Game, GameKind, Number, Puzzle},
    search::Extent,
    text::TextError,
};

/// How the hand on show stands apart from the chosen game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub is_visit: bool,
    pub has_other_rules: bool,
    /// Whether the user has a hand of their own to go back to.
    pub has_own_hand: bool,
}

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
    /// `None` while it is incomplete.
    pub puzzle: Option<Result<Puzzle, TextError>>,
    pub cursor: Option<Slot>,
    /// The digits entered at the cursor.
    pub entry: Option<String>,
    pub pad: Pad,
    pub field: Field,
    /// Whether the field holds text of the user's, rather than the table's.
    pub has_draft: bool,
    pub departure: Option<Departure>,
    pub disclosure: Disclosure,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Present on the Targets screen, which takes the place of all the rest.
    pub targets: Option<Rc<TargetsOnShow>>,
    origin: Origin,
}

impl CardsTab {
    pub fn on_show(&self, screen: &Screen, games: &Games) -> OnShow {
        let (chosen, vacant) = (games.game(), Default::default());
        let seat = self.seat(screen, games).unwrap_or(&vacant);
        let on_table = seat.table.puzzle(&chosen);
        let is_drafting = screen.panel == Panel::Type && self.draft.is_some();
        let puzzle = match (&seat.refusal, seat.pending()) {
            // A link's game is not the user's, who types in their own.
            _ if is_drafting => self.read_draft(&chosen),
            (Some(refusal), _) => Some(Err(refusal.clone())),
            (None, Some(_)) => None,
            (None, None) => on_table.clone(),
        };
        let table = match &puzzle {
            Some(Ok(typed)) if puzzle != on_table => Table::holding(typed, games.game_of(typed)),
            _ => seat.table.clone(),
        };
        let game = table.game(&chosen);
        let is_visit = self.visit(screen).is_some() && table.origin != Origin::User;
        let departure = Departure {
            is_visit,
            has_other_rules: game != chosen,
            has_own_hand: is_visit
                && self.seats.get(&chosen.kind).is_some_and(|own| !own.table.cards.is_empty()),
        };
        let solvable = puzzle.clone().and_then(Result::ok);
        let table_text = || on_table.and_then(Result::ok).map(|puzzle| puzzle.to_string());
        let has_keys = screen.panel == Panel::Keys;
        OnShow {
            panel: screen.panel,
            chosen,
            game,
            cards: table.cards.iter().copied().take(game.size).collect(),
            target: table.target(&chosen),
            cursor: seat.cursor(&chosen).filter(|_| has_keys),
            entry: seat.pending().map(String::from),
            pad: seat.pad(&chosen),
            field: self
                .draft
                .clone()
                .unwrap_or_else(|| Field::typing(&table_text().unwrap_or_default())),
            has_draft: self.draft.is_some(),
            departure: (is_visit || departure.has_other_rules).then_some(departure),
            disclosure: Some(seat.disclosure.clone())
                .filter(|disclosure| disclosure.puzzle == solvable)
                .unwrap_or_default(),
            can_undo: has_keys && (!seat.past.is_empty() || seat.pending().is_some()),
            can_redo: has_keys && !seat.future.is_empty(),
            targets: (screen.panel == Panel::Targets).then(|| self.targets.on_show(screen).into()),
            origin: table.origin,
            puzzle,
        }
    }
}

impl OnShow {
    pub fn is_hidden_by_link(&self) -> bool {
        match &self.targets {
            Some(targets) => targets.is_hidden_by_link,
            None => self.origin == Origin::Link { hides: true },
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

    /// The page of other solutions. If a hinted one leads, the easiest stands in its place.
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
        let may_leave_out = self.game.rules.subset && self.panel != Panel::Check;
        let solution = self.leading(report).or(nearest).filter(|_| may_leave_out)?;
        let mut unclaimed: Vec<Number> = solution.cards().collect();
        let is_used = |card: &Card| {
            let place = unclaimed.iter().position(|number| *number == card.value(&self.game));
            place.map(|at| unclaimed.remove(at)).is_some()
        };
        Some(self.cards.iter().map(is_used).collect())
    }

    /// For the address. Text that cannot be read is kept there too, to be mended.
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

    /// What Check holds an answer to.
    pub fn exercise(&self) -> Exercise {
        let game = Game { target: self.target, ..self.game };
        Exercise { game, hand: self.puzzle.clone().and_then(Result::ok) }
    }

    pub fn action_for_paste(&self, text: String) -> Action {
        match self.panel {
            Panel::Check => check::Action::Paste(text).into(),
            Panel::Targets => targets::Action::Paste(text).into(),
            Panel::Keys | Panel::Type => Action::Paste(text),
        }
    }

    /// A keyboard presses the same keys as a thumb does.
    pub fn action_for_key(&self, stroke: char) -> Option<Action> {
        match (self.panel, stroke) {
            (Panel::Keys, _) => self.key_for(stroke).map(Action::Key),
            (Panel::Type, ENTER) => Some(Action::Submit),
            (Panel::Type, ESCAPE) => Some(Action::Cancel),
            (_, ESCAPE) => Some(Action::Show(Panel::Keys)),
            (Panel::Check, _) => check::Action::for_key(stroke).map(Action::Check),
            (Panel::Targets, _) => self.targets.as_ref()?.action_for_key(stroke).map(Action::from),
            // The field has lost the focus, or is not yet drawn.
            (Panel::Type, _) if !stroke.is_control() => {
                let typed = if self.has_draft { self.field.text.as_str() } else { "" };
                Some(Action::Type(format!("{typed}{stroke}")))
            }
            _ => None,
        }
    }

    fn key_for(&self, stroke: char) -> Option<Key> {
        // Elsewhere a card can be any number, so only a space can end one.
        let has_small_cards = match self.pad {
            Pad::Ranks | Pad::SmallRanks | Pad::SignedRanks { .. } => {
                let game = if self.cursor.is_some() { self.game } else { self.chosen };
                !matches!(game.kind, GameKind::Krypto | GameKind::Custom)
            }
            Pad::Tiles | Pad::SingleDigits | Pad::Number { .. } => false,
        };
        Some(match (stroke, stroke.to_digit(10)) {
            (_, Some(digit)) if self.pad == Pad::SingleDigits => Key::Tile(digit as i32),
            (_, Some(digit)) if has_small_cards => Key::CardDigit(digit as u8),
            ('-', _) if has_small_cards && matches!(self.pad, Pad::SignedRanks { .. }) => Key::Red,
            ('0'..='9' | '/' | '.' | '-', _) => Key::Digit(stroke),
            (' ' | ',' | ';', _) => Key::Gap,
            (ENTER, _) if matches!(self.pad, Pad::Number { .. }) => Key::Enter,
            (ENTER, _) => Key::Gap,
            (BACKSPACE, _) => Key::Backspace,
            ('=', _) if self.cursor == Some(Slot::Target) => Key::Gap,
            ('=', _) => Key::Focus(Slot::Target),
            ('a', _) => Key::Rank(1),
            ('t', _) => Key::Rank(10),
            ('j', _) => Key::Rank(11),
            ('q', _) => Key::Rank(12),
            ('k', _) => Key::Rank(13),
            _ => return None,
        })
    }
}
