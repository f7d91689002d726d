//! Sheets that take their layout from another, or their values from a spreadsheet.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::block::replace::{Replacements, replaced, used_ids};
use super::material::{Kind, Material, Sheet};
use super::resolver::Resolver;
use super::{filled, headings, prop};
use crate::base::{Code, Diagnostic, Findings, Reported, limits, suggest};
use crate::source::draft::{Keyed, Name, material as draft};

/// The sheets that cannot be finished until the other materials are resolved, by id.
pub struct Unfinished {
    sheets: Vec<(String, draft::Sheet)>,
    /// Of all materials, even those with mistakes.
    ids: Vec<String>,
}

impl Unfinished {
    pub fn among(drafts: &Keyed<draft::Material>) -> Self {
        let sheets =
            drafts.0.iter().filter_map(|(id, draft)| Some((id.value.clone(), prop::as_sheet(draft.as_ref()?)?)));
        let is_unfinished =
            |sheet: &draft::Sheet| sheet.like.is_some() || sheet.from.is_some() || !sheet.with.0.is_empty();
        Self {
            sheets: sheets.filter(|(_, sheet)| is_unfinished(sheet)).collect(),
            ids: drafts.0.iter().map(|(id, _)| id.value.clone()).collect(),
        }
    }

    /// Its mistakes are left with the resolver.
    pub fn finish(&self, materials: &mut [Material], resolver: &mut Resolver<'_>) {
        if self.lay_out(materials, resolver).is_err() {
            return;
        }
        let sources: Vec<_> =
            self.sheets.iter().filter_map(|(id, draft)| Some((&**id, draft.from.as_ref()?))).collect();
        for (id, draft) in &self.sheets {
            let (Some(from), Some(index)) = (&draft.from, position(materials, id)) else { continue };
            let sharers = sources.iter().filter(|(other, file)| other != id && file.value == from.value);
            let source = filled::Source {
                file: from,
                worksheet: draft.worksheet.as_deref(),
                shared_with: sharers.map(|(other, _)| *other).collect(),
            };
            let rows = filled::rows(&source, &materials[index], materials, resolver);
            let Material { kind, handling, .. } = &mut materials[index];
            // Each row is some player's already.
            handling.copies.take_if(|copies| copies.value.per_player > 0);
            if let (Kind::Sheet(sheet), Ok(rows)) = (kind, rows) {
                sheet.rows = Some(rows.into());
                // One whose rows name their own sheets has nothing to print blank.
                handling.zine = if sheet.blocks.is_empty() { Some(false) } else { handling.zine };
            }
        }
    }

    /// Each after the sheet that it is like.
    fn lay_out(&self, materials: &mut [Material], resolver: &mut Resolver<'_>) -> Result<(), Reported> {
        let mut waiting = Vec::new();
        let mut result = Ok(());
        for (id, draft) in &self.sheets {
            match (&draft.like, draft.with.0.first()) {
                (Some(like), _) => waiting.push((id, draft, like)),
                (None, Some((name, _))) => {
                    let error = Diagnostic::error(Code::MissingKey, "`with` needs `like`").at(&name.at);
                    result = resolver.fail(error.hint("Add `like:` and the id of the sheet whose blocks it replaces."));
                }
                (None, None) => {}
            }
        }
        while let Some((_, _, first)) = waiting.first() {
            let Some(next) = waiting.iter().position(|(.., like)| waiting.iter().all(|(id, ..)| **id != like.value))
            else {
                let error = Diagnostic::invalid("these sheets are `like` each other, without end").at(&first.at);
                return resolver.fail(error.hint("One of them needs `blocks` in place of `like`."));
            };
            let (id, draft, like) = waiting.remove(next);
            result = self.inherit(id, draft, like, materials, resolver).and(result);
        }
        result
    }

    fn inherit(
        &self,
        id: &str,
        draft: &draft::Sheet,
        like: &Name,
        materials: &mut [Material],
        resolver: &mut Resolver<'_>,
    ) -> Result<(), Reported> {
        if !self.ids.contains(&like.value) {
            let error = Diagnostic::error(Code::UnknownId, format!("there is no sheet `{}`", like.value)).at(&like.at);
            let sheets = materials.iter().filter(|other| other.id != id && other.plain_sheet().is_some());
            return resolver.fail(error.hint(suggest(&like.value, sheets.map(|other| other.id.as_str()))));
        }
        let (own, base) = position(materials, id).zip(position(materials, &like.value)).ok_or(Reported)?;
        let Some(layout) = materials[base].plain_sheet().cloned() else {
            return resolver.invalid(&like.at, format!("`{}` is not a sheet or board", like.value));
        };
        let (theme, template) = (materials[base].theme.clone(), materials[base].template.clone());
        let has_own_theme = materials[base].handling.theme.clone();
        let material = &mut materials[own];
        let Kind::Sheet(sheet) = &mut material.kind else { return Err(Reported) };
        take_layout(sheet, &layout, draft, like, resolver)?;
        if material.handling.theme.is_none() {
            (material.theme, material.handling.theme) = (theme, has_own_theme);
        }
        material.template = material.template.take().or(template);
        // A zine prints sheets blank, and has this one's layout already.
        if draft.from.is_some() || !headings::check_blocks(&sheet.blocks).is_empty() {
            material.handling.zine = Some(false);
        }
        Ok(())
    }
}

fn position(materials: &[Material], id: &str) -> Option<usize> {
    materials.iter().position(|material| material.id == id)
}

/// The sheet's own blocks follow the layout's, and its own keys win.
fn take_layout(
    sheet: &mut Sheet,
    layout: &Sheet,
    draft: &draft::Sheet,
    like: &Name,
    resolver: &mut Resolver<'_>,
) -> Result<(), Reported> {
    let mut with = Replacements::new();
    for (name, replacement) in &draft.with.0 {
        let drafts = replacement.as_ref().map_or(&[][..], |replacement| replacement.0.as_slice());
        with.insert(name.value.clone(), resolver.blocks(drafts).pop());
    }
    let mut found = HashSet::new();
    let mut blocks = resolver.ok(replaced(&layout.blocks, &with, &mut found))?;
    for (name, _) in draft.with.0.iter().filter(|(name, _)| !found.contains(&name.value)) {
        let message = format!("the sheet `{}` has no `use: {}` to replace", like.value, name.value);
        let hint = match IndexSet::<&str>::from_iter(used_ids(&layout.blocks)) {
            ids if ids.is_empty() => "Move the block under the game's `blocks`, and put `use:` in its place.".into(),
            ids if ids.contains(&*name.value) => "It lies inside a block that is replaced too.".into(),
            ids => suggest(&name.value, ids),
        };
        resolver.report(Diagnostic::error(Code::UnknownId, message).at(&name.at).hint(hint));
    }
    blocks.append(&mut sheet.blocks);
    if blocks.iter().map(|block| block.extent).sum::<usize>() > limits::BLOCKS {
        return resolver.fail(limits::exceeded("the number of blocks on this sheet", limits::BLOCKS).at(&like.at));
    }
    sheet.blocks = blocks;
    sheet.orientation = sheet.orientation.or(layout.orientation);
    sheet.size = sheet.size.or(layout.size);
    sheet.fit |= layout.fit;
    sheet.masthead = draft.masthead.unwrap_or(layout.masthead);
    sheet.prefill = draft.prefill.unwrap_or(sheet.prefill || layout.prefill);
    Ok(())
}
