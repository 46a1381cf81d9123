//! Carts inside other files: packed into a PNG of a cartridge, zipped, or in a web page.

use super::files::{MAX_BYTES, MAX_FILES};
use super::{CartFiles, Role, names};
use crate::gfx::{Canvas, Color, font, image};
use crate::messages::{Problem, files as say, shorten};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const FORMAT: u8 = 1;
const CHUNK: [u8; 4] = *b"mbOx";
/// A cart at its limit that does not compress, and its picture.
pub const MAX_PACKED_BYTES: u64 = 16 << 20;
/// A cart, with its earlier versions beside it.
const MAX_UNZIPPED_BYTES: u64 = 64 << 20;

/// Later releases open the pages that this one exports, so this stays as it is.
const PAGE_OPENING: &str = r#"<script id="cart" type="text/plain">"#;
const PAGE_CLOSING: &str = "</script>";

/// Lies beside the carts in a zip of everything that one user has made.
pub const SHELF_NOTE: &str = "all-my-carts.md";

/// Paths, split at their slashes, and contents.
pub type Zipped = Vec<(Vec<String>, Result<Vec<u8>, Problem>)>;

pub fn pack(cart: &CartFiles, title: &str, screen: &Canvas) -> Vec<u8> {
    let zipped = zip_with_comment(cart.clone().in_a_folder().files.iter(), &cart.name);
    let (chunk, mut png) = ([&[FORMAT], &zipped[..]].concat(), Vec::new());
    image::write_png(&mut png, &cartridge(title, screen), Some((CHUNK, &chunk)))
        .expect("a cart within its limits fits in a chunk, and memory takes any write");
    png
}

/// `file` is only for messages.
pub fn unpack(file: &str, png: &[u8]) -> Result<CartFiles, Problem> {
    let (&format, zipped) =
        find_chunk(file, png)?.split_first().ok_or_else(|| say::pack_damaged(file))?;
    if format != FORMAT {
        return Err(say::newer_format(format, FORMAT));
    }
    let comment = ZipArchive::new(Cursor::new(zipped))
        .map_err(|_| say::pack_damaged(file))?
        .comment()
        .to_vec();
    let mut cart = CartFiles {
        name: shorten(&String::from_utf8_lossy(&comment), 100),
        ..CartFiles::default()
    };
    for (path, bytes) in unzip(file, zipped, MAX_BYTES, |_| true)? {
        match &path[..] {
            [name] if names::is_plain(name) => cart.files.insert(name.clone(), bytes?),
            _ => return Err(say::pack_path(path.join("/"))),
        };
    }
    if cart.files.len() > MAX_FILES { Err(say::too_many_files(MAX_FILES)) } else { Ok(cart) }
}

/// The files that are `wanted`, by their last name, up to `most` bytes in all.
pub fn unzip(
    file: &str,
    zipped: &[u8],
    most: u64,
    wanted: impl Fn(&str) -> bool,
) -> Result<Zipped, Problem> {
    let mut zip = ZipArchive::new(Cursor::new(zipped)).map_err(|_| say::pack_damaged(file))?;
    let (mut found, mut room) = (Vec::new(), most);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| say::pack_damaged(file))?;
        // Windows writes names in its own code page, and sometimes with backslashes.
        let name = String::from_utf8(entry.name_raw().to_vec())
            .or_else(|_| entry.name().map(String::from));
        let path: Vec<String> =
            name.unwrap_or_default().split(['/', '\\']).map(String::from).collect();
        if entry.is_dir() || !path.last().is_some_and(|name| wanted(name)) {
            continue;
        }
        let (mut bytes, allowed) = (Vec::new(), room.min(MAX_PACKED_BYTES));
        let read = entry.take(allowed + 1).read_to_end(&mut bytes);
        room = room.saturating_sub(bytes.len() as u64);
        found.push((
            path,
            match read {
                Ok(length) if length as u64 <= allowed => Ok(bytes),
                Ok(_) => Err(say::file_too_big(file, MAX_BYTES >> 20)),
                Err(_) => Err(say::pack_damaged(file)),
            },
        ));
    }
    Ok(found)
}

/// A zip of these paths and contents. The paths must all differ.
pub fn zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    zip_with_comment(files.iter().map(|(path, bytes)| (path, bytes)), "")
}

