//! A pupil's own game, from lesson to lesson.

use super::super::carry::Carried;
use super::*;
use crate::console::Console;
use crate::gfx::Color;
use std::collections::BTreeSet;

/// What each lesson's stretch task asks for, as changes to a game that "Show me" has led through it.
const STRETCHES: [&[(&str, &str)]; 9] = [
    &[
        ("\"navy\"", "\"sea\""),
        ("text(\"MY GAME\"", "face(260);\n    frill(2);\n    text(\"Zoë's Blöcke\""),
        (
            "// The console follows",
            "const GOLD = \"#ffcc01\";\n\n// My logo.\nfn face(x) {\n    fill_circle(x, 170, 20, GOLD);\n    sprite(\"eye\", x, 165);\n}\n\n// The console follows",
        ),
    ],
    &[("pressed(\"left\")", "repeated(\"left\", 10, 3)")],
    &[
        ("= 30;", "= 20;"),
        ("let timer", "let landed = 0;\nlet timer"),
        ("        next_piece();", "        after_landing();\n        next_piece();"),
        ("fn after_landing() {", "fn after_landing() {\n    landed += 1;"),
        ("fn draw_extras() {", "fn draw_extras() {\n    text(landed, 20, 120, \"#fe01fe\");"),
        (
            "fn update_extras() {",
            "fn update_extras() {\n    if pressed(\"f\") { fall(); fall(); fall(); }",
        ),
    ],
    &[(
        "fill_rect(LEFT + x * CELL, TOP + y * CELL, size, size,",
        "fill_circle(LEFT + x * CELL + 4, TOP + y * CELL + 4, size / 2,",
    )],
    &[
        (
            "    L: [",
            "    V: [[[1, 0], [1, 1], [2, 1]], [[1, 0], [2, 0], [1, 1]], [[1, 0], [2, 0], [2, 1]], [[2, 0], [1, 1], [2, 1]]],\n    L: [",
        ),
        ("L: \"orange\",", "L: \"orange\", V: \"pink\","),
        (
            "fn update_extras() {",
            "fn update_extras() {\n    if pressed(\"z\") { for i in 0..3 { turn_piece(); } }",
        ),
    ],
    &[
        ("fn drop_piece() {", "fn drop_piece() {\n    while try_move(0, 1) {}"),
        (
            "fn draw_ghost() {",
            "fn draw_ghost() {\n    let y = piece_y;\n    while y < HEIGHT && fits(piece_x, y + 1, piece_turn) { y += 1; }\n    for cell in piece_cells(piece_x, y, piece_turn) { draw_block(cell[0], cell[1], \"gray\"); }",
        ),
    ],
    &[("fn update_extras() {", "fn update_extras() {\n    timer += score / 1000;")],
    &[
        ("let timer", "let wait = 0;\nlet timer"),
        (
            "fn land() {",
            "fn count_wait() {\n    wait = if piece_name == \"I\" { 0 } else { wait + 1 };\n}\n\nfn land() {",
        ),
        ("    piece_turn = 0;\n", "    count_wait();\n    piece_turn = 0;\n"),
    ],
    &[
        (
            "        update_play();\n",
            "        update_play();\n        if pressed(\"p\") { state = \"paused\"; }\n    } else if state == \"paused\" {\n        if pressed(\"p\") { state = \"play\"; }\n",
        ),
        (
            "    draw_game();\n",
            "    draw_game();\n    if state == \"paused\" { draw_message(\"PAUSED\", \"Press P\"); }\n",
        ),
    ],
];

fn carried_on(previous: &CartFiles, number: usize) -> Carried {
    let next = lesson(number);
    carry(previous, &next, translated(next.files.clone()), GAUGES)
}

fn solved_with(number: usize, changes: &[(&str, &str)]) -> CartFiles {
    changed(&with_main(&lesson(number).files, lesson(number).solution()), changes)
}

