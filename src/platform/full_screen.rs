//! Takes the window to the full screen, and back to where it was.
//!
//! The desktop does both when it is asked. But on X11 there may be no window manager to ask, so there a
//! window that has no frame also places itself.

use sdl2::rect::Rect;
use sdl2::video::{FullscreenType, Window};

#[derive(Default)]
pub struct FullScreen {
    /// It is remembered, because for a moment after leaving the full screen the frame seems to be gone.
    has_had_a_frame: bool,
    /// Where the window was, while it covers a screen by its own doing. On top of SDL 3 nothing else says
    /// that it does, since there only a window manager's answer counts.
    came_from: Option<Rect>,
}

impl FullScreen {
    pub fn is_on(&self, window: &Window) -> bool {
        self.came_from.is_some() || window.fullscreen_state() != FullscreenType::Off
    }

    /// SDL must have read the events that followed the window's opening, which bring its frame and its place.
    pub fn toggle(&mut self, window: &mut Window) -> Result<(), String> {
        if self.is_on(window) { self.leave(window) } else { self.enter(window) }
    }

    fn enter(&mut self, window: &mut Window) -> Result<(), String> {
        self.has_had_a_frame |= window.border_size().is_ok_and(|borders| borders != (0, 0, 0, 0));
        let may_be_unmanaged = window.subsystem().current_video_driver() == "x11" && !self.has_had_a_frame;
        if let Some(screen) = screen_of(window).filter(|_| may_be_unmanaged) {
            let ((x, y), (width, height)) = (window.position(), window.size());
            self.came_from = Some(Rect::new(x, y, width, height));
            place(window, screen)?;
        }
        window.set_fullscreen(FullscreenType::Desktop)
    }

    fn leave(&mut self, window: &mut Window) -> Result<(), String> {
        window.set_fullscreen(FullscreenType::Off)?;
        self.came_from.take().map_or(Ok(()), |area| place(window, area))
    }
}

/// The display that has the window's middle.
pub fn screen_of(window: &Window) -> Option<Rect> {
    window.subsystem().display_bounds(window.display_index().ok()?).ok()
}

fn place(window: &mut Window, area: Rect) -> Result<(), String> {
    window.set_size(area.width(), area.height()).map_err(|error| error.to_string())?;
    window.set_position(area.x().into(), area.y().into());
    Ok(())
}
