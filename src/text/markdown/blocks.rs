//! From comrak's block nodes to [`Block`]s.

use std::collections::HashSet;

use comrak::Node;
use comrak::nodes::{ListType, NodeList, NodeValue, TableAlignment};

use super::elements::{self, Element, Piece};
use super::figures;
use super::lines::{Draft, Mark, Oddity, Remark, unmarked};
use super::spans::Spans;
use super::tag::Tag;
use crate::text::prose::{Align, Block, Cell, Definition, Item, Kind, Prose, Row, Span, Table, as_lines};

pub struct Reader {
    spans: Spans,
}

impl Reader {
    pub fn new(draft: Draft, is_text_block: bool) -> Self {
        let (notes, ids, emphasis) = Default::default();
        Self { spans: Spans { draft, is_text_block, notes, ids, emphasis } }
    }

    pub fn document(mut self, root: Node<'_>) -> (Prose, Vec<Remark>) {
        let named = |node: Node<'_>| match &node.data().value {
            NodeValue::FootnoteDefinition(note) => Some(note.name.clone()),
            _ => None,
        };
        let notes: Vec<(Node<'_>, String)> = root.descendants().filter_map(|node| Some((node, named(node)?))).collect();
        for (number, (_, name)) in notes.iter().enumerate() {
            self.spans.notes.entry(name.to_lowercase()).or_insert((number, false));
        }
        let blocks = elements::shallow(self.blocks(root), 0);
        let texts = notes.iter().map(|(node, _)| elements::shallow(self.blocks(node), 0)).collect();
        for (number, (node, name)) in notes.into_iter().enumerate() {
            if self.spans.notes.get(&name.to_lowercase()) != Some(&(number, true)) {
                self.spans.draft.remark(self.spans.line(node), Oddity::UnusedNote(name));
            }
        }
        let mut remarks = self.spans.draft.remarks;
        remarks.sort_by_key(|remark| remark.line);
        (Prose { blocks, notes: texts }, remarks)
    }

    /// A node's children, with those between an opening and a closing mark gathered into an element.
    fn blocks(&mut self, parent: Node<'_>) -> Vec<Block> {
        let mut open = vec![Element::default()];
        for node in parent.children() {
            let line = self.spans.line(node);
            let mark = match &node.data().value {
                NodeValue::HtmlBlock(html) => self.spans.draft.mark_in(&html.literal).cloned(),
                _ => None,
            };
            let pieces = match mark {
                Some(Mark::Open(tag)) => {
                    open.push(Element { tag, line, inside: Vec::new() });
                    continue;
                }
                Some(Mark::Close) if open.len() > 1 => open.pop().map(Piece::Element).into_iter().collect(),
                Some(Mark::Attributes(tag)) => {
                    let above = node.data().sourcepos.start.line.checked_sub(2);
                    let follows = above
                        .and_then(|above| self.spans.draft.lines.get(above))
                        .is_some_and(|above| !above.is_blank());
                    vec![Piece::Attributes { tag, follows }]
                }
                Some(Mark::Block(kind)) => vec![Piece::Block(Block::new(line, kind))],
                Some(_) => Vec::new(),
                None => self.pieces(node, line),
            };
            if let Some(element) = open.last_mut() {
                element.inside.extend(pieces);
            }
        }
        let whole = open.into_iter().rev().reduce(|inner, mut outer| {
            outer.inside.push(Piece::Element(inner));
            outer
        });
        elements::blocks(whole.map_or(Vec::new(), |whole| whole.inside))
    }

