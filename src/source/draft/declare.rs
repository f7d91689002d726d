//! The macros that give a type its reader and its JSON Schema from one declaration.

/// Declares mappings: each field is a key, and its doc comment is the key's description in the schema.
macro_rules! records {
    ($($(#[$attribute:meta])* $name:ident $noun:literal { $($(#[doc = $doc:literal])+ $field:ident: $type:ty,)* })*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        pub struct $name { $($(#[doc = $doc])+ pub $field: $type,)* }

        #[allow(unused_variables, reason = "a kind may have no keys of its own")]
        impl super::record::Record for $name {
            fn keys() -> Vec<String> {
                vec![$(super::record::canonical(stringify!($field))),*]
            }

            fn read_fields(fields: &super::record::Fields<'_>, reader: &mut super::Reader<'_>) -> Result<Self, crate::base::Reported> {
                $(let $field = fields.get::<$type>(stringify!($field), reader);)*
                Ok(Self { $($field: $field?),* })
            }

            fn describe(object: &mut super::record::Object, definitions: &mut super::Definitions) {
                $(object.add::<$type>(stringify!($field), concat!($($doc),+), definitions);)*
            }
        }

        impl super::Draft for $name {
            fn read(node: &crate::source::yaml::Node, reader: &mut super::Reader<'_>) -> Result<Self, crate::base::Reported> {
                let fields = super::record::Fields::of(node, reader)?;
                // Reading goes on, to find the other mistakes too.
                let _ = fields.check(&<Self as super::record::Record>::keys(), $noun, reader);
                super::record::Record::read_fields(&fields, reader)
            }

            fn schema(definitions: &mut super::Definitions) -> serde_json::Value {
                super::record::define(stringify!($name), definitions, |definitions| {
                    let mut object = super::record::Object::default();
                    <Self as super::record::Record>::describe(&mut object, definitions);
                    object.finish()
                })
            }
        }
    )*};
}

/// Declares the kinds of a [`Tagged`] mapping, each with its key and its record.
macro_rules! kinds {
    ($name:ident $noun:literal { $($(#[doc = $doc:literal])+ $key:literal => $variant:ident($record:ty),)* }) => {
        #[derive(Clone, Debug)]
        #[allow(dead_code, reason = "a kind may have no keys of its own")]
        pub enum $name { $($(#[doc = $doc])+ $variant(Box<$record>),)* }

        impl super::record::Kinds for $name {
            const NOUN: &'static str = $noun;
            const NAMES: &'static [&'static str] = &[$($key),*];

            fn keys(kind: &str) -> Vec<String> {
                match kind { $($key => <$record as super::record::Record>::keys(),)* _ => Vec::new() }
            }

            fn read_kind(kind: &str, fields: &super::record::Fields<'_>, reader: &mut super::Reader<'_>) -> Result<Self, crate::base::Reported> {
                match kind {
                    $($key => super::record::Record::read_fields(fields, reader).map(Box::new).map(Self::$variant),)*
                    _ => Err(crate::base::Reported),
                }
            }

            fn describe(kind: &str, object: &mut super::record::Object, definitions: &mut super::Definitions) {
                $(if kind == $key {
                    object.add::<crate::text::Text>($key, concat!($($doc),+), definitions);
                    <$record as super::record::Record>::describe(object, definitions);
                })*
            }
        }
    };
}

/// Declares values that are one of a few words.
macro_rules! words {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(rename_all = "lowercase")]
        pub enum $name { $($variant),* }

        words_of! { $name { $($variant),* } }
    )*};
}

/// Reads an enum that is declared elsewhere as one of its variants' names.
macro_rules! words_of {
    ($($name:ident { $($variant:ident),* })*) => {$(
        impl super::Draft for $name {
            fn read(node: &crate::source::yaml::Node, reader: &mut super::Reader<'_>) -> Result<Self, crate::base::Reported> {
                let typed = super::record::canonical(reader.word(node)?);
                $(if typed.eq_ignore_ascii_case(stringify!($variant)) { return Ok(Self::$variant); })*
                reader.not_one_of(&node.at, &typed, &[$(stringify!($variant).to_lowercase()),*])
            }

            fn schema(_: &mut super::Definitions) -> serde_json::Value {
                serde_json::json!({"enum": [$(stringify!($variant).to_lowercase()),*]})
            }
        }
    )*};
}
