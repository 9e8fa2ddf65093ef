//! The languages in which the shell and the command print their messages.

use crate::context::Context;
use cyx_core::syntax::Line;

/// Of the list in `LANGUAGE`.
const MAX_LANGUAGES: usize = 3;

/// Named as the folders of their catalogues are, and without English. The shell has its own locale, and the command
/// any that was typed before it.
pub(super) fn languages(line: &Line, context: &Context) -> Vec<String> {
    let typed = |name: &str| {
        let mut words = line.commands.iter().flat_map(|command| &command.words);
        words.find_map(|word| word.text.strip_prefix(name)?.strip_prefix('='))
    };
    let of_command = locales(|name| typed(name).or_else(|| context.env(name)));
    let mut languages = Vec::new();
    for language in of_command.into_iter().chain(locales(|name| context.env(name))).flat_map(folder_names) {
        if !languages.contains(&language) {
            languages.push(language);
        }
    }
    languages
}

/// In gettext's order: `LANGUAGE` overrides the locale, unless that is C.
fn locales<'a>(variable: impl Fn(&str) -> Option<&'a str>) -> Vec<&'a str> {
    let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
    let is_not_c = |locale: &&str| !matches!(*locale, "C" | "POSIX");
    let Some(locale) = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).filter(is_not_c) else {
        return Vec::new();
    };
    variable("LANGUAGE").unwrap_or(locale).split(':').take_while(is_not_c).take(MAX_LANGUAGES).collect()
}

/// `sr_RS.UTF-8@latin` gives `sr_RS@latin`, `sr@latin`, `sr_RS` and `sr`.
fn folder_names(locale: &str) -> Vec<String> {
    let (rest, modifier) = locale.split_at(locale.find('@').unwrap_or(locale.len()));
    let regional = rest.split('.').next().unwrap_or(rest);
    let language = regional.split('_').next().unwrap_or(regional);
    if matches!(language, "" | "C" | "en") || locale.contains('/') {
        return Vec::new();
    }
    vec![format!("{regional}{modifier}"), format!("{language}{modifier}"), regional.to_owned(), language.to_owned()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use cyx_core::state::ShellState;

    fn of(variables: &str, command: &str) -> String {
        let pairs = variables.split(' ').filter_map(|it| it.split_once('='));
        let env = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        languages(&Line::parse(command), &Context::new(ShellState { env, ..ShellState::default() })).join(" ")
    }

    #[test]
    fn the_variables_count_in_gettexts_order() {
        assert_eq!(of("LANG=de_DE.UTF-8", "ls"), "de_DE de");
        assert_eq!(of("LANG=de_DE LC_MESSAGES=fr LC_ALL=", "ls"), "fr");
        assert_eq!(of("LC_MESSAGES=fr LC_ALL=sr_RS.UTF-8@latin", "ls"), "sr_RS@latin sr@latin sr_RS sr");
        assert_eq!(of("LANG=en_US.UTF-8 LANGUAGE=pt_BR:es:en", "ls"), "pt_BR pt es");
        assert_eq!(of("LANG=de", "env LC_ALL=ja ls"), "ja de");
    }

    #[test]
    fn english_and_c_have_no_catalogue() {
        for variables in ["", "LANG=C.UTF-8", "LANG=en_GB.UTF-8", "LANG=de LC_ALL=C LANGUAGE=de", "LANG=x/../de"] {
            assert_eq!(of(variables, "ls"), "", "{variables}");
        }
    }
}
