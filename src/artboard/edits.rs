//! Changes to the text of an SVG, which keep every line on its number.

use std::ops::Range;

use roxmltree::Node;

use crate::base::Rect;
use crate::template::inkscape::escaped;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn remove(&mut self, node: Node<'_, '_>) {
        self.0.push((node.range(), String::new()));
    }

    pub fn wrap(&mut self, node: Node<'_, '_>, before: String, after: &str) {
        let Range { start, end } = node.range();
        self.0.extend([(start..start, before), (end..end, after.into())]);
    }

    pub fn set(&mut self, node: Node<'_, '_>, name: &str, value: impl ToString) {
        let value = escaped(&value.to_string());
        let old = node.attributes().find(|old| old.name() == name && (old.namespace().is_none() || name == "href"));
        let tag = &node.document().input_text()[node.range()];
        let after_name = node.range().start + tag.find([' ', '\t', '\n', '/', '>']).unwrap_or(0);
        self.0.push(match old {
            Some(old) => (old.range_value(), value),
            None => (after_name..after_name, format!(" {name}=\"{value}\"")),
        });
    }

    pub fn set_area(&mut self, node: Node<'_, '_>, area: Rect) {
        let sides = [("x", area.left), ("y", area.top), ("width", area.width()), ("height", area.height())];
        sides.into_iter().for_each(|(name, value)| self.set(node, name, value));
    }

    /// Of edits that overlap, the outer one holds; of equal ones, one.
    pub fn apply(mut self, svg: &str) -> String {
        self.0.sort_by(|a, b| (a.0.start, b.0.end, &a.1).cmp(&(b.0.start, a.0.end, &b.1)));
        self.0.dedup();
        let (mut edited, mut done) = (String::with_capacity(svg.len()), 0);
        for (range, replacement) in self.0 {
            if range.start >= done {
                edited.extend([&svg[done..range.start], &replacement]);
                edited.extend(svg[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        edited + &svg[done..]
    }
}
