//! No run costs the user a file.

use image::{ImageFormat, RgbImage};

use super::support::encoded;
use crate::support::{Desk, message};

#[test]
fn not_even_force_replaces_or_removes_a_runs_own_art() {
    let desk = Desk::with("cards.csv", "title,art\nMoor,cards/cards/moor.png\n");
    let art = encoded(RgbImage::from_pixel(600, 600, [9, 90, 60].into()), ImageFormat::Png);
    desk.write("cards/cards/moor.png", &art);
    let command = ["deck", "cards.csv", "--format", "png", "--dpi", "20", "-o", ".", "--force"];
    assert!(message(&desk.fails(&command, "would-overwrite")).contains("this run is made from it"));
    assert!(std::fs::read(desk.path("cards/cards/moor.png")).unwrap() == art);

    // A card of an earlier run, which has become art, is not cleared away.
    desk.write("cards.csv", "title\nFen\n");
    desk.clean(&command);
    desk.write("cards.csv", "title,art\nHeath,cards/cards/fen.png\n");
    assert_eq!(desk.run(&command).status, 0);
    assert!(desk.path("cards/cards/fen.png").exists());
}

#[test]
#[cfg(unix)]
fn a_link_called_output_is_followed_only_if_it_is_named() {
    let (desk, elsewhere) = (Desk::with("cards.csv", "title\nMoor\n"), Desk::new());
    std::os::unix::fs::symlink(elsewhere.path(""), desk.path("output")).unwrap();
    assert!(message(&desk.fails(&["deck", "cards.csv"], "write")).contains("-o output"));
    assert_eq!(elsewhere.path("").read_dir().unwrap().count(), 0);
    desk.clean(&["deck", "cards.csv", "-o", "output"]);
    assert!(elsewhere.path("cards/cards.pdf").exists());
}

#[test]
fn a_source_does_not_take_the_output_of_its_namesake_unasked() {
    let desk = Desk::with("a/cards.csv", "title\nMoor\n");
    desk.write("b/cards.csv", "title\nFen\n");
    let first = desk.clean(&["deck", "a/cards.csv"]);
    assert!(message(&desk.fails(&["deck", "b/cards.csv"], "would-overwrite")).contains("a/cards.csv"));
    assert!(first.pdf("sheets").has("Moor"));
    assert!(desk.clean(&["deck", "b/cards.csv", "--force"]).pdf("sheets").has("Fen"));

    // A folder that was renamed has no namesake.
    std::fs::rename(desk.path("b"), desk.path("c")).unwrap();
    desk.write("c/cards.csv", "title\nHeath\n");
    assert!(message(&desk.clean(&["deck", "c/cards.csv"]).found("stale-file")).contains("b/cards.csv"));
}
