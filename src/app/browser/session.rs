//! The running app. It applies each action to the model at once, then updates the worker, storage,
//! the history and the clock to match, and only then has the model drawn.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::{Interval, Timeout},
    utils::{document, window},
};
use web_sys::{Event, EventTarget};
use yew::Callback;

use super::{
    address,
    clock::{self, Ticker},
    history::History,
    input, page,
    solver::{self, SolverHandle},
    store::{self, LocalStore},
    taps::Cause,
    wake_lock::WakeLock,
    written_page::{self, Press},
};
use crate::app::state::{
    Action, Model, Notice, cards,
    history::Arrival,
    puzzle_page::{self, PuzzlePage},
    storage::StorageSync,
    work::Progress,
};

/// How often the app checks the date, so that a page left open notices midnight.
const WAKE_MS: u32 = 30_000;
/// How often to check whether the user has stopped pressing a key of the written page.
const FINGER_MS: u32 = 50;

enum Message {
    Act(Action),
    Solver(solver::Event),
    Key(Event),
    Paste(Event),
    /// Another window may have stored something.
    CheckStorage,
    /// The user may have changed the address, or a postponed step is due to be tried again.
    CheckAddress,
}

impl Message {
    fn cause(&self) -> Cause {
        match self {
            Message::Act(Action::Tick(_) | Action::Wake | Action::InView(_)) => Cause::Clock,
            Message::Act(_) | Message::Key(_) | Message::Paste(_) => Cause::User,
            Message::Solver(_) | Message::CheckStorage | Message::CheckAddress => Cause::Background,
        }
    }
}

/// A model to draw.
#[derive(Clone)]
pub struct Drawing {
    pub model: Rc<Model>,
    pub cause: Cause,
    /// The puzzle's page that this visit began on.
    pub came_by: Option<PuzzlePage>,
}

/// Drawings are compared by pointer, so Yew treats each new drawing as a change.
impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model)
    }
}

struct Running {
    model: Model,
    storage: StorageSync<LocalStore>,
    history: History,
    solver: SolverHandle,
    ticker: Option<Ticker>,
    wake_lock: Option<WakeLock>,
    is_projecting: bool,
    has_asked_to_keep: bool,
    has_taken_over: bool,
    send: Callback<Message>,
    _listeners: Vec<EventListener>,
    _waker: Interval,
}

pub struct Session {
    running: RefCell<Running>,
    /// Messages not yet handled. Drawing can fire events while an earlier message is being handled.
    waiting: RefCell<VecDeque<Message>>,
    draw: Callback<(Drawing, Callback<Action>)>,
    act: Callback<Action>,
    came_by: Option<PuzzlePage>,
}

impl Session {
    /// Opens where the user left off. `draw` gets each new model, and where to send actions.
    pub fn load(draw: Callback<(Drawing, Callback<Action>)>) -> Rc<Session> {
        Rc::new_cyclic(|session: &Weak<Session>| {
            let session = session.clone();
            let send = Callback::from(move |message| {
                if let Some(session) = session.upgrade() {
                    session.hear(message);
                }
            });
            let running = RefCell::new(Running::load(send.clone()));
            Session {
                running,
                waiting: RefCell::default(),
                draw,
                act: send.reform(Message::Act),
                came_by: address::page(),
            }
        })
    }

    /// Opens the address and draws for the first time. The session then lasts as long as the page.
    pub fn begin(self: Rc<Self>) {
        self.hear(Message::CheckAddress);
        std::mem::forget(self);
    }

    fn hear(&self, message: Message) {
        // The model survives a crash in drawing. Keystrokes and timers must not change it while the
        // user cannot see it.
        if page::has_crashed() {
            return;
        }
        self.waiting.borrow_mut().push_back(message);
        let Ok(mut running) = self.running.try_borrow_mut() else { return };
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(message) = next() {
            let cause = message.cause();
            running.handle(message);
            if !running.has_taken_over && !running.try_to_take_over() {
                continue;
            }
            let drawing =
                Drawing { model: Rc::new(running.model.clone()), cause, came_by: self.came_by };
            self.draw.emit((drawing, self.act.clone()));
        }
    }
}

impl Running {
    fn load(send: Callback<Message>) -> Running {
        let solver = SolverHandle::new(send.reform(Message::Solver));
        let language = address::language().unwrap_or_else(page::browser_language);
        let mut model = Model::new(language, clock::seed());
        let load = if address::follows_crash() { StorageSync::recover } else { StorageSync::load };
        let storage = load(LocalStore::default(), &mut model, clock::now());
        let wake = send.clone();
        Running {
            model,
            storage,
            history: History::default(),
            solver,
            ticker: None,
            wake_lock: None,
            is_projecting: false,
            has_asked_to_keep: false,
            has_taken_over: false,
            _listeners: listen(&send),
            _waker: Interval::new(WAKE_MS, move || wake.emit(Message::Act(Action::Wake))),
            send,
        }
    }

