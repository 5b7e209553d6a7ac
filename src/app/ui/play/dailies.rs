//! A date's three puzzles as keys. Each has its colour, its real pieces and its result.

use yew::prelude::*;

use super::{
    board::{Look, still_cards},
    marks::{class_of, pips},
    props::PlayProps,
};
use crate::app::{
    state::{
        self,
        play::{Action, Daily, DailyResult, Mode, SetName},
        records::Records,
    },
    ui::{
        calculator::machine,
        widgets::{Button, Glyph, Icon},
    },
    words::{Language, Phrase, screens as t},
};

fn picture(props: &PlayProps, daily: Daily, day: u32, language: Language) -> Option<Html> {
    let puzzles = props.cache.day(day)?;
    Some(match daily {
        Daily::Ten => {
            let set = props.tab.set(SetName::Daily(day));
            still_cards(
                set.and_then(|set| set.next_hand()).unwrap_or(&puzzles.first_hand),
                Look::Cards,
            )
        }
        Daily::Round => html! {
            <>{ still_cards(&puzzles.round, Look::Tiles) }<b class="aim-for">{ puzzles.round.target().to_string() }</b></>
        },
        Daily::Level => machine(puzzles.level.as_ref()?, None, language),
    })
}

/// The note on a daily puzzle's key: the progress so far, the best result, or else a description.
fn standing(props: &PlayProps, daily: Daily, day: u32, language: Language) -> Html {
    let ten =
        props.tab.set(SetName::Daily(day)).filter(|set| daily == Daily::Ten && set.is_under_way());
    if let Some(set) = ten {
        return language.fill(t::HAND_OF, [&(set.results.len() + 1), &set.hands.len()]).into();
    }
    match (props.tab.daily_result(daily, &props.records, day, language), daily) {
        (Some(DailyResult { squares, summary }), _) => {
            html!(<>{ pips(squares.into_iter().map(|it| Some(class_of(it)))) }{ summary }</>)
        }
        (None, _) if props.tab.has_begun(daily, day) => language.say(t::UNFINISHED).into(),
        (None, Daily::Ten) => language.say(t::DAILY_TEN_IS).into(),
        (None, Daily::Round) => language.say(t::DAILY_ROUND_IS).into(),
        (None, Daily::Level) => language.say(t::DAILY_LEVEL_IS).into(),
    }
}

/// The keys for a day's three puzzles. The key for `next` is highlighted.
pub fn daily_tiles(props: &PlayProps, day: u32, next: Option<Daily>, language: Language) -> Html {
    let tile = |daily: Daily| {
        let colour = match daily {
            Daily::Ten => "ten",
            Daily::Round => "round",
            Daily::Level => "level",
        };
        let glyph =
            if daily.result(&props.records, day).is_some() { Glyph::Done } else { Glyph::Right };
        html! {
            <Button class={classes!("option", "daily", colour, (next == Some(daily)).then_some("next"))} action={daily.open(day)}>
                <span class="picture" aria-hidden="true">{ picture(props, daily, day, language) }</span>
                <b>{ language.say(daily.name()) }</b>
                { " " }
                <span class="note">{ standing(props, daily, day, language) }</span>
                <Icon {glyph} />
            </Button>
        }
    };
    html!(<div class="dailies">{ for Daily::EACH.map(tile) }</div>)
}

/// The label and action of the key after a daily puzzle. It opens another puzzle of that date, or
/// else the day's summary.
pub fn after_daily(records: &Records, day: u32) -> (Phrase, state::Action) {
    match Daily::next(records, day) {
        Some(daily) => (daily.name(), daily.open(day)),
        None => (t::SEE_THE_DAY, Action::Go(Mode::Day(day)).into()),
    }
}
