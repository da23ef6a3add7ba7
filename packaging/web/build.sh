# shellcheck shell=bash
# The game for browsers: static files in dist/web, and the same as a zip.

WASM=wasm32-unknown-unknown
LARGEST_PAGE=1000000

# The tools from npm, the bindings and all else that is made on the way. The configurations name this folder.
web=$top/target/web
page=$top/src/web/page

use_web_rust() {
    if have micromamba; then
        local host
        host=$(rustc -vV | sed -n 's/^host: //p')
        once "rust-wasm-$RUST" fetch_from_conda --no-deps rust{,-std-{"$host",$WASM}}="$RUST"
        PATH=$cache/rust-wasm-$RUST/env/bin:$PATH
    else
        rustup target add $WASM || die "this needs micromamba or rustup, for Rust's library for WebAssembly"
    fi
}

build_wasm_bindgen() { cargo install --quiet --locked --debug --root "$1" --bin wasm-bindgen "wasm-bindgen-cli@$2"; }

use_web_tools() {
    ensure <<'LIST'
have cc      | build-essential | gcc         | gcc         | gcc
have node    | nodejs          | nodejs      | nodejs      | node
have npm     | npm             | npm         | npm         | node
have xz      | xz-utils        | xz          | xz          | xz
have mogrify | imagemagick     | ImageMagick | imagemagick | imagemagick
LIST
    ensure_rust
    local bindgen
    bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    once "wasm-bindgen-$bindgen" build_wasm_bindgen "$bindgen"
    if ! cmp -s packaging/web/package-lock.json "$web/installed"; then
        step "Getting the tools from npm"
        mkdir -p "$web"
        cp packaging/web/package{,-lock}.json "$web"
        (cd "$web" && npm ci --silent && cp package-lock.json installed)
    fi
    PATH=$cache/wasm-bindgen-$bindgen/bin:$web/node_modules/.bin:$PATH
    use_web_rust
}

# cargo_for_the_web SUBCOMMAND ARGUMENT...
cargo_for_the_web() {
    CARGO_ENCODED_RUSTFLAGS=-Ctarget-feature=+simd128$'\x1f'--remap-path-prefix=$HOME=~ \
        cargo "$1" --quiet --locked --lib --target $WASM --target-dir "$web/cargo" "${@:2}"
}

compile_wasm() {
    step "Compiling for $WASM"
    # Optimizing for size would make the solver five times slower. Inlining less costs it nothing.
    cargo_for_the_web rustc --profile web --crate-type cdylib -- -Cllvm-args=-inline{,hint}-threshold=30
    wasm-bindgen --target web --omit-default-module-path --remove-name-section --remove-producers-section \
        --out-dir "$web/bindings" "$web/cargo/$WASM/web/boxshift.wasm"
}

bundle() {
    NODE_PATH=$web/node_modules esbuild --bundle --minify --log-level=warning --target=es2022 \
        --alias:boxshift="$web/bindings/boxshift.js" "$@"
}

page_licenses() {
    printf '======== %s ========\n\n' Boxshift
    cat LICENSE
    printf '\n======== %s ========\n\n' "Press Start 2P"
    cat assets/PressStart2P-LICENSE.txt
    printf '\n======== %s ========\n\n' "Rust's standard library (MIT OR Apache-2.0)"
    echo "Copyright The Rust Project Developers. It is used under the Apache License 2.0, as printed below."
    printf '\n======== %s ========\n\n' "xz-decompress (MIT, with the same terms as Boxshift above)"
    sed -n '2,/\*\//p' "$web/node_modules/xz-decompress/dist/package/xz-decompress.js" | sed '$d; s/^ \* //'
    crate_licenses $WASM
}

# assemble_page FOLDER. The program is in a folder that is named after all its bytes, so no cache can mix two releases.
assemble_page() {
    step "Assembling the page"
    mkdir -p "$1/program"
    # The page unpacks it. That is a quarter less than gzip, and needs no help from the host.
    xz --check=crc32 --lzma2=preset=9e,dict=4MiB,lc=4,pb=0 <"$web/bindings/boxshift_bg.wasm" >"$1/program/game.wasm.xz"
    bundle --format=esm --outdir="$1/program" "$page/main.ts" "$page/style.css"
    bundle --outdir="$1/program" "$page/background/worker.ts"
    cp "$page/manifest.json" "$1"
    scale_icon 192 "$1/icon-192.png"
    scale_icon 512 "$1/icon-512.png"
    page_licenses >"$1/licenses.txt"

    local name release
    name=$(cat "$page/index.html" "$1"/*.* "$1"/program/* | cksum | cut -d' ' -f1)
    mv "$1/program" "$1/$name"
    sed "s|@RELEASE@|$name|" "$page/index.html" >"$stage/index.html"
    release=$(cd "$1" && node -p 'const [name, page, ...files] = process.argv.slice(1); JSON.stringify({ name, page, files })' \
        "$name" "$(cat "$stage/index.html")" ./*.* "./$name"/*)
    bundle --define:RELEASE="$release" --outdir="$1" "$page/background/offline.ts"
    cp "$stage/index.html" "$1"
    # The menu, the map and a level, from the README's picture.
    convert docs/screenshot.png -crop 1200x616+70+0 +repage -background '#141122' -flatten -strip "PNG8:$1/preview.png"
}

# Prints the bytes of a folder's files when each is gzipped.
gzipped_size() { find "$1" -type f -exec gzip -9 -n -c {} + | wc -c; }

build_page() {
    use_web_tools
    compile_wasm
    assemble_page "$stage/web"
    local size
    size=$(gzipped_size "$stage/web")
    [ "$size" -le $LARGEST_PAGE ] || die "the page is $((size / 1000)) kB gzipped, over $((LARGEST_PAGE / 1000)) kB"
    rm -rf dist/web
    cp -R "$stage/web" dist/web
    say "Wrote dist/web, $((size / 1000)) kB gzipped"
}

package_web() {
    step "Building the page"
    # Its Rust has no other targets, so it must not stay on the PATH.
    (build_page)
    mv "$stage/web" "$stage/boxshift-$version-web"
    publish_zip "boxshift-$version-web" "boxshift-$version-web.zip"
}
