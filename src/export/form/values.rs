//! What is `written` on a page becomes the value of the field that it lies in.

use super::field::{Field, Kind};
use crate::base::Rect;
use crate::engine::marks::Mark;

pub const WRITTEN: &str = "written";

/// `fields` are those of the page that has these marks.
pub fn take(marks: &[Mark<'_>], bleed: f64, fields: &mut [Field]) {
    for mark in marks {
        let Mark::Box { label, area, marks, .. } = mark else { continue };
        if label != WRITTEN {
            take(marks, bleed, fields);
            continue;
        }
        let runs = runs(marks);
        if runs.is_empty()
            && let Some(Field { kind: Kind::Tick { is_on }, .. }) = around(area.moved(bleed, bleed), fields)
        {
            *is_on = true;
        }
        let mut last: Option<Rect> = None;
        for (area, words) in runs {
            let Some(field) = around(area.moved(bleed, bleed), fields) else { continue };
            if !field.value.is_empty() && last.is_some_and(|last| area.top > last.bottom) {
                field.value = format!("{}\n", field.value.trim_end());
            } else if last.is_some_and(|last| area.left - last.right > SPACE) && !words.starts_with(' ') {
                field.value = format!("{} ", field.value.trim_end());
            }
            field.value = format!("{}{words}", field.value.trim_start());
            last = Some(area);
        }
    }
}

/// Runs further apart than this many millimeters have a space between them, which is no mark.
const SPACE: f64 = 0.3;

fn runs<'a>(marks: &[Mark<'a>]) -> Vec<(Rect, &'a str)> {
    let of_mark = |mark: &Mark<'a>| match mark {
        Mark::Text(text) => vec![(text.area, text.words)],
        Mark::Box { marks, .. } => runs(marks),
        _ => Vec::new(),
    };
    marks.iter().flat_map(of_mark).collect()
}

/// The field whose middle is nearest, of those that hold the middle of an area.
fn around(area: Rect, fields: &mut [Field]) -> Option<&mut Field> {
    let middle = |area: Rect| ((area.left + area.right) / 2.0, (area.top + area.bottom) / 2.0);
    let (x, y) = middle(area);
    let holds = |area: Rect| (area.left..=area.right).contains(&x) && (area.top..=area.bottom).contains(&y);
    let distance = |field: &Field| (middle(field.area).0 - x).hypot(middle(field.area).1 - y);
    fields.iter_mut().filter(|field| holds(field.area)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
