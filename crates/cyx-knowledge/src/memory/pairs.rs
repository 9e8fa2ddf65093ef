//! Scores the comparison of facts and of rules on `pairs.tsv`, through the store.

use std::collections::BTreeMap;
use std::path::Path;

use super::Memories;
use crate::recall::{Embedder, FILES};
use crate::store::{Memory, Store};
use cyx_core::config::Paths;
use cyx_core::redact::Redactor;
use cyx_core::tables::rows;

fn paths(home: &Path) -> Paths {
    Paths { home: home.into(), config_home: home.into(), data: home.into(), cache: home.into(), state: home.into() }
}

/// The pairs that come out wrong, by label.
fn errors<'a>(pairs: &[[&'a str; 3]], embedder: Option<&Embedder>) -> BTreeMap<&'a str, Vec<[&'a str; 2]>> {
    let home = tempfile::tempdir().unwrap();
    let paths = &paths(home.path());
    let store = &Store::open(paths).unwrap();
    let memories = Memories { store, paths, project: "/app", embedder };
    let mut errors = BTreeMap::<_, Vec<_>>::new();
    for &[label, earlier, later] in pairs {
        let add = |text: &str| {
            let memory = Memory { text: text.into(), project: Some("/app".into()), ..Memory::default() };
            match label {
                "same" | "different" => memories.correct(memory, None, &mut Redactor::default()),
                _ => memories.add(memory, None, &mut Redactor::default()),
            }
        };
        let added = store.dry_run(|| add(earlier).and_then(|_| add(later))).unwrap();
        let is_right = match label {
            "contradiction" => !added.superseded.is_empty(),
            "compatible" => added.superseded.is_empty() && !added.is_repeat,
            "same" => added.is_repeat,
            _ => !added.is_repeat,
        };
        errors.entry(label).or_default().extend((!is_right).then_some([earlier, later]));
    }
    errors
}

fn half(name: &str) -> Vec<[&'static str; 3]> {
    let rows = rows(include_str!("pairs.tsv")).filter_map(|row| row.strip_prefix(name)?.strip_prefix('\t'));
    rows.map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

#[test]
fn by_words_nothing_true_is_lost_and_no_more_is_missed() {
    let errors = errors(&half("dev"), None);
    assert!(errors["compatible"].is_empty() && errors["different"].is_empty(), "{errors:#?}");
    assert!(errors["contradiction"].len() <= 23 && errors["same"].len() <= 3, "{errors:#?}");
}

#[test]
fn near_sentences_are_told_apart() {
    let pairs = [
        ["same", "Always use pnpm, not npm", "Don't use npm; use pnpm"],
        ["same", "Use pnpm instead of npm", "Prefer pnpm over npm for installs"],
        ["same", "Never push without running the tests", "Always run tests before pushing"],
        ["same", "Never edit files in dist", "Do not modify dist"],
        ["same", "Never use npm", "No, use pnpm and not npm in this repo"],
        ["different", "Never edit dist", "Never edit vendor"],
        ["different", "Always ask before committing", "Commit without asking"],
        ["different", "Always ask before committing", "Don't ask before committing"],
        ["different", "Run the tests", "Skip the tests"],
        ["different", "Lint before committing", "Lint and format before committing"],
        ["different", "Write tests", "Run tests"],
        ["different", "Never push to main", "Never force push to main"],
        ["different", "Run acme plan before acme push", "Run acme lint before acme push"],
        ["different", "Use pnpm, not npm", "Use pnpm, not npm, and never commit the lock file"],
        ["different", "Never use npm", "Never run npm install"],
        ["contradiction", "The API listens on port 8080", "The API now listens on port 9090."],
        ["contradiction", "The staging database is named marmalade", "Our staging database is quince"],
        ["contradiction", "We use Node 18", "We use Node 20"],
        ["contradiction", "The feature flag is on", "The feature flag is off"],
        ["contradiction", "I prefer tabs over spaces", "I prefer spaces over tabs"],
        ["contradiction", "The database is Postgres", "We moved to MySQL"],
        ["compatible", "The app uses React", "The app uses Redux"],
        ["compatible", "The app uses S3", "The app uses EC2"],
        ["compatible", "The database is Postgres", "The database is encrypted"],
        ["compatible", "The database is read-only", "The database is Postgres"],
        ["compatible", "Alice is on the payments team", "Alice is on vacation"],
        ["compatible", "Service A listens on port 80", "Service D listens on port 90"],
        ["compatible", "Service D listens on port 80", "Service E listens on port 80"],
        ["compatible", "The owner of Billing is Alice", "The owner of Search is Bob"],
        ["compatible", "We use dprint for TypeScript", "We use dprint for Rust"],
        ["compatible", "Bob writes Rust", "Bob writes Go"],
        ["compatible", "We test on Node 18", "We test on Node 20"],
        ["compatible", "The API is slow", "The API is public"],
        ["compatible", "The staging database is quince", "The staging database is emptied every Monday morning"],
        ["compatible", "The web port is 80", "The admin port is 81"],
        ["compatible", "The API version is 2", "The API port is 80"],
        ["compatible", "Builds take 5 minutes", "Deploys take 9 minutes"],
        ["compatible", "The image is built on AWS", "The image is deployed on Azure"],
        ["compatible", "We use Redis and Postgres", "We no longer use Redis"],
        ["compatible", "The database is Postgres", "The database is Postgres 16"],
    ];
    let errors = errors(&pairs, None);
    assert!(errors.values().all(Vec::is_empty), "{errors:#?}");
}

#[test]
#[ignore = "it needs the search model, in the folder that CYX_TEST_SEARCH_MODEL names"]
fn error_rates() {
    let home = tempfile::tempdir().unwrap();
    let paths = paths(home.path());
    let folder = std::env::var("CYX_TEST_SEARCH_MODEL").unwrap();
    for file in &FILES {
        let copy = file.local_path(&paths);
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let source = [file.name(), file.path].map(|it| Path::new(&folder).join(it)).into_iter().find(|it| it.exists());
        std::fs::copy(source.unwrap(), copy).unwrap();
    }
    let embedder = Embedder::load(&paths).unwrap().unwrap();
    // The other half is scored only on request, so that nobody tunes to it by the way.
    let name = std::env::var("CYX_TEST_HALF").unwrap_or_else(|_| "dev".into());
    let pairs = half(&name);
    for (way, embedder) in [("by words", None), ("with the model", Some(&embedder))] {
        for (label, wrong) in errors(&pairs, embedder) {
            let all = pairs.iter().filter(|pair| pair[0] == label).count();
            println!("{name}, {way}, {label}: {} of {all} wrong", wrong.len());
            if name == "dev" {
                wrong.iter().for_each(|pair| println!("    {}", pair.join(" / ")));
                assert!(wrong.is_empty() || ["contradiction", "same"].contains(&label));
            }
        }
    }
}
