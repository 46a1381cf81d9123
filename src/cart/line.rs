//! A cart or a piece file as one line of text, alone or at the end of a link.
//!
//! The line has only capitals and digits. No chat program takes those for markup or for the end of a
//! link, and a QR code holds them tightly. So whatever else turns up inside a line can be passed over.

use super::files::{MAX_BYTES, MAX_FILES};
use super::{CartFiles, archive, is_piece_file, names, text};
use crate::messages::{Problem, files, sharing as say, shorten};
use data_encoding::BASE32_NOPAD;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};
use percent_encoding::percent_decode;
use std::io::Read;

const FORMAT: u32 = 1;
/// The format's number and an `X` follow.
const OPENING: &str = "MINOBOXCART";
/// No data looks like this, since base 32 has no 0.
const CLOSING: &str = "0END";
/// That many first letters of the data come from its checksum, and so tell one cart from another.
const TELLING_LETTERS: usize = 6;
/// A cart at its limit, and the names of its files.
const MAX_UNPACKED_BYTES: u64 = MAX_BYTES + (1 << 18);
/// A link can go through several mail filters, and each encodes it once more.
const MOST_ENCODINGS: usize = 4;

/// `cart` may be a lone piece file.
pub fn write(cart: &CartFiles) -> Result<String, Problem> {
    let cart = if cart.is_a_lone_piece() { cart.clone() } else { cart.clone().in_a_folder() };
    archive::check_names(&cart)?;
    let cart = cart.within_limits()?;
    let mut plain = format!("{}\n", names::plain(&cart.name)).into_bytes();
    for (name, bytes) in &cart.files {
        let name = if names::is_plain(name) { name.clone() } else { names::made_portable(name) };
        plain.extend(format!("{name}\n{}\n", bytes.len()).bytes());
        plain.extend(bytes);
    }
    Ok(sealed(&plain))
}

pub(super) fn sealed(plain: &[u8]) -> String {
    let mut packed = Vec::new();
    let mut encoder = DeflateEncoder::new(plain, Compression::best());
    encoder.read_to_end(&mut packed).expect("memory takes any write");
    let data = BASE32_NOPAD.encode(&[&checksum(&packed), &packed[..]].concat());
    format!("{OPENING}{FORMAT}X{data}{CLOSING}")
}

/// The cart that is somewhere in `text`. `None` if there is no sign of one.
pub fn find(text: &str) -> Option<Result<CartFiles, Problem>> {
    let capitals = capitals_of(text);
    let lines: Vec<_> = capitals.split(OPENING).skip(1).filter_map(format_and_rest).collect();
    if lines.is_empty() {
        return is_a_stump(text, &capitals).then(|| Err(say::cut_off()));
    }
    Some(the_one_of(&lines).and_then(|packed| unpack(&packed)))
}

/// Whether a file of that name is looked through for a line. The others have formats of their own.
pub fn may_be_in(file: &str) -> bool {
    let ending = file.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase();
    !["png", "zip", "html", "htm", "rhai", "yaml", "yml"].contains(&&*ending)
}

/// Like `find`, for a file in any encoding.
pub fn find_in_file(bytes: &[u8]) -> Option<Result<CartFiles, Problem>> {
    find(&text::decode(bytes))
}

/// Without the line ends, quote marks, markup and percent signs that it has picked up on its way.
fn capitals_of(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..MOST_ENCODINGS {
        if bytes.contains(&b'%') {
            bytes = percent_decode(&bytes).collect();
        }
    }
    if !text.contains(OPENING) && text.contains(&format!("{}{FORMAT}x", OPENING.to_lowercase())) {
        bytes.make_ascii_uppercase();
    }
    let is_kept = |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
    bytes.into_iter().filter(is_kept).map(char::from).collect()
}

fn format_and_rest(line: &str) -> Option<(u32, &str)> {
    let (format, rest) = line.split_once('X')?;
    Some((format.parse().ok()?, rest))
}

/// A line that was cut off inside its opening, or that has lost its beginning.
fn is_a_stump(text: &str, capitals: &str) -> bool {
    const LEAST_LETTERS: usize = 40;
    let last_word = text.trim_end().rsplit(['#', '\n']).next().unwrap_or("");
    let is_a_head = last_word.starts_with("MINOBOXC") && last_word.len() <= OPENING.len() + 1;
    let is_data = |before: &str| {
        before.bytes().rev().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7')).count()
            >= LEAST_LETTERS
    };
    let is_a_tail = capitals.split_once(CLOSING).is_some_and(|(before, _)| is_data(before));
    is_a_head || is_a_tail && text.contains(CLOSING)
}

/// A mail may show a link twice, and shorten it once.
fn the_one_of(lines: &[(u32, &str)]) -> Result<Vec<u8>, Problem> {
    let start = |rest: &str| rest[..rest.len().min(TELLING_LETTERS)].to_owned();
    let (_, longest) = lines.iter().max_by_key(|(_, rest)| rest.len()).unwrap_or(&lines[0]);
    if !lines.iter().all(|(_, rest)| longest.starts_with(&start(rest))) {
        return Err(say::several_carts());
    }
    let checked = |&(format, rest): &(u32, &str)| {
        if format > FORMAT {
            return Err(say::newer_text(format, FORMAT));
        }
        let (data, _) = rest.split_once(CLOSING).ok_or_else(say::cut_off)?;
        let bytes = BASE32_NOPAD
            .decode(data.as_bytes())
            .ok()
            .filter(|_| format == FORMAT)
            .unwrap_or_default();
        match bytes.split_first_chunk() {
            Some((sum, packed)) if *sum == checksum(packed) => Ok(packed.to_vec()),
            _ => Err(say::altered()),
        }
    };
    lines[1..].iter().fold(checked(&lines[0]), |found, line| found.or_else(|_| checked(line)))
}

fn unpack(packed: &[u8]) -> Result<CartFiles, Problem> {
    let mut plain = Vec::new();
    let mut decoder = DeflateDecoder::new(packed).take(MAX_UNPACKED_BYTES + 1);
    if decoder.read_to_end(&mut plain).map_err(|_| say::altered())? as u64 > MAX_UNPACKED_BYTES {
        return Err(say::unpacks_to_too_much(MAX_BYTES >> 20));
    }
    let mut rest = &plain[..];
    let name = names::plain(&shorten(take_line(&mut rest)?, 100)).into();
    let mut cart = CartFiles { name, ..CartFiles::default() };
    while !rest.is_empty() && cart.files.len() <= MAX_FILES {
        let name = take_line(&mut rest)?;
        let length: usize = take_line(&mut rest)?.parse().map_err(|_| say::altered())?;
        let bytes = rest.split_off(..length).ok_or_else(say::altered)?;
        if !names::is_plain(name) {
            return Err(files::pack_path(shorten(name, 100)));
        } else if cart.files.insert(name.into(), bytes.into()).is_some() {
            return Err(say::altered());
        }
    }
    cart.lone = cart.files.keys().find(|it| cart.files.len() == 1 && is_piece_file(it)).cloned();
    cart.within_limits()
}

fn take_line<'a>(rest: &mut &'a [u8]) -> Result<&'a str, Problem> {
    let end = rest.iter().position(|byte| *byte == b'\n').ok_or_else(say::altered)?;
    let line = str::from_utf8(&rest[..end]).map_err(|_| say::altered());
    *rest = &rest[end + 1..];
    line
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}
