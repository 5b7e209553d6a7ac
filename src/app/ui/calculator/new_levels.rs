//! The list of Reckon's own levels: where the run has got to, the grades, and each stage.

use yew::prelude::*;

use super::keys;
use crate::{
    Grade,
    app::{
        protocol::Series,
        state::{
            calculator::{Action, CalculatorTab},
            records::Records,
        },
        ui::widgets::Button,
        words::{Language, screens as t, showcase},
    },
    calculator::generate::{ButtonKind, run},
};

pub fn new_levels(tab: &CalculatorTab, records: &Records, language: Language) -> Html {
    let next = tab.next_in(Series::Run, records);
    let examples = showcase::examples();
    let label = |kind| match examples.iter().find(|it| ButtonKind::of(it.button) == Some(kind)) {
        Some(example) => keys::label(example.button),
        None => language.say(t::PORTAL).into(),
    };
    let mut stages = vec![(1, "+−×÷".to_owned())];
    stages.extend(run::stages().map(|(first, kind)| (first, label(kind))));
    stages.push((run::FIRST_MIXED, language.say(t::EVERY_BUTTON).into()));
    let stage = |(at, (first, label)): (usize, &(u32, String))| {
        let numbers = *first..stages.get(at + 1).map_or(u32::MAX, |(end, _)| *end);
        let has_won = |number| records.has_won(Series::Run.level(number));
        let (class, mark) = match (has_won(*first), numbers.clone().all(has_won)) {
            (_, true) => ("done", Some(t::LEVEL_DONE)),
            (true, false) => ("begun", Some(t::LEVEL_BEGUN)),
            (false, false) => ("", None),
        };
        let number = language.fill(t::LEVEL_NUMBER, [first]);
        let name = format!("{label} {number}");
        let name = mark.map_or(name.clone(), |mark| language.fill(mark, [&name]));
        html! {
            <li class={classes!(numbers.contains(&next.number).then_some("current"))}>
                <Button {class} label={name} action={Action::Play(Series::Run.level(*first))}>
                    { label }{ " " }<span class="caption">{ number }</span>
                </Button>
            </li>
        }
    };
    let won = Some(records.levels_won()).filter(|count| *count > 0);
    html! {
        <>
            <div class="grid-head">
                <h2>{ language.say(t::NEW_LEVELS) }</h2>
                <p class="note">{ won.map(|count| language.fill(t::COUNT_WON, [&count])) }</p>
            </div>
            <p class="note">{ language.say(t::OURS_NOT_THEIRS) }</p>
            <Button class="key primary" action={Action::Play(next)}>{ language.fill(t::PLAY_LEVEL, [&next.number]) }</Button>
            <h3 class="note">{ language.say(t::CHOOSE_GRADE) }</h3>
            <div class="tools">
                for grade in Grade::EACH {
                    <Button class="tool" action={Action::CarryOn(Series::Graded(grade))}>{ language.grade(grade) }</Button>
                }
            </div>
            <h3 class="note">{ language.say(t::SKIP_AHEAD) }</h3>
            <ol class="level-grid stages">{ for stages.iter().enumerate().map(stage) }</ol>
        </>
    }
}
