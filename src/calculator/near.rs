//! Known levels that are a slip or two away from the one entered. A level entered slightly wrong
//! often has a solution too, which then fails in the game.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{
    Button, Digits, Goal, Level, Portal,
    known::{self, LevelName},
};
use crate::sort::sort_few_by_key;

/// A known level that the player may have meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NearMatch {
    /// Its name.
    pub name: LevelName,
    /// The level itself.
    pub level: Level,
    /// How it differs from the level entered.
    pub differences: Vec<Difference>,
}

/// One thing that a known level has, where the level entered has another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difference {
    /// It has this start.
    Start(i32),
    /// In place of the first goal it has the second.
    Goal(Goal, Goal),
    /// It has these goals too.
    MoreGoals(Vec<Goal>),
    /// It lacks this goal.
    NoGoal(Goal),
    /// It has this many moves.
    Moves(u8),
    /// In place of the first button it has the second.
    Button(Button, Button),
    /// It has this button too.
    MoreButton(Button),
    /// It lacks this button.
    NoButton(Button),
    /// It has this portal, or none.
    Portal(Option<Portal>),
    /// Whether holding Store is free in it.
    FreeHold(bool),
}

/// How surprising each kind of slip is. A match's weights are added up.
mod weight {
    /// Left out, perhaps on purpose: the move limit, or some of the goals.
    pub const OMITTED: usize = 1;
    /// A slip of a kind already made: whoever types one `+` for an append types them all.
    pub const REPEATED: usize = 0;
    /// A button that looks like another, or a lost minus.
    pub const MISREAD: usize = 2;
    /// A button, a move or the portal.
    pub const OVERLOOKED: usize = 3;
    pub const MISTYPED: usize = 4;
    /// The start or the only goal, by which a player knows a level.
    pub const MISTAKEN: usize = 6;

    /// The most that a match may weigh.
    pub const LIMIT: usize = 7;
    /// What each part that agrees outweighs. In a level of three parts, one that differs is more
    /// likely another level than a slip.
    pub const AGREEMENT: usize = 2;
    /// A match that weighs this much more than the best is not worth reading.
    pub const FAR_BEHIND: usize = 2;
}

const MOST_MATCHES: usize = 3;

/// The known levels that `level` is probably a slip for, likeliest first. A level that is itself
/// known, in any order of buttons, has none.
///
/// ```
/// use reckon::calculator::{self, Difference};
///
/// let near = calculator::near_matches(&"start 100 goal 101 moves 3 buttons +1 +9 reverse".parse()?);
/// assert_eq!(near[0].name.to_string(), "1-55");
/// assert!(matches!(near[0].differences[..], [Difference::Button(..)]));
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn near_matches(level: &Level) -> Vec<NearMatch> {
    if known::identify(level).is_some() {
        return Vec::new();
    }
    let compared = known::all().iter().map(|known| (Comparison::of(level, &known.level), known));
    let mut near: Vec<_> = compared.filter(|(comparison, _)| comparison.is_near()).collect();
    sort_few_by_key(&mut near, |(comparison, known)| {
        (comparison.weight, known.name.edition.is_some())
    });
    let best = near.first().map_or(0, |(comparison, _)| comparison.weight);
    near.into_iter()
        .take_while(|(comparison, _)| comparison.weight < best + weight::FAR_BEHIND)
        .take(MOST_MATCHES)
        .map(|(Comparison { differences, .. }, known)| NearMatch {
            name: known.name,
            level: known.level.clone(),
            differences,
        })
        .collect()
}

#[derive(Default)]
struct Comparison {
    differences: Vec<Difference>,
    weight: usize,
    agreements: usize,
}

impl Comparison {
    fn of(entered: &Level, known: &Level) -> Self {
        let mut comparison = Comparison::default();
        comparison.start(entered.start, known.start);
        comparison.goals(&entered.goals, &known.goals);
        if comparison.weight <= weight::LIMIT {
            comparison.moves(entered.moves, known.moves);
            comparison.buttons(&entered.buttons, &known.buttons);
            comparison.portal(entered.portal, known.portal);
            let has_store = |level: &Level| level.buttons.contains(&Button::Store);
            if has_store(entered) && has_store(known) && entered.free_hold != known.free_hold {
                comparison.differ(Difference::FreeHold(known.free_hold), weight::OVERLOOKED);
            }
        }
        comparison
    }

    fn is_near(&self) -> bool {
        self.weight <= weight::LIMIT && self.weight < weight::AGREEMENT * self.agreements
    }

    fn differ(&mut self, difference: Difference, weight: usize) {
        self.differences.push(difference);
        self.weight += weight;
    }

    fn start(&mut self, entered: i32, known: i32) {
        if entered == known {
            self.agreements += 1;
        } else {
            let weight = if entered == -known { weight::MISREAD } else { weight::MISTAKEN };
            self.differ(Difference::Start(known), weight);
        }
    }

