//! From texts and the lists that they reach to a [`Grammar`].

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::forms::{self, Form};
use super::lists::{Lists, OWN_COLUMNS, Source, folded};
use super::model::{Column, Draw, Grammar, Item, List, Number, Numbers, Part, Phrase, Pick};
use super::steps::{Asked, Steps};
use super::syntax::{self, Of, Piece};
use crate::base::Place;
use crate::text::{Text, inline};

/// Braces that will print, because they mean nothing.
pub struct Flaw {
    pub at: Place,
    /// With its braces; `None` for a brace that has no partner.
    pub typed: Option<String>,
    /// What is wrong and how to mend it, where the list is known but not what follows its name.
    pub step: Option<(String, String)>,
    pub is_in_pattern: bool,
}

pub struct Compiler<'a> {
    names: &'a Lists,
    /// Reads a spreadsheet's cell as a text.
    adopt: &'a mut dyn FnMut(&Text) -> Text,
    grammar: Grammar,
    by_source: HashMap<*const Source, usize>,
    by_variable: HashMap<String, usize>,
    by_draw: HashMap<(String, usize), usize>,
    numbers: HashMap<String, Arc<Number>>,
    unread: VecDeque<(usize, usize)>,
    /// The name of the list whose cell is being read, and the cell's place.
    owner: (String, Place),
    /// How many lists between bars each list holds so far.
    nameless: HashMap<String, usize>,
    flaws: Vec<Flaw>,
}

/// What the patterns are called where a list would have its name.
const PATTERNS: &str = "{pattern}";

impl<'a> Compiler<'a> {
    pub fn new(names: &'a Lists, at: &Place, adopt: &'a mut dyn FnMut(&Text) -> Text) -> Self {
        Self {
            names,
            adopt,
            grammar: Grammar { lists: Vec::new(), draws: Vec::new() },
            by_source: HashMap::new(),
            by_variable: HashMap::new(),
            by_draw: HashMap::new(),
            numbers: HashMap::new(),
            unread: VecDeque::new(),
            owner: (PATTERNS.into(), at.clone()),
            nameless: HashMap::new(),
            flaws: Vec::new(),
        }
    }

    /// A grammar that starts from one of these patterns, each some texts and a weight.
    pub fn patterns(mut self, patterns: &[(Vec<Text>, u64)]) -> (Grammar, Vec<Flaw>) {
        let root = self.add_list(PATTERNS.into(), None);
        for (texts, weight) in patterns {
            let cells: Vec<Phrase> = texts.iter().map(|text| self.text(text)).collect();
            let at = texts.first().map_or(&self.owner.1, |text| &text.at).clone();
            self.grammar.lists[root].items.push(Item { cells, weight: *weight, at });
        }
        self.grammar.lists[root].read = (0..patterns.iter().map(|(texts, _)| texts.len()).max().unwrap_or(0)).collect();
        self.finish()
    }

    /// A grammar that starts from the first of these sources, and reads all their columns.
    pub fn sources(mut self, sources: &[Arc<Source>]) -> (Grammar, Vec<Flaw>) {
        for source in sources {
            let list = self.list_of(source);
            (0..source.columns.len()).for_each(|column| self.read(list, column));
        }
        if let Some(source) = sources.first() {
            self.draw(&source.id, &source.id, 0);
        }
        self.finish()
    }

    fn finish(mut self) -> (Grammar, Vec<Flaw>) {
        while let Some((list, column)) = self.unread.pop_front() {
            let Some(source) = self.grammar.lists[list].source.clone() else { continue };
            self.owner.0 = self.grammar.lists[list].name.clone();
            for (row, cell) in source.columns[column].cells.iter().enumerate() {
                if source.weights[row] > 0 && !cell.is_empty() {
                    let cell = if source.is_column { (self.adopt)(cell) } else { cell.clone() };
                    let phrase = self.text(&cell);
                    let cells = &mut self.grammar.lists[list].items[row].cells;
                    cells.resize(cells.len().max(column + 1), Phrase::new());
                    cells[column] = phrase;
                }
            }
        }
        self.grammar.lists.iter_mut().for_each(List::weigh);
        (self.grammar, self.flaws)
    }

