//! Markdown to [`Prose`].
//!
//! comrak reads CommonMark and its usual extensions. What other tools add is first rewritten, line by line, into
//! numbered *marks* that comrak takes for HTML, and whose meaning is put back once it has found the structure.

mod blocks;
mod braces;
mod dialects;
mod elements;
mod figures;
mod hidden;
mod html;
mod lines;
mod slips;
mod spans;
mod strays;
mod tables;
mod tag;
mod typed;

use comrak::{Arena, Options};
pub use lines::{Oddity, Remark};
pub use typed::small_markup;

use self::blocks::Reader;
use self::lines::Draft;
use super::prose::Prose;

/// A manuscript or a chapter, without its front matter. Remarks say what could not be honored.
pub fn manuscript(text: &str) -> (Prose, Vec<Remark>) {
    let mut options = structure();
    let extension = &mut options.extension;
    extension.strikethrough = true;
    extension.autolink = true;
    extension.inline_footnotes = true;
    extension.highlight = true;
    extension.cjk_friendly_emphasis = true;
    extension.wikilinks_title_after_pipe = true;
    extension.ofm_comments = true;
    extension.ofm_block_ids = true;
    options.parse.smart = true;
    options.parse.escaped_char_spans = true;

    let mut draft = Draft::new(text);
    dialects::quote_admonitions(&mut draft);
    draft.classify(&options);
    hidden::remove(&mut draft, &[hidden::COMMENT, hidden::STYLE, hidden::SCRIPT, hidden::LIQUID_COMMENT]);
    dialects::mark_blocks(&mut draft);
    slips::mend(&mut draft);
    braces::mark_spans(&mut draft);
    tables::mend(&mut draft);
    read(draft, &options, false)
}

/// A `text` block: the same structure, with the small markup of all other texts within its lines.
pub fn text_block(text: &str) -> Prose {
    let options = structure();
    let mut draft = Draft::new(text);
    typed::indent(&mut draft);
    draft.classify(&options);
    hidden::remove(&mut draft, &[hidden::COMMENT]);
    dialects::mark_boxes(&mut draft);
    typed::protect(&mut draft);
    tables::mend(&mut draft);
    read(draft, &options, true).0
}

fn structure() -> Options<'static> {
    let mut options = Options::default();
    let extension = &mut options.extension;
    extension.table = true;
    extension.tasklist = true;
    extension.footnotes = true;
    extension.description_lists = true;
    extension.ofm_callouts = true;
    options.parse.leave_footnote_definitions = true;
    options
}

fn read(draft: Draft, options: &Options<'_>, is_text_block: bool) -> (Prose, Vec<Remark>) {
    let arena = Arena::new();
    let root = comrak::parse_document(&arena, &draft.text(), options);
    Reader::new(draft, is_text_block).document(root)
}

#[cfg(test)]
mod tests;
