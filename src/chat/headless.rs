//! The front for scripts: the answer on standard output, activity on standard error, and no questions.

use std::io::{self, Write};

use anyhow::Result;

use super::display::{activity, spent};
use super::signals::Signals;
use crate::ui::TermStyle;
use cyx_agent::{Agent, Answer, Event, Frontend, Question};
use cyx_core::redact::redact;
use cyx_core::text::printable_code;

pub(super) struct Headless {
    signals: Signals,
    quiet: bool,
    /// The model's last words, which are activity if anything follows them, and otherwise the answer.
    said: String,
    tool: String,
}

/// Returns the answer. `prompt` is as for [`Agent::hear`]; without one, a turn that was cut off goes on.
pub fn run_headless(mut agent: Agent, prompt: Option<&str>, quiet: bool) -> Result<String> {
    let mut frontend = Headless::new(quiet)?;
    let answer = take_turn(&mut agent, prompt, &mut frontend);
    if prompt.is_some_and(|prompt| prompt.starts_with('!')) {
        return answer;
    }
    if answer.is_ok() {
        frontend.said.clear();
    }
    if let Some(line) = agent.handed_back() {
        tell(&activity(&Event::Notice(&format!("For your own shell: {line}")), TermStyle::PLAIN));
    }
    frontend.show(Event::Notice(&format!("{}; session {}", spent(&agent.usage()), agent.conversation.id)));
    Ok(printable_code(&answer?.replace('\r', "")))
}

/// A `!COMMAND` is run with no model, and has an empty answer.
pub(super) fn take_turn(agent: &mut Agent, prompt: Option<&str>, frontend: &mut dyn Frontend) -> Result<String> {
    if let Some(line) = prompt.and_then(|prompt| prompt.strip_prefix('!')) {
        anyhow::ensure!(agent.run_typed(line, frontend)?, "the command failed");
        return Ok(String::new());
    }
    agent.attach_from_servers(prompt.unwrap_or_default(), frontend)?;
    prompt.inspect(|prompt| agent.add_prompt(prompt));
    agent.run_turn(frontend)
}

impl Headless {
    pub(super) fn new(quiet: bool) -> io::Result<Self> {
        let signals = Signals::catch()?;
        signals.set_busy(true);
        Ok(Self { signals, quiet, said: String::new(), tool: String::new() })
    }
}

/// It may go to a log that others read.
fn tell(text: &str) {
    // The answer must come even if nobody reads the activity.
    let _ = io::stderr().write_all(redact(text).as_bytes());
}

impl Frontend for Headless {
    fn is_quiet(&self) -> bool {
        self.quiet
    }

    fn show(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) => return self.said += text,
            // The outcome follows, with the end of it.
            Event::Output(_) => return,
            Event::Tool { name, subject } => self.tool = format!("{name} {subject}"),
            _ => {}
        }
        let text = activity(&event, TermStyle::PLAIN);
        if !self.quiet && !text.is_empty() {
            let said = printable_code(std::mem::take(&mut self.said).trim());
            tell(&if said.is_empty() { text } else { format!("{said}\n{text}") });
        }
    }

    /// Said even when quiet, since the answer may rest on it.
    fn approve(&mut self, _: &Question) -> Answer {
        let notice = format!("Denied, since it needs approval: {}. See --mode, or the `allow` setting.", self.tool);
        tell(&activity(&Event::Notice(&notice), TermStyle::PLAIN));
        Answer::Unattended
    }

    fn interrupted(&mut self) -> bool {
        self.signals.is_interrupted()
    }
}
