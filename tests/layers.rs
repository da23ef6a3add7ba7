//! Holds the rules of `docs/architecture.md` that the compiler cannot.
#![expect(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 8] = ["cli", "platform", "view", "app", "text", "game", "solver", "rules"];

/// Each file of a layer with its code, leaving out the tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let code = fs::read_to_string(&path).unwrap();
        vec![(path, code.split("mod tests {").next().unwrap().to_owned())]
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(read).collect()
}

fn assert_absent(layer: &str, forbidden: &[String]) {
    let sources = sources(Path::new(layer));
    assert!(sources.len() > 1);
    for (path, code) in sources {
        let found: Vec<_> = forbidden.iter().filter(|words| code.contains(*words)).collect();
        assert!(found.is_empty(), "{} uses {found:?}", path.display());
    }
}

#[test]
fn imports_point_down() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let above =
            LAYERS[..index].iter().flat_map(|above| [format!("crate::{above}"), format!("super::{above}")]);
        // A grouped import could hide a layer's name from this test.
        assert_absent(layer, &above.chain(["crate::{".to_owned()]).collect::<Vec<_>>());
    }
}

#[test]
fn from_app_down_there_is_no_sdl_clock_file_or_global_randomness() {
    let outside =
        ["sdl2", "Instant", "SystemTime", "std::fs", "std::io", "std::env", "SysRng"].map(str::to_owned);
    for layer in &LAYERS[3..] {
        assert_absent(layer, &outside);
        if *layer != "solver" {
            assert_absent(layer, &["std::thread".to_owned()]);
        }
    }
}
