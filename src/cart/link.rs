//! A link that opens a cart: the address of a minobox.html, with the cart's line as its fragment.

use crate::messages::{Problem, sharing as say, shorten};

/// Firefox opens no address of more than 2^20 characters.
const MAX_LENGTH: usize = 1_000_000;
/// A chat program would end the link at one of these.
const ENDS_A_LINK: &[u8] = b"\"()<>`";

/// Where a minobox.html is hosted.
#[derive(Clone, Debug, PartialEq)]
pub struct Page(String);

impl Page {
    /// Leaves out any fragment, so that an earlier link will do, and any name and password.
    pub fn at(address: &str) -> Result<Self, Problem> {
        let address = address.split('#').next().unwrap_or("").trim();
        let refusal = || say::no_address(shorten(address, 60));
        let (scheme, rest) = address.split_once("://").ok_or_else(refusal)?;
        let (site, path) = split_site(rest);
        let (scheme, site) = (scheme.to_lowercase(), site.rsplit('@').next().unwrap_or(site));
        let is_a_site = !site.is_empty() && !site.contains(char::is_whitespace);
        if !(matches!(&*scheme, "http" | "https") && is_a_site || scheme == "file") {
            return Err(refusal());
        }
        let encoded = |byte: u8| match byte.is_ascii_graphic() && !ENDS_A_LINK.contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        Ok(Self(format!("{scheme}://{site}{path}").bytes().map(encoded).collect()))
    }

    pub fn address(&self) -> &str {
        &self.0
    }

    /// Whether the address means something else on every other computer.
    pub fn is_local(&self) -> bool {
        let (site, _) = split_site(self.0.split_once("://").map_or("", |(_, rest)| rest));
        let host = site.split(':').next().unwrap_or(site);
        ["", "localhost", "127.0.0.1"].contains(&host) || site.starts_with("[::1]")
    }

    pub fn link(&self, line: &str) -> Result<String, Problem> {
        let link = format!("{}#{line}", self.0);
        if link.len() > MAX_LENGTH {
            Err(say::link_too_long(link.len(), MAX_LENGTH))
        } else {
            Ok(link)
        }
    }
}

fn split_site(after_scheme: &str) -> (&str, &str) {
    after_scheme.split_at(after_scheme.find(['/', '?']).unwrap_or(after_scheme.len()))
}
