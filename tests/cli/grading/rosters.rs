//! Rosters, and the marks that go back in them.

use super::*;

const TESTS: &str = "fn test_a() { assert(x > 0, \"<b>low</b>\"); } fn test_b() { assert(x > 1, \"<b>low</b>\"); } fn test_c() {}";
const ENGLISH: &str = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";
const GERMAN: &str = "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar";
const SPANISH: &str = "Identificador,Nombre completo,Dirección de correo,Estado,Calificación,Calificación máxima,La calificación puede ser cambiada,Última modificación (entrega),Última modificación (calificación),Comentarios de retroalimentación";
const FRENCH: &str = "Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,La note peut être modifiée,Dernière modification (travail remis),Dernière modification (note),Feedback par commentaires";

fn class_of(files: &[(&str, i64)]) -> Folder {
    let folder = Folder::with(&[("mine.rhai", TESTS)]);
    files.iter().for_each(|(name, x)| {
        folder.write(&format!("class/{name}"), format!("let x = {x}; // {name}"))
    });
    folder
}

#[test]
fn a_moodle_worksheet_comes_back_with_scaled_marks_and_comments_in_any_language() {
    let folder = class_of(&[
        ("Ana López_11_assignsubmission_file/main.rhai", 2),
        ("Ana López_12_assignsubmission_file/main.rhai", 1),
        ("Stranger_99_assignsubmission_file/main.rhai", 2),
    ]);
    for (headings, who, most, marks) in [
        (ENGLISH, "Participant ", "20.00", ["20.00", "13.33", ""]),
        (GERMAN, "Teilnehmer/in", "\"20,00\"", ["20,00", "13,33", ""]),
        (SPANISH, "Participante", "\"10,00\"", ["10,00", "6,67", ""]),
        (FRENCH, "Participant", "\"20,00\"", ["20,00", "13,33", ""]),
    ] {
        let line = |(id, name)| format!("{who}{id},{name},a@example.org,-,,{most},Yes,-,-,\n");
        let lines = [(11, "Ana López"), (12, "Ana López"), (13, "=Cy")].map(line).concat();
        folder.write("roster.csv", format!("\u{feff}{headings}\n{lines}"));
        let rows = grade(&folder, "class --tests mine.rhai --roster roster.csv --marks marks.csv");
        assert_eq!(
            outcomes(&rows),
            ["'=Cy: missing", "Ana López: full", "Ana López: part", "Stranger: full"]
        );
        assert_notes(&rows[3], &["not in the roster"]);
        assert!(folder.read("marks.csv").starts_with(&format!("\u{feff}{headings}\r\n{who}11,")));
        let (filled, heading) =
            (table(&folder.bytes("marks.csv"), b','), |at| headings.split(',').nth(at).unwrap());
        assert_eq!(filled.iter().map(|row| &row[heading(4)]).collect::<Vec<_>>(), marks);
        assert!(
            filled[1][heading(9)].ends_with("2 of 3.<br>B: &lt;b&gt;low&lt;/b&gt;"),
            "{filled:?}"
        );
        assert_eq!((&*filled[2][heading(1)], &*filled[2][heading(9)]), ("'=Cy", ""));
    }
}

#[test]
fn moodles_late_and_locked_pupils_and_scales_are_respected() {
    let folder = class_of(&[
        ("A_1_assignsubmission_file/a.rhai", 2),
        ("B_2_assignsubmission_file/b.rhai", 2),
    ]);
    let lines = "Participant 1;A;;Submitted for grading - 2 days late;3;10;Yes;-;-;\nParticipant 2;B;;Submitted;4;10;No;-;-;Mine";
    folder.write("roster.csv", format!("Class 7b\n\n{}\n{lines}", ENGLISH.replace(',', ";")));
    let args = "grade class --tests mine.rhai --roster roster.csv --marks marks.csv --csv out.csv";
    let said = folder.ok(args);
    assert!(said.contains("replaced for: A.") && said.contains("as it was: B."), "{said}");
    let (rows, filled) =
        (table(&folder.bytes("out.csv"), b','), table(&folder.bytes("marks.csv"), b','));
    assert_eq!([&rows[0]["late"], &rows[1]["late"]], ["yes", ""]);
    assert_eq!(
        [&filled[0]["Grade"], &filled[1]["Grade"], &filled[1]["Feedback comments"]],
        ["10.00", "4", "Mine"]
    );
    folder.write(
        "roster.csv",
        ENGLISH.replace("Maximum Grade", "Scale") + "\nParticipant 1,A,,,,\"Bad\nGood\",Yes,-,-,",
    );
    folder.run(args).assert_explains(2, &["scale"]);
}

