//! The photos are 32 by 16 pixels: red and green above, and blue and white below.

use crate::gfx::import::{Fault, read};
use crate::gfx::sheet::{self, Cutting};
use crate::gfx::{Canvas, Color, Sprite, Tilemap, image};
use gif::DisposalMethod;

const PLAIN: &[u8] = include_bytes!("photos/plain.jpg");

/// The initial of the colour in each quarter, in reading order.
fn quarters(picture: &Sprite) -> String {
    let initial = |(x, y): (usize, usize)| {
        let color = picture.get(picture.width() * x / 4, picture.height() * y / 4).unwrap();
        match color.rgb().map(|part| part > 160) {
            [true, false, false] => 'r',
            [false, true, false] => 'g',
            [false, false, true] => 'b',
            [true, true, true] => 'w',
            _ => '-',
        }
    };
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(initial).iter().collect()
}

#[test]
fn every_kind_of_jpeg_is_read() {
    for (bytes, wanted) in [
        (PLAIN, "rgbw"),
        (include_bytes!("photos/progressive.jpg"), "rgbw"),
        (include_bytes!("photos/cmyk.jpg"), "rgbw"),
        (include_bytes!("photos/grey.jpg"), "---w"),
    ] {
        let picture = &read(bytes).unwrap()[0];
        assert_eq!((picture.width(), picture.height(), &*quarters(picture)), (32, 16, wanted));
    }
}

#[test]
fn a_photo_is_turned_as_the_camera_was_held() {
    let wanted = ["rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"];
    for (turn, wanted) in (1..).zip(wanted) {
        for tiff in [
            [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, turn][..]].concat(),
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[turn, 0][..]].concat(),
        ] {
            let bytes =
                [b"\xff\xd8\xff\xe1\0\x22Exif\0\0", &tiff[..], &[0; 6], &PLAIN[2..]].concat();
            let picture = &read(&bytes).unwrap()[0];
            assert_eq!((&*quarters(picture), picture.width() == 16), (wanted, turn > 4));
        }
    }
}

/// Each frame is one pixel: its column, its colour, and what becomes of it.
fn gif(width: u16, frames: &[(u16, u8, DisposalMethod)]) -> Vec<u8> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, 1, &[0, 0, 0, 0, 0, 1, 0, 0, 2]).unwrap();
    for &(left, color, dispose) in frames {
        let frame = gif::Frame::from_indexed_pixels(1, 1, [color], Some(0));
        encoder.write_frame(&gif::Frame { left, dispose, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn digits(picture: &Sprite) -> String {
    sheet::colors(picture).map(|color| color.map_or(".".into(), |it| it.0.to_string())).collect()
}

#[test]
fn a_gifs_frames_are_what_a_browser_shows() {
    use DisposalMethod::{Background, Keep, Previous};
    let bytes =
        gif(3, &[(0, 1, Keep), (0, 2, Previous), (1, 2, Background), (0, 0, Keep), (2, 1, Keep)]);
    let frames = Vec::from_iter(read(&bytes).unwrap().iter().map(digits));
    assert_eq!(frames, ["1..", "2..", "12.", "1..", "1.1"]);
}

#[test]
fn what_is_too_big_is_refused_by_its_header() {
    assert_eq!(
        read(&gif(60_000, &[(0, 1, DisposalMethod::Keep)])),
        Err(Fault::TooBig(60_000, 1, 4096))
    );
    assert_eq!(read(&gif(1, &[(0, 1, DisposalMethod::Keep); 257])), Err(Fault::TooLong(256)));
    assert_eq!(read(&image::png_bytes(&Canvas::new(4097, 1))), Err(Fault::TooBig(4097, 1, 4096)));
    let mut huge = PLAIN.to_vec();
    let size = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap() + 5;
    huge[size..size + 4].fill(0xff);
    assert_eq!(read(&huge), Err(Fault::TooBig(65_535, 65_535, 8192)));
    assert_eq!(read(b"RIFF....WEBP"), Err(Fault::OtherFormat));
}

#[test]
fn a_file_that_is_cut_off_is_refused_and_one_that_is_spoilt_does_no_harm() {
    for bytes in
        [PLAIN, include_bytes!("photos/progressive.jpg"), &gif(2, &[(1, 1, DisposalMethod::Keep)])]
    {
        for at in 4..bytes.len() - 1 {
            assert_eq!(read(&bytes[..at]), Err(Fault::Damaged), "cut at {at}");
            let mut spoilt = bytes.to_vec();
            spoilt[at] ^= 0x81;
            assert!(read(&spoilt).iter().all(|frames| frames.iter().all(|it| it.area() > 0)));
        }
    }
}

fn picture(rows: &[&str]) -> Sprite {
    let colors = rows.iter().flat_map(|row| row.chars()).map(|it| it.to_digit(10).map(Color));
    Sprite::from_colors(rows[0].len(), colors)
}

#[test]
fn a_sheet_is_cut_without_its_gaps_and_its_empty_and_repeated_tiles() {
    let sheet = picture(&["99999999999", "9129..93.95", "99999999999", "93.91294495"]);
    let cutting = Cutting { tile: (2, 1), gap: 1, border: 1 };
    assert_eq!(Vec::from_iter(cutting.tiles(&sheet).map(|it| digits(&it))), ["12", "3.", "44"]);
    assert_eq!(Cutting { border: 64, ..cutting }.tiles(&sheet).count(), 0);
}

#[test]
fn a_smaller_picture_has_the_average_of_what_shows() {
    assert_eq!(digits(&sheet::shrunk(&picture(&["248...", "248..1"]), (3, 1))), "38.");
    assert_eq!(sheet::fitted((4000, 3), (320, 240)), (320, 1));
}

#[test]
fn a_sprite_that_is_bigger_than_its_tile_is_drawn_whole_from_anywhere() {
    let tree = picture(&["12345", "6789.", "1.2.3"]);
    let mut map = Tilemap::new((3, 2), (2, 1), [('t', Some("tree".into()))]);
    map.set(2, 1, 't');
    let sprites = [("tree".into(), tree.clone())].into();
    for (x, y) in (-10..6).flat_map(|x| (-5..5).map(move |y| (x, y))) {
        let (mut drawn, mut wanted) = (Canvas::new(4, 3), Canvas::new(4, 3));
        map.draw(&mut drawn, (x, y), &sprites, |_| std::iter::empty());
        tree.draw(&mut wanted, x + 4, y + 1, 1);
        assert_eq!(drawn.pixels(), wanted.pixels(), "at {x}, {y}");
    }
}
