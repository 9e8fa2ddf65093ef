//! macOS's sandbox, through `sandbox-exec`. Of a profile's rules, the last one that fits counts.

// On Linux it is compiled only for its test.
#![cfg_attr(target_os = "linux", allow(dead_code))]

use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use nix::libc;

use super::{Job, Policy};

pub(super) const BACKENDS: [fn(&Path) -> Result<Backend>; 1] = [|_| Ok(Backend)];

/// The keychain, the clipboard and Launch Services are Mach services, and stay closed with all the others. Another
/// process's variables can be had through `kern.procargs2` and through process-info, which the default does not deny.
const BASE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork)
(deny process-info*)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.max") (sysctl-name-prefix "sysctl.") (sysctl-name "kern.version" "kern.hostname" "kern.argmax"
  "kern.ngroups" "kern.boottime" "kern.usrstack64" "kern.secure_kernel" "kern.iossupportversion" "vm.loadavg"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper"))
(allow ipc-posix-sem)
(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

const NETWORK: &str = r#"(allow system-socket)
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration") (global-name "com.apple.dnssd.service"))
"#;

pub(super) struct Backend;

pub(super) type Method = ();

impl Backend {
    pub(super) fn name(&self) -> &'static str {
        "Seatbelt"
    }

    pub(super) fn can_write(&self) -> bool {
        true
    }

    pub(super) fn has_namespaces(&self) -> bool {
        false
    }

    pub(super) fn method(&self) -> Method {}
}

pub(super) fn own_binary() -> io::Result<PathBuf> {
    cyx_core::process::own_binary()
}

/// The arguments of `sandbox-exec`. Paths go as parameters, so that none can be read as a rule.
fn arguments(policy: &Policy, temp_dir: &Path) -> Vec<OsString> {
    let mut rules: Vec<_> = policy.readable.iter().map(|path| ("allow file-read*", "subpath", &**path)).collect();
    let writable = policy.writable.iter().map(|path| &**path).chain([temp_dir]);
    rules.extend(writable.map(|path| ("allow file-read* file-write*", "subpath", path)));
    rules.extend(policy.read_only.iter().map(|path| ("deny file-write*", "subpath", &**path)));
    rules.extend(policy.hidden.iter().map(|path| ("deny file-read-data file-write*", "subpath", &**path)));
    rules.extend(policy.fixed_folders().into_iter().map(|path| ("deny file-write-unlink", "literal", path)));

    let mut profile = format!("{BASE}{}", if policy.has_network { NETWORK } else { "" });
    let mut arguments = Vec::new();
    for (number, (action, filter, path)) in rules.into_iter().enumerate() {
        profile += &format!("({action} ({filter} (param \"P{number}\")))\n");
        let mut parameter = OsString::from(format!("-DP{number}="));
        parameter.push(path);
        arguments.push(parameter);
    }
    arguments.extend(["-p".into(), profile.into()]);
    arguments
}

pub(super) fn run(job: &Job) -> Result<ExitCode> {
    // What the person's shell left open would be a way out.
    let open = std::fs::read_dir("/dev/fd")?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    for descriptor in open.filter(|&number: &i32| number > 2) {
        // SAFETY: it takes no pointer, and only sets a flag.
        unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(arguments(&job.policy, &job.temp_dir())).arg("--").args(&job.args);
    Err(job.configure(&mut command).exec().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn denials_come_last_and_no_path_is_part_of_the_profile() {
        let path = |text: &str| PathBuf::from(text).into();
        let project = "/p\")(allow default)";
        let hidden = vec![path(&format!("{project}/conf/.env"))];
        let policy =
            Policy { readable: vec![path(project)], writable: Some(path(project)), hidden, ..Policy::default() };
        let arguments = arguments(&policy, "/t".as_ref());
        let profile = arguments.last().unwrap().to_str().unwrap();
        assert!(!profile.contains("allow default") && !profile.contains("network"), "{profile}");
        assert!(profile.rfind("(allow").unwrap() < profile.find("(deny file-read-data").unwrap(), "{profile}");
        assert!(arguments.contains(&format!("-DP4={project}/conf").into()), "{arguments:?}");
    }
}
