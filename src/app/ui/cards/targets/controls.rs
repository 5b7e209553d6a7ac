//! What sets the query: its fields, its extra signs and its examples.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{
            self, Panel,
            targets::{Action, Example, TargetsQuery},
        },
        ui::widgets::{Button, Glyph, Icon, ShareKey, TextField, signed},
        words::{Language, screens as t},
    },
    cards::{Op, Rule, Rules, Signs},
    text::spaced,
};

pub fn fields(query: &TargetsQuery, language: Language) -> Html {
    html! {
        <div class="target-fields">
            <TextField
                text={query.numbers.text.clone()}
                label={language.say(t::TARGETS_NUMBERS)}
                example={language.say(t::TARGETS_NUMBERS)}
                on_input={|text| Action::TypeNumbers(text).into()}
                submit={Action::Submit}
            />
            <span aria-hidden="true">{ "→" }</span>
            <TextField
                text={query.range.text.clone()}
                label={language.say(t::TARGETS_RANGE)}
                example="1–100"
                on_input={|text| Action::TypeRange(text).into()}
                submit={Action::Submit}
            />
        </div>
    }
}

/// What a rule's key shows, if it has one here.
fn sample_of(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::Whole | Rule::Subset | Rule::Ordered => None,
        Rule::Powers => Some("2³"),
        Rule::Roots => Some("√9"),
        Rule::Factorial => Some("4!"),
        Rule::Join => Some("44"),
        Rule::Point => Some(".4"),
    }
}

pub fn extras(rules: Rules, language: Language) -> Html {
    let key = |(extra, sample): (Rule, &'static str)| {
        let (name, is_on) = (language.say(t::switch_for(extra).0), rules.has(extra));
        html! {
            <Button class="tool" label={format!("{name}: {sample}")} title={name} pressed={is_on} action={Action::SetExtra(extra, !is_on)}>
                { sample }
            </Button>
        }
    };
    html! {
        <div class="tools extras" role="group" aria-label={language.say(t::EXTRA_SIGNS)}>
            { for Rule::ALL.into_iter().filter_map(|rule| Some((rule, sample_of(rule)?))).map(key) }
        </div>
    }
}

/// The rules that have no key here.
pub fn other_rules(rules: Rules, language: Language) -> Html {
    let keyless = rules.in_force().filter(|rule| sample_of(*rule).is_none());
    let mut notes: Vec<String> =
        keyless.map(|rule| language.say(t::switch_for(rule).0).into()).collect();
    if rules.signs != Signs::ALL {
        notes.push(language.fill(t::ONLY_SIGNS, [&spaced(rules.signs.ops().map(Op::symbol))]));
    }
    html! {
        if !notes.is_empty() {
            <p class="note other-rules">{ notes.join(" · ") }</p>
        }
    }
}

pub fn tools(can_share: bool, language: Language) -> Html {
    let back = language.say(t::TO_THE_HAND);
    html! {
        <div class="tools">
            <Button class="tool" label={back} title={back} action={cards::Action::Show(Panel::Keys)}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <Button class="tool" action={Action::Try(Example::FourFours)}>{ language.say(t::FOUR_FOURS) }</Button>
            <Button class="tool" action={Action::Try(Example::ThisYear)}>{ language.say(t::THIS_YEAR) }</Button>
            <ShareKey disabled={!can_share} />
        </div>
    }
}

pub fn page_keys(
    page: usize,
    count: usize,
    cells: &RangeInclusive<i32>,
    language: Language,
) -> Html {
    html! {
        <div class="pager">
            <Button class="pill" label={language.say(t::PREVIOUS_PAGE)} disabled={page == 0} action={Action::ShowPage(page.saturating_sub(1))}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <span class="note">{ format!("{} … {}", signed(cells.start()), signed(cells.end())) }</span>
            <Button class="pill" label={language.say(t::NEXT_PAGE)} disabled={page + 1 == count} action={Action::ShowPage(page + 1)}>
                <Icon glyph={Glyph::Right} />
            </Button>
        </div>
    }
}
