//! Writes the pages, then replays the answer on each and follows each link.

#[allow(dead_code)]
#[path = "core/card_oracle.rs"]
mod card_oracle;

use std::{collections::BTreeMap, sync::LazyLock};

use card_oracle::{Value, work_out};
use reckon::{
    app::ui::pages::{Template, files},
    calculator::{Attempt, known::LevelName},
};

const ADDRESS: &str = "https://example.org/some/folder/";
const FRONT_PAGE: &str = include_str!("../index.html");

/// By path, without `index.html`.
static SITE: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let template = Template::new(FRONT_PAGE, Some(ADDRESS.trim_end_matches('/'))).unwrap();
    files(&template).map(|(path, text)| (path.replace("index.html", ""), text)).collect()
});

fn between<'a>(html: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

fn solutions(html: &str) -> Vec<String> {
    let unescaped = |text: &str| text.replace("&lt;", "<").replace("&gt;", ">");
    between(html, "data-solution=\"", "\"").map(unescaped).collect()
}

/// The pages in a list's folder, in both languages, each with the name of its own folder.
fn pages_in(list: &str) -> Vec<(&'static str, &'static str)> {
    let named = |(path, html): (&'static String, &'static String)| {
        let name = path.trim_start_matches("zh/").strip_prefix(list)?.strip_suffix('/')?;
        Some((name, html.as_str()))
    };
    SITE.iter().filter_map(named).collect()
}

fn pages() -> impl Iterator<Item = (&'static String, &'static String)> {
    SITE.iter().filter(|(path, _)| *path != "sitemap.xml")
}

#[test]
fn each_hand_has_as_many_solutions_as_the_table_says_and_each_makes_24() {
    let row = |line: &'static str| line.split('\t').collect::<Vec<_>>();
    let table: Vec<_> = include_str!("data/deck.tsv").lines().skip(1).map(row).collect();
    let counts: BTreeMap<_, _> =
        table.iter().map(|row| (row[0].replace(' ', "-"), row[1])).collect();
    let pages = pages_in("24/");
    assert_eq!(pages.len(), 2 * 1820);
    for (name, html) in pages {
        let solutions = solutions(html);
        assert_eq!(solutions.len().to_string(), counts[name], "{name}");
        assert_eq!(html.contains(r#"data-status="impossible""#), solutions.is_empty(), "{name}");
        let cards: Vec<Value> = name.split('-').map(|card| card.parse().unwrap()).collect();
        for solution in solutions {
            let mut worked = work_out(&solution);
            worked.cards.sort();
            assert_eq!((&worked.cards, worked.value), (&cards, 24.into()), "{solution}");
        }
    }
}

#[test]
fn each_level_has_a_recipe_that_wins_each_goal() {
    let pages = pages_in("level/");
    assert_eq!(pages.len(), 2 * 399);
    for (name, html) in pages {
        let known: LevelName = name.parse().unwrap();
        let (level, recipes) = (known.level().unwrap(), solutions(html));
        assert_eq!(recipes.len(), level.goals().len(), "{name}");
        let with_steps = recipes.iter().filter(|recipe| !recipe.is_empty()).count();
        assert_eq!(html.matches(r#"class="recipe""#).count(), with_steps, "{name}");
        for (recipe, goal) in recipes.iter().zip(level.goals()) {
            let attempt = Attempt::replay(level, recipe).unwrap();
            assert!(attempt.state().wins(goal), "{name}: {recipe}");
            assert!(Some(attempt.route().moves() as u8) <= level.move_limit(), "{name}: {recipe}");
        }
        let games = match known.game {
            1 => ["Calculator: The Game", "《计算器游戏》"],
            _ => ["Calculator 2: The Game", "《计算器游戏 2》"],
        };
        let levels = [format!("Level {}", known.number), format!("第 {} 关", known.number)];
        let has = |text: &str| html.contains(&format!(">{text}<"));
        assert!(games.iter().zip(levels).any(|(game, level)| has(game) && has(&level)), "{name}");
    }
}

/// The path that a link on the page at `from` leads to.
fn resolve(from: &str, href: &str) -> String {
    let mut href = href.split('#').next().unwrap();
    if let Some(path) = href.strip_prefix(ADDRESS) {
        return path.into();
    }
    let mut folders: Vec<_> = from.split_inclusive('/').collect();
    while let Some(rest) = href.strip_prefix("../") {
        folders.pop().expect("a link stays within the site");
        href = rest;
    }
    folders.concat() + href
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_two_links_from_a_front_page() {
    let links_on = |path: &str| -> Vec<String> {
        let html = &SITE[path];
        let hrefs = between(html, " href=\"", "\"").chain(between(html, " src=\"", "\""));
        hrefs.map(|href| resolve(path, href)).collect()
    };
    for (path, _) in pages() {
        for target in links_on(path) {
            let is_a_file_of_the_front_page = FRONT_PAGE.contains(&format!("=\"{target}\""));
            assert!(SITE.contains_key(&target) || is_a_file_of_the_front_page, "{path}: {target}");
        }
    }
    let fronts = ["", "zh/"].into_iter().flat_map(links_on);
    let lists = fronts.filter(|path| SITE.contains_key(path));
    let mut reached: Vec<_> = lists.flat_map(|list| links_on(&list)).collect();
    reached.sort();
    assert!(pages().all(|(path, _)| reached.binary_search(path).is_ok()));
}

#[test]
fn each_page_has_names_of_its_own_and_the_policy_of_the_front_page() {
    let policy = FRONT_PAGE.lines().find(|line| line.contains("Content-Security")).unwrap().trim();
    let sitemap: Vec<_> = between(&SITE["sitemap.xml"], "<loc>", "<").collect();
    assert_eq!(sitemap.len(), pages().count());
    let mut titles = BTreeMap::new();
    for (path, html) in pages() {
        let (head, address) = (html.split("</head>").next().unwrap(), format!("{ADDRESS}{path}"));
        assert!(head.contains(policy) && sitemap.contains(&address.as_str()), "{path}");
        let names = [r#"<title>"#, r#"name="description""#, r#"og:image""#];
        assert_eq!(names.map(|name| head.matches(name).count()), [1; 3], "{path}");
        let is_front = ["", "zh/"].contains(&path.as_str());
        assert_eq!(head.contains(r#"hreflang="x-default""#), is_front, "{path}");
        let canonical = between(head, "<link ", ">").find(|link| link.contains("canonical"));
        let names_itself = |link: &str| link.contains(&format!("\"{address}\""));
        assert_eq!(canonical.map(names_itself), (!is_front).then_some(true), "{path}");
        assert_eq!(titles.insert(between(head, "<title>", "<").next(), path), None);
    }
}

#[test]
fn the_list_of_hands_marks_just_those_with_no_solution() {
    let links = between(&SITE["24/"], "<li><a ", ">");
    let marks: BTreeMap<_, _> = links
        .map(|link| {
            (between(link, "href=\"../", "\"").next().unwrap(), link.contains("impossible"))
        })
        .collect();
    assert_eq!(marks.len(), 1820);
    for (path, is_marked) in marks {
        assert_eq!(solutions(&SITE[path]).is_empty(), is_marked, "{path}");
    }
}

#[test]
fn without_an_address_a_page_has_no_absolute_link() {
    let template = Template::new(FRONT_PAGE, None).unwrap();
    let (_, html) = files(&template).find(|(path, _)| path == "24/index.html").unwrap();
    assert!(html.contains("../preview.png") && !html.contains("canonical"));
    assert!(Template::new(FRONT_PAGE, Some("example.org")).is_err());
}
