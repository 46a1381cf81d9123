//! Leaving a game that has a score to save.

use super::*;

const QUESTION: &str = "has not saved your score";

/// Snake, when it has eaten one apple and run into the hedge.
fn at_the_name_entry() -> User {
    let mut user = User::pupil();
    user.run(Destination::Play(Which::BuiltIn(bundled::cart("snake").unwrap())));
    user.wait(2);
    user.press("enter");
    user.wait(320);
    assert_eq!(user.variable("high_scores_state")["stage"], "name");
    user
}

#[test]
fn the_studio_asks_while_a_score_waits_for_its_name_and_not_afterwards() {
    let mut user = at_the_name_entry();
    user.signal(Signal::CloseAsked);
    user.wait_to_read(QUESTION);
    user.screenshot("score-is-waiting");
    assert!(!user.may_close && user.studio.holds_unwritten_work());
    user.click("Cancel");
    user.answer("Ada");
    user.wait(2);
    assert_eq!(user.variable("high_scores_state")["stage"], "table");
    user.signal(Signal::CloseAsked);
    assert!(user.may_close);
}

#[test]
fn a_score_can_be_left_behind_on_purpose() {
    let mut user = at_the_name_entry();
    user.press("f2");
    user.wait_to_read(QUESTION);
    user.click("Leave and lose it");
    assert!(user.model().open.is_none());
}
