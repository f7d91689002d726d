//! From a zine file to a [`Zine`].

use super::items::find_game;
use super::model::{Covers, Design, Item, Zine};
use super::{links, pieces};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::names::is_spreadsheet;
use crate::files::{Input, Library};
use crate::game::deck::Deck;
use crate::game::id::{checked_id, file_name};
use crate::game::load::{FORMAT, language};
use crate::game::manuscript::rolls;
use crate::game::resolver::Resolver;
use crate::game::{Block, Game, Labels, Loader, Material, Theme, headings, material};
use crate::source::draft::zine::{self as draft, Side};
use crate::source::draft::{Draft, Keyed, Reader, block};
use crate::source::yaml::{self, Node};
use crate::source::{Wording, decode};
use crate::text::Text;

impl Zine {
    pub fn is_zine_file(input: &Input) -> bool {
        if is_spreadsheet(&input.file.name) || input.is_manuscript() {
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
}

impl<'l> Loader<'l> {
    pub(super) fn zine_resolver<'a>(
        self,
        input: &'a Input,
        library: &'a Library,
        reader: Reader<'a>,
        blocks: Keyed<block::Block>,
    ) -> Resolver<'a>
    where
        'l: 'a,
    {
        Resolver::new(input, library, self.observer, reader, blocks, Block::resolve)
    }

    pub fn load_zine(
        self,
        input: &Input,
        wording: Wording,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Zine, Reported> {
        let root = yaml::parse(&input.file.name, &input.file.bytes, diagnostics)?;
        self.assemble(input, &root, Vec::new(), wording, diagnostics)
    }

    /// A zine with the keys of `root`, whose own contents follow those that are there already.
    pub(super) fn assemble(
        self,
        input: &Input,
        root: &Node,
        mut contents: Vec<Item>,
        mut wording: Wording,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Zine, Reported> {
        let library = Library::new(self.templates, &input.folder);
        let mut reader = Reader::new(diagnostics, &mut wording);
        reader.check_format(root, FORMAT)?;
        let zine = draft::Zine::read(root, &mut reader)?;
        let id =
            zine.id.as_ref().map_or_else(|| file_name(input.file.stem(), "zine"), |id| checked_id(id, &mut reader));
        let lang = language(zine.lang.as_ref(), &root.at, &mut reader);
        let labels = Labels::load(&zine.labels, &lang, &mut reader);
        let mut resolver = self.zine_resolver(input, &library, reader, Keyed(Vec::new()));
        let theme = Theme::resolve(self.asked_theme().or(zine.theme.map(|choice| choice.0)), None, &mut resolver)?;
        if let Some(asked) = zine.cover_title.as_ref().filter(|asked| !asked.value && zine.cover.is_none()) {
            let message = "`cover-title: false` is for a `cover` picture, and this zine has none";
            resolver.report(Diagnostic::warning(Code::Unused, message).at(&asked.at));
        }
        let [cover, back] = [zine.cover, zine.back_cover]
            .map(|path| path.and_then(|path| resolver.picture(&path, &input.file.inside).ok()));
        contents.extend(zine.contents.iter().flat_map(|item| self.items(item, &zine.zine, &mut resolver)).flatten());
        diagnostics.extend(headings::check_title(&zine.zine));
        diagnostics.extend(zine.blurb.iter().chain(&zine.copyright).flat_map(headings::check_markdown));
        diagnostics.extend(wording.stale_keys());
        let has_authors = !zine.author.0.is_empty();
        let mut front = Game {
            id,
            title: zine.zine.clone(),
            tagline: zine.subtitle,
            authors: if has_authors { zine.author.0 } else { Vec::from_iter(zine.editor.clone()) },
            credits: zine.credits.0,
            lang,
            players: None,
            gm: None,
            tools: None,
            needs: Vec::new(),
            no_preroll: None,
            edition: None,
            url: zine.url,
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
        self.add_roll_tables(&mut front, &contents, input, diagnostics);
        let printed = |markup: &str| front.catalog.printed(&Text::new(markup, &root.at)).markup.to_string();
        for item in &mut contents {
            if let Item::Chapter(chapter) | Item::Game { rules: Some(chapter), .. } = item {
                rolls::point(&mut chapter.blocks, &printed);
            }
        }
        let design = Design {
            columns: zine.columns.map(|columns| columns.count()),
            starts_right: zine.chapters_start == Some(Side::Right),
            contents_depth: zine.contents_depth.map(|depth| depth.count() as usize),
            has_index: zine.index,
            has_title_page: zine.title_page,
            padding: zine.padding,
            copyright: zine.copyright.filter(|notice| !notice.is_empty()),
        };
        let covers = Covers {
            is_untitled: zine.cover_title.is_some_and(|asked| !asked.value),
            back: back.map(|picture| (picture, zine.back_cover_alt.unwrap_or(zine.zine.clone()))),
            color: zine.cover_color.map(|color| color.0),
            isbn: zine.isbn,
            note: None,
        };
        let cover = cover.map(|picture| (picture, zine.cover_alt.unwrap_or(zine.zine)));
        let links = links::resolve(&contents, diagnostics);
        let mut zine = Zine {
            editor: zine.editor,
            has_authors,
            cover,
            covers,
            blurb: zine.blurb,
            design,
            links,
            ..Zine::new(front.into(), contents)
        };
        pieces::resolve(&mut zine, diagnostics, |name, at, diagnostics| {
            let found = find_game(input, name).map_err(|error| error.at(at));
            Self { theme: None, ..self }.load(&diagnostics.ok(found)?, Wording::default(), diagnostics)
        });
        diagnostics.passed().map(|()| zine)
    }

    /// They make the front a game that can be rolled on, pre-rolled and dealt from.
    fn add_roll_tables(self, front: &mut Game, contents: &[Item], input: &Input, diagnostics: &mut Vec<Diagnostic>) {
        let [blocks, materials] = rolls::as_game(contents.iter().filter_map(Item::chapter), &front.title);
        let (mut found, mut wording) = (Vec::new(), Wording::default());
        let mut reader = Reader::new(&mut found, &mut wording);
        let (Ok(blocks), Ok(mut materials)) = (Keyed::read(&blocks, &mut reader), Keyed::read(&materials, &mut reader))
        else {
            return;
        };
        let mut resolver = self.zine_resolver(input, &front.library, reader, blocks);
        front.blocks = resolver.named_blocks();
        materials.0.retain(|(id, _)| front.blocks.contains_key(&id.value));
        front.materials = Material::resolve_all(materials, &front.theme, &mut resolver);
        front.tables = front
            .blocks
            .keys()
            .filter_map(|id| resolver.tables.iter().find(|table| table.id == *id).cloned())
            .collect();
        let found: Vec<Diagnostic> = resolver.diagnostics().drain(..).filter_map(rolls::as_warning).collect();
        if !self.decks.patterns.is_empty() {
            resolver.asked = self.decks.clone();
            let deck = Deck::from_patterns(None, None, "prompts", &mut resolver).map(material::Kind::Deck);
            front.materials = Vec::from_iter(
                deck.map(|deck| Material::bare("prompts", front.title.clone(), front.theme.clone(), deck)),
            );
        }
        diagnostics.extend(found.into_iter().chain(resolver.diagnostics().drain(..)));
        front.catalog = resolver.catalog;
    }
}
