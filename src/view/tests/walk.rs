//! What holds on every screen and page. The same walk makes the pictures of the contact sheet.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Shot, font_for, frame};
use crate::app::scene::{Character, Ink, Scene, Style, Widget};
use crate::app::tests::{Visit, every_layer};
use crate::app::{Area, SAFE};
use crate::text::Language;
use crate::text::tests::{all_words, languages, unsaid};
use crate::view::{Font, Rgb, text};

/// Two texts side by side are at least this far apart, or they would read as one.
const LEAST_GAP: i32 = 10;
/// Enter is named in the place of Space, and Share copies the others.
const NOT_IN_THE_WINDOW: [&str; 4] = ["space_key", "share_day", "share_board", "not_played"];
/// These boards have the longest figures, for which the bar leaves out marks in any language.
const CROWDED: &str = "A crowded ";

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
    match widget {
        Widget::Board { .. } => "a board".to_owned(),
        Widget::Label { text, .. } => format!("{text:?}"),
        _ => format!("{widget:?}"),
    }
}

fn faults_of_text(text: &str, area: Area, style: Style, font: &Font) -> Vec<String> {
    let columns = (area.width + style.scale) / style.glyph_side();
    let rows = (area.height + style.scale) / style.glyph_side();
    let is_whole = text.split([' ', '\n']).all(|word| word.chars().count() as i32 <= columns);
    let is_safe =
        text::lines(text, area, style).iter().all(|(_, line)| line.is_empty() || line.within(SAFE) == *line);
    let faults = [
        (style.glyph_side() < 16, "is under 16 pixels"),
        (!style.fits(text, area) || !is_whole, &format!("does not fit {rows} lines of {columns} letters")),
        (!is_safe, "leaves the safe area"),
        (text.chars().any(|char| font.lacks(char)), "lacks a glyph"),
    ];
    faults
        .into_iter()
        .filter(|&(is_wrong, _)| is_wrong)
        .map(|(_, fault)| format!("{text:?} {fault}"))
        .collect()
}

fn faults(scene: &Scene) -> Vec<String> {
    let (mut faults, font) = (Vec::new(), font_for(scene));
    for (index, widget) in scene.widgets.iter().enumerate() {
        let is_label = |widget: &Widget| matches!(widget, Widget::Label { .. });
        if let Widget::Label { area, text, style } = widget {
            faults.extend(faults_of_text(text, *area, *style, &font));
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

/// With `BOXSHIFT_PICTURES` naming a folder, it also writes there each picture of the last language.
#[test]
fn in_every_language_all_text_can_be_read_and_nothing_covers_a_square_a_face_or_text() {
    let (mut found, mut count, folder) =
        (BTreeMap::new(), 0, env::var_os("BOXSHIFT_PICTURES").map(PathBuf::from));
    let (pictured, mut english_texts) = (languages().pop().unwrap(), 0);
    every_layer(|Visit { name, language, scene, is_variant, .. }| {
        let (mut faults, texts) = (faults(scene), Vec::from_iter(scene.texts()));
        if language == Language::ENGLISH {
            english_texts = texts.len();
        } else if texts.len() < english_texts && !name.starts_with(CROWDED) {
            faults.push(format!("something is too long, so that only this is shown: {texts:?}"));
        }
        for fault in faults {
            found.entry((language.tag(), fault)).or_insert_with(|| name.to_owned());
        }
        if language == pictured && !is_variant {
            // Drawing also finds a sprite that the art files lack.
            frame(scene, (1400, 200));
            count += 1;
            folder
                .iter()
                .for_each(|folder| write_picture(scene, &folder.join(format!("{count:03} {name}.ppm"))));
        }
    });
    let report =
        String::from_iter(found.iter().map(|((tag, fault), name)| format!("\n{tag}.ftl: {name}: {fault}")));
    assert!(found.is_empty() && count > 100, "{report}");
    assert_eq!(unsaid(), NOT_IN_THE_WINDOW, "the walk must reach every message");
}

fn write_picture(scene: &Scene, path: &Path) {
    let pixels = Shot::of_scene(scene, 1400, 200)
        .pixels
        .into_iter()
        .flat_map(|Rgb(red, green, blue)| [red, green, blue]);
    fs::write(path, Vec::from_iter(b"P6 1400 200 255\n".iter().copied().chain(pixels))).unwrap();
}

#[test]
fn in_every_language_every_letter_has_a_glyph() {
    for language in languages() {
        let (text, mut scene) = (all_words(language), Scene::default());
        scene.widgets.push(Widget::Label { area: SAFE, text: text.clone(), style: Style::body(Ink::Paper) });
        let font = font_for(&scene);
        let is_blank =
            |char| font.lacks(char) || font.glyph(char, false).is_none_or(|glyph| glyph.areas().is_empty());
        let lacked =
            BTreeSet::from_iter(text.chars().filter(|&char| !char.is_whitespace() && is_blank(char)));
        assert!(lacked.is_empty(), "{}.ftl: the font has no {lacked:?}", language.tag());
    }
}
