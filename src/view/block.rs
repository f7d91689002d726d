//! Blocks as templates see them, for tonight's players.

use serde_json::{Value as Json, json};

use super::{Scene, extend, plain, table};
use crate::chance::Stream;
use crate::game::block::Kind;
use crate::game::{Block, Labels, Party, Theme};
use crate::source::draft::block::{Choice, Slots};
use crate::text::{excerpt, pattern};

/// What makes one player's quick-start picks.
#[derive(Clone, Copy)]
pub struct Prefill<'a> {
    pub seed: &'a str,
    pub material: &'a str,
    pub seat: u32,
}

pub struct Blocks<'a> {
    pub scene: &'a mut Scene,
    pub theme: &'a Theme,
    pub labels: &'a Labels,
    pub party: Party,
    pub prefill: Option<Prefill<'a>>,
    /// The title of each choice met so far, to give namesakes their own picks.
    pub choices: Vec<String>,
}

impl Blocks<'_> {
    pub fn list(&mut self, blocks: &[Block]) -> Vec<Json> {
        let party = self.party;
        blocks.iter().filter(|block| party.is_within(block.layout.players)).map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> Json {
        let mut own = self.own_keys(block);
        let kind = own["kind"].as_str().unwrap_or_default();
        let is_prose = matches!(*block.kind, Kind::Text | Kind::Note | Kind::Ruling | Kind::Fold);
        let name = if block.title.is_empty() {
            format!("this `{kind}` block")
        } else {
            format!("the {kind} “{}”", excerpt(&block.title.plain()))
        };
        let site = self.scene.site(&block.at, name);
        let layout = &block.layout;
        // A group grows if something in it does.
        let inner_fill = own["blocks"]
            .as_array()
            .filter(|_| kind == "group")
            .map(|blocks| blocks.iter().filter_map(|block| block["fill"].as_f64()).fold(0.0, f64::max));
        let titled_group = matches!(*block.kind, Kind::Group { .. }) && !block.title.is_empty();
        let mut view = json!(layout);
        extend(
            &mut view,
            json!({
                "site": site,
                "title": (!is_prose && !block.title.is_empty()).then_some(&block.title),
                "fill": layout.fill.map(|fill| fill.0).or(inner_fill).unwrap_or(0.0),
                "frame": layout.frame.unwrap_or(titled_group),
                "span": layout.span.map_or(1, |span| span.count()),
                "small": layout.small.unwrap_or(false),
                "ticks": layout.ticks.as_ref().map_or(&[][..], |ticks| &ticks.0),
            }),
        );
        if let Kind::Figure { picture, .. } = &*block.kind {
            let mut sees = self.scene.drawing(self.theme);
            sees["figure"] = json!({"title": block.title, "blocks": own["blocks"]});
            own["picture"] = self.scene.picture(picture, || sees);
        }
        extend(&mut view, own);
        view
    }

    fn own_keys(&mut self, block: &Block) -> Json {
        let with = |kind: &str, mut keys: Json| {
            keys["kind"] = kind.into();
            keys
        };
        match &*block.kind {
            Kind::Text => json!({"kind": "text", "markdown": block.title}),
            Kind::Note => json!({"kind": "note", "text": block.title}),
            Kind::Ruling => json!({"kind": "ruling", "text": block.title}),
            Kind::Fold => json!({"kind": "fold", "text": block.title}),
            Kind::Page => json!({"kind": "page"}),
            Kind::Field(field) => {
                json!({"kind": "field", "lines": field.lines.map_or(1, |lines| lines.count()), "checks": field.checks})
            }
            Kind::Choice(choice) => self.choice(block, choice),
            Kind::List(list) => with("list", json!(list)),
            Kind::Area(area) => with("area", json!(area)),
            Kind::Track(track) => with("track", json!(track)),
            Kind::Slots(slots) => self.slots(slots),
            Kind::Table(table) => table::view(table, self.labels),
            Kind::Grid { grid, columns } => {
                let mut view = with("grid", json!(grid));
                view["columns"] = json!(columns);
                view
            }
            Kind::Figure { alt, blocks, .. } => {
                json!({"kind": "figure", "alt": plain(&alt.markup), "blocks": self.list(blocks)})
            }
            Kind::Group { blocks, columns, repeat, gap } => {
                let blocks = match repeat {
                    None => self.list(blocks),
                    Some(count) => {
                        (1..=count.of(self.party.seats)).flat_map(|n| numbered(self.list(blocks), n)).collect()
                    }
                };
                json!({"kind": "group", "blocks": blocks, "columns": columns, "gap": gap})
            }
        }
    }

    fn choice(&mut self, block: &Block, choice: &Choice) -> Json {
        let pick = choice.pick.as_ref().map(|pick| pick.value.count() as usize);
        let title = block.title.original.to_string();
        let namesakes = self.choices.iter().filter(|earlier| **earlier == title).count();
        let picked = self.prefill.map_or(Vec::new(), |Prefill { seed, material, seat }| {
            let mut stream = Stream::new(seed, &["prefill", material, &title, &format!("{namesakes} {seat}")]);
            stream.order(choice.options.len()).into_iter().take(pick.unwrap_or(1)).collect()
        });
        self.choices.push(title);
        let mut view = json!(choice);
        extend(
            &mut view,
            json!({"kind": "choice", "picked": picked, "instruction": pick.map(|n| self.labels.count("pick", n))}),
        );
        view
    }

    fn slots(&self, slots: &Slots) -> Json {
        let count = slots.count.map_or(slots.captions.len().max(1) as u32, |count| count.of(self.party.seats));
        json!({
            "kind": "slots", "count": count, "size": slots.size, "shape": slots.shape, "columns": slots.columns,
            "captions": slots.captions,
        })
    }
}

/// The views with `{n}` filled in.
pub fn numbered(mut views: Vec<Json>, n: u32) -> Vec<Json> {
    fn fill(view: &mut Json, n: u32) {
        match view {
            Json::String(markup) if markup.contains('{') => *markup = pattern::fill_from(markup, &[("n", &n)]),
            Json::Array(items) => items.iter_mut().for_each(|item| fill(item, n)),
            Json::Object(fields) => fields.values_mut().for_each(|field| fill(field, n)),
            _ => {}
        }
    }
    views.iter_mut().for_each(|view| fill(view, n));
    views
}
