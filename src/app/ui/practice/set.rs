//! A set of hands: the daily ten, a lesson's five, or a link's. Then its score and its answers.

use yew::prelude::*;

use super::{
    bar::bar,
    play::{Surround, dealing_screen, play_screen},
    tab::PracticeProps,
};
use crate::{
    app::{
        state::practice::{Action, Mode, SetName, SolverCache},
        ui::widgets::{Button, Expression, Outcome, Screen, ShareKey, signed},
        words::{Language, screens as t},
    },
    cards::{Game, Method, Puzzle},
    text::spaced,
};

/// A longer set shows a count in place of a mark for each hand.
const MOST_MARKS: usize = 10;

pub fn set_screen(props: &PracticeProps, name: SetName, language: Language) -> Html {
    let (today, streak) = (props.today, props.records.streak(props.today));
    let key = |class, label, action: Action| html!(<Button {class} {action}>{ language.say(label) }</Button>);
    let todays = key("link", t::TODAYS_TEN, Action::Go(Mode::Set(SetName::Daily(today))));
    let is_old = matches!(name, SetName::Daily(day) if day != today);
    let up = if matches!(name, SetName::Drill(_)) { Mode::Learn } else { Mode::Menu };
    let bar = |keys| {
        html! {
            <>
                { bar(&name.title(language), up, keys, language) }
                if is_old { <p class="offer">{ todays }</p> }
            </>
        }
    };
    let Some(set) = props.tab.set(name) else {
        return dealing_screen(bar(Html::default()), props.work.progress());
    };
    let count = set.hands.len();

    if let Some(round) = &set.round {
        let number = set.results.len() + 1;
        let prompt = match name {
            SetName::Drill(method) => Some(language.lesson(method).idea),
            SetName::Daily(_) | SetName::Shared(_) if set.game != Game::default() => {
                Some(language.statement(&set.game))
            }
            SetName::Daily(_) | SetName::Shared(_) => None,
        };
        let bar = bar(Html::default());
        let standing = html! {
            <div class="standing">
                <span class="note">{ language.fill(t::HAND_OF, [&number, &count]) }</span>
                if count <= MOST_MARKS {
                    <span class="pips" aria-hidden="true">
                        for at in 0..count {
                            <i class={set.results.get(at).map(|is_solved| if *is_solved { "won" } else { "lost" })} />
                        }
                    </span>
                }
            </div>
        };
        let surround = Surround { bar, standing, number, prompt, is_last: number == count };
        return play_screen(props, round, &set.game, surround, language);
    }

    // A key that deals again is in the bar: below, it would follow See the score, or precede Hint.
    let share = html!(<ShareKey class="tool primary" />);
    let (again, onward) = match name {
        SetName::Daily(_) => (None, Some(share)),
        SetName::Shared(_) => (Some(t::PLAY_AGAIN), Some(share)),
        SetName::Drill(method) => {
            let next = Method::EACH.into_iter().find(|its| *its > method);
            let go_to = |next| key("tool primary", t::NEXT_METHOD, Action::Go(Mode::Lesson(next)));
            (Some(t::FIVE_MORE), next.map(go_to))
        }
    };
    let bar = bar(again.map(|label| key("pill", label, Action::Start)).unwrap_or_default());
    let controls = html!(if let Some(onward) = onward { <div class="tools">{ onward }</div> });
    html! {
        <Screen name="lobby" scene={format!("{name:?}")} {bar} {controls}>
            <Outcome>
                <div class="notice-board">
                    <p class="score">{ format!("{} / {count}", set.score()) }</p>
                    <p class="note">{ language.say(t::SCORE_MEANS) }</p>
                    <ol class="marks">
                        for is_solved in set.results.iter().copied() {
                            <li class={if is_solved { "won" } else { "lost" }}>
                                <span aria-hidden="true">{ if is_solved { "✓" } else { "✕" } }</span>
                                <span class="unseen">{ language.say(if is_solved { t::MARK_SOLVED } else { t::MARK_MISSED }) }</span>
                            </li>
                        }
                    </ol>
                    if matches!(name, SetName::Daily(_)) && streak > 0 {
                        <p class="badge">{ language.fill(t::DAY_STREAK, [&streak]) }</p>
                    }
                </div>
                if set.missed().next().is_some() {
                    <h3>{ language.say(t::WHAT_YOU_MISSED) }</h3>
                    <ol class="missed">
                        for hand in set.missed() {
                            { missed_hand(hand, &props.cache, language) }
                        }
                    </ol>
                }
            </Outcome>
        </Screen>
    }
}

fn missed_hand(hand: &Puzzle, cache: &SolverCache, language: Language) -> Html {
    let solution = cache.solution(hand);
    html! {
        <li data-solution={solution.map(|solution| solution.text())}>
            <span class="note">{ spaced(hand.numbers().iter().map(signed)) }</span>
            if let Some(expr) = solution.cloned() {
                <Expression {expr} />
            } else if cache.is_impossible(hand) {
                <span>{ language.fill(t::CANNOT_MAKE, [&signed(hand.target())]) }</span>
            }
        </li>
    }
}
