//! The cards to merge, and the signs to merge them with.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    app::{
        browser::page,
        state::{
            self,
            play::{
                self,
                board::{Action, Board, Move, Pile, Sign},
                duel::{self, Side},
            },
        },
        ui::{
            hooks::use_language,
            widgets::{Button, CardFace, Glyph, Icon, Tile, signed},
        },
        words::{Language, Phrase, screens as t},
    },
    cards::{
        Game, GameKind, Number, Op, Pieces, Puzzle,
        deck::{rank_name, rank_of},
    },
};

const WIN_BUZZ_MS: u32 = 40;
/// How many sparks celebrate a win. The stylesheet has a direction for each.
const SPARKS: usize = 8;

/// How a hand's numbers are drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Cards,
    /// Red cards are negative.
    Signed,
    /// Cards whose ace is marked 1.
    Numerals,
    /// Cards that are just numbers, such as Krypto's.
    Plain,
    Tiles,
}

impl Look {
    /// The look for `puzzle` while `game` is being played. The puzzle may be a hand of another
    /// game.
    pub fn of(puzzle: &Puzzle, game: &Game) -> Look {
        let is_its_hand = (puzzle.numbers().len(), puzzle.rules()) == (game.size, game.rules);
        let numbers = puzzle.numbers();
        let are_cards = numbers.len() <= 5 && numbers.iter().all(|number| rank(*number).is_some());
        let has_its_pieces = game.deals(puzzle);
        match game.pieces() {
            Pieces::Tiles if has_its_pieces => Look::Tiles,
            Pieces::NumberCards | Pieces::Digits if has_its_pieces => Look::Plain,
            _ if !are_cards => Look::Plain,
            Pieces::Cards if is_its_hand && game.kind == GameKind::FirstSums => Look::Numerals,
            Pieces::Cards if is_its_hand && game.red_is_negative => Look::Signed,
            Pieces::Cards | Pieces::NumberCards | Pieces::Tiles | Pieces::Digits => {
                if numbers.iter().any(|it| it.is_negative()) { Look::Signed } else { Look::Cards }
            }
        }
    }

    pub fn has_faces(self) -> bool {
        !matches!(self, Look::Plain | Look::Tiles)
    }
}

fn rank(number: Number) -> Option<u8> {
    rank_of(if number.is_negative() { number.negated() } else { number })
}

/// A pile's face and its name.
fn face(pile: &Pile, at: usize, look: Look) -> (Html, String) {
    let value = pile.value;
    let Some(rank) = rank(value).filter(|_| pile.is_one_card() && look.has_faces()) else {
        return (html!(<Tile {value} />), value.to_string());
    };
    let suit = if look == Look::Signed { 2 * at + usize::from(value.is_negative()) } else { at };
    let face = html! {
        <>
            <CardFace {rank} {suit} is_numeral={look == Look::Numerals} />
            if rank > 10 || value.is_negative() || (rank == 1 && look != Look::Numerals) {
                <span class="worth" data-caption={signed(value)} />
            }
        </>
    };
    (face, if look == Look::Cards { rank_name(rank).into() } else { value.to_string() })
}

/// A hand to look at, and not to play.
pub fn still_cards(puzzle: &Puzzle, look: Look) -> Html {
    let piles = Board::new(puzzle.clone()).piles().into_iter().flatten();
    html! {
        <span class={classes!("still", (!look.has_faces()).then_some("tiles"))}>
            for (at, pile) in piles.enumerate() {
                <span class="card">{ face(&pile, at, look).0 }</span>
            }
        </span>
    }
}

