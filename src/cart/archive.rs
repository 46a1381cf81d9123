//! Carts inside other files: packed into a PNG of a cartridge, or zipped.

use super::files::{MAX_BYTES, MAX_FILES};
use super::{CartFiles, Role};
use crate::gfx::{Canvas, Color, font, image};
use crate::messages::{Problem, files as say, shorten};
use std::io::{self, Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const FORMAT: u8 = 1;
const CHUNK: [u8; 4] = *b"mbOx";
/// A cart at its limit that does not compress, and its picture.
pub const MAX_PACKED_BYTES: u64 = 16 << 20;

/// Lies beside the carts in a zip of everything that one user has made.
pub const SHELF_NOTE: &str = "all-my-carts.md";

/// Paths, split at their slashes, and contents.
pub type Zipped = Vec<(Vec<String>, Result<Vec<u8>, Problem>)>;

pub fn pack(cart: &CartFiles, title: &str, screen: &Canvas) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(cart.name.as_str())?;
        for (name, bytes) in &cart.clone().in_a_folder().files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        let (chunk, mut png) = ([&[FORMAT], &zip.finish()?.into_inner()[..]].concat(), Vec::new());
        image::write_png(&mut png, &cartridge(title, screen), Some((CHUNK, &chunk))).map(|()| png)
    };
    write().expect("a cart within its limits fits in a zip, and memory takes any write")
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
            [name] if is_plain_name(name) => cart.files.insert(name.clone(), bytes?),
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

/// Safe to make in a folder, on every system.
pub fn is_plain_name(name: &str) -> bool {
    let odd = |c: char| c.is_control() || "/\\:".contains(c);
    !name.is_empty()
        && !name.contains(odd)
        && !Role::is_litter(name)
        && !super::save_file::is_device(name)
}

pub fn plain_name(name: &str) -> &str {
    if is_plain_name(name) { name } else { "cart" }
}

/// `name`, `name-2`, `name-3`... whichever is free first.
pub fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let name = plain_name(name);
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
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
