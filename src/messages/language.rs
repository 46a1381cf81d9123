//! The languages that Minobox speaks: one folder of Fluent files each, in `assets/languages`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use include_dir::{Dir, include_dir};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");
static CHOSEN: RwLock<Language> = RwLock::new(Language::ENGLISH);
static ASKED_FOR: AtomicBool = AtomicBool::new(false);

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// An area is read when it is first needed, so that starting costs nothing.
    static BUNDLES: RefCell<HashMap<(Language, &'static str), Rc<Bundle>>> = RefCell::default();
    /// Tests share a process, so each chooses for its own thread.
    static CHOSEN_BY_TEST: std::cell::Cell<Option<Language>> = const { std::cell::Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.dirs().filter_map(|folder| folder.path().to_str()).map(Self)
    }

    /// From a tag such as `de`, `de-AT` or `de_DE.UTF-8`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().split('.').next()?.replace('_', "-");
        let called = |code: &str| Self::all().find(|known| known.0.eq_ignore_ascii_case(code));
        called(&tag).or_else(|| called(tag.split('-').next()?))
    }

    pub fn current() -> Self {
        CHOSEN_BY_TEST
            .get()
            .unwrap_or_else(|| CHOSEN.read().map_or(Self::ENGLISH, |chosen| *chosen))
    }

    /// Everything is shown in this language from now on.
    pub fn choose(self) {
        if cfg!(test) {
            CHOSEN_BY_TEST.set(Some(self));
        } else if let Ok(mut chosen) = CHOSEN.write() {
            *chosen = self;
        }
    }

    /// Chooses it by the user's word for this run, which counts for more than a remembered choice.
    pub fn ask_for(self) {
        ASKED_FOR.store(true, Ordering::Relaxed);
        self.choose();
    }

    pub fn was_asked_for() -> bool {
        ASKED_FOR.load(Ordering::Relaxed)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The words of a message or of its hint, if this language has the message.
    pub(super) fn words(
        self,
        area: &'static str,
        name: &str,
        hint: bool,
        blanks: &FluentArgs,
    ) -> Option<String> {
        let bundle = BUNDLES.with_borrow_mut(|bundles| {
            bundles.entry((self, area)).or_insert_with(|| self.read(area).into()).clone()
        });
        let message = bundle.get_message(name)?;
        let pattern = match hint {
            true => message.get_attribute("hint").map(|hint| hint.value()),
            false => message.value(),
        };
        let words =
            pattern.map(|words| bundle.format_pattern(words, Some(blanks), &mut Vec::new()));
        Some(words.unwrap_or_default().into_owned())
    }

    fn read(self, area: &str) -> Bundle {
        let file = FOLDERS.get_file(format!("{}/{area}.ftl", self.0));
        let source = file.and_then(|file| file.contents_utf8()).unwrap_or_default();
        let mut bundle = Bundle::new(vec![self.0.parse().unwrap_or_default()]);
        // The marks round a blank would show as boxes in a terminal and in the console's font.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(super::System::name_keys));
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
        );
        bundle
    }
}
