//! Lists one goal's solutions, shortest first. The tally says which presses can still win in
//! exactly the moves left, so the walk never meets a dead end.

use super::{graph::Graph, tally::Tally};
use crate::calculator::{Goal, Level, Move, Position, Press, attempt::other_goal_hit};

/// What a route pays for a disputed rule or for landing on another goal. A free hold pays 1, so
/// that the first route has no hold that it does not need.
const RISK: u16 = 64;
const UNKNOWN: u16 = u16::MAX;

pub(super) struct Routes<'a> {
    pub level: &'a Level,
    pub goal: &'a Goal,
    pub graph: &'a Graph,
    pub tally: &'a Tally,
}

/// A point on a route.
#[derive(Clone, Copy)]
struct Spot {
    state: usize,
    position: Position,
    moves_left: u8,
}

impl Routes<'_> {
    pub fn list(&self, start: Position, shortest: u8, limit: usize) -> Vec<Vec<Press>> {
        let first = |moves_left| Spot { state: 0, position: start, moves_left };
        let mut routes = vec![self.safest(first(shortest))];
        for length in shortest..=self.tally.limit {
            if self.tally.can_win_in(0, length) {
                self.walk(first(length), &mut Vec::new(), &mut routes, limit);
            }
        }
        routes.truncate(limit);
        routes
    }

    fn ways_on(&self, from: Spot) -> impl Iterator<Item = (Move, Spot)> {
        let moves = if from.moves_left > 0 {
            self.graph.moves_from(self.level, from.state)
        } else {
            vec![]
        };
        moves.into_iter().filter_map(move |(option, state)| {
            let moves_left = from.moves_left - self.level.cost(option.press);
            let position = from.position.after(self.level, &option);
            self.tally
                .can_win_in(state, moves_left)
                .then_some((option, Spot { state, position, moves_left }))
        })
    }

    fn walk(
        &self,
        from: Spot,
        so_far: &mut Vec<Press>,
        routes: &mut Vec<Vec<Press>>,
        limit: usize,
    ) {
        if routes.len() >= limit {
            return;
        }
        if from.moves_left == 0 && *so_far != routes[0] {
            routes.push(so_far.clone());
        }
        for (option, to) in self.ways_on(from) {
            so_far.push(option.press);
            self.walk(to, so_far, routes, limit);
            so_far.pop();
        }
    }

    /// The shortest route that pays least.
    fn safest(&self, mut spot: Spot) -> Vec<Press> {
        // On shortest routes a state always has the same moves left, so it alone is the key.
        let mut prices = vec![[UNKNOWN; 2]; self.graph.within(spot.moves_left)];
        let mut route = Vec::new();
        while let Some((_, press, next)) = self.cheapest_press(spot, &mut prices) {
            route.push(press);
            spot = next;
        }
        route
    }

    fn cheapest_press(&self, from: Spot, prices: &mut [[u16; 2]]) -> Option<(u16, Press, Spot)> {
        let mut best: Option<(u16, Press, Spot)> = None;
        for (option, to) in self.ways_on(from) {
            let key = usize::from(to.position.grown_since_hold);
            if prices[to.state][key] == UNKNOWN {
                prices[to.state][key] =
                    self.cheapest_press(to, prices).map_or(0, |(price, ..)| price);
            }
            let price = prices[to.state][key] + self.price(from.position, &option);
            if best.is_none_or(|(lowest, ..)| price < lowest) {
                best = Some((price, option.press, to));
            }
            if price == 0 {
                break;
            }
        }
        best
    }

    fn price(&self, from: Position, option: &Move) -> u16 {
        let doubtful = from.doubt(self.level, option).is_some();
        let hits_other = other_goal_hit(self.level, self.goal, from.state, option.next).is_some();
        let is_free = self.level.cost(option.press) == 0;
        RISK * (u16::from(doubtful) + u16::from(hits_other)) + u16::from(is_free)
    }
}
