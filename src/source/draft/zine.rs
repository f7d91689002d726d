//! A zine file: games and chapters in order, between covers.

use super::theme::ThemeChoice;
use super::{Keyed, Name, Number, OneOrMore, Placed};
use crate::text::Text;

records! {
    #[allow(dead_code, reason = "`format` is checked before the rest is read")]
    Zine "a zine" {
        /// The zine's title.
        zine: Text,
        /// The version of the file format: 1.
        format: Option<Placed<Number<1, 1_000>>>,
        /// Names its output folder; the file's name by default.
        id: Option<Name>,
        /// A line under the title.
        subtitle: Option<Text>,
        /// Who put it together.
        editor: Option<Text>,
        /// A picture or SVG template for the front cover; the theme's by default.
        cover: Option<Name>,
        /// What the cover shows, for those who cannot see it.
        cover_alt: Option<Text>,
        /// Markdown for the back cover.
        blurb: Option<Text>,
        /// Further credits and rights.
        credits: OneOrMore<Text>,
        /// The language of its text, such as en or pt-BR.
        lang: Option<Name>,
        /// The theme of the covers, contents and chapters.
        theme: Option<ThemeChoice>,
        /// Other words for Deckle's own labels.
        labels: Keyed<Name>,
        /// Games, chapters and pictures, in order.
        contents: Vec<Placed<Item>>,
    }

    Item "an item of the contents" {
        /// A game's file or folder, or a built-in game's id.
        game: Option<Name>,
        /// A wording file for that game.
        wording: Option<Name>,
        /// The title of a chapter.
        chapter: Option<Text>,
        /// The chapter's Markdown.
        text: Option<Text>,
        /// A Markdown file that holds the chapter.
        file: Option<Name>,
        /// A picture that takes a page.
        picture: Option<Name>,
        /// What the picture shows, for those who cannot see it.
        alt: Option<Text>,
        /// A line under the picture.
        caption: Option<Text>,
    }
}
