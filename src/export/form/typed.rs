//! How a field's value looks in the viewer's Helvetica.

use lopdf::content::{Content, Operation};
use lopdf::{Object, StringFormat};

use super::field::{Field, Kind};

/// In points: of text, and of the number in a stat box.
const USUAL_SIZE: f32 = 10.0;
const STAT_SIZE: f32 = 16.0;
/// Viewers keep text this far from a field's edge.
const PADDING: f32 = 2.0;
/// As shares of the size.
const LINE_HEIGHT: f32 = 1.15;
const CAPITAL_HEIGHT: f32 = 0.72;

/// As a multiple of the size, rounded up: the font is not ours to measure.
fn width_of(line: &str) -> f32 {
    let of_letter = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'f' | 't' | 'I' | '.' | ',' | ':' | ';' | '!' | '’' | '\'' => 0.28,
        'r' | '-' | '(' | ')' | '“' | '”' => 0.34,
        '+' | '−' => 0.59,
        'w' | '&' | 'A'..='L' | 'N'..='V' | 'X'..='Z' => 0.78,
        'a'..='l' | 'n'..='z' | '0'..='9' | 'à'..='å' | 'ç'..='ÿ' => 0.56,
        _ => 1.0,
    };
    line.chars().map(of_letter).sum()
}

/// The usual size, or less where the value needs that to fit a field of this many points.
pub fn size(field: &Field, [width, height]: [f32; 2]) -> f32 {
    let usual = if field.kind == Kind::Stat { STAT_SIZE } else { USUAL_SIZE };
    if field.value.is_empty() {
        return usual;
    }
    let widest = field.value.lines().map(width_of).fold(0.1, f32::max);
    let tall = field.value.lines().count() as f32 * LINE_HEIGHT;
    let fitting = ((width - 2.0 * PADDING) / widest).min((height - PADDING) / tall);
    ((usual.min(fitting) * 10.0).floor() / 10.0).max(1.0)
}

/// None if Helvetica lacks one of its letters.
pub fn encoded(words: &str) -> Option<Vec<u8>> {
    let words = words.replace('−', "–");
    let (bytes, _, has_strangers) = encoding_rs::WINDOWS_1252.encode(&words);
    (!has_strangers).then(|| bytes.into())
}

/// The content of its appearance. None if the viewer has to draw it.
pub fn drawn(field: &Field, [width, height]: [f32; 2], is_rtl: bool) -> Option<Vec<u8>> {
    let size = size(field, [width, height]);
    let mut operations = vec![
        Operation::new("BMC", vec!["Tx".into()]),
        Operation::new("BT", Vec::new()),
        Operation::new("Tf", vec!["Helv".into(), size.into()]),
    ];
    let first = if field.kind == Kind::Area { height - PADDING - size } else { (height - size * CAPITAL_HEIGHT) / 2.0 };
    for (index, line) in field.value.lines().enumerate() {
        let spare = width - width_of(line) * size;
        let x = if field.kind == Kind::Stat {
            spare / 2.0
        } else if is_rtl {
            spare - PADDING
        } else {
            PADDING
        };
        let y = first - index as f32 * size * LINE_HEIGHT;
        operations.push(Operation::new("Tm", [1.0, 0.0, 0.0, 1.0, x, y].map(Object::from).to_vec()));
        operations.push(Operation::new("Tj", vec![Object::String(encoded(line)?, StringFormat::Hexadecimal)]));
    }
    operations.extend(["ET", "EMC"].map(|operator| Operation::new(operator, Vec::new())));
    Content { operations }.encode().ok()
}
