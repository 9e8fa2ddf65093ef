//! The part of a long output that a model gets.

use cyx_core::text::clipped;

/// Cuts output to about `max_bytes`: the start, the end, and the first lines in between that mention an error.
pub(crate) fn excerpt(output: &str, max_bytes: usize) -> String {
    if output.len() <= max_bytes {
        return output.to_owned();
    }
    let head = &output[..output.floor_char_boundary(max_bytes / 8)];
    let tail = &output[output.ceil_char_boundary(output.len() - max_bytes / 2)..];
    let mentions_error = |line: &&str| {
        let line = line.to_lowercase();
        ["error", "fatal", "fail", "panic", "exception", "denied", "cannot", "not found"]
            .iter()
            .any(|it| line.contains(it))
    };
    let mut middle = String::new();
    let remaining = max_bytes - head.len() - tail.len();
    for line in output[head.len()..output.len() - tail.len()].lines().filter(mentions_error) {
        let line = clipped(line, 300);
        if middle.len() + line.len() > remaining {
            break;
        } else if !middle.contains(&line) {
            middle += &format!("{line}\n");
        }
    }
    format!("{head}\n[… only lines about errors are kept from here …]\n{middle}[… the end follows …]\n{tail}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_error_in_the_middle_of_long_output_is_kept() {
        let noise = "compiling é\n".repeat(5000);
        let kept = super::excerpt(&format!("{noise}error: no zlib\n{noise}done\n"), 4000);
        assert!(kept.len() < 4200 && kept.contains("error: no zlib") && kept.ends_with("done\n"), "{kept}");
    }
}
