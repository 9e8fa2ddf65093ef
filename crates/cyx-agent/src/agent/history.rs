//! A conversation as it is stored, and as a model or a person reads it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::context::Topic;
use crate::provider::{Call, Image, Part, Reply, ToolResult, Turn, Usage};
use cyx_core::text::fenced;

/// The stored form. Later releases must go on reading it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Message {
    User {
        text: String,
        attached: String,
    },
    Assistant(Reply),
    Tool(ToolResult),
    /// It comes before the prompt that names it, or after the results of the reply that read it.
    Image(Image),
    /// Something that happened beside the conversation.
    Note {
        text: String,
    },
    /// Replaces the last one on its topic.
    Context {
        topic: Topic,
        text: String,
    },
    /// What a subagent has spent.
    Delegated {
        usage: Usage,
    },
    /// Stands for all that came before it.
    Summary {
        text: String,
        usage: Usage,
    },
}

impl Message {
    /// Applies `change` to each of its texts.
    pub(crate) fn map_texts(mut self, change: &mut dyn FnMut(&str) -> String) -> Self {
        match &mut self {
            Self::User { text, attached } => {
                *attached = change(attached);
                *text = change(text);
            }
            Self::Note { text } | Self::Context { text, .. } | Self::Summary { text, .. } => *text = change(text),
            Self::Image(image) => image.name = change(&image.name),
            Self::Delegated { .. } => {}
            Self::Tool(result) => result.output = change(&result.output),
            Self::Assistant(reply) => {
                reply.text = change(&reply.text);
                reply.thought = change(&reply.thought);
                // Signed reasoning must go back as it came, and can only hold what the model was sent.
                for part in &mut reply.parts {
                    if let Part::Text { text, .. } = part {
                        *text = change(text);
                    }
                }
                reply.cut_short = reply.cut_short.as_deref().map(&mut *change);
                reply.calls.iter_mut().for_each(|call| change_arguments(call, change));
            }
        }
        self
    }

    pub fn usage(&self) -> Option<Usage> {
        match self {
            Self::Assistant(Reply { usage, .. }) | Self::Summary { usage, .. } | Self::Delegated { usage } => {
                Some(*usage)
            }
            _ => None,
        }
    }

    /// As plain text under a heading.
    pub(crate) fn heading_and_text(&self) -> (&'static str, String) {
        match self {
            Self::User { text, attached } if attached.is_empty() => ("Person", text.clone()),
            Self::User { text, attached } => ("Person", format!("{text}\n\n{}", fenced(attached))),
            Self::Assistant(reply) => {
                let calls = reply.calls.iter().map(|call| fenced(&format!("{} {}", call.name, call.arguments)));
                let parts: Vec<_> = [reply.text.clone()].into_iter().filter(|it| !it.is_empty()).chain(calls).collect();
                ("Agent", parts.join("\n\n"))
            }
            Self::Tool(result) => ("Result", fenced(&result.output)),
            Self::Delegated { usage } => ("Subagent", format!("It used {} tokens.", usage.input + usage.output)),
            Self::Image(image) => ("Image", fenced(&image.name)),
            Self::Note { text } => ("Note", fenced(text)),
            Self::Context { topic, text } => ("Context", fenced(topic.render(text))),
            Self::Summary { text, .. } => ("Summary", text.clone()),
        }
    }
}

fn change_arguments(call: &mut Call, change: &mut dyn FnMut(&str) -> String) {
    call.arguments = match serde_json::from_str(&call.arguments) {
        Ok(Value::Object(mut fields)) => {
            for value in fields.values_mut() {
                if let Value::String(text) = value {
                    *text = change(text);
                }
            }
            Value::Object(fields).to_string()
        }
        _ => change(&call.arguments),
    };
}

/// As Markdown, without the notes and memories that cyx has added.
pub fn transcript(title: &str, messages: &[Message]) -> String {
    let spoken = messages.iter().filter(|message| !matches!(message, Message::Context { .. }));
    let sections = spoken.map(Message::heading_and_text).map(|(heading, text)| format!("\n## {heading}\n\n{text}\n"));
    format!("# {title}\n{}", sections.collect::<String>())
}

/// The messages since the last summary, that one included.
pub(crate) fn current(messages: &[Message]) -> &[Message] {
    &messages[messages.iter().rposition(|message| matches!(message, Message::Summary { .. })).unwrap_or(0)..]
}

/// In the order that every provider takes: user and assistant alternate, and each call has a result.
pub(crate) fn turns(messages: &[Message]) -> Vec<Turn> {
    let mut turns = Vec::new();
    for message in current(messages) {
        let text = match (message, turns.last_mut()) {
            (Message::Assistant(reply), _) if reply.is_empty() => continue,
            (Message::Assistant(reply), _) => {
                turns.push(Turn::Assistant(Box::new(reply.clone())));
                turns.extend(
                    (!reply.calls.is_empty()).then(|| Turn::Results(reply.calls.iter().map(missing_result).collect())),
                );
                continue;
            }
            (Message::Tool(result), Some(Turn::Results(results))) => {
                if let Some(slot) = results.iter_mut().find(|slot| slot.id == result.id && slot.output == NO_RESULT) {
                    *slot = result.clone();
                }
                continue;
            }
            // It is stored after the prompt, but the person's words should come last.
            (Message::Context { topic, text }, Some(Turn::User(said, _))) => {
                said.insert_str(0, &format!("{}\n\n", topic.render(text)));
                continue;
            }
            (Message::Context { topic, text }, _) => topic.render(text).to_owned(),
            (Message::Tool(_) | Message::Delegated { .. }, _) => continue,
            (Message::User { text, attached }, _) => format!("{attached}\n\n{text}").trim_start().to_owned(),
            (Message::Image(image), _) => format!("<image name={:?}/>", image.name),
            (Message::Note { text }, _) => format!("<note>\n{text}\n</note>"),
            (Message::Summary { text, .. }, _) => {
                format!("<summary-of-the-conversation>\n{text}\n</summary-of-the-conversation>")
            }
        };
        match turns.last_mut() {
            Some(Turn::User(before, _)) => *before += &format!("\n\n{text}"),
            _ => turns.push(Turn::User(text, Vec::new())),
        }
        if let (Message::Image(image), Some(Turn::User(_, images))) = (message, turns.last_mut()) {
            images.push(image.clone());
        }
    }
    turns
}

const NO_RESULT: &str = "cyx was stopped before this call had a result. It may or may not have run.";

fn missing_result(call: &Call) -> ToolResult {
    ToolResult { id: call.id.clone(), name: call.name.clone(), output: NO_RESULT.into(), failed: true }
}
