use super::plain_search::plain_placements;
use super::{any_kind, kind, picture, seeded};
use crate::blocks::*;
use proptest::prelude::*;

fn standard(name: char) -> PieceKind {
    PieceKind::standard().into_iter().find(|kind| kind.name.starts_with(name)).unwrap()
}

/// The field as anyone would first write it.
struct Model(Vec<Vec<char>>);

impl Model {
    fn blocked(&self, (x, y): Point) -> bool {
        let outside = x < 0 || x >= self.0[0].len() as i32 || y >= self.0.len() as i32;
        outside || y >= 0 && self.0[y as usize][x as usize] != '.'
    }

    fn lock(&mut self, cells: &[Point]) -> bool {
        for &(x, y) in cells.iter().filter(|(x, y)| *x >= 0 && *y >= 0) {
            if let Some(cell) = self.0.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
                *cell = 'P';
            }
        }
        cells.iter().all(|&(_, y)| y >= 0)
    }

    fn clear(&mut self) -> usize {
        let (width, height) = (self.0[0].len(), self.0.len());
        self.0.retain(|row| row.contains(&'.'));
        let cleared = height - self.0.len();
        self.0.splice(0..0, vec![vec!['.'; width]; cleared]);
        cleared
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_field_agrees_with_a_naive_model(
        rows in (prop_oneof![1..12_usize, Just(64)], 1..12_usize, 0.0..0.9).prop_flat_map(|(w, h, p)| picture(w, h, p)),
        moves in prop::collection::vec((any_kind(), -3..66, -6..14, 0..4_usize), 1..12),
    ) {
        let mut field = Field::from_rows(&rows).unwrap();
        let mut model = Model(rows.iter().map(|row| row.chars().collect()).collect());
        for (kind, x, y, rotation) in moves {
            let pose = Pose { x: x % (field.board().width() + 2), y, rotation };
            let overlaps = |model: &Model, pose| kind.cells(pose).any(|cell| model.blocked(cell));
            let rows_down = if kind.passes { 30 } else { 0 };
            let hits = |model: &Model, pose: Pose| (0..=rows_down).all(|dy| overlaps(model, pose.moved(0, dy)));
            prop_assert_eq!(field.board().collides(&kind, pose), hits(&model, pose));
            let mut landed = pose;
            while !hits(&model, landed) && !hits(&model, landed.moved(0, 1)) {
                landed.y += 1;
            }
            prop_assert_eq!(field.board().dropped(&kind, pose), landed);
            prop_assert_eq!(field.lock(&kind, landed, None), model.lock(&kind.cells(landed).collect::<Vec<_>>()));
            prop_assert_eq!(field.clear_full_rows(), model.clear());
            let expected: Vec<String> = model.0.iter().map(String::from_iter).collect();
            prop_assert_eq!(&field.rows(), &expected);
            prop_assert_eq!(&field, &Field::from_rows(&expected).unwrap());
        }
    }

    #[test]
    fn the_row_search_agrees_with_a_plain_one(
        stack in (prop_oneof![1..14_usize, Just(64)], 4..14_usize, 0.0..0.4).prop_flat_map(|(w, h, p)| picture(w, h, p)),
        kind in any_kind(),
    ) {
        let air = vec![".".repeat(stack[0].len()); 12];
        let field = Field::from_rows(&[air, stack].concat()).unwrap();
        // From above the ceiling, through open air, to inside the stack.
        for (kind, row) in [kind, standard('T'), standard('I')].iter().flat_map(|kind| (-20..16).step_by(3).map(move |row| (kind, row))) {
            let start = field.board().spawn_above(kind, row);
            prop_assert_eq!(placements(field.board(), kind, start), plain_placements(field.board(), kind, start));
        }
    }

    #[test]
    fn each_bagful_has_every_copy_once_and_peek_foretells_it(seed: u64, copies in prop::collection::vec(0..4_usize, 1..9)) {
        let mut pieces = PieceSet::default();
        let mut bagful = Vec::new();
        for (name, copies) in ('a'..).map(String::from).zip(copies) {
            bagful.extend(vec![Name::from(name.as_str()); copies]);
            pieces.define(PieceKind { copies, ..kind(&name, &["X"], KickRule::None) }).unwrap();
        }
        let mut bag = Bag::new(Random::new(seed), None, &pieces);
        prop_assert_eq!(bag.peek(1, &pieces).is_none(), bagful.is_empty());
        let foretold = bag.peek(3 * bagful.len(), &pieces).unwrap();
        let dealt: Vec<Name> = foretold.iter().map(|_| bag.deal(&pieces).unwrap()).collect();
        prop_assert_eq!(&dealt, &foretold);
        for round in dealt.chunks(bagful.len().max(1)) {
            let mut round = round.to_vec();
            round.sort();
            prop_assert_eq!(&round, &bagful);
        }
    }

    #[test]
    fn any_picture_turns_at_both_walls_and_on_the_floor(any in any_kind()) {
        assert_turns_everywhere(&kind("P", &any.shapes[0].rows(), KickRule::Auto));
    }
}

