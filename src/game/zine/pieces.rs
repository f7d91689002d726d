//! The tables, sheets and decks of games that a chapter places by their ids.

use std::collections::HashMap;
use std::sync::Arc;

use super::model::{Item, Piece, Zine};
use crate::base::{Code, Diagnostic, Findings, Place, Reported, suggest};
use crate::game::deck::Card;
use crate::game::manuscript::{Chapter, Manuscript};
use crate::game::{Game, Material, headings, material};
use crate::text::Text;
use crate::text::markdown::small_markup;
use crate::text::prose::{Block, Cell, Kind, Row, Span, Style, Table, every_block};

/// A deck's cards as the rows of a table. `None` if it is no deck, or one that a seed deals.
fn card_table(game: &Game, material: &Material, line: usize) -> Option<Table> {
    let deck = material.deck().filter(|deck| !deck.is_seeded())?;
    let cards = deck.cards(&material.id, game.party(None).ok()?, "", None, &mut Vec::new()).ok()?;
    let lines =
        |texts: Vec<&Text>| texts.iter().map(|text| small_markup(&text.markup)).collect::<Vec<_>>().join(&Span::Break);
    let row = |copies: &[Arc<Card>]| {
        let card = &copies[0];
        let named = |names: &[&str]| {
            lines(card.texts().filter(|(name, _)| names.contains(name)).map(|(_, text)| text).collect())
        };
        let rest = card.texts().filter(|(name, _)| !["corner", "title", "back"].contains(name)).map(|(_, text)| text);
        let title =
            Some(named(&["title"])).filter(|title| !title.is_empty()).map(|title| Span::Styled(Style::Bold, title));
        let count = (copies.len() > 1).then(|| Span::Words(format!("×{}", copies.len())));
        vec![named(&["corner"]), Vec::from_iter(title), lines(rest.collect()), Vec::from_iter(count)]
    };
    let rows: Vec<Vec<Vec<Span>>> = cards.chunk_by(Arc::ptr_eq).map(row).collect();
    let used: Vec<usize> = (0..4).filter(|column| rows.iter().any(|row| !row[*column].is_empty())).collect();
    let row = |row: &Vec<Vec<Span>>| Row {
        line,
        cells: used.iter().map(|column| Cell::Words(row[*column].clone())).collect(),
    };
    (!used.is_empty()).then(|| Table { aligns: vec![None; used.len()], head: 0, rows: rows.iter().map(row).collect() })
}

/// A deck's cards under its title.
pub fn cards_as_chapter(game: &Game, material: &Material) -> Chapter {
    let blocks = Vec::from_iter(card_table(game, material, 1).map(|table| Block::new(1, Kind::Table(table))));
    let (title, manuscript) = (Some(material.title.clone()), Manuscript::empty(&material.title.at).into());
    Chapter { title, authors: Vec::new(), ids: Vec::new(), blocks, manuscript }
}

/// `load` reads a game that is not among the contents.
pub fn resolve<F: Findings>(
    zine: &mut Zine,
    log: &mut F,
    load: impl Fn(&str, &Place, &mut F) -> Result<Game, Reported>,
) {
    let listed: Vec<Arc<Game>> = zine.contents.iter().filter_map(Item::game).cloned().collect();
    let mut loaded: HashMap<String, Result<Arc<Game>, Reported>> = HashMap::new();
    for (index, item) in zine.contents.iter_mut().enumerate() {
        let own = item.game().cloned();
        let (Item::Chapter(chapter) | Item::Game { rules: Some(chapter), .. }) = item else { continue };
        let within = chapter.blocks.iter().flat_map(Block::children).chain(chapter.manuscript.notes.iter().flatten());
        for block in every_block(within).into_iter().filter(|block| matches!(block.kind, Kind::Placed(_))) {
            let error =
                Diagnostic::invalid("a game's block or material cannot stand within a list, a box or a footnote");
            log.report(error.at(&chapter.manuscript.place(block.line)).hint("Give it a paragraph of its own."));
        }
        for block in &mut chapter.blocks {
            let Kind::Placed(name) = block.kind.clone() else { continue };
            let (at, (game, id)) = (chapter.manuscript.place(block.line), name.rsplit_once('/').unwrap_or(("", &name)));
            let has_it =
                |game: &&Arc<Game>| game.blocks.contains_key(id) || game.materials.iter().any(|known| known.id == id);
            let known = match game {
                "" => own.iter().chain(&listed).find(has_it).or(own.as_ref()),
                _ => listed.iter().find(|known| known.id == game),
            };
            let game = match known {
                Some(game) => Ok(game.clone()),
                None if game.is_empty() => log.fail(unknown(&name).at(&at)),
                None => loaded
                    .entry(game.into())
                    .or_insert_with(|| {
                        let game = Arc::new(load(game, &at, log)?);
                        zine.quoted.extend(listed.iter().all(|known| known.id != game.id).then(|| game.clone()));
                        Ok(game)
                    })
                    .clone(),
            };
            zine.placed.extend(game.iter().map(|game| (game.id.clone(), id.to_owned())));
            let piece = game.and_then(|game| log.ok(piece(game, id, block).map_err(|error| error.or_at(&at))));
            zine.pieces.extend(piece.into_iter().flatten().map(|piece| ((index, name.clone()), piece)));
        }
    }
}

fn unknown(name: &str) -> Diagnostic {
    Diagnostic::error(
        Code::UnknownId,
        format!("`{name}` is not a picture, nor a block or material of a game in this book"),
    )
    .hint("Name a picture with its ending, as `map.png`, and a material with its game, as `my-game/board`.")
}

/// A deck becomes a table in the place of `block`, and needs nothing more.
fn piece(game: Arc<Game>, id: &str, block: &mut Block) -> Result<Option<Piece>, Diagnostic> {
    let place = game.materials.iter().position(|material| material.id == id);
    let material = place.map(|place| &game.materials[place]);
    if let (Some(place), Some(Material { kind: material::Kind::Sheet(sheet), template: None, title, .. })) =
        (place, material)
    {
        let wordless = headings::check_blocks(&sheet.blocks).into_iter().chain(headings::check_title(title)).next();
        return wordless.map_or(Ok(Some(Piece::Sheet(game.clone(), place))), Err);
    }
    if let Some(table) = material.and_then(|material| card_table(&game, material, block.line)) {
        block.kind = Kind::Table(table);
        return Ok(None);
    }
    if let Some(named) = game.blocks.get(id) {
        let wordless = headings::check_blocks(std::slice::from_ref(named)).into_iter().next();
        return wordless.map_or(Ok(Some(Piece::Block(game.clone(), Box::new(named.clone())))), Err);
    }
    Err(match material {
        Some(_) => Diagnostic::invalid(format!("`{id}` cannot stand in a book")).hint(
            "A chapter takes a block, a sheet without a template of its own, or a deck whose cards no seed deals.",
        ),
        None => {
            let ids = game.blocks.keys().chain(game.materials.iter().map(|material| &material.id));
            let error =
                Diagnostic::error(Code::UnknownId, format!("{} has no block or material `{id}`", game.title.plain()));
            error.hint(suggest(id, ids.map(String::as_str)))
        }
    })
}
