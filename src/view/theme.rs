//! A theme in the ink of one run.

use serde::Serialize;
use serde_json::Value as Json;

use crate::base::options::Ink;
use crate::game::{Inks, Theme};

/// All but its ornaments.
#[derive(Clone, Serialize)]
pub struct ThemeSettings {
    pub inks: Inks,
    /// The keys that only templates read, as the theme's files give them.
    #[serde(flatten)]
    others: serde_json::Map<String, Json>,
}

/// What an SVG template sees.
#[derive(Clone, Serialize)]
pub struct Drawing {
    width: f64,
    height: f64,
    inks: Inks,
    theme: ThemeSettings,
    mono: bool,
    /// The title and blocks of the figure that it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<Json>,
}

impl ThemeSettings {
    pub fn of(theme: &Theme, ink: Ink) -> Self {
        let mut others = theme.settings.as_object().cloned().unwrap_or_default();
        others.retain(|key, _| !["base", "inks", "ornament"].contains(&key.as_str()));
        let inks = match ink {
            Ink::Color => theme.inks.clone(),
            Ink::Light => Inks { tint: Inks::mono().tint, ..theme.inks.clone() },
            Ink::Mono => Inks::mono(),
        };
        Self { inks, others }
    }
}

impl Drawing {
    /// Only the layout knows its size.
    pub fn of(theme: &Theme, ink: Ink) -> Self {
        let (theme, mono) = (ThemeSettings::of(theme, ink), ink != Ink::Color);
        Self { width: 0.0, height: 0.0, inks: theme.inks.clone(), theme, mono, figure: None }
    }

    /// At a size in millimeters, and with another accent if one is given, as hexadecimal digits.
    pub fn at(&self, [width, height]: [f64; 2], accent: Option<&str>) -> Self {
        let accent = accent.map_or(self.inks.accent.clone(), |digits| format!("#{digits}"));
        let inks = Inks { accent, ..self.inks.clone() };
        Self { width: width.max(1.0), height: height.max(1.0), inks, ..self.clone() }
    }
}
