//! `python`, `node`, the packages of other languages, and version managers.

use std::sync::Arc;

use minijinja::value::Kwargs;
use minijinja::{Error, Value};

use super::super::command::CommandValue;
use super::super::{Code, TemplateContext};
use super::{from_json, function};
use crate::context::{Node, Python, Table, package_of};
use cyx_core::syntax::Command;

fn code(text: impl Into<String>) -> Value {
    Code::from(text.into()).into()
}

fn python_of(ctx: &TemplateContext) -> Python<'_> {
    Python::find(&ctx.context, ctx.command().map(Command::simple))
}

fn is_dev(options: &Kwargs) -> Result<bool, Error> {
    Ok(options.get::<Option<bool>>("dev")?.unwrap_or(false))
}

/// `install` is given the name as shell code. A name from the output may be a typosquat, so it is marked
/// as unverified unless a table or a manifest lists it, the person typed it, or the pattern's author wrote it.
fn install_code(
    ctx: &TemplateContext,
    name: &str,
    vouched: bool,
    install: impl FnOnce(&str) -> String,
) -> Result<Value, Error> {
    ctx.note(|notes| notes.vouched.extend(vouched.then(|| name.to_owned())));
    let unverified = !vouched && !ctx.quoter.is_typed_or_authored(name);
    Ok(Code { text: install(&ctx.quoter.word(name)?), unverified, ..Code::default() }.into())
}

fn python_add(ctx: &TemplateContext, name: &str, options: &Kwargs) -> Result<Value, Error> {
    let python = python_of(ctx);
    let dev = is_dev(options)?;
    install_code(ctx, name, python.vouches_for(name), |word| python.add(name, word, dev))
}

pub(crate) fn python(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let context = &*ctx.context;
    let python = python_of(ctx);
    Some(match name {
        "manager" => python.manager.into(),
        "venv" => python.venv().map(|venv| context.display_path(venv)).into(),
        "inactive_venv" => python.inactive_venv().map(|venv| context.display_path(venv)).into(),
        "isolated" => python.is_isolated().into(),
        "externally_managed" => python.is_externally_managed().into(),
        "interpreter" => code(python.interpreter()),
        "pip" => code(python.pip()),
        "retry" => {
            let with_runner =
                |command: &Command| python.runner().map_or(Some(command.clone()), |runner| command.prefix(&runner));
            CommandValue::wrap(ctx.command().and_then(with_runner), ctx)
        }
        "distribution" => Value::from_function(|module: &str| Value::from(Python::distribution(module))),
        "declares" => function!(ctx, |name: &str| python_of(&ctx).sync_for(name).is_some()),
        "activate" => function!(ctx, |venv: &str| code(python_of(&ctx).activate(venv.as_ref()))),
        "venv_has" => function!(ctx, |name: &str| {
            let python = python_of(&ctx);
            python.venv().is_some_and(|venv| python.has(&venv, name))
        }),
        "add" => function!(ctx, |name: &str, options: Kwargs| python_add(&ctx, name, &options)),
        "install" => function!(ctx, |name: &str, options: Kwargs| match python_of(&ctx).sync_for(name) {
            Some(sync) => is_dev(&options).map(|_| code(sync)),
            None => python_add(&ctx, name, &options),
        }),
        _ => return None,
    })
}

fn node_add(ctx: &TemplateContext, name: &str, options: &Kwargs) -> Result<Value, Error> {
    let node = Node::find(&ctx.context);
    let dev = is_dev(options)?;
    let unversioned =
        name.rsplit_once('@').map_or(name, |(package, _)| if package.is_empty() { name } else { package });
    install_code(ctx, name, node.vouches_for(unversioned), |word| node.add(word, dev))
}

pub(crate) fn node(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let context = &*ctx.context;
    let node = Node::find(&ctx.context);
    Some(match name {
        "manager" => node.manager.into(),
        "root" => node.root.map(|root| context.display_path(root)).into(),
        "manifest" => from_json(node.manifest()),
        "scripts" => node.scripts().into(),
        "dependencies" => node.dependencies().into(),
        "has_modules" => node.has_installed("").into(),
        "sync" => code(format!("{} install", node.manager)),
        "exec" => code(node.exec()),
        "package" => Value::from_function(|specifier: &str| Value::from(package_of(specifier))),
        "declares" => function!(ctx, |name: &str| Node::find(&ctx.context).declares(name)),
        "installed" => function!(ctx, |name: &str| Node::find(&ctx.context).has_installed(name)),
        "has_bin" => function!(ctx, |name: &str| Node::find(&ctx.context).has_installed(&format!(".bin/{name}"))),
        "add" => function!(ctx, |name: &str, options: Kwargs| node_add(&ctx, name, &options)),
        "install" => function!(ctx, |name: &str, options: Kwargs| match Node::find(&ctx.context) {
            node if node.declares(name) => is_dev(&options).map(|_| code(format!("{} install", node.manager))),
            _ => node_add(&ctx, name, &options),
        }),
        _ => return None,
    })
}

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    Some(match name {
        "package" => function!(ctx, |ecosystem: &str, name: &str| {
            let vouched = match ecosystem {
                "pypi" => python_of(&ctx).vouches_for(name),
                "npm" => Node::find(&ctx.context).vouches_for(name),
                "cargo" if Table::CRATES.rows().any(|row| row[1] == name) => true,
                _ => Table::TOOLS.rows().any(|row| row[1..] == [ecosystem, name]) || ctx.context.declares(name),
            };
            install_code(&ctx, name, vouched, str::to_owned)
        }),
        "version_manager" => function!(ctx, |tool: &str| Value::from(ctx.context.version_manager(tool))),
        "load_manager" => {
            function!(ctx, |manager: &str| Value::from(ctx.context.loader(manager).map(Code::from)))
        }
        "switch_version" => function!(ctx, |tool: &str, version: Value| {
            let version = ctx.quoter.words(&[version])?;
            Ok(Value::from(ctx.context.switch_version(tool, &version).map(Code::from)))
        }),
        _ => return None,
    })
}
