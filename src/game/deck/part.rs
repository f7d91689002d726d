//! What a card has beside its title and text: a type line, a cost, flavor, stats and labeled paragraphs.

use crate::grammar::folded;
use crate::source::draft::material as draft;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PartKind {
    Type,
    Cost,
    Flavor,
    Stat,
    Paragraph,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub kind: PartKind,
    /// Its key or column, as templates and messages name it.
    pub name: String,
    /// A cost has one only if a column gives it.
    pub label: Option<Text>,
    /// It may be empty, so that a stat keeps its place on all cards.
    pub value: Text,
}

impl Part {
    pub fn all_of(card: &draft::Card) -> Vec<Self> {
        let keys = [(PartKind::Type, &card.r#type), (PartKind::Cost, &card.cost), (PartKind::Flavor, &card.flavor)];
        let keyed = keys.into_iter().filter_map(|(kind, value)| {
            Some(Self { kind, name: kind.key()?.into(), label: None, value: value.clone()? })
        });
        let labeled = [(PartKind::Stat, &card.stats), (PartKind::Paragraph, &card.paragraphs)];
        let labeled = labeled.into_iter().flat_map(|(kind, pairs)| {
            pairs.0.iter().map(move |(label, value)| {
                let name = folded(&label.original.plain());
                Self { kind, name, label: Some(label.clone()), value: value.clone() }
            })
        });
        keyed.chain(labeled).collect()
    }
}

impl PartKind {
    /// Where a card has one place for all of this kind.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Type => Some("type"),
            Self::Cost => Some("cost"),
            Self::Flavor => Some("flavor"),
            Self::Stat | Self::Paragraph => None,
        }
    }
}
