//! The seeded source of all chance. Changing anything here changes users' results.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// ChaCha20, keyed by the SHA-256 of the seed and of the names that say what the stream is for.
pub struct Stream(ChaCha20Rng);

impl Stream {
    pub fn new(seed: &str, purpose: &[&str]) -> Self {
        let mut hash = Sha256::new();
        for part in ["deckle-1", seed].iter().chain(purpose) {
            let part: String = part.nfc().collect();
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part.as_bytes());
        }
        Self(ChaCha20Rng::from_seed(hash.finalize().into()))
    }

    /// One of `0..count`, each as likely as the next.
    pub fn below(&mut self, count: usize) -> usize {
        self.word_below(count as u64) as usize
    }

    fn word_below(&mut self, count: u64) -> u64 {
        let count = count.max(1);
        let fair = u64::MAX - u64::MAX % count;
        loop {
            let word = self.0.next_u64();
            if word < fair {
                return word % count;
            }
        }
    }

    /// An index, by weights given as their running totals.
    pub fn weighted(&mut self, totals: &[u64]) -> usize {
        let drawn = self.word_below(totals.last().copied().unwrap_or(1));
        totals.partition_point(|total| *total <= drawn)
    }

    /// `0..count` in random order, by Fisher–Yates from the front.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for at in 0..count.saturating_sub(1) {
            order.swap(at, at + self.below(count - at));
        }
        order
    }
}

/// What [`Stream::weighted`] takes.
pub fn running_totals(weights: impl Iterator<Item = u64>) -> Vec<u64> {
    let add = |total: &mut u64, weight| {
        *total += weight;
        Some(*total)
    };
    weights.scan(0, add).collect()
}
