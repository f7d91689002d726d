//! The blocks that other tools add to Markdown: `:::`, HTML, and those of the Homebrewery, MkDocs, Jekyll and Hugo.

use super::html::{self, Part};
use super::lines::{Draft, Line, Mark, Oddity, searchable};
use super::slips;
use super::tag::Tag;
use crate::text::prose::Kind;

/// No more than this many boxes and tags are open at once.
const MOST_OPEN: usize = 32;
const FENCE: &str = ":::";
const BRACES: &str = "}}";

struct Open {
    /// What closes it: a tag's name, a fence or braces.
    closer: String,
    indent: String,
    line: usize,
}

struct Marker<'a> {
    draft: &'a mut Draft,
    open: Vec<Open>,
    /// How many lines of colons alone are still to come.
    bare_fences: usize,
}

/// MkDocs' `!!! note "Title"` and the indented lines below it become an alert.
pub fn quote_admonitions(draft: &mut Draft) {
    let mut is_inside = false;
    for line in std::mem::take(&mut draft.lines) {
        let head = ["!!! ", "??? ", "???+ "].iter().find_map(|sign| line.text.strip_prefix(sign)).map(str::trim);
        let parts = head.map(|head| head.split_once(' ').unwrap_or((head, "")));
        let body = line.text.strip_prefix("    ").or(line.text.strip_prefix('\t')).or(line.is_blank().then_some(""));
        if let Some((name, title)) = parts.filter(|(name, _)| name.starts_with(|c: char| c.is_ascii_lowercase())) {
            draft.lines.extend([line.saying(""), line.saying(format!("> [!{name}] {}", title.trim_matches('"')))]);
            is_inside = true;
        } else if let Some(body) = body.filter(|_| is_inside) {
            draft.lines.push(line.saying(format!("> {body}")));
        } else {
            draft.lines.extend(is_inside.then(|| line.saying("")).into_iter().chain([line]));
            is_inside = false;
        }
    }
}

/// Marks only the `:::` blocks.
pub fn mark_boxes(draft: &mut Draft) {
    Marker::run(draft, |marker, line| {
        if !marker.fence(&line) {
            marker.draft.lines.push(line);
        }
    });
}

pub fn mark_blocks(draft: &mut Draft) {
    let is_brewed = |line: &Line| {
        let text = line.parts().1;
        !line.is_code
            && (text == "\\page" || text == "\\column" || text.starts_with("{{pageNumber") || opens_brew(text))
    };
    draft.is_brew = draft.lines.iter().any(is_brewed);
    remove_style_sheet(draft);
    draft.lines.dedup_by(|line, before| {
        let joins = html::is_cut_short(before) && line.html_column.is_some();
        if joins {
            before.text += &format!(" {}", line.text.trim());
        }
        joins
    });
    Marker::run(draft, |marker, line| {
        if !(marker.fence(&line) || marker.brew(&line) || marker.command(&line)) {
            marker.html(&line);
        }
    });
}

fn opens_brew(text: &str) -> bool {
    text.strip_prefix("{{").is_some_and(|rest| !rest.contains(BRACES) && !rest.starts_with(['<', '%', '{']))
}

/// The Homebrewery saves a brew's styles in a block of code at its top.
fn remove_style_sheet(draft: &mut Draft) {
    let start = draft.lines.iter().take_while(|line| line.is_blank()).count();
    if draft.is_brew && draft.lines.get(start).is_some_and(|line| line.text.trim() == "```css") {
        let length = draft.lines[start..].iter().position(|line| line.text.trim() == "```").unwrap_or(0);
        draft.remark(draft.lines[start].number, Oddity::Styles);
        draft.lines.drain(start..=start + length);
    }
}

fn is_bare_fence(text: &str) -> bool {
    text.starts_with(FENCE) && text.chars().all(|c| c == ':')
}

/// The tag of `note Title`, `note[Title]` or `{.note title="Title"}`.
fn fence_tag(info: &str) -> Tag {
    let (name, rest) = info.split_at(info.find([' ', '[', '{']).unwrap_or(info.len()));
    let (title, attributes) = rest.strip_suffix('}').and_then(|rest| rest.rsplit_once('{')).unwrap_or((rest, ""));
    let mut tag = Tag::of_braces("box", &format!("{name} {attributes}"));
    let title = title.trim();
    let title = title.strip_prefix(['[', '"']).and_then(|title| title.strip_suffix([']', '"'])).unwrap_or(title);
    tag.values.extend((!title.is_empty()).then(|| ("title".into(), title.into())));
    tag.classes.extend(tag.classes.is_empty().then(|| "plain".into()));
    tag
}

