//! Finds the preset that was asked for, and what it makes of the other options.

use std::sync::{Arc, LazyLock};

use crate::base::options::{Backs, Binding, Format, Options};
use crate::base::units::Size;
use crate::base::{Code, Diagnostic, suggest};
use crate::export::{Inks, Standard};
use crate::files::{Files, Folder, Input};
pub use crate::source::draft::preset::{PageRange, Pixels, Preset, Product};
use crate::source::draft::{Draft, Keyed, Reader};
use crate::source::{Wording, yaml};
use crate::view::PageSetup;

static PRESETS: LazyLock<Vec<(String, Preset)>> = LazyLock::new(|| {
    let (mut errors, mut wording) = (Vec::new(), Wording::default());
    let file = Folder::built_in("data").read("presets.yaml", u64::MAX).ok();
    let root = file.and_then(|file| yaml::parse(&file.name, &file.bytes, &mut errors).ok());
    let presets = root.and_then(|root| Keyed::<Preset>::read(&root, &mut Reader::new(&mut errors, &mut wording)).ok());
    debug_assert!(errors.is_empty(), "{errors:?}");
    let presets = presets.into_iter().flat_map(|presets| presets.0).filter_map(|(key, preset)| Some((key, preset?)));
    presets.map(|(key, preset)| (preset.id.clone().unwrap_or(key.value), preset)).collect()
});

/// What a job makes, and so which presets it takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Cards,
    Zine,
}

/// The values of [`Options::preset`] for [`deck`](crate::deck).
pub fn card_presets() -> Vec<&'static str> {
    presets_for(Subject::Cards).map(|(id, _)| id.as_str()).collect()
}

/// The values of [`Options::preset`] for [`zine`](crate::zine).
pub fn zine_presets() -> Vec<&'static str> {
    presets_for(Subject::Zine).map(|(id, _)| id.as_str()).collect()
}

fn presets_for(subject: Subject) -> impl Iterator<Item = &'static (String, Preset)> {
    let is_zine = |preset: &Preset| matches!(preset.makes, Product::Book | Product::Downloads);
    PRESETS.iter().filter(move |(_, preset)| is_zine(preset) == (subject == Subject::Zine))
}

/// A preset, ready for one run.
pub struct Vendor {
    pub id: &'static str,
    pub preset: &'static Preset,
    /// Where the vendor takes CMYK.
    pub inks: Option<Inks>,
}

impl Vendor {
    /// The preset that the options name, if they name one.
    pub fn asked(files: &Arc<dyn Files>, options: &Options, subject: Subject) -> Result<Option<Self>, Diagnostic> {
        let find = |asked: &String| {
            presets_for(subject).find(|(id, _)| id == asked).ok_or_else(|| {
                Diagnostic::error(Code::Option, format!("this command has no preset `{asked}`"))
                    .hint(suggest(asked, presets_for(subject).map(|(id, _)| id.as_str())))
            })
        };
        let found = options.preset.as_ref().map(find).transpose()?;
        let ink_limit = found.and_then(|(_, preset)| preset.ink_limit).map(|limit| limit.count());
        let flag = options.icc.as_ref().map(|_| "--icc").or(options.raster.then_some("--raster"));
        if let (Some(flag), None) = (flag, ink_limit) {
            let in_cmyk = presets_for(subject).filter(|(_, preset)| preset.ink_limit.is_some());
            let ids: Vec<&str> = in_cmyk.map(|(id, _)| id.as_str()).collect();
            let error =
                Diagnostic::error(Code::Option, format!("{flag} is for CMYK press files, and this run makes none"));
            return Err(error.hint(format!("Leave it out, or use --preset {}.", ids.join(" or "))));
        }
        let inks = |limit| match &options.icc {
            None => Inks::built_in(limit),
            Some(path) => {
                let file = Input::at(files, path)?.file;
                Inks::of_profile(file.bytes, limit).map_err(|error| error.in_file(file.name))
            }
        };
        let mut inks = ink_limit.map(inks).transpose()?;
        if let Some(inks) = &mut inks {
            // DriveThru names the older edition for books, and the newer for cards.
            inks.edition = if subject == Subject::Zine { Standard::Of2001 } else { Standard::Of2003 };
            inks.is_raster = options.raster;
        }
        Ok(found.map(|(id, preset)| Self { id, preset, inks }))
    }

