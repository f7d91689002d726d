#!/usr/bin/env bash
# Installs Deckle from a git URL and from its package, and builds every game with each in an empty folder.
# It uses the development profile and the checkout's target folder, so that Typst is not compiled twice more.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$checkout/target DECKLE_SETTINGS=$work/none.yaml

cargo package --package deckle --package deckle-pixels --locked --no-verify --quiet
package=$(ls -t target/package/deckle-[0-9]*.crate | head -n 1)
pixels=$(ls -t target/package/deckle-pixels-*.crate | head -n 1)
bytes=$(wc -c <"$package")
echo "the package has $bytes bytes"
[ "$bytes" -lt 10000000 ]
tar -xzf "$package" -C "$work"
mkdir "$work/pixels"
tar -xzf "$pixels" -C "$work/pixels" --strip-components 1
for license in LICENSE-MIT LICENSE-APACHE icons/LICENSE.txt fonts/dejavu-sans/LICENSE.txt profiles/LICENSE; do
    [ -s "$work"/deckle-*/"$license" ]
done

cargo install --quiet --debug --locked --root "$work/git" --git "file://$checkout" --rev "$(git rev-parse HEAD)" deckle
cargo install --quiet --debug --locked --root "$work/package" --path "$work"/deckle-*/ \
    --config "patch.crates-io.deckle-pixels.path='$work/pixels'"

games=$(ls -d data/*/ | wc -l)
for source in git package; do
    mkdir "$work/$source/empty"
    (cd "$work/$source/empty" && ../bin/deckle build --all --seed install 2>/dev/null)
    [ "$(ls "$work/$source"/empty/output/*/pack.pdf | wc -l)" -eq "$games" ]
    echo "installed from $source: $games packs"
done
diff -r "$work/git/empty" "$work/package/empty"
