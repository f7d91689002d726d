//! What a zine's contents name: chapters, games and pictures.

use super::book::{Entry, Section, nested};
use super::html::{Html, joined, tag, text, wrap};
use super::prose::scopes;
use super::words::USUAL_DRAWING;
use super::writer::{Notes, Scope, Writer, section_of};
use crate::base::{Code, Diagnostic};
use crate::game::manuscript::Chapter;
use crate::game::material::{Kind, Sheet};
use crate::game::zine::{Form, Held, Holdings, Item, Piece, party_for};
use crate::game::{Block, Game, Material, Party};
use crate::text::Markup;
use crate::text::prose::{self, Span};
use crate::view::GameView;
use crate::view::block::{BlockView, Blocks, KindView};
use crate::view::zine::byline;
use crate::view::zine::cards::CardsView;

/// What blocks have on paper, in millimeters: in a game's rules, and on a sheet.
const WIDTHS: (f64, f64) = (125.0, 188.0);
/// The theme's art above a game, in millimeters.
const OPENER: [f64; 2] = [128.0, 64.0];

impl Writer<'_> {
    pub fn item(&mut self, index: usize) -> Section {
        let (zine, name) = (self.zine, section_of(index));
        let item = &zine.contents[index];
        let title = item.title().map(|title| title.markup.clone()).unwrap_or_default();
        let scope = Scope::of(item.game().unwrap_or(&zine.front));
        self.section(&name, "part", &title, scope.game, |writer| match item {
            Item::Chapter(chapter) => {
                let by = writer.part("p.byline", byline(&chapter.authors, scope.game).as_ref(), scope);
                let head = writer.title(&title, scope) + by.clone();
                if let Some(entry) = writer.outline.last_mut().filter(|_| !title.is_empty()) {
                    entry.about = by;
                }
                head + writer.chapter(index, chapter, if title.is_empty() { scope } else { scope.below() })
            }
            Item::Game { rules, .. } => {
                let holdings = zine.holdings(index);
                holdings.map(|holdings| writer.game(index, rules.as_ref(), &holdings, scope)).unwrap_or_default()
            }
            Item::Picture { picture, alt, caption } => {
                let shown = tag(if picture.bitmap().is_some() { "img" } else { "img.drawing" });
                let shown = shown.maybe("src", writer.gallery.picture(picture, scope.theme, USUAL_DRAWING));
                let caption = writer.part("figcaption", caption.as_ref().map(|caption| &caption.markup), scope);
                tag("figure").around(shown.with("alt", alt.plain()).void() + caption)
            }
        })
    }

    fn chapter(&mut self, item: usize, chapter: &Chapter, scope: Scope<'_>) -> Html {
        let notes = Notes { blocks: &chapter.manuscript.notes, numbers: Default::default() };
        let scope = Scope { chapter: Some((item, &chapter.manuscript)), notes: Some(&notes), ..scope };
        let written = |(block, scope): (&prose::Block, Scope<'_>)| {
            let piece = match &block.kind {
                prose::Kind::Placed(name) => self.zine.pieces.get(&(item, name.clone())),
                _ => None,
            };
            self.block(block, scope) + piece.map(|piece| self.piece(piece, scope.unlisted())).unwrap_or_default()
        };
        chapter.blocks.iter().zip(scopes(&chapter.blocks, scope)).map(written).collect()
    }

    fn piece(&mut self, piece: &Piece, scope: Scope<'_>) -> Html {
        match piece {
            Piece::Block(game, block) => {
                let scope = Scope { game, ..scope };
                let views = self.views(std::slice::from_ref(block), party_for(game, None), scope);
                self.game_blocks(&views, WIDTHS.0, scope)
            }
            Piece::Sheet(game, place) => {
                let material = &game.materials[*place];
                let Kind::Sheet(sheet) = &material.kind else { return Html::default() };
                let (party, form) = (party_for(game, Some(material)), Form::Sheet(sheet.clone()));
                self.held(&Held { material, party, form }, Scope { game, ..scope })
            }
        }
    }

    fn views(&mut self, blocks: &[Block], party: Party, scope: Scope<'_>) -> Vec<BlockView> {
        Blocks::new(&mut self.gallery.resources, scope.theme, &scope.game.labels, party).list(blocks)
    }

    /// How many play, and with what.
    fn facts(&mut self, scope: Scope<'_>) -> [Html; 3] {
        let GameView { players, gm, tools, .. } = GameView::of(scope.game, false);
        [players, gm, tools.map(|tools| tools.markup.clone())].map(|fact| self.part("span", fact.as_ref(), scope))
    }

    /// The theme's art, the title, and who made it. Where the book has the same title, the rules start at once.
    fn opener(&mut self, scope: Scope<'_>) -> Html {
        let (game, facts) = (scope.game, self.facts(scope));
        if self.zine.is_one_game() {
            return self.title(&game.labels.get("rules"), scope) + wrap("p.facts", joined(facts, " "));
        }
        self.has_icons |= game.theme.draws_icons();
        let art = game.theme.ornaments.get("cover").and_then(|art| self.gallery.picture(art, &game.theme, OPENER));
        let art = art.map(|art| tag("img.opener").with("src", art).with("alt", "").void());
        let title = self.title(&game.title.markup, scope);
        self.outline.last_mut().into_iter().for_each(|entry| entry.about = wrap("p", joined(facts.clone(), " · ")));
        let tagline = self.part("p.tagline", game.tagline.as_ref().map(|tagline| &tagline.markup), scope);
        let by = self.part("p.byline", byline(&game.authors, game).as_ref(), scope);
        tag("header").around(art.unwrap_or_default() + title + tagline + by + wrap("p.facts", joined(facts, " ")))
    }

    fn needs(&mut self, game: &Game, scope: Scope<'_>) -> Html {
        let needs = joined(game.needs_beside(&[]).into_iter().map(|need| self.markup(&need.markup, scope)), " · ");
        if needs.is_empty() { needs } else { self.labeled("you-need", needs, scope) }
    }

    fn labeled(&mut self, key: &str, content: Html, scope: Scope<'_>) -> Html {
        wrap("p.aside", joined([wrap("strong", self.label(key, scope)), content], ": "))
    }

    fn game(&mut self, item: usize, rules: Option<&Chapter>, holdings: &Holdings<'_>, scope: Scope<'_>) -> Html {
        self.gallery.found.extend_from_slice(&holdings.notes);
        for (deck, why) in &holdings.left_out {
            let message = format!("the book leaves out {}/{} ({why})", scope.game.id, deck.id);
            self.gallery.found.push(Diagnostic::warning(Code::TooLarge, message).at(&deck.title.at));
        }
        let head = self.opener(scope) + self.needs(scope.game, scope);
        let blocks = self.views(&holdings.rules, party_for(scope.game, None), scope);
        let own = rules.map(|rules| self.chapter(item, rules, scope.below())).unwrap_or_default();
        let rules = own + self.game_blocks(&blocks, WIDTHS.0, scope.below());
        let kit = holdings.url.map(|url| {
            let link = Span::Link { line: 0, target: url.0.clone(), label: vec![Span::Words(url.short().into())] };
            let link = self.words(&[link], scope);
            self.labeled("the-kit", link, scope)
        });
        let (listed, beside) = (self.outline.len(), if self.zine.is_one_game() { scope } else { scope.below() });
        let pieces: Html = holdings.pieces.iter().map(|held| self.held(held, beside)).collect();
        // At the table, these are what one turns to.
        let link = &mut |entry: &Entry| tag("a").with("href", &entry.address).around(text(&entry.words.plain()));
        let ways = wrap("div.ways", nested(&self.outline[listed..], usize::from(!self.zine.is_one_game()), link));
        head + ways + rules + kit.unwrap_or_default() + pieces
    }

    fn held(&mut self, Held { material, party, form }: &Held<'_>, scope: Scope<'_>) -> Html {
        let scope = Scope { theme: &material.theme, ..scope };
        let (title, inner) = (self.title(&material.title.markup, scope), scope.below().unlisted());
        let resources = &mut self.gallery.resources;
        let cards = match form {
            Form::Cards(designs) => CardsView::of_deck(resources, scope.game, material, designs),
            Form::Tokens(tokens) => CardsView::of_tokens(resources, scope.game, material, tokens),
            Form::Sheet(sheet) => {
                let content = title + self.sheet(material, sheet, *party, inner);
                return self.themed("section", "piece", scope.theme).around(content);
            }
        };
        let content = title + self.cards(&cards, inner);
        self.themed("section", "piece", scope.theme).around(content)
    }

    fn sheet(&mut self, material: &Material, sheet: &Sheet, party: Party, scope: Scope<'_>) -> Html {
        let words = sheet.prop.iter().flat_map(|prop| prop.words()).chain(&material.handling.hint);
        let mut html: Html = words.map(|words| self.part("p.hint", Some(&words.markup), scope)).collect();
        let blocks = self.views(&sheet.blocks, party, scope);
        // A further side has its own blocks under its title.
        for side in blocks.chunk_by(|_, next| !matches!(next.kind, KindView::Page)) {
            let title = side[0].title.as_ref().filter(|_| matches!(side[0].kind, KindView::Page));
            let inner = if title.is_some_and(Markup::has_words) { scope.below() } else { scope };
            let (page, rest) = side.split_at(usize::from(title.is_some()));
            html += self.game_blocks(page, WIDTHS.1, scope) + self.game_blocks(rest, WIDTHS.1, inner);
        }
        html
    }
}
