//! Holds every place to the rules in `docs/places.md`, and tries each instruction.

use std::sync::LazyLock;

use super::canvas::{GROUND, HEIGHT, WHOLE, WIDTH};
use super::*;
use crate::app::{Point, WINDOW};
use crate::rules::Color;
use crate::view::Font;
use crate::view::Frame;
use crate::view::palette::{BLACK, EMPTY, Palette, mix};

static PLACES: LazyLock<Vec<(&str, Canvas)>> = LazyLock::new(|| {
    let paint = |&(name, file)| {
        (name, script::paint(file).unwrap_or_else(|mistake| panic!("assets/places/{name}: {mistake:?}")))
    };
    FILES.iter().map(paint).collect()
});

/// The colors a, b and c, and a sprite. An instruction after this is on line 8.
const HEAD: &str = "color a 000064\ncolor b 640000\ncolor c 006400\nsprite flag\nbb.\n#+-\n\n";

fn points(area: Area) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

fn colors(canvas: &Canvas, area: Area) -> impl Iterator<Item = Rgb> {
    points(area).map(|point| canvas.row(point.y)[point.x as usize])
}

/// CIE L*, from 0 to 100.
fn lightness(Rgb(red, green, blue): Rgb) -> f32 {
    let linear = |channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    116.0 * (0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)).cbrt() - 16.0
}

/// The top left corner of what `instructions` paint, as the signs of `HEAD`. A mixed color is a question mark.
fn corner(instructions: &str, width: usize, height: i32) -> String {
    let canvas = script::paint(&format!("{HEAD}{instructions}")).unwrap();
    let sign = |&color: &Rgb| match color {
        Rgb(0, 0, 100) => 'a',
        Rgb(100, 0, 0) => 'b',
        Rgb(0, 100, 0) => 'c',
        DARK => '.',
        _ => '?',
    };
    let rows: Vec<String> = (0..height).map(|y| canvas.row(y)[..width].iter().map(sign).collect()).collect();
    rows.join(" ")
}

#[test]
fn every_file_reads_and_there_are_at_least_eight() {
    assert!(PLACES.len() >= 8);
}

#[test]
fn every_pixel_is_painted() {
    for (name, canvas) in PLACES.iter() {
        assert_eq!(colors(canvas, WHOLE).position(|color| color == DARK), None, "{name}");
    }
}

#[test]
fn the_ground_has_a_level_lit_edge_and_is_dark_and_calm_below_it() {
    for (name, canvas) in PLACES.iter() {
        let edge = canvas.row(GROUND)[0];
        assert!(canvas.row(GROUND).iter().all(|&color| color == edge), "{name}: the edge is broken");
        let above = canvas.row(GROUND - 1).iter().filter(|&&color| color == edge).count();
        assert!(above < 100 && lightness(edge) > 40.0, "{name}: the edge does not stand out");
        let below = Area::new(0, GROUND + 2, WIDTH, HEIGHT - GROUND - 2);
        assert!(
            colors(canvas, below).all(|color| lightness(color) < 25.0),
            "{name}: the ground is too light"
        );
    }
}

#[test]
fn where_text_may_stand_only_tiny_lights_are_bright() {
    let middle = WHOLE.column(20, 295);
    for (name, canvas) in PLACES.iter() {
        let is_bright = |&(_, color): &(Point, Rgb)| lightness(color) > 58.5;
        let bright: Vec<_> = points(middle).zip(colors(canvas, middle)).filter(is_bright).collect();
        assert!(bright.len() <= 250, "{name} has {} bright pixels", bright.len());
        for &(point, _) in &bright {
            let near = bright.iter().filter(|(other, _)| point.is_within(2, *other)).count();
            assert!(near <= 15, "{name} has a bright patch at {point:?}");
        }
    }
}

#[test]
fn no_color_can_be_taken_for_a_box_or_a_signal() {
    let faces =
        [Palette::Arcade, Palette::HighContrast].map(|palette| Color::ALL.map(|color| palette.face(color)));
    let taken = [faces.as_flattened(), &[EMPTY, Rgb(255, 206, 58), Rgb(255, 138, 128)]].concat();
    let purple = Palette::Arcade.face(Color::Purple);
    let is_purple = |color: &Rgb| {
        [(color.0, purple.0), (color.1, purple.1), (color.2, purple.2)]
            .iter()
            .all(|(a, b)| a.abs_diff(*b) < 36)
    };
    for (name, canvas) in PLACES.iter() {
        assert_eq!(colors(canvas, WHOLE).find(|color| taken.contains(color)), None, "{name}");
        assert!(colors(canvas, WHOLE).filter(is_purple).count() < 100, "{name} is too like the purple box");
    }
}

#[test]
fn a_place_has_at_most_4500_rectangles() {
    for (name, canvas) in PLACES.iter() {
        let count: usize = slices::cut(canvas, 100).iter().map(|(_, sprite)| sprite.areas().len()).sum();
        assert!(count <= 4500, "{name} has {count}");
    }
}

