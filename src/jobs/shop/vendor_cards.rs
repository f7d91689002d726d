//! A deck as a print shop takes it: a picture of each card, or one press file.

use typst::model::DocumentInfo;

use super::preset::{Product, Vendor};
use crate::base::options::Backs;
use crate::base::{Code, Diagnostic};
use crate::export::{self, Inks};
use crate::jobs::counted;
use crate::jobs::deck::Order;
use crate::jobs::log::Log;
use crate::jobs::run::Output;
use crate::jobs::studio::Studio;
use crate::text::Text;

impl Studio<'_> {
    /// Makes the copies at `wanted` for a vendor.
    pub(in crate::jobs) fn vendor_cards(
        &self,
        order: &Order<'_>,
        wanted: &[usize],
        vendor: &Vendor,
        log: &mut Log,
    ) -> Option<()> {
        let (material, size, preset) = (order.material(), order.press.design.page.size, vendor.preset);
        if !preset.sizes.is_empty() && !preset.sizes.iter().any(|known| known.fits(size) && size.fits(*known)) {
            let known: Vec<String> = preset.sizes.iter().map(|size| size.name()).collect();
            let message = format!("the figures for {} are for {} cards, not {size}", preset.name, known.join(" and "));
            let warning = Diagnostic::warning(Code::Preset, message).at(&material.title.at);
            log.add(warning.hint("These get the same bleed and safe area. Compare them with the vendor's template."));
        }
        let name = format!("{}-{}", material.id, vendor.id);
        let headline = format!("{}: {} for {}", material.id, counted(wanted.len(), "card"), preset.name);
        match (preset.makes, &preset.atlas, &vendor.inks) {
            (Product::Atlas, Some(atlas), _) => self.atlas(order, &name, atlas, vendor.advice(headline), log),
            (Product::Cards, _, Some(inks)) => {
                let name = if wanted.len() < order.cards.len() { format!("{name}-changes") } else { name };
                self.press_cards(order, wanted, &name, inks, log)?;
                log.add(vendor.advice(format!("{headline}, each back before its front")));
                Some(())
            }
            _ => {
                self.card_images(order, wanted, &name, log);
                let advice = vendor.advice(headline);
                let lacks_backs = order.backs == Backs::None && self.options.backs.is_none();
                log.add(if lacks_backs { advice.hint("For backs in the theme, add --backs duplex.") } else { advice });
                Some(())
            }
        }
    }

    fn press_cards(&self, order: &Order<'_>, wanted: &[usize], name: &str, inks: &Inks, log: &mut Log) -> Option<()> {
        let (material, faces) = (order.material(), order.faces(wanted));
        let separate = |_, page, log: &mut Log| log.ok(inks.separate(&page, self.options.dpi));
        let plates = order.press.print_all(&faces.distinct, separate, log)?;
        let pages: Vec<usize> =
            faces.backs.iter().zip(&faces.fronts).flat_map(|(back, front)| [*back, *front]).collect();
        let (game, deck) = (self.game.title.plain(), material.title.plain());
        let info = DocumentInfo {
            title: Some(if game == deck { game } else { format!("{game}: {deck}") }.into()),
            author: self.game.authors.iter().map(Text::plain).map(Into::into).collect(),
            ..DocumentInfo::default()
        };
        let bytes = log.ok(export::press_pdf(&plates, &pages, inks, &info, &self.game.lang))?;
        let output = Output {
            name: &format!("{name}.pdf"),
            role: "press",
            material: Some(&material.id),
            pages: Some(pages.len()),
        };
        self.outlet.write(output, &bytes, log)
    }
}
