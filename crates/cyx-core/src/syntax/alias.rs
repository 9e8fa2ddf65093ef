//! What a line runs once the shell's aliases are put in.

use std::collections::BTreeMap;

use super::Line;

/// Aliases may refer to each other in a circle.
const MAX_DEPTH: usize = 8;

/// An alias that only adds options to its own program (`ls='ls --color'`) is left alone: the shell
/// would add them again to a fix.
pub fn expand_aliases(typed: &str, aliases: &BTreeMap<String, String>) -> Line {
    let mut line = Line::parse(typed);
    for _ in 0..MAX_DEPTH {
        let mut text = line.text.clone();
        for command in line.commands.iter().rev() {
            let Some(word) = command.programs.first().map(|&at| &command.words[at]) else { continue };
            let name = line.raw(word);
            if let Some(value) = aliases.get(name)
                && !value.split_whitespace().any(|part| part == name)
            {
                text.replace_range(word.span.clone(), value.trim());
            }
        }
        if text == line.text {
            break;
        }
        line = Line::parse(&text);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_expand_in_command_position_only() {
        let pairs = [("gp", "g push"), ("g", "git"), ("ls", "ls --color"), ("a", "b"), ("b", "a")];
        let aliases = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        let expanded = |typed| expand_aliases(typed, &aliases).text;
        assert_eq!(expanded("ls gp && gp -v; \\gp"), "ls gp && git push -v; \\gp");
        assert_eq!(expanded("a"), "a");
    }
}
