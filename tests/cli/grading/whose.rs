//! Whose each file is. Where nothing shows that, no mark and no page goes back.

use super::*;

const NOW: u64 = 1_790_000_000;
const DAY: u64 = 24 * 60 * 60;

/// Each person is a name, or a name, `#` and an id. The label is of version 1 if there is no id.
fn hand_in(people: &[&str], script: &str, seconds: u64) -> Vec<u8> {
    let person =
        |person: &&str| person.split_once('#').map(|(name, id)| json!({ "name": name, "id": id }));
    let label = match people.iter().map(person).collect::<Option<Vec<_>>>() {
        Some(people) => {
            json!({ "format": 2, "people": people, "cart": "game", "seconds": seconds })
        }
        None => json!({ "format": 1, "pupil": people[0], "cart": "game", "seconds": seconds }),
    };
    zip_of(&[("minobox-hand-in.json", &label.to_string()), ("game/main.rhai", script)])
}

/// It passes that many of the three tests.
fn game(passes: usize) -> String {
    format!("let x = {passes};\nfn update() {{}}\n")
}

fn script(passes: usize) -> Vec<u8> {
    game(passes).into()
}

struct Graded {
    folder: Folder,
    rows: Vec<Row>,
}

fn class(files: &[(&str, Vec<u8>)], roster: &str) -> Graded {
    let tests = "fn test_a() { assert(x > 0, \"a\"); } fn test_b() { assert(x > 1, \"b\"); } fn test_c() { assert(x > 2, \"c\"); }";
    let folder = Folder::with(&[("mine.rhai", tests), ("roster.csv", roster)]);
    files.iter().for_each(|(name, bytes)| folder.write(&format!("class/{name}"), bytes));
    let with_roster = if roster.is_empty() { "" } else { "--roster roster.csv --marks marks.csv" };
    let rows =
        grade(&folder, &format!("class --tests mine.rhai --feedback back.zip {with_roster}"));
    Graded { folder, rows }
}

impl Graded {
    /// Each row's name, with the tests that it passed or else its status.
    fn outcomes(&self) -> Vec<String> {
        let outcome = |row: &Row| {
            let outcome = if row["status"] == "marked" { &row["passed"] } else { &row["status"] };
            format!("{}: {outcome}", row["name"])
        };
        self.rows.iter().map(outcome).collect()
    }

    fn column(&self, heading: &str) -> Vec<String> {
        table(&self.folder.bytes("marks.csv"), b',')
            .iter()
            .map(|row| row[heading].clone())
            .collect()
    }

    fn pages(&self) -> Vec<String> {
        let mut names: Vec<_> = unzipped(&self.folder.bytes("back.zip")).into_keys().collect();
        names.sort();
        names
    }
}

#[test]
fn two_pupils_who_type_one_name_are_two_rows_by_their_ids_and_else_unclear_or_noted() {
    let files = |first, second| {
        [
            ("Ana - lesson-03-falling.zip", hand_in(&[first], &game(1), NOW)),
            ("Ana - lesson-03-falling(1).zip", hand_in(&[second], &game(3), NOW + 60)),
        ]
    };
    assert_eq!(class(&files("Ana#1", "Ana#2"), "").outcomes(), ["Ana: 3", "Ana: 1"]);
    for files in [files("Ana#1", "Ana#2"), files("Ana", "Ana")] {
        let graded = class(&files, "Ana López\nAna Ruiz");
        assert_eq!(
            graded.outcomes(),
            ["Ana: unclear", "Ana: unclear", "Ana López: unclear", "Ana Ruiz: unclear"]
        );
        assert_notes(&graded.rows[0], &["decide whose", "Ana López, Ana Ruiz"]);
        assert_eq!(
            [graded.column("mark"), graded.column("comment"), graded.pages()].concat(),
            [""; 4]
        );
    }
    for roster in ["", "Ana López"] {
        let graded = class(&files("Ana", "Ana"), roster);
        assert_eq!((graded.rows.len(), &*graded.rows[0]["passed"]), (1, "3"));
        assert_notes(&graded.rows[0], &["taken to be one pupil's"]);
    }
}

