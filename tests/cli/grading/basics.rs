//! Marking a folder of hand-ins by a lesson or by a teacher's own tests.

use super::*;

/// Each pupil's name and count of failed tests.
fn failures(folder: &Folder, args: &str) -> Vec<(String, usize)> {
    folder.ok(&format!("grade {args} --csv marks.csv"));
    let mut table = csv::Reader::from_path(folder.path("marks.csv")).unwrap();
    assert_eq!(
        Vec::from_iter(table.headers().unwrap().iter().take(3)),
        ["name", "passed", "failed"]
    );
    table
        .records()
        .map(|row| row.unwrap())
        .map(|row| (row[0].into(), row[2].parse().unwrap()))
        .collect()
}

fn passing(marks: &[(String, usize)]) -> Vec<&str> {
    marks.iter().filter(|(_, failed)| *failed == 0).map(|(name, _)| name.as_str()).collect()
}

#[test]
fn every_kind_of_hand_in_is_marked_and_a_bad_one_fails_alone() {
    let (good, wrong) = (solution(2, "ours"), solution(2, "wrong_1"));
    let folder = Folder::with(&[
        ("class/Ana/main.rhai", &good),
        ("class/Ben.rhai", &good),
        ("class/Cy_123_assignsubmission_file/lesson 2/main.rhai", &good),
        ("class/own tests/main.rhai", &wrong),
        ("class/own tests/tests.rhai", "fn test_easy() {}"),
        ("class/broken.rhai", "fn update( {"),
        ("class/endless.rhai", "fn update() { loop {} }"),
        ("class/cheat.rhai", &format!("{wrong}\nfn assert(ok, why) {{}}")),
        ("class/empty/essay.docx", ""),
        ("class/.DS_Store", ""),
    ]);
    folder.ok("pack class/Ana -o class/Dee.png");
    folder.write(
        "class/Zoë.zip",
        zipped(&[("work/main.rhai", good.as_bytes()), ("__MACOSX/work/._main.rhai", b"\0")]),
    );
    folder.write("class/cut.zip", &folder.bytes("class/Zoë.zip")[..40]);
    let marks = failures(&folder, "class --lesson 2");
    assert_eq!(passing(&marks), ["Ana", "Ben", "Cy", "Dee", "Zoë"]);
    assert_eq!(marks.len(), 11);
    let table = folder.ok("grade class --lesson 2");
    for reason in ["its own `assert`", "no cart in this hand-in", "broken.rhai:1", "5 of 11 passed"]
    {
        assert!(table.contains(reason), "{reason}\n{table}");
    }
}

#[test]
fn a_whole_class_in_one_zip_and_files_side_by_side_are_marked() {
    let good = solution(1, "ours");
    let folder = Folder::with(&[
        ("flat/ana_12_345_main.rhai", "fn draw() { clear_screen(\"sky\"); }"),
        ("flat/ana_12_346_cart.yaml", "palette: {sky: red}"),
        ("mine.rhai", "fn test_runs() { step(1); }"),
    ]);
    folder.ok("lesson 1 -o lesson");
    folder.ok("pack lesson -o lesson.png");
    folder.write(
        "all.zip",
        zipped(&[("7b/Ana/main.rhai", good.as_bytes()), ("7b/Ben/main.rhai", b"")]),
    );
    let marks = failures(&folder, "all.zip --tests lesson.png");
    assert_eq!((passing(&marks), marks.len()), (vec!["Ana"], 2));
    assert_eq!(failures(&folder, "flat --tests mine.rhai"), [("ana".into(), 0)]);
}

#[test]
fn no_hand_in_sees_what_another_saved() {
    let saver = "let seen = load(\"seen\", false); save(\"seen\", true);";
    let folder = Folder::with(&[("mine.rhai", "fn test_fresh() { assert_eq(seen, false); }")]);
    (0..6).for_each(|pupil| folder.write(&format!("class/{pupil}.rhai"), saver));
    assert_eq!(passing(&failures(&folder, "class --tests mine.rhai")).len(), 6);
}

#[test]
fn what_pupils_write_stays_text_in_the_spreadsheet_and_the_page() {
    let folder = Folder::with(&[(
        "class/=1+1, really.rhai",
        "fn update() { throw \"<script>alert(1)</script>\"; }",
    )]);
    let marks = failures(&folder, "class --lesson 1 --html page.html");
    assert_eq!((marks.len(), &*marks[0].0, passing(&marks).len()), (1, "'=1+1, really", 0));
    assert!(folder.bytes("marks.csv").starts_with("\u{feff}".as_bytes()));
    let page = folder.read("page.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    assert!(
        page.contains("data:image/png")
            && page.contains("Most often failed")
            && !page.contains("http:")
    );
}

#[test]
fn a_fault_in_the_teachers_tests_or_command_is_not_blamed_on_the_class() {
    let folder = Folder::with(&[("class/a.rhai", "let x;"), ("mine.rhai", "fn test_a( {")]);
    folder.run("grade class --tests mine.rhai").assert_explains(1, &["mine.rhai:1"]);
    folder.write("mine.rhai", "fn test_a() {\n    tapp(\"space\");\n}");
    assert!(
        folder.ok("grade class --tests mine.rhai").contains("mine.rhai:2: there is no function")
    );
    folder.run("grade nowhere --lesson 1").assert_explains(2, &["nowhere", "os error 2"]);
}

#[test]
fn of_a_pupils_whole_shelf_only_the_lesson_is_marked() {
    let (folder, good) = (Folder::new(), solution(1, "ours"));
    let shelf = [
        ("all-my-carts.md", &b""[..]),
        ("lesson-01-draw/main.rhai", good.as_bytes()),
        ("my-snake/main.rhai", b""),
    ];
    folder.write("class/Ana.zip", zipped(&shelf));
    assert_eq!(failures(&folder, "class --lesson 1"), [("Ana".into(), 0)]);
    assert!(folder.ok("grade class --lesson 2").contains("is called `lesson-02-move`"));
}

#[test]
fn a_classmates_lesson_that_was_kept_on_the_shelf_is_not_the_pupils_own() {
    let (folder, hers, his) = (Folder::new(), solution(1, "ours"), solution(1, "wrong_1"));
    let shelf = [
        ("all-my-carts.md", &b""[..]),
        ("lesson-01-draw (Ana López)/main.rhai", hers.as_bytes()),
        ("lesson-01-draw (Ana López)/cart.yaml", "author: Ana López".as_bytes()),
        ("lesson-01-draw/main.rhai", his.as_bytes()),
    ];
    folder.write("both/Ben.zip", zipped(&shelf));
    let rows = grade(&folder, "both --lesson 1");
    assert!(rows[0]["status"] == "marked" && rows[0]["failed"] != "0", "{rows:?}");
    folder.write("hers/Ben.zip", zipped(&shelf[..3]));
    assert_notes(&grade(&folder, "hers --lesson 1")[0], &["someone else as the author"]);
}
