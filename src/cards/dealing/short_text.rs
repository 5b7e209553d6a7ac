//! Games and hands as text that is short enough for a link of a hundred hands, and that needs
//! little escaping there.

use crate::cards::model::{
    Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Number, Op, Puzzle, Rule, Signs,
    deck::{HIGHEST_RANK, Hand},
};

/// A hand of `game`. Four ranks are one run, such as `A5510`. Other numbers are parted by full
/// stops, and a target other than the game's follows an underscore: `-3.0.25_952`.
pub fn hand_text(puzzle: &Puzzle, game: &Game) -> String {
    let numbers = match Hand::of(puzzle.numbers()) {
        Some(hand) => hand.to_string(),
        None => puzzle.numbers().iter().map(Number::to_string).collect::<Vec<_>>().join("."),
    };
    if game.target == Some(puzzle.target()) {
        numbers
    } else {
        format!("{numbers}_{}", puzzle.target())
    }
}

/// Reads what [`hand_text`] wrote, as a puzzle under the game's rules.
pub fn read_hand(text: &str, game: &Game) -> Option<Puzzle> {
    let (numbers, target) = match text.split_once('_') {
        Some((numbers, target)) => (numbers, target.parse().ok()?),
        None => (text, game.target?),
    };
    let numbers = if numbers.contains('.') {
        let each = numbers.split('.').take(MAX_NUMBERS + 1);
        each.map(|number| number.to_ascii_lowercase().parse().ok()).collect::<Option<_>>()?
    } else {
        Hand::read(numbers)?.numbers().to_vec()
    };
    Puzzle::new(numbers, target, game.rules).ok()
}

/// A game's name, and then each setting that is not the usual one: `krypto`, `24,max_10`,
/// `custom,size_5,target_36,whole_on,signs_asm`.
pub fn game_text(game: &Game) -> String {
    let usual = settings(&Game::standard(game.kind));
    let changed = settings(game).into_iter().filter(|setting| !usual.contains(setting));
    let changed = changed.map(|(name, value)| format!(",{name}_{value}"));
    changed.fold(name_of(game.kind).to_owned(), |text, setting| text + &setting)
}

/// Reads what [`game_text`] wrote. A setting that it does not know fails the whole text, as the
/// hands could not be trusted under other rules.
pub fn read_game(text: &str) -> Option<Game> {
    let mut pieces = text.split(',');
    let name = pieces.next()?;
    let mut game = Game::standard(GameKind::EACH.into_iter().find(|kind| name_of(*kind) == name)?);
    for piece in pieces {
        let (name, value) = piece.split_once('_')?;
        set(&mut game, name, value)?;
    }
    let any_target = game.target.unwrap_or(1.into());
    Puzzle::new(vec![1.into(); game.size], any_target, game.rules).ok().map(|_| game)
}

fn name_of(kind: GameKind) -> &'static str {
    match kind {
        GameKind::TwentyFour => "24",
        GameKind::FirstSums => "first-sums",
        GameKind::Signed => "signed",
        GameKind::Countdown => "countdown",
        GameKind::Krypto => "krypto",
        GameKind::MakeTen => "make-10",
        GameKind::Custom => "custom",
    }
}

const FACES: [(Faces, &str); 3] =
    [(Faces::Ranked, "ranked"), (Faces::Ten, "10"), (Faces::One, "1")];
const SIGNS: [(Op, char); 4] =
    [(Op::Add, 'a'), (Op::Subtract, 's'), (Op::Multiply, 'm'), (Op::Divide, 'd')];

fn settings(game: &Game) -> Vec<(&'static str, String)> {
    let faces = FACES.iter().filter(|(faces, _)| *faces == game.faces).map(|(_, name)| *name);
    let signs = SIGNS.iter().filter(|(op, _)| game.rules.signs.contains(*op));
    let mut settings = vec![
        ("size", game.size.to_string()),
        ("max", game.highest.to_string()),
        ("faces", faces.collect()),
        ("target", game.target.map_or("dealt".into(), |target| target.to_string())),
    ];
    let rules = Rule::ALL.map(|rule| (rule.word(), game.rules.has(rule)));
    for (name, is_on) in [("red", game.red_is_negative)].into_iter().chain(rules) {
        settings.push((name, if is_on { "on" } else { "off" }.into()));
    }
    settings.push(("signs", signs.map(|(_, letter)| letter).collect()));
    settings
}

fn set(game: &mut Game, name: &str, value: &str) -> Option<()> {
    match (name, value) {
        ("size", _) => {
            game.size = value.parse().ok().filter(|n| (MIN_NUMBERS..=MAX_NUMBERS).contains(n))?
        }
        ("max", _) => {
            game.highest = value.parse().ok().filter(|n| (1..=HIGHEST_RANK).contains(n))?
        }
        ("faces", _) => game.faces = FACES.iter().find(|(_, name)| *name == value)?.0,
        ("target", "dealt") => game.target = None,
        ("target", _) => game.target = Some(value.parse().ok()?),
        ("signs", _) => {
            let op_of = |letter| SIGNS.iter().find(|(_, its)| *its == letter).map(|(op, _)| *op);
            game.rules.signs = Signs::of(value.chars().map(op_of).collect::<Option<Vec<_>>>()?)?
        }
        ("red", "on" | "off") => game.red_is_negative = value == "on",
        (_, "on" | "off") => game.rules = game.rules.with(Rule::named(name)?, value == "on"),
        _ => return None,
    }
    Some(())
}
