//! `python`, `node`, the packages of other languages, and version managers.

use std::sync::Arc;

use minijinja::value::Kwargs;
use minijinja::{Error, Value};

use super::super::command::CommandValue;
use super::super::{Code, Surroundings};
use super::{from_json, function};
use crate::context::{Node, Python, Table, package_of};
use crate::syntax::Command;

fn code(text: impl Into<String>) -> Value {
    Code::from(text.into()).into()
}

fn python_of(around: &Surroundings) -> Python<'_> {
    Python::find(&around.context, around.command().map(Command::simple))
}

fn is_dev(options: &Kwargs) -> Result<bool, Error> {
    Ok(options.get::<Option<bool>>("dev")?.unwrap_or(false))
}

/// `install` is given the name as shell code. A look-alike name is an attack, so one that neither a
/// table, a manifest, the person nor the pattern's author vouches for is marked.
fn installing(
    around: &Surroundings,
    name: &str,
    vouched: bool,
    install: impl FnOnce(&str) -> String,
) -> Result<Value, Error> {
    around.note(|notes| notes.vouched.extend(vouched.then(|| name.to_owned())));
    let unverified = !vouched && !around.quoter.is_own(name);
    Ok(Code { text: install(&around.quoter.word(name)?), unverified, ..Code::default() }.into())
}

fn python_add(around: &Surroundings, name: &str, options: &Kwargs) -> Result<Value, Error> {
    let (python, dev) = (python_of(around), is_dev(options)?);
    installing(around, name, python.vouches_for(name), |word| python.add(name, word, dev))
}

pub fn python(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    let (context, python) = (&*around.context, python_of(around));
    Some(match name {
        "manager" => python.manager.into(),
        "venv" => python.venv().map(|venv| context.shown(venv)).into(),
        "inactive_venv" => python.inactive_venv().map(|venv| context.shown(venv)).into(),
        "isolated" => python.is_isolated().into(),
        "externally_managed" => python.is_externally_managed().into(),
        "interpreter" => code(python.interpreter()),
        "pip" => code(python.pip()),
        "retry" => {
            let through =
                |command: &Command| python.runner().map_or(Some(command.clone()), |runner| command.prefix(&runner));
            CommandValue::wrap(around.command().and_then(through), around)
        }
        "distribution" => Value::from_function(|module: &str| Value::from(Python::distribution(module))),
        "declares" => function!(around, |name: &str| python_of(&around).sync_for(name).is_some()),
        "activate" => function!(around, |venv: &str| code(python_of(&around).activate(venv.as_ref()))),
        "venv_has" => function!(around, |name: &str| {
            let python = python_of(&around);
            python.venv().is_some_and(|venv| python.has(&venv, name))
        }),
        "add" => function!(around, |name: &str, options: Kwargs| python_add(&around, name, &options)),
        "install" => function!(around, |name: &str, options: Kwargs| match python_of(&around).sync_for(name) {
            Some(sync) => is_dev(&options).map(|_| code(sync)),
            None => python_add(&around, name, &options),
        }),
        _ => return None,
    })
}

fn node_add(around: &Surroundings, name: &str, options: &Kwargs) -> Result<Value, Error> {
    let (node, dev) = (Node::find(&around.context), is_dev(options)?);
    let unversioned =
        name.rsplit_once('@').map_or(name, |(package, _)| if package.is_empty() { name } else { package });
    installing(around, name, node.vouches_for(unversioned), |word| node.add(word, dev))
}

pub fn node(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    let (context, node) = (&*around.context, Node::find(&around.context));
    Some(match name {
        "manager" => node.manager.into(),
        "root" => node.root.map(|root| context.shown(root)).into(),
        "manifest" => from_json(node.manifest()),
        "scripts" => node.scripts().into(),
        "dependencies" => node.dependencies().into(),
        "has_modules" => node.has_installed("").into(),
        "sync" => code(format!("{} install", node.manager)),
        "exec" => code(node.exec()),
        "package" => Value::from_function(|specifier: &str| Value::from(package_of(specifier))),
        "declares" => function!(around, |name: &str| Node::find(&around.context).declares(name)),
        "installed" => function!(around, |name: &str| Node::find(&around.context).has_installed(name)),
        "has_bin" => function!(around, |name: &str| Node::find(&around.context).has_installed(&format!(".bin/{name}"))),
        "add" => function!(around, |name: &str, options: Kwargs| node_add(&around, name, &options)),
        "install" => function!(around, |name: &str, options: Kwargs| match Node::find(&around.context) {
            node if node.declares(name) => is_dev(&options).map(|_| code(format!("{} install", node.manager))),
            _ => node_add(&around, name, &options),
        }),
        _ => return None,
    })
}

pub fn named(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    Some(match name {
        "package" => function!(around, |ecosystem: &str, name: &str| {
            let vouched = match ecosystem {
                "pypi" => python_of(&around).vouches_for(name),
                "npm" => Node::find(&around.context).vouches_for(name),
                "cargo" if Table::CRATES.rows().any(|row| row[1] == name) => true,
                _ => Table::TOOLS.rows().any(|row| row[1..] == [ecosystem, name]) || around.context.declares(name),
            };
            installing(&around, name, vouched, str::to_owned)
        }),
        "version_manager" => function!(around, |tool: &str| Value::from(around.context.version_manager(tool))),
        "load_manager" => {
            function!(around, |manager: &str| Value::from(around.context.loader(manager).map(Code::from)))
        }
        "switch_version" => function!(around, |tool: &str, version: Value| {
            let version = around.quoter.words(&[version])?;
            Ok(Value::from(around.context.switch_version(tool, &version).map(Code::from)))
        }),
        _ => return None,
    })
}
