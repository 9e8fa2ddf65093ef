//! Memory, on the facts and reworded questions of `questions.tsv`, which a model wrote and labelled.

use serde_json::{Value, json};

use super::peers::{self, Peers};
use super::{Home, percent, print_times, timed, times};

const MANY: usize = 10_000;
const TOP: usize = 5;

pub fn retrieval(patterns: &[Value]) {
    let rows = include_str!("questions.tsv").lines().filter(|line| !line.starts_with('#'));
    let (related, unrelated): (Vec<_>, Vec<_>) =
        rows.filter_map(|row| row.split_once('\t')).partition(|(_, fact)| *fact != "-");
    let home = Home::new();
    home.probe("remember", false, related.iter().map(|(_, fact)| json!(fact)));
    let measure = |count: usize| {
        home.cyx(&["recall", "rebuild"], true, "");
        println!();
        let questions = || related.iter().map(|(question, _)| json!(question));
        let share = |count: usize| percent(count, related.len());
        println!("Among {count} facts, the fact is in the top {TOP} for this many of {} questions", related.len());
        let peers = Peers::of(&home.database());
        let mut found_by_peer = [0; peers::NAMES.len()];
        // The facts got their ids in the order of the questions.
        for ((id, (question, _)), (vector, _)) in (1..).zip(&related).zip(home.probe("embed", true, questions())) {
            let rankings = peers.rank(question, &serde_json::from_value::<Vec<u8>>(vector).unwrap());
            for (found, ranking) in found_by_peer.iter_mut().zip(rankings) {
                *found += usize::from(ranking.iter().take(TOP).any(|(other, _)| *other == id));
            }
        }
        peers::NAMES.iter().zip(found_by_peer).for_each(|(name, found)| println!("{name:28}{}", share(found)));
        for (has_model, way) in [(false, "cyx, by words"), (true, "cyx, with the model")] {
            let hits = home.probe("search", has_model, questions());
            let found = hits.iter().zip(&related).filter(|((hits, _), (_, fact))| {
                hits.as_array().unwrap().iter().take(TOP).any(|hit| hit[0]["text"] == *fact)
            });
            let blocks = home.probe("block", has_model, questions());
            let sent = blocks.iter().zip(&related).filter(|((blocks, _), (_, fact))| {
                ["standing", "related"].iter().any(|part| blocks[part].as_str().unwrap().contains(fact))
            });
            let others = home.probe("block", has_model, unrelated.iter().map(|(question, _)| json!(question)));
            let noisy = percent(others.iter().filter(|(blocks, _)| blocks["related"] != "").count(), unrelated.len());
            println!(
                "{way:28}{}; in the prompt for {}; a block for {noisy} of {} unrelated",
                share(found.count()),
                share(sent.count()),
                unrelated.len()
            );
            let peer =
                home.plain_search("memories", &related.iter().map(|(question, _)| *question).collect::<Vec<_>>());
            print_times("  choosing the block", &times(&blocks), peer, "plain FTS5");
        }
    };
    measure(related.len());
    // The patterns' causes are sentences about the same tools, and so are hard to tell from the facts.
    let causes: Vec<_> = patterns.iter().filter_map(|it| it["cause"].as_str()).filter(|it| !it.contains('{')).collect();
    home.probe(
        "remember",
        false,
        (related.len()..MANY).map(|at| json!(format!("{} Ticket {at}.", causes[at % causes.len()]))),
    );
    measure(MANY);

    // Each of these words is one token, and two more mark the ends.
    let sixty =
        ["the", "server", "could", "not", "open", "file"].into_iter().cycle().take(58).collect::<Vec<_>>().join(" ");
    let cold = timed(|| home.probe("embed", true, [json!(sixty)]));
    print_times(
        "A warm embedding of 60 tokens",
        &times(&home.probe("embed", true, vec![json!(sixty); 100])),
        cold,
        &format!("a cold one ({cold:.0} ms)"),
    );
}
