//! The `deckle` program: a thin command line over the library.

mod cli;

/// Layout makes many small allocations, and this allocator is much quicker at them than most systems'.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