    fn add_list(&mut self, name: String, source: Option<Arc<Source>>) -> usize {
        let at = source.as_ref().map_or(&self.owner.1, |source| &source.title.at).clone();
        let rows = source.iter().flat_map(|source| source.weights.iter().zip(source.columns[0].cells.iter()));
        let items =
            rows.map(|(weight, text)| Item { cells: Vec::new(), weight: *weight, at: text.at.clone() }).collect();
        let (totals, read, item_of_row) = Default::default();
        self.grammar.lists.push(List { name, at, source, items, totals, read, item_of_row, is_set: false });
        self.grammar.lists.len() - 1
    }

    fn list_of(&mut self, source: &Arc<Source>) -> usize {
        let known = self.by_source.get(&Arc::as_ptr(source)).copied();
        let list = known.unwrap_or_else(|| self.add_list(source.id.to_lowercase(), Some(source.clone())));
        self.by_source.insert(Arc::as_ptr(source), list);
        list
    }

    fn variable(&mut self, name: &str) -> usize {
        if let Some(source) = self.names.find(name) {
            return self.list_of(&self.names.sources[source]);
        }
        let list = self.by_variable.get(&folded(name)).copied().unwrap_or_else(|| self.add_list(name.into(), None));
        self.by_variable.insert(folded(name), list);
        list
    }

    fn one_of(&mut self, options: Vec<Phrase>) -> usize {
        let count = self.nameless.entry(self.owner.0.clone()).or_default();
        *count += 1;
        let name = format!("{}|{count}", self.owner.0);
        let (list, at) = (self.add_list(name, None), self.owner.1.clone());
        let item = |phrase| Item { cells: vec![phrase], weight: 1, at: at.clone() };
        self.grammar.lists[list].items = options.into_iter().map(item).collect();
        self.grammar.lists[list].read = vec![0];
        list
    }

    fn read(&mut self, list: usize, column: usize) {
        if !self.grammar.lists[list].read.contains(&column) {
            self.grammar.lists[list].read.push(column);
            self.unread.push_back((list, column));
        }
    }

    fn draw(&mut self, name: &str, family: &str, list: usize) -> usize {
        let (name, draws) = (name.to_lowercase(), &mut self.grammar.draws);
        let draw = *self.by_draw.entry((name.clone(), list)).or_insert_with(|| {
            draws.push(Draw { name, list, family: family.to_lowercase(), uses: 0 });
            draws.len() - 1
        });
        draws[draw].uses += 1;
        draw
    }

    fn text(&mut self, text: &Text) -> Phrase {
        self.owner.1 = text.at.clone();
        self.phrase(syntax::parse(&text.markup, self.names))
    }

    fn phrase(&mut self, pieces: Vec<Piece<'_>>) -> Phrase {
        pieces.into_iter().map(|piece| self.part(piece)).collect()
    }

    fn flaw(&mut self, typed: Option<&str>, step: Option<(String, String)>) {
        let (at, is_in_pattern) = (self.owner.1.clone(), self.owner.0 == PATTERNS);
        self.flaws.push(Flaw { at, typed: typed.map(str::to_owned), step, is_in_pattern });
    }

    fn part(&mut self, piece: Piece<'_>) -> Part {
        match piece {
            Piece::Words(words) => Part::Words(words.into()),
            Piece::Stray(typed) | Piece::Unknown(typed) => {
                self.flaw(matches!(piece, Piece::Unknown(_)).then_some(typed), None);
                Part::Words(typed.into())
            }
            Piece::Article(a) => Part::Words(forms::open_article(a)),
            Piece::Set { name, values } => {
                let list = self.variable(name);
                self.grammar.lists[list].is_set = true;
                Part::Set(list, values.into_iter().map(|value| self.phrase(value)).collect())
            }
            Piece::Pick { typed, of, steps } => self.pick(of, &steps).unwrap_or_else(|mistake| {
                self.flaw(Some(typed), Some(mistake));
                Part::Words(typed.into())
            }),
        }
    }

