//! What holds on every screen and page. The same walk makes the pictures of the contact sheet.

use std::path::PathBuf;
use std::{env, fs};

use super::{Shot, font_for, frame};
use crate::app::scene::{Character, Scene, Style, Widget};
use crate::app::tests::every_layer;
use crate::app::{Area, SAFE};
use crate::view::{Font, Rgb, text};

/// Two texts side by side are at least this far apart, or they would read as one.
const LEAST_GAP: i32 = 10;

fn overlap(a: Area, b: Area) -> bool {
    !a.within(b).is_empty()
}

/// What a widget shows that nothing may cover: lines of text, a face and a shape, or squares.
fn essentials(widget: &Widget) -> Vec<Area> {
    match widget {
        Widget::Label { area, text, style } => {
            text::lines(text, *area, *style).into_iter().map(|(_, area)| area).collect()
        }
        Widget::Character(character) => {
            [Character::FACE, Character::SHAPE].map(|part| character.part(part)).into()
        }
        Widget::Board { lattice, .. } => vec![lattice.area],
        _ => Vec::new(),
    }
}

/// What a widget would hide of those before it.
fn cover(widget: &Widget) -> Vec<Area> {
    match widget {
        Widget::Panel { area, .. } | Widget::Button { area, .. } | Widget::Tile { area, .. } => vec![*area],
        Widget::Character(character) => vec![character.body],
        _ => essentials(widget),
    }
}

fn describe(widget: &Widget) -> String {
    if let Widget::Board { .. } = widget { "a board".to_owned() } else { format!("{widget:?}") }
}

fn faults_of_text(
    text: &str,
    area: Area,
    style: Style,
    font: &Font,
) -> impl Iterator<Item = &'static str> + use<> {
    let is_whole = text.split_whitespace().all(|word| style.width(word) <= area.width + style.scale);
    let is_safe =
        text::lines(text, area, style).iter().all(|(_, line)| line.is_empty() || line.within(SAFE) == *line);
    [
        (style.glyph_side() < 16, "is under 16 pixels"),
        (!style.fits(text, area), "does not fit"),
        (!is_whole, "has a broken word"),
        (!is_safe, "leaves the safe area"),
        (text.chars().any(|char| font.lacks(char)), "lacks a glyph"),
    ]
    .into_iter()
    .filter_map(|(is_wrong, fault)| is_wrong.then_some(fault))
}

fn faults(scene: &Scene) -> Vec<String> {
    let (mut faults, font) = (Vec::new(), font_for(scene));
    for (index, widget) in scene.widgets.iter().enumerate() {
        let is_label = |widget: &Widget| matches!(widget, Widget::Label { .. });
        if let Widget::Label { area, text, style } = widget {
            faults.extend(
                faults_of_text(text, *area, *style, &font)
                    .map(|fault| format!("{text:?} in {area:?} {fault}")),
            );
        }
        let own = essentials(widget);
        for later in &scene.widgets[index + 1..] {
            let gap = if is_label(widget) && is_label(later) { LEAST_GAP } else { 0 };
            let reaches = |over: &Area| {
                own.iter().any(|under| {
                    !under.is_empty() && overlap(under.column(-gap, under.width + 2 * gap), *over)
                })
            };
            if !own.is_empty() && cover(later).iter().any(reaches) {
                faults.push(format!("{} covers or touches {}", describe(later), describe(widget)));
            }
        }
    }
    faults
}

/// With `BOXSHIFT_PICTURES` naming a folder, it also writes each picture there.
#[test]
fn all_text_can_be_read_and_nothing_covers_a_square_a_face_or_text() {
    let (mut found, mut count, folder) = (Vec::new(), 0, env::var_os("BOXSHIFT_PICTURES").map(PathBuf::from));
    every_layer(|name, player| {
        let scene = player.app.scene();
        found.extend(faults(&scene).into_iter().map(|fault| format!("{name}: {fault}")));
        // Drawing also finds a sprite that the art files lack.
        frame(&scene, (1400, 200));
        count += 1;
        if let Some(folder) = &folder {
            let pixels =
                Shot::of(&player.app).pixels.into_iter().flat_map(|Rgb(red, green, blue)| [red, green, blue]);
            let picture: Vec<_> = b"P6 1400 200 255\n".iter().copied().chain(pixels).collect();
            fs::write(folder.join(format!("{count:03} {name}.ppm")), picture).unwrap();
        }
    });
    assert!(found.is_empty() && count > 100, "{}", found.join("\n"));
}
