//! `deckle preview`

mod http;
mod last_good;
mod server;
mod watch;
mod worker;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::ExitCode;

use clap::Args;
use deckle::internal::Code;
use deckle::{Options, Report, internal};

use super::flags::{Cards, Design, Players};
use super::{child, terminal};

/// Tried first, so that an open tab finds the preview again after a restart.
const USUAL_PORT: u16 = 7420;

#[derive(Args)]
pub struct Preview {
    /// A game, spreadsheet, Markdown file or zine file
    #[arg(value_name = "GAME|FILE")]
    source: String,
    /// The number at the end of the preview's address; 0 for any that is free [default: 7420, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    players: Players,
    /// Any word, for the materials that are rolled or dealt by chance [default: preview]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    cards: Cards,
    #[command(flatten)]
    design: Design,
}

impl Preview {
    /// Returns only if it cannot start.
    pub fn run(self, json: bool) -> ExitCode {
        let mut options = self.design.options();
        self.cards.apply(&mut options);
        options.players = self.players.count;
        options.seed = self.seed;
        if child::is_child() {
            return worker::work(self.source, options);
        }
        let server = match start(&self.source, &options, self.port) {
            Ok(server) => server,
            Err(report) => return terminal::show(&report, json),
        };
        terminal::say(&format!("previewing at {} until Ctrl-C", server.url));
        if json {
            let report = serde_json::json!({"seed": null, "files": [], "diagnostics": [], "url": server.url});
            terminal::print(&format!("{report}\n"));
        }
        if !self.no_open && open::that_detached(&server.url).is_err() {
            terminal::say("no browser could be opened; open that address in one");
        }
        server.serve()
    }
}

fn start(source: &str, options: &Options, port: Option<u16>) -> Result<server::Server, Report> {
    // Mistakes in a file show in the browser, but no save can mend a mistyped name.
    if !Path::new(source).exists() {
        let report = internal::preview(source, options).report;
        if !report.succeeded() {
            return Err(report);
        }
    }
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    listener.and_then(|listener| server::Server::new(listener, source, options)).map_err(|error| {
        let message = format!("cannot serve on port {}: {}", port.unwrap_or(USUAL_PORT), error.kind());
        internal::failure(Code::Port, &format!("{message}\nGive another --port, or 0 for any that is free."), None)
    })
}
