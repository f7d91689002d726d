//! Something to bring to the table.

use serde_json::{Value as Json, json};

use super::{Definitions, Draft, Name, OneOrMore, Reader};
use crate::base::Reported;
use crate::source::yaml::{Node, Value};
use crate::text::Text;

records! {
    Replaceable "a need" {
        /// What to bring.
        bring: Text,
        /// The ids of the materials that together replace it.
        unless: OneOrMore<Name>,
    }
}

/// Its words alone, or with what replaces it.
#[derive(Clone, Debug)]
pub struct Need {
    pub text: Text,
    pub unless: Vec<Name>,
}

impl Draft for Need {
    fn read(node: &Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        if matches!(node.value, Value::Map(_)) {
            Replaceable::read(node, reader).map(|need| Self { text: need.bring, unless: need.unless.0 })
        } else {
            Text::read(node, reader).map(|text| Self { text, unless: Vec::new() })
        }
    }

    fn schema(definitions: &mut Definitions) -> Json {
        json!({"anyOf": [Text::schema(definitions), Replaceable::schema(definitions)]})
    }
}
