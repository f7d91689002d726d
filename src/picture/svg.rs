//! Reads an SVG as drawing programs save it. No renderer ever follows a link in it, or skips a part in silence.

use std::ops::Range;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use percent_encoding::percent_decode_str;
use roxmltree::{Attribute, Document, Node, ParsingOptions, TextPos};
use sha2::{Digest, Sha256};

use super::bitmap::Bitmap;
use super::format::PictureFormat;
use super::{paints, stand_in};
use crate::base::hash::hex;
use crate::base::{Code, Diagnostic, Place, SourceFile, limits};
use crate::files::{File, Folder};
use crate::text::{excerpt, percent_decoded};

const MOST_NESTING: usize = 8;
/// Each is half as strong as the one before, so only the first ten show. All take time.
const MOST_OCTAVES: f64 = 100.0;

pub struct Svg {
    /// With stand-ins for its bitmaps.
    pub text: String,
    /// A hash of its text, with the files that it links to written into it. Build records hold this.
    pub id: String,
    pub bitmaps: Vec<Arc<Bitmap>>,
}

struct Reader<'a> {
    source: &'a Arc<SourceFile>,
    inside: &'a str,
    folder: &'a Folder,
    named_at: &'a Place,
    depth: usize,
    edits: Vec<(Range<usize>, String)>,
    bitmaps: Vec<Arc<Bitmap>>,
    /// Of the text up to this byte.
    hash: (Sha256, usize),
}

pub(super) fn parsed(text: &str) -> Result<Document<'_>, roxmltree::Error> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
}

/// Of edits that overlap, the first holds.
pub(super) fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            edited.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    edited + &text[done..]
}

/// What a `data:` address holds.
pub fn data_of(url: &str) -> Option<Vec<u8>> {
    let (kind, data) = url.trim().strip_prefix("data:")?.split_once(',')?;
    let decoded = || percent_decode_str(data).collect::<Vec<u8>>();
    if !kind.ends_with("base64") {
        return Some(decoded());
    }
    let bare = || Vec::from_iter(decoded().into_iter().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'='));
    BASE64_STANDARD.decode(data).or_else(|_| BASE64_STANDARD_NO_PAD.decode(bare())).ok()
}

pub(super) fn cannot_draw(what: &str, hint: &str) -> Diagnostic {
    Diagnostic::error(Code::Picture, format!("{what} cannot be drawn")).hint(hint)
}

impl Svg {
    /// `inside` is its path in `folder`, and `named_at` is where a game asks for it.
    pub fn read(source: &Arc<SourceFile>, inside: &str, folder: &Folder, named_at: &Place) -> Result<Self, Diagnostic> {
        let (edits, bitmaps, hash) = Default::default();
        Reader { source, inside, folder, named_at, depth: 0, edits, bitmaps, hash }.read()
    }
}

