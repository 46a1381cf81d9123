//! Between paths and the `file:` addresses that editors use for them.

use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};
use std::path::{Path, PathBuf};

const IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const IN_A_PATH: &AsciiSet = &IN_A_NAME.remove(b'/').remove(b':');
const NEVER_BARE: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

pub fn to_path(uri: &str) -> Option<PathBuf> {
    path_on(uri, cfg!(windows)).map(PathBuf::from)
}

pub fn from_path(path: &Path) -> String {
    uri_on(&path.to_string_lossy(), cfg!(windows))
}

/// Another file of the same folder, which stays spelt as the editor spells it.
pub fn beside(uri: &str, name: &str) -> String {
    let folder = uri.rsplit_once('/').map_or(uri, |(folder, _)| folder);
    format!("{folder}/{}", utf8_percent_encode(name, IN_A_NAME))
}

/// Some editors leave a bracket or an accent bare, which lsp-types would refuse.
pub fn escaped(uri: &str) -> String {
    utf8_percent_encode(uri, NEVER_BARE).to_string()
}

pub(super) fn path_on(uri: &str, is_windows: bool) -> Option<String> {
    let (_, rest) =
        uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = percent_decode_str(rest).decode_utf8().ok()?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", &*rest),
    };
    let is_here = host.is_empty() || host.eq_ignore_ascii_case("localhost");
    if !is_windows {
        return is_here.then(|| path.into());
    }
    let path = match path.as_bytes() {
        [b'/', _, b':', ..] if is_here => path[1..].into(),
        [b'/', b'/', ..] if is_here => path.into(),
        _ if host.ends_with(':') => format!("{host}{path}"),
        _ => format!("//{host}{path}"),
    };
    Some(path.replace('/', r"\"))
}

pub(super) fn uri_on(path: &str, is_windows: bool) -> String {
    let path = if is_windows { path.replace('\\', "/") } else { path.into() };
    let before = match path.as_bytes() {
        [b'/', b'/', ..] if is_windows => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    format!("{before}{}", utf8_percent_encode(&path, IN_A_PATH))
}
