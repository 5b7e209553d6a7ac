//! Dates, times, and what a lesson says.

use super::{Language, say};
use crate::cards::Method;

/// The year, month and day of the month for a day counted from 1 January 1970. Months and their
/// days start at 1.
pub fn civil_date(day: u32) -> (u32, u32, u32) {
    // Days are counted from 1 March of the year 0, so that a leap day is the last of its year. From
    // March on, every five months have 153 days.
    const DAYS_IN_400_YEARS: u64 = 146_097;
    let days = u64::from(day) + 719_468;
    let (era, of_era) = (days / DAYS_IN_400_YEARS, days % DAYS_IN_400_YEARS);
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = (of_era - (365 * year + year / 4 - year / 100)) as u32;
    let from_march = (5 * of_year + 2) / 153;
    let year = (400 * era + year) as u32 + u32::from(from_march >= 10);
    (year, (from_march + 2) % 12 + 1, of_year - (153 * from_march + 2) / 5 + 1)
}

/// A worked example: its hand, and what a teacher says at each of its steps.
pub struct Lesson {
    pub title: String,
    /// The solution, as text that [`Expr`](crate::cards::Expr) can parse.
    pub solution: &'static str,
    /// The cards of the hand that the solution does not use.
    pub spare: &'static [u8],
    pub idea: String,
    pub remarks: Vec<String>,
}

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[rustfmt::skip]
impl Language {
    /// A date such as `25 Dec`.
    pub fn date(self, day: u32) -> String {
        let (_, month, day) = civil_date(day);
        match self {
            Language::English => format!("{day} {}", MONTHS[month as usize - 1]),
            Language::Chinese => format!("{month}月{day}日"),
        }
    }

    /// A month such as `Dec 2026`.
    pub fn month(self, day: u32) -> String {
        let (year, month, _) = civil_date(day);
        match self {
            Language::English => format!("{} {year}", MONTHS[month as usize - 1]),
            Language::Chinese => format!("{year}年{month}月"),
        }
    }

    pub fn duration(self, milliseconds: u32) -> String {
        match (milliseconds.saturating_add(500) / 1000).max(1) {
            seconds @ ..60 => say!(self, "{0} second{s}", "用时 {0} 秒", seconds),
            seconds => say!(self, "{0} min {1} s", "用时 {0} 分 {1} 秒", seconds / 60, seconds % 60),
        }
    }

    pub fn hours_and_minutes(self, minutes: u16) -> String {
        match minutes {
            ..60 => say!(self, "{0} min", "{0} 分钟", minutes),
            _ => say!(self, "{0} h {1} min", "{0} 小时 {1} 分钟", minutes / 60, minutes % 60),
        }
    }

    pub fn lesson(self, method: Method) -> Lesson {
        let title = self.method(method);
        match method {
            Method::FactorPair => Lesson {
                title,
                solution: "(7+3-2)*3",
                spare: &[],
                idea: say!(self, "24 is 3 × 8, 4 × 6 and 2 × 12. Keep one of those, and make its partner from the other cards.", "24 = 3 × 8 = 4 × 6 = 2 × 12。留下其中一个数，用别的牌凑出另一个。"),
                remarks: vec![say!(self, "Keep a 3, and aim for 8.", "看到 3，想 8。"), say!(self, "There is the 8.", "凑出 8 了。"), say!(self, "Multiply the pair.", "两个数相乘。")],
            },
            Method::AddSubtract => Lesson {
                title,
                solution: "9+9+8-2",
                spare: &[],
                idea: say!(self, "When the cards are big, add them up. If that is too much, take one away instead.", "牌比较大的时候，先加起来看看。多了，就把一张改成减。"),
                remarks: vec![say!(self, "Add the big cards.", "先加大的。"), say!(self, "That is 2 too many.", "多了 2。"), say!(self, "Take the 2 away.", "减去 2。")],
            },
            Method::Adjust => Lesson {
                title,
                solution: "3*7+5-2",
                spare: &[],
                idea: say!(self, "Multiply to get near 24, then close the gap: 18 + 6, 21 + 3, 25 − 1, 28 − 4.", "先乘出一个接近 24 的数，再补上差的：18 + 6、21 + 3、25 − 1、28 − 4。"),
                remarks: vec![say!(self, "Close: 3 short.", "很接近，还差 3。"), say!(self, "Now 2 too many.", "又多了 2。"), say!(self, "Take the 2 away.", "减去 2。")],
            },
            Method::OneOrZero => Lesson {
                title,
                solution: "4*6+(5-5)",
                spare: &[],
                idea: say!(self, "If two cards make 24 already, turn the others into a 0 to add or a 1 to multiply by.", "两张牌就能算出 24 时，把其余的牌凑成 0 加上，或凑成 1 乘上。"),
                remarks: vec![say!(self, "24, with two cards over.", "已经是 24，还剩两张。"), say!(self, "Make them a 0.", "把它们凑成 0。"), say!(self, "Adding 0 changes nothing.", "加 0，结果不变。")],
            },
            Method::DivideDown => Lesson {
                title,
                solution: "(10*10-4)/4",
                spare: &[],
                idea: say!(self, "Keep a card to divide by, and go big: 48 ÷ 2, 72 ÷ 3, 96 ÷ 4, 120 ÷ 5.", "留一张牌做除数，先凑大数：48 ÷ 2、72 ÷ 3、96 ÷ 4、120 ÷ 5。"),
                remarks: vec![say!(self, "Keep a 4, and aim for 96.", "留下 4，想 96。"), say!(self, "There is the 96.", "凑出 96 了。"), say!(self, "Divide it down.", "再除以 4。")],
            },
            Method::Fraction => Lesson {
                title,
                solution: "(5-1/5)*5",
                spare: &[],
                idea: say!(self, "When nothing whole works, ask what a card must be multiplied by. The answer may be a fraction.", "整数怎么也算不出时，想想一张牌乘以几才是 24。这个数可以是分数。"),
                remarks: vec![say!(self, "A 5 needs 24/5.", "5 要乘以 24/5。"), say!(self, "That is just under 5.", "它比 5 小一点。"), say!(self, "The fifths cancel.", "分母正好约掉。")],
            },
        }
    }
}
