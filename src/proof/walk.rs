//! Walks a page's frames and holds each mark against the boxes around it.

use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Transform};
use typst::text::TextItem;
use typst::visualize::{Image, ImageKind};

use super::{Edge, Fault, Finding, LEAST_DPI, LEAST_FINE_TYPE, LEAST_TYPE, Rect, Standard, svg};
use crate::typeset::{self, Page};

/// How far a mark may stick out of its box, in millimeters: glyphs overhang, and strokes straddle their edge.
const TEXT_TOLERANCE: f64 = 0.45;
const SHAPE_TOLERANCE: f64 = 1.2;

/// What holds for the items of one frame.
#[derive(Clone, Copy)]
struct Context {
    transform: Transform,
    /// The innermost labeled box, as an index into `Walk::bounds`.
    bounds: usize,
    clip: Option<Rect>,
    is_fine: bool,
    is_decor: bool,
}

struct Bounds {
    area: Rect,
    outer: Option<usize>,
    site: Option<usize>,
    part: Option<String>,
    /// How far its content runs over, above and below.
    excess: [f64; 2],
}

struct Walk<'a> {
    standard: Standard,
    /// The page comes first.
    bounds: Vec<Bounds>,
    /// Each upright run of text: the band from its baseline to about its x-height.
    runs: Vec<(Rect, &'a str, usize)>,
    findings: Vec<Finding>,
}

pub fn findings(page: &Page, standard: Standard) -> Vec<Finding> {
    let mut walk = Walk::over(page, standard);
    walk.collisions();
    walk.findings
}

/// The left and right ends of a page's upright text.
pub fn text_span(page: &Page) -> Option<(f64, f64)> {
    let walk = Walk::over(page, Standard { margin: None, safe: 0.0, saves_ink: false });
    let spans = walk.runs.iter().map(|(area, ..)| (area.left, area.right));
    spans.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
}

fn scale_of(transform: Transform) -> f64 {
    transform.kx.get().hypot(transform.sy.get())
}

impl Bounds {
    /// Centered content runs over at both ends, and has to lose the sum.
    fn overflow(&mut self, edge: Edge, by: f64) -> Fault {
        let Some(end) = [Edge::Top, Edge::Bottom].iter().position(|end| *end == edge) else {
            return Fault::Overflow { edge, by };
        };
        self.excess[end] = self.excess[end].max(by);
        let [above, below] = self.excess;
        Fault::Overflow { edge: if below > 0.0 { Edge::Bottom } else { Edge::Top }, by: above + below }
    }
}

impl<'a> Walk<'a> {
    fn over(page: &'a Page, standard: Standard) -> Self {
        let whole = Bounds { area: Rect::of(page.frame.size()), outer: None, site: None, part: None, excess: [0.0; 2] };
        let mut walk = Self { standard, bounds: vec![whole], runs: Vec::new(), findings: Vec::new() };
        let context =
            Context { transform: Transform::identity(), bounds: 0, clip: None, is_fine: false, is_decor: false };
        walk.frame(&page.frame, context);
        walk
    }

