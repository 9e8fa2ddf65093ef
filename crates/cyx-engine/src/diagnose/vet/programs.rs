//! Each program of a fix is here, was just seen to run, or is installed by an earlier step.

use super::steps::{Step, Steps};
use super::{Rejection, Vetting};
use crate::context::{Context, Platform, Table};
use cyx_core::syntax::{SimpleCommand, base_name};
use cyx_core::tables::WordList;

const INSTALLABLE: WordList = WordList::named("installable");
const PATH_WRAPPERS: WordList = WordList::named("path-wrappers");
const PATH_CHANGERS: WordList = WordList::named("path-changers");
const INSTALL_VERBS: WordList = WordList::named("install-verbs");

pub(crate) fn ensure_available(vetting: &Vetting<'_>, steps: &mut Steps) -> Result<(), Rejection> {
    let context = &*vetting.site.context;
    while let Some((at, program)) = first_missing(vetting, steps) {
        let step = &mut steps[at];
        let sudo = step
            .line
            .commands
            .iter()
            .find(|it| it.names().next() == Some("sudo") && it.programs.get(1) == Some(&(it.programs[0] + 1)));
        let sudo = sudo
            .filter(|_| program == "sudo")
            .map(|it| it.words[it.programs[0]].span.start..it.words[it.programs[1]].span.start);
        match (sudo, installer(&program, context)) {
            (Some(word), _) if context.host.is_root => step.splice(word, ""),
            (Some(word), _) if context.has_program("doas") => step.splice(word, "doas "),
            (_, Some(line)) if !steps.iter().any(|step| line.ends_with(&step.code)) => {
                steps.splice(0..0, line.split(" && ").map(|code| Step::remedy(code.to_owned())));
            }
            _ if program == "sudo" => {
                return Err(Rejection::Advice(format!("There is no sudo here, so this takes root: {}", steps.bare())));
            }
            _ => return Err(Rejection::Advice(format!("Where {program} is installed: {}", steps.bare()))),
        }
    }
    Ok(())
}

fn first_missing(vetting: &Vetting<'_>, steps: &Steps) -> Option<(usize, String)> {
    let site = vetting.site;
    let context = &*vetting.site.context;
    let typed_commands =
        site.command.as_ref().map(|command| Step::remedy(command.line.text.clone()).all_commands()).unwrap_or_default();
    let typed: Vec<_> =
        typed_commands.iter().flat_map(|it| it.programs.iter().map(|&at| it.words[at].text.as_str())).collect();
    let has_run = |program: &str| {
        (typed.contains(&program) && !matches!(site.status, 126 | 127))
            || site.earlier.iter().any(|words| words.first().is_some_and(|first| first == program))
    };
    let mut before: Vec<SimpleCommand> = cyx_core::syntax::Line::parse(&site.before).commands;
    for (at, step) in steps.iter().enumerate() {
        for command in step.all_commands() {
            let is_elevated = command.runs("sudo") || command.runs("doas");
            let is_here = |program: &str| {
                // What the retry runs is for the remedy to provide.
                (step.is_retry() && typed.contains(&program))
                    || program.contains(['$', '`'])
                    || program.starts_with("__")
                    || has_run(program)
                    || context.can_start(program)
                    || (is_elevated && context.off_path(program).is_some_and(|folder| folder.ends_with("sbin")))
                    || before.iter().any(|earlier| provides(earlier, program))
            };
            if let Some(missing) = started(&command).find(|program| !is_here(program)) {
                return Some((at, missing.to_owned()));
            }
            before.push(command);
        }
    }
    None
}

/// The programs of a command that the shell must find. `npx` and `uv run` find their own.
fn started(command: &SimpleCommand) -> impl Iterator<Item = &str> {
    let count = command.names().take_while(|name| PATH_WRAPPERS.contains(name)).count() + 1;
    let sets_path = command.words.iter().any(|word| word.text.starts_with("PATH="));
    command.programs.iter().take(if sets_path { 0 } else { count }).map(|&at| command.words[at].text.as_str())
}

fn provides(earlier: &SimpleCommand, program: &str) -> bool {
    let args = earlier.args();
    let changes_path =
        PATH_CHANGERS.contains(earlier.name()) || args.iter().any(|arg| arg.starts_with("PATH=") || *arg == "PATH");
    if changes_path || program.contains('/') {
        return true;
    }
    let key = Table::COMMANDS.cell(program, 1);
    let packages = key.and_then(|key| Table::PACKAGES.row(key)).unwrap_or_default();
    let names = packages.iter().flat_map(|cell| cell.split(' ')).chain(Table::TOOLS.cell(program, 2)).chain([program]);
    let names: Vec<_> = names.filter(|name| name.len() > 1).collect();
    let is_named = args.iter().any(|arg| names.iter().any(|name| arg.contains(base_name(name))));
    // Of a program that no table knows, any package may be the source.
    args.iter().any(|arg| INSTALL_VERBS.contains(arg)) && earlier.name() != "git" && (is_named || names.len() == 1)
}

fn installer(program: &str, context: &Context) -> Option<String> {
    INSTALLABLE.iter().find(|name| *name == program)?;
    let by_language = || match Table::TOOLS.row(program)?[1..] {
        ["npm", package] if context.has_program("npm") => Some(format!("npm install -g {package}")),
        ["pypi", package] if context.has_program("pipx") => Some(format!("pipx install {package}")),
        _ => None,
    };
    by_language().or_else(|| Platform::of(context, "", None).install_key(context, Table::COMMANDS.cell(program, 1)?))
}
