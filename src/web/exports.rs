//! What the page's script can call, and the little that it is called for.

use std::time::Duration;

use jiff::civil::Date;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::shell::Shell;
use super::store::{Refusal, Storage};
use super::{speaker, workers};
use crate::app::Moment;
use crate::game::save;
use crate::sound::SAMPLE_RATE;
use crate::view::FONT_FILE;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "export interface Page {
    now(): number;
    today(): string;
    read(key: string): string | null;
    /** Returns whether there was room. */
    write(key: string, value: string): boolean;
    /** The pixels are only lent for this call. */
    paint(pixels: Uint8ClampedArray<ArrayBuffer>, width: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    /// In milliseconds since the page was opened.
    #[wasm_bindgen(method)]
    fn now(page: &Page) -> f64;
    #[wasm_bindgen(method)]
    fn today(page: &Page) -> String;
    #[wasm_bindgen(method, catch)]
    fn read(page: &Page, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(page: &Page, key: &str, value: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(method)]
    fn paint(page: &Page, pixels: Clamped<&[u8]>, width: u32);
}

impl Page {
    /// As natively, a clock that is beyond all dates gives the first day of 1970.
    fn date(&self) -> Date {
        self.today().parse().unwrap_or(Date::constant(1970, 1, 1))
    }
}

impl Storage for Page {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal> {
        self.read(key).map_err(|_| Refusal::Blocked)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.write(key, value).map_err(|_| Refusal::Blocked)?.then_some(()).ok_or(Refusal::Full)
    }
}

#[wasm_bindgen]
pub struct Game {
    page: Page,
    shell: Shell,
    canvas: Canvas,
}

/// An opening, an event and an attempt come as JSON, and a list of requests is returned so.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, opening: &str) -> Result<Self, JsError> {
        let shell = Shell::new(serde_json::from_str(opening)?, Box::new(page.clone()), page.date());
        Ok(Self { page, shell, canvas: Canvas::default() })
    }

    pub fn handle(&mut self, event: &str) -> Result<String, JsError> {
        let event = serde_json::from_str(event)?;
        self.step(|game| game.shell.handle(event))
    }

    pub fn load(&mut self, attempt: &str, text: &str) -> Result<String, JsError> {
        let attempt = serde_json::from_str(attempt)?;
        self.step(|game| game.shell.load(attempt, text))
    }

    /// `room` is the width of the picture, in the screen's own pixels.
    pub fn draw(&mut self, room: u32) -> Result<String, JsError> {
        self.step(|Self { page, shell, canvas }| {
            if canvas.draw(shell.present(), room) {
                page.paint(Clamped(canvas.pixels.as_flattened()), canvas.width);
            }
        })
    }

    pub fn tune(&mut self, count: usize) -> Vec<f32> {
        speaker::samples(&mut self.shell.speaker.tune, count)
    }

    pub fn effects(&mut self, count: usize) -> Vec<f32> {
        speaker::samples(&mut self.shell.speaker.effects, count)
    }

    /// Drops the effects that can't be played now, so that they do not all come later.
    pub fn hush(&mut self) {
        self.shell.speaker.effects.interrupt();
    }

    fn step(&mut self, act: impl FnOnce(&mut Self)) -> Result<String, JsError> {
        self.shell.set_time(Moment(Duration::from_millis(self.page.now() as u64)), self.page.date());
        act(self);
        Ok(serde_json::to_string(&self.shell.finish())?)
    }
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

/// One byte more than this shows that a file is too long.
#[wasm_bindgen(js_name = longestFile)]
pub fn longest_file() -> usize {
    save::MAX_SIZE
}

#[wasm_bindgen]
pub fn font() -> Vec<u8> {
    FONT_FILE.to_vec()
}

#[wasm_bindgen]
pub fn work(task: &str) -> Option<String> {
    workers::work(task)
}
