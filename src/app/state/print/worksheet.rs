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

/// Trying a setting and going back brings the same hands back, this many changes deep.
const MOST_DEALS: usize = 12;
/// The time that the worker has for a worksheet: half to deal it, and half for its key.
const JOB_MS: u32 = 14_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    pub settings: Settings,
    /// As typed, which may be more than is printed.
    pub title: String,
    /// A puzzle a line, as typed.
    pub own_text: String,
    /// The latest last. Behind `Rc`, or each of Undo's fifty copies of the sheet would hold them all again.
    pub deals: Vec<Rc<Deal>>,
}

impl Worksheet {
    pub fn deal(&self, game: &Game) -> Option<&Deal> {
        self.deals.iter().rfind(|deal| deal.request == self.settings.request(game)).map(Rc::as_ref)
    }

    /// Deals the sheet if it has no hands, and sees that none is also one of the teacher's.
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

    /// Makes room for the teacher's hands beside those dealt, on a sheet that was stored when they
    /// were not counted.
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

    /// First the hands, and then their answers. `seed` is used only where hands are sampled.
    pub fn task(&self, game: &Game, seed: u64) -> Option<Task> {
        let (request, own) = (self.settings.request(game), self.own_hands(game));
        let most_ms = Some(JOB_MS / 2);
        let dealt = match self.deal(game) {
            Some(deal) if deal.repeat_of(&own).is_none() => deal.beside(own.hands.len()).concat(),
            None if !dealing::suits(game) => Vec::new(),
            _ => {
                // One grade is a third of a pool, and some hands of any are put aside as challenges.
                let spare = if request.grade.is_some() { 4 } else { 2 };
                let wanted = (spare * request.count * request.versions).max(1);
                return Some(Task::Deal { game: request.game, seed, wanted, most_ms });
            }
        };
        let each = if self.settings.key == AnswerKey::Every { MOST_WAYS } else { 1 };
        Some(Task::Answers { puzzles: [own.hands, dealt].concat(), each, most_ms })
    }
}
