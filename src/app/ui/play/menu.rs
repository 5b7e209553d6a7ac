//! The tab's first screen: today's puzzles, and under them the lessons and the games.

use yew::prelude::*;

use super::{dailies::daily_tiles, day::next_in, learn::next_step, props::PlayProps};
use crate::app::{
    protocol::Series,
    state::{
        self, calculator,
        play::{Action, Daily, Mode, Reviewed, SetName, streak},
    },
    ui::widgets::{Button, Glyph, Icon, Layout, Outcome, Screen},
    words::{Language, Phrase, screens as t},
};

pub fn menu(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { today, ref records, ref tab, .. } = props;
    let key = |class, mode, glyph, title, note: &str| {
        tile(class, Action::Go(mode).into(), glyph, language.say(title), note)
    };
    let heading = |title: Phrase, note: Option<String>, link: Phrase, mode| {
        html! {
            <div class="group">
                <h2>{ language.say(title) }</h2>
                <span class="note">{ note }</span>
                <Button class="link" action={Action::Go(mode)}>{ language.say(link) }</Button>
            </div>
        }
    };
    let (daily, is_learning) = (Daily::next(records, today), tab.is_learning(records, today));
    let lessons = if tab.start.is_none() { Mode::StartingPoint } else { Mode::Learn };
    let waiting = records.to_review(None);
    // Review opens on the chosen game only if that game has hands to review.
    let is_chosen = records.to_review(Some(props.game)) > 0;
    let reviewed = if is_chosen { Reviewed::ChosenGame } else { Reviewed::EveryGame };
    let sprint = if tab.running_sprint().is_some() { t::CLOCK_IS_RUNNING } else { t::TWO_MINUTES };
    // Unfinished daily tens and lessons are left out, since the calendar and the list of lessons
    // show them.
    let unfinished = tab.sets.iter().rev().filter(|set| {
        !matches!(set.name, SetName::Daily(_) | SetName::Drill(_)) && set.is_under_way()
    });
    html! {
        <Screen name="listing" scene="menu" layout={Layout::Whole}>
            <Outcome>
                <div class="menu">
                    <section class="today">
                        { heading(t::TODAY, streak(records, today, language), t::EARLIER_DAYS, Mode::Calendar(today)) }
                        { daily_tiles(props, today, daily.filter(|_| !is_learning), language) }
                        if daily.is_none() {
                            { key("featured", Mode::Day(today), Glyph::Calendar, t::SEE_THE_DAY, &next_in(props, language)) }
                        }
                    </section>
                    <section>
                        { heading(t::MORE_TO_PLAY, None, t::PROGRESS, Mode::Progress) }
                        <div class="modes">
                            { key(if is_learning { "featured" } else { "" }, lessons, Glyph::Book, t::LEARN, &next_step(props, language).1) }
                            { key("", Mode::Untimed, Glyph::Cards, t::UNTIMED, language.say(t::UNTIMED_IS)) }
                            { key("", Mode::Sprint, Glyph::Stopwatch, t::SPRINT, language.say(sprint)) }
                            { key("", Mode::Countdown, Glyph::Tiles, t::COUNTDOWN, language.say(t::COUNTDOWN_IS)) }
                            { key("", Mode::Duel, Glyph::People, t::DUEL, language.say(t::DUEL_IS)) }
                            { tile("", calculator::Action::CarryOn(Series::Run).into(), Glyph::Calculator, language.say(t::CALCULATOR_GAME), language.say(t::CALCULATOR_IS)) }
                        </div>
                        <div class="modes waiting">
                            if waiting > 0 {
                                { key("", Mode::Review(reviewed), Glyph::Redo, t::REVIEW, &language.fill(t::TO_REVIEW, [&waiting])) }
                            }
                            for set in unfinished {
                                { tile("", Action::Go(Mode::Set(set.name)).into(), Glyph::Right, &set.name.title(language), language.say(t::UNFINISHED)) }
                            }
                        </div>
                    </section>
                </div>
            </Outcome>
        </Screen>
    }
}

fn tile(class: &'static str, action: state::Action, glyph: Glyph, title: &str, note: &str) -> Html {
    html! {
        <Button class={classes!("option", "mode", class)} {action}>
            <Icon {glyph} />
            <b>{ title }</b>
            { " " }
            <span class="note">{ note }</span>
        </Button>
    }
}
