//! The one picker of games, for Cards, Play and Print. The chosen game shows its settings.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::{
    app::{
        state::{
            self,
            games::{Action, Games, Setting, settings_of},
        },
        ui::widgets::{Button, Choice, Complaint, InView, Segments, Switch, TextField},
        words::{Language, screens as t},
    },
    cards::{Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Op},
};

pub fn games_dialog(games: &Games, language: Language) -> Html {
    let chosen = games.as_typed();
    let option = |kind| {
        let game = if kind == chosen.kind { chosen } else { games.of(kind) };
        // Until Custom is adjusted its rules read the same as 24's, so it gets its own description.
        let description = if game == Game::standard(GameKind::Custom) {
            language.say(t::CUSTOM_IS).into()
        } else {
            language.statement(&game)
        };
        html! {
            <Button class="option" pressed={kind == chosen.kind} action={Action::Choose(kind)}>
                <span class="title">{ language.game_title(kind) }</span>
                { " " }
                <span class="note">{ description }</span>
            </Button>
        }
    };
    let keys = html! {
        <>
            if chosen != Game::standard(chosen.kind) {
                <Button class="tool" action={Action::Reset}>{ language.say(t::USUAL_RULES) }</Button>
            }
            <Button class="tool primary" action={state::Action::CloseDialog}>{ language.say(t::DONE) }</Button>
        </>
    };
    html! {
        <Dialog title={language.say(t::GAMES)} {keys}>
            <div class="options">
                for kind in GameKind::EACH {
                    if kind == chosen.kind {
                        <InView class="chosen">
                            { option(kind) }
                            for setting in settings_of(kind) {
                                { setting_row(setting, games, language) }
                            }
                        </InView>
                    } else {
                        { option(kind) }
                    }
                }
            </div>
        </Dialog>
    }
}

fn setting_row(setting: Setting, games: &Games, language: Language) -> Html {
    let game = games.game();
    let row = |label, control: Html| html!(<div class="setting"><span>{ language.say(label) }</span>{ control }</div>);
    let segments = |label, choices: Vec<Choice>| {
        row(label, html!(<Segments label={language.say(label)} {choices} />))
    };
    match setting {
        Setting::Target => {
            html!(<>{ row(t::TARGET, target_field(games, language)) }{ target_complaint(games) }</>)
        }
        Setting::Size => row(t::NUMBERS, size_stepper(&game, language)),
        Setting::Highest => {
            let up_to = |(highest, name)| {
                Choice::new(name, game.highest == highest, Action::SetHighest(highest))
            };
            segments(t::CARDS_UP_TO, [(6, "6"), (9, "9"), (10, "10"), (13, "K")].map(up_to).into())
        }
        Setting::Faces if game.highest <= 10 && game.faces == Faces::Ranked => Html::default(),
        Setting::Faces => {
            let worth =
                |(faces, name)| Choice::new(name, game.faces == faces, Action::SetFaces(faces));
            let each = [(Faces::Ranked, "11–13"), (Faces::Ten, "10"), (Faces::One, "1")];
            segments(t::FACES, each.map(worth).into())
        }
        Setting::Signs => {
            let sign = |op: Op| {
                let is_allowed = game.rules.signs.contains(op);
                Choice::new(op.symbol(), is_allowed, Action::AllowSign(op, !is_allowed))
            };
            segments(t::SIGNS, Op::ALL.map(sign).into())
        }
        Setting::RedIsNegative => html! {
            <Switch is_on={game.red_is_negative} action={Action::SetRedIsNegative(!game.red_is_negative)}>
                <span>{ language.say(t::RED_IS_NEGATIVE) }</span>
                <span class="example" aria-hidden="true">{ "♥\u{fe0e}3 = −3" }</span>
            </Switch>
        },
        Setting::Rule(rule) => {
            let (is_on, (name, example)) = (game.rules.has(rule), t::switch_for(rule));
            html! {
                <Switch {is_on} action={Action::SetRule(rule, !is_on)}>
                    <span>{ language.say(name) }</span>
                    <span class="example" aria-hidden="true">{ language.say(example) }</span>
                </Switch>
            }
        }
    }
}

fn target_field(games: &Games, language: Language) -> Html {
    let saved = || games.game().target.map(|target| target.to_string()).unwrap_or_default();
    let text = games.draft.as_ref().map_or_else(saved, |draft| draft.text.clone());
    html!(<TextField {text} label={language.say(t::TARGET)} example="?" on_input={state::Action::Type} submit={state::Action::Submit} />)
}

fn target_complaint(games: &Games) -> Html {
    let Some((draft, Err(error))) = games.draft.as_ref().zip(games.read_draft()) else {
        return Html::default();
    };
    let is_mistake = draft.is_submitted || !(draft.is_blank() || error.is_unfinished());
    html!(<Complaint {error} {is_mistake} />)
}

fn size_stepper(game: &Game, language: Language) -> Html {
    let key = |sign, label, size| {
        let disabled = !(MIN_NUMBERS..=MAX_NUMBERS).contains(&size);
        html!(<Button class="pill" label={language.say(label)} {disabled} action={Action::SetSize(size)}>{ sign }</Button>)
    };
    html! {
        <div class="stepper">
            { key("−", t::FEWER_NUMBERS, game.size - 1) }
            <span class="count">{ game.size }</span>
            { key("+", t::MORE_NUMBERS, game.size + 1) }
        </div>
    }
}
