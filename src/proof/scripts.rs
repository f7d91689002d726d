//! Text in a script that no font has is one mistake, however many letters it takes.

use indexmap::{IndexMap, IndexSet};
use unicode_script::{Script, UnicodeScript};

use crate::base::Diagnostic;

/// How many of the missing characters a message shows.
const SHOWN: usize = 8;

/// What a message calls a kind of writing, and a free font that has it.
#[derive(PartialEq, Eq, Hash)]
struct Writing {
    name: String,
    font: String,
}

/// `scripts` are all that are missing: Han characters and their punctuation go with the kana or Hangul among them.
fn writing(letter: char, scripts: &IndexSet<Script>) -> Option<Writing> {
    use Script::{Bopomofo, Common, Han, Hangul, Hiragana, Inherited, Katakana, Unknown};
    let known = |name: &str, font: &str| Some(Writing { name: name.into(), font: font.into() });
    let is_wide_sign = matches!(letter, '\u{3000}'..='\u{33FF}' | '\u{FF00}'..='\u{FFEF}');
    match if is_wide_sign && letter.script() != Hangul { Han } else { letter.script() } {
        Hangul => known("Korean", "Noto Sans KR"),
        Han | Hiragana | Katakana if scripts.contains(&Hiragana) || scripts.contains(&Katakana) => {
            known("Japanese", "Noto Sans JP")
        }
        Han if scripts.contains(&Hangul) => known("Korean", "Noto Sans KR"),
        Han | Bopomofo => known("Chinese", "Noto Sans SC (simplified), TC (traditional) or JP (Japanese)"),
        Common if matches!(letter, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}') => known("emoji", "Noto Emoji"),
        Common | Inherited | Unknown => None,
        Script::Latin | Script::Greek | Script::Cyrillic => known(letter.script().full_name(), "Noto Sans"),
        script => {
            let name = script.full_name().replace('_', " ");
            known(&name, &format!("Noto Sans {name}"))
        }
    }
}

/// Keeps the first error for each script, and makes it speak for the others.
pub fn merge_missing_glyphs(diagnostics: &mut Vec<Diagnostic>) {
    let scripts: IndexSet<Script> = diagnostics.iter().filter_map(|found| Some(found.missing?.script())).collect();
    let mut groups: IndexMap<Writing, (usize, IndexSet<char>)> = IndexMap::new();
    let mut kept = Vec::new();
    for found in diagnostics.drain(..) {
        let Some((letter, writing)) = found.missing.and_then(|letter| Some((letter, writing(letter, &scripts)?)))
        else {
            kept.push(found);
            continue;
        };
        let (first, letters) = groups.entry(writing).or_insert((kept.len(), IndexSet::new()));
        letters.insert(letter);
        if *first == kept.len() {
            kept.push(found);
        }
    }
    for (Writing { name, font }, (first, letters)) in groups {
        let mut message = kept[first].message.lines().next().unwrap_or_default().to_owned();
        if letters.len() > 1 {
            let shown: String = letters.iter().skip(1).take(SHOWN).flat_map(|letter| [' ', *letter]).collect();
            let rest = if letters.len() > SHOWN + 1 { " …" } else { "" };
            message += &format!(", nor {} more of the {name} characters here:{shown}{rest}", letters.len() - 1);
        }
        kept[first].message = format!(
            "{message}\nGet a font for {name}, such as {font}, which is free at https://fonts.google.com/noto.\n\
             Put its TTF or OTF file in a folder `fonts` beside your file, or give --font-path its folder."
        );
    }
    *diagnostics = kept;
}
