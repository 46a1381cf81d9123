//! The spreadsheets and pages.

use super::*;

#[test]
fn the_new_columns_come_after_the_tests_and_are_the_same_in_every_language() {
    let folder = Folder::with(&[("class/a.rhai", ""), ("mine.rhai", "fn test_runs() {}")]);
    for language in ["en", "de", "es"] {
        folder.ok(&format!("--lang {language} grade class --tests mine.rhai --csv out.csv"));
        let start =
            "\u{feff}name,passed,failed,test_runs,id,status,late,note\r\na,0,1,fail,,empty,,";
        assert!(folder.read("out.csv").starts_with(start), "{}", folder.read("out.csv"));
    }
}

#[test]
fn the_workbook_has_numbers_for_marks_and_text_for_whatever_pupils_wrote() {
    let folder = Folder::with(&[("class/=1+1;@A1.rhai", &right(2, "a"))]);
    let rows = grade(&folder, "class --lesson 2 --xlsx out.xlsx");
    assert_eq!(rows[0]["name"], "'=1+1;'@A1");
    let parts = unzipped(&folder.bytes("out.xlsx"));
    let sheet = &parts["xl/worksheets/sheet1.xml"];
    assert!(parts["xl/sharedStrings.xml"].contains("<t>=1+1;@A1</t>") && !sheet.contains("<f>"));
    assert!(sheet.contains(&format!("<c r=\"B2\"><v>{}</v>", rows[0]["passed"])));
}

#[test]
fn the_class_page_has_everyones_code_and_a_feedback_page_only_its_own() {
    let sly = format!("{}// </pre><script>alert(1)</script>", wrong(2));
    let folder = Folder::with(&[
        ("class/Ana.rhai", &sly),
        ("class/Benedict.rhai", &sly),
        ("class/Cy.rhai", &right(2, "Cy")),
    ]);
    folder.ok("grade class --lesson 2 --html class.html --feedback back");
    let (class, own) = (folder.read("class.html"), folder.read("back/Ana - feedback.html"));
    assert!(class.contains("// by Cy") && class.contains("identical to that of Benedict"));
    assert!(
        !own.contains("Benedict")
            && !own.contains("by Cy")
            && own.to_lowercase().contains("expected")
    );
    for page in [class, own] {
        assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script"));
    }
    assert_eq!(std::fs::read_dir(folder.path("back")).unwrap().count(), 3);
}

#[test]
fn feedback_is_named_as_moodle_and_canvas_take_it_back() {
    let files = [
        ("class/Ana_B_11_assignsubmission_file/main.rhai", ""),
        ("class/ben_LATE_102_5003_main.rhai", ""),
    ];
    let folder = Folder::with(&files);
    folder.ok("grade class --lesson 2 --feedback back.zip");
    let mut names: Vec<_> = unzipped(&folder.bytes("back.zip")).into_keys().collect();
    names.sort();
    assert_eq!(
        names,
        ["Ana B_11_assignsubmission_file_feedback.html", "ben_102_5003_feedback.html"]
    );
}

#[test]
fn no_output_overwrites_the_hand_ins_the_roster_or_another_output() {
    let folder = Folder::with(&[("names.csv", "Ana")]);
    folder.write("class.zip", zip_of(&[("Ana.rhai", "")]));
    for args in ["--feedback class.zip", "--roster names.csv --csv names.csv", "--csv a --html a"] {
        folder
            .run(&format!("grade class.zip --lesson 1 {args}"))
            .assert_explains(2, &["named twice"]);
    }
    assert_eq!(
        (folder.read("names.csv"), unzipped(&folder.bytes("class.zip")).len()),
        ("Ana".into(), 1)
    );
}
