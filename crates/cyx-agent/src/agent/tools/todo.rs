//! The model's list of steps for long work, which the person sees as it changes.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::{ToolContext, ToolOutput};
use crate::agent::{Event, Frontend};

const MAX_BYTES: usize = 4000;

#[derive(Deserialize)]
pub(crate) struct Todo {
    list: String,
}

impl ToolContext {
    pub(super) fn todo(&mut self, Todo { list }: &Todo, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        ensure!(list.len() <= MAX_BYTES, "Keep the list under {MAX_BYTES} bytes.");
        let items = list.lines().map(|line| line.trim().trim_start_matches(['-', '*']).trim_start());
        let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
        let done = items.iter().filter(|item| item.starts_with("[x]") || item.starts_with("[X]")).count();
        let list = items.join("\n");
        frontend.show(Event::Tool { name: "todo", subject: &format!("{done} of {} done", items.len()) });
        frontend.show(Event::Outcome { text: &list, failed: false, whole: true });
        if !self.is_subagent {
            self.todo = if done < items.len() { list } else { String::new() };
        }
        Ok(ToolOutput { summary: Some(String::new()), ..ToolOutput::success("Noted.".into()) })
    }

    /// What a summary of the conversation must not lose: the open list, and the processes that are running.
    pub(crate) fn work_in_hand(&self) -> String {
        let list = (!self.todo.is_empty()).then(|| format!("\n\nYour to-do list:\n{}", self.todo));
        let jobs = self.jobs.running().map(|(id, job)| format!("\n\nProcess {id} is running: {}", job.line));
        list.into_iter().chain(jobs).collect()
    }
}
