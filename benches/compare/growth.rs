//! How cost grows with the numbers in a hand, and with the moves in a level.

use reckon::{Extent, calculator, cards};

use crate::{milliseconds, timed};

pub fn print() {
    println!(
        "\n| Numbers | First solution | Every solution | Distinct | Proving 99991/99989 impossible |"
    );
    println!("|--:|--:|--:|--:|--:|");
    for size in 4..=8 {
        let hand = ["2", "3", "5", "7", "8", "11", "12", "13"][..size].join(" ");
        let solve = |target, extent| {
            let puzzle = format!("{hand} = {target}").parse().unwrap();
            timed(|| cards::solve(&puzzle, extent))
        };
        let (all, search) = solve("24", Extent::All);
        let [first, none] =
            [solve("24", Extent::First).0, solve("99991/99989", Extent::All).0].map(milliseconds);
        let partial = if search.is_complete() { "" } else { " (partial)" };
        println!(
            "| {size} | {first} | {} | {}{partial} | {none} |",
            milliseconds(all),
            search.count()
        );
    }

    println!("\n| Moves | Counting | Solutions | States and edges |\n|--:|--:|--:|--:|");
    for moves in [5, 10, 15, 20] {
        let level =
            format!("start 0 goal 123 moves {moves} buttons +3 1 -2 x2 reverse").parse().unwrap();
        let (seconds, search) = timed(|| calculator::solve(&level, Extent::All));
        let count: u64 = search.goals().map(|goal| goal.count()).sum();
        println!("| {moves} | {} | {count} | {} |", milliseconds(seconds), search.work());
    }
}
