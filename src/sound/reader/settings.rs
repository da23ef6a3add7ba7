//! Reads the lines above the first part, which hold for the whole tune.

use super::mistake::{Cause, Mistake};
use super::{Statement, VOICES};
use crate::sound::pitch::Key;
use crate::sound::score::{Meter, Pace, Tone};

pub const NAMES: [&str; 6] = ["key", "meter", "tempo", "swing", "tone", "order"];

pub struct Settings<'a> {
    pub key: Key,
    pub pace: Pace,
    /// In the order of [`VOICES`].
    pub tones: [Tone; 3],
    pub order: Statement<'a>,
}

impl<'a> Settings<'a> {
    /// What is missing is reported at `end`, the line that follows the settings.
    pub fn read(statements: &[Statement<'a>], end: usize) -> Result<Self, Mistake> {
        let (mut key, mut meter, mut tempo, mut swing, mut order) = (None, None, None, None, None);
        let mut tones = [None; 3];
        for &statement in statements {
            let Statement { line, word, rest } = statement;
            let mut read = || match word {
                "key" => set(&mut key, word, read_key(rest)?),
                "meter" => set(&mut meter, word, read_meter(rest)?),
                "tempo" => set(&mut tempo, word, number(word, rest, 30, 240)?),
                "swing" => set(&mut swing, word, number(word, rest, 50, 75)? / 100.0),
                "order" => set(&mut order, word, statement),
                "tone" => {
                    let Statement { word: voice, rest, .. } = Statement::of(line, rest);
                    let index = VOICES.iter().position(|&name| name == voice);
                    let index = index.ok_or_else(|| Cause::unknown(voice, "melody, second or bass"))?;
                    set(&mut tones[index], &format!("tone {voice}"), read_tone(rest)?)
                }
                _ if word == "drums" || VOICES.contains(&word) => Err(Cause::NotesOutsidePart),
                _ => Err(Cause::unknown(word, "key, meter, tempo, swing, tone, order or part")),
            };
            read().map_err(|cause| cause.at(line))?;
        }
        let missing = |what| Cause::Missing(what).at(end);
        Ok(Self {
            key: key.ok_or(missing("the key"))?,
            pace: Pace {
                meter: meter.ok_or(missing("the meter"))?,
                beats_per_minute: tempo.ok_or(missing("the tempo"))?,
                swing: swing.unwrap_or(0.5),
            },
            tones: tones.map(Option::unwrap_or_default),
            order: order.ok_or(missing("the order"))?,
        })
    }
}

fn set<T>(setting: &mut Option<T>, name: &str, value: T) -> Result<(), Cause> {
    setting.replace(value).map_or(Ok(()), |_| Err(Cause::Twice(name.to_owned())))
}

fn number(name: &str, text: &str, least: u16, most: u16) -> Result<f32, Cause> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.map(f32::from).ok_or_else(|| Cause::OutOfRange { name: name.to_owned(), least, most })
}

fn read_key(text: &str) -> Result<Key, Cause> {
    const EXPECTED: &str = "a note and one of major, minor, dorian, mixolydian, lydian and pentatonic";
    let key = text.split_once(char::is_whitespace).and_then(|(tonic, scale)| Key::named(tonic, scale.trim()));
    key.ok_or_else(|| Cause::unknown(text, EXPECTED))
}

fn read_meter(text: &str) -> Result<Meter, Cause> {
    let (beats, steps_per_beat) = match text {
        "2/4" => (2, 2),
        "3/4" => (3, 2),
        "4/4" => (4, 2),
        "5/4" => (5, 2),
        "6/8" => (2, 3),
        "9/8" => (3, 3),
        "12/8" => (4, 3),
        _ => return Err(Cause::unknown(text, "2/4, 3/4, 4/4, 5/4, 6/8, 9/8 or 12/8")),
    };
    Ok(Meter { beats, steps_per_beat })
}

fn read_tone(text: &str) -> Result<Tone, Cause> {
    const EXPECTED: &str = "level, width, attack, decay, sustain, length, release or vibrato";
    let (mut tone, mut words) = (Tone::default(), text.split_whitespace());
    while let Some(name) = words.next() {
        // The shortest times are those that do not click yet.
        let (field, least, most, unit) = match name {
            "level" => (&mut tone.level, 10, 150, 100.0),
            "width" => (&mut tone.width, 10, 50, 100.0),
            "attack" => (&mut tone.attack, 3, 500, 1000.0),
            "decay" => (&mut tone.decay, 20, 5000, 1000.0),
            "sustain" => (&mut tone.sustain, 0, 100, 100.0),
            "length" => (&mut tone.length, 20, 100, 100.0),
            "release" => (&mut tone.release, 10, 1000, 1000.0),
            "vibrato" => (&mut tone.vibrato, 0, 50, 100.0),
            _ => return Err(Cause::unknown(name, EXPECTED)),
        };
        *field = number(name, words.next().unwrap_or_default(), least, most)? / unit;
    }
    Ok(tone)
}
