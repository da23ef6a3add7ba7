//! Opens the window, keeps it at its size, and shows scenes in it.

use std::env;
use std::time::Instant;

use sdl2::hint::{self, Hint};
use sdl2::render::WindowCanvas;
use sdl2::video::WindowPos;
use sdl2::{Sdl, VideoSubsystem};

use super::full_screen::{FullScreen, screen_of};
use super::{canvas, console};
use crate::app::WINDOW;
use crate::app::scene::Scene;
use crate::text::{self, Text};
use crate::view::{self, Font, Frame, Viewport};

/// SDL's defaults suit a full-screen action game. The environment can override each of these.
const HINTS: [(&str, &str); 9] = [
    ("SDL_APP_NAME", "Boxshift"),
    ("SDL_AUDIO_DEVICE_APP_NAME", "Boxshift"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // A drag may as well end at the window's edge, and a capture costs a round trip on every click.
    ("SDL_MOUSE_AUTO_CAPTURE", "0"),
    ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Windows then counts in pixels at every scale, and the game chooses the window's size itself.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    // The help calls the bottom face button A, also on pads that print a B on it.
    ("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"),
];
/// Windows' resolution at a scale of 100%.
const PLAIN_DPI: f32 = 96.0;
/// A narrower screen cuts off buttons.
const LEAST_SCREEN_WIDTH: u32 = 1280;

/// Must come before SDL starts.
pub fn set_hints() {
    // SDL 2 would choose X11 even on a Wayland desktop, which then scales the window up blurred.
    let wayland = env::var_os("WAYLAND_DISPLAY").filter(|name| cfg!(target_os = "linux") && !name.is_empty());
    for (name, value) in HINTS.into_iter().chain(wayland.map(|_| ("SDL_VIDEODRIVER", "wayland,x11"))) {
        hint::set_with_priority(name, value, &Hint::Default);
    }
}

pub fn connect(sdl: &Sdl) -> Result<VideoSubsystem, Text> {
    // On top of SDL 3, Wayland would count in pixels, and the window would be half its size at a scale of 2.
    // SDL sets this hint itself as it starts, so it can't be among the others.
    hint::set("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    let video = sdl.video().map_err(|cause| text::console::no_display_because(Text::quote(cause)))?;
    let driver = video.current_video_driver();
    // With no display SDL falls back to these, and the game would wait unseen.
    let asked_for = hint::get("SDL_VIDEODRIVER").unwrap_or_default().to_lowercase();
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for.contains(driver) {
        return Err(text::console::no_display());
    }
    video.text_input().stop();
    Ok(video)
}

pub struct Window {
    canvas: WindowCanvas,
    font: Font,
    /// What the window shows, and what the canvas is known to hold.
    shown: (Scene, Frame),
    /// The size that it was last given. A window manager may have forced another.
    size: (u32, u32),
    full_screen: FullScreen,
    /// Whether `BOXSHIFT_LOG_FRAMES` asks for each frame's time on standard error.
    logs_frames: bool,
}

impl Window {
    /// Opens the window with its first frame drawn; Wayland shows none until then.
    pub fn open(video: VideoSubsystem, font: Font, scene: Scene, title: &str) -> Result<Self, String> {
        // Where the system takes plain pixels, drawing them ourselves spares loading a graphics
        // driver, which would take most of the time and memory of a start.
        let software_first = matches!(video.current_video_driver(), "x11" | "windows");
        if software_first {
            hint::set_with_priority("SDL_FRAMEBUFFER_ACCELERATION", "0", &Hint::Default);
        }
        let canvas =
            create(&video, title, software_first).or_else(|_| create(&video, title, !software_first))?;
        let (size, logs_frames) = (canvas.window().size(), env::var_os("BOXSHIFT_LOG_FRAMES").is_some());
        let mut window = Self {
            canvas,
            font,
            shown: Default::default(),
            size,
            full_screen: FullScreen::default(),
            logs_frames,
        };
        window.fit_display();
        window.show(scene, title)?;
        Ok(window)
    }

    pub fn video(&self) -> &VideoSubsystem {
        self.canvas.window().subsystem()
    }

    pub fn describe(&self) -> Text {
        text::console::video_found(self.video().current_video_driver(), self.canvas.info().name)
    }

    /// For the mouse, whose positions are in the window's own units, however many pixels those are.
    pub fn viewport(&self) -> Viewport {
        Viewport::fit(self.canvas.window().size())
    }

    pub fn is_minimized(&self) -> bool {
        self.canvas.window().is_minimized()
    }

    fn is_full_screen(&self) -> bool {
        self.full_screen.is_on(self.canvas.window())
    }

    fn screen_width(&self) -> Option<u32> {
        screen_of(self.canvas.window()).map(|screen| screen.width())
    }

    /// Whether the screen is too narrow to show all the buttons.
    pub fn is_cut_off(&self) -> bool {
        let shown = self.screen_width().map(|width| width * WINDOW.width as u32 / self.size.0.max(1));
        !self.is_full_screen() && shown.is_some_and(|shown| shown < LEAST_SCREEN_WIDTH)
    }

    pub fn toggle_full_screen(&mut self) -> Result<(), String> {
        self.invalidate();
        self.full_screen.toggle(self.canvas.window_mut())
    }

    /// Gives the window the size that suits the display that it is on, if that has changed.
    pub fn fit_display(&mut self) {
        let window = self.canvas.window();
        let pixels_a_unit =
            self.canvas.output_size().map_or(1.0, |(width, _)| width as f32 / window.size().0.max(1) as f32);
        let dpi = window.display_index().and_then(|display| self.video().display_dpi(display));
        let scale = dpi.ok().filter(|_| cfg!(windows)).map_or(1.0, |(_, across, _)| across / PLAIN_DPI);
        let size = size_for(scale, pixels_a_unit, self.screen_width().unwrap_or(u32::MAX));
        if size != self.size && !self.is_full_screen() {
            let is_first = self.shown.0.widgets.is_empty();
            self.size = size;
            let _ = self.canvas.window_mut().set_size(size.0, size.1);
            if is_first {
                self.canvas.window_mut().set_position(WindowPos::Centered, WindowPos::Centered);
            }
            self.invalidate();
        }
    }

    /// Has the next scene drawn whole, because the canvas may have lost its pixels.
    pub fn invalidate(&mut self) {
        self.shown.0.widgets.truncate(1);
        self.shown.1 = Frame::default();
    }

    /// Draws `scene`, unless the window shows it already.
    pub fn show(&mut self, scene: Scene, title: &str) -> Result<(), String> {
        let (shown_scene, shown_frame) = &mut self.shown;
        let differs =
            (&scene.widgets, scene.high_contrast) != (&shown_scene.widgets, shown_scene.high_contrast);
        if differs && !self.canvas.window().is_minimized() {
            let start = Instant::now();
            canvas::add_glyphs(&mut self.font, &scene)?;
            let frame = view::frame(&scene, &self.font, self.canvas.output_size()?);
            canvas::draw(&mut self.canvas, &frame, shown_frame)?;
            self.canvas.present();
            // Only the software renderer keeps its pixels from one frame to the next.
            self.shown =
                (scene, if self.canvas.info().name == "software" { frame } else { Frame::default() });
            if self.logs_frames {
                console::warn(text::console::frame_time(start.elapsed().as_micros() as u64));
            }
        }
        if self.canvas.window().title() != title {
            self.canvas.window_mut().set_title(title).map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}

/// 1400x200 points, or 1400x200 pixels if those would not fit the screen.
///
/// Sizes are in the system's units. Windows counts pixels, so there a point is `scale` units. Wayland
/// and macOS count points, so there a unit is several pixels.
fn size_for(scale: f32, pixels_a_unit: f32, screen_width: u32) -> (u32, u32) {
    let sized = |factor: f32| {
        ((WINDOW.width as f32 * factor).round() as u32, (WINDOW.height as f32 * factor).round() as u32)
    };
    Some(sized(scale.max(1.0)))
        .filter(|size| size.0 <= screen_width)
        .unwrap_or(sized(1.0 / pixels_a_unit.max(1.0)))
}

fn create(video: &VideoSubsystem, title: &str, software: bool) -> Result<WindowCanvas, String> {
    let mut builder = video.window(title, WINDOW.width as u32, WINDOW.height as u32);
    let mut window =
        builder.position_centered().allow_highdpi().build().map_err(|error| error.to_string())?;
    // On macOS this would replace the bundle's sharper icon in the Dock.
    if !cfg!(target_os = "macos") {
        window.set_icon(canvas::window_icon()?);
    }
    let canvas = window.into_canvas();
    if software { canvas.software() } else { canvas.accelerated() }.build().map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_1400_points_wide_where_that_fits_and_else_1400_pixels() {
        for (scale, pixels_a_unit, screen_width, size) in [
            (1.0, 1.0, 1024, (1400, 200)),
            (1.25, 1.0, 1920, (1750, 250)),
            (1.5, 1.0, 1920, (1400, 200)),
            (1.5, 1.0, 2560, (2100, 300)),
            (1.0, 2.0, 1440, (1400, 200)),
            (1.0, 2.0, 1280, (700, 100)),
        ] {
            assert_eq!(size_for(scale, pixels_a_unit, screen_width), size);
        }
    }
}
