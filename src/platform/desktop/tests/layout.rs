use crate::gfx::{Canvas, Color};
use crate::platform::desktop::frame::Frame;
use crate::platform::desktop::layout::Layout;
use winit::dpi::PhysicalSize;

fn black_but_for(x: i64, y: i64) -> Frame {
    let (mut canvas, mut frame) = (Canvas::screen(), Frame::default());
    canvas.pixel(x, y, Color(0x123456));
    frame.take_canvas(&canvas);
    frame
}

#[test]
fn the_picture_is_scaled_by_a_whole_number_and_letterboxed() {
    let layout = Layout::of(PhysicalSize::new(700, 500), [320, 240]);
    let mut window = vec![7; 700 * 500];
    layout.copy(&black_but_for(0, 0), &mut window, 700);
    let lit: Vec<_> =
        (0..window.len()).filter(|&i| window[i] != 0).map(|i| (i % 700, i / 700)).collect();
    assert_eq!(lit, [(30, 10), (31, 10), (30, 11), (31, 11)]);
    assert_eq!([layout.to_screen(33.9, 12.0), layout.to_screen(0.0, 499.0)], [(1, 1), (0, 239)]);
}

#[test]
fn a_window_of_one_pixel_shows_the_middle() {
    let (layout, mut window) = (Layout::of(PhysicalSize::new(1, 1), [320, 240]), [0]);
    layout.copy(&black_but_for(159, 119), &mut window, 1);
    assert_eq!(window, [0x123456]);
}
