//! Maps keystrokes to the actions of the Play tab's on-screen keys.

use super::{
    board::{self, Board, Sign},
    countdown::{CountdownRound, Declaration},
    duel::{self, Duel, Side},
    mode::Mode,
    round::RoundAction,
    tab::{Action, PlayTab},
    tile_entry::TileEntry,
};
use crate::{
    app::state::keyboard::{BACKSPACE, ENTER, ESCAPE},
    cards::{Game, dealing::countdown::LARGE},
};

impl Board {
    fn action_for_key(&self, key: char) -> Option<board::Action> {
        let is_sign = Sign::typed(key, self.puzzle.rules()).is_some();
        match key {
            BACKSPACE => Some(board::Action::Undo),
            // These keystrokes only end the number being typed.
            ' ' | '=' => Some(board::Action::Type('=')),
            ENTER => (!self.typed.is_empty()).then_some(board::Action::Type('=')),
            '0'..='9' | 'a' | 'j' | 'q' | 'k' | '/' | '-' | '(' | ')' => {
                Some(board::Action::Type(key))
            }
            _ => is_sign.then_some(board::Action::Type(key)),
        }
    }
}

/// Maps a keystroke to digit entry, for a step's result in First sums or a Countdown declaration.
fn digit_for_key(key: char) -> Option<Action> {
    match key {
        '0'..='9' => Some(Action::Round(RoundAction::Digit(key))),
        BACKSPACE => Some(Action::Round(RoundAction::EraseDigit)),
        _ => None,
    }
}

impl CountdownRound {
    fn action_for_key(&self, key: char) -> Option<Action> {
        let on_board = || self.board.action_for_key(key).map(Action::from);
        match &self.declaration {
            _ if self.is_over => {
                (key == 'n' && self.place() == Mode::Countdown).then_some(Action::Start)
            }
            Some(Declaration::Entering(_)) => {
                digit_for_key(key).or((key == ENTER).then_some(Action::Stop))
            }
            Some(Declaration::Made(_)) => on_board(),
            None => on_board().or((key == ENTER && self.can_stop()).then_some(Action::Stop)),
        }
    }
}

impl TileEntry {
    /// Maps a keystroke to tile entry. While tiles are entered, `0` is the 10, and `q`, `w`, `e`
    /// and `r` are the large tiles.
    fn action_for_key(&self, key: char) -> Option<Action> {
        let number = match key {
            BACKSPACE => return Some(Action::EraseTile),
            ENTER => return self.puzzle().map(|_| Action::Start),
            '0' if !self.has_tiles() => 10,
            '0'..='9' => key as u8 - b'0',
            _ => LARGE["qwer".find(key)?] as u8,
        };
        Some(Action::EnterTile(number))
    }
}

impl PlayTab {
    pub fn action_for_key(&self, key: char, mode: Mode, game: Game) -> Option<Action> {
        if key == ESCAPE {
            return Some(Action::Go(Mode::Menu));
        }
        if let (Mode::Countdown, Some(entry)) = (mode, &self.tile_entry) {
            return entry.action_for_key(key);
        }
        if let Some(countdown) = self.countdown(mode) {
            return countdown.action_for_key(key);
        }
        let round = self.round(mode, game)?;
        match key {
            'h' => Some(Action::Round(RoundAction::Hint)),
            's' if !round.is_over() => Some(Action::Round(RoundAction::Reveal)),
            'a' if round.is_over() => Some(Action::Round(RoundAction::AnotherWay)),
            'n' if mode.can_skip() => Some(Action::Round(RoundAction::Next)),
            'n' | ENTER | ' ' if round.is_over() => Some(Action::Round(RoundAction::Next)),
            _ if round.saying.is_some() => digit_for_key(key),
            _ => round.board.action_for_key(key).map(Action::from),
        }
    }
}

impl Side {
    /// This side's keyboard keys for passing and slapping. At a desk the near player sits on the
    /// left.
    pub fn keys(self) -> [char; 2] {
        match self {
            Side::Near => ['s', 'a'],
            Side::Far => ['k', 'l'],
        }
    }
}

impl Duel {
    pub fn action_for_key(&self, key: char) -> Option<duel::Action> {
        for side in [Side::Near, Side::Far] {
            let [pass, slap] = side.keys();
            if key == pass {
                return Some(duel::Action::Pass(side));
            } else if key == slap {
                return Some(duel::Action::Slap(side));
            }
        }
        match (key, &self.phase) {
            ('n', _) => Some(duel::Action::Deal),
            (ESCAPE, _) => Some(duel::Action::Pause(true)),
            (_, duel::Phase::Answering { side, board, .. }) => {
                board.action_for_key(key).map(|action| duel::Action::Board(*side, action))
            }
            _ => None,
        }
    }
}