#[test]
fn one_pupils_hand_ins_in_two_spellings_are_ordered_by_their_labels() {
    for (older, newer) in
        [("Ana López", "Ana Lopez"), ("Jan Müller", "jan mueller"), ("Li Wei", "Wei Li")]
    {
        let (first, second) = (format!("{older} - game (1).zip"), format!("{newer} - game.zip"));
        let files = [
            (&*first, hand_in(&[older], &game(1), NOW)),
            (&second, hand_in(&[newer], &game(3), NOW + 2 * DAY)),
        ];
        for roster in ["", older] {
            let graded = class(&files, roster);
            assert_eq!((graded.rows.len(), &*graded.rows[0]["passed"]), (1, "3"), "{newer}");
            assert_notes(&graded.rows[0], &[older, newer, "newest"]);
        }
    }
}

#[test]
fn a_label_and_a_name_that_differ_are_noted_or_asked_about() {
    let (anas, roster) = (hand_in(&["Ana López"], &game(3), NOW), "Ana López\nBen Ng");
    let graded = class(&[("Ben Ng_12_assignsubmission_file/it.zip", anas.clone())], roster);
    assert_eq!(graded.outcomes(), ["Ana López: missing", "Ben Ng: 3"]);
    assert_notes(&graded.rows[1], &["Ana López", "Ben Ng"]);
    assert_eq!(
        class(&[("blocks.zip", anas.clone())], roster).outcomes(),
        ["Ana López: 3", "Ben Ng: missing"]
    );
    assert_eq!(class(&[("Ben Ng.zip", anas)], roster).column("mark"), ["", ""]);
}

#[test]
fn an_exact_name_wins_and_a_mere_likeness_is_unclear() {
    let names = ["Nguyễn Văn Hùng", "Nguyễn Văn Hưng", "Thomas Martin", "Martin Thomas"];
    let paths = names.map(|name| format!("{name}.rhai"));
    let files: Vec<_> =
        paths.iter().zip(0..).map(|(path, passes)| (&**path, script(passes))).collect();
    assert_eq!(class(&files, &names.join("\n")).column("mark"), ["0", "1", "2", "3"]);

    let worksheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 11,Ana López,,3.00";
    let graded = class(&[("Ben Ng_11_assignsubmission_file/main.rhai", script(3))], worksheet);
    assert_eq!(graded.outcomes(), ["Ana López: unclear", "Ben Ng: unclear"]);
    assert_eq!((graded.column("Grade"), graded.pages().len()), (vec![String::new()], 0));
}

#[test]
fn different_names_are_never_attempts() {
    for pattern in [
        "7b_lesson3_*.rhai",
        "Klasse_7_1_*.rhai",
        "lesson3_*.rhai",
        "info_7_1_*.rhai",
        "7b_3_*.rhai",
    ] {
        let paths = ["Ana", "Ben"].map(|name| pattern.replace('*', name));
        let files = [(&*paths[0], script(1)), (&paths[1], script(3))];
        assert_eq!(class(&files, "").outcomes().len(), 2, "{pattern}");
        let graded = class(
            &files,
            "Ana López
Ben Ng",
        );
        match pattern.starts_with("info") {
            true => assert!(graded.rows.iter().all(|row| row["status"] == "unclear")),
            false => assert_eq!(graded.column("mark"), ["1", "3"], "{pattern}"),
        }
    }
    let files =
        [("7a/Ana.rhai", script(1)), ("7a/Ben.rhai", script(2)), ("7b/Ana.rhai", script(3))];
    assert_eq!(class(&files[1..], "").outcomes(), ["Ana: 3", "Ben: 2"]);
    assert_eq!(class(&files, "").outcomes(), ["7a/Ana: 1", "7b/Ana: 3", "Ben: 2"]);
    assert_eq!(class(&files, "Ana López\nBen Ng").column("mark"), ["", "2"]);
}

