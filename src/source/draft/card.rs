//! Values that only cards have.

use clap::ValueEnum;
use serde_json::{Value as Json, json};

use super::reader::{Definitions, Draft, Reader};
use super::record::canonical;
use crate::base::Reported;
use crate::base::options::CardLayout;
use crate::source::yaml::{Entry, Node};
use crate::text::Text;

/// Texts under labels that print too, such as `{Attack: 3}`.
#[derive(Clone, Debug, Default)]
pub struct Labeled(pub Vec<(Text, Text)>);

impl Draft for Labeled {
    fn read(node: &Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        let entries = reader.entries(node)?;
        let pair =
            |entry: &Entry| Some((reader.text(&entry.key, &entry.key_at), Text::read(&entry.value, reader).ok()?));
        Ok(Self(entries.iter().filter_map(pair).collect()))
    }

    fn schema(definitions: &mut Definitions) -> Json {
        json!({"type": "object", "additionalProperties": Text::schema(definitions)})
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}

pub fn layout_named(typed: &str) -> Option<CardLayout> {
    CardLayout::from_str(&canonical(typed), true).ok()
}

fn layout_names() -> Vec<String> {
    CardLayout::value_variants()
        .iter()
        .filter_map(|layout| Some(layout.to_possible_value()?.get_name().into()))
        .collect()
}

impl Draft for CardLayout {
    fn read(node: &Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        let typed = reader.word(node)?;
        layout_named(typed).map_or_else(|| reader.not_one_of(&node.at, &canonical(typed), &layout_names()), Ok)
    }

    fn schema(_: &mut Definitions) -> Json {
        json!({"enum": layout_names()})
    }
}
