//! A row as it reads on paper, where the reader does the rolling: "You meet → Beast."

use super::forms::{self, Form};
use super::lists::Lists;
use super::syntax::{self, Of, Piece};
use crate::text::{Text, inline};

const POINTER: &str = "→\u{A0}";

pub fn printed(text: &Text, lists: &Lists) -> Text {
    if !text.markup.contains('{') {
        return text.clone();
    }
    let markup = forms::settle_articles(phrase(&syntax::parse(&text.markup, lists), lists).trim());
    Text { markup: markup.into(), ..text.clone() }
}

fn phrase(pieces: &[Piece<'_>], lists: &Lists) -> String {
    let mut out = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Words(words) | Piece::Stray(words) | Piece::Unknown(words) => out += words,
            Piece::Article(a) => out += &forms::open_article(a),
            Piece::Set { .. } => {}
            Piece::Pick { of, steps, .. } => {
                let words = pick(of, steps, lists);
                // Asterisks work only at the edge of a word.
                let is_edge = |c: char| !c.is_alphanumeric() && c != '*';
                let follows = pieces
                    .get(index + 1)
                    .is_some_and(|next| !matches!(next, Piece::Words(next) if next.starts_with(is_edge)));
                let is_free = !follows && out.chars().next_back().is_none_or(is_edge) && !words.contains('*');
                let is_pointer = matches!(of, Of::List { .. } | Of::Variable(_)) && !words.is_empty();
                if steps.iter().any(|step| Form::named(step) == Some(Form::A)) {
                    let is_capital = steps.iter().any(|step| Form::named(step) == Some(Form::Capital));
                    out += &(forms::open_article(if is_capital { "A" } else { "a" }) + " ");
                }
                out += &if is_pointer && is_free { format!("*{words}*") } else { words };
            }
        }
    }
    out
}

fn pick(of: &Of<'_>, steps: &[&str], lists: &Lists) -> String {
    if steps.iter().any(|step| Form::named(step) == Some(Form::Silent)) {
        return String::new();
    }
    match of {
        Of::List { source, .. } => {
            let source = &lists.sources[*source];
            let title = if source.title.is_empty() { source.id.clone() } else { source.title.plain() };
            let is_column = |step: &&&str| Form::named(step).is_none() && ![forms::NEW, "text", "title"].contains(step);
            let column = steps.iter().filter(|step| !step.starts_with('{')).find(is_column);
            let column = column.map_or(String::new(), |column| format!(" ({column})"));
            format!("{POINTER}{}", inline::literal(&(title + &column)))
        }
        Of::Variable(name) => inline::literal(name),
        Of::Options(options) => {
            let options: Vec<String> = options.iter().map(|option| phrase(option, lists)).collect();
            let said: Vec<&str> = options.iter().map(|words| words.trim()).filter(|words| !words.is_empty()).collect();
            let space = |has: &dyn Fn(&String) -> bool| if options.iter().any(has) { " " } else { "" };
            let (before, after) = (space(&|words| words.starts_with(' ')), space(&|words| words.ends_with(' ')));
            match (said.len() < options.len(), said.join("\u{A0}/ ")) {
                (true, words) => format!("{before}({words}){after}"),
                (false, words) => format!("{before}{words}{after}"),
            }
        }
        Of::Quoted(words) => inline::literal(words),
        Of::Dice(_, typed) => typed.replace('*', "×").replace('-', "−"),
        Of::Range(least, most) => format!("{least}–{most}").replace('-', "−"),
    }
}
