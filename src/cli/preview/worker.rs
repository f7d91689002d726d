//! The child process that lays out pages: a line of JSON in, a line of JSON out.

use std::process::ExitCode;
use std::sync::mpsc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use deckle::Options;
use deckle::internal::{self, Answer, Session, Task, findings};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::cli::{child, guard, terminal};

#[derive(Serialize, Deserialize)]
pub struct Order {
    /// What paths start from. It is entered each time, since it may have been deleted and made again.
    pub folder: Option<String>,
    pub task: Task,
}

/// Answers the parent's tasks until it goes.
pub fn work(source: String, options: Options) -> ExitCode {
    let (sender, tasks) = mpsc::channel::<String>();
    // No job here is long enough for a bar.
    crate::cli::progress::clear();
    child::begin(move |line| drop(sender.send(line)));
    let mut session = Session::new(options, move |options| internal::preview(&source, options));
    for line in tasks {
        let order = serde_json::from_str(&line).map_err(|error| terminal::internal_error(&error.to_string()));
        let reply = order.and_then(|Order { folder, task }| {
            // While it is gone, the answer says which file is missing.
            let _ = folder.map(std::env::set_current_dir);
            guard::caught(|| with_bytes(session.answer(task)))
        });
        terminal::print(&format!("{}\n", reply.unwrap_or_else(|report| findings(&report))));
    }
    ExitCode::from(child::INTERRUPTED)
}

fn with_bytes(Answer { mut facts, bytes }: Answer) -> Json {
    if let Some(bytes) = bytes {
        facts["bytes"] = BASE64_STANDARD.encode(bytes).into();
    }
    facts
}
