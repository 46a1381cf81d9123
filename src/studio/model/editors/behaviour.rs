//! Gives a piece a hook that works, and finds the hooks that there are.

use crate::blocks::PieceKind;
use crate::cart::edit::{self, Change, Written, pieces};
use crate::cart::{Cart, CartFiles, Role, Settings, text};
use crate::lab::{Hook, Subject};
use crate::messages::{Place, Problem, editors as say};
use crate::script::tools::analysis::{self, Analysis, Item, ItemKind, Source};
use crate::script::{self, Gauges};
use serde_json::Value;

const LIBRARY: &str = "piece_hooks";
const LOCK: [&str; 7] = ["field", ".", "lock", "(", "falling", ")", ";"];

/// Where a script defines this piece, or else where it defines pieces whose names it works out.
pub fn definition(sources: &[Source], settings: &Settings, piece: &str) -> Option<Place> {
    let named = Analysis::new(own(sources), settings).piece_definition(piece);
    named.map(|found| found.place).or_else(|| {
        let first_word = piece.split([' ', '_']).next().unwrap_or(piece);
        let defining = own(sources).filter_map(|source| {
            let call = source
                .tokens
                .iter()
                .find(|token| source.text[token.span.clone()] == *"define_piece")?;
            Some((source, source.place(call.span.clone())))
        });
        defining.min_by_key(|(source, _)| !source.text.contains(first_word)).map(|(_, place)| place)
    })
}

pub fn function_place(sources: &[Source], function: &str) -> Option<Place> {
    own(sources).find_map(|source| {
        let is_it = |item: &&Item| {
            item.kind == ItemKind::Function && name_of(source, item) == Some(function)
        };
        Some(source.place(source.items.iter().find(is_it)?.name.clone()?))
    })
}

/// Whether the game ever calls this hook.
pub fn calls_hook(sources: &[Source], hook: Hook) -> bool {
    let lines = own(sources).flat_map(|source| source.text.lines());
    let mut code = lines.filter_map(|line| line.split("//").next());
    code.any(|line| {
        line.contains("run_hook(") && line.contains(hook.key())
            || hook == Hook::Level && line.contains("run_level_hooks(")
    })
}

/// The cart with a new function for this hook of the piece, and where that function is.
pub fn added(
    files: CartFiles,
    kind: &PieceKind,
    is_scripted: bool,
    hook: Hook,
) -> Result<(CartFiles, Place), Problem> {
    let mut files = calling_hooks(files)?;
    let (sources, settings) = read(&files)?;
    let stem = plain_stem(&kind.name, "piece");
    let (verb, code) = example(hook);
    let usual = format!("{stem}_{verb}");
    if let Some(place) = left_over(&files, &sources, &usual).filter(|_| !is_scripted) {
        let named = pieces::with_hook(&kind.name, hook.key(), &usual);
        change_settings(&mut files, &[named])?;
        return Ok((files, place));
    }
    let function = edit::free_name(&usual, |name| defines(&sources, name));
    let home = definition(&sources, &settings, &kind.name).filter(|_| is_scripted);
    let (file, mut script) = match home
        .and_then(|at| Some((own(&sources).find(|source| source.name == at.file)?, at)))
    {
        Some((source, at)) => {
            (source.name.clone(), with_hook_named(source, &at, &kind.name, hook, &function))
        }
        None => {
            change_settings(&mut files, &[pieces::with_hook(&kind.name, hook.key(), &function)])?;
            let sibling =
                Hook::ALL.iter().find_map(|hook| function_place(&sources, hook.of(kind)?));
            match own(&sources)
                .find(|source| sibling.as_ref().is_some_and(|at| at.file == source.name))
            {
                Some(source) => (source.name.clone(), source.text.clone()),
                None => (
                    free_file(&files, &stem),
                    comment(&say::behaviour_file(&*kind.name).to_string()),
                ),
            }
        }
    };
    script =
        format!("{}\n\n{}", script.trim_end(), comment(&say::hook_comment(hook.key()).to_string()));
    let line = script.lines().count() + 2;
    script += &format!("fn {function}() {{\n{code}\n}}\n");
    let place = Place::new(&file, &script, line, 5);
    files.files.insert(file, script.into());
    Ok((files, place))
}

/// A function that nothing names, as an undo in the Pieces tab leaves it.
fn left_over(files: &CartFiles, sources: &[Source], function: &str) -> Option<Place> {
    let texts = || files.files.values().map(|bytes| text::decode(bytes));
    let mentions: usize = texts().map(|text| text.matches(function).count()).sum();
    let takes_nothing = texts().any(|text| text.contains(&format!("fn {function}()")));
    function_place(sources, function).filter(|_| mentions == 1 && takes_nothing)
}

