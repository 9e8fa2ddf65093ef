//! Lends the person's terminal to one of the agent's commands.

use std::io::{self, Write};

use memchr::memmem::rfind;

use super::Console;
use crate::chat::keys::Keys;
use cyx_agent::Terminal;

const DEFAULT_SIZE: (u16, u16) = (24, 80);
/// What a command that was killed may have left on: colours, a hidden cursor, paste marks and mouse reports.
const RESET_MODES: &str = "\x1b[m\x1b[?25h\x1b[?2004l\x1b[?1000l";
const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
/// It moves the cursor too, so it is sent only where it is needed.
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

impl Terminal for Console {
    fn size(&self) -> (u16, u16) {
        let size = cyx_core::terminal::window_size(io::stdout()).filter(|size| size.ws_row > 0);
        size.map_or(DEFAULT_SIZE, |size| (size.ws_row, size.ws_col))
    }

    fn set_raw(&mut self, is_raw: bool) {
        self.is_lent = is_raw;
        self.keys.iter().for_each(|keys| keys.set_raw(is_raw));
        if !is_raw {
            let leave = if std::mem::take(&mut self.is_on_alternate_screen) { LEAVE_ALTERNATE_SCREEN } else { "" };
            self.write(&format!("{leave}{RESET_MODES}{}", if self.mid_line { "\n" } else { "" }));
            self.mid_line = false;
        }
    }

    fn read_keys(&mut self) -> Vec<u8> {
        self.keys.as_ref().map(Keys::read_bytes).unwrap_or_default()
    }

    fn show_output(&mut self, bytes: &[u8]) {
        // It fails only on a terminal that has hung up, and SIGHUP then ends the turn.
        let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        self.mid_line = bytes.last().map_or(self.mid_line, |last| *last != b'\n');
        let [entered, left] = [ENTER_ALTERNATE_SCREEN, LEAVE_ALTERNATE_SCREEN].map(|it| rfind(bytes, it.as_bytes()));
        if entered != left {
            self.is_on_alternate_screen = entered > left;
        }
    }
}
