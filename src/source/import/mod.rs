//! Other programs' files, as the game files that mean the same.

mod datasworn;
mod oracles;
mod tracery;
mod tracery_rule;
mod tree;

pub use tree::to_yaml;

use super::yaml::Node;
use crate::base::Diagnostic;

/// The game that a Tracery grammar or a Datasworn ruleset stands for, with the places of its own file.
///
/// `None` for any other file. What was left out is in `found`.
pub fn as_game(root: &Node, name: &str, found: &mut Vec<Diagnostic>) -> Option<Node> {
    if root.get("datasworn_version").is_some() {
        Some(datasworn::game(root, name, found))
    } else {
        tracery::is_grammar(root).then(|| tracery::game(root, name, found))
    }
}
