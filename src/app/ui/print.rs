//! The Print tab: the worksheet and its key, which are also what the printer gets.

use std::fmt::Display;

use yew::prelude::*;

use super::{
    Message, Ui,
    legacy::{
        all,
        controls::choice,
        div, heading, maths, paragraph,
        result::{Tone, headline},
        screen, span, when,
    },
};
use crate::{
    app::state::worksheet::{Action, Settings},
    app::words::screens as t,
    cards::{
        deck::{Deck, Hand, Operations},
        difficulty::Grade,
    },
    text::spaced,
};

pub fn view(ui: Ui) -> Html {
    let sheet = &ui.model.worksheet;
    let dealt = sheet.hands.as_ref().map_or(0, Vec::len);
    let content = match &ui.model.deck {
        Some(deck) => all([
            shortfall(ui, deck),
            when(dealt > 0, || all([questions(ui, deck), key(ui, deck)])),
        ]),
        None => ui.progress(false),
    };
    let tools = div(
        "tools",
        [
            ui.tool(t::SHUFFLE, Action::Shuffle).into(),
            ui.share_tool(dealt > 0),
            ui.tool(t::PRINT, Message::Wake)
                .styled("primary")
                .enabled(dealt > 0 && ui.model.deck.is_some())
                .into(),
        ],
    );
    // Not a live region: nobody wants sixty lines read out after each change.
    let preview = html!(<section class="result" aria-label={ui.say(t::PREVIEW)}><div key={u8::from(ui.model.deck.is_some())} class="scroller" tabindex="0">{ content }</div></section>);
    screen("print", preview, all([settings(ui), tools]))
}

fn signs(operations: Operations) -> String {
    spaced(operations.ops().iter().map(|op| op.symbol()))
}

/// The usual values, and the present one if a link has set another.
fn with_present(usual: &[usize], present: usize) -> impl Iterator<Item = usize> {
    (1..=present.max(usual[usual.len() - 1]))
        .filter(move |value| *value == present || usual.contains(value))
}

fn settings(ui: Ui) -> Html {
    let now = ui.model.worksheet.settings;
    let option =
        |label: String, settings: Settings| choice(label, settings == now, Action::Set(settings));
    let counts = with_present(&[6, 12, 18, 24, 30, 60, 90], now.count)
        .map(|count| option(count.to_string(), Settings { count, ..now }));
    let ranges = with_present(&[6, 9, 10, 13], now.highest.into())
        .map(|highest| option(format!("1–{highest}"), Settings { highest: highest as u8, ..now }));
    let operations = Operations::EACH
        .map(|operations| option(signs(operations), Settings { operations, ..now }));
    let grades = [None].into_iter().chain(Grade::EACH.map(Some)).map(|grade| {
        option(
            grade.map_or(ui.say(t::RISING).into(), |grade| ui.language.grade(grade)),
            Settings { grade, ..now },
        )
    });
    let fractions = Action::Set(Settings { fractions: !now.fractions, ..now });
    div(
        "sheet-settings",
        [
            ui.select(ui.say(t::HANDS), counts.collect()),
            ui.select(ui.say(t::CARD_RANGE), ranges.collect()),
            ui.select(ui.say(t::OPERATIONS), operations.into()),
            ui.select(ui.say(t::DIFFICULTY), grades.collect()),
            ui.switch(ui.say(t::FRACTION_CHALLENGES), now.fractions, fractions.into()),
        ],
    )
}

fn needs_fraction(deck: &Deck, hand: Hand) -> bool {
    deck.find(hand).is_some_and(|rated| rated.needs_fraction)
}

fn has_challenges(ui: Ui, deck: &Deck) -> bool {
    ui.model.worksheet.hands.iter().flatten().any(|hand| needs_fraction(deck, *hand))
}

fn shortfall(ui: Ui, deck: &Deck) -> Html {
    let sheet = &ui.model.worksheet;
    let (dealt, asked) = (sheet.hands.as_ref().map_or(0, Vec::len), sheet.settings.count);
    let too_few = || headline(Tone::Bad, &ui.fill(t::TOO_FEW_HANDS, [&dealt, &asked]));
    let no_fractions = || headline(Tone::Bad, ui.say(t::NO_CHALLENGES));
    let lacks_challenges = sheet.settings.fractions && !has_challenges(ui, deck);
    html!(<div class="shortfall" role="status">{ when(dealt < asked, too_few) }{ when(lacks_challenges, no_fractions) }</div>)
}

/// With a space after it, so that the sheet reads and copies as separate words.
fn word(class: &'static str, text: impl Display) -> Html {
    span(class, format!("{text} "))
}

fn bands(ui: Ui, item: &dyn Fn(Hand) -> Html) -> Html {
    let band = |(grade, first, hands): (Grade, usize, &[Hand])| {
        let title = match ui.model.worksheet.settings.grade {
            Some(_) => ui.language.grade(grade),
            None => ui.say([t::WARM_UP, t::STEP_UP, t::STRETCH][grade as usize]).into(),
        };
        let items = hands
            .iter()
            .zip(first..)
            .map(|(hand, number)| html!(<li>{ word("number", number) }{ item(*hand) }</li>));
        html!(<><h3>{ title }</h3><ol>{ for items }</ol></>)
    };
    ui.model.worksheet.bands().into_iter().map(band).collect()
}

fn questions(ui: Ui, deck: &Deck) -> Html {
    let blank = |label| span("blank", ui.say(label));
    let question = |hand: Hand| {
        let cards = hand.ranks().into_iter().map(|rank| word("numeral", rank));
        all([
            span("numerals", cards.collect::<Html>()),
            when(needs_fraction(deck, hand), || span("star", "★")),
            span("space", "= 24"),
        ])
    };
    let rules = ui.fill(t::SHEET_RULES, [&signs(ui.model.worksheet.settings.operations)]);
    let stars = if has_challenges(ui, deck) { ui.say(t::SHEET_STARS) } else { "" };
    div(
        "paper questions",
        [
            div(
                "masthead",
                [heading(ui.say(t::SHEET_TITLE)), blank(t::SHEET_NAME), blank(t::SHEET_DATE)],
            ),
            paragraph("", rules + stars),
            bands(ui, &question),
        ],
    )
}

fn key(ui: Ui, deck: &Deck) -> Html {
    let operations = ui.model.worksheet.settings.operations;
    let answer = |hand: Hand| {
        // A link may list a hand that its own settings would not deal.
        let solution = deck
            .find(hand)
            .and_then(|rated| rated.solution(operations).or(rated.solution(Operations::All)));
        let working = solution.map_or(ui.say(t::IMPOSSIBLE_HAND).into(), |solution| {
            all([maths::expression(&solution), " = 24".into()])
        });
        all([word("given", spaced(hand.ranks())), span("working", working)])
    };
    div(
        "paper answers",
        [
            div("masthead", [heading(ui.say(t::KEY_TITLE))]),
            paragraph("", ui.say(t::KEY_NOTE)),
            bands(ui, &answer),
        ],
    )
}