    fn pieces(&mut self, node: Node<'_>, line: usize) -> Vec<Piece> {
        let kinds = match &node.data().value {
            NodeValue::Paragraph => {
                let has_words = |child: &Node<'_>| match &child.data().value {
                    NodeValue::Text(words) => words.contains(char::is_alphanumeric),
                    value => matches!(value, NodeValue::Emph(_) | NodeValue::Strong(_) | NodeValue::Code(_)),
                };
                let written: HashSet<usize> =
                    node.children().filter(has_words).map(|child| self.spans.line(child)).collect();
                figures::parted(self.spans.of(node), |line| !written.contains(&line))
            }
            NodeValue::Heading(heading) => figures::heading(heading.level, self.spans.of(node)),
            NodeValue::List(list) => vec![Kind::List(self.items(node, list))],
            NodeValue::DescriptionList => vec![Kind::Definitions(self.definitions(node))],
            NodeValue::BlockQuote => vec![Kind::Quote(self.blocks(node))],
            NodeValue::Table(table) => vec![Kind::Table(self.table(node, &table.alignments))],
            NodeValue::CodeBlock(code) => vec![Kind::Code(unmarked(&code.literal).trim_end().replace('\t', "    "))],
            NodeValue::ThematicBreak(_) => vec![Kind::Rule],
            NodeValue::Callout(callout) => {
                let mut tag = Tag::of_braces("box", &callout.callout_type);
                tag.classes.extend(callout.metadata.clone());
                let title = node.children().find(|child| matches!(child.data().value, NodeValue::CalloutTitle));
                let title = title.map_or(Vec::new(), |title| self.spans.of(title));
                elements::sidebar(&tag, title, self.blocks(node), line).into_iter().map(|block| block.kind).collect()
            }
            NodeValue::HtmlBlock(html) => {
                vec![Kind::Paragraph(vec![Span::Words(unmarked(&html.literal).trim().into())])]
            }
            _ => Vec::new(),
        };
        let ids = std::mem::take(&mut self.spans.ids).into_iter().map(Piece::Id);
        ids.chain(kinds.into_iter().map(|kind| Piece::Block(Block::new(line, kind)))).collect()
    }

    fn items(&mut self, node: Node<'_>, list: &NodeList) -> Vec<Item> {
        let typed =
            |item: Node<'_>| if let NodeValue::Item(item) = &item.data().value { Some(item.start) } else { None };
        // A game's text keeps its numbers, unless they are all the same.
        let keeps_numbers = self.spans.is_text_block && node.children().any(|item| typed(item) != Some(list.start));
        let item = |(count, item): (usize, Node<'_>)| Item {
            number: (list.list_type == ListType::Ordered)
                .then(|| typed(item).filter(|_| keeps_numbers).unwrap_or(count)),
            ticked: if let NodeValue::TaskItem(task) = &item.data().value { Some(task.symbol.is_some()) } else { None },
            blocks: self.blocks(item),
        };
        (list.start..).zip(node.children()).map(item).collect()
    }

    fn definitions(&mut self, list: Node<'_>) -> Vec<Definition> {
        let mut definitions: Vec<Definition> = Vec::new();
        for part in list.children().flat_map(|item| item.children()) {
            let blocks = self.blocks(part);
            match definitions.last_mut() {
                Some(last) if matches!(part.data().value, NodeValue::DescriptionDetails) => last.blocks.extend(blocks),
                _ => definitions.push(Definition { term: as_lines(&blocks), blocks: Vec::new() }),
            }
        }
        definitions
    }

    fn table(&mut self, table: Node<'_>, alignments: &[TableAlignment]) -> Table {
        let (mut rows, mut head): (Vec<Row>, usize) = (Vec::new(), 1);
        for row in table.children() {
            let mut cells = Vec::new();
            for (column, cell) in row.children().enumerate() {
                let words = self.spans.of(cell);
                let mut read = Cell::Words(words.clone());
                for node in cell.children() {
                    let NodeValue::HtmlInline(html) = &node.data().value else { continue };
                    match self.spans.draft.mark_in(html) {
                        Some(Mark::InHeader) => head += 1,
                        Some(Mark::JoinsLeft) => read = Cell::JoinsLeft,
                        Some(Mark::JoinsAbove) if add_above(&mut rows, column, &words) => read = Cell::JoinsAbove,
                        _ => {}
                    }
                }
                cells.push(read);
            }
            rows.push(Row { line: self.spans.line(row), cells });
        }
        let align = |alignment: &TableAlignment| match alignment {
            TableAlignment::None => None,
            TableAlignment::Left => Some(Align::Start),
            TableAlignment::Center => Some(Align::Center),
            TableAlignment::Right => Some(Align::End),
        };
        elements::tidied(Table { aligns: alignments.iter().map(align).collect(), head, rows })
    }
}

/// Adds words to the nearest cell above that has its own, if there is one.
fn add_above(rows: &mut [Row], column: usize, more: &[Span]) -> bool {
    let above =
        rows.iter_mut().rev().filter_map(|row| row.cells.get_mut(column)).find(|cell| **cell != Cell::JoinsAbove);
    let Some(Cell::Words(words)) = above else { return false };
    words.extend((!more.is_empty()).then_some(Span::Break).into_iter().chain(more.iter().cloned()));
    true
}
