//! Single keys, read while the agent works.

use std::io;
use std::os::fd::AsFd;

use nix::sys::select::{FdSet, select};
use nix::sys::termios::{self, FlushArg, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::sys::time::{TimeVal, TimeValLike};

/// For the rest of an escape sequence, over a slow link.
const ESCAPE_TIMEOUT_MS: u16 = 30;

#[derive(Debug, PartialEq)]
pub enum Key {
    /// Esc or Ctrl-C, or the terminal is gone.
    Stop,
    ShiftTab,
    Backspace,
    Char(char),
}

/// Keeps the terminal from echoing and from gathering lines, until it is dropped.
pub struct Keys {
    before: Termios,
    single: Termios,
}

impl Keys {
    pub fn take() -> io::Result<Self> {
        let before = termios::tcgetattr(io::stdin())?;
        let mut single = before.clone();
        single.local_flags -= LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG;
        single.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
        single.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
        termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &single)?;
        Ok(Self { before, single })
    }

    /// While it is on, the terminal changes neither keys nor output, as a command's own terminal does both.
    pub fn set_raw(&self, is_raw: bool) {
        let mut modes = self.single.clone();
        if is_raw {
            termios::cfmakeraw(&mut modes);
        }
        // What was typed before is not for the command, and what is left after it may be a password.
        // It fails only on a terminal that has hung up.
        let _ = termios::tcsetattr(io::stdin(), SetArg::TCSAFLUSH, &modes);
    }

    pub fn read_bytes(&self) -> Vec<u8> {
        more(0)
    }

    /// So that nothing typed before a question can answer it.
    pub fn discard(&self) {
        let _ = termios::tcflush(io::stdin(), FlushArg::TCIFLUSH);
    }

    pub fn read(&self, patience_ms: u16) -> Vec<Key> {
        let mut bytes = more(patience_ms);
        if bytes.ends_with(b"\x1b") {
            bytes.extend(more(ESCAPE_TIMEOUT_MS));
        }
        keys(&String::from_utf8_lossy(&bytes))
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        // It fails only on a terminal that has hung up.
        let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &self.before);
    }
}

fn more(patience_ms: u16) -> Vec<u8> {
    let input = io::stdin();
    let mut buffer = [0; 4096];
    // Input is /dev/tty where a hook has started the agent, and macOS cannot poll that.
    let mut ends = FdSet::new();
    let mut timeout = TimeVal::milliseconds(patience_ms.into());
    ends.insert(input.as_fd());
    if select(None, &mut ends, None, None, &mut timeout) != Ok(1) {
        return Vec::new();
    }
    match nix::unistd::read(&input, &mut buffer) {
        Ok(count @ 1..) => buffer[..count].to_vec(),
        _ => vec![b'\x03'],
    }
}

fn keys(typed: &str) -> Vec<Key> {
    let mut chars = typed.chars();
    let mut keys = Vec::new();
    while let Some(c) = chars.next() {
        keys.extend(match c {
            '\x03' => Some(Key::Stop),
            '\x7f' | '\x08' => Some(Key::Backspace),
            '\x1b' => match chars.next() {
                None | Some('\x1b') => Some(Key::Stop),
                Some('[' | 'O') => (chars.find(|c| ('@'..='~').contains(c)) == Some('Z')).then_some(Key::ShiftTab),
                Some(_) => None,
            },
            c => Some(Key::Char(c)),
        });
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_is_neither_escape_nor_its_letter() {
        assert_eq!(keys("\x1b[A\x1b[Zy\x1b"), [Key::ShiftTab, Key::Char('y'), Key::Stop]);
    }
}
