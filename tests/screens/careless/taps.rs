//! Things that the screen on show could be asked to do.

use reckon::{
    app::{
        state::{
            Action, Model, Tab, Theme,
            calculator::{self, Chosen, Page, Ticks},
            cards::{self, Key, Panel, Slot, marking, targets},
            games::{self, Rule},
            place::Dialog,
            play::{
                self, Mode, Reviewed, SetName, StartingPoint, Topic, board, countdown::Settings,
                duel, round::RoundAction,
            },
            print,
        },
        words::Language,
    },
    cards::{GameKind, Op, Random},
};

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

pub fn some_tap(model: &Model, random: &mut Random) -> Action {
    let anywhere = [
        Action::Show(pick(random, &Tab::EACH)),
        Action::Show(pick(random, &[Tab::Cards, Tab::Calculator])),
        Action::OpenDialog(pick(random, &[Dialog::Games, Dialog::Help, Dialog::Share])),
        Action::SetLanguage(pick(random, &[Language::English, Language::Chinese])),
        Action::SetTheme(pick(random, &[Theme::Light, Theme::Dark])),
        if random.below(4) == 0 {
            Action::HideAnswers(!model.hides_answers())
        } else {
            Action::LeaveVisit
        },
    ];
    let kinds = [GameKind::TwentyFour, GameKind::TwentyFour, GameKind::Custom, GameKind::FirstSums];
    let on_screen: Vec<Action> = match (model.places.dialog, model.tab()) {
        (Some(Dialog::Games), _) => vec![
            games::Action::Choose(pick(random, &kinds)).into(),
            games::Action::SetSize(3 + random.below(2)).into(),
            games::Action::SetRule(Rule::Whole, random.below(2) == 0).into(),
            games::Action::Reset.into(),
            Action::Type(pick(random, &["", "1/", "24"]).into()),
            Action::CloseDialog,
        ],
        (Some(_), _) => vec![Action::CloseDialog],
        _ if random.below(5) == 0 => anywhere.to_vec(),
        (None, Tab::Cards) => taps_in_cards(model, random),
        (None, Tab::Calculator) => taps_in_calculator(model, random),
        (None, Tab::Play) => taps_in_play(model, random),
        (None, Tab::Print) => vec![
            print::Action::SetCount(pick(random, &[6, 12])).into(),
            print::Action::Shuffle.into(),
            print::Action::SetLevels.into(),
            print::Action::KeepVisit.into(),
        ],
    };
    pick(random, &on_screen)
}

fn taps_in_cards(model: &Model, random: &mut Random) -> Vec<Action> {
    use cards::Action::{KeepRules, OpenTarget, Relax, Show};
    let text = pick(random, &["1 5 5 5", "8 3 8 3", "2 3 6 = 36 whole", "1 2 z", "3 3", ""]);
    let mut taps: Vec<Action> = vec![
        Show(pick(random, &[Panel::Keys, Panel::Type, Panel::Question, Panel::Targets])).into(),
        Show(Panel::Keys).into(),
        Action::Undo,
        Action::Redo,
    ];
    match model.places.cards.panel {
        Panel::Keys => {
            taps.extend(vec![Key::Rank(1 + random.below(13) as u8).into(); 6]);
            let slot = pick(random, &[Slot::Card(0), Slot::Card(3), Slot::Target]);
            let digit = Key::Digit(pick(random, &['2', '4', '/']));
            taps.extend([Key::Backspace, Key::Focus(slot), digit, digit].map(Action::from));
            taps.extend([
                Action::Paste(text.into()),
                Action::Submit,
                KeepRules.into(),
                Action::PlayThis,
            ]);
            let offers = model.work.cards().into_iter().flat_map(|report| &report.relaxed);
            taps.extend(offers.map(|rules| Relax(*rules).into()));
        }
        Panel::Type => {
            taps.extend(vec![Action::Type(text.into()); 4]);
            taps.extend([Action::Submit, Action::Cancel]);
        }
        Panel::Question => {
            use marking::Action::{Finish, Next, Paste, Type};
            let page = Paste("3388: 8+8+3+3\n1555: 5×(5-1÷5)".into());
            taps.extend(
                [Type("4×".into()), Paste("4×6".into()), page, Finish, Next].map(Action::from),
            );
            taps.push(Show(Panel::Sheet).into());
            if model.cards_on_show().takes_cards {
                taps.extend(vec![Key::Rank(1 + random.below(13) as u8).into(); 6]);
            }
        }
        Panel::Sheet => {
            let open = marking::Action::Open(random.below(model.cards.sheet.questions.len()));
            taps.extend([open.into(), marking::Action::AddQuestion.into(), Action::PlayMisses]);
        }
        Panel::Targets => {
            taps.extend([targets::Action::Select(2).into(), OpenTarget.into(), OpenTarget.into()]);
        }
    }
    taps
}

