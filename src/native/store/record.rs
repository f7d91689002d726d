//! The record of an output folder, as a run that will change the folder has to read it.

use std::path::Path;

use super::names;
use crate::base::Diagnostic;
use crate::files::record::{FILE_NAME, Record, fault};
use crate::native::disk::Disk;

/// It will be replaced and its files removed, so neither may lead out of the folder.
pub fn read(folder: &Path) -> Result<Option<Record>, Diagnostic> {
    let path = folder.join(FILE_NAME);
    if path.is_symlink() {
        return Err(fault(&path, "is not a plain file"));
    }
    let record = Record::read(&Disk, folder)?;
    match record.iter().flat_map(|record| record.files.keys()).find(|file| !names::is_file_name(file)) {
        Some(file) => Err(fault(&path, &format!("is damaged: `{file}` is not a file of its folder"))),
        None => Ok(record),
    }
}

pub fn is_empty(record: &Record) -> bool {
    record.files.is_empty() && record.decks.is_empty()
}

pub fn to_bytes(record: &Record) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(record).expect("a record holds only text and a number");
    bytes.push(b'\n');
    bytes
}
