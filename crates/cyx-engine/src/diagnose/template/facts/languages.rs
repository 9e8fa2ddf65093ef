//! `python`, `node`, the packages of other languages, and version managers.

use std::sync::Arc;

use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Error, Value};

use super::super::command::CommandValue;
use super::super::{Code, TemplateContext, template_error};
use super::{from_json, function};
use crate::context::{Node, Python, Table, package_of};
use cyx_core::syntax::Command;

fn code(text: impl Into<String>) -> Value {
    Code::from(text.into()).into()
}

fn python_of(ctx: &TemplateContext) -> Python<'_> {
    Python::find(&ctx.context, ctx.command().map(Command::simple))
}

fn node_of(ctx: &TemplateContext) -> Node<'_> {
    Node::for_command(&ctx.context, ctx.site.command.as_ref().map(Command::simple))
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
) -> Result<Code, Error> {
    ctx.note(|notes| notes.vouched.extend(vouched.then(|| name.to_owned())));
    let unverified = !vouched && !ctx.quoter.is_typed_or_authored(name);
    Ok(Code { text: install(&ctx.quoter.word(name)?), unverified, ..Code::default() })
}

/// One name, or a list of them.
fn names_in(value: &Value) -> Result<Vec<String>, Error> {
    let is_list = matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable);
    let items = if is_list { value.try_iter()?.collect() } else { vec![value.clone()] };
    let names: Option<Vec<_>> = items.iter().map(|item| item.as_str().map(str::to_owned)).collect();
    names.filter(|names| !names.is_empty()).ok_or_else(|| template_error("a package's name is not text"))
}

/// The checkout's own package never comes from the registry.
fn python_add(ctx: &TemplateContext, python: &Python<'_>, name: &str, dev: bool) -> Result<Code, Error> {
    match python.checkout(name) {
        Some(folder) => Ok(python.install_checkout(&folder, name).into()),
        None => install_code(ctx, name, python.vouches_for(name), |word| python.add(name, word, dev)),
    }
}

fn python_install(ctx: &TemplateContext, names: &Value, options: &Kwargs) -> Result<Value, Error> {
    let python = python_of(ctx);
    let dev = is_dev(options)?;
    let names = names_in(names)?;
    let syncs: Vec<_> = names.iter().map(|name| python.sync_for(name)).collect();
    // What the project declares may bring the others along, and adding them would change its manifest.
    let may_add_others = python.manager == "pip" || syncs.iter().all(Option::is_none);
    let mut steps = Vec::new();
    let mut unverified = false;
    for (at, (name, sync)) in names.iter().zip(syncs).enumerate() {
        if let Some(sync) = sync {
            steps.push(sync);
        } else if at == 0 || may_add_others {
            let step = python_add(ctx, &python, name, dev)?;
            unverified |= step.unverified;
            steps.push(step.text);
        }
    }
    Ok(Code { text: python.merged(&steps), unverified, ..Code::default() }.into())
}

fn python_upgrade(ctx: &TemplateContext, names: &Value) -> Result<Value, Error> {
    let python = python_of(ctx);
    let words =
        names_in(names)?.into_iter().map(|name| install_code(ctx, &name, python.vouches_for(&name), str::to_owned));
    let words = words.collect::<Result<Vec<_>, _>>()?;
    let unverified = words.iter().any(|word| word.unverified);
    let words: Vec<_> = words.into_iter().map(|word| word.text).collect();
    Ok(Code { text: python.upgrade(&words), unverified, ..Code::default() }.into())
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
            let inside = |command: &Command| match python.outside_interpreter() {
                Some(path) => command.replace(path, "python"),
                None => python.runner().map_or(Some(command.clone()), |runner| command.prefix(&runner)),
            };
            CommandValue::wrap(ctx.command().and_then(inside), ctx)
        }
        "distribution" => Value::from_function(|module: &str| Value::from(Python::distribution(module))),
        "declares" => function!(ctx, |name: &str| python_of(&ctx).sync_for(name).is_some()),
        "activate" => function!(ctx, |venv: &str| code(python_of(&ctx).activate(venv.as_ref()))),
        "venv_has" => function!(ctx, |name: &str| {
            let python = python_of(&ctx);
            python.venv().is_some_and(|venv| python.has(&venv, name))
        }),
        "version" => python.version().into(),
        "install_dated" => python.install_dated().map(code).into(),
        "also_missing" => function!(ctx, |module: &str| Value::from(python_of(&ctx).also_missing(module, &ctx.output))),
        "checkout" => function!(ctx, |name: &str| {
            Value::from(python_of(&ctx).checkout(name).map(|folder| ctx.context.display_path(folder)))
        }),
        "add" => function!(ctx, |name: &str, options: Kwargs| {
            python_add(&ctx, &python_of(&ctx), name, is_dev(&options)?).map(Value::from)
        }),
        "install" => function!(ctx, |names: Value, options: Kwargs| python_install(&ctx, &names, &options)),
        "upgrade" => function!(ctx, |names: Value| python_upgrade(&ctx, &names)),
        _ => return None,
    })
}

/// `others` come from the table, so they need no quotes.
fn node_add(ctx: &TemplateContext, name: &str, others: &[String], options: &Kwargs) -> Result<Value, Error> {
    let node = node_of(ctx);
    let dev = is_dev(options)?;
    let unversioned =
        name.rsplit_once('@').map_or(name, |(package, _)| if package.is_empty() { name } else { package });
    let add = |word: &str| node.add(&others.iter().fold(word.to_owned(), |all, it| all + " " + it), dev);
    install_code(ctx, name, node.vouches_for(unversioned), add).map(Value::from)
}

fn node_install(ctx: &TemplateContext, name: &str, options: &Kwargs) -> Result<Value, Error> {
    let node = node_of(ctx);
    let dev = is_dev(options)?;
    if node.declares(name) {
        return Ok(code(format!("{} install", node.manager)));
    }
    // A script's other imports may be needed in production too.
    let others =
        if dev { Vec::new() } else { node.also_missing(name, ctx.command().map(Command::simple), &ctx.output) };
    node_add(ctx, name, &others, options)
}

pub(crate) fn node(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let context = &*ctx.context;
    let node = node_of(ctx);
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
        "declares" => function!(ctx, |name: &str| node_of(&ctx).declares(name)),
        "installed" => function!(ctx, |name: &str| node_of(&ctx).has_installed(name)),
        "has_bin" => function!(ctx, |name: &str| node_of(&ctx).has_installed(&format!(".bin/{name}"))),
        "add" => function!(ctx, |name: &str, options: Kwargs| node_add(&ctx, name, &[], &options)),
        "install" => function!(ctx, |name: &str, options: Kwargs| node_install(&ctx, name, &options)),
        _ => return None,
    })
}

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    Some(match name {
        "package" => function!(ctx, |ecosystem: &str, name: &str| {
            let vouched = match ecosystem {
                "pypi" => python_of(&ctx).vouches_for(name),
                "npm" => node_of(&ctx).vouches_for(name),
                "cargo" if Table::CRATES.rows().any(|row| row[1] == name) => true,
                _ => Table::TOOLS.rows().any(|row| row[1..] == [ecosystem, name]) || ctx.context.declares(name),
            };
            install_code(&ctx, name, vouched, str::to_owned).map(Value::from)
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
