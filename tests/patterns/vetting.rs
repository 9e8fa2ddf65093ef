//! What is true of every fix, whatever its pattern's author wrote.

use serde_json::json;

use crate::home::Home;

const RETRY: &str = "touch ready && {{ command }}";

#[track_caller]
fn check(home: &Home, cases: &[(&str, &str, &str, &str)]) {
    for (run, command, output, wanted) in cases {
        assert_eq!(home.told(run, command, &format!("{output}\n")), *wanted, "{run} after {command}");
    }
}

#[test]
fn the_retry_starts_at_the_command_that_failed() {
    let home = Home::new();
    home.write("app/web/a", "");
    check(
        &home,
        &[
            (
                RETRY,
                "git commit -m x && acme up && ./deploy; false",
                "acme: probe",
                "touch ready && acme up && ./deploy",
            ),
            (RETRY, "python3 app.py && diff a b", "probe", "touch ready && python3 app.py && diff a b"),
            (
                RETRY,
                "export A=1; cd web && ./pay && acme",
                "acme: probe",
                "export A=1 && cd web && touch ready && acme",
            ),
            (RETRY, "(cd web && ./pay && acme) && ls", "acme: probe", "(cd web && touch ready && acme) && ls"),
            (RETRY, "./pay\nacme up &&\n  ls", "acme: probe", "touch ready && acme up && ls"),
            (
                RETRY,
                "for f in a b; do ls $f; cat $f; done",
                "cat: probe",
                "touch ready && for f in a b; do ls $f; cat $f; done",
            ),
            ("git fetch && {{ command }}", "git -C web push", "probe", "git -C web fetch && git -C web push"),
            (RETRY, "make -C web", "probe", "(cd web && touch ready) && make -C web"),
            (
                RETRY,
                "git --git-dir=web/.git gc",
                "probe",
                "advice: In the folder where it failed: touch ready && git --git-dir=web/.git gc",
            ),
            (RETRY, "test -d gone && cd gone; acme", "acme: probe", "touch ready && acme"),
            (RETRY, "cc m.c -o out/m && out/m", "ld: probe out/m", "touch ready && cc m.c -o out/m && out/m"),
        ],
    );
}

#[test]
fn where_it_cannot_be_told_or_repeated_there_is_no_retry() {
    let lines = [
        "./pay && ./ship",
        "for f in a b; do acme $f; done",
        "./pay | acme",
        "acme $(./pay)",
        "sh -c './pay; acme'",
        "ls | xargs acme",
        "time (./pay; acme)",
        "eval './pay; acme'",
        "acme <<-E\n\ttext\n\tE",
        "f() { ./pay; acme; }; f",
    ];
    for line in lines {
        assert_eq!(
            Home::new().told(RETRY, line, if line.contains("acme") { "acme: probe\n" } else { "probe\n" }),
            "touch ready",
            "{line}"
        );
    }
    let edit = Home::new().told("{{ command.append('-v') }}", "./pay | acme", "acme: probe\n");
    assert_eq!(edit, "advice: In place of the command that failed: acme -v");
}

#[test]
fn a_variable_a_wrapper_or_root_goes_on_the_one_command() {
    let home = Home::with_programs(&["sudo", "sh", "nice"]);
    for (run, wanted) in [
        ("A=1 {{ command }}", "A=1 acme up"),
        ("nice {{ command }} -v", "nice acme up -v"),
        ("sudo sh -c {{ command.text }}", "sudo sh -c 'acme up'"),
    ] {
        assert_eq!(
            home.told(run, "date; cat a | acme up && ./ship", "acme: probe\n"),
            format!("cat a | {wanted} && ./ship")
        );
    }
    assert_eq!(
        home.told("{{ command.sudo() }}", "cat a | acme up | sort", "acme: probe\n"),
        "cat a | sudo acme up | sort"
    );
}

#[test]
fn what_was_typed_is_kept() {
    check(
        &Home::new(),
        &[
            ("git push -u origin topic", "git push --dry-run", "probe", ""),
            ("git push -u origin topic", "GIT_TRACE=1 git push", "probe", ""),
            ("{{ command.with_args('push', 'origin') }}", "git push -o ci.skip", "probe", ""),
            ("git push origin v1 && {{ command }}", "acme release --dry-run", "probe", ""),
            ("{{ command.append('origin') }}", "git push --dry-run", "probe", "git push --dry-run origin"),
            ("{{ command.drop('--mirror') }}", "git push --mirror -q", "probe", "git push -q"),
        ],
    );
}

#[test]
fn risk_is_earned() {
    let home = Home::with_programs(&["acme", "git", "rm", "mkdir"]);
    let label = |fix: serde_json::Value, command: &str| {
        let fix = &home.offered(&json!([fix]), command, "probe other\n")[0];
        format!("{}{}", fix["risk"].as_str().unwrap(), if fix["unknown_effects"] == true { "?" } else { "" })
    };
    let cases = [
        (json!({"run": "acme login && {{ command }}"}), "./ship", "system?"),
        (json!({"run": "acme login && {{ command }}", "risk": "safe"}), "./ship", "safe"),
        (json!({"run": "rm -r data", "risk": "safe"}), "./ship", "destructive"),
        (json!({"run": "mkdir out && {{ command }}"}), "git push --force", "safe"),
        (json!({"run": "{{ command.append('--force') }}"}), "./ship", "destructive"),
        (json!({"run": "{{ command.insert('-r') }}"}), "rm docs", "destructive"),
        (json!({"run": "{{ command.replace('one', word) }}"}), "git push one", "system"),
        (json!({"run": "{{ command.replace('one', word) }}"}), "./ship one", "system?"),
    ];
    for (fix, command, wanted) in cases {
        assert_eq!(label(fix.clone(), command), wanted, "{fix}");
    }
}

