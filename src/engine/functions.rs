//! Typst's library, with two functions of ours for the built-in templates. `lib/native.typ` gives them their names.

use std::sync::LazyLock;

use comemo::Tracked;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{
    Args, CastInfo, Content, Context, Func, NativeElement, NativeFuncData, NativeFuncPtr, Scope, Styles, Value, dict,
};
use typst::introspection::Locator;
use typst::layout::{Abs, Axes, PageElem, Region};
use typst::model::DocumentElem;
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

pub static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    static MEASURE: NativeFuncData = function("measure", NativeFuncPtr(&measure));
    static STYLES: NativeFuncData = function("styles", NativeFuncPtr(&styles));
    let inputs = dict! {"measure" => Func::from(&MEASURE), "styles" => Func::from(&STYLES)};
    let mut library = Library::builder().with_inputs(inputs).build();
    super::rules::install(&mut library.rules);
    LazyHash::new(library)
});

const fn function(name: &'static str, function: NativeFuncPtr) -> NativeFuncData {
    NativeFuncData {
        function,
        name,
        title: name,
        docs: "",
        def_site: None,
        keywords: &[],
        contextual: true,
        scope: LazyLock::new(&Scope::new),
        params: LazyLock::new(&Vec::new),
        returns: LazyLock::new(&|| CastInfo::Any),
    }
}

/// Typst's own `measure` ties its result to a place in the document, for the sake of counters, and so does all its
/// work again in each pass. Our blocks count nothing, and are measured once wherever they stand.
fn measure(engine: &mut Engine, context: Tracked<Context>, args: &mut Args) -> SourceResult<Value> {
    let content: Content = args.expect("content")?;
    args.take().finish()?;
    let styles = placeless_styles(context, args)?;
    let boundless = Region::new(Axes::splat(Abs::inf()), Axes::splat(false));
    let styles = typst::foundations::StyleChain::new(&styles);
    let frame = typst_layout::layout_frame(engine, &content, Locator::root(), styles, boundless)?;
    Ok(Value::Dict(dict! {"width" => frame.width(), "height" => frame.height()}))
}

/// The styles in force, for the blanks of a [master page](super::masters).
fn styles(_: &mut Engine, context: Tracked<Context>, args: &mut Args) -> SourceResult<Value> {
    placeless_styles(context, args).map(Value::Styles)
}

/// Without those of the page and the document, which would keep equal layouts apart in Typst's caches.
fn placeless_styles(context: Tracked<Context>, args: &Args) -> SourceResult<Styles> {
    let all = context.styles().at(args.span)?.to_map();
    let elsewhere = [Some(PageElem::ELEM), Some(DocumentElem::ELEM)];
    Ok(all.as_slice().iter().filter(|style| !elsewhere.contains(&style.element())).cloned().collect())
}
