//! A set of hands: a daily ten, a lesson's five, a link's, or one from Cards.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key, up_from_daily},
    dailies::after_daily,
    ending::{Ending, Marks, ending_screen, missed_hands},
    hand_screen::{Surround, dealing_screen, play_screen},
    learn::next_step,
    marks::{class_of, pips, tally},
    props::PlayProps,
};
use crate::{
    app::{
        state::{
            self, Tab,
            play::{Action, Mode, Set, SetName, round::RoundAction, streak},
            records::{PlayResult, TenScore},
        },
        words::{Language, Phrase, screens as t},
    },
    cards::Game,
};

/// A longer set shows a count in place of a mark for each hand.
const MOST_MARKS: usize = 10;

pub fn set_screen(props: &PlayProps, name: SetName, language: Language) -> Html {
    let (up, again) = match name {
        SetName::Daily(day) => (up_from_daily(day, props.today), (t::PLAY_AGAIN, Action::Start)),
        SetName::Drill(topic) => (Mode::Menu, (t::FIVE_MORE, Action::Drill(topic))),
        SetName::Shared(_) | SetName::FromCards | SetName::Missed | SetName::Worksheet => {
            (Mode::Menu, (t::PLAY_AGAIN, Action::Start))
        }
    };
    let bar = |keys| bar(&name.title(language), up, keys, language);
    let Some(set) = props.tab.set(name) else {
        return dealing_screen(bar(Html::default()), props.work.progress(), language);
    };
    let Some(round) = &set.round else {
        let ending = ending(props, set, language);
        let key = html!(if ending.next.0 != again.0 {
            { bar_key(again.0, again.1, language) }
        });
        return ending_screen(bar(key), ending, language);
    };
    let (number, count) = (set.results.len() + 1, set.hands.len());
    let prompt = match name {
        SetName::Drill(topic) => Some(topic.lesson(language).idea),
        _ => (set.game != Game::default() && set.has_one_game())
            .then(|| language.statement(&set.game)),
    };
    let results = set.results_so_far();
    let standing = html! {
        if count > 1 {
            <div class="standing">
                <span class="note">{ language.fill(t::HAND_OF, [&number, &count]) }</span>
                if count <= MOST_MARKS && name != SetName::Worksheet {
                    { pips((0..count).map(|at| results.get(at).copied().map(class_of))) }
                }
            </div>
        }
    };
    let bar = bar(Html::default());
    let next = || state::Action::from(Action::Round(RoundAction::Next));
    let onward = match name {
        _ if number < count => None,
        SetName::FromCards | SetName::Missed if count == 1 => Some(way_back(name)),
        SetName::Worksheet => Some((t::FINISH, next())),
        _ if count == 1 => Some((t::MORE_TO_PLAY, next())),
        _ => Some((t::SEE_SCORE, next())),
    };
    let surround = Surround { bar, standing, number, prompt, onward };
    play_screen(props, round, &set.game, surround, language)
}

/// The label and action of the key that returns to where a set came from.
fn way_back(name: SetName) -> (Phrase, state::Action) {
    match name {
        SetName::Missed => (t::BACK_TO_SHEET, state::Action::Show(Tab::Cards)),
        SetName::FromCards => (t::BACK_TO_CARDS, state::Action::Show(Tab::Cards)),
        SetName::Worksheet => (t::BACK_TO_PRINT, state::Action::Show(Tab::Print)),
        SetName::Daily(_) | SetName::Drill(_) | SetName::Shared(_) => {
            (t::MORE_TO_PLAY, Action::Go(Mode::Menu).into())
        }
    }
}

/// The ending for a worksheet shown on screen. It has no score, since a class goes through the
/// hands together.
fn class_ending(set: &Set, language: Language) -> Ending {
    Ending {
        praise: t::THAT_WAS_THE_LAST,
        marks: Marks::None,
        summary: language.fill(t::HANDS_GONE_THROUGH, [&set.hands.len()]),
        spent_ms: set.spent_ms,
        facts: Vec::new(),
        missed: Html::default(),
        above_keys: Html::default(),
        can_share: false,
        next: way_back(set.name),
    }
}

fn ending(props: &PlayProps, set: &Set, language: Language) -> Ending {
    let count = set.hands.len();
    let [solved, hinted, missed] = PlayResult::EACH.map(|result| result.count_in(&set.results));
    let mut facts: Vec<_> = streak(&props.records, props.today, language).into_iter().collect();
    let mut above_keys = Html::default();
    let next = match set.name {
        SetName::Daily(day) => {
            let is_better = |it: &TenScore| it.merit() > TenScore::of(&set.results).merit();
            if let Some(best) = props.records.date(day).ten.filter(is_better) {
                let best =
                    tally((best.solved + best.hinted).into(), best.hinted.into(), count, language);
                facts.push(language.fill(t::BEST_OF_DAY, [&best]));
            }
            after_daily(&props.records, day)
        }
        SetName::Drill(topic) if !props.records.has_passed(topic) => {
            above_keys = html!(<p class="note centred">{ language.say(t::HOW_TO_PASS) }</p>);
            (t::FIVE_MORE, Action::Drill(topic).into())
        }
        SetName::Drill(_) => {
            let (place, name) = next_step(props, language);
            above_keys = html!(<p class="note centred">{ language.fill(t::NEXT_UP, [&name]) }</p>);
            (t::CARRY_ON, Action::Go(place).into())
        }
        SetName::Worksheet => return class_ending(set, language),
        SetName::Shared(_) | SetName::Missed | SetName::FromCards => way_back(set.name),
    };
    Ending {
        praise: match (hinted, missed) {
            _ if matches!(set.name, SetName::Drill(_)) && set.is_passed() => t::LESSON_PASSED,
            (0, 0) if count >= MOST_MARKS => t::PERFECT,
            (0, 0) => t::ALL_BY_YOURSELF,
            (_, 0) => t::ALL_SOLVED,
            _ if 2 * missed < count => t::WELL_PLAYED,
            _ => t::GOOD_TRY,
        },
        marks: Marks::Results(set.results.clone()),
        summary: tally(solved + hinted, hinted, count, language),
        spent_ms: set.spent_ms,
        facts,
        missed: missed_hands(&props.tab.missed(props.mode), &props.cache, language),
        above_keys,
        can_share: set.has_one_game() && !matches!(set.name, SetName::Drill(_)),
        next,
    }
}
