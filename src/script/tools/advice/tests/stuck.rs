//! Slips on which pupils have been stuck, in a small lesson that the course's changes leave alone.

use super::{failures, first_error, fixed, with_main, words};
use crate::cart::{CartFiles, tests::files};
use crate::messages::Problem;
use crate::platform::GAUGES;
use crate::script::tools::check;

const SOLVED: &str = r#"const WIDTH = 4;
const HEIGHT = 3;
const SHAPES = #{
    O: [
        [[0, 0], [1, 0]],
        [[0, 0], [0, 1]]
    ],
    L: [
        [[0, 0], [1, 1]],
        [[1, 0], [0, 1]],
    ],
    J: [
        [[1, 0], [1, 1]],
        [[0, 1], [1, 1]],
    ],
};
const COLORS = #{ O: "yellow", L: "orange", J: "blue" };
let state = "title";
let field = empty_field();
let best = 0;
let piece_name = "L";
let piece_turn = 0;
let piece_x = 1;
let piece_y = 0;

fn init() {
    best = load("best", 0);
}

fn empty_field() {
    let cells = [];
    for i in 0..WIDTH * HEIGHT { cells.push(""); }
    return cells;
}

fn set_cell(x, y, color) {
    field[y * WIDTH + x] = color;
}

fn get_cell(x, y) {
    return field[y * WIDTH + x];
}

fn piece_cells(x, y, turn) {
    let cells = [];
    for cell in SHAPES[piece_name][turn] {
        cells.push([x + cell[0], y + cell[1]]);
    }
    return cells;
}

fn next_piece() {
    piece_y = 0;
}

fn land() {
    set_cell(piece_x, piece_y, "cyan");
    next_piece();
}

fn start_game() {
    field = empty_field();
    state = "play";
}

fn update() {
    if state == "title" {
        if pressed("enter") { start_game(); }
    } else if pressed("up") {
        piece_turn = (piece_turn + 1) % 2;
    } else if pressed("space") { land(); } else { next_piece(); }
}

fn draw_block(x, y, color) {
    fill_rect(x * 10, y * 10, 9, 9, color);
}

fn draw_cells() {
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let color = get_cell(x, y);
            if color != "" { draw_block(x, y, color); }
        }
    }
}

fn draw() {
    clear_screen("navy");
    draw_cells();
    for cell in piece_cells(piece_x, piece_y, piece_turn) {
        draw_block(cell[0], cell[1], COLORS[piece_name]);
    }
    let pets = ["cat", "dog"];
    text(pets[1], 100, 100, "white");
    let middle = #{ x: 160, y: 120 };
    text(`Best ${best}`, middle.x, middle.y, "white");
}
"#;

const CHECKS: &str = r##"
fn test_cells() { set_cell(3, 1, "red"); assert_eq(field[7], "red"); assert_eq(get_cell(3, 1), "red"); }
fn test_drawn() { field[11] = "#00ff00"; step(1); assert_eq(pixel_at(32, 22), "#00ff00"); }
fn test_landing() { piece_x = 2; piece_y = 1; land(); assert(field[6] != "", "empty"); step(1); }
fn test_start() { tap("enter"); assert_eq(state, "play"); }
fn test_turning() {
    state = "play";
    for wanted in [1, 0] { tap("up"); assert_eq(piece_turn, wanted); }
    piece_turn = 1;
    step(1);
    assert(pixel_at(22, 2) != pixel_at(200, 2) && pixel_at(12, 2) == pixel_at(200, 2), "not turned");
}"##;

fn lesson() -> CartFiles {
    files(&[("main.rhai", SOLVED), ("tests.rhai", CHECKS), ("lesson.md", "# A lesson")])
}

/// A pupil's version, with `wrong` in the place of `right`.
struct Slip {
    text: String,
    problem: Problem,
}

impl Slip {
    /// With the solved lesson as the last version that ran, which must give the same advice as none.
    #[track_caller]
    fn error(right: &str, wrong: &str) -> Self {
        let (alone, slip) = (Self::since(right, wrong, false), Self::since(right, wrong, true));
        assert_eq!(alone.problem.fix, slip.problem.fix, "{}\n{}", alone.problem, slip.problem);
        slip
    }

