//! One line of working in signs, or as it is dictated in English or Chinese.

use crate::support::Dice;

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Digits,
    English,
    Chinese,
}

pub struct Wording {
    numbers: Numbers,
    /// For each of `+-*/=()`.
    signs: Vec<&'static str>,
}

const SIGNS: [(&str, Numbers); 8] = [
    ("+|-|×|÷|=|(|)", Numbers::Digits),
    ("+|-|*|/|=|(|)", Numbers::Digits),
    (" + | − | x | ÷ | = |(|)", Numbers::Digits),
    ("＋|－|×|÷|＝|（|）", Numbers::Digits),
    (" plus | minus | times | divided by | is |(|)", Numbers::English),
    (
        " plus | take away | multiplied by | over | equals |open bracket | close bracket",
        Numbers::English,
    ),
    ("加|减|乘|除以|等于|（|）", Numbers::Chinese),
    ("加上|减去|乘以|除以|得|左括号|右括号", Numbers::Chinese),
];

impl Wording {
    pub fn random(dice: &mut Dice) -> Wording {
        let (signs, numbers) = *dice.pick(&SIGNS);
        let numbers = if dice.one_in(2) { Numbers::Digits } else { numbers };
        Wording { numbers, signs: signs.split('|').collect() }
    }

    pub fn has_digits(&self) -> bool {
        self.numbers == Numbers::Digits
    }

    /// `line` has digits and `+-*/=()`, and `|` for the bar of a fraction.
    pub fn write(&self, line: &str) -> String {
        let is_in_number = |sign: u8| sign.is_ascii_digit() || sign == b'|';
        let pieces = line.as_bytes().chunk_by(|a, b| is_in_number(*a) && is_in_number(*b));
        let piece = |piece: &[u8]| {
            let piece = std::str::from_utf8(piece).unwrap();
            match ("+-*/=()".find(piece), piece.parse(), self.numbers) {
                (Some(at), ..) => self.signs[at].into(),
                (_, Ok(number), Numbers::English) => in_english(number),
                (_, Ok(number), Numbers::Chinese) => in_chinese(number),
                _ => piece.replace('|', "/"),
            }
        };
        pieces.map(piece).collect::<String>().trim().into()
    }
}

fn in_english(number: i64) -> String {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let nth = |words: &str, at: i64| words.split(' ').nth(at as usize).unwrap().to_owned();
    match number {
        0..20 => nth(SMALL, number),
        20..100 if number % 10 == 0 => nth(TENS, number / 10 - 2),
        20..100 => format!("{}-{}", nth(TENS, number / 10 - 2), nth(SMALL, number % 10)),
        100..1000 if number % 100 == 0 => format!("{} hundred", nth(SMALL, number / 100)),
        100..1000 => {
            format!("{} hundred and {}", nth(SMALL, number / 100), in_english(number % 100))
        }
        _ => number.to_string(),
    }
}

pub fn in_chinese(number: i64) -> String {
    let digit =
        |digit: i64| "零一二三四五六七八九".chars().nth(digit as usize).unwrap().to_string();
    let units = if number % 10 == 0 { String::new() } else { digit(number % 10) };
    match (number, number / 10 % 10) {
        (0..10, _) => digit(number),
        (10..20, _) => format!("十{units}"),
        (20..100, tens) => format!("{}十{units}", digit(tens)),
        (100..1000, 0) if units.is_empty() => format!("{}百", digit(number / 100)),
        (100..1000, 0) => format!("{}百零{units}", digit(number / 100)),
        (100..1000, tens) => format!("{}百{}十{units}", digit(number / 100), digit(tens)),
        _ => number.to_string(),
    }
}
