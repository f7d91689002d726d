//! The zipped XML that XLSX and ODS are made of, read as a stream and within the limits.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::grid::{too_many_bytes, too_many_cells};
use super::workbook::unreadable;
use crate::base::Diagnostic;
use crate::base::limits;

/// Real workbooks nest about a dozen deep.
const XML_DEPTH: usize = 256;
/// Blank cells take time to pass over, too.
const XML_ELEMENTS: usize = 5 * limits::SPREADSHEET_CELLS;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// By lower-case path, since writers disagree on case.
    parts: HashMap<String, usize>,
    bytes_left: u64,
    elements_left: usize,
}

/// Names come without their prefix, which each writer is free to choose.
pub(super) enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = String> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let named = attributes.map_while(Result::ok).filter(move |found| found.key.local_name().as_ref() == name);
        named.filter_map(|found| Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned()))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable("it is damaged or cut short"))?;
        let path = |index| Some((archive.name_for_index(index)?.ok()?.to_lowercase().replace('\\', "/"), index));
        let parts = (0..archive.len()).filter_map(path).collect();
        Ok(Self { archive, parts, bytes_left: limits::UNPACKED_WORKBOOK_BYTES, elements_left: XML_ELEMENTS })
    }

    pub fn has(&self, path: &str) -> bool {
        self.parts.contains_key(&path.to_lowercase())
    }

    /// Shows `visit` every node of one part. An empty element opens and closes like any other.
    pub fn walk(
        &mut self,
        path: &str,
        mut visit: impl FnMut(Node) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let bytes = self.unpack(path)?;
        let damaged = || unreadable(format_args!("its part `{path}` is damaged or locked"));
        let (xml, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            return Err(damaged());
        }
        let mut reader = Reader::from_str(&xml);
        reader.config_mut().expand_empty_elements = true;
        let mut depth = 0;
        loop {
            match reader.read_event().map_err(|_| damaged())? {
                Event::Start(_) if depth == XML_DEPTH => return Err(damaged()),
                Event::Start(tag) => {
                    depth += 1;
                    self.elements_left = self.elements_left.checked_sub(1).ok_or_else(too_many_cells)?;
                    visit(Node::Open(tag.local_name().as_ref(), Attributes(&tag)))?;
                }
                Event::End(tag) => {
                    depth -= 1;
                    visit(Node::Close(tag.local_name().as_ref()))?;
                }
                Event::Text(text) => visit(Node::Text(&text))?,
                Event::CData(text) => visit(Node::Text(&text))?,
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(|_| damaged())? {
                    Some(character) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                    None => visit(Node::Text(resolve_xml_entity(&name).ok_or_else(damaged)?))?,
                },
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(damaged()),
                _ => {}
            }
        }
    }

    fn unpack(&mut self, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let too_big = || too_many_bytes("the unpacked workbook", limits::UNPACKED_WORKBOOK_BYTES);
        let index = self.parts.get(&path.to_lowercase());
        let index = *index.ok_or_else(|| unreadable(format_args!("it has no part `{path}`")))?;
        let part = self.archive.by_index(index).map_err(unreadable)?;
        if part.size() > self.bytes_left {
            return Err(too_big());
        }
        // The stated size may be a lie.
        let mut bytes = Vec::new();
        part.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(too_big)?;
        Ok(bytes)
    }
}
