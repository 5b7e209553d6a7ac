//! Messages about the app itself, shown until they are dismissed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    StorageBlocked,
    StorageFull,
    StorageUnreadable,
    StorageNewer,
    BadHands,
    Imported,
    ImportUnreadable,
    ImportNewer,
    ImportTooLarge,
    UpdateReady,
}
