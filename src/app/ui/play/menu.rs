//! The tab's first screen: Today, Learn and Games.

use yew::prelude::*;

use super::{
    dailies::{daily_tiles, streak},
    learn::next_step,
    tab::PlayProps,
};
use crate::app::{
    protocol::Series,
    state::{
        self, calculator,
        play::{Action, Mode, Reviewed, SetName},
    },
    ui::widgets::{Button, Glyph, Icon, Layout, Outcome, Screen},
    words::{Language, Phrase, screens as t},
};

pub fn menu(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { today, ref records, ref tab, .. } = props;
    let key = |mode, glyph, title, note: &str| {
        tile("", Action::Go(mode).into(), glyph, language.say(title), note.into())
    };
    let heading = |title: Phrase, note: Option<String>, link: Option<(Phrase, Mode)>| {
        html! {
            <div class="group">
                <h2>{ language.say(title) }</h2>
                <span class="note">{ note }</span>
                if let Some((label, mode)) = link {
                    <Button class="link" action={Action::Go(mode)}>{ language.say(label) }</Button>
                }
            </div>
        }
    };
    let (next, next_name) = next_step(props, language);
    let lead = if next == Mode::StartingPoint { t::START_HERE } else { t::CARRY_ON };
    let passed = Some(records.passed().count()).filter(|count| *count > 0);
    let passed = passed.map(|count| language.fill(t::COUNT_PASSED, [&count]));
    let waiting = Some(records.to_review(None)).filter(|count| *count > 0);
    // Review opens on the chosen game only if that has something in it.
    let is_chosen = records.to_review(Some(props.game)) > 0;
    let reviewed = if is_chosen { Reviewed::ChosenGame } else { Reviewed::EveryGame };
    let waiting = waiting.map(|count| language.fill(t::TO_REVIEW, [&count]));
    let sprint = if tab.running_sprint().is_some() { t::CLOCK_IS_RUNNING } else { t::TWO_MINUTES };
    // The others wait in the calendar and among the lessons.
    let unfinished = tab.sets.iter().rev().filter(|set| {
        matches!(set.name, SetName::Shared(_) | SetName::FromCards | SetName::Missed)
            && set.is_under_way()
    });
    html! {
        <Screen name="listing" scene="menu" layout={Layout::Whole}>
            <Outcome>
                <div class="menu">
                    <section>
                        { heading(t::TODAY, streak(records, today, language), Some((t::EARLIER_DAYS, Mode::Calendar(today)))) }
                        { daily_tiles(props, today, language) }
                    </section>
                    <section>
                        { heading(t::LEARN, None, Some((t::PROGRESS, Mode::Progress))) }
                        <div class="modes">
                            { tile("featured", Action::Go(next).into(), Glyph::Right, language.say(lead), next_name.into()) }
                            { key(Mode::Learn, Glyph::Book, t::LESSONS, &passed.unwrap_or_default()) }
                            { key(Mode::Review(reviewed), Glyph::Redo, t::REVIEW, &waiting.unwrap_or_default()) }
                        </div>
                    </section>
                    <section>
                        { heading(t::GAMES_TO_PLAY, None, None) }
                        <div class="modes">
                            { key(Mode::Untimed, Glyph::Cards, t::UNTIMED, language.say(t::UNTIMED_IS)) }
                            { key(Mode::Sprint, Glyph::Stopwatch, t::SPRINT, language.say(sprint)) }
                            { key(Mode::Countdown, Glyph::Tiles, t::COUNTDOWN, language.say(t::COUNTDOWN_IS)) }
                            { key(Mode::Duel, Glyph::People, t::DUEL, language.say(t::DUEL_IS)) }
                            { tile("across", calculator::Action::CarryOn(Series::Run).into(), Glyph::Calculator, language.say(t::CALCULATOR_GAME), language.say(t::CALCULATOR_IS).into()) }
                            for set in unfinished {
                                { tile("across", Action::Go(Mode::Set(set.name)).into(), Glyph::Right, &set.name.title(language), language.say(t::UNFINISHED).into()) }
                            }
                        </div>
                    </section>
                </div>
            </Outcome>
        </Screen>
    }
}

pub fn tile(
    class: &'static str,
    action: state::Action,
    glyph: Glyph,
    title: &str,
    note: Html,
) -> Html {
    html! {
        <Button class={classes!("option", "mode", class)} {action}>
            <Icon {glyph} />
            <b>{ title }</b>
            { " " }
            <span class="note">{ note }</span>
        </Button>
    }
}