fn left_behind(carried: &Carried) -> String {
    carried.files.files.get(LEFT_BEHIND).map(|page| text::decode(page)).unwrap_or_default()
}

fn code_lines(script: &str) -> impl Iterator<Item = &str> {
    script.lines().map(str::trim).filter(|line| !line.starts_with("//") && line.len() > 8)
}

#[test]
fn every_stretch_task_is_carried_to_lesson_10_with_nothing_doubled_and_nothing_dropped_in_silence()
{
    on_script_thread(|| {
        let mut game = translated(lesson(1).files);
        game.files
            .insert("cart.yaml".into(), read("src/classroom/lessons/tests/decorated.yaml").into());
        game.files
            .insert("frills.rhai".into(), "fn frill(i) { pixel(300 + i, 5, \"#0a0b0c\"); }".into());
        let (mut own_lines, mut stayed) = (BTreeSet::new(), Vec::new());
        for (stretch, number) in STRETCHES.into_iter().zip(1..) {
            let plain = worked_through(game);
            game = changed(&plain, stretch);
            let (before, main) = (main_of(&plain), main_of(&game));
            assert_eq!(checked(&game, main.clone()), Ok(()), "lesson {number}");
            own_lines.extend(code_lines(&main).filter(|it| !before.contains(it)).map(String::from));

            let carried = carried_on(&game, number + 1);
            let (main, page) = (main_of(&carried.files), left_behind(&carried));
            let stock = lesson(number + 1).starter();
            own_lines.retain(|line| {
                let count = |script: &str| code_lines(script).filter(|it| it == line).count();
                assert!(count(&main) <= count(&stock).max(1), "{line} is doubled in {main}");
                assert!(count(&main) > 0 || page.contains(line), "{line} is gone from {main}");
                count(&main) > count(&stock)
            });
            let names: Vec<_> = parts(&main).into_iter().map(|part| part.name).collect();
            assert_eq!(names.len(), names.iter().collect::<BTreeSet<_>>().len(), "{main}");
            assert!(stamp::is_as_stamped(&main) && checked(&carried.files, main).is_err());
            assert_eq!(of_cart(&carried.files).map(|it| it.number), Some(number + 1));
            stayed.push(carried.stayed.join(" "));
            game = carried.files;
        }
        let expected = ["", "update", "fall", "", "", "drop_piece", ""];
        assert_eq!((&stayed[..7], &*stayed[8]), (&expected.map(String::from)[..], ""));
        let in_8: BTreeSet<_> = stayed[7].split(' ').collect();
        let hand_made =
            ["COLORS", "SHAPES", "count_wait", "draw_block", "draw_ghost", "next_piece"];
        assert_eq!(in_8, hand_made.into());

        game = worked_through(game);
        assert_eq!(checked(&game, main_of(&game)), Ok(()));
        for own in
            ["Zoë's Blöcke", "// My logo.\nfn face", "pressed(\"z\")", "\"PAUSED\"", "= 20; //"]
        {
            assert_eq!(main_of(&game).matches(own).count(), 1, "{own}");
        }
        let mut console = Console::new(&Cart::load(game).unwrap(), &Setup::quiet(GAUGES)).unwrap();
        console.boot(&Default::default()).unwrap();
        console.step(&[]).unwrap();
        for color in [0x012345, 0xffcc01, 0xfe01fe, 0x010203, 0x0a0b0c] {
            assert!(console.screen().pixels().contains(&Color(color)), "{color:x}");
        }
    });
}

#[test]
fn a_game_with_nothing_of_its_own_gives_the_plain_starter_in_silence() {
    on_script_thread(|| {
        for number in 1..all().len() {
            let earlier = with_main(&lesson(number).files, lesson(number).earlier_starter());
            for previous in [lesson(number).files, earlier, solved_with(number, &[])] {
                let carried = carried_on(&previous, number + 1);
                assert_eq!(carried.notice(), None, "lesson {number}");
                assert_eq!(carried.files, translated(lesson(number + 1).files));
            }
        }
    });
}

