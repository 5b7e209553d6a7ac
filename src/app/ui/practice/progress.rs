//! Progress: the chart, the streak, the weakest method, and moving the records to another device.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::{bar::bar, chart::chart};
use crate::{
    app::{
        browser::files,
        state::{
            self,
            practice::{Action, Mode},
            records::Records,
            storage,
        },
        ui::{
            hooks::{use_language, use_send},
            widgets::{Button, Outcome, Screen},
        },
        words::{Language, screens as t},
    },
    cards::{Game, difficulty::Grade},
};

const DAYS_SHOWN: u32 = 14;

pub fn progress_screen(game: Game, today: u32, records: &Rc<Records>, language: Language) -> Html {
    let days = today.saturating_sub(DAYS_SHOWN - 1)..=today;
    let days: Vec<_> = days.map(|day| (day, records.on_day(day))).collect();
    let figure =
        |label, value: usize| html!(<div><dt>{ language.say(label) }</dt><dd>{ value }</dd></div>);
    let best_sprint = |grade| {
        let label =
            language.fill(t::BEST_SPRINT_AT, [&language.game_name(&game), &language.grade(grade)]);
        html!(<div><dt>{ label }</dt><dd>{ records.best_sprint(&game, grade) }</dd></div>)
    };
    let bar = bar(language.say(t::PROGRESS), Mode::Menu, Html::default(), language);
    html! {
        <Screen name="lobby" scene="progress" {bar} controls={html!(<FileKeys {records} />)}>
            <Outcome>
                <dl class="figures">
                    { figure(t::STREAK_DAYS, records.streak(today)) }
                    { figure(t::SOLVED_TODAY, records.on_day(today).solved as usize) }
                    { figure(t::HANDS_TO_REVIEW, records.to_review(None)) }
                </dl>
                if days.iter().any(|(_, counts)| counts.hands() > 0) {
                    { chart(&days, language) }
                } else {
                    <p class="chart prompt centred">{ language.say(t::NO_PLAY_YET) }</p>
                }
                if let Some(method) = records.weakest_method(today) {
                    <div class="weakest">
                        <p>
                            <span class="note">{ language.say(t::WEAKEST_METHOD) }</span>
                            <b>{ language.method(method) }</b>
                            <span class="note">{{
                                let counts = records.lately_with(method, today);
                                language.fill(t::METHOD_SCORE, [&counts.solved, &counts.hands()])
                            }}</span>
                        </p>
                        <Button class="pill primary" action={Action::Go(Mode::Lesson(method))}>{ language.say(t::PRACTISE_IT) }</Button>
                    </div>
                }
                <h3>{ language.say(t::RECORDS) }</h3>
                <dl class="record-list">
                    { figure(t::HANDS_SOLVED, records.hands_solved()) }
                    { figure(t::DAYS_PLAYED, records.daily_tens_finished()) }
                    { for Grade::EACH.map(best_sprint) }
                </dl>
                <p class="note">{ language.say(t::RECORDS_STAY) }</p>
            </Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct FileKeysProps {
    records: Rc<Records>,
}

#[component]
fn FileKeys(FileKeysProps { records }: &FileKeysProps) -> Html {
    let language = use_language();
    let send = use_send();
    let records = records.clone();
    let export =
        Callback::from(move |()| files::save("reckon-records.json", &storage::export(&records)));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|chosen| chosen.get(0)) {
            let send = send.clone();
            spawn_local(async move {
                let text = files::read_start(file, storage::MAX_IMPORT_BYTES + 1).await;
                send.emit(storage::import(&text));
            });
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <div class="tools">
            <Button class="tool" action={export}>{ language.say(t::EXPORT) }</Button>
            <Button class="tool" action={state::Action::OpenDialog(state::place::Dialog::RecordsAsText)}>{ language.say(t::AS_TEXT) }</Button>
            <label class="tool">
                { language.say(t::IMPORT) }
                <input class="unseen" type="file" accept=".json,application/json" {onchange} />
            </label>
        </div>
    }
}
