//! Against a real model server, such as llama.cpp's.

use super::run;
use crate::support::Home;

/// In plan mode, since a small model may call for anything.
#[test]
#[ignore = "needs CYX_TEST_MODEL_URL, such as http://127.0.0.1:8080/v1"]
fn a_real_server_streams_counts_and_calls_a_tool() {
    let home = Home::plain();
    let url = std::env::var("CYX_TEST_MODEL_URL").unwrap();
    home.write("app/notes.txt", "The colour is teal.\n");
    home.configure(&format!(
        "model = 'llamacpp/any'\nstream_timeout_s = 900\nproviders.llamacpp.base_url = '{url}'\nmodels.'llamacpp/any'.max_output = 80"
    ));
    let done =
        run(&home, &["ask", "--print", "--mode", "plan", "--max-turns", "2", "Use read_file to read notes.txt."]);
    println!("{}{}", done.err, done.out);
    let id = run(&home, &["sessions", "--json"]).json()["sessions"][0]["id"].take();
    let messages = run(&home, &["sessions", "export", "--json", id.as_str().unwrap()]).json()["messages"].take();
    assert_eq!(
        (&messages[1]["calls"][0]["name"], &messages[1]["usage"]["estimated"]),
        (&"read_file".into(), &false.into())
    );
    assert_eq!(messages[2]["failed"], false);
    assert!(messages[3]["usage"]["input"].as_u64() > messages[1]["usage"]["input"].as_u64());
}
