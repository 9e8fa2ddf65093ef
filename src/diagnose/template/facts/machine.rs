//! `machine`, the system's packages and services, and processes.

use std::sync::Arc;

use minijinja::value::{Kwargs, Rest};
use minijinja::{Error, Value};

use super::super::{Code, Surroundings, refusal};
use super::function;
use crate::context::{Os, Process, Stopped, SystemManager, Table};

pub fn machine(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    let (context, platform) = (&*around.context, around.platform());
    Some(match name {
        "macos" => (platform.os == Os::Macos).into(),
        "linux" => (platform.os == Os::Linux).into(),
        "wsl" => platform.is_wsl.into(),
        "arm" => context.host.is_arm.into(),
        "container" => (platform.in_image || context.in_container()).into(),
        "root" => context.host.is_root.into(),
        "has_sudo" => context.elevator().is_some().into(),
        "systemd" => context.has_systemd().into(),
        "distro" => context.os_release("ID").into(),
        "package_manager" => platform.manager.map(SystemManager::name).into(),
        _ => return None,
    })
}

pub fn named(name: &str, around: &Arc<Surroundings>) -> Option<Value> {
    let from_table = |table: Table| {
        function!(around, |name: Option<&str>| Value::from(
            name.and_then(|name| install_key(&around, key_in(table, name)?))
        ))
    };
    Some(match name {
        "sudo" => Code::from(around.platform().sudo(&around.context).to_owned()).into(),
        "install" => function!(around, |key: Option<&str>, names: Kwargs| install(&around, key, &names)),
        "install_program" => from_table(Table::COMMANDS),
        "install_header" => from_table(Table::HEADERS),
        "install_library" => from_table(Table::LIBRARIES),
        "install_pkgconfig" => from_table(Table::PKG_CONFIG),
        "install_shared" => from_table(Table::SHARED_OBJECTS),
        "service" => function!(around, |action: &str, name: &str| {
            let (action, name) = (around.quoter.word(action)?, around.quoter.word(name)?);
            Ok(Value::from(Code::from(around.platform().service(&around.context, &action, &name))))
        }),
        "lookup" => function!(around, |table: &str, key: Option<&str>| {
            let table = Table::named(table).ok_or_else(|| refusal(format!("there is no table `{table}`")))?;
            let row = key.and_then(|key| table.row(key));
            around.note(|notes| notes.vouched.extend(row.iter().flatten().map(|cell| (*cell).to_owned())));
            Ok(Value::from(row.map(Value::from_iter)))
        }),
        "port_holder" => {
            function!(around, |port: Value| process(
                &around,
                number(&port).and_then(|it| around.context.port_holder(it))
            ))
        }
        "free_port" => {
            function!(around, |port: Value| Value::from(number(&port).and_then(|it| around.context.free_port(it))))
        }
        "file_holder" => function!(around, |path: &str| process(&around, around.context.file_holder(path))),
        "running" => {
            function!(around, |names: Rest<String>| process(
                &around,
                names.iter().find_map(|name| around.context.running(name))
            ))
        }
        _ => return None,
    })
}

fn number(port: &Value) -> Option<u16> {
    port.to_string().parse().ok()
}

pub fn process(around: &Surroundings, found: Option<Process>) -> Value {
    let described = |it: Process| {
        let is_job = matches!(around.context.stopped(it.pid), Some(Stopped::InThisTerminal(_)));
        around.note(|notes| notes.stopped = is_job.then_some(it.pid).or(notes.stopped));
        Value::from_pairs([("pid", Value::from(it.pid)), ("name", it.name.into()), ("stopped", is_job.into())])
    };
    found.map(described).into()
}

/// A row that ends in a slash covers all that lies beneath it.
fn key_in(table: Table, name: &str) -> Option<&'static str> {
    let folders = name.rmatch_indices('/').map(|(at, _)| &name[..=at]);
    std::iter::once(name).chain(folders).find_map(|name| table.cell(name, 1))
}

fn install_key(around: &Surroundings, key: &str) -> Option<Code> {
    around.platform().install_key(&around.context, key).map(Code::from)
}

/// By a key of the table, or by the name given for this system, as in `install(apt='a', brew='b')`.
fn install(around: &Surroundings, key: Option<&str>, names: &Kwargs) -> Result<Value, Error> {
    let Some(manager) = around.platform().manager else { return Ok(().into()) };
    let Some(given) = names.get::<Option<&str>>(manager.name())? else {
        return Ok(key.and_then(|key| install_key(around, key)).into());
    };
    let words = given.split(' ').map(|name| around.quoter.word(name)).collect::<Result<Vec<_>, _>>()?;
    let in_table = Table::PACKAGES.rows().any(|row| row[manager as usize + 1] == given);
    let unverified = !in_table && !around.quoter.is_own(given);
    let line = around.platform().install(&around.context, &words.join(" "));
    Ok(line.map(|text| Code { text, unverified, ..Code::default() }).into())
}
