//! `build --fillable`, read and filled by printpdf.

use printpdf::forms::{FieldValue, FormField, FormFieldKind, fill_form, parse_form_fields};

use crate::support::{Desk, Pdf};

const GAME: &str = "
title: Tides
players: 2
materials:
  pilot:
    sheet: Pilot
    copies: per-player
    blocks:
      - field: Name
      - choice: Luggage
        pick: 2
        columns: 1
        write-in: 1
        options: [A **locked** case, Café au lait, Wet boots]
      - group:
        columns: 2
        blocks:
          - {field: Debts, lines: 2, checks: true}
          - {track: Strain, boxes: 2, ticks: Broken}
      - group: Ship
        blocks:
          - field: Name
          - {grid: Log, across: [Port, Cargo], lines: 1}
      - page: Back
      - field: Name
      - {field: Story, lines: 2}
      - {area: Portrait, fill: true}
";
const BUILD: &[&str] = &["build", "game.yaml", "--fillable"];
const MM: f64 = 25.4 / 72.0;

fn fields(pdf: &Pdf) -> Vec<FormField> {
    parse_form_fields(&pdf.bytes).unwrap()
}

fn names(pdf: &Pdf) -> Vec<String> {
    fields(pdf).into_iter().map(|field| field.name).collect()
}

/// The name and tooltip of each widget on the first page, in the order of the Tab key.
fn widgets(pdf: &Pdf) -> Vec<(String, String)> {
    let document = pdf_extract::Document::load_mem(&pdf.bytes).unwrap();
    let page = document.get_dictionary(document.page_iter().next().unwrap()).unwrap();
    assert!(!page.has(b"Tabs"));
    let read = |widget: &pdf_extract::Object| {
        let widget = document.get_dictionary(widget.as_reference().unwrap()).unwrap();
        let text = |key: &[u8]| printpdf::forms::decode_text_string(widget.get(key).unwrap().as_str().unwrap());
        (text(b"T"), text(b"TU"))
    };
    page.get(b"Annots").unwrap().as_array().unwrap().iter().map(read).collect()
}

#[test]
fn fields_have_names_and_tooltips_in_the_order_of_reading() {
    let pdf = Desk::with("game.yaml", GAME).clean(BUILD).material("pilot");
    let expected = [
        ("name", "Name"),
        ("luggage_a-locked-case", "Luggage: A locked case"),
        ("luggage_cafe-au-lait", "Luggage: Café au lait"),
        ("luggage_wet-boots", "Luggage: Wet boots"),
        ("luggage_tick", "Luggage"),
        ("luggage", "Luggage"),
        ("debts_tick", "Debts"),
        ("debts", "Debts"),
        ("debts_tick_2", "Debts (2)"),
        ("debts_2", "Debts (2)"),
        ("strain_broken", "Strain: Broken"),
        ("strain_1", "Strain: 1"),
        ("strain_2", "Strain: 2"),
        ("ship_name", "Ship: Name"),
        ("ship_log_1-port", "Ship: Log: 1, Port"),
        ("ship_log_1-cargo", "Ship: Log: 1, Cargo"),
    ];
    assert_eq!(widgets(&pdf), expected.map(|(name, tooltip)| (name.to_owned(), tooltip.to_owned())));
    assert_eq!(names(&pdf)[16..], ["name-2", "story", "story_2", "portrait"]);
    let portrait = fields(&pdf).pop().unwrap();
    assert!(portrait.multiline && portrait.widgets[0].page == 1);
}

#[test]
fn another_program_fills_the_fields_and_reads_them_back() {
    let pdf = Desk::with("game.yaml", GAME).clean(BUILD).material("pilot");
    let answer = |field: &FormField| match field.kind {
        FormFieldKind::CheckBox => if field.name.len().is_multiple_of(2) { "Yes" } else { "Off" }.to_owned(),
        _ => format!("Zoë’s {}", field.name),
    };
    let values: Vec<_> =
        fields(&pdf).iter().map(|field| FieldValue { name: field.name.clone(), value: answer(field) }).collect();
    let filled = parse_form_fields(&fill_form(&pdf.bytes, &values, &[], false).unwrap()).unwrap();
    assert!(filled.len() == values.len() && filled.len() == 20);
    for field in &filled {
        assert_eq!(field.value, answer(field), "{}", field.name);
        assert_eq!(field.is_on(&field.widgets[0]), field.value == "Yes", "{}", field.name);
    }
}

#[test]
fn fields_lie_beside_their_words() {
    let pdf = Desk::with("game.yaml", GAME).clean(BUILD).material("pilot");
    let (page, fields) = (&pdf.pages[0], fields(&pdf));
    let area = |name: &str| {
        let [left, bottom, right, top] =
            fields.iter().find(|field| field.name == name).unwrap().widgets[0].rect.map(|side| f64::from(side) * MM);
        (left, page.height - top, right, page.height - bottom)
    };
    let (label, (left, top, right, bottom)) = (page.find("Name").unwrap()[0], area("name"));
    assert!(
        (9.0..16.0).contains(&(left - label.x))
            && (bottom - label.y).abs() < 1.0
            && bottom - top >= 7.0
            && right > 190.0
    );
    let (option, (left, top, right, bottom)) = (page.find("Wet boots").unwrap()[0], area("luggage_wet-boots"));
    assert!((0.5..3.0).contains(&(option.x - right)) && (top..bottom).contains(&option.y) && right - left > 3.9);
}

#[test]
fn names_outlast_other_paper_and_new_blocks_and_bytes_repeat() {
    let desk = Desk::with("game.yaml", GAME);
    let first = desk.clean(BUILD).material("pilot");
    assert!(first.bytes == desk.clean(BUILD).material("pilot").bytes);
    desk.write("game.yaml", GAME.replacen("      - field: Name", "      - field: Rank\n      - field: Name", 1));
    assert_eq!(names(&desk.clean(&[BUILD, &["--paper", "letter"]].concat()).material("pilot"))[1..], names(&first));
}

#[test]
fn quick_start_picks_can_be_cleared() {
    let ran = Desk::with("game.yaml", GAME).clean(&[BUILD, &["--prefilled", "--seed", "a"]].concat());
    let pdf = ran.material("pilot");
    assert_eq!(fields(&pdf).iter().filter(|field| field.is_on(&field.widgets[0])).count(), 2);
    assert!(!pdf.has("✓") && ran.pdf("pack").has("✓"));
}

#[test]
fn only_a_sheets_own_pdf_has_fields_and_only_when_asked() {
    let desk = Desk::with("game.yaml", GAME);
    assert!(fields(&desk.clean(BUILD).pdf("pack")).is_empty());
    assert!(fields(&desk.clean(&BUILD[..2]).material("pilot")).is_empty());
    assert_eq!(desk.run(&[BUILD, &["--format", "svg"]].concat()).found("fillable")["severity"], "warning");
}

#[test]
fn a_template_makes_fields_with_labels() {
    let desk = Desk::with("game.yaml", "title: G\nmaterials:\n  a: {sheet: A, template: a.typ}");
    let boxes = "#tick(c, name: [Brave]) #ruled(c, 50mm, 15mm, name: \"Oath\") #fillable(\"write:0\", \"Map\", box(width: 9mm, height: 9mm))";
    desk.write("a.typ", format!("{{% include \"materials/setup.typ.tera\" %}}\n#set page(margin: 20mm)\n{boxes}"));
    assert_eq!(names(&desk.clean(BUILD).material("a")), ["brave", "oath", "oath_2", "map"]);
}
