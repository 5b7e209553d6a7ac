//! What the app has to say about itself, and its offer to undo.

use yew::prelude::*;

use super::{
    hooks::use_language,
    widgets::{Button, Glyph, Icon},
};
use crate::app::{
    browser::page,
    state::{Action, Notice, link::MAX_HANDS, storage::MAX_IMPORT_BYTES},
    words::{Language, Phrase, screens as t},
};

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub notice: Option<Notice>,
}

#[component]
pub fn NoticeBar(&NoticeProps { notice }: &NoticeProps) -> Html {
    let language = use_language();
    html! {
        <div class="notices" role="status">
            if let Some(notice) = notice {
                <div class="notice">
                    <p>{ wording(notice, language) }</p>
                    if notice == Notice::UpdateReady {
                        <Button class="pill primary" action={Callback::from(|()| page::apply_update())}>
                            { language.say(t::UPDATE) }
                        </Button>
                    }
                    <Button class="quiet" label={language.say(t::DISMISS)} action={Action::Notify(None)}>
                        <Icon glyph={Glyph::Cross} />
                    </Button>
                </div>
            }
        </div>
    }
}

fn wording(notice: Notice, language: Language) -> String {
    let phrase = match notice {
        Notice::BadHands => return language.fill(t::BAD_HANDS, [&MAX_HANDS]),
        Notice::ImportTooLarge => {
            return language.fill(t::IMPORT_TOO_LARGE, [&(MAX_IMPORT_BYTES / 1_000_000)]);
        }
        Notice::StorageBlocked => t::STORAGE_BLOCKED,
        Notice::StorageFull => t::STORAGE_FULL,
        Notice::StorageUnreadable => t::STORAGE_UNREADABLE,
        Notice::StorageNewer => t::STORAGE_NEWER,
        Notice::Imported => t::IMPORTED,
        Notice::ImportUnreadable => t::IMPORT_UNREADABLE,
        Notice::ImportNewer => t::IMPORT_NEWER,
        Notice::UpdateReady => t::UPDATE_READY,
    };
    language.say(phrase).into()
}

#[derive(PartialEq, Properties)]
pub struct UndoProps {
    /// What was discarded.
    pub what: Option<Phrase>,
}

/// It lies over the header, so that it moves no key and covers none of the screen's.
#[component]
pub fn UndoOffer(&UndoProps { what }: &UndoProps) -> Html {
    let language = use_language();
    html! {
        <section class="undo-offer" aria-live="polite" aria-label={what.map(|_| language.say(t::LAST_CHANGE))}>
            if let Some(what) = what {
                <p>{ language.say(what) }</p>
                <Button class="link" action={Action::Undo}>{ language.say(t::UNDO_IT) }</Button>
                <Button class="quiet" label={language.say(t::DISMISS)} action={Action::ForgoUndo}>
                    <Icon glyph={Glyph::Cross} />
                </Button>
            }
        </section>
    }
}
