//! The prompt: a status line, editing, history and completion.

use anstyle::AnsiColor;
use anyhow::Result;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, EventContext, EventHandler, KeyCode, KeyEvent, Modifiers,
    Prompt, RepeatCount,
};
use unicode_width::UnicodeWidthStr;

use super::command_menu::CommandMenu;
use super::display::{DIM, status};
use super::menu::Menu;
use crate::ui::TermStyle;
use cyx_agent::{Agent, SharedMode};
use cyx_core::config::Mode;

const MAX_HISTORY: u32 = 100;

pub struct Editor {
    editor: rustyline::Editor<Helper, DefaultHistory>,
    menu: CommandMenu,
}

impl Editor {
    pub fn new(agent: &mut Agent) -> Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let mut editor = rustyline::Editor::with_config(config)?;
        let cycle = EventHandler::Conditional(Box::new(CycleMode(agent.mode().clone())));
        editor.bind_sequence(KeyEvent(KeyCode::BackTab, Modifiers::NONE), cycle);
        editor.bind_sequence(KeyEvent(KeyCode::Enter, Modifiers::ALT), Cmd::Newline);
        editor.bind_sequence(KeyEvent::ctrl('j'), Cmd::Newline);
        let menu = CommandMenu::default();
        editor.bind_sequence(rustyline::Event::Any, EventHandler::Conditional(Box::new(menu.clone())));
        editor.set_helper(Some(Helper(menu.clone())));
        let project = agent.project();
        for prompt in agent.store().and_then(|store| store.prompts(&project, MAX_HISTORY)).unwrap_or_default() {
            editor.add_history_entry(prompt)?;
        }
        Ok(Self { editor, menu })
    }

    /// None once the person leaves, with Ctrl-D or with Ctrl-C twice.
    pub fn read(&mut self, agent: &Agent, typed: &str, term_style: TermStyle) -> Result<Option<String>> {
        // The MCP servers' prompts are known only once they have started.
        self.menu.reset(super::commands::entries(agent));
        let prompt = Status { mode: agent.mode(), lines: Mode::ALL.map(|mode| prompt(agent, mode, term_style)) };
        let mut line = self.editor.readline_with_initial(&prompt, (typed, ""));
        if matches!(line, Err(ReadlineError::Interrupted)) {
            line = self.editor.readline("(Ctrl-C again leaves) › ");
        }
        match line {
            Ok(line) => Ok(Some(line.replace("\\\n", "\n").trim().to_owned())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Plain and styled. The status takes one row in every mode, since the editor measures the prompt only once.
fn prompt(agent: &Agent, mode: Mode, term_style: TermStyle) -> (String, String) {
    let parts = status(agent, mode);
    let fits = |count: &usize| parts[..*count].join(" · ").width() < term_style.width;
    let shown = &parts[1..(1..=parts.len()).rfind(fits).unwrap_or(1)];
    let rest: String = shown.iter().map(|part| format!(" · {part}")).collect();
    let style = match mode {
        Mode::Normal => DIM,
        Mode::Bypass => AnsiColor::Red.on_default(),
        Mode::AcceptEdits | Mode::Plan => AnsiColor::Yellow.on_default(),
    };
    (
        format!("{}{rest}\n› ", parts[0]),
        format!("{}{}\n› ", term_style.paint(style, &parts[0]), term_style.paint(DIM, &rest)),
    )
}

struct Status<'a> {
    mode: &'a SharedMode,
    lines: [(String, String); 4],
}

impl Prompt for Status<'_> {
    fn raw(&self) -> &str {
        &self.lines[self.mode.get() as usize].0
    }

    fn styled(&self) -> &str {
        &self.lines[self.mode.get() as usize].1
    }
}

struct CycleMode(SharedMode);

impl ConditionalEventHandler for CycleMode {
    fn handle(&self, _: &rustyline::Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.0.cycle(false);
        Some(Cmd::Repaint)
    }
}

struct Helper(CommandMenu);

impl rustyline::Helper for Helper {}
impl rustyline::highlight::Highlighter for Helper {}

impl rustyline::hint::Hinter for Helper {
    type Hint = Menu;

    fn hint(&self, line: &str, _: usize, context: &rustyline::Context<'_>) -> Option<Menu> {
        self.0.draw(line, context.history_index() < context.history().len())
    }
}

impl Validator for Helper {
    fn validate(&self, context: &mut ValidationContext<'_>) -> rustyline::Result<ValidationResult> {
        Ok(if context.input().ends_with('\\') { ValidationResult::Incomplete } else { ValidationResult::Valid(None) })
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, at: usize, _: &rustyline::Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let word = line[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
        let start = at - word.len();
        if let Some(path) = word.strip_prefix('@') {
            let (offset, mut names) = FilenameCompleter::new().complete_path(path, path.len())?;
            names.retain(|name| !name.replacement.contains(cyx_core::text::is_control));
            return Ok((start + 1 + offset, names));
        }
        let names = if start == 0 { self.0.completions(word) } else { Vec::new() };
        Ok((0, names.into_iter().map(|name| Pair { display: name.clone(), replacement: name }).collect()))
    }
}
