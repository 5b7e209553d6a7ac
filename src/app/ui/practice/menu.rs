//! The modes, today's first.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{
        state::{
            practice::{Action, Mode, Reviewed, SetName},
            records::Records,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, GameKey, Glyph, Icon, Outcome, Screen},
        },
        words::screens as t,
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub game: Game,
    pub today: u32,
    pub records: Rc<Records>,
    /// Each unfinished set, with how many of how many hands are done.
    pub under_way: Vec<(SetName, usize, usize)>,
}

#[component]
pub fn Menu(&MenuProps { game, today, ref records, ref under_way }: &MenuProps) -> Html {
    let language = use_language();
    let daily = SetName::Daily(today);
    let standing = |(_, done, count): &(SetName, usize, usize)| {
        language.fill(t::HAND_OF, [&(done + 1), count])
    };
    let mut daily_note =
        match (under_way.iter().find(|set| set.0 == daily), records.daily_ten(today)) {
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
    let stage = html! {
        <div class="mode-bar top">
            <h2>{ language.say(t::TAB_PRACTICE) }</h2>
            <GameKey {game} class="pill" />
        </div>
    };
    html! {
        <Screen name="listing" scene="menu" {stage}>
            <Outcome>
                <div class="modes">
                    <ModeKey class="featured" mode={Mode::Set(daily)} glyph={Glyph::Calendar} title={language.say(t::DAILY_TEN)} note={daily_note} />
                    for (mode, glyph, title, note) in modes {
                        <ModeKey {mode} {glyph} title={language.say(title)} {note} />
                    }
                    for set in under_way.iter().rev().filter(|set| set.0 != daily) {
                        <ModeKey
                            class="across"
                            mode={Mode::Set(set.0)}
                            glyph={Glyph::Right}
                            title={set.0.title(language)}
                            note={format!("{} · {}", language.say(t::UNFINISHED), standing(set))}
                        />
                    }
                </div>
            </Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct ModeKeyProps {
    mode: Mode,
    glyph: Glyph,
    title: AttrValue,
    note: AttrValue,
    #[prop_or_default]
    class: Classes,
}

#[component]
fn ModeKey(ModeKeyProps { mode, glyph, title, note, class }: &ModeKeyProps) -> Html {
    html! {
        <Button class={classes!("option", "mode", class.clone())} action={Action::Go(*mode)}>
            <Icon glyph={*glyph} />
            <b>{ title }</b>
            { " " }
            <span class="note">{ note }</span>
        </Button>
    }
}
