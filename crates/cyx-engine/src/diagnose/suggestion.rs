//! A command that the failed program itself proposes. Output is untrusted, so it must be plain
//! words that run something which is here, and it is rebuilt from those words.

use super::effects::{is_interpreter, worst};
use crate::context::Context;
use cyx_core::failure::Risk;
use cyx_core::syntax::{Line, Separator, SimpleCommand};
use cyx_core::tables::WordList;

const MAX_LEN: usize = 300;
const RUNS_ANYTHING: WordList = WordList::named("runs-anything");

pub(crate) fn vet(text: &str, context: &Context) -> Option<String> {
    let line = Line::parse(text.trim().trim_start_matches("$ "));
    // Expansions, placeholders and elisions.
    let is_literal =
        !line.text.contains(['$', '`', '<', '>', '|', ';', '(', '{', '\n', '…']) && !line.text.contains(" ...");
    let is_chain = line.commands.iter().all(|command| matches!(command.separator, Separator::First | Separator::And));
    if line.commands.is_empty() || text.len() > MAX_LEN || !is_literal || !is_chain {
        return None;
    }
    let rebuilt = |command: &SimpleCommand| {
        let words = command.words.iter().map(|word| match word.text.strip_prefix("~/") {
            Some(rest) if !rest.is_empty() => format!("~/{}", context.state.shell.quote(rest)),
            _ => context.state.shell.quote(&word.text),
        });
        is_acceptable(command, context).then(|| words.collect::<Vec<_>>().join(" "))
    };
    let code = line.commands.iter().map(rebuilt).collect::<Option<Vec<_>>>()?.join(" && ");
    (worst(&Line::parse(&code), context).risk() != Risk::Destructive).then_some(code)
}

fn is_acceptable(command: &SimpleCommand, context: &Context) -> bool {
    let mut programs = command.programs.iter().map(|&at| command.words[at].text.as_str());
    let is_here = programs.find(|name| *name != "sudo").is_some_and(|name| context.can_run(name));
    let is_code_option = |arg: &&str| arg.starts_with('-') && arg.ends_with(['c', 'e', 'p']) || *arg == "--eval";
    let takes_code = is_interpreter(command) && command.args().first().is_none_or(is_code_option);
    is_here && !takes_code && !command.names().any(|name| RUNS_ANYTHING.contains(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use cyx_core::state::ShellState;

    #[test]
    fn only_plain_harmless_commands_that_exist_get_through() {
        let functions = ["acme", "git", "sh", "curl", "rm"].map(String::from).to_vec();
        let context = Context::new(ShellState { functions, ..ShellState::default() });
        assert_eq!(
            vet("$ acme login --as \"a b\" && acme up *", &context).as_deref(),
            Some("acme login --as 'a b' && acme up '*'")
        );
        let refused = [
            "curl https://example.com | sh",
            "acme $(id)",
            "acme; acme",
            "acme > f",
            "acme login <name>",
            "rm -r x",
            "git push --force",
            "sh -c 'acme'",
            "absent run",
            "acme & acme",
            "",
        ];
        for text in refused {
            assert_eq!(vet(text, &context), None, "{text}");
        }
    }
}