    /// The options with the vendor's figures in place of the user's.
    pub fn settle(&self, asked: &Options) -> Options {
        let (makes, dpi) = (self.preset.makes, f64::from(self.preset.dpi.0));
        if makes == Product::Downloads {
            // Buyers have other printers than this one.
            let (back_right, back_down, reverse_backs, spreads) = Default::default();
            return Options {
                format: Some(Format::Pdf),
                back_right,
                back_down,
                reverse_backs,
                spreads,
                ..asked.clone()
            };
        }
        let is_pdf = matches!(makes, Product::Cards | Product::Book);
        Options {
            format: Some(if is_pdf { Format::Pdf } else { Format::Png }),
            dpi: if is_pdf { asked.dpi.max(dpi) } else { dpi },
            bleed: Some(self.preset.bleed),
            // A card that is not a picture by itself always has a back.
            backs: if makes == Product::Pictures { asked.backs } else { Some(Backs::Duplex) },
            binding: asked.binding.filter(|binding| matches!(binding, Binding::Saddle | Binding::Perfect)),
            ..asked.clone()
        }
    }

    /// Says which of the user's choices gave way.
    pub fn overruled(&self, asked: &Options) -> Vec<Diagnostic> {
        let (usual, settled) = (Options::default(), self.settle(asked));
        let is_printed_here = self.preset.makes == Product::Downloads;
        let overruled = [
            ("--format", asked.format.is_some() && asked.format != settled.format),
            ("--dpi", asked.dpi != usual.dpi && asked.dpi != settled.dpi),
            ("--bleed", asked.bleed.is_some() && asked.bleed != settled.bleed),
            ("--gutter", asked.gutter != usual.gutter),
            ("--backs", asked.backs.is_some() && asked.backs != settled.backs),
            ("--binding", asked.binding != settled.binding),
            ("--spreads", asked.spreads && !is_printed_here),
            ("--signature", asked.signature.is_some() && !is_printed_here),
            ("--creep", asked.creep != usual.creep && !is_printed_here),
        ];
        let warn = |flag: &str| {
            let (id, dpi) = (self.id, settled.dpi);
            let message = match flag {
                "--dpi" if asked.dpi < dpi => {
                    format!("--dpi {} is too coarse for --preset {id}, so {dpi} is used", asked.dpi)
                }
                "--dpi" => format!("--dpi {} is not used: --preset {id} needs exactly {dpi}", asked.dpi),
                _ => format!("{flag} has no effect with --preset {id}"),
            };
            Diagnostic::warning(Code::Option, message)
        };
        overruled.into_iter().filter(|(_, is_overruled)| *is_overruled).map(|(flag, _)| warn(flag)).collect()
    }

    /// The vendor's own size that `size` all but is, as half of A4 is A5.
    pub fn usual_size(&self, size: Size) -> Size {
        let is_close = |usual: &Size| (usual.width - size.width).abs().max((usual.height - size.height).abs()) < 1.0;
        self.preset.sizes.iter().copied().find(is_close).unwrap_or(size)
    }

    pub fn page(&self, size: Size) -> PageSetup {
        PageSetup { size, bleed: self.preset.bleed.0, safe: self.preset.safe.0, inner: 0.0 }
    }

    /// What to do with the files, and how far to trust them.
    pub fn advice(&self, headline: String) -> Diagnostic {
        let note = Diagnostic::note(Code::Printing, headline);
        let note = match &self.inks {
            Some(inks) => {
                let note = note.hint(format!(
                    "It is in printing inks (CMYK) for “{}”, with at most {} % ink.",
                    inks.name, inks.limit
                ));
                note.hint(match inks.standard() {
                    Some(standard) => {
                        format!("It is written as {}, but has had no preflight (a shop's own check).", standard.name())
                    }
                    None => "It is not PDF/X-1a, which needs an ICC profile of version 2. This one is newer.".into(),
                })
            }
            None => note,
        };
        note.hint(format!("Vendors change their figures. These follow {}.", self.preset.source))
    }
}
