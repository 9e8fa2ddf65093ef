//! A server's resources, which the model reads with one tool, and the person attaches with `@SERVER:URI`.

use std::time::Duration;

use anyhow::Result;
use rmcp::model::{ReadResourceRequestParams, ResourceContents};
use serde::Deserialize;

use super::connection::{wait, within};
use super::{Server, Target, Tool};
use crate::provider::ToolSpec;
use cyx_core::log::LogError;
use cyx_core::text::clipped;

const MAX_DESCRIPTION_LEN: usize = 200;

/// A resource, or a template of them.
#[derive(Deserialize)]
struct Listed {
    #[serde(alias = "uriTemplate")]
    uri: String,
    name: String,
    description: Option<String>,
}

pub(super) fn tool(server: &str) -> Tool {
    let description = format!("Read a resource of the MCP server {server}. Without a uri, list its resources.");
    Tool { spec: ToolSpec::new("read_resource", &description, &["uri?"]), only_reads: true, target: Target::Resources }
}

pub(super) fn text(contents: &ResourceContents) -> String {
    match contents {
        ResourceContents::TextResourceContents { text, .. } => text.clone(),
        _ => "[binary resource left out]".into(),
    }
}

impl Server {
    /// None if it has no resources.
    pub(crate) fn resource_tool(&self) -> Option<&Tool> {
        self.tools.iter().find(|tool| tool.target == Target::Resources)
    }

    pub(crate) fn read_resource(
        &self,
        uri: &str,
        timeout: Duration,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Result<String> {
        let connection = self.connected()?;
        let read = connection.service().read_resource(ReadResourceRequestParams::new(uri));
        Ok(connection.request(read, timeout, interrupted)?.contents.iter().map(text).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn list_resources(&self, timeout: Duration, interrupted: &mut dyn FnMut() -> bool) -> Result<String> {
        let connection = self.connected()?;
        let list = async {
            let mut all: Vec<Listed> = connection.list("resources/list", "resources").await?;
            // Many servers that have no templates do not know the method.
            let templates = connection.list("resources/templates/list", "resourceTemplates").await;
            all.extend(templates.or_debug("cannot list an MCP server's templates").unwrap_or_default());
            Ok(all)
        };
        let line = |Listed { uri, name, description }| {
            format!("{uri}  {}\n", clipped(&description.unwrap_or(name), MAX_DESCRIPTION_LEN))
        };
        let lines: String = wait(within(timeout, list), interrupted)??.into_iter().map(line).collect();
        Ok(if lines.is_empty() { "It has no resources.".into() } else { lines })
    }
}
