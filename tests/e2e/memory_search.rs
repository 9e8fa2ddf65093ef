//! `cyx memory search`, by words.

use crate::support::Home;

const FACTS: [&str; 7] = [
    "Orders are kept in PostgreSQL",
    "Authentication goes through Keycloak",
    "The config is read by loadUserSettings",
    "本番環境のデータベースは毎晩三時にバックアップされます",
    "测试环境的数据库每天凌晨自动清空并且重新导入样本",
    "The proxy listens on 80801",
    "Orders over a thousand euros wait in a queue until somebody from the finance team has approved them by hand",
];

fn with_facts() -> Home {
    let home = Home::plain();
    FACTS.iter().for_each(|fact| drop(home.cyx(&["memory", "add", fact]).success()));
    home
}

fn assert_each_is_found(home: &Home) {
    let queries = [
        ("postgres", 0),
        ("auth", 1),
        ("configuration", 2),
        ("user settings", 2),
        ("loadusersettings", 2),
        ("バックアップ", 3),
        ("数据库", 4),
        ("remind me, in the design that we settled on last spring, which people from finance look at payments?", 6),
    ];
    for (query, fact) in queries {
        assert_eq!(home.memories(&["search", query]).first().map(String::as_str), Some(FACTS[fact]), "{query}");
    }
}

#[test]
fn a_part_of_a_word_a_name_or_an_unspaced_sentence_finds_it() {
    let home = with_facts();
    assert_each_is_found(&home);
    for unrelated in ["8080", "what is it?", "\"a\" NEAR(b) OR *", "zebra"] {
        assert_eq!(home.memories(&["search", unrelated]), [""; 0], "{unrelated}");
    }
    assert_has!(home.cyx(&["memory", "add", FACTS[3]]).success(), "Known already");
}

#[test]
fn an_older_index_is_made_anew_and_keeps_its_vectors() {
    let home = with_facts();
    let older = "UPDATE memories SET words = 'stale', vector = x'01';
        INSERT INTO memories_words (memories_words) VALUES ('rebuild'); PRAGMA user_version = 5";
    home.database().execute_batch(older).unwrap();
    assert_each_is_found(&home);
    assert_eq!(home.memories(&["search", "stale"]), [""; 0]);
    let database = home.database();
    database.execute_batch("INSERT INTO memories_words (memories_words, rank) VALUES ('integrity-check', 1)").unwrap();
    assert_eq!(database.query_row("SELECT count(vector) FROM memories", [], |row| row.get::<_, u32>(0)).unwrap(), 7);
}
