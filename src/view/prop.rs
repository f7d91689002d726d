//! Handouts and tents, as templates see them.

use serde::Serialize;

use super::document::uses_icons;
use super::sheet::{Setting, SheetView};
use super::{Resources, View};
use crate::base::units::Size;
use crate::game::material::Sheet;
use crate::game::prop::Handout;
use crate::game::{Game, Material};

#[derive(Serialize)]
pub struct WithHandout<'a> {
    pub sheet: SheetView,
    handout: HandoutView<'a>,
}

#[derive(Serialize)]
struct HandoutView<'a> {
    #[serde(flatten)]
    keys: &'a Handout,
    /// What is to be cut out, unless it is the whole page.
    size: Option<Size>,
    /// Whether the handout itself has icons that need credit.
    has_icons: bool,
}

#[derive(Serialize)]
pub struct WithTents {
    sheet: SheetView,
    /// The front of each, and its back if that differs.
    tents: Vec<SheetView>,
    /// Of one face.
    size: Size,
}

pub fn handout<'a>(
    resources: &mut Resources,
    game: &'a Game,
    (material, sheet, keys): (&Material, &Sheet, &'a Handout),
    size: Option<Size>,
    setting: Setting<'_>,
) -> View<'a, WithHandout<'a>> {
    let sheet = SheetView::of(resources, game, material, sheet, setting);
    let handout = HandoutView { keys, size, has_icons: uses_icons(&(&sheet, keys)) };
    View::new(resources, game, &material.theme, setting.page, WithHandout { sheet, handout })
}

pub fn tents<'a>(
    resources: &mut Resources,
    game: &'a Game,
    (material, sheet): (&Material, &Sheet),
    copies: &[(&Material, &Sheet)],
    size: Size,
    setting: Setting<'_>,
) -> View<'a, WithTents> {
    let sheet = SheetView::of(resources, game, material, sheet, setting);
    let tents = copies.iter().map(|(copy, own)| SheetView::of(resources, game, copy, own, setting)).collect();
    View::new(resources, game, &material.theme, setting.page, WithTents { sheet, tents, size })
}
