//! What a playbook puts in the place of a named block.

use serde_json::{Value as Json, json};

use super::block::{Block, Group, Kind, Layout, Plain};
use super::{Definitions, Draft, Keyed, Reader};
use crate::base::Reported;
use crate::source::yaml::{Node, Value};
use crate::text::Text;

/// A block, the id of one, or several below each other. Nothing leaves the place empty.
#[derive(Clone, Debug)]
pub struct Replacement(pub Option<Block>);

impl Default for Keyed<Replacement> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl Draft for Replacement {
    fn read(node: &Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        let block = |name, title: &str, kind| {
            Some(Block {
                name,
                at: node.at.clone(),
                title: Text::new(title, &node.at),
                common: Layout::default(),
                kind,
            })
        };
        Ok(Self(match &node.value {
            Value::Empty => None,
            // Programs that write YAML put these for nothing.
            Value::Scalar(word) if matches!(&**word, "null" | "~") => None,
            Value::Scalar(_) => block("use", reader.word(node)?, Kind::Use(Box::new(Plain {}))),
            Value::Map(_) => Some(Block::read(node, reader)?),
            Value::List(_) => {
                let group = Group { blocks: Vec::read(node, reader)?, columns: None, repeat: None, gap: None };
                block("group", "", Kind::Group(Box::new(group)))
            }
        }))
    }

    fn schema(definitions: &mut Definitions) -> Json {
        json!({"anyOf": [{"type": ["string", "null"]}, Block::schema(definitions), Vec::<Block>::schema(definitions)]})
    }
}
