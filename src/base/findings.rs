//! How a stage fails when it may have several things to say.

use super::Diagnostic;

/// The error of a stage that has added its reasons to the diagnostics already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reported;

/// A place where diagnostics gather.
pub trait Findings {
    fn diagnostics(&mut self) -> &mut Vec<Diagnostic>;

    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics().push(diagnostic);
    }

    fn report_all(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.diagnostics().extend(diagnostics);
    }

    fn fail<T>(&mut self, error: Diagnostic) -> Result<T, Reported> {
        self.report(error);
        Err(Reported)
    }

    /// Reports the error of a result that has one.
    fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Result<T, Reported> {
        result.or_else(|error| self.fail(error))
    }

    /// Fails if an error has been reported here.
    fn passed(&mut self) -> Result<(), Reported> {
        if self.diagnostics().iter().any(Diagnostic::is_error) { Err(Reported) } else { Ok(()) }
    }
}

impl Findings for Vec<Diagnostic> {
    fn diagnostics(&mut self) -> &mut Vec<Diagnostic> {
        self
    }
}
