//! minobox.exe is a console program, so that a terminal waits for its commands. A double click
//! should still show nothing but the studio.

#![allow(unsafe_code)]

use std::io::{IsTerminal, stderr};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Closes a console that was opened for this program alone. From Windows 11 24H2 on, the manifest
/// keeps it from opening.
pub fn close_if_ours() {
    let mut processes = [0; 2];
    // SAFETY: The list has room for the two ids that are asked for.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    if sharing != 1 || !stderr().is_terminal() {
        return;
    }
    // SAFETY: Nothing else holds these handles. They are forgotten once they are closed, or
    // messages would go into whichever file next got the same number.
    unsafe {
        FreeConsole();
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            SetStdHandle(stream, null_mut());
        }
    }
}

/// Shows `text` in a dialog if there is nowhere to print it.
pub fn show_if_unseen(text: &str) {
    if stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        // SAFETY: Both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Minobox"), MB_ICONERROR) };
    }
}
