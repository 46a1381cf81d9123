//! What the console's calls do with their values.

use super::classes::{Class, Part, Shape};
use super::{PIECE, Pending, Reader, SPRITE, Use};
use crate::script::calls::{Call, Kind};
use crate::script::tools::analysis::{Named, given_by};
use crate::script::tools::rename::Sort;

impl Reader<'_> {
    fn object(&mut self, kind: Kind, index: usize) -> Class {
        let object = match kind {
            Kind::Piece => self.classes.shaped(Shape::Piece),
            Kind::Field => self.classes.shaped(Shape::Field),
            Kind::Tilemap => self.classes.shaped(Shape::Tilemap),
            Kind::List => self.classes.shaped(Shape::List),
            _ => self.classes.fresh(),
        };
        if kind == Kind::Piece {
            self.note_part(object, field("name"), PIECE, index);
        }
        object
    }

    pub(super) fn console_call(&mut self, call: &Call, at: usize, values: &[Class]) -> Class {
        let result = self.object(given_by(call.name()).unwrap_or(Kind::Anything), at);
        let kinds = call.receiver().into_iter().chain(call.params.iter().map(|param| param.kind));
        let last = values.last().copied().unwrap_or(result);
        for (kind, &value) in kinds.zip(values) {
            self.parameter(kind, value, last, at);
        }
        match (call.name(), values) {
            ("next" | "piece_at", _) => _ = self.note(result, PIECE, at),
            ("peek" | "piece_names" | "pieces_with", _) => {
                self.note_part(result, Part::Item, PIECE, at);
            }
            ("new_bag" | "put_first", [.., names]) | ("painted", [_, names]) => {
                self.note_part(*names, Part::Item, PIECE, at);
            }
            ("placements", _) => {
                let piece = self.object(Kind::Piece, at);
                return self.classes.list_of(piece);
            }
            ("get", [grid, ..]) => self.wait(Pending::Cell(*grid, result), at),
            ("set", [grid, ..]) => self.wait(Pending::Cell(*grid, last), at),
            ("rows" | "field_from" | "push_row", _) => {
                self.picture(call.name(), values, result, at)
            }
            ("assert_eq", _) => _ = self.classes.join(values[0], last),
            ("shuffled", _) => {
                self.wait(Pending::Moves(last), at);
                return last;
            }
            ("save" | "load", [name, value]) => {
                self.note(*name, Use::Kept, at);
                return self.note_all(*value, Use::Kept, at);
            }
            ("set_cell_data", _) => _ = self.note_all(last, Use::Kept, at),
            ("cell_data", _) => _ = self.note_all(result, Use::Kept, at),
            ("to_data" | "field_from_data", _) => {
                let names = self.classes.fresh();
                self.note(names, PIECE, at);
                self.note(names, Use::Kept, at);
            }
            ("text" | "text_width", [value, ..]) => _ = self.note_all(*value, Use::Read, at),
            ("typed" | "last_key" | "key_label" | "at", _) => self.built(result, at),
            _ => {}
        }
        result
    }

    fn parameter(&mut self, kind: Kind, value: Class, description: Class, at: usize) {
        let defines = |named| Use::Defines(Sort::Thing(named), description);
        let what = match kind {
            _ if let Some(named) = Named::of(kind) => Use::Names(Sort::Thing(named)),
            Kind::NewAction => defines(Named::Key),
            Kind::NewSprite => defines(Named::Sprite),
            Kind::NewSound => defines(Named::Sound),
            Kind::NewPieceName => {
                self.note_part(description, field("tile"), SPRITE, at);
                let [data, cells] =
                    ["data", "cell_data"].map(|it| self.classes.field(description, it));
                self.note_all(cells, Use::Kept, at);
                self.wait(Pending::Hooks(data), at);
                defines(Named::Piece)
            }
            Kind::Piece => {
                let piece = self.object(kind, at);
                self.classes.join(value, piece);
                return;
            }
            Kind::Options => {
                let [tiles, next] = ["tiles", "next"].map(|it| self.classes.field(value, it));
                self.note_part(next, Part::Item, PIECE, at);
                self.note_part(tiles, Part::Key, PIECE, at);
                let tile = self.note_part(tiles, Part::Item, SPRITE, at);
                self.note_part(tile, field("sprite"), SPRITE, at);
                self.note_part(tile, field("join"), SPRITE, at);
                return;
            }
            _ => return,
        };
        self.note(value, what, at);
    }

    /// The calls that take or give a field as rows of letters.
    fn picture(&mut self, call: &str, values: &[Class], result: Class, at: usize) {
        let (row, legend) = match call {
            "push_row" => (values[1], values.get(2)),
            "rows" => (self.classes.part(result, Part::Item), None),
            _ => (self.classes.part(values[0], Part::Item), values.get(1)),
        };
        self.note_part(row, Part::Item, Use::Letter, at);
        if let Some(legend) = legend {
            self.note_part(*legend, Part::Item, PIECE, at);
        }
    }
}

fn field(name: &str) -> Part {
    Part::Field(name.into())
}
