//! Takes a snapshot: lists the project, and copies into the pack the files whose `stat` differs from last time.

use std::collections::{HashMap, VecDeque};
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use nix::sys::statvfs::statvfs;
use nix::unistd::{AccessFlags, access};
use sha2::{Digest, Sha256};

use super::scope::{Scope, Sources};
use super::{Content, Entry, Kind, Listing, Snapshot};
use crate::agent::undo::node::{Name, Reason, SECOND, Stat, is_missing, open_regular};
use crate::agent::undo::pack::Pack;
use cyx_core::config::Paths;

const MAX_ENTRIES: usize = 500_000;
const MAX_FILE_BYTES: u64 = 32 * 1024 * 1024;
const MAX_TOTAL_BYTES: u64 = 2 * 1024 * 1024 * 1024;
const MAX_THREADS: usize = 8;
/// The coarsest file times, which are FAT's.
const TIME_GRANULARITY: i64 = 2 * SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    BeforeCommand,
    /// What was kept stays kept, and what was not stays out. Or else a command that deletes `.gitignore` would seem
    /// to have made `node_modules`, and undo would delete it.
    AfterCommand,
}

pub(crate) struct Scanner {
    root: PathBuf,
    /// cyx's own folders, which a variable may have put in the project.
    excluded: Vec<PathBuf>,
    sources: Sources,
}

struct Scan<'a> {
    scanner: &'a Scanner,
    previous: &'a Snapshot,
    moment: Moment,
    count: AtomicUsize,
}

type Subfolders = Vec<(PathBuf, Scope)>;

impl Scanner {
    pub(crate) fn new(paths: &Paths, root: &Path) -> Self {
        let own = [&paths.data, &paths.cache, &paths.state];
        let excluded = own.iter().map(|it| it.canonicalize().unwrap_or_else(|_| it.to_path_buf())).collect();
        Self { root: root.to_owned(), excluded, sources: Sources::default() }
    }

    /// `pack` must be that of `previous`.
    pub(crate) fn scan(&self, previous: &Snapshot, pack: &Pack, moment: Moment) -> Result<Snapshot> {
        let started = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as i64;
        let scan = Scan { scanner: self, previous, moment, count: AtomicUsize::new(0) };
        let mut snapshot = Snapshot::default();
        let mut level = Vec::new();
        if self.root.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            level.push((self.root.clone(), Scope::top(&self.root, &self.sources)));
        }
        while !level.is_empty() {
            let listed = in_parallel(level, |(folder, scope)| Ok((scan.list(&folder, &scope)?, folder, scope)))?;
            level = Vec::new();
            for ((listing, subfolders), folder, scope) in listed {
                snapshot.repositories.extend(scope.git_state.map(|state| (Name::new(&folder), state)));
                snapshot.folders.insert(folder.into_os_string(), listing);
                level.extend(subfolders);
            }
        }
        read_files(&mut snapshot, pack, started)?;
        Ok(snapshot)
    }
}

