//! The screen for a hand in play, whichever mode dealt it.

use yew::prelude::*;

use super::{
    board::{Cards, Look, last_row, signs},
    clock::timer,
    digit_pad::digit_pad,
    feedback::{feedback, opening},
    goal_line::goal_line,
    props::PlayProps,
    saying::unsaid,
};
use crate::{
    app::{
        state::{
            self,
            play::{
                Action, Mode,
                board::Board,
                round::{Guidance, Round, RoundAction},
                saying::is_first_sums,
            },
            work::Progress,
        },
        ui::widgets::{Button, Figure, Outcome, Screen, search_progress},
        words::{Language, Phrase, screens as t},
    },
    cards::Game,
};

/// What a mode puts around its hand.
#[derive(Default)]
pub struct Surround {
    pub bar: Html,
    /// The mode's score, progress or difficulty, shown beside the target.
    pub standing: Html,
    /// The hand's number in its set. It tells two hands apart if the same cards come twice in a
    /// row.
    pub number: usize,
    /// Text to show instead of the usual reminder of the rules.
    pub prompt: Option<String>,
    /// The key that follows this hand, if that is not Next hand.
    pub onward: Option<(Phrase, state::Action)>,
}

/// The screen shown while hands are dealt. It has the same layout as a hand in play, so that the
/// bar does not move when they arrive.
pub fn dealing_screen(bar: Html, progress: Progress, language: Language) -> Html {
    html! {
        <Screen name="playing" scene="dealing" {bar}>
            <Outcome>{ search_progress(progress, false, language) }</Outcome>
        </Screen>
    }
}

pub fn play_screen(
    props: &PlayProps,
    round: &Round,
    game: &Game,
    surround: Surround,
    language: Language,
) -> Html {
    let Surround { bar, standing, number, prompt, onward } = surround;
    let cache = &props.cache;
    let board = &round.board;
    let is_live = !round.is_over();
    let has_hint = matches!(
        round.guidance(cache),
        Guidance::NotAsked | Guidance::Waiting | Guidance::Hints { has_more: true, .. }
    );
    let beside = html! {
        <>
            if props.mode != Mode::Sprint {
                { timer(props.tab.timer, props.tab.timer_ms(props.mode, props.game), language) }
            }
            { standing }
        </>
    };
    let stage =
        goal_line(t::MAKE, html!(<Figure value={board.puzzle.target()} />), beside, language);
    let key = |class, label, play, is_enabled: bool| html!(<Button {class} disabled={!is_enabled} action={Action::Round(play)}>{ language.say(label) }</Button>);
    let (name, action) = onward.unwrap_or((t::NEXT_HAND, Action::Round(RoundAction::Next).into()));
    let onward = round
        .is_over()
        .then(|| html!(<Button class="key primary small" {action}>{ language.say(name) }</Button>));
    // These keys stay, disabled, when the hand is over, so that a late tap cannot hit another key
    // in their place.
    let helps = html! {
        <>
            if props.mode != Mode::Sprint {
                { key("tool", t::HINT, RoundAction::Hint, is_live && has_hint && round.saying.is_none()) }
                { key("tool", t::ANSWER, RoundAction::Reveal, is_live) }
            }
            if props.mode.can_skip() {
                { key("tool", t::SKIP, RoundAction::Next, is_live) }
            }
        </>
    };
    let look = Look::of(&board.puzzle, game);
    // Show the original cards again when players may be looking for another way to solve them.
    let is_dealt_again = !is_live && (props.is_projecting || round.ways_passed > 0);
    let shown = if is_dealt_again { Board::new(board.puzzle.clone()) } else { board.clone() };
    let unsaid = round.saying.as_ref().map(|saying| AttrValue::from(unsaid(saying)));
    let praise = round.praise().filter(|_| round.ways_passed == 0);
    let controls = html! {
        <>
            <Cards board={shown} {look} is_live={is_live && unsaid.is_none()} unsaid={unsaid.clone()} {praise} />
            if unsaid.is_some() {
                { digit_pad() }
            } else {
                { signs(board, is_live, None, onward, language) }
            }
            { last_row(board, is_live, helps, language) }
        </>
    };
    let opening =
        opening(round, look, prompt, props.records.is_beginner() && !props.is_projecting, language);
    let scene = AttrValue::from(format!("{number} {} {is_live}", board.puzzle));
    let name = if is_first_sums(&board.puzzle) { "playing first-sums" } else { "playing" };
    html! {
        <Screen {name} scene={&scene} {bar} {stage} {controls}>
            <Outcome subject={&scene}>
                { feedback(round, cache, props.work.progress(), opening, language) }
            </Outcome>
        </Screen>
    }
}
