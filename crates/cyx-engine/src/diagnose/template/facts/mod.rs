//! The names under which templates reach the facts. docs/pattern-reference.md lists them all.

mod blocks;
mod expressions;
mod files;
mod languages;
mod machine;
mod path_errors;
mod repository;
mod slips;

use std::sync::Arc;

use minijinja::value::{Object, ObjectRepr};
use minijinja::{Error, ErrorKind, State, Value};

use super::{TemplateContext, dictionary};
pub(crate) use blocks::free_suffix;
pub(crate) use expressions::ExpressionFact;

type Lookup = fn(&str, &Arc<TemplateContext>) -> Option<Value>;

/// Makes a template function that can see the [`TemplateContext`].
macro_rules! function {
    ($ctx:ident, |$($arg:ident: $type:ty),*| $body:expr) => {{
        let $ctx = std::sync::Arc::clone($ctx);
        Value::from_function(move |$($arg: $type),*| $body)
    }};
}
use function;

pub(crate) fn named(name: &str, ctx: &Arc<TemplateContext>) -> Option<Value> {
    let members: Lookup = match name {
        "git" => repository::git,
        "project" => repository::project,
        "python" => languages::python,
        "node" => languages::node,
        "machine" => machine::machine,
        "dictionary" => return Some(Value::from_function(dictionary::dictionary)),
        _ => {
            return [files::named, slips::named, machine::named, languages::named, blocks::named, expressions::named]
                .iter()
                .find_map(|lookup| lookup(name, ctx));
        }
    };
    Some(Value::from_object(Group { members, ctx: Arc::clone(ctx) }))
}

/// Facts under one name, such as `git`. Each is worked out when it is asked for.
#[derive(Debug)]
struct Group {
    members: Lookup,
    ctx: Arc<TemplateContext>,
}

impl Object for Group {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        (self.members)(key.as_str()?, &self.ctx)
    }

    fn call_method(self: &Arc<Self>, state: &mut State<'_, '_>, method: &str, args: &[Value]) -> Result<Value, Error> {
        (self.members)(method, &self.ctx).ok_or(ErrorKind::UnknownMethod)?.call(state, args)
    }
}

fn from_json(json: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => ().into(),
        Json::Bool(truth) => truth.into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into(), Value::from),
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(from_json).collect(),
        Json::Object(members) => Value::from_pairs(members.into_iter().map(|(key, value)| (key, from_json(value)))),
    }
}
