//! Settings, the test sheet, back offsets and tiles.

use super::{assert_near, numbered};
use crate::support::{Desk, Page, Pdf, project};

const OFFSET: &str = "back-right: 1.5mm\nback-down: -0.75mm\n";
const GAME: &str = "
title: Moor
materials:
  omens:
    deck: Omens
    back: Reverse
    cards: [Fog, Rain]
";

/// Where a page's first letter lies on the paper, held in portrait, and for a back as seen from the front.
fn on_paper(page: &Page, flip: Option<&str>) -> Option<(f64, f64)> {
    let glyph = page.glyphs.first()?;
    let (x, y) = if page.width > page.height { (glyph.y, page.width - glyph.x) } else { (glyph.x, glyph.y) };
    Some(match flip {
        None => (x, y),
        Some("long-edge") => (page.width.min(page.height) - x, y),
        Some(_) => (x, page.width.max(page.height) - y),
    })
}

/// The pages, from 0, that undo the printer's error in `OFFSET`. All others must lie as they did.
fn corrected_pages(plain: &Pdf, corrected: &Pdf, flip: &str) -> Vec<usize> {
    assert_eq!(plain.text(), corrected.text());
    let has_moved = |page: &usize| {
        let place = |pdf: &Pdf| on_paper(&pdf.pages[*page], Some(flip));
        let Some((before, after)) = place(plain).zip(place(corrected)) else { return false };
        let has_moved = (after.0 - before.0).hypot(after.1 - before.1) > 0.02;
        if has_moved {
            assert_near(after.0 - before.0, -1.5);
            assert_near(after.1 - before.1, 0.75);
        }
        has_moved
    };
    (0..plain.pages.len()).filter(has_moved).collect()
}

/// For each file of a role, the pages that saved offsets correct.
fn corrections(desk: &Desk, arguments: &[&str], role: &str, flip: &str) -> Vec<Vec<usize>> {
    let [plain, corrected] = ["", OFFSET].map(|offset| {
        desk.write("settings.yaml", format!("flip: {flip}\n{offset}"));
        desk.clean(arguments).files(role).iter().map(|path| Pdf::open(path)).collect::<Vec<_>>()
    });
    plain.iter().zip(&corrected).map(|(plain, corrected)| corrected_pages(plain, corrected, flip)).collect()
}

#[test]
fn settings_are_defaults_and_flags_win() {
    let desk = Desk::with("game.yaml", GAME);
    desk.write("settings.yaml", "format: 1\npaper: letter\nsides: 2\nflip: short-edge\n");
    let saved = desk.clean(&["build", "game.yaml"]).pdf("pack");
    assert_near(saved.pages[0].width, 215.9);
    assert_eq!(saved.preference("Duplex"), "DuplexFlipShortEdge");
    let flagged = desk.clean(&["build", "game.yaml", "--paper", "a4", "--sides", "1"]).pdf("pack");
    assert_near(flagged.pages[0].width, 210.0);
    assert_eq!(flagged.preference("Duplex"), "Simplex");
}

#[test]
fn saved_mono_ink_is_for_the_home_printer_and_not_for_a_vendor() {
    let desk = Desk::with("cards.csv", numbered(1));
    desk.write("settings.yaml", "ink: mono\n");
    let has_color = |more: &[&str]| {
        let card = &desk.clean(&[&["deck", "cards.csv", "--format", "png"], more].concat()).files("card")[0];
        image::open(card).unwrap().to_rgb8().pixels().any(|pixel| pixel[0] != pixel[2])
    };
    assert!(!has_color(&[]));
    assert!(has_color(&["--preset", "mpc"]));
    assert!(!has_color(&["--preset", "mpc", "--ink", "mono"]));
}

#[test]
fn a_mistake_in_the_settings_names_its_line_and_stops_only_what_prints() {
    let desk = Desk::with("game.yaml", GAME);
    let mistakes = [
        ("papr: a4", "unknown-key"),
        ("paper: a44", "invalid"),
        ("paper: 20x20mm", "invalid"),
        ("flip: sideways", "invalid"),
        ("back-right: 2", "invalid"),
        ("back-down: -40mm", "invalid"),
        ("format: 2\ntray: 3", "format"),
    ];
    for (line, code) in mistakes {
        desk.write("settings.yaml", format!("ink: color\n{line}\n"));
        let error = desk.fails(&["build", "game.yaml"], code);
        assert!(error["file"].as_str().unwrap().ends_with("settings.yaml"));
        assert_eq!(error["line"], 2, "{line}");
    }
    desk.clean(&["list", "game.yaml"]);
}

#[test]
fn settings_with_nothing_in_them_change_nothing() {
    let desk = Desk::with("cards.csv", numbered(1));
    let usual = desk.clean(&["deck", "cards.csv"]).pdf("sheets").bytes;
    for text in ["", "# To do\n"] {
        desk.write("settings.yaml", text);
        assert!(desk.clean(&["deck", "cards.csv"]).pdf("sheets").bytes == usual);
    }
}

