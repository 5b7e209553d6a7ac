//! Four cards to merge, and the four operators.

use yew::Html;

use crate::{
    app::state::practice::board::{Action, Board},
    app::ui::{
        Message, Ui,
        legacy::{all, card, div, span, when},
    },
    app::words::screens as t,
    cards::{Op, deck::rank_name},
};

/// How a board takes input. A duel's boards act on touch, so both halves work at once.
pub struct Input<'a> {
    pub message: &'a dyn Fn(Action) -> Message,
    pub is_live: bool,
    pub on_touch: bool,
}

pub fn cards(ui: Ui, board: &Board, input: &Input) -> Html {
    let place = |(at, pile): (usize, Option<crate::app::state::practice::board::Pile>)| {
        let Some(pile) = pile else { return span("card vacant", "") };
        let rank = board.hand.ranks()[at];
        let (content, value) = match pile.expr.cards().count() {
            1 => {
                let worth = when(rank > 10, || span("worth", rank));
                (all([card::face(rank, at), worth]), rank_name(rank).to_owned())
            }
            _ => (card::tile(pile.value), pile.value.to_string()),
        };
        ui.button("card", content, (input.message)(Action::Card(at)))
            .named(ui.fill(t::CARD_IS, [&(at + 1), &value]))
            .pressed(board.selected == Some(at))
            .enabled(input.is_live)
            .on_touch(input.on_touch)
            .into()
    };
    div("board", board.piles().into_iter().enumerate().map(place))
}

pub fn operators(ui: Ui, board: &Board, input: &Input) -> Html {
    let key = |class, content: &'static str, action| {
        ui.button(class, content, (input.message)(action))
            .enabled(input.is_live)
            .on_touch(input.on_touch)
    };
    let operators = Op::ALL
        .map(|op| key("key", op.symbol(), Action::Op(op)).pressed(board.op == Some(op)).into());
    div("pad row", [all(operators), key("key soft small", ui.say(t::UNDO), Action::Undo).into()])
}
