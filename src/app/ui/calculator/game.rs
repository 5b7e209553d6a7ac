//! One of Reckon's own levels as a game: a large calculator, and then the ending of the rest of Play.

use yew::prelude::*;

use super::{
    new_buttons::new_buttons,
    recipe::{Sequence, steps_made},
    tab::CalculatorProps,
    try_it::{attempt_display, challenge, outlook},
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
        widgets::{Button, Headline, InView, Outcome, Screen, Tone, search_progress},
    },
    words::{Language, screens as t},
};

pub fn game_screen(id: LevelId, props: &CalculatorProps, language: Language) -> Html {
    let CalculatorProps { tab, screen, work, records, .. } = props;
    let play = tab.game(screen);
    if let Some((play, result)) = play.and_then(|play| Some((play, play.result(&props.seen)?))) {
        return ending(id, play, result, props, language);
    }
    let found = work.level().and_then(|report| report.goals.first());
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
    let (level, goal, attempt) = (&play.level, &play.level.goals()[0], play.attempt());
    let steps = attempt.route().steps();
    let hinted = found.and_then(|found| found.first.as_ref()?.presses().next());
    let hint = html! {
        <Button class="key soft small" disabled={tab.help != Help::None} action={Action::Help(Help::NextPress)}>
            { language.say(t::HINT) }
        </Button>
    };
    let controls = html! {
        <div class="console">
            { attempt_display(&attempt, goal, language) }
            { try_pad(&attempt, hint, false, tab.aiming, hinted, language) }
        </div>
    };
    let is_untouched = steps.is_empty() && tab.help == Help::None;
    let when = format!("{} {:?}", steps.len(), found.map(|found| found.status));
    html! {
        <Screen name="level-game" scene={id.to_string()} {bar} {controls}>
            <Outcome subject={format!("{id} {}", steps.is_empty())}>
                { for new_buttons(id, level, records, language) }
                { steps_made(level, goal, attempt.route(), None, language) }
                { progress }
                if !is_untouched {
                    <InView {when} class="outlook">
                        if let Some(found) = found {
                            { outlook(level, goal, found, !steps.is_empty(), tab.help, language) }
                            <Button class="link" action={Action::Help(Help::WholeWay)}>{ language.say(t::GIVE_UP_LEVEL) }</Button>
                        } else if attempt.moves_left() == Some(0) {
                            <Headline tone={Tone::Calm} text={language.say(t::OUT_OF_MOVES)} />
                        }
                    </InView>
                }
                { challenge(&attempt, goal, language) }
                if is_untouched {
                    <p class="credit">{ language.say(t::OURS_NOT_THEIRS) }</p>
                }
            </Outcome>
        </Screen>
    }
}

/// It has room for one key.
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
    let attempt = play.attempt();
    let goal = &play.level.goals()[0];
    let way = if result == PlayResult::Missed {
        let found = work.level().and_then(|report| report.goals.first());
        html! {
            <>
                { search_progress(work.progress(), found.is_some(), language) }
                if let Some(route) = found.and_then(|found| found.first.as_ref()) {
                    <h3>{ language.say(t::ONE_WAY) }</h3>
                    <div data-solution={route.to_string()}>{ steps_made(&play.level, goal, route, None, language) }</div>
                } else if let Some(found) = found {
                    { outlook(&play.level, goal, found, false, Help::None, language) }
                }
            </>
        }
    } else {
        html!(<>{ attempt_display(&attempt, goal, language) }<Sequence route={attempt.route().clone()} /></>)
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
