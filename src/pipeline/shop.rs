//! The jobs for printers, print shops and virtual tables.
