//! A zine: games and chapters in order, between covers.

use std::sync::Arc;

use super::id::{checked_id, file_name};
use super::load::{FORMAT, language};
use super::resolver::Resolver;
use super::{Block, Game, Labels, Loader, Theme, headings};
use crate::base::limits;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::{Input, Library};
use crate::picture::Picture;
use crate::source::draft::{Draft, Keyed, Name, Placed, Reader, zine as draft};
use crate::source::{Wording, decode, yaml};
use crate::text::{Text, markdown};

pub struct Zine {
    /// The zine's own title, theme and labels, as a game without materials. Its author is the editor.
    pub front: Arc<Game>,
    pub cover: Option<(Arc<Picture>, Text)>,
    pub blurb: Option<Text>,
    pub contents: Vec<Item>,
}

pub enum Item {
    Game(Arc<Game>),
    Chapter { title: Text, text: Text },
    Picture { picture: Arc<Picture>, alt: Text, caption: Option<Text> },
}

impl Zine {
    pub fn is_zine_file(input: &Input) -> bool {
        if crate::files::names::is_spreadsheet(&input.file.name) {
            return false;
        }
        let text = decode::decode(&input.file.name, &input.file.bytes).ok();
        // Most files are games, and need not be parsed twice.
        let starts_with_zine = |line: &str| {
            line.trim_start_matches(['{', '"', '\'']).get(..4).is_some_and(|key| key.eq_ignore_ascii_case("zine"))
        };
        let may_be = text.is_some_and(|file| file.text.lines().any(starts_with_zine));
        may_be
            && yaml::parse(&input.file.name, &input.file.bytes, &mut Vec::new())
                .is_ok_and(|root| root.get("zine").is_some())
    }

    pub fn of_game(game: Game) -> Self {
        let game = Arc::new(game);
        Self { front: game.clone(), cover: None, blurb: None, contents: vec![Item::Game(game)] }
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.contents.iter().filter_map(|item| if let Item::Game(game) = item { Some(game) } else { None })
    }

    /// A title that will do for a game by itself may not do as a heading.
    pub fn check_titles(&self) -> impl Iterator<Item = Diagnostic> {
        self.games().filter_map(|game| headings::check_title(&game.title))
    }
}

