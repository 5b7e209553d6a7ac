//! The style sheets keep to the one scale in `tokens.css`.

use std::fs;

/// Each declaration outside that file, as its file, property and value.
fn declarations() -> Vec<(String, String, String)> {
    let mut all = Vec::new();
    for path in fs::read_dir("styles").unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(&path).unwrap();
        let ended = text.split_inclusive(['{', '}', ';']).filter_map(|it| it.strip_suffix(';'));
        for (property, value) in ended.filter_map(|it| it.split_once(':')) {
            all.push((name.clone(), property.trim().into(), value.trim().into()));
        }
    }
    // The splash is shown before the scale has loaded.
    all.retain(|(name, ..)| name != "tokens.css" && name != "splash.css");
    assert!(all.len() > 1000);
    all
}

#[test]
fn colours_and_sizes_of_type_come_from_the_scale() {
    let strays = declarations().into_iter().filter(|(_, property, value)| {
        value.contains('#') || (property == "font-size" && value.contains("rem"))
    });
    assert_eq!(strays.collect::<Vec<_>>(), []);
}

#[test]
fn fixed_gaps_and_padding_come_from_the_scale() {
    let strays = declarations().into_iter().filter(|(_, property, value)| {
        let is_space = property.ends_with("gap") || property.starts_with("padding");
        let pixels = value.split(' ').filter_map(|word| word.strip_suffix("px")?.parse().ok());
        is_space && pixels.into_iter().any(|pixels: u32| (2..=24).contains(&pixels))
    });
    assert_eq!(strays.collect::<Vec<_>>(), []);
}
