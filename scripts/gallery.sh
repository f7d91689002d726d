#!/usr/bin/env bash
# Makes docs/gallery.md and its pictures from real output. Needs poppler and ImageMagick.
# The argument is the deckle program.
set -euo pipefail
deckle=$(realpath "$1")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/images

"$deckle" build --all --seed amber-otter-42 -o "$work" --json >"$work/report.json" 2>/dev/null
"$deckle" zine anthology --binding none -o "$work" 2>/dev/null
"$deckle" zine examples/low-water/low-water.md --binding none -o "$work" 2>/dev/null

# strip NAME HEIGHT FILE:PAGE... sets pages side by side, at one height.
strip() {
    local name=$1 height=$2 index=10
    shift 2
    for page in "$@"; do
        index=$((index + 1))
        pdftoppm -png -singlefile -f "${page##*:}" -scale-to-x -1 -scale-to-y $((height * 2)) "${page%:*}" "$work/page-$index"
    done
    convert "$work"/page-*.png -resize 50% -bordercolor '#d8d4cc' -border 6 +append -strip -quality 82 "docs/images/$name.jpg"
    rm "$work"/page-*.png
}

strip sheets 620 "$work"/the-lodger/board.pdf:1 "$work"/cosmic-champions/whats-new.pdf:1 "$work"/conspiracy/story-sheet.pdf:1
strip low-water 520 "$work"/low-water/zine.pdf:{6..10}
strip more 460 "$work"/anthology/zine.pdf:{1,2} "$work"/the-lodger/preroll.pdf:{1,3} "$work"/here-at-the-end/arcana.pdf:1

rows=()
for theme in deckle illuminated orbit; do
    "$deckle" deck examples/designs/designs.csv --theme "$theme" --title 'Night Ferry' --format png --dpi 100 -o "$work/$theme" 2>/dev/null
    rows+=('(' "$work/$theme"/designs/cards/{the-ticket,marsh-wolf,the-high-pass,the-ferryman,the-ticket.back}.png
        -bordercolor '#d8d4cc' -border 6 +append ')')
done
convert "${rows[@]}" -append -strip -quality 82 docs/images/cards.jpg

{
    printf '# Gallery\n\nThe first page of the main materials of each built-in game. `scripts/gallery.sh` makes this page.\n'
    for folder in data/*/; do
        game=$(basename "$folder")
        mapfile -t pieces < <(grep -o "$work/$game/[^\"]*\.pdf" "$work/report.json" | head -n 4)
        strip "$game" 440 "${pieces[@]/%/:1}"
        title=$("$deckle" list "$game" | sed -n '1s/^[^ ]* *//p')
        printf '\n## %s\n\n![Pages of %s](images/%s.jpg)\n' "$title" "$title" "$game"
    done
} >docs/gallery.md
