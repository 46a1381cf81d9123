use crate::blocks::tests::seeded;
use crate::studio::text::*;
use proptest::prelude::*;

/// `|` stands for the cursor, and two of them for a selection.
fn edited(language: Language, marked: &str, edits: &[Edit]) -> String {
    let mut buffer = Buffer::new(marked.replace('|', ""));
    let first = marked.find('|').unwrap();
    buffer.select(first..marked.rfind('|').unwrap().saturating_sub(1).max(first));
    edits.iter().for_each(|edit| buffer.apply(edit, language));
    let mut text = buffer.text().to_owned();
    text.insert(buffer.selection().end, '|');
    if !buffer.selection().is_empty() {
        text.insert(buffer.selection().start, '|');
    }
    text
}

fn down(by: isize, columns: usize) -> Edit {
    Edit::Move { motion: Motion::Rows { by, columns }, selecting: false }
}

#[test]
fn lines_are_commented_out_and_in_again() {
    let toggled = |language, text| edited(language, text, &[Edit::ToggleComment]);
    assert_eq!(toggled(Language::Rhai, "  a|b;"), "  // a|b;");
    assert_eq!(toggled(Language::Rhai, "|  a\n\n    b\n|c"), "|  // a\n\n  //   b|\nc");
    assert_eq!(toggled(Language::Rhai, "|  // a\n  //b|"), "|  a\n  b|");
    assert_eq!(toggled(Language::Rhai, "|// a\nb|"), "|// // a\n// b|");
    assert_eq!(toggled(Language::Yaml, "title: x|"), "# title: x|");
    assert_eq!(toggled(Language::Plain, "a|"), "a|");
}

#[test]
fn lines_are_indented_and_broken() {
    assert_eq!(edited(Language::Rhai, "a|\n\nb|", &[Edit::Indent]), "|    a\n\n    b|");
    assert_eq!(edited(Language::Rhai, "      a|b", &[Edit::Outdent]), "  a|b");
    assert_eq!(edited(Language::Rhai, " if a {|}", &[Edit::BreakLine]), " if a {\n     |\n }");
    assert_eq!(edited(Language::Yaml, "a:|", &[Edit::BreakLine]), "a:\n  |");
}

#[test]
fn the_cursor_keeps_its_column_through_short_and_wrapped_rows() {
    let moved = |text, edits: &[Edit]| edited(Language::Plain, text, edits);
    assert_eq!(moved("abc|d\nx\nabcd", &[down(1, 9), down(1, 9)]), "abcd\nx\nabc|d");
    assert_eq!(moved("one| two three", &[down(1, 9)]), "one two t|hree");
    assert_eq!(moved("日本|語\nabcdef", &[down(1, 9)]), "日本語\nabcd|ef");
    assert_eq!(moved("ab\nc|d", &[down(-20, 9)]), "|ab\ncd");
}

#[test]
fn pasted_line_ends_become_plain_ones() {
    let paste = Edit::Paste("\u{feff}a\r\nb\rc".into());
    assert_eq!(edited(Language::Rhai, "|", &[paste]), "a\nb\nc|");
}

#[test]
fn a_word_or_a_drag_is_undone_in_one_go() {
    let mut typed: Vec<_> = "let éclair".chars().map(|letter| Edit::Type(letter.into())).collect();
    typed.push(Edit::Undo);
    assert_eq!(edited(Language::Rhai, "|", &typed), "let|");
    let drag = [Edit::Replace(4..5, "10".into()), Edit::Amend(4..6, "11".into()), Edit::Undo];
    assert_eq!(edited(Language::Rhai, "x = |9|;", &drag), "x = |9|;");
}

#[test]
fn a_search_can_mind_case_and_whole_words() {
    let text = "Größe größe größer";
    let search = Search { wanted: "GRÖßE".into(), ..Search::default() };
    assert_eq!(search.replaced(text, "x"), "x x xr");
    assert_eq!(Search { whole_words: true, ..search.clone() }.replaced(text, "x"), "x x größer");
    assert_eq!(Search { match_case: true, ..search }.replaced(text, "x"), text);
    assert_eq!(Search { wanted: "aa".into(), ..Search::default() }.replaced("aaa", "aaa"), "aaaa");
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let text = "[aé日 \t\n{}/\u{301}\u{a0}]{0,3}";
    let motion = prop_oneof![
        prop::sample::select(vec![
            Motion::Left,
            Motion::Right,
            Motion::WordLeft,
            Motion::WordRight,
            Motion::LineStart,
            Motion::LineEnd,
            Motion::Start,
            Motion::End,
        ]),
        (-3..4_isize, 0..9_usize).prop_map(|(by, columns)| Motion::Rows { by, columns }),
    ];
    let others =
        vec![Edit::BreakLine, Edit::Indent, Edit::Outdent, Edit::ToggleComment, Edit::Undo];
    prop_oneof![
        text.prop_map(Edit::Type),
        text.prop_map(Edit::Paste),
        (motion.clone(), any::<bool>())
            .prop_map(|(motion, selecting)| Edit::Move { motion, selecting }),
        motion.prop_map(Edit::Erase),
        (0..40_usize, 0..40_usize).prop_map(|(anchor, cursor)| Edit::Select { anchor, cursor }),
        (0..40_usize, 0..40_usize, text).prop_map(|(from, to, text)| Edit::Amend(from..to, text)),
        prop::sample::select(others),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_edit_can_be_undone_and_redone(
        edits in prop::collection::vec((any_edit(), prop::option::weighted(0.1, "[aé \n]{0,6}")), 0..30),
    ) {
        let first = "één\ntwee";
        let mut buffer = Buffer::new(first.into());
        for (edit, from_elsewhere) in &edits {
            from_elsewhere.iter().for_each(|text| buffer.set_text(text));
            buffer.apply(edit, Language::Rhai);
        }
        buffer.insert("end");
        let last = buffer.text().to_owned();
        (0..=2 * edits.len()).for_each(|_| buffer.undo());
        prop_assert_eq!(buffer.text(), first);
        (0..=2 * edits.len()).for_each(|_| buffer.redo());
        prop_assert_eq!(buffer.text(), last);
    }
}

#[test]
fn only_a_whole_value_in_yaml_is_a_number() {
    let text = "é: -1.50 # 7\nb: [3, 0110, \"4\", C4, 5 6]\n8: {c: 9}\nd: 'x\ne: 2";
    let places = (0..=text.len()).filter(|at| text.is_char_boundary(*at));
    let numbers = places.filter_map(|at| yaml_values::number_at(text, at));
    let mut found: Vec<_> = numbers.map(|it| (&text[it.span], it.decimals)).collect();
    found.dedup();
    assert_eq!(found, [("-1.50", 2), ("3", 0), ("9", 0), ("2", 0)]);
}