/// The one cart in a zip, such as a Hand in file. `file` is its name.
pub fn cart_in_zip(file: &str, zipped: &[u8]) -> Result<CartFiles, Problem> {
    let mut folders: BTreeMap<Vec<String>, Vec<_>> = BTreeMap::new();
    for (mut path, bytes) in unzip(file, zipped, MAX_UNZIPPED_BYTES, names::is_plain)? {
        let name = path.pop().unwrap_or_default();
        folders.entry(path).or_default().push((name, bytes));
    }
    folders.retain(|path, files| {
        let has_main = files.iter().any(|(name, _)| Role::of(name) == Some(Role::Main));
        has_main && !path.iter().any(|folder| Role::is_litter(folder) && folder != ".")
    });
    if folders.len() > 1 {
        let carts: Vec<String> = folders.keys().map(|path| path.join("/")).collect();
        return Err(say::several_carts_inside(file, shorten(&carts.join(", "), 200)));
    }
    let (path, files) = folders.pop_first().ok_or_else(|| say::no_cart_inside(file))?;
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let name = names::plain(path.last().map_or(stem, String::as_str)).into();
    let files: Result<_, Problem> = files.into_iter().map(|(name, it)| Ok((name, it?))).collect();
    CartFiles { name, files: files?, lone: None }.without_strays().within_limits()
}

/// The cart that a page was exported with, if any. `file` is only for messages.
pub fn cart_in_page(file: &str, page: &str) -> Option<Result<CartFiles, Problem>> {
    let [_, packed, _] = split_page(page).filter(|[_, packed, _]| !packed.is_empty())?;
    let png = BASE64_STANDARD.decode(packed).map_err(|_| say::pack_damaged(file));
    Some(png.and_then(|png| unpack(file, &png)))
}

/// Any cart that `page` already holds is replaced. `None` if it has no place for one.
/// The cart goes in as base64, so no text of its own can be markup.
pub fn page_with_cart(page: &str, cart: &CartFiles) -> Option<String> {
    let [before, _, after] = split_page(page)?;
    let packed = BASE64_STANDARD.encode(pack(cart, &cart.name, &Canvas::screen()));
    Some([before, PAGE_OPENING, &packed, PAGE_CLOSING, after].concat())
}

/// A cart that is sent to others must unpack on their computers too.
pub fn check_names(cart: &CartFiles) -> Result<(), Problem> {
    let is_lone = |name: &String| cart.lone.as_ref() == Some(name);
    let mut seen: HashMap<String, &String> = HashMap::new();
    for name in cart.files.keys().filter(|name| !is_lone(name)) {
        if !names::is_portable(name) {
            return Err(say::not_portable(name));
        }
        if let Some(twin) = seen.insert(name.to_lowercase(), name) {
            return Err(say::twin_files(twin, name));
        }
    }
    Ok(())
}

fn zip_with_comment<'a>(
    mut files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>,
    comment: &str,
) -> Vec<u8> {
    let mut write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(comment)?;
        for (path, bytes) in &mut files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the paths all differ, and memory takes any write")
}

fn split_page(page: &str) -> Option<[&str; 3]> {
    let (before, rest) = page.split_once(PAGE_OPENING)?;
    let (packed, after) = rest.split_once(PAGE_CLOSING)?;
    after.contains("</html>").then_some([before, packed, after])
}

fn find_chunk<'a>(file: &str, png: &'a [u8]) -> Result<&'a [u8], Problem> {
    let mut rest =
        png.strip_prefix(b"\x89PNG\r\n\x1a\n").ok_or_else(|| say::just_a_picture(file))?;
    while let Some((&[a, b, c, d, ref name @ ..], body)) = rest.split_first_chunk::<8>() {
        let Some((bytes, after)) = body.split_at_checked(u32::from_be_bytes([a, b, c, d]) as usize)
        else {
            break;
        };
        match name {
            b"IEND" => return Err(say::just_a_picture(file)),
            _ if *name == CHUNK => return Ok(bytes),
            _ => rest = after.get(4..).unwrap_or_default(),
        }
    }
    Err(say::pack_damaged(file))
}

fn cartridge(title: &str, screen: &Canvas) -> Canvas {
    const SHELL: Color = Color(0x4a5170);
    let (light, dark) = (SHELL.mixed(Color::WHITE, 25), SHELL.mixed(Color::BLACK, 45));
    let mut picture = Canvas::new(384, 400);
    picture.clear(Color(0x11131f));
    for (x, y, width, height, color) in [
        (44, 350, 296, 42, Color(0x14502f)),
        (8, 8, 368, 356, dark),
        (8, 8, 364, 352, light),
        (12, 12, 360, 348, SHELL),
        (28, 44, 328, 286, dark),
        (32, 48, 320, 34, Color(0xf4ecd8)),
    ] {
        picture.fill_rect(x, y, width, height, color);
    }
    (0..4).for_each(|groove| picture.fill_rect(28, 18 + groove * 6, 328, 2, dark));
    (0..24).for_each(|pin| picture.fill_rect(50 + pin * 12, 368, 8, 24, Color(0xe0b040)));
    picture.paste(screen, 32, 86);
    let title = shorten(&title.replace(char::is_control, " "), 22);
    font::draw(&mut picture, &title, 192 - font::width(&title), 56, 2, Color(0x232742));
    font::draw(&mut picture, "MINOBOX", 150, 336, 2, light.mixed(Color::WHITE, 30));
    picture
}
