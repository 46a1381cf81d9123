//! The values given to a call, read with an explanation for each wrong one.

use super::camera::Coordinate;
use super::host::Host;
use super::signature::Signature;
use crate::blocks::Name;
use crate::gfx::{Canvas, Color};
use crate::messages::{self, Problem, Text, api as say, words};
use crate::script::values::to_data;
use rhai::{Array, Dynamic, DynamicReadLock, DynamicWriteLock, ImmutableString, Map};
use std::ops::RangeInclusive;

/// What a map with few keys takes.
const POINT_BYTES: usize = 500;

pub struct Args<'a, 'b> {
    pub signature: &'static Signature,
    pub host: &'a Host,
    pub values: Values<'a, 'b>,
    /// The piece file that makes the call.
    pub file: Option<Name>,
}

pub enum Values<'a, 'b> {
    Changeable(&'a mut [&'b mut Dynamic]),
    Lent(&'a [&'a Dynamic]),
}

/// One value, and the name to call it by in an explanation.
#[derive(Clone, Copy)]
pub struct Arg<'a> {
    signature: &'static Signature,
    name: Result<&'a str, usize>,
    pub value: &'a Dynamic,
}

impl Args<'_, '_> {
    /// Value 0 is what stands before the dot, if anything does.
    pub fn at(&self, index: usize) -> Arg<'_> {
        let value = match &self.values {
            Values::Changeable(values) => &*values[index],
            Values::Lent(values) => values[index],
        };
        Arg { signature: self.signature, name: Err(index), value }
    }

    pub fn optional(&self, index: usize) -> Option<Arg<'_>> {
        let count = match &self.values {
            Values::Changeable(values) => values.len(),
            Values::Lent(values) => values.len(),
        };
        (index < count).then(|| self.at(index))
    }

    /// `N` positions or sizes in a row.
    pub fn numbers<const N: usize>(&self, first: usize) -> Result<[i64; N], Problem> {
        let mut numbers = [0; N];
        for (number, index) in numbers.iter_mut().zip(first..) {
            *number = self.at(index).whole()?.clamp(-Canvas::FAR, Canvas::FAR);
        }
        Ok(numbers)
    }

    /// Where on the screen the x and y from value `first` on are, as the camera sees them.
    pub fn position(&self, first: usize) -> Result<[i64; 2], Problem> {
        Ok(self.host.state.borrow().camera.on_screen(self.coordinates(first)?))
    }

    pub fn coordinates(&self, first: usize) -> Result<[Coordinate; 2], Problem> {
        Ok([self.at(first).coordinate()?, self.at(first + 1).coordinate()?])
    }

    /// Charges for work that is still to do, and fails at once if it is too much.
    pub fn afford(&self, work: u64) -> Result<(), Problem> {
        self.host.meter.spend(work);
        self.host.meter.step().map_or(Ok(()), |limit| Err(limit.problem()))
    }

    /// For a call that is about to make this many maps with `point`.
    pub fn afford_points(&self, count: usize) -> Result<(), Problem> {
        self.host.meter.reserve(count * POINT_BYTES)?;
        self.afford(5 * count as u64)
    }

    pub fn color(&self, arg: Arg) -> Result<Color, Problem> {
        let palette = &self.host.settings.borrow().palette;
        let known = arg.value.read_lock::<ImmutableString>().and_then(|name| palette.get(&name));
        known.map_or_else(|| palette.find(&arg.text()?), Ok)
    }

    /// A value that is written as in cart.yaml.
    pub fn description(&self, index: usize) -> Result<serde_json::Value, Problem> {
        let (description, size) = to_data(self.at(index).value, 1 << 20)?;
        self.host.meter.spend(500 + size as u64);
        Ok(description)
    }

    /// Hands each entry of an optional map of options to `read`.
    pub fn options(
        &self,
        index: usize,
        known: &[&str],
        read: impl FnMut(&str, Arg) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.optional(index).map_or(Ok(()), |options| self.options_in(options, known, read))
    }

    pub fn options_in(
        &self,
        options: Arg,
        known: &[&str],
        mut read: impl FnMut(&str, Arg) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        for (name, value) in options.get::<Map>()?.iter() {
            if !known.contains(&name.as_str()) {
                return Err(say::unknown_option(name, self.signature.name, known.join(", "))
                    .suggest(name, known));
            }
            read(name, Arg { signature: self.signature, name: Ok(name), value })?;
        }
        Ok(())
    }

    /// Hands each entry of a map of any size to `read`.
    pub fn entries(
        &self,
        map: Arg,
        mut read: impl FnMut(&str, Arg) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        map.get::<Map>()?.iter().try_for_each(|(key, value)| {
            self.afford(2 + key.len() as u64 / 16)?;
            read(key, map.holding(value))
        })
    }

    /// What stands before the dot, in order to change it.
    pub fn receiver_mut<T: Clone + 'static>(&mut self) -> Result<DynamicWriteLock<'_, T>, Problem> {
        match &mut self.values {
            Values::Changeable([receiver, ..]) if !receiver.is_read_only() => {
                receiver.write_lock().ok_or_else(messages::engine::value_in_use)
            }
            _ => Err(messages::script::changes_constant(self.signature.name)),
        }
    }
}

