//! Reading and changing the `Life` of a field's cells.

use super::{Data, Field, Life, Name, PieceKind, PieceSet, Point};
use std::sync::Arc;

/// Every cell that these are given must be inside the field.
impl Field {
    pub fn life(&self, x: i32, y: i32) -> Option<&Life> {
        self.lives.get(self.index(x, y))?.as_deref()
    }

    /// An empty cell keeps none.
    pub fn set_life(&mut self, x: i32, y: i32, life: Option<Life>) {
        let (index, life) = (self.index(x, y), life.filter(|_| self.board.blocked(x, y)));
        if life.is_some() {
            self.lives.resize(self.cells.len(), None);
        }
        if let Some(slot) = self.lives.get_mut(index) {
            *slot = life.map(Arc::new);
        }
    }

    /// The name of the piece that the cell came from, or else its own.
    pub fn origin(&self, x: i32, y: i32) -> &Name {
        self.life(x, y).and_then(|life| life.piece.as_ref()).unwrap_or_else(|| self.get(x, y))
    }

    /// In reading order.
    pub fn cells_of(&self, piece: &str) -> impl Iterator<Item = Point> {
        self.filled().filter(move |&(x, y)| **self.origin(x, y) == *piece)
    }

    /// `None` for no data.
    pub fn data(&self, x: i32, y: i32) -> Option<&Data> {
        self.life(x, y).map(|life| &*life.data).filter(|data| !data.is_empty())
    }

    /// In reading order.
    pub fn all_data(&self) -> impl Iterator<Item = (Point, &Data)> {
        let places = self.places().take(self.lives.len());
        places.filter_map(|(x, y)| Some(((x, y), self.data(x, y)?)))
    }

    pub fn set_data(&mut self, x: i32, y: i32, data: Data) {
        self.change_life(x, y, |life| life.data = data.into());
    }

    /// As if this one cell of the piece had locked there.
    pub fn set_piece(&mut self, x: i32, y: i32, kind: &PieceKind) {
        let name = &kind.cell_names(0, None)[0];
        self.set(x, y, name);
        self.set_life(x, y, Life::of(kind, name, Some(kind.shapes[0].marks[0])));
    }

    /// For the cells that have only been given the piece's name.
    pub fn give_data(&mut self, kind: &PieceKind) {
        for (x, y) in Vec::from_iter(self.cells_of(&kind.name)) {
            if self.life(x, y).is_none() {
                self.set_life(x, y, Life::of(kind, &kind.name, None));
            }
        }
    }

    pub fn lacks_data(&self, kind: &PieceKind) -> bool {
        !kind.cell_data.is_empty()
            && self.cells_of(&kind.name).any(|(x, y)| self.life(x, y).is_none())
    }

    pub fn mark(&mut self, x: i32, y: i32, is_marked: bool) {
        if self.life(x, y).is_some_and(|life| life.is_marked) != is_marked {
            self.change_life(x, y, |life| life.is_marked = is_marked);
        }
    }

    /// In reading order.
    pub fn first_marked(&self) -> Option<Point> {
        let is_marked = |life: &Option<Arc<Life>>| life.as_ref().is_some_and(|it| it.is_marked);
        self.places().nth(self.lives.iter().position(is_marked)?)
    }

    /// Gives the settled cells what an edit has changed in their pieces. A value that a script has
    /// given a cell stays.
    pub fn follow_edit(&mut self, before: &PieceSet, after: &PieceSet) {
        for (x, y) in Vec::from_iter(self.filled()) {
            let piece = self.origin(x, y);
            let Some((old, new)) = before.get(piece).zip(after.get(piece)) else { continue };
            let mut life = self.life(x, y).cloned().unwrap_or_default();
            if let Some(letter) = life.letter {
                self.set(x, y, &new.color_of(letter));
            } else if old.cell_data == new.cell_data {
                continue;
            }
            for (key, value) in new.cell_data.iter() {
                if life.data.get(key) == old.cell_data.get(key) {
                    Arc::make_mut(&mut life.data).insert(key.clone(), value.clone());
                }
            }
            self.set_life(x, y, Some(life));
        }
    }

    fn filled(&self) -> impl Iterator<Item = Point> {
        self.places().zip(&self.cells).filter(|(_, cell)| **cell != 0).map(|(place, _)| place)
    }

    fn change_life(&mut self, x: i32, y: i32, change: impl FnOnce(&mut Life)) {
        let mut life = self.life(x, y).cloned().unwrap_or_default();
        change(&mut life);
        self.set_life(x, y, Some(life));
    }
}
