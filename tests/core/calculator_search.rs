use reckon::{
    Extent, Status,
    app::words::Language,
    calculator::{self, Attempt, Goal, Level, MAX_COUNT, Route, State, known},
};

use crate::support::{Dice, level, level_report, routes, table};

#[test]
fn every_known_goal_has_its_counts_and_every_solution_replays() {
    let rows = table("level-counts");
    assert_eq!((rows.len(), known::all().len()), (570, 429));
    for of_level in rows.chunk_by(|a, b| a[0] == b[0]) {
        let level = level(&format!("level {}", of_level[0][0]));
        let search = calculator::solve(&level, Extent::All);
        assert_eq!(search.goals().count(), of_level.len());
        for (goal, row) in search.goals().zip(of_level) {
            let mut listed = routes(&goal, usize::MAX);
            let attempts: Vec<_> =
                listed.iter().map(|steps| Attempt::replay(&level, steps).unwrap()).collect();
            assert!(attempts.iter().all(|attempt| attempt.solves(goal.goal())), "{row:?}");
            let lengths: Vec<_> = attempts.iter().map(|attempt| attempt.route().moves()).collect();
            assert!(lengths.is_sorted(), "{row:?}");
            let shortest = goal.shortest().unwrap();
            let shortest_count =
                lengths.iter().filter(|length| **length == usize::from(shortest)).count();
            let found = [
                goal.goal().to_string(),
                shortest.to_string(),
                shortest_count.to_string(),
                goal.count().to_string(),
            ];
            assert_eq!(found, row[1..], "{row:?}");
            listed.sort();
            listed.dedup();
            assert!(goal.is_complete() && listed.len() as u64 == goal.count(), "{row:?}");
        }
    }
}

/// Tries every sequence of presses, with no memory of where it has been.
fn brute_force(level: &Level, goal: &Goal, state: State, moves_left: u8) -> Vec<String> {
    if state.wins(goal) {
        return vec![String::new()];
    }
    let mut found = Vec::new();
    level.moves_from(state, |option| {
        let step = option.press.to_string();
        let is_free = step == "hold" && level.to_string().ends_with("freehold");
        if moves_left > 0 && option.next != state {
            let rests = brute_force(level, goal, option.next, moves_left - u8::from(!is_free));
            found.extend(rests.iter().map(|rest| format!("{step} {rest}").trim_end().to_owned()));
        }
    });
    found
}

fn random_level(dice: &mut Dice) -> Level {
    const BUTTONS: &str = "+3 -2 x2 x-3 x0 /2 /-3 ^2 << 1 0 05 5 1=>23 0=>5 31=>00 +/- reverse sum <shift \
        shift> mirror [+]1 [+]2 store store inv10 sort> sort< cut1 cut0 delete insert2 insert8 round \
        digit+2 digit-3 replace5 shift lock lock abc";
    let buttons: Vec<_> = (0..1 + dice.below(4)).map(|_| dice.word(BUTTONS)).collect();
    let start = dice.word("0 1 7 12 -45 105 333 1050 -1203 90210");
    let moves = 1 + dice.below(4);
    let extras = [dice.word(", , , portal=2,0 portal=3,1"), dice.word(", freehold")].join(" ");
    let with_goals = |goals: &str| {
        level(&format!(
            "start {start} goal {goals} moves {moves} buttons {} {extras}",
            buttons.join(", ")
        ))
    };
    // Goals from random walks, so that most can be reached.
    let walkable = with_goals("0");
    let mut goals = vec![dice.word("0 5 A DA").to_owned()];
    for _ in 0..dice.below(3) {
        let mut state = walkable.first_state();
        for _ in 0..moves {
            let mut options = vec![state];
            walkable.moves_from(state, |option| options.push(option.next));
            state = *dice.pick(&options);
        }
        goals.push(state.shown().to_string());
    }
    with_goals(&goals.join(" "))
}

#[test]
fn the_search_matches_brute_force_on_mixed_levels() {
    let (mut dice, mut solved) = (Dice::seeded(180), 0);
    for _ in 0..600 {
        let level = random_level(&mut dice);
        assert_eq!(level.to_string().parse(), Ok(level.clone()));
        let (all, first) =
            (calculator::solve(&level, Extent::All), calculator::solve(&level, Extent::First));
        for (goal, quick) in all.goals().zip(first.goals()) {
            let mut expected =
                brute_force(&level, goal.goal(), level.first_state(), level.move_limit().unwrap());
            let mut listed = routes(&goal, usize::MAX);
            assert_eq!(routes(&quick, 5), listed[..listed.len().min(1)], "{level}");

            let measure = |steps: &String| {
                let route = Attempt::replay(&level, steps).unwrap().route().clone();
                (route.moves(), !Language::English.warnings(&level, goal.goal(), &route).is_empty())
            };
            assert_eq!(listed.first().map(measure), expected.iter().map(measure).min(), "{level}");

            expected.sort();
            listed.sort();
            assert_eq!(listed, expected, "{level}");
            assert_eq!(
                (goal.count(), goal.is_complete()),
                (expected.len() as u64, true),
                "{level}"
            );
            solved += usize::from(!expected.is_empty());
        }
    }
    assert!(solved > 400, "only {solved} goals had solutions");
}

