//! Whatever is typed gets a message with a place, and a fix that can be applied.

use super::{check, fixed};
use crate::blocks::tests::seeded;
use proptest::prelude::*;

const SCRAPS: &str = "fn f(a) {~fn ~let ~const ~for ~ in ~if ~ else ~switch ~return ~while ~change ~ by ~print~range~\
    push~rev~a~x~f~é~\u{200b}~“~(~)~[~]~{~}~#{~${~`~\"~\"red\"~#\"~'~\\~#~/*~//~\n~\n    ~ ~ ~,~;~.~..~|~||~=~==~+=~=>~:~-~+~<~0~1";

fn texts() -> impl Strategy<Value = String> {
    let scraps: Vec<&str> = SCRAPS.split('~').collect();
    prop::collection::vec(prop::sample::select(scraps), 1..14).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_explained_at_a_place_in_it(text in texts()) {
        for problem in check(&text) {
            let place = problem.place.as_ref().unwrap();
            prop_assert!(place.line <= text.split('\n').count(), "{}", problem);
            prop_assert!(problem.to_string().contains("main.rhai:"));
            if let Some(fix) = &problem.fix {
                prop_assert_ne!(fixed(&text, fix), text.clone());
            }
        }
    }
}