#[test]
fn a_canvas_gradebook_gets_the_marks_in_the_lessons_column_or_in_a_new_one() {
    let folder = Folder::with(&[
        ("class/lopezana_102_50_main.rhai", &right(2, "a")),
        ("class/ngben_103_51_main.rhai", &right(2, "b")),
    ]);
    let gradebook = "Student,ID,SIS Login ID,Section,Lesson 1 (70),Lesson 2: keys (71),Current Score\r\n\
                     ,,,,,Manual Posting,\r\n    Points Possible,,,,5.00,12.50,(read only)\r\n\
                     \"López, Ana\",102,ana,7b,4.00,,80\r\n\"Ng, Ben\",103,ben,7b,,EX,\r\n\
                     \"Wu, Cy\",104,cy,7b,,,\r\n\"Student, Test\",105,x,7b,,,\r\n";
    folder.write("roster.csv", gradebook);
    let args = "class --lesson 2 --roster roster.csv --marks marks.csv";
    let rows = grade(&folder, args);
    assert_eq!(outcomes(&rows), ["López, Ana: full", "Ng, Ben: full", "Wu, Cy: missing"]);
    assert_eq!(folder.read("marks.csv"), gradebook.replace("4.00,,80", "4.00,12.50,80"));
    folder.write("roster.csv", gradebook.replace("Lesson 2: keys", "Essay"));
    assert!(folder.ok(&format!("grade {args}")).contains("in a new one"));
    let filled = table(&folder.bytes("marks.csv"), b',');
    assert_eq!(filled[2]["Essay (71)"], "");
    assert_eq!(filled[2]["Lesson 2: Move with keys"], format!("{}.00", rows[0]["passed"]));
}

#[test]
fn a_list_of_names_is_matched_however_it_is_spelled_and_a_doubt_is_noted() {
    let folder = class_of(&[
        ("lopezana_1_50_a.rhai", 2),
        ("mueller.jan.rhai", 2),
        ("Cy.rhai", 1),
        ("Sam.rhai", 2),
    ]);
    let names = ["López, Ana", "Jan Müller", "Cy Wu", "Sam Ng", "Sam Roy"];
    let table_of_names = "Vorname;Nachname\nAna;López\nJan;Müller\nCy;Wu\nSam;Ng\nSam;Roy";
    for roster in [
        names.join("\r\n"),
        format!("Name\n\n\"{}\"\n", names.join("\"\n\"")),
        table_of_names.into(),
    ] {
        folder.write("roster.txt", roster);
        let rows = grade(&folder, "class --tests mine.rhai --roster roster.txt --marks marks.csv");
        let filled = table(&folder.bytes("marks.csv"), b',');
        assert_eq!(
            filled.iter().map(|row| &row["mark"]).collect::<Vec<_>>(),
            ["3", "3", "2", "", ""]
        );
        assert_eq!(outcomes(&rows)[3..], ["Sam: unclear", "Sam Ng: unclear", "Sam Roy: unclear"]);
        assert_notes(&rows[3], &["Sam Ng, Sam Roy"]);
        assert_notes(
            rows.iter().find(|row| row["name"] == "Cy Wu").unwrap(),
            &["handed in as `Cy`"],
        );
    }
}

#[test]
fn the_teacher_is_told_who_gets_0_for_a_hand_in_that_was_not_marked() {
    let folder = class_of(&[("Ana.rhai", 2), ("Bo.rhai", 0)]);
    folder.write("class/Cy.rhai", "let x = ;");
    folder.write("roster.txt", "Ana\nBo\nCy\nDi\n");
    let said = folder.ok("grade class --tests mine.rhai --roster roster.txt --marks marks.csv");
    assert!(said.contains("before you upload: Cy.\n"), "{said}");
}

#[test]
fn an_output_named_as_another_format_is_pointed_out() {
    let folder = class_of(&[("Ana.rhai", 2)]);
    let grade = |output: &str| folder.run(&format!("grade class --tests mine.rhai {output}"));
    grade("--csv out.XLSX").assert_explains(0, &["`out.XLSX` was written as CSV", "--xlsx"]);
    grade("--xlsx out.csv").assert_explains(0, &["`out.csv` was written as XLSX", "--csv"]);
    assert!(!grade("--csv out.csv --xlsx out.xlsx").explains(0, &["was written as"]));
}

