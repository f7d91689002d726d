//! A deck for Tabletop Simulator: sheets of faces, their backs, and a saved object that loads them.

use indexmap::IndexSet;

use crate::base::Diagnostic;
use crate::export::{self, tts};
use crate::impose::atlas::Limits;
use crate::jobs::deck::Order;
use crate::jobs::log::Log;
use crate::jobs::run::Output;
use crate::jobs::studio::Studio;
use crate::source::draft::preset::Atlas;
use crate::typeset::Page;

impl Studio<'_> {
    pub(super) fn atlas(
        &self,
        order: &Order<'_>,
        folder: &str,
        atlas: &Atlas,
        advice: Diagnostic,
        log: &mut Log,
    ) -> Option<()> {
        let [columns, rows, pixels] = [atlas.columns.0, atlas.rows.0, atlas.pixels.0].map(|most| most as usize);
        let limits = Limits { columns, rows, pixels, dpi: self.options.dpi };
        let (material, size, faces) = (order.material(), order.press.design.page.size, order.faces(&order.all()));
        let pages = order.press.print_all(&faces.distinct, |_, page, _| Some(page), log)?;

        // Copies of a card share a slot.
        let mut slots = IndexSet::new();
        let slot_of: Vec<usize> = faces.fronts.iter().zip(&faces.backs).map(|pair| slots.insert_full(pair).0).collect();
        let slots: Vec<(&Page, &Page)> = slots.iter().map(|(front, back)| (&pages[**front], &pages[**back])).collect();

        let write = |name: &str, bytes: Result<Vec<u8>, Diagnostic>, log: &mut Log| {
            let output =
                Output { name: &format!("{folder}/{name}"), role: "export", material: Some(&material.id), pages: None };
            self.outlet.write(output, &log.ok(bytes)?, log)?;
            Some(self.address(folder, name))
        };
        let has_one_back = faces.backs.iter().all(|back| *back == faces.backs[0]);
        let first_back = slots.first()?.1;
        let shared_back = match has_one_back {
            true => Some(write("back.png", export::png(first_back, limits.atlas(1, size).dpi(size)), log)?),
            false => None,
        };
        let chunks: Vec<_> = (1..).zip(slots.chunks(limits.cards_per_sheet())).collect();
        let sheets = log.each(&chunks, |(number, slots): &(usize, _), log| {
            let grid = limits.atlas(slots.len(), size);
            let (fronts, backs): (Vec<&Page>, Vec<&Page>) = slots.iter().copied().unzip();
            let faces = write(&format!("faces-{number}.png"), export::atlas_png(&fronts, first_back, grid), log)?;
            let backs = match &shared_back {
                Some(address) => address.clone(),
                None => write(&format!("backs-{number}.png"), export::atlas_png(&backs, first_back, grid), log)?,
            };
            Some(tts::Sheet { faces, backs, has_one_back, grid })
        });
        let sheets: Vec<tts::Sheet> = sheets.into_iter().collect::<Option<_>>()?;

        let per_sheet = limits.cards_per_sheet();
        let cards = order.cards.iter().zip(slot_of).map(|(card, slot)| (&**card, slot / per_sheet, slot % per_sheet));
        let object = tts::saved_object(&material.title.plain(), &sheets, cards);
        write(&format!("{}.json", material.id), Ok(object), log)?;
        let advice = advice.hint(format!("Copy {folder}/{}.json into the game's `Saves/Saved Objects`.", material.id));
        log.add(advice.hint(match &self.options.base_url {
            Some(url) => format!("Upload the folder {folder} to {url}."),
            None => {
                "It loads the pictures from this disk. For others to see them, host them and give --base-url.".into()
            }
        }));
        Some(())
    }

    /// Where the game will find a picture. It knows no relative paths.
    fn address(&self, folder: &str, name: &str) -> String {
        if let Some(url) = &self.options.base_url {
            return format!("{}/{}/{name}", url.trim_end_matches('/'), folder.replace(' ', "%20"));
        }
        let path = self.options.out.join(&self.game.id).join(folder).join(name);
        let path = std::path::absolute(&path).unwrap_or(path);
        format!("file:///{}", path.to_string_lossy().trim_start_matches('/'))
    }
}
