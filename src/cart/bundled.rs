//! The carts and libraries inside the binary.

use super::{CartFiles, Role, Script};
use include_dir::{Dir, include_dir};

static CARTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/carts");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");
static LIBRARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/libraries");

pub fn names() -> impl Iterator<Item = &'static str> {
    CARTS.dirs().filter_map(|folder| folder.path().to_str()).filter(|name| *name != "lessons")
}

pub fn cart(name: &str) -> Option<CartFiles> {
    let name = names().find(|known| known.eq_ignore_ascii_case(name))?;
    CARTS.get_dir(name).map(|folder| files(name, folder))
}

/// In order. Each is named like `lesson-01-drawing`.
pub fn lessons() -> impl Iterator<Item = CartFiles> {
    let name = |folder: &Dir| {
        format!("lesson-{}", folder.path().file_name().unwrap_or_default().to_string_lossy())
    };
    CARTS
        .get_dir("lessons")
        .into_iter()
        .flat_map(Dir::dirs)
        .map(move |folder| files(&name(folder), folder))
}

/// The lesson that a cart is a copy of, by its id or else by its checks.
pub fn lesson_of(id: &str, cart: &CartFiles) -> Option<CartFiles> {
    let has_id = |lesson: &CartFiles| {
        let is_it = |line: &str| line.strip_prefix("id:").is_some_and(|rest| rest.trim() == id);
        lesson.texts(Role::Settings).any(|settings| settings.text.lines().any(is_it))
    };
    let checks = |files: &CartFiles| files.texts(Role::Tests).next().map(|tests| tests.text);
    let by_checks =
        || checks(cart).and_then(|own| lessons().find(|it| checks(it).as_ref() == Some(&own)));
    lessons().find(has_id).or_else(by_checks)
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

pub fn library_names() -> impl Iterator<Item = &'static str> {
    LIBRARIES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".rhai"))
}

pub fn library(name: &str) -> Option<Script> {
    let file = LIBRARIES.get_file(format!("{name}.rhai"))?;
    let text = super::text::decode(file.contents());
    Some(Script { name: format!("library/{name}.rhai"), text, role: Role::Library })
}

fn files(name: &str, folder: &Dir) -> CartFiles {
    let files = folder.files().filter_map(|file| {
        let name = file.path().file_name()?.to_str()?;
        let belongs = Role::of(name).is_some() || name.ends_with(".png");
        belongs.then(|| (name.to_owned(), file.contents().to_vec()))
    });
    CartFiles { name: name.into(), files: files.collect(), lone: None }
}
