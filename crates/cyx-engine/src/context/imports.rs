//! What a script imports whatever happens: the statements at its top level, outside any `if`, `try` or function.

use std::sync::LazyLock;

use regex::Regex;

/// `import … from 'a'`, `import 'a'`, `export … from 'a'` and `const a = require('a')`, at the start of a line.
static JAVASCRIPT: LazyLock<Regex> = LazyLock::new(|| {
    let names = r"[A-Za-z0-9_$*{},: \t\r\n]";
    let forms = format!(r"import{names}*?|export{names}*?from *|(?:(?:const|let|var){names}+= *)?require\(");
    Regex::new(&format!(r#"(?m)^(?:{forms})['"]([!#-&(-~]+)['"]"#)).expect("a test compiles it")
});

/// Dotted names. `from a import b` gives `a.b`, since `b` may be a module, and a relative import keeps its dots.
pub(super) fn python(source: &str) -> Vec<String> {
    let mut modules = Vec::new();
    let mut open_quote = None;
    for line in source.lines() {
        if open_quote.is_none() && (line.starts_with("import ") || line.starts_with("from ")) {
            let code = line.split(['#', '"', '\'']).next().unwrap_or_default();
            modules.extend(code.split(';').flat_map(python_statement));
        }
        open_quote = quote_after(line, open_quote);
    }
    modules
}

fn python_statement(statement: &str) -> Vec<String> {
    let names = |list: &str| -> Vec<String> {
        let first_words = list.split(',').filter_map(|item| item.trim_matches([' ', '(', ')']).split(' ').next());
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "._".contains(c));
        first_words.filter(is_name).map(str::to_owned).collect()
    };
    let statement = statement.trim();
    match statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import")) {
        Some((module, list)) => {
            let module = module.trim();
            let dot = if module.ends_with('.') { "" } else { "." };
            let members: Vec<_> = names(list).iter().map(|name| format!("{module}{dot}{name}")).collect();
            if members.is_empty() { names(module) } else { members }
        }
        None => statement.strip_prefix("import ").map(names).unwrap_or_default(),
    }
}

/// The triple quote that is open after this line, given the one that was open before it.
fn quote_after(mut line: &str, mut open: Option<&'static str>) -> Option<&'static str> {
    while let Some(at) = line.find(['"', '\'', '#']) {
        line = &line[at..];
        let quote = ["\"\"\"", "'''"].into_iter().find(|quote| line.starts_with(quote));
        match (open, quote) {
            (None, None) if line.starts_with('#') => break,
            (None, Some(_)) => open = quote,
            _ if open == quote => open = None,
            _ => {}
        }
        line = &line[quote.map_or(1, str::len)..];
    }
    open
}

/// Specifiers, such as `lodash/fp` and `./db`.
pub(super) fn javascript(source: &str) -> Vec<String> {
    let mut code = String::new();
    let mut in_comment = false;
    let mut in_template = false;
    for line in source.lines() {
        in_comment |= line.trim_start().starts_with("/*");
        if !in_comment && !in_template {
            // One-liners hold several statements; an indented line is inside a block.
            code += &if line.starts_with([' ', '\t']) || line.contains("//") || line.contains(") {") {
                line.to_owned()
            } else {
                line.replace("; ", "\n").replace(';', "\n")
            };
            code.push('\n');
        }
        in_template ^= !in_comment && line.matches('`').count() % 2 == 1;
        in_comment &= !line.contains("*/");
    }
    let found = JAVASCRIPT.captures_iter(&code).filter(|it| !it[0].starts_with("import type "));
    found.map(|it| it[1].to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_imports_count_only_at_the_top_level() {
        let source = "'''\nimport doc\n'''\nimport a, b.c as d  # import e\r\nfrom f import (\n  g,\n)\n\
            try:\n    import h\nexcept ImportError: pass\nimport i; from j import k, l; print('; import m')\nfrom . import n";
        assert_eq!(python(source), ["a", "b.c", "f", "i", "j.k", "j.l", ".n"]);
    }

    #[test]
    fn javascript_imports_count_only_at_the_top_level() {
        let source = "/*\nimport 'doc'\n*/\nimport {\n  a,\n} from \"a\";\nimport type T from 't'\nimport 'b/c'\n\
            const d = require('d'); const { e } = require('./e')\nif (x) {\n  require('f')\n}\nx = `\nimport 'g'\n`";
        assert_eq!(javascript(source), ["a", "b/c", "d", "./e"]);
    }
}
