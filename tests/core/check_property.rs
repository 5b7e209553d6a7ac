//! Random solutions, written out in each form, are accepted. With one step spoiled, that step is
//! named.

use reckon::{
    Extent,
    cards::{self, Expr, Game, Number, Op, Operation, Puzzle, Rules, Step},
};

use crate::support::{Dice, puzzle, table};

/// A step that a test can spoil: the texts of its two sides.
type Written = (String, String);

/// Random cards merged two at a time.
struct Solution {
    hand: Puzzle,
    steps: Vec<Step>,
    /// The whole expression, then again after each step but the last.
    chain: Vec<Expr>,
}

impl Solution {
    /// If it `runs_on`, each step starts from the result of the one before.
    fn random(dice: &mut Dice, runs_on: bool) -> Option<Solution> {
        let numbers: Vec<Number> =
            (0..3 + dice.below(4)).map(|_| (1 + dice.below(13) as i32).into()).collect();
        let merges: Vec<(usize, Op)> = (1..numbers.len())
            .rev()
            .map(|pairs| (if runs_on { 0 } else { dice.below(pairs) }, *dice.pick(&Op::ALL)))
            .collect();
        let (mut values, mut steps, mut chain) = (numbers.clone(), Vec::new(), Vec::new());
        for (done, &(at, op)) in merges.iter().enumerate() {
            chain.push(merged(&values, &merges[done..]));
            let step = Operation::Binary(values[at], op, values.remove(at + 1)).work_out().ok()?;
            values[at] = step.result;
            steps.push(step);
        }
        let hand = Puzzle::new(numbers, values[0], Rules::default()).ok()?;
        Some(Solution { hand, steps, chain })
    }

