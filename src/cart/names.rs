//! Which names a cart's files and folders may have.

use super::Role;
use unicode_normalization::UnicodeNormalization;

/// Linux and macOS take these in a name, and Windows does not.
const NOT_ON_WINDOWS: &str = "*?\"<>|";
const LONGEST: usize = 120;

/// For comparing. Windows ignores capitals, and a Mac may store an accent apart from its letter.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Cannot lead out of a folder, or to a device.
pub fn is_plain(name: &str) -> bool {
    let odd = |c: char| c.is_control() || "/\\:".contains(c);
    !name.is_empty() && !name.contains(odd) && !Role::is_litter(name) && !is_device(name)
}

/// Every system can hold a file of this name.
pub fn is_portable(name: &str) -> bool {
    is_plain(name)
        && !name.contains(|c| NOT_ON_WINDOWS.contains(c))
        && !name.ends_with(['.', ' '])
        && name.len() <= LONGEST
}

/// Windows keeps these names for devices, whatever follows the dot.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or("").trim_end().to_lowercase();
    let numbered = stem.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || matches!(numbered, Some("com" | "lpt"))
}

pub fn plain(name: &str) -> &str {
    if is_plain(name) { name } else { "cart" }
}

/// The nearest name that every system can hold.
pub fn made_portable(name: &str) -> String {
    let is_odd = |c: char| c.is_control() || "/\\:".contains(c) || NOT_ON_WINDOWS.contains(c);
    let words: Vec<&str> = name.split(is_odd).map(str::trim).filter(|it| !it.is_empty()).collect();
    let joined = words.join("-");
    let name =
        joined[..joined.floor_char_boundary(LONGEST - 10)].trim_matches(['.', ' ', '#', '~']);
    match name {
        "" => "cart".into(),
        _ if is_portable(name) => name.into(),
        _ => format!("my-{name}"),
    }
}

/// Without the number that a second copy gets, as in `walls-2` or `walls (1)`.
pub fn without_number(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match numbered.or(name.rsplit_once('-')) {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem.trim_end(),
        _ => name,
    }
}

/// `name`, `name-2`, `name-3`... whichever is free first.
pub fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let name = if is_portable(plain(name)) { plain(name).into() } else { made_portable(name) };
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}

/// What the id of a copy with this name begins with.
pub fn id_stem(name: &str) -> String {
    let plain = name.chars().take(20).map(|c| if c.is_alphanumeric() { c } else { '-' });
    plain.chain(['-']).collect()
}
