//! Facts that are written in the language of patterns, in `expressions.yaml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::Value;
use minijinja::value::Rest;

use super::super::{Scope, TemplateContext, template_error};
use super::function;

/// The build script turns the YAML into this list.
const ALL: &[ExpressionFact] = &include!(concat!(env!("OUT_DIR"), "/expressions.rs"));

pub(crate) struct ExpressionFact {
    pub name: &'static str,
    parameters: &'static [&'static str],
    pub expression: &'static str,
}

impl ExpressionFact {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter()
    }

    /// None if it fails, like a `let`: `none | sub(…)` is how an expression finds that the fact does not hold.
    fn evaluate(&self, args: &[Value], ctx: &Arc<TemplateContext>) -> Value {
        let values: BTreeMap<_, _> =
            self.parameters.iter().map(|&name| name.into()).zip(args.iter().cloned()).collect();
        let scope = Scope { values: Arc::new(values), lets: Arc::new([]), visible_lets: 0, ctx: Arc::clone(ctx) };
        scope.evaluate(self.expression).unwrap_or_else(|_| ().into())
    }
}

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let fact = ALL.iter().find(|fact| fact.name == name)?;
    if fact.parameters.is_empty() {
        return Some(fact.evaluate(&[], ctx));
    }
    Some(function!(ctx, |args: Rest<Value>| match args.len() == fact.parameters.len() {
        true => Ok(fact.evaluate(&args, &ctx)),
        false => Err(template_error(format!("write {}({})", fact.name, fact.parameters.join(", ")))),
    }))
}

#[cfg(test)]
mod tests {
    use super::super::super::JINJA;
    use super::*;

    #[test]
    fn each_compiles_and_is_documented() {
        let reference = std::fs::read_to_string("../../docs/pattern-reference.md").unwrap();
        for ExpressionFact { name, expression, .. } in ALL {
            JINJA.compile_expression(expression).unwrap_or_else(|error| panic!("{name}: {error}"));
            let is_documented = ['`', '('].iter().any(|end| reference.contains(&format!("`{name}{end}")));
            assert!(is_documented || name.starts_with('_'), "{name}");
        }
    }
}
