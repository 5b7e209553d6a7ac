//! Measures the time spent on a hand or round. Each action reads the stopwatch and adds the elapsed
//! time to whatever was on screen. It is never stored, so no time passes while the app is closed.

use super::moment::Moment;

/// The most that one pause counts for, so that an interruption does not swamp a day's average.
const LONGEST_THOUGHT_MS: u64 = 120_000;
/// A pause this long is not counted at all, because the player probably left or the device slept.
const ABSENCE_MS: u64 = 600_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    /// When it was last read, in milliseconds since 1970.
    read_at: Option<u64>,
}

impl Stopwatch {
    /// The milliseconds of play since it was last read.
    pub fn lap(&mut self, now: Moment) -> u32 {
        let since = self.read_at.replace(now.milliseconds).unwrap_or(now.milliseconds);
        match now.milliseconds.saturating_sub(since) {
            ABSENCE_MS.. => 0,
            pause => pause.min(LONGEST_THOUGHT_MS) as u32,
        }
    }
}
