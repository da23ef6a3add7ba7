//! Opens the window, and shows frames in it.

use std::time::Instant;

use sdl2::hint::{self, Hint};
use sdl2::render::WindowCanvas;
use sdl2::{Sdl, VideoSubsystem};

use super::console::write_error;
use crate::app::App;
use crate::app::layout::WINDOW;
use crate::view::{self, Font, Frame, Viewport};

/// SDL's defaults suit a full-screen action game. The environment can override each of these.
const HINTS: [(&str, &str); 9] = [
    ("SDL_APP_NAME", "Boxshift"),
    ("SDL_AUDIO_DEVICE_APP_NAME", "Boxshift"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Nothing is dragged, and a capture costs a round trip to the display on every click.
    ("SDL_MOUSE_AUTO_CAPTURE", "0"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // The help calls the bottom face button A, also on pads that print a B on it.
    ("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"),
];

/// Must come before SDL starts.
pub fn set_hints() {
    for (name, value) in HINTS {
        hint::set_with_priority(name, value, &Hint::Default);
    }
}

pub const NO_DISPLAY: &str = "no display was found";

pub fn connect(sdl: &Sdl) -> Result<VideoSubsystem, String> {
    let video = sdl.video().map_err(|cause| format!("{NO_DISPLAY} ({cause})"))?;
    let driver = video.current_video_driver();
    // With no display SDL falls back to these, and the game would wait unseen.
    let asked_for = hint::get("SDL_VIDEODRIVER").unwrap_or_default().to_lowercase();
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for.contains(driver) {
        return Err(format!("{NO_DISPLAY}; start the game in a graphical session"));
    }
    video.text_input().stop();
    Ok(video)
}

pub struct Window {
    canvas: WindowCanvas,
    font: Font,
    /// What the canvas is known to hold.
    shown: Frame,
    /// Whether `BOXSHIFT_LOG_FRAMES` asks for each frame's time on standard error.
    logs_frames: bool,
}

impl Window {
    /// Opens the window with its first frame drawn; Wayland shows none until then.
    pub fn open(video: VideoSubsystem, font: Font, app: &App) -> Result<Self, String> {
        // Where the system takes plain pixels, drawing them ourselves spares loading a graphics
        // driver, which would take most of the time and memory of a start.
        let software_first = matches!(video.current_video_driver(), "x11" | "windows");
        if software_first {
            hint::set_with_priority("SDL_FRAMEBUFFER_ACCELERATION", "0", &Hint::Default);
        }
        let title = app.title();
        let canvas =
            create(&video, &title, software_first).or_else(|_| create(&video, &title, !software_first))?;
        let mut window = Self {
            canvas,
            font,
            shown: Frame::default(),
            logs_frames: std::env::var_os("BOXSHIFT_LOG_FRAMES").is_some(),
        };
        window.show(app)?;
        Ok(window)
    }

    pub fn video(&self) -> &VideoSubsystem {
        self.canvas.window().subsystem()
    }

    pub fn describe(&self) -> String {
        format!("{}, {} renderer", self.video().current_video_driver(), self.canvas.info().name)
    }

    /// For the mouse, whose positions are in points even where a point is several pixels.
    pub fn viewport(&self) -> Viewport {
        Viewport::fit(self.canvas.window().size())
    }

    pub fn is_minimized(&self) -> bool {
        self.canvas.window().is_minimized()
    }

    /// Has the next frame drawn whole, because the canvas may have lost its pixels.
    pub fn invalidate(&mut self) {
        self.shown = Frame::default();
    }

    pub fn show(&mut self, app: &App) -> Result<(), String> {
        if !self.is_minimized() {
            let start = Instant::now();
            let frame = view::frame(app, &self.font, self.canvas.output_size()?);
            frame.draw(&mut self.canvas, &self.shown)?;
            self.canvas.present();
            // Only the software renderer keeps its pixels from one frame to the next.
            if self.canvas.info().name == "software" {
                self.shown = frame;
            }
            if self.logs_frames {
                write_error(format_args!("frame {} us", start.elapsed().as_micros()));
            }
        }
        let title = app.title();
        if self.canvas.window().title() != title {
            self.canvas.window_mut().set_title(&title).map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}

fn create(video: &VideoSubsystem, title: &str, software: bool) -> Result<WindowCanvas, String> {
    let mut builder = video.window(title, WINDOW.width as u32, WINDOW.height as u32);
    let mut window =
        builder.position_centered().allow_highdpi().build().map_err(|error| error.to_string())?;
    // On macOS this would replace the bundle's sharper icon in the Dock.
    if !cfg!(target_os = "macos") {
        window.set_icon(view::icon()?);
    }
    let canvas = window.into_canvas();
    if software { canvas.software() } else { canvas.accelerated() }.build().map_err(|error| error.to_string())
}
