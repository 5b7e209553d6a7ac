//! Right and wrong working, written out in every layout, numbering and wording. No right answer
//! may be crossed or refused, and no wrong one ticked or refused.

mod samples;
mod wording;
mod working;

use reckon::cards::{self, Game};

use self::{wording::Wording, working::Working};
use crate::support::Dice;

/// `FUZZ_ROUNDS` makes these run for longer.
fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap())
}

/// How steps may be numbered, with `N` for the number, `L` for its letter and `C` for 一, 二 or 三.
const STEP_NUMBERS: &str =
    "||||N. |N.|N．|N) |(N) |(N)|（N）|N、|L) |Step N: |第N步：|第C步，|① |• |- ";
const BETWEEN_STEPS: &str =
    ", |,|，|；|; |。|. |.|\n|\r\n| |, then |, so | and |，然后|，再|，所以|\n所以| • ";
const QUESTION_NUMBERS: &str = "|N. |N.|N．|N、|N) |(N) |（N）|N\t|N |N,|#N |QN |QN. |L) |L. |第N题 |第C题：|Question N: |No.N |N: |① ";
/// With `H` for the hand and `@` for the answer. The first eleven begin with the hand.
const PLACES: [&str; 18] = [
    "H: @",
    "H：@",
    "H 答：@",
    "Cards: H Answer: @",
    "H ===> @",
    "H → @",
    "H\t@",
    "H\n@",
    "[H] @",
    "用H算24点：@",
    "H = 24: @",
    "@ with H",
    "@ (cards H)",
    "@, cards: H",
    "@ using H",
    "@（用H）",
    "how do I make 24 with H? @",
    "@\nNumbers: H",
];
const REMARKS: &str = "12月29日作业|Name: Amy|第二部分|Well done!|Page 37|2027/1/30|";

fn one_of<'a>(choices: &'a str, dice: &mut Dice) -> &'a str {
    dice.pick(&choices.split('|').collect::<Vec<_>>()).to_owned()
}

fn numbered(style: &str, number: usize) -> String {
    let letter = char::from(b'a' + (number as u8 - 1)).to_string();
    let spell = |(at, sign): (usize, char)| match sign {
        'N' if !style[at..].starts_with("No") => number.to_string(),
        'L' => letter.clone(),
        'C' => wording::in_chinese(number as i64),
        '①' => char::from_u32('①' as u32 + number as u32 - 1).unwrap().into(),
        _ => sign.into(),
    };
    style.char_indices().map(spell).collect()
}

fn answer(working: &Working, dice: &mut Dice) -> String {
    let wording = Wording::random(dice);
    let lines: Vec<String> = working.lines.iter().map(|line| wording.write(line)).collect();
    let (mut number, mut between) = (one_of(STEP_NUMBERS, dice), one_of(BETWEEN_STEPS, dice));
    if let Some(only) = working.separator {
        (number, between) = ("", one_of(only, dice));
    } else if !number.is_empty() {
        between =
            one_of(if number.ends_with(' ') && number.len() < 3 { "\n" } else { "\n|；|, " }, dice);
    }
    // "Twenty four" is one number, so dictated steps need more than a space between them.
    if between == " " && !wording.has_digits() {
        between = ", ";
    }
    // Alone, `1.9` is a decimal.
    if number == "N." || number == "N．" {
        number = if lines.len() > 1 && wording.has_digits() { number } else { "" };
    }
    let lines = lines.iter().enumerate().map(|(at, line)| numbered(number, at + 1) + line);
    lines.collect::<Vec<_>>().join(between) + one_of("|||.|。|!| ✓", dice)
}

fn hand(cards: &[i64], dice: &mut Dice) -> String {
    let has_ranks = dice.one_in(3);
    let name = |card: &i64| match [1, 11, 12, 13].iter().position(|it| it == card) {
        Some(at) if has_ranks => ["A", "J", "Q", "K"][at].into(),
        _ => card.to_string(),
    };
    cards.iter().map(name).collect::<Vec<String>>().join(one_of(" | |,|, |、|，", dice))
}

fn mark(verdict: &Result<cards::Verdict, reckon::TextError>) -> String {
    match verdict {
        Ok(verdict) if verdict.is_correct() => "correct".into(),
        Ok(_) => "wrong".into(),
        Err(error) => format!("invalid: {error}"),
    }
}

/// Shows the first few, since a fault seldom comes alone.
fn assert_no_misses(misses: &[String]) {
    assert!(
        misses.is_empty(),
        "{} missed:\n{}",
        misses.len(),
        misses[..misses.len().min(25)].join("\n")
    );
}

#[test]
fn single_answers() {
    let (dice, mut misses) = (&mut Dice::seeded(30), Vec::new());
    for _ in 0..rounds() {
        let working = Working::random(dice);
        let text = dice
            .pick(&PLACES)
            .replace('H', &hand(&working.hand, dice))
            .replace('@', &answer(&working, dice));
        let verdict = cards::check(&text);
        if mark(&verdict) != working.mark() {
            misses.push(format!(
                "{text:?} is {}, not {:?}",
                working.mark(),
                verdict.map(|it| it.to_string()).map_err(|it| it.to_string())
            ));
        }
    }
    assert_no_misses(&misses);
}

#[test]
fn pages_of_answers() {
    const ON_A_PAGE: usize = 5;
    let (dice, mut misses) = (&mut Dice::seeded(31), Vec::new());
    for _ in 0..rounds() / ON_A_PAGE {
        let (style, first) = (one_of(QUESTION_NUMBERS, dice), 1 + dice.below(9));
        let place = *dice.pick(&PLACES[..11]);
        let (mut lines, mut expected) = (Vec::new(), Vec::new());
        for number in first..first + ON_A_PAGE {
            let working = Working::random(dice);
            let text = place
                .replace('H', &hand(&working.hand, dice))
                .replace('@', &answer(&working, dice));
            lines.extend(dice.one_in(4).then(|| one_of(REMARKS, dice).into()));
            lines.push(numbered(style, number) + &text);
            expected.push((working.mark().to_owned(), working.hand.clone()));
        }
        let page = lines.join("\n");
        let markings = cards::check_page(&page, &Game::default()).unwrap_or_default();
        let answers: Vec<_> = markings.iter().filter(|it| !it.is_remark()).collect();
        let found = answers.iter().map(|it| {
            let hand =
                it.verdict.iter().flat_map(|it| &it.hand).map(|card| card.numerator() as i64);
            (mark(&it.verdict), hand.collect::<Vec<_>>())
        });
        let found: Vec<_> = found.collect();
        if let Some(at) =
            (0..ON_A_PAGE.max(found.len())).find(|at| found.get(*at) != expected.get(*at))
        {
            let first_line = answers.get(at).map_or(0, |it| it.line - 1);
            let text: Vec<_> = page.lines().skip(first_line).take(3).collect();
            misses.push(format!("{text:?} is {:?}, not {:?}", expected.get(at), found.get(at)));
        }
    }
    assert_no_misses(&misses);
}
