//! Runs the program in a scratch folder, and reads its files back with readers that did not write them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use serde_json::Value;

const MM: f64 = 25.4 / 72.0;

/// A file of the project's, such as `tests/inputs/clean.csv`.
pub fn project(path: &str) -> String {
    let root = std::env::var("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    format!("{root}/{path}")
}

/// An empty folder to run in.
pub struct Desk(Arc<tempfile::TempDir>);

pub struct Ran {
    pub status: i32,
    pub report: Value,
    pub stderr: String,
    folder: Arc<tempfile::TempDir>,
}

impl Desk {
    pub fn new() -> Self {
        Self(Arc::new(tempfile::tempdir().unwrap()))
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, content);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// A folder that starts as a copy of one of the project's.
    pub fn copy_of(folder: &str) -> Self {
        let desk = Self::new();
        desk.copy_in(Path::new(&project(folder)), "");
        desk
    }

    fn copy_in(&self, folder: &Path, prefix: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
            match entry.path() {
                path if path.is_dir() => self.copy_in(&path, &format!("{name}/")),
                path => self.write(&name, std::fs::read(path).unwrap()),
            }
        }
    }

    /// The program, or the one that `DECKLE_PROGRAM` names, blind to the settings of whoever runs the tests.
    pub fn command(&self) -> Command {
        let program = std::env::var_os("DECKLE_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_deckle").into());
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("DECKLE_SETTINGS", self.path("settings.yaml"));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command().args(arguments).arg("--json").output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!stderr.contains("panicked"), "{stderr}");
        let report = serde_json::from_slice(&output.stdout).unwrap_or(Value::Null);
        Ran { status: output.status.code().unwrap_or(-1), report, stderr, folder: self.0.clone() }
    }

    /// Runs, and expects neither error nor warning.
    #[track_caller]
    pub fn clean(&self, arguments: &[&str]) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{arguments:?}\n{}", ran.stderr);
        assert!(ran.diagnostics().iter().all(|found| found["severity"] == "note"), "{arguments:?}\n{}", ran.stderr);
        ran
    }

    /// Runs, expects failure with nothing written, and gives the first error with this code.
    #[track_caller]
    pub fn fails(&self, arguments: &[&str], code: &str) -> Value {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 1, "{arguments:?}\n{}", ran.stderr);
        assert_eq!(ran.report["files"], serde_json::json!([]));
        let found = ran.found(code);
        assert_eq!(found["severity"], "error");
        found
    }
}

impl Ran {
    pub fn diagnostics(&self) -> &[Value] {
        self.report["diagnostics"].as_array().unwrap()
    }

    #[track_caller]
    pub fn found(&self, code: &str) -> Value {
        let found = self.diagnostics().iter().find(|found| found["code"] == code);
        found.unwrap_or_else(|| panic!("no `{code}` in:\n{}", self.stderr)).clone()
    }

    fn paths(&self, wanted: impl Fn(&&Value) -> bool) -> Vec<PathBuf> {
        let files = self.report["files"].as_array().unwrap().iter().filter(wanted);
        files.map(|file| self.folder.path().join(file["path"].as_str().unwrap())).collect()
    }

    /// The files with this role, in the report's order.
    pub fn files(&self, role: &str) -> Vec<PathBuf> {
        self.paths(|file| file["role"] == role)
    }

    /// The first file with this role.
    #[track_caller]
    pub fn pdf(&self, role: &str) -> Pdf {
        Pdf::open(&self.files(role)[0])
    }

    /// The first file of this material.
    #[track_caller]
    pub fn material(&self, id: &str) -> Pdf {
        Pdf::open(&self.paths(|file| file["material"] == id)[0])
    }
}

pub fn message(found: &Value) -> &str {
    found["message"].as_str().unwrap()
}

/// Without whitespace, so that line breaks do not matter.
pub fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}')).collect()
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: Vec<Page>,
}

/// In millimeters from the top left.
#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    /// In the order of drawing, without spaces.
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub letter: char,
    pub x: f64,
    pub y: f64,
    /// In points.
    pub size: f64,
    /// The direction of writing in degrees, counterclockwise: 0 is upright.
    pub angle: i32,
}

