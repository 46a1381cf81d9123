//! Holds groups, settling, garbage rows, paths and colours to the plainest code that does the same.

use super::{any_kind, kind, picture, seeded};
use crate::blocks::path::{Move, shortest_path};
use crate::blocks::*;
use proptest::prelude::*;
use std::collections::{BTreeSet, HashSet};

type Cells = Vec<Vec<char>>;

fn any_cells() -> impl Strategy<Value = Cells> {
    let cell = || prop::sample::select(&['.', '.', 'a', 'a', 'b', 'c'][..]);
    (prop_oneof![4 => 1..9_usize, 1 => Just(64)], 1..9_usize).prop_flat_map(
        move |(width, height)| prop::collection::vec(prop::collection::vec(cell(), width), height),
    )
}

fn field_of(cells: &Cells) -> Field {
    Field::from_rows(&Vec::from_iter(cells.iter().map(String::from_iter))).unwrap()
}

/// Each cell starts as a group of its own, and neighbours take the lower number until none can.
fn plain_groups(cells: &Cells, least: usize) -> Vec<Vec<Point>> {
    let (width, all) = (cells[0].len(), cells.concat());
    let mut numbers: Vec<usize> = (0..all.len()).collect();
    let beside = (1..all.len()).filter(|n| n % width != 0).map(|n| (n - 1, n));
    let pairs = beside.chain((width..all.len()).map(|n| (n - width, n)));
    let pairs: Vec<_> = pairs.filter(|&(a, b)| all[a] == all[b]).collect();
    while let Some(&(a, b)) = pairs.iter().find(|&&(a, b)| numbers[a] != numbers[b]) {
        let lower = numbers[a].min(numbers[b]);
        (numbers[a], numbers[b]) = (lower, lower);
    }
    let members = |number| {
        let members = (0..all.len()).filter(|&n| numbers[n] == number && all[n] != '.');
        members.map(|n| ((n % width) as i32, (n / width) as i32)).collect::<Vec<_>>()
    };
    (0..all.len()).map(members).filter(|group| group.len() >= least.max(1)).collect()
}

/// A row at a time. Returns how many cells moved at all, which all do in the first step.
fn plain_settle(cells: &mut Cells, rows: i32) -> usize {
    let mut fall_once = || {
        let mut moved = 0;
        for y in (1..cells.len()).rev() {
            for x in 0..cells[0].len() {
                if cells[y][x] == '.' && cells[y - 1][x] != '.' {
                    cells[y][x] = std::mem::replace(&mut cells[y - 1][x], '.');
                    moved += 1;
                }
            }
        }
        moved
    };
    (0..rows).map(|_| fall_once()).max().unwrap_or(0)
}

/// Every pose that is first reached by each number of moves.
fn poses_by_distance(board: &Board, kind: &PieceKind, start: Pose) -> Vec<Vec<Pose>> {
    let fits = |pose: &Pose| !board.collides(kind, *pose);
    let (mut seen, mut rings) = (HashSet::from([start]), Vec::new());
    let mut ring = Vec::from_iter(Some(start).filter(fits));
    while !ring.is_empty() {
        let neighbours = ring.iter().flat_map(|&pose| {
            let turned =
                [1, -1].map(|turns| board.kicked(kind, pose, turns).map_or(pose, |to| to.0));
            [pose.moved(-1, 0), pose.moved(1, 0), pose.moved(0, 1), turned[0], turned[1]]
        });
        let ceiling = start.y.min(0) - placements::CEILING;
        let below_ceiling = |pose: &Pose| kind.cells(*pose).all(|(_, y)| y >= ceiling);
        let next = neighbours
            .filter(fits)
            .filter(below_ceiling)
            .filter(|pose| seen.insert(*pose))
            .collect();
        rings.push(std::mem::replace(&mut ring, next));
    }
    rings
}

fn stack() -> impl Strategy<Value = Field> {
    let rows = (4..10_usize, 2..7_usize, 0.0..0.4).prop_flat_map(|(w, h, p)| picture(w, h, p));
    rows.prop_map(|rows| {
        Field::from_rows(&[vec![".".repeat(rows[0].len()); 6], rows].concat()).unwrap()
    })
}