#[test]
fn a_start_on_the_goal_has_the_empty_solution() {
    let report = level_report("start 5 goal 5 moves 4 buttons +1 -1", "");
    assert_eq!(report.goals[0].count, 1);
    assert_eq!(report.goals[0].page, [(0, Route::default())]);
}

#[test]
fn without_a_limit_each_goal_counts_its_shortest_solutions() {
    let report = level_report("start 0 goal 8 2 buttons +2 +3", "");
    let found: Vec<_> =
        report.goals.iter().map(|goal| (goal.shortest, goal.count, goal.complete)).collect();
    assert_eq!(found, [(Some(3), 3, true), (Some(1), 1, true)]);
    assert_eq!(level_report("start 0 goal 20 buttons +1", "").status, Status::Solved);
    assert_eq!(level_report("start 0 goal 21 buttons +1", "").status, Status::Impossible);
}

#[test]
fn a_count_stops_at_the_largest_exact_integer() {
    let report = level_report("start 0 goal 1 moves 20 buttons +1 -1 +2 -2 +3 -3 +4 -4 +5 -5", "");
    assert_eq!((report.goals[0].count, report.goals[0].complete), (MAX_COUNT, false));
}

#[test]
fn a_search_that_runs_out_of_room_proves_nothing() {
    let report =
        level_report("start 2 goal -5 4 moves 20 buttons +2 x2 store [+]2 2 << reverse lock", "");
    assert_eq!(report.status, Status::GaveUp);
    let found: Vec<_> = report.goals.iter().map(|goal| (goal.status, goal.complete)).collect();
    assert_eq!(found, [(Status::GaveUp, false), (Status::Solved, false)]);
    assert_eq!(report.goals[1].route(0).unwrap().to_string(), "+2");
}

#[test]
fn only_one_known_goal_needs_a_warning() {
    let mut warned = Vec::new();
    for known in known::all() {
        for goal in calculator::solve(&known.level, Extent::First).goals() {
            let warnings = Language::English.warnings(
                &known.level,
                goal.goal(),
                &goal.routes().next().unwrap(),
            );
            warned.extend(
                warnings.iter().map(|warning| format!("{}:{} {warning}", known.name, goal.goal())),
            );
        }
    }
    assert_eq!(warned, ["2-194:9 Passes the goal 1: do that goal first"]);
}

#[test]
fn solving_goes_on_from_where_the_player_is() {
    assert_eq!(level_report("level 180", "-1").goals[0].route(0).unwrap().to_string(), "1 1");
    assert_eq!(level_report("level 180", "-1 -1").status, Status::Impossible);
}

#[test]
fn any_page_of_routes_is_that_part_of_the_whole_list() {
    let mut dice = Dice::seeded(13);
    let mut pages = 0;
    for _ in 0..300 {
        let level = random_level(&mut dice);
        for goal in calculator::solve(&level, Extent::All).goals() {
            let all: Vec<_> = goal.routes().collect();
            for _ in 0..all.len().min(5) {
                let skipped = dice.below(all.len() + 1);
                assert!(
                    goal.routes_from(skipped).take(3).eq(all[skipped..].iter().take(3).cloned()),
                    "{level} from {skipped}"
                );
                pages += 1;
            }
        }
    }
    assert!(pages > 400, "only {pages} pages were compared");
}

#[test]
fn a_distant_page_is_reached_without_making_the_routes_before_it() {
    let level = level("start 0 goal 1 moves 20 buttons +1 -1 +2 -2 +3 -3 +4 -4");
    let search = calculator::solve(&level, Extent::All);
    let goal = search.goals().next().unwrap();
    let page: Vec<_> = goal.routes_from(4_000_000_000).take(2).collect();
    assert_eq!(goal.routes_from(4_000_000_001).next().as_ref(), Some(&page[1]));
    assert!(Attempt::replay(&level, &page[0].to_string()).unwrap().solves(goal.goal()));
}
