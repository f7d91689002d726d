//! Mappings with known keys.

use serde_json::{Value as Json, json};

use super::reader::{Definitions, Draft, Reader, unquoted};
use crate::base::{Code, Diagnostic, Findings, Place, Reported, closest, suggest};
use crate::source::yaml::{self, Entry, Node, Value};
use crate::text::Text;

/// A set of keys. A block's mapping holds two: those of its kind, and those of every block.
pub trait Record: Sized {
    fn keys() -> Vec<String>;
    fn read_fields(fields: &Fields<'_>, reader: &mut Reader<'_>) -> Result<Self, Reported>;
    fn describe(object: &mut Object, definitions: &mut Definitions);
}

/// The kinds that one key of a mapping can name.
pub trait Kinds: Sized {
    const NOUN: &'static str;
    const NAMES: &'static [&'static str];
    fn keys(kind: &str) -> Vec<String>;
    fn read_kind(kind: &str, fields: &Fields<'_>, reader: &mut Reader<'_>) -> Result<Self, Reported>;
    fn describe(kind: &str, object: &mut Object, definitions: &mut Definitions);
}

/// A key as declared, however it was typed or spelled in Rust.
pub fn canonical(key: &str) -> String {
    unquoted(key)
        .trim_start_matches("r#")
        .to_lowercase()
        .replace(['_', ' '], "-")
        .replace("colour", "color")
        .replace("centre", "center")
}

pub struct Fields<'n> {
    at: &'n Place,
    entries: Vec<(String, &'n Entry)>,
}

impl<'n> Fields<'n> {
    pub fn of(node: &'n Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        let entries: Vec<_> = reader.entries(node)?.iter().map(|entry| (canonical(&entry.key), entry)).collect();
        Ok(Self { at: entries.first().map_or(&node.at, |(_, entry)| &entry.key_at), entries })
    }

    /// Reports the keys that are not among `known`.
    pub fn check(&self, known: &[String], noun: &str, reader: &mut Reader<'_>) -> Result<(), Reported> {
        let before = reader.diagnostics.len();
        for (key, entry) in self.entries.iter().take(200) {
            let first = self.entries.iter().find(|(other, _)| other == key).map_or(*entry, |(_, first)| first);
            if !known.contains(key) {
                let mut error = Diagnostic::error(Code::UnknownKey, format!("{noun} has no key `{}`", entry.key))
                    .at(&entry.key_at)
                    .hint(suggest(key, known.iter().map(String::as_str)));
                if entry.key.contains(' ') || entry.key.starts_with(char::is_uppercase) {
                    error = error.hint("If this is text with a colon or comma in it, put it in quotes.");
                } else if matches!(entry.value.value, Value::Map(_))
                    && closest(key, known.iter().map(String::as_str)).is_none()
                {
                    let hint = "If it is a material or a shared block, start it with two spaces, below `materials` or `blocks`.";
                    error = error.hint(hint);
                }
                reader.report(error);
            } else if !std::ptr::eq(first, *entry) {
                reader.report(yaml::duplicate_key(key, &entry.key_at, &first.key_at));
            }
        }
        if reader.diagnostics.len() == before { Ok(()) } else { Err(Reported) }
    }

    pub fn get<T: Draft>(&self, key: &str, reader: &mut Reader<'_>) -> Result<T, Reported> {
        let key = canonical(key);
        let Some((_, entry)) = self.entries.iter().find(|(name, _)| *name == key) else {
            let mistyped = self.entries.iter().any(|(name, _)| closest(name, [key.as_str()]).is_some());
            if T::absent().is_none() && !mistyped {
                let error = Diagnostic::error(Code::MissingKey, format!("`{key}` is missing")).at(self.at);
                reader.report(error.hint(format!("Add a line `{key}: …` here.")));
            }
            return T::absent().ok_or(Reported);
        };
        let owner = if reader.owner.is_empty() { key } else { reader.owner.clone() };
        reader.within(owner, |reader| T::read(&entry.value, reader)).or_else(|failed| T::absent().ok_or(failed))
    }
}

/// The JSON Schema of a mapping, under construction.
#[derive(Default)]
pub struct Object {
    properties: Definitions,
    required: Vec<String>,
}

impl Object {
    pub fn add<T: Draft>(&mut self, key: &str, description: &str, definitions: &mut Definitions) {
        let schema = json!({"description": description.trim(), "allOf": [T::schema(definitions)]});
        self.properties.insert(canonical(key), schema);
        self.required.extend(T::is_required().then(|| canonical(key)));
    }

    pub fn finish(self) -> Json {
        let Self { properties, required } = self;
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}

/// A reference to a named schema, which is built once and may refer to itself.
pub fn define(name: &str, definitions: &mut Definitions, build: impl FnOnce(&mut Definitions) -> Json) -> Json {
    if !definitions.contains_key(name) {
        definitions.insert(name.into(), Json::Null);
        let schema = build(definitions);
        definitions.insert(name.into(), schema);
    }
    json!({"$ref": format!("#/definitions/{name}")})
}

/// A block or a material: one key names the kind, and its value is the title.
#[derive(Clone, Debug)]
pub struct Tagged<Common, Kind> {
    /// Its kind's.
    pub name: &'static str,
    pub at: Place,
    pub title: Text,
    pub common: Common,
    pub kind: Kind,
}

impl<Common: Record, Kind: Kinds> Draft for Tagged<Common, Kind> {
    fn read(node: &Node, reader: &mut Reader<'_>) -> Result<Self, Reported> {
        let fields = Fields::of(node, reader)?;
        let noun = Kind::NOUN;
        let mut named = fields.entries.iter().filter(|(key, _)| Kind::NAMES.contains(&key.as_str()));
        let Some((kind, entry)) = named.next() else {
            let typed = fields.entries.first().map_or("", |(key, _)| key);
            let error = Diagnostic::error(Code::UnknownKey, format!("`{typed}` is not a kind of {noun}")).at(fields.at);
            return reader.fail(error.hint(suggest(typed, Kind::NAMES.iter().copied())));
        };
        if let Some((second, other)) = named.next() {
            let error =
                Diagnostic::error(Code::UnknownKey, format!("one {noun} cannot be both `{kind}` and `{second}`"));
            return reader.fail(
                error.at(&other.key_at).hint(format!("Start a new {noun} here. For a line under a title, use `hint`.")),
            );
        }
        let known = [vec![kind.clone()], Kind::keys(kind), Common::keys()].concat();
        let all_known = fields.check(&known, &format!("`{kind}`"), reader);
        let title = match kind.as_str() {
            "use" => reader.word(&entry.value).map(|id| Text::new(id, &entry.value.at)),
            _ => Text::read(&entry.value, reader),
        };
        let name = Kind::NAMES.iter().find(|name| **name == kind).unwrap_or(&noun);
        let (common, kind) = (Common::read_fields(&fields, reader), Kind::read_kind(kind, &fields, reader));
        all_known?;
        Ok(Self { name, at: entry.key_at.clone(), title: title?, common: common?, kind: kind? })
    }

    fn schema(definitions: &mut Definitions) -> Json {
        define(Kind::NOUN, definitions, |definitions| {
            let of_kind = |kind: &&str| {
                let mut object = Object::default();
                Kind::describe(kind, &mut object, definitions);
                Common::describe(&mut object, definitions);
                object.finish()
            };
            json!({"anyOf": Kind::NAMES.iter().map(of_kind).collect::<Vec<_>>()})
        })
    }
}
