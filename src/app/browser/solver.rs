//! Owns the Web Worker. One request is out at a time, so a burst of edits costs one search.
//! gloo's worker is not used because it can neither end a busy worker nor report a dead one.

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::{
    app::protocol::{Reply, Request, decode, encode},
    app::state::work::Work,
};

#[wasm_bindgen(raw_module = "./solver.js")]
extern "C" {
    /// `web/solver.js` keeps the worker's code, so this needs no network.
    #[wasm_bindgen(catch, js_name = startWorker)]
    fn start_worker() -> Result<Worker, JsValue>;
}

/// A worker silent for this long is taken for dead. Its first reply may wait on a slow network.
const PATIENCE_MS: u32 = 10_000;
const FIRST_PATIENCE_MS: u32 = 60_000;

/// A reply, or `None` if the worker failed.
pub type Event = Option<std::rc::Rc<Reply>>;

pub struct SolverHandle {
    on_event: Callback<Event>,
    connection: Option<Connection>,
}

struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
    last_request: Option<Request>,
    /// Running while a request is out.
    watchdog: Option<Timeout>,
    is_heavy: bool,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl SolverHandle {
    /// Starts a worker at once, so that it has loaded by the last tap of the first puzzle.
    pub fn new(on_event: Callback<Event>) -> Self {
        SolverHandle { connection: Connection::open(&on_event), on_event }
    }

    pub fn note(&mut self, event: &Event) {
        match (event, &mut self.connection) {
            (Some(reply), Some(connection)) => {
                connection.watchdog = None;
                connection.is_heavy = reply.is_heavy;
            }
            _ => self.connection = None,
        }
    }

    /// Sends whatever `work` needs next.
    pub fn serve(&mut self, work: &Work) {
        // Ending a worker is the only way to get its memory back.
        let is_spent = |c: &Connection| {
            c.is_heavy && c.last_request.as_ref().is_some_and(|sent| sent.id != work.id())
        };
        if self.connection.as_ref().is_some_and(is_spent) {
            self.connection = None;
            self.connection = Connection::open(&self.on_event);
        }
        let previous =
            self.connection.as_ref().and_then(|connection| connection.last_request.as_ref());
        let Some(request) = work.next_request(previous) else { return };
        if self.connection.is_none() {
            self.connection = Connection::open(&self.on_event);
        }
        match &mut self.connection {
            Some(Connection { watchdog: Some(_), .. }) => {}
            Some(connection) => connection.send(request, self.on_event.clone()),
            None => self.on_event.emit(None),
        }
    }
}

impl Connection {
    fn open(on_event: &Callback<Event>) -> Option<Connection> {
        let worker = start_worker().ok()?;
        let listen = |name| {
            let on_event = on_event.clone();
            EventListener::new(&worker, name, move |event| {
                let bytes = event
                    .dyn_ref::<MessageEvent>()
                    .and_then(|message| message.data().dyn_into::<Uint8Array>().ok());
                on_event
                    .emit(bytes.and_then(|bytes| decode::<Reply>(&bytes.to_vec())).map(Into::into));
            })
        };
        let _listeners = [listen("message"), listen("error")];
        Some(Connection { worker, _listeners, last_request: None, watchdog: None, is_heavy: false })
    }

    fn send(&mut self, request: Request, on_event: Callback<Event>) {
        let patience = if self.last_request.is_some() { PATIENCE_MS } else { FIRST_PATIENCE_MS };
        self.watchdog = Some(Timeout::new(patience, move || on_event.emit(None)));
        // If this fails, so does the watchdog's wait.
        _ = self.worker.post_message(&Uint8Array::from(&encode(&request)[..]));
        self.last_request = Some(request);
    }
}
