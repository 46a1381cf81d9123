//! Sprites whose names differ only in a number at the end, such as `walk1` and `walk2`.

use crate::cart::Settings;

pub struct Animation<'a> {
    stem: &'a str,
    /// In order. A name with no number counts as 1 and comes first, as its copy gets a 2.
    frames: Vec<(u32, &'a str)>,
}

impl<'a> Animation<'a> {
    pub fn of(sprite: &'a str, settings: &'a Settings) -> Self {
        let stem = stem_of(sprite);
        let frame =
            |name: &'a String| match name.strip_prefix(stem).filter(|_| stem_of(name) == stem)? {
                "" => Some((1, name.as_str())),
                digits => Some((digits.parse().ok()?, name.as_str())),
            };
        let mut frames: Vec<(u32, &str)> = settings.sprites.keys().filter_map(frame).collect();
        frames.sort_unstable();
        Self { stem, frames }
    }

    pub fn frames(&self) -> Vec<&'a str> {
        self.frames.iter().map(|(_, name)| *name).collect()
    }

    /// What a frame after the last would be called.
    pub fn next_name(&self) -> String {
        let (number, name) = self.frames.last().copied().unwrap_or((0, self.stem));
        format!(
            "{}{:0digits$}",
            self.stem,
            u64::from(number) + 1,
            digits = name.len() - self.stem.len()
        )
    }

    /// The statement that shows each sprite for `pace` frames.
    pub fn code(&self, pace: usize) -> String {
        let (count, first) =
            (self.frames.len(), self.frames.first().map_or(0, |(number, _)| *number));
        let quoted = |name: &str| serde_json::Value::from(name).to_string();
        let counted = (u64::from(first)..).map(|number| format!("{}{number}", self.stem));
        let turn = format!("frame() / {pace} % {count}");
        let name = if counted.zip(self.frames()).all(|(counted, name)| counted == name) {
            format!("{} + ({turn} + {first})", quoted(self.stem))
        } else {
            format!(
                "[{}][{turn}]",
                Vec::from_iter(self.frames().into_iter().map(quoted)).join(", ")
            )
        };
        format!("sprite({name}, x, y);")
    }
}

/// What to put numbers after, so that the new sprites join none that are there.
pub fn free_stem(wanted: &str, settings: &Settings) -> String {
    let first = if stem_of(wanted) == wanted { wanted.into() } else { format!("{wanted}_") };
    let is_taken =
        |stem: &str| settings.sprites.keys().any(|name| name != stem && stem_of(name) == stem);
    let others = (2..).map(|number| format!("{wanted}_{number}_"));
    std::iter::once(first).chain(others).find(|stem| !is_taken(stem)).unwrap_or_default()
}

fn stem_of(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
}
