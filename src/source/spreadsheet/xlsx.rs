//! Excel's XLSX, read in one pass that sees each cell's value, number format and formula together.

use std::collections::HashMap;

use super::flaw::Flaw;
use super::grid::Tally;
use super::number::{Format, serial_of_iso_date};
use super::package::{Attributes, Node, Package};
use super::workbook::{Shown, Workbook, unreadable};
use crate::base::Diagnostic;

/// Excel itself holds about 250 number formats and 65,000 cell styles.
const FORMATS: usize = 10_000;
const STYLES: usize = 1_000_000;

pub(super) fn read(package: &mut Package, book: &mut Workbook) -> Result<(), Diagnostic> {
    let main = Links::of(package, "")?.path_of_kind("officeDocument").unwrap_or("xl/workbook.xml").to_owned();
    let links = Links::of(package, &main)?;
    let mut shared = Shared::default();
    if let Some(path) = links.path_of_kind("sharedStrings").filter(|path| package.has(path)) {
        shared.read_strings(package, path)?;
    }
    if let Some(path) = links.path_of_kind("styles").filter(|path| package.has(path)) {
        shared.read_styles(package, path)?;
    }
    let mut tabs = Vec::new();
    let mut tally = Tally::default();
    package.walk(&main, |node| {
        match node {
            Node::Open("workbookPr", tag) => {
                shared.counts_from_1904 |= matches!(tag.get("date1904").as_deref(), Some("1" | "true"));
            }
            Node::Open("sheet", tag) => {
                let name = tag.get("name").unwrap_or_default();
                tally.count(&name)?;
                tabs.push((name, tag.get("state").is_none_or(|state| state == "visible"), tag.get("id")));
            }
            _ => {}
        }
        Ok(())
    })?;
    for (name, visible, id) in tabs {
        if book.begin_sheet(&name, visible)? {
            let link = links.0.iter().find(|link| Some(&link.id) == id.as_ref());
            let link = link.ok_or_else(|| unreadable(format_args!("its worksheet `{name}` is missing")))?;
            read_sheet(package, &link.path, &shared, book)?;
        }
    }
    Ok(())
}

fn read_sheet(package: &mut Package, path: &str, shared: &Shared, book: &mut Workbook) -> Result<(), Diagnostic> {
    // A row or cell that does not say where it is follows the one before.
    let (mut row, mut column) = (0_usize, 0_usize);
    let mut cell = StoredCell::default();
    package.walk(path, |node| {
        match node {
            Node::Open("row", tag) => (row, column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0),
            Node::Open("c", tag) => {
                (row, column) = tag.get("r").and_then(|name| position(&name)).unwrap_or((row, column + 1));
                cell = StoredCell { kind: tag.get("t"), style: tag.number("s"), ..StoredCell::default() };
            }
            Node::Open("f", _) => cell.has_formula = true,
            Node::Close("c") => book.add(row, column, &shared.show(&std::mem::take(&mut cell))?)?,
            Node::Open("mergeCell", tag) => {
                if let Some((row, column)) = top_of_tall_range(&tag) {
                    book.merge_down(row, column);
                }
            }
            other => cell.value.take_in(&other),
        }
        Ok(())
    })
}

/// The row and column of a name such as `B7`.
fn position(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) =
        name.split_at(name.find(|c: char| !c.is_ascii_uppercase()).filter(|at| (1..=3).contains(at))?);
    Some((digits.parse().ok()?, letters.bytes().fold(0, |column, letter| column * 26 + usize::from(letter - b'@'))))
}

fn top_of_tall_range(tag: &Attributes) -> Option<(usize, usize)> {
    let range = tag.get("ref")?;
    let (first, last) = range.split_once(':')?;
    let (first, last) = (position(first)?, position(last)?);
    (last.0 > first.0).then_some(first)
}

/// The parts that one part refers to.
struct Links(Vec<Link>);

struct Link {
    id: String,
    kind: String,
    path: String,
}

impl Links {
    fn of(package: &mut Package, part: &str) -> Result<Self, Diagnostic> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let list = format!("{folder}_rels/{file}.rels");
        let (mut links, mut tally) = (Vec::new(), Tally::default());
        if package.has(&list) {
            package.walk(&list, |node| {
                if let Node::Open("Relationship", tag) = node {
                    let [id, kind, target] = ["Id", "Type", "Target"].map(|name| tag.get(name).unwrap_or_default());
                    let path = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
                    tally.count(&path)?;
                    links.push(Link { id, kind, path });
                }
                Ok(())
            })?;
        }
        Ok(Self(links))
    }

    fn path_of_kind(&self, kind: &str) -> Option<&str> {
        self.0.iter().find(|link| link.kind.rsplit('/').next() == Some(kind)).map(|link| link.path.as_str())
    }
}