#[test]
fn saving_readings_keeps_the_other_keys_and_the_comments() {
    let desk = Desk::with("settings.yaml", "# The office printer\npaper: letter\nback-right: 2mm # by eye\n");
    desk.clean(&["calibrate", "--save", "--flip", "short-edge", "--back-right", "-0.25mm", "--back-down", "1mm"]);
    assert_eq!(
        std::fs::read_to_string(desk.path("settings.yaml")).unwrap(),
        "# The office printer\npaper: letter\nback-right: -0.25mm # by eye\nformat: 1\nflip: short-edge\nback-down: 1mm\n"
    );
    assert!(!desk.path("output").exists());
}

#[test]
fn what_cannot_be_saved_leaves_the_settings_as_they_were() {
    let typed = "{paper: letter, back-right: 2mm}\n";
    let desk = Desk::with("settings.yaml", typed);
    desk.fails(&["calibrate", "--save", "--back-right", "1mm"], "write");
    desk.fails(&["calibrate", "--save", "--back-right", "3cm"], "invalid");
    assert_eq!(desk.run(&["calibrate", "--save"]).status, 2);
    assert_eq!(std::fs::read_to_string(desk.path("settings.yaml")).unwrap(), typed);
}

#[test]
fn the_library_reads_back_the_settings_that_it_saved() {
    let (desk, mut settings) = (Desk::new(), deckle::internal::Settings::default());
    (settings.paper, settings.two_sided) = (Some("200x280mm".parse().unwrap()), Some(true));
    settings.back_down = Some("-0.5mm".parse().unwrap());
    let path = desk.path("new/folder/settings.yaml");
    assert!(settings.save(&path).succeeded());
    assert_eq!(deckle::internal::Settings::read(&path).unwrap(), settings);
}

#[test]
fn offsets_move_the_backs_of_cards_on_either_flip_and_either_way_of_the_paper() {
    let desk = Desk::with("game.yaml", GAME);
    for (flip, size) in [("long-edge", "poker"), ("short-edge", "poker"), ("long-edge", "130x90mm")] {
        assert_eq!(corrections(&desk, &["deck", "game.yaml", "--size", size], "sheets", flip), [[1]]);
    }
    assert!(corrections(&desk, &["deck", "game.yaml", "--backs", "fold"], "sheets", "long-edge")[0].is_empty());
}

#[test]
fn offsets_move_the_backs_of_a_booklet_and_of_its_second_pass() {
    let game = project("examples/night-ferry");
    for flip in ["long-edge", "short-edge"] {
        let files = corrections(&Desk::new(), &["zine", &game], "imposed", flip);
        let sheets = files[2].len();
        assert!(sheets > 0 && files[1].is_empty());
        assert_eq!(files[0], (0..sheets).map(|sheet| 2 * sheet + 1).collect::<Vec<_>>());
    }
}

#[test]
fn offsets_move_the_backs_in_a_pack_once_on_one_side_or_two() {
    let desk = Desk::with("game.yaml", GAME);
    assert_eq!(corrections(&desk, &["build", "game.yaml", "--sides", "1"], "pack", "long-edge"), [[2]]);
    assert_eq!(corrections(&desk, &["build", "game.yaml", "--sides", "2"], "pack", "short-edge"), [[3]]);
}

/// A page's ink at ten pixels a millimeter. Only a few rows are read, so it is left as the renderer made it.
struct Scan {
    width: usize,
    rgba: Vec<u8>,
}

impl Scan {
    fn of(pdf: &Pdf, page: usize) -> Self {
        let pdf = hayro::hayro_syntax::Pdf::new(pdf.bytes.clone()).unwrap();
        let settings = hayro::RenderSettings { x_scale: 254.0 / 72.0, y_scale: 254.0 / 72.0, ..Default::default() };
        let pixels = hayro::render(&pdf.pages()[page], &Default::default(), &Default::default(), &settings);
        Self { width: pixels.width().into(), rgba: pixels.data_as_u8_slice().to_vec() }
    }

    fn row(&self, y: usize) -> impl Iterator<Item = u8> {
        self.rgba.chunks(4).skip(y * self.width).take(self.width).map(|pixel| pixel[3].saturating_sub(pixel[1]))
    }

    fn column(&self, x: usize) -> impl Iterator<Item = u8> {
        self.rgba.chunks(4).skip(x).step_by(self.width).map(|pixel| pixel[3].saturating_sub(pixel[1]))
    }
}

