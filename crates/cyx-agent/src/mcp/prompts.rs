//! A server's prompts, which the person calls as `/SERVER:PROMPT ARGUMENTS`.

use std::time::Duration;

use anyhow::{Result, ensure};
use rmcp::model::{GetPromptRequestParams, JsonObject, PromptArgument, PromptMessage, Role};

use super::{Server, content_text};
use cyx_core::text::is_control;

pub struct Prompt {
    /// `SERVER:PROMPT`, with no space in it.
    pub command: String,
    pub description: String,
    name: String,
    arguments: Vec<PromptArgument>,
}

impl Prompt {
    pub(super) fn new(server: &str, prompt: rmcp::model::Prompt) -> Self {
        Self {
            command: format!("{server}:{}", prompt.name)
                .replace(|c: char| c.is_whitespace() || is_control(c) || c == '/', "_"),
            description: prompt.description.unwrap_or_default(),
            name: prompt.name,
            arguments: prompt.arguments.unwrap_or_default(),
        }
    }

    /// Such as `/tracker:triage ISSUE [NOTE]`.
    pub fn usage(&self) -> String {
        let shown = |argument: &PromptArgument| match argument.required {
            Some(true) => format!(" {}", argument.name.to_uppercase()),
            _ => format!(" [{}]", argument.name.to_uppercase()),
        };
        format!("/{}{}", self.command, self.arguments.iter().map(shown).collect::<String>())
    }

    /// Each argument takes a word or a quoted text, and the last takes the rest of the line.
    fn bind(&self, typed: &str) -> Result<JsonObject> {
        let mut values = JsonObject::new();
        let mut rest = typed.trim();
        for (at, argument) in self.arguments.iter().enumerate() {
            if rest.is_empty() {
                ensure!(argument.required != Some(true), "{} is missing; write {}", argument.name, self.usage());
                continue;
            }
            let is_last = at + 1 == self.arguments.len();
            let quoted = ['"', '\''].into_iter().find_map(|quote| rest.strip_prefix(quote)?.split_once(quote));
            let (value, after) = match quoted {
                Some((value, after)) if !is_last || after.is_empty() => (value, after),
                _ => rest.split_once(char::is_whitespace).filter(|_| !is_last).unwrap_or((rest, "")),
            };
            values.insert(argument.name.clone(), value.into());
            rest = after.trim_start();
        }
        Ok(values)
    }
}

impl Server {
    /// The prompt's messages as one text.
    pub(crate) fn get_prompt(
        &self,
        prompt: &Prompt,
        typed: &str,
        timeout: Duration,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Result<String> {
        let connection = self.connected()?;
        let params = GetPromptRequestParams::new(&prompt.name).with_arguments(prompt.bind(typed)?);
        let result = connection.request(connection.service().get_prompt(params), timeout, interrupted)?;
        let text = |message: &PromptMessage| match message.role {
            Role::Assistant => format!("<assistant>\n{}\n</assistant>", content_text(&message.content)),
            Role::User => content_text(&message.content),
        };
        Ok(result.messages.iter().map(text).collect::<Vec<_>>().join("\n\n"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_last_argument_takes_the_rest_of_the_line() {
        let listed = json!({"name": "sum up", "arguments": [{"name": "issue", "required": true}, {"name": "note"}]});
        let prompt = Prompt::new("hub", serde_json::from_value(listed).unwrap());
        let bound = |typed| Value::Object(prompt.bind(typed).unwrap());
        assert_eq!(bound("7"), json!({"issue": "7"}));
        assert_eq!(bound(" 7  it's  slow "), json!({"issue": "7", "note": "it's  slow"}));
        assert_eq!(bound("'a b' \"c d\""), json!({"issue": "a b", "note": "c d"}));
        assert_eq!(bound("7 \"c\" is gone"), json!({"issue": "7", "note": "\"c\" is gone"}));
        assert_eq!(prompt.bind("").unwrap_err().to_string(), "issue is missing; write /hub:sum_up ISSUE [NOTE]");
    }
}
