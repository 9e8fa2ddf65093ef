//! Offers and fetches the model for search by meaning.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};

use cyx_agent::http;
use cyx_core::config::{Paths, make_private_folder, replace_file};
use cyx_core::redact::redact;
use cyx_core::text::hex;
use cyx_knowledge::recall::FILES;

pub const HOME: &str = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main";
/// An empty file in the state folder.
const OFFERED: &str = "search-model-offered";

pub fn is_installed(paths: &Paths) -> bool {
    FILES.iter().all(|file| file.local_path(paths).exists())
}

/// Whether its files have their right sizes. Their checksums were checked when they were fetched.
pub fn is_whole(paths: &Paths) -> bool {
    FILES.iter().all(|file| fs::metadata(file.local_path(paths)).is_ok_and(|found| found.len() == file.bytes))
}

/// The line that offers the download, the first time that a person is there to read it. `command` accepts it.
///
/// It is no question, since one would hold up the work and take text that was typed for something else.
pub fn offer(command: &str, paths: &Paths) -> Option<String> {
    let is_attended = io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    if !is_attended || std::env::var_os("CI").is_some() || is_installed(paths) {
        return None;
    }
    // Without a record that it was made, it would be made every time.
    make_private_folder(&paths.state).and_then(|()| File::create_new(paths.state.join(OFFERED))).ok()?;
    Some(format!("To search by meaning too, {command} downloads a model (23 MB)."))
}

/// From an address or a folder. Nothing is put in place until every file has its right checksum.
/// Returns false if all was there already.
pub fn fetch(source: &str, paths: &Paths) -> Result<bool> {
    let mut fetched = Vec::new();
    for file in &FILES {
        let is_right = |bytes: &[u8]| hex(&Sha256::digest(bytes)) == file.sha256;
        if fs::read(file.local_path(paths)).is_ok_and(|bytes| is_right(&bytes)) {
            continue;
        }
        let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes} of {total_bytes}")?;
        let bar = ProgressBar::new(file.bytes).with_style(style).with_message(file.name());
        let mut bytes = Vec::new();
        let read = open(source, file.path, file.name())
            .and_then(|reader| Ok(bar.wrap_read(reader).take(file.bytes + 1).read_to_end(&mut bytes)?));
        bar.finish_and_clear();
        read.with_context(|| format!("cannot get {} from {}", file.name(), redact(source)))?;
        ensure!(
            is_right(&bytes),
            "{} from {} has the wrong checksum, and nothing was kept; it must be the one at {HOME}/{}",
            file.name(),
            redact(source),
            file.path
        );
        fetched.push((file.local_path(paths), bytes));
    }
    for (place, bytes) in &fetched {
        replace_file(place, bytes).with_context(|| format!("cannot write {}", place.display()))?;
    }
    Ok(!fetched.is_empty())
}

fn open(source: &str, path: &str, name: &str) -> Result<Box<dyn Read>> {
    if source.starts_with("http://") || source.starts_with("https://") {
        return Ok(Box::new(http::download(&format!("{}/{path}", source.trim_end_matches('/')))?));
    }
    // A clone of the repository, or the two files side by side.
    Ok(Box::new(File::open(Path::new(source).join(path)).or_else(|_| File::open(Path::new(source).join(name)))?))
}
