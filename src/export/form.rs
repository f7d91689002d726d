//! Form fields over the labeled boxes of a page.
