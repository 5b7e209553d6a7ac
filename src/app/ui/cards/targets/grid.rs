//! The hundred square.

use std::{ops::RangeInclusive, rc::Rc};

use yew::prelude::*;

use crate::{
    app::{
        state::cards::targets::Action,
        ui::{
            hooks::use_language,
            widgets::{Button, signed},
        },
        words::screens as t,
    },
    cards::{Reach, TargetMap},
};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub cells: RangeInclusive<i32>,
    pub map: Option<Rc<TargetMap>>,
    pub selected: Option<i32>,
}

#[component]
pub fn Grid(GridProps { cells, map, selected }: &GridProps) -> Html {
    let language = use_language();
    let cell = |target: i32| {
        let (class, label) = match map.as_ref().and_then(|map| map.get(target)) {
            Some(Reach::Made(_)) => ("made", t::TARGET_MADE),
            Some(Reach::Impossible) => ("impossible", t::TARGET_IMPOSSIBLE),
            Some(Reach::Unknown) | None => ("unknown", t::TARGET_UNKNOWN),
        };
        let figure = signed(target);
        html! {
            <Button {class} label={language.fill(label, [&figure])} pressed={*selected == Some(target)} action={Action::Select(target)}>
                { figure }
            </Button>
        }
    };
    let is_wide = [cells.start(), cells.end()].iter().any(|end| end.to_string().len() > 3);
    html! {
        // A screen reader is told the count, and not each cell as it changes.
        <div class={classes!("hundred", is_wide.then_some("wide"))} role="group" aria-label={language.say(t::TARGETS)} aria-live="off">
            { for cells.clone().map(cell) }
        </div>
    }
}
