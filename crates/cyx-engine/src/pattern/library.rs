//! Every pattern that applies to a person, from all sources.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::parse::{self, CompiledPattern};
use super::{Haystack, Pattern, PatternDir, Prefilter};

/// Made by the build script: each row holds the offsets in the text of a pattern's id, file, literals, needs, JSON
/// and trimmed JSON.
static BUILT_IN_ROWS: &[[u32; 7]] = &include!(concat!(env!("OUT_DIR"), "/patterns.rs"));
static BUILT_IN_TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/patterns.txt"));

/// Where a pattern comes from. The first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    Project,
    User,
    Pack,
    /// Bundled packs too, so that they compete on merit.
    BuiltIn,
}

pub struct Entry {
    pub id: Cow<'static, str>,
    pub tier: Tier,
    /// For a built-in pattern, its file in the source tree.
    pub file: Cow<'static, str>,
    /// 0 for a built-in pattern.
    pub line: u64,
    literals: Cow<'static, str>,
    /// A line for each of [`Pattern::regexes`], for [`Haystack::meets`].
    pub(crate) needs: Cow<'static, str>,
    body: Body,
}

enum Body {
    /// `unpacked` is `trimmed`, once it has been a candidate. Some are one for every failure.
    Packed {
        whole: &'static str,
        trimmed: &'static str,
        unpacked: OnceLock<Arc<Pattern>>,
    },
    Loaded(Arc<Pattern>),
}

impl Entry {
    pub(super) fn loaded(checked: CompiledPattern, file: &Path, tier: Tier) -> Self {
        Self {
            id: checked.pattern.id.clone().into(),
            tier,
            file: file.display().to_string().into(),
            line: checked.line,
            literals: checked.literals.join("\n").into(),
            needs: checked.needs.into(),
            body: Body::Loaded(Arc::new(checked.pattern)),
        }
    }

    fn built_in(row: &[u32; 7]) -> Self {
        let field = |at: usize| &BUILT_IN_TEXT[row[at] as usize..row[at + 1] as usize];
        let id = field(0).into();
        let file = field(1).into();
        let literals = field(2).into();
        let body = Body::Packed { whole: field(4), trimmed: field(5), unpacked: OnceLock::new() };
        Self { id, tier: Tier::BuiltIn, file, line: 0, literals, needs: field(3).into(), body }
    }

    pub fn pattern(&self) -> Cow<'_, Pattern> {
        match &self.body {
            Body::Loaded(pattern) => Cow::Borrowed(pattern),
            Body::Packed { whole, .. } => Cow::Owned(unpack(whole)),
        }
    }

    /// Quicker than [`Self::pattern`], since its examples may hold nothing but their commands.
    pub fn trimmed_pattern(&self) -> &Arc<Pattern> {
        match &self.body {
            Body::Loaded(pattern) => pattern,
            Body::Packed { trimmed, unpacked, .. } => unpacked.get_or_init(|| Arc::new(unpack(trimmed))),
        }
    }

    pub fn bundled_pack(&self) -> Option<&str> {
        self.file.strip_prefix("packs/").filter(|_| matches!(self.body, Body::Packed { .. }))?.split('/').next()
    }

    /// The prefilter knows only a part of each literal.
    pub(crate) fn may_match(&self, output: &Haystack<'_>) -> bool {
        !self.has_literals() || self.literals.split('\n').any(|literal| output.holds(literal))
    }

    pub(crate) fn has_literals(&self) -> bool {
        !self.literals.is_empty()
    }

    /// For people: `built-in`, or the file.
    pub fn source(&self) -> &str {
        match self.body {
            Body::Packed { .. } => "built-in",
            Body::Loaded(_) => &self.file,
        }
    }
}

fn unpack(json: &str) -> Pattern {
    serde_json::from_str(json).expect("the build script wrote this")
}

/// All that decides what a library holds. If it is unchanged, so is the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    /// Of two patterns with one id, that in the earlier folder is kept. Built-in ones come last.
    pub dirs: Vec<PatternDir>,
    pub without_packs: Vec<String>,
    /// By the project.
    pub muted: Vec<String>,
    /// In the project's settings.
    pub problems: Vec<String>,
}

impl Sources {
    pub fn of(pattern_dir: PatternDir) -> Self {
        Self { dirs: vec![pattern_dir], ..Self::default() }
    }

    pub(crate) fn rescan(&self) -> Self {
        Self { dirs: self.dirs.iter().map(PatternDir::rescan).collect(), ..self.clone() }
    }
}

pub struct Library {
    pub sources: Sources,
    pub entries: Vec<Entry>,
    /// Each as `path:line: cause`.
    pub problems: Vec<String>,
    pub(crate) prefilter: Prefilter,
}

impl Library {
    pub fn load(sources: Sources) -> Self {
        let mut entries = Vec::new();
        let mut problems = sources.problems.clone();
        for (found, errors) in sources.dirs.iter().map(PatternDir::read) {
            entries.extend(found);
            problems.extend(errors);
        }
        let mut ids = HashSet::new();
        entries.retain(|entry| ids.insert(entry.id.to_string()));
        // A file of the source tree that is tried without a rebuild takes the place of its compiled form.
        let edited: Vec<_> =
            sources.dirs.iter().filter(|dir| dir.tier == Tier::BuiltIn).flat_map(PatternDir::files).collect();
        let is_on = |entry: &Entry| {
            sources.without_packs.iter().all(|pack| entry.bundled_pack() != Some(pack))
                && !edited.iter().any(|file| file.ends_with(&*entry.file))
        };
        let built_in = BUILT_IN_ROWS.iter().map(Entry::built_in);
        let built_in =
            built_in.map(|entry| Some(entry).filter(|entry| is_on(entry) && !ids.contains(&*entry.id))).collect();
        Self::new(sources, entries, built_in, problems)
    }

    /// A library of one pattern, if that can run.
    pub fn of(pattern: Pattern) -> Option<Self> {
        let (literals, needs) = parse::check(&pattern).ok()?;
        let checked = CompiledPattern { literals, needs, pattern, line: 1 };
        Some(Self::new(
            Sources::default(),
            vec![Entry::loaded(checked, Path::new(""), Tier::User)],
            Vec::new(),
            Vec::new(),
        ))
    }

    fn new(sources: Sources, mut entries: Vec<Entry>, built_in: Vec<Option<Entry>>, problems: Vec<String>) -> Self {
        let loaded = entries.len();
        let mut numbers = loaded..;
        let numbers = built_in.iter().map(|entry| entry.as_ref().and_then(|_| numbers.next())).collect();
        entries.extend(built_in.into_iter().flatten());
        let prefilter =
            Prefilter::new(&entries.iter().map(|entry| &*entry.literals).collect::<Vec<_>>(), loaded, numbers);
        Self { sources, entries, problems, prefilter }
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }
}
