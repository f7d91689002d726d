//! What there is to fill in on a sheet, and the headers that name each.

use crate::base::limits;
use crate::game::Block;
use crate::game::block::Kind;
use crate::game::entry::Part;
use crate::text::{Numbering, Text, slug};

pub struct Blank<'a> {
    pub block: &'a Block,
    /// The block's index on the sheet, and in each group on the way to it.
    pub path: Vec<usize>,
    pub copy: Option<u32>,
    pub part: Part,
    /// The titles of the groups around it, then its own.
    titles: Vec<String>,
    /// The headers that can mean it, as keys. The first is its whole name.
    names: Vec<String>,
}

/// What is left of a name without its case, accents, spaces and punctuation.
pub fn key(name: &str) -> String {
    name.split(|c: char| c.is_whitespace() || c == '_').map(slug).collect::<String>().replace('-', "")
}

impl Blank<'_> {
    /// A header that means it alone.
    pub fn whole_name(&self) -> String {
        self.titles.join(": ")
    }

    pub fn title(&self) -> &str {
        self.titles.last().map_or("", String::as_str)
    }
}

pub struct Blanks<'a>(pub Vec<Blank<'a>>);

/// Where on a sheet a search has come to.
#[derive(Clone, Default)]
struct Within {
    path: Vec<usize>,
    titles: Vec<String>,
    copy: Option<u32>,
}

impl<'a> Blanks<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let mut blanks = Self(Vec::new());
        blanks.find(blocks, &Within::default());
        blanks
    }

    /// Those that a header means. A whole name wins over the end of a longer one.
    pub fn named(&self, header: &str) -> Vec<&Blank<'a>> {
        let header = key(header);
        let mut named: Vec<_> =
            self.0.iter().filter(|blank| !header.is_empty() && blank.names.contains(&header)).collect();
        if named.iter().any(|blank| blank.names[0] == header) {
            named.retain(|blank| blank.names[0] == header);
        }
        named
    }

    fn find(&mut self, blocks: &'a [Block], outer: &Within) {
        for (index, block) in blocks.iter().enumerate() {
            let mut within = outer.clone();
            within.path.push(index);
            // The author's own words, so that a spreadsheet fits under any wording.
            let title = |text: &Text| Numbering(outer.copy).fill_markup(&text.original).plain();
            within.titles.extend(Some(title(&block.title)).filter(|title| !title.is_empty()));
            for (index, tick) in block.layout.ticks.iter().flat_map(|ticks| &ticks.0).enumerate() {
                self.add(block, Part::Tick(index), &within, Some(title(tick)));
            }
            match &*block.kind {
                Kind::Field(_)
                | Kind::Area(_)
                | Kind::Choice(_)
                | Kind::Track(_)
                | Kind::Clock(_)
                | Kind::Rating(_) => {
                    self.add(block, Part::Body, &within, None);
                }
                Kind::Stats(stats) => {
                    for (index, caption) in stats.captions.iter().enumerate() {
                        self.add(block, Part::Stat(index), &within, Some(title(caption)));
                    }
                }
                // Copies within copies have no names to tell them apart.
                Kind::Group { repeat: Some(_), .. } if outer.copy.is_some() => {}
                Kind::Group { repeat: Some(count), blocks, .. } => {
                    for copy in 1..=count.of(limits::PLAYERS) {
                        self.find(blocks, &Within { copy: Some(copy), ..within.clone() });
                    }
                }
                kind => self.find(kind.children(), &within),
            }
        }
    }

    fn add(&mut self, block: &'a Block, part: Part, within: &Within, caption: Option<String>) {
        let mut titles = within.titles.clone();
        titles.extend(caption.filter(|caption| !caption.is_empty()));
        let ids = block.uses.iter().filter(|_| part == Part::Body).map(|used| used.id.clone());
        if titles.is_empty() {
            titles.extend(ids.clone().take(1));
        }
        let number = within.copy.map_or(String::new(), |copy| copy.to_string());
        let is_numbered = titles.iter().any(|title| title.contains(&number));
        if let Some(last) = titles.last_mut().filter(|_| !is_numbered) {
            *last += &format!(" {number}");
        }
        let endings = (0..titles.len()).map(|start| titles[start..].join(" "));
        let names: Vec<String> = endings.chain(ids.map(|id| id + &number)).map(|name| key(&name)).collect();
        if !titles.is_empty() {
            self.0.push(Blank { block, path: within.path.clone(), copy: within.copy, part, titles, names });
        }
    }
}
