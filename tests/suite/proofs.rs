//! Each proof fails on a page that deserves it.

use crate::support::{Desk, message, sheet_game};

/// A game whose one sheet is this Typst, on an A4 page without margins.
fn typeset(body: &str) -> Desk {
    let desk = Desk::with("game.yaml", "title: T\nmaterials:\n  s: {sheet: S, template: page.typ.tera}");
    desk.write(
        "page.typ.tera",
        format!("#set page(paper: \"a4\", margin: 0pt)\n#set text(font: \"DejaVu Sans\")\n{body}"),
    );
    desk
}

const BUILD: [&str; 2] = ["build", "game.yaml"];

#[test]
fn text_that_leaves_its_box_is_found_on_every_edge() {
    let boxed = |dx, dy| {
        format!(
            "#place(dx: 50mm, dy: 50mm)[#block(width: 30mm, height: 10mm, place(dx: {dx}mm, dy: {dy}mm)[Word])<frame>]"
        )
    };
    typeset(&boxed(2, 2)).clean(&BUILD);
    for (dx, dy, edge) in [(-4, 2, "left"), (2, -4, "top"), (26, 2, "right"), (2, 9, "bottom")] {
        assert!(message(&typeset(&boxed(dx, dy)).fails(&BUILD, "overflow")).contains(edge), "{edge}");
    }
}

#[test]
fn rows_piled_up_inside_their_box_are_found() {
    let table = "#place(dx: 50mm, dy: 50mm)[#block(width: 40mm, height: 20mm, table(rows: 1fr, inset: 0pt, ..([Row],) * 12))<frame>]";
    typeset(table).fails(&BUILD, "overflow");
}

#[test]
fn text_that_a_clip_would_hide_is_found() {
    typeset("#place(dx: 50mm, dy: 50mm, block(width: 30mm, height: 8mm, clip: true, lorem(20)))")
        .fails(&BUILD, "overflow");
}

#[test]
fn anything_in_the_margin_is_found() {
    for mark in ["[Word]", "rect(width: 9mm, height: 9mm, fill: black)", "line(length: 9mm)"] {
        typeset(&format!("#place(dx: 6.5mm, dy: 50mm, {mark})")).clean(&BUILD);
        assert!(
            message(&typeset(&format!("#place(dx: 4mm, dy: 50mm, {mark})")).fails(&BUILD, "margin"))
                .contains("2.0 mm into the left")
        );
    }
}

#[test]
fn type_is_judged_at_its_printed_size() {
    let placed = |body| typeset(&format!("#place(dx: 50mm, dy: 50mm)[{body}]"));
    placed("#text(8pt)[Word] #box(text(6.5pt)[Credit])<fine>").clean(&BUILD);
    for small in ["#text(7.5pt)[Word]", "#scale(50%, text(12pt)[Word])", "#box(text(6pt)[Credit])<fine>"] {
        placed(small).fails(&BUILD, "small-type");
    }
}

#[test]
fn text_inside_an_svg_is_proofed_too() {
    let figure = |text: &str| {
        let desk = sheet_game("- {figure: Map, file: map.svg}");
        desk.write("map.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 188 50'>{text}</svg>"));
        desk
    };
    figure("<text x='9' y='20' font-size='4'>Harbor</text>").clean(&BUILD);
    assert_eq!(figure("<text x='9' y='20' font-size='2'>Harbor</text>").fails(&BUILD, "small-type")["line"], 6);
    figure("<text x='9' y='20' font-size='4'>Harbor 龘</text>").fails(&BUILD, "missing-glyph");
    figure("<text x='180' y='20' font-size='4'>Harbor</text>").fails(&BUILD, "overflow");
}

#[test]
fn a_missing_glyph_is_traced_to_where_it_was_typed() {
    let found = sheet_game("- text: |\n    Fine.\n\n    A seal: 龘").fails(&BUILD, "missing-glyph");
    assert_eq!((&found["line"], &found["column"]), (&9.into(), &19.into()));
}

#[test]
fn a_word_too_long_for_its_column_is_traced_to_its_block() {
    let desk =
        sheet_game(&format!("- group:\n  columns: 4\n  blocks:\n    - field: A\n    - note: {}", "long".repeat(12)));
    assert_eq!(desk.fails(&BUILD, "overflow")["line"], 10);
}

#[test]
fn a_page_that_must_fit_shrinks_and_then_fails_with_the_amount() {
    let page = |words: usize| {
        Desk::with(
            "game.yaml",
            format!(
                "title: T\nmaterials:\n  s:\n    sheet: S\n    fit: true\n    blocks:\n      - text: {}",
                "word ".repeat(words)
            ),
        )
    };
    let ran = page(1700).clean(&BUILD);
    let sheet = ran.material("s");
    assert_eq!(
        (ran.found("shrunk")["severity"].as_str(), sheet.pages.len(), sheet.count("word")),
        (Some("note"), 1, 1700)
    );
    assert!((8.0..9.4).contains(&sheet.pages[0].find("word").unwrap()[0].size));
    let found = page(3000).fails(&BUILD, "overflow");
    assert!(
        found["line"] == 7 && message(&found).contains("mm over") && message(&found).contains("the sheet “S”"),
        "{found}"
    );
}

#[test]
fn a_heavy_page_gets_a_warning_in_mono() {
    let ran = typeset("#place(dx: 20mm, dy: 20mm, rect(width: 100mm, height: 100mm, fill: black))").run(&[
        "build",
        "game.yaml",
        "--ink",
        "mono",
    ]);
    assert!(message(&ran.found("ink")).contains("16.0 %"));
}
