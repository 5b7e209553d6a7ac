//! Two sorts that compile to a few hundred bytes. The standard one adds 8 KB of wasm for each
//! type that it sorts.

use std::{cmp::Reverse, collections::BinaryHeap};

/// For a handful of items.
#[inline]
pub(super) fn sort_few<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for end in 1..items.len() {
        let (item, mut at) = (items[end], end);
        while at > 0 && key(items[at - 1]) > key(item) {
            items[at] = items[at - 1];
            at -= 1;
        }
        items[at] = item;
    }
}

/// Smallest first, sorting only as far as it is read.
pub(crate) fn ascending<T: Ord>(items: Vec<T>) -> impl Iterator<Item = T> {
    let mut heap: BinaryHeap<_> = items.into_iter().map(Reverse).collect();
    std::iter::from_fn(move || heap.pop().map(|Reverse(item)| item))
}
