//! The least that a winit and pixels program can do: open a window and fill it with red.

use pixels::{Pixels, SurfaceTexture};
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// What Minobox opens on the benchmark's screen.
const SIZE: PhysicalSize<u32> = PhysicalSize::new(640, 480);

struct App(Option<Pixels<'static>>);

pub fn show() {
    EventLoop::new().expect("a display").run_app(&mut App(None)).expect("an event loop");
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_inner_size(SIZE);
        let window = Arc::new(event_loop.create_window(attributes).expect("a window"));
        let surface = SurfaceTexture::new(SIZE.width, SIZE.height, window);
        self.0 = Some(Pixels::new(320, 240, surface).expect("a GPU driver"));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let (WindowEvent::RedrawRequested, Some(pixels)) = (event, &mut self.0) {
            pixels.frame_mut().as_chunks_mut().0.fill([0xff, 0, 0, 0xff]);
            pixels.render().expect("a frame");
        }
    }
}
