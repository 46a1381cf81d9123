//! Gives a piece a hook that works.

use super::game::{Game, change_settings, definition, free_file, function_place, started};
use super::script_text::{comment, plain_stem};
use crate::blocks::PieceKind;
use crate::cart::edit::{self, pieces};
use crate::cart::hooks::Hook;
use crate::cart::{CartFiles, text};
use crate::messages::{Place, Problem, editors as say};
use crate::script::Gauges;
use crate::script::tools::analysis::Source;
use serde_json::Value;

/// The cart with a new function for this hook of the piece, and where that function is.
pub fn added(
    files: CartFiles,
    (kind, is_scripted): (&PieceKind, bool),
    hook: Hook,
    gauges: Gauges,
) -> Result<(CartFiles, Place), Problem> {
    let (files, place) =
        with_function(&Game::read(files)?.calling_hooks()?, kind, is_scripted, hook)?;
    started(&files, gauges).map_err(|problem| say::would_not_start(problem.message.clone()))?;
    Ok((files, place))
}

fn with_function(
    game: &Game,
    kind: &PieceKind,
    is_scripted: bool,
    hook: Hook,
) -> Result<(CartFiles, Place), Problem> {
    let (mut files, sources) = (game.files.clone(), &game.sources);
    let (stem, (verb, code)) = (plain_stem(&kind.name, "piece"), example(hook));
    let (usual, parameters) = (format!("{stem}_{verb}"), hook.parameters().join(", "));
    if let Some(place) = left_over(game, kind, &usual, &parameters).filter(|_| !is_scripted) {
        change_settings(&mut files, &[pieces::with_hook(&kind.name, hook.key(), &usual)])?;
        return Ok((files, place));
    }
    let home = definition(sources, &game.settings, kind).filter(|_| is_scripted);
    let home = home.and_then(|at| Some((game.source(&at.file)?, at)));
    let is_taken =
        |name: &str| game.defines(name) || home.as_ref().is_some_and(|it| it.0.defines(name));
    let function = edit::free_name(&usual, is_taken);
    let (file, script) = match home {
        Some((source, at)) => {
            (source.name.clone(), with_hook_named(source, &at, &kind.name, hook, &function))
        }
        None => {
            change_settings(&mut files, &[pieces::with_hook(&kind.name, hook.key(), &function)])?;
            let sibling =
                kind.hooks().find_map(|(_, function)| function_place(sources, kind, function));
            match sibling.and_then(|at| game.source(&at.file)) {
                Some(source) => (source.name.clone(), source.text.clone()),
                None => (
                    free_file(&files, &stem, ".rhai"),
                    comment(&say::behaviour_file(&*kind.name).to_string()),
                ),
            }
        }
    };
    let mut script =
        format!("{}\n\n{}", script.trim_end(), comment(&say::hook_comment(hook.key()).to_string()));
    let line = script.lines().count() + 2;
    script += &format!("fn {function}({parameters}) {{\n{code}\n}}\n");
    let place = Place::new(&file, &script, line, 5);
    files.files.insert(file, script.into());
    Ok((files, place))
}

/// A function that nothing names, as an undo in the Pieces tab leaves it.
fn left_over(game: &Game, kind: &PieceKind, function: &str, parameters: &str) -> Option<Place> {
    let texts = || game.files.files.values().map(|bytes| text::decode(bytes));
    let mentions: usize = texts().map(|text| text.matches(function).count()).sum();
    let fits = texts().any(|text| text.contains(&format!("fn {function}({parameters})")));
    function_place(&game.sources, kind, function).filter(|_| mentions == 1 && fits)
}

/// Names the function in the `data` of the `define_piece` at `place`, or else in a new line below.
fn with_hook_named(
    source: &Source,
    place: &Place,
    piece: &str,
    hook: Hook,
    function: &str,
) -> String {
    let (start, entry) = (source.span_of(place).end, format!("{}: \"{function}\"", hook.key()));
    let statement = source.text[start..].split(");").next().unwrap_or("");
    let mut text = source.text.clone();
    let data = statement.match_indices("data: #{").find(|(at, _)| !statement[..*at].ends_with('_'));
    match (data.map(|(at, _)| at), statement.find("#{")) {
        (Some(at), _) => text.insert_str(start + at + "data: #{".len(), &format!(" {entry},")),
        (None, Some(at)) if !statement.replace("cell_data", "").contains("data") => {
            text.insert_str(start + at + 2, &format!(" data: #{{ {entry} }},"))
        }
        _ => {
            let name = Value::from(piece);
            text += &format!(
                "\ndefine_piece({name}, #{{ data: piece({name}).data + #{{ {entry} }} }});\n"
            );
        }
    }
    text
}

/// The end of the function's name, and something for it to do that shows at once.
fn example(hook: Hook) -> (&'static str, &'static str) {
    match hook {
        Hook::Spawn => ("appears", "    falling = field.kicked(falling, random(1, 3));"),
        Hook::Turn => ("turns", "    score += 10;"),
        Hook::Fall => (
            "falls",
            "    let drifted = falling.moved(random(-1, 1), 0);
    if !field.collides(drifted) { falling = drifted; }",
        ),
        Hook::Land => (
            "lands",
            "    let own = falling.cells();
    for cell in own {
        let is_own = own.some(|other| other.x == cell.x && other.y == cell.y + 1);
        if !is_own { destroy_cell(cell.x, cell.y + 1); }
    }",
        ),
        Hook::Draw => (
            "is_drawn",
            "    for cell in falling.cells() {
        fill_circle(middle_x(cell.x), middle_y(cell.y), 2, \"white\");
    }",
        ),
        Hook::Level => ("levels_up", "    add_blast(field.width / 2, top_row() + 4, 3);"),
        Hook::Frame => {
            ("waits", "    if frame() % 40 == 0 { falling = field.kicked(falling, 1); }")
        }
        Hook::Action => (
            "is_used",
            "    let lowest = falling.cells()[-1];
    for y in lowest.y + 1..field.height {
        if destroy_cell(lowest.x, y) { return; }
    }",
        ),
        Hook::Tick => ("lives_on", "    move_cell(x, y, x, y + 1);"),
        Hook::Clear => ("clears", "    multiply_points(2);"),
        Hook::DrawCell => {
            ("lies_there", "    fill_circle(middle_x(x), middle_y(y), 2, \"white\");")
        }
    }
}
