//! CSV that spreadsheets and Moodle read as it was meant.

/// Without its mark, Excel garbles every accent.
pub fn csv_bytes(
    rows: impl Iterator<Item = Vec<String>>,
    delimiter: u8,
    is_marked: bool,
) -> Vec<u8> {
    let mut bytes = if is_marked { "\u{feff}".into() } else { Vec::new() };
    let mut style = csv::WriterBuilder::new();
    let mut table = style
        .terminator(csv::Terminator::CRLF)
        .delimiter(delimiter)
        .flexible(true)
        .from_writer(&mut bytes);
    rows.for_each(|row| table.write_record(row).expect("memory takes any write"));
    drop(table);
    bytes
}

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// A spreadsheet may take each of these for the end of a cell.
const CELL_ENDS: [char; 3] = [';', '\t', '\n'];

/// A spreadsheet would run `=1+1` as a formula, also after a `;` where it expects those between cells.
pub fn defused(words: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start().trim_start_matches('"').starts_with(FORMULA_SIGNS);
        let starts_oddly = part.starts_with(['\t', '\r']);
        if is_formula || starts_oddly { format!("'{part}") } else { part.into() }
    };
    words.split_inclusive(CELL_ENDS).map(defuse).collect()
}

/// Moodle shows a comment as HTML, so what would trip a spreadsheet or PHP is written as a
/// character reference, and the pupil reads it unchanged.
pub fn html_comment(lines: &[String]) -> String {
    let escaped =
        |line: &str| html_escape::encode_text(&line.replace(char::is_control, " ")).into_owned();
    let lines: Vec<String> = lines.iter().flat_map(|it| it.lines()).map(escaped).collect();
    let (mut cell, mut is_at_a_start) = (String::new(), true);
    for letter in lines.join("<br>").chars() {
        if letter == '\\' || is_at_a_start && FORMULA_SIGNS.contains(&letter) {
            cell += &format!("&#{};", u32::from(letter));
        } else {
            cell.push(letter);
        }
        is_at_a_start =
            cell.ends_with(';') || is_at_a_start && (letter.is_whitespace() || letter == '"');
    }
    cell
}

/// PHP's `fgetcsv` takes a backslash before a quote for an escape, and then loses count of the
/// cells. A cell's own closing quote counts too.
pub fn without_escapes(cell: &str, backslash: &str) -> String {
    let inside = cell.replace("\\\"", &format!("{backslash}\""));
    inside.strip_suffix('\\').map_or_else(|| inside.clone(), |start| format!("{start}{backslash}"))
}
