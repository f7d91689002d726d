//! A zine as a print shop takes it: single pages in order, with bleed.

use super::preset::Vendor;
use crate::export;
use crate::impose::compose::{Side, cover_spread, flattened};
use crate::jobs::counted;
use crate::jobs::log::Log;
use crate::jobs::run::Output;
use crate::jobs::studio::{Studio, info};
use crate::typeset::{Document, Page, size_of};

/// About the most pages that shops staple.
const MOST_STAPLED: usize = 48;

impl Studio<'_> {
    pub(in crate::jobs) fn vendor_zine(&self, zine: &Document, vendor: &Vendor, log: &mut Log) -> Option<()> {
        let pages: Vec<Page> = zine.pages().iter().map(flattened).collect();
        let (name, size) = (format!("zine-{}", vendor.id), size_of(pages.first()?));
        let advice =
            vendor.advice(format!("{name}: {} of {size} for {}", counted(pages.len(), "page"), vendor.preset.name));
        match &pages[..] {
            [front, inside @ .., back] if vendor.preset.cover_apart => {
                // A blank at each end keeps every page on its side of the spread, under its own number.
                let blank = [Page { bleed: front.bleed, ..Side::new(size).finish() }];
                self.press_file(zine, &[&blank[..], inside, &blank].concat(), &name, vendor, log)?;
                let cover = if self.is_rtl() { cover_spread(front, back) } else { cover_spread(back, front) };
                self.press_file(zine, &[cover], &format!("{name}-cover"), vendor, log)?;
                let advice = advice.hint(format!("{name}-cover is back and front in one, with no spine, for staples."));
                let glued = "A book this thick is usually glued, and needs a cover from the vendor's template.";
                log.add(if pages.len() > MOST_STAPLED { advice.hint(glued) } else { advice });
            }
            _ => {
                self.press_file(zine, &pages, &name, vendor, log)?;
                log.add(advice.hint("The count includes the cover."));
            }
        }
        Some(())
    }

    fn press_file(&self, zine: &Document, pages: &[Page], name: &str, vendor: &Vendor, log: &mut Log) -> Option<()> {
        let bytes = match &vendor.inks {
            Some(inks) => {
                let plates = log.each(pages, |page, log| log.ok(inks.separate(page, self.options.dpi)));
                let plates: Vec<_> = plates.into_iter().collect::<Option<_>>()?;
                export::press_pdf(&plates, &Vec::from_iter(0..pages.len()), inks, info(zine), &self.game.lang)
            }
            None => export::srgb_pdf(pages, info(zine)),
        };
        let output = Output { name: &format!("{name}.pdf"), role: "press", material: None, pages: Some(pages.len()) };
        self.outlet.write(output, &log.ok(bytes)?, log)
    }
}
