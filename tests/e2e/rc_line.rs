//! The line in the rc file: wrapping, handing over, reconnecting, and keeping out of the way.

use crate::support::{Home, Host, Shell, Terminal, eventually};

/// Each start-up file notes that it ran.
fn log_start_up(home: &Home) {
    let bash = [".bashrc", ".bash_profile"].as_slice();
    let zsh = [".zshenv", ".zprofile", ".zshrc", ".zlogin"].as_slice();
    let fish = [".config/fish/conf.d/tool.fish", ".config/fish/config.fish"].as_slice();
    for file in home.shell.pick(bash, zsh, fish) {
        home.prepend(file, &format!("echo {file} >>~/log"));
    }
}

fn write_line_by_hand(home: &Home) {
    let line = home.shell.pick(r#"eval "$(cyx hook bash)""#, r#"eval "$(cyx hook zsh)""#, "cyx hook fish | source");
    // A system profile may have reset PATH.
    let line = line.replace("cyx", "~/bin/cyx");
    home.prepend(home.shell.pick(".bashrc", ".zshrc", ".config/fish/conf.d/00-cyx.fish"), &line);
}

/// What the start-up files did and exported, and how the shell describes itself.
fn observe(home: &Home, terminal: &mut Terminal) -> (String, String) {
    let login = home.shell.pick("shopt -q login_shell", "[[ -o login ]]", "status is-login");
    let described = terminal.run(&format!("{login} && echo login; echo $SHLVL $SHELL $ZDOTDIR $ENV $HISTFILE"));
    terminal.run("env | grep -v -e ^_= -e ^CYX_SESSION= | sort >>log");
    let log = home.read("log");
    home.write("log", "");
    (log, described)
}

fn assert_starts_like_the_bare_shell(home: &Home, install: impl Fn()) {
    log_start_up(home);
    let ways = [[].as_slice(), &["-l"]];
    let bare = ways.map(|args| observe(home, &mut home.open_shell(args)));
    install();
    home.write("log", "");
    for (args, bare) in ways.into_iter().zip(bare) {
        let mut terminal = home.open_shell(args);
        assert_eq!(observe(home, &mut terminal), bare, "{args:?}");
        terminal.assert_banner_comes();
        assert_eq!(home.sessions().len(), 1);
        terminal.exit();
        eventually("the folder is gone", || home.sessions().is_empty());

        let mut terminal = Terminal::at_prompt(home.cyx_command(&["shell"]).args(args));
        assert_eq!(observe(home, &mut terminal), bare, "cyx shell {args:?}");
        terminal.assert_banner_comes();
        assert_eq!(home.sessions().len(), 1);
        terminal.exit();
        eventually("the folder is gone", || home.sessions().is_empty());
    }
}

in_each_shell! {
    fn after_setup_each_file_runs_once(home) {
        assert_starts_like_the_bare_shell(home, || home.set_up(home.shell));
    }

    fn so_it_does_with_a_line_written_by_hand(home) {
        assert_starts_like_the_bare_shell(home, || {
            write_line_by_hand(home);
            home.prepend(".bash_profile", r#"eval "$(~/bin/cyx hook bash)""#);
        });
    }

    fn the_exit_status_and_typed_ahead_keys_get_through(home) {
        home.set_up(home.shell);
        let mut terminal = Terminal::start(&mut home.command(home.shell.path()));
        terminal.send("exit 7\n");
        assert_eq!(terminal.finish().code(), Some(7));
        eventually("the folder is gone", || home.sessions().is_empty());
    }

    fn it_never_wraps_a_command_or_a_script(home) {
        home.set_up(home.shell);
        home.write("probe", "echo \"session:$CYX_SESSION.\"\n");
        for args in [["-ic", "source ./probe"], ["-ilc", "source ./probe"], ["-i", "probe"]] {
            let mut terminal = Terminal::start(home.command(home.shell.path()).args(args));
            assert!(terminal.finish().success());
            assert_has!(terminal.text(), "session:.");
            assert!(home.sessions().is_empty());
        }
    }

    fn cyx_disable_is_the_way_out(home) {
        home.set_up(home.shell);
        for mut command in [home.command(home.shell.path()), home.cyx_command(&["shell"])] {
            let mut terminal = Terminal::at_prompt(command.env("CYX_DISABLE", "1"));
            assert_eq!(terminal.shell_pid(), terminal.pid());
            terminal.assert_no_banner_comes();
        }
    }

    fn the_session_of_another_terminal_is_ignored(home) {
        home.set_up(home.shell);
        let mut first = home.open();
        first.run("fail advice");
        let mut second = Terminal::at_prompt(home.command(home.shell.path()).env("CYX_SESSION", home.session()));
        assert_has!(second.run("cyx why"), "Nothing has failed");
        second.assert_banner_comes();
        assert_has!(first.run("cyx why"), "The cable is out.");
    }

    fn reading_the_rc_file_after_setup_wraps_the_open_shell(home) {
        let mut terminal = home.open_shell(&[]);
        terminal.run("cyx setup");
        terminal.run(&format!("source ~/{}", home.shell.rc_file()));
        terminal.assert_banner_comes();
    }

    fn a_cyx_that_was_removed_breaks_nothing(home) {
        home.set_up(home.shell);
        std::fs::remove_file(home.path("bin/cyx")).unwrap();
        let mut terminal = home.open_shell(&[]);
        assert_eq!(terminal.text().lines().count(), 1, "{}", terminal.text());
        assert_eq!(terminal.run(&format!("echo {}", home.shell.status())), "0");
    }
}

everywhere! {
    fn nested_and_replacing_shells_reconnect(home) {
        let shells = [Shell::Bash, Shell::Zsh, Shell::Fish];
        shells.into_iter().for_each(|shell| home.set_up(shell));
        let mut terminal = home.open();
        for inner in shells.map(Shell::name).into_iter().chain(["cyx shell"]) {
            terminal.run(inner);
            assert_has!(terminal.run("fail retry"), "  1  touch ready && fail retry ");
            terminal.run("exit 0");
        }
        let pid = terminal.shell_pid();
        // Each replacement's first prompt must differ from the one before it.
        for inner in shells.map(Shell::name) {
            terminal.assert_banner_comes();
            terminal.run("clear");
            terminal.run(&format!("exec {inner}"));
        }
        terminal.assert_banner_comes();
        assert_eq!((terminal.shell_pid(), home.sessions().len()), (pid, 1));
    }
}

#[test]
fn a_profile_that_lacks_the_line_has_its_whole_effect() {
    let home = Home::plain();
    let profile = "greet() { echo \"hi $1\"; }; alias hey='greet you'; declare -A map=([k]='v w'); BASH_THEME=dark
                   shopt -s globstar; set -o noclobber; umask 027; complete -W one greet; export TTY_NOTED=$(tty)
                   bind '\"\\C-t\": \"echo macro\"'; bind 'set completion-ignore-case on'
                   trap 'echo bye >>~/farewell' EXIT";
    home.prepend(".bash_profile", profile);
    write_line_by_hand(&home);
    let mut terminal = home.open_shell(&["-l"]);
    terminal.assert_banner_comes();
    assert_eq!(terminal.run("hey; echo ${map[k]} $BASH_THEME; umask"), "hi you\nv w dark\n0027");
    let holds = "shopt -q globstar && [[ -o noclobber && $TTY_NOTED == $(tty) ]] && complete -p greet";
    assert_eq!(terminal.run(holds), "complete -W 'one' greet");
    assert_eq!(terminal.run("\x14; bind -v | grep completion-ignore"), "macro\nset completion-ignore-case on");
    terminal.exit();
    assert_eq!(home.read("farewell"), "bye\n");
    assert_has!(home.cyx(&["doctor"]).out, ".bash_profile lacks cyx's line");
}

#[test]
fn a_line_only_in_zshrc_keeps_what_the_earlier_files_did() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    home.write("dots/.zshrc", home.read(".zshrc"));
    home.write(".zshenv", "ZDOTDIR=~/dots; ZSH_THEME=dark; typeset -A map=(k 'v w'); fpath+=(~/functions)\n");
    home.write("functions/lazy", "echo loaded\n");
    let profile = "greet() { echo \"hi $1\" }; alias hey='greet you'; alias -g UP='| tr a-z A-Z'; autoload -U lazy
                   setopt extended_glob no_beep; bindkey -M emacs -s '^T' 'echo macro'; REPORTTIME=99
                   trap 'echo bye >>~/farewell' EXIT";
    home.write("dots/.zprofile", profile);
    home.prepend("dots/.zshrc", r#"eval "$(~/bin/cyx hook zsh)""#);
    let mut terminal = home.open_shell(&["-l"]);
    terminal.assert_banner_comes();
    assert_eq!(terminal.run("hey UP; lazy; echo $map[k] $ZSH_THEME $REPORTTIME"), "HI YOU\nloaded\nv w dark 99");
    assert_eq!(terminal.run("[[ -o extended_glob && ! -o beep ]] && \x14"), "macro");
    terminal.exit();
    assert_eq!(home.read("farewell"), "bye\n");
}

#[test]
fn history_is_never_cut() {
    let old: String = (0..3000).map(|n| format!("echo {n}\n")).collect();
    let limits = "HISTSIZE=9000 HISTFILESIZE=9000 SAVEHIST=9000";
    for (shell, file) in [(Shell::Bash, ".bash_history"), (Shell::Zsh, ".zsh_history")] {
        for (by_hand, args) in [(true, ["-l"]), (true, ["-i"]), (false, ["-l"]), (false, ["-i"])] {
            let home = Home::new(shell, Host::Proxy);
            home.add_to_rc(&format!("{limits} {}", shell.pick("", "HISTFILE=~/.zsh_history", "")));
            home.write(file, &old);
            if by_hand {
                write_line_by_hand(&home)
            } else {
                home.set_up(shell)
            }
            let mut terminal = home.open_shell(&args);
            terminal.assert_banner_comes();
            terminal.exit();
            assert!(home.read(file) == format!("{old}fail widget probe\nexit\n"), "{shell:?} {by_hand} {args:?}");
        }
    }
}

in_each_shell! {
    fn it_prints_nothing_before_the_first_prompt(home) {
        home.set_up(home.shell);
        for args in [[].as_slice(), &["-l"]] {
            let terminal = home.open_shell(args);
            assert_eq!(terminal.text().trim().lines().count(), 1, "{}", terminal.text());
        }
    }
}
