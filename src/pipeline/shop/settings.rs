//! The settings file: a user's paper and printer.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::diagnostic::Diagnostic;
use crate::impose::offset;
use crate::options::{Ink, Options};
use crate::report::{OutputFile, Report};
use crate::source::draft::{self, Draft, Number, Placed, Reader};
use crate::source::yaml::{self, Node, Value};
use crate::source::{Input, Wording};
use crate::units::{Flip, Length, Size};

/// The version of the settings file that this release reads and writes.
const FORMAT: i32 = 1;

/// A user's own defaults. No job reads them unasked: [`read`](Self::read) and [`apply`](Self::apply) them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// See [`Options::paper`].
    pub paper: Option<Size>,
    /// See [`Options::ink`].
    pub ink: Option<Ink>,
    /// See [`Options::two_sided`].
    pub two_sided: Option<bool>,
    /// See [`Options::flip`].
    pub flip: Option<Flip>,
    /// See [`Options::back_right`].
    pub back_right: Option<Length>,
    /// See [`Options::back_down`].
    pub back_down: Option<Length>,
}

impl Settings {
    /// The file that `DECKLE_SETTINGS` names, or else `deckle/settings.yaml` in the user's configuration folder.
    /// There is none if the variable is set and empty.
    pub fn path() -> Option<PathBuf> {
        match std::env::var_os("DECKLE_SETTINGS") {
            Some(path) => (!path.is_empty()).then(|| path.into()),
            None => Some(dirs::config_dir()?.join("deckle").join("settings.yaml")),
        }
    }

    /// Reads a settings file. One that does not exist sets nothing.
    pub fn read(path: &Path) -> Result<Self, Vec<Diagnostic>> {
        Ok(root_of(path)?.map(|root| Self::of(&root)).transpose()?.unwrap_or_default())
    }

    /// Changes the options that these settings have a value for.
    pub fn apply(&self, options: &mut Options) {
        options.paper = self.paper.unwrap_or(options.paper);
        options.ink = self.ink.unwrap_or(options.ink);
        options.two_sided = self.two_sided.unwrap_or(options.two_sided);
        options.flip = self.flip.or(options.flip);
        options.back_right = self.back_right.unwrap_or(options.back_right);
        options.back_down = self.back_down.unwrap_or(options.back_down);
    }

    /// Puts the values that these settings have into a settings file, and keeps its other keys and its comments.
    pub fn save(&self, path: &Path) -> Report {
        match self.write(path) {
            Ok(()) => {
                let file = OutputFile {
                    path: path.into(),
                    role: "settings",
                    game: String::new(),
                    material: None,
                    pages: None,
                };
                Report { files: vec![file], ..Report::default() }
            }
            Err(diagnostics) => Report { diagnostics, ..Report::default() },
        }
    }

