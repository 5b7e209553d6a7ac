//! The answer to a card puzzle, or as much of it as was asked for. What is hidden is not drawn.

use yew::prelude::*;

use super::{
    prompt::{invitation, origin_note},
    solutions::{needs_pager, other_ways, others_title, pager, solution},
    ways_in::ways_in,
    ways_out::ways_out,
};
use crate::{
    app::{
        protocol::CardsReport,
        state::{
            self,
            cards::{Action, OnShow, Panel},
            work::{ResultStatus, Work},
        },
        ui::widgets::{
            Button, Complaint, Headline, HideSwitch, HintKeys, InView, Outcome, Tone,
            search_progress,
        },
        words::{Language, screens as t},
    },
    cards::{
        GameKind, Puzzle,
        hints::{self, Hint},
    },
    search::Status,
    text::spaced,
};

pub fn answer(
    on_show: &OnShow,
    work: &Work,
    hides: bool,
    has_room: bool,
    language: Language,
) -> Html {
    let puzzle = match &on_show.puzzle {
        Some(Ok(puzzle)) => puzzle,
        Some(Err(error)) => {
            let is_mistake = on_show.panel != Panel::Type || on_show.field.is_mistake(error);
            return html! {
                <Outcome standing={ResultStatus::Invalid}>
                    <Complaint error={error.clone()} {is_mistake} />
                </Outcome>
            };
        }
        None if on_show.has_range => {
            return html! {
                <Outcome>
                    <Button class="pill primary" action={state::Action::Submit}>{ language.say(t::SHOW_EVERY_TARGET) }</Button>
                </Outcome>
            };
        }
        None => {
            return html! {
                <Outcome has_footer=true>
                    { origin_note(on_show, language) }
                    { invitation(on_show, hides, language) }
                    if on_show.panel == Panel::Keys {
                        { ways_in(on_show.chosen.kind, language) }
                    }
                </Outcome>
            };
        }
    };

    let report = work.cards();
    let is_covered = hides && !on_show.disclosure.is_revealed;
    // With no expression to read, the verdict is the main thing on the screen.
    let is_verdict_alone = report.is_some_and(|report| match report.status {
        Status::Solved => is_covered && on_show.disclosure.hints == 0,
        Status::Impossible => report.nearest.is_none(),
        Status::GaveUp => false,
    });
    let verdict = report.map(|report| match report.status {
        Status::Solved if is_covered => language.say(t::CAN_BE_DONE).into(),
        Status::Solved | Status::Impossible | Status::GaveUp => language.card_count(report),
    });
    let (findings, keys) = report
        .map(|report| findings(on_show, puzzle, report, is_covered, has_room, language))
        .unwrap_or_default();
    // In Countdown a target that is out of reach is still played, for the nearest.
    let is_futile = report.is_some_and(|report| report.status == Status::Impossible)
        && on_show.game.kind != GameKind::Countdown;
    let play = html! {
        if !is_futile {
            <Button class="pill play-this" action={state::Action::PlayThis}>{ language.say(t::PLAY_THIS) }</Button>
        }
    };
    // On television the next round follows at once, so New round is always visible.
    let is_round = on_show.game.kind == GameKind::Countdown && on_show.panel == Panel::Keys;
    let new_round = html!(<Button class="pill" action={Action::NewHand}>{ language.say(t::NEW_ROUND) }</Button>);
    // "Play this" joins the row of keys if there is one with room. Otherwise it goes after the
    // answer, so that an extra row does not take space from the answer.
    let has_pager = on_show.disclosure.page.is_some() && report.is_some_and(needs_pager);
    let (keys, after_findings) = match keys {
        keys if is_round && on_show.disclosure.page.is_none() => {
            (html!(<>{ keys }{ play }{ new_round }</>), None)
        }
        keys if keys.is_some() && (has_room || !has_pager) => (html!(<>{ keys }{ play }</>), None),
        keys => (keys.unwrap_or_default(), Some(play)),
    };
    // Revealing the answer changes the subject, which scrolls back to the top from the hints.
    let subject = format!("{} {}", work.id(), on_show.disclosure.is_revealed);
    html! {
        <Outcome standing={work.standing(report.map(|report| report.status))} {subject} {keys} has_footer=true>
            { origin_note(on_show, language) }
            <div class={classes!("result-head", is_verdict_alone.then_some("alone"))}>
                if let Some((report, text)) = report.zip(verdict) {
                    <Headline tone={Tone::from(report.status)} {text} />
                }
                <HideSwitch {hides} />
            </div>
            { search_progress(work.progress(), report.is_some(), language) }
            { findings }
            if on_show.panel == Panel::Type {
                <p class="note">
                    { language.say(t::READ_AS) }
                    <span class="code">{ format!("{} = {}", spaced(puzzle.numbers()), puzzle.target()) }</span>
                </p>
            }
            { after_findings }
        </Outcome>
    }
}

/// What to read, and the keys that go beneath it.
fn findings(
    on_show: &OnShow,
    puzzle: &Puzzle,
    report: &CardsReport,
    is_covered: bool,
    has_room: bool,
    language: Language,
) -> (Html, Option<Html>) {
    let Some(leading) = on_show.leading(report) else {
        let reveal = (is_covered && report.nearest.is_some()).then(|| {
            html!(<Button class="pill" action={Action::Reveal}>{ language.say(t::ANSWER) }</Button>)
        });
        return (ways_out(puzzle, report, is_covered, language), reveal);
    };
    let disclosure = &on_show.disclosure;
    if is_covered {
        let hinted = disclosure.hinted.as_ref().or(report.hinted.as_ref()).unwrap_or(leading);
        let hints = hints::ladder(puzzle, hinted);
        let (has_hint, shown) = (disclosure.hints < hints.len(), disclosure.hints.min(hints.len()));
        let keys = html!(<HintKeys hint={Action::Hint(hinted.clone())} {has_hint} reveal={Action::Reveal} />);
        let prompt =
            if report.needs_fraction(puzzle) { t::TAKES_A_FRACTION } else { t::YOUR_TURN_TO_TRY };
        let text = html! {
            if shown == 0 {
                <p class="prompt covered">{ language.say(prompt) }</p>
            } else {
                { hint_list(&hints[..shown], language) }
            }
        };
        return (text, Some(keys));
    }
    let page = disclosure.page.or(has_room.then_some(0)).filter(|_| report.count > 1);
    let solutions = html! {
        <>
            { solution(leading, puzzle, report.difficulty, language) }
            if page.is_some() {
                <h2 class="subhead with-room">{ others_title(report, language) }</h2>
                { other_ways(&on_show.others(report), disclosure.page) }
            }
        </>
    };
    let keys = html! {
        <>
            <Button class="pill without-room" pressed={page.is_some()} action={Action::ShowPage(page.is_none().then_some(0))}>
                { others_title(report, language) }
            </Button>
            if let Some(page) = page {
                { pager(report, page) }
            }
        </>
    };
    (solutions, (report.count > 1).then_some(keys))
}

fn hint_list(hints: &[Hint], language: Language) -> Html {
    html! {
        <ol class="hints">
            for (at, hint) in hints.iter().enumerate() {
                <InView key={at} tag="li">{ language.hint(hint) }</InView>
            }
        </ol>
    }
}