impl Reader<'_> {
    fn read(mut self) -> Result<Svg, Diagnostic> {
        let source = self.source;
        let place = |at: TextPos, length| source.place(at.row as usize, at.col as usize, length);
        let document = parsed(&source.text).map_err(|error| {
            Diagnostic::error(Code::Syntax, format!("this SVG file is damaged: {error}")).at(&place(error.pos(), 1))
        })?;
        let at = |byte| place(document.text_pos_at(byte), 4);
        for node in document.descendants().filter(Node::is_element) {
            self.element(node).map_err(|error| error.at(&at(node.range().start)))?;
            for link in node.attributes().filter(|attribute| is_link(node, attribute)) {
                self.link(&link).map_err(|error| error.at(&at(link.range_value().start)))?;
            }
        }
        let (mut hash, hashed) = self.hash;
        hash.update(&source.text[hashed..]);
        let id = hex(&hash.finalize())[..20].to_owned();
        Ok(Svg { text: edited(&source.text, self.edits), id, bitmaps: self.bitmaps })
    }

    fn element(&mut self, node: Node<'_, '_>) -> Result<(), Diagnostic> {
        let (name, text) = (node.tag_name().name(), &self.source.text);
        match name {
            "flowRoot" | "foreignObject" => {
                // Within a `switch`, there is an alternative that prints.
                let has_alternative = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
                let is_words =
                    |part: Node<'_, '_>| part.is_text() && part.text().is_some_and(|text| !text.trim().is_empty());
                if !has_alternative && node.descendants().any(is_words) {
                    let error = Diagnostic::error(Code::Picture, format!("the text in this `{name}` would not print"));
                    return Err(error.hint("Convert it to ordinary text or to paths."));
                }
                if !has_alternative && text[node.range()].contains("conic-gradient") {
                    return Err(cannot_draw("an angular gradient", "Export the picture as PNG."));
                }
                self.edits.push((node.range(), text[node.range()].matches('\n').collect()));
            }
            "meshgradient" | "meshGradient" | "hatch" if node.attribute("id").is_some_and(|id| is_used(id, text)) => {
                let what = if name == "hatch" { "a hatch fill" } else { "a mesh gradient" };
                return Err(cannot_draw(what, "Use another fill, or export the picture as PNG."));
            }
            "feTurbulence" if node.attribute("numOctaves").and_then(|n| n.trim().parse().ok()) > Some(MOST_OCTAVES) => {
                let error = limits::exceeded("the number of octaves of this filter", MOST_OCTAVES);
                return Err(error.hint("It would take too long to draw. Only the first ten make a difference."));
            }
            _ => {}
        }
        paints::mend(node, &mut self.edits)
    }

    fn link(&mut self, link: &Attribute<'_, '_>) -> Result<(), Diagnostic> {
        let range = link.range_value();
        let (file, folder) = if link.value().trim_start().starts_with("data:") {
            let bytes = data_of(link.value()).filter(|bytes| PictureFormat::of(bytes).is_some()).ok_or_else(|| {
                let kind = link.value().split([';', ',']).next().unwrap_or_default().trim().trim_start_matches("data:");
                let what = format!("the embedded picture of the kind `{}`", excerpt(kind));
                cannot_draw(&what, "Embed it again as PNG or JPEG.")
            })?;
            (File { name: self.source.name.clone(), inside: String::new(), bytes }, None)
        } else {
            (self.linked_file(link)?, Some(self.folder))
        };
        let url = match PictureFormat::told(&file)? {
            PictureFormat::Svg => PictureFormat::Svg.data_url(self.inner_svg(&file.bytes)?.as_bytes()),
            _ => {
                let bitmap = Bitmap::new(file, folder, self.named_at)?;
                let url = PictureFormat::Svg.data_url(stand_in::for_svg(&bitmap).as_bytes());
                self.bitmaps.push(Arc::new(bitmap));
                url
            }
        };
        self.edits.push((range, url));
        Ok(())
    }

    fn linked_file(&mut self, link: &Attribute<'_, '_>) -> Result<File, Diagnostic> {
        let path = File::sibling(self.inside, &percent_decoded(link.value()));
        let (file, range) = (self.folder.read(&path, limits::ASSET_BYTES)?, link.range_value());
        let format = PictureFormat::told(&file)?;
        if format == PictureFormat::Svg {
            let error = Diagnostic::error(Code::Picture, "an SVG can link only to PNG, JPEG and WebP files");
            return Err(error.hint("Paste the other drawing into it."));
        }
        let (hash, hashed) = &mut self.hash;
        // An entity can bring in the same link again and again.
        let before = self.source.text.get(*hashed..range.start);
        hash.update(before.ok_or_else(|| limits::exceeded("the use of one link to a file, through an entity,", 1))?);
        hash.update(format.data_url(&file.bytes));
        *hashed = range.end;
        Ok(file)
    }

    fn inner_svg(&mut self, bytes: &[u8]) -> Result<String, Diagnostic> {
        if self.depth == MOST_NESTING {
            return Err(limits::exceeded("the nesting of SVG in SVG", MOST_NESTING));
        }
        let source = &SourceFile::new(&self.source.name, String::from_utf8_lossy(bytes));
        let (edits, bitmaps, hash) = Default::default();
        let inner = Reader { source, depth: self.depth + 1, edits, bitmaps, hash, ..*self }.read()?;
        self.bitmaps.extend(inner.bitmaps);
        Ok(inner.text)
    }
}

fn is_used(id: &str, svg: &str) -> bool {
    [")", "\"", "'"].iter().any(|end| svg.contains(&format!("#{id}{end}")))
}

/// Only pictures may be embedded, but nothing may lead to another file.
fn is_link(node: Node<'_, '_>, attribute: &Attribute<'_, '_>) -> bool {
    let (name, value) = (node.tag_name().name(), attribute.value());
    attribute.name() == "href"
        && name != "a"
        && !value.starts_with('#')
        && (["image", "feImage"].contains(&name) || !value.starts_with("data:"))
}
