//! Recovers which answers had been seen from old records. Version 3 stored that with the results,
//! and version 2 always showed a daily round's best answer.

use super::Stored;
use crate::{
    app::{
        protocol::LevelId,
        state::{seen::Seen, storage::format::Reading},
    },
    cards::dealing::daily,
};

pub(super) fn take_sightings(reading: &Reading, seen: &mut Seen) -> Option<()> {
    let Stored { daily_tens, daily_rounds, levels: [_, hinted, missed], .. } = reading.parse()?;
    for row in reading.rows(daily_tens, Some) {
        // The last number has one bit for each hand, set if its answer was shown.
        if let [day, _, _, hands @ (1..)] = row[..] {
            let shown =
                daily::ten(day).into_iter().enumerate().filter(|(at, _)| hands >> at & 1 == 1);
            seen.lasting.extend(shown.map(|(_, hand)| (&hand).into()));
        }
    }
    for row in reading.rows(daily_rounds, Some) {
        if let [day, _] | [day, _, _, _, 1] = row[..] {
            seen.lasting.insert((&daily::countdown_round(day)).into());
        }
    }
    for ids in [hinted, missed] {
        seen.lasting.extend(reading.rows(ids, |id| Some(id.parse::<LevelId>().ok()?.into())));
    }
    Some(())
}
