//! The game that the user chose, shared by Cards, Play and Print, and the settings of every
//! game. Only the user changes these: never a link, a typed puzzle or a relaxed rule.

use rustc_hash::FxHashMap;

use super::{
    field::{Field, read_number},
    merge::take_if_untouched,
};
pub use crate::cards::model::Rule;
use crate::{
    cards::{
        Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Number, Op, Puzzle, Signs, check_target,
    },
    text::TextError,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub(super) chosen: GameKind,
    /// The games whose settings the user has touched.
    pub(super) adjusted: FxHashMap<GameKind, Game>,
    /// The target being typed in the picker.
    pub draft: Option<Field>,
}

/// Something about a game that the picker can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Target,
    Size,
    Highest,
    Faces,
    RedIsNegative,
    Signs,
    Rule(Rule),
}

/// The settings that the picker offers for a game. Changing any other would make it a different
/// game.
pub fn settings_of(kind: GameKind) -> Vec<Setting> {
    let rules = Rule::ALL.map(Setting::Rule);
    let cards = [Setting::Highest, Setting::Faces];
    match kind {
        GameKind::TwentyFour => [&[Setting::Target], &cards[..]].concat(),
        GameKind::FirstSums => vec![Setting::Target, Setting::Size],
        GameKind::Signed => cards.to_vec(),
        GameKind::Countdown | GameKind::Krypto => Vec::new(),
        GameKind::MakeTen => {
            Rule::ALL.into_iter().filter(|rule| rule.is_house_rule()).map(Setting::Rule).collect()
        }
        GameKind::Custom => {
            let dealing = [Setting::Target, Setting::Size];
            [&dealing[..], &cards, &[Setting::Signs], &rules, &[Setting::RedIsNegative]].concat()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(GameKind),
    SetTarget(Number),
    SetSize(usize),
    SetHighest(u8),
    SetFaces(Faces),
    SetRedIsNegative(bool),
    AllowSign(Op, bool),
    SetRule(Rule, bool),
    /// Restores the game's standard settings.
    Reset,
}

impl Games {
    /// The chosen game.
    pub fn game(&self) -> Game {
        self.of(self.chosen)
    }

    pub fn of(&self, kind: GameKind) -> Game {
        self.adjusted.get(&kind).copied().unwrap_or(Game::standard(kind))
    }

    /// Chooses this game, with these settings.
    pub(super) fn play(&mut self, game: Game) {
        self.chosen = game.kind;
        self.adjust(game);
    }

    pub(super) fn adjust(&mut self, game: Game) {
        if game == Game::standard(game.kind) {
            self.adjusted.remove(&game.kind);
        } else {
            self.adjusted.insert(game.kind, game);
        }
    }

    pub(super) fn merge(&mut self, theirs: &Games) {
        take_if_untouched(&mut self.chosen, &theirs.chosen);
        for (kind, game) in &theirs.adjusted {
            self.adjusted.entry(*kind).or_insert(*game);
        }
    }

    pub(super) fn has_same_settings(&self, other: &Games) -> bool {
        (self.chosen, &self.adjusted) == (other.chosen, &other.adjusted)
    }

    pub fn read_draft(&self) -> Option<Result<Action, TextError>> {
        let draft = self.draft.as_ref()?;
        Some(read_number(&draft.text, self.game().rules, check_target).map(Action::SetTarget))
    }

    /// The chosen game as it will be once the target being typed is taken.
    pub fn as_typed(&self) -> Game {
        match self.read_draft() {
            Some(Ok(Action::SetTarget(target))) => Game { target: Some(target), ..self.game() },
            _ => self.game(),
        }
    }

    /// The game that `puzzle` is a hand of: the chosen one if it can be, else another of the
    /// user's, else a custom one.
    pub fn game_of(&self, puzzle: &Puzzle) -> Game {
        let mut known = [self.chosen].into_iter().chain(GameKind::EACH).map(|kind| self.of(kind));
        known.find(|game| game.deals(puzzle)).unwrap_or(Game {
            size: puzzle.numbers().len(),
            target: Some(puzzle.target()),
            rules: puzzle.rules(),
            faces: self.game().faces,
            ..Game::standard(GameKind::Custom)
        })
    }

    /// Returns `game` with its kind changed to Custom, unless the picker could have produced its
    /// rules.
    pub(super) fn renamed(&self, game: Game) -> Game {
        let usual = self.of(game.kind);
        let settings = settings_of(game.kind);
        let keeps_its_name = game.kind == GameKind::Custom
            || (game.rules.signs == usual.rules.signs
                && Rule::ALL.into_iter().all(|rule| {
                    game.rules.has(rule) == usual.rules.has(rule)
                        || settings.contains(&Setting::Rule(rule))
                }));
        if keeps_its_name { game } else { Game { kind: GameKind::Custom, ..game } }
    }

    pub(super) fn apply(&mut self, action: Action) {
        let mut game = self.game();
        match action {
            Action::Choose(kind) => game = self.of(kind),
            Action::SetTarget(target) => game.target = Some(target),
            Action::SetSize(size) => game.size = size.clamp(MIN_NUMBERS, MAX_NUMBERS),
            Action::SetHighest(highest) => game.highest = highest,
            Action::SetFaces(faces) => game.faces = faces,
            Action::SetRedIsNegative(is_negative) => game.red_is_negative = is_negative,
            Action::AllowSign(sign, is_allowed) => {
                let signs = game.rules.signs;
                let allows = |op: &Op| if *op == sign { is_allowed } else { signs.contains(*op) };
                game.rules.signs = Signs::of(Op::ALL.into_iter().filter(allows)).unwrap_or(signs);
            }
            Action::SetRule(rule, is_on) => game.rules = game.rules.with(rule, is_on),
            Action::Reset => game = Game::standard(game.kind),
        }
        self.play(game);
    }
}
