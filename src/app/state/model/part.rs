//! The model in parts. Storage saves a part at a time, and Undo puts whole parts back.

use std::rc::Rc;

use super::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Preferences,
    Sheet,
    Cards,
    Calculator,
    Play,
    Duel,
    Print,
    Records,
    Seen,
    Games,
    Places,
}

impl Part {
    /// Every part, in the order that storage reads them. Version 1 kept games and places inside
    /// other parts, so Games is read early and Places last, and both take priority over those
    /// copies. Sheet comes before Cards because, up to version 3, Cards held answers that are added
    /// to the sheet.
    pub const EACH: [Part; 11] = [
        Part::Preferences,
        Part::Games,
        Part::Sheet,
        Part::Cards,
        Part::Calculator,
        Part::Play,
        Part::Duel,
        Part::Print,
        Part::Records,
        Part::Seen,
        Part::Places,
    ];

    pub fn differs(self, a: &Model, b: &Model) -> bool {
        fn differ<T: PartialEq>(a: &Rc<T>, b: &Rc<T>) -> bool {
            !Rc::ptr_eq(a, b) && a != b
        }
        match self {
            Part::Preferences => a.preferences != b.preferences,
            Part::Sheet => differ(&a.cards.sheet, &b.cards.sheet),
            Part::Cards => differ(&a.cards, &b.cards),
            Part::Calculator => differ(&a.calculator, &b.calculator),
            Part::Play => differ(&a.play, &b.play),
            Part::Duel => differ(&a.duel, &b.duel),
            Part::Print => differ(&a.print, &b.print),
            Part::Records => differ(&a.records, &b.records),
            Part::Seen => differ(&a.seen, &b.seen),
            Part::Games => differ(&a.games, &b.games),
            Part::Places => a.places != b.places,
        }
    }

    pub fn changed(before: &Model, after: &Model) -> Vec<Part> {
        Part::EACH.into_iter().filter(|part| part.differs(before, after)).collect()
    }

    pub fn copy(self, from: &Model, to: &mut Model) {
        match self {
            Part::Preferences => to.preferences = from.preferences,
            Part::Sheet => Rc::make_mut(&mut to.cards).sheet = from.cards.sheet.clone(),
            Part::Cards => to.cards = from.cards.clone(),
            Part::Calculator => to.calculator = from.calculator.clone(),
            Part::Play => to.play = from.play.clone(),
            Part::Duel => to.duel = from.duel.clone(),
            Part::Print => to.print = from.print.clone(),
            Part::Records => to.records = from.records.clone(),
            Part::Seen => to.seen = from.seen.clone(),
            Part::Games => to.games = from.games.clone(),
            Part::Places => to.places = from.places.clone(),
        }
    }
}
