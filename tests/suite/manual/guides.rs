//! Each guide, followed to the letter in an empty folder, leads to what it promises.

use super::{code_blocks, code_spans, commands, page};
use crate::making::Served;
use crate::support::{Desk, Pdf};

/// Runs the guide's commands, and adds each other block to the file that the sentence before it names last.
/// Every file in `output` that the guide names must be there by then.
fn follow(guide: &str) -> Desk {
    let (desk, text) = (Desk::new(), page(&format!("docs/guides/{guide}.md")));
    let expect_files = |prose: &str| {
        for path in code_spans(prose).filter(|span| span.starts_with("output/")) {
            assert!(desk.path(path).exists(), "the guide names {path}, which is not there");
        }
    };
    for block in code_blocks(&text) {
        expect_files(block.before);
        if block.language != "sh" {
            let file = code_spans(block.before).last().unwrap();
            desk.write(file, std::fs::read_to_string(desk.path(file)).unwrap_or_default() + block.code);
        }
        for command in commands(&block) {
            match command[..] {
                ["preview", game] => assert_eq!(Served::start(&desk, &[game]).json("/pages")["count"], 1),
                _ => drop(desk.clean(&command)),
            }
        }
    }
    expect_files(text.rsplit("```").next().unwrap());
    desk
}

fn printed(desk: &Desk, path: &str) -> Pdf {
    Pdf::open(&desk.path("output").join(path))
}

#[test]
fn tonight_leads_to_a_pack_with_its_rolls() {
    let pack = printed(&follow("tonight"), "the-lodger/pack.pdf");
    assert!(pack.has("How to play") && pack.has("--seed tonight"));
}

#[test]
fn cards_leads_to_a_deck_and_then_to_only_the_new_card() {
    let desk = follow("cards");
    let (deck, changes) = (printed(&desk, "cards/cards.pdf"), printed(&desk, "cards/cards-changes.pdf"));
    assert_eq!((deck.pages.len(), deck.count("Lantern")), (2, 3));
    assert_eq!((changes.count("Toll"), changes.count("Lantern")), (2, 0));
    assert!(printed(&desk, "cards/cards-box.pdf").has("Night Ferry"));
}

#[test]
fn prompts_leads_to_eighteen_cards_of_two_patterns() {
    let deck = printed(&follow("prompts"), "lists/cards.pdf");
    assert!(deck.has("hides") && deck.has("owes"));
    assert_eq!(deck.count("hides") + deck.count("owes"), 18);
}

#[test]
fn zine_leads_to_a_booklet_with_a_page_number_for_its_link() {
    let booklet = printed(&follow("zine"), "book/zine-imposed.pdf");
    assert!(booklet.has("the river (p.") && booklet.has("The engine stops"));
}

#[test]
fn your_own_game_leads_to_a_sheet_a_table_a_deck_and_a_zine() {
    let desk = follow("your-own-game");
    let (pack, goods) = (printed(&desk, "caravan/pack.pdf"), printed(&desk, "caravan/goods.pdf"));
    assert!(pack.has("Cargo") && pack.has("The axle snaps"));
    assert_eq!((goods.pages.len(), goods.count("at any well")), (2, 4));
    let zine = printed(&desk, "caravan/zine-imposed.pdf");
    assert!(zine.has("crossing the desert") && zine.has("Whose"));
}

#[test]
fn selling_leads_to_downloads_and_to_files_for_shops() {
    let desk = follow("selling");
    assert!(printed(&desk, "book/itch/book-booklet.pdf").has("something to drink"));
    let (book, pack) = (printed(&desk, "book/itch/book-singles.pdf"), printed(&desk, "book/itch/caravan-pack.pdf"));
    assert_eq!((book.count("What do you do?"), pack.count("What do you do?")), (6, 6));
    assert!(printed(&desk, "book/zine-lulu-cover.pdf").has("two to four friends"));
}
