//! What becomes of each column.

use super::input;
use crate::support::{Desk, Pdf, message};

fn printed(csv: &str, options: &[&str]) -> Pdf {
    Desk::with("cards.csv", csv).clean(&[&["deck", "cards.csv"], options].concat()).pdf("sheets")
}

fn assert_has(sheets: &Pdf, all: &[&str]) {
    all.iter().for_each(|words| assert!(sheets.has(words), "{words} is not in {}", sheets.text()));
}

#[test]
fn the_usual_headers_need_no_option() {
    let sheets = Desk::new().clean(&["deck", &input("cards/effect-column.csv")]).pdf("sheets");
    assert_eq!((sheets.count("Toll On your turn Take one coin from each player."), sheets.count("At dusk")), (2, 1));
    let csv = "Card Name,@count,Mana Cost,Card Type,Rules Text,Flavour,ATK\nImp,3,7,Demon,Flies.,It grins.,9\n";
    let sheets = printed(csv, &[]);
    assert_eq!(["Imp", "7", "Demon", "Flies.", "It grins.", "9 ATK"].map(|words| sheets.count(words)), [3; 6]);
}

#[test]
fn a_header_is_known_by_its_last_word_and_naming_the_text_keeps_the_title() {
    let csv = "Building,# of Copies,Gold Cost,When built,Playtest Comments\n\
               Mill,3,7,Take two planks from the yard.,Bob hates this one\nInn,1,4,Draw a card from the top.,\n";
    for options in [&[][..], &["--column", "text=When built"]] {
        let sheets = printed(csv, options);
        assert_eq!(["Mill", "7", "two planks", "Bob"].map(|words| sheets.count(words)), [3, 3, 3, 0]);
    }
}

#[test]
fn no_row_and_no_name_is_lost() {
    let sheets = Desk::new().clean(&["deck", &input("cards/card-called-name.csv")]).pdf("sheets");
    assert_eq!(["Salz Wasser", "Name Nenne einen", "Seide Teuer"].map(|card| sheets.count(card)), [2, 1, 1]);
    assert_has(
        &printed("Stof,Omschrijving\nZout,Nat\nZijde,Duur\nText,Lees het voor\n", &[]),
        &["Zout", "Duur", "Text Lees"],
    );
    assert_has(
        &Desk::new().clean(&["deck", &input("cards/name-and-title.csv")]).pdf("sheets"),
        &["Maud Harbor master Keeps"],
    );

    let desk = Desk::with("cards.csv", "Toll,Pay one coin.,4\nBridge,Cross for free.,2\n");
    assert!(message(&desk.fails(&["deck", "cards.csv"], "unknown-column")).contains("--column title=Toll"));
}

#[test]
fn without_a_text_column_the_others_are_laid_out_by_their_looks() {
    let csv = "Beast,Fangs,Lair,IsNocturnal,hunting_habit,Designer Notes\n\
               Owl,0,barn,TRUE,\"It waits on a beam, and then drops.\",too weak\nAsp,2,dune,FALSE,It lies very still.,\n";
    let ran = Desk::with("cards.csv", csv).clean(&["deck", "cards.csv"]);
    let sheets = ran.pdf("sheets");
    assert_has(
        &sheets,
        &["Owl barn · Is nocturnal HUNTING HABIT It waits on a beam", "0 Fangs", "Asp dune HUNTING", "2 Fangs"],
    );
    assert!(!sheets.has("too weak") && message(&ran.found("columns")).contains("`Fangs` as stat"));
}

#[test]
fn beside_a_text_column_unknown_ones_print_only_when_asked_for() {
    let csv = "name,text,Weight,Quip,keep\nAxe,Chop.,12,It was my father's before me.,x\n";
    let ran = Desk::with("cards.csv", csv).clean(&["deck", "cards.csv"]);
    let note = ran.found("unknown-column");
    assert!(message(&note).contains("`weight`, `quip`") && message(&note).contains("--all-columns"), "{note}");
    assert!(!ran.pdf("sheets").has("12") && !ran.pdf("sheets").has("father") && !message(&note).contains("keep"));
    let all = printed(csv, &["--all-columns"]);
    assert!(all.has("12 Weight") && all.has("QUIP It was") && !all.has("Keep"));
    let told = printed(csv, &["--column", "flavor=quip", "--column", "title=Weight", "--column", "none=name"]);
    assert!(told.has("12 Chop. It was") && !told.has("Axe"));
}

#[test]
fn a_cell_that_spoils_a_usual_column_is_named() {
    let ran = Desk::with("cards.csv", "name,text,@count\nA,a,2\nB,b,two\nC,c,3\n").run(&["deck", "cards.csv"]);
    let warning = ran.diagnostics().iter().find(|found| found["severity"] == "warning").unwrap();
    assert!(warning["line"] == 3 && message(warning).contains("`two`"), "{warning}");
}

