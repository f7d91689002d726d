//! Text that is faint, hidden, or not as bold as it was typed.

use image::{ImageFormat, RgbaImage};

use super::support::{card, desk_with, encoded, with};
use crate::support::{Desk, Ran, message, sheet_game};

const TITLE: &str = r##"<text x="8" y="14" font-size="5" fill="#222">{{ card.title }}</text>"##;

fn cases() -> Desk {
    Desk::copy_of("tests/inputs/proofs")
}

fn codes(ran: &Ran) -> Vec<&str> {
    let faults = ran.diagnostics().iter().filter(|found| found["severity"] != "note");
    faults.map(|found| found["code"].as_str().unwrap()).collect()
}

/// A card from this SVG. Its art is dark on the left, and clear on the right.
fn drawn(content: &str) -> Ran {
    let art = RgbaImage::from_fn(640, 200, |x, _| [20, 20, 30, if x < 320 { 255 } else { 0 }].into());
    let desk = desk_with("art.png", encoded(art, ImageFormat::Png));
    let size = r#"width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9""#;
    desk.write("card.svg", format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>"#));
    desk.run(&with(&["--template", "card.svg"]))
}

#[test]
fn texts_over_each_other_and_under_a_disc_are_errors_at_their_rows() {
    let ran = cases().run(&["deck", "overlap.csv", "--template", "overlap.svg"]);
    assert_eq!((ran.status, codes(&ran)), (1, vec!["overflow", "hidden-text"]), "{}", ran.stderr);
    assert!(ran.found("overflow")["line"] == 2 && ran.found("hidden-text")["line"] == 3);
}

#[test]
fn text_is_held_against_what_really_lies_under_and_over_it() {
    let art = r#"<image width="64" height="20" href="{{ card.art }}"/>"#;
    let (right, white) = (TITLE.replace("x=\"8\"", "x=\"38\""), TITLE.replace("#222", "white"));
    let fade = |from: &str, to: &str| {
        let stops = format!(r#"<stop stop-color="{from}"/><stop offset="1" stop-color="{to}"/>"#);
        format!(
            r#"<linearGradient id="g">{stops}</linearGradient><rect width="200" height="30" fill="url(#g)"/>{TITLE}"#
        )
    };
    let ring = r#"<path fill-rule="evenodd" d="M0 0H63V30H0zM5 5H58V25H5z"/>"#;
    for (content, right_codes) in [
        (format!("{art}{TITLE}"), &["contrast"][..]),
        (format!("{art}{right}"), &[]),
        (format!("{art}{white}"), &[]),
        (white.clone(), &["contrast"]),
        (format!("{TITLE}{art}"), &["hidden-text"]),
        (format!("{right}{art}"), &[]),
        (format!("{TITLE}{ring}"), &[]),
        (format!(r#"{TITLE}<rect width="63" height="30" fill="gold" opacity="0.3"/>"#), &[]),
        (fade("black", "white"), &["contrast"]),
        (fade("white", "black"), &[]),
        // An outline, and a shadow.
        (white.replace("fill=", r#"stroke="black" stroke-width="0.2" fill="#), &[]),
        (format!(r#"{art}<g transform="translate(0.2 0.2)">{TITLE}</g>{white}"#), &[]),
    ] {
        assert_eq!(codes(&drawn(&content)), right_codes, "{content}");
    }
}

#[test]
fn a_pale_theme_gets_readable_inks_and_words_over_a_dark_picture_a_warning() {
    let ran = cases().run(&["build", "pale.yaml", "--only", "s"]);
    let faint: Vec<_> = ran.diagnostics().iter().filter(|found| found["code"] == "contrast").collect();
    assert!(faint.len() == 1 && faint[0]["line"] == 10 && message(faint[0]).contains("Words over"), "{}", ran.stderr);
}

#[test]
fn a_font_without_bold_is_thickened_or_named() {
    let ink = |text: &str| {
        let desk = Desk::with("cards.csv", format!("text\n{text}\n"));
        desk.write("card.typ", "#pad(8mm, text(font: \"Special Elite\", size: 14pt, card.text))");
        let card = card(&desk.clean(&with(&["--template", "card.typ", "--format", "png", "--dpi", "150"])), 0);
        card.pixels().map(|pixel| u32::from(255 - pixel[1])).sum::<u32>()
    };
    assert!(ink("**not**") * 10 > ink("not") * 13);
    assert!(cases().clean(&["build", "no-bold.yaml"]).pdf("material").has("Do not come."));

    let bold = TITLE.replace("fill=", r#"font-family="Special Elite" font-weight="bold" fill="#);
    for content in [bold.clone(), bold.replace("fill=", r#"style="inline-size:40" fill="#)] {
        assert!(message(&drawn(&content).found("font")).contains("Special Elite"));
    }
    assert!(codes(&drawn(&bold.replace("Special Elite", "Crimson Pro"))).is_empty());
}

#[test]
fn the_stated_limits_can_be_reached() {
    let nested =
        |depth| (0..depth).fold("{text: Deep}".to_owned(), |inner, _| format!("{{group: G, blocks: [{inner}]}}"));
    assert!(
        sheet_game(&format!("- {}", nested(8)))
            .run(&["build", "game.yaml", "--only", "sheet"])
            .pdf("material")
            .has("Deep")
    );
    sheet_game(&format!("- {}", nested(9))).fails(&["check", "game.yaml"], "limit");

    let table =
        |roll: &str| sheet_game(&format!("- {{table: T, roll: {roll}, rows: {{1-9999: Often, 10000+: Once}}}}"));
    table("d10000").clean(&["odds", "game.yaml"]);
    table("d10001").fails(&["odds", "game.yaml"], "limit");

    let rows: String = (0..800).map(|row| format!("  - [R{row}, a, b, c, d, e, f, g]\n")).collect();
    sheet_game(&format!("- grid: Long\n  columns: 8\n  cells:\n{rows}")).clean(&["list", "game.yaml"]);
}
