//! `cyx dream` at two sizes. Its time should grow as they do.

use std::fs;

use serde_json::json;

use super::failures::made_up_word;
use super::{Home, timed};

/// The worst case: one program, one fix and one opening, and yet none that merges.
fn with_patterns(stage: &str, count: usize) -> Home {
    let home = Home::new();
    let folder = home.0.path().join("cyx/learned").join(stage);
    fs::create_dir_all(&folder).unwrap();
    for word in (0..count).map(made_up_word) {
        let output = format!("acme cannot open gate{word} in yard{word} for {word}");
        let pattern = json!([{
            "id": format!("learned/acme-{word}"),
            "when": {"program": "acme", "output": output.replace(' ', " +")},
            "cause": "It is shut.",
            "fixes": [{"run": "acme wake"}],
            "examples": [{"command": "acme", "output": output, "fix": "acme wake"}],
        }]);
        fs::write(folder.join(format!("acme-{word}.yaml")), pattern.to_string()).unwrap();
    }
    home
}

/// Each shares its rarest word with nine others.
fn with_facts(count: usize) -> Home {
    let home = Home::new();
    let fact = |at: usize| json!(format!("Service {} sends to queue {}", made_up_word(at / 10), at % 10));
    home.probe("remember", false, (0..count).map(fact));
    home
}

pub fn scaling() {
    let measure = |name: &str, sizes: [usize; 2], home_with: &dyn Fn(usize) -> Home| {
        let [few, many] = sizes.map(home_with).map(|home| timed(|| assert_eq!(home.cyx(&["dream"], false, ""), "")));
        let [small, large] = sizes;
        println!("cyx dream, {small} and {large} {name}: {few:.0} ms and {many:.0} ms, {:.1}×", many / few);
    };
    println!();
    measure("pending patterns", [1000, 5000], &|count| with_patterns("pending", count));
    // Each of these has its example run.
    measure("approved patterns", [400, 2000], &|count| with_patterns("approved", count));
    measure("facts", [1000, 5000], &with_facts);
}
