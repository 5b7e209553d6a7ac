//! The game that the user chose, shared by Cards, Practice and Print, and the settings of every
//! game. Only the user changes these: never a link, a typed puzzle or a relaxed rule.

use rustc_hash::FxHashMap;

use super::field::read_number;
use crate::{
    app::words::{Phrase, screens as t},
    cards::{
        Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Number, Op, Puzzle, Rules, Signs,
        check_target,
    },
    text::TextError,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub(super) chosen: GameKind,
    /// The games whose settings the user has touched.
    pub(super) adjusted: FxHashMap<GameKind, Game>,
    /// Why the target being typed in the picker cannot be taken.
    pub refusal: Option<TextError>,
}

/// A rule that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Whole,
    Subset,
    Ordered,
    Powers,
    Roots,
    Factorial,
    Join,
    Point,
}

impl Switch {
    pub const EACH: [Switch; 8] = [
        Switch::Whole,
        Switch::Subset,
        Switch::Ordered,
        Switch::Powers,
        Switch::Roots,
        Switch::Factorial,
        Switch::Join,
        Switch::Point,
    ];

    fn within(self, rules: &mut Rules) -> &mut bool {
        match self {
            Switch::Whole => &mut rules.whole,
            Switch::Subset => &mut rules.subset,
            Switch::Ordered => &mut rules.ordered,
            Switch::Powers => &mut rules.powers,
            Switch::Roots => &mut rules.roots,
            Switch::Factorial => &mut rules.factorial,
            Switch::Join => &mut rules.join,
            Switch::Point => &mut rules.point,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Switch::Whole => t::WHOLE_ONLY,
            Switch::Subset => t::MAY_LEAVE_OUT,
            Switch::Ordered => t::IN_ORDER,
            Switch::Powers => t::POWERS,
            Switch::Roots => t::ROOTS,
            Switch::Factorial => t::FACTORIALS,
            Switch::Join => t::JOINING,
            Switch::Point => t::DECIMAL_POINTS,
        }
    }

    pub fn example(self) -> Phrase {
        match self {
            Switch::Whole => t::WHOLE_EXAMPLE,
            Switch::Subset => t::SUBSET_EXAMPLE,
            Switch::Ordered => t::ORDERED_EXAMPLE,
            Switch::Powers => t::POWERS_EXAMPLE,
            Switch::Roots => t::ROOTS_EXAMPLE,
            Switch::Factorial => t::FACTORIAL_EXAMPLE,
            Switch::Join => t::JOIN_EXAMPLE,
            Switch::Point => t::POINT_EXAMPLE,
        }
    }

    pub(super) fn set(self, rules: &mut Rules, is_on: bool) {
        *self.within(rules) = is_on;
    }

    pub fn is_on(self, mut rules: Rules) -> bool {
        *self.within(&mut rules)
    }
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
    Rule(Switch),
}

/// What can be changed about a game while it still deserves its name.
pub fn settings_of(kind: GameKind) -> Vec<Setting> {
    let rules = Switch::EACH.map(Setting::Rule);
    let cards = [Setting::Highest, Setting::Faces];
    match kind {
        GameKind::TwentyFour => [&[Setting::Target], &cards[..]].concat(),
        GameKind::FirstSums => vec![Setting::Target, Setting::Size],
        GameKind::Signed | GameKind::Krypto => cards.to_vec(),
        GameKind::Countdown => Vec::new(),
        GameKind::MakeTen => {
            let suits =
                |rule: &Setting| !matches!(rule, Setting::Rule(Switch::Whole | Switch::Subset));
            rules.into_iter().filter(suits).collect()
        }
        GameKind::Custom => {
            let dealing = [Setting::Target, Setting::Size];
            [&dealing[..], &cards, &[Setting::Signs], &rules, &[Setting::RedIsNegative]].concat()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(GameKind),
    TypeTarget(String),
    SetSize(usize),
    SetHighest(u8),
    SetFaces(Faces),
    SetRedIsNegative(bool),
    AllowSign(Op, bool),
    SetRule(Switch, bool),
    /// Back to the game as it is usually played.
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
        if game == Game::standard(game.kind) {
            self.adjusted.remove(&game.kind);
        } else {
            self.adjusted.insert(game.kind, game);
        }
    }

    pub(super) fn set_target(&mut self, target: Number) {
        self.play(Game { target: Some(target), ..self.game() });
    }

    /// The game that `puzzle` is a hand of: the chosen one if it can be, else another of the
    /// user's, else a custom one.
    pub fn game_of(&self, puzzle: &Puzzle) -> Game {
        let deals_it = |game: &Game| {
            (game.size, game.rules) == (puzzle.numbers().len(), puzzle.rules())
                && game.target.is_none_or(|target| target == puzzle.target())
        };
        let mut known = [self.chosen].into_iter().chain(GameKind::EACH).map(|kind| self.of(kind));
        known.find(deals_it).unwrap_or(Game {
            size: puzzle.numbers().len(),
            target: Some(puzzle.target()),
            rules: puzzle.rules(),
            faces: self.game().faces,
            ..Game::standard(GameKind::Custom)
        })
    }

    /// `game` under a name that suits it: its own if the picker could have made it, else Custom.
    pub(super) fn renamed(&self, game: Game) -> Game {
        let usual = self.of(game.kind);
        let settings = settings_of(game.kind);
        let keeps_its_name = game.kind == GameKind::Custom
            || (game.rules.signs == usual.rules.signs
                && Switch::EACH.into_iter().all(|switch| {
                    switch.is_on(game.rules) == switch.is_on(usual.rules)
                        || settings.contains(&Setting::Rule(switch))
                }));
        if keeps_its_name { game } else { Game { kind: GameKind::Custom, ..game } }
    }

    pub(super) fn apply(&mut self, action: Action) {
        let mut game = self.game();
        self.refusal = None;
        match action {
            Action::Choose(kind) => game = self.of(kind),
            Action::TypeTarget(text) => match read_number(&text, game.rules, check_target) {
                Ok(target) => game.target = Some(target),
                Err(error) => self.refusal = Some(error),
            },
            Action::SetSize(size) => game.size = size.clamp(MIN_NUMBERS, MAX_NUMBERS),
            Action::SetHighest(highest) => game.highest = highest,
            Action::SetFaces(faces) => game.faces = faces,
            Action::SetRedIsNegative(is_negative) => game.red_is_negative = is_negative,
            Action::AllowSign(sign, is_allowed) => {
                let signs = game.rules.signs;
                let allows = |op: &Op| if *op == sign { is_allowed } else { signs.contains(*op) };
                game.rules.signs = Signs::of(Op::ALL.into_iter().filter(allows)).unwrap_or(signs);
            }
            Action::SetRule(switch, is_on) => switch.set(&mut game.rules, is_on),
            Action::Reset => game = Game::standard(game.kind),
        }
        self.play(game);
    }
}
