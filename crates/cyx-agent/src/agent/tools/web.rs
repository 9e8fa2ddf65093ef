//! Fetching a page, and searching through SearXNG or Brave.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::Value;

use super::{ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::{Event, Frontend, POLL_INTERVAL};
use crate::http::{self, Header, Page};
use cyx_core::config::Engine;

const MAX_PAGE_BYTES: u64 = 4 * 1024 * 1024;
const MAX_TIMEOUT_S: u64 = 60;
const MAX_RESULTS: usize = 8;
const BRAVE_URL: &str = "https://api.search.brave.com/res/v1/web/search";

#[derive(Deserialize)]
pub(crate) struct Fetch {
    url: String,
}

#[derive(Deserialize)]
pub(crate) struct Query {
    query: String,
}

impl ToolContext {
    pub(super) fn web_fetch(&mut self, args: &Fetch, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        // With the slash, a rule for a site also covers its top page.
        let url = self.redactor.hide(&args.url).parse::<http::Uri>().context("That is not a URL")?.to_string();
        frontend.show(Event::Tool { name: "web_fetch", subject: &url });
        self.permit("web_fetch", &[Access::Web(&url)], None, frontend)?;
        let page = self.get(url, Vec::new(), frontend)?;
        if let (300..400, Some(location)) = (page.status, &page.location) {
            return Ok(ToolOutput::success(format!("It redirects to {location}; fetch that if you need it.")));
        }
        ensure!(!page.text.contains('\0'), "It is not text, but {}", page.content_type);
        let text = if page.content_type.contains("html") { nanohtml2text::html2text(&page.text) } else { page.text };
        ensure!(page.status < 400, "The server answered {}:\n{text}", page.status);
        Ok(ToolOutput::counted(text.replace('\r', ""), "line"))
    }

    pub(super) fn web_search(&mut self, args: &Query, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let search = self.settings.search.clone();
        let query = self.redactor.hide(&args.query);
        frontend.show(Event::Tool { name: "web_search", subject: &query });
        ensure!(search.is_set_up(), "No search engine is set up; the person can set search.url");
        self.permit("web_search", &[Access::Web(&query)], None, frontend)?;
        let query = utf8_percent_encode(&query, NON_ALPHANUMERIC);
        let base = search.url.as_deref().unwrap_or(BRAVE_URL);
        let base = base.trim_end_matches('/');
        let (url, headers) = match search.engine {
            Engine::Searxng => {
                (format!("{}/search?format=json&q={query}", base.trim_end_matches("/search")), Vec::new())
            }
            Engine::Brave => {
                let variable = search.api_key_env.as_deref().unwrap_or("BRAVE_API_KEY");
                let key = env::var(variable).ok().with_context(|| format!("{variable} is not set"))?;
                (
                    format!("{base}?q={query}"),
                    vec![("x-subscription-token", key), ("accept", "application/json".into())],
                )
            }
        };
        let page = self.get(url, headers, frontend)?;
        ensure!(
            page.status == 200,
            "The search engine answered {}. SearXNG needs json among its formats.",
            page.status
        );
        let answer: Value = serde_json::from_str(&page.text).context("The search engine's answer is not JSON")?;
        let results = answer["results"].as_array().or(answer["web"]["results"].as_array()).into_iter().flatten();
        let line = |result: &Value| {
            let text = |field: &str| result[field].as_str().unwrap_or_default();
            let about = nanohtml2text::html2text(&[text("content"), text("description")].concat());
            format!("{} <{}> {}\n", text("title"), text("url"), about.replace(['\r', '\n'], " "))
        };
        Ok(ToolOutput::counted(results.take(MAX_RESULTS).map(line).collect(), "result"))
    }

    /// In a thread, so that an interrupt need not wait for the server.
    fn get(&self, url: String, headers: Vec<Header>, frontend: &mut dyn Frontend) -> Result<Page> {
        let timeout = Duration::from_secs(self.settings.tool_timeout_s.min(MAX_TIMEOUT_S));
        let (sender, receiver) = channel();
        thread::spawn(move || sender.send(http::get(&url, &headers, timeout, MAX_PAGE_BYTES)));
        loop {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if frontend.interrupted() => bail!("Interrupted."),
                Err(RecvTimeoutError::Timeout) => {}
                answer => return answer?.context("Cannot fetch it"),
            }
        }
    }
}
