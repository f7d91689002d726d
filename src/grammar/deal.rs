//! Deals a deck, by chance or evenly.

use super::dealer::{Dealer, Dealt, Request};
use super::even;
use super::model::Grammar;
use crate::base::Diagnostic;

impl Grammar {
    /// As many cards as were asked for, or all there are.
    pub fn deal(&self, request: &Request<'_>) -> Result<Vec<Dealt>, Diagnostic> {
        let mut dealer = Dealer::new(self, request);
        if request.even {
            return even::deal(dealer, request);
        }
        while dealer.cards.len() < request.count
            && let Some(card) = dealer.any_card()?
        {
            dealer.keep(card);
        }
        Ok(dealer.cards)
    }
}
