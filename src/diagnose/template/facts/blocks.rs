//! Safe building blocks for fixes. Each is none where it could do harm.

use std::sync::Arc;

use minijinja::value::{Kwargs, Rest};
use minijinja::{Error, Value};

use super::super::{Code, Surroundings};
use super::function;
use super::machine::process;
use crate::context::{Context, LockUser};

/// Beyond this many copies, something else is wrong.
const MAX_COPIES: usize = 99;

pub fn named(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    Some(match name {
        "backup" => function!(around, |path: Option<&str>| Value::from(path.and_then(|it| free_suffix(
            &around.context,
            it,
            ".bak"
        )))),
        "move_aside" => function!(around, |path: Option<&str>, suffix: Option<&str>| {
            code(path.and_then(|path| move_aside(&around, path, suffix.unwrap_or(".bak"))))
        }),
        "append_line" => function!(around, |path: &str, line: Value, options: Kwargs| {
            append_line(&around, path, &line, options.get::<Option<bool>>("root")?.unwrap_or(false)).map(code)
        }),
        "take_ownership" => {
            function!(around, |path: Option<&str>| code(path.and_then(|it| take_ownership(&around, it))))
        }
        "remove_lock" => function!(around, |path: Option<&str>, programs: Rest<String>| {
            code(path.and_then(|path| remove_lock(&around, path, &programs)))
        }),
        "lock_holder" => function!(around, |path: Option<&str>, programs: Rest<String>| {
            let user = path.map(|path| lock_user(&around.context, path, &programs));
            process(&around, user.and_then(|user| if let LockUser::Process(it) = user { Some(it) } else { None }))
        }),
        _ => return None,
    })
}

fn code(text: Option<String>) -> Value {
    text.map(|text| Code::from(text.trim_start().to_owned())).into()
}

/// `sudo ` where the person may not write to `path`.
fn elevation(around: &Surroundings, path: impl AsRef<std::path::Path>) -> String {
    if around.context.is_writable(path) {
        String::new()
    } else {
        format!("{} ", around.platform().sudo(&around.context))
    }
}

/// `suffix`, with a number if a file of that name exists.
fn free_suffix(context: &Context, path: &str, suffix: &str) -> Option<String> {
    let mut suffixes =
        std::iter::once(suffix.to_owned()).chain((2..=MAX_COPIES).map(|number| format!("{suffix}{number}")));
    suffixes.find(|suffix| !context.is_taken(format!("{}{suffix}", path.trim_end_matches('/'))))
}

fn move_aside(around: &Surroundings, path: &str, suffix: &str) -> Option<String> {
    let (context, path) = (&around.context, path.trim_end_matches('/'));
    let folder =
        context.absolute(path).parent().filter(|_| !context.state.cwd.starts_with(context.absolute(path)))?.to_owned();
    let aside = format!("{path}{}", free_suffix(context, path, suffix)?);
    Some(format!("{}mv {} {}", elevation(around, folder), context.path_code(path), context.path_code(aside)))
}

/// None if the file has the line already.
fn append_line(around: &Surroundings, path: &str, line: &Value, needs_root: bool) -> Result<Option<String>, Error> {
    let (context, word) = (&around.context, around.quoter.words(std::slice::from_ref(line))?);
    let text = line.to_string();
    if context.read(path).is_some_and(|content| content.lines().any(|it| it.trim() == text)) {
        return Ok(None);
    }
    let writer = match context.lacks_last_newline(path) {
        true => format!(r"printf '\n%s\n' {word}"),
        // Some shells' `echo` reads backslashes and options.
        false if text.contains('\\') || text.starts_with('-') => format!(r"printf '%s\n' {word}"),
        false => format!("echo {word}"),
    };
    let sudo = if needs_root { context.elevator().unwrap_or("sudo").into() } else { elevation(around, path) };
    Ok(Some(match sudo.trim() {
        "" => format!("{writer} >> {}", context.path_code(path)),
        sudo => format!("{writer} | {sudo} tee -a {}", context.path_code(path)),
    }))
}

fn take_ownership(around: &Surroundings, path: &str) -> Option<String> {
    let context = &around.context;
    let real = context
        .resolved(path)
        .filter(|real| context.exists(real) && context.is_own_place(real) && !context.host.is_root)?;
    let option = if context.is_dir(&real) { "-R " } else { "" };
    Some(format!("{} chown {option}\"$USER\" {}", around.platform().sudo(context), context.path_code(real)))
}

/// A lock in a repository is that of the processes which work there. Any other is the whole machine's.
fn lock_user(context: &Context, path: &str, programs: &[String]) -> LockUser {
    let folder = context.absolute(path).parent().map(|folder| context.in_directory(folder.to_owned()));
    let top = folder.and_then(|folder| folder.project_top().filter(|_| !path.contains("/worktrees/")));
    context.lock_user(path, programs, top.as_deref())
}

fn remove_lock(around: &Surroundings, path: &str, programs: &[String]) -> Option<String> {
    let context = &around.context;
    if context.is_dir(path) || !matches!(lock_user(context, path, programs), LockUser::Nobody) {
        return None;
    }
    around.note(|notes| notes.stale_locks.extend(context.resolved(path)));
    let folder = context.absolute(path).parent()?.to_owned();
    Some(format!("{}rm -f {}", elevation(around, folder), context.path_code(path)))
}
