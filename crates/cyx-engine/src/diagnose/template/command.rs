//! `command` in a template: the failed command, what is in it, and edits of it.

use std::fmt;
use std::sync::Arc;

use minijinja::value::{Object, ObjectRepr};
use minijinja::{Error, ErrorKind, State, Value};

use super::{Draft, TemplateContext, quoting, template_error};
use crate::context::closest;
use crate::diagnose::analysis::MAX_RETRY_LEN;
use cyx_core::syntax::{Command, is_plain};
use cyx_core::text::is_typable;

pub(crate) const METHODS: [&str; 20] = [
    "has",
    "value",
    "append",
    "insert",
    "after",
    "replace",
    "drop",
    "drop_option",
    "option",
    "program",
    "with_args",
    "prefix",
    "env",
    "sudo",
    "unsudo",
    "alone",
    "holding",
    "shift",
    "correct_paths",
    "correct_options",
];

#[derive(Debug)]
pub(crate) struct CommandValue {
    pub command: Command,
    ctx: Arc<TemplateContext>,
}

impl CommandValue {
    /// No command, or an edit that found nothing to change, is none.
    pub(super) fn wrap(command: Option<Command>, ctx: &Arc<TemplateContext>) -> Value {
        command.map(|command| Value::from_object(Self { command, ctx: Arc::clone(ctx) })).into()
    }

    /// The command alone. Vetting puts the rest of its line back around the fix.
    fn source(&self) -> &str {
        let site = &self.ctx.site;
        if site.inner.is_some() { &self.command.line.text } else { site.parts(&self.command)[1] }
    }

    /// For a command inside a script, what is run again is the command that was typed.
    pub(crate) fn marked(&self) -> Result<String, Error> {
        let site = &self.ctx.site;
        let Some((inner, typed)) = site.inner.as_ref().zip(site.command.as_ref()) else {
            return self.marked_retry(&self.command);
        };
        match inner.edit_outside(&self.command, typed, &self.ctx.context) {
            Some(edited) => self.marked_retry(&edited),
            None => match inner.run_directly(&self.command, &self.ctx.context) {
                Some(code) => quoting::marked(&quoting::Code::from(code).into()),
                None => quoting::marked_for_script(self.source()),
            },
        }
    }

    /// A command that the key could not type, or a line that cannot be split into commands, is never run again. It is
    /// written as `…`, so that the rest of the fix can still be shown.
    fn marked_retry(&self, command: &Command) -> Result<String, Error> {
        let site = &self.ctx.site;
        let source = site.parts(command)[1];
        let is_edited = site.command.as_ref().is_none_or(|typed| typed.line.text != command.line.text);
        let is_compound = site.is_whole && !site.may_retry && command.line.commands.len() > 1;
        match !is_typable(source) || source.len() > MAX_RETRY_LEN || is_compound {
            true if is_edited => Err(template_error("the command cannot be run again")),
            true => Ok(self.ctx.quoter.retry(command, Draft::ELIDED)),
            false => Ok(self.ctx.quoter.retry(command, source)),
        }
    }

    /// The whole line. Written into a fix, as after `sh -c`, it stands for the command alone.
    fn text(&self) -> String {
        if self.ctx.site.inner.is_some() {
            return self.command.line.text.clone();
        }
        let [before, after] = &self.ctx.site.outside;
        let text = format!("{before}{}{after}", self.command.line.text);
        self.ctx.quoter.register_retry_text(&text, &self.command, self.source());
        text
    }

