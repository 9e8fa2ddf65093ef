//! The language of patterns: minijinja, with the captures, the failed command and the facts in scope.
//!
//! Every value is data and is quoted as one word, except [`Code`], which only cyx itself can make.

mod command;
mod dictionary;
mod facts;
mod filters;
mod quoting;
mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use minijinja::value::Object;
use minijinja::{Environment, Expression, Value};

use super::MatchInput;
use super::analysis::{CommandSite, Location};
use super::matching::Values;
use crate::context::{Context, Platform};
use crate::pattern::Pattern;
use command::CommandValue;
use cyx_core::syntax::Command;
pub(crate) use facts::free_suffix;
use quoting::{Code, Quoter};
pub(crate) use quoting::{Draft, HOLDS_LINE_BREAK};
pub use references::References;

/// Bounds the steps of one template, so that a loop in a pattern cannot stall the worker.
const MAX_TEMPLATE_STEPS: u64 = 50_000;
const MAX_PROSE_LEN: usize = 600;
const MAX_CACHED_EXPRESSIONS: usize = 256;

static JINJA: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut jinja = Environment::new();
    jinja.set_fuel(Some(MAX_TEMPLATE_STEPS));
    jinja.set_formatter(|output, _, value| Ok(output.write_str(&quoting::marked(value)?)?));
    filters::add_to(&mut jinja);
    jinja
});

/// The conditions of the general patterns are tried on most failures.
fn compiled(source: &str) -> Result<Arc<Expression<'static, 'static>>, minijinja::Error> {
    static CACHE: Mutex<BTreeMap<String, Arc<Expression<'static, 'static>>>> = Mutex::new(BTreeMap::new());
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = cache.get(source) {
        return Ok(Arc::clone(known));
    } else if cache.len() == MAX_CACHED_EXPRESSIONS {
        cache.clear();
    }
    let expression = Arc::new(JINJA.compile_expression_owned(source.to_owned())?);
    cache.insert(source.to_owned(), Arc::clone(&expression));
    Ok(expression)
}

/// What the templates of one match can see.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    values: Arc<BTreeMap<String, Value>>,
    lets: Arc<[Let]>,
    /// How many of `lets` are in scope: a `let` sees only those above it.
    visible_lets: usize,
    ctx: Arc<TemplateContext>,
}

/// Worked out when it is first used, since it may search the disk.
#[derive(Debug)]
struct Let {
    name: String,
    expression: String,
    value: OnceLock<Result<Value, String>>,
}

/// What the templates of one match have used, which vetting must know.
#[derive(Clone, Debug, Default)]
pub(crate) struct TemplateUsage {
    /// The results of `closest`, `closest_path` and `closest_program`.
    pub guessed: Vec<String>,
    /// Names that a table or a manifest gave.
    pub(crate) vouched: Vec<String>,
    /// The words that an edit was told to drop or replace.
    pub(crate) dropped: Vec<String>,
    /// A process that was looked up, and is a stopped job.
    pub(crate) stopped: Option<u32>,
    /// The lock files that `remove_lock` found no process to hold.
    pub(crate) stale_locks: Vec<PathBuf>,
}

#[derive(Debug)]
struct TemplateContext {
    context: Arc<Context>,
    site: Arc<CommandSite>,
    quoter: Quoter,
    output: Arc<str>,
    /// The output may be a log from another machine.
    may_be_foreign: bool,
    notes: Mutex<TemplateUsage>,
    platform: OnceLock<Platform>,
}

impl TemplateContext {
    fn platform(&self) -> &Platform {
        self.platform.get_or_init(|| {
            let in_image = self.site.is_foreign || matches!(self.site.place, Location::Image(_));
            let output = if in_image || self.may_be_foreign { &self.output } else { "" };
            Platform::of(&self.context, output, self.site.place.manager().filter(|_| in_image))
        })
    }

    fn command(&self) -> Option<&Command> {
        self.site.inner.as_ref().map(|inner| &inner.command).or(self.site.command.as_ref())
    }

