//! A scripted model on loopback, in each wire protocol. It refuses what `rules.rs` does.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use super::rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wire {
    Openai,
    Responses,
    Anthropic,
    Gemini,
}

impl Wire {
    pub const ALL: [Self; 4] = [Self::Openai, Self::Responses, Self::Anthropic, Self::Gemini];
}

/// The answer to one request.
pub enum Step {
    Say(&'static str),
    /// A tool and its arguments as text, after a thought.
    Call(&'static str, String),
    /// Several in one reply.
    Calls(Vec<(&'static str, Value)>),
    /// Is answered only after the next `Release` is.
    Hold(Box<Step>),
    Release(Box<Step>),
    /// Worked out from the request's body.
    Think(Box<dyn Fn(&str) -> Step + Send>),
    /// A stream of these.
    Events(Vec<Value>),
    /// A status, more header lines and a body.
    Raw(u16, &'static str, String),
    /// Says this much, and hangs up.
    Cut(&'static str),
    /// Says this much, and then nothing.
    Stall(&'static str),
}

pub fn call(tool: &'static str, arguments: Value) -> Step {
    Step::Call(tool, arguments.to_string())
}

pub fn shell(command: &str) -> Step {
    call("shell", json!({"command": command}))
}

#[derive(Clone)]
pub struct Request {
    /// The request line and the headers, in lower case.
    pub head: String,
    pub text: String,
}

impl Request {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    /// That of a chat-completions request.
    pub fn system(&self) -> String {
        self.json()["messages"][0]["content"].as_str().unwrap().to_owned()
    }

    /// The last message of a chat-completions request.
    pub fn last(&self) -> String {
        self.json()["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap().to_owned()
    }
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start(wire: Wire, steps: impl IntoIterator<Item = Step>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = Arc::clone(&server.requests);
        let mut steps = VecDeque::from_iter(steps);
        thread::spawn(move || {
            let mut stalled = Vec::new();
            let mut held = Vec::new();
            let mut broken_rule = None;
            for (number, mut stream) in listener.incoming().flatten().enumerate() {
                let request = read(&stream);
                // Ollama's own API, and the pages that tests serve, have no rules.
                if request.head.starts_with("post ") && !request.head.lines().next().unwrap().contains("/api/") {
                    broken_rule = broken_rule.or_else(|| rules::check(wire, &request).err());
                }
                // The refusal lasts, so that no retry can hide it.
                let refusal =
                    broken_rule.as_ref().map(|why| json!({"error": {"message": why.to_string()}}).to_string());
                let step = refusal.map(|body| Step::Raw(400, "", body)).or_else(|| steps.pop_front());
                let step = step.unwrap_or_else(|| Step::Raw(400, "", "the script has ended".into()));
                let holds = matches!(step, Step::Hold(_));
                let releases = matches!(step, Step::Release(_));
                let step = worked_out(step, &request);
                let answer = answer(wire, &step, &request, number);
                requests.lock().unwrap().push(request);
                if holds {
                    held.push((stream, answer));
                    continue;
                }
                let _ = stream.write_all(answer.as_bytes());
                for (mut stream, answer) in held.extract_if(.., |_| releases) {
                    let _ = stream.write_all(answer.as_bytes());
                }
                stalled.extend(matches!(step, Step::Stall(_)).then_some(stream));
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

fn worked_out(step: Step, request: &Request) -> Step {
    match step {
        Step::Think(think) => think(&request.text),
        Step::Hold(step) | Step::Release(step) => worked_out(*step, request),
        step => step,
    }
}

fn read(stream: &TcpStream) -> Request {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while reader.read_line(&mut head).unwrap() > 2 {}
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap_or(0);
    Request { text: std::io::read_to_string(reader.take(length)).unwrap(), head }
}

fn answer(wire: Wire, step: &Step, request: &Request, number: usize) -> String {
    let events = match step {
        Step::Raw(status, headers, body) => {
            return format!(
                "HTTP/1.1 {status} X\r\nconnection: close\r\n{headers}content-length: {}\r\n\r\n{body}",
                body.len()
            );
        }
        Step::Say(text) => [words(wire, text), ending(wire)].concat(),
        Step::Call(tool, arguments) => {
            let signature = rules::signature(&request.json(), usize::MAX);
            [tool_call(wire, tool, arguments, &format!("call{number:05}"), &signature), ending(wire)].concat()
        }
        Step::Calls(calls) => {
            let signature = rules::signature(&request.json(), usize::MAX);
            let events = calls.iter().enumerate().flat_map(|(at, (tool, arguments))| {
                tool_call(wire, tool, &arguments.to_string(), &format!("call{number:03}{at:02}"), &signature)
            });
            events.chain(ending(wire)).collect()
        }
        Step::Events(events) => events.clone(),
        Step::Cut(text) | Step::Stall(text) => words(wire, text),
        Step::Think(_) | Step::Hold(_) | Step::Release(_) => unreachable!(),
    };
    let start = (wire == Wire::Anthropic).then(|| {
        json!({"type": "message_start", "message": {"usage": {"input_tokens": 600, "cache_read_input_tokens": 400}}})
    });
    let events: String =
        start.iter().chain(&events).map(|event| format!(": ping\r\n\r\ndata: {event}\r\n\r\n")).collect();
    format!("HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\n\r\n{events}")
}

fn words(wire: Wire, text: &str) -> Vec<Value> {
    let event = |word| match wire {
        Wire::Openai => json!({"choices": [{"delta": {"content": word}}]}),
        Wire::Responses => json!({"type": "response.output_text.delta", "delta": word}),
        Wire::Anthropic => {
            json!({"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": word}})
        }
        Wire::Gemini => json!({"candidates": [{"content": {"role": "model", "parts": [{"text": word}]}}]}),
    };
    text.split_inclusive(' ').map(event).collect()
}

pub fn block_start(index: usize, block: Value) -> Value {
    json!({"type": "content_block_start", "index": index, "content_block": block})
}

fn tool_call(wire: Wire, tool: &str, arguments: &str, id: &str, signature: &str) -> Vec<Value> {
    let (first, second) = arguments.split_at(arguments.floor_char_boundary(arguments.len() / 2));
    let chat = |delta| json!({"choices": [{"delta": delta}]});
    let delta = |index, delta| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let item = |item| json!({"type": "response.output_item.done", "item": item});
    match wire {
        Wire::Openai => vec![
            chat(json!({"reasoning_content": "a-thought"})),
            chat(json!({"tool_calls": [{"index": 0, "id": id, "function": {"name": tool, "arguments": first}}]})),
            chat(json!({"tool_calls": [{"index": 0, "function": {"arguments": second}}]})),
        ],
        Wire::Responses => vec![
            item(json!({"type": "reasoning", "encrypted_content": "a-thought"})),
            item(json!({"type": "function_call", "call_id": id, "name": tool, "arguments": arguments})),
        ],
        Wire::Anthropic => vec![
            block_start(0, json!({"type": "thinking", "thinking": ""})),
            delta(0, json!({"type": "signature_delta", "signature": signature})),
            block_start(1, json!({"type": "tool_use", "id": id, "name": tool, "input": {}})),
            delta(1, json!({"type": "input_json_delta", "partial_json": first})),
            delta(1, json!({"type": "input_json_delta", "partial_json": second})),
        ],
        Wire::Gemini => {
            let call = json!({"id": id, "name": tool, "args": serde_json::from_str::<Value>(arguments).unwrap()});
            vec![
                json!({"candidates": [{"content": {"parts": [{"functionCall": call, "thoughtSignature": "a-thought"}]}}]}),
            ]
        }
    }
}

/// Every reply counts 1,000 tokens in, 400 of them cached, and 50 out.
pub fn ending(wire: Wire) -> Vec<Value> {
    let cached = json!({"cached_tokens": 400});
    match wire {
        Wire::Openai => vec![
            json!({"choices": [{"delta": {}, "finish_reason": "stop"}]}),
            json!({"choices": [], "usage": {"prompt_tokens": 1000, "completion_tokens": 50, "prompt_tokens_details": cached}}),
        ],
        Wire::Responses => vec![json!({"type": "response.completed",
            "response": {"usage": {"input_tokens": 1000, "output_tokens": 50, "input_tokens_details": cached}}})],
        Wire::Anthropic => vec![
            json!({"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 50}}),
            json!({"type": "message_stop"}),
        ],
        Wire::Gemini => vec![json!({"candidates": [{"finishReason": "STOP"}], "usageMetadata":
            {"promptTokenCount": 1000, "cachedContentTokenCount": 400, "candidatesTokenCount": 30, "thoughtsTokenCount": 20}})],
    }
}
