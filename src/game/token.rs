//! One kind of token, with its pictures read.

use std::sync::Arc;

use super::resolver::Resolver;
use crate::base::Reported;
use crate::picture::Picture;
use crate::source::draft::material::{self as draft, TokenBack};
use crate::source::draft::{Color, IconName, Name};
use crate::text::Text;

#[derive(Clone)]
pub struct Token {
    /// As it was typed: its count, shape and size.
    pub keys: draft::Token,
    pub front: Face,
    pub back: Option<Face>,
}

#[derive(Clone)]
pub struct Face {
    pub words: Option<Text>,
    pub icon: Option<IconName>,
    pub art: Option<Arc<Picture>>,
    pub color: Option<Color>,
}

impl Token {
    pub fn resolve(token: &draft::Token, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let from = resolver.own_path();
        let mut picture = |path: &Option<Name>| path.as_ref().map(|path| resolver.picture(path, from)).transpose();
        let art = picture(&token.art);
        let back = token.back.as_ref().map(|TokenBack(back)| {
            // A back that is one value is a picture if it is named like one, as on a card.
            let path =
                back.token.as_ref().filter(|words| back.art.is_none() && Picture::is_named_like_one(&words.markup));
            let named = path.map(|path| Name { value: path.markup.to_string(), at: path.at.clone() });
            Ok(Face {
                words: back.token.clone().filter(|_| path.is_none()),
                icon: back.icon.clone(),
                art: picture(&named.or(back.art.clone()))?,
                color: back.color.clone().or(token.color.clone()),
            })
        });
        let front =
            Face { words: Some(token.token.clone()), icon: token.icon.clone(), art: art?, color: token.color.clone() };
        Ok(Self { keys: token.clone(), front, back: back.transpose()? })
    }
}