fn taps_in_calculator(model: &Model, random: &mut Random) -> Vec<Action> {
    use calculator::Action::*;
    if model.places.calculator.is_typing {
        let text = Action::Type(pick(random, &["level 180", "level 7", "start 0 go"]).into());
        return vec![text.clone(), text, Action::Submit, Action::Cancel];
    }
    let name = pick(random, &["180", "131", "181"]).parse().unwrap();
    let chosen = Chosen::named(name).unwrap();
    let taps = [
        Revise(chosen.level.clone()),
        Open(chosen),
        Key(calculator::Key::Solve),
        Show(pick(random, &[Page::Find, Page::Answer, Page::Try, Page::Enter])),
        Tick { way: 0, ticks: Ticks { rows: 2, is_to_end: false } },
        ChooseWay(random.below(2)),
        ChooseGoal(0),
        OpenType,
    ];
    taps.into_iter().map(Action::from).collect()
}

fn taps_in_play(model: &Model, random: &mut Random) -> Vec<Action> {
    use play::Action::{
        Drill, EnterTile, Go, NewGame, SetCountdown, Start, StartClock, StartFrom, Stop,
    };
    let daily = Mode::Set(SetName::Daily(model.now.day));
    let modes =
        [Mode::Untimed, Mode::Sprint, daily, daily, Mode::Review(Reviewed::EveryGame), Mode::Duel];
    let day = model.now.day - random.below(2) as u32;
    let others = [
        Mode::Calendar(day),
        Mode::DailyRound(day),
        Mode::Countdown,
        Mode::StartingPoint,
        Mode::Day(day),
        Mode::DailyLevel(day),
    ];
    let mut taps = vec![Go(pick(random, &[&modes[..], &others].concat())).into()];
    let side = pick(random, &[duel::Side::Near, duel::Side::Far]);
    match (model.places.play, &*model.duel) {
        (Mode::StartingPoint, _) => taps.push(StartFrom(pick(random, &StartingPoint::EACH)).into()),
        (Mode::Lesson(_), _) => {
            taps.push(Drill(pick(random, &[Topic::Adding, Topic::Adjust])).into())
        }
        (Mode::Countdown, _) if model.play.tile_entry.is_some() => {
            taps.extend(vec![EnterTile(1 + random.below(10) as u8).into(); 8]);
            taps.push(Start.into());
        }
        (Mode::Countdown | Mode::DailyRound(_) | Mode::RoundFromCards, _) => {
            let settings = Settings { is_television: random.below(2) == 0, ..Settings::default() };
            let moves = [
                board::Action::Card(random.below(6)),
                board::Action::Sign(board::Sign::Op(Op::Multiply)),
            ];
            let keys = [
                Start,
                Start,
                Stop,
                StartClock,
                NewGame,
                SetCountdown(settings),
                play::Action::Round(RoundAction::Reveal),
            ];
            taps.extend(keys.into_iter().chain(moves.map(play::Action::from)).map(Action::from));
        }
        (Mode::Duel, None) => taps.push(duel::Action::Start(None).into()),
        (Mode::Duel, Some(_)) => {
            use duel::Action::*;
            taps.extend([Slap(side), GiveUp(side), GiveUp(side.other()), Deal].map(Action::from));
        }
        _ => {
            let plays =
                [RoundAction::Next, RoundAction::Next, RoundAction::Hint, RoundAction::Reveal]
                    .map(play::Action::Round);
            taps.extend(plays.into_iter().chain([Start, Stop]).map(Action::from));
        }
    }
    taps
}
