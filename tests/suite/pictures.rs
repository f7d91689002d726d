//! Pictures, and pages as PNG.

mod bitmaps;
mod inputs;
mod legible;
mod support;
mod svg;

use image::RgbImage;
use image::imageops::thumbnail;

use crate::support::{Desk, project};

fn opened(path: &std::path::Path) -> RgbImage {
    image::open(path).unwrap().into_rgb8()
}

#[test]
fn a_picture_shows_what_another_reader_draws_from_the_pdf() {
    let game = project("examples/night-ferry");
    let build = ["build", &game, "--only", "passenger"];
    let pdf = Desk::new().clean(&build).pdf("material");
    for dpi in [127.0, 254.0] {
        let ran = Desk::new().clean(&[&build[..], &["--format", "png", "--dpi", &dpi.to_string()]].concat());
        // A pixel to the millimeter, where a letter that is missing or out of place still shows.
        let [ours, theirs] =
            [opened(&ran.files("material")[0]), pdf.picture(0, dpi)].map(|it| thumbnail(&it, 210, 297));
        let worst = ours.iter().zip(theirs.iter()).map(|(ours, theirs)| ours.abs_diff(*theirs)).max().unwrap();
        assert!(worst < 50, "{worst} at {dpi} dpi");
    }
}

#[test]
fn text_lies_under_what_is_drawn_after_it_and_within_its_clip() {
    let red_pixels = |body: &str| {
        let desk = Desk::with("cards.csv", "title\nA");
        let words = "#let words = text(fill: rgb(255, 0, 0), size: 16pt, weight: \"bold\")[HHHH]";
        let patch = "#let patch = place(top, rect(width: 40mm, height: 15mm, fill: rgb(0, 0, 255)))";
        desk.write("card.typ", format!("{words}\n{patch}\n#pad(8mm, block(width: 100%, height: 30mm)[{body}])"));
        let ran = desk.run(&["deck", "cards.csv", "--template", "card.typ", "--format", "png"]);
        opened(&ran.files("card")[0]).pixels().filter(|pixel| pixel[0] > 200 && pixel[1] < 60 && pixel[2] < 60).count()
    };
    let whole = red_pixels("#words");
    assert!(whole > 2000, "{whole}");
    assert!(red_pixels("#patch #words").abs_diff(whole) < whole / 20);
    assert_eq!(red_pixels("#decor(words) #patch"), 0);
    let letter = |clip: bool| {
        red_pixels(&format!("#box(clip: {clip}, outset: (bottom: -3mm), text(rgb(255, 0, 0), 20pt)[*H*])"))
    };
    assert!((1..letter(false) * 9 / 10).contains(&letter(true)));
    assert_eq!(red_pixels("#text(fill: rgb(255, 0, 0, 50%))[HHHH]"), 0);
}
