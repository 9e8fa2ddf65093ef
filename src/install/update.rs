//! Replaces this binary with the release at the person's release location.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use cyx_agent::http;
use cyx_core::redact::redact;
use cyx_core::text::hex;

/// Ends the name of the static build, which runs where there is no glibc.
const LIBC: &str = if cfg!(target_env = "musl") { "-musl" } else { "" };
const MAX_LIST_BYTES: u64 = 64 * 1024;
const MAX_ARCHIVE_BYTES: u64 = 256 * 1024 * 1024;

pub struct Release {
    pub version: String,
    location: String,
    sha256: String,
}

fn numbers(version: &str) -> Option<Vec<u64>> {
    version.split('.').map(|number| number.parse().ok()).collect()
}

fn fetch(location: &str, name: &str, limit: u64) -> Result<Vec<u8>> {
    let url = format!("{}/{name}", location.trim_end_matches('/'));
    let mut bytes = Vec::new();
    let read = http::download(&url).and_then(|body| Ok(body.take(limit).read_to_end(&mut bytes)?));
    read.map(|_| bytes).with_context(|| format!("cannot get {}", redact(&url)))
}

/// The command that updates a binary which a package manager owns.
pub fn manager_of(exe: &Path) -> Option<&'static str> {
    let is_in = |folder: &str| exe.iter().any(|part| part == folder);
    let owns = |program: &str, option: &str| {
        let mut query = Command::new(program);
        query
            .arg(option)
            .arg(exe)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    };
    match () {
        () if is_in("Cellar") => Some("brew upgrade cyx"),
        () if exe.starts_with("/nix/store") => Some("nix profile upgrade cyx"),
        () if exe.ancestors().nth(2).is_some_and(|root| {
            fs::read_to_string(root.join(".crates.toml")).is_ok_and(|list| list.contains("\"cyx "))
        }) =>
        {
            Some("cargo install, as you installed it")
        }
        () if owns("dpkg-query", "-S") => Some("apt, or the new .deb"),
        () if owns("rpm", "-qf") => Some("dnf upgrade cyx"),
        () if owns("pacman", "-Qo") => Some("pacman -Syu"),
        () => None,
    }
}

impl Release {
    /// The newest that `SHA256SUMS` lists for this kind of machine.
    pub fn at(location: &str) -> Result<Self> {
        // The checksums come from there too, so they guard only against damage.
        let is_secure = location.starts_with("https://") || http::is_loopback_url(location);
        ensure!(is_secure, "the release location must be an https:// address");
        let list = fetch(location, "SHA256SUMS", MAX_LIST_BYTES)?;
        let release = |line: &str| {
            let (sha256, name) = line.trim().split_once(' ')?;
            let version = name
                .trim_start_matches([' ', '*'])
                .strip_prefix("cyx-")?
                .strip_suffix(&format!("-{ARCH}-{OS}{LIBC}.tar.gz"))?;
            Some((
                numbers(version)?,
                Self { version: version.into(), location: location.into(), sha256: sha256.to_lowercase() },
            ))
        };
        let newest =
            String::from_utf8_lossy(&list).lines().filter_map(release).max_by(|one, other| one.0.cmp(&other.0));
        newest
            .map(|(_, release)| release)
            .with_context(|| format!("{} has no release for {ARCH} {OS}{LIBC}", redact(location)))
    }

    pub fn is_newer(&self) -> bool {
        numbers(&self.version) > numbers(env!("CARGO_PKG_VERSION"))
    }

    /// The new binary must run before it takes the place of one that may be a login shell.
    pub fn install(&self, exe: &Path) -> Result<()> {
        let name = format!("cyx-{}-{ARCH}-{OS}{LIBC}", self.version);
        let folder = exe.parent().context("it has no folder")?;
        let stage = tempfile::Builder::new().prefix(".cyx-").tempdir_in(folder);
        let stage = stage.with_context(|| format!("cannot write in {}; run this as its owner", folder.display()))?;
        let archive = fetch(&self.location, &format!("{name}.tar.gz"), MAX_ARCHIVE_BYTES)?;
        ensure!(
            hex(&Sha256::digest(&archive)) == self.sha256,
            "{name}.tar.gz has the wrong checksum; nothing has changed"
        );

        let packed = stage.path().join("archive");
        let new = stage.path().join("cyx");
        fs::write(&packed, archive)?;
        let mut tar = Command::new("tar");
        let is_unpacked = tar
            .arg("-xzOf")
            .arg(&packed)
            .arg(format!("{name}/cyx"))
            .stdout(File::create(&new)?)
            .status()
            .context("cannot start tar")?;
        drop(tar);
        ensure!(is_unpacked.success(), "{name}.tar.gz holds no cyx; nothing has changed");
        fs::set_permissions(&new, fs::metadata(exe)?.permissions())?;
        File::open(&new)?.sync_all()?;
        let told = Command::new(&new).arg("--version").output().and_then(|done| io::read_to_string(&done.stdout[..]));
        ensure!(
            told.is_ok_and(|told| told.trim() == format!("cyx {}", self.version)),
            "the new cyx does not run here; nothing has changed"
        );
        fs::rename(new, exe).with_context(|| format!("cannot replace {}", exe.display()))
    }
}
