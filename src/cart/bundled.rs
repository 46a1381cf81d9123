//! The carts and libraries inside the binary.

use super::{CartFiles, Role, Script, names};
use include_dir::{Dir, include_dir};

static CARTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/carts");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");
static LESSON_TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lesson-template");
static LIBRARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/libraries");

pub fn names() -> impl Iterator<Item = &'static str> {
    let names = CARTS.dirs().filter_map(|folder| folder.path().to_str());
    names.filter(|name| !["lessons", "projects"].contains(name))
}

pub fn cart(name: &str) -> Option<CartFiles> {
    let name = names().find(|known| known.eq_ignore_ascii_case(name))?;
    CARTS.get_dir(name).map(|folder| files(name, folder))
}

/// In order. Each is named like `lesson-01-drawing`.
pub fn lessons() -> impl Iterator<Item = CartFiles> {
    carts_in("lessons", "lesson")
}

/// With its number. A pupil's copy in the studio has an id that is made from its folder's name.
pub fn lesson_with_id(id: &str) -> Option<(usize, CartFiles)> {
    let is_it = |(number, files): &(usize, CartFiles)| {
        id == format!("lesson-{number:02}") || id.starts_with(&names::id_stem(&files.name))
    };
    (1..).zip(lessons()).take_while(|_| id.starts_with("lesson-")).find(is_it)
}

/// Each is named like `project-bug-hunt`.
pub fn projects() -> impl Iterator<Item = CartFiles> {
    carts_in("projects", "project")
}

/// By its name, with or without `project-`.
pub fn project(name: &str) -> Option<CartFiles> {
    let name = format!("project-{}", name.trim_start_matches("project-"));
    projects().find(|project| project.name.eq_ignore_ascii_case(&name))
}

/// The lesson or project that a cart with these checks, or else with this id, is a copy of.
pub fn starter_of(tests: Option<&Script>, id: &str) -> Option<CartFiles> {
    let has_checks = |lesson: &CartFiles| {
        tests.is_some_and(|tests| lesson.texts(Role::Tests).any(|it| it.text == tests.text))
    };
    lessons().chain(projects()).find(has_checks).or_else(|| Some(lesson_with_id(id)?.1))
}

pub fn is_lesson(name: &str) -> bool {
    let is_in_course = |folder: &str| CARTS.get_dir(format!("lessons/{folder}")).is_some();
    name.strip_prefix("lesson-").is_some_and(|folder| !folder.is_empty() && is_in_course(folder))
}

/// What the course has beside its starters, such as a solution.
pub fn course_file(path: &str) -> Option<String> {
    CARTS.get_file(format!("lessons/{path}")).map(|file| super::text::decode(file.contents()))
}

/// What `minobox new` copies when it is given no other cart.
pub fn starter() -> CartFiles {
    files("starter", &STARTER)
}

pub fn lesson_template() -> CartFiles {
    files("lesson", &LESSON_TEMPLATE)
}

pub fn library_names() -> impl Iterator<Item = &'static str> {
    LIBRARIES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".rhai"))
}

pub fn library(name: &str) -> Option<Script> {
    let file = LIBRARIES.get_file(format!("{name}.rhai"))?;
    let text = super::text::decode(file.contents());
    Some(Script { name: format!("library/{name}.rhai"), text, role: Role::Library })
}

fn carts_in(folder: &str, prefix: &str) -> impl Iterator<Item = CartFiles> {
    let cart = move |folder: &Dir| {
        let name = folder.path().file_name().unwrap_or_default().to_string_lossy();
        files(&format!("{prefix}-{name}"), folder)
    };
    CARTS.get_dir(folder).into_iter().flat_map(Dir::dirs).map(cart)
}

fn files(name: &str, folder: &Dir) -> CartFiles {
    let files = folder.files().filter_map(|file| {
        let name = file.path().file_name()?.to_str()?;
        let belongs = Role::of(name).is_some() || name.ends_with(".png");
        belongs.then(|| (name.to_owned(), file.contents().to_vec()))
    });
    CartFiles { name: name.into(), files: files.collect(), lone: None }
}
