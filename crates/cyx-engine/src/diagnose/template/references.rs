//! What a pattern refers to outside itself, found by reading it and not by running it.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::JINJA;
use super::dictionary::Dictionary;
use super::facts::ExpressionFact;
use crate::context::Table;
use crate::pattern::Pattern;

#[derive(Default)]
pub struct References {
    /// The names given to `dictionary`.
    pub(crate) dictionaries: BTreeSet<String>,
    /// The names given to `lookup`.
    tables: BTreeSet<String>,
    /// With those that they use in turn.
    facts: Vec<&'static ExpressionFact>,
}

impl References {
    pub fn of(pattern: &Pattern) -> Self {
        let lets = pattern.lets.iter().map(|(name, _)| name.as_str());
        let shadowed: Vec<_> = pattern.regexes().flat_map(|regex| super::group_names(regex)).chain(lets).collect();
        let mut references = Self::default();
        for template in pattern.templates() {
            references.add(template, template_variables, &shadowed);
        }
        for expression in pattern.expressions() {
            references.add(expression, expression_variables, &shadowed);
        }
        references
    }

    fn add(&mut self, text: &str, variables: fn(&str) -> BTreeSet<String>, shadowed: &[&str]) {
        // Most texts hold none of the names, and need not be compiled.
        let compiled = LazyCell::new(|| variables(text));
        let uses = |name: &str| {
            let is_variable = |variable: &String| variable.split('.').next() == Some(name);
            text.contains(name) && !shadowed.contains(&name) && compiled.iter().any(is_variable)
        };
        if uses("dictionary") {
            self.dictionaries.extend(first_arguments(text, "dictionary("));
        }
        if uses("lookup") {
            self.tables.extend(first_arguments(text, "lookup("));
        }
        for fact in ExpressionFact::all().filter(|fact| uses(fact.name)) {
            if self.facts.iter().all(|known| known.name != fact.name) {
                self.facts.push(fact);
                self.add(fact.expression, expression_variables, &[]);
            }
        }
    }

    /// The facts' expressions and the dictionaries' cells, as they would stand in a pattern that spelt them out.
    pub(crate) fn spelt_out(&self) -> impl Iterator<Item = String> {
        let cells = self.dictionaries.iter().filter_map(|name| Dictionary::named(name)).flat_map(Dictionary::cells);
        self.facts.iter().map(|fact| fact.expression.to_owned()).chain(cells.map(|cell| format!("'{cell}'")))
    }

    /// Lines for people to read: each dictionary's rows and each fact's expression, under its name.
    pub fn definitions(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for name in &self.dictionaries {
            lines.push(format!("dictionary('{name}')"));
            let rows = Dictionary::named(name).into_iter().flat_map(Dictionary::rows);
            lines.extend(rows.map(|row| format!("  {}", row.replacen('\t', ": ", 1).replace('\t', ", "))));
        }
        for fact in &self.facts {
            lines.push(fact.name.to_owned());
            lines.extend(fact.expression.lines().map(|line| format!("  {line}")));
        }
        lines
    }

    /// A message for each dictionary or table that does not exist.
    pub fn missing(&self) -> Vec<String> {
        let dictionaries = self.dictionaries.iter().filter(|name| Dictionary::named(name).is_none());
        let tables = self.tables.iter().filter(|name| Table::named(name).is_none());
        let dictionaries = dictionaries.map(|name| format!("there is no dictionary `{name}` in tables/dictionaries/"));
        dictionaries.chain(tables.map(|name| format!("there is no table `{name}` in tables/"))).collect()
    }
}

/// With members, as in `git.branch`. A text that does not compile has none; loading its pattern reports that.
pub(crate) fn template_variables(template: &str) -> BTreeSet<String> {
    JINJA.template_from_str(template).map(|it| it.undeclared_variables(true).into_iter().collect()).unwrap_or_default()
}

pub(crate) fn expression_variables(expression: &str) -> BTreeSet<String> {
    let compiled = JINJA.compile_expression(expression);
    compiled.map(|it| it.undeclared_variables(true).into_iter().collect()).unwrap_or_default()
}

/// The string that follows each `call`, which ends in its opening bracket.
fn first_arguments(text: &str, call: &str) -> impl Iterator<Item = String> {
    const QUOTES: [char; 2] = ['\'', '"'];
    let string = |rest: &str| Some(rest.trim_start().strip_prefix(QUOTES)?.split_once(QUOTES)?.0.to_owned());
    text.split(call).skip(1).filter_map(string)
}
