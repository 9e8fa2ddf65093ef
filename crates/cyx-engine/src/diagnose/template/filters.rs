//! Filters and tests on text.

use minijinja::{Environment, Error, Value};
use regex_automata::util::captures::Captures;

use super::quoting::Code;
use super::template_error;
use crate::context::split_extension;
use cyx_core::syntax::base_name;

const MAX_CAPTURES: usize = 200;

pub(crate) fn add_to(jinja: &mut Environment<'static>) {
    jinja.add_filter("basename", |path: &str| base_name(path.trim_end_matches('/')).to_owned());
    jinja.add_filter("dirname", dirname);
    jinja.add_filter("stem", |path: &str| split_extension(path).0.to_owned());
    jinja.add_filter("extension", |path: &str| split_extension(path).1.to_owned());
    jinja.add_filter("capture", |text: &str, regex: &str| Ok(Value::from(captures(text, regex)?.into_iter().next())));
    jinja.add_filter("captures", captures);
    jinja.add_filter("sub", substituted);
    jinja.add_filter("flag", flag);
    jinja.add_filter("escape_regex", regex::escape);
    jinja.add_filter("only", |items: Vec<Value>| Value::from(items.first().filter(|_| items.len() == 1).cloned()));
    jinja.add_test("matching", |value: &Value, regex: &str| match value.as_str() {
        Some(text) => Ok(compiled(regex, text)?.is_match(text)),
        None => Ok(false),
    });
}

fn compiled(regex: &str, text: &str) -> Result<std::rc::Rc<regex_automata::meta::Regex>, Error> {
    crate::pattern::regex(regex, text).map_err(template_error)
}

fn substituted(text: &str, regex: &str, new: &str) -> Result<String, Error> {
    let mut result = String::new();
    let mut copied = 0;
    for found in compiled(regex, text)?.captures_iter(text) {
        let Some(whole) = found.get_match() else { continue };
        result += &text[copied..whole.start()];
        found.interpolate_string_into(text, new, &mut result);
        copied = whole.end();
    }
    Ok(result + &text[copied..])
}

fn dirname(path: &str) -> String {
    match path.trim_end_matches('/').rsplit_once('/') {
        Some(("", _)) => "/",
        Some((folder, _)) => folder,
        None => ".",
    }
    .to_owned()
}

/// For each match, its first group that took part, or else all of it.
fn captures(text: &str, regex: &str) -> Result<Vec<String>, Error> {
    let group =
        |found: Captures| Some(text[found.iter().skip(1).flatten().next().or(found.get_group(0))?.range()].to_owned());
    Ok(compiled(regex, text)?.captures_iter(text).take(MAX_CAPTURES).filter_map(group).collect())
}

/// Lets an option's bare name through, where the author expects one.
fn flag(text: &str) -> Result<Value, Error> {
    let name = text.strip_prefix("--").or_else(|| text.strip_prefix('-')).unwrap_or_default();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.+".contains(c));
    is_name
        .then(|| Code::from(text.to_owned()).into())
        .ok_or_else(|| template_error(format!("`{text}` is not an option")))
}