    fn handle(&mut self, message: Message) {
        if let Some(arrival) = self.history.take_arrival() {
            let is_link = matches!(arrival, Arrival::Link(_));
            self.storage.arrive(&mut self.model, arrival, clock::now());
            if is_link
                && let Some(language) = address::language_picked(self.model.preferences.language)
            {
                self.apply(Action::SetLanguage(language));
            }
            self.history.settle_at(self.model.places.present());
        }
        if let Some(action) = self.interpret(message) {
            self.apply(action);
        }
        self.catch_up();
    }

    /// Applies what the visitor pressed on the written page, and returns whether the app can now
    /// replace that page unnoticed.
    fn try_to_take_over(&mut self) -> bool {
        for press in written_page::take_presses() {
            let action = match press {
                Press::Rank(rank) => Some(cards::Key::Rank(rank).into()),
                Press::Key(key) => self.model.action_for_key(&key),
            };
            action.into_iter().for_each(|action| self.apply(action));
        }
        self.catch_up();
        if written_page::is_being_pressed() {
            // Replacing the page now would remove the key under the finger and lose the tap.
            let send = self.send.clone();
            Timeout::new(FINGER_MS, move || send.emit(Message::CheckAddress)).forget();
            return false;
        }
        // A puzzle's written page shows the whole answer, so it stays until the app's own search
        // has finished.
        let has_answer =
            written_page::shows_answer() && PuzzlePage::of(&self.model.link()).is_some();
        let is_searching = matches!(self.model.work.progress(), Progress::Searching { .. });
        self.has_taken_over = !(has_answer && is_searching);
        self.has_taken_over
    }

    fn apply(&mut self, action: Action) {
        self.storage.apply(&mut self.model, action, clock::now());
    }

    fn interpret(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Act(action) => Some(action),
            Message::Solver(event) => {
                self.solver.note(&event);
                Some(event.map_or(Action::SolverFailed, Action::Replied))
            }
            Message::Key(event) => input::key_for_puzzle(&event)
                .and_then(|key| self.model.action_for_key(&key))
                .inspect(|_| input::claim_key(&event)),
            Message::Paste(event) => input::pasted_text(&event)
                .and_then(|(text, in_field)| self.model.action_for_paste(text, in_field))
                .inspect(|_| event.prevent_default()),
            Message::CheckStorage => {
                self.storage.take_up(&mut self.model, clock::now());
                None
            }
            Message::CheckAddress => None,
        }
    }

    fn catch_up(&mut self) {
        let model = &self.model;
        // The request goes out first, so that the worker searches while the rest is done.
        self.solver.serve(&model.work);
        let send = self.send.clone();
        let try_again = move || send.emit(Message::CheckAddress);
        let (link, language) = (model.link(), model.language());
        self.history.show(model.places.present(), &link, try_again);
        page::dress(language, model.preferences.theme, &puzzle_page::title(&link, language));
        // Ask for persistent storage only once there is work to keep, since Firefox prompts the
        // user for permission.
        if !self.has_asked_to_keep && model.has_work_to_keep() {
            self.has_asked_to_keep = true;
            store::ask_to_keep();
        }
        if model.places.is_projecting != self.is_projecting {
            self.is_projecting = model.places.is_projecting;
            page::set_full_screen(self.is_projecting);
        }
        let stays_awake = model.is_timed() || self.is_projecting;
        if stays_awake != self.wake_lock.is_some() {
            self.wake_lock = stays_awake.then(WakeLock::take);
        }
        if model.is_timed() != self.ticker.is_some() {
            let on_tick = self.send.reform(|passed| Message::Act(Action::Tick(passed)));
            self.ticker = model.is_timed().then(|| Ticker::start(on_tick));
        }
    }
}

fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    type Reader = fn(&Event) -> Message;
    let (window, document) = (window(), document());
    let readers: [(&EventTarget, &str, Reader); 10] = [
        (&window, "keydown", |event| Message::Key(event.clone())),
        (&window, "paste", |event| Message::Paste(event.clone())),
        (&window, "popstate", |_| Message::CheckAddress),
        (&window, "hashchange", |_| Message::CheckAddress),
        (&window, "storage", |_| Message::CheckStorage),
        // A page that was frozen, or kept for Back, has missed its storage events.
        (&window, "pageshow", |_| Message::CheckStorage),
        (&document, "visibilitychange", |_| Message::CheckStorage),
        (&document, "visibilitychange", |_| Message::Act(Action::InView(page::is_in_view()))),
        (&document, "fullscreenchange", |_| Message::Act(Action::Project(page::is_full_screen()))),
        (&window, page::UPDATE_READY, |_| Message::Act(Action::Notify(Some(Notice::UpdateReady)))),
    ];
    let listener = |(target, name, read): (&EventTarget, &'static str, Reader)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| send.emit(read(event)))
    };
    readers.into_iter().map(listener).collect()
}