fn paint_for(kind: &PieceKind, colors: usize) -> Vec<Name> {
    (0..kind.shapes[0].cells.len()).map(|n| (n % colors).to_string().into()).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn groups_agree_with_a_naive_model(cells in any_cells(), least in 0..6_usize) {
        prop_assert_eq!(field_of(&cells).groups(least), plain_groups(&cells, least));
    }

    #[test]
    fn settling_agrees_with_a_naive_model(mut cells in any_cells(), rows in 0..10) {
        let mut field = field_of(&cells);
        prop_assert_eq!(field.settle(rows), plain_settle(&mut cells, rows));
        prop_assert_eq!(&field, &field_of(&cells));
        prop_assert_eq!(field.settle(i32::MAX), plain_settle(&mut cells, 10));
        prop_assert_eq!(field, field_of(&cells));
    }

    #[test]
    fn pushed_rows_and_heights_agree_with_a_naive_model(mut cells in any_cells(), garbage in prop::collection::vec("[.g]{64}", 1..12)) {
        let (mut field, width) = (field_of(&cells), cells[0].len());
        for row in garbage {
            let height = |x: usize| cells.iter().skip_while(|row| row[x] == '.').count() as i32;
            prop_assert_eq!(Vec::from_iter(field.heights()), Vec::from_iter((0..width).map(height)));
            cells.push(row.chars().take(width).collect());
            let had_room = cells.remove(0).iter().all(|&cell| cell == '.');
            prop_assert_eq!(field.push_row(&Vec::from_iter(row.chars().take(width).map(String::from))), had_room);
            prop_assert_eq!(&field, &field_of(&cells));
        }
    }

    #[test]
    fn a_path_is_as_short_as_any_and_ends_on_the_goal(field in stack(), kind in any_kind(), goals in prop::collection::vec((-2..8, -2..10, 0..4_usize), 6)) {
        let (board, start) = (field.board(), field.board().spawn(&kind));
        let rings = poses_by_distance(board, &kind, start);
        let anywhere = goals.into_iter().map(|(x, y, rotation)| Pose { x, y, rotation });
        for goal in anywhere.chain(placements(board, &kind, start).into_iter().step_by(5)) {
            let is_goal = |pose| kind.cells(pose).eq(kind.cells(goal));
            let path = shortest_path(board, &kind, start, is_goal);
            prop_assert_eq!(path.as_ref().map(Vec::len), rings.iter().position(|ring| ring.iter().copied().any(is_goal)));
            if let Some(path) = path {
                let end = path.into_iter().try_fold(start, |pose, step: Move| step.from(board, &kind, pose));
                prop_assert!(end.is_some_and(is_goal));
            }
        }
    }

    #[test]
    fn painted_colors_turn_and_lock_with_their_cells(kind in any_kind()) {
        let (paint, size) = (paint_for(&kind, 64), kind.shapes[0].size);
        let mut cells = kind.shapes[0].cells.clone();
        for rotation in 0..4 {
            let mut field = Field::new(8, 8).unwrap();
            field.lock(&kind, Pose { x: 0, y: 0, rotation }, Some(&paint));
            prop_assert_eq!(&Vec::from_iter(cells.iter().map(|&(x, y)| field.get(x, y).clone())), &paint);
            cells = cells.iter().map(|&(x, y)| (size - 1 - y, x)).collect();
        }
    }

    #[test]
    fn each_colouring_of_a_resting_place_counts_once(field in stack(), rows in prop::sample::select(vec!["XX", "XXX", "XX/XX", "XX./.XX"]), colors in 1..4_usize) {
        let kind = kind("P", &Vec::from_iter(rows.split('/')), KickRule::Auto);
        let (board, paint) = (field.board(), paint_for(&kind, colors));
        let look = |pose: &Pose| (Vec::from_iter(kind.cells(*pose)), kind.cell_names(pose.rotation, Some(&paint)));
        for start in [board.spawn(&kind), board.spawn_above(&kind, -8)] {
            let reached = poses_by_distance(board, &kind, start).concat();
            let resting = reached.iter().filter(|pose| board.collides(&kind, pose.moved(0, 1)));
            let mut found: Vec<_> = placements_in_color(board, &kind, start, Some(&paint)).iter().map(look).collect();
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(resting.map(look).collect::<BTreeSet<_>>()));
        }
    }

    #[test]
    fn the_planner_is_the_bot_at_full_strength_and_always_picks_a_placement(field in stack(), kind in any_kind(), next in any_kind(), strength in 0..=100_i64) {
        let (board, start) = (field.board(), field.board().spawn(&kind));
        prop_assert_eq!(planner::plan(board, &kind, start, &[], 100), bot::best_placement(board, &kind, start));
        let (choice, all) = (planner::plan(board, &kind, start, &[&next], strength), placements(board, &kind, start));
        prop_assert!(choice.map_or(all.is_empty(), |pose| all.contains(&pose)));
    }
}

/// Pieces placed in four games on a low field, of at most 300 each.
fn pieces_survived(look_ahead: usize, strength: i64) -> usize {
    let pieces = PieceSet::standard();
    let game = |seed| {
        let names =
            Bag::new(Random::new(seed), None, &pieces).peek(300 + look_ahead, &pieces).unwrap();
        let queue: Vec<&PieceKind> =
            names.iter().map(|name| &**pieces.get(name).unwrap()).collect();
        let mut board = Board::new(8, 7);
        let place = |queue: &[&PieceKind]| {
            let pose =
                planner::plan(&board, queue[0], board.spawn(queue[0]), &queue[1..], strength)?;
            board = board.after(queue[0], pose);
            Some(())
        };
        queue.windows(1 + look_ahead).map_while(place).count()
    };
    (0..4).map(game).sum()
}

#[test]
fn the_bot_lasts_longer_with_more_strength_and_with_a_look_ahead() {
    let survived = [(0, 0), (0, 60), (0, 100), (1, 100)]
        .map(|(next, strength)| pieces_survived(next, strength));
    assert!(survived.is_sorted_by(|weaker, stronger| weaker < stronger), "{survived:?}");
}
