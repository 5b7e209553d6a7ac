//! One teacher's work in progress: settings, a title, hands of their own, and what was dealt.

use std::rc::Rc;

use super::{
    deal::Deal,
    own_hands::OwnHands,
    settings::{AnswerKey, MAX_TITLE, Settings, has_ranks},
};
use crate::{
    app::protocol::{MOST_WAYS, Task},
    cards::{
        Game, Random,
        dealing::{self, Pool},
    },
};

/// How many deals are remembered, so that changing a setting and changing it back restores the same
/// hands.
const MOST_DEALS: usize = 12;
/// The worker's time for a worksheet: half for dealing, and half for the answer key.
const JOB_MS: u32 = 14_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    pub settings: Settings,
    /// The title as typed, which may be longer than what is printed.
    pub title: String,
    /// The teacher's own hands as typed, one per line.
    pub own_text: String,
    /// Recent deals, oldest first. They are behind `Rc` so that Undo's snapshots share them instead
    /// of copying them.
    pub deals: Vec<Rc<Deal>>,
}

impl Worksheet {
    pub fn deal(&self, game: &Game) -> Option<&Deal> {
        self.deals.iter().rfind(|deal| deal.request == self.settings.request(game)).map(Rc::as_ref)
    }

    /// Deals the sheet if it has no hands, and replaces any dealt hand that duplicates one of the
    /// teacher's.
    pub(super) fn draw(&mut self, game: &Game, pool: &Pool, random: &mut Random) {
        let (request, own) = (self.settings.request(game), self.own_hands(game));
        let earlier = self.deals.iter().rposition(|deal| deal.request == request);
        let mut deal = earlier
            .map_or_else(|| Deal::draw(request, pool, random).into(), |at| self.deals.remove(at));
        Rc::make_mut(&mut deal).replace_repeats(&own, pool);
        self.deals.push(deal);
        self.deals.drain(..self.deals.len().saturating_sub(MOST_DEALS));
    }

    pub fn own_hands(&self, game: &Game) -> OwnHands {
        OwnHands::read(&self.own_text, &self.settings.request(game).game)
    }

    /// Whether the teacher's `own` hands leave room for any that this game can deal.
    pub fn has_dealt_hands(&self, game: &Game, own: usize) -> bool {
        self.settings.count > own && dealing::suits(game)
    }

    /// Upgrades a sheet stored by an earlier release, whose count did not include the teacher's own
    /// hands.
    pub fn count_own_hands(&mut self, game: &Game) {
        let (earlier, own) = (self.settings.count, self.own_hands(game).hands.len());
        let deals =
            self.deals.iter_mut().filter(|deal| earlier > 0 && deal.request.count == earlier);
        deals.for_each(|deal| Rc::make_mut(deal).request.count += own);
        self.settings.count += if earlier > 0 { own } else { 0 };
    }

    pub fn printed_title(&self) -> String {
        self.title.trim().chars().take(MAX_TITLE).collect()
    }

    pub fn is_title_cut(&self) -> bool {
        self.title.trim().chars().count() > MAX_TITLE
    }

    /// The card ranges that this game can be narrowed to.
    pub fn ranges(&self, game: &Game) -> Vec<u8> {
        let present = self.settings.request(game).game.highest;
        let is_offered = |highest: &u8| [6, 9, 10, present, game.highest].contains(highest);
        (1..=game.highest).filter(|highest| has_ranks(game) && is_offered(highest)).collect()
    }

    /// The worker's next task: dealing the hands, and then solving them. `seed` is used only where
    /// hands are sampled.
    pub fn task(&self, game: &Game, seed: u64) -> Option<Task> {
        let (request, own) = (self.settings.request(game), self.own_hands(game));
        let most_ms = Some(JOB_MS / 2);
        let dealt = match self.deal(game) {
            Some(deal) if deal.repeat_of(&own).is_none() => deal.beside(own.hands.len()).concat(),
            None if !dealing::suits(game) => Vec::new(),
            _ => {
                // Ask for spare hands: one grade is only a third of a pool, and hands that need
                // fractions are kept for challenges.
                let spare = if request.grade.is_some() { 4 } else { 2 };
                let wanted = (spare * request.count * request.versions).max(1);
                return Some(Task::Deal { game: request.game, seed, wanted, most_ms });
            }
        };
        let each = if self.settings.key == AnswerKey::Every { MOST_WAYS } else { 1 };
        Some(Task::Answers { puzzles: [own.hands, dealt].concat(), each, most_ms })
    }
}
