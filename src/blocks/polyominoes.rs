//! Every shape of joined cells. Turned copies count as one, and mirror images as two.

use super::{Point, Shape};
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const MAX_POLYOMINO_CELLS: usize = 8;

/// Pictures of the shapes of `cells` cells (1 to 8), each lying flat: the flattest come first, and
/// equally flat ones in the text order of their rows.
pub fn polyominoes(cells: usize) -> &'static [Vec<String>] {
    static ALL: LazyLock<Vec<Vec<Vec<String>>>> = LazyLock::new(|| {
        let single = Shape::from_cells(1, vec![(0, 0)]);
        std::iter::successors(Some(vec![single]), |shapes| Some(grown(shapes)))
            .take(MAX_POLYOMINO_CELLS)
            .map(|shapes| shapes.iter().map(Shape::rows).collect())
            .collect()
    });
    &ALL[cells - 1]
}

fn grown(shapes: &[Shape]) -> Vec<Shape> {
    let key = |shape: &Shape| (shape.height(), shape.rows());
    let mut found = BTreeMap::new();
    for shape in shapes {
        // One cell of margin all round leaves room for the new cell.
        let cells: Vec<Point> = shape.cells.iter().map(|&(x, y)| (x + 1, y + 1)).collect();
        let beside = |&(x, y): &Point| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        for added in cells.iter().flat_map(beside).filter(|cell| !cells.contains(cell)) {
            let bigger = Shape::from_cells(shape.size + 2, [&cells[..], &[added]].concat());
            let turns = bigger.rotations().map(|turned| (key(&turned), turned));
            found.extend(turns.into_iter().min_by(|a, b| a.0.cmp(&b.0)));
        }
    }
    found.into_values().collect()
}
