//! Gives boxes, HTML elements and attributes their meaning as blocks.

use super::figures;
use super::tag::Tag;
use crate::text::prose::{
    Align, Block, Cell, Definition, Item, Kind, Look, Reach, Row, Sidebar, Span, Style, Table, as_lines,
};

/// Blocks within blocks stop here, where a small page has hardly any width left.
const MOST_DEPTH: usize = 6;
/// No cell reaches over more columns or rows.
const MOST_SPAN: usize = 50;

pub enum Piece {
    Block(Block),
    Element(Element),
    /// For the block above if it `follows` that directly, and else for the next.
    Attributes {
        tag: Tag,
        follows: bool,
    },
    /// A name for the next block.
    Id(String),
}

#[derive(Default)]
pub struct Element {
    pub tag: Tag,
    pub line: usize,
    pub inside: Vec<Piece>,
}

pub fn blocks(pieces: Vec<Piece>) -> Vec<Block> {
    let (mut blocks, mut ids, mut waiting): (Vec<Block>, Vec<String>, Option<Tag>) = (Vec::new(), Vec::new(), None);
    for piece in pieces {
        let start = blocks.len();
        match piece {
            Piece::Block(block) => blocks.push(block),
            Piece::Id(id) => ids.push(id),
            Piece::Element(mut element) => {
                ids.extend(element.tag.id.take());
                ids.extend(element.inside.iter_mut().filter_map(|piece| match piece {
                    Piece::Element(title) if title.tag.name == "summary" => title.tag.id.take(),
                    _ => None,
                }));
                blocks.extend(element.blocks());
            }
            Piece::Attributes { tag, follows: true } => {
                blocks.last_mut().into_iter().for_each(|last| apply(&tag, last))
            }
            Piece::Attributes { tag, .. } => waiting = Some(tag),
        }
        if let Some(block) = blocks.get_mut(start) {
            block.ids.append(&mut ids);
            waiting.take().into_iter().for_each(|tag| apply(&tag, block));
        }
    }
    blocks.last_mut().into_iter().for_each(|last| last.ids.append(&mut ids));
    blocks
}

fn apply(tag: &Tag, block: &mut Block) {
    block.ids.extend(tag.id.clone());
    match &mut block.kind {
        Kind::List(_) if tag.is("toc") => block.kind = Kind::Contents,
        Kind::Figure(figure) => figure.images.iter_mut().for_each(|image| tag.size(image)),
        Kind::Paragraph(_) | Kind::Quote(_) | Kind::Table(_) if tag.look().is_some() || tag.is("wide") => {
            let inside = match std::mem::replace(&mut block.kind, Kind::Rule) {
                Kind::Quote(inside) => inside,
                kind => vec![Block::new(block.line, kind)],
            };
            block.kind = sidebar(tag, Vec::new(), inside, block.line).pop().map_or(Kind::Space(0), |boxed| boxed.kind);
        }
        _ => {}
    }
}

/// The box that a tag stands for, or else what is in it. An empty box is left out.
pub fn sidebar(tag: &Tag, mut title: Vec<Span>, mut blocks: Vec<Block>, line: usize) -> Vec<Block> {
    let (look, is_wide) = (tag.look(), tag.is("wide"));
    if tag.is("toc") || (!blocks.is_empty() && blocks.iter().all(|block| block.kind == Kind::Contents)) {
        return vec![Block::new(line, Kind::Contents)];
    }
    if let ([Block { kind: Kind::Figure(figure), .. }], None | Some((Look::Centered, _))) = (&mut blocks[..], look) {
        let in_column = figure.images.iter_mut().filter(|image| is_wide && image.reach == Reach::Column);
        in_column.for_each(|image| image.reach = Reach::Wide);
        return blocks;
    }
    let is_bare = look.is_none_or(|(look, _)| look == Look::Centered);
    // A chapter's title is often centered by hand, and is a heading all the same.
    let holds_title = blocks.iter().any(|block| matches!(block.kind, Kind::Heading { level: ..=2, .. }));
    if title.is_empty() && (blocks.is_empty() || (look.is_none() && !is_wide) || (is_bare && holds_title)) {
        return blocks;
    }
    let mut ids = Vec::new();
    if let Some(Block { kind: Kind::Heading { words, .. }, ids: own, .. }) =
        blocks.first_mut().filter(|_| title.is_empty() && !is_bare)
    {
        (title, ids) = (std::mem::take(words), std::mem::take(own));
        blocks.remove(0);
    }
    let (look, label) = look.unwrap_or((Look::Bare, None));
    vec![Block { line, ids, kind: Kind::Sidebar(Sidebar { look, label, title, is_wide, blocks }) }]
}

impl Element {
    /// Takes out the elements directly within it that have one of these names.
    fn take(&mut self, names: &[&str]) -> Vec<Element> {
        let is_named = |piece: &mut Piece| matches!(piece, Piece::Element(inner) if names.contains(&&*inner.tag.name));
        let element = |piece| if let Piece::Element(element) = piece { Some(element) } else { None };
        self.inside.extract_if(.., is_named).filter_map(element).collect()
    }

    fn words(self) -> Vec<Span> {
        as_lines(&blocks(self.inside))
    }

