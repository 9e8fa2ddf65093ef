//! Passes of the agent, each of one verified change, until a check passes or the work is done.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::tools::CheckBlocked;
use super::{Agent, CostLimitReached, Event, Frontend, Message, POLL_INTERVAL};
use crate::provider::ModelError;
use cyx_core::config::Mode;
use cyx_core::text::counted;
use cyx_shell::ipc::FailureRecord;

const MAX_FAILED_PASSES: u32 = 3;
const DONE: &str = "DONE";
const DEFAULT_TASK: &str = "Find the one small change that would most improve this project.";
const ONE_CHANGE: &str = "This is one pass of a loop that nobody watches. Make one small change, and verify \
    it by running the nearest check. Never weaken a check to pass it.";

#[derive(clap::Args)]
pub struct LoopOptions {
    /// What to work towards
    prompt: Vec<String>,
    /// Work until this command passes
    #[arg(long, value_name = "CMD")]
    until: Option<String>,
    /// Wait this long between passes, such as 5m
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    interval: Option<Duration>,
    /// The most passes
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = clap::value_parser!(u32).range(1..))]
    max_iterations: u32,
    /// Make no further call to the model once this much is spent
    #[arg(long, value_name = "USD", value_parser = parse_dollars)]
    max_cost: Option<f64>,
}

fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let length = text.parse::<jiff::SignedDuration>().ok().and_then(|length| length.try_into().ok());
    length.ok_or("write it like 30s, 5m or 2h")
}

fn parse_dollars(text: &str) -> Result<f64, &'static str> {
    text.trim_start_matches('$')
        .parse()
        .ok()
        .filter(|amount: &f64| *amount > 0.0)
        .ok_or("write an amount above 0, such as 0.50")
}

/// A check's output without words such as `0.42s`, which differ from run to run.
fn without_timings(record: &FailureRecord) -> Vec<String> {
    let is_time = |word: &&str| {
        word.contains(char::is_numeric)
            && (word.contains(['.', ':']) || word.trim_end_matches([')', ',']).ends_with('s'))
    };
    record.failure.output.split_whitespace().filter(|word| !is_time(word)).map(String::from).collect()
}

enum Pass {
    Finished,
    Advanced,
    Failed,
}

/// The check's outputs so far, and the fixes that were tried on it.
#[derive(Default)]
struct CheckHistory {
    failure: Option<FailureRecord>,
    outputs: HashSet<Vec<String>>,
    fixes: HashSet<Option<String>>,
}

impl Agent {
    /// Returns how it ended, or fails with why it stopped short.
    pub fn run_loop(&mut self, options: &LoopOptions, frontend: &mut dyn Frontend) -> Result<String> {
        let name = self.model.name();
        ensure!(
            options.max_cost.is_none() || self.model.facts.prices.is_some(),
            "--max-cost needs the price of {name}; see `cyx models`"
        );
        self.max_cost = options.max_cost.map(|limit| limit + self.usage().cost.unwrap_or(0.0));
        let result = self.passes(options, frontend);
        self.max_cost = None;
        self.write_events();
        result
    }

