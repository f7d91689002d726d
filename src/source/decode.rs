//! Turns the bytes of a text file into clean text, whatever saved it.

use std::borrow::Cow;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::base::{Code, Diagnostic, SourceFile};
use crate::text::inline::LITERAL;

/// How the files of office programs start.
pub(super) const ZIP_MARK: &[u8] = b"PK\x03\x04";
pub(super) const COMPOUND_FILE_MARK: &[u8] = b"\xD0\xCF\x11\xE0";
const RICH_TEXT_MARK: &[u8] = b"{\\rtf";

/// The text in NFC, with `\n` line ends.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Arc<SourceFile>, Diagnostic> {
    if [ZIP_MARK, COMPOUND_FILE_MARK, RICH_TEXT_MARK].iter().any(|mark| bytes.starts_with(mark)) {
        let error =
            Diagnostic::error(Code::Encoding, "this is an office program's own kind of file, and not plain text");
        return Err(error.in_file(name).hint(
            "Export a text as Markdown or plain text, and a table as Excel or CSV. In TextEdit, choose Make Plain Text.",
        ));
    }
    // A byte-order mark overrules the encoding.
    let (text, encoding, damaged) = old_encoding(bytes).unwrap_or(encoding_rs::UTF_8).decode(bytes);
    let file = SourceFile::new(name, normalize(&text));
    match first_fault(&file.text, encoding, damaged) {
        None => Ok(file),
        Some((offset, fault)) => {
            let before = &file.text[..offset];
            let line = before.matches('\n').count() + 1;
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            Err(fault.at(&file.place(line, column, 1)))
        }
    }
}

/// Composes accents and makes every line end `\n`.
pub(super) fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if text.contains('\r') {
        // Scripts on Windows often write `\r\r\n` for one line end.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() && is_nfc_quick(text.chars()) != IsNormalized::Yes {
        text = text.nfc().collect::<String>().into();
    }
    text
}

pub(super) fn is_forbidden(character: char) -> bool {
    (character.is_control() && character != '\n' && character != '\t') || character == LITERAL
}

pub(super) fn forbidden_character(character: char) -> Diagnostic {
    Diagnostic::error(Code::Encoding, format!("the character U+{:04X} cannot be printed", u32::from(character)))
}

fn first_fault(text: &str, encoding: &'static Encoding, damaged: bool) -> Option<(usize, Diagnostic)> {
    if let Some((offset, character)) = text.char_indices().find(|&(_, c)| is_forbidden(c)) {
        let hint = "Delete it; it may be invisible. If this is not a plain text file, save it as one, in UTF-8.";
        return Some((offset, forbidden_character(character).hint(hint)));
    }
    let message = format!("the file is in {}, but this character is not", encoding.name());
    let error =
        Diagnostic::error(Code::Encoding, message).hint("Type the character again, then save the file as UTF-8.");
    damaged.then(|| (text.find('\u{FFFD}').unwrap_or(0), error))
}

/// The likeliest encoding of a file that has no mark and is not UTF-8.
fn old_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    (Encoding::for_bom(bytes).is_none() && str::from_utf8(bytes).is_err()).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Latin letters keep the reading that stored files rely on. With no Western domain, a lone `£` is a Polish `Ł`.
        detector.guess(Some(b"fr"), Utf8Detection::Deny)
    })
}

/// A guess can be wrong, so it is never silent. The note shows the first line that depends on it.
pub(crate) fn guess_note(name: &str, bytes: &[u8]) -> Option<Diagnostic> {
    // Workbooks have zero bytes.
    let encoding = if bytes.contains(&0) { None } else { old_encoding(bytes) }?;
    let file = decode(name, bytes).ok()?;
    let line = 1 + file.text.lines().position(|line| !line.is_ascii())?;
    let note =
        Diagnostic::note(Code::Encoding, format!("this file is not UTF-8, so it was read as {}", encoding.name()));
    let hint = "If its letters come out wrong, save it as UTF-8; in Excel, choose \"CSV UTF-8\".";
    Some(note.at(&file.place(line, 1, usize::MAX)).hint(hint))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> String {
        decode("file", bytes).unwrap().text.clone()
    }

    fn refused_at(bytes: &[u8]) -> (usize, usize) {
        let error = decode("file", bytes).unwrap_err();
        assert_eq!(error.code, "encoding");
        (error.line.unwrap(), error.column.unwrap())
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let clean = "Café: 3 €\n";
        let marked = format!("\u{FEFF}{clean}");
        assert_eq!([text(clean.as_bytes()), text(marked.as_bytes())], [clean; 2]);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(text(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>()), clean);
        }
        assert_eq!(text(b"Caf\xE9: 3 \x80\n"), clean);
        assert_eq!(text(b""), "");
    }

    #[test]
    fn line_ends_and_accents_are_normalized() {
        assert_eq!(text("a\r\nb\rc\r\r\ne\u{301}\n".as_bytes()), "a\nb\nc\né\n");
    }

    #[test]
    fn windows_1252_that_resembles_utf8_is_still_read() {
        assert_eq!(text(b"\x84Spa\xDF\x93 \xAB\xA0caf\xE9\xA0\xBB"), "„Spaß“ «\u{A0}café\u{A0}»");
    }

    #[test]
    fn damaged_text_is_refused_where_the_damage_is() {
        assert_eq!(refused_at(b"\xEF\xBB\xBFZo\xEB"), (1, 3));
        assert_eq!(refused_at(b"\xFF\xFEa\0\0\xD8b\0"), (1, 2));
    }

    #[test]
    fn control_characters_and_binary_files_are_refused() {
        assert_eq!(refused_at("one\né\u{1B}[1m".as_bytes()), (2, 2));
        assert_eq!(refused_at(b"title\nA\0\n"), (2, 2));
        assert_eq!(refused_at("a\u{FDD0}".as_bytes()), (1, 2));
        assert_eq!(refused_at(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), (2, 1));
    }

    #[test]
    fn old_encodings_are_read_with_a_note_that_names_them() {
        for (encoding, row) in [
            (encoding_rs::WINDOWS_1251, "Переправа,Кто заплатил за ваш билет?"),
            (encoding_rs::WINDOWS_1252, "Toll,Pay £5"),
            (encoding_rs::WINDOWS_1252, "Naïve,Go"),
            (encoding_rs::WINDOWS_1252, "El peaje,¿Quién pagó tu pasaje esta mañana?"),
            (encoding_rs::WINDOWS_1253, "Το πέρασμα,Ποιος πλήρωσε το εισιτήριό σου;"),
            (encoding_rs::SHIFT_JIS, "渡し船,だれがあなたの切符を買いましたか。"),
        ] {
            let typed = format!("title,text\n{row}\n");
            let (bytes, ..) = encoding.encode(&typed);
            assert_eq!(text(&bytes), typed);
            let note = guess_note("file", &bytes).unwrap();
            assert!(note.message.contains(encoding.name()) && note.line == Some(2), "{note:?}");
        }
        assert!(guess_note("file", "Café".as_bytes()).is_none());
    }

    #[test]
    fn a_stray_byte_in_utf8_gets_a_note_at_the_first_line_that_it_garbles() {
        assert_eq!(guess_note("file", b"title\nCaf\xC3\xA9\nZo\xEB\n").unwrap().line, Some(2));
    }

    #[test]
    fn utf32_and_unmarked_utf16_are_refused_rather_than_garbled() {
        assert_eq!(refused_at(b"\xFF\xFE\0\0a\0\0\0"), (1, 1));
        assert_eq!(refused_at(b"a\0b\0"), (1, 2));
    }
}