#[derive(Default)]
struct StoredCell {
    kind: Option<String>,
    style: Option<usize>,
    has_formula: bool,
    value: StoredText,
}

/// Gathers a value, or the runs of a text without their pronunciation guides.
#[derive(Default)]
struct StoredText {
    text: String,
    is_present: bool,
    in_text: bool,
    in_guide: bool,
}

impl StoredText {
    fn take_in(&mut self, node: &Node) {
        match node {
            Node::Open("t" | "v", _) => (self.in_text, self.is_present) = (true, true),
            Node::Close("t" | "v") => self.in_text = false,
            Node::Open("rPh", _) => self.in_guide = true,
            Node::Close("rPh") => self.in_guide = false,
            Node::Text(text) if self.in_text && !self.in_guide => self.text.push_str(text),
            _ => {}
        }
    }

    /// Excel writes what XML cannot hold as `_x000D_`.
    fn unescaped(&self) -> String {
        let escape = |text: &str| {
            let digits = text.get(2..7)?.strip_suffix('_').filter(|digits| !digits.starts_with('+'))?;
            char::from_u32(u32::from_str_radix(digits, 16).ok()?)
        };
        let (mut out, mut rest) = (String::new(), self.text.as_str());
        while let Some(at) = rest.find("_x") {
            let (character, length) = escape(&rest[at..]).map_or(('_', 1), |character| (character, 7));
            out.push_str(&rest[..at]);
            out.push(character);
            rest = &rest[at + length..];
        }
        out + rest
    }
}

/// What the cells of all worksheets refer to by number.
#[derive(Default)]
struct Shared {
    strings: Vec<String>,
    format_of_style: Vec<usize>,
    formats: HashMap<usize, Format>,
    counts_from_1904: bool,
}

impl Shared {
    fn read_strings(&mut self, package: &mut Package, path: &str) -> Result<(), Diagnostic> {
        let (mut string, mut tally) = (StoredText::default(), Tally::default());
        package.walk(path, |node| {
            if let Node::Close("si") = node {
                tally.count(&string.text)?;
                self.strings.push(std::mem::take(&mut string).unescaped());
            } else {
                string.take_in(&node);
            }
            Ok(())
        })
    }

    fn read_styles(&mut self, package: &mut Package, path: &str) -> Result<(), Diagnostic> {
        // Named styles and conditional formats have elements of the same names.
        let (mut in_formats, mut in_styles) = (false, false);
        let mut formats_seen = 0;
        package.walk(path, |node| {
            match node {
                Node::Open("numFmts", _) => in_formats = true,
                Node::Open("cellXfs", _) => in_styles = true,
                Node::Close("numFmts" | "cellXfs") => (in_formats, in_styles) = (false, false),
                Node::Open("numFmt", tag) if in_formats => {
                    formats_seen += 1;
                    let format = tag.get("formatCode").map_or(Format::Unknown, |code| Format::from_code(&code));
                    self.formats.extend(tag.number("numFmtId").map(|id| (id, format)));
                }
                Node::Open("xf", tag) if in_styles => {
                    let id = tag.number("numFmtId").unwrap_or(0);
                    self.format_of_style.push(id);
                    self.formats.entry(id).or_insert_with(|| Format::built_in(id));
                }
                _ => {}
            }
            if formats_seen > FORMATS || self.format_of_style.len() > STYLES {
                return Err(unreadable("it has more styles than Excel allows"));
            }
            Ok(())
        })
    }

    fn show(&self, cell: &StoredCell) -> Result<Shown, Diagnostic> {
        let value = cell.value.text.trim();
        let format = self.format_of_style.get(cell.style.unwrap_or(0)).and_then(|id| self.formats.get(id));
        let number = |number, from_1904| format.unwrap_or(&Format::General).show(number, from_1904);
        Ok(match cell.kind.as_deref() {
            Some("str" | "inlineStr") if cell.value.is_present => Shown::plain(cell.value.unescaped()),
            _ if value.is_empty() && cell.has_formula => Shown::uncalculated(),
            _ if value.is_empty() => Shown::default(),
            Some("s") => {
                let string = value.parse().ok().and_then(|index: usize| self.strings.get(index));
                Shown::plain(string.ok_or_else(|| unreadable("a cell's text is missing"))?)
            }
            Some("b") => Shown::boolean(matches!(value, "1" | "true")),
            Some("e") => Shown::flawed(value, Flaw::Error),
            Some("d") => serial_of_iso_date(value).map_or_else(|| Shown::plain(value), |days| number(days, false)),
            _ => value.parse().map_or_else(|_| Shown::plain(value), |value| number(value, self.counts_from_1904)),
        })
    }
}
