//! Mends the lines of tables, where CommonMark would print their bars or silently drop a cell.

use super::lines::{Draft, Line, Mark, Oddity, is_mark};

/// A row's cells, as typed.
fn cells(line: &Line) -> Vec<&str> {
    let mut before = ' ';
    let mut cells: Vec<&str> =
        line.parts().1.split(|c| std::mem::replace(&mut before, c) != '\\' && c == '|').collect();
    cells.drain(..usize::from(cells.first() == Some(&"")));
    cells.pop_if(|last| last.is_empty());
    cells
}

fn is_row(line: &Line) -> bool {
    !line.is_code && line.text.contains('|') && !is_mark(line.parts().1)
}

fn is_barred(line: &Line) -> bool {
    let text = line.parts().1;
    text.len() > 1 && text.starts_with('|') && text.ends_with('|')
}

/// Whether it is the line of dashes below a header.
fn is_rule(line: &Line) -> bool {
    let is_dashes = |cell: &&str| {
        cell.trim().trim_matches(':').trim_end_matches('%').chars().all(|c| c == '-' || c.is_ascii_digit())
            && cell.contains('-')
            && (cell.contains("--") || !cell.contains(|c: char| c.is_ascii_digit()))
    };
    let cells = cells(line);
    !cells.is_empty() && cells.iter().all(is_dashes)
}

pub fn mend(draft: &mut Draft) {
    let lines = std::mem::take(&mut draft.lines);
    for rows in lines.chunk_by(|a, b| is_row(a) && is_row(b)) {
        let rule = rows.iter().position(|line| is_row(line) && is_rule(line));
        let is_table = rule.is_some_and(|rule| rule > 0) || (rows.len() > 1 && rows.iter().all(is_barred));
        if !is_table {
            draft.lines.extend_from_slice(rows);
            continue;
        }
        let (above, body) = rule.map_or((&[][..], rows), |rule| (&rows[..rule], &rows[rule + 1..]));
        // Only lines between bars add rows to a header. Any others are a paragraph.
        let more = above.iter().rev().skip(1).take_while(|line| is_barred(line)).count();
        let (before, head) = above.split_at(above.len().saturating_sub(more + 1));
        draft.lines.extend_from_slice(before);
        write(draft, head, rule.map(|rule| &rows[rule]), body);
    }
}

/// With one row above the rule, as many cells in both as the widest row needs, and an empty line at the end.
fn write(draft: &mut Draft, head: &[Line], rule: Option<&Line>, body: &[Line]) {
    let Some(first) = head.first().or(body.first()) else { return };
    let indent = rule.unwrap_or(first).parts().0;
    let used = |line: &Line| cells(line).iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    let stated = head.iter().map(used).chain(rule.map(used)).max();
    let width = body.iter().map(used).chain(stated).max().unwrap_or(0).max(1);
    if let Some(wide) = body.iter().find(|line| stated.is_some_and(|stated| used(line) > stated)) {
        draft.remark(wide.number, Oddity::WideRow);
    }
    let row = |line: &Line, cells: &[String]| line.saying(format!("{indent}| {} |", cells.join(" | ")));
    let align = |cell: &&str| cell.trim().replace(|c: char| c.is_ascii_digit() || c == '%', "");
    let mut aligns: Vec<String> = rule.map(cells).unwrap_or_default().iter().map(align).collect();
    aligns.resize(width, "-".into());
    if head.is_empty() {
        draft.lines.extend([row(first, &vec![String::new(); width]), row(first, &aligns)]);
    }
    for (index, line) in head.iter().chain(body).enumerate() {
        let mut cells: Vec<String> = cells(line).into_iter().map(|cell| joined(draft, cell)).collect();
        cells.resize(if index == 0 { width } else { cells.len().clamp(1, width) }, String::new());
        if (1..head.len()).contains(&index) {
            cells[0] += &draft.mark(Mark::InHeader);
        }
        draft.lines.push(row(line, &cells));
        draft.lines.extend((index == 0 && !head.is_empty()).then(|| row(line, &aligns)));
    }
    draft.lines.push(first.saying(indent));
}

/// In the Homebrewery, `||` joins a cell to the one before it, and `^|` to the one above.
fn joined(draft: &mut Draft, cell: &str) -> String {
    match cell.strip_suffix('^') {
        Some(words) if draft.is_brew => format!("{words}{}", draft.mark(Mark::JoinsAbove)),
        None if draft.is_brew && cell.is_empty() => draft.mark(Mark::JoinsLeft),
        _ => cell.into(),
    }
}
