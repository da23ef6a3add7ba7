//! Draws with SDL: frames on its canvas, the font with SDL_ttf, and the window's icon.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::rwops::RWops;
use sdl2::surface::Surface;
use sdl2::ttf::Hinting;

use crate::app::Area;
use crate::app::scene::{GLYPH_SIDE, Scene};
use crate::view::{self, FONT_FILE, Font, Frame, Rgb, WINDOW_ICON};

pub const FONT_NAME: &str = "Press Start 2P";

fn rect(area: Area) -> Rect {
    Rect::new(area.x, area.y, area.width as u32, area.height as u32)
}

fn color(Rgb(red, green, blue): Rgb) -> Color {
    Color::RGB(red, green, blue)
}

/// Draws on a canvas that still holds `shown`. It uses no texture, so a driver's reset has none to lose.
pub fn draw(canvas: &mut WindowCanvas, frame: &Frame, shown: &Frame) -> Result<(), String> {
    let (mut rects, mut drawn) = (Vec::new(), Ok(()));
    frame.draw(shown, |rgb, areas| {
        rects.clear();
        rects.extend(areas.iter().copied().map(rect));
        canvas.set_draw_color(color(rgb));
        if let Err(error) = canvas.fill_rects(&rects) {
            drawn = Err(error);
        }
    });
    drawn
}

/// Renders the glyphs of `scene` that `font` does not have yet. Most scenes have none.
pub fn add_glyphs(font: &mut Font, scene: &Scene) -> Result<(), String> {
    let needed = font.needs(scene);
    if needed.is_empty() {
        return Ok(());
    }
    let ttf = sdl2::ttf::init()?;
    let mut face = ttf.load_font_from_rwops(RWops::from_bytes(FONT_FILE)?, GLYPH_SIDE as u16)?;
    face.set_hinting(Hinting::None);
    for char in needed {
        let rendered =
            face.find_glyph(char).map(|_| face.render(&char.to_string()).shaded(Color::WHITE, Color::BLACK));
        font.add(char, rendered.and_then(Result::ok).map(pixels));
    }
    Ok(())
}

/// Whether the pixel at x and y of a rendered glyph is set.
fn pixels(glyph: Surface) -> impl Fn(i32, i32) -> bool + use<> {
    let (width, pitch) = (glyph.width() as i32, glyph.pitch() as i32);
    let coverage = glyph.with_lock(<[u8]>::to_vec);
    move |x, y| x < width && coverage.get((y * pitch + x) as usize) >= Some(&128)
}

pub fn window_icon() -> Result<Surface<'static>, String> {
    let (width, height) = rect(WINDOW_ICON).size();
    let mut surface = Surface::new(width, height, PixelFormatEnum::ARGB8888)?;
    view::window_icon().into_iter().try_for_each(|(rgb, area)| surface.fill_rect(rect(area), color(rgb)))?;
    Ok(surface)
}