    fn goals(&mut self, entered: &[Goal], known: &[Goal]) {
        // A word may have been entered as the number that spells it.
        let is_misread = |a: &Goal, b: &Goal| a.number().abs() == b.number().abs();
        let pairing = Pairing::of(entered, known, is_misread);
        self.agreements += pairing.shared;
        let is_recognised = pairing.shared + pairing.misread.len() > 0;
        let wrong = if is_recognised { weight::MISTYPED } else { weight::MISTAKEN };
        for (pairs, weight) in [(pairing.misread, weight::MISREAD), (pairing.changed, wrong)] {
            for (entered, known) in pairs {
                self.differ(Difference::Goal(entered.clone(), known.clone()), weight);
            }
        }
        for goal in pairing.extra {
            self.differ(Difference::NoGoal(goal.clone()), weight::MISTYPED);
        }
        if !pairing.missing.is_empty() {
            let goals = pairing.missing.into_iter().cloned().collect();
            self.differ(Difference::MoreGoals(goals), weight::OMITTED);
        }
    }

    fn moves(&mut self, entered: Option<u8>, known: Option<u8>) {
        match (entered, known) {
            (None, Some(known)) => self.differ(Difference::Moves(known), weight::OMITTED),
            (Some(entered), Some(known)) if entered != known => {
                self.differ(Difference::Moves(known), weight::OVERLOOKED);
            }
            _ => self.agreements += 1,
        }
    }

    fn buttons(&mut self, entered: &[Button], known: &[Button]) {
        let is_misread =
            |a: &Button, b: &Button| lookalikes(*a).contains(b) || has_lost_minus(*a, *b);
        let pairing = Pairing::of(entered, known, is_misread);
        self.agreements += pairing.shared;
        let kinds: Vec<_> =
            pairing.misread.iter().map(|(a, b)| (discriminant(*a), discriminant(*b))).collect();
        for (at, (entered, known)) in pairing.misread.into_iter().enumerate() {
            let is_repeated = kinds[..at].contains(&kinds[at]);
            let weight = if is_repeated { weight::REPEATED } else { weight::MISREAD };
            self.differ(Difference::Button(*entered, *known), weight);
        }
        for (entered, known) in pairing.changed {
            self.differ(Difference::Button(*entered, *known), weight::MISTYPED);
        }
        for button in pairing.missing {
            self.differ(Difference::MoreButton(*button), weight::OVERLOOKED);
        }
        for button in pairing.extra {
            self.differ(Difference::NoButton(*button), weight::MISTYPED);
        }
    }

    fn portal(&mut self, entered: Option<Portal>, known: Option<Portal>) {
        if entered == known {
            self.agreements += usize::from(known.is_some());
        } else {
            let weight = if known.is_some() { weight::OVERLOOKED } else { weight::MISTYPED };
            self.differ(Difference::Portal(known), weight);
        }
    }
}

/// Two lists, in any order, side by side. Each pair is what was entered, then what is known.
struct Pairing<'a, T> {
    shared: usize,
    misread: Vec<(&'a T, &'a T)>,
    changed: Vec<(&'a T, &'a T)>,
    extra: Vec<&'a T>,
    missing: Vec<&'a T>,
}

impl<'a, T: PartialEq> Pairing<'a, T> {
    fn of(entered: &'a [T], known: &'a [T], is_misread: impl Fn(&T, &T) -> bool) -> Self {
        let mut missing: Vec<_> = known.iter().filter(|item| !entered.contains(item)).collect();
        let shared = known.len() - missing.len();
        let mut misread = Vec::new();
        let mut extra = Vec::new();
        for item in entered.iter().filter(|item| !known.contains(item)) {
            match missing.iter().position(|other| is_misread(item, other)) {
                Some(at) => misread.push((item, missing.remove(at))),
                None => extra.push(item),
            }
        }
        let pairs = extra.len().min(missing.len());
        let changed = extra.drain(..pairs).zip(missing.drain(..pairs)).collect();
        Pairing { shared, misread, changed, extra, missing }
    }
}

/// Buttons whose labels are easily mistaken for this one's.
pub(super) fn lookalikes(button: Button) -> Vec<Button> {
    use Button::*;
    let append = |n| Append(Digits::of(n));
    let mut others = match button {
        Append(Digits { value: n, .. }) => vec![Add(n), Insert(n), Replace(n)],
        Add(n) => vec![append(n), DigitAdd(n), Grow(n)],
        Subtract(n) => vec![DigitSubtract(n)],
        DigitAdd(n) | Grow(n) => vec![Add(n)],
        DigitSubtract(n) => vec![Subtract(n)],
        Insert(n) | Replace(n) => vec![append(n), Insert(n), Replace(n)],
        Multiply { by: by @ (2 | 3), negative: false } => vec![Power(by)],
        Power(by) => vec![Multiply { by, negative: false }],
        ShiftLeft | ShiftRight | Shift => vec![ShiftLeft, ShiftRight, Shift],
        SortAscending | SortDescending => vec![SortAscending, SortDescending],
        Backspace | Delete => vec![Backspace, Delete],
        _ => vec![],
    };
    others.retain(|other| *other != button && other.checked().is_ok());
    others
}

fn has_lost_minus(entered: Button, known: Button) -> bool {
    use Button::*;
    match known {
        Subtract(n) => entered == Add(n) || entered == Append(Digits::of(n)),
        DigitSubtract(n) => entered == DigitAdd(n),
        Multiply { by, negative: true } => entered == Multiply { by, negative: false },
        Divide { by, negative: true } => entered == Divide { by, negative: false },
        _ => false,
    }
}