impl Marker<'_> {
    fn run(draft: &mut Draft, read: impl Fn(&mut Marker<'_>, Line)) {
        let lines = std::mem::take(&mut draft.lines);
        let bare_fences = lines.iter().filter(|line| !line.is_code && is_bare_fence(line.parts().1)).count();
        let mut marker = Marker { draft, open: Vec::new(), bare_fences };
        for line in lines {
            if line.is_code { marker.draft.lines.push(line) } else { read(&mut marker, line) }
        }
        for open in marker.open.iter().filter(|open| open.closer == FENCE || open.closer == BRACES) {
            marker.draft.remark(open.line, Oddity::OpenBox);
        }
    }

    fn open(&mut self, line: &Line, indent: &str, closer: &str, tag: Tag) {
        if tag.has_styles() {
            self.draft.remark(line.number, Oddity::Styles);
        }
        if self.open.len() < MOST_OPEN {
            let title = tag.value("title").filter(|_| closer == FENCE).map(str::to_owned);
            self.open.push(Open { closer: closer.into(), indent: indent.into(), line: line.number });
            self.draft.push_mark(line, indent, Mark::Open(tag));
            if let Some(title) = title {
                self.draft.push_mark(line, indent, Mark::Open(Tag::of_html("summary")));
                self.draft.lines.push(line.saying(format!("{indent}{title}")));
                self.draft.push_mark(line, indent, Mark::Close);
            }
        }
    }

    /// Closes the innermost of its kind, with all that was left open in it.
    fn close(&mut self, line: &Line, closer: &str) -> bool {
        let depth = self.open.iter().rposition(|open| open.closer == closer);
        depth.inspect(|depth| self.close_down_to(line, *depth)).is_some()
    }

    fn close_down_to(&mut self, line: &Line, depth: usize) {
        for open in self.open.split_off(depth).iter().rev() {
            self.draft.push_mark(line, &open.indent, Mark::Close);
        }
    }

    fn fence(&mut self, line: &Line) -> bool {
        let (indent, text) = line.parts();
        if is_bare_fence(text) {
            self.bare_fences -= 1;
            if self.close(line, FENCE) {
                return true;
            }
        }
        let opens = text.starts_with(FENCE) && self.bare_fences > 0 && !(self.draft.is_brew && is_bare_fence(text));
        let is_named = text.starts_with(FENCE) && text.trim_start_matches([':', ' ']).starts_with(char::is_alphabetic);
        if opens || is_named {
            self.open(line, indent, FENCE, fence_tag(text.trim_matches([':', ' '])));
        }
        opens || is_named
    }

    fn brew(&mut self, line: &Line) -> bool {
        let (indent, text) = line.parts();
        if !self.draft.is_brew {
            return false;
        } else if opens_brew(text) {
            self.open(line, indent, BRACES, Tag::of_braces("box", &text[2..]));
        } else if text == BRACES {
            self.close(line, BRACES);
        } else if !text.is_empty() && text.chars().all(|c| c == ':') {
            self.draft.push_mark(line, indent, Mark::Block(Kind::Space(text.len())));
        } else if let Some(at) = searchable(text).find("::").filter(|_| !text.starts_with(['|', '#', '-', '<'])) {
            let (term, meaning) = (text[..at].trim(), text[at + 2..].trim());
            if !term.is_empty() {
                self.draft.lines.extend([line.saying(indent), line.saying(format!("{indent}{term}"))]);
            }
            self.draft.lines.push(line.saying(format!("{indent}: {meaning}")));
        } else if text.starts_with('#') && text.trim_start_matches('#').starts_with(char::is_alphanumeric) {
            let (signs, words) = text.split_at(text.len() - text.trim_start_matches('#').len());
            self.draft.lines.push(line.saying(format!("{indent}{signs} {words}")));
        } else {
            return false;
        }
        true
    }

    /// A line that is an order to some tool.
    fn command(&mut self, line: &Line) -> bool {
        let (indent, text) = line.parts();
        let is_between = |start: &str, end: &str| {
            text.strip_prefix(start).and_then(|rest| rest.split_once(end)).is_some_and(|(_, after)| after.is_empty())
        };
        let mark = match text.split(['{', ' ']).next().unwrap_or_default().to_lowercase().as_str() {
            "\\page" | "\\pagebreak" | "\\newpage" | "\\clearpage" => {
                self.close_down_to(line, 0);
                Mark::Block(Kind::PageBreak)
            }
            "\\column" | "\\columnbreak" => Mark::Block(Kind::ColumnBreak),
            "[toc]" | "[[toc]]" | "[[_toc_]]" | "\\tableofcontents" => Mark::Block(Kind::Contents),
            _ if slips::is_contents_entry(text) => Mark::Block(Kind::Contents),
            _ if is_between("{%", "%}") || is_between("{{<", ">}}") || is_between("{{%", "%}}") => {
                self.draft.remark(line.number, Oddity::WebsiteCode);
                Mark::Nothing
            }
            _ => return false,
        };
        self.draft.push_mark(line, indent, mark);
        true
    }

    fn html(&mut self, line: &Line) {
        let (indent, text) = html::indent_and_rest(line);
        if !text.contains('<') {
            return self.draft.lines.push(line.saying(format!("{indent}{text}")));
        }
        let is_open = |name: &str| self.open.iter().any(|open| open.closer == name);
        let parts = html::parts(text, line.html_column.is_some(), is_open);
        // What follows the marker of a list's item stays in that item.
        let in_item = matches!(&parts[..], [Part::Text(first), _, ..] if html::markers_end(first) == first.len());
        let inner = format!("{indent}{}", " ".repeat(if in_item { html::markers_end(text) } else { 0 }));
        for (index, part) in parts.into_iter().enumerate() {
            let indent = if index == 0 { indent } else { &inner };
            match part {
                Part::Text(text) => self.draft.lines.push(line.saying(format!("{indent}{text}"))),
                Part::Close(name) => drop(self.close(line, &name)),
                Part::Divider(tag) if tag.name == "hr" => self.draft.push_mark(line, indent, Mark::Block(Kind::Rule)),
                Part::Divider(tag) => {
                    self.draft.push_mark(line, indent, Mark::Open(Tag { name: "div".into(), ..tag }));
                    self.draft.push_mark(line, indent, Mark::Close);
                }
                Part::Open(tag) => {
                    while self.open.last().is_some_and(|open| html::ends_before(&open.closer, &tag.name)) {
                        self.close_down_to(line, self.open.len() - 1);
                    }
                    self.open(line, indent, &tag.name.clone(), tag);
                }
            }
        }
    }
}
