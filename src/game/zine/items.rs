//! Reads what a zine file's `contents` name: games, chapters and pictures.

use std::sync::Arc;

use super::model::Item;
use crate::base::{Code, Diagnostic, Findings, Reported, limits, suggest};
use crate::files::Input;
use crate::game::manuscript::Source;
use crate::game::resolver::Resolver;
use crate::game::{Game, Loader, headings, material};
use crate::source::Wording;
use crate::source::draft::{Name, Placed, zine as draft};
use crate::text::Text;

impl Loader<'_> {
    pub(super) fn items(
        self,
        Placed { value: item, at }: &Placed<draft::Item>,
        book: &Text,
        resolver: &mut Resolver<'_>,
    ) -> Result<Vec<Item>, Reported> {
        if item.pieces.is_some() && item.game.is_none() {
            return resolver.invalid(at, "`pieces` works only in an item with a `game`");
        }
        let has_prose = item.text.is_some() || item.file.is_some();
        match (&item.game, &item.chapter, &item.picture, &item.rules) {
            (Some(name), None, None, _) if !has_prose => Ok(vec![self.game(name, item, resolver)?]),
            (None, title, None, None) if item.text.is_some() != item.file.is_some() => {
                let mut source = match (&item.file, &item.text) {
                    (Some(path), _) => read_manuscript(path, resolver)?,
                    (None, text) => {
                        Source::of_text(text.as_ref().map_or(&Text::new("", at), |text| &text.0), resolver)?
                    }
                };
                if !item.author.0.is_empty() {
                    source.authors.clone_from(&item.author.0);
                }
                resolver.report_all(title.as_ref().and_then(headings::check_title));
                let chapters = match title {
                    Some(title) => vec![source.into_chapter(title)],
                    None => source.into_chapters(book),
                };
                Ok(chapters.into_iter().map(Item::Chapter).collect())
            }
            (None, None, Some(path), None) if !has_prose => {
                let Some(alt) = item.alt.clone().or(item.caption.clone()) else {
                    return resolver.invalid(at, "a picture needs `alt` or `caption`, to say what it shows");
                };
                let picture = resolver.picture(path, resolver.own_path())?;
                Ok(vec![Item::Picture { picture, alt, caption: item.caption.clone() }])
            }
            _ => resolver.invalid(at, "an item is one `game`, one `chapter` with `text` or `file`, or one `picture`"),
        }
    }

    fn game(self, name: &Name, item: &draft::Item, resolver: &mut Resolver<'_>) -> Result<Item, Reported> {
        let input = resolver.ok_at(find_game(resolver.input, &name.value), &name.at)?;
        let wording = match &item.wording {
            Some(path) => Wording::from_file(
                &resolver.file(path, resolver.own_path(), limits::YAML_BYTES)?,
                resolver.reader.diagnostics,
            ),
            None => Wording::default(),
        };
        let game = Self { theme: None, ..self }.load(&input, wording, resolver.reader.diagnostics)?;
        let rules = item.rules.as_ref().map(|path| read_manuscript(path, resolver)).transpose()?;
        let pieces = item.pieces.as_ref().map(|ids| resolver.all(&ids.0, |id, resolver| chosen(&game, id, resolver)));
        let (rules, pieces) = (rules.map(|source| source.into_chapter(&game.title)), pieces.transpose()?);
        Ok(Item::Game { game: Arc::new(game), rules, pieces })
    }
}

/// The place of one of `pieces` among the game's materials.
fn chosen(game: &Game, id: &Name, resolver: &mut Resolver<'_>) -> Result<usize, Reported> {
    let Some(place) = game.materials.iter().position(|material| material.id == id.value) else {
        let error =
            Diagnostic::error(Code::UnknownId, format!("{} has no material `{}`", game.title.plain(), id.value));
        return resolver.fail(error.at(&id.at).hint(suggest(&id.value, game.materials.iter().map(|known| &*known.id))));
    };
    let blocks = match &game.materials[place].kind {
        material::Kind::Preroll(_) => {
            let error = Diagnostic::invalid(format!(
                "`{}` is rolled anew for each table, so it cannot stand in a book",
                id.value
            ));
            return resolver.fail(error.at(&id.at).hint("Choose among the game's sheets, boards, decks and tokens."));
        }
        material::Kind::Sheet(sheet) => &sheet.blocks[..],
        _ => &[],
    };
    let wordless =
        headings::check_blocks(blocks).into_iter().chain(headings::check_title(&game.materials[place].title));
    wordless.into_iter().next().map_or(Ok(place), |error| resolver.fail(error))
}

fn read_manuscript(path: &Name, resolver: &mut Resolver<'_>) -> Result<Source, Reported> {
    Source::of_file(&resolver.file(path, resolver.own_path(), limits::YAML_BYTES)?, resolver)
}

/// A game inside the zine's folder, or else a built-in one.
pub(super) fn find_game(zine: &Input, name: &str) -> Result<Input, Diagnostic> {
    let (folder, paths) = (&zine.folder, [name.to_owned(), format!("{name}/game.yaml")]);
    match paths.iter().find(|path| folder.has(path) && !folder.is_built_in) {
        Some(path) => Input::within(folder, path),
        None if name.contains(['/', '\\', '.']) => {
            folder.read(name, limits::YAML_BYTES).and_then(|_| Input::built_in(name))
        }
        None => {
            Input::built_in(name).or_else(|unknown| Input::within(folder, &format!("{name}.yaml")).map_err(|_| unknown))
        }
    }
}
