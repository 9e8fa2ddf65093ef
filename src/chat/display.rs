//! The agent's doings and figures as text.

use anstyle::{AnsiColor, Style};

use crate::ui::{self, TermStyle};
use cyx_agent::provider::Usage;
use cyx_agent::{Agent, Event};
use cyx_core::config::Mode;
use cyx_core::text::{clipped, counted, printable, printable_code};
use cyx_knowledge::store::Conversation;

pub const DIM: Style = Style::new().dimmed();
const SHOWN_LINES: usize = 8;
const MAX_SHOWN_LINE_LEN: usize = 240;

/// Whole lines, or nothing for an event that a front draws in its own way.
pub fn activity(event: &Event<'_>, term_style: TermStyle) -> String {
    match *event {
        // A command is shown whole, since it may be approved.
        Event::Tool { name, subject } => {
            let subject = printable_code(subject).replace('\n', "\n  ");
            format!(
                "{} {}\n",
                term_style.paint(AnsiColor::Cyan.on_default(), &format!("• {}", printable(name))),
                term_style.paint(Style::new().bold(), &subject)
            )
        }
        Event::Diff { unified, .. } => {
            unified.split_terminator('\n').map(|line| format!("  {}\n", diff_line(line, term_style))).collect()
        }
        Event::Outcome { text, failed, whole } => {
            let lines: Vec<_> = text.lines().collect();
            let hidden = if whole { 0 } else { lines.len().saturating_sub(SHOWN_LINES) };
            let note = (hidden > 0)
                .then(|| format!("  {}\n", term_style.paint(DIM, &format!("… {} above", counted(hidden, "line")))));
            let line = |(at, line): (usize, &&str)| {
                let style = if failed && at + 1 == lines.len() { AnsiColor::Red.on_default() } else { DIM };
                format!(
                    "  {}\n",
                    term_style.paint(
                        style,
                        &printable_code(&clipped(line, if whole { usize::MAX } else { MAX_SHOWN_LINE_LEN }))
                    )
                )
            };
            note.into_iter().chain(lines.iter().enumerate().skip(hidden).map(line)).collect()
        }
        Event::Diagnosed(diagnosis) => ui::banner(diagnosis, None, term_style),
        Event::Notice(text) => ui::notice(text, term_style),
        _ => String::new(),
    }
}

fn diff_line(line: &str, term_style: TermStyle) -> String {
    let style = match line.chars().next() {
        Some('+') => AnsiColor::Green.on_default(),
        Some('-') => AnsiColor::Red.on_default(),
        _ => DIM,
    };
    term_style.paint(style, &printable_code(&line.replace('\r', "␍")))
}

pub fn tokens(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..100_000 => format!("{:.1}k", count as f64 / 1e3),
        100_000..1_000_000 => format!("{}k", count / 1000),
        _ => format!("{:.1}M", count as f64 / 1e6),
    }
}

fn about(usage: &Usage) -> &'static str {
    if usage.estimated { "~" } else { "" }
}

fn cost(usage: &Usage) -> String {
    match usage.cost {
        Some(dollars) => format!("{}${dollars:.*}", about(usage), if dollars < 1.0 { 4 } else { 2 }),
        None if usage.input == 0 => "$0".into(),
        None => "cost unknown".into(),
    }
}

pub fn spent(usage: &Usage) -> String {
    let about = about(usage);
    let Usage { input, cache_read, output, .. } = usage;
    format!("{about}{input} tokens in ({cache_read} cached), {about}{output} out, {}", cost(usage))
}

/// The parts of the status line, of which the first are the last to be left out.
pub fn status(agent: &Agent, mode: Mode) -> [String; 5] {
    let usage = agent.usage();
    let fill = agent.context_tokens() * 100 / agent.model.context();
    let is_guess = usage.estimated || agent.model.facts.context.is_none();
    [
        mode.name().into(),
        printable(&agent.model.name()),
        format!("{}{} tokens", about(&usage), tokens(usage.input + usage.output)),
        cost(&usage),
        format!("{}{fill}% of context", if is_guess { "~" } else { "" }),
    ]
}

pub fn session_rows(conversations: &[Conversation]) -> String {
    let row = |it: &Conversation| {
        let when = it.updated.get(..16).unwrap_or_default().replace('T', " ");
        format!("{}  {when} UTC  {:>3} messages  {}\n", it.id, it.messages, printable(&it.title))
    };
    conversations.iter().map(row).collect()
}
