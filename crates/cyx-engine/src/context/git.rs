//! The repository, read from its files. Running git would let the repository's config run code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use gix_config::Source;
use gix_config::file::{Metadata, includes, init};
use gix_ref::FullName;

use super::git_objects::signature_time;
use super::{Context, reftable};

const MAX_REFS: usize = 5000;
const OPERATIONS: [(&str, &str); 7] = [
    ("rebase-merge", "rebase"),
    ("rebase-apply/applying", "am"),
    ("rebase-apply", "rebase"),
    ("MERGE_HEAD", "merge"),
    ("CHERRY_PICK_HEAD", "cherry-pick"),
    ("REVERT_HEAD", "revert"),
    ("BISECT_LOG", "bisect"),
];

#[derive(Debug)]
pub struct Git {
    pub root: PathBuf,
    /// This work tree's own state.
    pub(crate) dir: PathBuf,
    /// Refs and config, which linked work trees share.
    common: PathBuf,
    refs: OnceLock<Refs>,
    config: OnceLock<Config>,
}

#[derive(Debug)]
enum Refs {
    /// gix's store cannot be shared between threads, and costs nothing to make again.
    Files(gix_hash::Kind),
    /// A reftable, which gix cannot read. None if it is damaged or too large.
    Table(Option<reftable::Refs>),
}

/// Keys and values, of which the last wins. gix's own types cannot be shared between threads.
type Config = Vec<(String, String)>;

impl Git {
    pub(super) fn find(context: &Context) -> Option<Self> {
        let root = context.state.cwd.ancestors().find(|folder| context.exists(folder.join(".git")))?;
        let pointer = |file: &Path| Some(context.read(file)?.trim().trim_start_matches("gitdir: ").to_owned());
        let dir = root.join(pointer(&root.join(".git")).as_deref().unwrap_or(".git"));
        let common = pointer(&dir.join("commondir")).map_or_else(|| dir.clone(), |common| dir.join(common));
        Some(Self { root: root.to_owned(), dir, common, refs: OnceLock::new(), config: OnceLock::new() })
    }

    fn store(&self, context: &Context) -> &Refs {
        self.refs.get_or_init(|| {
            if context.is_dir(self.common.join("reftable")) {
                let folders = [&self.common, &self.dir].map(|folder| context.on_disk(folder).join("reftable"));
                let refs = reftable::read(&folders[..if self.dir == self.common { 1 } else { 2 }]);
                if refs.is_none() {
                    tracing::debug!("git's reftable is damaged or too large, so no branch is known");
                }
                return Refs::Table(refs);
            }
            // The config proper cannot be read yet, since its includes depend on the branch.
            let config = context.read(self.common.join("config")).unwrap_or_default().to_lowercase();
            let is_sha256 = config.lines().any(|line| line.contains("objectformat") && line.contains("sha256"));
            Refs::Files(if is_sha256 { gix_hash::Kind::Sha256 } else { gix_hash::Kind::Sha1 })
        })
    }

    fn files(&self, context: &Context, hash: gix_hash::Kind) -> gix_ref::file::Store {
        let [dir, common] = [&self.dir, &self.common].map(|folder| context.on_disk(folder));
        match dir == common {
            true => gix_ref::file::Store::at(dir, hash),
            false => gix_ref::file::Store::for_linked_worktree(dir, common, hash),
        }
    }

    fn symbolic(&self, context: &Context, name: &str, prefix: &str) -> Option<String> {
        let target = match self.store(context) {
            Refs::Files(hash) => {
                self.files(context, *hash).try_find_loose(name).ok()??.target.try_name()?.as_bstr().to_string()
            }
            Refs::Table(refs) => refs.as_ref()?.get(name)?.clone()?,
        };
        target.strip_prefix(prefix).map(str::to_owned)
    }

    /// None where the refs cannot be read.
    fn has_ref(&self, context: &Context, name: &str) -> Option<bool> {
        match self.store(context) {
            Refs::Files(hash) => self.files(context, *hash).try_find(name).ok().map(|found| found.is_some()),
            Refs::Table(refs) => refs.as_ref().map(|refs| refs.contains_key(name)),
        }
    }

    /// None when HEAD is detached.
    pub fn branch(&self, context: &Context) -> Option<String> {
        self.symbolic(context, "HEAD", "refs/heads/")
    }

    fn settings(&self, context: &Context) -> &Config {
        self.config.get_or_init(|| {
            let home = context.on_disk("~");
            let dir = context.on_disk(&self.dir);
            let branch = self.branch(context).and_then(|name| FullName::try_from(format!("refs/heads/{name}")).ok());
            let paths = gix_config::path::interpolate::Context { home_dir: Some(&home), ..Default::default() };
            let conditions =
                includes::conditional::Context { git_dir: Some(&dir), branch_name: branch.as_ref().map(AsRef::as_ref) };
            let options =
                init::Options { includes: includes::Options::follow(paths, conditions), ..Default::default() };
            let user = Path::new(context.env("XDG_CONFIG_HOME").unwrap_or("~/.config")).join("git/config");
            let global = context.env("GIT_CONFIG_GLOBAL").unwrap_or("~/.gitconfig").into();
            let repository_files = [self.common.join("config"), self.dir.join("config.worktree")];
            let parse = |path: PathBuf| {
                let origin = Metadata::from(Source::Local).at(context.on_disk(&path));
                let parsed =
                    gix_config::File::from_bytes_owned(&mut context.read(&path)?.into_bytes(), origin, options);
                if parsed.is_err() {
                    // The error is left out, since it quotes the file, which may hold a token.
                    tracing::debug!("cannot parse {}, so its settings are ignored", path.display());
                }
                parsed.ok()
            };
            ["/etc/gitconfig".into(), user, global]
                .into_iter()
                .chain(repository_files)
                .filter_map(parse)
                .flat_map(entries)
                .collect()
        })
    }

