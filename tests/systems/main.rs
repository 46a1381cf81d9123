//! Minobox on other systems than X11. scripts/test-systems sets them up.

#![cfg(target_os = "linux")]

// The tests of tests/cli use the rest of these two.
#[allow(dead_code)]
#[path = "../cli/window/desktop.rs"]
mod desktop;
#[allow(dead_code)]
#[path = "../cli/support.rs"]
mod support;

mod live_edit;
mod wayland;
mod windows;
