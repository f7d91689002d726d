use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;

use super::*;
use crate::files::names::is_spreadsheet;

const KNOWN: [&str; 6] = ["title", "name", "text", "description", "qty", "quantity"];
const CLEAN: [&str; 3] = ["Café|Pay 3 € or leave; don’t argue.|2", "Pier|Wait here,\nthen go.|1", "007|Tell nobody.|1"];

/// The header and rows with `|` between cells, and each finding as `severity code line:column`.
struct Outcome {
    lines: Vec<String>,
    findings: Vec<String>,
}

fn outcome(name: &str, bytes: &[u8], worksheet: Option<&str>) -> Outcome {
    let mut diagnostics = Vec::new();
    let table = read(name, bytes, worksheet, &KNOWN, &mut diagnostics).ok();
    assert_eq!(table.is_none(), diagnostics.iter().any(Diagnostic::is_error));
    let mut lines = Vec::new();
    if let Some(table) = &table {
        for row in [&table.header].into_iter().chain(&table.rows) {
            assert_eq!(row.len(), table.header.len());
            lines.push(row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join("|"));
        }
    }
    let describe = |found: &Diagnostic| {
        assert_eq!(found.file.as_deref(), Some(name));
        let place = found.line.zip(found.column).map(|(line, column)| format!(" {line}:{column}"));
        format!("{:?} {}{}", found.severity, found.code, place.unwrap_or_default()).to_lowercase()
    };
    Outcome { lines, findings: diagnostics.iter().map(describe).collect() }
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, lines: &[&str], findings: &[&str]) {
    let outcome = outcome("cards.csv", bytes.as_ref(), None);
    assert_eq!(outcome.findings, findings);
    assert_eq!(outcome.lines, lines);
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(*path, stored).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook whose A1 is `title`, with `rows` below it. Shared strings count from 1; style 1 has `format`.
fn xlsx(rows: &str, strings: &str, format: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    // What follows the rows, such as merged cells, stands after a `|`.
    let (rows, after) = rows.split_once('|').unwrap_or((rows, ""));
    let header = r#"<row><c t="s"><v>0</v></c></row>"#;
    let format = quick_xml::escape::escape(format);
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts>
        <cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>"#
    );
    zipped(&[
        ("xl/workbook.xml", r#"<workbook><sheet name="Cards" r:id="a"/></workbook>"#),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>title</t></si>{strings}</sst>")),
        ("xl/styles.xml", &styles),
        ("xl/sheet.xml", &format!("<worksheet><sheetData>{header}{rows}</sheetData>{after}</worksheet>")),
    ])
}

fn formatted(value: f64, format: &str) -> Vec<u8> {
    xlsx(&format!(r#"<row><c s="1"><v>{value}</v></c></row>"#), "", format)
}

/// A workbook whose A1 is `title`, with `rows` below it.
fn ods(rows: &str) -> Vec<u8> {
    let header = "<table-row><table-cell><p>title</p></table-cell></table-row>";
    zipped(&[("content.xml", &format!("<spreadsheet><table>{header}{rows}</table></spreadsheet>"))])
}

#[test]
fn spreadsheets_are_known_by_their_extension_in_any_case() {
    assert!(["a.csv", "a.b.TSV", "a.txt", "a.Xlsx", "a.xlsm", "a.xls", "a.ods"].into_iter().all(is_spreadsheet));
    assert!(!["csv", "game.yaml", "a.csv/game"].into_iter().any(is_spreadsheet));
}

#[test]
fn every_format_gives_the_same_cards() {
    for name in ["clean.csv", "excel-unicode.tsv", "workbook.xlsx", "workbook.ods"] {
        let found = outcome(name, &fixture(name), None);
        assert_eq!(found.lines[1..], CLEAN, "{name}");
        assert_eq!(found.findings, [""; 0], "{name}");
    }
    let europe = ["2|Café|Pay 3 € or leave; don’t argue.", "1|Pier|Wait here,\nthen go.", "1|007|Tell nobody."];
    check(fixture("excel-europe.csv"), &[&["Quantity|NAME|Description"], &europe[..]].concat(), &[]);
}

#[test]
fn an_old_excel_file_warns_that_its_number_formats_are_lost() {
    check(fixture("workbook.xls"), &[&["Title|Text|Qty"], &CLEAN[..]].concat(), &["warning number-format 4:3"]);
}

#[test]
fn text_stays_as_typed() {
    let lines = outcome("as-typed.csv", &fixture("as-typed.csv"), None).lines;
    assert_eq!(lines.len(), 10);
    assert_eq!(lines[5], r"Slashes|Left // right \ back");
    assert_eq!(lines[8], r#"Quote|= "No," she said"#);
    check("title,text\nA 5\" nail,\"No,\" she said", &["title|text", "A 5\" nail|\"No,\" she said"], &[]);
}

#[test]
fn no_break_spaces_stay_unless_they_are_the_only_spaces() {
    check("text\n3\u{A0}€\nPay\u{A0}up\u{A0}or\u{A0}go", &["text", "3\u{A0}€", "Pay up or go"], &[]);
}

#[test]
fn the_content_decides_the_format() {
    assert_eq!(outcome("a.csv", &fixture("workbook.xlsx"), None).lines[1..], CLEAN);
    assert_eq!(outcome("a.xlsx", &fixture("clean.csv"), None).lines[1..], CLEAN);
    assert_eq!(outcome("a.xls", b"<html><table>", None).findings, ["error syntax"]);
    check(zipped(&[("Index/Document.iwa", "")]), &[], &["error syntax"]);
    check(&fixture("workbook.xlsx")[..2000], &[], &["error syntax"]);
    check(" \n,,\n", &[], &["error empty"]);
}

#[test]
fn the_separator_is_the_one_that_the_header_uses() {
    check("title;text\nA, b, c;d, e, f", &["title|text", "A, b, c|d, e, f"], &[]);
    check("sep=:\ntitle:text\nA:b,c", &["title|text", "A|b,c"], &[]);
    check("who;cost\nA;1,5\nB;2,5", &["who|cost", "A|1,5", "B|2,5"], &[]);
    check("title, text\nA, \"b, c\" ", &["title|text", "A|b, c"], &[]);
}

#[test]
fn a_single_column_keeps_its_commas() {
    check("text\nName, rank; number\n\"Two\nlines\"\nText", &["text", "Name, rank; number", "Two\nlines", "Text"], &[]);
}

#[test]
fn blanks_fences_and_repeated_headers_are_dropped() {
    check("```csv\n,title,,text,\n\n,A,,b,\n,,,,\n,C\n```\n", &["title|text", "A|b", "C|"], &[]);
    check("title,text\nA,b\n\u{FEFF}Title,Text\nC,d", &["title|text", "A|b", "C|d"], &["note header 3:1"]);
}

#[test]
fn rows_above_the_header_are_reported_if_they_could_be_data() {
    check("Name,My deck\ntitle,text,qty\nA,b,1", &["title|text|qty", "A|b|1"], &["warning header 1:1"]);
    check("My lists\nwho,where\nA,b\nC,d", &["who|where", "A|b", "C|d"], &["warning header 1:1"]);
}

#[test]
fn cells_know_where_they_are() {
    let places = |bytes: &[u8], row: usize| {
        let table = read("a", bytes, None, &KNOWN, &mut Vec::new()).unwrap();
        table.rows[row].iter().map(|cell| (cell.at.line, cell.at.column)).collect::<Vec<_>>()
    };
    assert_eq!(places(&fixture("clean.csv"), 0), [(2, 1), (2, 6), (2, 37)]);
    assert_eq!(places(&fixture("clean.csv"), 1), [(3, 1), (3, 6), (3, 1)]);
    assert_eq!(places(&fixture("clean.csv"), 2), [(5, 1), (5, 5), (5, 18)]);
    assert_eq!(places(&fixture("workbook.xlsx"), 0), [(4, 1), (4, 2), (4, 3)]);
    assert_eq!(places(&fixture("workbook.ods"), 0), [(4, 1), (4, 2), (4, 3)]);
}

#[test]
fn a_message_gives_the_spreadsheets_row_where_it_is_not_the_line() {
    let told = |text: &str| {
        let mut found = Vec::new();
        read("a.csv", text.as_bytes(), None, &KNOWN, &mut found).unwrap();
        (
            found[0].line.unwrap(),
            found[0].message.lines().next().unwrap().replace("`#REF!` looks like a failed formula", ""),
        )
    };
    assert_eq!(told("title,text\nA,b\n\nC,#REF!"), (4, String::new()));
    assert_eq!(told("title,text\n\"A\n\na\",#REF!"), (2, String::new()));
    assert_eq!(told("title,text\nA,\"b\n\nb\"\n\nC,#REF!"), (6, " (row 4 of the spreadsheet)".into()));
    assert_eq!(told("sep=;\ntitle;text\nC;#REF!"), (3, " (row 2 of the spreadsheet)".into()));
}

#[test]
fn all_errors_come_at_once() {
    let findings = ["error duplicate-key 1:12", "error syntax 2:3", "error syntax 4:7", "error syntax 5:3"];
    check("title,text,Title\nA,\"open\nB,\"fine\"\nC,d,e,f\nG,\"open", &[], &findings);
}

#[test]
fn a_fault_in_every_row_does_not_flood_the_terminal() {
    let findings = outcome("a.csv", format!("title,text\n{}", "a,b,c\n".repeat(500)).as_bytes(), None).findings;
    assert_eq!((findings.len(), findings[100].as_str()), (101, "note syntax"));
}

#[test]
fn nothing_is_left_out_or_shifted_silently() {
    check("title,,text\nA,x,b\nC,y,d", &["title|text", "A|b", "C|d"], &["warning header 2:3"]);
    check("title,text,back\nA,b,\nC,d, e,", &["title|text|back", "A|b|", "C|d|e"], &["warning syntax 3:1"]);
    check("who,where\nA,b,c", &[], &["error syntax 2:5"]);
    check("title,qty\nA,2\nTotal,2", &["title|qty", "A|2", "Total|2"], &["warning total-row 3:1"]);
}

#[test]
fn a_range_turned_into_a_date_is_caught() {
    for date in ["3-Jan", "03. Jan", "01. Mrz", "03-janv.", "Jan-50"] {
        check(format!("title\n{date}"), &["title", date], &["warning date-range 2:1"]);
    }
    check("title\n1-3\n3 May\n1. March", &["title", "1-3", "3 May", "1. March"], &[]);
    check(formatted(45_294.0, "d-mmm"), &["title", "3-Jan"], &["warning date-range 2:1"]);
    let cell = r#"<table-row><table-cell value-type="date"><p>03. Jan</p></table-cell></table-row>"#;
    check(ods(cell), &["title", "03. Jan"], &["warning date-range 2:1"]);
}

#[test]
fn numbers_read_as_displayed() {
    let cases = [
        (0.1 + 0.2, "General", "0.3"),
        (7.0, "000", "007"),
        (7.0, "@", "7"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (1234.5, r##""$"#,##0.00"##, "$1,234.50"),
        (3.0, r"#,##0.00\ [$€-407]", "3.00 €"),
        (3.0, r#"_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)"#, "$3.00"),
        (2.0, "+0;-0;0", "+2"),
        (-2.0, "+0;-0;0", "-2"),
        (5.0, r#"0" gp""#, "5 gp"),
        (5.0, r#"General" gp""#, "5 gp"),
        (-5.0, r#"General" gp""#, "-5 gp"),
        (2.5, r#""x"General" gp""#, "x2.5 gp"),
        (-3.0, r#""Level "General"#, "-Level 3"),
        (-3.0, "General;(General)", "(3)"),
        (-3.0, "[Red]General", "-3"),
        (-3.0, r#"[=1]"one";General"#, "-3"),
        (1.5, r#"[=1.5]"half again";0"#, "half again"),
        (3.0, r#""General "0"#, "General 3"),
        (-3.0, "0;@", "-3"),
        (3.0, r#""The "@"#, "3"),
        (-1.005, "0.00", "-1.01"),
        (0.145, "0%", "15%"),
        (1.004_999_999, "0.00", "1.00"),
        (1.5, "# ?/?", "1 1/2"),
        (45_294.0, r"dd\.mm\.yyyy", "03.01.2024"),
        (45_294.0, "dd.mm.yyyy", "03.01.2024"),
        (45_294.0, r"[$-409]mmmm\ d\,\ yyyy;@", "January 3, 2024"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
    ];
    let shown = cases.map(|(value, format, _)| outcome("a", &formatted(value, format), None).lines[1].clone());
    assert_eq!(shown, cases.map(|(_, _, text)| text));
    check(formatted(-1.0, "yyyy"), &["title", "-1"], &["warning number-format 2:1"]);
    let iso = r#"<row><c s="1" t="d"><v>2024-01-03T18:00:00Z</v></c></row>"#;
    check(xlsx(iso, "", "d/m/yyyy hh:mm"), &["title", "3/1/2024 18:00"], &[]);
}

#[test]
fn general_empty_and_text_sections_read_as_displayed() {
    let lines = outcome("a", &fixture("general.xlsx"), None).lines;
    let texts: Vec<&str> = lines[1..].iter().map(|line| line.split_once('|').unwrap().1).collect();
    assert_eq!(texts, ["1d6", "Level 3", "+3", "-3", "5 gp", "", "", "", "The Sword", "1.01", "2.68"]);
    let sword = |format| xlsx(r#"<row><c s="1" t="s"><v>1</v></c></row>"#, "<si><t>Sword</t></si>", format);
    for (format, shown) in
        [("0.00", "Sword"), ("0;0;0;General", "Sword"), (r#"0;@"!""#, "Sword!"), ("0;0;0;_(@_)", "Sword")]
    {
        check(sword(format), &["title", shown], &[]);
    }
    check(sword(";;;"), &["title"], &[]);
}

#[test]
fn a_text_stored_beside_a_value_is_read_once() {
    check(fixture("inline.xlsx"), &["title|text", "Owl|1."], &[]);
}

#[test]
fn a_worksheet_is_chosen_by_name_by_number_or_by_its_header() {
    let sheet = |wanted| outcome("a.xlsx", &fixture("worksheets.xlsx"), wanted);
    assert_eq!(sheet(None).lines, ["title|text", "Flag|TRUE", "Share|25%", "Day|2024-01-03"]);
    assert_eq!(sheet(None).findings, ["note worksheet", "note number-format 4:2"]);
    assert_eq!(sheet(Some("expansion")).lines, ["title", "Extra"]);
    assert_eq!(sheet(Some("3")).lines, ["title", "Extra"]);
    assert_eq!(sheet(Some("Hidden")).lines, ["title", "Secret"]);
    assert_eq!(sheet(Some("4")).findings, ["error worksheet"]);
    assert_eq!(outcome("a.csv", b"title", Some("2")).findings, ["warning worksheet"]);
}

#[test]
fn failed_and_uncalculated_formulas_are_errors() {
    let rows = r#"<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row><row><c><f>1+1</f><v/></c></row>"#;
    check(xlsx(rows, "", ""), &[], &["error formula 2:1", "error formula 3:1"]);
    let rows = r#"<row><c t="str"><f>""</f><v/></c></row><row><c><f>1+1</f><v>2</v></c></row>"#;
    check(xlsx(rows, "", ""), &["title", "2"], &[]);
    let rows = r#"<table-row><table-cell a:value-type="string" b:value-type="error"><p>Err:502</p></table-cell>
        </table-row><table-row><table-cell formula="of:=1+1"/></table-row>"#;
    check(ods(rows), &[], &["error formula 2:1", "error formula 3:1"]);
    check("title\n#NAME?", &["title", "#NAME?"], &["warning formula 2:1"]);
}

#[test]
fn workbook_text_is_joined_and_cleaned() {
    let cell = r#"<row><c t="s"><v>1</v></c></row>"#;
    let runs = "<si><r><t xml:space=\"preserve\"> e&#x301; &amp;_x000D_\n</t></r><r><t>_x005F_x0041_</t></r><rPh><t>guide</t></rPh></si>";
    check(xlsx(cell, runs, ""), &["title", "é &\n_x0041_"], &[]);
    check(xlsx(cell, "<si><t>a_x001B_</t></si>", ""), &[], &["error encoding 2:1"]);
    let rows = r#"<table-row number-rows-repeated="2"><table-cell><annotation><p>comment</p></annotation>
        <p>a<s c="2"/><span>b</span></p><p>c</p></table-cell></table-row>"#;
    check(ods(rows), &["title", "a  b\nc", "a  b\nc"], &[]);
}

#[test]
fn a_cell_merged_over_rows_is_reported() {
    let rows = r#"<row><c><v>1</v></c></row>|<mergeCells><mergeCell ref="A2:A3"/></mergeCells>"#;
    check(xlsx(rows, "", ""), &["title", "1"], &["warning merged-cells 2:1"]);
}

#[test]
fn empty_space_in_a_workbook_costs_nothing() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    check(xlsx(corner, "", ""), &["title"], &["warning header 1048576:16384"]);
    let blank =
        r#"<table-row number-rows-repeated="999999999"><table-cell number-columns-repeated="16384"/></table-row>"#;
    check(ods(blank), &["title"], &[]);
}

#[test]
fn a_small_file_cannot_swell_past_the_limits() {
    let is_refused = |bytes: &[u8]| outcome("a", bytes, None).findings[0].starts_with("error limit");
    assert!(is_refused(&ods(r#"<table-row number-rows-repeated="999999999"><table-cell value="1"/></table-row>"#)));
    assert!(is_refused(&ods(r#"<table-row><table-cell><p>a<s c="99999999999"/>b</p></table-cell></table-row>"#)));
    let long = format!("<si><t>{}</t></si>", "a".repeat(limits::TEXT_CHARS + 1));
    assert!(is_refused(&xlsx(r#"<row><c t="s"><v>1</v></c></row>"#, &long, "")));
    let names: Vec<String> = (0..2000).map(|number| format!("c{number}")).collect();
    assert!(is_refused(format!("title,{}\n{}", names.join(","), "a\n".repeat(2000)).as_bytes()));

    let mut bomb = ods("");
    let directory = bomb.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    bomb[directory + 24..directory + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert!(is_refused(&bomb));
}

#[test]
fn twenty_thousand_rows_are_read() {
    let text = format!("title,text\n{}", "Café,\"Wait here,\nthen go.\"\n".repeat(20_000));
    let table = read("a.csv", text.as_bytes(), None, &KNOWN, &mut Vec::new()).unwrap();
    assert_eq!((table.rows.len(), table.rows[19_999][1].at.line), (20_000, 40_000));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_loses_a_letter_in_silence(text in "(title|sep=|```|[,;\t\n\r\" é\u{FEFF}]){0,40}") {
        let Outcome { lines, findings } = outcome("a.csv", format!("title,text\n{text}").as_bytes(), None);
        if findings.is_empty() {
            prop_assert_eq!(lines.concat().matches('é').count(), text.matches('é').count());
        }
    }

    #[test]
    fn any_bytes_give_printable_cells_or_an_error(bytes in prop::collection::vec(prop_oneof![1 => 0_u8..32, 60 => 32_u8..], 0..60)) {
        let Outcome { lines, findings } = outcome("a.csv", &bytes, None);
        prop_assert_eq!(lines.is_empty(), findings.iter().any(|found| found.starts_with("error")));
        prop_assert!(!lines.concat().contains(|c| crate::source::decode::is_forbidden(c) || c == char::REPLACEMENT_CHARACTER));
    }

    #[test]
    fn a_damaged_workbook_is_refused_or_reads_as_before(
        name in prop::sample::select(&["workbook.xlsx", "workbook.ods", "workbook.xls"][..]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        let mut bytes = fixture(name);
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        let lines = outcome(name, &bytes, None).lines;
        // The old format has no checksums, so there a changed letter is just another letter.
        prop_assert!(lines.is_empty() || lines[1..] == CLEAN || name.ends_with(".xls"), "{lines:?}");
    }

    #[test]
    fn no_number_format_fails_a_workbook(value in any::<f64>(), format in r#"(General|[0#?.,%/Ee+ymdhs;@_*\[\]$"\\ é-]){0,12}"#) {
        let Outcome { lines, findings } = outcome("a.xlsx", &formatted(value, &format), None);
        prop_assert_eq!(lines.first().map(String::as_str), Some("title"), "{:?}", findings);
    }

    #[test]
    fn halves_round_away_from_zero(cents in 0_u32..100_000_000) {
        let value = format!("{}.{:02}5", cents / 100, cents % 100).parse().unwrap();
        let rounded = format!("{}.{:02}", (cents + 1) / 100, (cents + 1) % 100);
        check(formatted(value, "0.00"), &["title", &rounded], &[]);
    }

    #[test]
    fn quoted_text_comes_back_as_typed(text in "[a\"][,;\t\n\" aé]{0,20}[b\"]", separator in "[,;\t]") {
        let file = format!("title{separator}text\nA{separator}\"{}\"\n", text.replace('"', "\"\""));
        check(file, &["title|text", &format!("A|{text}")], &[]);
    }
}
