//! Fixes that reach the whole cause: all of a script's imports, the checkout's own package, and an old project's date.

use crate::home::Home;

const OLD_COMMIT: &str = "GIT_COMMITTER_DATE='2021-03-03T12:00:00Z' git commit -q --allow-empty -m old";

fn old_date(home: &Home) -> String {
    home.told("echo {{ project.old_date or 'recent' }}", "acme", "probe\n")
}

#[test]
fn a_project_is_as_old_as_its_last_commit_however_git_stores_it() {
    for format in ["sha1", "sha256"] {
        let mut home = Home::new();
        home.sh(&format!("git init -q --object-format={format}; seq 40 | split -l 1; git add .; {OLD_COMMIT}"));
        home.sh("git clone -q --no-local . ../clone; rm -r .git/logs");
        assert_eq!(old_date(&home), "echo 2021-03-04", "loose, {format}");
        home.cwd = "clone";
        assert_eq!(old_date(&home), "echo 2021-03-04", "packed, {format}");
        home.sh("git checkout -q --detach");
        assert_eq!(old_date(&home), "echo 2021-03-04", "detached, {format}");
        home.sh("git commit -q --allow-empty -m new");
        assert_eq!(old_date(&home), "echo recent");
    }
}

#[test]
fn a_damaged_pack_gives_no_date() {
    let home = Home::new();
    home.sh(&format!("git init -q; {OLD_COMMIT}; git gc -q; rm -r .git/logs"));
    home.sh("for f in .git/objects/pack/*.idx; do head -c 1040 $f > cut; mv -f cut $f; done");
    assert_eq!(old_date(&home), "echo recent");
}

#[test]
fn the_time_of_a_manifest_counts_only_outside_a_repository() {
    let home = Home::new();
    home.sh("TZ=UTC touch -t 202103031200 setup.py");
    assert_eq!(old_date(&home), "echo 2021-03-04");
    home.sh("git init -q");
    assert_eq!(old_date(&home), "echo recent");
}

#[test]
fn a_real_environment_tells_which_of_a_scripts_imports_are_missing() {
    let mut home = Home::new();
    home.sh(
        "python3 -m venv --without-pip .venv; touch .venv/bin/pip; cd .venv/lib/python3*/site-packages; touch rich.py",
    );
    home.write("app/main.py", "\u{feff}import json, rich\r\nimport yaml\r\nfrom shop import cart\r\n");
    home.write("app/shop/cart.py", "from PIL import Image\nif False:\n    import torch\n");
    home.env.push(("VIRTUAL_ENV", home.path("app/.venv").display().to_string()));
    let output = home.run(&home.path("app/.venv/bin/python").to_string_lossy(), &["main.py"], "").err;
    assert_eq!(home.fix("python main.py", &output), "pip install PyYAML Pillow && python main.py");
    let document = "python - <<'PY'\nimport yaml\nimport bs4\nPY";
    let fix = home.fix(document, "ModuleNotFoundError: No module named 'yaml'\n");
    assert!(fix.starts_with("pip install PyYAML beautifulsoup4"), "{fix}");
}

#[test]
fn nothing_is_added_where_the_environment_cannot_be_read() {
    let home = Home::with_programs(&["python3", "pip"]);
    home.write("app/main.py", "import yaml\nimport bs4\n");
    let fix = home.fix("python3 main.py", "ModuleNotFoundError: No module named 'yaml'\n");
    assert_eq!(fix, "pip install PyYAML && python3 main.py");
}

#[test]
fn a_node_script_gets_all_its_packages_at_once() {
    let home = Home::with_programs(&["node", "npm"]);
    let script = "const fs = require('fs')\nconst a = require('express')\nrequire('./db')\nrequire('acme-private')\n";
    home.write("app/main.js", script).write("app/db.js", "const pg = require('pg')\nconst z = require('zod')\n");
    home.write("app/node_modules/zod/index.js", "");
    let install = || home.told("{{ node.install('express') }}", "node main.js", "probe\n");
    assert_eq!(install(), "npm install express pg");
    home.write("app/package.json", r#"{"dependencies": {"pg": "8"}}"#);
    assert_eq!(install(), "npm install express");
}

#[test]
fn the_checkouts_own_package_never_comes_from_the_registry() {
    let manifests = [
        ("setup.py", "setup(\n    version='1', name=\"Flask\",\n)"),
        ("setup.cfg", "[metadata]\nname = Flask\n"),
        ("pyproject.toml", "[project]\nname = 'flask'\n"),
    ];
    for (name, text) in manifests {
        let home = Home::with_programs(&["python3", "pip"]);
        let install = || home.told("{{ python.install('Flask[async]') }}", "python3 main.py", "probe\n");
        home.write(&format!("app/{name}"), text);
        assert_eq!(install(), "pip install 'Flask[async]'", "a project that only bears the name");
        home.write("app/src/flask/__init__.py", "");
        assert_eq!(install(), "pip install -e '.[async]'");
    }
}
