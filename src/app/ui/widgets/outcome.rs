//! The result area: the only part of a screen that scrolls, and the part that is read out.

use yew::prelude::*;

use super::{button::Button, in_view::InView};
use crate::{
    app::{
        state::{
            Action,
            work::{Progress, ResultStatus},
        },
        ui::hooks::use_language,
        words::{Language, screens as t, sentence},
    },
    search::Status,
    text::TextError,
};

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    #[prop_or_default]
    pub standing: Option<ResultStatus>,
    /// Identifies what is shown. When it changes, the area scrolls back to the top.
    #[prop_or_default]
    pub subject: AttrValue,
    /// Keys fixed beneath the scrolling area, so that they stay visible however long the result is.
    #[prop_or_default]
    pub keys: Html,
    /// Whether the result ends with the [`Footer`], as it does on screens that a written page can
    /// show.
    #[prop_or_default]
    pub has_footer: bool,
    pub children: Html,
}

/// The description and links of the written page that the visitor arrived on.
#[derive(Clone, PartialEq)]
pub struct Footer(pub Html);

#[component]
pub fn Outcome(props: &OutcomeProps) -> Html {
    let OutcomeProps { standing, subject, keys, has_footer, children } = props;
    let language = use_language();
    let footer = use_context().filter(|_| *has_footer).map(|Footer(footer)| footer);
    html! {
        <section
            class="result"
            data-status={standing.map(ResultStatus::name)}
            aria-label={language.say(t::RESULT)}
            aria-live="polite"
            aria-busy={(*standing == Some(ResultStatus::Searching)).then_some("true")}
        >
            <div class="viewport">
                <div key={subject.as_str()} class="scroller" tabindex="0">
                    { children.clone() }
                    { footer.unwrap_or_default() }
                </div>
            </div>
            <div class="result-keys">{ keys.clone() }</div>
        </section>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Bad,
    Calm,
}

impl From<Status> for Tone {
    fn from(status: Status) -> Tone {
        match status {
            Status::Solved => Tone::Good,
            Status::Impossible => Tone::Bad,
            Status::GaveUp => Tone::Calm,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct HeadlineProps {
    pub tone: Tone,
    pub text: AttrValue,
}

/// A one-line verdict. Each tone has a sign as well as a colour, so colour is never the only cue.
#[component]
pub fn Headline(HeadlineProps { tone, text }: &HeadlineProps) -> Html {
    let (class, sign) = match tone {
        Tone::Good => ("good", "✓"),
        Tone::Bad => ("bad", "✕"),
        Tone::Calm => ("calm", "…"),
    };
    html! {
        <p class={classes!("headline", class)}>
            <span class="sign" aria-hidden="true">{ sign }</span>
            <span>{ sentence(text) }</span>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct ComplaintProps {
    pub error: TextError,
    /// Whether to show the error as a mistake. False while further typing could still fix it.
    #[prop_or(true)]
    pub is_mistake: bool,
}

#[component]
pub fn Complaint(ComplaintProps { error, is_mistake }: &ComplaintProps) -> Html {
    let text = AttrValue::from(use_language().explain(error));
    html! {
        <InView when={&text}>
            <Headline tone={if *is_mistake { Tone::Bad } else { Tone::Calm }} text={&text} />
        </InView>
    }
}

/// A progress bar and a Stop key, or why the search is not running. It is empty when idle.
pub fn search_progress(progress: Progress, has_answer: bool, language: Language) -> Html {
    let again = |text, label| {
        html! {
            <>
                <Headline tone={Tone::Calm} text={language.say(text)} />
                <Button class="pill" action={Action::Retry}>{ language.say(label) }</Button>
            </>
        }
    };
    match progress {
        Progress::Failed => again(t::SOLVER_FAILED, t::TRY_AGAIN),
        Progress::Stopped if !has_answer => again(t::STOPPED, t::SEARCH_AGAIN),
        Progress::Stopped | Progress::Idle => Html::default(),
        Progress::Searching { percent } => html! {
            <div class="progress">
                <progress max="100" value={percent.to_string()} aria-label={language.say(t::SEARCHING)} />
                <Button class="pill" action={Action::Stop}>{ language.say(t::STOP) }</Button>
            </div>
        },
    }
}
