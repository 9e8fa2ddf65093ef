//! Settings, and where cyx keeps things.

mod agent;
mod file;
mod key;
mod links;
mod paths;
mod schema;
mod settings;
mod trust;

pub use agent::{Engine, Escalate, Mode, Protocol, ServerSettings, split_rule};
pub use file::{make_private_folder, read_text, replace_file, replace_shared_file};
pub use key::Key;
pub use links::{absolute, resolve};
pub use paths::Paths;
pub use schema::{EFFORTS, Setting};
pub use settings::Settings;
pub use trust::{FOLDER as PROJECT_FOLDER, Project, Trust};
