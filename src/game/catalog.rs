//! A game's tables, lists and choices, as braces see them.

use std::collections::HashSet;
use std::sync::Arc;

use crate::base::{Code, Diagnostic, suggest};
use crate::grammar::{Compiler, Flaw, Grammar, Lists, Source, printed};
use crate::source::draft::Keyed;
use crate::source::draft::block::{self as draft, Kind};
use crate::source::yaml::{Node, Value};
use crate::text::Text;

#[derive(Default)]
pub struct Catalog {
    /// Those with an id, once they are read.
    pub lists: Lists,
    /// The same with only their titles, which are known from the start.
    outline: Lists,
    /// Those without an id too.
    all: Vec<Arc<Source>>,
    /// The ids of the blocks that something prints, deals or pre-rolls.
    pub used: HashSet<String>,
}

impl Catalog {
    pub fn of(blocks: &Keyed<draft::Block>) -> Self {
        let mut outline = Lists::default();
        for (id, block) in blocks.0.iter().filter_map(|(id, block)| Some((id, block.as_ref()?))) {
            if matches!(block.kind, Kind::Table(_) | Kind::List(_) | Kind::Choice(_)) {
                outline.add(Arc::new(Source::of_texts(&id.value, &block.title, [].into(), Vec::new())));
            }
        }
        Self { outline, ..Self::default() }
    }

    /// Learns the names that any text under this node sets.
    pub fn note_variables(&mut self, node: &Node) {
        match &node.value {
            Value::Scalar(text) => {
                [&mut self.lists, &mut self.outline].into_iter().for_each(|lists| lists.note_variables(text))
            }
            Value::List(items) => items.iter().for_each(|item| self.note_variables(item)),
            Value::Map(entries) => entries.iter().for_each(|entry| self.note_variables(&entry.value)),
            Value::Empty => {}
        }
    }

    pub fn add(&mut self, source: Source, has_id: bool) -> Arc<Source> {
        let source = Arc::new(source);
        if has_id {
            self.lists.add(source.clone());
        }
        self.all.push(source.clone());
        source
    }

    /// A row's text as it reads on paper.
    pub fn printed(&self, text: &Text) -> Text {
        printed(text, &self.outline)
    }

    /// A warning for each pair of braces in a row that names nothing. `{n}` counts the copies of a group.
    pub fn unexpanded(&self) -> Vec<Diagnostic> {
        let with_braces: Vec<Arc<Source>> = self.all.iter().filter(|source| source.has_braces()).cloned().collect();
        let flaws = self.compile(&with_braces).map_or(Vec::new(), |(_, flaws)| flaws);
        flaws
            .iter()
            .filter(|flaw| flaw.typed.as_deref() != Some("{n}"))
            .map(|flaw| unexpanded(flaw, &self.lists))
            .collect()
    }

    fn compile(&self, sources: &[Arc<Source>]) -> Option<(Grammar, Vec<Flaw>)> {
        Some(Compiler::new(&self.lists, &sources.first()?.title.at, &mut Text::clone).sources(sources))
    }

    /// The lists with an id that nothing prints, and that neither a printed row nor one of these grammars names.
    pub fn unreached<'g>(&self, decks: impl Iterator<Item = &'g Grammar>) -> Vec<Arc<Source>> {
        let is_named = |source: &Arc<Source>| self.lists.sources.iter().any(|named| Arc::ptr_eq(named, source));
        let printed: Vec<_> =
            self.all.iter().filter(|source| self.used.contains(&source.id) || !is_named(source)).cloned().collect();
        let mut reached: HashSet<*const Source> = decks.flat_map(Grammar::sources).map(Arc::as_ptr).collect();
        reached.extend(self.compile(&printed).iter().flat_map(|(grammar, _)| grammar.sources()).map(Arc::as_ptr));
        self.lists.sources.iter().filter(|source| !reached.contains(&Arc::as_ptr(source))).cloned().collect()
    }
}

pub fn unexpanded(flaw: &Flaw, lists: &Lists) -> Diagnostic {
    let (message, hint) = match (&flaw.typed, &flaw.step) {
        (Some(typed), Some((problem, hint))) => (format!("`{typed}` will print as it is: {problem}"), hint.clone()),
        (Some(typed), None) => {
            let hint = format!("{} To print braces, write `{{\"{typed}\"}}`.", suggest(flaw.name(), lists.ids()));
            (format!("`{typed}` names no table or list, so it will print as it is"), hint)
        }
        (None, _) => {
            let hint = "A list's name stands in one pair of braces, as in `{who}`. To print one, write `{\"{\"}`.";
            ("a brace here has no partner, so it will print as it is".into(), hint.into())
        }
    };
    Diagnostic::warning(Code::Unexpanded, message).at(&flaw.at).hint(hint)
}
