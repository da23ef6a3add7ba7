use super::*;
use crate::app::tests::Player;
use crate::game::Mode;
use crate::text;

/// Each child needs so much, and grows if that is negative.
fn spans(room: i32, needs: &[i32]) -> Vec<(i32, i32)> {
    let children: Vec<_> =
        needs.iter().map(|&need| Node { grows: need < 0, ..Node::default().width(need.abs()) }).collect();
    share(room, 10, &children, |child| child.width.unwrap())
}

#[test]
fn children_that_do_not_grow_stand_in_the_middle() {
    assert_eq!(spans(100, &[20, 30]), [(20, 20), (50, 30)]);
}

#[test]
fn those_that_grow_become_equal_unless_one_needs_more() {
    assert_eq!(spans(130, &[-1, 30, -20]), [(0, 40), (50, 30), (90, 40)]);
    assert_eq!(spans(130, &[-1, -70, -5]), [(0, 20), (30, 70), (110, 20)]);
}

#[test]
fn in_too_little_room_the_longest_that_grow_give_way_and_then_all() {
    assert_eq!(spans(130, &[-200, 60, -10]), [(0, 40), (50, 60), (120, 10)]);
    assert_eq!(spans(130, &[200, 100, 10]), [(0, 50), (60, 50), (120, 10)]);
}

#[test]
fn a_longer_text_widens_its_node_or_wraps_and_makes_it_taller() {
    let player = Player::on(Mode::Strip);
    let context = &player.app.context;
    let node = |words| {
        row(SMALL, [label(text::plain(words), Style::body(Ink::Paper)).grow(), Node::default().width(10)])
            .padded(TINY, 1)
    };
    assert_eq!(["ab", "ab cd"].map(|words| node(words).needed_width(context)), [52, 100]);
    assert_eq!([100, 90].map(|width| node("ab cd").needed_height(width, context)), [18, 38]);
}
