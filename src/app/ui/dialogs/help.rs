//! Help: the rules, the keys, credits and licences.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::{
    app::words::{Language, Phrase, screens as t},
    cards::Game,
};

const TOPICS: [(Phrase, &[Phrase]); 6] = [
    (t::TAB_CARDS, &[t::HELP_CARDS, t::HELP_CHECK, t::HELP_SAME]),
    (t::TAB_CALCULATOR, &[t::HELP_CALCULATOR]),
    (t::TAB_PRACTICE, &[t::HELP_PRACTICE]),
    (t::TAB_PRINT, &[t::HELP_PRINT]),
    (
        t::HELP_KEYBOARD,
        &[t::HELP_KEYS_CARDS, t::HELP_KEYS_CALCULATOR, t::HELP_KEYS_PRACTICE, t::HELP_KEYS_DUEL],
    ),
    (t::HELP_KEEPING, &[t::HELP_PRIVATE, t::HELP_HOME_SCREEN, t::HELP_IN_APP]),
];

pub fn help_dialog(game: &Game, language: Language) -> Html {
    html! {
        <Dialog title={language.say(t::HELP)}>
            <div class="prose">
                <p class="statement">{ language.statement(game) }</p>
                <ul>
                    for rule in language.rules_in_full(game) {
                        <li>{ rule }</li>
                    }
                </ul>
                for (title, paragraphs) in TOPICS {
                    <section>
                        <h3>{ language.say(title) }</h3>
                        for paragraph in paragraphs {
                            <p>{ language.say(*paragraph) }</p>
                        }
                    </section>
                }
                <section>
                    <h3>{ language.say(t::HELP_CREDITS) }</h3>
                    <p>{ language.say(t::HELP_CREDIT_LEVELS) }</p>
                    <p>{ language.say(t::HELP_CREDIT_CARDS) }</p>
                    <p><a href="licences.txt" target="_blank">{ language.say(t::HELP_LICENCES) }</a></p>
                </section>
            </div>
        </Dialog>
    }
}
