//! Tells an author what of a manuscript cannot be printed as it is.

use crate::base::{Code, Diagnostic};
use crate::text::markdown::Oddity;

pub fn warning(oddity: &Oddity) -> Diagnostic {
    let (message, hint) = match oddity {
        Oddity::Styles => (
            "styles for a web page, such as colors and positions, are left out, here and wherever else they stand"
                .into(),
            "The theme gives a book its look.",
        ),
        Oddity::WebIcons => (
            "icons from a web font are left out, here and wherever else they stand".into(),
            "Write one of Deckle's as `<:skull>`; `deckle icons WORD` finds them.",
        ),
        Oddity::PageFurniture => (
            "typed page numbers, footers and watermarks are left out, here and wherever else they stand".into(),
            "Deckle numbers the pages, and puts the chapter's title over them.",
        ),
        Oddity::WebsiteCode => (
            "code for a website builder is left out, here and wherever else it stands".into(),
            "If it brings in text or a picture, put that in its place.",
        ),
        Oddity::WebContent => (
            "scripts, films and forms are left out, here and wherever else they stand".into(),
            "A link to it would print its address.",
        ),
        Oddity::OpenComment => {
            ("this comment is never closed, so it hides the rest of its paragraph".into(), "End it with `-->`.")
        }
        Oddity::OpenBox => (
            "this box is never closed, so it takes in all that follows".into(),
            "End it with a line that holds only `:::`, or `}}` if it starts with `{{`.",
        ),
        Oddity::StrayEmphasis => (
            "a mark for bold or italics on this line has no partner, so it is left out".into(),
            "Put the marks right against the words, as in `**this**`. To print one, write `\\*` or `\\_`.",
        ),
        Oddity::CrampedHeading => (
            "this line prints as ordinary text, with its `#`".into(),
            "For a heading, put a space after the `#`. To print the sign, write `\\#`.",
        ),
        Oddity::WideRow => (
            "this row has more cells than the table's header, so the table gets another column".into(),
            "For a bar within a cell, write `\\|`.",
        ),
        Oddity::UnusedNote(name) => (
            format!("nothing refers to this footnote `{name}`, so it is left out"),
            "Put its mark in the text, and give each footnote a name of its own.",
        ),
        Oddity::UnknownNote(name) => (
            format!("there is no footnote `{name}`, so its mark prints as typed"),
            "Add a line that starts with the mark and a colon, such as `[^1]: The note.`",
        ),
    };
    Diagnostic::warning(Code::Markdown, message).hint(hint)
}

/// Whether one warning does for all of its kind.
pub fn is_told_once(oddity: &Oddity) -> bool {
    matches!(
        oddity,
        Oddity::Styles | Oddity::WebIcons | Oddity::PageFurniture | Oddity::WebsiteCode | Oddity::WebContent
    )
}
