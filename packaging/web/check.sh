# shellcheck shell=bash
# Lints, tests and measures the page in dist/web.

lint_page() {
    step "Linting the page"
    (
        use_web_tools
        cargo_for_the_web clippy -- -D warnings
        biome ci --error-on-warnings --indent-style=space --line-width=120 src/web/page {tests,benches,packaging}/web
        for part in page background tests; do
            tsc --project "packaging/web/tsconfig.$part.json"
        done
    )
}

# prepare_node debug|release SCRIPT...: builds the native game to compare with, and turns the scripts into
# JavaScript in $web/run.
prepare_node() {
    ensure_build_tools
    [ "${BOXSHIFT_BROWSER:-chromium}" != chromium ] || ensure <<<"have chromium | chromium | chromium | chromium | chromium"
    cargo build --quiet --locked --profile "${1/debug/dev}"
    export BOXSHIFT_NATIVE=${CARGO_TARGET_DIR:-$top/target}/$1/boxshift
    rm -rf "$web/run"
    PATH=$web/node_modules/.bin:$PATH bundle --minify=false --sourcemap --platform=node --format=esm \
        --external:puppeteer-core --outdir="$web/run" "${@:2}"
}

test_page() {
    prepare_node debug tests/web/*.test.ts
    step "Testing the page"
    local file
    for file in "$web"/run/*.test.js; do
        node --enable-source-maps --test-reporter=spec --test-name-pattern="${1:-.}" "$file"
    done
}

measure_page() {
    prepare_node release benches/web/main.ts
    node --enable-source-maps "$web/run/main.js"
}