fn assert_turns_everywhere(kind: &PieceKind) {
    let board = Board::new(10, 20);
    for (rotation, shape) in kind.shapes.iter().enumerate() {
        for x in -shape.min.0..10 - shape.max.0 {
            let in_the_air = Pose { x, y: 2, rotation };
            for turns in [1, -1] {
                let (turned, _) = board.kicked(kind, in_the_air, turns).expect("a turn in the air");
                assert_eq!(turned.y, 2, "{:?} climbs", shape.rows());
                let on_the_floor = board.dropped(kind, in_the_air);
                assert!(board.kicked(kind, on_the_floor, turns).is_some(), "{:?}", shape.rows());
            }
        }
    }
}

#[test]
fn every_shape_of_up_to_six_cells_turns_at_both_walls_and_on_the_floor() {
    for rows in (1..=6).flat_map(polyominoes) {
        assert_turns_everywhere(&kind("P", rows, KickRule::Auto));
    }
}

#[test]
fn polyomino_counts_and_order_are_pinned() {
    let counts: Vec<usize> = (1..=8).map(|cells| polyominoes(cells).len()).collect();
    assert_eq!(counts, [1, 1, 2, 7, 18, 60, 196, 704]);
    let four: Vec<String> = polyominoes(4).iter().map(|rows| rows.join("/")).collect();
    assert_eq!(four, ["XXXX", "..X/XXX", ".X./XXX", ".XX/XX.", "X../XXX", "XX/XX", "XX./.XX"]);
}

#[test]
fn auto_kicks_are_pinned() {
    let line = kind("I", &["XXXX"], KickRule::Auto);
    assert_eq!(line.kicks[1][2], [(0, 0), (-1, 0), (1, 0), (2, 0)]);
    assert_eq!(
        line.kicks[0][1],
        [(0, 0), (-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1), (0, -2), (-1, -2), (1, -2)]
    );
}

#[test]
fn chance_is_pinned() {
    let mut random = Random::new(7);
    let dice: Vec<i64> = (0..8).map(|_| random.range(1, 6)).collect();
    let mut cards = [1, 2, 3, 4, 5];
    random.shuffle(&mut cards);
    let pieces = PieceSet::standard();
    let dealt = Bag::new(random.split(), None, &pieces).peek(14, &pieces).unwrap().concat();
    let anything = random.range(i64::MIN, i64::MAX);
    assert_eq!(
        format!("{dice:?} {cards:?} {dealt} {anything}"),
        "[2, 2, 1, 1, 6, 5, 1, 5] [1, 4, 5, 2, 3] ZOTSLJILITZOJS 716717347708643605"
    );
}

#[test]
fn perft_matches_the_published_counts() {
    for (queue, counts) in [
        ("IOLJS", [17, 153, 5266, 188_374, 3_497_187]),
        ("TIOLJ", [34, 600, 5578, 201_082, 7_451_934]),
        ("IIIII", [17, 289, 5069, 92_025, 1_725_571]),
    ] {
        let kinds: Vec<PieceKind> = queue.chars().map(standard).collect();
        let queue: Vec<&PieceKind> = kinds.iter().collect();
        assert_eq!(
            [1, 2, 3, 4, 5].map(|depth| perft(&Board::new(10, 40), &queue[..depth], 20)),
            counts
        );
    }
}

#[test]
fn the_bot_scores_a_worked_example() {
    // After the clear the rows are `.OO.` over `X.XX`, under an empty one and a new empty one.
    let mut board = Field::from_rows(&["....", "....", "X..X", "X.XX"]).unwrap().board().clone();
    let (rows, columns, holes, wells) = (2 + 2 + 4 + 2, 1 + 3 + 1 + 1, 1, 3);
    let (eroded, twice_the_height) = (2, 5);
    let expected = 2 * (eroded - rows - columns - 4 * holes - wells) - twice_the_height;
    assert_eq!(bot::score(&mut board, &standard('O'), Pose { x: 1, y: 1, rotation: 0 }), expected);
}

#[test]
fn a_cell_can_take_ever_new_names() {
    let mut field = Field::from_rows(&["AB"]).unwrap();
    (0..70_000).for_each(|name| field.set(1, 0, &name.to_string()));
    assert_eq!([&**field.get(0, 0), &**field.get(1, 0)], ["A", "69999"]);
}