#[test]
fn each_member_of_a_group_or_a_pair_gets_its_mark() {
    let worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade
Participant 11,Ana López,Submitted,Red pair,,3.00
Participant 12,Ben Ng,Draft (not submitted),Default group,,3.00
Participant 13,Cy Wu,Submitted,Red pair,,3.00
Participant 14,Dee Roy,No submission,Blue pair,,3.00";
    let files = [
        ("Red pair_12_assignsubmission_file/main.rhai", script(3)),
        ("Default group_assignsubmission_file/main.rhai", script(1)),
    ];
    let graded = class(&files, worksheet);
    assert_eq!(graded.column("Grade"), ["3.00", "1.00", "3.00", ""]);
    assert_notes(&graded.rows[1], &["draft"]);
    assert!(graded.pages().iter().all(|name| !name.contains("assignsubmission")));

    let pairs = hand_in(&["Ana López#1", "Ben Ng#2"], &game(2), NOW);
    for path in ["Ana López & Ben Ng - game.zip", "Ben Ng_12_assignsubmission_file/it.zip"] {
        let graded = class(&[(path, pairs.clone())], "Ana López\nBen Ng");
        assert_eq!(graded.outcomes(), ["Ana López: 2", "Ben Ng: 2"]);
        assert_notes(&graded.rows[0], &["shared with Ben Ng"]);
    }
}

#[test]
fn on_teams_work_for_other_assignments_is_no_mark_of_0() {
    let files = [
        ("Gesendete Dateien/Ana/Online safety poster/Version 1/poster.pdf", "%PDF"),
        ("Gesendete Dateien/Ben/Minobox Lesson 2/Version 1/main.rhai", &right(2, "b")),
        ("Gesendete Dateien/Cy/Minobox Lesson 3/Version 1/essay.docx", "PK"),
        ("Gesendete Dateien/Dee/My own game/Version 1/snake.rhai", "fn update() {}"),
    ];
    let wanted = ["Ana: missing", "Ben: missing", "Cy: unreadable", "Dee: missing"];
    assert_eq!(outcomes(&graded_texts(&files, "--lesson 3")), wanted);
}

#[test]
fn a_zip_from_a_western_european_windows_keeps_its_names() {
    let mut zip = zip_of(&[("?lvaro/main.rhai", &right(2, "a")), ("Ben/main.rhai", "")]);
    let places: Vec<usize> =
        (0..zip.len()).filter(|at| zip[*at..].starts_with(b"?lvaro")).collect();
    places.into_iter().for_each(|at| zip[at] = 0xb5);
    let folder = Folder::with(&[("names.txt", "Álvaro\nBen")]);
    folder.write("class.zip", zip);
    let rows = grade(&folder, "class.zip --lesson 2 --roster names.txt");
    assert_eq!(outcomes(&rows), ["Álvaro: full", "Ben: empty"]);
}

#[test]
fn brightspace_and_blackboard_give_one_row_with_the_last_attempt() {
    let brightspace = [
        ("40211-77310 - Ines Reyes - Mar 3, 2026 915 PM/main.rhai", script(3)),
        ("40211-77310 - Ines Reyes - Mar 3, 2026 1040 AM/main (1).rhai", script(1)),
        ("index.html", b"<html>".into()),
    ];
    let blackboard = [
        ("Lesson 3_ireyes_attempt_2026-03-03-21-15-07.txt", b"Name: Ines Reyes (ireyes)\n".into()),
        ("Lesson 3_ireyes_attempt_2026-03-03-21-15-07_main.rhai", script(3)),
        ("Lesson 3_ireyes_attempt_2026-03-03-10-40-00_main.rhai", script(1)),
    ];
    for roster in ["", "Ines Reyes"] {
        assert_eq!(class(&brightspace, roster).outcomes(), ["Ines Reyes: 3"]);
        assert_eq!(class(&blackboard, roster).outcomes(), ["Ines Reyes: 3"]);
    }
    assert_eq!(class(&blackboard[1..], "Name,Username\nInes Reyes,ireyes").column("mark"), ["3"]);
    assert_eq!(
        class(&blackboard[1..], "Ines Reyes").outcomes(),
        ["Ines Reyes: missing", "ireyes: unclear"]
    );
}
