//! What sets the question: its fields, its extra signs and its examples.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::{
    app::{
        state::{
            cards::{
                self, Panel,
                targets::{Action, Example, TargetsQuery},
            },
            games::Switch,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Glyph, Icon, ShareKey, TextField, signed},
        },
        words::screens as t,
    },
    cards::{Op, Rules, Signs},
    text::spaced,
};

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub question: TargetsQuery,
}

#[component]
pub fn Fields(FieldsProps { question }: &FieldsProps) -> Html {
    let language = use_language();
    html! {
        <div class="target-fields">
            <TextField
                text={question.numbers.text.clone()}
                label={language.say(t::TARGETS_NUMBERS)}
                example={language.say(t::TARGETS_NUMBERS)}
                on_input={|text| Action::TypeNumbers(text).into()}
                submit={Action::Submit}
            />
            <span aria-hidden="true">{ "→" }</span>
            <TextField
                text={question.range.text.clone()}
                label={language.say(t::TARGETS_RANGE)}
                example="1–100"
                on_input={|text| Action::TypeRange(text).into()}
                submit={Action::Submit}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExtrasProps {
    pub rules: Rules,
}

#[component]
pub fn Extras(&ExtrasProps { rules }: &ExtrasProps) -> Html {
    let language = use_language();
    let key = |extra: Switch, sample: &'static str| {
        let (name, is_on) = (language.say(extra.name()), extra.is_on(rules));
        html! {
            <Button class="tool" label={format!("{name}: {sample}")} title={name} pressed={is_on} action={Action::SetExtra(extra, !is_on)}>
                { sample }
            </Button>
        }
    };
    html! {
        <div class="tools extras" role="group" aria-label={language.say(t::EXTRA_SIGNS)}>
            { key(Switch::Powers, "2³") }
            { key(Switch::Roots, "√9") }
            { key(Switch::Factorial, "4!") }
            { key(Switch::Join, "44") }
            { key(Switch::Point, ".4") }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherRulesProps {
    pub rules: Rules,
    pub is_visit: bool,
}

/// The rules that have no key here, and whether the question is a link's.
#[component]
pub fn OtherRules(&OtherRulesProps { rules, is_visit }: &OtherRulesProps) -> Html {
    let language = use_language();
    let switches = [Switch::Whole, Switch::Subset, Switch::Ordered];
    let names = switches.into_iter().filter(|it| it.is_on(rules)).map(Switch::name);
    let names = is_visit.then_some(t::FROM_A_LINK).into_iter().chain(names);
    let mut notes: Vec<String> = names.map(|name| language.say(name).into()).collect();
    if rules.signs != Signs::ALL {
        notes.push(language.fill(t::ONLY_SIGNS, [&spaced(rules.signs.ops().map(Op::symbol))]));
    }
    html! {
        if !notes.is_empty() {
            <p class="note other-rules">{ notes.join(" · ") }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub can_share: bool,
}

#[component]
pub fn Tools(&ToolsProps { can_share }: &ToolsProps) -> Html {
    let language = use_language();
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

#[derive(PartialEq, Properties)]
pub struct PageKeysProps {
    pub page: usize,
    pub count: usize,
    pub cells: RangeInclusive<i32>,
}

#[component]
pub fn PageKeys(props: &PageKeysProps) -> Html {
    let (language, &PageKeysProps { page, count, ref cells }) = (use_language(), props);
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
