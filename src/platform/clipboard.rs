//! Boards on the clipboard.

use std::ffi::CStr;

use sdl2::{VideoSubsystem, sys};

use crate::app::Input;
use crate::text::{self, Text};

pub fn copy(video: &VideoSubsystem, text: &str) -> Result<(), String> {
    video.clipboard().set_clipboard_text(text)
}

/// The crate's own `clipboard_text` panics on text that is not UTF-8, so this asks SDL directly.
#[expect(unsafe_code)]
pub fn paste(_started: &VideoSubsystem) -> Result<Input, Text> {
    // SAFETY: video is running, and this is its thread, since the subsystem is not `Send`. SDL
    // returns null or a NUL-terminated string of ours, which is read and then freed once.
    unsafe {
        let text = sys::SDL_GetClipboardText();
        if text.is_null() {
            return Err(Text::quote(sdl2::get_error()));
        }
        let input = match CStr::from_ptr(text).to_bytes() {
            [] => Err(text::clipboard_is_empty()),
            bytes => Input::read(bytes),
        };
        sys::SDL_free(text.cast());
        input
    }
}
