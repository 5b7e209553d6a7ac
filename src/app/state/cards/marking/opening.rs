//! Coming into marking, from the table or by a link.

use std::rc::Rc;

use super::{Question, Sheet};
use crate::app::{
    state::{
        cards::{CardsTab, Panel, Screen},
        context::Context,
        field::Field,
        games::Games,
        link::{Link, read_hands},
    },
    words::screens as t,
};

impl CardsTab {
    /// A hand that has been put on the table since marking was last open becomes a question.
    pub(in crate::app::state::cards) fn open_marking(&mut self, screen: &Screen, games: &Games) {
        let chosen = games.game();
        let mut table = self.hand(screen, games).table.clone();
        let Some(Ok(puzzle)) = table.puzzle(&chosen) else { return };
        let sheet = self.sheet_mut();
        if sheet.on_table.replace(puzzle.clone()).as_ref() == Some(&puzzle) && !sheet.is_empty() {
            return;
        }
        sheet.move_on();
        let awaits_it = |it: &Rc<Question>| {
            it.answer == Field::default() && it.puzzle(&chosen).as_ref() == Some(&puzzle)
        };
        if let Some(at) = sheet.questions.iter().position(awaits_it) {
            sheet.go_to(at);
        } else if sheet.room() > 0 {
            table.own_game = Some(table.game(&chosen));
            sheet.add(Question::new(table, Field::default()));
        }
    }

    /// Opens a `mark` link. The same link again carries on. `None` if it cannot be read.
    pub fn mark_hands(
        &mut self,
        link: &Link,
        screen: &mut Screen,
        context: &mut Context,
    ) -> Option<()> {
        let game = link.game()?;
        let hands = read_hands(link.get("mark")?, &game)?;
        let link = Some(Sheet::link_for(&hands, &game)?.to_string());
        *screen = Screen::default();
        let on_table = self.hand(screen, context.games).table.puzzle(&context.games.game());
        let sheet = self.sheet_mut();
        if sheet.link != link {
            if sheet.entered().any(|(_, it)| sheet.link.is_none() || it.answer != Field::default())
            {
                context.discard(t::MARKED_SHEET_REPLACED);
            }
            let question = |hand| Question::about(hand, &game, Field::default()).into();
            *sheet =
                Sheet { questions: hands.iter().map(question).collect(), link, ..Sheet::default() };
        }
        sheet.on_table = on_table.and_then(Result::ok);
        let is_done = sheet.question().answer.is_submitted && sheet.next_open().is_none();
        screen.panel = if is_done { Panel::Sheet } else { Panel::Question };
        Some(())
    }
}
