//! The one case that cannot be worked backwards: zero times or over anything is zero, so every
//! form on the other cards will do.

use super::{FormFinder, List, PendingList};
use crate::cards::engines::{
    card_set::{CardSet, size},
    counting::{
        forms::Form,
        magnitude::{Int, Magnitude},
        operand_roles::Join,
    },
};

impl<I: Int> FormFinder<I> {
    #[cold]
    pub(super) fn find_zero_times_any_form(
        &mut self,
        into: &mut PendingList,
        small: CardSet,
        large: CardSet,
    ) {
        let zeros = self.list(small, Magnitude::integer(I::zero()));
        for x in self.every_form(large) {
            for zero in zeros.clone() {
                if into.is_enough {
                    return;
                }
                let (zero, x) = (self.lists[zero as usize], self.lists[x as usize]);
                self.add_joined(into, zero, Join::A_TIMES_X, x, true);
                if !self.forms.node(x).value.is_zero() {
                    self.add_joined(into, zero, Join::A_OVER_X, x, true);
                }
            }
        }
    }

    /// Every form on `set` that the rules allow, whatever its value.
    pub(super) fn every_form(&mut self, set: CardSet) -> List {
        if size(set) == 1 {
            return set.trailing_zeros()..set.trailing_zeros() + 1;
        }
        if let Some((_, list)) = self.every_form_lists.iter().find(|(known, _)| *known == set) {
            return list.clone();
        }
        let mut pending_list = self.begin();
        'splits: for (small, large) in self.index.sets.splits(set) {
            let xs = self.every_form(large);
            for a in self.every_form(small) {
                for x in xs.clone() {
                    let (a, x) = (self.lists[a as usize], self.lists[x as usize]);
                    self.add_every_join(&mut pending_list, a, x);
                    if pending_list.is_enough {
                        break 'splits;
                    }
                }
            }
        }
        let list = self.store(pending_list);
        self.every_form_lists.push((set, list.clone()));
        list
    }

    fn add_every_join(&mut self, into: &mut PendingList, a: Form, x: Form) {
        let (a_value, x_value) = (self.forms.node(a).value, self.forms.node(x).value);
        let difference =
            if a_value.is_less_than(x_value) { Join::X_MINUS_A } else { Join::A_MINUS_X };
        let results = [
            (Join::A_PLUS_X, a_value.plus(x_value)),
            (difference, a_value.gap(x_value)),
            (Join::A_TIMES_X, a_value.times(x_value)),
            (Join::A_OVER_X, a_value.over(x_value)),
            (Join::X_OVER_A, x_value.over(a_value)),
        ];
        for (join, value) in results {
            if self.index.allowed(value).is_some() {
                self.add_joined(into, a, join, x, value.is_zero());
            }
        }
    }
}
