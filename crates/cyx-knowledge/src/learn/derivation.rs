//! Template expressions that work a value out from the failed command, or from another spelling of it.

use super::action::is_file_name;
use super::builder::string_literal;
use super::similarity::is_option;
use cyx_core::syntax::SimpleCommand;

/// As in `web:1.2`, `ana@host` and `stage=qa`.
const PAIR_SEPARATORS: [char; 3] = [':', '@', '='];
const URL_HOST: &str = "://(?:[^/@]*@)?([^/:]+)";

/// The expression for a value that only the command has. The first argument is taken for a subcommand, unless it is alone or no word.
pub(crate) fn argument(value: &str, args: &[&str]) -> Option<String> {
    let at = args.iter().position(|arg| {
        *arg == value || (arg.starts_with('-') && arg.split_once('=').is_some_and(|it| it.1 == value))
    })?;
    let option = args[at].split_once('=').filter(|_| args[at] != value).map(|(option, _)| option);
    let option = option
        .or_else(|| Some(args[at.checked_sub(1)?]).filter(|before| before.starts_with('-') && !before.contains('=')));
    let is_operand = |arg: &&&str| !arg.starts_with('-');
    match option {
        Some(option) if at + 1 < args.len() || args[at] != value => {
            Some(format!("command.value({})", string_literal(option)))
        }
        Some(option) => Some(format!("(command.value({}) or command.operands[-1])", string_literal(option))),
        None if at == 0 && args.len() > 1 && value.chars().all(char::is_alphabetic) => None,
        // Where an option takes the place of the last operand, that has moved to the end.
        None if at + 1 == args.len() && args.iter().all(|arg| is_operand(&arg)) => {
            Some(format!("command.operands[-1 if command.args[{at}] is matching('^-') else {at}]"))
        }
        None => Some(format!("command.operands[{}]", args[..at].iter().filter(is_operand).count())),
    }
}

/// As `atlas` is of `maps/atlas.tsl`, `web` of `web:1.2`, and `qa` of `STAGE=qa acme push`.
pub(crate) fn part_of_command(value: &str, command: &SimpleCommand) -> Option<String> {
    let args = command.args();
    let operands = || args.iter().copied().filter(|arg| !is_option(arg));
    let program = command.programs.last().copied().unwrap_or(0);
    let mut variables = command.words[..program].iter().filter_map(|word| word.text.split_once('='));
    let of_variable = variables.find(|(name, given)| *given == value && !is_option(name));
    operands()
        .find_map(|arg| part_of_path(value, arg, &args))
        .or_else(|| operands().find_map(|arg| half_of_pair(value, arg, &args)))
        .or_else(|| of_variable.map(|(name, _)| format!("env({})", string_literal(name))))
}

fn part_of_path(value: &str, arg: &str, args: &[&str]) -> Option<String> {
    let (folder, name) = arg.rsplit_once('/').unwrap_or(("", arg));
    let stem = name.rsplit_once('.').filter(|_| is_file_name(name)).map_or("", |it| it.0);
    let path_stem = arg.rsplit_once('.').filter(|_| !stem.is_empty()).map_or("", |it| it.0);
    let host = arg.split_once("://").and_then(|(_, rest)| rest.split(['/', ':']).next()).unwrap_or_default();
    let of_host = format!("capture('{URL_HOST}')");
    let parts =
        [(host, &*of_host), (folder, "dirname"), (name, "basename"), (stem, "basename | stem"), (path_stem, "stem")];
    let (_, filter) = parts.iter().find(|(part, _)| *part == value)?;
    Some(format!("({} | {filter})", argument(arg, args)?))
}

fn half_of_pair(value: &str, arg: &str, args: &[&str]) -> Option<String> {
    let (left, right) = arg.split_once(PAIR_SEPARATORS).filter(|(_, right)| !right.starts_with("//"))?;
    let separator = &arg[left.len()..arg.len() - right.len()];
    match separator {
        "=" => (right == value).then(|| {
            let regex = string_literal(&format!("^{}=(.+)", regex::escape(left)));
            format!("(command.args | select('matching', {regex}) | first | capture({regex}))")
        }),
        _ if left == value => Some(format!("({} | capture('^([^{separator}]+)'))", argument(arg, args)?)),
        _ if right == value => Some(format!("({} | capture('{separator}(.+)'))", argument(arg, args)?)),
        _ => None,
    }
}

/// The filters that make `value` of a title or a class's name, as `line_item` is of `LineItem` or of `Line Item`.
pub(crate) fn lower_case_form(value: &str, name: &str) -> Option<String> {
    let parted = |separator: char| {
        let mut text = String::new();
        for c in name.chars() {
            text.extend((c.is_uppercase() && text.ends_with(char::is_lowercase)).then_some(separator));
            text.push(if c == ' ' { separator } else { c });
        }
        text.to_lowercase()
    };
    let filters =
        |separator| format!(" | sub('([a-z])([A-Z])', '${{1}} ${{2}}') | replace(' ', '{separator}') | lower");
    match name.to_lowercase() == value {
        true => Some(" | lower".into()),
        false => ['-', '_'].into_iter().find(|&separator| parted(separator) == value).map(filters),
    }
}
