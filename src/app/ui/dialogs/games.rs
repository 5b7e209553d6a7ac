//! The one picker of games, for Cards, Practice and Print. The chosen game shows its settings.

use std::rc::Rc;

use yew::prelude::*;

use super::dialog::Dialog;
use crate::{
    app::{
        state::{
            self,
            games::{Action, Games, Setting, settings_of},
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Choice, Complaint, InView, Segments, Switch, TextField},
        },
        words::screens as t,
    },
    cards::{Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Op},
};

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub games: Rc<Games>,
}

#[component]
pub fn GamesDialog(GamesProps { games }: &GamesProps) -> Html {
    let (language, chosen) = (use_language(), games.game());
    let option = |kind| {
        let game = games.of(kind);
        html! {
            <Button class="option" pressed={kind == chosen.kind} action={Action::Choose(kind)}>
                <span class="title">{ language.game_title(kind) }</span>
                { " " }
                <span class="note">{ language.statement(&game) }</span>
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
                                <>
                                    <SettingRow {setting} game={chosen} is_refused={games.refusal.is_some()} />
                                    if let (Setting::Target, Some(error)) = (setting, &games.refusal) {
                                        <Complaint error={error.clone()} is_mistake={!error.piece.is_empty()} />
                                    }
                                </>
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

#[derive(PartialEq, Properties)]
struct SettingProps {
    setting: Setting,
    game: Game,
    /// Whether the target being typed cannot be taken.
    is_refused: bool,
}

#[component]
fn SettingRow(&SettingProps { setting, game, is_refused }: &SettingProps) -> Html {
    let language = use_language();
    let row = |label, control: Html| html!(<div class="setting"><span>{ language.say(label) }</span>{ control }</div>);
    let segments = |label, choices: Vec<Choice>| {
        row(label, html!(<Segments label={language.say(label)} {choices} />))
    };
    match setting {
        Setting::Target => row(t::TARGET, html!(<TargetField {game} {is_refused} />)),
        Setting::Size => row(t::NUMBERS, html!(<SizeStepper {game} />)),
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
        Setting::Rule(switch) => {
            let is_on = switch.is_on(game.rules);
            html! {
                <Switch {is_on} action={Action::SetRule(switch, !is_on)}>
                    <span>{ language.say(switch.name()) }</span>
                    <span class="example" aria-hidden="true">{ language.say(switch.example()) }</span>
                </Switch>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    game: Game,
}

#[derive(PartialEq, Properties)]
struct TargetProps {
    game: Game,
    is_refused: bool,
}

#[component]
fn TargetField(TargetProps { game, is_refused }: &TargetProps) -> Html {
    let language = use_language();
    // What is being typed stays as typed: `1.` must not turn into `1` under the cursor.
    let typed = use_mut_ref(String::new);
    let target = game.target.map(|target| target.to_string()).unwrap_or_default();
    let is_as_typed = *is_refused || typed.borrow().trim().parse().ok() == game.target;
    let text = if is_as_typed { typed.borrow().clone() } else { target };
    let on_input = Callback::from(move |text: String| {
        typed.replace(text.clone());
        Action::TypeTarget(text).into()
    });
    html!(<TextField {text} label={language.say(t::TARGET)} example="?" {on_input} submit={state::Action::CloseDialog} />)
}

#[component]
fn SizeStepper(GameProps { game }: &GameProps) -> Html {
    let language = use_language();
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
