//! Recall and the report, on the real errors in the patterns' examples.

use serde_json::{Value, json};

use super::{Home, percent, percentile, print_times, timed, times};

/// About what a person solves in a year.
const STORED_AT_ONCE: usize = 150;

fn failures(pattern: &Value) -> Vec<Value> {
    let failure =
        |it: &Value| json!({"command": it["command"], "output": it["output"], "exit_code": 1, "prompted": false});
    let examples = pattern["examples"].as_array().into_iter().flatten();
    examples.filter(|it| it["output"].as_str().is_some_and(|text| !text.trim().is_empty())).map(failure).collect()
}

fn program(failure: &Value) -> Option<&str> {
    failure["command"].as_str()?.split(' ').next()
}

/// A reworded error is a later example of a stored pattern, from the same program and with another signature. An
/// unrelated one is the example of a pattern that is not stored, so that many are near neighbours from the same tool.
pub fn error_rates(patterns: &[Value]) {
    let causes: Vec<_> = patterns.iter().map(failures).filter(|examples| !examples.is_empty()).collect();
    let folds = causes.len() / STORED_AT_ONCE;
    // Each score, and whether the right one was found; for each of by words and with the model.
    let mut reworded = [Vec::new(), Vec::new()];
    let mut unrelated = [Vec::new(), Vec::new()];
    for fold in 0..folds {
        let home = Home::new();
        let of_fold = |fold| causes.iter().skip(fold % folds).step_by(folds);
        let signatures = home.probe("solve", false, of_fold(fold).map(|examples| examples[0].clone()));
        home.cyx(&["recall", "rebuild"], true, "");
        let later = of_fold(fold).zip(&signatures).flat_map(|(examples, (signature, _))| {
            examples[1..]
                .iter()
                .filter(|it| program(it) == program(&examples[0]))
                .map(move |it| (it.clone(), signature))
        });
        let later: Vec<_> = later.collect();
        for has_model in [false, true] {
            let score = |found: &Value| found["hit"]["score"].as_f64().unwrap_or(0.0);
            let answers = home.probe("recall", has_model, later.iter().map(|(failure, _)| failure.clone()));
            let pairs = answers.iter().zip(&later).filter(|((found, _), (_, wanted))| found["signature"] != **wanted);
            let judged = pairs
                .map(|((found, _), (_, wanted))| (score(found), found["like"] == **wanted, found["shown"] == true));
            reworded[usize::from(has_model)].extend(judged);
            let answers = home.probe("recall", has_model, of_fold(fold + 7).map(|examples| examples[0].clone()));
            unrelated[usize::from(has_model)]
                .extend(answers.iter().map(|(found, _)| (score(found), found["shown"] == true)));
        }
    }
    println!("Of {} reworded errors, missed; of {} unrelated ones, shown", reworded[0].len(), unrelated[0].len());
    println!("{:12}{:>16}{:>18}", "threshold", "by words", "with the model");
    let row = |name: &str, is_shown: &dyn Fn(f64, bool) -> bool| {
        let cells = [0, 1].map(|way| {
            let missed =
                reworded[way].iter().filter(|&&(score, is_right, shown)| !(is_right && is_shown(score, shown)));
            let wrong = unrelated[way].iter().filter(|&&(score, shown)| is_shown(score, shown));
            format!("{} {}", percent(missed.count(), reworded[way].len()), percent(wrong.count(), unrelated[way].len()))
        });
        println!("{name:12}{:>16}{:>18}", cells[0], cells[1]);
    };
    for threshold in (8..=16).map(|twentieths| f64::from(twentieths) / 20.0) {
        row(&threshold.to_string(), &|score, _| score >= threshold);
    }
    row("in use", &|_, shown| shown);
}

/// Letters, since a signature leaves numbers out.
pub fn made_up_word(number: usize) -> String {
    format!("{number:05}").bytes().map(|digit| char::from(b"bkdfrtmnpz"[usize::from(digit - b'0')])).collect()
}

pub fn speed(patterns: &[Value], count: usize) {
    let home = Home::new();
    let real = patterns.iter().flat_map(failures).collect::<Vec<_>>();
    let distinct = |number: usize| {
        let mut failure = real[number % real.len()].clone();
        failure["command"] = made_up_word(number).into();
        failure
    };
    home.probe("solve", false, (0..count).map(distinct));
    let answers = home.probe("recall", false, real.iter().step_by(10).cloned());
    let signatures: Vec<_> = answers.iter().filter_map(|(found, _)| found["signature"].as_str()).take(100).collect();
    println!();
    print_times(
        &format!("Recall by words among {count}"),
        &times(&answers),
        home.plain_search("solved", &signatures),
        "plain FTS5",
    );

    // Half are matches and half are misses, each an error of its own; a tenth as many are fixes and calls.
    let database = home.database();
    database
        .execute_batch(
            r#"INSERT INTO events SELECT NULL, time, iif(id % 2, 'pattern.match', 'pattern.miss'), iif(id % 2, id % 3000, text || '!'), body FROM solved;
            INSERT INTO events SELECT NULL, time, 'fix.taken', id % 3000, '{"worked":true}' FROM solved WHERE id % 10 = 0;
            INSERT INTO events SELECT NULL, time, 'model.call', 'a/b',
                json_object('input', 2400, 'output', 90, 'cost', 0.01, 'purpose', 'mending', 'turn', id / 30) FROM solved WHERE id % 10 = 0"#,
        )
        .unwrap();
    let scan = || timed(|| database.query_row("SELECT sum(length(details)) FROM events", [], |_| Ok(())).unwrap());
    let reports = [(); 21].map(|()| timed(|| home.cyx(&["report"], false, "")));
    let one_scan = percentile(50, [(); 7].map(|()| scan()));
    print_times(&format!("cyx report over {count} failures"), &reports, one_scan, "one scan");
    super::dashboard::pages(&home, one_scan);
}
