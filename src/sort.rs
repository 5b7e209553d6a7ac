//! Two sorts that share their code. The standard ones are compiled anew for each kind of item and
//! each comparison, and every copy adds kilobytes to the wasm.

/// A stable insertion sort, for a hand's cards, a sum's terms and other lists of a few items.
pub(crate) fn sort_few_by<T>(items: &mut [T], mut is_less: impl FnMut(&T, &T) -> bool) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && is_less(&items[at], &items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

pub(crate) fn sort_few<T: Ord>(items: &mut [T]) {
    sort_few_by(items, T::lt);
}

pub(crate) fn sort_few_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_few_by(items, |a, b| key(a) < key(b));
}

/// A stable sort for any length. It sorts the keys, which are of one type whatever the items are.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(rank);
}

/// The rank that orders by `first`, and then by `second`.
pub(crate) fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_items_end_in_the_order_of_the_standard_stable_sort() {
        for length in 0..=5 {
            for digits in 0..4_u32.pow(length) {
                let mut ours: Vec<_> = (0..length).map(|at| (digits >> (2 * at) & 3, at)).collect();
                let mut standard = ours.clone();
                sort_few_by_key(&mut ours, |(key, _)| *key);
                standard.sort_by_key(|(key, _)| *key);
                assert_eq!(ours, standard);
            }
        }
    }
}
