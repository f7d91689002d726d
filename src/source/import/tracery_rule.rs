//! One rule of a Tracery grammar: words, `#symbol.modifier#` and `[name:value]`.

/// Brackets within more brackets than this are words.
const MOST_NESTING: usize = 10;

pub enum Bit {
    Words(String),
    /// Its actions hold only while its symbol is expanded.
    Tag {
        actions: Vec<Bit>,
        symbol: String,
        modifiers: Vec<String>,
    },
    /// Each value is expanded now, and one of them is picked at each use.
    Push(String, Vec<Vec<Bit>>),
    Pop(String),
    /// Expanded for its actions alone.
    Run(Vec<Bit>),
}

/// The offsets of `wanted` that are neither escaped nor within brackets.
fn outside_brackets(text: &str, wanted: char) -> impl Iterator<Item = usize> {
    let (mut depth, mut is_escaped) = (0usize, false);
    text.char_indices().filter_map(move |(at, c)| {
        if std::mem::take(&mut is_escaped) {
            return None;
        }
        let was_outside = depth == 0;
        match c {
            '\\' => is_escaped = true,
            '[' => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (c == wanted && (was_outside || depth == 0)).then_some(at)
    })
}

/// `is_broken` is set where a `#` or `[` is never closed; it then stays among the words.
pub fn parse(rule: &str, is_broken: &mut bool) -> Vec<Bit> {
    bits(rule, 0, is_broken)
}

fn bits(rule: &str, depth: usize, is_broken: &mut bool) -> Vec<Bit> {
    let (mut bits, mut words, mut rest) = (Vec::new(), String::new(), rule);
    let mut is_open = depth > MOST_NESTING;
    while let Some(c) = rest.chars().next() {
        let end = match c {
            '#' if !is_open => outside_brackets(rest, '#').nth(1),
            '[' if !is_open => outside_brackets(rest, ']').next(),
            _ => None,
        };
        let Some(end) = end else {
            is_open |= matches!(c, '#' | '[');
            *is_broken |= matches!(c, '#' | '[');
            let mut letters = rest.chars();
            words.extend(if c == '\\' { letters.nth(1) } else { letters.next() });
            rest = letters.as_str();
            continue;
        };
        bits.extend((!words.is_empty()).then(|| Bit::Words(std::mem::take(&mut words))));
        bits.push(if c == '#' { tag } else { action }(&rest[1..end], depth + 1, is_broken));
        rest = &rest[end + 1..];
    }
    bits.extend((!words.is_empty()).then_some(Bit::Words(words)));
    bits
}

fn tag(inside: &str, depth: usize, is_broken: &mut bool) -> Bit {
    let (mut actions, mut name) = (Vec::new(), String::new());
    for bit in bits(inside, depth, is_broken) {
        match bit {
            Bit::Words(words) => name += &words,
            action => actions.push(action),
        }
    }
    let mut parts = name.split('.').map(str::to_owned);
    Bit::Tag { actions, symbol: parts.next().unwrap_or_default(), modifiers: parts.collect() }
}

fn action(inside: &str, depth: usize, is_broken: &mut bool) -> Bit {
    let Some(colon) = outside_brackets(inside, ':').next() else { return Bit::Run(bits(inside, depth, is_broken)) };
    let (name, values) = (inside[..colon].to_owned(), &inside[colon + 1..]);
    if values == "POP" {
        return Bit::Pop(name);
    }
    let hashes: Vec<usize> = outside_brackets(values, '#').collect();
    let commas = outside_brackets(values, ',').filter(|at| hashes.partition_point(|hash| hash < at) % 2 == 0);
    let mut start = 0;
    let value = |end: usize| bits(&values[std::mem::replace(&mut start, end + 1)..end], depth, is_broken);
    Bit::Push(name, commas.chain([values.len()]).map(value).collect())
}

/// These bits and all within them.
pub fn all(bits: &[Bit]) -> Vec<&Bit> {
    let within = |bit| match bit {
        &Bit::Tag { actions: ref inner, .. } | &Bit::Run(ref inner) => all(inner),
        Bit::Push(_, values) => values.iter().flat_map(|value| all(value)).collect(),
        Bit::Words(_) | Bit::Pop(_) => Vec::new(),
    };
    bits.iter().flat_map(|bit| [bit].into_iter().chain(within(bit))).collect()
}