/// Wraps a board action for the duel player on `side`, or for the single board if there is no side.
fn addressed(action: Action, side: Option<Side>) -> state::Action {
    match side {
        Some(side) => duel::Action::Board(side, action).into(),
        None => play::Action::from(action).into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub board: Board,
    #[prop_or_default]
    pub look: Look,
    pub is_live: bool,
    #[prop_or_default]
    pub side: Option<Side>,
    /// Text shown instead of the last result while the player has yet to enter that result.
    #[prop_or_default]
    pub unsaid: Option<AttrValue>,
    /// The praise to show on the board after a win.
    #[prop_or_default]
    pub praise: Option<Phrase>,
}

#[component]
pub fn Cards(
    &CardsProps { ref board, look, is_live, side, ref unsaid, praise }: &CardsProps,
) -> Html {
    let language = use_language();
    let node = use_node_ref();
    let merge = board.last.and_then(Result::ok).filter(|step| step.from != step.to);
    let winner = board.winner().filter(|_| unsaid.is_none()).map(|(at, _)| at);
    use_effect_with((merge, winner.is_some(), node.clone()), |(merge, is_won, node)| {
        if let Some(merge) = merge {
            aim_flight(node, *merge);
            if *is_won {
                page::vibrate(WIN_BUZZ_MS);
            }
        }
    });

    let place = |(at, pile): (usize, Option<Pile>)| {
        let Some(pile) = pile else {
            let flown = merge
                .filter(|step| step.from == at)
                .and_then(|_| board.piles_after(board.moves().len() - 1).swap_remove(at));
            return html! {
                <span class="card vacant" aria-hidden="true">
                    if let Some(pile) = flown {
                        <span class="card flying">{ face(&pile, at, look).0 }</span>
                    }
                </span>
            };
        };
        let is_last_made = board.moves().last().is_some_and(|step| step.to == at);
        let (content, name) = match unsaid.as_ref().filter(|_| is_last_made) {
            Some(text) => (html!(<span class="tile unsaid">{ text }</span>), text.to_string()),
            None => face(&pile, at, look),
        };
        let is_new = merge.is_some_and(|step| step.to == at);
        html! {
            <Button
                class={classes!("card", is_new.then_some("merged"), (winner == Some(at)).then_some("winner"))}
                label={language.fill(if look == Look::Tiles { t::TILE_IS } else { t::CARD_IS }, [&(at + 1), &name])}
                pressed={board.selected == Some(at)}
                disabled={!is_live}
                on_touch={side.is_some()}
                action={addressed(Action::Card(at), side)}
            >
                { content }
            </Button>
        }
    };
    let numbers = board.puzzle.numbers();
    let class =
        classes!("board", format!("of-{}", numbers.len()), (!look.has_faces()).then_some("tiles"));
    html! {
        // The Yew key changes with the hand, so that a new hand plays the dealing animation.
        <div key={board.puzzle.to_string()} ref={node} {class}>
            { for board.piles().into_iter().enumerate().map(place) }
            if let Some(praise) = praise {
                <p class="praise" aria-hidden="true">{ language.say(praise) }{ for (0..SPARKS).map(|_| html!(<i />)) }</p>
            }
        </div>
    }
}

/// Tells the stylesheet how far the emptied card has to fly, which depends on the layout.
fn aim_flight(board: &NodeRef, merge: Move) -> Option<()> {
    let board = board.cast::<HtmlElement>()?;
    let card = |at: usize| board.children().item(at as u32)?.dyn_into::<HtmlElement>().ok();
    let from = card(merge.from)?;
    let to = card(merge.to)?;
    let flight = format!(
        "{}px {}px",
        to.offset_left() - from.offset_left(),
        to.offset_top() - from.offset_top()
    );
    board.style().set_property("--flight", &flight).ok()
}

/// The sign keys and Undo. An `onward` key, if given, replaces their last row so that the cards do
/// not move.
pub fn signs(
    board: &Board,
    is_live: bool,
    side: Option<Side>,
    onward: Option<Html>,
    language: Language,
) -> Html {
    /// With Undo, six keys fit across the narrowest phone.
    const MOST_IN_A_ROW: usize = 5;
    let rules = board.puzzle.rules();
    let key = |sign: &Sign| {
        let (mark, label) = name_of(*sign, language);
        html! {
            <Button
                class="key"
                {label}
                pressed={sign.takes_two().then_some(board.sign == Some(*sign))}
                disabled={!is_live}
                on_touch={side.is_some()}
                action={addressed(Action::Sign(*sign), side)}
            >
                { mark }
            </Button>
        }
    };
    let mut signs = Sign::allowed_by(rules);
    let extras = signs.split_off(if signs.len() > MOST_IN_A_ROW {
        rules.signs.ops().count()
    } else {
        signs.len()
    });
    html! {
        <>
            if !extras.is_empty() {
                <div class="pad row">{ for extras.iter().map(key) }</div>
            }
            if let Some(onward) = onward {
                <div class="pad row signs">{ onward }</div>
            } else {
                <div class="pad row signs">
                    { for signs.iter().map(key) }
                    <Button
                        class="key soft"
                        label={language.say(t::UNDO)}
                        title={language.say(t::UNDO)}
                        disabled={!is_live}
                        on_touch={side.is_some()}
                        action={addressed(Action::Undo, side)}
                    >
                        <Icon glyph={Glyph::Undo} />
                    </Button>
                </div>
            }
        </>
    }
}

/// The bottom row. `keys` such as Hint cost the player something, so they stay in the left half.
/// Other screens put the key that deals on the right, where a double tap lands on a disabled
/// Restart.
pub fn last_row(board: &Board, is_live: bool, keys: Html, language: Language) -> Html {
    html! {
        <div class="tools halves">
            <div class="tools">{ keys }</div>
            <Button class="tool" disabled={!is_live || board.moves().is_empty()} action={addressed(Action::Restart, None)}>
                { language.say(t::RESTART) }
            </Button>
        </div>
    }
}

/// The text on a sign's key, and a name for screen readers where that text would be unclear.
fn name_of(sign: Sign, language: Language) -> (&'static str, Option<AttrValue>) {
    let (mark, name) = match sign {
        Sign::Op(Op::Power) => ("xⁿ", t::SIGN_POWER),
        Sign::Op(op) => return (op.symbol(), None),
        Sign::Root => ("√", t::SIGN_ROOT),
        Sign::Factorial => ("x!", t::SIGN_FACTORIAL),
        Sign::Join => ("xy", t::SIGN_JOIN),
        Sign::Point => (".x", t::SIGN_POINT),
    };
    (mark, Some(format!("{} {mark}", language.say(name)).into()))
}
