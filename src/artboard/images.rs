//! The pictures in a drawing: the card's own, and those that it links to.

use roxmltree::Node;

use super::drawing::{Drawing, href, label_of};
use super::edits::Edits;
use super::geometry::Matrix;
use crate::base::limits;
use crate::base::units::INCH;
use crate::base::{Code, Diagnostic};
use crate::files::File;
use crate::picture::{Picture, PictureFormat, pixels};
use crate::proof::{Fault, Finding, LEAST_DPI};
use crate::template::inkscape::percent_decoded;
use crate::typeset::draw;

impl<'a> Drawing<'a> {
    /// Puts in the file that an `<image>` links to, or the one in its label: `image: {{ card.art }}`.
    pub(super) fn embed(
        &self,
        image: Node<'a, 'a>,
        matrix: Matrix,
        edits: &mut Edits,
    ) -> Result<Option<Finding>, Diagnostic> {
        let labeled = label_of(image).and_then(|label| label.trim().strip_prefix("image:"));
        let link = labeled.or(href(image).map(|link| link.value())).unwrap_or_default().trim();
        if link.starts_with("data:") && labeled.is_none() {
            return Ok(None);
        }
        if link.is_empty() {
            edits.remove(image);
            return Ok(None);
        }
        let area = self.placement.area(image);
        let size = [area.width() * matrix.scale().0, area.height() * matrix.scale().1];
        let of_card = link
            .split_once("/picture/")
            .and_then(|(_, path)| self.input.resources.pictures.get(path.split('/').next()?));
        let bytes = match of_card {
            Some(picture) => draw(&self.typesetter.templates, picture, size, None)?,
            None => self.read(&percent_decoded(link))?,
        };
        edits.set(image, "href", PictureFormat::of(&bytes).unwrap_or(PictureFormat::Svg).data_url(&bytes));
        // Inkscape stretches a picture to its box, which suits only the one that it showed.
        let mut fit = image.attribute("preserveAspectRatio").unwrap_or_default();
        if (of_card.is_some() || labeled.is_some()) && ["", "none"].contains(&fit) {
            fit = if self.input.art.is_some_and(|art| link.ends_with(art)) && self.input.crops_art {
                "xMidYMid slice"
            } else {
                "xMidYMid meet"
            };
            edits.set(image, "preserveAspectRatio", fit);
        }
        let dpi = pixels(&bytes).ok().map(|pixels| resolution(pixels, size, fit));
        let part = if of_card.is_some() { "art" } else { link };
        Ok(dpi.filter(|dpi| *dpi < LEAST_DPI - 0.5).map(|dpi| Finding {
            fault: Fault::LowResolution { dpi },
            site: None,
            part: Some(part.into()),
            area: matrix.bounds(area),
        }))
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let (template, folder) = (self.input.template, &self.typesetter.templates.folder);
        let file = folder.read(&File::sibling(&template.inside, path), limits::ASSET_BYTES)?;
        let picture = Picture::new(file, folder, &template.source().start())?;
        if picture.format == PictureFormat::Template {
            return Err(Diagnostic::error(Code::Picture, "an SVG cannot link to a template")
                .hint("Name it as the card's `art`."));
        }
        Ok(picture.file.bytes)
    }
}

/// The dpi of a picture in a box of `size` millimeters, where `fit` is its `preserveAspectRatio`.
fn resolution((across, down): (u32, u32), size: [f64; 2], fit: &str) -> f64 {
    let (across, down) = (f64::from(across) * INCH / size[0], f64::from(down) * INCH / size[1]);
    if fit == "none" || fit.ends_with("slice") { across.min(down) } else { across.max(down) }
}
