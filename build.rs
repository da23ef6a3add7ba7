//! Stamps the build date, lists the assets, finds SDL, and gives the Windows program its icon and manifest.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use jiff::Timestamp;

const HOW_TO_INSTALL: &str = "\
Boxshift needs SDL2 and SDL2_ttf with their development files. Install them with one of:
  Debian, Ubuntu:  sudo apt-get install libsdl2-dev libsdl2-ttf-dev pkg-config
  Fedora:          sudo dnf install SDL2-devel SDL2_ttf-devel pkgconf-pkg-config
  Arch:            sudo pacman -S sdl2-compat sdl2_ttf pkgconf
  macOS:           brew install sdl2 sdl2_ttf
  MSYS2:           pacman -S mingw-w64-ucrt-x86_64-{SDL2,SDL2_ttf,pkgconf}
or set BOXSHIFT_SDL_DIR to the folder that holds both libraries.";

#[expect(clippy::print_stderr)]
fn main() -> ExitCode {
    match stamp_date()
        .and_then(|()| list_assets())
        .and_then(|()| find_sdl())
        .and_then(|()| embed_windows_resources())
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn tell_cargo(key: &str, value: impl std::fmt::Display) {
    println!("cargo::{key}={value}");
}

fn setting(name: &str) -> Option<String> {
    tell_cargo("rerun-if-env-changed", name);
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn target_is(os: &str) -> bool {
    env::var("CARGO_CFG_TARGET_OS").is_ok_and(|target| target == os)
}

fn stamp_date() -> Result<(), Box<dyn Error>> {
    tell_cargo("rerun-if-changed", "src");
    let built = match setting("SOURCE_DATE_EPOCH") {
        None => Timestamp::now(),
        Some(text) => {
            let time = text.parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
            time.ok_or_else(|| format!("SOURCE_DATE_EPOCH must be seconds since 1970, not {text:?}"))?
        }
    };
    tell_cargo("rustc-env", format_args!("BOXSHIFT_BUILD_DATE={}", built.strftime("%Y-%m-%d")));
    Ok(())
}

/// Writes for each folder of `assets` a list of its text files, by name, which the code includes. So a new
/// sprite, place, tune or language needs no Rust.
fn list_assets() -> Result<(), Box<dyn Error>> {
    tell_cargo("rerun-if-changed", "assets");
    for folder in fs::read_dir("assets")? {
        let folder = folder?;
        let Ok(entries) = fs::read_dir(folder.path()) else { continue };
        let folder = folder.file_name().to_string_lossy().into_owned();
        let mut names: Vec<_> =
            entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        names.retain(|name| (name.ends_with(".txt") || name.ends_with(".ftl")) && !name.starts_with('.'));
        names.sort();
        let row = |name: &String| {
            let path = format!("/assets/{folder}/{name}");
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")
        };
        let list = format!("&[{}]", names.iter().map(row).collect::<String>());
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs")), list)?;
        if folder == "text" {
            tell_cargo(
                "rustc-env",
                format_args!("BOXSHIFT_LANGUAGES={}", names.join(" ").replace(".ftl", "")),
            );
        }
    }
    Ok(())
}

/// The `sdl2` crate names the libraries to link. This tells the linker where they are.
fn find_sdl() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        return Ok(());
    }
    let search = |folder: &Path| tell_cargo("rustc-link-search", format_args!("native={}", folder.display()));
    if let Some(folder) = setting("BOXSHIFT_SDL_DIR") {
        if !Path::new(&folder).is_dir() {
            return Err(format!("BOXSHIFT_SDL_DIR is {folder}, which is not a folder").into());
        }
        search(Path::new(&folder));
        return Ok(());
    }
    let probe =
        |name, version| pkg_config::Config::new().cargo_metadata(false).atleast_version(version).probe(name);
    match probe("sdl2", "2.0.18").and_then(|sdl| Ok([sdl, probe("SDL2_ttf", "2.0.18")?])) {
        Ok(libraries) => {
            libraries.iter().flat_map(|library| &library.link_paths).for_each(|folder| search(folder))
        }
        // Homebrew's SDL comes without pkg-config, and outside the linker's own folders.
        Err(error) => {
            let prefixes =
                setting("HOMEBREW_PREFIX").into_iter().chain(["/opt/homebrew".into(), "/usr/local".into()]);
            let has_both = |folder: &Path| {
                ["libSDL2.dylib", "libSDL2_ttf.dylib"].iter().all(|name| folder.join(name).exists())
            };
            let found = prefixes
                .map(|prefix| Path::new(&prefix).join("lib"))
                .find(|folder| target_is("macos") && has_both(folder));
            search(&found.ok_or_else(|| format!("{}\n\n{HOW_TO_INSTALL}", error.to_string().trim()))?);
        }
    }
    Ok(())
}

fn embed_windows_resources() -> Result<(), Box<dyn Error>> {
    if target_is("windows") {
        let (icon, manifest) = ("assets/icon.ico", "packaging/windows/boxshift.manifest");
        tell_cargo("rerun-if-changed", icon);
        tell_cargo("rerun-if-changed", manifest);
        winresource::WindowsResource::new()
            .set_icon(icon)
            .set_manifest_file(manifest)
            .set("ProductName", "Boxshift")
            .set("FileDescription", "Boxshift")
            .set("OriginalFilename", "boxshift.exe")
            .set("LegalCopyright", "The Boxshift developers, MIT license")
            .compile()?;
    }
    Ok(())
}
