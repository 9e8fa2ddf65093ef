//! Safe building blocks for fixes. Each is none where it could do harm.

use std::sync::Arc;

use minijinja::value::{Kwargs, Rest};
use minijinja::{Error, Value};

use super::super::{Code, TemplateContext};
use super::function;
use super::machine::process;
use crate::context::{Context, LockUser};

/// Beyond this many copies, something else is wrong.
const MAX_COPIES: usize = 99;

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    Some(match name {
        "backup" => {
            function!(ctx, |path: Option<&str>| Value::from(path.and_then(|it| free_suffix(&ctx.context, it, ".bak"))))
        }
        "move_aside" => function!(ctx, |path: Option<&str>, suffix: Option<&str>| {
            code(path.and_then(|path| move_aside(&ctx, path, suffix.unwrap_or(".bak"))))
        }),
        "append_line" => function!(ctx, |path: &str, line: Value, options: Kwargs| {
            append_line(&ctx, path, &line, options.get::<Option<bool>>("root")?.unwrap_or(false)).map(code)
        }),
        "take_ownership" => {
            function!(ctx, |path: Option<&str>| code(path.and_then(|it| take_ownership(&ctx, it))))
        }
        "remove_lock" => function!(ctx, |path: Option<&str>, programs: Rest<String>| {
            code(path.and_then(|path| remove_lock(&ctx, path, &programs)))
        }),
        "lock_holder" => function!(ctx, |path: Option<&str>, programs: Rest<String>| {
            let user = path.map(|path| lock_user(&ctx.context, path, &programs));
            process(&ctx, user.and_then(|user| if let LockUser::Process(it) = user { Some(it) } else { None }))
        }),
        _ => return None,
    })
}

fn code(text: Option<String>) -> Value {
    text.map(|text| Code::from(text.trim_start().to_owned())).into()
}

/// `sudo ` where the person may not write to `path`.
fn sudo_prefix(ctx: &TemplateContext, path: impl AsRef<std::path::Path>) -> String {
    if ctx.context.is_writable(path) { String::new() } else { format!("{} ", ctx.platform().sudo(&ctx.context)) }
}

/// `suffix`, with a number if a file of that name exists.
pub(crate) fn free_suffix(context: &Context, path: &str, suffix: &str) -> Option<String> {
    let mut suffixes =
        std::iter::once(suffix.to_owned()).chain((2..=MAX_COPIES).map(|number| format!("{suffix}{number}")));
    suffixes.find(|suffix| !context.exists_or_dangles(format!("{}{suffix}", path.trim_end_matches('/'))))
}

fn move_aside(ctx: &TemplateContext, path: &str, suffix: &str) -> Option<String> {
    let context = &ctx.context;
    let path = path.trim_end_matches('/');
    let folder =
        context.absolute(path).parent().filter(|_| !context.state.cwd.starts_with(context.absolute(path)))?.to_owned();
    let aside = format!("{path}{}", free_suffix(context, path, suffix)?);
    Some(format!("{}mv {} {}", sudo_prefix(ctx, folder), context.path_code(path), context.path_code(aside)))
}

/// None if the file has the line already.
fn append_line(ctx: &TemplateContext, path: &str, line: &Value, needs_root: bool) -> Result<Option<String>, Error> {
    let context = &ctx.context;
    let word = ctx.quoter.words(std::slice::from_ref(line))?;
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
    let sudo = if needs_root { context.elevator().unwrap_or("sudo").into() } else { sudo_prefix(ctx, path) };
    Ok(Some(match sudo.trim() {
        "" => format!("{writer} >> {}", context.path_code(path)),
        sudo => format!("{writer} | {sudo} tee -a {}", context.path_code(path)),
    }))
}

fn take_ownership(ctx: &TemplateContext, path: &str) -> Option<String> {
    let context = &ctx.context;
    let real = context
        .resolved(path)
        .filter(|real| context.exists(real) && context.is_in_home_or_project(real) && !context.host.is_root)?;
    let option = if context.is_dir(&real) { "-R " } else { "" };
    Some(format!("{} chown {option}\"$USER\" {}", ctx.platform().sudo(context), context.path_code(real)))
}

/// For a lock in a project, only processes that work in that project count. For any other, all processes do.
fn lock_user(context: &Context, path: &str, programs: &[String]) -> LockUser {
    let folder = context.absolute(path).parent().map(|folder| context.in_directory(folder.to_owned()));
    let top = folder.and_then(|folder| folder.project_top().filter(|_| !path.contains("/worktrees/")));
    context.lock_user(path, programs, top.as_deref())
}

fn remove_lock(ctx: &TemplateContext, path: &str, programs: &[String]) -> Option<String> {
    let context = &ctx.context;
    if context.is_dir(path) || !matches!(lock_user(context, path, programs), LockUser::Nobody) {
        return None;
    }
    ctx.note(|notes| notes.stale_locks.extend(context.resolved(path)));
    let folder = context.absolute(path).parent()?.to_owned();
    Some(format!("{}rm -f {}", sudo_prefix(ctx, folder), context.path_code(path)))
}