    pub fn config(&self, context: &Context, key: &str) -> Option<String> {
        self.settings(context).iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.clone())
    }

    pub(crate) fn remotes(&self, context: &Context) -> Vec<String> {
        let name = |(key, _): &(String, String)| Some(key.strip_prefix("remote.")?.strip_suffix(".url")?.to_owned());
        self.settings(context).iter().filter_map(name).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn of_branch(&self, context: &Context, key: &str) -> Option<String> {
        self.config(context, &format!("branch.{}.{key}", self.branch(context)?))
    }

    /// The branch's own remote, or else origin, or else the only one.
    pub fn remote(&self, context: &Context) -> Option<String> {
        let remotes = self.remotes(context);
        let usual = remotes.iter().find(|name| *name == "origin").or(remotes.first().filter(|_| remotes.len() == 1));
        self.of_branch(context, "remote").filter(|name| name != ".").or_else(|| usual.cloned())
    }

    pub fn upstream(&self, context: &Context) -> Option<String> {
        let remote = self.of_branch(context, "remote")?;
        let merge = self.of_branch(context, "merge")?;
        Some(format!("{remote}/{}", merge.strip_prefix("refs/heads/")?))
    }

    /// The names under `refs/heads`, `refs/remotes` or `refs/tags`.
    pub(crate) fn refs(&self, context: &Context, kind: &str) -> Vec<String> {
        let prefix = format!("refs/{kind}/");
        let listed = |store: &gix_ref::file::Store| {
            let all = store.iter().ok()?;
            let found =
                all.prefixed(prefix.as_str().try_into().ok()?).ok()?.flatten().take_while(|_| context.has_time());
            Some(found.map(|it| it.name.as_bstr().to_string()).take(MAX_REFS).collect())
        };
        let names: Vec<String> = match self.store(context) {
            Refs::Files(hash) => listed(&self.files(context, *hash)).unwrap_or_default(),
            Refs::Table(refs) => {
                let names = refs.iter().flat_map(|refs| refs.keys()).filter(|name| name.starts_with(&prefix));
                names.take(MAX_REFS).cloned().collect()
            }
        };
        let short = names.iter().filter_map(|name| name.strip_prefix(&prefix));
        short.filter(|name| !name.ends_with("/HEAD")).map(str::to_owned).collect()
    }

    pub(crate) fn default_branch(&self, context: &Context) -> Option<String> {
        let fetched = format!("refs/remotes/{}/", self.remote(context).unwrap_or_default());
        let usual = |prefix: &str| {
            let exists = |name: &&str| self.has_ref(context, &format!("{prefix}{name}")) == Some(true);
            ["main", "master", "trunk", "develop"].into_iter().find(exists).map(String::from)
        };
        let head = self.symbolic(context, &format!("{fetched}HEAD"), &fetched);
        head.or_else(|| usual(&fetched)).or_else(|| usual("refs/heads/"))
    }

    /// True unless the branch is known to have none.
    pub(crate) fn has_commits(&self, context: &Context) -> bool {
        self.branch(context).is_none_or(|branch| self.has_ref(context, &format!("refs/heads/{branch}")) != Some(false))
    }

    /// When HEAD's commit was made, or else the last one that was made in this work tree, in seconds since 1970.
    pub(super) fn head_time(&self, context: &Context) -> Option<i64> {
        let of_commit = || {
            let Refs::Files(hash) = self.store(context) else { return None };
            let name = self.branch(context).map_or_else(|| "HEAD".into(), |branch| format!("refs/heads/{branch}"));
            let head = self.files(context, *hash).try_find(name.as_str()).ok()??;
            context.commit_time(&self.common.join("objects"), head.target.try_id()?)
        };
        of_commit().or_else(|| {
            let log = context.read(self.dir.join("logs/HEAD"))?;
            // After a pull or a checkout, the log does not tell how old the code is.
            let (signature, action) = log.lines().last()?.split_once('\t')?;
            action.starts_with("commit").then(|| signature_time(signature))?
        })
    }

    pub(crate) fn is_shallow(&self, context: &Context) -> bool {
        context.exists(self.common.join("shallow"))
    }

    pub fn operation(&self, context: &Context) -> Option<&'static str> {
        // A reftable holds CHERRY_PICK_HEAD and REVERT_HEAD too.
        let is_present = |name: &str| {
            context.exists(self.dir.join(name))
                || (name.ends_with("_HEAD") && self.has_ref(context, name) == Some(true))
        };
        OPERATIONS.iter().find(|(file, _)| is_present(file)).map(|(_, name)| *name)
    }
}

fn entries(file: gix_config::File) -> Config {
    let mut entries = Vec::new();
    for section in file.sections() {
        let header = section.header();
        let subsection = header.subsection_name().map(|name| format!("{name}.")).unwrap_or_default();
        for name in section.value_names() {
            let key = format!("{}.{subsection}{}", header.name().to_string().to_lowercase(), name.to_lowercase());
            // A key with no value is true.
            entries.push((key, section.value(&name).map_or_else(|| "true".into(), |value| value.to_string())));
        }
    }
    entries
}
