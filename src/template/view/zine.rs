//! A zine as templates see it.