    fn of(root: &Node) -> Result<Self, Vec<Diagnostic>> {
        let (mut errors, mut wording) = (Vec::new(), Wording::default());
        let mut reader = Reader::new(&mut errors, &mut wording);
        let refuse_newer = |format: Option<Number<1, 1_000>>| match (format, root.get("format")) {
            (Some(Number(format)), Some(node)) if format > FORMAT => {
                let message = format!("these settings are in format {format}, and this Deckle reads up to {FORMAT}");
                Err(vec![Diagnostic::error("format", message).at(&node.at).hint("Update Deckle.")])
            }
            _ => Ok(()),
        };
        let Some(draft) = draft::settings::Settings::read(root, &mut reader) else { return Err(errors) };
        // Before the other errors, since a newer format's keys would be taken for mistakes.
        refuse_newer(draft.format)?;
        for Placed { value, at } in draft.back_right.iter().chain(&draft.back_down) {
            errors.extend(offset::check(*value).err().map(|error| error.at(at)));
        }
        if let Some(Placed { value, at }) = draft.paper.as_ref().filter(|paper| !paper.value.is_paper()) {
            errors.push(Diagnostic::error("invalid", format!("paper of {value} is too small to print on")).at(at));
        }
        if errors.iter().any(Diagnostic::is_error) {
            return Err(errors);
        }
        Ok(Self {
            paper: draft.paper.map(|paper| paper.value),
            ink: draft.ink.map(|ink| ink.0),
            two_sided: draft.sides.map(|sides| sides.0 == 2),
            flip: draft.flip.map(|flip| flip.0),
            back_right: draft.back_right.map(|length| length.value),
            back_down: draft.back_down.map(|length| length.value),
        })
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        fn word(value: impl ValueEnum) -> Option<String> {
            Some(value.to_possible_value()?.get_name().to_owned())
        }
        let length = |length: Length| format!("{}mm", (length.0 * 1000.0).round() / 1000.0);
        let entries = [
            ("format", Some(FORMAT.to_string())),
            ("paper", self.paper.map(Size::name)),
            ("ink", self.ink.and_then(word)),
            ("sides", self.two_sided.map(|two| if two { "2" } else { "1" }.into())),
            ("flip", self.flip.and_then(word)),
            ("back-right", self.back_right.map(length)),
            ("back-down", self.back_down.map(length)),
        ];
        entries.into_iter().filter_map(|(key, value)| Some((key, value?)))
    }

    fn write(&self, path: &Path) -> Result<(), Vec<Diagnostic>> {
        let name = path.display().to_string();
        self.back_right.into_iter().chain(self.back_down).try_for_each(offset::check).map_err(|error| vec![error])?;
        let root = root_of(path)?;
        let earlier = root.as_ref().map(Self::of).transpose()?.unwrap_or_default();
        let text = self.edited(root.as_ref());

        // Editing lines can go wrong in a file of unusual shape, so the result is read before it is kept.
        let mut errors = Vec::new();
        let saved = yaml::parse(&name, text.as_bytes(), &mut errors).ok_or(errors).and_then(|root| Self::of(&root));
        let wanted: std::collections::BTreeMap<_, _> = earlier.entries().chain(self.entries()).collect();
        let failed = |reason: String| {
            vec![Diagnostic::error("write", format!("the settings were not saved: {reason}")).in_file(&name)]
        };
        match saved {
            Ok(saved) if wanted == saved.entries().collect() => {
                replace(path, &text).map_err(|error| failed(error.kind().to_string()))
            }
            Err(errors) if root.is_none() => Err(errors),
            _ => Err(failed("the file needs one `key: value` a line".into())),
        }
    }

    fn edited(&self, root: Option<&Node>) -> String {
        let text = root.map_or("", |root| &root.at.file.text);
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let known = match root.map(|root| &root.value) {
            Some(Value::Map(entries)) => &entries[..],
            _ => &[],
        };
        for (key, value) in self.entries() {
            let entry = known.iter().find(|entry| entry.key.to_lowercase().replace(['_', ' '], "-") == key);
            match entry.and_then(|entry| lines.get_mut(entry.key_at.line - 1)) {
                Some(line) => *line = format!("{key}: {value}{}", line.find(" #").map_or("", |at| &line[at..])),
                None => lines.push(format!("{key}: {value}")),
            }
        }
        lines.join("\n") + "\n"
    }
}

fn root_of(path: &Path) -> Result<Option<Node>, Vec<Diagnostic>> {
    if !path.is_file() && !path.is_dir() {
        return Ok(None);
    }
    let file = Input::at(path).map_err(|error| vec![error])?.file;
    let mut errors = Vec::new();
    let root = yaml::parse(&file.name, &file.bytes, &mut errors);
    if errors.iter().any(Diagnostic::is_error) { Err(errors) } else { Ok(root) }
}

/// Writes whole or not at all, and through a link, as a folder of dotfiles has.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return Err(std::io::ErrorKind::InvalidInput.into());
    }
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
