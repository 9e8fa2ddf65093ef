//! Setting cyx and its packs up, and checking the result.

mod doctor;
mod hosts;
mod rc;
pub mod search_model;
pub mod update;

pub use doctor::{CheckStatus, run_checks};
pub use hosts::Host;
pub use rc::{add_line, remove_line};

use cyx_core::config::Key;

/// What to tell people on macOS, where Option types a character by default. Other keys than Alt need no help.
pub fn option_key_help(key: Key) -> Option<String> {
    matches!(key, Key::Alt(_)).then(|| {
        format!(
            "\
On macOS, {key} works once your terminal treats Option as Alt (Meta):
  Terminal   Settings > Profiles > Keyboard > Use Option as Meta key
  iTerm2     Settings > Profiles > Keys > Left Option key: Esc+
  VS Code    \"terminal.integrated.macOptionIsMeta\": true
  Ghostty    macos-option-as-alt = true
  kitty      macos_option_as_alt yes
Or choose another key with `cyx config set key ctrl-g`. `cyx fix` needs no key."
        )
    })
}

#[test]
fn help_for_the_option_key_names_the_key_and_is_only_for_alt() {
    assert!(option_key_help(Key::Alt('j')).unwrap().starts_with("On macOS, Alt-j works once"));
    assert_eq!([Key::Ctrl('g'), Key::None].map(option_key_help), [None, None]);
}
