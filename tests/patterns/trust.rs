//! A project's `.cyx/`: `init` and `trust`.

use std::os::unix::fs::PermissionsExt;

use crate::home::{Home, pattern};

const PATTERNS: &str = "app/.cyx/patterns/acme.yml";

#[test]
fn a_project_is_inert_until_trusted_and_again_after_any_change() {
    let mut home = Home::new();
    home.write(PATTERNS, pattern("acme/locked", "acme unlock")).write("app/deep/file", "");
    home.cwd = "app/deep";
    home.explain("acme", "acme: locked\n").says(1, &["is not used until `cyx trust`"]);
    assert_eq!(home.explain("acme", "acme: locked\n").says(1, &[]).err, "", "one notice is enough");

    home.cyx(&["trust"]).says(1, &["acme/locked", "run: acme unlock", "--yes"]);
    assert_eq!(home.fix_for_lock(), "");
    home.cyx(&["trust", "--yes"]).says(0, &["run: acme unlock", "Trusted"]);
    assert_eq!(home.fix_for_lock(), "acme unlock");

    home.write(PATTERNS, pattern("acme/locked", "acme unlocK"));
    home.explain("acme", "acme: locked\n").says(1, &["has changed"]);
    home.cyx(&["trust", "-y"]).says(0, &[]);
    assert_eq!(home.fix_for_lock(), "acme unlocK");
    home.cyx(&["trust", "--revoke"]).says(0, &["switched off"]);
    assert_eq!(home.fix_for_lock(), "");

    let record = std::fs::read_dir(home.path(".local/share/cyx/trust")).unwrap().next().unwrap().unwrap();
    assert_eq!(record.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn trust_does_not_follow_a_copy_or_a_link() {
    let mut home = Home::new();
    home.write(PATTERNS, pattern("acme/locked", "acme unlock")).cyx(&["trust", "--yes"]).says(0, &[]);
    home.sh("cp -R . ../copy; mkdir ../link; ln -s ../app/.cyx ../link/.cyx");
    for cwd in ["copy", "link"] {
        home.cwd = cwd;
        assert_eq!(home.fix_for_lock(), "");
    }
}

#[test]
fn project_comes_before_user_and_user_before_pack() {
    let home = Home::new();
    home.write("pack/pack.yaml", "name: acme").write("pack/a.yaml", pattern("pack/locked", "acme by-pack"));
    home.cyx(&["packs", "install", "../pack"]).says(0, &[]);
    assert_eq!(home.fix_for_lock(), "acme by-pack");
    home.write(".config/cyx/patterns/a.yaml", pattern("user/locked", "acme by-user"));
    assert_eq!(home.fix_for_lock(), "acme by-user");
    home.write(PATTERNS, pattern("project/locked", "acme by-project")).cyx(&["trust", "--yes"]).says(0, &[]);
    assert_eq!(home.fix_for_lock(), "acme by-project");
}

#[test]
fn a_project_can_mute_patterns_and_set_nothing_else() {
    let home = Home::new();
    home.write(".config/cyx/patterns/a.yaml", pattern("acme/locked", "acme unlock"));
    home.write("app/.cyx/config.toml", "muted = ['acme/locked']\nshell = '/bin/false'\n");
    assert_eq!(home.fix_for_lock(), "acme unlock");
    home.cyx(&["trust", "--yes"]).says(0, &["mutes acme/locked", "config.toml:2", "a project cannot set it"]);
    assert_eq!(home.fix_for_lock(), "");
}

#[test]
fn init_fits_the_project_and_is_safe_to_repeat() {
    let mut home = Home::new();
    home.write("app/pnpm-lock.yaml", "").write("app/package.json", "{}").write("app/src/a.js", "").sh("git init -q");
    home.cwd = "app/src";
    home.cyx(&["init"]).says(0, &["uses pnpm", "../.cyx/patterns/project.yaml"]);
    home.cyx(&["trust"]).says(0, &["trusted already"]);

    let starter = std::fs::read_to_string(home.path("app/.cyx/patterns/project.yaml")).unwrap();
    let uncommented: String = starter.lines().skip(2).flat_map(|line| [&line[2..], "\n"]).collect();
    home.write("app/.cyx/patterns/project.yaml", &uncommented);
    home.cyx(&["patterns", "test"]).says(0, &["1 passed, 0 failed"]);
    home.cyx(&["init"]).says(0, &["nothing changed"]);
    assert!(uncommented.contains("pnpm run seed"));

    home.sh("rm ../.cyx/config.toml");
    home.cyx(&["init"]).says(0, &["Created"]);
    home.cyx(&["doctor"]).says(0, &["has changed"]);
}

#[test]
fn other_agents_skills_are_trusted_apart_from_the_patterns() {
    let home = Home::new();
    home.cyx(&["trust"]).says(1, &["there is no .cyx/"]);
    home.write("app/.claude/skills/brew/SKILL.md", "---\ndescription: Make tea\n---\nSteep.");
    home.write("app/.claude/skills/brew/run.sh", "").write("app/.claude/skills/torn/SKILL.md", "---\nname: [\n---\nA");
    assert_eq!(home.explain("acme", "acme: locked\n").err, "");
    home.cyx(&["trust"]).says(1, &["skill brew: Make tea", "also covers brew/run.sh", "left out: torn/SKILL.md"]);
    home.cyx(&["trust", "--yes"]).says(0, &["Trusted"]);
    assert!(!home.path("app/.cyx").exists());

    home.write(PATTERNS, pattern("acme/locked", "acme unlock"));
    home.cyx(&["trust", "--yes"]).says(0, &["skills is trusted already", "run: acme unlock"]);
    home.write("app/.claude/skills/brew/run.sh", "changed");
    assert_eq!(home.fix_for_lock(), "acme unlock");
    home.cyx(&["trust"]).says(1, &[".cyx is trusted already", "skills would enable"]);
}
