//! The forms of a URL that a deny rule is compared with.

use percent_encoding::percent_decode_str;

use crate::http::Uri;

/// The URL as it is given and in its normal form, the latter also without its scheme, its path or both.
pub(super) fn spellings(url: &str) -> Vec<String> {
    let mut found = vec![url.to_owned()];
    let Ok(uri) = url.parse::<Uri>() else { return found };
    let (Some(scheme), Some(host)) = (uri.scheme_str(), uri.host()) else { return found };
    let host = host.trim_end_matches('.').to_lowercase();
    let port = uri.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    let with_query = uri.query().map(|query| format!("{path}?{query}"));
    for site in [format!("{host}:{port}"), host] {
        for rest in ["", &path].into_iter().chain(with_query.as_deref()) {
            found.extend([format!("{scheme}://{site}{rest}"), format!("{site}{rest}")]);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::spellings;

    #[test]
    fn case_port_user_and_escapes_hide_no_page() {
        for url in ["HTTPS://Example.COM/a", "https://example.com.:443/a", "https://me@example.com/%61?b"] {
            for wanted in ["https://example.com/a", "https://example.com", "example.com/a", "example.com"] {
                assert!(spellings(url).contains(&wanted.to_owned()), "{url} {wanted}");
            }
        }
        assert!(!spellings("https://example.com@example.org/").contains(&"example.com".to_owned()));
    }
}