    fn frame(&mut self, frame: &'a Frame, outer: Context) {
        for (position, item) in frame.items() {
            let context = Context {
                transform: outer.transform.pre_concat(Transform::translate(position.x, position.y)),
                ..outer
            };
            match item {
                FrameItem::Group(group) => self.group(group, context),
                FrameItem::Text(text) => self.text(text, context),
                FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                    let outline = shape.bbox(false);
                    self.mark(Rect::between(outline.min, outline.max), context);
                }
                FrameItem::Image(image, size, _) => self.image(image, Rect::of(*size), context),
                _ => self.said(item, context),
            }
        }
    }

    fn group(&mut self, group: &'a GroupItem, mut context: Context) {
        context.transform = context.transform.pre_concat(group.transform);
        let area = || Rect::of(group.frame.size()).transformed(context.transform);
        if group.clip.is_some() {
            context.clip = Some(context.clip.map_or(area(), |clip| clip.within(area())));
        }
        let label = group.label.map(|label| label.resolve());
        match label.as_deref().map(|label| label.split_once(':').unwrap_or((label, ""))) {
            Some(("fine", _)) => context.is_fine = true,
            Some(("decor", _)) => context.is_decor = true,
            Some((kind @ ("site" | "part" | "frame"), name)) => {
                let outer = &self.bounds[context.bounds];
                let site = name.parse().ok().filter(|_| kind == "site").or(outer.site);
                let part = (kind == "part").then(|| name.to_owned()).or_else(|| outer.part.clone());
                self.bounds.push(Bounds { area: area(), outer: Some(context.bounds), site, part, excess: [0.0; 2] });
                context.bounds = self.bounds.len() - 1;
            }
            _ => {}
        }
        self.frame(&group.frame, context);
    }

    fn text(&mut self, text: &'a TextItem, context: Context) {
        let is_ink =
            |glyph: &&typst::text::Glyph| text.text.get(glyph.range()).is_none_or(|letters| !letters.trim().is_empty());
        let (mut x, mut ink) = (Abs::zero(), None::<(Abs, Abs)>);
        for glyph in &text.glyphs {
            let end = x + glyph.x_advance.at(text.size);
            ink = if is_ink(&glyph) { Some((ink.map_or(x, |(start, _)| start), end)) } else { ink };
            x = end;
        }
        let Some((start, end)) = ink else { return };
        let band = |height: f64| {
            Rect::between(Point::new(start, -text.size * height), Point::with_x(end)).transformed(context.transform)
        };
        let area = band(0.62);
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let missing = text.text.get(glyph.range()).and_then(|letters| letters.chars().next()).unwrap_or('\u{FFFD}');
            self.report(Fault::MissingGlyph(missing), context.bounds, area);
        }
        self.type_size(text.size.to_pt() * scale_of(context.transform), &text.text, area, context);
        self.contain(area, TEXT_TOLERANCE, Some(self.standard.safe), context);
        // A clip would hide the rest of a sentence without a trace.
        if let Some((edge, by)) =
            context.clip.filter(|_| !context.is_decor).and_then(|clip| area.beyond(clip, TEXT_TOLERANCE))
        {
            self.report(Fault::Overflow { edge, by }, context.bounds, area);
        }
        if !context.is_decor && context.transform.kx.get().abs() < 1e-3 {
            self.runs.push((band(0.45), &text.text, context.bounds));
        }
    }

    fn type_size(&mut self, size: f64, text: &str, area: Rect, context: Context) {
        let least = if context.is_fine { LEAST_FINE_TYPE } else { LEAST_TYPE };
        if size < least - 0.05 {
            self.report(Fault::SmallType { size, least, text: text.into() }, context.bounds, area);
        }
    }

    fn image(&mut self, image: &Image, area: Rect, context: Context) {
        self.mark(area, context);
        let on_page = area.transformed(context.transform);
        let mm_per_unit = area.height() * scale_of(context.transform) / image.height();
        match image.kind() {
            ImageKind::Raster(_) if crate::base::units::INCH / mm_per_unit < LEAST_DPI - 0.5 => {
                self.report(
                    Fault::LowResolution { dpi: crate::base::units::INCH / mm_per_unit },
                    context.bounds,
                    on_page,
                );
            }
            ImageKind::Svg(drawing) => {
                for text in svg::texts(drawing.tree()) {
                    self.type_size(Abs::mm(text.size * mm_per_unit).to_pt(), &text.words, on_page, context);
                    text.missing
                        .into_iter()
                        .for_each(|missing| self.report(Fault::MissingGlyph(missing), context.bounds, on_page));
                    let stretch = Transform::scale(
                        typst::layout::Ratio::new(area.width() / image.width()),
                        typst::layout::Ratio::new(area.height() / image.height()),
                    );
                    let words = text.area.transformed(stretch).transformed(context.transform);
                    if let Some((edge, by)) = words
                        .beyond(context.clip.unwrap_or(on_page).within(on_page), TEXT_TOLERANCE)
                        .filter(|_| !context.is_decor)
                    {
                        self.report(Fault::Overflow { edge, by }, context.bounds, words);
                    } else if !context.is_decor {
                        self.contain(words, TEXT_TOLERANCE, Some(self.standard.safe), context);
                    }
                }
            }
            _ => {}
        }
    }

    fn mark(&mut self, area: Rect, context: Context) {
        let area = area.transformed(context.transform);
        let visible = context.clip.map_or(area, |clip| area.within(clip));
        if visible.width() >= 0.0 && visible.height() >= 0.0 {
            self.contain(visible, SHAPE_TOLERANCE, self.standard.margin, context);
        }
    }

    /// Reports the innermost box that `area` leaves, or else the margin.
    fn contain(&mut self, area: Rect, tolerance: f64, margin: Option<f64>, context: Context) {
        let mut inner = context.bounds;
        while let (false, Some(outer)) = (context.is_decor, self.bounds[inner].outer) {
            if let Some((edge, by)) = area.beyond(self.bounds[inner].area, tolerance) {
                let blamed = if self.bounds[context.bounds].part.is_some() { context.bounds } else { inner };
                let fault = self.bounds[inner].overflow(edge, by);
                return self.report(fault, blamed, self.bounds[inner].area);
            }
            inner = outer;
        }
        let page = self.bounds[0].area;
        match margin.and_then(|margin| area.beyond(page.inset(margin), 0.05)) {
            Some((edge, by)) if area.beyond(page, 0.0).is_some() => {
                self.report(Fault::Overflow { edge, by }, context.bounds, area)
            }
            Some((edge, by)) => self.report(Fault::Margin { edge, by }, context.bounds, area),
            None => {}
        }
    }

    /// What a template measured itself: `#metadata((proof: (over: 4.5)))` or `(proof: (shrunk: 8.5))`.
    fn said(&mut self, item: &FrameItem, context: Context) {
        let Some(said) = typeset::metadata(item) else { return };
        let overflow = said["proof"]["over"].as_f64().map(|by| Fault::Overflow { edge: Edge::Bottom, by });
        if let Some(fault) = overflow.or(said["proof"]["shrunk"].as_f64().map(|size| Fault::Shrunk { size })) {
            self.report(fault, context.bounds, self.bounds[context.bounds].area);
        }
    }

    /// An overfull table piles its rows up inside its box, where no edge is crossed.
    fn collisions(&mut self) {
        let mut runs = std::mem::take(&mut self.runs);
        runs.sort_by(|a, b| a.0.top.total_cmp(&b.0.top));
        for (index, (area, text, bounds)) in runs.iter().enumerate() {
            let nearby = runs[index + 1..].iter().take_while(|(other, ..)| other.top < area.bottom - 0.2);
            if let Some((_, other, _)) = nearby.take(200).find(|(other, ..)| area.within(*other).width() > 0.8) {
                self.report(Fault::Collision { texts: [(*text).into(), (*other).into()] }, *bounds, *area);
            }
        }
    }

    /// Keeps one finding of a kind for each block or part: the worst.
    fn report(&mut self, fault: Fault, bounds: usize, area: Rect) {
        let Bounds { site, part, .. } = &self.bounds[bounds];
        for known in self.findings.iter_mut().filter(|known| (&known.site, &known.part) == (site, part)) {
            match (&mut known.fault, &fault) {
                (Fault::Overflow { by: worst, .. }, Fault::Overflow { by, .. })
                | (Fault::Margin { by: worst, .. }, Fault::Margin { by, .. }) => {
                    if by > worst {
                        (known.fault, known.area) = (fault, area);
                    }
                    return;
                }
                (Fault::MissingGlyph(known), Fault::MissingGlyph(new)) if known != new => {}
                (Fault::Overflow { .. }, Fault::Collision { .. }) => return,
                (known, new) if std::mem::discriminant(known) == std::mem::discriminant(new) => return,
                _ => {}
            }
        }
        self.findings.push(Finding { fault, site: *site, part: part.clone(), area });
    }
}
