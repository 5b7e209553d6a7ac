//! A level being played, one press at a time.

use super::{Goal, Level, Move, Position, Press, Route, State};

/// A level, and the presses made in it so far.
///
/// ```
/// use reckon::calculator::{Attempt, Button, Gesture, Press};
///
/// let mut attempt = Attempt::new(&"start 12 goal 21 moves 1 buttons reverse".parse()?);
/// let reverse = Press { button: Button::Reverse, gesture: Gesture::Tap };
/// assert!(attempt.press(reverse));
/// assert_eq!(attempt.state().shown(), 21);
/// assert!(!attempt.press(reverse), "no move is left");
/// # Ok::<(), reckon::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    level: Level,
    route: Route,
    position: Position,
    /// The position before each step of the route.
    earlier: Vec<Position>,
}

impl Attempt {
    /// Before the first press.
    pub fn new(level: &Level) -> Self {
        let position = Position::start(level);
        Attempt { level: level.clone(), route: Route::default(), position, earlier: Vec::new() }
    }

    /// Plays the text of a [`Route`]. `None` if a press is not allowed at its turn.
    pub fn replay(level: &Level, text: &str) -> Option<Self> {
        let mut attempt = Attempt::new(level);
        for word in text.split_whitespace() {
            let chosen = attempt.options().into_iter().find(|it| it.press.to_string() == word)?;
            attempt.play(chosen);
        }
        Some(attempt)
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The presses so far.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Where they have led, for a search to go on from.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The calculator now.
    pub fn state(&self) -> State {
        self.position.state
    }

    /// `None` in a level without a limit.
    pub fn moves_left(&self) -> Option<u8> {
        self.level.moves.map(|moves| moves.saturating_sub(self.position.moves_used))
    }

    /// The presses that can be made now.
    pub fn options(&self) -> Vec<Move> {
        let mut options = Vec::new();
        if self.moves_left() != Some(0) {
            self.level.moves_from(self.state(), |option| options.push(option));
        }
        options
    }

    /// Makes the press if it is one of the [`options`](Self::options), and says whether it was.
    pub fn press(&mut self, press: Press) -> bool {
        let Some(chosen) = self.options().into_iter().find(|option| option.press == press) else {
            return false;
        };
        self.play(chosen);
        true
    }

    /// Takes back the last press, if there is one.
    pub fn undo(&mut self) {
        if let Some(position) = self.earlier.pop() {
            self.position = position;
            self.route.steps.pop();
        }
    }

    /// Whether the last press, and no earlier one, reached `goal`.
    pub fn solves(&self, goal: &Goal) -> bool {
        self.state().wins(goal) && !self.earlier.iter().any(|earlier| earlier.state.wins(goal))
    }

    fn play(&mut self, chosen: Move) {
        let (step, position) = self.position.play(&self.level, chosen);
        self.route.steps.push(step);
        self.earlier.push(self.position);
        self.position = position;
    }
}
