//! Reads a card puzzle: `NUMBERS [= TARGET] [RULES]`, as it is typed or pasted.

use std::{ops::Range, str::FromStr};

use super::{
    numbered_hands::Setting,
    read_parts::{self, Parts, is_suit},
    read_rules::{game_named, misspelt_rule, take_rules},
};
use crate::{
    cards::model::{
        CardFault, DEFAULT_TARGET, Faces, Game, GameKind, MIN_NUMBERS, Number, Pieces, Puzzle,
        Rules,
        puzzle::{check_card, check_target},
    },
    text::{self, Sign, TextError, TextFault, Typed, Word},
};

/// No Countdown tile is larger, and every Countdown target is.
const LARGEST_TILE: i32 = 100;

impl Puzzle {
    /// Reads a puzzle of `game`. Text that names no target, or no rule, takes the game's. J, Q and
    /// K are worth what the game says, and so are red suits.
    ///
    /// ```
    /// use reckon::cards::{Game, GameKind, Puzzle};
    ///
    /// let puzzle = Puzzle::read_in("50 9 8 3 2 2 617", &Game::standard(GameKind::Countdown))?;
    /// assert_eq!(puzzle.to_string(), "50 9 8 3 2 2 = 617 whole subset");
    /// # Ok::<(), reckon::TextError>(())
    /// ```
    pub fn read_in(text: &str, game: &Game) -> Result<Puzzle, TextError> {
        Puzzle::read(text, game, Setting::Game)
    }

    /// Reads a puzzle with no game in view, as the command line does. It is for `target`, unless
    /// it names another.
    pub fn read_for(text: &str, target: Number) -> Result<Puzzle, TextError> {
        Puzzle::read(text, &Game { target: Some(target), ..Game::default() }, Setting::NoGame)
    }

    fn read(text: &str, game: &Game, setting: Setting) -> Result<Puzzle, TextError> {
        let typed = Typed::new(text)?;
        let signs = typed.translate(&typed.signs);
        let Stated { numbers, target, rules } = Stated::read_line(&typed, &signs, game, setting)?;
        Puzzle::new(numbers, target.or(game.target).ok_or(CardFault::NoTarget)?, rules)
    }

    /// What `text` means if one of its numbers is the target, where it names none and one of
    /// them looks like Countdown's.
    pub(crate) fn with_likely_target(text: &str, game: &Game) -> Option<Puzzle> {
        let typed = Typed::new(text).ok()?;
        let stated = Stated::read(&typed, &typed.translate(&typed.signs), game).ok();
        let Stated { mut numbers, rules, .. } = stated.filter(|it| it.target.is_none())?;
        let target = numbers.remove(target_among_tiles(&numbers)?);
        Puzzle::new(numbers, target, rules).ok()
    }

    /// Reads a target that is given apart from its puzzle.
    pub fn read_target(text: &str) -> Result<Number, TextError> {
        let typed = Typed::new(text)?;
        match &text::words(&typed.translate(&typed.signs), |_, _| false)[..] {
            [] => Err(TextFault::Empty.into()),
            [word] => read_target(&typed, word, Faces::Ranked, Rules::default()),
            [_, extra, ..] => Err(typed.error(CardFault::AfterTarget, &extra.span)),
        }
    }
}

impl FromStr for Puzzle {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Puzzle::read_for(text, DEFAULT_TARGET.into())
    }
}

/// What a puzzle's text says.
pub(crate) struct Stated {
    pub numbers: Vec<Number>,
    pub target: Option<Number>,
    /// The game's, if the text names none.
    pub rules: Rules,
}

impl Stated {
    /// `signs` are [translated](Typed::translate).
    pub fn read(typed: &Typed, signs: &[Sign], game: &Game) -> Result<Stated, TextError> {
        let mut words = read_parts::words(typed, signs)?;
        let named = words.iter().find_map(|word| game_named(&word.text));
        let kind = named.or(game.target.is_none().then_some(game.kind));
        let rules = take_rules(typed, &mut words)?.unwrap_or(game.rules);
        let red = if game.red_is_negative { red_cards(&words) } else { Vec::new() };
        words.retain(|word| word.text != "/" && !word.text.starts_with(is_suit));
        if words.is_empty() {
            return Err(TextFault::Empty.into());
        }
        read_parts::one_opener_each(typed, &mut words);
        let mut parts = Parts::find(typed, &words)?;
        if parts.target.is_none() {
            parts = with_unmarked_target(typed, parts.numbers, kind)?;
        }

        let card = |word: &Word| {
            let mut number = read_number(&word.text, game.faces)?;
            if red.contains(&word.span) && !number.is_negative() {
                number = number.negated();
            }
            check_card(number, rules).map(|()| number)
        };
        let numbers = match parts.numbers {
            [run] => {
                read_run(&run.text, game.faces).map_err(|fault| typed.error(fault, &run.span))?
            }
            list => list
                .iter()
                .map(|word| card(word).map_err(|fault| typed.error(fault, &word.span)))
                .collect::<Result<_, _>>()?,
        };
        let target = parts.target.map(|word| read_target(typed, word, game.faces, rules));
        Ok(Stated { numbers, target: target.transpose()?, rules })
    }
}

