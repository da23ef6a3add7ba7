//! Reads the file of the Journey's worlds and levels. `docs/journey.md` describes it.

use crate::rules::Strip;
use crate::rules::reader::ReadError;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct File<'a> {
    pub worlds: Vec<Heading<'a>>,
    pub levels: Vec<Design<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

/// One level.
#[derive(Debug, PartialEq, Eq)]
pub struct Design<'a> {
    pub heading: Heading<'a>,
    /// The index of its world.
    pub world: usize,
    pub board: Strip,
    pub advice: Option<&'a str>,
    /// What the advice claims, in the words that the tests follow.
    pub check: Option<&'a str>,
}

/// What is wrong with a file, and on which line.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake(pub usize, pub Cause);

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    UnknownWord,
    NeedsAnIdAndAName,
    LevelBeforeAnyWorld,
    LevelWithoutABoardOnTheNextLine,
    NotInALevelOrGivenTwice,
    Board(ReadError),
}

/// The first word, and the rest.
fn split(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn heading(text: &str) -> Result<Heading<'_>, Cause> {
    let (id, name) = split(text);
    if name.is_empty() { Err(Cause::NeedsAnIdAndAName) } else { Ok(Heading { id, name }) }
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Result<Self, Mistake> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(';'));
        let mut file = Self::default();
        while let Some((number, line)) = lines.next() {
            let added = match split(line) {
                ("world", rest) => heading(rest).map(|world| file.worlds.push(world)),
                ("level", rest) => file.add_level(rest, lines.next().map_or("", |(_, line)| line)),
                ("advice", rest) => file.fill_in(|level| &mut level.advice, rest),
                ("check", rest) => file.fill_in(|level| &mut level.check, rest),
                _ => Err(Cause::UnknownWord),
            };
            added.map_err(|cause| Mistake(number, cause))?;
        }
        Ok(file)
    }

    fn add_level(&mut self, title: &'a str, next_line: &str) -> Result<(), Cause> {
        let ("board", board) = split(next_line) else { return Err(Cause::LevelWithoutABoardOnTheNextLine) };
        self.levels.push(Design {
            heading: heading(title)?,
            world: self.worlds.len().checked_sub(1).ok_or(Cause::LevelBeforeAnyWorld)?,
            board: board.parse().map_err(Cause::Board)?,
            advice: None,
            check: None,
        });
        Ok(())
    }

    fn fill_in(
        &mut self,
        field: impl for<'b> FnOnce(&'b mut Design<'a>) -> &'b mut Option<&'a str>,
        value: &'a str,
    ) -> Result<(), Cause> {
        let free = self.levels.last_mut().map(field).filter(|field| field.is_none());
        free.map(|field| *field = Some(value)).ok_or(Cause::NotInALevelOrGivenTwice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::reader::Fault;

    const CLEAN: &str =
        "; A comment\nworld a Far Away\n\nlevel a_1 One Step\nboard strip:2200000\nadvice Go on\n";

    #[test]
    fn a_file_reads_the_same_as_an_editor_may_save_it() {
        let (clean, saved) =
            (File::read(CLEAN).unwrap(), format!("\u{feff}{}", CLEAN.replace('\n', " \r\n\t")));
        assert_eq!((clean.levels[0].heading.name, clean.levels[0].advice), ("One Step", Some("Go on")));
        assert_eq!(File::read(&saved), Ok(clean));
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        for (right, wrong, line, cause) in [
            ("advice", "advise", 6, Cause::UnknownWord),
            (" One Step", "", 4, Cause::NeedsAnIdAndAName),
            ("world", "; world", 4, Cause::LevelBeforeAnyWorld),
            ("board", "; board", 4, Cause::LevelWithoutABoardOnTheNextLine),
            ("Go on", "Go\nadvice on", 7, Cause::NotInALevelOrGivenTwice),
            ("strip:2200000", "grid:000", 4, Cause::Board(Fault::OtherPuzzle.into())),
        ] {
            assert_eq!(File::read(&CLEAN.replace(right, wrong)), Err(Mistake(line, cause)));
        }
    }
}
