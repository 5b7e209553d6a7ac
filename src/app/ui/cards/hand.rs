//! The cards on the table and the target. Tapping one chooses it to be replaced.

use yew::Html;

use crate::{
    app::state::cards::{Action, Card, Panel, Preset, Slot, Table},
    app::ui::{
        Ui,
        widgets::{all, card, div, maths, span, when},
    },
    app::words::screens as t,
    cards::{Number, deck::rank_name},
};

pub fn view(ui: Ui) -> Html {
    let table = &ui.model.cards.table_on_show();
    let mut used = used_numbers(ui);
    let slots = (0..table.size).map(|at| {
        let card = table.cards.get(at).copied();
        let is_left_out = used.as_mut().zip(card).is_some_and(|(used, card)| {
            used.iter()
                .position(|number| *number == table.value(card))
                .map(|at| used.remove(at))
                .is_none()
        });
        slot(ui, table, at, is_left_out)
    });
    let class = match table.size {
        _ if table.preset == Preset::Countdown => "hand tiles",
        ..=4 => "hand",
        5 | 6 => "hand many",
        _ => "hand most",
    };
    div(class, [div("slots", slots), target(ui, table)])
}

/// The numbers in the solution on show, when it may leave some out.
fn used_numbers(ui: Ui) -> Option<Vec<Number>> {
    let is_on_show = ui.model.shows_card_solutions() && ui.model.cards.panel != Panel::Check;
    let report = ui.model.work.cards().filter(|_| is_on_show)?;
    let nearest = report.nearest.as_ref().map(|(_, solution)| solution);
    Some(ui.model.cards.leading(report).or(nearest)?.cards().collect())
}

fn is_cursor(ui: Ui, slot: Slot) -> bool {
    ui.model.cards.panel == Panel::Keys && ui.model.cards.cursor() == Some(slot)
}

fn entry_at(ui: Ui<'_>, slot: Slot) -> Option<&str> {
    ui.model.cards.entry.as_deref().filter(|entry| is_cursor(ui, slot) && !entry.is_empty())
}

fn slot(ui: Ui, table: &Table, at: usize, is_left_out: bool) -> Html {
    let card = table.cards.get(at).copied();
    let (content, value) = match (entry_at(ui, Slot::Card(at)), card) {
        (Some(entry), _) => (
            span(if entry.len() > 3 { "tile longest" } else { "tile long" }, maths::signed(entry)),
            entry.into(),
        ),
        (None, Some(Card::Number(number))) => (card::tile(number), number.to_string()),
        (None, Some(held @ Card::Rank(rank))) if table.value(held) != i32::from(rank).into() => {
            let worth = format!("= {}", table.value(held));
            (
                all([card::face(rank, at), span("worth", worth.clone())]),
                format!("{} {worth}", rank_name(rank)),
            )
        }
        (None, Some(Card::Rank(rank))) => (card::face(rank, at), rank_name(rank).into()),
        (None, None) => (Html::default(), ui.say(t::EMPTY).into()),
    };
    let unused = if is_left_out { ui.say(t::NOT_USED) } else { "" };
    let is_vacant = card.is_none() && entry_at(ui, Slot::Card(at)).is_none();
    ui.button(
        if is_vacant { "card vacant" } else { "card" },
        content,
        Action::Focus(Slot::Card(at)),
    )
    .styled(if is_left_out { "left-out" } else { "" })
    .named(ui.fill(t::CARD_IS, [&(at + 1), &value]) + unused)
    .pressed(is_cursor(ui, Slot::Card(at)))
    .into()
}

fn target(ui: Ui, table: &Table) -> Html {
    let (content, value) = match (entry_at(ui, Slot::Target), table.target) {
        (Some(entry), _) => (maths::signed(entry).into(), entry.into()),
        (None, Some(target)) => (maths::number(target), target.to_string()),
        (None, None) => ("?".into(), ui.say(t::EMPTY).into()),
    };
    let button = ui.button(
        if value.len() > 3 && value != ui.say(t::EMPTY) { "target long" } else { "target" },
        content,
        Action::Focus(Slot::Target),
    );
    let name = ui.fill(t::TARGET_IS, [&value]);
    let undo = || ui.button("link", ui.say(t::UNDO), Action::Undo);
    div(
        "aim",
        [
            button.named(name).pressed(is_cursor(ui, Slot::Target)).into(),
            when(ui.model.cards.previous.is_some() && ui.model.cards.panel == Panel::Keys, undo),
        ],
    )
}
