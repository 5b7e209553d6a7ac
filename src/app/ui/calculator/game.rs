//! Playing one of Reckon's own levels: a large calculator, followed by the same ending screen as
//! the Play tab's games.

use yew::prelude::*;

use super::{
    new_buttons::key_help,
    recipe::{Sequence, steps_made},
    tab::CalculatorProps,
    try_it::{attempt_display, challenge, goal_choices, outlook},
    try_pad::try_pad,
};
use crate::app::{
    protocol::{LevelId, Series},
    state::{
        calculator::{Action, Help, LevelList, LevelProgress, Page},
        play::{Mode, streak},
        records::PlayResult,
    },
    ui::{
        play::{Ending, Marks, after_daily, bar, bar_key, ending_screen, up_from_daily},
        widgets::{Button, Headline, InView, Outcome, Screen, Tone, search_progress, signed},
    },
    words::{Language, screens as t},
};

pub fn game_screen(id: LevelId, props: &CalculatorProps, language: Language) -> Html {
    let CalculatorProps { tab, screen, work, .. } = props;
    let play = tab.game(screen);
    if let Some((play, result)) = play.and_then(|play| Some((play, play.result(&props.seen)?))) {
        return ending(id, play, result, props, language);
    }
    let found = play.and_then(|play| work.level()?.goals.get(play.goal));
    let bar = game_bar(id, false, props.today, language);
    let progress = search_progress(work.progress(), found.is_some(), language);
    let Some(play) = play else {
        let controls =
            html!(<div class="console"><span class="display" /><div class="pad live" /></div>);
        return html! {
            <Screen name="level-game" scene={id.to_string()} {bar} {controls}>
                <Outcome standing={work.standing(None)}>{ progress }</Outcome>
            </Screen>
        };
    };
    let (level, goal, attempt) = (&play.level, &play.level.goals()[play.goal], play.attempt());
    let is_won = play.is_on_goal();
    let steps = attempt.route().steps();
    let hinted = found.and_then(|found| found.first.as_ref()?.presses().next());
    let hint = html! {
        <Button class="key soft small" disabled={is_won || tab.help != Help::None} action={Action::Help(Help::NextPress)}>
            { language.say(t::HINT) }
        </Button>
    };
    let controls = html! {
        <div class={classes!("console", is_won.then_some("won"))}>
            { goal_choices(play, language) }
            { attempt_display(&attempt, goal, language) }
            { try_pad(&attempt, hint, is_won, tab.aiming, hinted, language) }
        </div>
    };
    let is_untouched = steps.is_empty() && tab.help == Help::None;
    let when = format!("{} {:?}", steps.len(), found.map(|found| found.status));
    html! {
        <Screen name="level-game" scene={format!("{id} {} {is_won}", play.goal)} {bar} {controls}>
            <Outcome subject={format!("{id} {} {}", play.goal, steps.is_empty())}>
                if is_untouched {
                    { challenge(&attempt, goal, language) }
                }
                { steps_made(level, goal, attempt.route(), None, language) }
                { progress }
                if !is_untouched {
                    <InView {when} class="outlook">
                        if let Some(next) = play.goal_to_win().filter(|_| is_won) {
                            <Headline tone={Tone::Good} text={language.fill(t::GOAL_REACHED, [&language.move_count(steps.len())])} />
                            <Button class="pill primary" action={Action::ChooseGoal(next)}>{ language.say(t::NEXT_GOAL) }</Button>
                        } else if let Some(found) = found {
                            { outlook(level, goal, found, !steps.is_empty(), tab.help, language) }
                            <Button class="link" action={Action::Help(Help::WholeWay)}>{ language.say(t::GIVE_UP_LEVEL) }</Button>
                        } else if attempt.moves_left() == Some(0) {
                            <Headline tone={Tone::Calm} text={language.say(t::OUT_OF_MOVES)} />
                        }
                    </InView>
                    { challenge(&attempt, goal, language) }
                }
                if !is_won {
                    { key_help(id, level, language) }
                }
            </Outcome>
        </Screen>
    }
}

/// The bar above a level. It has room for only one key: Play again or Levels.
fn game_bar(id: LevelId, offers_replay: bool, today: u32, language: Language) -> Html {
    let is_daily = id.series == Series::Daily;
    let key = html! {
        if offers_replay {
            { bar_key(t::PLAY_AGAIN, Action::PlayAgain, language) }
        } else if !is_daily {
            { bar_key(t::LEVELS, Action::Show(Page::Grid(LevelList::New)), language) }
        }
    };
    let up = if is_daily { up_from_daily(id.number, today) } else { Mode::Menu };
    bar(&language.new_level_title(id), up, key, language)
}

fn ending(
    id: LevelId,
    play: &LevelProgress,
    result: PlayResult,
    props: &CalculatorProps,
    language: Language,
) -> Html {
    let CalculatorProps { work, records, today, .. } = props;
    let (level, report) = (&play.level, work.level());
    let way = if result == PlayResult::Missed {
        html! {
            <>
                { search_progress(work.progress(), report.is_some(), language) }
                for (goal, found) in level.goals().iter().zip(report.iter().flat_map(|it| &it.goals)) {
                    if let Some(route) = &found.first {
                        <h3>
                            if level.goals().len() == 1 {
                                { language.say(t::ONE_WAY) }
                            } else {
                                { language.fill(t::MAKE_GOAL, [&signed(goal)]) }
                            }
                        </h3>
                        <div data-solution={route.to_string()}>{ steps_made(level, goal, route, None, language) }</div>
                    } else {
                        { outlook(level, goal, found, false, Help::None, language) }
                    }
                }
            </>
        }
    } else {
        html! {
            for (goal, progress) in level.goals().iter().zip(&play.goals) {
                if let Some(attempt) = &progress.attempt {
                    { attempt_display(attempt, goal, language) }
                    <Sequence route={attempt.route().clone()} />
                }
            }
        }
    };
    let won = Some(records.levels_won()).filter(|count| *count > 1);
    let won = won.map(|count| language.fill(t::COUNT_WON, [&count]));
    let ending = Ending {
        praise: match result {
            PlayResult::Solved => t::CRACKED_IT,
            PlayResult::Hinted => t::YOU_GOT_THERE,
            PlayResult::Missed => t::GOOD_TRY,
        },
        marks: Marks::Results(vec![result]),
        summary: play.summary(result, language),
        spent_ms: 0,
        facts: won.into_iter().chain(streak(records, *today, language)).collect(),
        missed: html!(<div class={classes!("console", (result != PlayResult::Missed).then_some("won"))}>{ way }</div>),
        above_keys: Html::default(),
        can_share: true,
        next: match id.series {
            Series::Daily => after_daily(records, id.number),
            Series::Run | Series::Graded(_) => (t::NEXT_LEVEL, Action::Play(id.next()).into()),
        },
    };
    let offers_replay = result == PlayResult::Missed || id.series == Series::Daily;
    ending_screen(game_bar(id, offers_replay, *today, language), ending, language)
}