    fn edit(&self, method: &str, args: &[Value]) -> Result<Option<Command>, Error> {
        let command = &self.command;
        let all_words = || self.ctx.quoter.words(args);
        let other_words = || self.ctx.quoter.words(args.get(1..).unwrap_or_default());
        let first =
            || args.first().and_then(Value::as_str).ok_or_else(|| template_error("the first argument is not text"));
        let for_each_word = |edit: fn(&Command, &str) -> Option<Command>| {
            let step = |so_far: Option<Command>, word: &str| edit(so_far.as_ref().unwrap_or(command), word).or(so_far);
            flattened(args).iter().filter_map(Value::as_str).fold(None, step)
        };
        let dropped = match method {
            "drop" | "drop_option" => flattened(args),
            "replace" => args.iter().take(1).cloned().collect(),
            _ => Vec::new(),
        };
        self.ctx.note(|notes| notes.dropped.extend(dropped.iter().filter_map(Value::as_str).map(String::from)));
        Ok(match method {
            "append" => command.append(&all_words()?),
            "insert" => command.insert(&all_words()?),
            "after" => command.after(first()?, &other_words()?),
            "replace" => command.replace(first()?, &other_words()?),
            "drop" => for_each_word(Command::drop_word),
            "drop_option" => for_each_word(Command::drop_option),
            "option" => command.set_option(&self.ctx.quoter.word(first()?)?, &other_words()?),
            "program" => command.with_program(&all_words()?),
            "with_args" => command.with_args(&all_words()?),
            "prefix" => command.prefix(&all_words()?),
            "env" => command.with_variable(variable_name(first()?)?, &self.variable_value(args.get(1))?),
            "sudo" if self.ctx.context.elevator() == Some("doas") => command.prefix("doas"),
            "sudo" => command.sudo(),
            "unsudo" => command.without_sudo(),
            "alone" => command.alone(),
            "holding" => command.holding(first()?),
            "shift" => self.shifted(),
            "correct_paths" => self.corrected(args, |typed| {
                let meant = self.ctx.context.closest_path(typed)?;
                Some((self.ctx.context.path_code(&meant), self.ctx.context.display_path(&meant)))
            }),
            "correct_options" => {
                let known = flattened(args.get(1..).unwrap_or_default());
                self.corrected(args.get(..1).unwrap_or_default(), |typed| {
                    let meant = closest(typed, known.iter().filter_map(Value::as_str)).filter(|it| is_plain(it))?;
                    Some((meant.to_owned(), meant.to_owned()))
                })
            }
            _ => return Err(ErrorKind::UnknownMethod.into()),
        })
    }

    /// Without its program, so that the first argument is the program.
    fn shifted(&self) -> Option<Command> {
        let simple = self.command.simple();
        let mut words = simple.words[simple.programs.last()? + 1..].iter().map(|word| self.command.line.raw(word));
        let program = words.next()?;
        self.command.with_args(&words.collect::<Vec<_>>().join(" "))?.with_program(program)
    }

    /// With each of `words` replaced by the guess for it, which `guess` gives as code and as text. None if it has none.
    fn corrected(&self, words: &[Value], guess: impl Fn(&str) -> Option<(String, String)>) -> Option<Command> {
        let step = |so_far: Option<Command>, typed: &str| {
            let edited = guess(typed).and_then(|(code, meant)| {
                let edited = so_far.as_ref().unwrap_or(&self.command).replace(typed, &code)?;
                self.ctx.note(|notes| {
                    notes.dropped.push(typed.to_owned());
                    notes.guessed.push(meant);
                });
                Some(edited)
            });
            edited.or(so_far)
        };
        flattened(words).iter().filter_map(Value::as_str).fold(None, step)
    }

    /// A variable's value may begin with a dash, and may be empty.
    fn variable_value(&self, value: Option<&Value>) -> Result<String, Error> {
        match value.and_then(Value::as_str) {
            Some(text) if text.is_empty() || text.starts_with('-') => Ok(self.ctx.quoter.shell.quote(text)),
            _ => self.ctx.quoter.words(&[value.cloned().unwrap_or_default()]),
        }
    }
}

fn flattened(args: &[Value]) -> Vec<Value> {
    let items = |arg: &Value| match arg.try_iter() {
        Ok(items) if arg.as_str().is_none() => items.collect(),
        _ => vec![arg.clone()],
    };
    args.iter().flat_map(items).collect()
}

fn variable_name(name: &str) -> Result<&str, Error> {
    let valid = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    valid.then_some(name).ok_or_else(|| template_error(format!("`{name}` is not a variable's name")))
}

impl Object for CommandValue {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.source())
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let simple = self.command.simple();
        let operands = || simple.operands().into_iter();
        Some(match key.as_str()? {
            "name" => simple.name().into(),
            "path" => simple.programs.last().map(|&at| &simple.words[at].text).into(),
            "args" => simple.args().into_iter().collect(),
            "operands" => operands().collect(),
            "subcommand" => operands().next().into(),
            "text" => self.text().into(),
            "programs" => simple.names().collect(),
            _ => return None,
        })
    }

    fn call_method(self: &Arc<Self>, _: &mut State<'_, '_>, method: &str, args: &[Value]) -> Result<Value, Error> {
        let mut words = args.iter().filter_map(Value::as_str);
        match method {
            "has" => Ok(words.any(|word| self.command.has(word)).into()),
            "value" => Ok(words.find_map(|option| self.command.value(option)).into()),
            _ => Ok(Self::wrap(self.edit(method, args)?, &self.ctx)),
        }
    }
}
