//! Progress: one sentence for a parent, the charts, the weakest method and the records.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{
    bar::{bar, bar_key},
    chart::charts,
    dailies::daily_tiles,
    marks::tally,
    props::PlayProps,
};
use crate::{
    app::{
        state::{
            self,
            place::Dialog,
            play::{Action, Mode},
            records::{Activity, Records, Trend},
        },
        ui::widgets::{Button, Layout, Outcome, Screen},
        words::{Language, screens as t},
    },
    cards::{Game, difficulty::Grade},
};

const DAYS_SHOWN: u32 = 14;

pub fn progress_screen(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { today, ref records, .. } = props;
    let days = today.saturating_sub(DAYS_SHOWN - 1)..=today;
    let days: Vec<_> = days.map(|day| (day, records.on_day(day))).collect();
    let counts = [
        (t::STREAK_DAYS, records.streak(today)),
        (t::LESSONS_PASSED, records.passed().count()),
        (t::HANDS_TO_REVIEW, records.to_review(None)),
        (t::HANDS_SOLVED, records.hands_solved()),
        (t::DAYS_PLAYED, records.daily_tens_finished()),
        (t::LEVELS_WON, records.levels_won()),
        (t::STARS_WON, records.stars()),
    ];
    let best_sprint = |(game, grade, best): (Game, Grade, u32)| {
        // A game with changed settings is described in full, since its name would not tell it from
        // the standard game.
        let is_usual = game == Game::standard(game.kind);
        let name = if is_usual { language.game_name(&game) } else { language.statement(&game) };
        (language.fill(t::BEST_SPRINT_AT, [&name, &language.grade(grade)]), best as usize)
    };
    let counts = counts.into_iter().map(|(label, count)| (language.say(label).to_owned(), count));
    let counts =
        counts.chain(records.best_sprints().map(best_sprint)).filter(|(_, count)| *count > 0);
    let backup = bar_key(t::BACKUP, state::Action::OpenDialog(Dialog::Backup), language);
    let bar = bar(language.say(t::PROGRESS), Mode::Menu, backup, language);
    html! {
        <Screen name="lobby" scene="progress" layout={Layout::Whole} {bar}>
            <Outcome>
                if days.iter().any(|(_, counts)| counts.hands() > 0) {
                    <h3 class="verdict">{ summary(records, today, language) }</h3>
                    <div class="charts">{ charts(&days, language) }</div>
                } else {
                    <div class="notice-board">
                        <h3 class="verdict">{ summary(records, today, language) }</h3>
                        { daily_tiles(props, today, None, language) }
                    </div>
                }
                if let Some(topic) = records.weakest_topic(today) {
                    <div class="weakest">
                        <p>
                            <span class="note">{ language.say(t::WEAKEST_METHOD) }</span>
                            <b>{ topic.lesson(language).title }</b>
                            <span class="note">{{
                                let counts = records.lately_with(topic, today);
                                language.fill(t::METHOD_SCORE, [&counts.solved, &counts.hands()])
                            }}</span>
                        </p>
                        <Button class="pill primary" action={Action::Go(Mode::Lesson(topic))}>{ language.say(t::PRACTISE_IT) }</Button>
                    </div>
                }
                <dl class="record-list">
                    for (label, count) in counts {
                        <div><dt>{ label }</dt><dd>{ count }</dd></div>
                    }
                </dl>
            </Outcome>
        </Screen>
    }
}

/// A sentence that compares this week with the last, or describes only this week if either has too
/// few hands.
fn summary(records: &Records, today: u32, language: Language) -> String {
    match records.trend(today) {
        Some(Trend { time, help }) => {
            let pace = match time {
                Ordering::Less => t::QUICKER,
                Ordering::Equal => t::SAME_PACE,
                Ordering::Greater => t::SLOWER,
            };
            let help = match help {
                Ordering::Less => language.say(t::LESS_HELP),
                Ordering::Equal => "",
                Ordering::Greater => language.say(t::MORE_HELP),
            };
            language.fill(pace, [&help])
        }
        None => match this_week(records, today, language) {
            played if played.is_empty() => language.say(t::NO_PLAY_YET).into(),
            played => language.fill(t::THIS_WEEK, [&played.join(language.say(t::BETWEEN_CLAUSES))]),
        },
    }
}

/// A clause for each kind of thing that was played.
fn this_week(records: &Records, today: u32, language: Language) -> Vec<String> {
    let week = records.in_week_to(today);
    let [made, hinted, hands] = [week.made(), week.hinted, week.hands()].map(|it| it as usize);
    let hands = (hands > 0).then(|| tally(made, hinted, hands, language));
    let clause = |activity| {
        let phrase = match activity {
            Activity::CountdownRound => t::ROUNDS_PLAYED,
            Activity::Level => t::LEVELS_PLAYED,
            Activity::DuelHandWon => t::DUEL_HANDS_WON,
        };
        let count = records.activity_in_week_to(activity, today);
        (count > 0).then(|| language.fill(phrase, [&count]))
    };
    hands.into_iter().chain(Activity::EACH.into_iter().filter_map(clause)).collect()
}
