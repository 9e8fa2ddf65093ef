//! `git` and `project`.

use std::sync::Arc;

use minijinja::{Error, Value};

use super::super::{Code, TemplateContext, template_error};
use super::function;
use crate::context::{Context, Git, Task};
use crate::diagnose::effects::{Effect, worst};
use cyx_core::syntax::{Command, Line, SimpleCommand};

pub(crate) fn git(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let context = &*ctx.context;
    let text =
        |fact: fn(&Git, &Context) -> Option<String>| Value::from(context.git().and_then(|git| fact(git, context)));
    let boolean = |fact: fn(&Git, &Context) -> bool| Value::from(context.git().is_some_and(|git| fact(git, context)));
    let refs = |kind| Value::from(context.git().map(|git| git.refs(context, kind)).unwrap_or_default());
    Some(match name {
        "root" => text(|git, context| Some(context.display_path(&git.root))),
        "dir" => text(|git, context| Some(context.display_path(&git.dir))),
        "branch" => text(Git::branch),
        "remote" => text(Git::remote),
        "upstream" => text(Git::upstream),
        "default_branch" => text(Git::default_branch),
        "operation" => text(|git, context| git.operation(context).map(String::from)),
        "has_commits" => boolean(Git::has_commits),
        "shallow" => boolean(Git::is_shallow),
        "remotes" => context.git().map(|git| git.remotes(context)).unwrap_or_default().into(),
        "branches" => refs("heads"),
        "remote_branches" => refs("remotes"),
        "tags" => refs("tags"),
        "config" => {
            function!(ctx, |key: &str| { Value::from(ctx.context.git().and_then(|git| git.config(&ctx.context, key))) })
        }
        _ => return None,
    })
}

pub(crate) fn project(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let context = &*ctx.context;
    Some(match name {
        "root" => context.project_root().map(|root| context.display_path(root)).into(),
        "manager" => context.project_manager().into(),
        "old_date" => context.old_project_date().into(),
        "make_targets" => context.make_targets().into(),
        "just_recipes" => context.just_recipes().into(),
        "task" => function!(ctx, |regex: &str| task(&ctx, regex)),
        "declares" => function!(ctx, |name: &str| ctx.context.declares(name)),
        "version" => function!(ctx, |tool: &str| Value::from(ctx.context.wanted_version(tool))),
        "wrapper" => function!(ctx, |tool: &str| {
            Value::from(ctx.context.wrapper(tool).map(|path| Code::from(ctx.context.program_code(path))))
        }),
        _ => return None,
    })
}

/// Code that runs the shortest task whose body matches. A task that does more besides, as a release does that begins by
/// formatting, is passed over.
fn task(ctx: &TemplateContext, regex: &str) -> Result<Value, Error> {
    let context = &*ctx.context;
    let typed = ctx.site.command.as_ref().map(Command::simple);
    let mut found = Vec::new();
    for task in context.tasks(typed).filter(|task| !task.has_dependencies && context.can_start(task.runner)) {
        let matches =
            |text: &str| crate::pattern::regex(regex, text).map(|it| it.is_match(text)).map_err(template_error);
        if !matches(&task.body)? {
            continue;
        }
        let line = Line::parse(&task.body);
        let is_harmless = |command: &SimpleCommand| {
            let text = &line.text[command.words[0].span.start..command.words[command.words.len() - 1].span.end];
            let effect = worst(&Line::parse(text), context);
            (effect <= Effect::Changes && command.name() != "git")
                || (effect == Effect::Unknown && matches(text).is_ok_and(|it| it))
        };
        if !line.commands.is_empty() && line.commands.iter().all(is_harmless) {
            found.push(task);
        }
    }
    let code = |task: &Task| Code::from(context.state.shell.join(task.words()));
    Ok(found.iter().min_by_key(|task| task.body.len()).map(code).into())
}