impl Scan<'_> {
    fn list(&self, folder: &Path, scope: &Scope) -> Result<(Listing, Subfolders)> {
        let previous = self.previous.folders.get(folder.as_os_str());
        let old = previous.map_or(&[][..], |listing| listing);
        let mut subfolders = Vec::new();
        let listed = match (self.entries(folder, scope, old, &mut subfolders), previous) {
            (Err(error), _) if is_missing(&error) => Some(Vec::new()),
            // The command took away the permission to look. That much can be undone.
            (Err(_), Some(previous)) if self.moment == Moment::AfterCommand => {
                let inner = old.iter().filter(|entry| entry.kind == Kind::Folder);
                let scope = scope.without_git_state();
                return Ok((Arc::clone(previous), inner.map(|it| (folder.join(&it.name), scope.clone())).collect()));
            }
            (listed, _) => listed.with_context(|| format!("cannot list {}", folder.display()))?,
        };
        ensure!(self.count.load(Ordering::Relaxed) <= MAX_ENTRIES, "the project has over {MAX_ENTRIES} files");
        Ok((listed.map(Arc::new).or_else(|| previous.cloned()).unwrap_or_default(), subfolders))
    }

    /// None if they are the `old` ones, as in nearly every folder, which then costs no copy.
    fn entries(
        &self,
        folder: &Path,
        scope: &Scope,
        old: &[Entry],
        subfolders: &mut Subfolders,
    ) -> io::Result<Option<Vec<Entry>>> {
        let mut entries: Option<Vec<Entry>> = None;
        let mut count = 0;
        let mut by_name: Option<HashMap<&OsStr, &Entry>> = None;
        for item in fs::read_dir(folder)? {
            if count > MAX_ENTRIES {
                break;
            }
            let item = item?;
            let metadata = match item.metadata() {
                Err(error) if is_missing(&error) => continue,
                other => other?,
            };
            let name = item.file_name();
            let stat = Stat::of(&metadata);
            // A folder that has not changed lists in the same order.
            let is_in_place = count < old.len() && old[count].name == name;
            let previous = match is_in_place {
                true => Some(&old[count]),
                false => {
                    by_name.get_or_insert_with(|| old.iter().map(|it| (&*it.name, it)).collect()).get(&*name).copied()
                }
            };
            let kind = match previous {
                Some(Entry { kind: kind @ Kind::File { is_racy: false, .. }, stat: known, .. }) if *known == stat => {
                    if is_in_place && entries.is_none() {
                        count += 1;
                        continue;
                    }
                    kind.clone()
                }
                _ if !metadata.is_dir() => self.file_kind(&item.path(), &metadata, scope, previous),
                _ if self.scanner.excluded.contains(&item.path()) => continue,
                _ => self.folder_kind(item.path(), scope, previous, subfolders),
            };
            let entry = Entry { name, stat, kind };
            if entries.is_some() || old.get(count) != Some(&entry) {
                entries.get_or_insert_with(|| old[..count].to_vec()).push(entry);
            }
            count += 1;
        }
        self.count.fetch_add(count, Ordering::Relaxed);
        Ok(entries.or_else(|| (count < old.len()).then(|| old[..count].to_vec())))
    }

    fn folder_kind(&self, path: PathBuf, scope: &Scope, previous: Option<&Entry>, subfolders: &mut Subfolders) -> Kind {
        let settled = previous.filter(|_| self.moment == Moment::AfterCommand).map(|entry| &entry.kind);
        if let Some(Kind::UnkeptFolder(reason)) = settled {
            return Kind::UnkeptFolder(*reason);
        }
        if path.ends_with(".git") {
            return Kind::UnkeptFolder(Reason::Git);
        }
        let (inner, reason) = scope.enter(&path, &self.scanner.sources);
        let unreadable = || access(&path, AccessFlags::R_OK | AccessFlags::X_OK).err().map(|_| Reason::Unreadable);
        match reason.or_else(unreadable) {
            Some(reason) if settled != Some(&Kind::Folder) => Kind::UnkeptFolder(reason),
            _ => {
                subfolders.push((path, inner));
                Kind::Folder
            }
        }
    }

    fn file_kind(&self, path: &Path, metadata: &Metadata, scope: &Scope, previous: Option<&Entry>) -> Kind {
        let excluded = match previous.filter(|_| self.moment == Moment::AfterCommand) {
            Some(Entry { kind: Kind::UnkeptFile(reason), stat, .. }) if *stat == Stat::of(metadata) => Some(*reason),
            Some(Entry { kind: Kind::File { .. } | Kind::Link(_), .. }) => None,
            _ => scope.excludes(path, metadata.len()),
        };
        match (excluded, previous) {
            (Some(reason), _) => Kind::UnkeptFile(reason),
            _ if metadata.is_symlink() => {
                fs::read_link(path).map_or(Kind::UnkeptFile(Reason::Unreadable), |target| Kind::Link(target.into()))
            }
            _ if !metadata.is_file() => Kind::UnkeptFile(Reason::Special),
            _ if metadata.len() > MAX_FILE_BYTES => Kind::UnkeptFile(Reason::TooLarge),
            (_, Some(Entry { kind: Kind::File { content, .. }, .. })) => Kind::Unread(Some(*content)),
            _ => Kind::Unread(None),
        }
    }
}

