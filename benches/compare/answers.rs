//! The costliest answers known, each through `reckon check`.

use crate::{TURNS, heavy, megabytes, milliseconds};

fn answers() -> [(&'static str, String); 9] {
    let ones = "with 1 1 1 1 1 1 1 1 = 1 ordered join subset roots";
    let steps = ["√1=1, ".repeat(8), "1*1=1, ".repeat(2), "√1=1, ".repeat(38)].concat();
    let fractions: Vec<_> =
        (0..8).map(|at| format!("{}/{}", 9999 - 2 * at, 9998 - 2 * at)).collect();
    [
        ("48 steps on eight equal cards, in order", format!("{steps} {ones}")),
        ("The same, and a step that no card allows", format!("{steps} √4=2 {ones}")),
        ("A chain of six products of eight fractions", vec![fractions.join("*"); 6].join("=")),
        ("48 running steps, each with two readings", format!("1 1 : 1: {}2", "1*1=".repeat(48))),
        (
            "Brackets 390 deep, each of which could hold the hand",
            format!("{}1{}", "(1 1".repeat(390), ")".repeat(390)),
        ),
        (
            "No solution, of eight large tiles",
            "9999 9871 8761 7651 6541 5431 4321 3211 = 99991 countdown: no solution".into(),
        ),
        (
            "No solution, of eight large numbers",
            "7013 8700 8 6881 3908 6209 4368 439 = 99991: no solution".into(),
        ),
        ("No solution, of eight primes", "3 5 7 11 13 17 19 23 = 99991/99989: no solution".into()),
        (
            "No solution, of eight fractions",
            format!("{} = 99991/99989: no solution", fractions.join(" ")),
        ),
    ]
}

pub fn print() {
    println!("\n| Answer | Ends | Time | Peak |\n|---|---|--:|--:|");
    for (name, answer) in answers() {
        let runs = (0..TURNS).map(|_| heavy::run(&["check", "--json"], &answer));
        let (seconds, peak, json) = runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        let status = json["status"].as_str().unwrap();
        println!("| {name} | {status} | {} | {} |", milliseconds(seconds), megabytes(peak));
    }
}
