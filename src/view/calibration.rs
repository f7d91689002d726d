//! The printer's test sheet, as its template sees it.

use serde_json::{Value as Json, json};

use super::{Page, Scene};
use crate::game::Game;

impl Scene {
    /// `corrected` is the back offset that the sheet allows for, rightward and downward.
    pub fn calibration(&mut self, game: &Game, page: Page, corrected: Option<(f64, f64)>) -> Json {
        let site = self.site(&game.title.at, "the test sheet".into());
        let corrected = corrected.map(|(right, down)| {
            let (right, down) = (format!("{right:.2}"), format!("{down:.2}"));
            game.labels.fill("calibrate-corrected", &[("right", &right), ("down", &down)])
        });
        let title = super::plain(&game.labels.get("calibrate"));
        self.stage(game, &game.theme, page, json!({"site": site, "title": title, "corrected": corrected}))
    }
}