/// Copies the unread files. Where they do not all fit, the largest are left out.
fn read_files(snapshot: &mut Snapshot, pack: &Pack, started: i64) -> Result<()> {
    let mut unread = Vec::new();
    let mut kept_bytes = 0;
    for (folder, listing) in &mut snapshot.folders {
        for entry in listing.iter() {
            if let Kind::File { .. } = entry.kind {
                kept_bytes += entry.stat.size;
            }
        }
        // A listing that is shared with the last snapshot has nothing unread.
        let entries = Arc::get_mut(listing).into_iter().flatten();
        unread.extend(entries.filter(|entry| matches!(entry.kind, Kind::Unread(_))).map(|entry| (folder, entry)));
    }
    let free =
        statvfs(&pack.path).map_or(u128::MAX, |it| u128::from(it.blocks_available()) * u128::from(it.fragment_size()));
    let mut room = MAX_TOTAL_BYTES.saturating_sub(kept_bytes).min(u64::try_from(free / 2).unwrap_or(u64::MAX));
    if unread.iter().map(|(_, entry)| entry.stat.size).sum::<u64>() > room {
        unread.sort_by_key(|(_, entry)| entry.stat.size);
        unread.retain_mut(|(_, entry)| {
            let fits = entry.stat.size <= room;
            match fits {
                true => room -= entry.stat.size,
                false => entry.kind = Kind::UnkeptFile(Reason::TooLarge),
            }
            fits
        });
    }
    in_parallel(unread, |(folder, entry)| {
        entry.kind = read_file(&Path::new(folder).join(&entry.name), entry, pack, started)?;
        Ok(())
    })
    .map(drop)
}

fn read_file(path: &Path, entry: &Entry, pack: &Pack, started: i64) -> Result<Kind> {
    let mut bytes = Vec::with_capacity(entry.stat.size as usize + 1);
    if open_regular(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).is_err() {
        return Ok(Kind::UnkeptFile(Reason::Unreadable));
    }
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Ok(Kind::UnkeptFile(Reason::TooLarge));
    }
    let sha256 = Sha256::digest(&bytes).into();
    let content = match entry.kind {
        Kind::Unread(Some(content)) if content.sha256 == sha256 => content,
        _ => Content { sha256, span: pack.append(&bytes).context("cannot write the snapshot")? },
    };
    Ok(Kind::File { content, is_racy: entry.stat.ctime.max(entry.stat.mtime) >= started - TIME_GRANULARITY })
}

/// The results come in any order.
fn in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS).min(items.len());
    let items = Mutex::new(items.into_iter());
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || std::iter::from_fn(next).map(&work).collect::<Result<Vec<_>>>();
    thread::scope(|scope| {
        // Where no thread can be started, this one does it all.
        let helpers: Vec<_> = (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, run)).collect();
        let mut results = run()?;
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(results)
    })
}

/// Whether anything in a folder was written at or after `time`. None if there is too much to look at.
pub(crate) fn has_changed_since(folder: &Path, time: i64) -> Option<bool> {
    let is_new = |metadata: &Metadata| Stat::of(metadata).ctime >= time;
    if folder.symlink_metadata().is_ok_and(|it| is_new(&it)) {
        return Some(true);
    }
    let mut pending = VecDeque::from([folder.to_owned()]);
    let mut count = 0;
    while let Some(folder) = pending.pop_front() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.metadata() {
                Ok(it) if is_new(&it) => return Some(true),
                Ok(it) if it.is_dir() => pending.push_back(entry.path()),
                _ => {}
            }
            count += 1;
            if count > MAX_ENTRIES {
                return None;
            }
        }
    }
    Some(false)
}
