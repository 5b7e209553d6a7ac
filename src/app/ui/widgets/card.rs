//! Playing-card faces, drawn on a card of 100 by 140 units.

use yew::prelude::*;

use super::{
    fit::width_for,
    maths::{Figure, digits_in},
};
use crate::cards::{Number, deck::rank_name};

/// Spades, hearts, clubs and diamonds, each about 20 units across its centre.
const SUITS: [&str; 4] = [
    "M0-10C4-5 9.5-2 9.5 2.5c0 4.5-6 6-8.5 2.5.2 2.5 1 4 2.5 5h-7C-2 9-1.2 7.5-1 5c-2.5 3.5-8.5 2-8.5-2.5C-9.5-2-4-5 0-10z",
    "M0 10C-4 4-9.5 1-9.5-4c0-6 7.5-7.5 9.5-1.5C2-11.5 9.5-10 9.5-4 9.5 1 4 4 0 10z",
    "M-2.6-1.6a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 4.5C1.2 7 2 9 3.5 10h-7C-2 9-1.2 7-1 4.5a4.6 4.6 0 1 1-1.6-6.1z",
    "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
];

/// The jack's cap, the queen's tiara and the king's crown.
const HEADWEAR: [&str; 3] = [
    "M-16 6C-20-8-4-14 8-9 10-16 16-19 22-19 20-13 17-9 14-5c3 3 3 7 2 11zm0 3h32v5h-32z",
    "M-15 6-21-9-10-2-9-15-3-4 0-19 3-4 9-15 10-2 21-9 15 6zm0 3h30v5h-30z",
    "M-16 6-20-12-9-3-2-11v-3h-3v-4h3v-3h4v3h3v4H2v3l7 8 11-9-4 18zm0 3h32v5h-32z",
];

fn shape(path: &'static str, x: i32, y: i32, scale: &str) -> Html {
    html!(<path d={path} transform={format!("translate({x} {y})scale({scale})")} />)
}

/// Where the pips go, as columns from −1 to 1 and rows from −6 to 6.
fn pips(rank: u8) -> Vec<(i32, i32)> {
    let (sides, middle): (&[i32], &[i32]) = match rank {
        2 => (&[], &[-6, 6]),
        3 => (&[], &[-6, 0, 6]),
        4 => (&[-6, 6], &[]),
        5 => (&[-6, 6], &[0]),
        6 => (&[-6, 0, 6], &[]),
        7 => (&[-6, 0, 6], &[-3]),
        8 => (&[-6, 0, 6], &[-3, 3]),
        9 => (&[-6, -2, 2, 6], &[0]),
        _ => (&[-6, -2, 2, 6], &[-4, 4]),
    };
    let in_sides = sides.iter().flat_map(|row| [(-1, *row), (1, *row)]);
    in_sides.chain(middle.iter().map(|row| (0, *row))).collect()
}

#[derive(PartialEq, Properties)]
pub struct CardFaceProps {
    pub rank: u8,
    /// The suit's index, which cycles through spades, hearts, clubs and diamonds. Odd indexes are
    /// red.
    pub suit: usize,
    /// Whether an ace is marked 1, for children who have not met one.
    #[prop_or_default]
    pub is_numeral: bool,
}

/// A card's face. The rank in the corner is large, since that is what players read. It has no suit
/// symbol beside it, which a child would count among the pips.
#[component]
pub fn CardFace(&CardFaceProps { rank, suit, is_numeral }: &CardFaceProps) -> Html {
    let pip = SUITS[suit % SUITS.len()];
    let placed = |(column, row): (i32, i32)| {
        shape(pip, 50 + 22 * column, 90 + 11 * row / 2, if row > 0 { ".88 -.88" } else { ".88" })
    };
    let index = if is_numeral && rank == 1 { "1" } else { rank_name(rank) };
    html! {
        <svg class={classes!("face", if suit % 2 == 1 { "red" } else { "black" })} viewBox="0 0 100 140" aria-hidden="true">
            <text x="10" y="38">{ index }</text>
            if rank == 1 {
                { shape(pip, 50, 88, "2.7") }
            } else if rank > 10 {
                { shape(HEADWEAR[usize::from(rank - 11) % HEADWEAR.len()], 50, 78, "1.3") }
                { shape(pip, 50, 116, "1.3") }
            } else {
                { for pips(rank).into_iter().map(placed) }
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub value: Number,
}

/// A card that is just a number.
#[component]
pub fn Tile(&TileProps { value }: &TileProps) -> Html {
    html!(<span class="tile" data-width={width_for(digits_in(value))}><Figure {value} /></span>)
}
