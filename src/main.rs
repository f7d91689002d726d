//! The `deckle` program: a thin command line over the library.

mod cli;
mod preview;

fn main() -> std::process::ExitCode {
    cli::run()
}
