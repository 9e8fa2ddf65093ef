//! Stand-ins for the ways in which terminals, editors and frameworks get into a shell. Each is compared with a bare shell.

use std::process::Command;

use crate::support::{Home, Host, Shell, Terminal};

/// Starts the shell as `inject` has it, before and after `cyx setup`, and returns what `probe` printed both times.
fn assert_same_as_bare(home: &Home, inject: impl Fn(&mut Command), probe: &str) -> String {
    let observe = || {
        home.write("log", "");
        let mut command = home.command(home.shell.path());
        inject(&mut command);
        let mut terminal = Terminal::at_prompt(&mut command);
        let start = terminal.text().lines().count();
        let printed = terminal.run(probe);
        ((start, printed, home.read("log")), terminal)
    };
    let (bare, _) = observe();
    home.set_up(home.shell);
    let (wrapped, mut terminal) = observe();
    assert_eq!(wrapped, bare);
    terminal.assert_banner_comes();
    home.cyx(&["setup", "--remove"]).success();
    bare.1
}

#[test]
fn a_zsh_hook_keeps_its_descriptor_and_its_last_place() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    let injected = "unset ZDOTDIR; [[ -r ~/.zshenv ]] && source ~/.zshenv
                    zmodload zsh/system; sysopen -o cloexec -wa -u marks ~/log
                    mark() { print -u $marks \"mark $? $precmd_functions[-1]\" }; precmd_functions+=(mark)";
    home.write("terminal/.zshenv", injected);
    for args in [[].as_slice(), &["-l"]] {
        assert_same_as_bare(&home, |shell| _ = shell.args(args).env("ZDOTDIR", home.path("terminal")), "false");
        assert!(home.read("log").starts_with("mark 0 mark\nmark 1 mark\n"));
    }
}

/// macOS shows nobody the first environment of Apple's zsh. On Linux, a mount hides it in the same way.
fn open_zsh_with_hidden_environment(home: &Home, zdotdir: Option<&str>) -> Terminal {
    let mut command = home.command(if cfg!(target_os = "macos") { "/bin/zsh" } else { "unshare" });
    if cfg!(target_os = "linux") {
        let script = "mount --bind /dev/null /proc/$$/environ && exec zsh";
        command.args(["--map-root-user", "--mount", "sh", "-c", script]);
    }
    Terminal::at_prompt(command.env("PASSED", "on").envs(zdotdir.map(|folder| ("ZDOTDIR", home.path(folder)))))
}

#[test]
fn a_zsh_whose_environment_is_hidden_keeps_it_and_its_terminals_hook() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    home.write("terminal/.zshenv", "unset ZDOTDIR; [[ -r ~/.zshenv ]] && source ~/.zshenv; injected=yes\n");
    let assert_same_as_bare = || {
        for (zdotdir, injected) in [(None, "no"), (Some("terminal"), "yes")] {
            let mut terminal = open_zsh_with_hidden_environment(&home, zdotdir);
            let printed = terminal.run("echo $PASSED $TERM $SHLVL ${ZDOTDIR-unset} ${injected-no}");
            assert_eq!(printed, format!("on xterm-256color 1 unset {injected}"));
            terminal.assert_banner_comes();
        }
    };
    home.set_up(Shell::Zsh);
    assert_same_as_bare();
    // The line is then only in .zshrc.
    std::fs::remove_file(home.path(".zshenv")).unwrap();
    assert_same_as_bare();
}

#[test]
fn an_editors_zshrc_goes_on_after_the_persons() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    let reads = |file| format!("own=$ZDOTDIR; ZDOTDIR=~; [[ -r ~/{file} ]] && source ~/{file}; ZDOTDIR=$own\n");
    home.write("editor/.zshenv", reads(".zshenv"));
    home.write("editor/.zshrc", reads(".zshrc") + "export EXTENSION=$PASSED; unset PASSED; ZDOTDIR=~\n");
    home.add_to_rc("echo rc >>~/log");
    let inject = |shell: &mut Command| _ = shell.env("ZDOTDIR", home.path("editor")).env("PASSED", "on");
    assert_eq!(assert_same_as_bare(&home, inject, "echo $EXTENSION"), "on");
}

