//! A worksheet as a link, and back.

use super::{
    deal::Deal,
    settings::{AnswerKey, Settings},
    worksheet::Worksheet,
};
use crate::{
    app::state::{
        field::Field,
        link::{Link, MAX_HANDS, hands_text, read_hands},
        tab::Tab,
    },
    cards::{Game, Puzzle, Signs, dealing, deck::rank_of, difficulty::Grade},
    text::spaced,
};

/// The parameter that lists each version's hands.
const VERSIONS: [&str; 4] = ["hands", "b", "c", "d"];
const SIGNS: [(Signs, &str); 3] = [
    (Signs::ADD_SUBTRACT, "add-subtract"),
    (Signs::NO_DIVISION, "no-division"),
    (Signs::ALL, "all"),
];
const GRADES: [(Option<Grade>, &str); 4] = [
    (None, "rising"),
    (Some(Grade::Easy), "easy"),
    (Some(Grade::Medium), "medium"),
    (Some(Grade::Hard), "hard"),
];
/// The `level` of a link whose versions are easy, medium and hard.
const LEVELS: &str = "three";
const KEYS: [(AnswerKey, &str); 3] =
    [(AnswerKey::Off, "off"), (AnswerKey::One, "one"), (AnswerKey::Every, "every")];

fn name_of<T: PartialEq>(value: T, names: &[(T, &'static str)]) -> &'static str {
    names.iter().find(|(its, _)| *its == value).map_or("", |(_, name)| name)
}

fn named<T: Copy>(name: Option<&str>, names: &[(T, &str)]) -> Option<T> {
    names.iter().find(|(_, its)| name == Some(its)).map(|(value, _)| *value)
}

impl Worksheet {
    /// Leaves out the settings that are as usual.
    pub fn link(&self, game: &Game) -> Link {
        let mut link = Link::to(Tab::Print);
        let list = |hands: &[Puzzle]| hands_text(hands, game);
        let own = self.own_hands(game).hands;
        let dealt = self.deal(game).map_or(Vec::new(), |deal| deal.beside(own.len()));
        if dealt.iter().all(|hands| hands.is_empty()) && own.is_empty() {
            return link;
        }
        let (settings, usual) = (self.settings, Settings::default());
        let versions = VERSIONS.into_iter().zip(dealt.iter().map(|hands| list(hands)));
        let unless = |is_usual: bool, value: &str| if is_usual { "" } else { value }.to_owned();
        let rest = [
            ("count", settings.count.to_string()),
            // Otherwise the lists of hands say how many there are.
            (
                "versions",
                unless(
                    settings.count > own.len() || settings.versions == 1 || settings.has_levels,
                    &settings.versions.to_string(),
                ),
            ),
            ("max", unless(settings.highest == usual.highest, &settings.highest.to_string())),
            ("ops", unless(settings.signs == usual.signs, name_of(settings.signs, &SIGNS))),
            (
                "level",
                if settings.has_levels {
                    LEVELS.into()
                } else {
                    unless(settings.grade == usual.grade, name_of(settings.grade, &GRADES))
                },
            ),
            ("fractions", unless(!settings.fractions, "1")),
            ("game", unless(*game == Game::default(), &dealing::game_text(game))),
            ("own", list(&own)),
            ("steps", unless(!settings.has_room_for_steps, "1")),
            ("key", unless(settings.key == AnswerKey::One, name_of(settings.key, &KEYS))),
            ("title", self.printed_title()),
        ];
        for (name, value) in versions.chain(rest).filter(|(_, value)| !value.is_empty()) {
            link = link.with(name, &value);
        }
        link
    }

    /// `None` if any of its hands, or its game, cannot be read.
    pub(super) fn from_link(link: &Link) -> Option<(Game, Worksheet)> {
        let game = link.game()?;
        let lists = || VERSIONS.into_iter().map_while(|name| link.get(name));
        let read_all =
            |game: &Game| lists().map(|list| read_hands(list, game)).collect::<Option<Vec<_>>>();
        let as_listed = read_all(&game)?;
        let number = |name| link.get(name).and_then(|text| text.parse::<u8>().ok());
        let ranks =
            as_listed.iter().flatten().flat_map(Puzzle::numbers).filter_map(|it| rank_of(*it));
        let own = link.get("own").map_or(Some(Vec::new()), |list| read_hands(list, &game))?;
        // Whatever `count` says, there is room for every hand that is listed.
        let longest = as_listed.iter().map(|hands| hands.len() + own.len()).max().unwrap_or(0);
        let usual = Settings::default();
        let has_levels =
            link.get("level") == Some(LEVELS) && [0, Grade::EACH.len()].contains(&as_listed.len());
        let versions = match as_listed.len() {
            0 => number("versions").map_or(1, usize::from).clamp(1, VERSIONS.len()),
            listed => listed,
        };
        let settings = Settings {
            count: number("count").map_or(0, usize::from).min(MAX_HANDS).max(longest),
            versions: if has_levels { usual.versions } else { versions },
            has_levels,
            highest: ranks.fold(number("max").unwrap_or(usual.highest), u8::max).clamp(1, 13),
            signs: named(link.get("ops"), &SIGNS).unwrap_or(usual.signs),
            grade: named(link.get("level"), &GRADES).unwrap_or(usual.grade),
            fractions: link.get("fractions") == Some("1"),
            has_room_for_steps: link.get("steps") == Some("1"),
            key: named(link.get("key"), &KEYS).unwrap_or(usual.key),
        };
        let request = settings.request(&game);
        let mut versions = read_all(&request.game)?;
        versions.resize(request.versions, Vec::new());
        let line = |hand: &Puzzle| format!("{} = {}\n", spaced(hand.numbers()), hand.target());
        let worksheet = Worksheet {
            settings,
            title: Field::typing(link.get("title").unwrap_or_default()).text,
            own_text: own.iter().map(line).collect(),
            deals: vec![Deal { request, versions, had_every_hand: false }.into()],
        };
        Some((game, worksheet))
    }
}