    fn note<T>(&self, change: impl FnOnce(&mut TemplateUsage) -> T) -> T {
        change(&mut self.notes.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn guess(&self, name: Option<String>) -> Value {
        self.note(|notes| notes.guessed.extend(name.clone()));
        name.into()
    }
}

impl Object for Scope {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let name = key.as_str()?;
        let ctx = &self.ctx;
        if let Some(at) = self.lets[..self.visible_lets].iter().rposition(|it| it.name == name) {
            let Let { expression, value, .. } = &self.lets[at];
            let value = value.get_or_init(|| Self { visible_lets: at, ..Self::clone(self) }.evaluate(expression));
            return Some(value.clone().unwrap_or_else(|_| ().into()));
        }
        self.values.get(name).cloned().or_else(|| match name {
            "command" => Some(CommandValue::wrap(ctx.command().cloned(), ctx)),
            "exit" => Some(ctx.site.status.into()),
            "output" => Some(Arc::clone(&ctx.output).into()),
            _ => facts::named(name, ctx),
        })
    }
}

impl Scope {
    pub(crate) fn new(pattern: &Arc<Pattern>, values: &Values, input: &MatchInput<'_>, site: Arc<CommandSite>) -> Self {
        let ctx = TemplateContext {
            context: Arc::clone(&site.context),
            quoter: Quoter::new(input.context.state.shell, Arc::clone(pattern), &input.analysis.line),
            site,
            output: input.output.text.into(),
            may_be_foreign: !input.failure.execution.ran_here(),
            notes: Mutex::default(),
            platform: OnceLock::new(),
        };
        // A group that took no part in the match is none, and must not fall through to a fact of its name.
        let unmatched = pattern.regexes().flat_map(|regex| group_names(regex)).map(|name| (name.into(), ().into()));
        let matched = values.iter().map(|(name, text)| (name.clone(), text.into()));
        let unevaluated = |(name, expression): &(String, String)| Let {
            name: name.clone(),
            expression: expression.clone(),
            value: OnceLock::new(),
        };
        let values = Arc::new(unmatched.chain(matched).collect());
        let lets: Arc<[_]> = pattern.lets.iter().map(unevaluated).collect();
        Self { values, visible_lets: lets.len(), lets, ctx: Arc::new(ctx) }
    }

    pub(crate) fn site(&self) -> &CommandSite {
        &self.ctx.site
    }

    pub(crate) fn notes(&self) -> TemplateUsage {
        self.ctx.note(|notes| notes.clone())
    }

    pub(crate) fn authored(&self) -> &str {
        self.ctx.quoter.authored()
    }

    fn evaluate(&self, expression: &str) -> Result<Value, String> {
        let evaluated = compiled(expression).and_then(|it| it.eval(Value::from_object(self.clone())));
        evaluated.map_err(error_message)
    }

    fn render(&self, template: &str) -> Result<String, String> {
        let rendered = JINJA.render_str(template, Value::from_object(self.clone())).map_err(error_message)?;
        // In `word ~ '.txt'`, a none becomes this text before the formatter can refuse it.
        let none = Value::from(()).to_string();
        let ctx = &self.ctx;
        let is_in_input = || ctx.output.contains(&none) || ctx.quoter.mentions(&none);
        if rendered.contains(&none) && !is_in_input() { Err("none was joined to text".into()) } else { Ok(rendered) }
    }

    /// Why each `let` that was used and failed is none.
    pub(crate) fn failed_lets(&self) -> impl Iterator<Item = String> {
        self.lets.iter().filter_map(|it| Some(format!("`{}` is none: {}", it.name, it.value.get()?.as_ref().err()?)))
    }

    pub(crate) fn require(&self, condition: Option<&str>) -> Result<(), String> {
        match condition {
            Some(condition) if !self.evaluate(condition)?.is_true() => Err(format!("`{condition}` is false")),
            _ => Ok(()),
        }
    }

    /// Names that the pattern uses and nothing defines.
    pub(crate) fn unknown_names(&self, pattern: &Pattern) -> BTreeSet<String> {
        let in_templates = pattern.templates().map(|text| references::template_variables(text));
        let in_expressions = pattern.expressions().map(|text| references::expression_variables(text));
        let scope = Value::from_object(self.clone());
        let is_known = |name: &String| {
            let mut parts = name.split('.');
            let first = parts.next().unwrap_or_default();
            let member = parts.next();
            let value = scope.get_attr(first).unwrap_or_default();
            let has = |member| value.get_attr(member).is_ok_and(|found| !found.is_undefined());
            let is_bound = pattern.lets.iter().any(|(bound, _)| bound == first)
                || JINJA.globals().any(|(global, _)| global == first);
            is_bound
                || (!value.is_undefined()
                    && member.is_none_or(|it| has(it) || (first == "command" && command::METHODS.contains(&it))))
        };
        in_templates.chain(in_expressions).flatten().filter(|name| !is_known(name)).collect()
    }

    pub(crate) fn render_text(&self, template: &str) -> Result<String, String> {
        let text = quoting::unmarked(&self.render(template)?);
        Ok(text[..text.floor_char_boundary(MAX_PROSE_LEN)].to_owned())
    }

    pub(crate) fn command(&self, template: &str) -> Result<Draft, String> {
        self.ctx.quoter.finish(&self.render(template)?)
    }
}

fn group_names(regex: &str) -> impl Iterator<Item = &str> {
    let after_openings = regex.split("(?<").skip(1).chain(regex.split("(?P<").skip(1));
    after_openings.filter_map(|rest| Some(rest.split_once('>')?.0))
}

fn error_message(error: minijinja::Error) -> String {
    match error.detail() {
        Some(detail) => format!("{}: {detail}", error.kind()),
        None => error.kind().to_string(),
    }
}

fn template_error(reason: impl Into<String>) -> minijinja::Error {
    minijinja::Error::new(minijinja::ErrorKind::InvalidOperation, reason.into())
}