    #[track_caller]
    fn since(right: &str, wrong: &str, knows_last: bool) -> Self {
        let text = Self::text(right, wrong);
        let last_ran = Vec::from_iter(lesson().game_scripts().filter(|_| knows_last));
        Self {
            problem: first_error(&with_main(lesson(), &text), &last_ran).expect("no error"),
            text,
        }
    }

    #[track_caller]
    fn warning(right: &str, wrong: &str) -> Self {
        let text = Self::text(right, wrong);
        let problem =
            check(with_main(lesson(), &text), GAUGES).into_iter().next().expect("no warning");
        assert!(problem.is_warning, "{problem}");
        Self { text, problem }
    }

    #[track_caller]
    fn text(right: &str, wrong: &str) -> String {
        assert_eq!(SOLVED.matches(right).count(), 1, "{right}");
        SOLVED.replace(right, wrong)
    }

    #[track_caller]
    fn says(self, wanted: &str) -> Self {
        assert!(words(&self.problem).contains(wanted), "wanted {wanted}\n{}", self.problem);
        self
    }

    #[track_caller]
    fn never_says(self, unwanted: &str) -> Self {
        assert!(!words(&self.problem).contains(unwanted), "{}", self.problem);
        self
    }

    #[track_caller]
    fn points_at(self, code: &str) -> Self {
        assert!(self.problem.place.as_ref().unwrap().quote.contains(code), "{}", self.problem);
        self
    }

    #[track_caller]
    fn gets_mended(self) {
        let fix = self.problem.fix.as_ref().unwrap_or_else(|| panic!("no edit: {}", self.problem));
        let mended = with_main(lesson(), &fixed(&self.text, fix));
        assert_eq!((check(mended.clone(), GAUGES), failures(&mended)), (vec![], vec![]));
    }

    #[track_caller]
    fn has_no_edit(self) {
        assert_eq!(self.problem.fix, None, "{}", self.problem);
    }
}

#[test]
fn rows_without_their_closing_bracket_are_shown_at_the_bracket_that_opens_them() {
    let slip = Slip::error("[0, 1]]\n    ],\n    L:", "[0, 1]]\n    L:");
    slip.says("`[` is never closed").points_at("O: [").gets_mended();
    let unindented = "    O: [\n    [[0, 0], [1, 0]],\n    [[0, 0], [0, 1]],\n    L:";
    let right = &SOLVED[SOLVED.find("    O: [").unwrap()..SOLVED.find("L: [").unwrap() + 2];
    Slip::since(right, unindented, true)
        .says("`[` is never closed")
        .points_at("O: [")
        .gets_mended();
    Slip::since(right, unindented, false).says("`[` is never closed").points_at("O: [");
}

#[test]
fn a_name_from_another_function_is_taken_for_the_variable_that_does_the_job() {
    Slip::error("set_cell(piece_x, piece_y,", "set_cell(x, y,").says("`piece_x`").gets_mended();
    Slip::error("piece_y, piece_turn)", "piece_y, turn)").says("`piece_turn`").gets_mended();
    Slip::error("piece_turn = (piece_turn +", "turn = (turn +").says("`piece_turn`").gets_mended();
}

#[test]
fn a_like_name_that_would_not_do_the_job_is_not_offered() {
    let slip = Slip::error("        for x in 0..WIDTH {\n", "        if true {\n");
    slip.never_says("did you mean").never_says("outside all functions").has_no_edit();
}

#[test]
fn a_line_after_the_loop_whose_variable_it_uses_is_moved_into_it() {
    let test = "if color != \"\" { draw_block(x, y, color); }";
    let slip = Slip::error(&format!("    {test}\n        }}"), &format!("}}\n        {test}"));
    slip.says("into the loop").gets_mended();
}

#[test]
fn a_word_is_put_in_quotes_only_where_a_text_works() {
    Slip::error("state == \"title\"", "state == title").says("\"title\"").gets_mended();
    Slip::error("pets[1]", "pets[dog]").says("by its number").never_says("\"dog\":").has_no_edit();
}

#[test]
fn an_empty_colour_is_shown_at_the_call_that_hands_it_on() {
    let slip = Slip::since(
        "if color != \"\" { draw_block(x, y, color); }",
        "draw_block(x, y, color);",
        true,
    );
    slip.says("colour is empty text")
        .never_says("cart.yaml")
        .points_at(" draw_block(x, y, color);");
}

