//! The stored screen of each tab. Only a window that is opening restores it.

use std::rc::Rc;

use serde::Deserialize;

use super::format::{Format, Reading, json};
use crate::app::state::{
    calculator::{self, Chosen, Page},
    cards,
    model::Model,
    place::Places,
    play, print,
    tab::Tab,
    visits::Visit,
};

pub(super) const FORMAT: Format = Format { key: "reckon.places", version: 3, write, read };

/// Version 1 of the places. Each tab stored visits in its own way, and the Calculator visit and the
/// Targets visit were kept here.
#[derive(Deserialize)]
struct Version1 {
    tab: Tab,
    cards: cards::Screen,
    calculator: CalculatorInVersion1,
    #[serde(rename = "practice")]
    play: play::Mode,
    /// Which worksheet was on screen: `own` or `visit`.
    print: String,
}

#[derive(Deserialize)]
struct CalculatorInVersion1 {
    page: Page,
    is_typing: bool,
    visit: Option<VisitInVersion1>,
}

#[derive(Deserialize)]
struct VisitInVersion1 {
    chosen: Chosen,
    hides: bool,
}

fn write(model: &Model) -> String {
    json(&model.places)
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version > 1 {
        model.places = reading.parse()?;
        return Some(());
    }
    let Version1 { tab, mut cards, calculator, play, print } = reading.parse()?;
    if let Some(link) = reading.data["cards"]["targets_visit"].as_str() {
        let hides = model.cards.visits.0.iter().any(|visit| visit.link == link && visit.hides);
        Rc::make_mut(&mut model.cards).visit(link, hides, &mut cards, &model.games);
    }
    let CalculatorInVersion1 { page, is_typing, visit } = calculator;
    let visit = visit.map(|VisitInVersion1 { chosen, hides }| {
        let link = chosen.level.to_string();
        let visit = Visit { link: link.clone(), hides, content: chosen };
        Rc::make_mut(&mut model.calculator).visits.add(visit);
        link
    });
    let calculator = calculator::Screen { page, is_typing, visit };
    let visit = model.print.visits.0.last().filter(|_| print == "visit");
    let print = print::Screen { visit: visit.map(|visit| visit.link.clone()) };
    model.places = Places { tab, cards, calculator, play, print, ..Places::default() };
    Some(())
}
