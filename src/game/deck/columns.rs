//! Decides what each column of a spreadsheet is on a card: as the user says, as its header says, or as it looks.

use super::cells::Cells;
use super::kept::KEEP;
use super::role::{self, KEYS, Role};
use crate::base::{Code, Diagnostic, Findings, Reported, closest, suggest};
use crate::game::column_choices::ColumnChoices;
use crate::grammar::folded;
use crate::source::draft::Name;
use crate::source::spreadsheet::{Cell, Spreadsheet};

/// Further columns of short words get a label, which a longer type line would lack.
const LONGEST_TYPE_LINE: usize = 4;

struct Columns<'a> {
    header: &'a [Cell],
    cells: Vec<Cells<'a>>,
    /// `None` while it is open.
    roles: Vec<Option<Role>>,
}

/// A role for each column, or `None` where it is unknown.
pub fn roles(
    sheet: &Spreadsheet,
    choices: &ColumnChoices,
    is_file: &dyn Fn(&str) -> bool,
    findings: &mut impl Findings,
) -> Result<Vec<Option<Role>>, Reported> {
    let cells_of = |column: usize| {
        let texts = sheet.rows.iter().map(|row| row[column].text.as_str()).filter(|text| !text.is_empty());
        Cells { texts: texts.collect(), is_file }
    };
    let (header, count) = (&sheet.header[..], sheet.header.len());
    let mut columns = Columns { header, cells: (0..count).map(cells_of).collect(), roles: vec![None; count] };
    for (key, header) in &choices.named {
        findings.ok(columns.take_as_told(key, header))?;
    }
    columns.take_keys(choices.has_template);
    columns.take_usual(choices.has_template);
    findings.report_all(columns.typos());
    findings.report_all(columns.near_misses(sheet).filter(|_| !choices.has_template));
    if !choices.has_template {
        let knows_none = columns.roles.iter().all(Option::is_none);
        if knows_none {
            findings.ok(columns.check_header())?;
        }
        if choices.all || !columns.has(Role::Text) {
            columns.take_by_looks(sheet.rows.len(), choices.all);
            findings.report_all(columns.account(knows_none));
        } else if choices.named.iter().any(|(key, _)| folded(&key.value) == "text") {
            // Naming the text must not cost the cards the title that they had without it.
            columns.take_title(sheet.rows.len());
            findings.report_all(columns.account(false));
        }
    }
    Ok(columns.roles)
}