#[test]
fn the_marks_do_not_replace_the_roster() {
    let folder = class_of(&[("Ana.rhai", 2)]);
    folder.write("roster.txt", "Ana");
    folder
        .run("grade class --tests mine.rhai --roster roster.txt --marks ./roster.txt")
        .assert_explains(2, &["named twice"]);
    assert_eq!(folder.read("roster.txt"), "Ana");
}

#[test]
fn namesakes_in_a_doubt_are_told_apart_by_their_ids() {
    let folder = class_of(&[("Ben.rhai", 2)]);
    let lines = [11, 12].map(|id| format!("Participant {id},Ben Ng,,-,,10,Yes,-,-,\n")).concat();
    folder.write("roster.csv", format!("{ENGLISH}\n{lines}"));
    let rows = grade(&folder, "class --tests mine.rhai --roster roster.csv");
    assert_notes(
        rows.iter().find(|row| row["name"] == "Ben").unwrap(),
        &["Ben Ng (11), Ben Ng (12)"],
    );
}

#[test]
fn a_roster_that_cannot_be_read_says_why() {
    let folder = class_of(&[("a.rhai", 1)]);
    for (roster, why) in [
        (zip_of(&[("xl/workbook.xml", "")]), "save it as CSV"),
        (b"\n".into(), "no pupils"),
        (b"a,b,c,d\n1,2,3,4".into(), "no column of names"),
        (format!("{ENGLISH}\nParticipant 1,A,,,,10,Yes,Monday, 5 May,-,Good").into(), "more cells"),
    ] {
        folder.write("roster", roster);
        folder.run("grade class --tests mine.rhai --roster roster").assert_explains(2, &[why]);
    }
    folder.run("grade class --lesson 1 --marks marks.csv").assert_explains(2, &["--roster"]);
}

#[test]
fn php_reads_every_comment_back_whole_as_moodle_calls_it() {
    let comments = [
        r#"say \"hi\", then stop"#,
        "x >= 1; y <= 2 && z;=1",
        r"ends in \",
        "=1+1",
        "- a, \"b\"\n- c",
    ];
    let folder = Folder::with(&[]);
    let (mut worksheet, mut pupils) = (format!("{ENGLISH}\n"), serde_json::Map::new());
    for (comment, id) in comments.iter().zip(1..) {
        worksheet += &format!("Participant {id},P,\"a\\\"\",b\\\",,,10.00,Yes,-,-,\n");
        folder.write(&format!("class/P_{id}_assignsubmission_file/main.rhai"), "let x;");
        let mark = json!({ "points": id, "out_of": 10 });
        pupils.insert(format!("moodle:{id}"), json!({ "mark": mark, "comment": comment }));
    }
    folder.write("roster.csv", worksheet);
    folder.write(
        "mine.json",
        json!({ "format": 1, "assignments": { "project": { "pupils": pupils } } }).to_string(),
    );
    folder.ok("grade class --project --roster roster.csv --decisions mine.json --marks marks.csv");
    let php =
        &mut folder.set_up(Command::new("php"), "@/tests/cli/grading/read_as_moodle.php marks.csv");
    let rows: Vec<Vec<String>> = serde_json::from_str(&Ran::from(php).out).unwrap();
    assert!(rows.len() == 6 && rows.iter().all(|row| row.len() == 10), "{rows:#?}");
    for ((row, comment), id) in rows[1..].iter().zip(comments).zip(1..) {
        assert_eq!([&row[4], &row[9]], [&format!("{id}.00"), &comment.replace('\n', "<br>")]);
    }
}

#[test]
fn a_maximum_that_reads_two_ways_is_refused_by_name_and_a_mark_of_0_is_pointed_out() {
    let folder =
        Folder::with(&[("mine.rhai", TESTS), ("class/A_1_assignsubmission_file/a.rhai", "")]);
    let args = "grade class --tests mine.rhai --roster roster.csv --marks marks.csv";
    folder.write("roster.csv", format!("{ENGLISH}\nParticipant 1,A,,,,\"1,000\",Yes,-,-,"));
    folder.run(args).assert_explains(2, &["`1,000`"]);
    folder.write("roster.csv", format!("{ENGLISH}\nParticipant 1,A,,,,\"1,000.00\",Yes,-,-,"));
    assert!(folder.ok(args).contains("may skip a mark of 0, so check these after the upload: A."));
}
