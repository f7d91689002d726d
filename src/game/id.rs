//! Ids, which name files and folders on every system.

use crate::base::{Code, Diagnostic, Findings};
use crate::files::names::troubles_windows;
use crate::source::draft::{Name, Reader};
use crate::text::slug;

fn is_safe_name(name: &str) -> bool {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_ .".contains(c));
    is_plain && name.len() <= 100 && name.starts_with(char::is_alphanumeric) && !troubles_windows(name)
}

/// A name that every file system takes; `kind` stands in where nothing of `name` can.
pub fn file_name(name: &str, kind: &str) -> String {
    if is_safe_name(name) {
        return name.into();
    }
    let short = slug(&name.chars().take(20).collect::<String>());
    let qualified = format!("{short}-{kind}");
    [slug(name), short, qualified].into_iter().find(|name| is_safe_name(name)).unwrap_or(kind.into())
}

/// Ids become file names, so they cannot hold a path.
pub(super) fn checked_id(id: &Name, reader: &mut Reader<'_>) -> String {
    if !is_safe_name(&id.value) {
        let code = if id.value.contains(['/', '\\']) || id.value.contains("..") {
            Code::OutsideProject
        } else {
            Code::Invalid
        };
        let error =
            Diagnostic::error(code, format!("`{}` cannot be an id, because ids name files", id.value)).at(&id.at);
        reader
            .report(error.hint(format!("Use letters, digits and hyphens, as in `{}`.", file_name(&id.value, "game"))));
    }
    id.value.clone()
}
