//! The cart's scripts as they stand in the editor, outlined for `script::tools::analysis`.

use crate::cart::{CartFiles, Role, Script, Settings};
use crate::gfx::Color;
use crate::script::tools::analysis::{self, Analysis, Number, Source};
use crate::studio::model::{Document, Project};
use crate::studio::text::{Language, yaml_values};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

/// Outlines a file only when it is asked about, and only if it has changed.
#[derive(Default)]
pub struct Names(RefCell<Option<Rc<Known>>>);

pub struct Known {
    /// The last that cart.yaml said without a mistake.
    pub settings: Rc<Settings>,
    libraries: Rc<[Source]>,
    /// Each with the revision of its buffer.
    scripts: Vec<(u64, Rc<Source>)>,
    revision: u64,
}

impl Names {
    pub fn of(&self, project: &Project) -> Rc<Known> {
        let mut kept = self.0.borrow_mut();
        match &*kept {
            Some(known) if known.revision == project.revision() => known.clone(),
            old => {
                let known = Rc::new(Known::new(project, old.as_deref()));
                kept.insert(known).clone()
            }
        }
    }
}

impl Known {
    pub fn analysis(&self) -> Analysis<'_> {
        Analysis::new(self.sources(), &self.settings)
    }

    /// None for a file that is no script.
    pub fn source(&self, file: &str) -> Option<&Source> {
        self.sources().rfind(|source| source.name == file)
    }

    pub fn number_at(&self, document: &Document, at: usize) -> Option<Number> {
        match Language::of(&document.name) {
            Language::Yaml => yaml_values::number_at(document.buffer.text(), at),
            _ => self.source(&document.name)?.number_at(at),
        }
    }

    pub fn color_at(&self, document: &Document, at: usize) -> Option<(Range<usize>, Color)> {
        if Language::of(&document.name) != Language::Yaml {
            return self.analysis().color_at(&document.name, at);
        }
        let on_the_line = self.colors_in(document, at..at);
        on_the_line.into_iter().find(|(bytes, _)| (bytes.start..=bytes.end).contains(&at))
    }

    pub fn colors_in(
        &self,
        document: &Document,
        bytes: Range<usize>,
    ) -> Vec<(Range<usize>, Color)> {
        let (text, palette) = (document.buffer.text(), &self.settings.palette);
        match Language::of(&document.name) {
            Language::Yaml => yaml_values::colors_in(text, bytes, palette),
            _ => self.analysis().colors_in(&document.name, bytes),
        }
    }

    fn sources(&self) -> impl DoubleEndedIterator<Item = &Source> {
        self.libraries.iter().chain(self.scripts.iter().map(|(_, source)| &**source))
    }

    fn new(project: &Project, old: Option<&Self>) -> Self {
        let settings = project.settings().ok().or_else(|| Some(old?.settings.clone()));
        let settings = settings.unwrap_or_default();
        let libraries = match old.filter(|old| old.settings.libraries == settings.libraries) {
            Some(old) => old.libraries.clone(),
            None => analysis::sources(&CartFiles::default(), &settings).into(),
        };
        let mut scripts = Vec::new();
        for role in [Role::Helper, Role::Main, Role::Tests] {
            for document in project.documents().iter().filter(|it| Role::of(&it.name) == Some(role))
            {
                let (name, revision) = (&document.name, document.buffer.revision());
                let mut earlier = old.iter().flat_map(|old| &old.scripts);
                let same = earlier.find(|(at, source)| *at == revision && source.name == *name);
                scripts.push(same.cloned().unwrap_or_else(|| {
                    let script =
                        Script { name: name.clone(), text: document.buffer.text().into(), role };
                    (revision, Rc::new(Source::new(script)))
                }));
            }
        }
        Self { settings, libraries, scripts, revision: project.revision() }
    }
}
