//! JSON-RPC 2.0 with one message on each line, as MCP and ACP speak it on standard input and output.

mod child;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, thread};

use serde_json::{Value, json};

pub(crate) use child::Child;

const MAX_MESSAGE_BYTES: u64 = 32 * 1024 * 1024;

#[derive(Debug)]
pub struct RpcError {
    pub code: i64,
    pub message: String,
}

impl RpcError {
    pub fn no_method(method: &str) -> Self {
        Self { code: -32601, message: format!("there is no method {method}") }
    }

    pub fn invalid(message: impl fmt::Display) -> Self {
        Self { code: -32602, message: message.to_string() }
    }

    /// The result in a response, or its error.
    pub fn split(mut response: Value) -> Outcome {
        match response.get("error").filter(|error| !error.is_null()) {
            None => Ok(response.get_mut("result").map(Value::take).unwrap_or_default()),
            Some(error) => {
                let message = error["message"].as_str().unwrap_or("it gave an error").to_owned();
                Err(Self { code: error["code"].as_i64().unwrap_or(0), message })
            }
        }
    }
}

impl From<anyhow::Error> for RpcError {
    fn from(error: anyhow::Error) -> Self {
        Self { code: -32603, message: format!("{error:#}") }
    }
}

pub type Outcome = Result<Value, RpcError>;

/// A request, or without an id a notification.
pub struct Incoming {
    pub id: Option<Value>,
    pub method: String,
    pub params: Value,
}

pub struct Peer {
    /// Written by a thread, so that a peer which does not read holds nobody up.
    outbox: Mutex<Option<(Sender<String>, thread::JoinHandle<()>)>>,
    last_id: AtomicU64,
    /// None once the other side has gone.
    waiting: Mutex<Option<HashMap<u64, Sender<Outcome>>>>,
}

impl Peer {
    /// The receiver hangs up when `input` ends.
    pub fn start(
        input: impl Read + Send + 'static,
        mut output: impl Write + Send + 'static,
    ) -> (Arc<Self>, Receiver<Incoming>) {
        let (lines, queue) = mpsc::channel::<String>();
        let (sender, incoming) = mpsc::channel();
        let writer = thread::spawn(move || {
            // A write fails when the peer has gone, which the reader finds out too.
            let _ = queue.iter().try_for_each(|line| output.write_all(line.as_bytes()).and_then(|()| output.flush()));
        });
        let outbox = Mutex::new(Some((lines, writer)));
        let waiting = Mutex::new(Some(HashMap::new()));
        let peer = Arc::new(Self { outbox, last_id: AtomicU64::new(0), waiting });
        let listener = Arc::clone(&peer);
        thread::spawn(move || {
            listener.listen(BufReader::new(input), &sender);
            listener.waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
        });
        (peer, incoming)
    }

    fn listen(&self, mut input: impl BufRead, sender: &Sender<Incoming>) {
        let mut line = Vec::new();
        while input.by_ref().take(MAX_MESSAGE_BYTES).read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
            let refuse =
                |code, message: &str| self.respond(Some(Value::Null), Err(RpcError { code, message: message.into() }));
            match serde_json::from_slice::<Value>(&line) {
                _ if line.trim_ascii().is_empty() => {}
                _ if line.len() as u64 == MAX_MESSAGE_BYTES => {
                    refuse(-32600, "a message may have 32 MiB");
                    let _ = input.skip_until(b'\n');
                }
                Ok(message) if message.is_object() => self.dispatch(message, sender),
                Ok(_) => refuse(-32600, "a message is one JSON object"),
                Err(_) => refuse(-32700, "that line is not JSON"),
            }
            line.clear();
        }
    }

    fn dispatch(&self, mut message: Value, sender: &Sender<Incoming>) {
        let id = message.get("id").filter(|id| !id.is_null()).cloned();
        if let Some(method) = message["method"].as_str().map(String::from) {
            let _ = sender.send(Incoming { id, method, params: message["params"].take() });
        } else if let Some(id) = id.and_then(|id| id.as_u64()) {
            let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.as_mut().and_then(|waiting| waiting.remove(&id)).map(|asker| asker.send(RpcError::split(message)));
        }
    }

    fn send(&self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        if let Some((lines, _)) = &*self.outbox.lock().unwrap_or_else(PoisonError::into_inner) {
            let _ = lines.send(format!("{message}\n"));
        }
    }

    /// Returns its id too. The receiver hangs up if the other side goes without an answer.
    pub fn request(&self, method: &str, params: Value) -> (u64, Receiver<Outcome>) {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let (sender, receiver) = mpsc::channel();
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(|waiting| waiting.insert(id, sender));
        self.send(json!({"id": id, "method": method, "params": params}));
        (id, receiver)
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    /// A notification gets no response.
    pub fn respond(&self, id: Option<Value>, outcome: Outcome) {
        match (id, outcome) {
            (None, _) => {}
            (Some(id), Ok(result)) => self.send(json!({"id": id, "result": result})),
            (Some(id), Err(RpcError { code, message })) => {
                self.send(json!({"id": id, "error": {"code": code, "message": message}}))
            }
        }
    }

    /// Ends the output after what is queued, and returns the thread that is still writing that.
    pub fn close(&self) -> Option<thread::JoinHandle<()>> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner).take().map(|(_, writer)| writer)
    }
}
