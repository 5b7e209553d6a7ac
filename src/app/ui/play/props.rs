//! What every screen of the tab is drawn from.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::state::{
        play::{Mode, PlayTab, SolverCache, duel::Duel},
        records::Records,
        work::Work,
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub mode: Mode,
    pub tab: Rc<PlayTab>,
    pub duel: Rc<Option<Duel>>,
    pub records: Rc<Records>,
    pub cache: Rc<SolverCache>,
    pub work: Work,
    pub game: Game,
    pub today: u32,
    /// The minutes until local midnight, when the daily puzzles change.
    pub minutes_left: u16,
    pub is_projecting: bool,
}
