//! Help for the game and the tab on screen, followed by help that applies to the whole app.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::{
    app::{
        state::Tab,
        words::{Language, Phrase, screens as t},
    },
    cards::Game,
};

struct Topic {
    title: Phrase,
    paragraphs: &'static [Phrase],
    keys: &'static [Phrase],
}

fn topic(tab: Tab) -> Topic {
    match tab {
        Tab::Cards => Topic {
            title: t::TAB_CARDS,
            paragraphs: &[t::HELP_CARDS, t::HELP_CHECK, t::HELP_SAME],
            keys: &[t::HELP_KEYS_CARDS],
        },
        Tab::Calculator => Topic {
            title: t::TAB_CALCULATOR,
            paragraphs: &[t::HELP_CALCULATOR_RULES, t::HELP_CALCULATOR, t::HELP_NEW_LEVELS],
            keys: &[t::HELP_KEYS_CALCULATOR],
        },
        Tab::Play => Topic {
            title: t::TAB_PLAY,
            paragraphs: &[t::HELP_BOARD, t::HELP_PLAY],
            keys: &[t::HELP_KEYS_PLAY, t::HELP_KEYS_DUEL],
        },
        Tab::Print => Topic { title: t::TAB_PRINT, paragraphs: &[t::HELP_PRINT], keys: &[] },
    }
}

pub fn help_dialog(tab: Tab, game: Option<Game>, language: Language) -> Html {
    let topic = topic(tab);
    let paragraphs = |phrases: &[Phrase]| -> Html {
        phrases.iter().map(|phrase| html!(<p>{ language.say(*phrase) }</p>)).collect()
    };
    html! {
        <Dialog title={language.say(t::HELP)}>
            <div class="prose">
                if let Some(game) = game {
                    <p class="statement">{ language.statement(&game) }</p>
                    <ul>
                        for rule in language.rules_in_full(&game) {
                            <li>{ rule }</li>
                        }
                    </ul>
                }
                <section>
                    <h3>{ language.say(topic.title) }</h3>
                    { paragraphs(topic.paragraphs) }
                    <div class="keyboard-help">{ paragraphs(topic.keys) }</div>
                </section>
                <section>
                    <h3>{ language.say(t::HELP_KEEPING) }</h3>
                    { paragraphs(&[t::HELP_PRIVATE, t::HELP_HOME_SCREEN, t::HELP_IN_APP]) }
                </section>
                <section>
                    <h3>{ language.say(t::HELP_CREDITS) }</h3>
                    { paragraphs(&[t::HELP_CREDIT_LEVELS, t::HELP_CREDIT_CARDS]) }
                    <p><a href="licences.txt" target="_blank">{ language.say(t::HELP_LICENCES) }</a></p>
                </section>
            </div>
        </Dialog>
    }
}
