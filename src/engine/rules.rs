//! Where pictures and bold text are shown otherwise than Typst would.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use typst::World;
use typst::diag::SourceResult;
use typst::foundations::{Bytes, Content, NativeRuleMap, ShowFn, Smart, StyleChain, Target};
use typst::layout::Em;
use typst::model::StrongElem;
use typst::text::{FontVariant, TextElem, families, variant};
use typst::visualize::{ExchangeFormat, ImageElem, LineJoin, Stroke, VectorFormat};

use super::fonts::is_bold;
use crate::picture::stand_in;

/// An SVG that will be read again ends with the families in force, after this.
const FAMILIES: &str = "<!--families:";
/// How much an outline thickens letters whose font has no bold.
const THICKENING: Em = Em::new(0.035);

pub fn install(rules: &mut NativeRuleMap) {
    rules.replace(Target::Paged, IMAGE);
    rules.replace(Target::Paged, STRONG);
}

fn as_usual(content: &Content, engine: &mut typst::engine::Engine, styles: StyleChain) -> SourceResult<Content> {
    static USUAL: LazyLock<NativeRuleMap> = LazyLock::new(|| {
        let mut rules = NativeRuleMap::new();
        typst_layout::register(&mut rules);
        rules
    });
    USUAL.get(Target::Paged, content).map_or(Ok(Content::empty()), |rule| rule.apply(content, engine, styles))
}

/// A file's bytes tell its format, since `art.png` may be a stand-in.
const IMAGE: ShowFn<ImageElem> = |image, engine, styles| {
    let (data, mut image) = (&image.source.derived.data, image.clone());
    if data.starts_with(b"<svg") && data.as_str().is_ok_and(|svg| stand_in::id_of(svg).is_some()) {
        image.format.set(Smart::Custom(VectorFormat::Svg.into()));
    } else if stand_in::may_be_in(data) {
        let names = Vec::from_iter(families(styles).map(|family| family.as_str())).join("\n");
        let note = format!("{FAMILIES}{}-->", BASE64_STANDARD.encode(names));
        image.source.derived.data = Bytes::new([data, note.as_bytes()].concat());
    } else if let Some(format) = ExchangeFormat::detect(data).filter(|_| image.format.get(styles).is_auto()) {
        image.format.set(Smart::Custom(format.into()));
    }
    as_usual(&image.pack(), engine, styles)
};

/// One to a line, those that were in force where an SVG with stand-ins was laid out.
pub fn families_for(svg: &str) -> String {
    let note = svg.rsplit_once(FAMILIES).and_then(|(_, note)| BASE64_STANDARD.decode(note.strip_suffix("-->")?).ok());
    String::from_utf8_lossy(&note.unwrap_or_default()).into()
}

/// Typst would set the words as if they were not bold at all.
const STRONG: ShowFn<StrongElem> = |strong, engine, styles| {
    let shown = as_usual(strong.pack_ref(), engine, styles)?;
    let (book, usual, delta) = (engine.world.book(), variant(styles), strong.delta.get(styles));
    let bold = FontVariant { weight: usual.weight.thicken(delta.clamp(0, 1000) as i16), ..usual };
    let listed: Vec<_> = families(styles).filter_map(|family| book.info(book.select(family.as_str(), bold)?)).collect();
    let lacks_bold = |letter: char| {
        let fallback = || book.info(book.select_fallback(listed.first().copied(), bold, &letter.to_string())?);
        let font = listed.iter().copied().find(|font| font.coverage.contains(letter.into())).or_else(fallback);
        font.is_some_and(|font| !is_bold(font))
    };
    let words = strong.body.plain_text();
    // A font that has the first Latin letter has the others.
    let letters = || words.chars().filter(|letter| letter.is_alphanumeric());
    let mut tried = letters().take(1).chain(letters().filter(|letter| !letter.is_ascii()).take(8));
    if delta <= 0 || styles.get_ref(TextElem::stroke).is_some() || !tried.any(lacks_bold) {
        return Ok(shown);
    }
    let outline = Stroke {
        paint: Smart::Custom(styles.get_cloned(TextElem::fill)),
        thickness: Smart::Custom(THICKENING.into()),
        join: Smart::Custom(LineJoin::Round),
        ..Stroke::default()
    };
    Ok(shown.set(TextElem::stroke, Some(outline)))
};
