//! All that a start and some buttons can reach, one move further at a time.
//!
//! The solver asks about one goal. Here every number is a possible goal, and one breadth-first
//! pass judges them all. When the limit is the fewest moves, every solution is a shortest route,
//! so a state needs to know only two things about its shortest routes: how many there are, and
//! which buttons all of them press. Both follow from the states one move nearer: the counts add
//! up, and the sets of buttons intersect.
//!
//! From 1, with `+2` and `x3`:
//!
//! | Moves | Shown | From | Routes | Pressed by all |
//! |--:|--:|---|--:|---|
//! | 1 | 3 | 1, by either button | 2 | neither |
//! | 2 | 5 | 3 | 2 | `+2` |
//! | 2 | 9 | 3 | 2 | `x3` |
//! | 3 | 7 | 5 | 2 | `+2` |
//! | 3 | 11 | 9 | 2 | both |
//!
//! So 11 in three moves is a tight level, and 7 is not, as it can do without `x3`.

use rustc_hash::FxHashMap;

use crate::calculator::{Button, Goal, Level, Move, State};

/// The most solutions that a new level may have.
const MOST_SOLUTIONS: u8 = 3;

/// The shortest routes to one state.
#[derive(Clone, Copy)]
struct Arrival {
    state: State,
    moves: u8,
    routes: u8,
    /// A bit for each button that all of them press, and one more if all set off the portal.
    needed: u16,
}

/// In the order of first arrival. The map is only looked up, as its order varies by platform.
#[derive(Default)]
struct Arrivals {
    list: Vec<Arrival>,
    index: FxHashMap<State, usize>,
}

impl Arrivals {
    fn add(&mut self, new: Arrival) {
        let at = *self.index.entry(new.state).or_insert(self.list.len());
        match self.list.get_mut(at) {
            None => self.list.push(new),
            Some(old) if old.moves == new.moves => {
                old.routes = old.routes.saturating_add(new.routes);
                old.needed &= new.needed;
            }
            Some(_) => {}
        }
    }
}

pub(super) struct Reachable<'a> {
    level: &'a Level,
    states: Arrivals,
    /// States that differ only in what Store, `[+]` or a lock remember win the same goal, so
    /// here they are one.
    displays: Arrivals,
    explored: usize,
    moves: u8,
}

impl<'a> Reachable<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (mut states, mut displays) = (Arrivals::default(), Arrivals::default());
        let start = Arrival { state: level.first_state(), moves: 0, routes: 1, needed: 0 };
        states.add(start);
        displays.add(start);
        Reachable { level, states, displays, explored: 0, moves: 0 }
    }

    /// Goes one move further. False, and of no more use, if that finds nothing or passes
    /// `most_states`.
    pub fn advance(&mut self, most_states: usize) -> bool {
        let known = self.states();
        self.moves += 1;
        for at in self.explored..known {
            let from = self.states.list[at];
            self.level.moves_from(from.state, |option| {
                let needed = from.needed | bits_of(self.level, from.state, option);
                let arrival = Arrival { state: option.next, moves: self.moves, needed, ..from };
                self.states.add(arrival);
            });
            if self.states() > most_states {
                return false;
            }
        }
        self.explored = known;
        for arrival in &self.states.list[known..] {
            self.displays.add(Arrival { state: State::showing(arrival.state.shown()), ..*arrival });
        }
        self.states() > known
    }

    pub fn moves(&self) -> u8 {
        self.moves
    }

    /// How many states lie within that many moves, the start included.
    pub fn states(&self) -> usize {
        self.states.list.len()
    }

    pub fn has_won(&self, goal: &Goal) -> bool {
        self.states.list.iter().any(|arrival| arrival.state.wins(goal))
    }

    /// The numbers that take all the moves so far, in few ways.
    pub fn farthest(&self) -> impl Iterator<Item = i32> {
        self.newest().map(|it| it.state.shown())
    }

    /// Those of them that take every button and the portal.
    pub fn tight_goals(&self) -> impl Iterator<Item = i32> {
        let parts = self.level.buttons.len() + usize::from(self.level.portal.is_some());
        self.newest().filter(move |it| it.needed == (1 << parts) - 1).map(|it| it.state.shown())
    }

    fn newest(&self) -> impl Iterator<Item = &Arrival> {
        let newest = self.displays.list.iter().rev().take_while(|it| it.moves == self.moves);
        newest.filter(|it| it.routes <= MOST_SOLUTIONS)
    }
}

/// What a move uses, as in [`Arrival::needed`].
fn bits_of(level: &Level, from: State, option: Move) -> u16 {
    let is_pressed = |button: &_| Button::grown(*button, from.growth()) == option.press.button;
    let button = level.buttons.iter().position(is_pressed).map_or(0, |at| 1 << at);
    let fell = level.portal.is_some() && option.made != option.next.shown();
    button | u16::from(fell) << level.buttons.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        let level = "start 1 goal 11 buttons +2 x3".parse().unwrap();
        let mut reachable = Reachable::new(&level);
        assert!(reachable.advance(100) && reachable.advance(100));
        assert_eq!(reachable.tight_goals().count(), 0);
        assert!(reachable.advance(100));
        assert_eq!((reachable.states(), reachable.tight_goals().collect()), (8, vec![11, 15]));
    }
}
