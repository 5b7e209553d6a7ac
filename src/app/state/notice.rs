//! Messages about the app itself.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    StorageBlocked,
    StorageFull,
    StorageUnreadable,
    StorageNewer,
    BadHands,
    LevelCutShort,
    Imported,
    ImportedInPart,
    ImportUnreadable,
    ImportNewer,
    ImportTooLarge,
    UpdateReady,
}

impl Notice {
    /// Whether the notice is only about the user's last action, and so disappears when they move
    /// on. Other notices stay until dismissed.
    pub fn is_about_last_action(self) -> bool {
        use Notice::*;
        match self {
            BadHands | LevelCutShort | Imported | ImportedInPart | ImportUnreadable
            | ImportNewer | ImportTooLarge => true,
            StorageBlocked | StorageFull | StorageUnreadable | StorageNewer | UpdateReady => false,
        }
    }

    pub fn is_good_news(self) -> bool {
        matches!(self, Notice::Imported | Notice::UpdateReady)
    }
}
