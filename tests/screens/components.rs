//! Yew 0.23 panics when a component that draws no node stands between a sibling that comes and one
//! that goes. So every component must always draw a node, and what may be nothing is a plain function.

use std::{fs, path::Path};

/// These choose what to draw in Rust and not in `html!`, and each choice is a node.
const CHOOSE_A_NODE: [&str; 7] =
    ["CalculatorView", "PlayView", "Expression", "Figure", "GoalItem", "Sequence", "TextField"];
/// These are drawn once, or never without a row.
const NEVER_EMPTIED: [&str; 2] = ["Root", "Rows"];

/// The name and the text of each component in a folder.
fn components_in(folder: &Path) -> Vec<(String, String)> {
    let mut components = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            components.extend(components_in(&path));
            continue;
        }
        for after in fs::read_to_string(path).unwrap().split("#[component]\n").skip(1) {
            let text = after.split_once("\n}\n").unwrap().0;
            let name = text.split_once("fn ").unwrap().1.split_once('(').unwrap().0;
            components.push((name.into(), text.into()));
        }
    }
    components
}

/// Whether this code is `html!` with an element or a component that stands under no `if` or `for`.
fn has_a_node(code: &str) -> bool {
    let is_node = |markup: &str| markup.starts_with('<') && !markup.starts_with("<key=");
    let Some(markup) = code.strip_prefix("html!") else { return false };
    let lines = markup.trim_start()[1..].lines().filter(|line| !line.trim().starts_with("//"));
    let mut lines = lines.filter(|line| !line.is_empty());
    match lines.next().unwrap_or_default().trim() {
        "<>" => lines.filter_map(|line| line.strip_prefix(&" ".repeat(12))).any(is_node),
        root => is_node(root) && !root.starts_with("<>"),
    }
}

/// Relies on rustfmt's layout: the last statement is the last line that starts a word at one indent.
fn always_draws(component: &str) -> bool {
    let lines =
        component.match_indices("\n    ").map(|(at, indent)| &component[at + indent.len()..]);
    let last = lines.filter(|line| line.starts_with(char::is_alphabetic)).last().unwrap();
    let mut early = component.split("return ").skip(1).filter(|code| !code.starts_with('}'));
    has_a_node(last) && early.all(has_a_node)
}

#[test]
fn no_component_can_draw_nothing() {
    let components = components_in(Path::new("src/app/ui"));
    let doubtful = components.iter().filter(|(_, text)| !always_draws(text));
    let mut doubtful: Vec<&str> = doubtful.map(|(name, _)| name.as_str()).collect();
    let mut excused = [&CHOOSE_A_NODE[..], &NEVER_EMPTIED].concat();
    doubtful.sort();
    excused.sort();
    assert_eq!(doubtful, excused);
}

#[test]
fn the_ways_to_draw_nothing_are_recognised() {
    for body in [
        "html!(if a { <p /> })",
        "html! {\n        <>\n            for row in rows { <p /> }",
        "match a {\n        A => Html::default(),",
        "if a {\n        return Html::default();\n    }\n    html!(<p />)",
    ] {
        assert!(!always_draws(&format!("fn View() -> Html {{\n    {body}")), "{body}");
    }
}

#[test]
fn no_view_of_play_imports_one_that_imports_it() {
    let files = fs::read_dir("src/app/ui/play").unwrap().map(|entry| entry.unwrap().path());
    let imports = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let list =
            text.split_once("use super::").map_or("", |(_, rest)| rest.split_once(';').unwrap().0);
        let names = list.split("::").filter_map(|part| part.rsplit([' ', '{']).next());
        (
            path.file_stem().unwrap().to_string_lossy().into_owned(),
            names.map(String::from).collect(),
        )
    };
    let mut views: Vec<(String, Vec<String>)> = files.map(imports).collect();
    // Views that import none of those left are taken away, until only a circle could remain.
    while let Some(at) =
        views.iter().position(|(_, used)| !views.iter().any(|it| used.contains(&it.0)))
    {
        views.remove(at);
    }
    assert_eq!(views, []);
}