impl<'a> Arg<'a> {
    pub fn called(self, name: &'a str) -> Self {
        Self { name: Ok(name), ..self }
    }

    /// A part of this value, which goes by the same name.
    pub fn holding(self, value: &'a Dynamic) -> Self {
        Self { value, ..self }
    }

    /// Hands `read` each item of an array, or else the value itself.
    pub fn each(self, mut read: impl FnMut(Arg) -> Result<(), Problem>) -> Result<(), Problem> {
        match self.value.read_lock::<Array>() {
            Some(items) => items.iter().try_for_each(|item| read(self.holding(item))),
            None => read(self),
        }
    }

    pub fn get<T: Clone + 'static>(self) -> Result<DynamicReadLock<'a, T>, Problem> {
        self.value.read_lock().ok_or_else(|| {
            let rust_name = std::any::type_name::<T>();
            self.wrong(if rust_name.contains("BTreeMap") {
                words::map()
            } else if rust_name.contains("Vec") {
                words::list()
            } else {
                words::type_of(rust_name)
            })
        })
    }

    /// A decimal number is rounded down.
    pub fn whole(self) -> Result<i64, Problem> {
        match self.value.read_lock::<i64>() {
            Some(whole) => Ok(*whole),
            None => self.rounded_down(),
        }
    }

    fn coordinate(self) -> Result<Coordinate, Problem> {
        Ok(Coordinate { rounded_down: self.whole()?, decimal: self.value.as_float().ok() })
    }

    fn rounded_down(self) -> Result<i64, Problem> {
        match self.value.as_float() {
            Ok(number) if !number.is_nan() => Ok(number.floor() as i64),
            Ok(_) => Err(self.refuse(words::number(), words::not_a_number())),
            Err(_) => Err(self.wrong(words::number())),
        }
    }

    pub fn within(self, range: RangeInclusive<i64>) -> Result<i64, Problem> {
        match self.whole()? {
            number if range.contains(&number) => Ok(number),
            number => Err(say::argument_range(
                self.signature.name,
                self.name(),
                range.start(),
                range.end(),
                number,
            )),
        }
    }

    pub fn at_least(self, low: i64) -> Result<i64, Problem> {
        match self.whole()? {
            number if number >= low => Ok(number),
            number => Err(say::argument_too_small(self.signature.name, self.name(), low, number)),
        }
    }

    pub fn decimal(self) -> Result<f64, Problem> {
        let whole = self.whole()?;
        Ok(self.value.as_float().unwrap_or(whole as f64))
    }

    pub fn decimal_within(self, range: RangeInclusive<f64>) -> Result<f64, Problem> {
        let (number, (low, high)) = (self.decimal()?, (*range.start(), *range.end()));
        let refusal = || say::argument_range(self.signature.name, self.name(), low, high, number);
        range.contains(&number).then_some(number).ok_or_else(refusal)
    }

    pub fn flag(self) -> Result<bool, Problem> {
        self.value.as_bool().map_err(|_| self.wrong(words::true_or_false()))
    }

    pub fn text(self) -> Result<ImmutableString, Problem> {
        text(self.value).ok_or_else(|| self.wrong(words::text()))
    }

    pub fn texts(self) -> Result<Vec<ImmutableString>, Problem> {
        let items =
            self.value.read_lock::<Array>().ok_or_else(|| self.wrong(words::list_of_text()))?;
        let refuse = |item: &Dynamic| {
            self.refuse(words::list_of_text(), words::list_with(words::type_of(item.type_name())))
        };
        items.iter().map(|item| text(item).ok_or_else(|| refuse(item))).collect()
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let word = self.text()?;
        choices.iter().find(|(name, _)| *name == word).map(|(_, choice)| *choice).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            crate::messages::cart::unknown_choice(&word, names.join(", ")).suggest(&word, names)
        })
    }

    fn name(self) -> &'a str {
        self.name.unwrap_or_else(|index| self.signature.param(index))
    }

    fn wrong(self, wanted: Text) -> Problem {
        self.refuse(wanted, words::type_of(self.value.type_name()))
    }

    fn refuse(self, wanted: Text, found: Text) -> Problem {
        say::argument_type(self.signature.name, self.name(), wanted, found, self.signature.usage)
    }
}

pub fn text(value: &Dynamic) -> Option<ImmutableString> {
    let text = value.as_immutable_string_ref().map(|text| text.clone());
    text.or_else(|_| value.as_char().map(|letter| letter.to_string().into())).ok()
}

pub fn list<T: Into<Dynamic>>(items: impl IntoIterator<Item = T>) -> Dynamic {
    Dynamic::from_array(items.into_iter().map(Into::into).collect())
}

pub fn point((x, y): (i32, i32)) -> Dynamic {
    Dynamic::from_map([("x".into(), i64::from(x).into()), ("y".into(), i64::from(y).into())].into())
}
