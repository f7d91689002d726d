//! What Deckle adds to Tera. `docs/templates.md` lists the same.

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::{escape, holes};
use crate::chance::Stream;
use crate::text::{icons, inline};

/// Only Typst templates have `data`.
pub fn register_data(tera: &mut Tera) {
    tera.register_filter("data", |value: Value, _: Kwargs, _: &State| {
        let mut literal = String::new();
        escape::push_data(&mut literal, &value);
        let has_text = value.as_str().is_some()
            || value.as_bytes().is_some()
            || value.as_array().is_some()
            || value.as_map().is_some();
        Value::safe_string(&if has_text { holes::data(&literal) } else { literal })
    });
}

pub fn register(tera: &mut Tera) {
    tera.register_filter("safe", |_: Value, _: Kwargs, _: &State| -> TeraResult<Value> {
        Err(tera::Error::message("there is no `safe` here, because text is never code"))
    });
    tera.register_filter("plain", |markup: &str, _: Kwargs, _: &State| inline::literal(&inline::plain(markup)));
    tera.register_filter("floor", |number: f64, _: Kwargs, _: &State| number.floor() as i64);
    tera.register_filter("ceil", |number: f64, _: Kwargs, _: &State| number.ceil() as i64);
    tera.register_filter("at_least", |number: f64, args: Kwargs, _: &State| -> TeraResult<f64> {
        Ok(number.max(args.must_get("n")?))
    });
    tera.register_filter("at_most", |number: f64, args: Kwargs, _: &State| -> TeraResult<f64> {
        Ok(number.min(args.must_get("n")?))
    });
    // `libm` gives the same digits on every platform; rounding keeps exponents out of SVG paths.
    tera.register_filter("sin", |degrees: f64, _: Kwargs, _: &State| rounded(libm::sin(degrees.to_radians())));
    tera.register_filter("cos", |degrees: f64, _: Kwargs, _: &State| rounded(libm::cos(degrees.to_radians())));
    tera.register_filter("sqrt", |number: f64, _: Kwargs, _: &State| rounded(number.max(0.0).sqrt()));
    tera.register_filter("noise", |number: f64, _: Kwargs, _: &State| {
        Stream::new(&number.to_string(), &["noise"]).below(10_000) as f64 / 1e4
    });
    tera.register_filter("icon_path", |name: &str, _: Kwargs, _: &State| -> TeraResult<Value> {
        icons::path(name)
            .map(Value::safe_string)
            .ok_or_else(|| tera::Error::message(format!("there is no icon `{name}` with a path")))
    });
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