#[test]
fn bash_in_posix_mode_reads_the_terminals_file_and_then_the_persons() {
    let home = Home::plain();
    home.write("terminal.bash", "[[ $INJECT ]] && { unset ENV INJECT; set +o posix; . ~/.bashrc; after=yes; }\n");
    home.add_to_rc("echo rc >>~/log");
    let inject =
        |shell: &mut Command| _ = shell.arg("--posix").env("ENV", home.path("terminal.bash")).env("INJECT", "1");
    assert_eq!(assert_same_as_bare(&home, inject, "echo $after $ENV $INJECT; shopt -qo posix"), "yes");
}

#[test]
fn an_rcfile_has_the_last_word() {
    let home = Home::plain();
    home.add_to_rc("python=system");
    home.write("ide", ". ~/.bashrc; python=project\n");
    for option in ["--rcfile", "--init-file"] {
        assert_eq!(
            assert_same_as_bare(&home, |shell| _ = shell.args([option, "ide", "-i"]), "echo $python"),
            "project"
        );
    }
}

#[test]
fn a_debug_trap_sees_only_the_persons_commands() {
    let home = Home::plain();
    let editor = ". ~/.bashrc; PROMPT_COMMAND=\"${PROMPT_COMMAND:+$PROMPT_COMMAND; }waits=1\"
                  trap '[[ $waits ]] && waits= && echo \"$BASH_COMMAND\" >>~/log' DEBUG";
    home.write("editor", editor);
    assert_same_as_bare(&home, |shell| _ = shell.args(["--init-file", "editor"]), "true one");
    assert_eq!(home.read("log"), "true one\nfail widget probe\n");
}

#[test]
fn fish_runs_an_editors_command_once() {
    let home = Home::new(Shell::Fish, Host::Proxy);
    let inject = |shell: &mut Command| _ = shell.args(["-l", "--init-command", "echo init >>~/log; set -g editor on"]);
    assert_eq!(assert_same_as_bare(&home, inject, "status is-login; and echo $editor"), "on");
}

#[test]
fn an_rc_file_that_replaces_all_prompt_commands_keeps_a_pane_hooked() {
    let home = Home::new(Shell::Bash, Host::Tmux);
    home.add_to_rc("PROMPT_COMMAND=([0]=${PROMPT_COMMAND:-:})");
    home.open().assert_banner_comes();
}

#[test]
fn an_instant_prompt_leaves_cyx_on_or_is_named_by_doctor() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    home.set_up(Shell::Zsh);
    home.write("p10k-instant-prompt.zsh", "exec {in}<&0 {out}>&1 </dev/null >/dev/null\n");
    home.prepend(".zshrc", "source ~/p10k-instant-prompt.zsh");
    home.add_to_rc("exec <&$in >&$out");
    home.open_shell(&[]).assert_banner_comes();
    assert_has!(home.cyx(&["doctor"]).out, ".zshenv:1 starts cyx");

    std::fs::remove_file(home.path(".zshenv")).unwrap();
    let mut terminal = home.open_shell(&[]);
    terminal.assert_no_banner_comes();
    assert_has!(terminal.run("cyx doctor"), "such as an instant prompt");
}

#[test]
fn doctor_says_why_a_shell_was_left_alone() {
    let home = Home::plain();
    home.set_up(Shell::Bash);
    let mut terminal = home.open_shell(&["--noprofile"]);
    terminal.assert_no_banner_comes();
    assert_has!(terminal.run("cyx doctor"), "because it was told to skip its start-up files");
}

everywhere! {
    fn a_control_string_is_not_output(home) {
        let mut terminal = home.open();
        for (opening, end) in [("k", r"\033\\"), ("]2;", r"\a"), ("_", r"\033\\"), ("^", r"\033\\"), ("P", r"\033\\")] {
            home.script("titled", &format!(r"printf '\033{opening}made-up error: widget a{end}\nother\n'; exit 1"));
            assert_lacks!(terminal.run("titled"), "cyx  ");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_terminal_sees_the_shells_name_and_a_password_prompt() {
    use nix::sys::termios::LocalFlags;

    let home = Home::plain();
    let mut terminal = home.open();
    assert_eq!(std::fs::read_to_string(format!("/proc/{}/comm", terminal.pid())).unwrap(), "bash\n");
    let modes = |terminal: &Terminal| terminal.modes() & (LocalFlags::ICANON | LocalFlags::ECHO);
    terminal.send("read -rsp 'Password: ' word; echo \"got $word\"\r");
    terminal.wait_until("the modes of a password prompt", |it| modes(it) == LocalFlags::ICANON);
    assert_has!(terminal.run("secrex\x7ft"), "got secret");
    terminal.wait_until("raw modes", |it| modes(it).is_empty());
}
