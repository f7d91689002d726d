//! Reads the spreadsheet, and sets each row's cells into its sheet's blocks.

use indexmap::{IndexMap, IndexSet};

use super::blanks::{Blank, Blanks, key};
use super::values;
use crate::base::{Code, Diagnostic, Findings, Reported, limits, suggest};
use crate::game::entry::Entry;
use crate::game::material::{Kind, Sheet};
use crate::game::resolver::Resolver;
use crate::game::{Block, Material, sheet_file};
use crate::source::draft::Name;
use crate::source::spreadsheet::{Cell, Spreadsheet};

/// The headers of a column that says which sheet each row fills.
const SHEET_COLUMNS: [&str; 2] = ["playbook", "sheet"];

pub struct Source<'a> {
    pub file: &'a Name,
    pub worksheet: Option<&'a str>,
    /// The other materials that read this file. Each prints the rows that name it.
    pub shared_with: Vec<&'a str>,
}

/// A sheet that a row can fill.
struct Form<'a> {
    material: &'a Material,
    sheet: &'a Sheet,
    blanks: Blanks<'a>,
}

impl<'a> Form<'a> {
    fn of(material: &'a Material) -> Option<Self> {
        let Kind::Sheet(sheet) = &material.kind else { return None };
        Some(Self { material, sheet, blanks: Blanks::of(&sheet.blocks) })
    }

    fn has(&self, header: &Cell) -> bool {
        !self.blanks.named(&header.text).is_empty()
    }
}

/// Each is a material of its own, with its values in its blocks.
pub fn rows(
    source: &Source<'_>,
    own: &Material,
    materials: &[Material],
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Material>, Reported> {
    let others = materials.iter().filter(|other| own.plain_sheet().and(other.plain_sheet()).is_some());
    let forms: Vec<Form<'_>> = [own].into_iter().chain(others).filter_map(Form::of).collect();
    let table = read(source, &forms, resolver)?;
    let chooses =
        |header: &Cell| forms.len() > 1 && SHEET_COLUMNS.contains(&&*key(&header.text)) && !forms[0].has(header);
    let chooser = table.header.iter().position(chooses);
    let chosen = resolver.all(&table.rows, |row, resolver| match chooser.map(|column| &row[column]) {
        Some(cell) if !cell.text.is_empty() || forms[0].sheet.blocks.is_empty() => form_named(cell, &forms, resolver),
        _ => Ok(&forms[0]),
    })?;
    let columns = (0..table.header.len()).filter(|column| Some(*column) != chooser);
    let columns = known_columns(columns.collect(), &table.header, &chosen, resolver)?;
    let rows = table.rows.iter().zip(chosen).filter(|(_, form)| !source.shared_with.contains(&&*form.material.id));
    resolver.all(&Vec::from_iter(rows), |(row, form), resolver| {
        let cells = columns.iter().map(|column| (&table.header[*column], &row[*column]));
        let cells: Vec<_> = cells.filter(|(_, cell)| !cell.text.is_empty()).collect();
        let entries =
            resolver.all(&cells, |(header, cell), resolver| entries(form, header, cell, &own.id, resolver))?;
        let mut by_block: IndexMap<&[usize], Vec<Entry>> = IndexMap::new();
        for (blank, entry) in entries.into_iter().flatten() {
            let taken = by_block.entry(&blank.path).or_default();
            if let Some(other) = taken.iter().find(|other| (other.copy, other.part) == (entry.copy, entry.part)) {
                let message = format!("`{}` and `{}` both fill “{}”", other.column, entry.column, blank.title());
                return resolver.fail(Diagnostic::error(Code::DuplicateKey, message).at(&entry.at));
            }
            taken.push(entry);
        }
        Ok(filled(form, &by_block))
    })
}

fn read(source: &Source<'_>, forms: &[Form<'_>], resolver: &mut Resolver<'_>) -> Result<Spreadsheet, Reported> {
    let file = resolver.file(source.file, resolver.own_path(), limits::SPREADSHEET_BYTES)?;
    let titles = forms.iter().flat_map(|form| &form.blanks.0).map(|blank| blank.title().to_lowercase());
    let titles: IndexSet<String> = titles.collect();
    let known: Vec<&str> = titles.iter().map(String::as_str).chain(SHEET_COLUMNS).collect();
    let table = sheet_file::read(&file, source.worksheet, &known, None, resolver)?;
    match table.rows.len() {
        0 => resolver.fail(
            Diagnostic::invalid("there are no rows under this header")
                .at(&table.header[0].at)
                .hint("The first row names what to fill in, such as `Name`, and each row below it is one sheet."),
        ),
        rows if rows > limits::COPIES as usize => {
            resolver.fail(limits::exceeded("the number of rows", limits::COPIES).at(&table.header[0].at))
        }
        _ => Ok(table),
    }
}

