use super::run::{Log, Run};
/// Makes a zine.
pub fn zine(_: &[impl AsRef<str>], _: &crate::Options) -> crate::Report {
    todo!()
}
pub fn make(_: &Run<'_>, _: &[&str], _: &mut Log) -> Option<()> {
    todo!()
}
/// All.
pub fn zine_all(_: &crate::Options) -> crate::Report {
    todo!()
}
