//! A theme with every token settled.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::Picture;
use super::resolver::Resolver;
use crate::base::{Code, Diagnostic, Findings, Reported, suggest};
use crate::source::draft::{Draft, Name, theme as draft};
use crate::source::yaml;

/// Every other theme starts from this one, which sets all the tokens.
pub const ROOT_THEME: &str = "deckle";
const LONGEST_CHAIN: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// The tokens, as templates see them.
    pub tokens: Json,
    pub ornaments: IndexMap<&'static str, Arc<Picture>>,
    /// The font families in use, by role.
    pub fonts: IndexMap<&'static str, Name>,
}

impl Theme {
    /// The tokens over their `base`, or else over `inherited` or the root theme.
    pub fn resolve(
        tokens: Option<draft::Theme>,
        inherited: Option<&Theme>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Arc<Self>, Reported> {
        let tokens = tokens.unwrap_or_default();
        let mut theme = match (&tokens.base, inherited) {
            (None, Some(inherited)) => inherited.clone(),
            (base, _) => Self::named(base.as_ref(), 0, resolver)?,
        };
        let from = resolver.own_path();
        theme.apply(&tokens, from, resolver);
        Ok(Arc::new(theme))
    }

    fn named(name: Option<&Name>, depth: usize, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let id = name.map_or(ROOT_THEME, |name| &name.value);
        let located = |error: Diagnostic| match name {
            Some(name) => error.at(&name.at),
            None => error,
        };
        if depth > LONGEST_CHAIN {
            return resolver.fail(located(crate::base::limits::exceeded("this chain of themes", LONGEST_CHAIN)));
        }
        let file = resolver.library.read(&format!("themes/{id}/theme.yaml")).unwrap_or_else(|| {
            let names = resolver.library.theme_names();
            Err(Diagnostic::error(Code::UnknownTheme, format!("there is no theme `{id}`"))
                .hint(suggest(id, names.iter().map(String::as_str))))
        });
        let file = resolver.ok(file.map_err(located))?;
        let root = yaml::parse(&file.name, &file.bytes, resolver.reader.diagnostics)?;
        let tokens = draft::Theme::read(&root, &mut resolver.reader)?;
        let mut theme =
            if id == ROOT_THEME { Self::default() } else { Self::named(tokens.base.as_ref(), depth + 1, resolver)? };
        theme.apply(&tokens, &file.inside, resolver);
        Ok(theme)
    }

    fn apply(&mut self, tokens: &draft::Theme, from: &str, resolver: &mut Resolver<'_>) {
        overlay(&mut self.tokens, serde_json::to_value(tokens).unwrap_or_default());
        if let Some(fonts) = &tokens.fonts {
            let roles = [("title", &fonts.title), ("heading", &fonts.heading), ("body", &fonts.body)];
            self.fonts.extend(roles.into_iter().filter_map(|(role, family)| Some((role, family.clone()?))));
        }
        let Some(ornament) = &tokens.ornament else { return };
        for (role, path) in [("masthead", &ornament.masthead), ("border", &ornament.border), ("cover", &ornament.cover)]
        {
            match path {
                Some(path) if path.value == "none" => drop(self.ornaments.shift_remove(role)),
                Some(path) => self.ornaments.extend(resolver.picture(path, from).map(|picture| (role, picture))),
                None => {}
            }
        }
    }
}

fn overlay(under: &mut Json, over: Json) {
    match (under, over) {
        (_, Json::Null) => {}
        (Json::Object(under), Json::Object(over)) => {
            over.into_iter().for_each(|(key, value)| overlay(under.entry(key).or_insert(Json::Null), value));
        }
        (under, over) => *under = over,
    }
}
