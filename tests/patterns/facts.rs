//! Facts about real folders, repositories and programs, as a pattern sees them.

use std::io::Write;

use serde_json::json;

use crate::home::Home;

const PYTHON: &str = "{{ python.install('PyYAML') }} && {{ python.retry }}";

fn rendered(home: &Home, run: &str) -> String {
    home.first(run, "python3 main.py", "probe\n")["command"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_fix_in_which_none_was_joined_to_text_is_withheld() {
    let home = Home::new();
    assert_eq!([rendered(&home, "cat {{ word ~ '.txt' }}"), rendered(&home, "echo None")], ["", "echo None"]);
}

#[test]
fn a_python_package_comes_through_the_projects_own_manager() {
    let cases: [(&[(&str, &str)], &str); 9] = [
        (&[], "pip install PyYAML && python3"),
        (&[("requirements.txt", "\u{feff}pyyaml>=6\r\n")], "pip install -r requirements.txt && python3"),
        (&[("requirements/dev.txt", "PyYAML")], "pip install -r requirements/dev.txt && python3"),
        (&[("pyproject.toml", "[project.optional-dependencies]\nx = ['pyyaml']")], "pip install -e '.[x]' && python3"),
        (&[("uv.lock", ""), ("pyproject.toml", "")], "uv add PyYAML && uv run python3"),
        (
            &[("uv.lock", ""), ("pyproject.toml", "[dependency-groups]\ndocs = ['pyyaml']")],
            "uv sync --group docs && uv run python3",
        ),
        (&[("pyproject.toml", "[tool.poetry.dependencies]\nPyYAML = '*'")], "poetry install && poetry run python3"),
        (&[("Pipfile", "")], "pipenv install PyYAML && pipenv run python3"),
        (&[("environment.yml", "dependencies:\n  - numpy\n")], "conda install -c conda-forge pyyaml && python3"),
    ];
    for (files, wanted) in cases {
        let home = Home::with_programs(&["python3", "pip", "uv", "poetry", "pipenv", "conda"]);
        for (name, text) in files {
            home.write(&format!("app/{name}"), text);
        }
        assert_eq!(rendered(&home, PYTHON), format!("{wanted} main.py"));
    }
}

#[test]
fn a_venv_is_entered_only_if_it_is_not_active() {
    let mut home = Home::with_programs(&["python3", "pip"]);
    home.write("app/.venv/pyvenv.cfg", "").write("app/.venv/bin/pip", "");
    assert_eq!(rendered(&home, PYTHON), ". .venv/bin/activate && pip install PyYAML && python3 main.py");
    home.env.push(("SHELL", "/usr/bin/fish".into()));
    assert!(rendered(&home, PYTHON).starts_with("source .venv/bin/activate.fish && "));
    home.env.push(("VIRTUAL_ENV", home.path("app/.venv").display().to_string()));
    assert_eq!(rendered(&home, PYTHON), "pip install PyYAML && python3 main.py");
}

#[test]
fn a_package_in_a_monorepo_takes_the_workspaces_manager() {
    let mut home = Home::with_programs(&["pnpm"]);
    home.write("app/pnpm-workspace.yaml", "").write("app/package.json", r#"{"devDependencies": {"ms": "2"}}"#);
    home.write("app/web/package.json", r#"{"scripts": {"build": "x"}}"#).write("app/web/src/a.js", "");
    assert_eq!(rendered(&home, "{{ node.install('zod') }}"), "pnpm add -w zod");
    home.cwd = "app/web/src";
    let run = "{{ node.install('zod') }}; {{ node.install('ms') }}; echo {{ closest('biuld', node.scripts) }} {{ project.root }}";
    assert_eq!(rendered(&home, run), "pnpm add zod; pnpm install; echo build ..");
}

#[test]
fn a_name_that_nothing_vouches_for_is_marked() {
    let home = Home::new();
    let unverified = |name: &str| {
        let fixes = home.offered(&json!([{"run": "{{ node.add(word) }}"}]), "node a.js", &format!("probe {name}\n"));
        fixes[0]["unverified"] == true
    };
    assert!(!unverified("express") && unverified("expresss"));
    home.write("app/package.json", r#"{"dependencies": {"expresss": "1"}}"#);
    assert!(!unverified("expresss"));
}

#[test]
fn git_is_read_from_a_real_repository() {
    let mut home = Home::new();
    home.sh("git init -qb trunk ../origin; git -C ../origin commit -qm a --allow-empty; git clone -qo up ../origin .
        git switch -qc feature/x; git pack-refs --all; git branch loose; git worktree add -q ../other trunk");
    let run = "echo {{ git.branch }} {{ git.remote }} {{ git.upstream or 'none' }} {{ git.default_branch }} \
               {{ git.branches }} {{ git.remote_branches }} {{ git.operation or 'none' }}";
    assert_eq!(rendered(&home, run), "echo feature/x up none trunk feature/x loose trunk up/trunk none");
    home.cwd = "other";
    home.sh("git -C ../app commit -qm b --allow-empty; git merge -q --no-ff --no-commit feature/x");
    assert_eq!(rendered(&home, run), "echo trunk up up/trunk trunk feature/x loose trunk up/trunk merge");
}

/// Each way in which git keeps its refs, with more of them than fit in a block or in one read.
#[test]
fn git_is_read_however_its_refs_are_kept() {
    let has_reftable = Home::new().run("git", &["init", "--ref-format=reftable"], "").code == 0;
    let formats =
        ["", "--object-format=sha256", "--ref-format=reftable", "--ref-format=reftable --object-format=sha256"];
    for options in &formats[..if has_reftable { 4 } else { 2 }] {
        let mut home = Home::new();
        let run = "echo {{ git.branch }} {{ 'some' if git.has_commits else 'no' }} {{ git.tags or 'untagged' }}";
        home.sh(&format!("git init -qb zeta {options}"));
        assert_eq!(rendered(&home, run), "echo zeta no untagged", "{options}");
        home.sh(
            "git commit -qm a --allow-empty; git tag v1; git tag -am b v2; git tag gone; head=$(git rev-parse HEAD)
            seq 6000 | sed \"s|.*|create refs/heads/$(printf %0150d 0)-& $head|\" | git update-ref --stdin
            git pack-refs --all; git tag -d gone; git worktree add -qb other ../other",
        );
        assert_eq!(rendered(&home, run), "echo zeta some v1 v2", "{options}");
        home.cwd = "other";
        assert_eq!(rendered(&home, run), "echo other some v1 v2", "{options}");
    }
    if !has_reftable {
        writeln!(std::io::stderr(), "reftable was NOT tested: it needs git 2.45").unwrap();
    }
}

#[test]
fn gits_config_is_read_with_its_includes() {
    let home = Home::new();
    home.write(
        ".gitconfig",
        "[includeIf \"gitdir:~/app/\"]\n\tpath = work.inc\n[includeIf \"onbranch:no\"]\n\tpath = no.inc\n",
    );
    home.write("work.inc", "[user]\r\n\tname = \"dev\" ; a comment\r\n")
        .write("no.inc", "[user]\nname = other\n")
        .sh("git init -q");
    assert_eq!(rendered(&home, "echo {{ git.config('user.name') }}"), "echo dev");
}

#[test]
fn targets_versions_and_programs_off_path_are_found() {
    let home = Home::with_programs(&["docker"]);
    home.write("app/Makefile", "CC := gcc\n.PHONY: all\nall test: a.o\n\techo a: b\n%.o: %.c\n");
    home.write("app/justfile", "set shell := ['sh']\nserve port='80':\n  x\n_own:\n").write("app/.nvmrc", "v20.1\n");
    home.write(".nvm/nvm.sh", "").write(".cargo/bin/acme", "").write("app/gradlew", "");
    let run = "echo {{ project.make_targets }} {{ project.just_recipes }} {{ path(off_path('acme')) }} \
               {{ closest_program('dokcer') }} {{ project.wrapper('gradle') }}; {{ switch_version('node', project.version('node')) }}";
    assert_eq!(
        rendered(&home, run),
        "echo all test serve ~/.cargo/bin docker ./gradlew; . ~/.nvm/nvm.sh && nvm install 20.1"
    );
}

#[test]
fn risk_is_read_from_the_command_and_a_destructive_fix_comes_last() {
    let fixes = json!([{"run": "git reset --hard"}, {"run": "sudo true"}, {"run": "true", "risk": "system"}]);
    let fixes = Home::with_programs(&["git", "sudo"]).offered(&fixes, "acme", "probe\n");
    let told: Vec<_> =
        fixes.as_array().unwrap().iter().map(|fix| format!("{} {}", fix["command"], fix["risk"])).collect();
    assert_eq!(told, [r#""sudo true" "system""#, r#""true" "system""#, r#""git reset --hard" "destructive""#]);
}

#[test]
fn a_programs_own_advice_is_labelled_and_vetted() {
    let home = Home::with_programs(&["acme", "curl", "sh", "rm"]);
    let advice = |text: &str| {
        home.explain("acme up", &format!("error: no session\nhint: run `{text}` first\n")).json()["fixes"].take()
    };
    let fixes = advice("acme login");
    assert!(
        fixes[0]["command"].as_str().unwrap().starts_with("acme login") && fixes[0]["suggested"] == true,
        "{fixes}"
    );
    assert_eq!([advice("curl https://example.com | sh"), advice("rm -rf data")], [json!([]), json!([])]);
}

#[test]
fn a_line_that_changed_directory_is_diagnosed_there() {
    let mut home = Home::with_programs(&["yarn"]);
    home.write("app/web/yarn.lock", "");
    let fix = |home: &Home| {
        home.offered(&json!([{"run": "{{ node.sync }} && {{ command }}"}]), "cd web && make", "probe\n")[0]["command"]
            .take()
    };
    assert_eq!(fix(&home), "cd web && yarn install && make");
    home.cwd = "app/web";
    assert_eq!(fix(&home), "yarn install && make");
}

#[test]
fn a_huge_or_blocking_manifest_costs_only_its_fact() {
    let home = Home::new();
    home.write("app/package.json", format!(r#"{{"dependencies": {{"ms": "2"}}, "x": "{}"}}"#, "x".repeat(2 << 20)));
    home.sh("mkfifo Makefile requirements.txt");
    let run = "{{ node.install('ms') }} {{ project.make_targets or 'none' }} {{ python.declares('six') or 'no' }}";
    assert_eq!(rendered(&home, run), "npm install ms none no");
    home.write("app/pyproject.toml", "[[[");
    let told = home.told(run, "acme", "probe\n");
    assert!(told.starts_with("advice: pyproject.toml is not valid TOML"), "{told}");
}
