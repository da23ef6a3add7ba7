//! Holds the rules of `docs/architecture.md` that the compiler cannot.
#![expect(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 10] =
    ["cli", "platform", "web", "view", "sound", "app", "game", "text", "solver", "rules"];

/// Each file of a layer with its code, leaving out the tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let code = fs::read_to_string(&path).unwrap();
        vec![(path, code.split("mod tests {").next().unwrap().to_owned())]
    };
    paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| !["tests", "page"].iter().any(|name| path.file_stem().unwrap() == *name))
        .flat_map(read)
        .collect()
}

/// Every path in `code`, with grouped imports spelled out: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(code: &str) -> Vec<String> {
    let code: String = code.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let (mut found, mut prefixes, mut word) = (Vec::new(), vec![String::new()], String::new());
    for char in code.chars() {
        if char.is_alphanumeric() || "_:".contains(char) {
            word.push(char);
            continue;
        }
        let path = prefixes.last().unwrap().clone() + &std::mem::take(&mut word);
        match char {
            '{' => prefixes.push(if path.ends_with("::") { path.clone() } else { String::new() }),
            '}' if prefixes.len() > 1 => drop(prefixes.pop()),
            _ => {}
        }
        found.push(path);
    }
    found
}

/// The first of `forbidden` that some path in `code` goes through.
fn first_use<'a>(code: &str, forbidden: &'a [String]) -> Option<&'a String> {
    let paths: Vec<_> = paths(code).iter().map(|path| format!("::{path}::")).collect();
    forbidden.iter().find(|name| paths.iter().any(|path| path.contains(&format!("::{name}::"))))
}

fn assert_absent(layer: &str, forbidden: &[String]) {
    let sources = sources(Path::new(layer));
    assert!(sources.len() > 1);
    for (path, code) in sources {
        assert_eq!(first_use(&code, forbidden), None, "{}", path.display());
    }
}

#[test]
fn a_grouped_import_hides_nothing() {
    let forbidden = ["std::thread".to_owned()];
    for code in [
        "use std::{fs, thread};",
        "use std::{\n    io::{self, Read},\n    thread::spawn,\n};",
        "std::thread::sleep(x)",
    ] {
        assert!(first_use(code, &forbidden).is_some(), "{code}");
    }
    assert_eq!(first_use("use std::{fmt, ops::Add}; let thread = 1; // std::thread", &forbidden), None);
}

#[test]
fn imports_point_down() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let above =
            LAYERS[..index].iter().flat_map(|above| [format!("crate::{above}"), format!("super::{above}")]);
        assert_absent(layer, &above.collect::<Vec<_>>());
    }
}

#[test]
fn below_the_platform_there_is_no_sdl_clock_file_or_global_randomness() {
    let outside = ["sdl2", "Instant", "SystemTime", "Zoned", "std::fs", "std::io", "std::env", "SysRng"]
        .map(str::to_owned);
    for layer in &LAYERS[2..] {
        assert_absent(layer, &outside);
        if *layer != "solver" {
            assert_absent(layer, &["std::thread".to_owned()]);
        }
    }
}

#[test]
fn the_files_of_the_platform_import_each_other_in_no_circle() {
    let files = sources(Path::new("platform"));
    let files = files.iter().filter(|(path, _)| path.parent().unwrap().ends_with("platform"));
    let imported = |code| {
        paths(code)
            .into_iter()
            .filter_map(|path| Some(path.strip_prefix("super::")?.split("::").next()?.to_owned()))
    };
    let mut imports: BTreeMap<_, Vec<_>> = files
        .map(|(path, code)| {
            (path.file_stem().unwrap().to_string_lossy().into_owned(), imported(code).collect())
        })
        .collect();
    assert!(imports["start"].contains(&"shell".to_owned()));
    // A file that imports none of those that are left is in no circle.
    while let Some(name) =
        imports.keys().find(|name| !imports[*name].iter().any(|other| imports.contains_key(other))).cloned()
    {
        imports.remove(&name);
    }
    assert_eq!(imports, BTreeMap::new());
}
