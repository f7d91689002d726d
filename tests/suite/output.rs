//! A run's files all land or none does, and nothing of the user's is lost.

use crate::support::{Desk, project};

fn game(materials: &str) -> String {
    format!("title: T\nmaterials: {{{materials}}}")
}

#[test]
fn the_same_input_gives_the_same_bytes_on_any_number_of_threads() {
    let desk = Desk::with(
        "cards.csv",
        (1..700).fold("title,text\n".to_owned(), |rows, n| rows + &format!("Card {n},Text {n}\n")),
    );
    let files = |threads: &str| {
        let ferry = project("examples/night-ferry");
        for arguments in [&["build", &ferry, "--seed", "x"][..], &["zine", &ferry], &["deck", "cards.csv"]] {
            assert!(
                desk.command()
                    .args(arguments)
                    .args(["-o", threads])
                    .env("RAYON_NUM_THREADS", threads)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        }
        let names = [
            "night-ferry/pack.pdf",
            "night-ferry/omen-book.pdf",
            "night-ferry/zine.pdf",
            "night-ferry/.deckle.json",
            "cards/cards.pdf",
        ];
        names.map(|name| std::fs::read(desk.path(&format!("{threads}/{name}"))).unwrap())
    };
    assert!(files("1") == files("5"));
}

#[test]
fn a_failed_run_leaves_earlier_output_as_it_was() {
    let desk = Desk::with("game.yaml", game("a: {sheet: Old}, b: {sheet: B}"));
    let before = desk.clean(&["build", "game.yaml"]).material("a").bytes;
    desk.write("game.yaml", game("a: {sheet: New}, b: {sheet: 龘}"));
    desk.fails(&["build", "game.yaml"], "missing-glyph");
    assert!(std::fs::read(desk.path("output/t/a.pdf")).unwrap() == before);
    assert_eq!(std::fs::read_dir(desk.path("output")).unwrap().count(), 1);
}

#[test]
fn stale_files_are_cleared_but_not_under_only_or_by_another_command() {
    let desk = Desk::with("game.yaml", game("a: {sheet: A}, b: {sheet: B}"));
    desk.clean(&["build", "game.yaml"]);
    desk.write("output/t/mine.txt", "mine");
    desk.write("game.yaml", game("a: {sheet: A}"));
    for arguments in [
        &["build", "game.yaml", "--only", "a"][..],
        &["build", "game.yaml", "--format", "svg"],
        &["wording", "game.yaml"],
    ] {
        desk.clean(arguments);
        assert!(desk.path("output/t/b.pdf").exists(), "{arguments:?}");
    }
    desk.clean(&["build", "game.yaml"]);
    assert!(
        !desk.path("output/t/b.pdf").exists()
            && desk.path("output/t/mine.txt").exists()
            && desk.path("output/t/a.svg").exists()
    );
}

#[test]
fn an_edited_file_is_replaced_only_by_force() {
    let desk = Desk::with("game.yaml", game("a: {sheet: A}"));
    desk.clean(&["build", "game.yaml"]);
    desk.write("output/t/a.pdf", "my notes");
    desk.fails(&["build", "game.yaml"], "would-overwrite");
    assert_eq!(std::fs::read_to_string(desk.path("output/t/a.pdf")).unwrap(), "my notes");
    assert!(desk.clean(&["build", "game.yaml", "--force"]).material("a").has("A"));
}

#[test]
fn check_writes_nothing() {
    let desk = Desk::new();
    assert!(
        desk.clean(&["check", &project("examples/night-ferry"), &project("tests/inputs/clean.csv")])
            .files("material")
            .is_empty()
    );
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status =
        Desk::new().command().arg("icons").stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
    assert_eq!(status.code(), Some(0));
}

#[test]
fn the_library_gives_the_report_that_the_program_prints() {
    let desk = Desk::with("game.yaml", game("a: {sheet: A}"));
    let mut options = deckle::Options::default();
    options.out = desk.path("out");
    let report = deckle::build(&[desk.path("game.yaml").to_string_lossy()], &options);
    let printed = desk.clean(&["build", "game.yaml", "-o", &options.out.to_string_lossy()]).report;
    assert_eq!(serde_json::to_value(&report).unwrap(), printed);
    assert_eq!(
        printed["files"][0],
        serde_json::json!({"path": options.out.join("t").join("a.pdf"), "role": "material", "game": "t", "material": "a", "pages": 1})
    );
}

#[test]
fn a_run_removes_nothing_that_another_input_made() {
    let desk = Desk::with("one/game.yaml", game("a: {sheet: A}, b: {sheet: B}"));
    desk.write("two/game.yaml", game("a: {sheet: A}"));
    desk.clean(&["build", "one"]);
    desk.clean(&["build", "two"]);
    assert!(desk.path("output/t/b.pdf").exists());
    desk.write("one/game.yaml", game("a: {sheet: A}"));
    desk.clean(&["build", desk.path("one/game.yaml").to_str().unwrap()]);
    assert!(!desk.path("output/t/b.pdf").exists(), "however its path is typed");
}
