//! What a teacher asks of a worksheet.

use serde::{Deserialize, Serialize};

use crate::app::state::link::MAX_HANDS;
use crate::cards::{Game, Pieces, Rules, Signs, difficulty::Grade};

/// The largest count that a stored sheet may have. The first releases added the teacher's hands to
/// those dealt, so a sheet could be twice the usual limit.
pub const MAX_COUNT: usize = 2 * MAX_HANDS;
pub const MAX_VERSIONS: usize = 4;
/// The longest printed title, in characters. A longer title would take room from the hands.
pub const MAX_TITLE: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnswerKey {
    Off,
    #[default]
    One,
    Every,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The hands on each version. The teacher's own take the place of the first that are dealt.
    pub count: usize,
    pub versions: usize,
    /// An easy, a medium and a hard version, in place of `versions`, `grade` and `fractions`.
    pub has_levels: bool,
    /// `highest` and `signs` can restrict the game for this sheet, but never extend it.
    pub highest: u8,
    pub signs: Signs,
    /// The grade of every hand, or `None` for three bands of rising difficulty.
    pub grade: Option<Grade>,
    /// Whether the last tenth of the sheet needs fractions.
    pub fractions: bool,
    pub has_room_for_steps: bool,
    pub key: AnswerKey,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            count: 30,
            versions: 1,
            has_levels: false,
            highest: 10,
            signs: Signs::ALL,
            grade: None,
            fractions: false,
            has_room_for_steps: false,
            key: AnswerKey::One,
        }
    }
}

/// All that decides which hands are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealRequest {
    pub game: Game,
    pub count: usize,
    pub versions: usize,
    pub has_levels: bool,
    pub grade: Option<Grade>,
    pub fractions: bool,
}

impl Settings {
    pub fn request(&self, game: &Game) -> DealRequest {
        let Settings { count, versions, has_levels, grade, fractions, .. } = *self;
        let signs = Signs::of(game.rules.signs.ops().filter(|op| self.signs.contains(*op)));
        let rules = Rules { signs: signs.unwrap_or(game.rules.signs), ..game.rules };
        let game = up_to(game.highest.min(self.highest), Game { rules, ..*game });
        let (versions, grade) =
            if has_levels { (Grade::EACH.len(), None) } else { (versions, grade) };
        let fractions = fractions && self.allows_fractions(&game);
        DealRequest { game, count, versions, has_levels, grade, fractions }
    }

    /// Whether the sheet may have fraction challenges. A set of three levels may not, because the
    /// stars that mark challenges would reveal the hard sheet.
    pub fn allows_fractions(&self, game: &Game) -> bool {
        !game.rules.whole && !self.has_levels
    }
}

/// `game` with no card above `highest`. A game that does not use playing cards ignores `highest`.
pub fn up_to(highest: u8, game: Game) -> Game {
    let highest = if has_ranks(&game) { highest } else { Game::standard(game.kind).highest };
    Game { highest, ..game }
}

/// Whether a range of cards means anything in this game.
pub(super) fn has_ranks(game: &Game) -> bool {
    game.pieces() == Pieces::Cards
}

impl DealRequest {
    /// The grade of this version's hands, if they have one.
    pub(super) fn grade_of(&self, version: usize) -> Option<Grade> {
        if self.has_levels { Grade::EACH.get(version).copied() } else { self.grade }
    }

    /// How many of each version's hands should need a fraction.
    pub fn challenges(&self) -> usize {
        if self.fractions { self.count.div_ceil(10) } else { 0 }
    }
}
