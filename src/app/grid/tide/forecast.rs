//! The line over Tide's board: how far the game has come, and the weather that is ahead.

use crate::app::context::Context;
use crate::app::labels;
use crate::app::layout::*;
use crate::app::scene::{Icon, Ink, Style};
use crate::game::tide;
use crate::rules::{Sight, Tide};
use crate::text;

/// Of all that counts the `moves` until the wave.
pub fn ink(sight: &Sight, moves: u8) -> Ink {
    match moves {
        _ if sight.excess() > 0 => Ink::Alert,
        1 => Ink::Rope,
        _ => Ink::Paper,
    }
}

/// One goes out with each move.
pub fn arrows<'a>(sight: &Sight, moves: u8) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let lit = ink(sight, moves);
    (0..Tide::MOVES_A_WAVE)
        .map(move |index| icon(Icon::Left, 2, if index < moves { lit } else { Ink::Button }))
}

/// It has the arrows too, since play is often far from the next wave.
pub fn node<'a>(tide: &Tide, moves: u8, context: &Context) -> Node<'a> {
    let (session, weather) = (&context.session, tide.weather());
    let record = match tide::best(session) {
        _ if !session.can_set_a_record() => Some((text::no_record(), Ink::Faded)),
        Some(best) if tide.waves() > best => Some((text::ahead_of_the_best(), Ink::Gold)),
        best => best.map(|best| (text::best_waves(best), Ink::Mist)),
    };
    let mut parts = vec![
        label(text::wave(tide.waves()), Style::body(Ink::Paper).left()),
        row(2 * TINY, arrows(tide.sight(), moves)),
        record.map_or_else(Node::default, |(words, ink)| label(words, Style::body(ink))).at_least_wide(160),
        divider(),
        label(labels::weather(weather), Style::body(Ink::Mist)),
    ];
    let Some(next) = weather.next() else { return row(LARGE, parts.into_iter().chain([space()])) };
    let passed =
        (tide.waves() + 1 - weather.first_wave()) as f32 / (next.first_wave() - weather.first_wave()) as f32;
    parts.push(bar(passed, Ink::Mist).grow());
    parts.push(label(text::weather_at(labels::weather(next), next.first_wave()), Style::body(Ink::Mist)));
    let new_colors = next.colors().iter().skip(weather.colors().get());
    parts.extend(new_colors.map(|color| picture(16, 16, move |scene, area| scene.tile(color, area))));
    row(LARGE, parts.into_iter().chain([divider()]))
}
