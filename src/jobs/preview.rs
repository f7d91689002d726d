//! Pages in memory, a few at a time, even when the proof fails.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use typst::layout::{Frame, FrameItem};
use typst::utils::hash128;

use super::run::{Purpose, Run};
use super::studio::Studio;
use crate::base::limits;
use crate::base::options::{Format, Options};
use crate::base::report::{MaterialInfo, Report};
use crate::base::units::{INCH, MARGIN};
use crate::base::{Code, Diagnostic};
use crate::export;
use crate::files::Input;
use crate::game::Game;
use crate::game::zine::Zine;
use crate::impose::compose::flattened;
use crate::proof::Rect;
use crate::typeset::{Page, size_of};

/// The reserved ids, which a preview offers beside the materials.
const PACK: &str = "pack";
const ZINE: &str = "zine";
/// A steady seed, so that only edits change a page.
const SEED: &str = "preview";
/// Typst's caches make a small edit quick. What this many layouts have not used is dropped.
const LAYOUTS_CACHED: usize = 12;
const MOST_PIXELS: f64 = 16e6;

/// A game, spreadsheet or zine file, read and ready to lay out. See [`preview`].
#[non_exhaustive]
pub struct Preview {
    /// What reading it found. With an error here, there are no materials.
    pub report: Report,
    /// Its name.
    pub title: String,
    /// What can be shown: its materials, then `pack` and `zine` where it has them.
    pub materials: Vec<MaterialInfo>,
    /// How many can play, if it says.
    pub players: Option<RangeInclusive<u32>>,
    source: String,
    options: Options,
    /// `None` for a zine file.
    game: Option<Arc<Game>>,
}

/// Some pages of a material.
#[derive(Debug)]
#[non_exhaustive]
pub struct Proofs {
    /// All that was found, on these pages or elsewhere.
    pub report: Report,
    /// How many pages the material has. A deck has one for each distinct front and back.
    pub count: usize,
    /// The index of the first of `pages`.
    pub first: usize,
    /// None if an error kept them from being laid out.
    pub pages: Vec<ProofPage>,
}

/// A page as it was laid out. Lengths are millimeters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProofPage {
    /// Of the trim.
    pub width: f64,
    /// Of the trim.
    pub height: f64,
    /// How far the picture runs past the trim, on each side.
    pub bleed: f64,
    /// How far inside the trim text must stay.
    pub safe: f64,
    /// What the proof found, and where: left, top, width and height, from the trim's top left corner.
    pub findings: Vec<(Diagnostic, [f64; 4])>,
    page: Page,
}

/// What a previewing run keeps in place of files.
#[derive(Default)]
pub struct Kept {
    /// Every page that was proofed, passed or not.
    pub proofed: Vec<ProofPage>,
    /// The pages of the files that would have been written.
    pub written: Vec<Page>,
    /// How many faces the deck has, if it was a deck.
    pub faces: Option<usize>,
    pub pdf: Option<Vec<u8>>,
}

/// Reads a game, spreadsheet or zine file, to lay out its pages in memory. Nothing is written.
///
/// ```
/// let preview = deckle::internal::preview("examples/night-ferry", &deckle::Options::default());
/// let proofs = preview.pages("questions", 0..2);
/// assert_eq!(proofs.pages.len(), 2);
/// assert!(proofs.pages[0].png(96.0).unwrap().starts_with(b"\x89PNG"));
/// ```
pub fn preview(source: &str, options: &Options) -> Preview {
    let (report, read) = Run::asking(options, |run, log| {
        let input = log.ok(Input::find(source))?;
        if Zine::is_zine_file(&input) {
            let zine = run.loader().load_zine(&input, run.wording(log), &mut log.diagnostics).ok()?;
            return Some((zine.front.title.plain(), None));
        }
        run.game(source, log).map(|game| (game.title.plain(), Some(Arc::new(game))))
    });
    let materials = read.as_ref().map(|(title, game)| showable(title, game.as_deref())).unwrap_or_default();
    let (title, game) = read.unwrap_or_default();
    let span = game.as_ref().and_then(|game| game.players.as_ref()).map(|(span, _)| *span);
    let players = span.map(|span| span.least as u32..=span.most.map_or(limits::PLAYERS, |most| most as u32));
    Preview { report, title, materials, players, source: source.into(), options: options.clone(), game }
}

fn showable(title: &str, game: Option<&Game>) -> Vec<MaterialInfo> {
    let whole = |id: &'static str| MaterialInfo { id: id.into(), kind: id, title: title.into() };
    let Some(game) = game else { return vec![whole(ZINE)] };
    let materials = game.materials.iter().map(super::questions::material_info);
    let pack = (game.materials.len() > 1).then(|| whole(PACK));
    materials.chain(pack).chain((!game.rules.is_empty()).then(|| whole(ZINE))).collect()
}

