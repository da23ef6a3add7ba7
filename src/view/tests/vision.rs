//! Both palettes, as seen with each color-vision deficiency and in grayscale.

use crate::rules::Color;
use crate::view::palette::{EMPTY, Palette, Rgb};

type Triple = [f64; 3];

const LUMINANCE: Triple = [0.2126, 0.7152, 0.0722];

/// Matrices on linear RGB. The three deficiencies are at full severity, from Machado, Oliveira and
/// Fernandes (2009).
const VISIONS: [(&str, [Triple; 3]); 5] = [
    ("typical", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ("grayscale", [LUMINANCE; 3]),
];

fn apply(matrix: [Triple; 3], to: Triple) -> Triple {
    matrix.map(|row| row.iter().zip(to).map(|(weight, value)| weight * value).sum::<f64>().clamp(0.0, 1.0))
}

/// CIE L*a*b*, in which a distance of about 2 is just noticeable.
fn seen(color: Rgb, vision: [Triple; 3]) -> Triple {
    let linear = [color.0, color.1, color.2].map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let relative_to_white = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]];
    let [x, y, z] = apply(relative_to_white, apply(vision, linear))
        .map(|value| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(a: Rgb, b: Rgb, vision: [Triple; 3]) -> f64 {
    seen(a, vision).iter().zip(seen(b, vision)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn every_two_colors_and_the_empty_cell_can_be_told_apart() {
    for (palette, least_in_gray, least) in [(Palette::Arcade, 8.0, 18.0), (Palette::HighContrast, 10.0, 20.0)]
    {
        let colors: Vec<_> = Color::ALL.into_iter().map(|color| palette.face(color)).chain([EMPTY]).collect();
        for (name, vision) in VISIONS {
            let least = if name == "grayscale" { least_in_gray } else { least };
            for (index, &a) in colors.iter().enumerate() {
                for &b in &colors[..index] {
                    let apart = distance(a, b, vision);
                    assert!(apart >= least, "{palette:?} in {name}: {a:?} and {b:?} are {apart:.1} apart");
                }
            }
        }
    }
}

#[test]
fn every_shape_stands_out_from_its_tile() {
    for (palette, least) in [(Palette::Arcade, 25.0), (Palette::HighContrast, 45.0)] {
        for (name, vision) in VISIONS {
            for color in Color::ALL {
                let apart = distance(palette.face(color), palette.shape(color), vision);
                assert!(
                    apart >= least,
                    "{palette:?} in {name}: {color:?} and its shape are {apart:.1} apart"
                );
            }
        }
    }
}
