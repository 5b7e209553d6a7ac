//! The map of every target, in words that the page and the command line share.

use super::{Language, say};
use crate::cards::TargetMap;

#[rustfmt::skip]
impl Language {
    pub fn targets_made(self, map: &TargetMap) -> String {
        let (made, all) = (map.made(), map.iter().count());
        if map.is_complete() {
            say!(self, "{0} of {1} can be made", "{1} 个数里能算出 {0} 个", made, all)
        } else {
            say!(self, "{0} of {1} found, and there may be more", "{1} 个数里已找到 {0} 个，可能还有", made, all)
        }
    }
}