#[test]
fn a_wrong_column_option_is_named() {
    let desk = Desk::with("cards.csv", "name,effect,quip\nAxe,Chop.,Ha\n");
    let fails = |option, code| desk.fails(&["deck", "cards.csv", "--column", "text=quip", "--column", option], code);
    assert!(message(&fails("title=Efect", "unknown-column")).contains("`effect`"));
    assert!(message(&fails("titel2=name", "unknown-key")).contains("`title`"));
    assert!(message(&fails("text=effect", "invalid")).contains("two columns"));
    fails("effect", "option");
}

#[test]
fn a_game_file_names_columns_and_has_the_same_parts() {
    let game = "title: T\nmaterials:\n  a: {deck: A, cards: a.csv, columns: {text: Does, stat: [Oak, Ash]}}\n  \
                b: {deck: B, cards: [{title: Imp, type: Demon, cost: 7, flavor: It grins., stats: {Bite: 9}, \
                paragraphs: {Weakness: Salt}}]}";
    let desk = Desk::with("game.yaml", game);
    desk.write("a.csv", "name,Does,Oak,Ash\nHut,Shelters.,4,\n");
    let ran = desk.clean(&["deck", "game.yaml"]);
    assert!(ran.material("a").has("Hut Shelters. 4 Oak") && !ran.material("a").has("Ash"));
    assert_has(&ran.material("b"), &["Imp 7 Demon WEAKNESS Salt It grins. 9 Bite"]);
}

#[test]
fn a_header_that_plainly_means_something_else_is_not_an_error() {
    let csv = "name,color,art\nImp,B,A small devil\nElf,G,Someone tall\nOrc,R,A brute\n";
    assert_has(&printed(csv, &[]), &["Imp B · A small devil"]);
}

#[test]
fn columns_too_long_for_a_poker_card_get_a_larger_one_unless_the_size_is_given() {
    let long = "Being ready for whatever comes next. ".repeat(14);
    let desk = Desk::with("cards.csv", format!("name,light,shadow\nThe Well,{long},{long}\n"));
    let ran = desk.clean(&["deck", "cards.csv", "--format", "png", "--dpi", "40"]);
    assert_eq!(image::image_dimensions(&ran.files("card")[0]).unwrap(), (110, 190));
    assert!(
        message(&desk.fails(&["deck", "cards.csv", "--size", "poker"], "overflow")).contains("--column none=shadow")
    );
}

#[test]
fn text_runs_the_way_of_its_script_unless_a_language_is_given() {
    let desk = Desk::with("cards.csv", "title,text\nגשר,שלם מטבע!\nToll,Pay?\n");
    let marks_stand_left = |options: &[&str]| {
        let sheets = desk.clean(&[&["deck", "cards.csv"], options].concat()).pdf("sheets");
        // A line is written from left to right, whichever way it reads.
        let place = |letter| sheets.pages[0].glyphs.iter().position(|glyph| glyph.letter == letter).unwrap();
        let x = |letter| sheets.pages[0].glyphs[place(letter)].x;
        (place('!') < place('ע'), x('?') < x('P') - 1.0)
    };
    assert_eq!(marks_stand_left(&[]), (true, false));
    assert_eq!(marks_stand_left(&["--lang", "he"]), (true, true));
    assert_eq!(marks_stand_left(&["--lang", "en"]), (false, false));

    let sheets = Desk::new().clean(&["deck", &input("cards/hebrew.csv")]).pdf("sheets");
    let glyphs = &sheets.pages[0].glyphs;
    let mark = glyphs.iter().find(|glyph| glyph.letter == '!').unwrap();
    assert_eq!(glyphs.iter().find(|glyph| (glyph.y - mark.y).abs() < 0.1).unwrap().letter, '!');
}

#[test]
fn a_header_of_two_words_is_found_under_a_title_as_wide_as_it() {
    for header in ["Card Name,Card Text", "CardName,card-text"] {
        let desk = Desk::with("cards.csv", format!("Version,3\n\n{header}\nCove,Draw two.\nRat,Steal.\n"));
        let sheets = desk.run(&["deck", "cards.csv"]).pdf("sheets");
        assert_has(&sheets, &["Cove Draw two.", "Rat Steal."]);
        assert!(!sheets.has("Version") && !sheets.has("Card"), "{}", sheets.text());
    }
}

#[test]
fn a_missing_picture_that_spoils_its_column_is_named_as_missing() {
    let desk = Desk::with("cards.csv", "name,text,Picture\nA,a,owl.svg\nB,b,fox.svg\nC,c,owl.svg\n");
    desk.write("owl.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#);
    let said = desk.run(&["deck", "cards.csv"]).stderr;
    assert!(said.contains("there is no picture `fox.svg`"), "{said}");
}
