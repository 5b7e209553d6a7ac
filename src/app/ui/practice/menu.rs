//! The modes, today's first.

use yew::prelude::*;

use super::tab::PracticeProps;
use crate::app::{
    state::practice::{Action, Mode, Reviewed, Set, SetName},
    ui::widgets::{Button, GameKey, Glyph, Icon, Outcome, Screen},
    words::{Language, screens as t},
};

pub fn menu(props: &PracticeProps, language: Language) -> Html {
    let &PracticeProps { game, today, ref records, ref tab, .. } = props;
    let under_way: Vec<_> = tab.sets.iter().filter(|set| set.is_under_way()).collect();
    let daily = SetName::Daily(today);
    let standing =
        |set: &Set| language.fill(t::HAND_OF, [&(set.results.len() + 1), &set.hands.len()]);
    let mut daily_note =
        match (under_way.iter().find(|set| set.name == daily), records.daily_ten(today)) {
            (_, Some(score)) => format!("✓ {score} / 10"),
            (Some(set), None) => standing(set),
            (None, None) => language.fill(t::DAILY_TEN_IS, [&language.date(today)]),
        };
    if let streak @ 1.. = records.streak(today) {
        daily_note = format!("{daily_note} · {}", language.fill(t::DAY_STREAK, [&streak]));
    }
    let round_note = match records.daily_round(today) {
        Some(points) => format!("✓ {}", language.fill(t::POINTS, [&points])),
        None => language.say(t::DAILY_ROUND_IS).into(),
    };
    let review_note = match records.to_review(None) {
        0 => language.say(t::REVIEW_IS).into(),
        count => language.fill(t::TO_REVIEW, [&count]),
    };
    let unfinished = |set| format!("{} · {}", language.say(t::UNFINISHED), standing(set));
    let said = |phrase| language.say(phrase).to_owned();
    let modes = [
        (Mode::Untimed, Glyph::Cards, t::UNTIMED, said(t::UNTIMED_IS)),
        (Mode::Sprint, Glyph::Stopwatch, t::SPRINT, said(t::TWO_MINUTES)),
        (Mode::Learn, Glyph::Book, t::LEARN, said(t::LEARN_IS)),
        (Mode::Review(Reviewed::ChosenGame), Glyph::Redo, t::REVIEW, review_note),
        (Mode::Countdown, Glyph::Tiles, t::COUNTDOWN, said(t::COUNTDOWN_IS)),
        (Mode::DailyRound(today), Glyph::Calendar, t::DAILY_ROUND, round_note),
        (Mode::Duel, Glyph::People, t::DUEL, said(t::DUEL_IS)),
        (Mode::Progress, Glyph::Chart, t::PROGRESS, said(t::PROGRESS_IS)),
    ];
    let bar = html! {
        <div class="mode-bar top">
            <h2>{ language.say(t::TAB_PRACTICE) }</h2>
            <GameKey {game} class="pill" />
        </div>
    };
    html! {
        <Screen name="listing" scene="menu" {bar}>
            <Outcome>
                <div class="modes">
                    { mode_key("featured", Mode::Set(daily), Glyph::Calendar, language.say(t::DAILY_TEN), &daily_note) }
                    for (mode, glyph, title, note) in modes {
                        { mode_key("", mode, glyph, language.say(title), &note) }
                    }
                    for set in under_way.iter().rev().filter(|set| set.name != daily) {
                        { mode_key("across", Mode::Set(set.name), Glyph::Right, &set.name.title(language), &unfinished(set)) }
                    }
                </div>
            </Outcome>
        </Screen>
    }
}

fn mode_key(class: &'static str, mode: Mode, glyph: Glyph, title: &str, note: &str) -> Html {
    html! {
        <Button class={classes!("option", "mode", class)} action={Action::Go(mode)}>
            <Icon {glyph} />
            <b>{ title }</b>
            { " " }
            <span class="note">{ note }</span>
        </Button>
    }
}
