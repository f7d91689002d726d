//! What a caller can choose. Each job reads the options that make sense for it.

use std::path::PathBuf;

use clap::ValueEnum;

use super::observer::Observer;
use crate::base::units::{Flip, Length, Size};

/// The options of all jobs. Start from [`Options::default`]; later releases add fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The folder that gets a subfolder for each game.
    pub out: PathBuf,
    /// Whether `out` may be a link even though it has the default name. A downloaded game may bring such a link.
    pub follows_output_link: bool,
    /// The paper in the printer.
    pub paper: Size,
    /// Color, color with no large fills, or black with none.
    pub ink: Ink,
    /// Sets text in at least 14 pt. A piece of fixed size gets its words on pages beside it.
    pub large_print: bool,
    /// Puts the backs in reverse order where sheets are turned by hand, for a printer that stacks them that way.
    pub reverse_backs: bool,
    /// How many of each material the pack holds, by id; also of its `cover` and its `rules`.
    pub copies: Vec<(String, u32)>,
    /// The kind of file to write; by default PDF, or what the preset takes.
    pub format: Option<Format>,
    /// The resolution of PNG files, and above 300 of the photographs in other files.
    pub dpi: f64,
    /// Keeps pictures whole in PDF and SVG files: not cropped, scaled or turned into JPEG.
    pub original_pictures: bool,
    /// How the printer turns the sheet; by default on the short edge for a booklet by itself, else the long.
    pub flip: Option<Flip>,
    /// How far to the right the printer lays the back of a sheet, seen through it from the front.
    /// Duplex jobs make up for it; `deckle calibrate` measures it.
    pub back_right: Length,
    /// How far down the printer lays the back of a sheet, likewise.
    pub back_down: Length,
    /// Fixes all chance. Where a job needs one and has none, it makes one up and reports it.
    pub seed: Option<String>,
    /// A wording file, whose text replaces the game's.
    pub wording: Option<PathBuf>,
    /// Folders with further fonts.
    pub font_paths: Vec<PathBuf>,
    /// A folder of templates that override the built-in ones.
    pub templates: Option<PathBuf>,
    /// A theme's name, in place of the file's own.
    pub theme: Option<String>,
    /// Replaces files that Deckle did not write, or that were edited since.
    pub force: bool,
    /// Everyone at the table, a GM included.
    pub players: Option<u32>,
    /// The ids of the materials to make; empty for all.
    pub only: Vec<String>,
    /// Whether the pack is printed on both sides of the paper.
    pub two_sided: bool,
    /// Ticks the choices of character sheets by the seed.
    pub prefilled: bool,
    /// How many rolls, or how many entries or runs of a pre-roll.
    pub count: Option<u32>,
    /// Also writes a pre-roll's plain sequence.
    pub key: bool,
    /// How a booklet is bound; by default a pre-roll is a mini if it fits, and all else is saddle stitched.
    pub binding: Option<Binding>,
    /// The trim size of a zine's pages; half the paper by default.
    pub page: Option<Size>,
    /// The most sheets that are folded together.
    pub signature: Option<usize>,
    /// How far the pages of each further sheet move toward the spine.
    pub creep: Length,
    /// The width of a glued book's spine; by default it is worked out from the number of pages.
    pub spine: Option<Length>,
    /// Sets a zine's reading copy as facing pages.
    pub spreads: bool,
    /// The size of cards, in place of the deck's own.
    pub size: Option<Size>,
    /// How cards get their backs; by default duplex if the deck has any, else none.
    pub backs: Option<Backs>,
    /// The design of cards, in place of the deck's own.
    pub layout: Option<CardLayout>,
    /// How art meets its frame, where a card does not say.
    pub art_fit: Option<ArtFit>,
    /// How far the ground of cards runs past the cut; by default not at all, or as far as the preset says.
    pub bleed: Option<Length>,
    /// The gap between the cards on a page, such as 3mm.
    pub gutter: Length,
    /// Deals this many cards by the seed.
    pub draw: Option<usize>,
    /// Generates cards from lists, as in `{who} wants {what}`.
    pub pattern: Option<String>,
    /// Further patterns for the same deck.
    pub more_patterns: Vec<String>,
    /// A generated deck uses up each list before it repeats from it.
    pub even: bool,
    /// A generated deck may have the same card twice.
    pub repeats: bool,
    /// A spreadsheet of a generated deck: its rows with anything in the column `keep` stay, and the rest are dealt
    /// anew.
    pub keep: Option<PathBuf>,
    /// A template for the fronts of cards.
    pub template: Option<PathBuf>,
    /// Which tab of the spreadsheet to read, by name or number.
    pub worksheet: Option<String>,
    /// What columns of a card spreadsheet are, each as `KEY=HEADER`, such as `text=Effect`.
    pub columns: Vec<String>,
    /// Prints the columns that Deckle does not know, though the spreadsheet has a text column.
    pub all_columns: bool,
    /// The title of a spreadsheet's deck, in place of its file's name.
    pub deck_title: Option<String>,
    /// The language of a file that does not say, such as `de` or `he`.
    pub lang: Option<String>,
    /// Prints only these cards, each named by its title or its number in the deck.
    pub cards: Vec<String>,
    /// Prints each design once, however many copies the deck has.
    pub distinct: bool,
    /// Also makes a tuck box for each deck.
    pub tuck_box: bool,
    /// How thick one card is, for the depth of that box.
    pub card_thickness: Length,
    /// Makes the fields, ticks and choices of sheets into form fields.
    pub fillable: bool,
    /// A print shop or virtual table to make files for, such as `game-crafter` or `lulu`.
    pub preset: Option<String>,
    /// The printer's ICC profile, for press files.
    pub icc: Option<PathBuf>,
    /// Makes each page of a CMYK press file one picture, in place of text and lines.
    pub raster: bool,
    /// Where a virtual table's pictures will be hosted; by default it loads them from the output folder.
    pub base_url: Option<String>,
    /// An earlier build: only cards that are new or changed since are printed.
    pub changed_since: Option<PathBuf>,
    /// Hears what the job is doing. It serves the program, and is no promise.
    #[doc(hidden)]
    pub observer: Observer,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            out: "output".into(),
            follows_output_link: false,
            paper: Size::A4,
            ink: Ink::Color,
            large_print: false,
            reverse_backs: false,
            copies: Vec::new(),
            format: None,
            dpi: 300.0,
            original_pictures: false,
            flip: None,
            back_right: Length::default(),
            back_down: Length::default(),
            seed: None,
            wording: None,
            font_paths: Vec::new(),
            templates: None,
            theme: None,
            force: false,
            players: None,
            only: Vec::new(),
            two_sided: false,
            prefilled: false,
            count: None,
            key: false,
            binding: None,
            page: None,
            signature: None,
            creep: Length::default(),
            spine: None,
            spreads: false,
            size: None,
            backs: None,
            layout: None,
            art_fit: None,
            bleed: None,
            gutter: Length::default(),
            draw: None,
            pattern: None,
            more_patterns: Vec::new(),
            even: false,
            repeats: false,
            keep: None,
            template: None,
            worksheet: None,
            columns: Vec::new(),
            all_columns: false,
            deck_title: None,
            lang: None,
            cards: Vec::new(),
            distinct: false,
            tuck_box: false,
            card_thickness: Length(0.32),
            fillable: false,
            preset: None,
            icc: None,
            raster: false,
            base_url: None,
            changed_since: None,
            observer: Observer::default(),
        }
    }
}

