//! A theme with every key settled.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::resolver::Resolver;
use crate::base::{Code, Diagnostic, Findings, Reported, suggest};
use crate::picture::Picture;
use crate::source::draft::{Draft, Name, theme as draft};
use crate::source::yaml;
use crate::text::icons;

/// Every other theme starts from this one, which sets all the settings.
pub const ROOT_THEME: &str = "deckle";
const LONGEST_CHAIN: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// All its keys, for templates. Rust reads only the fields below.
    pub settings: Json,
    pub inks: Inks,
    pub emblem: Option<String>,
    pub ornaments: IndexMap<&'static str, Arc<Picture>>,
    /// The font families in use, by role.
    pub fonts: IndexMap<&'static str, Name>,
}

/// Colors, as `#rrggbb`.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Inks {
    pub text: String,
    pub accent: String,
    pub second: String,
    pub tint: String,
    pub rule: String,
}

impl Inks {
    pub fn mono() -> Self {
        let [text, accent, second, tint, rule] =
            ["#000000", "#000000", "#555555", "#ffffff", "#8c8c8c"].map(String::from);
        Self { text, accent, second, tint, rule }
    }

    fn apply(&mut self, given: &draft::Inks) {
        let Self { text, accent, second, tint, rule } = self;
        let pairs = [
            (text, &given.text),
            (accent, &given.accent),
            (second, &given.second),
            (tint, &given.tint),
            (rule, &given.rule),
        ];
        for (ink, color) in pairs {
            color.iter().for_each(|color| ink.clone_from(&color.0));
        }
    }
}

impl Theme {
    /// Whether its emblem or an ornament needs the icons' credit.
    pub fn draws_icons(&self) -> bool {
        self.emblem.as_deref().is_some_and(icons::needs_credit)
            || self.ornaments.values().any(|picture| picture.draws_icons())
    }

    /// The settings over their `base`, or else over `inherited` or the root theme.
    pub fn resolve(
        settings: Option<draft::Theme>,
        inherited: Option<&Theme>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Arc<Self>, Reported> {
        let settings = settings.unwrap_or_default();
        let mut theme = match (&settings.base, inherited) {
            (None, Some(inherited)) => inherited.clone(),
            (base, _) => Self::named(base.as_ref(), 0, resolver)?,
        };
        let from = resolver.own_path();
        theme.apply(&settings, from, resolver);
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
        let settings = draft::Theme::read(&root, &mut resolver.reader)?;
        let mut theme =
            if id == ROOT_THEME { Self::default() } else { Self::named(settings.base.as_ref(), depth + 1, resolver)? };
        theme.apply(&settings, &file.inside, resolver);
        Ok(theme)
    }

    fn apply(&mut self, settings: &draft::Theme, from: &str, resolver: &mut Resolver<'_>) {
        overlay(&mut self.settings, serde_json::to_value(settings).unwrap_or_default());
        // Build records hash the settings, so a key that format 1 gained later is there only if it was given.
        if let Some(Json::Object(fonts)) = self.settings.get_mut("fonts") {
            fonts.retain(|role, family| role != "hand" || !family.is_null());
        }
        settings.inks.iter().for_each(|inks| self.inks.apply(inks));
        self.emblem = settings.emblem.clone().map(|icon| icon.0).or(self.emblem.take());
        if let Some(fonts) = &settings.fonts {
            let roles =
                [("title", &fonts.title), ("heading", &fonts.heading), ("body", &fonts.body), ("hand", &fonts.hand)];
            self.fonts.extend(roles.into_iter().filter_map(|(role, family)| Some((role, family.clone()?))));
        }
        let Some(ornament) = &settings.ornament else { return };
        if ornament.cover.is_some() {
            // A cover is on the backs of cards too, unless it comes with a back.
            self.ornaments.shift_remove("back");
        }
        let draft::Ornament { masthead, border, cover, back, card_foot } = ornament;
        let roles =
            [("masthead", masthead), ("border", border), ("cover", cover), ("back", back), ("card_foot", card_foot)];
        for (role, path) in roles {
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