/// The middles of the lines that cross a path of pixels, in millimeters.
fn lines(path: impl Iterator<Item = u8>) -> Vec<f64> {
    let ink: Vec<(usize, f64)> = path.map(f64::from).enumerate().collect();
    let middle = |line: &[(usize, f64)]| {
        line.iter().map(|(at, ink)| (*at as f64 + 0.5) * ink).sum::<f64>()
            / line.iter().map(|(_, ink)| ink).sum::<f64>()
    };
    ink.split(|(_, ink)| *ink < 8.0).filter(|line| !line.is_empty()).map(|line| middle(line) / 10.0).collect()
}

/// What a user reads on an A4 test sheet from a printer that lays backs this far right and down.
fn reading(sheet: &Pdf, flip: &str, (right, down): (f64, f64)) -> (f64, f64) {
    let [front, back] = [0, 1].map(|page| Scan::of(sheet, page));
    let read = |scale: Vec<f64>, behind: Vec<f64>| {
        assert_eq!(scale.len(), 25);
        let gap = |index: &usize| behind.iter().map(|line| (line - scale[*index]).abs()).fold(f64::MAX, f64::min);
        (0..25).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap() as f64 * 0.25 - 3.0
    };
    let through = |lines: Vec<f64>, mirror: Option<f64>, error: f64| {
        lines.into_iter().map(|at| mirror.map_or(at, |paper| paper - at) + error).collect()
    };
    (
        read(lines(front.row(520)), through(lines(back.row(480)), (flip == "long-edge").then_some(210.0), right)),
        read(lines(front.column(205)), through(lines(back.column(170)), (flip == "short-edge").then_some(297.0), down)),
    )
}

#[test]
fn the_verniers_read_a_printers_error_and_read_zero_once_it_is_saved() {
    for flip in ["long-edge", "short-edge"] {
        let desk = Desk::new();
        desk.clean(&["calibrate", "--save", "--flip", flip, "--back-right", "1.75mm", "--back-down", "-0.5mm"]);
        let sheet = desk.clean(&["calibrate"]).pdf("material");
        assert_eq!(reading(&sheet, flip, (1.75, -0.5)), (1.75, -0.5));
        let corrected = desk.clean(&["calibrate", "--verify"]).pdf("material");
        assert_eq!(reading(&corrected, flip, (1.75, -0.5)), (0.0, 0.0));
    }
}

#[test]
fn the_test_sheet_names_the_flip_that_stands_upright() {
    let sheet = Desk::new().clean(&["calibrate", "--paper", "letter", "--ink", "mono"]).pdf("material");
    assert_eq!((sheet.pages.len(), sheet.preference("PrintScaling")), (2, "None".into()));
    let [long, short] = ["long-edge", "short-edge"].map(|flip| sheet.pages[1].find(flip).unwrap()[0]);
    assert_eq!((long.angle, short.angle), (0, 180));
    assert!(long.y < 30.0 && short.y > 250.0);
    // The numbers rise to the right and downward, as the readings above assume.
    let (least, most) = (sheet.pages[0].find("−3−3").unwrap(), sheet.pages[0].find("+3+3").unwrap());
    assert!(least[0].x < most[0].x && least[2].y < most[2].y);
    Desk::new().fails(&["calibrate", "--paper", "a5"], "option");
}

#[test]
fn a_large_board_is_tiled_at_full_size_with_overlap_and_marks() {
    let game = "
title: Moor
materials:
  map:
    board: The long road
    size: 500x250mm
    blocks:
      - {track: Miles, boxes: 20}
      - {field: Rumors, lines: 12}
";
    let desk = Desk::with("game.yaml", game);
    let board = desk.clean(&["build", "game.yaml", "--only", "map", "--paper", "500x250mm"]).material("map");
    let tiles = desk.clean(&["build", "game.yaml", "--only", "map"]).material("map");
    assert_eq!((board.pages.len(), tiles.pages.len()), (1, 3));
    let rumors = |page: &Page| page.find("Rumors").unwrap()[0];
    let (border, step) = (11.0, 490.0 / 3.0);
    for (column, tile) in tiles.pages.iter().enumerate() {
        assert!(tile.has(&format!("row 1 of 1, column {} of 3", column + 1)));
        assert_near(tile.width, 210.0);
        assert_near(rumors(tile).size, rumors(&board.pages[0]).size);
        assert_near(rumors(tile).x, rumors(&board.pages[0]).x + border - column as f64 * step);
    }
    // Below the middle tile, one mark says where to cut it, and one where the next tile's edge lies.
    let middle = Scan::of(&tiles, 1);
    let marks = lines(middle.row(2653));
    assert!((marks[0] - border).abs() < 0.1 && (marks[marks.len() - 1] - border - step).abs() < 0.1, "{marks:?}");
    // The board goes on for 10 mm past that mark, under the next tile.
    let has_ink = |x: f64| middle.column((x * 10.0) as usize).any(|ink| ink > 15);
    assert!(has_ink(border + step + 9.5) && !has_ink(border + step + 10.5));
}
