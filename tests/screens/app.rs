use std::{cell::Cell, rc::Rc};

use reckon::{
    app::protocol::{Reply, Report, Request, Solver, Task, decode, encode},
    app::state::{Action, Model, Moment, Tab, history::Arrival, link::Link, storage::StorageSync},
    app::words::Language,
    cards::{
        Game,
        dealing::{self, Pool},
    },
};

use crate::memory::Memory;

const START: Moment = Moment { milliseconds: 1_000_000, day: 20_000, minutes_left: 600 };

thread_local! {
    /// Every hand of the 24 game, dealt once for all the apps of a test.
    pub static POOL: Rc<Pool> = Rc::new(dealing::deal(Game::default(), 0, 0));
}

/// The model and a worker, talking as they do in the page.
pub struct App {
    pub model: Model,
    pub now: Moment,
    /// Present in a window, which saves after each action.
    pub storage: Option<StorageSync<Memory>>,
    /// How long each step of search takes in Print, whose jobs have a limit of time.
    pub print_step_ms: f64,
    solver: Solver,
    last_request: Option<Request>,
}

impl App {
    pub fn new(seed: u64) -> App {
        App::around(Model::new(Language::English, seed))
    }

    pub fn around(model: Model) -> App {
        App {
            model,
            now: START,
            storage: None,
            print_step_ms: 0.01,
            solver: Solver::default(),
            last_request: None,
        }
    }

    /// A window that opens on what `store` holds.
    pub fn window(store: &Memory, seed: u64) -> App {
        let mut model = Model::new(Language::English, seed);
        let storage = StorageSync::load(store.clone(), &mut model, START);
        App { storage: Some(storage), ..App::around(model) }
    }

    /// What a window does on coming back into view.
    pub fn come_into_view(&mut self) {
        self.storage.as_mut().unwrap().take_up(&mut self.model, self.now);
        self.act(Action::Wake);
    }

    /// Comes to an entry of the browser's history, in a window.
    pub fn arrive(&mut self, arrival: Arrival) {
        self.storage.as_mut().unwrap().arrive(&mut self.model, arrival, self.now);
        self.act(Action::Wake);
    }

    pub fn at(fragment: &str) -> App {
        let mut app = App::new(1);
        app.open(fragment);
        app
    }

    pub fn open(&mut self, fragment: &str) {
        self.act(Action::Open(Link::read(fragment, "")));
    }

    /// Acts, without giving the worker any time.
    pub fn start(&mut self, action: impl Into<Action>) {
        self.now.milliseconds += 1;
        match &mut self.storage {
            Some(storage) => storage.apply(&mut self.model, action.into(), self.now),
            None => self.model.apply(action.into(), self.now),
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.start(action);
        while let Some(reply) = self.next_reply() {
            self.start(Action::Replied(reply));
        }
    }

    /// One slice of work, on a clock that moves whenever it is read: by 10 ms, outside Print.
    pub fn next_reply(&mut self) -> Option<Rc<Reply>> {
        let request = self.model.work.next_request(self.last_request.as_ref())?;
        if matches!(request.task, Some(Task::Deal { game, .. }) if game == Game::default()) {
            let report = Some(Report::Pool(POOL.with(Rc::clone)));
            let id = self.last_request.insert(request).id;
            return Some(Rc::new(Reply {
                id,
                finished: true,
                percent: 100,
                is_heavy: false,
                report,
            }));
        }
        let clock = Cell::new(0.0);
        let step_ms = if self.model.tab() == Tab::Print { self.print_step_ms } else { 10.0 };
        let reply = self
            .solver
            .handle(decode(&encode(&request)).unwrap(), &|| clock.replace(clock.get() + step_ms));
        self.last_request = Some(request);
        Some(Rc::new(decode(&encode(&reply)).unwrap()))
    }

    /// Presses keyboard keys: `⌫`, `⏎`, or the character itself.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let name = match key {
                '⌫' => "Backspace".into(),
                '⏎' => "Enter".into(),
                _ => key.to_string(),
            };
            self.act(
                self.model.action_for_key(&name).unwrap_or_else(|| panic!("{key:?} does nothing")),
            );
        }
    }

    /// The puzzle in the address bar.
    pub fn puzzle(&self) -> String {
        self.model.link().get("q").unwrap_or_default().into()
    }
}
