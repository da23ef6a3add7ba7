//! Cuts a text that holds several boards into those boards.

use super::lines::{Line, Start, around};
use super::model::{Kind, Model};
use crate::rules::Shape;

/// Lines of rows that follow each other, up to the byte `end`.
struct Block {
    /// The strongest kind of line between it and the block above.
    gap_above: Kind,
    /// Whether it is one line with a prefix, an ID or JSON.
    is_labeled: bool,
    rows: usize,
    width: usize,
    end: usize,
}

/// Each board's text with the number of its first line, if there are several. A prefix or a heading starts
/// a new board. A blank line does so only between blocks that can't be one board.
pub fn board_list(text: &str) -> Option<Vec<(usize, &str)>> {
    let blocks = text.trim().find('\n').and_then(|_| blocks(text))?;
    let is_too_tall = blocks.iter().map(|block| block.rows).sum::<usize>() > Shape::MAX_HEIGHT.into();
    let are_unlike = blocks.windows(2).any(|pair| pair[0].width != pair[1].width);
    let are_boards = (is_too_tall || are_unlike) && blocks.iter().all(|block| block.rows > 1);
    let cuts = blocks.windows(2).filter(|pair| pair[1].gap_above > Kind::Blank || are_boards);
    let (mut boards, mut line, mut start) = (Vec::new(), 1, 0);
    for end in cuts.map(|pair| pair[0].end).chain([text.len()]) {
        boards.push((line, &text[start..end]));
        (line, start) = (line + text[start..end].matches('\n').count(), end);
    }
    (boards.len() > 1).then_some(boards)
}

/// `None` for a saved game.
fn blocks(text: &str) -> Option<Vec<Block>> {
    let model = Model::of(&text.lines().take(200).map(Line::new).collect::<Vec<_>>(), false);
    let (mut blocks, mut gap, mut has_margins) = (Vec::<Block>::new(), Kind::Title, false);
    for line in text.lines().map(Line::new) {
        let ((before, rest), kind) = (around(text, line.whole), model.kind(&line));
        // If the first board has its number, its size or headings above it, such lines part the boards.
        has_margins |= kind == Kind::Margin && blocks.is_empty();
        let is_a_gap = if kind == Kind::Margin { has_margins } else { kind >= Kind::Blank };
        match (line.start, blocks.last()) {
            (_, Some(last)) if before.len() < last.end => {}
            (Some(Start::SavedGame), _) => return None,
            // Between a prefix and its rows, a heading belongs to that board.
            (None, Some(Block { rows: 0, .. })) if is_a_gap => {}
            (None, _) if is_a_gap => gap = gap.max(kind),
            (start, _) => {
                let gap_above = match start {
                    Some(_) => Kind::Title,
                    // A line of many rows is a block by itself.
                    None if line.rows.len() > 2 => gap.max(Kind::Blank),
                    None => gap,
                };
                let above = blocks.pop_if(|_| gap_above == Kind::Rows);
                let (gap_above, rows) = above.map_or((gap_above, 0), |above| (above.gap_above, above.rows));
                let is_json = start == Some(Start::Json);
                let rows = rows + line.rows.len().max(is_json.into());
                let (width, end) =
                    (line.rows.last().map_or(0, |row| row.cells.len()), before.len() + length(rest, is_json));
                blocks.push(Block { gap_above, is_labeled: start.is_some(), rows, width, end });
                // JSON is a whole board. So is a line with a prefix and rows, if the list started with such a line.
                let is_whole =
                    is_json || start.is_some() && rows > 0 && blocks.len() > 1 && blocks[0].is_labeled;
                gap = if is_whole { Kind::Title } else { Kind::Rows };
            }
        }
    }
    Some(blocks)
}

/// The length of the first line of `text`, or for JSON of the lines until its brackets are closed.
fn length(text: &str, is_json: bool) -> usize {
    let mut open = 0;
    let ends = |char| {
        open += i64::from(matches!(char, '[' | '{')) - i64::from(matches!(char, ']' | '}'));
        char == '\n' && (open <= 0 || !is_json)
    };
    text.find(ends).map_or(text.len(), |last| last + 1)
}
