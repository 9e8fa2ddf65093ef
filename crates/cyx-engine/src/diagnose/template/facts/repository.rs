//! `git` and `project`.

use std::sync::Arc;

use minijinja::Value;

use super::super::{Code, TemplateContext};
use super::function;
use crate::context::{Context, Git};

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
        "make_targets" => context.make_targets().into(),
        "just_recipes" => context.just_recipes().into(),
        "declares" => function!(ctx, |name: &str| ctx.context.declares(name)),
        "version" => function!(ctx, |tool: &str| Value::from(ctx.context.wanted_version(tool))),
        "wrapper" => function!(ctx, |tool: &str| {
            Value::from(ctx.context.wrapper(tool).map(|path| Code::from(ctx.context.program_code(path))))
        }),
        _ => return None,
    })
}