#[test]
fn a_value_that_fails_later_is_shown_where_it_was_written() {
    Slip::since("\"cyan\"", "\"cyn\"", true).says("`cyan`").points_at("\"cyn\"").gets_mended();
    Slip::since("\"cyan\"", "true", true).says("ends up there as the colour").points_at("true");
    let slip = Slip::since("(piece_turn + 1) % 2", "piece_turn + 1", true);
    slip.says("`turn` is 2").points_at("piece_turn = piece_turn + 1").has_no_edit();
}

#[test]
fn swapped_sides_are_put_right() {
    let slip = Slip::warning("field[y * WIDTH + x] = color", "color = field[y * WIDTH + x]");
    slip.says("swapped").never_says("`this`").gets_mended();
}

#[test]
fn two_indices_on_a_flat_array_get_no_untrue_advice() {
    for (right, wrong) in
        [("field[y * WIDTH + x] =", "field[x, y] ="), ("field[y * WIDTH + x];", "field[x, y];")]
    {
        Slip::error(right, wrong).says("one whole number").never_says("[x][y]").has_no_edit();
    }
}

#[test]
fn a_call_has_no_fn() {
    Slip::error("else { next_piece(); }", "else { fn next_piece(); }")
        .says("a call has no `fn`")
        .gets_mended();
}

#[test]
fn a_variable_in_quotes_loses_them() {
    Slip::error("COLORS[piece_name]", "COLORS[\"piece_name\"]").says("take them off").gets_mended();
}

#[test]
fn a_key_by_itself_becomes_a_question() {
    Slip::error("if pressed(\"enter\")", "if \"enter\"").says("pressed(\"enter\")").gets_mended();
}

#[test]
fn code_and_results_that_come_to_nothing_get_a_warning() {
    Slip::warning("    return field[", "    return \"\";\n    return field[")
        .says("never runs")
        .points_at("field[");
    Slip::warning("    field = empty_field();", "    empty_field();").says("thrown away");
    Slip::warning("best = load(", "load(").says("thrown away");
    Slip::warning("`Best ${best}`", "`Best\\n${best}`").says("just as it is written");
    Slip::warning("state == \"title\"", "state == \"Title\"").says("\"title\"").gets_mended();
    Slip::warning("x] = color", "x] = \"color\"").says("take the quotes off").gets_mended();
    let both_ways = "if color != \"\" { return false; } else { return true; }";
    Slip::warning("if color != \"\" { draw_block(x, y, color); }", both_ways).says("first item");
}

#[test]
fn a_value_of_another_kind_is_named_with_what_works_on_it() {
    Slip::error("middle.x, middle.y", "middle[0], middle[1]").says("middle.x").gets_mended();
    Slip::error("middle.x, middle.y", "middle[2], 9")
        .says("`middle` is a map with `x`, `y`")
        .says("`middle.x`");
    let slip = Slip::error("field[y * WIDTH + x] = color", "field.set(x, y, color)");
    slip.says("`field` is an array of 12").says("`field[0]`").has_no_edit();
    Slip::error("in piece_cells(piece_x, piece_y, piece_turn)", "in piece_cells")
        .says("`piece_cells(x, y, turn)`");
}

#[test]
fn a_loop_that_goes_one_too_far_is_shown_at_its_range() {
    Slip::error("y in 0..HEIGHT", "y in 0..=HEIGHT")
        .says("`..`")
        .points_at("0..=HEIGHT")
        .gets_mended();
}

#[test]
fn a_call_is_suggested_only_if_it_takes_those_values() {
    Slip::error("fill_rect(", "draw_rect(").says("rect`?").never_says("draw_piece").gets_mended();
}

#[test]
fn a_brace_is_closed_where_the_program_works_again() {
    let (start, end) =
        (SOLVED.find("    for y in").unwrap(), SOLVED.find("}\n\nfn draw()").unwrap());
    let flat = "for y in 0..HEIGHT {\nfor x in 0..WIDTH {\nlet color = get_cell(x, y);\n\
                if color != \"\" {\ndraw_block(x, y, color);\n }\n }\n";
    Slip::since(&SOLVED[start..end], flat, true).says("never closed").gets_mended();
}

#[test]
fn a_deleted_line_and_a_changed_name_are_known_from_the_last_version() {
    Slip::since("let piece_y = 0;\n", "", true).says("let piece_y = 0;");
    Slip::since("fn get_cell", "fn read_cell", true)
        .says("`get_cell` before")
        .points_at("read_cell")
        .gets_mended();
}