    fn pick(&mut self, of: Of<'_>, steps: &[&str]) -> Result<Part, (String, String)> {
        let (list, draw) = match of {
            Of::List { source, draw, name } => (self.list_of(&self.names.sources[source]), Some((draw, name))),
            Of::Variable(name) => (self.variable(name), Some((name, name))),
            Of::Options(options) => {
                let options = options.into_iter().map(|option| self.phrase(option)).collect();
                (self.one_of(options), None)
            }
            Of::Quoted(words) => (self.one_of(vec![vec![Part::Words(inline::literal(words))]]), None),
            Of::Range(least, most) => {
                return self.number(&format!("{least}-{most}"), || Numbers::Between(least, most), steps);
            }
            Of::Dice(roll, typed) => {
                return self.number(typed, || Numbers::Rolled(roll.clone(), roll.results()), steps);
            }
        };
        let source = self.grammar.lists[list].source.clone();
        let Steps { column, forms, is_fresh } = Steps::read(steps, source.as_deref())?;
        let mut pick = Pick { list, draw: None, column: Column::Fixed(0), forms, given: None };
        let Some(source) = source else {
            pick.draw = draw.filter(|_| !is_fresh).map(|(draw, name)| self.draw(draw, name, list));
            return Ok(Part::Pick(pick));
        };
        let apart: Vec<usize> = (0..source.columns.len()).filter(|column| source.columns[*column].is_apart).collect();
        let of_column = |compiler: &mut Self, column: usize| {
            let own = &source.columns[column];
            let suffix = if own.is_apart { format!(".{}", own.name) } else { String::new() };
            compiler.read(list, column);
            let held = |(draw, name)| compiler.draw(&format!("{draw}{suffix}"), &format!("{name}{suffix}"), list);
            Pick {
                list,
                draw: draw.filter(|_| !is_fresh).map(held),
                column: Column::Fixed(column),
                forms: Vec::new(),
                given: None,
            }
        };
        match column {
            // Columns that are rolled apart make one result together.
            None if !apart.is_empty() => {
                let each =
                    apart.iter().flat_map(|column| [Part::Words(" ".into()), Part::Pick(of_column(self, *column))]);
                let together = each.skip(1).collect();
                pick.list = self.one_of(vec![together]);
            }
            Some(Asked::NamedBy(name)) => {
                (OWN_COLUMNS.len()..source.columns.len()).for_each(|column| self.read(list, column));
                let name = self.phrase(syntax::parse(name, self.names));
                pick = Pick { column: Column::NamedBy(name), forms: pick.forms, ..of_column(self, 0) };
            }
            Some(Asked::Fixed(column)) => pick = Pick { forms: pick.forms, ..of_column(self, column) },
            None => pick = Pick { forms: pick.forms, ..of_column(self, 0) },
        }
        if let (Column::Fixed(column), true) = (&pick.column, pick.list == list) {
            let stem = if *column == 0 { "" } else { &source.columns[*column].name };
            let given =
                |(index, form): (usize, &Form)| Some((index, source.column(&format!("{stem} {}", form.column()?))?));
            pick.given = pick.forms.iter().enumerate().find_map(given);
            pick.given.into_iter().for_each(|(_, column)| self.read(list, column));
        }
        Ok(Part::Pick(pick))
    }

    fn number(
        &mut self,
        typed: &str,
        range: impl FnOnce() -> Numbers,
        steps: &[&str],
    ) -> Result<Part, (String, String)> {
        let new = || Arc::new(Number { typed: format!("{{{typed}}}"), range: range() });
        Ok(Part::Number(self.numbers.entry(typed.into()).or_insert_with(new).clone(), Steps::read(steps, None)?.forms))
    }
}

impl Flaw {
    /// The name that the braces were probably meant to hold.
    pub fn name(&self) -> &str {
        let inside = self.typed.as_deref().unwrap_or_default().trim_matches(['{', '}', ' ']);
        let name = inside.split('.').next().unwrap_or_default();
        name.rsplit_once(' ').filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(name, _)| name)
    }
}
