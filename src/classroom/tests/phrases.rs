use crate::classroom::phrases::{MAX_DEPTH, Phrases};

#[test]
fn blanks_may_change_places_and_hold_other_phrases() {
    let phrases = Phrases::read(
        "> ${when}, x is ${x}.\nx ist ${x} (${when}).\n> After ${key}\n\nnach ${key}\n\
         > ${when}, x is 0.\nx fehlt ${oops}.\n> Forgotten\n> ${all}\n${all}",
    );
    let said = |words| phrases.message(words, MAX_DEPTH);
    assert_eq!(said("After Space, x is [1, 2]."), "x ist [1, 2] (nach Space).");
    assert_eq!(said("Now, x is 0."), "x fehlt ${oops}.");
    assert_eq!(said("Forgotten"), "Forgotten");
}

#[test]
fn only_comments_change_in_a_script() {
    let script = "print(\"// Jump\"); //Jump \n/* Jump */ // Fall\n";
    let translated = Phrases::read("> Jump\nSpring").in_comments(script);
    assert_eq!(translated, "print(\"// Jump\"); // Spring\n/* Jump */ // Fall\n");
}
