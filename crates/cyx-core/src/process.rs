//! This process, and those that it starts.

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, ExitStatus};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgid, getsid};

/// Between asking a group to end and ending it.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// cyx's own file, by the link that leads to it if there is one: package managers move the file behind it at each
/// upgrade. It is found once, since Linux adds " (deleted)" to the name of a file that was replaced.
pub fn own_binary() -> io::Result<PathBuf> {
    static FOUND: OnceLock<Option<PathBuf>> = OnceLock::new();
    let find = || {
        let exe = env::current_exe().and_then(fs::canonicalize).ok()?;
        let path = env::var_os("PATH").unwrap_or_default();
        // Under WSL, PATH holds Windows folders that are slow to look into.
        let on_path =
            env::split_paths(&path).filter(|folder| !folder.starts_with("/mnt")).map(|folder| folder.join("cyx"));
        let mut names = env::args_os().take(1).chain(env::var_os("SHELL")).map(PathBuf::from).chain(on_path);
        // Resolving takes a system call for each part of a path, and most of these names do not exist.
        let is_link = |name: &PathBuf| {
            name.is_absolute() && *name != exe && name.exists() && name.canonicalize().is_ok_and(|it| it == exe)
        };
        Some(names.find(is_link).unwrap_or(exe))
    };
    FOUND.get_or_init(find).clone().ok_or_else(|| io::Error::other("cannot find cyx's own file"))
}

/// Terminals title a tab, and decide whether to warn before closing it, by the name of its foreground process.
pub fn take_name(name: &str) {
    // A failure only leaves the name `cyx`.
    #[cfg(target_os = "linux")]
    let _ = std::ffi::CString::new(name).map(|name| nix::sys::prctl::set_name(&name));
    #[cfg(not(target_os = "linux"))]
    let _ = name;
}

/// The status of a command that Ctrl-C ended: 128 plus SIGINT.
pub const INTERRUPTED: i32 = 130;

/// The status as a shell reports it.
pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or(0))
}

/// Signals the leader's group and, if it leads a session, the other groups in that, which `timeout` and job control make.
/// Returns whether any process was there.
pub fn signal_all(leader: Pid, signal: Option<Signal>) -> bool {
    let has_group = killpg(leader, signal).is_ok();
    if has_group && signal.is_none() {
        return true;
    }
    let others =
        all_processes().into_iter().filter(|&it| getsid(Some(it)) == Ok(leader) && getpgid(Some(it)) != Ok(leader));
    others.filter(|&it| kill(it, signal).is_ok()).count() > 0 || has_group
}

#[cfg(not(target_os = "macos"))]
fn all_processes() -> Vec<Pid> {
    let names = fs::read_dir("/proc").into_iter().flatten().flatten();
    names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw).collect()
}

#[cfg(target_os = "macos")]
fn all_processes() -> Vec<Pid> {
    let mut ids = [0_i32; 16 * 1024];
    // SAFETY: it writes at most that many bytes of process ids.
    let count = unsafe { nix::libc::proc_listallpids(ids.as_mut_ptr().cast(), size_of_val(&ids) as i32) };
    ids.into_iter().take(count.try_into().unwrap_or(0)).filter(|&id| id > 0).map(Pid::from_raw).collect()
}

/// The child must lead its process group. Waits fail only where it is gone already.
pub fn kill_group(child: &mut Child) {
    let leader = Pid::from_raw(child.id().cast_signed());
    let deadline = Instant::now() + GRACE_PERIOD;
    let mut is_alive = signal_all(leader, Some(Signal::SIGTERM));
    while is_alive && Instant::now() < deadline {
        std::thread::sleep(EXIT_POLL_INTERVAL);
        let _ = child.try_wait();
        is_alive = signal_all(leader, None);
    }
    if is_alive {
        signal_all(leader, Some(Signal::SIGKILL));
    }
    let _ = child.wait();
}
