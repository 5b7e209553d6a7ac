//! Which links have a page, how they are shortened, and what they are called.

use reckon::{
    app::{
        state::{
            Tab,
            link::Link,
            puzzle_page::{PuzzlePage, read_path, shortened, title},
        },
        words::Language::{Chinese, English},
    },
    calculator::known,
};

fn link(tab: Tab, text: &str) -> Link {
    Link::to(tab).with("q", text)
}

#[test]
fn only_a_plain_hand_or_one_of_todays_levels_has_a_page() {
    let path = |link: Link| PuzzlePage::of(&link).map(|page| page.path(English));
    assert_eq!(path(link(Tab::Cards, "K 5 A J = 24")).unwrap(), "24/1-5-11-13/");
    assert_eq!(path(link(Tab::Calculator, "level 131")).unwrap(), "level/1-131/");
    for text in ["3 3 8 8 = 10", "3 3 8 8 whole", "3 3 8", "3 3 8 14", "3 3 8 8 = 1..100"] {
        assert_eq!(path(link(Tab::Cards, text)), None, "{text}");
    }
    assert_eq!(path(link(Tab::Cards, "3388").hiding(true)), None);
    assert_eq!(path(link(Tab::Calculator, "start 0 goal 77 buttons +7")), None);
}

#[test]
fn a_path_is_read_however_a_host_ends_it() {
    for path in ["zh/level/2-184/", "zh/level/2-184", "zh/level/2-184/index.html"] {
        let (page, language) = PuzzlePage::read(path).unwrap();
        assert_eq!(page.path(language), "zh/level/2-184/");
    }
    for path in ["", "index.html", "level/", "level/1-999/", "24/3-3-8/", "fr/24/3-3-8-8/"] {
        assert_eq!(PuzzlePage::read(path), None, "{path}");
    }
}

#[test]
fn each_known_level_is_shared_by_a_name_that_opens_it() {
    for known in known::all() {
        let short = shortened(&link(Tab::Calculator, &known.level.to_string()).hiding(true));
        let text = short.get("q").unwrap();
        assert!(text.starts_with("level ") && short.hides(), "{text}");
        assert!(known.level.is_same_as(&text.parse().unwrap()), "{text}");
    }
}

#[test]
fn a_title_names_the_puzzle() {
    assert_eq!(
        title(&link(Tab::Cards, "8383").hiding(true), English),
        "Can 3 3 8 8 make 24? · Reckon"
    );
    assert_eq!(title(&link(Tab::Cards, "1 2 7 = 10"), Chinese), "1 2 7 = 10 · 算一算");
    assert!(title(&Link::to(Tab::Print), English).starts_with("Reckon"));
}

#[test]
fn a_path_with_no_page_still_says_what_it_asked_for() {
    assert_eq!(read_path("zh/level/1-999/"), Some((link(Tab::Calculator, "level 1-999"), Chinese)));
}