impl Loader<'_> {
    pub fn load_zine(
        self,
        input: &Input,
        mut wording: Wording,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Zine, Reported> {
        let root = yaml::parse(&input.file.name, &input.file.bytes, diagnostics)?;
        let library = Library::new(self.templates, &input.folder);
        let mut reader = Reader::new(diagnostics, &mut wording);
        reader.check_format(&root, FORMAT)?;
        let zine = draft::Zine::read(&root, &mut reader)?;
        let id =
            zine.id.as_ref().map_or_else(|| file_name(input.file.stem(), "zine"), |id| checked_id(id, &mut reader));
        let lang = language(zine.lang.as_ref(), &root.at, &mut reader);
        let labels = Labels::load(&zine.labels, &lang, &mut reader);
        let mut resolver = Resolver::new(input, &library, self.observer, reader, Keyed(Vec::new()), Block::resolve);
        let theme = Theme::resolve(self.asked_theme().or(zine.theme.map(|choice| choice.0)), None, &mut resolver)?;
        let cover = zine.cover.and_then(|cover| resolver.picture(&cover, &input.file.inside).ok());
        let contents = zine.contents.iter().flat_map(|item| self.item(item, &mut resolver)).collect();
        diagnostics.extend(headings::check_title(&zine.zine));
        diagnostics.extend(zine.blurb.iter().flat_map(headings::check_markdown));
        diagnostics.extend(wording.stale_keys());
        let front = Game {
            id,
            title: zine.zine.clone(),
            tagline: zine.subtitle,
            authors: zine.editor.into_iter().collect(),
            credits: zine.credits.0,
            lang,
            players: None,
            gm: None,
            tools: None,
            needs: Vec::new(),
            no_preroll: None,
            theme,
            labels,
            blocks: Default::default(),
            tables: Vec::new(),
            catalog: Default::default(),
            rules: Vec::new(),
            materials: Vec::new(),
            source: input.name(),
            folder: input.folder.clone(),
            library,
            wording,
        };
        let cover = cover.map(|picture| (picture, zine.cover_alt.unwrap_or(zine.zine)));
        diagnostics.passed()?;
        Ok(Zine { front: Arc::new(front), cover, blurb: zine.blurb, contents })
    }

    fn item(
        self,
        Placed { value: item, at }: &Placed<draft::Item>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Item, Reported> {
        let has_prose = item.text.is_some() || item.file.is_some();
        match (&item.game, &item.chapter, &item.picture) {
            (Some(name), None, None) if !has_prose => self.game(name, item.wording.as_ref(), resolver),
            (None, Some(title), None) if item.text.is_some() != item.file.is_some() => {
                let text = match &item.file {
                    Some(path) => read_chapter(path, resolver)?,
                    None => item.text.clone().unwrap_or(Text::new("", at)),
                };
                resolver.reader.diagnostics.extend(headings::check_title(title));
                resolver.reader.diagnostics.extend(headings::check_markdown(&text));
                resolver.reader.diagnostics.extend(unsupported_markdown(&text));
                Ok(Item::Chapter { title: title.clone(), text })
            }
            (None, None, Some(path)) if !has_prose => {
                let Some(alt) = item.alt.clone().or(item.caption.clone()) else {
                    return resolver.invalid(at, "a picture needs `alt` or `caption`, to say what it shows");
                };
                Ok(Item::Picture {
                    picture: resolver.picture(path, resolver.own_path())?,
                    alt,
                    caption: item.caption.clone(),
                })
            }
            _ => resolver.invalid(at, "an item is one `game`, one `chapter` with `text` or `file`, or one `picture`"),
        }
    }

    fn game(self, name: &Name, wording: Option<&Name>, resolver: &mut Resolver<'_>) -> Result<Item, Reported> {
        let input = find_game(name, resolver)?;
        let wording = match wording {
            Some(path) => {
                let file = resolver.file(path, resolver.own_path(), limits::YAML_BYTES)?;
                Wording::from_file(&file, resolver.reader.diagnostics)
            }
            None => Wording::default(),
        };
        let game = Self { theme: None, ..self }.load(&input, wording, resolver.reader.diagnostics)?;
        Ok(Item::Game(Arc::new(game)))
    }
}

fn read_chapter(path: &Name, resolver: &mut Resolver<'_>) -> Result<Text, Reported> {
    let file = resolver.file(path, resolver.own_path(), limits::YAML_BYTES)?;
    let source = resolver.ok_at(decode::decode(&file.name, &file.bytes), &path.at)?;
    Ok(resolver.reader.within("contents".into(), |reader| reader.text(&source.text, &source.start())))
}

fn unsupported_markdown(text: &Text) -> impl Iterator<Item = Diagnostic> {
    text.markup.lines().filter_map(|line| {
        let warning =
            Diagnostic::warning(Code::Markdown, format!("this {} will print as typed", markdown::unsupported(line)?));
        let at = text.at.onward_to(|typed| typed.trim() == line.trim());
        Some(warning.at(&at).hint("A chapter has headings, lists and links. A picture is an item of its own."))
    })
}

/// A game inside the zine's folder, or else a built-in one.
fn find_game(name: &Name, resolver: &mut Resolver<'_>) -> Result<Input, Reported> {
    let folder = &resolver.input.folder;
    let paths = [name.value.clone(), format!("{}/game.yaml", name.value)];
    let found = match paths.iter().find(|path| !folder.is_built_in && folder.has(path)) {
        Some(path) => Input::within(folder, path),
        _ if name.value.contains(['/', '\\', '.']) => {
            folder.read(&name.value, limits::YAML_BYTES).and_then(|_| Input::built_in(&name.value))
        }
        _ => Input::built_in(&name.value),
    };
    resolver.ok_at(found, &name.at)
}