    fn passes(&mut self, options: &LoopOptions, frontend: &mut dyn Frontend) -> Result<String> {
        let mut failed = 0;
        let mut history = CheckHistory::default();
        if let Some(check) = &options.until
            && let Pass::Finished = self.check(check, &mut history, frontend)?
        {
            return Ok("The check passes already.".into());
        }
        for number in 1..=options.max_iterations {
            let resume = Instant::now() + options.interval.filter(|_| number > 1).unwrap_or_default();
            while !frontend.interrupted() && Instant::now() < resume {
                std::thread::sleep(POLL_INTERVAL);
            }
            ensure!(!frontend.interrupted(), ModelError::Interrupted);
            frontend.show(Event::Notice(&format!("Pass {number}.")));
            failed = match self.pass(options, &mut history, frontend) {
                Ok(Pass::Finished) => {
                    let how = if options.until.is_some() { "The check passes" } else { "The agent is done" };
                    return Ok(format!("{how}, after pass {number}."));
                }
                Ok(Pass::Advanced) => 0,
                Ok(Pass::Failed) => failed + 1,
                Err(error)
                    if error.is::<CostLimitReached>()
                        || error.is::<CheckBlocked>()
                        || matches!(error.downcast_ref(), Some(ModelError::Interrupted)) =>
                {
                    return Err(error);
                }
                Err(error) => {
                    frontend.show(Event::Notice(&format!("{error:#}")));
                    failed + 1
                }
            };
            ensure!(failed < MAX_FAILED_PASSES, "stopped after {MAX_FAILED_PASSES} failed passes in a row");
            if options.until.is_some() && options.interval.is_none() && self.mode().get() == Mode::Plan {
                bail!("the check still fails, and nothing may change without a --mode such as accept-edits");
            }
        }
        let message = format!("stopped at the limit of {}", counted(options.max_iterations as usize, "iteration"));
        if options.until.is_some() {
            bail!("{message}, and the check still fails")
        } else {
            Ok(format!("It {message}."))
        }
    }

    /// A pass has failed if the check prints what it has printed before.
    fn check(&mut self, line: &str, history: &mut CheckHistory, frontend: &mut dyn Frontend) -> Result<Pass> {
        history.failure = self.tools.check(line, frontend)?;
        Ok(match &history.failure {
            None => Pass::Finished,
            Some(record) if history.outputs.insert(without_timings(record)) => Pass::Advanced,
            Some(_) => Pass::Failed,
        })
    }

    fn pass(&mut self, options: &LoopOptions, history: &mut CheckHistory, frontend: &mut dyn Frontend) -> Result<Pass> {
        let prompt = options.prompt.join(" ");
        let Some(check) = &options.until else {
            return self.pass_without_check(&prompt, options.interval.is_none(), frontend);
        };
        let diagnosis = history.failure.as_ref().and_then(|record| record.diagnosis.clone());
        let untried = diagnosis
            .filter(|diagnosis| history.fixes.insert(diagnosis.fixes.first().and_then(|fix| fix.command.clone())));
        if !untried.is_some_and(|diagnosis| self.tools.try_pattern(&diagnosis, frontend)) {
            if let Some(record) = &history.failure {
                self.attach_failure(record);
            }
            self.attachments.push(format!("{ONE_CHANGE} cyx runs the check after you."));
            self.add_prompt(format!("Make `{check}` pass. {prompt}").trim());
            self.run_turn(frontend)?;
        }
        self.check(check, history, frontend)
    }

    /// Without a check, a pass counts by the last command that the agent ran in it.
    fn pass_without_check(&mut self, prompt: &str, may_finish: bool, frontend: &mut dyn Frontend) -> Result<Pass> {
        let start = self.messages.len();
        let ending = format!(" If nothing is left to do, end with the word {DONE}.");
        self.attachments.push(format!("{ONE_CHANGE}{}", if may_finish { &ending } else { "" }));
        self.add_prompt(if prompt.is_empty() { DEFAULT_TASK } else { prompt });
        let answer = self.run_turn(frontend)?;
        let mut results = self.messages[start..]
            .iter()
            .rev()
            .filter_map(|it| if let Message::Tool(result) = it { Some(result) } else { None });
        let last = results.find(|result| {
            ["shell", "write_file", "edit_file", "move", "copy", "delete"].contains(&result.name.as_str())
        });
        Ok(match last {
            Some(result) if result.failed || result.name != "shell" => Pass::Failed,
            _ if may_finish && answer.trim_end_matches(|c: char| !c.is_alphanumeric()).ends_with(DONE) => {
                Pass::Finished
            }
            None if may_finish => Pass::Failed,
            _ => Pass::Advanced,
        })
    }

    /// Runs a check that the person gave, and returns whether it passes.
    pub(crate) fn passes_check(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<bool> {
        Ok(self.tools.check(line, frontend)?.is_none())
    }
}