impl Options {
    pub(crate) fn file_format(&self) -> Format {
        self.format.unwrap_or(Format::Pdf)
    }

    pub(crate) fn card_bleed(&self) -> Length {
        self.bleed.unwrap_or_default()
    }
}

/// The ink to print with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Ink {
    /// The theme's colors.
    #[value(alias = "colour")]
    Color,
    /// Black, with no large fills.
    Mono,
    /// The theme's colors, with no large fills.
    Light,
}

/// The kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// For printing.
    Pdf,
    /// A picture of each page or card.
    Png,
    /// A drawing of each page or card.
    Svg,
    /// A deck's cards as a spreadsheet.
    Xlsx,
    /// A zine as an e-book.
    Epub,
    /// A zine as one web page.
    Html,
}

/// How a booklet is put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Binding {
    /// Folded in half and stapled.
    Saddle,
    /// Eight pages from one side of one sheet of paper.
    Mini,
    /// Only the reading copy.
    None,
    /// Glued into a cover with a spine.
    Perfect,
}

/// How cards get their backs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Backs {
    /// On the other side of the paper.
    Duplex,
    /// Beside the front, to fold and glue.
    Fold,
    /// Fronts only.
    None,
}

/// The design of a card's front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CardLayout {
    /// A title, an icon and text.
    Prompt,
    /// A picture above the text.
    Art,
    /// Rank and suit in the corners.
    Playing,
    /// The same as `oracle`.
    Tarot,
    /// A cost, art, a type line, rules, flavor and stats.
    Game,
    /// A picture over the whole card, with the words on a plate.
    FullArt,
    /// A framed emblem, with its number, name and meaning.
    Oracle,
}

/// How art meets its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ArtFit {
    /// The whole picture shows.
    Fit,
    /// It is cropped to fill the frame.
    Fill,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Xlsx => "xlsx",
            Self::Epub => "epub",
            Self::Html => "html",
        }
    }
}
