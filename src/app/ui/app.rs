//! The one component with state. It applies each action to the model, then brings the worker,
//! storage, the address bar and the clock into line with it.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::{Ui, shell};
use crate::{
    app::browser::{
        address::AddressBar,
        clock::{self, Ticker},
        page, sharing,
        solver::{self, SolverHandle},
        store::LocalStore,
    },
    app::state::{
        Action, Model, Notice, Tab, calculator, cards, practice,
        storage::{self, Keeper},
        worksheet,
    },
    app::words::screens as t,
};

/// An action, or something that only the browser can do.
#[derive(Clone)]
pub enum Message {
    Act(Action),
    Solver(solver::Event),
    Key(KeyboardEvent),
    Paste(String),
    StorageChanged,
    /// The user has changed the address, or it is time to.
    CheckAddress,
    Sharing(bool),
    Print,
    Export,
    ApplyUpdate,
}

macro_rules! messages_from {
    ($($from:ty => $wrap:expr),*) => {
        $(impl From<$from> for Message {
            fn from(action: $from) -> Self {
                Message::Act($wrap(action))
            }
        })*
    };
}

messages_from! {
    Action => std::convert::identity,
    cards::Action => Action::Cards,
    calculator::Action => Action::Calculator,
    calculator::editor::Key => |key| Action::Calculator(calculator::Action::Key(key)),
    practice::Action => Action::Practice,
    practice::duel::Action => Action::Duel,
    worksheet::Action => Action::Worksheet
}

/// Where the user left off. The app takes it when it starts.
#[derive(Properties)]
pub struct Restored {
    parts: Cell<Option<(Model, Keeper<LocalStore>)>>,
}

impl Restored {
    pub fn load() -> Self {
        let mut model = Model::new(page::browser_language(), clock::seed());
        let keeper = Keeper::load(LocalStore, &mut model);
        Restored { parts: Cell::new(Some((model, keeper))) }
    }
}

impl PartialEq for Restored {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub struct App {
    model: Model,
    send: Callback<Message>,
    solver: SolverHandle,
    keeper: Keeper<LocalStore>,
    address_bar: AddressBar,
    ticker: Option<Ticker>,
    is_sharing: bool,
    had_focus: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = Restored;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let (model, keeper) = context.props().parts.take().expect("the app starts once");
        let mut app = App {
            model,
            solver: SolverHandle::new(send.reform(Message::Solver)),
            keeper,
            address_bar: AddressBar::default(),
            ticker: None,
            is_sharing: false,
            had_focus: false,
            _listeners: listen(&send),
            send,
        };
        app.follow_address();
        app.catch_up();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.had_focus |= page::has_focus();
        self.follow_address();
        if let Some(action) = self.interpret(message) {
            if matches!(action, Action::Show(tab) if tab != self.model.tab()) {
                self.address_bar.keep_for_back();
                page::focus_screen();
            }
            self.model.apply(action, clock::now());
        }
        self.catch_up();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        shell::view(
            Ui { model: &self.model, language: self.model.language(), send: &self.send },
            self.is_sharing,
        )
    }

    /// If the focused key has gone, the keyboard carries on from the screen, not the page's top.
    fn rendered(&mut self, _: &Context<Self>, _first_render: bool) {
        if std::mem::take(&mut self.had_focus) && !page::has_focus() {
            page::focus_screen();
        }
    }
}

impl App {
    fn follow_address(&mut self) {
        if let Some(link) = self.address_bar.take_visit() {
            self.model.apply(Action::Open(link), clock::now());
        }
    }

    fn interpret(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Act(action) => return Some(action),
            Message::Solver(event) => {
                self.solver.note(&event);
                return Some(event.map_or(Action::SolverFailed, Action::Replied));
            }
            Message::Key(event) => {
                return self
                    .model
                    .action_for_key(&event.key())
                    .inspect(|_| event.prevent_default());
            }
            Message::Paste(text) => return self.pasted(text),
            Message::StorageChanged => self.keeper.refresh(&mut self.model),
            Message::CheckAddress => {}
            Message::Sharing(is_sharing) => self.is_sharing = is_sharing,
            Message::Print => sharing::print(),
            Message::Export => {
                _ = sharing::download("reckon-records.json", &storage::export(&self.model.records))
            }
            Message::ApplyUpdate => page::apply_update(),
        }
        None
    }

    fn pasted(&self, text: String) -> Option<Action> {
        match self.model.tab() {
            Tab::Cards if self.model.cards.panel == cards::Panel::Check => {
                Some(Action::Cards(cards::Action::Attempt(text)))
            }
            Tab::Cards => Some(Action::Cards(cards::Action::Type(text))),
            Tab::Calculator => Some(Action::Calculator(calculator::Action::Type(text))),
            Tab::Practice | Tab::Print => None,
        }
    }

    fn catch_up(&mut self) {
        // First, so that the worker is busy while the rest is done.
        self.solver.serve(&self.model.work);
        self.keeper.save(&mut self.model);
        let send = self.send.clone();
        self.address_bar.show(&self.model.link(), move || send.emit(Message::CheckAddress));
        let language = self.model.language();
        page::dress(language, self.model.preferences.theme, language.say(t::TITLE));
        if self.model.is_timed() != self.ticker.is_some() {
            let start = || Ticker::start(self.send.reform(|passed| Action::Tick(passed).into()));
            self.ticker = self.model.is_timed().then(start);
        }
    }
}

fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    type Reader = fn(&Event) -> Option<Message>;
    let readers: [(&str, Reader); 5] = [
        ("keydown", read_key),
        ("paste", read_paste),
        ("hashchange", |_| Some(Message::CheckAddress)),
        ("storage", |_| Some(Message::StorageChanged)),
        (page::UPDATE_READY, |_| Some(Action::Notify(Some(Notice::UpdateReady)).into())),
    ];
    let listener = |(name, read): (&'static str, Reader)| {
        let send = send.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                read(event).into_iter().for_each(|message| send.emit(message));
            },
        )
    };
    readers.into_iter().map(listener).collect()
}

const TAKES_TEXT: &str = "input[type=text], select, dialog";

/// Leaves alone the keys that the focused control has its own use for.
fn read_key(event: &Event) -> Option<Message> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let is_taken = match event.key().as_str() {
        "Escape" => page::came_from(event, "select, dialog"),
        "Enter" | " " => page::came_from(event, "a, button, input, select, dialog"),
        _ => page::came_from(event, TAKES_TEXT),
    };
    // A held key must not skip a whole set of hands.
    let is_held = event.repeat() && event.key() != "Backspace";
    let is_shortcut =
        event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing();
    (!is_taken && !is_held && !is_shortcut).then(|| Message::Key(event.clone()))
}

fn read_paste(event: &Event) -> Option<Message> {
    let data = event
        .dyn_ref::<ClipboardEvent>()
        .filter(|_| !page::came_from(event, TAKES_TEXT))?
        .clipboard_data()?;
    event.prevent_default();
    data.get_data("text").ok().filter(|text| !text.is_empty()).map(Message::Paste)
}
