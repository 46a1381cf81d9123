use super::super::download::file_names::{is_anonymous, name_in, owner_in};
use super::super::names::{Likeness, likeness};
use super::super::roster::{Found, number};
use super::*;

#[test]
fn accents_may_be_left_out_but_other_accents_make_another_name() {
    for (one, other, wanted) in [
        ("ana.lópez", "López, Ana", Some(Likeness::Exact)),
        ("Jan Mueller", "Jan Müller", Some(Likeness::Respelled)),
        ("Soren Lukasz", "Søren Łukasz", Some(Likeness::Respelled)),
        ("lopezana", "Ana López", Some(Likeness::Reordered)),
        ("Wei Li", "Li Wei", Some(Likeness::Reordered)),
        ("Nguyễn Văn Hùng", "Nguyễn Văn Hưng", None),
        ("Ana", "Ana López", None),
    ] {
        assert_eq!(likeness(one, other), wanted, "{one} and {other}");
    }
}

#[test]
fn only_a_whole_name_or_a_first_name_that_nobody_else_has_is_found_for_sure() {
    let names = "Chris Paul\nAna López\nAna Ruiz\nBenedict Ng\nNguyễn Văn Hùng";
    let roster = Roster::read("names.txt", names.as_bytes()).unwrap();
    for (name, wanted) in [
        ("chris", Found::FirstName(0)),
        ("Ana R", Found::FirstName(2)),
        ("Paul", Found::Maybe(vec![0])),
        ("Ana", Found::Maybe(vec![1, 2])),
        ("Ben Ng", Found::Maybe(vec![3])),
        ("Anna Lopez", Found::Maybe(vec![1])),
        ("Ana Ruiz second try", Found::Maybe(vec![2])),
        ("Nguyễn Văn Hưng", Found::Maybe(vec![4])),
        ("Ana Smith", Found::Nobody),
    ] {
        assert_eq!(roster.find(name), wanted, "{name}");
    }
}

#[test]
fn nothing_that_may_be_a_name_is_cut_from_a_files_name() {
    for (stem, owner, name) in [
        ("Ana - lesson-03-falling", "Ana", "Ana"),
        ("7b_lesson3_Ana", "7b_lesson3_Ana", "Ana"),
        ("Klasse_7_1_Ana", "Klasse_7_1_Ana", "Ana"),
        ("lesson3_Ana Field", "lesson3_Ana Field", "Ana Field"),
        ("main - Ana", "Ana", "Ana"),
    ] {
        assert_eq!((owner_in(stem), &*name_in(owner), is_anonymous(owner)), (owner, name, false));
    }
    assert!(["main", "my game 2", "Lesson 3", "lesson-04-field"].into_iter().all(is_anonymous));
}

#[test]
fn a_number_that_reads_two_ways_is_none() {
    let read = ["20", "12,5", "1,000.00", "1.000,50", "1 000,00", "0.125", "1000.000"].map(number);
    assert_eq!(read, [20.0, 12.5, 1000.0, 1000.5, 1000.0, 0.125, 1000.0].map(Some));
    assert_eq!(["1,000", "1.000", "100,000", "1,000,000", "-", "é"].map(number), [None; 6]);
}

#[test]
fn a_rosters_names_are_put_together_from_whichever_columns_it_has() {
    for table in [
        "Name,Surname\nAna,López Gil",
        "Surname,Forename,Form\nLópez Gil,Ana,7b",
        "Pupil name,Class\nAna López Gil,7b",
        "Nombre;Primer apellido;Segundo apellido\nAna;López;Gil",
        "Name;Vorname;Klasse\nLópez Gil;Ana;7b",
        "Parent name\tStudent's first name\tLast name\nMaría\tAna\tLópez Gil",
        "Class 7b\nName\nAna López Gil\n---",
        "Schüler/in\nAna López Gil",
    ] {
        let roster = Roster::read("class.csv", table.as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(roster.people.iter().map(|it| &it.name)),
            ["Ana López Gil"],
            "{table}"
        );
    }
    let unknown = Roster::read("class.csv", "Kind,Gruppe\nAna López,7b".as_bytes());
    assert!(unknown.is_err_and(|problem| problem.is(say::id::roster_unknown)));
}
