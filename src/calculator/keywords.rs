//! The words that name the parts of a level in text.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Start,
    Goal,
    Moves,
    Buttons,
    Portal,
    FreeHold,
    Level,
}

const KEYWORDS: [(Part, &[&str]); 7] = [
    (Part::Start, &["start", "起始", "起始值", "起始数", "初始", "初始值"]),
    (Part::Goal, &["goal", "goals", "目标", "目标值"]),
    (Part::Moves, &["moves", "move", "步数", "步"]),
    (Part::Buttons, &["buttons", "button", "按钮", "按键"]),
    (Part::Portal, &["portal", "传送门"]),
    (Part::FreeHold, &["freehold"]),
    (Part::Level, &["level", "关卡", "第"]),
];

/// Ends the level's number in 第131关.
pub(super) const AFTER_NUMBER: &str = "关";

/// Ends the game's number in 第2代.
pub(super) const AFTER_GAME: &str = "代";

/// Keywords only before `:` or `=`, so that they can still be word goals. Each comes with the
/// keyword that it stands for.
pub(super) const LABELS: [(&[&str], &str); 7] = [
    (&["target"], "goal"),
    (&["initial"], "start"),
    (&["initial", "value"], "start"),
    (&["initial", "number"], "start"),
    (&["keys"], "buttons"),
    (&["operations"], "buttons"),
    (&["portals"], "portal"),
];

pub(super) fn part_named(word: &str) -> Option<Part> {
    KEYWORDS.iter().find(|(_, names)| names.contains(&word)).map(|(part, _)| *part)
}

fn all() -> impl Iterator<Item = &'static str> {
    KEYWORDS.iter().flat_map(|(_, names)| *names).copied()
}

/// Those that a word goal or a misspelling can be taken for.
pub(super) fn english() -> impl Iterator<Item = &'static str> {
    all().filter(|name| name.is_ascii())
}

/// Those that need no spaces round them.
pub(super) fn chinese() -> impl Iterator<Item = &'static str> {
    all().filter(|name| !name.is_ascii()).chain([AFTER_NUMBER, AFTER_GAME])
}
