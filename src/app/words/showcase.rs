//! An example of each kind of button, worked by the real rules, for the editor and the manual.

use crate::text::digit_runs;
use std::mem::discriminant;

use crate::calculator::{Attempt, Button, Level, LevelFault, Portal, WIDTH};

/// Each example has a level's start and goal, its buttons with the demonstrated one first, and the
/// steps to play.
const EXAMPLES: [(&str, &str, &str); 29] = [
    ("12 goal 0", "+3", "+3"),
    ("12 goal 0", "-3", "-3"),
    ("12 goal 0", "x3", "x3"),
    ("12 goal 0", "/3", "/3"),
    ("12 goal 0", "5", "5"),
    ("131 goal 0", "1=>20", "1=>20"),
    ("123 goal 0", "<<", "<<"),
    ("12 goal 0", "+/-", "+/-"),
    ("123 goal 0", "reverse", "reverse"),
    ("123 goal 0", "sum", "sum"),
    ("12 goal 0", "mirror", "mirror"),
    ("123 goal 0", "<shift", "<shift"),
    ("123 goal 0", "shift>", "shift>"),
    ("12 goal 0", "store", "hold store"),
    ("140 goal 0", "inv10", "inv10"),
    ("0 goal 1", "[+]1 +2", "[+]1"),
    ("12 goal 0", "^2", "^2"),
    ("312 goal 0", "sort>", "sort>"),
    ("132 goal 0", "sort<", "sort<"),
    ("121 goal 0", "cut1", "cut1"),
    ("123 goal 0", "delete", "delete@1"),
    ("13 goal 0", "insert2", "insert2@1"),
    ("123 goal 0", "replace5", "replace5@1"),
    ("19 goal 0", "digit+2", "digit+2@0"),
    ("51 goal 0", "digit-2", "digit-2@0"),
    ("167 goal 0", "round", "round@1"),
    ("1234 goal 0", "shift", "shift@2"),
    ("15 goal 0", "lock +12", "lock@0 +12"),
    ("63 goal PI", "abc", "abc"),
];

pub struct Example {
    pub button: Button,
    /// The text typed before the button's number, such as `cut`. `None` if the button has no such
    /// prefix.
    pub prefix: Option<&'static str>,
    level: Level,
    steps: String,
}

/// A number that just reaches `portal`, and what becomes of it.
pub fn portal_effect(portal: Portal) -> String {
    let unit = |place: u8| 10u32.pow(place.into());
    let (rest, added) = (12_121 / unit(WIDTH - 1 - portal.entry()), 3 * unit(portal.outlet()));
    format!("3{rest} → {rest} + {added} = {}", rest + added)
}

pub fn examples() -> Vec<Example> {
    let read = |(numbers, buttons, steps): (&str, &'static str, &'static str)| {
        let level: Level = format!("start {numbers} buttons {buttons}").parse().ok()?;
        let label = buttons.split(' ').next()?;
        let prefix = Some(label.trim_end_matches(|sign: char| sign.is_ascii_digit()));
        let prefix =
            prefix.filter(|prefix| prefix.parse::<Button>() == Err(LevelFault::OperandMissing));
        Some(Example { button: level.buttons[0], prefix, level, steps: steps.into() })
    };
    EXAMPLES.into_iter().filter_map(read).collect()
}

/// The example for this kind of button, redone with `button` itself.
pub fn example_of(button: Button) -> Option<Example> {
    let mut example =
        examples().into_iter().find(|it| discriminant(&it.button) == discriminant(&button))?;
    let label = button.to_string();
    example.steps = example.steps.replacen(&example.button.to_string(), &label, 1);
    example.button = button;
    example.level.buttons[0] = button;
    let usual = example.level.start();
    let digits = digit_runs(&label).next();
    // The usual number may lack the digits that the button looks for, or be too large for it.
    let starts = [Some(usual), digits.and_then(|it| format!("4{it}").parse().ok()), Some(2)];
    starts.into_iter().flatten().find_map(|start| {
        let level = Level { start, ..example.level.clone() };
        let end = Attempt::replay(&level, &example.steps)?.state();
        let shows_something = end.shown() != start || end.growth() != 0 || end.is_spelled();
        shows_something.then(|| Example { level, steps: example.steps.clone(), ..example })
    })
}

impl Example {
    /// Whether the button is picked by name, instead of typed with the keypad's digits and signs.
    pub fn is_named(&self) -> bool {
        use Button::*;
        !matches!(
            self.button,
            Add(_) | Subtract(_) | Multiply { .. } | Divide { .. } | Append(_) | Convert(..)
        )
    }

    /// What the button does to the example's number, such as `12 → 1221`.
    pub fn effect(&self) -> String {
        let Some(attempt) = Attempt::replay(&self.level, &self.steps) else { return String::new() };
        let start = self.level.start();
        let end = attempt.state();
        match self.level.buttons[..] {
            [Button::Grow(_), other] => format!("{other} → {}", other.grown(end.growth())),
            [_, other] => format!("{start} {other} → {}", end.shown()),
            _ if end.is_spelled() => format!("{start} → {}", self.level.goals[0]),
            _ => format!("{start} → {}", end.shown()),
        }
    }
}
