//! A set of hands: a daily ten, a lesson's five, a link's, or one from Cards.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key, up_from_daily},
    dailies::{after_daily, streak},
    ending::{Ending, Marks, ending_screen, look_of, missed_hands, tally},
    learn::next_step,
    play::{Surround, dealing_screen, play_screen},
    tab::PlayProps,
};
use crate::{
    app::{
        state::{
            self, Tab,
            play::{Action, Mode, Set, SetName},
            records::{PlayResult, TenScore},
        },
        words::{Language, screens as t},
    },
    cards::Game,
};

/// A longer set shows a count in place of a mark for each hand.
const MOST_MARKS: usize = 10;

pub fn set_screen(props: &PlayProps, name: SetName, language: Language) -> Html {
    let (up, again) = match name {
        SetName::Daily(day) => (up_from_daily(day, props.today), (t::PLAY_AGAIN, Action::Start)),
        SetName::Drill(topic) => (Mode::Menu, (t::FIVE_MORE, Action::Drill(topic))),
        SetName::Shared(_) | SetName::FromCards | SetName::Missed => {
            (Mode::Menu, (t::PLAY_AGAIN, Action::Start))
        }
    };
    let bar = |keys| bar(&name.title(language), up, keys, language);
    let Some(set) = props.tab.set(name) else {
        return dealing_screen(bar(Html::default()), props.work.progress(), language);
    };
    let Some(round) = &set.round else {
        let bar = bar(bar_key(again.0, again.1, language));
        return ending_screen(bar, ending(props, set, language), language);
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
                if count <= MOST_MARKS {
                    { pips((0..count).map(|at| results.get(at).copied()).collect()) }
                }
            </div>
        }
    };
    let bar = bar(Html::default());
    let surround = Surround { bar, standing, number, prompt, is_last: number == count };
    play_screen(props, round, &set.game, surround, language)
}

pub fn pips(results: Vec<Option<PlayResult>>) -> Html {
    html! {
        <span class="pips" aria-hidden="true">
            for result in results {
                <i class={result.map(|result| look_of(result).0)} />
            }
        </span>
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
        SetName::Drill(_) => {
            let (place, name) = next_step(props, language);
            above_keys = html!(<p class="note centred">{ language.fill(t::NEXT_UP, [&name]) }</p>);
            (t::CARRY_ON, Action::Go(place).into())
        }
        SetName::Shared(_) => (t::MORE_TO_PLAY, Action::Go(Mode::Menu).into()),
        SetName::Missed => (t::BACK_TO_SHEET, state::Action::Show(Tab::Cards)),
        SetName::FromCards => (t::BACK_TO_CARDS, state::Action::Show(Tab::Cards)),
    };
    Ending {
        praise: match (hinted, missed) {
            (0, 0) => t::PERFECT,
            (_, 0) => t::ALL_SOLVED,
            _ if set.is_passed() => t::WELL_PLAYED,
            _ => t::GOOD_TRY,
        },
        marks: Marks::Results(set.results.clone()),
        summary: tally(solved + hinted, hinted, count, language),
        spent_ms: set.spent_ms,
        facts,
        missed: missed_hands(&props.tab.missed(props.mode), &props.cache, language),
        above_keys,
        can_share: set.has_one_game(),
        next,
    }
}
