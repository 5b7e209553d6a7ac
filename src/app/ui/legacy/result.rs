//! The result area: the only part of a screen that scrolls, and the part that is read out.

use yew::prelude::*;

use super::{all, div, paragraph, span, when};
use crate::{
    app::state::Action,
    app::ui::Ui,
    app::words::{screens as t, sentence},
    search::Status,
    text::TextError,
};

#[derive(Clone, Copy)]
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

/// A colour never comes without a sign.
pub fn headline(tone: Tone, text: &str) -> Html {
    let (class, sign) =
        [("headline good", "✓"), ("headline bad", "✕"), ("headline calm", "…")][tone as usize];
    paragraph(
        class,
        all([
            html!(<span class="sign" aria-hidden="true">{ sign }</span>),
            span("", sentence(text)),
        ]),
    )
}

impl Ui<'_> {
    /// `status` is public, as `data-status`. A new `subject` scrolls back to the top.
    pub fn result(self, status: Option<&'static str>, subject: &str, content: Html) -> Html {
        let busy = (status == Some("searching")).then_some("true");
        html! {
            <section class="result" data-status={status} aria-label={self.say(t::RESULT)} aria-live="polite" aria-busy={busy}>
                <div key={subject} class="scroller" tabindex="0">{ content }</div>
            </section>
        }
    }

    /// The status of the search under way, given what it has settled so far.
    pub fn search_status(self, settled: Option<Status>) -> &'static str {
        match self.model.work.is_searching() {
            true => "searching",
            false => settled.unwrap_or(Status::GaveUp).name(),
        }
    }

    /// Progress and a Stop key, or why the search is not running.
    pub fn progress(self, has_answer: bool) -> Html {
        let work = &self.model.work;
        let again = |label, text| {
            all([
                headline(Tone::Calm, self.say(text)),
                self.button("pill", self.say(label), Action::Retry).into(),
            ])
        };
        if work.progress() == crate::app::state::work::Progress::Failed {
            return again(t::TRY_AGAIN, t::SOLVER_FAILED);
        }
        if work.progress() == crate::app::state::work::Progress::Stopped && !has_answer {
            return again(t::SEARCH_AGAIN, t::STOPPED);
        }
        when(work.is_searching(), || {
            let bar =
                html!(<progress max="100" value={"50"} aria-label={self.say(t::SEARCHING)} />);
            div("progress", [bar, self.button("pill", self.say(t::STOP), Action::Stop).into()])
        })
    }

    pub fn complaint(self, error: &TextError, is_mistake: bool) -> Html {
        headline(if is_mistake { Tone::Bad } else { Tone::Calm }, &self.language.explain(error))
    }

    /// How typed text was read.
    pub fn reading(self, canonical: String) -> Html {
        paragraph("note", all([self.say(t::READ_AS).into(), span("code", canonical)]))
    }

    /// Hint and Answer, for when answers are hidden. `hint` is `None` when there are no more.
    pub fn hint_keys(self, hint: Option<Action>, reveal: Action) -> Html {
        let has_hint = hint.is_some();
        let hint = self
            .button("pill primary", self.say(t::HINT), hint.unwrap_or(reveal.clone()))
            .enabled(has_hint);
        div("pills", [hint.into(), self.button("pill", self.say(t::ANSWER), reveal).into()])
    }
}