    fn step_named(&self, answer: &str) -> Result<(), Option<usize>> {
        let text = format!("{answer} with {}", self.hand);
        let verdict = cards::check(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        if verdict.is_correct() { Ok(()) } else { Err(verdict.step) }
    }

    fn assert(&self, answer: &str, expected: Result<(), Option<usize>>) {
        assert_eq!(self.step_named(answer), expected, "{answer} with {}", self.hand);
    }

    fn written_steps(&self) -> Vec<Written> {
        self.steps
            .iter()
            .map(|step| (step.operation.to_string(), step.result.to_string()))
            .collect()
    }
}

fn merged(values: &[Number], merges: &[(usize, Op)]) -> Expr {
    let mut parts: Vec<Expr> = values.iter().copied().map(Expr::card).collect();
    for &(at, op) in merges {
        let right = parts.remove(at + 1);
        parts[at] = parts[at].clone().join(op, &right);
    }
    parts.remove(0)
}

fn solutions(seed: u64, runs_on: bool, mut test: impl FnMut(Solution, &mut Dice)) {
    let mut dice = Dice::seeded(seed);
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    let mut tested = 0;
    while tested < rounds {
        if let Some(solution) = Solution::random(&mut dice, runs_on) {
            test(solution, &mut dice);
            tested += 1;
        }
    }
}

/// No card, and no value that a step could be taken to make.
const STRANGER: &str = "99991";

#[test]
fn steps() {
    solutions(1, false, |solution, dice| {
        let separator = *dice.pick(&[", ", "；", "\n", " ", "。"]);
        let write = |steps: &[Written]| {
            let lines: Vec<_> =
                steps.iter().map(|(sum, result)| format!("{sum}={result}")).collect();
            lines.join(separator)
        };
        let steps = solution.written_steps();
        solution.assert(&write(&steps), Ok(()));

        let at = dice.below(steps.len());
        let mut miscalculated = steps.clone();
        miscalculated[at].1 =
            Op::Add.apply(solution.steps[at].result, 1.into()).unwrap().to_string();
        solution.assert(&write(&miscalculated), Err(Some(at + 1)));
        // Lines of one value are a chain, whose other links may have any numbers.
        if solution.steps.iter().all(|step| step.result == solution.hand.target()) {
            return;
        }
        let mut true_but_not_from_the_hand = steps;
        true_but_not_from_the_hand[at].0 += &format!("+{STRANGER}-{STRANGER}");
        solution.assert(&write(&true_but_not_from_the_hand), Err(Some(at + 1)));
    });
}

#[test]
fn running_steps() {
    solutions(2, true, |solution, dice| {
        let mut sides: Vec<String> = solution.written_steps().into_iter().map(|s| s.0).collect();
        sides.push(solution.hand.target().to_string());
        solution.assert(&sides.join(" = "), Ok(()));

        let at = 1 + dice.below(sides.len() - 1);
        let after_result = sides[at].find(' ').unwrap_or(sides[at].len());
        sides[at].replace_range(..after_result, STRANGER);
        solution.assert(&sides.join(" = "), Err(Some(at)));
    });
}

#[test]
fn expressions_and_chains() {
    solutions(3, false, |solution, dice| {
        let target = solution.hand.target();
        let mut sides: Vec<String> = solution.chain.iter().map(Expr::to_string).collect();
        solution.assert(&format!("{} = {target}", sides[0]), Ok(()));
        solution.assert(&format!("{target} = {}", sides[0]), Ok(()));
        solution.assert(&format!("{STRANGER} = {}", sides[0]), Err(None));
        sides.push(target.to_string());
        solution.assert(&sides.join(" = "), Ok(()));

        let at = 1 + dice.below(sides.len() - 1);
        sides[at] = format!("{STRANGER}+{}", sides[at]);
        solution.assert(&sides.join(" = "), Err(Some(at)));
    });
}

/// How the steps of a list may be numbered, with `N` for the number.
const NUMBERINGS: [&str; 13] = [
    "",
    "N. ",
    "N) ",
    "(N) ",
    "（N）",
    "N: ",
    "Step N: ",
    "**Step N:** ",
    "第N步：",
    "第N步 ",
    "① ",
    "Then: ",
    "Line N: ",
];
/// What may stand round one step, or round all of them, with `@` for what it holds.
const ROUND_A_STEP: [&str; 11] = [
    "@",
    "$@$",
    "\\(@\\)",
    "`@`",
    "**@**",
    "<b>@</b>",
    "@ ✓",
    "@ (left: 4 6)",
    "@（用了两张牌）",
    "@！",
    "\\boxed{@}",
];
const ROUND_AN_ANSWER: [&str; 10] = [
    "@",
    "<answer>@</answer>",
    "Final answer: @",
    "解法一：@",
    "Steps:\n@",
    "@ ✅",
    "```\n@\n```",
    "\"@\"",
    "[@]",
    "@ (done)",
];

fn respelled(maths: &str, dice: &mut Dice) -> String {
    let times = *dice.pick(&["×", "*", " \\times ", " ✖️ "]);
    let over = *dice.pick(&["÷", " : ", " \\div ", "➗"]);
    maths.replace(['×', '*'], times).replace('÷', over).replace('=', dice.word("= ＝ 🟰"))
}

/// `lines` as a person or a program might hand them in. The same seed dresses any lines alike.
fn dressed(lines: &[String], seed: u64) -> String {
    let dice = &mut Dice::seeded(seed);
    let (numbering, round_step) = (*dice.pick(&NUMBERINGS), *dice.pick(&ROUND_A_STEP));
    let mut line = |(at, line): (usize, &String)| {
        let number = numbering.replace('N', &(at + 1).to_string());
        number + &round_step.replace('@', &respelled(line, dice))
    };
    let lines: Vec<String> = lines.iter().enumerate().map(&mut line).collect();
    let separator = *dice.pick(&[", ", "；", "\n", " ", "<br>"]);
    dice.pick(&ROUND_AN_ANSWER).replace('@', &lines.join(separator))
}

/// Another expression for `value`, which owes nothing to the cards.
fn rewritten(value: Number, dice: &mut Dice) -> String {
    let part = Number::from(2 + dice.below(9) as i32);
    let (undo, redo) = *dice.pick(&[(Op::Add, "-"), (Op::Subtract, "+"), (Op::Divide, "×")]);
    let rest = undo.apply(value, part).unwrap();
    let (above, below) = (rest.numerator(), rest.denominator());
    match dice.below(2) {
        0 => format!("\\frac{{{above}}}{{{below}}} {redo} {part}"),
        _ => format!("({rest}) {redo} {part}"),
    }
}

#[test]
fn wrapping_and_rewriting_change_no_verdict() {
    solutions(4, false, |solution, dice| {
        let (target, seed) = (solution.hand.target(), dice.below(1 << 30) as u64);
        let whole = solution.chain[0].to_string();

        let mut steps = solution.written_steps();
        if dice.one_in(2) {
            steps.push((whole.clone(), target.to_string()));
        }
        let write = |steps: &[Written]| {
            let lines = steps.iter().map(|(sum, result)| format!("{sum} = {result}"));
            dressed(&lines.collect::<Vec<_>>(), seed)
        };
        solution.assert(&write(&steps), Ok(()));
        let at = dice.below(steps.len());
        steps[at].1 = STRANGER.into();
        solution.assert(&write(&steps), Err(Some(at + 1)));

        let links = (0..1 + dice.below(3)).map(|_| rewritten(target, dice));
        let mut sides: Vec<_> =
            [whole].into_iter().chain(links).chain([target.to_string()]).collect();
        solution.assert(&dressed(&[sides.join(" = ")], seed), Ok(()));
        let at = 1 + dice.below(sides.len() - 1);
        sides[at] = format!("{STRANGER} + ({})", sides[at]);
        solution.assert(&dressed(&[sides.join(" = ")], seed), Err(Some(at)));
    });
}

const REMARKS: [&str; 10] = [
    "???",
    "看不清",
    "Name: Amy",
    "12月29日作业",
    "Part 2 - harder",
    "Date: 2027-1-99",
    "25",
    "Done with Dad",
    "用加减乘除算24点",
    "==========",
];
const OTHER_ANSWERS: [&str; 6] = [
    "3 3 8 z: 8×3",
    "3 3 8 8 8/(3-8/3)=24",
    "4 6: 4×6",
    "4+6 with 4 6",
    "3 5 3: 3+5=8",
    "1111：无解",
];

/// A remark may stand anywhere, and another answer between two.
#[test]
fn adding_a_line_to_a_page_changes_no_other_mark() {
    let mut answers: Vec<(Vec<String>, bool)> = Vec::new();
    solutions(5, false, |solution, dice| {
        let (mut steps, is_right) = (solution.written_steps(), dice.one_in(2));
        if !is_right {
            let at = dice.below(steps.len());
            steps[at].1 = STRANGER.into();
        }
        let mut lines: Vec<_> =
            steps.iter().map(|(sum, result)| format!("{sum}={result}")).collect();
        if dice.one_in(2) {
            lines = vec![lines.join(", ")];
        }
        let number = dice.pick(&NUMBERINGS).replace('N', &(answers.len() + 1).to_string());
        lines[0] = format!("{number}{}: {}", solution.hand, lines[0]);
        answers.push((lines, is_right));
        if answers.len() < 4 {
            return;
        }

        let marks =
            |lines: &[String]| cards::check_page(&lines.join("\n"), &Game::default()).unwrap();
        let (answers, are_right): (Vec<_>, Vec<_>) = answers.drain(..).unzip();
        let page = answers.concat();
        let before = marks(&page);
        let ticks: Vec<_> =
            before.iter().map(|it| it.verdict.as_ref().unwrap().is_correct()).collect();
        assert_eq!(ticks, are_right, "{page:#?}");
        let anywhere = REMARKS.map(|line| (line, dice.below(page.len() + 1)));
        let between = OTHER_ANSWERS.map(|line| (line, answers[..dice.below(5)].concat().len()));
        for (added, at) in anywhere.into_iter().chain(between) {
            let mut longer = page.clone();
            longer.insert(at, added.into());
            let mut after = marks(&longer);
            after.retain(|marking| marking.text != added);
            let verdicts = |page: &[cards::Marking]| -> Vec<_> {
                page.iter().map(|it| it.verdict.clone().map(|v| (v.flaws, v.step))).collect()
            };
            assert_eq!(verdicts(&after), verdicts(&before), "{longer:#?}");
        }
    });
}

/// As an expression, and as the working that the app shows beneath it.
#[test]
fn what_the_solver_prints_passes_under_its_rules() {
    let house = table("house-rules").into_iter().step_by(5).map(|row| row[0].clone());
    let others = ["3 3 8 8", "1/2 -3 4 4", "1/3 1 3 8", "25 50 75 100 3 6 = 952 countdown"];
    let mut checked = 0;
    for text in house.chain(others.map(String::from)) {
        let hand = puzzle(&text);
        for solution in cards::solve(&hand, Extent::All).solutions(5) {
            let working: Vec<_> = solution.steps().iter().map(Step::to_string).collect();
            for answer in [solution.to_string(), working.join(", ")] {
                // Joined cards are not a step, and the working shows `.4` as 2/5.
                if answer.is_empty() || answer.contains('=') && hand.rules().point {
                    continue;
                }
                let verdict = cards::check(&format!("{answer} with {hand}")).unwrap();
                assert!(verdict.is_correct(), "{answer} with {hand}: {verdict}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "only {checked} answers");
}
