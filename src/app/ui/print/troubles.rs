//! Why a sheet is not quite what was asked for. None of it is printed.

use yew::prelude::*;

use crate::app::{
    state::{
        link::MAX_HANDS,
        print::{MAX_TITLE, Reason, Refusal, Trouble},
    },
    ui::widgets::InView,
    words::{Language, screens as t},
};

/// Any further lines that are left out are only listed, so that a bad paste does not hide the sheet.
const MOST_REASONS: usize = 5;

pub fn troubles(troubles: &[Trouble], versions: usize, language: Language) -> Html {
    let lines: Vec<String> =
        troubles.iter().flat_map(|trouble| wording(trouble, versions, language)).collect();
    html! {
        <div class="shortfall" role="status">
            if !lines.is_empty() {
                <InView when={lines.concat()}>
                    for line in &lines {
                        <p class="warning">{ line }</p>
                    }
                </InView>
            }
        </div>
    }
}

fn wording(trouble: &Trouble, versions: usize, language: Language) -> Vec<String> {
    vec![match trouble {
        Trouble::UnsuitedGame => language.unsuited_game(),
        Trouble::TitleCut => language.fill(t::TITLE_CUT, [&MAX_TITLE]),
        Trouble::TooFewHands { each, pool } if versions == 1 => language.too_few_hands(pool, *each),
        Trouble::TooFewHands { each, pool } => {
            language.fill(t::ON_EACH_VERSION, [&versions, &language.too_few_hands(pool, *each)])
        }
        Trouble::TooFewChallenges { each, asked } => {
            language.fill(t::TOO_FEW_CHALLENGES, [each, asked])
        }
        Trouble::OwnHandsRefused(refusals) => return refused_lines(refusals, language),
        Trouble::Impossible { numbers } => match numbers[..] {
            [number] => language.fill(t::ITEM_IMPOSSIBLE, [&number]),
            _ => language.fill(t::ITEMS_IMPOSSIBLE, [&listed(numbers, language)]),
        },
        Trouble::Unanswered(count) => language.fill(t::UNANSWERED, [count]),
        Trouble::PartlyAnswered(count) => language.fill(t::PARTLY_ANSWERED, [count]),
    }]
}

fn refused_lines(refusals: &[Refusal], language: Language) -> Vec<String> {
    let explain = |Refusal { line, reason }: &Refusal| {
        let why = match reason {
            Reason::Unreadable(error) => language.explain(error),
            Reason::OtherRules => language.say(t::HAS_OTHER_RULES).into(),
            Reason::Repeats { line } => language.fill(t::REPEATS_LINE, [line]),
            Reason::TooMany => return language.fill(t::TOO_MANY_OWN, [&MAX_HANDS]),
        };
        language.fill(t::OWN_LINE_LEFT_OUT, [line, &why])
    };
    let (mut lines, mut others) = (Vec::new(), Vec::new());
    for refusal in refusals {
        if lines.len() < MOST_REASONS || refusal.reason == Reason::TooMany {
            lines.push(explain(refusal));
        } else {
            others.push(refusal.line);
        }
    }
    if !others.is_empty() {
        lines.push(language.fill(t::OTHER_LINES_LEFT_OUT, [&listed(&others, language)]));
    }
    lines
}

fn listed(numbers: &[usize], language: Language) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(language.say(t::BETWEEN_NUMBERS))
}
