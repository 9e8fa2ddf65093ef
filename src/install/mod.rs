//! Setting cyx and its packs up, and checking the result.

mod doctor;
mod hosts;
mod rc;
pub mod search_model;
pub mod update;

pub use doctor::{CheckStatus, run_checks};
pub use hosts::Host;
pub use rc::{add_line, remove_line};

/// What to tell people on macOS, where Option types a character by default.
pub const OPTION_KEY_HELP: &str = "\
On macOS, Alt-k needs Option to act as Meta:
  Terminal   Settings > Profiles > Keyboard > Use Option as Meta key
  iTerm2     Settings > Profiles > Keys > Left Option key: Esc+
  VS Code    \"terminal.integrated.macOptionIsMeta\": true
Or choose another key with `cyx config set key ctrl-g`. `cyx fix` works without one.";
