//! What a mistyped program, subcommand or path was meant to be, and which path an error is about.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::Rest;

use super::super::TemplateContext;
use super::{function, path_errors};
use crate::context::{Respaced, listed_subcommands};

/// More errors than this are not slips of the hand.
const MAX_PATHS: usize = 20;

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let fact: fn(&TemplateContext, &str) -> Value = match name {
        "guess" => |ctx, name| ctx.guess(Some(name.to_owned())),
        "closest_folder" => |ctx, typed| ctx.guess(ctx.context.closest_folder(typed)),
        "closest_program" => |ctx, typed| ctx.guess(ctx.context.closest_program(typed, &words_after(ctx, typed))),
        "closest_subcommand" => closest_subcommand,
        "other_version" => |ctx, typed| ctx.guess(ctx.context.other_version(typed)),
        "program_before" => |ctx, word| ctx.guess(ctx.context.program_before(word)),
        "respaced" => respaced,
        "error_paths" => error_paths,
        "path_error" => |_, line| {
            let error = path_errors::parse(line);
            error.map(|it| Value::from_pairs([("path", it.path), ("errno", it.errno)])).into()
        },
        "subcommands" => {
            return Some(Value::from_function(|parent: Rest<String>| -> Value {
                listed_subcommands(&parent.iter().map(String::as_str).collect::<Vec<_>>()).collect()
            }));
        }
        _ => return None,
    };
    Some(function!(ctx, |text: Option<&str>| text.map_or_else(|| ().into(), |text| fact(&ctx, text))))
}

/// The arguments that were typed after `program`; none where a script called it.
fn words_after<'a>(ctx: &'a TemplateContext, program: &str) -> Vec<&'a str> {
    let words = ctx.command().into_iter().flat_map(|command| &command.simple().words);
    words.map(|word| word.text.as_str()).skip_while(|word| *word != program).skip(1).collect()
}

fn closest_subcommand(ctx: &TemplateContext, typed: &str) -> Value {
    let meant = ctx.command().and_then(|command| {
        let simple = command.simple();
        let operands = simple.operands();
        let before = &operands[..operands.iter().position(|word| *word == typed)?];
        ctx.context.closest_subcommand(&[&[simple.name()], before].concat(), typed, &ctx.output)
    });
    ctx.guess(meant)
}

fn respaced(ctx: &TemplateContext, typed: &str) -> Value {
    let found = ctx.context.respaced(typed, words_after(ctx, typed).first().copied());
    let as_map = |Respaced { program, argument, takes_next }| {
        let fields =
            [("program", Value::from(program)), ("argument", argument.into()), ("takes_next", takes_next.into())];
        Value::from_pairs(fields)
    };
    found.map(as_map).into()
}

fn error_paths(ctx: &TemplateContext, errno: &str) -> Value {
    let errors = ctx.output.lines().rev().take(MAX_PATHS).filter_map(path_errors::parse);
    let mut paths: Vec<_> = errors.filter(|error| error.errno == errno).map(|error| error.path).collect();
    paths.reverse();
    paths.dedup();
    paths.into_iter().collect()
}
