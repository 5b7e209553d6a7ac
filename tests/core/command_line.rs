use std::{
    io::Write,
    process::{Command, Stdio},
};

use reckon::{Grade, calculator::generate};

fn reckon(arguments: &str, input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reckon"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn json_keeps_its_published_shape() {
    for (arguments, status, line) in [
        (
            "cards 3 3 8 8",
            0,
            r#"{"puzzle":"3 3 8 8 = 24","status":"solved","count":1,"complete":true,"solutions":["8/(3-8/3)"]}"#,
        ),
        (
            "cards 1 1 1 1",
            1,
            r#"{"puzzle":"1 1 1 1 = 24","status":"impossible","count":0,"complete":true,"solutions":[]}"#,
        ),
        (
            "cards --first --offer 1 1 1 1",
            1,
            r#"{"puzzle":"1 1 1 1 = 24","status":"impossible","solutions":[],"offer":"1 1 1 1 = 24 factorial"}"#,
        ),
        (
            "cards 4 4 4 4 = 10 join",
            0,
            r#"{"puzzle":"4 4 4 4 = 10 join","status":"solved","solutions":["(44-4)/4"]}"#,
        ),
        (
            "targets 1 2 = 1..5",
            0,
            r#"{"puzzle":"1 2 = 1..5","status":"solved","complete":true,"missing":[4,5]}"#,
        ),
        (
            "cards --first -3 -8",
            0,
            r#"{"puzzle":"-3 -8 = 24","status":"solved","solutions":["[-8]*[-3]"]}"#,
        ),
        (
            "cards 1 1 2 2 3 3 = 101 countdown",
            1,
            r#"{"puzzle":"1 1 2 2 3 3 = 101 whole subset","status":"impossible","count":0,"complete":true,"solutions":[],"nearest":{"value":81,"solution":"(2+1)*(2+1)*3*3"}}"#,
        ),
        (
            "cards --first 4 6 13",
            1,
            r#"{"puzzle":"4 6 13 = 24","status":"impossible","solutions":[],"relax":["subset"]}"#,
        ),
        (
            "cards --first --hints 4 6",
            0,
            r#"{"puzzle":"4 6 = 24","status":"solved","solutions":[],"hints":["The last step is a ×"]}"#,
        ),
        (
            "calculator level 180",
            0,
            r#"{"puzzle":"start 99 goal 10 moves 3 buttons 1 -1 portal 2 0","status":"solved","goals":[{"goal":"10","status":"solved","shortest":3,"count":2,"complete":true,"solutions":["1 1 -1","-1 1 1"]}]}"#,
        ),
        (
            "calculator --first start 100 goal 101 moves 3 buttons +1 +9 reverse",
            0,
            r#"{"puzzle":"start 100 goal 101 moves 3 buttons +1 +9 reverse","status":"solved","goals":[{"goal":"101","status":"solved","shortest":1,"solutions":["+1"]}],"near":[{"level":"1-55","differences":["1 appends"],"puzzle":"start 100 goal 101 moves 3 buttons 1 +9 reverse"}]}"#,
        ),
        (
            "calculator --first start 0 goal 21 buttons +1",
            1,
            r#"{"puzzle":"start 0 goal 21 buttons +1","status":"impossible","goals":[{"goal":"21","status":"impossible","solutions":[],"reason":"no solution within 20 moves"}]}"#,
        ),
        ("check 4*6", 0, r#"{"status":"correct","value":"24"}"#),
        ("check 1111: no solution", 0, r#"{"status":"correct"}"#),
        ("check 3388: 无解", 1, r#"{"status":"wrong","reason":"there is a way to make 24"}"#),
        ("check 4*5", 1, r#"{"status":"wrong","value":"20","reason":"this makes 20, not 24"}"#),
        (
            "check 4+5=9, 9*3=24",
            1,
            r#"{"status":"wrong","value":"27","reason":"step 2: 9 × 3 is 27, not 24","step":2}"#,
        ),
        (
            "check --target 36 4*6=24",
            1,
            r#"{"status":"wrong","value":"24","reason":"this makes 24, not 36"}"#,
        ),
        ("check --target 36 4*6 with 4 6 = 24", 0, r#"{"status":"correct","value":"24"}"#),
        (
            "check 3+5=8*3=24",
            0,
            r#"{"status":"correct","value":"24","note":"the idea is right, but the = signs are not all true: give each step a line of its own"}"#,
        ),
        (
            "cards --first --target -2 4 6",
            0,
            r#"{"puzzle":"4 6 = -2","status":"solved","solutions":["4-6"]}"#,
        ),
        (
            "calculator start 1 goal 2 buttons revrse",
            2,
            r#"{"status":"invalid","error":"unknown button \"revrse\": did you mean \"reverse\"?"}"#,
        ),
    ] {
        assert_eq!(reckon(&format!("{arguments} --json"), b""), (status, format!("{line}\n")));
    }
}

#[test]
fn limit_and_difficulty() {
    let field = |arguments: &str, name: &str| {
        serde_json::from_str::<serde_json::Value>(&reckon(arguments, b"").1).unwrap()[name].clone()
    };
    for (limit, listed) in [("", 10), (" --limit 0", 11), (" --limit=2", 2)] {
        let solutions = field(&format!("cards --json 2 4 8 10{limit}"), "solutions");
        assert_eq!(solutions.as_array().unwrap().len(), listed);
    }
    let difficulty =
        |hand| field(&format!("cards --json --difficulty {hand}"), "difficulty").as_f64();
    assert!(difficulty("3388").unwrap() > 0.8);
    assert!(difficulty("1138").unwrap() < 0.2);
    assert_eq!(difficulty("1111"), None);
}

#[test]
fn a_batch_goes_on_past_a_bad_line() {
    let (status, output) = reckon("cards", b"# hands\n\n1 2 z\n\xff\xfe 4\n1 1 1 1\n4 6");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(status, 2);
    assert!(lines[0].starts_with("invalid: line 3: \"z\" is not a number"), "{output}");
    assert!(lines[1].starts_with("invalid: line 4: the line is not UTF-8"), "{output}");
    assert_eq!(
        lines[2..5],
        [
            "1 1 1 1 = 24: no solution",
            "  Not with + − × ÷. With a factorial? Try: 1 1 1 1 = 24 factorial",
            "4 6 = 24: 1 solution"
        ]
    );
    let (status, output) = reckon("cards", format!("{}\n4 6", "1 ".repeat(50_000)).as_bytes());
    assert!(
        status == 2 && output.contains("2000 characters") && output.contains("6*4"),
        "{output}"
    );
}

#[test]
fn a_batch_reads_the_same_however_it_was_saved() {
    let text = "# 算24点\n3 3 8 8\n\n１，５，５，５\n";
    let expected = reckon("cards --json", text.as_bytes());
    assert_eq!((expected.0, expected.1.lines().count()), (0, 2));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for saved in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace(' ', "\t").replace('\n', " \n \t\n").into_bytes(),
        text.trim_end().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        assert_eq!(reckon("cards --json", &saved), expected, "{saved:?}");
    }
}

#[test]
fn new_levels_follow_their_seed_and_can_be_piped_to_the_solver() {
    let (status, levels) = reckon("levels --grade hard --seed 3 --count 12", b"");
    let expected = generate::levels(Grade::Hard, 3).take(12).map(|level| format!("{level}\n"));
    assert_eq!((status, &levels), (0, &expected.collect()));
    let (status, answers) = reckon("calculator --json", levels.as_bytes());
    assert_eq!((status, answers.lines().count()), (0, 12));
    assert!(!answers.contains("warnings") && !answers.contains("near"), "{answers}");
    assert_eq!(reckon("levels", b"").1.lines().count(), 10);
    let run = [1, 2, 3].map(|number| format!("{}\n", generate::run::level(number)));
    assert_eq!(reckon("levels --run --count 3", b""), (0, run.concat()));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, gist) in [
        ("card", "unknown command \"card\""),
        ("cards --jsn", "--jsn"),
        ("check --target z", "--target: \"z\" is not a number"),
        ("calculator --target 3", "only for cards and check"),
        ("cards --limit x", "--limit takes"),
        ("levels --count 10001", "from 1 to 10000"),
        ("levels --count 0", "from 1 to 10000"),
        ("levels --grade tough", "easy, medium or hard"),
        ("levels --seed -1", "--seed takes"),
        ("levels --run --seed 1", "no --grade or --seed"),
        ("levels 5", "unexpected argument"),
        ("--json levels", "levels takes only"),
    ] {
        let (status, output) = reckon(arguments, b"");
        assert!(status == 2 && output.contains(gist), "{output}");
    }
}

#[test]
fn a_page_gives_a_mark_for_each_answer_with_its_first_line() {
    let page = "Name: Amy\r\n\r\n#1 2 3 5 9: 9-5=4\r\n2×3=6\r\n4×6=24\r\n#2 4 5 5 9: (9-5)×4+5\r\n#3 1 2 3 4: 1×2×?\r\n";
    let expected = r#"{"line":3,"status":"correct","value":"24"}
{"line":6,"status":"wrong","value":"21","reason":"this makes 21, not 24"}
{"line":7,"status":"invalid","error":"\"?\" does not belong in an answer: use numbers, + - * / and brackets"}
"#;
    assert_eq!(reckon("check --page --json", page.as_bytes()), (2, expected.into()));
    assert_eq!(reckon("check --page --target 21", "4 5 5 9: (9-5)×4+5".as_bytes()).0, 0);
    let (status, message) = reckon("check --page", b"4*6=24");
    assert!(status == 2 && message.contains("no line names a hand"), "{message}");
    assert_eq!(reckon("cards --page 3388", b"").0, 2);
}

#[test]
fn a_long_batch_gives_the_answers_of_its_lines_one_by_one_and_in_order() {
    let kinds =
        ["3388", "1 1 1 1", "# a remark", "1 2 z", "1 2 3 4 5 6 7 = 5040", "1 1 1 1 factorial"];
    let each = kinds.map(|line| reckon("cards --json", line.as_bytes()).1).concat();
    let batch = format!("{}\n", kinds.join("\n")).repeat(8);
    assert_eq!(reckon("cards --json", batch.as_bytes()), (2, each.repeat(8)));
}

#[test]
fn a_list_of_several_pages_keeps_its_place_in_a_long_batch() {
    let all = |input: &str| reckon("cards --json --limit 0", input.as_bytes()).1;
    let (short, long) = ("3388\n".repeat(10), "1 2 3 4 5 6 = 1 subset\n");
    let listed: serde_json::Value = serde_json::from_str(&all(long)).unwrap();
    assert!(listed["solutions"].as_array().unwrap().len() > 1000);
    assert_eq!(all(&format!("{short}{long}{short}")), all(&short) + &all(long) + &all(&short));
}
