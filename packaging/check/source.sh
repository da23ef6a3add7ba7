# shellcheck shell=bash
# The source zip, and `cargo install`.

# install_and_play NAME CARGO-INSTALL-ARGUMENT...
install_and_play() {
    cargo install --quiet --locked --root "$scratch/$1" "${@:2}"
    plays "$scratch/$1/bin/boxshift"
}

check_source() {
    ensure_build_tools
    ensure_debian git
    local source=$scratch/source/boxshift-$version
    # Shared, so that the dependencies are compiled once.
    local -x CARGO_TARGET_DIR=$scratch/target
    unzip -q "dist/boxshift-$version-source.zip" -d "$scratch/source"

    step "Checking cargo install from a git URL of the source zip"
    git -C "$source" init --quiet
    git -C "$source" add .
    git -C "$source" -c user.name=check -c user.email= commit --quiet --message "The source zip"
    install_and_play from-git --git "file://$source" boxshift

    step "Checking cargo install from the output of cargo package"
    cargo package --quiet --locked --no-verify --manifest-path "$source/Cargo.toml"
    tar -xzf "$CARGO_TARGET_DIR/package/boxshift-$version.crate" -C "$scratch"
    install_and_play from-crate --path "$scratch/boxshift-$version"
}
