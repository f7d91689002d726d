//! Pictures, checked and made self-contained.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::diagnostic::{Diagnostic, Place, SourceFile};
use crate::limits;
use crate::source::{File, Folder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Jpeg,
    Svg,
    /// Tera that gives SVG, drawn anew for the size that it gets on the page.
    Template,
}

#[derive(Debug)]
pub struct Picture {
    pub file: File,
    pub format: PictureFormat,
    /// A hash of its bytes.
    pub id: String,
    pub folder: Folder,
    /// Where it is first named.
    pub at: Place,
}

impl PictureFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::Svg | Self::Template => "svg",
        }
    }

    /// The format by the bytes themselves, since files get renamed.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xFF, 0xD8, ..] => Some(Self::Jpeg),
            _ => bytes.windows(4).take(20_000).any(|tag| tag == b"<svg" || tag == b":svg").then_some(Self::Svg),
        }
    }
}

impl Picture {
    pub fn is_named_like_one(name: &str) -> bool {
        [".png", ".jpg", ".jpeg", ".svg", ".svg.tera"].iter().any(|end| name.to_lowercase().ends_with(end))
    }

    pub fn new(mut file: File, folder: &Folder, at: &Place) -> Result<Self, Diagnostic> {
        let format = if file.name.ends_with(".tera") { PictureFormat::Template } else { checked_format(&file)? };
        if format == PictureFormat::Svg {
            let source = crate::source::decode::decode(&file.name, &file.bytes)?;
            file.bytes = inline_links(&source, &file.inside, folder)?.into_bytes();
        }
        let id = crate::store::sha256(&file.bytes)[..20].to_owned();
        Ok(Self { file, format, id, folder: folder.clone(), at: at.clone() })
    }
}

fn checked_format(file: &File) -> Result<PictureFormat, Diagnostic> {
    let unreadable = |reason: String| {
        Diagnostic::error("picture", format!("`{}` {reason}", file.name)).hint("Save it again as PNG, JPEG or SVG.")
    };
    let format =
        PictureFormat::of(&file.bytes).ok_or_else(|| unreadable("is not a PNG, JPEG or SVG picture".into()))?;
    if !is_whole(format, &file.bytes) {
        return Err(unreadable("is damaged or cut short".into()));
    }
    if format != PictureFormat::Svg {
        let reader = image::ImageReader::new(std::io::Cursor::new(&file.bytes)).with_guessed_format();
        let size = reader.map_err(image::ImageError::from).and_then(|reader| reader.into_dimensions());
        let (width, height) = size.map_err(|error| unreadable(format!("is damaged: {error}")))?;
        if u64::from(width) * u64::from(height) > limits::PIXELS {
            return Err(limits::exceeded(
                &format!("`{}`, at {width} × {height},", file.name),
                format!("{} pixels", limits::PIXELS),
            ));
        }
    }
    Ok(format)
}

/// Decoders fill in what a cut-off JPEG lacks, so its end is looked for; a PNG's chunks have checksums.
fn is_whole(format: PictureFormat, bytes: &[u8]) -> bool {
    match format {
        PictureFormat::Jpeg => {
            let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xFF, marker]);
            // Some cameras append further data, where a scan's marker may turn up by chance.
            last(0xD9) > last(0xDA) || bytes.windows(2).filter(|pair| *pair == [0xFF, 0xD9]).count() > 2
        }
        PictureFormat::Png => {
            let mut rest = bytes.get(8..).unwrap_or_default();
            while let Some((length, chunk)) = rest.split_first_chunk::<4>() {
                let Some((body, after)) =
                    chunk.split_at_checked((u32::from_be_bytes(*length) as usize).saturating_add(4))
                else {
                    break;
                };
                let mut sum = flate2::Crc::new();
                sum.update(body);
                match after.strip_prefix(&sum.sum().to_be_bytes()) {
                    Some(_) if body == b"IEND" => return true,
                    Some(next) => rest = next,
                    None => break,
                }
            }
            false
        }
        _ => true,
    }
}

/// The SVG with the pictures that it links to embedded, so that no renderer ever follows a link.
pub fn inline_links(svg: &Arc<SourceFile>, inside: &str, folder: &Folder) -> Result<String, Diagnostic> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let place = |at: roxmltree::TextPos, length| svg.place(at.row as usize, at.col as usize, length);
    let document = roxmltree::Document::parse_with_options(&svg.text, options).map_err(|error| {
        Diagnostic::error("syntax", format!("this is not well-formed SVG: {error}")).at(&place(error.pos(), 1))
    })?;
    let mut inlined = String::new();
    let mut done = 0;
    for node in document.descendants().filter(|node| node.is_element()) {
        let at = |byte| place(document.text_pos_at(byte), 4);
        if ["flowRoot", "foreignObject"].contains(&node.tag_name().name())
            && node.descendants().any(|part| part.is_text() && part.text().is_some_and(|text| !text.trim().is_empty()))
            && !node.parent().is_some_and(|parent| parent.has_tag_name("switch"))
        {
            let error =
                Diagnostic::error("picture", format!("the text in this `{}` would not print", node.tag_name().name()));
            return Err(error.at(&at(node.range().start)).hint("Convert it to ordinary text or to paths."));
        }
        let links = node.attributes().filter(|attribute| attribute.name() == "href" && node.tag_name().name() != "a");
        for link in links.filter(|link| !link.value().starts_with('#') && !link.value().starts_with("data:")) {
            let range = link.range_value();
            let path = File::sibling(inside, &link.value().replace("%20", " "));
            let embed = |file: File| match checked_format(&file)? {
                PictureFormat::Png => Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&file.bytes))),
                PictureFormat::Jpeg => Ok(format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&file.bytes))),
                _ => Err(Diagnostic::error("picture", "an SVG can link only to PNG and JPEG files")
                    .hint("Paste the other drawing into it.")),
            };
            let data =
                folder.read(&path, limits::ASSET_BYTES).and_then(embed).map_err(|error| error.at(&at(range.start)))?;
            if range.start < done || (inlined.len() + data.len()) as u64 > 2 * limits::ASSET_BYTES {
                return Err(limits::exceeded(
                    "this SVG with its linked pictures",
                    format!("{} MiB", limits::ASSET_BYTES >> 19),
                )
                .at(&at(range.start)));
            }
            inlined.extend([&svg.text[done..range.start], &data]);
            done = range.end;
        }
    }
    Ok(inlined + &svg.text[done..])
}
