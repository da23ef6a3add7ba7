//! Boards on the clipboard.

use std::ffi::CStr;

use sdl2::{VideoSubsystem, sys};

use crate::rules::reader::{ReadOptions, Reading, read_board};
use crate::text::{self, Text};

pub fn copy(video: &VideoSubsystem, text: &str) -> Result<(), String> {
    video.clipboard().set_clipboard_text(text)
}

/// The crate's own `clipboard_text` panics on text that is not UTF-8, so this asks SDL directly.
#[expect(unsafe_code)]
pub fn paste(_started: &VideoSubsystem) -> Result<Reading, Text> {
    // SAFETY: video is running, and this is its thread, since the subsystem is not `Send`. SDL
    // returns null or a NUL-terminated string of ours, which is read and then freed once.
    unsafe {
        let text = sys::SDL_GetClipboardText();
        if text.is_null() {
            return Err(Text::quote(sdl2::get_error()));
        }
        let board = match CStr::from_ptr(text).to_bytes() {
            [] => Err(text::clipboard_is_empty()),
            bytes => read_board(bytes, ReadOptions::default()).map_err(Text::from),
        };
        sys::SDL_free(text.cast());
        board
    }
}