impl Columns<'_> {
    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn is_free(&self, role: Role) -> bool {
        !role.is_single() || !self.has(role)
    }

    /// Those without a role that have anything in them.
    fn open(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|at| self.roles[*at].is_none() && !self.cells[*at].texts.is_empty()).collect()
    }

    fn take_as_told(&mut self, key: &Name, header: &Name) -> Result<(), Diagnostic> {
        let name = folded(&key.value);
        let known = Role::keys().find(|(_, known)| *known == name).map(|(role, _)| role);
        let Some(role) = known.or_else(|| Role::usual_for(&name)) else {
            let error = Diagnostic::error(Code::UnknownKey, format!("a card has no `{}`", key.value)).at(&key.at);
            return Err(error.hint(suggest(&name, Role::keys().map(|(_, key)| key))));
        };
        let Some(at) = self.header.iter().position(|cell| folded(&cell.text) == folded(&header.value)) else {
            let error = Diagnostic::error(Code::UnknownColumn, format!("there is no column `{}`", header.value));
            let hint = suggest(&header.value, self.header.iter().map(|cell| cell.text.as_str()));
            return Err(error.at(&header.at).also(&self.header[0].at, "the header").hint(hint));
        };
        if self.roles[at].is_none() && !self.is_free(role) {
            let error = Diagnostic::invalid(format!("two columns are given as the `{}`", key.value)).at(&header.at);
            return Err(error.hint("A card has only one. Make the other column a `type`, a `stat` or a `paragraph`."));
        }
        self.roles[at].get_or_insert(role);
        Ok(())
    }

    /// The headers that mean a key in any deck.
    fn take_keys(&mut self, has_template: bool) {
        let names: Vec<String> = self.header.iter().map(|cell| folded(&cell.text)).collect();
        for (role, headers) in KEYS {
            let is_open = |at: &usize| self.roles[*at].is_none() && !self.cells[*at].belie(role);
            let mut meant =
                headers.iter().flat_map(|header| names.iter().position(|name| name == header)).filter(is_open);
            // Beside a name, a title is one that is held, such as Harbor master.
            let name = meant.clone().find(|at| role == Role::Title && !has_template && role::is_name(&names[*at]));
            if let Some(at) = name.or(meant.next()).filter(|_| !self.has(role)) {
                self.roles[at] = Some(role);
            }
        }
    }

    /// The headers that usually mean something, where the cells agree.
    fn take_usual(&mut self, has_template: bool) {
        for at in self.open() {
            let Some(usual) = Role::usual_for(&self.header[at].text) else { continue };
            let cells = &self.cells[at];
            let instead: &[Role] = match usual {
                _ if has_template && usual != Role::Qty => continue,
                Role::Title if cells.suit(usual) => &[Role::Subtitle, Role::Type],
                Role::Title | Role::Qty | Role::Design | Role::Art | Role::Icon => &[],
                Role::Cost | Role::Corner => &[Role::Stat, Role::Paragraph],
                _ => &[Role::Paragraph],
            };
            self.roles[at] =
                [usual].iter().chain(instead).copied().find(|role| self.is_free(*role) && cells.suit(*role));
        }
    }

    /// A file without a header would lose its first card.
    fn check_header(&self) -> Result<(), Diagnostic> {
        let Some(cell) = self.header.iter().find(|cell| crate::source::spreadsheet::is_unlike_a_header(&cell.text))
        else {
            return Ok(());
        };
        let message = "the first row looks like a card, so nothing names the columns";
        let hint = format!(
            "Put a row such as `title,text` above it. If it is the header, give --column title={}.",
            crate::text::shell_word(&self.header[0].text)
        );
        Err(Diagnostic::error(Code::UnknownColumn, message).at(&cell.at).hint(hint))
    }

    /// The first column of names, if no other is the title.
    fn take_title(&mut self, rows: usize) {
        let are_names = |at: &usize| !role::is_private(&self.header[*at].text) && self.cells[*at].are_names(rows);
        if let Some(first) = self.open().into_iter().find(are_names).filter(|_| !self.has(Role::Title)) {
            self.roles[first] = Some(Role::Title);
        }
    }

    fn take_by_looks(&mut self, rows: usize, all: bool) {
        let is_private = |at: &usize| role::is_private(&self.header[*at].text);
        let open: Vec<usize> = self.open().into_iter().filter(|at| folded(&self.header[*at].text) != KEEP).collect();
        let others =
            |columns: &Self| columns.roles.iter().flatten().any(|role| !matches!(role, Role::Title | Role::Qty));
        // Notes that are all that a card has to say are its text.
        let takes_private =
            all || (open.len() == 1 && !others(self) && self.cells[open[0]].likely_role() == Role::Paragraph);
        let mut open: Vec<usize> = open.into_iter().filter(|at| takes_private || !is_private(at)).collect();
        self.take_title(rows);
        open.retain(|at| self.roles[*at].is_none());
        let is_alone = open.len() == 1 && !others(self);
        for at in open {
            let type_line = self.roles.iter().filter(|role| **role == Some(Role::Type)).count();
            let likely = match self.cells[at].likely_role() {
                Role::Paragraph | Role::Type if is_alone => Role::Text,
                Role::Type if type_line >= LONGEST_TYPE_LINE => Role::Paragraph,
                Role::None if all => Role::Paragraph,
                likely => likely,
            };
            self.roles[at] = Some(likely).filter(|role| *role != Role::None && self.is_free(*role));
        }
    }

    /// Says what was made of the columns, where that was a guess.
    fn account(&self, knows_none: bool) -> Option<Diagnostic> {
        let told = |(cell, role): (&Cell, &Option<Role>)| {
            let key = role.filter(|role| *role != Role::None)?.key()?;
            (!role::is_known(&cell.text)).then(|| format!("`{}` as {key}", cell.text))
        };
        let guesses: Vec<String> = self.header.iter().zip(&self.roles).filter_map(told).collect();
        let note = Diagnostic::note(Code::Columns, format!("the cards print {}", guesses.join(", ")));
        let note = note
            .at(&self.header[0].at)
            .hint("To change that, say what a column is, as in --column text=Effect or --column none=Notes.");
        let lists = "The first row is taken for the names of the columns. For lists to draw from, give --pattern.";
        (!guesses.is_empty()).then(|| if knows_none { note.hint(lists) } else { note })
    }

    /// Columns that would be the copies or pictures, but for a cell or two.
    fn near_misses(&self, sheet: &Spreadsheet) -> impl Iterator<Item = Diagnostic> {
        self.open().into_iter().filter_map(move |at| {
            let header = &self.header[at].text;
            let role = Role::usual_for(header).filter(|role| matches!(role, Role::Qty | Role::Art | Role::Icon))?;
            let odd = self.cells[at].odd_one(role).filter(|_| self.is_free(role))?;
            let cell = sheet.rows.iter().map(|row| &row[at]).find(|cell| cell.text == odd)?;
            let key = role.key()?;
            let why = match role {
                Role::Qty => format!("`{odd}` is not a number of copies"),
                Role::Icon => format!("there is no icon or picture `{odd}`"),
                _ => format!("there is no picture `{odd}`"),
            };
            let message = format!("the column `{header}` is not used as the cards' {key}, because {why}");
            Some(Diagnostic::warning(Code::UnknownColumn, message).at(&cell.at).hint("Correct this cell, or empty it."))
        })
    }

    fn typos(&self) -> Vec<Diagnostic> {
        let typo = |at: usize| {
            let (cell, name) = (&self.header[at], folded(&self.header[at].text));
            let key = closest(&name, ["title", "subtitle", "text", "footer", "quantity", "description", "color"])?;
            let (role, _) = KEYS.iter().find(|(_, headers)| headers.contains(&key))?;
            let warning =
                Diagnostic::warning(Code::UnknownColumn, format!("Deckle does not know the header `{}`", cell.text));
            (name.len() > 3 && !role::is_known(&cell.text) && !self.has(*role))
                .then(|| warning.at(&cell.at).hint(format!("Did you mean `{key}`?")))
        };
        self.open().into_iter().filter_map(typo).collect()
    }
}
