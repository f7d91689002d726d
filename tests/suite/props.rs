//! Handouts, tents, the backs of tokens, and the seams of tiles.

use crate::support::{Desk, Pdf, project};

fn built(material: &str, flags: &[&str]) -> Pdf {
    let desk =
        Desk::with("game.yaml", format!("title: Tides\nauthors: [Ada]\nplayers: 3\nmaterials:\n  it: {material}"));
    desk.write("people.csv", "Name,Heart\nZoë,2\nWren,1\nAbel,0\n");
    desk.write("hill.svg", std::fs::read(project("tests/looks/sources/hill.svg")).unwrap());
    desk.clean(&[&["build", "game.yaml", "--only", "it"], flags].concat()).material("it")
}

#[test]
fn a_handout_that_fills_the_page_has_nothing_but_its_own_words() {
    let pdf = built("{handout: A letter, text: Come at once., blocks: [{slots: }]}", &[]);
    assert_eq!(pdf.text(), "Comeatonce.");
    assert!(String::from_utf8_lossy(&pdf.bytes).contains("Caveat"));
    assert!(built("{handout: A letter, text: 'Come <:skull>'}", &[]).has("game-icons.net"));
}

#[test]
fn a_small_handout_has_its_credit_outside_the_cut() {
    let pdf = built("{handout: A letter, size: 100x100mm, text: Come at once.}", &["--paper", "a4"]);
    let [words, credit] = ["Come", "Tides by Ada"].map(|words| pdf.pages[0].find(words).unwrap()[0]);
    assert!((55.0..70.0).contains(&words.x) && (98.5..120.0).contains(&words.y) && credit.y > 205.0);
}

#[test]
fn text_flows_through_columns_and_on_to_further_pages() {
    for (count, is_long) in [(12, false), (300, true)] {
        let text: String = (1..=count).map(|n| format!("Line {n} is here.\\n\\n")).collect();
        let pdf = built(&format!("{{handout: News, style: clipping, columns: 2, text: \"{text}\"}}"), &[]);
        assert_eq!((pdf.count("is here."), pdf.count("News") > 1, pdf.pages.len() > 1), (count, true, is_long));
        let middle = pdf.pages[0].width / 2.0;
        let right = pdf.pages[0].glyphs.iter().filter(|glyph| glyph.letter == 'L' && glyph.x > middle).count();
        assert!(right >= 5, "{right}");
    }
}

#[test]
fn a_tents_far_side_is_upside_down_above_the_fold() {
    let tent = "{tent: Tents, from: people.csv, blocks: [{field: Name}], back: [{text: Your turn.}]}";
    let pdf = built(tent, &["--paper", "letter"]);
    let [far, near] = ["Zoë", "Your turn."].map(|words| pdf.pages[0].find(words).unwrap()[0]);
    assert!((far.angle, near.angle) == (180, 0) && far.y < near.y && far.size > 30.0);
    assert!(pdf.pages.len() == 2 && pdf.pages[0].has("Wren") && pdf.pages[1].has("Abel"));
}

#[test]
fn a_pack_has_one_tent_for_each_player() {
    let game = "title: T\nplayers: 3\nmaterials: {it: {tent: Tents, copies: per-player, blocks: [{field: Called}]}}";
    assert_eq!(Desk::with("game.yaml", game).clean(&["build", "game.yaml"]).pdf("pack").count("Called"), 6);
}

#[test]
fn each_tokens_back_lies_across_the_fold_from_its_front() {
    let pdf = built("{tokens: Boats, pieces: [{token: 'F{n}', seats: true, art: hill.svg, back: 'B{n}'}]}", &[]);
    for seat in 1..=3 {
        let [front, back] = ["F", "B"].map(|side| pdf.pages[0].find(&format!("{side}{seat}")).unwrap()[1]);
        assert!(
            (front.angle, back.angle) == (0, 180) && (front.x - back.x).abs() < 5.0 && back.y < front.y,
            "{front:?} {back:?}"
        );
    }
}

#[test]
fn tiles_are_cut_between_rows_of_text() {
    // The even seam would be 205 mm down, through the middle of these words.
    let desk = Desk::with("game.yaml", "title: T\nmaterials: {it: {board: B, size: a3, template: board.typ}}");
    let words = "text(30pt, top-edge: \"baseline\")[HARBOR]";
    desk.write("board.typ", format!("#set page(\"a3\", margin: 0mm)\n#place(dx: 20mm, dy: 208mm, {words})"));
    let pdf = desk.clean(&["build", "game.yaml", "--only", "it", "--paper", "a4"]).material("it");
    // The lower tile is trimmed 11 mm from its top. The capitals are 7 mm tall.
    let baseline = pdf.pages[2].find("HARBOR").unwrap()[0].y;
    assert!(!(10.0..19.0).contains(&baseline), "{baseline}");
}
