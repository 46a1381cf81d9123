//! Finding and replacing through a cart. A search goes all the way round the file that it began in
//! before it goes on to the others.

use crate::studio::model::Project;
use crate::studio::text::Search;
use std::ops::Range;

#[derive(Default)]
pub struct Finder {
    search: Search,
    one_file: bool,
    /// The file and the place where the search began.
    origin: (String, usize),
    /// Each file that has a match, in the order of the search, and where.
    found: Vec<(String, Vec<Range<usize>>)>,
    /// The project's revision when they were found.
    revision: Option<u64>,
    replaced: Option<Replaced>,
}

/// What Replace all did.
pub struct Replaced {
    pub places: usize,
    /// Each with the revision that it was left at.
    pub files: Vec<(String, u64)>,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// Marks the matches, and leaves the cursor where it is. An empty search ends the finding.
    Highlight {
        search: Search,
        one_file: bool,
    },
    /// Selects the first match.
    Look {
        search: Search,
        one_file: bool,
    },
    Next,
    Previous,
    Replace(String),
    ReplaceAll(String),
    UndoReplaceAll,
}

type Match = (String, Range<usize>);

impl Finder {
    pub fn places_in(&self, file: &str, project: &Project) -> &[Range<usize>] {
        let found = self.found.iter().find(|(name, _)| name == file);
        found
            .filter(|_| self.revision == Some(project.revision()))
            .map_or(&[], |(_, places)| places)
    }

    pub fn count(&self) -> usize {
        self.found.iter().map(|(_, places)| places.len()).sum()
    }

    /// Which match is selected, counting from 1 through the cart's files.
    pub fn selected(&self, project: &Project) -> Option<usize> {
        let document = project.current()?;
        let places = self.places_in(&document.name, project);
        let index = places.iter().position(|place| *place == document.buffer.selection())?;
        let earlier = project.documents().iter().take_while(|other| other.name != document.name);
        let before: usize = earlier.map(|other| self.places_in(&other.name, project).len()).sum();
        Some(before + index + 1)
    }

    /// The last Replace all, until one of its files is edited.
    pub fn replaced(&self, project: &Project) -> Option<&Replaced> {
        let is_untouched = |(file, revision): &(String, u64)| {
            project.document(file).is_some_and(|it| it.buffer.revision() == *revision)
        };
        self.replaced.as_ref().filter(|replaced| replaced.files.iter().all(is_untouched))
    }

    pub fn refresh(&mut self, project: &Project) {
        let has_left = project.current().is_some_and(|current| current.name != self.origin.0);
        if self.one_file && has_left {
            self.begin_at_cursor(project);
        }
        if self.revision.replace(project.revision()) == Some(project.revision()) {
            return;
        }
        let documents = project.documents();
        let first = documents.iter().position(|it| it.name == self.origin.0).unwrap_or(0);
        let files = if self.one_file { 1 } else { documents.len() };
        self.found = (documents.iter().cycle().skip(first).take(files))
            .map(|it| (it.name.clone(), self.search.places_in(it.buffer.text())))
            .filter(|(_, places)| !places.is_empty())
            .collect();
    }

    /// Gives the match to select.
    pub(super) fn carry_out(&mut self, project: &mut Project, command: Command) -> Option<Match> {
        self.refresh(project);
        match command {
            Command::Highlight { search, one_file } => {
                if (&search, one_file) != (&self.search, self.one_file) {
                    *self = Self { search, one_file, ..Self::default() };
                    self.begin_at_cursor(project);
                }
                None
            }
            Command::Look { search, one_file } => {
                // The letters of a search come one by one, and the first few may lead elsewhere.
                let goes_on = self.selected(project).is_some() || self.found.is_empty();
                if self.search.wanted.is_empty() || !goes_on {
                    self.begin_at_cursor(project);
                }
                self.search = search;
                self.one_file = one_file;
                self.revision = None;
                self.replaced = None;
                self.refresh(project);
                self.round().into_iter().next()
            }
            Command::Next => self.step(project, 1),
            Command::Previous => self.step(project, -1),
            Command::Replace(new) => self.replace(project, &new),
            Command::ReplaceAll(new) => {
                self.replace_all(project, &new);
                None
            }
            Command::UndoReplaceAll => {
                self.replaced(project)?;
                for (file, _) in self.replaced.take()?.files {
                    project.buffer_mut(&file)?.undo();
                }
                None
            }
        }
    }

    fn begin_at_cursor(&mut self, project: &Project) {
        if let Some(document) = project.current() {
            self.origin = (document.name.clone(), document.buffer.selection().start);
            self.revision = None;
        }
    }

    /// Every match, in the order of the search.
    fn round(&self) -> Vec<Match> {
        let mut round = Vec::new();
        for (file, places) in &self.found {
            let from = if *file == self.origin.0 { self.origin.1 } else { 0 };
            let (earlier, later) = places.split_at(places.partition_point(|it| it.start < from));
            round.extend(later.iter().chain(earlier).map(|place| (file.clone(), place.clone())));
        }
        round
    }

    fn step(&mut self, project: &Project, by: isize) -> Option<Match> {
        let document = project.current()?;
        let selected = (document.name.clone(), document.buffer.selection());
        let at = self.round().iter().position(|found| *found == selected);
        if at.is_none() {
            self.begin_at_cursor(project);
            self.refresh(project);
        }
        let round = self.round();
        let index = match at {
            Some(at) => (at + round.len()).saturating_add_signed(by) % round.len(),
            None if by > 0 => 0,
            None => self.places_in(&document.name, project).len().saturating_sub(1),
        };
        round.into_iter().nth(index)
    }

    /// Replaces the match that is selected, if one is, and gives the next.
    fn replace(&mut self, project: &mut Project, new: &str) -> Option<Match> {
        let next = self.step(project, 1);
        if self.selected(project).is_none() {
            return next;
        }
        let file = project.current()?.name.clone();
        let buffer = project.buffer_mut(&file)?;
        let old = buffer.selection();
        buffer.replace(old.clone(), new);
        let moved = |at: usize| if at >= old.end { at - old.len() + new.len() } else { at };
        if self.origin.0 == file {
            self.origin.1 = moved(self.origin.1);
        }
        let (next_file, next) = next.filter(|next| *next != (file.clone(), old.clone()))?;
        let start = if next_file == file { moved(next.start) } else { next.start };
        Some((next_file, start..start + next.len()))
    }

    fn replace_all(&mut self, project: &mut Project, new: &str) {
        let mut files = Vec::new();
        for (file, _) in &self.found {
            let Some(buffer) = project.buffer_mut(file) else { continue };
            let text = self.search.replaced(buffer.text(), new);
            if text != buffer.text() {
                buffer.set_text(&text);
                files.push((file.clone(), buffer.revision()));
            }
        }
        self.replaced = (!files.is_empty()).then(|| Replaced { places: self.count(), files });
    }
}
