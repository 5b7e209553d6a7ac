//! The keyboard presses the same keys as a thumb does.

use super::{
    board::{self, Board, Sign},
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
    /// The digits are the cards' places.
    fn action_for_key(&self, key: char) -> Option<board::Action> {
        match key {
            '1'..='8' => Some(board::Action::Card(key as usize - '1' as usize)),
            BACKSPACE => Some(board::Action::Undo),
            _ => {
                let letter = if key == 'x' { '*' } else { key };
                Sign::lettered(letter, self.puzzle.rules()).map(board::Action::Sign)
            }
        }
    }
}

impl TileEntry {
    /// Among the tiles 0 is the 10, and the large ones are the row of letters beneath the digits.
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
        if let Some(countdown) = self.countdown(mode).filter(|countdown| !countdown.is_declared) {
            let on_board = countdown.board.action_for_key(key).map(Action::from);
            return on_board.or((key == ENTER && countdown.has_moved()).then_some(Action::Stop));
        }
        let round = self.round(mode, game)?;
        match key {
            'h' => Some(Action::Round(RoundAction::Hint)),
            'a' if round.is_over() => Some(Action::Round(RoundAction::AnotherWay)),
            'n' if mode == Mode::Sprint => Some(Action::Round(RoundAction::Next)),
            'n' | ENTER | ' ' if round.is_over() => Some(Action::Round(RoundAction::Next)),
            _ => round.board.action_for_key(key).map(Action::from),
        }
    }
}

impl Side {
    /// The keys to pass and to slap. At a desk the near player sits on the left.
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
