//! The Hand in file's label.

use crate::cart::{CartFiles, archive};
use crate::classroom::hand_in::{self, Label, Person};
use crate::messages::{files, grading as say};

fn contents(zip: &[u8]) -> Vec<(Vec<String>, Vec<u8>)> {
    let files = archive::unzip("", zip, 1 << 20, |_| true).unwrap().into_iter();
    files.map(|(path, bytes)| (path, bytes.unwrap())).collect()
}

#[test]
fn the_file_is_named_for_its_people_and_its_cart_and_holds_what_the_sample_holds() {
    let sample = contents(include_bytes!("../../../tests/samples/hand-in-2.zip"));
    let mut label = Label::read(&sample[0].1).unwrap();
    let ben = Person { name: "Ben Okafor".into(), id: Some("a41d07be923c5f68".into()) };
    assert_eq!((&label.people[1], label.seconds), (&ben, 1_798_182_000));
    let inside = sample[1..].iter().map(|(path, bytes)| (path[1..].join("/"), bytes.clone()));
    let (extra, files): (Vec<_>, Vec<_>) = inside.partition(|(path, _)| path.contains('/'));
    let cart =
        CartFiles { name: label.cart.clone(), files: files.into_iter().collect(), lone: None };
    let (name, zip) = hand_in::make(&label, &cart, &extra);
    assert_eq!(name, "Zoë López & Ben Okafor - lesson-02-move");
    let made = contents(&zip);
    assert_eq!((Label::read(&made[0].1).as_ref(), &made[1..]), (Ok(&label), &sample[1..]));
    label.people = vec![Person { name: "../A/b:?".into(), id: None }];
    assert_eq!(hand_in::make(&label, &cart, &[]).0, "A b - lesson-02-move");
}

#[test]
fn a_label_of_format_1_has_one_person_and_no_id() {
    let sample = contents(include_bytes!("../../../tests/samples/hand-in-1.zip"));
    let label = Label::read(&sample[0].1).unwrap();
    assert_eq!(label.people, [Person { name: "Zoë López".into(), id: None }]);
    assert_eq!(label.cart, "lesson-02-move");
}

#[test]
fn a_newer_or_damaged_label_is_refused() {
    assert!(Label::read(br#"{"format": 3}"#).unwrap_err().is(files::id::newer_format));
    for damaged in ["{", r#"{"format": 2, "people": [], "cart": "a", "seconds": 1}"#] {
        assert!(Label::read(damaged.as_bytes()).unwrap_err().is(say::id::damaged));
    }
}
