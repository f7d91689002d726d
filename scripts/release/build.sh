#!/usr/bin/env bash
# Builds the one-file program for a system, as target/downloads/deckle-SYSTEM, with the licenses beside it.
#   build.sh linux      needs `cargo-zigbuild` and `ziglang` from PyPI, in the first Python on the PATH
#   build.sh windows    on Linux, needs MinGW
#   build.sh macos      on a Mac, for both kinds of processor
# PROFILE=dev makes a slower program sooner.
set -euo pipefail
cd "$(dirname "$0")/../.."
builds=${CARGO_TARGET_DIR:-target}
downloads=$builds/downloads
profile=${PROFILE:-release}
folder=${profile/dev/debug}
mkdir -p "$downloads"
export CARGO_PROFILE_RELEASE_STRIP=symbols

has_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

case "${1:-}" in
linux)
    # This C library is from 2012.
    cargo zigbuild --locked --profile "$profile" --target x86_64-unknown-linux-gnu.2.17
    cp "$builds/x86_64-unknown-linux-gnu/$folder/deckle" "$downloads/deckle-linux"
    ;;
windows)
    target=x86_64-pc-windows-gnu
    flags=()
    if ! has_target $target; then
        # Without a download of this target's standard library, it is built from conda-forge's copy of its source.
        source=$(realpath "$builds")/rust-src
        [ -d "$source" ] || micromamba create -y -q -p "$source" -c conda-forge --no-deps \
            "rust-src=$(rustc --version | cut -d ' ' -f 2)" >/dev/null
        export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library
        flags=(-Zbuild-std)
    fi
    cargo build --locked --profile "$profile" --target $target "${flags[@]}"
    cp "$builds/$target/$folder/deckle.exe" "$downloads/deckle-windows.exe"
    ;;
macos)
    for target in aarch64-apple-darwin x86_64-apple-darwin; do
        has_target $target
        cargo build --locked --profile "$profile" --target $target
    done
    lipo -create -output "$downloads/deckle-macos" "$builds"/{aarch64,x86_64}-apple-darwin/"$folder"/deckle
    ;;
*)
    echo "usage: $0 linux|windows|macos" >&2
    exit 2
    ;;
esac

# The program holds fonts, icons and profiles, whose licenses have to go with it.
for license in LICENSE-* fonts/*/LICENSE.txt icons/LICENSE.txt profiles/LICENSE; do
    printf '==== %s ====\n\n%s\n\n' "$license" "$(cat "$license")"
done >"$downloads/LICENSES.txt"
