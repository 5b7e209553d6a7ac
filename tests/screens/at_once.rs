//! The hands that the page solves without its worker.

use reckon::{
    Extent, Status,
    app::{
        protocol::{Request, Solver, Task, reply_at_once},
        state::{self, cards::Action, work::Progress},
    },
};

use crate::app::App;

fn started_on(text: &str) -> App {
    let mut app = App::new(1);
    app.start(Action::Enter(text.parse().unwrap()));
    app
}

#[test]
fn the_page_solves_a_hand_just_as_the_worker_would() {
    const NUMBERS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "8", "12", "13", "-3", "1/2"];
    const ENDINGS: [&str; 5] = ["", "", "subset", "= 0", "= -1/2"];
    let mut random = oorandom::Rand32::new(24);
    let mut pick = |from: &[&'static str]| from[random.rand_range(0..from.len() as u32) as usize];
    let mut solved = 0;
    for round in 0..400 {
        let numbers: Vec<_> = (0..[4, 4, 4, 3, 2][round % 5]).map(|_| pick(&NUMBERS)).collect();
        let text = format!("{} {}", numbers.join(", "), pick(&ENDINGS));
        let (task, page) = (Task::Cards(text.parse().unwrap(), Extent::All), round % 3..4);
        let at_once = reply_at_once(7, &task, page.clone()).expect(&text);
        if at_once.finished {
            let request = Request { id: 7, task: Some(task), search: true, page };
            assert_eq!(at_once, Solver::default().handle(request, &|| 0.0), "{text}");
            solved += 1;
        } else {
            let Task::Cards(puzzle, extent) = task else { unreachable!() };
            assert_eq!(reckon::cards::solve(&puzzle, extent).status(), Status::Impossible);
        }
    }
    assert!((100..300).contains(&solved), "{solved} were solved");
}

#[test]
fn a_solved_hand_asks_nothing_of_the_worker_and_outlasts_its_failure() {
    let mut app = started_on("3 3 8 8");
    for _ in 0..3 {
        assert_eq!(app.model.work.cards().map(|report| report.count), Some(1));
        assert_eq!(app.model.work.progress(), Progress::Idle);
        assert_eq!(app.next_reply(), None);
        app.start(state::Action::SolverFailed);
    }
}

#[test]
fn an_impossible_hand_has_its_verdict_at_once_and_its_offers_from_the_worker() {
    let mut app = started_on("1 1 1 1");
    let findings = |app: &App| app.model.work.cards().map(|it| (it.status, it.relaxed.len()));
    assert_eq!(findings(&app), Some((Status::Impossible, 0)));
    assert!(app.model.work.is_searching());
    app.act(state::Action::Wake);
    assert_eq!(findings(&app), Some((Status::Impossible, 1)));
    assert!(app.model.work.is_finished());
}

#[test]
fn a_larger_search_is_left_to_the_worker() {
    for text in ["1 2 3 4 5", "1 2 3 4 powers", "9999 9998 9997 9996 = 99991"] {
        assert_eq!(started_on(text).model.work.cards(), None, "{text}");
    }
}
