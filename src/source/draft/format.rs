//! The version of a file's format.

use super::{Draft, Number, Reader};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::source::yaml::Node;

impl Reader<'_> {
    /// Refuses a format after `newest`, before its new keys are taken for mistakes.
    pub fn check_format(&mut self, root: &Node, newest: i32) -> Result<(), Reported> {
        let Some(node) = root.get("format") else { return Ok(()) };
        let format = Number::<1, 1_000>::read(node, self)?.0;
        if format > newest {
            let message = format!("this file is in format {format}, and this Deckle reads up to {newest}");
            return self.fail(Diagnostic::error(Code::Format, message).at(&node.at).hint("Update Deckle."));
        }
        Ok(())
    }
}