/// Where the cards with a red suit stand. Suits follow their cards, unless the first one leads.
fn red_cards(words: &[Word]) -> Vec<Range<usize>> {
    let is_number = |word: &Word| word.text.parse::<Number>().is_ok();
    let first = words.iter().find(|word| is_number(word) || word.text.starts_with(is_suit));
    let suits_follow = first.is_some_and(is_number);
    let pairs = words.windows(2).filter_map(|pair| {
        let (card, suit) = if suits_follow { (&pair[0], &pair[1]) } else { (&pair[1], &pair[0]) };
        suit.text.starts_with(['♥', '♦', '♡', '♢']).then(|| card.span.clone())
    });
    pairs.collect()
}

/// Countdown and Krypto deal a target with each hand, which people write as one number more.
fn with_unmarked_target<'a>(
    typed: &Typed,
    list: &'a [Word],
    kind: Option<GameKind>,
) -> Result<Parts<'a>, TextError> {
    let no_target = Parts { numbers: list, target: None };
    // Where the target is usually fixed, one number more is just a larger hand.
    let Some(game) = kind.map(Game::standard).filter(|game| game.target.is_none()) else {
        return Ok(no_target);
    };
    let has_one_more = list.len() == game.size + 1;
    let values: Vec<Number> =
        list.iter().map(|word| word.text.parse().unwrap_or(0.into())).collect();
    let at = match game.pieces() {
        Pieces::Cards | Pieces::NumberCards | Pieces::Digits => {
            has_one_more.then(|| list.len() - 1)
        }
        Pieces::Tiles => match (target_among_tiles(&values), values.iter().position(is_large)) {
            (None, Some(at)) if has_one_more => {
                return Err(typed.error(CardFault::TargetUnclear, &list[at].span));
            }
            (at, _) => at,
        },
    };
    Ok(match at {
        None => no_target,
        Some(0) => Parts { numbers: &list[1..], target: list.first() },
        Some(last) => Parts { numbers: &list[..last], target: list.last() },
    })
}

fn is_large(number: &Number) -> bool {
    *number > LARGEST_TILE.into()
}

/// The place of the only number that is too large for a tile, if it is at either end.
fn target_among_tiles(numbers: &[Number]) -> Option<usize> {
    let at = numbers.iter().position(is_large).filter(|_| numbers.len() > MIN_NUMBERS)?;
    let is_alone = numbers.iter().rposition(is_large) == Some(at);
    (is_alone && (at == 0 || at + 1 == numbers.len())).then_some(at)
}

pub(crate) fn read_target(
    typed: &Typed,
    word: &Word,
    faces: Faces,
    rules: Rules,
) -> Result<Number, TextError> {
    let number = read_number(&word.text, faces).and_then(|n| check_target(n, rules).map(|()| n));
    number.map_err(|fault| match fault {
        CardFault::NumberTooLarge => typed.error(CardFault::TargetTooLarge, &word.span),
        _ => typed.error(fault, &word.span),
    })
}

pub(crate) fn read_number(text: &str, faces: Faces) -> Result<Number, CardFault> {
    let number: Number = text.parse().map_err(|fault| misspelt_rule(text).unwrap_or(fault))?;
    if !text.ends_with(['j', 'q', 'k']) {
        return Ok(number);
    }
    let worth = Number::from(i32::from(faces.worth(number.numerator().unsigned_abs() as u8)));
    Ok(if number.is_negative() { worth.negated() } else { worth })
}

/// Four cards with nothing between them, such as `3388` or `1010qk`.
fn read_run(run: &str, faces: Faces) -> Result<Vec<Number>, CardFault> {
    // Four characters are four cards, so a 1 and a 0 among them cannot be a ten.
    let has_tens = run.chars().count() > 4;
    let not_a_hand = || read_number(run, faces).err().unwrap_or(CardFault::NeedsSpaces);
    let mut cards = Vec::new();
    let mut rest = run;
    while let Some(first) = rest.chars().next() {
        let length = if has_tens && rest.starts_with("10") { 2 } else { first.len_utf8() };
        cards.push(read_number(&rest[..length], faces).map_err(|_| not_a_hand())?);
        rest = &rest[length..];
    }
    if cards.len() == 4 { Ok(cards) } else { Err(CardFault::NeedsSpaces) }
}