#[test]
fn a_pack_cannot_vouch() {
    let home = Home::new();
    let pattern =
        crate::home::pattern("pack/locked", "acme unlock").replace("  examples", "      risk: safe\n  examples");
    home.write("pack/pack.yaml", "name: acme")
        .write("pack/a.yaml", pattern)
        .cyx(&["packs", "install", "../pack"])
        .says(0, &[]);
    assert_eq!(home.explain("acme", "acme: locked\n").json()["fixes"][0]["unknown_effects"], true);
}

#[test]
fn a_guess_is_marked_and_never_the_opposite_or_what_is_changed() {
    let home = Home::new();
    let run = "{{ command.replace(command.operands | last, word) }}";
    home.write("app/user.py", "");
    assert_eq!(home.first(run, "wc users.py", "probe user.py\n")["guess"], true);
    assert_eq!(home.first("{{ command.replace('a', './a') }}", "wc a", "probe\n")["guess"], json!(null));
    for (command, meant) in
        [("npm run publish", "unpublish"), ("source .env", ".env.production"), ("wc a.csv", "a.csv.gz")]
    {
        assert_eq!(home.told(run, command, &format!("probe {meant}\n")), "", "{command}");
    }
    for command in [
        "git checkout users.py",
        "rm users.py",
        "cp a users.py",
        "chmod 600 users.py",
        "acme delete users.py",
        "gzip users.py",
    ] {
        assert!(home.told(run, command, "probe user.py\n").contains("does not guess"), "{command}");
    }
    for (command, output) in [("wc users.py | xargs rm", "wc: probe user.py\n"), ("git rn", "probe rm\n")] {
        assert!(home.told(run, command, output).contains("does not guess"), "{command}");
    }
    assert!(home.told("cd web && {{ command }}", "rm -r build", "probe\n").contains("does not guess"));
}

#[test]
fn the_rest_of_the_line_follows_only_where_it_still_means_the_same() {
    let replace = "{{ command.replace(command.operands | last, word) }}";
    check(
        &Home::new(),
        &[
            (replace, "cd biuld && make", "cd: probe build", "cd build && make"),
            (replace, "cd biuld && rm -r *", "cd: probe build", "cd build"),
            (replace, "mkdir ab && cd ab", "mkdir: probe abc", "mkdir abc"),
            ("{{ command.replace('pop', 'list') }}", "git stash pop && true", "git: probe", "git stash list"),
            (
                "{{ command.with_args('login') }} && {{ command }}",
                "cat a | acme up",
                "acme: probe",
                "acme login && cat a | acme up",
            ),
            ("{{ command.env('A', env('A') ~ ' -b') }}", "A=a acme", "probe", "A='a -b' acme"),
        ],
    );
}

#[test]
fn a_fix_can_run_here() {
    check(
        &Home::with_programs(&["pipx", "git"]),
        &[
            (
                "minikube start && {{ command }}",
                "acme",
                "probe",
                "advice: Where minikube is installed: minikube start && acme",
            ),
            ("uv sync && {{ command }}", "acme", "probe", "pipx install uv && uv sync && acme"),
            ("pipx install tox && tox", "acme", "probe", "pipx install tox && tox"),
            (
                "pipx install tox && minikube start",
                "acme",
                "probe",
                "advice: Where minikube is installed: pipx install tox && minikube start",
            ),
            ("acme login", "acme up", "probe", "acme login"),
        ],
    );
    let told = Home::with_programs(&["git"]).told("sudo git gc", "acme", "probe\n");
    assert_eq!(
        told,
        if nix::unistd::geteuid().is_root() {
            "git gc"
        } else {
            "advice: There is no sudo here, so this takes root: sudo git gc"
        }
    );
    assert_eq!(Home::new().first("git config user.email <id+name>@example.com", "acme", "probe\n")["blank"], true);
}

#[test]
fn what_was_just_tried_is_not_offered_again() {
    let tried = |remedy: &str| format!("advice: The usual fix, `{remedy}`, was just tried and has not helped.");
    check(
        &Home::new(),
        &[
            ("kill 99999999 && {{ command }}", "kill 99999999 && acme", "acme: probe", &tried("kill 99999999")),
            ("A=1 {{ command }}", "A=1 acme", "probe", &tried("A=1 A=1 acme")),
            ("{{ command.append('-j1') }}", "acme -j1", "probe", &tried("acme -j1 -j1")),
            ("git stash && touch a && {{ command }}", "git stash && acme", "acme: probe", ""),
        ],
    );
}

#[test]
fn git_fixes_follow_the_repositorys_state_and_stop_at_a_conflict() {
    let home = Home::new();
    home.sh(
        "git init -qb main ../up; echo 1 > ../up/f; git -C ../up add f; git -C ../up commit -qm a; git clone -q ../up .
        echo 2 > ../up/f; git -C ../up commit -qam b; echo 3 > f",
    );
    assert_eq!(home.told("git merge --abort", "acme", "probe\n"), "");
    let fix = home.told("git pull --rebase --autostash && {{ command }}", "touch shipped", "probe\n");
    home.sh(&format!("if {fix}; then exit 1; fi; grep -q '<<<' f; test ! -e shipped"));
}
