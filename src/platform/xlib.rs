//! Two defaults of Xlib that SDL leaves in place, and that do not suit the game.

use std::ffi::{c_int, c_ulong, c_void};

use sdl2::sys;

use super::console;
use crate::text;

/// The start of Xlib's `XErrorEvent`.
#[repr(C)]
struct ErrorEvent {
    kind: c_int,
    display: *mut c_void,
    resource: c_ulong,
    serial: c_ulong,
    error: u8,
    request: u8,
}

type Handler = extern "C" fn(*mut c_void, &ErrorEvent) -> c_int;
type SetHandler = unsafe extern "C" fn(Handler) -> Option<Handler>;

/// `BadWindow`: the window is gone, so no one is waiting for the request.
const WINDOW_IS_GONE: u8 = 3;

extern "C" fn carry_on(_display: *mut c_void, &ErrorEvent { error, request, .. }: &ErrorEvent) -> c_int {
    if error != WINDOW_IS_GONE {
        console::warn(text::console::x_server_refused(request, error));
    }
    0
}

/// Keeps Xlib from ending the game when the X server refuses a request. SDL makes requests that can
/// come too late: it answers a program that asked for the clipboard and has closed, and it wakes a
/// window that it then destroys.
///
/// Must come before SDL starts, which passes errors on to the handler that it finds. Neither SDL
/// nor the crate has a call for this, and linking Xlib would keep the game from systems without it.
#[expect(unsafe_code)]
pub fn survive_errors() {
    if !cfg!(target_os = "linux") {
        return;
    }
    // SAFETY: both names end in NUL, and both results are checked for null. The library is never
    // unloaded, and the types above are those of its header, Xlib.h.
    unsafe {
        let xlib = sys::SDL_LoadObject(c"libX11.so.6".as_ptr());
        if xlib.is_null() {
            return;
        }
        let function = sys::SDL_LoadFunction(xlib, c"XSetErrorHandler".as_ptr());
        if let Some(set_handler) = std::mem::transmute::<*mut c_void, Option<SetHandler>>(function) {
            set_handler(carry_on);
        }
    }
}

/// Spares Xlib reading its table of compose keys, which would take up to half of the start. The game
/// takes no text. This must come before the program has a second thread.
#[expect(unsafe_code)]
pub fn skip_compose_table() {
    if cfg!(target_os = "linux") {
        // SAFETY: no other thread exists that could read the environment. Xlib has no other way to be told.
        unsafe { std::env::set_var("XCOMPOSEFILE", "/dev/null") }
    }
}