/// A game that calls no hooks gets the library, and `on_land` wherever it locks its piece.
pub(super) fn calling_hooks(mut files: CartFiles) -> Result<CartFiles, Problem> {
    let (sources, settings) = read(&files)?;
    if calls_hook(&sources, Hook::Land) {
        return Ok(files);
    }
    let wired: Vec<_> = own(&sources)
        .filter_map(|source| Some((source.name.clone(), with_on_land(source)?.into())))
        .collect();
    if wired.is_empty() {
        return Err(say::game_calls_no_hooks());
    }
    files.files.extend(wired);
    if !settings.libraries.iter().any(|name| name == LIBRARY) {
        let libraries = [&settings.libraries[..], &[LIBRARY.to_owned()]].concat();
        change_settings(&mut files, &[Change::set(&["use"], libraries)])?;
    }
    Ok(files)
}

/// The files, if they make a cart that starts.
pub fn checked(files: CartFiles, gauges: Gauges) -> Result<CartFiles, Problem> {
    let in_game = |problem: &Problem| {
        problem.place.as_ref().is_none_or(|at| Role::of(&at.file) != Some(Role::Tests))
    };
    let mistake = script::tools::check(files.clone(), gauges)
        .into_iter()
        .find(|found| !found.is_warning && in_game(found));
    match mistake.or_else(|| Subject::of(files.clone(), gauges, 0).err()) {
        Some(problem) => Err(say::would_not_start(problem.message.clone())),
        None => Ok(files),
    }
}

pub(super) fn read(files: &CartFiles) -> Result<(Vec<Source>, std::rc::Rc<Settings>), Problem> {
    let settings = Cart::load(files.clone())?.settings;
    Ok((analysis::sources(files, &settings), settings))
}

pub(super) fn written(files: &CartFiles) -> Result<Written, Problem> {
    Written::read(&files.texts(Role::Settings).next().map(|file| file.text).unwrap_or_default())
}

pub(super) fn change_settings(files: &mut CartFiles, changes: &[Change]) -> Result<(), Problem> {
    let name = files.names(Role::Settings).next().cloned().unwrap_or_else(|| "cart.yaml".into());
    let old = files.files.get(&name).map(|bytes| text::decode(bytes)).unwrap_or_default();
    files.files.insert(name, edit::apply(&old, changes)?.into());
    Ok(())
}

/// The game's own scripts.
pub(super) fn own(sources: &[Source]) -> impl Iterator<Item = &Source> {
    sources.iter().filter(|source| matches!(source.role, Role::Helper | Role::Main))
}

pub(super) fn name_of<'a>(source: &'a Source, item: &Item) -> Option<&'a str> {
    item.name.clone().map(|name| &source.text[name])
}

pub(super) fn defines(sources: &[Source], name: &str) -> bool {
    let mut in_game = sources.iter().filter(|source| source.role != Role::Tests);
    in_game.any(|source| source.items.iter().any(|item| name_of(source, item) == Some(name)))
}

pub(super) fn free_file(files: &CartFiles, stem: &str) -> String {
    let is_taken = |stem: &str| {
        let name = format!("{stem}.rhai");
        Role::of(&name) != Some(Role::Helper)
            || files.files.keys().any(|known| known.eq_ignore_ascii_case(&name))
    };
    edit::free_name(stem, is_taken) + ".rhai"
}

pub(super) fn comment(words: &str) -> String {
    words.lines().map(|line| format!("// {line}\n")).collect()
}

fn with_on_land(source: &Source) -> Option<String> {
    let words = |tokens: &[analysis::Token]| {
        tokens.iter().map(|token| &source.text[token.span.clone()]).eq(LOCK)
    };
    let ends: Vec<usize> = source
        .tokens
        .windows(LOCK.len())
        .filter(|run| words(run))
        .map(|run| run[LOCK.len() - 1].span.end)
        .collect();
    let mut text = source.text.clone();
    for &end in ends.iter().rev() {
        let (before, after) = (text[..end].rsplit('\n').next()?, text[end..].split('\n').next()?);
        let indent = &before[..before.len() - before.trim_start().len()];
        let gap = if after.trim().is_empty() { format!("\n{indent}") } else { " ".to_owned() };
        text.insert_str(end, &format!("{gap}run_hook(\"on_land\");"));
    }
    (!ends.is_empty()).then_some(text)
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
    match (statement.find("data: #{"), statement.find("#{")) {
        (Some(at), _) => text.insert_str(start + at + "data: #{".len(), &format!(" {entry},")),
        (None, Some(at)) if !statement.contains("data") => {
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
        Hook::Level => ("levels_up", "    score += 100;"),
    }
}

/// A name as it can stand in the name of a file or a function.
pub fn plain_stem(name: &str, otherwise: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("_").to_lowercase().chars().take(30).collect();
    match stem.chars().next() {
        Some('a'..='z') => stem,
        Some(_) => format!("{otherwise}_{stem}"),
        None => otherwise.to_owned(),
    }
}
