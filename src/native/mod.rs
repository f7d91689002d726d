//! What needs an operating system.

pub mod store;
