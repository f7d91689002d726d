//! What a file's name says about it.

pub const WORKBOOK_EXTENSIONS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];
const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];

pub fn is_spreadsheet(name: &str) -> bool {
    has_extension(name, &TEXT_EXTENSIONS) || has_extension(name, &WORKBOOK_EXTENSIONS)
}

pub fn is_markdown(name: &str) -> bool {
    has_extension(name, &["md", "markdown"])
}

/// What sorts `2-` before `10-`: each number by its value, and the words between in any case.
pub fn natural_order(path: &str) -> Vec<(usize, String)> {
    let stem: Vec<char> = path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_lowercase().chars().collect();
    let part = |part: &[char]| {
        let text: String = part.iter().collect();
        let number = text.trim_start_matches('0');
        if part[0].is_ascii_digit() { (number.len(), number.to_owned()) } else { (usize::MAX, text.replace('/', "\0")) }
    };
    stem.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(part).collect()
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|one| one.eq_ignore_ascii_case(found)))
}

/// Windows refuses these, or takes them for a drive, a device or another file.
pub fn troubles_windows(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_port = matches!(stem.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    let is_device = is_port || matches!(&*stem, "con" | "prn" | "aux" | "nul");
    is_device || part.ends_with(['.', ' ']) || part.contains(['<', '>', ':', '"', '|', '?', '*'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drives_devices_and_trailing_dots_trouble_windows() {
        for part in ["C:", "nul", "CON.pdf", "com1.png", "a.", ".. ", "what?"] {
            assert!(troubles_windows(part), "{part}");
        }
        for part in ["console.pdf", "com.pdf", "001-a.png", ".deckle.json", "été"] {
            assert!(!troubles_windows(part), "{part}");
        }
    }
}
