use crate::cart::tests::files;
use crate::platform::disk::watcher::{Reading, Settler};
use std::time::Duration;

/// The texts taken, given one reading each tenth of a second. `None` is a missing file.
fn taken(readings: &[Option<&str>]) -> Vec<Reading> {
    let mut settler = Settler::new(reading(Some("old")));
    let times = (0..).map(|tenths| Duration::from_millis(100 * tenths));
    readings
        .iter()
        .zip(times)
        .filter_map(|(text, now)| settler.offer(reading(*text), now))
        .collect()
}

fn reading(text: Option<&str>) -> Reading {
    Ok(files(text.map(|text| ("main.rhai", text)).as_slice()))
}

#[test]
fn a_file_that_is_emptied_or_removed_and_then_written_is_one_save() {
    for gap in [Some(""), None] {
        let readings = [gap, gap, gap, Some("ne"), Some("new"), Some("new"), Some("new")];
        assert_eq!(taken(&readings), [reading(Some("new"))]);
    }
}

#[test]
fn a_file_that_stays_empty_is_taken_in_the_end() {
    assert_eq!(taken(&[Some(""); 12]), [reading(Some(""))]);
}
