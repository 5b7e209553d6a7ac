//! What a program puts round mathematics: tags, Markdown, LaTeX, quotes and ticks.

use std::ops::Range;

use super::{Text, ends_operand, is_equals, labels::is_word, spelling, starts_operand};
use crate::text::{ARROW, Sign, span_of};

/// Any other tag ends a step.
const INLINE_TAGS: [&str; 8] = ["b", "i", "u", "em", "strong", "span", "code", "mark"];
/// These change what the text inside them means, so they stay and are refused.
const MEANINGFUL_TAGS: [&str; 4] = ["sup", "sub", "del", "strike"];

pub(super) fn remove(text: &mut Text) {
    remove_tags(text);
    remove_latex(text);
    remove_emphasis(text);
    remove_lone_marks(text);
}

fn remove_tags(text: &mut Text) {
    for at in 0..text.signs.len() {
        if text.get(at) != Some('<') {
            continue;
        }
        let start = text.after(at + 1, "/").unwrap_or(at + 1);
        let name_end = text.skip(start, |sign| sign.is_ascii_alphabetic() || sign == '_');
        let name = spelling(&text.signs[start..name_end]);
        let end = text.skip(name_end, |sign| !matches!(sign, '<' | '>'));
        if text.get(end) != Some('>') || MEANINGFUL_TAGS.contains(&&*name) {
            continue;
        }
        if INLINE_TAGS.contains(&&*name) {
            text.replace(at..end + 1, ' ');
        } else if is_word(&name) || matches!(&*name, "p" | "h") {
            text.replace(at..end + 1, ';');
        }
    }
}

/// Commands for signs, such as `\times`, stay for the grammar.
fn remove_latex(text: &mut Text) {
    let mut at = 0;
    while let Some(sign) = text.get(at) {
        if sign != '\\' {
            at += 1;
            continue;
        }
        let end = text.skip(at + 1, |sign| sign.is_ascii_alphabetic());
        let end = end.max(at + 2).min(text.signs.len());
        match &*spelling(&text.signs[at + 1..end]) {
            "(" | ")" | "[" | "]" | "," | ";" | ":" | "!" | " " | "left" | "right" | "big"
            | "bigl" | "bigr" | "bigg" | "quad" | "qquad" | "displaystyle" => {
                text.replace(at..end, ' ');
            }
            "{" | "}" => text.replace(at..at + 1, ' '),
            "\\" | "checkmark" => text.replace(at..end, ';'),
            "to" | "rightarrow" | "implies" => text.replace(at..end, ARROW),
            "begin" | "end" => {
                if let Some(name) = argument(text, end) {
                    text.replace(at..name.end, ';');
                }
            }
            "boxed" | "fbox" | "mathbf" | "mathrm" => {
                text.replace(at..end, ' ');
                if let Some(inside) = argument(text, end) {
                    remove_idle_braces(text, inside);
                }
            }
            "text" | "textbf" => {
                if let Some(inside) = argument(text, end).filter(|inside| inside.len() > 1) {
                    text.replace(at..inside.start + 1, ' ');
                    text.replace(inside.end - 1..inside.end, ' ');
                }
            }
            "frac" | "dfrac" | "tfrac" => write_as_division(text, at..end),
            _ => {}
        }
        at = end;
    }
}

/// The braces that follow a command and all that they hold, or else one digit.
fn argument(text: &Text, after: usize) -> Option<Range<usize>> {
    let start = text.skip_spaces(after);
    if text.get(start)? != '{' {
        return text.get(start)?.is_ascii_digit().then_some(start..start + 1);
    }
    let mut depth = 0;
    let last = text.signs[start..].iter().position(|sign| {
        depth += i32::from(sign.folded == '{') - i32::from(sign.folded == '}');
        depth == 0
    });
    Some(start..start + last? + 1)
}

/// Braces round one number would be drawn as brackets.
fn remove_idle_braces(text: &mut Text, argument: Range<usize>) {
    let last = argument.end - 1;
    if text.skip(argument.start + 1, |sign| sign.is_ascii_digit()) == last && argument.len() > 2 {
        text.replace(argument.start..argument.start + 1, ' ');
        text.replace(last..argument.end, ' ');
    }
}

/// `\frac{a}{b}` becomes `({a}/{b})`.
fn write_as_division(text: &mut Text, command: Range<usize>) {
    let Some(above) = argument(text, command.end) else { return };
    let Some(below) = argument(text, above.end) else { return };
    text.signs[command.start].span = span_of(&text.signs[command.clone()]);
    text.replace(command, '(');
    for (argument, folded) in [(below, ')'), (above, '/')] {
        let span = text.signs[argument.end - 1].span.clone();
        text.signs.insert(argument.end, Sign { folded, span });
        remove_idle_braces(text, argument);
    }
}

/// Stars come off in pairs, and only where they could not multiply: not in `4*6*1` or `2**3**1`.
fn remove_emphasis(text: &mut Text) {
    let mut open: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while at < text.signs.len() {
        let is_star = |at: &usize| text.as_typed(*at) == "*" && text.get(*at) == Some('x');
        let run = at..at + (at..).take_while(is_star).count();
        at = run.end.max(at + 1);
        if run.is_empty() {
            continue;
        }
        let (before, after) =
            (run.start.checked_sub(1).and_then(|at| text.get(at)), text.get(run.end));
        let is_solid = |sign: Option<char>| sign.is_some_and(|sign| sign != ' ');
        let closes =
            is_solid(before) && (!after.is_some_and(starts_operand) || before == Some(':'));
        // One star multiplies across a space. Two are a power only straight after a number.
        let may_multiply = match run.len() {
            1 => text.previous_on_line(run.start).is_some_and(ends_operand),
            _ => before.is_some_and(|sign| sign.is_ascii_digit()),
        };
        if let Some(opener) = open.pop_if(|opener| closes && opener.len() == run.len()) {
            text.replace(opener, ' ');
            text.replace(run, ' ');
        } else if is_solid(after) && !may_multiply {
            open.push(run);
        }
    }
}

fn remove_lone_marks(text: &mut Text) {
    let mut has_equals = false;
    for at in 0..text.signs.len() {
        match text.signs[at].folded {
            '`' if text.after(at, "```").is_some() => {
                let name_end = text.skip(at + 3, |sign| sign.is_ascii_alphabetic());
                let is_language = text.next_on_line(name_end).is_none()
                    && is_word(&spelling(&text.signs[at + 3..name_end]));
                text.replace(at..if is_language { name_end } else { at + 3 }, ' ');
            }
            '$' | '`' | '_' | '"' | '\'' | '“' | '”' | '‘' | '’' | '「' | '」' => {
                text.replace(at..at + 1, ' ');
            }
            // LaTeX lines up its equals signs with these.
            '&' if [text.previous_on_line(at), text.next_on_line(at + 1)].contains(&Some('=')) => {
                text.replace(at..at + 1, ' ');
            }
            '#' | '>' if text.previous_on_line(at).is_none() => text.replace(at..at + 1, ' '),
            '✓' | '✔' | '✅' | '☑' | '🗸' => text.replace(at..at + 1, ';'),
            // A Chinese keyboard's tick is the root sign.
            '√' if has_equals
                && text.previous_on_line(at).is_some_and(ends_operand)
                && (matches!(text.next_on_line(at + 1), None | Some(',' | ';' | '。'))
                    || text.after(text.skip_spaces(at + 1), "with").is_some()) =>
            {
                text.replace(at..at + 1, ';');
            }
            sign => has_equals |= is_equals(sign),
        }
    }
}
