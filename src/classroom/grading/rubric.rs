//! What a teacher scores by hand, and the numbers that marks are written in.

use crate::cart::{CartFiles, text};
use crate::classroom::lessons;
use crate::messages::{Problem, grading as say};
use serde_derive::{Deserialize, Serialize};

pub const FILE: &str = lessons::RUBRIC;
pub const MAX_CRITERIA: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Criterion {
    pub name: String,
    /// The most that it can score.
    pub points: f64,
    /// Scores and CSV headings go by `name`, which is the same in every language.
    #[serde(skip)]
    pub translation: Option<String>,
}

impl Criterion {
    /// In the reader's language.
    pub fn title(&self) -> &str {
        self.translation.as_ref().unwrap_or(&self.name)
    }
}

/// It is empty for a cart with no rubric.md.
pub fn of_cart(cart: &CartFiles) -> Result<Vec<Criterion>, Problem> {
    let file = cart.files.iter().find(|(name, _)| name.eq_ignore_ascii_case(FILE));
    let mut rubric = file.map_or(Ok(Vec::new()), |(name, bytes)| read(name, bytes))?;
    let translated = read(FILE, lessons::text_named(cart, FILE).unwrap_or_default().as_bytes());
    let translated = translated.ok().filter(|it| it.len() == rubric.len()).unwrap_or_default();
    for (criterion, ours) in rubric.iter_mut().zip(translated) {
        criterion.translation = Some(ours.name).filter(|name| *name != criterion.name);
    }
    Ok(rubric)
}

/// Each item of a Markdown list is a criterion, such as `- An idea of your own (4)`.
pub fn read(file: &str, bytes: &[u8]) -> Result<Vec<Criterion>, Problem> {
    let mut rubric: Vec<Criterion> = Vec::new();
    for (line, number) in text::decode(bytes).lines().zip(1_usize..) {
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let item = ["- ", "* ", "+ ", ". ", ") "].iter().find_map(|it| unnumbered.strip_prefix(it));
        let Some(item) = item else { continue };
        let is_new = |new: &Criterion| rubric.iter().all(|other| other.name != new.name);
        let new = criterion(item).filter(is_new).filter(|_| rubric.len() < MAX_CRITERIA);
        rubric.push(new.ok_or_else(|| say::rubric_line(file, number, MAX_CRITERIA))?);
    }
    if rubric.is_empty() { Err(say::rubric_empty(file)) } else { Ok(rubric) }
}

/// Reads `An idea of your own (4)`. A word such as `points` may follow the number.
pub fn criterion(item: &str) -> Option<Criterion> {
    let (name, points) = item.trim().strip_suffix(')')?.rsplit_once('(')?;
    let points = typed_points(points.split_whitespace().next()?).filter(|points| *points > 0.0)?;
    Some(Criterion { name: name.trim().into(), points, translation: None })
        .filter(|it| !it.name.is_empty())
}

/// `7`, `7.5` or `7,5`.
pub fn typed_points(text: &str) -> Option<f64> {
    let points: f64 = text.trim().replace(',', ".").parse().ok()?;
    (points.is_finite() && points.is_sign_positive()).then_some(points)
}

/// With at most two decimals.
pub fn shown_points(points: f64) -> String {
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

/// Such as `7.5/10`, or `-/10` for no mark.
pub fn out_of(points: Option<f64>, maximum: f64) -> String {
    format!("{}/{}", points.map_or("-".into(), shown_points), shown_points(maximum))
}