impl Preview {
    /// Lays out at least the `wanted` pages of one of [`Self::materials`]: of a deck only those, else all.
    pub fn pages(&self, material: &str, wanted: Range<usize>) -> Proofs {
        let cards = (material != PACK && material != ZINE).then(|| wanted.clone());
        let (report, kept) = self.run(material, |role| Purpose::Pages { role, cards });
        let (faces, mut pages) = (kept.faces, kept.into_pages(report.succeeded()));
        let Some(count) = faces else { return Proofs { report, count: pages.len(), first: 0, pages } };
        // With some cards missing, the others would take their places.
        if pages.len() != (wanted.start..wanted.end.min(count)).len() {
            pages.clear();
        }
        Proofs { report, count, first: wanted.start, pages }
    }

    /// The PDF that a build would write for one of [`Self::materials`].
    ///
    /// # Errors
    /// The report, if the build would fail or has no such file.
    pub fn pdf(&self, material: &str) -> Result<Vec<u8>, Report> {
        let (report, kept) = self.run(material, |role| Purpose::Pdf { role });
        kept.pdf.filter(|_| report.succeeded()).ok_or(report)
    }

    fn run(&self, material: &str, purpose: impl FnOnce(&'static str) -> Purpose) -> (Report, Kept) {
        if !self.report.succeeded() {
            return (self.report.clone(), Kept::default());
        }
        let mut options = Options { format: Some(Format::Pdf), only: Vec::new(), ..self.options.clone() };
        let role = match material {
            ZINE => "reading",
            PACK => PACK,
            _ => {
                options.only.push(material.into());
                options.seed.get_or_insert_with(|| SEED.into());
                "material"
            }
        };
        let (mut report, kept) = Run::previewing(purpose(role), &options, |run, log| {
            log.diagnostics.clone_from(&self.report.diagnostics);
            match self.game.clone().filter(|_| material != ZINE) {
                None => super::zine::make(run, &[&self.source], log),
                Some(game) => Studio::new(run, game, Vec::new(), log).and_then(|studio| {
                    if !options.only.iter().all(|id| studio.game.materials.iter().any(|known| known.id == *id)) {
                        return log
                            .fail(Diagnostic::error(Code::UnknownId, format!("there is no material `{material}`")));
                    }
                    studio.build(&self.source, log)
                }),
            };
            Some(std::mem::take(&mut log.kept))
        });
        report.diagnostics.retain(|found| !found.is(Code::Printing));
        rayon::spawn(|| comemo::evict(LAYOUTS_CACHED));
        (report, kept.unwrap_or_default())
    }
}

impl Kept {
    pub fn absorb(&mut self, other: Self) {
        self.proofed.extend(other.proofed);
        self.written.extend(other.written);
        self.faces = self.faces.or(other.faces);
        self.pdf = self.pdf.take().or(other.pdf);
    }

    /// What would be written, with what its proof knew; or, short of that, what was proofed.
    fn into_pages(self, passed: bool) -> Vec<ProofPage> {
        if self.faces.is_some() || !passed {
            return self.proofed;
        }
        let proofed: std::collections::HashMap<u128, &ProofPage> =
            self.proofed.iter().map(|page| (page.fingerprint(), page)).collect();
        let known = |page: &Page| {
            let bare = ProofPage::new(page, MARGIN, Vec::new());
            proofed.get(&bare.fingerprint()).map_or(bare, |page| (*page).clone())
        };
        self.written.iter().map(known).collect()
    }
}

/// A hash of the ink alone. A frame's own hash covers places in generated source, which shift with every edit.
fn looks(frame: &Frame) -> u128 {
    let of_item = |item: &FrameItem| match item {
        FrameItem::Group(group) => hash128(&(looks(&group.frame), group.transform, &group.clip)),
        FrameItem::Text(text) => {
            let glyphs = text.glyphs.iter().map(|at| (at.id, at.x_advance, at.x_offset, at.y_advance, at.y_offset));
            hash128(&(&text.font, text.size, &text.fill, &text.stroke, Vec::from_iter(glyphs)))
        }
        FrameItem::Shape(shape, _) => hash128(shape),
        FrameItem::Image(image, size, _) => hash128(&(image, size)),
        FrameItem::Link(..) | FrameItem::Tag(_) => 0,
    };
    hash128(&(frame.size(), Vec::from_iter(frame.items().map(|(at, item)| (at, of_item(item))))))
}

impl ProofPage {
    pub(super) fn new(page: &Page, safe: f64, findings: Vec<(Diagnostic, Rect)>) -> Self {
        let placed = |(found, area): (Diagnostic, Rect)| (found, [area.left, area.top, area.width(), area.height()]);
        let (size, findings) = (size_of(page), findings.into_iter().map(placed).collect());
        let bleed = page.bleed.left.to_mm();
        Self { width: size.width, height: size.height, bleed, safe, findings, page: flattened(page) }
    }

    /// Pages with one fingerprint look the same. It holds only within one run of a program.
    pub fn fingerprint(&self) -> u128 {
        hash128(&(looks(&self.page.frame), self.page.bleed))
    }

    /// Draws it, with its bleed; at less than `dpi` if it would be too large for a screen.
    ///
    /// # Errors
    /// If the picture cannot be encoded.
    pub fn png(&self, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
        let square_inches = (self.width + 2.0 * self.bleed) * (self.height + 2.0 * self.bleed) / (INCH * INCH);
        export::png(&self.page, dpi.max(10.0).min((MOST_PIXELS / square_inches).sqrt()))
    }
}
