//! The names that the app shows for a level: `Game 2, level 184`, `第2代第184关` and `2-184`.

use crate::{
    calculator::keywords::{AFTER_GAME, Part, part_named},
    text::{Word, is_digits},
};

/// What may stand between a game and a level.
const LINKS: [&str; 4] = ["of", "in", "·", "-"];

/// Rewrites any of those names as `level 2-184`.
pub(super) fn write_as_one_word(words: &mut Vec<Word>) {
    let is_level = |word: &Word| part_named(&word.text) == Some(Part::Level);
    if let Some(first) = words.first()
        && first.text.split_once('-').is_some_and(|(game, _)| is_digits(game))
    {
        words.insert(0, Word { text: "level".into(), ..first.clone() });
    }

    let game_at = |at: usize| match &words[at..] {
        [word, number, ..] if word.text == "game" => Some((at..at + 2, game_number(number)?)),
        [word, number, unit, ..] if is_level(word) && AFTER_GAME.contains(&&*unit.text) => {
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

fn game_number(word: &Word) -> Option<String> {
    match &*word.text {
        "一" => Some("1".into()),
        "二" => Some("2".into()),
        digits => is_digits(digits).then(|| digits.into()),
    }
}