    fn blocks(mut self) -> Vec<Block> {
        let title: Vec<Span> =
            self.take(&["summary", "figcaption", "caption"]).into_iter().flat_map(Self::words).collect();
        let kind = match self.tag.name.clone().as_str() {
            "ul" | "ol" => Kind::List(self.items()),
            "dl" => Kind::Definitions(self.definitions()),
            "table" => Kind::Table(self.table()),
            "blockquote" => Kind::Quote(blocks(std::mem::take(&mut self.inside))),
            name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                let words = as_lines(&blocks(std::mem::take(&mut self.inside)));
                let kinds = figures::heading(name.as_bytes()[1] - b'0', words);
                return kinds.into_iter().map(|kind| Block::new(self.line, kind)).collect();
            }
            name => {
                let mut inside = blocks(self.inside);
                if let ("figure", Some(Block { kind: Kind::Figure(figure), .. })) = (name, inside.last_mut()) {
                    figure.caption.splice(..0, title);
                    return inside;
                }
                return sidebar(&self.tag, title, inside, self.line);
            }
        };
        let own = blocks(self.inside).into_iter().chain([Block::new(self.line, kind)]);
        sidebar(&Tag::default(), title, own.collect(), self.line)
    }

    fn items(&mut self) -> Vec<Item> {
        let start = self.tag.value("start").and_then(|start| start.parse::<u32>().ok()).unwrap_or(1) as usize;
        let is_numbered = self.tag.name == "ol";
        let item = |(number, item): (usize, Element)| Item {
            number: is_numbered.then_some(number),
            ticked: None,
            blocks: blocks(item.inside),
        };
        (start..).zip(self.take(&["li"])).map(item).collect()
    }

    fn definitions(&mut self) -> Vec<Definition> {
        let mut definitions: Vec<Definition> = Vec::new();
        for part in self.take(&["dt", "dd"]) {
            match definitions.last_mut() {
                Some(last) if part.tag.name == "dd" => last.blocks.extend(blocks(part.inside)),
                _ => definitions.push(Definition { term: part.words(), blocks: Vec::new() }),
            }
        }
        definitions
    }

    fn table(&mut self) -> Table {
        let (mut table, mut covered) = (Table { aligns: Vec::new(), head: 0, rows: Vec::new() }, Vec::<usize>::new());
        for mut row in self.take(&["tr"]) {
            let typed = row.take(&["td", "th"]);
            table.head += usize::from(table.head == table.rows.len() && typed.iter().all(|cell| cell.tag.name == "th"));
            let (mut cells, number) = (Vec::new(), table.rows.len());
            for cell in typed {
                while covered.get(cells.len()).is_some_and(|until| *until > number) {
                    cells.push(Cell::JoinsAbove);
                }
                let span =
                    |key| cell.tag.value(key).and_then(|span| span.parse().ok()).unwrap_or(1).clamp(1, MOST_SPAN);
                let (column, end, down) = (cells.len(), cells.len() + span("colspan"), span("rowspan"));
                covered.resize(covered.len().max(end), 0);
                covered[column..end].fill(number + down);
                table.aligns.resize(covered.len(), None);
                match cell.tag.value("align").or(cell.tag.value("text-align")).filter(|_| end == column + 1) {
                    Some("center") => table.aligns[column] = Some(Align::Center),
                    Some("right") => table.aligns[column] = Some(Align::End),
                    _ => {}
                }
                cells.push(Cell::Words(cell.words()));
                cells.resize(end, Cell::JoinsLeft);
            }
            let rest = covered.iter().skip(cells.len());
            cells.extend(rest.map(|until| if *until > number { Cell::JoinsAbove } else { Cell::Words(Vec::new()) }));
            table.rows.push(Row { line: row.line, cells });
            self.inside.extend(row.inside);
        }
        tidied(table)
    }
}

/// With a cell in every column of every row, and without a header that has no words.
pub fn tidied(mut table: Table) -> Table {
    table.rows.iter_mut().for_each(|row| row.cells.resize(table.aligns.len(), Cell::Words(Vec::new())));
    if table.rows.iter().take(table.head).flat_map(|row| &row.cells).all(|cell| cell.words().is_empty()) {
        table.rows.drain(..table.head.min(table.rows.len()));
        // Word has no header rows to export, only bold ones.
        let is_bold = |cell: &Cell| matches!(cell.words(), [Span::Styled(Style::Bold, _)]);
        table.head = usize::from(matches!(&table.rows[..], [first, _, ..] if first.cells.iter().all(is_bold)));
    }
    table
}

/// The blocks with those that lie too deep made paragraphs, and without those that have nothing to print.
pub fn shallow(mut blocks: Vec<Block>, depth: usize) -> Vec<Block> {
    for block in &mut blocks {
        if depth >= MOST_DEPTH && !block.children().is_empty() {
            block.kind = Kind::Paragraph(as_lines(std::slice::from_ref(block)));
        }
        let inner: Vec<&mut Vec<Block>> = match &mut block.kind {
            Kind::List(items) => items.iter_mut().map(|item| &mut item.blocks).collect(),
            Kind::Definitions(items) => items.iter_mut().map(|item| &mut item.blocks).collect(),
            Kind::Quote(blocks) | Kind::Sidebar(Sidebar { blocks, .. }) => vec![blocks],
            _ => Vec::new(),
        };
        inner.into_iter().for_each(|inner| *inner = shallow(std::mem::take(inner), depth + 1));
    }
    blocks.retain(|block| match &block.kind {
        Kind::Table(table) => !table.rows.is_empty() && !table.aligns.is_empty(),
        Kind::Quote(inside) => !inside.is_empty(),
        Kind::Code(code) => !code.is_empty(),
        _ => true,
    });
    blocks
}
