//! Embeds the pictures that an SVG links to, so that no renderer ever follows a link.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use roxmltree::{Attribute, Document, Node, ParsingOptions, TextPos};

use super::format::{PictureFormat, checked_format};
use crate::base::limits;
use crate::base::{Code, Diagnostic, SourceFile};
use crate::files::{File, Folder};

const MOST_BYTES: u64 = 2 * limits::ASSET_BYTES;

/// `inside` is the SVG's path in `folder`. Text that would silently vanish is refused too.
pub fn inline_links(svg: &Arc<SourceFile>, inside: &str, folder: &Folder) -> Result<String, Diagnostic> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let place = |at: TextPos, length| svg.place(at.row as usize, at.col as usize, length);
    let document = Document::parse_with_options(&svg.text, options).map_err(|error| {
        Diagnostic::error(Code::Syntax, format!("this is not well-formed SVG: {error}")).at(&place(error.pos(), 1))
    })?;
    let at = |byte| place(document.text_pos_at(byte), 4);
    let (mut inlined, mut done) = (String::new(), 0);
    for node in document.descendants().filter(Node::is_element) {
        if has_unprintable_text(node) {
            let message = format!("the text in this `{}` would not print", node.tag_name().name());
            let error = Diagnostic::error(Code::Picture, message).at(&at(node.range().start));
            return Err(error.hint("Convert it to ordinary text or to paths."));
        }
        for link in node.attributes().filter(|attribute| links_to_file(node, attribute)) {
            let range = link.range_value();
            let path = File::sibling(inside, &percent_decode_str(link.value()).decode_utf8_lossy());
            let data = embedded(&path, folder).map_err(|error| error.at(&at(range.start)))?;
            // An entity can bring in the same link again and again.
            if range.start < done || (inlined.len() + data.len()) as u64 > MOST_BYTES {
                let most = format!("{} MiB", MOST_BYTES >> 20);
                return Err(limits::exceeded("this SVG with its linked pictures", most).at(&at(range.start)));
            }
            inlined.extend([&svg.text[done..range.start], &data]);
            done = range.end;
        }
    }
    Ok(inlined + &svg.text[done..])
}

/// Within a `switch`, there is an alternative that prints.
fn has_unprintable_text(node: Node<'_, '_>) -> bool {
    ["flowRoot", "foreignObject"].contains(&node.tag_name().name())
        && node.descendants().any(|part| part.is_text() && part.text().is_some_and(|text| !text.trim().is_empty()))
        && !node.parent().is_some_and(|parent| parent.has_tag_name("switch"))
}

fn links_to_file(node: Node<'_, '_>, attribute: &Attribute<'_, '_>) -> bool {
    let is_within = attribute.value().starts_with('#') || attribute.value().starts_with("data:");
    attribute.name() == "href" && node.tag_name().name() != "a" && !is_within
}

fn embedded(path: &str, folder: &Folder) -> Result<String, Diagnostic> {
    let file = folder.read(path, limits::ASSET_BYTES)?;
    match checked_format(&file)? {
        format @ (PictureFormat::Png | PictureFormat::Jpeg) => Ok(format.data_url(&file.bytes)),
        _ => {
            let error = Diagnostic::error(Code::Picture, "an SVG can link only to PNG and JPEG files");
            Err(error.hint("Paste the other drawing into it."))
        }
    }
}
