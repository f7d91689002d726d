//! Removes what must never print, wherever it starts and however many lines it takes.

use super::lines::{Draft, Mark, Oddity, searchable};

pub struct Hidden {
    opens: &'static str,
    closes: &'static str,
    oddity: Option<Oddity>,
}

pub const COMMENT: Hidden = Hidden { opens: "<!--", closes: "-->", oddity: None };
pub const LIQUID_COMMENT: Hidden = Hidden { opens: "{% comment %}", closes: "{% endcomment %}", oddity: None };
pub const STYLE: Hidden = Hidden { opens: "<style", closes: "</style>", oddity: Some(Oddity::Styles) };
pub const SCRIPT: Hidden = Hidden { opens: "<script", closes: "</script>", oddity: Some(Oddity::WebContent) };

pub fn remove(draft: &mut Draft, kinds: &[Hidden]) {
    kinds.iter().for_each(|kind| remove_kind(draft, kind));
}

fn remove_kind(draft: &mut Draft, kind: &Hidden) {
    let lines = std::mem::take(&mut draft.lines);
    let last_close = lines.iter().rposition(|line| line.text.to_ascii_lowercase().contains(kind.closes));
    let mut is_inside = false;
    for (index, line) in lines.into_iter().enumerate() {
        let will_close = Some(index) <= last_close;
        // A comment that is never closed hides the rest of its paragraph.
        is_inside &= will_close || !line.is_blank();
        let may_open = !line.is_code && (will_close || kind.oddity.is_none()) && line.text.contains(&kind.opens[..1]);
        if !is_inside && !may_open {
            draft.lines.push(line);
            continue;
        }
        let (lower, searched) = (line.text.to_ascii_lowercase(), searchable(&line.text));
        let (mut kept, mut at) = (String::new(), 0);
        loop {
            if is_inside {
                let Some(length) = lower[at..].find(kind.closes) else { break };
                (at, is_inside) = (at + length + kind.closes.len(), false);
            }
            let Some(length) = searched.get(at..).and_then(|rest| rest.find(kind.opens)) else {
                kept += &line.text[at..];
                break;
            };
            kept += &line.text[at..at + length];
            (at, is_inside) = (at + length, true);
            if let Some(oddity) = kind.oddity.clone().or((!will_close).then_some(Oddity::OpenComment)) {
                draft.remark(line.number, oddity);
            }
        }
        let rest = line.saying(kept);
        if rest.text == line.text && !is_inside || !rest.is_blank() {
            draft.lines.push(rest);
        } else if draft.lines.last().is_some_and(|last| last.is_blank()) && !is_inside {
            draft.push_mark(&line, &rest.text, Mark::Nothing);
        }
    }
}
