//! Notices about storage, imports, links and updates, and the offer to undo the last change.

use yew::prelude::*;

use super::widgets::{Button, Glyph, Icon};
use crate::app::{
    browser::page,
    state::{Action, Notice, link::MAX_HANDS, storage::MAX_IMPORT_BYTES},
    words::{Language, Phrase, screens as t},
};

pub fn notice_bar(notice: Option<Notice>, language: Language) -> Html {
    html! {
        <div class="notices" role="status">
            if let Some(notice) = notice {
                <div class={classes!("notice", (!notice.is_good_news()).then_some("failed"))}>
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
        Notice::LevelCutShort => t::LEVEL_CUT_SHORT,
        Notice::Imported => t::IMPORTED,
        Notice::ImportedInPart => t::IMPORTED_IN_PART,
        Notice::ImportUnreadable => t::IMPORT_UNREADABLE,
        Notice::ImportNewer => t::IMPORT_NEWER,
        Notice::UpdateReady => t::UPDATE_READY,
    };
    language.say(phrase).into()
}

/// The offer to undo. It is drawn over the header, so that it neither moves nor covers any of the
/// screen's keys.
pub fn undo_offer(what: Option<Phrase>, language: Language) -> Html {
    html! {
        <section class="undo-offer" aria-live="polite" aria-label={what.map(|_| language.say(t::LAST_CHANGE))}>
            if let Some(what) = what {
                <p>{ language.say(what) }</p>
                <Button class="link" action={Action::Undo}>{ language.say(t::UNDO_IT) }</Button>
                <Button class="quiet" label={language.say(t::DISMISS)} action={Action::DismissUndo}>
                    <Icon glyph={Glyph::Cross} />
                </Button>
            }
        </section>
    }
}
