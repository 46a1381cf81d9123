//! What a settled cell carries, through every call that changes a field, an edit and a rewind.

use super::TestPlayer;
use crate::blocks::tests::seeded;
use crate::cart::{CartFiles, bundled};
use proptest::prelude::*;
use serde_json::{Value, json};

const WIDTH: usize = 3;
const HEIGHT: usize = 5;
const PIECES: &str = r#"
    define_piece("fuse", #{ shape: ["X"], cell_data: #{ n: 3 } });
    define_piece("candy", #{ shape: ["R"], colors: #{ R: "red" }, cell_data: #{ n: 7 } });
    define_piece("plain", #{ shape: ["X"] });"#;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    name: &'static str,
    piece: &'static str,
    n: Option<u8>,
}

const EMPTY: Cell = Cell { name: "", piece: "", n: None };
const GRAY: Cell = Cell { name: "gray", ..EMPTY };
const SETTLED: [Cell; 3] = [
    Cell { name: "fuse", piece: "fuse", n: Some(3) },
    Cell { name: "red", piece: "candy", n: Some(7) },
    Cell { name: "plain", piece: "plain", n: None },
];

type Place = (usize, usize);
type Rows = Vec<[Cell; WIDTH]>;

#[derive(Clone, Debug)]
enum Step {
    Lock(Place, Cell),
    LockPainted(Place, Cell),
    SetPiece(Place, Cell),
    Set(Place, Cell),
    SetData(Place, u8),
    Swap(Place, Place),
    ClearRow(usize),
    ClearFullRows,
    Settle,
    PushRow,
    ChangeACopy(Place),
    SaveAndLoad,
}

fn any_step() -> impl Strategy<Value = Step> {
    let place = || (0..WIDTH, 0..HEIGHT);
    let settled = || (place(), prop::sample::select(&SETTLED[..]));
    let others = [Step::ClearFullRows, Step::Settle, Step::PushRow, Step::SaveAndLoad];
    prop_oneof![
        3 => settled().prop_map(|(at, cell)| Step::Lock(at, cell)),
        1 => settled().prop_map(|(at, cell)| Step::LockPainted(at, cell)),
        2 => settled().prop_map(|(at, cell)| Step::SetPiece(at, cell)),
        1 => (place(), prop::sample::select(vec![EMPTY, GRAY])).prop_map(|(at, cell)| Step::Set(at, cell)),
        3 => (place(), any::<u8>()).prop_map(|(at, n)| Step::SetData(at, n)),
        1 => (place(), place()).prop_map(|(one, other)| Step::Swap(one, other)),
        1 => (0..HEIGHT).prop_map(Step::ClearRow),
        1 => place().prop_map(Step::ChangeACopy),
        3 => prop::sample::select(others.to_vec()),
    ]
}

/// Does it to the rows, and gives the script that does it to the field `f`.
fn take(step: &Step, rows: &mut Rows) -> String {
    match *step {
        Step::Lock((x, y), cell) => {
            rows[y][x] = cell;
            format!("f.lock(piece({:?}).moved({x}, {y}));", cell.piece)
        }
        Step::LockPainted((x, y), cell) => {
            rows[y][x] = Cell { name: "blue", ..cell };
            format!("f.lock(piece({:?}).painted([\"blue\"]).moved({x}, {y}));", cell.piece)
        }
        Step::SetPiece((x, y), cell) => {
            rows[y][x] = cell;
            format!("f.set_piece({x}, {y}, {:?});", cell.piece)
        }
        Step::Set((x, y), cell) => {
            rows[y][x] = cell;
            format!("f.set({x}, {y}, {:?});", cell.name)
        }
        Step::SetData((x, y), _) if rows[y][x] == EMPTY => String::new(),
        Step::SetData((x, y), n) => {
            rows[y][x].n = Some(n);
            format!("f.set_cell_data({x}, {y}, #{{ n: {n} }});")
        }
        Step::Swap((x, y), (x2, y2)) => {
            (rows[y][x], rows[y2][x2]) = (rows[y2][x2], rows[y][x]);
            format!("f.swap_cells({x}, {y}, {x2}, {y2});")
        }
        Step::ClearRow(y) => {
            rows.remove(y);
            rows.insert(0, [EMPTY; WIDTH]);
            format!("f.clear_row({y});")
        }
        Step::ClearFullRows => {
            rows.retain(|row| row.contains(&EMPTY));
            rows.splice(0..0, vec![[EMPTY; WIDTH]; HEIGHT - rows.len()]);
            "f.clear_full_rows();".into()
        }
        Step::Settle => {
            for x in 0..WIDTH {
                let mut column: Vec<Cell> = rows.iter().map(|row| row[x]).collect();
                column.sort_by_key(|cell| *cell != EMPTY);
                rows.iter_mut().zip(column).for_each(|(row, cell)| row[x] = cell);
            }
            "f.settle();".into()
        }
        Step::PushRow => {
            rows.remove(0);
            rows.push([GRAY, EMPTY, GRAY]);
            r#"f.push_row("g.g", #{ g: "gray" });"#.into()
        }
        Step::ChangeACopy((x, y)) => {
            format!(
                "{{ let copy = f; copy.set({x}, {y}, \"gray\"); copy.set_cell_data({x}, {y}, #{{ n: 0 }}); }}"
            )
        }
        Step::SaveAndLoad => {
            r#"save("f", f.to_data()); f = field_from_data(load("f", ()));"#.into()
        }
    }
}

fn described(rows: &Rows) -> Value {
    let cells = rows.concat();
    let places_of =
        |piece| Vec::from_iter((0..cells.len()).filter(|&index| cells[index].piece == piece));
    json!([
        Vec::from_iter(cells.iter().map(|cell| json!([cell.name, cell.piece, cell.n]))),
        places_of("fuse"),
        places_of("candy")
    ])
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn cell_data_agrees_with_a_naive_model(steps in prop::collection::vec(any_step(), 1..40)) {
        let (mut rows, mut expected) = (vec![[EMPTY; WIDTH]; HEIGHT], Vec::new());
        let mut script = format!(r#"{PIECES}
            let f = new_field({WIDTH}, {HEIGHT});
            let seen = [];
            fn places_of(name) {{ f.cells_of(name).map(|cell| cell.y * f.width + cell.x) }}
            fn look() {{
                let cells = [];
                for y in 0..f.height {{
                    for x in 0..f.width {{ cells.push([f.get(x, y), f.piece_at(x, y), f.cell_data(x, y)?.n]); }}
                }}
                seen.push([cells, places_of("fuse"), places_of("candy")]);
            }}"#);
        for step in &steps {
            script += &format!("\n{} look();", take(step, &mut rows));
            expected.push(described(&rows));
        }
        prop_assert_eq!(TestPlayer::new(&script, "").get("seen"), Value::from(expected));
    }
}

const FUSE: &str = r##"define_piece("fuse", #{ shape: ["XX"], tile: "look", cell_data: #{ left: 9, size: 1 }, data: #{ on_tick: "burn" } });
define_sprite("look", #{ colors: #{ a: "#123456" }, rows: ["a"] });
fn burn(x, y) { field.set_cell_data(x, y, field.cell_data(x, y) + #{ left: field.cell_data(x, y).left - 1 }); }"##;

/// Kistris, in which J starts a game with this queue. `watched` is the data of the floor's middle cell.
fn kistris(queue: &str, pieces: &[(&str, &str)], more_settings: &str) -> CartFiles {
    let mut cart = bundled::cart("kistris").unwrap();
    let main = String::from_utf8_lossy(&cart.files["main.rhai"]).replace(
        "fn update() {",
        &format!("let watched = ();\nfn update() {{ if pressed(\"key:j\") {{ set_scene([], #{{}}, {queue}); }} watched = field.cell_data(4, 19);"),
    );
    cart.files.insert("main.rhai".into(), main.into());
    cart.files.get_mut("cart.yaml").unwrap().extend(more_settings.bytes());
    cart.files.extend(
        pieces.iter().map(|(name, text)| (format!("{name}.piece.rhai"), text.as_bytes().to_vec())),
    );
    cart
}

fn playing(cart: CartFiles, drops: usize) -> TestPlayer {
    let mut player = TestPlayer::empty();
    player.session.load(Ok(cart));
    player.tap("j");
    drop_pieces(&mut player, drops);
    player
}

fn drop_pieces(player: &mut TestPlayer, count: usize) {
    for _ in 0..count {
        player.tap("space");
        player.step(20);
    }
}

#[test]
fn an_edit_reaches_settled_cells_and_leaves_what_a_hook_gave_them() {
    let with = |script: &str| kistris(r#"["fuse", "O", "O", "O"]"#, &[("fuse", script)], "");
    let mut player = playing(with(FUSE), 2);
    assert_eq!(
        (player.get("watched"), player.pixel(155, 225)),
        (json!({ "left": 8, "size": 1 }), "#123456".into())
    );
    let edited = FUSE
        .replace("left: 9, size: 1", "left: 50, size: 2")
        .replace("123456", "654321")
        .replace("- 1", "- 5");
    player.session.load(Ok(with(&edited)));
    drop_pieces(&mut player, 1);
    assert_eq!(
        (player.get("watched"), player.pixel(155, 225)),
        (json!({ "left": 3, "size": 2 }), "#654321".into())
    );
}

#[test]
fn rewinding_brings_a_cells_data_back() {
    let mut player = playing(kistris(r#"["fuse", "O", "O", "O"]"#, &[("fuse", FUSE)], ""), 4);
    assert_eq!(player.get("watched")["left"], 6);
    player.session.rewind(43);
    assert_eq!(player.get("watched")["left"], 8);
    drop_pieces(&mut player, 1);
    assert_eq!(player.get("watched")["left"], 7);
}

#[test]
fn a_failing_piece_stops_the_game_unless_the_cart_asks_to_switch_it_off() {
    for hook in ["on_spawn", "on_land", "on_draw", "on_frame"] {
        for code in ["score = 1 / 0;", "loop {}", "act();", "field = 3;", "score = \"a\";"] {
            let dud = format!(
                "define_piece(\"dud\", #{{ shape: [\"X\"], data: #{{ {hook}: \"act\" }} }});\nfn act() {{ {code} }}"
            );
            let play = |setting| {
                let pieces = [("dud", &*dud), ("fuse", FUSE)];
                playing(kistris(r#"["fuse", "dud", "dud", "O"]"#, &pieces, setting), 4)
            };
            assert!(play("").session.problem().is_some(), "{hook}: {code}");
            assert_eq!(
                play("\nfailing_pieces: switch_off").get("watched")["left"],
                6,
                "{hook}: {code}"
            );
        }
    }
}
