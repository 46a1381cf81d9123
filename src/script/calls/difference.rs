//! Finds where two values differ, for a failed `assert_eq`.

use crate::messages::{Problem, api as say, shorten};
use crate::script::meter::Meter;
use crate::script::objects::{Piece, SharedField};
use crate::script::values::{cell_data, equal, to_picture};
use rhai::{Array, Dynamic, ImmutableString, Map};

/// Deeper parts than this are shown whole.
const MAX_DEPTH: usize = 20;

/// Shows both values if that tells them apart, and else the first part in which they differ.
pub fn explain(got: &Dynamic, wanted: &Dynamic, meter: &Meter) -> Problem {
    let mut part = Part { path: String::new(), got: got.clone(), wanted: wanted.clone() };
    for _ in 0..MAX_DEPTH {
        let looks_alike = show(&part.got) == show(&part.wanted);
        let is_field = part.got.read_lock::<SharedField>().is_some();
        let Some(inner) = part.first_difference(meter).filter(|_| looks_alike || is_field) else {
            break;
        };
        part = Part { path: part.path + inner.path.as_str(), ..inner };
    }
    match part.path.is_empty() {
        true => say::not_equal(show(got), show(wanted)),
        false => say::part_not_equal(part.path, show(&part.got), show(&part.wanted)),
    }
}

struct Part {
    /// What a script would write after a value to get at this part of it.
    path: String,
    got: Dynamic,
    wanted: Dynamic,
}

impl Part {
    fn new(path: String, got: impl Into<Dynamic>, wanted: impl Into<Dynamic>) -> Self {
        Self { path, got: got.into(), wanted: wanted.into() }
    }

    fn first_difference(&self, meter: &Meter) -> Option<Self> {
        (self.both(|got, wanted| in_arrays(got, wanted, meter)))
            .or_else(|| self.both(|got, wanted| in_maps(got, wanted, meter)))
            .or_else(|| self.both(in_texts))
            .or_else(|| self.both(in_fields))
            .or_else(|| self.both(|got, wanted| in_pieces(got, wanted, meter)))
    }

    fn both<T: Clone + 'static>(&self, find: impl Fn(&T, &T) -> Option<Self>) -> Option<Self> {
        find(&*self.got.read_lock()?, &*self.wanted.read_lock()?)
    }
}

fn in_arrays(got: &Array, wanted: &Array, meter: &Meter) -> Option<Part> {
    Some(match got.iter().zip(wanted).position(|(a, b)| !equal(a, b, meter)) {
        Some(index) => Part::new(format!("[{index}]"), got[index].clone(), wanted[index].clone()),
        None => Part::new(".len()".into(), got.len() as i64, wanted.len() as i64),
    })
}

fn in_maps(got: &Map, wanted: &Map, meter: &Meter) -> Option<Part> {
    got.keys().chain(wanted.keys()).find_map(|key| match (got.get(key), wanted.get(key)) {
        (Some(a), Some(b)) => {
            (!equal(a, b, meter)).then(|| Part::new(format!(".{key}"), a.clone(), b.clone()))
        }
        (a, b) => Some(Part::new(format!(".contains({key:?})"), a.is_some(), b.is_some())),
    })
}

fn in_texts(got: &ImmutableString, wanted: &ImmutableString) -> Option<Part> {
    let length = |text: &str| text.chars().count() as i64;
    Some(match got.chars().zip(wanted.chars()).enumerate().find(|(_, (a, b))| a != b) {
        Some((index, (a, b))) => Part::new(format!("[{index}]"), a, b),
        None => Part::new(".len()".into(), length(got), length(wanted)),
    })
}

fn in_fields(got: &SharedField, wanted: &SharedField) -> Option<Part> {
    let [(width, height), other] = [got, wanted].map(|f| (f.board().width(), f.board().height()));
    if (width, height) != other {
        return None;
    }
    if let Some((x, y)) = got.places().find(|&(x, y)| got.get(x, y) != wanted.get(x, y)) {
        return Some(Part::new(format!(".get({x}, {y})"), &**got.get(x, y), &**wanted.get(x, y)));
    }
    let (x, y) = got.places().find(|&(x, y)| got.data(x, y) != wanted.data(x, y))?;
    let [got, wanted] = [got, wanted].map(|field| cell_data(field, x, y));
    Some(Part::new(format!(".cell_data({x}, {y})"), got, wanted))
}

fn in_pieces(got: &Piece, wanted: &Piece, meter: &Meter) -> Option<Part> {
    let in_data = in_maps(&got.data, &wanted.data, meter)?;
    Some(Part { path: format!(".data{}", in_data.path), ..in_data })
}

fn show(value: &Dynamic) -> String {
    shorten(&to_picture(value, 1 << 16).to_string(), 180)
}