impl Pdf {
    pub fn open(path: &Path) -> Self {
        let mut pdf = Self { bytes: std::fs::read(path).unwrap(), pages: Vec::new() };
        let document = pdf_extract::Document::load_mem(&pdf.bytes).unwrap();
        pdf_extract::output_doc(&document, &mut pdf).unwrap();
        pdf
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect()
    }

    pub fn count(&self, words: &str) -> usize {
        self.text().matches(&squeezed(words)).count()
    }

    pub fn has(&self, words: &str) -> bool {
        self.count(words) > 0
    }

    /// A page on white, as rows of RGB pixels.
    pub fn picture(&self, page: usize, dpi: f32) -> image::RgbImage {
        let pdf = hayro::hayro_syntax::Pdf::new(self.bytes.clone()).unwrap();
        let settings = hayro::RenderSettings { x_scale: dpi / 72.0, y_scale: dpi / 72.0, ..Default::default() };
        let pixels = hayro::render(&pdf.pages()[page], &Default::default(), &Default::default(), &settings);
        let on_white = |pixel: &[u8]| [0, 1, 2].map(|channel| pixel[channel].saturating_add(255 - pixel[3]));
        let rgb = pixels.data_as_u8_slice().chunks(4).flat_map(on_white).collect();
        image::RgbImage::from_raw(pixels.width().into(), pixels.height().into(), rgb).unwrap()
    }

    /// A name in the file's `ViewerPreferences`.
    pub fn preference(&self, key: &str) -> String {
        let document = pdf_extract::Document::load_mem(&self.bytes).unwrap();
        let preferences = document.catalog().unwrap().get_deref(b"ViewerPreferences", &document).unwrap();
        String::from_utf8_lossy(preferences.as_dict().unwrap().get(key.as_bytes()).unwrap().as_name().unwrap()).into()
    }
}

impl Page {
    pub fn text(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.letter).collect()
    }

    pub fn has(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// The glyphs of the first place where these words stand.
    pub fn find(&self, words: &str) -> Option<&[Glyph]> {
        let letters: Vec<char> = squeezed(words).chars().collect();
        self.glyphs.windows(letters.len()).find(|run| run.iter().map(|glyph| glyph.letter).eq(letters.iter().copied()))
    }
}

type Read = Result<(), pdf_extract::OutputError>;

impl pdf_extract::OutputDev for Pdf {
    fn begin_page(&mut self, _: u32, media: &pdf_extract::MediaBox, _: Option<(f64, f64, f64, f64)>) -> Read {
        self.pages.push(Page {
            width: (media.urx - media.llx) * MM,
            height: (media.ury - media.lly) * MM,
            glyphs: Vec::new(),
        });
        Ok(())
    }

    fn output_character(&mut self, at: &pdf_extract::Transform, _: f64, _: f64, size: f64, letters: &str) -> Read {
        let page = self.pages.last_mut().unwrap();
        let (x, y) = (at.m31 * MM, page.height - at.m32 * MM);
        let (size, angle) =
            (size * at.m21.hypot(at.m22), (at.m12.atan2(at.m11).to_degrees().round() as i32).rem_euclid(360));
        page.glyphs.extend(squeezed(letters).chars().map(|letter| Glyph { letter, x, y, size, angle }));
        Ok(())
    }

    fn end_page(&mut self) -> Read {
        Ok(())
    }

    fn begin_word(&mut self) -> Read {
        Ok(())
    }

    fn end_word(&mut self) -> Read {
        Ok(())
    }

    fn end_line(&mut self) -> Read {
        Ok(())
    }
}

/// A game with one sheet, `sheet`, whose blocks start on line 6.
pub fn sheet_game(blocks: &str) -> Desk {
    let indented: String = blocks.trim_matches('\n').lines().map(|line| format!("      {line}\n")).collect();
    Desk::with("game.yaml", format!("title: Test\nmaterials:\n  sheet:\n    sheet: Sheet\n    blocks:\n{indented}"))
}