#[test]
fn what_would_spoil_a_later_lesson_stays_behind_and_is_shown() {
    on_script_thread(|| {
        let (extras, name) = ("fn update_extras() {", ("MY GAME", "Mine"));
        let to_the_floor = "fn update_extras() { if pressed(\"space\") { piece_y = HEIGHT - 1; }";
        let drop = "fn update_extras() { if pressed(\"space\") { while try_move(0, 1) {} land(); }";
        for (from, to, old, new, stays) in [
            (1, 2, "110, 20, 100", "100, 30, 100", "draw"),
            (3, 7, "    sandbox();", "    text(timer, 20, 40, \"yellow\");", "draw"),
            (3, 4, "fn sandbox() {", "fn sandbox() { text(timer, 20, 40, \"yellow\");", "sandbox"),
            (3, 4, extras, to_the_floor, "update_extras"),
            (3, 5, extras, to_the_floor, "update_extras"),
            (3, 6, extras, to_the_floor, "update_extras"),
            (6, 7, extras, drop, "update_extras"),
            (3, 5, "    timer += 1;", "    if !held(\"p\") { timer += 1; }", "update"),
            (4, 5, "fn land() {", "fn land( {", "land"),
            (4, 5, "if color != \"\" {", "if color == \"red\" {", "draw_cells"),
            (6, 7, "let timer", "let score = 7;\nlet timer", "score"),
            (5, 6, extras, "fn update_extras() { loop {}", "update_extras"),
        ] {
            let carried = carried_on(&solved_with(from, &[name, (old, new)]), to);
            let expected = changed(&translated(lesson(to).files), &[name]);
            assert_eq!(carried.came, ["draw_background"], "{new}");
            assert_eq!(carried.stayed, [stays], "{new}");
            assert_eq!(main_of(&carried.files), stamp::stamped(&main_of(&expected)));
            assert!(left_behind(&carried).contains(new.lines().next().unwrap()), "{new}");
        }
    });
}

#[test]
fn the_pupils_own_right_answer_is_kept_as_they_wrote_it() {
    on_script_thread(|| {
        let own = "field[x + WIDTH * y] = color;";
        let carried = carried_on(&solved_with(4, &[("field[y * WIDTH + x] = color;", own)]), 6);
        assert_eq!((carried.came, carried.stayed), (vec!["set_cell".into()], vec![]));
        assert!(main_of(&carried.files).contains(own));
    });
}

#[test]
fn a_game_of_an_earlier_release_brings_its_tables_and_names_the_rest() {
    on_script_thread(|| {
        let main = read("tests/samples/solutions-2/05.rhai");
        let lone = with_main(&CartFiles::default(), main);
        let carried = carried_on(&changed(&lone, &[("MY GAME", "Mine"), ("orange", "pink")]), 6);
        assert_eq!(carried.came, ["COLORS"]);
        assert!(carried.stayed.contains(&"draw".into()) && left_behind(&carried).contains("Mine"));
    });
}

#[test]
fn bringing_the_game_later_and_twice_leaves_the_lessons_work_alone() {
    on_script_thread(|| {
        let own = [("MY GAME", "Mine"), ("let timer", "let stars = 1;\nprint(\"hi\");\nlet timer")];
        let (previous, begun) = (solved_with(4, &own), with_answer(lesson(5).files, 4));
        assert!(has_more_to_bring(&previous, &lesson(5), &begun));
        let once = carry(&previous, &lesson(5), begun.clone(), GAUGES).files;
        assert_eq!(main_of(&once), main_of(&changed(&begun, &own)));
        assert!(!has_more_to_bring(&previous, &lesson(5), &once));
        assert_eq!(carry(&previous, &lesson(5), once.clone(), GAUGES).files, once);
    });
}
