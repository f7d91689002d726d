//! Turns the bytes of a text file into clean text, whatever saved it.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::base::{Code, Diagnostic, SourceFile};
use crate::text::inline::LITERAL;

const SAVE_AS_UTF8: &str = "Save the file as UTF-8; in Excel, choose \"CSV UTF-8\".";

/// Reads UTF-8 or UTF-16, with or without a mark, or else Windows-1252. The text is in NFC, with `\n` line ends.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Arc<SourceFile>, Diagnostic> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        let start = SourceFile::new(name, "").start();
        return Err(Diagnostic::error(Code::Encoding, "the file is saved as UTF-32").at(&start).hint(SAVE_AS_UTF8));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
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
    if damaged {
        let message = format!("the file is in {}, but this character is not", encoding.name());
        let hint = "Type the character again, then save the file as UTF-8.";
        return Some((text.find('\u{FFFD}').unwrap_or(0), Diagnostic::error(Code::Encoding, message).hint(hint)));
    }
    if encoding != WINDOWS_1252 {
        return None;
    }
    let message = "the file is in an old encoding other than Windows-1252";
    Some((word_of_another_script(text)?, Diagnostic::error(Code::Encoding, message).hint(SAVE_AS_UTF8)))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf16) = unmarked_utf16(bytes) {
        utf16
    } else if str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().any(|run| run.valid().chars().any(proves_utf8)) {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// In UTF-16, spaces, digits, separators and line ends all put a zero byte on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(4096)].chunks_exact(2);
    let zeros = |side: usize| units.clone().filter(|unit| unit[side] == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    let (most, fewest) = (first.max(second), first.min(second));
    let is_utf16 = most >= 2 && most * 10 >= units.len() && most > fewest * 4;
    is_utf16.then_some(if first > second { UTF_16BE } else { UTF_16LE })
}

/// In Windows-1252, an accented letter before closing punctuation, as in `Spaß“`, is valid UTF-8 by accident.
fn proves_utf8(character: char) -> bool {
    let is_punctuation = |byte: &u8| matches!(byte, 0x85 | 0x91..=0x94 | 0x96 | 0x97 | 0xA0 | 0xAB | 0xBB);
    match character.encode_utf8(&mut [0; 4]).as_bytes() {
        [] | [_] => false,
        [0xC2 | 0xC3, ..] => true,
        [_, rest @ ..] => !rest.iter().all(is_punctuation),
    }
}

/// Cyrillic or Greek read as Windows-1252 gives words of nothing but accented letters.
fn word_of_another_script(text: &str) -> Option<usize> {
    let mut words = text.split(|c| !('À'..='ÿ').contains(&c));
    text.find(words.find(|word| word.chars().count() >= 5)?)
}

/// Other old encodings cannot be told from Windows-1252, so reading a file as that is never silent.
pub(crate) fn guess_note(name: &str, bytes: &[u8]) -> Option<Diagnostic> {
    // UTF-16 and workbooks have zero bytes.
    let first = std::str::from_utf8(bytes).err().filter(|_| !bytes.contains(&0))?.valid_up_to();
    let line = 1 + bytes[..first].iter().filter(|byte| **byte == b'\n').count();
    let note = Diagnostic::note(Code::Encoding, "this file is not UTF-8, so it was read as Windows-1252");
    Some(
        note.at(&decode(name, bytes).ok()?.place(line, 1, usize::MAX))
            .hint("If its accents come out wrong, save it as UTF-8."),
    )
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
        for source in [clean.to_owned(), format!("\u{FEFF}{clean}")] {
            assert_eq!(text(source.as_bytes()), clean);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(text(&source.encode_utf16().flat_map(order).collect::<Vec<_>>()), clean);
            }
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
        assert_eq!(refused_at(b"Caf\xC3\xA9\r\nZo\xEB"), (2, 3));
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
    fn other_encodings_are_refused_rather_than_garbled() {
        assert_eq!(refused_at(&encoding_rs::WINDOWS_1251.encode("title\nПривет").0), (2, 1));
        assert_eq!(refused_at(b"\xFF\xFE\0\0a\0\0\0"), (1, 1));
    }
}
