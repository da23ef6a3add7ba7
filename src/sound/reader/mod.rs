//! Reads the text of a tune. `docs/music.md` describes it.

mod mistake;
mod settings;
mod staff;

use super::pitch::Pitch;
use super::score::{Drum, Line, Meter, Score};
use mistake::{Cause, Mistake};
use settings::Settings;
use staff::Staff;

/// Those that have a pitch.
const VOICES: [&str; 3] = ["melody", "second", "bass"];
/// A short order of long parts could otherwise take any amount of memory.
const MOST_BARS: usize = 500;

pub fn read(text: &str) -> Result<Score, Mistake> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let statements = lines.map(|(line, text)| Statement::of(line, without_comment(text)));
    let statements: Vec<_> = statements.filter(|statement| !statement.word.is_empty()).collect();
    let (head, body) = statements.split_at(statements.iter().take_while(|it| it.word != "part").count());
    let settings = Settings::read(head, body.first().or(head.last()).map_or(1, |statement| statement.line))?;

    let mut parts: Vec<(Statement, Part)> = Vec::new();
    for (&title, staves) in body.chunk_by(|_, next| next.word != "part").filter_map(<[_]>::split_first) {
        if title.rest.split_whitespace().count() != 1 {
            return Err(Cause::unknown(title.rest, "a name of one word").at(title.line));
        }
        if parts.iter().any(|(other, _)| other.rest == title.rest) {
            return Err(Cause::Twice(format!("part {}", title.rest)).at(title.line));
        }
        let part = Part::read(staves, &settings)?;
        part.check_lengths().map_err(|cause| cause.at(title.line))?;
        parts.push((title, part));
    }
    arrange(&parts, &settings)
}

/// Puts the parts in their order.
fn arrange(parts: &[(Statement, Part)], settings: &Settings) -> Result<Score, Mistake> {
    let Settings { key, pace, tones, order } = *settings;
    let mut whole = Part::default();
    for name in order.rest.split_whitespace() {
        let found = parts.iter().find(|(title, _)| title.rest == name);
        let (_, part) = found.ok_or_else(|| Cause::unknown(name, "the name of a part").at(order.line))?;
        if whole.bars() + part.bars() > MOST_BARS {
            return Err(Cause::TooLong { most: MOST_BARS }.at(order.line));
        }
        whole.append(part, pace.meter);
    }
    let is_played = |part| order.rest.split_whitespace().any(|name| name == part);
    if let Some((title, _)) = parts.iter().find(|(title, _)| !is_played(title.rest)) {
        return Err(Cause::UnusedPart(title.rest.to_owned()).at(title.line));
    }
    let bars = Some(whole.bars()).filter(|&bars| bars > 0).ok_or(Cause::Missing("a part").at(order.line))?;
    let [melody, second, bass] = [0, 1, 2]
        .map(|voice| Line { tone: tones[voice], notes: std::mem::take(&mut whole.voices[voice].notes) });
    Ok(Score { key, pace, bars, melody, second, bass, drums: whole.drums.notes })
}

/// A `#` that follows a letter is a sharp.
fn without_comment(line: &str) -> &str {
    let is_comment = |&at: &usize| !line[..at].ends_with(char::is_alphabetic);
    &line[..line.match_indices('#').map(|(at, _)| at).find(is_comment).unwrap_or(line.len())]
}

/// A line's number, its first word and what follows that.
#[derive(Clone, Copy)]
struct Statement<'a> {
    line: usize,
    word: &'a str,
    rest: &'a str,
}

impl<'a> Statement<'a> {
    fn of(line: usize, text: &'a str) -> Self {
        let text = text.trim();
        let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        Self { line, word, rest: rest.trim_start() }
    }
}

#[derive(Default)]
struct Part {
    /// In the order of [`VOICES`].
    voices: [Staff<Pitch>; 3],
    drums: Staff<Drum>,
}

impl Part {
    fn read(statements: &[Statement], settings: &Settings) -> Result<Self, Mistake> {
        let (mut part, meter) = (Self::default(), settings.pace.meter);
        for &Statement { line, word, rest } in statements {
            let read = match VOICES.iter().position(|&name| name == word) {
                Some(voice) => part.voices[voice].read(rest, meter, |note| staff::pitch(note, settings.key)),
                None if word == "drums" => part.drums.read(rest, meter, staff::drum),
                None if settings::NAMES.contains(&word) => Err(Cause::SettingInPart(word.to_owned())),
                None => Err(Cause::unknown(word, "melody, second, bass, drums or part")),
            };
            read.map_err(|cause| cause.at(line))?;
        }
        Ok(part)
    }

    fn bars(&self) -> usize {
        self.voices[0].bars
    }

    /// The drums may be shorter than the rest, if repeating them fills the part.
    fn check_lengths(&self) -> Result<(), Cause> {
        let expected = Some(self.bars()).filter(|&bars| bars > 0).ok_or(Cause::Missing("the melody"))?;
        let mut lengths = VOICES.into_iter().zip(self.voices.iter().map(|staff| staff.bars));
        let drums =
            Some(("drums", self.drums.bars)).filter(|&(_, bars)| expected.checked_rem(bars) != Some(0));
        match lengths.find(|&(_, bars)| bars != expected).or(drums) {
            Some((voice, bars)) => Err(Cause::PartLength { voice, bars, expected }),
            None => Ok(()),
        }
    }

    fn append(&mut self, part: &Self, meter: Meter) {
        for (staff, next) in self.voices.iter_mut().zip(&part.voices) {
            staff.append(next, part.bars(), meter);
        }
        self.drums.append(&part.drums, part.bars(), meter);
    }
}
