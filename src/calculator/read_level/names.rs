//! The names that the app shows for a level: `Game 2, level 184`, `第2代第184关` and `2-184`, and
//! those that people search for: `Calculator 2: The Game, level 184`.

use crate::{
    calculator::keywords::{AFTER_GAME, Part, part_named},
    text::{Word, is_digits, mark},
};

/// What may stand between a game and a level.
const LINKS: [&str; 3] = ["·", "-", ":"];

/// Rewrites any of those names as `level 2-184`.
pub(super) fn write_as_one_word(words: &mut Vec<Word>) {
    take_title(words);
    if let Some(first) = words.first()
        && first.text.split_once('-').is_some_and(|(game, _)| is_digits(game))
    {
        words.insert(0, Word { text: "level".into(), ..first.clone() });
    }

    let game_at = |at: usize| match &words[at..] {
        [word, number, ..] if word.text == "game" => Some((at..at + 2, game_number(number)?)),
        [word, number, unit, ..] if is_level(word) && unit.text == AFTER_GAME => {
            Some((at..at + 3, game_number(number)?))
        }
        _ => None,
    };
    let Some((mut game, number)) = (0..words.len()).find_map(game_at) else { return };
    let is_link = |at: usize| words.get(at).is_some_and(|word| LINKS.contains(&&*word.text));
    game.start -= usize::from(game.start > 0 && is_link(game.start - 1));
    game.end += usize::from(is_link(game.end));
    let is_name = |at: &usize| matches!(&words[*at..], [keyword, name, ..] if is_level(keyword) && !name.text.contains('-'));
    if let Some(at) = [game.end].into_iter().chain(game.start.checked_sub(2)).find(is_name) {
        words[at + 1].text = format!("{number}-{}", words[at + 1].text);
        words.drain(game);
    }
}

fn is_level(word: &Word) -> bool {
    part_named(&word.text) == Some(Part::Level)
}

/// Takes out the game's title, and gives its number to a level that has none.
fn take_title(words: &mut Vec<Word>) {
    let is_title = |word: &Word| word.is(mark::CALCULATOR) || word.is(mark::CALCULATOR_2);
    let is_link = |word: &Word| LINKS.contains(&&*word.text);
    let Some(at) = words.iter().position(is_title) else { return };
    let title = words.remove(at);
    if words.get(at).is_some_and(is_link) {
        words.remove(at);
    }
    words.pop_if(|last| is_link(last));
    if let [number] = &words[..] {
        words.insert(0, Word { text: "level".into(), ..number.clone() });
    }
    let name = words.iter().rposition(is_level).and_then(|at| words.get_mut(at + 1));
    if let Some(name) = name.filter(|name| title.is(mark::CALCULATOR_2) && is_digits(&name.text)) {
        name.text = format!("2-{}", name.text);
    }
}

fn game_number(word: &Word) -> Option<String> {
    is_digits(&word.text).then(|| word.text.clone())
}
