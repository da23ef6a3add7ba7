//! Pitches, and the keys that they belong to.

/// In semitones, numbered as in MIDI: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i16);

impl Pitch {
    /// Reads a name such as `C4`, `F#3` or `Bb2`, in the octaves 1 to 7.
    pub fn named(name: &str) -> Option<Self> {
        let octave = name.chars().next_back()?.to_digit(10).filter(|octave| (1..=7).contains(octave))?;
        Some(Self(12 * (octave as i16 + 1) + above_c(name.get(..name.len() - 1)?)?))
    }

    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }
}

fn above_c(name: &str) -> Option<i16> {
    let mut chars = name.chars();
    let natural = "C.D.EF.G.A.B".find(chars.next().filter(char::is_ascii_uppercase)?)? as i16;
    match chars.as_str() {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

/// The semitones of each scale above its tonic.
const SCALES: [(&str, &[i16]); 6] = [
    ("major", &[0, 2, 4, 5, 7, 9, 11]),
    ("minor", &[0, 2, 3, 5, 7, 8, 10]),
    ("dorian", &[0, 2, 3, 5, 7, 9, 10]),
    ("mixolydian", &[0, 2, 4, 5, 7, 9, 10]),
    ("lydian", &[0, 2, 4, 6, 7, 9, 11]),
    ("pentatonic", &[0, 2, 4, 7, 9]),
];

/// The tonic lies in the octave from this F, so the effects are about as high in every key.
const LOWEST_TONIC: i16 = 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    tonic: Pitch,
    scale: &'static [i16],
}

impl Key {
    pub const C_MAJOR: Self = Self { tonic: Pitch(60), scale: SCALES[0].1 };

    pub fn named(tonic: &str, scale: &str) -> Option<Self> {
        let tonic = Pitch(LOWEST_TONIC + (above_c(tonic)? - LOWEST_TONIC).rem_euclid(12));
        SCALES.iter().find(|(name, _)| *name == scale).map(|&(_, scale)| Self { tonic, scale })
    }

    pub fn has(self, pitch: Pitch) -> bool {
        self.scale.contains(&(pitch.0 - self.tonic.0).rem_euclid(12))
    }

    /// So many steps from the tonic, on the five notes of the key that have no semitone between them.
    pub fn pentatonic(self, steps: i16) -> Pitch {
        self.climb(if self.is_minor() { &[0, 3, 5, 7, 10] } else { &[0, 2, 4, 7, 9] }, steps)
    }

    /// So many steps from the tonic, on the notes of its chord.
    pub fn chord(self, steps: i16) -> Pitch {
        self.climb(if self.is_minor() { &[0, 3, 7] } else { &[0, 4, 7] }, steps)
    }

    fn is_minor(self) -> bool {
        self.scale.contains(&3)
    }

    fn climb(self, ladder: &[i16], steps: i16) -> Pitch {
        let rungs = ladder.len() as i16;
        Pitch(self.tonic.0 + 12 * steps.div_euclid(rungs) + ladder[steps.rem_euclid(rungs) as usize])
    }
}
