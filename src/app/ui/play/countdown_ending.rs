//! How a round of Countdown went, beside the best answer, and what follows it.

use yew::prelude::*;

use super::{
    dailies::after_daily,
    ending::{Ending, Marks},
    props::PlayProps,
};
use crate::app::{
    state::{
        self, Tab,
        play::{
            Action, Mode,
            countdown::{BestAnswer, CountdownRound, steps_in},
            streak,
        },
        records::MOST_STARS,
    },
    ui::widgets::{Button, Expression, InView, Working, search_progress},
    words::{Language, screens as t},
};

use crate::text::spaced;

/// The ending of a round. `settings` holds the controls for the next round of a show.
pub fn round_ending(
    props: &PlayProps,
    round: &CountdownRound,
    best: Option<BestAnswer>,
    settings: Html,
    language: Language,
) -> Ending {
    let (declared, stars) = (round.nearest(), round.stars(best.as_ref()));
    let points = language.fill(t::POINTS, [&round.points()]);
    let mut summary = match round.away() {
        0 => language.fill(t::DECLARED_EXACT, [&declared.value]),
        _ if !round.has_moved() && round.points() == 0 => language.say(t::NOTHING_MADE).into(),
        away => {
            language.fill(t::DECLARED_AWAY, [&declared.value, &away, &round.board.puzzle.target()])
        }
    };
    if round.was_helped {
        summary = language.fill(t::WITH_A_HINT, [&summary]);
    }
    let mut facts = Vec::new();
    let mut above_keys = Html::default();
    let (marks, next) = match round.place() {
        Mode::DailyRound(day) => {
            facts.push(points);
            facts.extend(streak(&props.records, props.today, language));
            if let Some(best) = props.records.date(day).round.filter(|best| best.stars > stars) {
                facts.push(language.fill(t::BEST_OF_DAY, [&"★".repeat(best.stars.into())]));
            }
            (Marks::Stars(stars), after_daily(&props.records, day))
        }
        Mode::RoundFromCards => (
            Marks::Score(points, round.points() > 0),
            (t::BACK_TO_CARDS, state::Action::Show(Tab::Cards)),
        ),
        _ => {
            let rounds = props.tab.game_points();
            let total: usize = rounds.iter().copied().map(usize::from).sum();
            let total = language.fill(t::TOTAL_POINTS, [&total, &rounds.len()]);
            above_keys = html! {
                <>
                    <p class="show-total">
                        <b>{ total }</b>
                        if rounds.len() > 1 {
                            <span class="note">{ rounds.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ") }</span>
                        }
                    </p>
                    { settings }
                </>
            };
            (Marks::Score(points, round.points() > 0), (t::NEXT_ROUND, Action::Start.into()))
        }
    };
    let missed = html! {
        <>
            if round.is_entered {
                <p class="pills mistyped">
                    <span class="note">{ format!("{} → {}", spaced(round.board.puzzle.numbers()), round.board.puzzle.target()) }</span>
                    <Button class="link" action={Action::CorrectRound}>{ language.say(t::CORRECT_ROUND) }</Button>
                    <Button class="link" action={Action::DropRound}>{ language.say(t::DROP_ROUND) }</Button>
                </p>
            }
            if !declared.is_one_card() {
                <p class="own">{ language.say(t::YOUR_WAY) }<Expression expr={declared.expr} /></p>
            }
            if let Some(best) = best {
                { comparison(round, best, language) }
            } else {
                { search_progress(props.work.progress(), false, language) }
            }
            if round.day.is_some() && stars < MOST_STARS {
                <Button class="pill" action={Action::Start}>{ language.say(t::TRY_FOR_STARS) }</Button>
            }
        </>
    };
    Ending {
        praise: match (stars, round.away()) {
            (0, _) => t::GOOD_TRY,
            (1, _) => t::CLOSE_ONE,
            (_, 1..) => t::AS_NEAR_AS_CAN_BE,
            (MOST_STARS, 0) if !round.was_helped => t::PERFECT,
            (_, 0) => t::SPOT_ON,
        },
        marks,
        summary,
        spent_ms: round.spent_ms,
        facts,
        missed,
        above_keys,
        can_share: round.day.is_some(),
        next,
    }
}

/// Says how the player's answer compares with the best, and shows the best unless it is hidden.
fn comparison(round: &CountdownRound, best: BestAnswer, language: Language) -> Html {
    let (target, stars) = (round.board.puzzle.target(), round.stars(Some(&best)));
    let is_shown = round.shows_best(Some(&best));
    let caption = match stars {
        MOST_STARS => language.say(t::NOTHING_BETTER).into(),
        2 => {
            language.fill(t::FEWER_STEPS, [&steps_in(&round.nearest().expr), &steps_in(&best.way)])
        }
        _ if !is_shown => language.say(t::COULD_BE_NEARER).into(),
        _ if best.value == target => language.say(t::BEST_ANSWER).into(),
        _ => language.fill(t::BEST_IS_NEAR, [&target, &best.value]),
    };
    let answer = html! {
        <div class="solution first" data-solution={best.way.text()}>
            <Expression expr={best.way.clone()} />
            <Working steps={best.way.steps()} />
        </div>
    };
    html! {
        <>
            <p class="prompt centred">{ caption }</p>
            // Scroll to the answer only if the player asked for it, so that otherwise the score
            // stays in view.
            if round.is_revealed && is_shown {
                <InView>{ answer }</InView>
            } else if is_shown {
                { answer }
            }
        </>
    }
}
