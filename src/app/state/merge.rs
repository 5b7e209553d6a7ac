//! Helpers that the tabs use to merge a backup.

/// Takes `theirs` if `ours` is untouched.
pub(super) fn take_if_untouched<T: Clone + Default + PartialEq>(ours: &mut T, theirs: &T) {
    if *ours == T::default() {
        ours.clone_from(theirs);
    }
}

/// Adds each item of `theirs` that is not in `ours`. An item in both lists is combined by `join`.
pub(super) fn merge_lists<T: Clone>(
    ours: &mut Vec<T>,
    theirs: &[T],
    is_same: impl Fn(&T, &T) -> bool,
    join: impl Fn(&mut T, &T),
) {
    for item in theirs {
        match ours.iter_mut().find(|our| is_same(our, item)) {
            Some(our) => join(our, item),
            None => ours.push(item.clone()),
        }
    }
}
