//! Time, as the reducers are told it.

/// When an action happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub milliseconds: u64,
    /// Days since 1970, by the device's calendar.
    pub day: u32,
    /// Minutes until the next day begins, rounded up.
    pub minutes_left: u16,
}
