//! A pupil's own game, from lesson to lesson.

use super::super::carry::solution_of;
use super::super::statement::statements;
use super::*;
use crate::console::Console;
use crate::gfx::Color;
use crate::messages::classroom::id;

const DECORATED: &str = r##"const GOLD = "#ffcc01";
let winks = 0;

// My logo.
fn face(x) {
    fill_circle(x, 180, 20, GOLD);
    sprite("eye", x, 175);
}

fn update() {
    if pressed("w") { winks += 1; }
}

fn draw() {
    clear_screen("sea");
    fill_rect(110, 20, 100, 200, "black");
    fill_rect(150, 20, 10, 10, "red");
    fill_rect(210 - 10, 210, 10, 10, "yellow");
    text("Zoë's Blöcke", 8, 150, "#fe01fe");
    face(260);
    for i in 0..3 { frill(i); }
}
"##;

fn lesson(number: usize) -> Lesson {
    all().remove(number - 1)
}

fn solved_with(number: usize, changes: &[(&str, &str)]) -> CartFiles {
    let files = lesson(number).files;
    let change = |main: String, (old, new): &(&str, &str)| {
        assert!(main.contains(old), "{old}");
        main.replace(old, new)
    };
    with_main(&files, changes.iter().fold(solution_of(&files), change))
}

/// Does the lesson's work as a pupil would: the items that the solution changes are changed.
fn solve(carried: &CartFiles, stock: &CartFiles) -> CartFiles {
    let (mut main, given) = (main_of(carried), statements(&main_of(stock)));
    for item in statements(&solution_of(stock)) {
        if given.iter().any(|it| it.words == item.words) {
            continue;
        }
        let own =
            statements(&main).into_iter().find(|it| !it.name.is_empty() && it.name == item.name);
        match own {
            None => main.insert_str(0, &format!("{}\n", item.code)),
            Some(_) if item.name == "draw" => {
                main = main.replace("(150, 20,", "(LEFT + piece_x * CELL, TOP + piece_y * CELL,");
            }
            Some(own) => {
                let winks = own.body().into_iter().filter(|line| line.uses("winks"));
                let winks: String = winks.map(|line| line.code).collect();
                main.replace_range(
                    own.span,
                    &item.code.replacen("{\n", &format!("{{{winks}\n"), 1),
                );
            }
        }
    }
    with_main(carried, main)
}

#[test]
fn one_decorated_game_goes_through_all_ten_lessons() {
    on_script_thread(|| {
        let mut game = with_main(&lesson(1).files, DECORATED.into());
        game.files
            .insert("cart.yaml".into(), read("src/classroom/lessons/tests/decorated.yaml").into());
        game.files
            .insert("frills.rhai".into(), "fn frill(i) { pixel(300 + i, 5, \"#0a0b0c\"); }".into());
        assert_eq!(checked(&game, DECORATED.into()), Ok(()));
        for next in all().into_iter().skip(1) {
            let Carried { files, notice } = carry(&game, &next, GAUGES);
            let main = main_of(&files);
            assert!(
                notice.as_ref().is_some_and(|it| it.is(id::game_carried)),
                "{notice:?}\n{main}"
            );
            assert!(!main.contains("MY GAME") && !main.contains("210 - 10"), "{main}");
            for once in ["// My logo.\nfn face", "face(260)", "winks += 1", "// starter "] {
                assert_eq!(main.matches(once).count(), 1, "{once} in {main}");
            }
            let cart = Cart::load(files.clone()).unwrap();
            assert_eq!(
                (cart.id(), cart.title()),
                (&*format!("lesson-{:02}", next.number), &*next.title)
            );
            let mut console = Console::new(&cart, &Setup::quiet(GAUGES)).unwrap();
            console.boot(&Default::default()).unwrap();
            console.step(&[]).unwrap();
            for color in [0x012345, 0xffcc01, 0xfe01fe, 0x010203, 0x0a0b0c] {
                assert!(console.screen().pixels().contains(&Color(color)), "{color:x} in {main}");
            }
            assert!(checked(&files, main).is_err(), "lesson {} is already done", next.number);
            game = solve(&files, &next.files);
            assert_eq!(checked(&game, main_of(&game)), Ok(()));
        }
    });
}

#[test]
fn a_game_with_nothing_of_its_own_gives_the_stock_starter_in_silence() {
    on_script_thread(|| {
        for number in 1..all().len() {
            for previous in [lesson(number).files, solved_with(number, &[])] {
                let Carried { files, notice } = carry(&previous, &lesson(number + 1), GAUGES);
                assert_eq!((main_of(&files), notice), (main_of(&lesson(number + 1).files), None));
            }
        }
    });
}

#[test]
fn colours_and_speed_come_along_and_what_cannot_is_told() {
    on_script_thread(|| {
        let carried = |number, changes: &[_]| {
            let carried = carry(&solved_with(number, changes), &lesson(number + 1), GAUGES);
            (main_of(&carried.files), carried.notice.unwrap())
        };
        let (main, notice) = carried(3, &[("\"red\"", "\"lime\""), ("= 30", "= 20")]);
        assert!(main.contains("piece_y, \"lime\")") && main.contains("FRAMES = 20;"), "{main}");
        assert!(notice.is(id::game_carried));
        assert!(carried(5, &[("\"orange\"", "\"pink\"")]).0.contains("L: \"pink\""));

        let name = ("MY GAME", "Mine");
        let ghost = "fn ghost() { fits(0, 0, 0) }\nfn draw() {\n    ghost();";
        let (main, notice) = carried(8, &[name, ("fn draw() {", ghost)]);
        assert!(main.contains("draw_message(\"Mine\"") && !main.contains("ghost"), "{main}");
        assert!(notice.is(id::game_partly_carried));

        // The next starter moves the block too, so this line would move it twice.
        let count = "piece_x += 1; moves += 1; }";
        let counter = ("let piece_y", "let moves = 0;\nlet piece_y");
        let (main, notice) = carried(2, &[name, counter, ("piece_x += 1; }", count)]);
        assert!(main.contains("Mine") && !main.contains(count), "{main}");
        assert!(notice.is(id::game_partly_carried));

        let (main, notice) = carried(4, &[name, ("fn land() {", "fn land( {")]);
        assert!(main == main_of(&lesson(5).files) && notice.is(id::game_not_carried));
    });
}