#[test]
fn a_frame_shows_the_pixels_of_the_place_at_any_size_position_and_light() {
    for (place, pixel, light) in [
        (0, Area::new(0, 0, 4, 4), 100),
        (1, Area::new(-333, 0, 4, 4), 45),
        (FILES.len() + 2, Area::new(901, 30, 2, 2), 999),
    ] {
        let font = Font::default();
        let mut painter = Painter::new(&font, Palette::Arcade, (1400, 200));
        draw(&mut painter, Place(place), pixel, light);
        let mut shown = vec![[BLACK; 1400]; 200];
        painter.finish().draw(&Frame::default(), |color, areas| {
            areas
                .iter()
                .flat_map(|&area| points(area))
                .for_each(|at| shown[at.y as usize][at.x as usize] = color);
        });
        let canvas = &PLACES[place % FILES.len()].1;
        for (at, color) in points(WHOLE).zip(colors(canvas, WHOLE)) {
            for at in points(Area::new(at.x, at.y, 1, 1).scaled(pixel).within(WINDOW)) {
                assert_eq!(shown[at.y as usize][at.x as usize], mix(DARK, color, light.min(100)), "{at:?}");
            }
        }
    }
}

#[test]
fn the_cache_keeps_what_is_in_use_and_does_not_grow() {
    let mut cache = Cache(Vec::new());
    let first = cache.slices("kept", "", 100)[0].1.clone();
    for light in 0..2 * Cache::SIZE as u16 {
        cache.slices("fading", "", light);
        assert!(std::ptr::eq(cache.slices("kept", "", 100)[0].1.areas(), first.areas()));
    }
    assert_eq!(cache.0.len(), Cache::SIZE);
}

#[test]
fn a_broken_file_is_a_plain_dark_backdrop() {
    let mut cache = Cache(Vec::new());
    let slices = cache.slices("broken", &format!("{HEAD}sky a\nnonsense"), 100);
    let parts = slices.iter().flat_map(|(_, sprite)| sprite.parts(Area::new(0, 0, 1, 1), BLACK.into()));
    let dark = parts.filter(|&(color, _)| color == DARK).map(|(_, area)| area.width * area.height);
    assert_eq!(dark.sum::<i32>(), WIDTH * HEIGHT);
}

#[test]
fn each_instruction_paints_what_the_manual_says() {
    for (instructions, picture) in [
        ("sky a 2 b", "aaaaa ababa babab bbbbb"),
        ("ridge a b 0,0 4,2", "bb... aab.. aaabb aaaaa"),
        ("fill a 3,2 1,1", "..... .aaa. .aaa. ....."),
        ("tint a b c\nfill flag 0,0 4,2", "bb.bb abcab bb.bb ....."),
        ("fill a/50 0,0 1,0", "??... ..... ..... ....."),
        ("shape a 0,0 5,0 1,4", "aaaaa aaaa. .aa.. .a..."),
        ("disc a 2,1 1", "..a.. .aaa. ..a.. ....."),
        ("line a 0,0 2,2 4,2", "a.... .a... ..aaa ....."),
        ("tint a b c\nput flag 1,1 <3,3", "bb... abc.. ...bb ..cba"),
        ("ridge a a 0,2 9,2\nput b 3", "..... ..... aaaba aaaaa"),
        ("scatter a 4 1,2 4,2", "..... ..... .aaaa ....."),
        ("put a 0,0\nput b 1,1\nreflect 2 100", "a.... .b... .b... a...."),
        ("put a 1,0\nover a\nfill b 0,0 4,0\nover\nput c 4,0", ".b..c ..... ..... ....."),
    ] {
        assert_eq!(corner(instructions, 5, 4), picture, "{instructions}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (wrong, cause) in [
        ("paint a", "no instruction named paint"),
        ("disc a 1,1", "disc is written as in: disc a 330,12 6"),
        ("sky a 20 b 10 c", "10 is not a number from 20 to 50"),
        ("put tree 1,1", "no color or sprite is named tree"),
        ("put flag 1,1", "needs a tint line"),
        ("put a 350", "350 is not a number from 0 to 349"),
        ("fill a 1 2", "1 is not a point"),
        ("fill a/101 1,1 2,2", "101 is not a number from 0 to 100"),
        ("line a 0,0 1000,0", "1000 is not a number from -999 to 999"),
        ("ridge a b 5,5 5,9", "from left to right"),
        ("over z", "no color has the sign z"),
    ] {
        let mistake = script::paint(&format!("{HEAD}{wrong}")).err().unwrap();
        assert!(mistake.line == 8 && mistake.cause.contains(cause), "{wrong}: {mistake:?}");
    }
}

#[test]
fn no_number_causes_a_panic() {
    let numbers = ["-2147483648", "-999", "-1", "0", "1", "42", "50", "999", "2147483647"];
    for line in [
        "sky a X flag Y c",
        "ridge a flag X,Y Y,X",
        "fill flag X,Y Y,X",
        "shape a X,Y Y,X Y,Y",
        "disc a X,X Y",
        "line a X,Y Y,X",
        "put flag/X Y <Y,Y",
        "scatter flag X X,Y Y,X",
        "reflect X Y",
    ] {
        for (x, y) in numbers.iter().flat_map(|x| numbers.map(|y| (x, y))) {
            let _ = script::paint(&format!("{HEAD}tint a b c\n{}", line.replace('X', x).replace('Y', y)));
        }
    }
}

#[test]
fn the_example_in_the_manual_reads() {
    let example = include_str!("../../../docs/places.md").split("```").nth(1).unwrap();
    assert!(colors(&script::paint(example).unwrap(), WHOLE).all(|color| color != DARK));
}
