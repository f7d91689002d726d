//! Makes a card template's tests look at the cells as they were typed, so that they hold under any wording.
//!
//! `{% if card.type == "Creature" %}` becomes `{% if card._typed.type == "Creature" %}`, while `{{ card.type }}` stays
//! and prints the translation. No line moves.

/// The key of a card's view under which its texts stand as they were typed.
const TYPED: &str = "_typed";

/// A value's name, and that of its twin.
type Twins = Vec<(String, String)>;

/// `{% set variable = value %}`
struct Assignment<'a> {
    start: usize,
    /// The tag up to its variable.
    opening: &'a str,
    variable: &'a str,
    value: &'a str,
}

/// `columns` are the names of the card's texts.
pub fn with_typed_tests(source: &str, columns: &[&str]) -> String {
    let mut twins: Twins =
        columns.iter().map(|column| (format!("card.{column}"), format!("card.{TYPED}.{column}"))).collect();
    for Assignment { variable, value, .. } in assignments(source) {
        if renamed(value, &twins, |_, _| true) != value {
            twins.push((variable.into(), format!("{variable}{TYPED}")));
        }
    }
    // A variable that is made from a cell gets a twin, made from the cell as it was typed.
    let (mut twinned, mut done) = (String::new(), 0);
    for Assignment { start, opening, variable, value } in assignments(source) {
        if twins.iter().any(|(name, _)| name == variable) {
            let twin = format!("{opening}{variable}{TYPED} ={} %}}", renamed(value, &twins, |_, _| true));
            twinned.extend([&source[done..start], &twin.replace('\n', " ")]);
            done = start;
        }
    }
    renamed(&(twinned + &source[done..]), &twins, is_tested)
}

fn assignments(source: &str) -> impl Iterator<Item = Assignment<'_>> {
    source.match_indices("{%").filter_map(|(start, _)| {
        let (target, value) = source[start..].split_once("%}")?.0.split_once('=')?;
        let opening = target.trim_end().trim_end_matches(is_in_name);
        let is_set = matches!(opening.trim_matches(['{', '%', '-', ' ', '\n']), "set" | "set_global");
        let (variable, value) = (target[opening.len()..].trim_end(), value.trim_end_matches('-'));
        is_set.then_some(Assignment { start, opening, variable, value })
    })
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Puts its twin in the place of each name for which `wanted` holds of the text before and after it.
fn renamed(source: &str, twins: &Twins, wanted: impl Fn(&str, &str) -> bool) -> String {
    let mut found: Vec<(usize, &(String, String))> =
        twins.iter().flat_map(|twin| source.match_indices(&twin.0).map(move |(at, _)| (at, twin))).collect();
    found.sort_unstable();
    let (mut out, mut done) = (String::new(), 0);
    for (at, (name, twin)) in found {
        let (before, after) = (&source[..at], &source[at + name.len()..]);
        let is_whole = !before.ends_with(|c| is_in_name(c) || ".\"'".contains(c)) && !after.starts_with(is_in_name);
        // A bare word outside Tera's tags is no variable.
        let is_value = name.contains('.') || open_tag(before).is_some() || !source.contains("{%");
        if at >= done && is_whole && is_value && wanted(before, after) {
            out.extend([&source[done..at], twin]);
            done = at + name.len();
        }
    }
    out + &source[done..]
}

/// What has been written so far of the Tera tag that `before` ends in.
fn open_tag(before: &str) -> Option<&str> {
    let tag = &before[before.rfind("{%").max(before.rfind("{{"))? + 2..];
    (!tag.contains("%}") && !tag.contains("}}")).then(|| tag.trim_start_matches(['-', ' ', '\n']))
}

/// Whether the value between these is compared, looked up or made a file's name, in Tera or in Typst.
fn is_tested(before: &str, after: &str) -> bool {
    let tag = open_tag(before);
    let statement = tag.unwrap_or_else(|| before.rsplit(['\n', '#']).next().unwrap_or_default().trim_start());
    let (before, mut after) = (before.trim_end(), after.trim_start());
    while let Some(filter) = after.strip_prefix('|') {
        after = filter.trim_start().trim_start_matches(is_in_name).trim_start();
    }
    let starts = |text: &str, starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let is_subscript = tag.is_some() && before.strip_suffix('[').is_some_and(|list| list.ends_with(is_in_name));
    let printed = after.strip_prefix("}}").unwrap_or(after);
    (tag.is_some() && starts(statement, &["if ", "elif "]))
        || is_subscript
        || ["==", "!=", ".at("].iter().any(|end| before.ends_with(end))
        || (before.ends_with(" in") && !statement.starts_with("for "))
        || starts(after, &["in ", "not in ", "is ", ".contains(", ".starts-with("])
        || starts(printed.trim_start_matches(['"', ' ']), &["==", "!="])
        || starts(printed, &[".png", ".jpg", ".jpeg", ".svg"])
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_is_tested_is_as_typed_and_what_is_printed_is_not() {
        let cases = [
            r#"{% if "Elf" in card.~type and card.lines %}{{ card.type }} is {{ card.typed }}{% endif %}"#,
            r#"{{ card.type if card.~type | lower == "elf" else "" }} {{ colors[card.~type] }}"#,
            r#"#if card.~type in ("Elf", "Orc") [#card.type] #if "{{ card.~type }}" == "Elf" []"#,
            r#"<image href="suits/{{ card.~type }}.png"/> #for word in card.type.split() []"#,
        ];
        for case in cases {
            assert_eq!(super::with_typed_tests(&case.replace('~', ""), &["type"]), case.replace('~', "_typed."));
        }
        assert_eq!(
            super::with_typed_tests("{% set t = card.type %}{% if t == 'Elf' %}t is {{ t }}{% endif %}", &["type"]),
            "{% set t_typed = card._typed.type  %}{% set t = card.type %}{% if t_typed == 'Elf' %}t is {{ t }}{% endif %}"
        );
    }
}
