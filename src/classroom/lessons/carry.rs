//! Takes a pupil's own game along into a later lesson.

use super::customisation::Customisation;
use super::stamp::stamped;
use super::statement::{Statement, statements};
use super::{Lesson, all, main_of, translated};
use crate::cart::{Cart, CartFiles, Role, bundled, edit};
use crate::classroom::TestRunner;
use crate::console::{Console, Setup};
use crate::messages::{Problem, Text, classroom as say, grading};
use crate::script::{self, Gauges};
use std::time::Duration;

/// The pupil waits while their game is tried.
const PATIENCE: Duration = Duration::from_secs(if cfg!(test) { 600 } else { 5 });
const MAIN: &str = "main.rhai";
const SETTINGS: &str = "cart.yaml";

pub struct Carried {
    pub files: CartFiles,
    /// `None` if the pupil had nothing of their own.
    pub notice: Option<Text>,
}

/// Brings as much as leaves the lesson solvable, which may be nothing.
pub fn carry(previous: &CartFiles, next: &Lesson, gauges: Gauges) -> Carried {
    let stock = translated(next.files.clone());
    let earlier: Vec<Lesson> = all().into_iter().take(next.number - 1).collect();
    let top_level = |lesson: &Lesson| statements(&main_of(&lesson.files));
    let earlier_items: Vec<Statement> = earlier.iter().flat_map(top_level).collect();
    let deadline = (gauges.clock)() + PATIENCE;
    if let Ok(cart) = Cart::load(previous.clone())
        && Console::new(&cart, &Setup::quiet(gauges)).is_ok()
    {
        let game = Customisation::find(&main_of(previous), &earlier_items, &top_level(next));
        let furnished = with_own_files(&stock, &cart, &earlier);
        let (unhooked, plainest) = (game.without_hooks(), game.plainest());
        for (game, base) in [
            (&game, &furnished),
            (&unhooked, &furnished),
            (&plainest, &furnished),
            (&plainest, &stock),
        ] {
            let main = game.put_into(&main_of(&stock));
            let notice = if game.is_partial { say::game_partly_carried } else { say::game_carried };
            if with_main(base, main.clone()) == stock {
                return Carried {
                    files: stock.clone(),
                    notice: game.is_partial.then(say::game_not_carried),
                };
            }
            let files = with_main(base, stamped(&main));
            if try_out(game, &files, gauges, deadline).is_ok() {
                return Carried { files, notice: Some(notice()) };
            }
        }
    }
    Carried { files: stock, notice: Some(say::game_not_carried()) }
}

pub(super) fn solution_of(lesson: &CartFiles) -> String {
    let folder = lesson.name.trim_start_matches("lesson-");
    bundled::course_file(&format!("{folder}/solutions/ours.rhai")).unwrap_or_default()
}

pub(super) fn with_main(files: &CartFiles, main: String) -> CartFiles {
    let mut files = files.clone();
    files.files.insert(MAIN.into(), main.into());
    files
}

/// The starter with the pupil's other scripts, their pictures, and what they added to cart.yaml.
fn with_own_files(stock: &CartFiles, own: &Cart, earlier: &[Lesson]) -> CartFiles {
    let (mut files, sprites) = (stock.clone(), own.files.sprite_pictures());
    let helpers: Vec<&String> = own.files.names(Role::Helper).collect();
    for (name, bytes) in &own.files.files {
        if helpers.contains(&name) || sprites.has(name) {
            files.files.entry(name.clone()).or_insert_with(|| bytes.clone());
        }
    }
    if let Some(settings) = own_settings(stock, own, earlier) {
        files.files.insert(SETTINGS.into(), settings.into());
    }
    files
}

/// The pupil's cart.yaml with the new lesson's id, and its title unless they chose one.
/// `None` if they added nothing.
fn own_settings(stock: &CartFiles, own: &Cart, earlier: &[Lesson]) -> Option<String> {
    let mut text = own.files.texts(Role::Settings).next()?.text;
    let stock = Cart::load(stock.clone()).ok()?;
    let mut earlier = earlier.iter().filter_map(|lesson| Cart::load(lesson.files.clone()).ok());
    let is_stock_title =
        own.settings.title.is_none() || earlier.any(|it| it.title() == own.title());
    let is_plain =
        |line: &str| ["format:", "id:", "title:"].iter().any(|key| line.starts_with(key));
    if is_stock_title && text.lines().all(is_plain) {
        return None;
    }
    let title = is_stock_title.then_some(("title", stock.title()));
    for (key, value) in [("id", stock.id())].into_iter().chain(title) {
        text = edit::set(&text, &[key], Some(&value.into())).ok()?;
    }
    Some(text)
}

/// The starter must have no mistake, and the solution with this game in it must pass every check.
fn try_out(
    game: &Customisation,
    starter: &CartFiles,
    gauges: Gauges,
    deadline: Duration,
) -> Result<(), Problem> {
    if let Some(mistake) =
        script::tools::check(starter.clone(), gauges).into_iter().find(|it| !it.is_warning)
    {
        return Err(mistake);
    }
    let setup = Setup::quiet(gauges);
    let mut console = Console::new(&Cart::load(starter.clone())?, &setup)?;
    console.boot(&Default::default())?;
    console.step(&[])?;
    let solved = with_main(starter, game.put_into(&solution_of(starter)));
    let runner = TestRunner::for_cart(Cart::load(solved)?, &setup)?;
    runner.before_each_frame(move |_| match (gauges.clock)() > deadline {
        true => Err(grading::too_slow(PATIENCE.as_secs())),
        false => Ok(()),
    });
    runner.results().try_for_each(|(_, result)| result)
}
