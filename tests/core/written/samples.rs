//! Single samples of what people write, beyond those in the tables.

use reckon::cards::{self, Game, GameKind, Puzzle};

use super::mark;
use crate::{reading::assert_reads, support::table};

fn marks(page: &str) -> String {
    let markings = cards::check_page(page, &Game::default()).unwrap();
    let counted = markings.iter().filter(|it| it.verdict.is_ok());
    counted.map(|it| mark(&it.verdict)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_table_of_pages() {
    for row in table("pages") {
        assert_eq!(marks(&row[0].replace('⏎', "\n").replace('⇥', "\t")), row[1], "{}", row[0]);
    }
}

#[test]
fn a_bare_number_or_sum_is_working_only_where_it_goes_on_from_above() {
    for (page, expected) in [
        ("2 3 5 9: (9-5)×2×3\n25", "wrong"),
        ("2 3 5 9: (9-5)×2×3=24\n25\n12-29", "correct"),
        ("1 2 3 4: 1×2×3×4=24\n2/2\nA+\n- 2 -", "correct"),
        ("2 3 5 9: (9-5)×2×3=24\nBonus 1 2 3 4\n1+2+3+4=10", "correct"),
        ("2 3 5 9: (9-5)×2×4=24\nAmy\t1 2 3 4\t1×2×3×4=24\n1 2 3 4: 1×2×3×4", "wrong correct"),
        ("4 5 6 10: 10-4=6\n5×6=30\n30-6", "correct"),
        ("2 3 5 9: (9-5)×2×3=24\n答：25\n1111: 无解", "correct"),
        ("1. 2 3 5 9: (9-5)×2×3=24\n2. 5×5=25\n3. 1 2 3 4: 1×2×3×4", "correct correct"),
        ("1. 2 3 5 9:\n1. 9-5=4\n2. 2×3=6\n3. 4×6=24\n2. 1 2 3 4: 1×2×3×4", "correct correct"),
    ] {
        assert_eq!(marks(page), expected, "{page}");
    }
}

#[test]
fn questions() {
    let same = [
        "3388怎么算24点？",
        "3 3 8 8 如何算出24",
        "请问3,3,8,8怎么等于24",
        "24点 3388 答案",
        "24点游戏：3 3 8 8",
        "用三三八八算二十四点",
        "3、3、8、8这四个数能算出24吗",
        "3388的24点解法",
        "how to make 24 from 3, 3, 8, 8",
        "Can you make 24 using the numbers 3, 3, 8 and 8?",
        "24 with 3 3 8 8",
        "24 game 3 3 8 8 solution",
        "solve 3 3 8 8",
        "three three eight eight make twenty-four",
        "3-3-8-8",
        "怎么算3388",
        "帮我算一下3 3 8 8",
        "is there a solution for 3 3 8 8",
        "I have 3 3 8 8 and need 24",
        "(1) 3 3 8 8",
        "#12 3 3 8 8",
        "Q7. 3 3 8 8",
        "第三题：3 3 8 8",
        "- 3 3 8 8",
    ];
    assert_reads("cards", &same.map(|text| (text, "3 3 8 8 = 24")));
    assert_reads(
        "cards",
        &[
            ("a king, a queen, a 3 and a 4", "13 12 3 4 = 24"),
            ("二七七十", "2 7 7 10 = 24"),
            ("½ 2又1/2 三分之一 负三", "1/2 5/2 1/3 -3 = 24"),
        ],
    );

    let level_90 = "start 2024 goal 2222 moves 2 buttons digit+2 digit-2";
    let same = [
        "《计算器游戏 2》第 90 关 · 算一算",
        "Calculator 2: The Game, level 90 · Reckon",
        "how to beat level 90 in calculator the game 2?",
        "计算器游戏2 90关怎么过",
        "计算器游戏第二代第九十关",
        "Calculator 2 lvl 90 walkthrough",
        "game two level ninety",
    ];
    assert_reads("calculator", &same.map(|text| (text, level_90)));
    assert_reads(
        "calculator",
        &[
            (
                "start zero goal one how moves three buttons plus 2 abc",
                "start 0 goal ONE HOW moves 3 buttons +2 abc",
            ),
            (
                "start at zero, goal is eight, 3 moves, buttons +2",
                "start 0 goal 8 moves 3 buttons +2",
            ),
            ("start 0 goal EIGHT moves 3 buttons +2", "start 0 goal EIGHT moves 3 buttons +2"),
            ("起始零 目标八 步数三 按钮加二 乘三", "start 0 goal 8 moves 3 buttons +2 x3"),
        ],
    );
}

#[test]
fn a_number_is_no_card_where_the_game_has_no_room_for_it() {
    let read = |text, kind| Puzzle::read_in(text, &Game::standard(kind)).map(|it| it.to_string());
    for text in ["1. 3 3 8 8", "1、3 3 8 8", "1\t3 3 8 8"] {
        assert_eq!(read(text, GameKind::TwentyFour).unwrap(), "3 3 8 8 = 24");
    }
    assert!(read("1. 3 3 8 8", GameKind::FirstSums).is_err());
    assert_eq!(read("1 3 3 8 8", GameKind::TwentyFour).unwrap(), "1 3 3 8 8 = 24");
    for text in ["2、3、3、8、8：8÷(3-8÷3)=24", "1．3 3 8 8：8÷(3-8÷3)=24"] {
        assert!(cards::check_in(text, &Game::default(), None).unwrap().is_correct(), "{text}");
    }
}

#[test]
fn answers() {
    let right = [
        "2 3 5 9: 24=4×6, 4=9-5, 6=2×3",
        "2 3 5 9: 9-5=4, 2×3=6, (9-5)×6=24",
        "2 3 5 9: 先算9减5得4，再乘2，再乘3",
        "2 3 5 9: 括号9减5括号乘2乘3等于24",
        "2 3 5 9: The answer is (9-5)×2×3, which is 24.",
        "2 3 5 9: 解法一：(9-5)×2×3 解法二：3×9+2-5",
        "2 3 5 9: 3×9+2\n- 5",
        "1 5 5 5: 1除以5等于零点二，5减0.2等于四点八，4.8乘5等于24",
        "1 5 5 5: 1÷5=0.2.5-0.2=4.8.4.8×5=24",
        "3 3 8 8: 八除以三等于三分之八，三减三分之八等于三分之一，八除以三分之一等于二十四",
        "2 3 5 9: 9-5=4 → ×2=8 → ×3=24",
        "2 3 5 9: 1.9×3+2-5=24",
        "1.5 4 2 2: 1.5×4×2×2=24",
        "1 2 2 6: 2×2×1=4×1=4×6=24",
    ];
    assert_reads("check", &right.map(|text| (text, "correct")));
    let wrong = [
        "2 3 5 9: Solution 1: (9-5)×2×3 Solution 2: 5×5-1",
        "2 3 5 9: 4×6=24, 9-5=4, 2×2=6",
        "2 3 5 9: 9-5=4, (9-5)×4=16, 16+3+2+3=24",
        "3×8=24 [3, 3, 8, 8]",
        "3 3 8 8 3×8=24",
        "3×8=24 for 3 3 8 8",
        "3×8=24 (Amy had these cards: 3 3 8 8)",
    ];
    assert_reads("check", &wrong.map(|text| (text, "wrong")));
}

#[test]
fn a_message_quotes_a_line_break_as_a_space() {
    let message = cards::check("8/\n2(1+3)").unwrap_err().to_string();
    assert!(message.starts_with("\"/ 2(\""), "{message}");
}
