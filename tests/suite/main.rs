//! Tests through the command line and the library. One binary, because each links all of Typst.

mod support;

mod chance;
mod covers;
mod decks;
mod drawings;
mod ebooks;
mod forms;
mod games;
mod inquiries;
mod languages;
mod looks;
mod making;
mod manual;
mod manuscripts;
mod markdown;
mod memory;
mod mistakes;
mod output;
mod packs;
mod parsers;
mod pictures;
mod playbooks;
mod prerolls;
mod prompts;
mod proofs;
mod props;
mod released;
mod rules;
mod sheets;
mod shop;
mod slips;
mod spreadsheets;
mod templates;
mod wording;
mod zines;
