//! Card templates in SVG.

use serde_json::Value;

use crate::support::{Desk, Glyph, Pdf, Ran, message, project};

const DECK: &[&str] = &["deck", "cards.csv", "--template", "design/card.svg"];
const STYLE: &str = "font-family:'Crimson Pro';font-size:4.2333px;line-height:1.15";

/// A card of 60 by 90 mm, whose `body` starts on line 3.
fn svg(body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" width=\"60mm\" height=\"90mm\" viewBox=\"0 0 60 90\">\n\
         <defs><rect id=\"box\" x=\"10\" y=\"20\" width=\"40\" height=\"20\"/><circle id=\"ring\" cx=\"30\" cy=\"40\" r=\"20\"/></defs>\n\
         {body}\n</svg>"
    )
}

fn framed(words: &str) -> String {
    format!(r#"<text style="{STYLE};shape-inside:url(#box)">{words}</text>"#)
}

fn desk(cards: &str, body: &str) -> Desk {
    let desk = Desk::with("cards.csv", cards);
    desk.write("design/card.svg", svg(body));
    desk
}

/// The glyphs of some words, from the corner of the one card in the middle of its sheet.
fn on_card(pdf: &Pdf, words: &str) -> Vec<Glyph> {
    let page = &pdf.pages[0];
    let (left, top) = ((page.width - 180.0) / 2.0, (page.height - 270.0) / 2.0);
    let glyphs = page.find(words).unwrap_or_else(|| panic!("no “{words}” in “{}”", page.text()));
    glyphs.iter().map(|glyph| Glyph { x: glyph.x - left, y: glyph.y - top, ..*glyph }).collect()
}

fn printed(cards: &str, body: &str) -> Pdf {
    desk(cards, body).clean(DECK).pdf("sheets")
}

/// The cards at 10 pixels a millimeter.
fn pictures(desk: &Desk, more: &[&str]) -> Vec<image::RgbImage> {
    let ran: Ran = desk.clean(&[DECK, &["--format", "png", "--dpi", "254"], more].concat());
    ran.files("card").iter().map(|path| image::open(path).unwrap().to_rgb8()).collect()
}

fn place(found: &Value) -> (String, u64) {
    (found["file"].as_str().unwrap().replace('\\', "/"), found["line"].as_u64().unwrap())
}

#[track_caller]
fn refused(cards: &str, body: &str, code: &str, line: u64) {
    assert_eq!(place(&desk(cards, body).fails(DECK, code)), ("design/card.svg".into(), line), "{body}");
}

fn png(color: [u8; 3], width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(width, height, image::Rgb(color))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn a_value_after_a_comment_with_an_apostrophe_keeps_its_markup() {
    let pdf =
        printed("text\nOne **two**\n", r#"<text x="10" y="20" font-size="5"><!-- Jo's -->{{ card.text }}</text>"#);
    assert!(pdf.has("One two") && !pdf.has("*"), "{}", pdf.text());
}

#[test]
fn a_card_saved_by_inkscape_prints_with_its_lines_where_inkscape_put_them() {
    let (cards, card) = (project("examples/relics/relics.csv"), project("examples/relics/card.svg"));
    let pdf = Desk::new().clean(&["deck", &cards, "--template", &card]).pdf("sheets");
    for words in ["Widow’s lantern", "Light it to ask the dead one question. On ♠", "Still wet.", "RELIC", "CURSED"]
    {
        assert!(pdf.has(words), "{words} in {}", pdf.text());
    }
    assert!(!pdf.has("{{") && !pdf.has("**"));
    // Inkscape notes in the file that the frame's first baseline is at 55.73 mm, and the last text's at 83 mm.
    let page = &pdf.pages[0];
    let (left, top) = ((page.width - 3.0 * 63.5) / 2.0, (page.height - 3.0 * 88.9) / 2.0);
    let (first, last) = (page.find("Light it").unwrap()[0], page.find("RELIC").unwrap()[0]);
    assert!((first.x - left - 5.0).abs() < 0.05 && (first.y - top - 55.73).abs() < 0.1, "{first:?}");
    assert!((first.size - 12.0).abs() < 0.05 && (last.y - top - 83.0).abs() < 0.05, "{first:?} {last:?}");
}

#[test]
fn text_wraps_in_each_kind_of_frame() {
    let words = "The tide comes in over the flats faster than a horse can run";
    let frames = [
        framed("{{ card.text }}"),
        format!(
            r#"<text x="10" y="24" style="{STYLE};inline-size:40"><tspan x="10" y="24">{{{{ card.text }}}}</tspan></text>"#
        ),
        format!(
            r#"<flowRoot style="{STYLE}"><flowRegion><rect x="10" y="20" width="40" height="20"/></flowRegion><flowPara>{{{{ card.text }}}}</flowPara></flowRoot>"#
        ),
        format!(
            r#"<style>.rules {{ {STYLE}; shape-inside: url(#p) }}</style><path id="p" fill="none" d="M10 20h40v20H10z"/><text class="rules">{{{{ card.text }}}}</text>"#
        ),
    ];
    for frame in frames {
        let glyphs = on_card(&printed(&format!("text\n{words}"), &frame), words);
        assert!(glyphs.iter().all(|glyph| (glyph.size - 12.0).abs() < 0.05), "{frame}");
        assert!((glyphs[0].x - 10.0).abs() < 0.05, "{frame}");
        let height = glyphs.last().unwrap().y - glyphs[0].y;
        assert!((height - 2.0 * 1.15 * 4.2333).abs() < 0.05, "{height} in {frame}");
    }
}

#[test]
fn tags_are_read_across_spans_and_escaped_quotes() {
    let split = r#"<tspan x="10" y="24" id="a">{<tspan id="b" style="font-weight:bold">{ card.</tspan>ti</tspan><tspan x="10" y="28" id="c">tle ~ &quot;!&quot; }}
        <tspan id="d" style="font-style:italic">{% if card.text | length &gt; 3 %}long</tspan>{% endif %} end</tspan>"#;
    let pdf = printed("title,text\nEbb,four\nFlow,no", &framed(split));
    assert!(pdf.has("Ebb! long end") && pdf.has("Flow! end"), "{}", pdf.text());
}

#[test]
fn a_frame_keeps_its_alignment_and_transform() {
    let text = |more: &str| {
        format!(r#"<text x="30" y="45" style="{STYLE};inline-size:20;{more}">{{{{ card.title }}}}</text>"#)
    };
    let start_of = |body: &str| on_card(&printed("title\nHarbor", body), "Harbor")[0];
    let (start, middle, end) =
        (start_of(&text("")), start_of(&text("text-anchor:middle")), start_of(&text("text-anchor:end")));
    assert!((start.x - 30.0).abs() < 0.05 && end.x < 20.0 && (middle.x - (start.x + end.x) / 2.0).abs() < 0.05);

    let turned =
        start_of(&format!(r#"<g transform="translate(2 3)"><g transform="rotate(-90 30 45)">{}</g></g>"#, text("")));
    assert!(turned.angle == 90 && (turned.x - 32.0).abs() < 0.05 && (turned.y - 48.0).abs() < 0.05, "{turned:?}");
    let doubled = start_of(&format!(r#"<g transform="matrix(2 0 0 2 -50 -45)">{}</g>"#, text("")));
    assert!((doubled.size - 24.0).abs() < 0.1 && (doubled.x - 10.0).abs() < 0.05, "{doubled:?}");
    let slanted = start_of(&format!(r#"<g transform="matrix(0.8 0 0.2 1 0 0)">{}</g>"#, text("")));
    assert!((slanted.x - 33.0).abs() < 0.05 && (slanted.y - 45.0).abs() < 0.05, "{slanted:?}");
}

#[test]
fn a_clone_of_a_frame_prints_too_and_a_hidden_one_does_not() {
    let body = format!(
        r##"<g id="top">{}</g><use xlink:href="#top" transform="rotate(180 30 45)"/><g style="display:none">{}</g><text x="-80" y="9">Memo</text>"##,
        framed("{{ card.title }}"),
        framed("Hidden")
    );
    let pdf = printed("title\nHarbor", &body);
    let angles: Vec<i32> =
        pdf.pages[0].glyphs.iter().filter(|glyph| glyph.letter == 'H').map(|glyph| glyph.angle).collect();
    assert_eq!(angles, [0, 180]);
}

#[test]
fn a_frame_keeps_its_font_weight_and_color_and_takes_markup() {
    let body =
        r#"<text style="font:bold 9px 'Courier Prime';fill:#ff0000;shape-inside:url(#box)">{{ card.title }}</text>"#;
    let desk = desk("title\nHi *you* <:d6>", body);
    let fonts = String::from_utf8_lossy(&desk.clean(DECK).pdf("sheets").bytes).into_owned();
    assert!(fonts.contains("CourierPrime-Bold/") && fonts.contains("CourierPrime-BoldItalic"));
    assert!(pictures(&desk, &[])[0].pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count() > 2000);
}

#[test]
fn a_full_frame_shrinks_and_then_is_an_error_at_its_cell() {
    let desk = desk(&format!("title,text\nA,Short\nB,{}", "many words here ".repeat(9)), &framed("{{ card.text }}"));
    let ran = desk.clean(DECK);
    assert_eq!(place(&ran.found("shrunk")), ("cards.csv".into(), 3));
    let pdf = ran.pdf("sheets");
    assert!((8.0..11.5).contains(&on_card(&pdf, "many")[0].size) && on_card(&pdf, "Short")[0].size > 11.9);

    desk.write("cards.csv", format!("title,text\nA,Short\nB,{}", "many words here ".repeat(40)));
    let found = desk.fails(DECK, "overflow");
    assert!(place(&found) == ("cards.csv".into(), 3) && message(&found).contains("`text`"), "{found}");
}

#[test]
fn a_frame_with_only_a_width_ends_at_the_next_text() {
    let text = |y, words| format!(r#"<text x="10" y="{y}" style="{STYLE};inline-size:40">{words}</text>"#);
    let cards = format!("text\n{}", "many words here ".repeat(6));
    let pdf = printed(&cards, &(text(20, "{{ card.text }}") + &text(36, "Below")));
    let last = *on_card(&pdf, &"many words here ".repeat(6)).last().unwrap();
    assert!(last.size < 12.0 && last.y < 33.0, "{last:?}");
}

#[test]
fn frames_that_are_not_rectangles_are_refused_at_their_line() {
    for frame in [
        r#"<text style="shape-inside:url(#ring)">x</text>"#,
        r#"<text style="shape-inside:url(#box);shape-subtract:url(#ring)">x</text>"#,
        r#"<text style="shape-inside:circle(20px at 30px 40px)">x</text>"#,
        r#"<flowRoot><flowRegion><path d="M5 5h40v40z"/></flowRegion><flowPara>x</flowPara></flowRoot>"#,
        r#"<flowRoot><flowRegion><rect width="9" height="9" transform="rotate(9)"/></flowRegion><flowPara>x</flowPara></flowRoot>"#,
    ] {
        refused("title\nA", &format!("{{% if card.text %}}\n<g/>\n{{% endif %}}\n{frame}"), "template", 6);
    }
}

#[test]
fn mistakes_are_laid_at_the_line_of_the_template() {
    refused("title\nA", "<g/>\n<text x='9' y='20' font-size='4' font-family='Papyrus'>Hello</text>", "missing-font", 4);
    refused("title\nA", &framed("a\n<tspan style='font-family:Papyrus,serif'>b</tspan>"), "missing-font", 4);
    refused("title\nA", &format!("<g/>\n{}", framed("{{ card.titel }}")), "template", 4);
    refused("title\nA", "<g>\n<g>\n</rect>", "syntax", 5);
    refused("title\nA", "<g/>\n<image width='9' height='9' href='gone.png'/>", "missing-file", 4);
    refused("title\nA", "<g/>\n<g id='loop'><use href='#loop'/></g>", "limit", 4);
}

#[test]
fn text_outside_frames_is_proofed_too() {
    let loose =
        |size, words| format!("<g/>\n<text x='6' y='20' font-size='{size}' font-family='Crimson Pro'>{words}</text>");
    assert!(printed("title\nA **bold** & <wide> move", &loose(4, "{{ card.title }}")).has("A bold & <wide> move"));
    refused("title\nA", &loose(2, "Fine print"), "small-type", 4);
    refused("title\nA <:d6>", &loose(4, "{{ card.title }}"), "template", 4);
    for (title, code) in
        [("A title that runs well off the edge of the card", "overflow"), ("Dragon 龍", "missing-glyph")]
    {
        let found = desk(&format!("title\nShort\n{title}"), &loose(4, "{{ card.title }}")).fails(DECK, code);
        assert_eq!(place(&found), ("cards.csv".into(), 3));
    }
}

#[test]
fn pictures_and_colors_come_from_the_card() {
    let image =
        |y, link| format!(r#"<image x="10" y="{y}" width="10" height="10" preserveAspectRatio="none" {link}/>"#);
    let body = [
        image(10, r#"xlink:href="{{ card.art }}""#),
        image(25, r#"xlink:href="%7B%7B%20card.art%20%7D%7D""#),
        image(40, r#"xlink:href="gone.png" inkscape:label="image: {{ card.art }}""#),
        image(55, r#"xlink:href="r%C3%A4der/{{ card.wheel }}.png""#),
        r#"<rect x="30" y="10" width="10" height="10" style="fill:{{ card.color }}"/>"#.into(),
        r#"<rect x="30" y="25" width="10" height="10" style="fill:black" inkscape:label="fill: {{ card.color }}"/>"#
            .into(),
    ];
    let desk = desk("title,art,color,wheel\nA,red.png,lime,blue\nB,,,blue", &body.concat());
    desk.write("red.png", png([255, 0, 0], 300, 100));
    desk.write("design/räder/blue.png", png([0, 0, 255], 100, 100));
    let cards = pictures(&desk, &[]);
    let at = |card: usize, spots: [(u32, u32); 6]| spots.map(|(x, y)| cards[card].get_pixel(x, y).0);
    let spots = [(150, 105), (150, 255), (150, 405), (150, 600), (350, 150), (350, 300)];
    let (red, lime, blue, white, accent) = ([255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3], [0x1d, 0x45, 0x55]);
    assert_eq!(at(0, spots), [red, red, red, blue, lime, lime]);
    assert_eq!(at(1, spots), [white, white, white, blue, accent, accent]);
    assert!(
        pictures(&desk, &["--ink", "mono"])[0]
            .pixels()
            .all(|pixel| pixel[0].abs_diff(pixel[1]) < 2 && pixel[1].abs_diff(pixel[2]) < 2)
    );

    desk.write("red.png", png([255, 0, 0], 20, 20));
    assert_eq!(place(&desk.run(DECK).found("low-resolution")), ("cards.csv".into(), 2));
}

#[test]
fn grounds_and_what_lies_beyond_the_page_fill_the_bleed() {
    let body = r#"<rect width="100%" height="45" fill="red"/><circle cx="60" cy="90" r="10" fill="blue"/>"#;
    let card = &pictures(&desk("title\nA", body), &["--bleed", "3mm"])[0];
    assert_eq!(card.dimensions(), (660, 960));
    let seen = [(2, 2), (657, 470), (2, 490), (657, 957)].map(|(x, y)| card.get_pixel(x, y).0);
    assert_eq!(seen, [[255, 0, 0], [255, 0, 0], [255; 3], [0, 0, 255]]);
}

#[test]
fn the_size_comes_from_the_drawing_unless_it_is_given() {
    let desk = desk("title\nA", r#"<rect x="10" y="10" width="40" height="70"/>"#);
    let left_edge = |card: &image::RgbImage| (card.dimensions(), (0..300).find(|x| card.get_pixel(*x, 300)[0] < 128));
    assert_eq!(left_edge(&pictures(&desk, &[])[0]), ((600, 900), Some(100)));
    assert_eq!(left_edge(&pictures(&desk, &["--size", "90x135mm"])[0]), ((900, 1350), Some(150)));
    // Larger by the same all round: the bleed is drawn in.
    assert_eq!(left_edge(&pictures(&desk, &["--size", "54x84mm"])[0]), ((540, 840), Some(70)));
    desk.fails(&[DECK, &["--size", "square"]].concat(), "template");

    desk.write("game.yaml", "title: G\nmaterials:\n  a: {deck: A, cards: cards.csv, template: design/card.svg}\n  b: {deck: B, cards: cards.csv, template: design/card.svg, size: 40x60mm}");
    let cards = desk.clean(&["deck", "game.yaml", "--format", "png", "--dpi", "254"]).files("card");
    assert_eq!(
        cards.iter().map(|card| image::image_dimensions(card).unwrap()).collect::<Vec<_>>(),
        [(600, 900), (400, 600)]
    );
}

#[test]
fn a_change_to_a_linked_picture_changes_the_cards() {
    let desk = desk("title\nA", r#"<image width="9" height="9" href="ground.png"/>"#);
    desk.write("design/ground.png", png([255, 0, 0], 100, 100));
    desk.clean(DECK);
    let changes = [DECK, &["--changed-since", "output", "-o", "again"]].concat();
    assert!(desk.run(&changes).files("sheets").is_empty());
    desk.write("design/ground.png", png([0, 0, 255], 100, 100));
    assert_eq!(desk.run(&changes).files("sheets").len(), 1);
}

#[test]
fn a_text_never_becomes_svg() {
    let typed = "</text><rect width='99' height='99'/> &lt; ]]> {{ x }}";
    let pdf = printed(
        &format!("title\n{typed}"),
        &format!("<!-- {{{{ card.title }}}} --><g id='{{{{ card.title }}}}'/>{}", framed("{{ card.title }}")),
    );
    assert!(pdf.has("</text><rect width=’99’ height=’99’/> &lt; ]]> {{ x }}"), "{}", pdf.text());
    refused("title\nred;display:none", r#"<rect style="fill:{{ card.title }}"/>"#, "template", 3);
    refused("title\nred} g {display:none", "<style>rect { fill: {{ card.title }} }</style>", "template", 3);
    refused("title\nrect", "<{{ card.title }}/>", "template", 3);
    refused("title\nA", &framed("{{ card.title | safe }}"), "template", 3);
}

#[test]
fn a_drawing_reads_nothing_outside_its_folder() {
    let desk = desk("title,path\nA,../beside.png", "");
    desk.write("beside.png", png([255, 0, 0], 400, 400));
    desk.write("beside.css", "rect { fill: red }");
    let whole = desk.path("beside.png").display().to_string();
    let mut links = vec![
        "../beside.png".into(),
        "%2E%2E/beside.png".into(),
        "{{ card.path }}".into(),
        format!("file://{whole}"),
        whole,
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("beside.png"), desk.path("design/link.png")).unwrap();
        links.push("link.png".into());
    }
    let mut bodies: Vec<String> =
        links.iter().map(|link| format!(r#"<image width="9" height="9" href="{link}"/>"#)).collect();
    bodies.extend(
        [
            r#"<filter id="f"><feImage href="../beside.png"/></filter>"#,
            r#"<use href="../beside.svg#a"/>"#,
            r#"<style>@import url(../beside.css);</style>"#,
            r#"{% include "../beside.css" %}"#,
        ]
        .map(String::from),
    );
    for body in bodies {
        desk.write("design/card.svg", svg(&body));
        assert_eq!(place(&desk.fails(DECK, "outside-project")), ("design/card.svg".into(), 3), "{body}");
    }

    desk.write(
        "design/card.svg",
        format!(r#"<!DOCTYPE svg [<!ENTITY css SYSTEM "../beside.css">]>{}"#, svg(&framed("&css;"))),
    );
    desk.fails(DECK, "syntax");

    let inner = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image width="9" height="9" href="{}"/></svg>"#,
        desk.path("beside.png").display()
    );
    let inner: String = inner.bytes().map(|byte| format!("%{byte:02X}")).collect();
    desk.write(
        "design/card.svg",
        svg(&format!(r#"<image width="60" height="60" href="data:image/svg+xml,{inner}"/>"#)),
    );
    desk.fails(DECK, "outside-project");
}