fn form_named<'f, 'a>(cell: &Cell, forms: &'f [Form<'a>], log: &mut impl Findings) -> Result<&'f Form<'a>, Reported> {
    let (typed, usable) = (key(&cell.text), forms[1..].iter().filter(|form| !form.sheet.blocks.is_empty()));
    let by_id = usable.clone().find(|form| key(&form.material.id) == typed);
    // "The" may be left out of a title.
    let is_titled = |title: String| key(&title) == typed || key(&title) == format!("the{typed}");
    let by_title = || usable.clone().find(|form| !typed.is_empty() && is_titled(form.material.title.original.plain()));
    by_id.or_else(by_title).ok_or(()).or_else(|()| {
        let message = match &*cell.text {
            "" => "this row does not say which sheet it fills".into(),
            typed => format!("there is no sheet `{typed}`"),
        };
        let ids = usable.clone().map(|form| form.material.id.as_str());
        log.fail(Diagnostic::error(Code::UnknownId, message).at(&cell.at).hint(suggest(&cell.text, ids)))
    })
}

/// Those that some row's sheet has a blank for.
fn known_columns(
    columns: Vec<usize>,
    header: &[Cell],
    forms: &[&Form<'_>],
    log: &mut impl Findings,
) -> Result<Vec<usize>, Reported> {
    let (known, unknown): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|column| forms.iter().any(|form| form.has(&header[*column])));
    let titles: IndexSet<&str> = forms.iter().flat_map(|form| &form.blanks.0).map(Blank::title).collect();
    let hint = |cell: &Cell| suggest(&cell.text, titles.iter().copied());
    if known.is_empty() {
        let error = Diagnostic::error(Code::UnknownColumn, "no column has the title of anything to fill in");
        return log.fail(error.at(&header[0].at).hint(hint(&header[0])));
    }
    // A tent or a handout takes only a little of a character.
    for cell in unknown.iter().map(|column| &header[*column]).filter(|_| forms[0].sheet.prop.is_none()) {
        if !cell.text.starts_with('#') {
            let message = format!("the column `{}` is not printed: nothing to fill in has that title", cell.text);
            let warning = Diagnostic::warning(Code::UnknownColumn, message).at(&cell.at).hint(hint(cell));
            log.report(warning.hint("If it holds your own notes, start its header with `#`."));
        }
    }
    Ok(known)
}

/// One for each blank that the header means, such as a name on both sides of a sheet.
fn entries<'f, 'a>(
    form: &'f Form<'a>,
    header: &Cell,
    cell: &Cell,
    owner: &str,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<(&'f Blank<'a>, Entry)>, Reported> {
    let blanks = form.blanks.named(&header.text);
    let names: IndexSet<String> = blanks.iter().map(|blank| format!("`{}`", blank.whole_name())).collect();
    if names.len() > 1 {
        let error = Diagnostic::invalid(format!("`{}` could mean several things on the sheet", header.text));
        return resolver.fail(error.at(&header.at).hint(format!("Write {}.", Vec::from_iter(names).join(" or "))));
    }
    if names.is_empty() {
        let message = format!("the sheet “{}” has no `{}` to fill in", form.material.title.plain(), header.text);
        return resolver.fail(Diagnostic::error(Code::UnknownColumn, message).at(&cell.at).hint("Empty this cell."));
    }
    resolver.all(&blanks, |blank, resolver| {
        let value = resolver.reader.within(format!("materials.{owner}"), |reader| values::read(blank, cell, reader))?;
        let (column, at) = (header.text.clone(), cell.at.clone());
        Ok((*blank, Entry { copy: blank.copy, part: blank.part, column, at, value }))
    })
}

fn filled(form: &Form<'_>, entries: &IndexMap<&[usize], Vec<Entry>>) -> Material {
    fn fill(blocks: &[Block], around: &[usize], entries: &IndexMap<&[usize], Vec<Entry>>) -> Vec<Block> {
        let filled = |(index, block): (usize, &Block)| {
            let path = [around, &[index]].concat();
            let mut block = block.around(fill(block.kind.children(), &path, entries));
            block.entries = entries.get(&path[..]).cloned().unwrap_or_default();
            block
        };
        blocks.iter().enumerate().map(filled).collect()
    }
    let Form { material, sheet, .. } = form;
    let sheet = Sheet { blocks: fill(&sheet.blocks, &[], entries), rows: Default::default(), ..(*sheet).clone() };
    let mut copy = Material::bare(&material.id, material.title.clone(), material.theme.clone(), Kind::Sheet(sheet));
    (copy.handling, copy.template) = (material.handling.clone(), material.template.clone());
    copy
}
