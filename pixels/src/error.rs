//! Why a bitmap could not be had.

#[derive(Clone, Debug)]
pub enum Error {
    /// In the codec's words.
    Damaged(String),
    /// There is no room for its pixels.
    Memory,
}

pub(crate) fn damaged(reason: impl ToString) -> Error {
    Error::Damaged(reason.to_string().trim().trim_matches('"').into())
}

/// Zeros, or an error where an allocation would end the program.
pub(crate) fn buffer(length: usize) -> Result<Vec<u8>, Error> {
    Vec::<u8>::new().try_reserve_exact(length).map_err(|_| Error::Memory)?;
    Ok(vec![0; length])
}
