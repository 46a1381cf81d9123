//! What the code editor does with keys and clicks: edits, offered names, jumps and dragged values.

pub mod finder;
mod mistakes;
mod names;
pub mod renaming;

pub use mistakes::line_of;
pub use names::Known;

use super::Project;
use crate::cart::{Role, Script};
use crate::messages::{Fix, Problem, Text, code as say};
use crate::script::tools::analysis::{Entry, Number};
use crate::script::tools::tidy_edits;
use crate::studio::text::{Buffer, Edit, Language, Motion, is_word, yaml_values};
use finder::Finder;
use mistakes::Mistakes;
use names::Names;
use std::ops::Range;

/// Names are offered unasked once this many letters of one are typed.
const LETTERS_BEFORE_OFFERS: usize = 2;
const MOST_JUMPS_BACK: usize = 100;

#[derive(Default)]
pub struct State {
    pub names: Names,
    pub finder: Finder,
    pub mistakes: Mistakes,
    /// A library's name, and the definition in it that was asked for.
    pub peek: Option<(String, String)>,
    pub renaming: Option<renaming::Proposed>,
    /// How often something was copied, and what it was last.
    pub copied: (u64, String),
    /// Goes up whenever the cursor should be scrolled into view.
    pub moves: u64,
    offers: Option<Offers>,
    /// The files and places that jumps to definitions began in.
    trail: Vec<(String, usize)>,
    tuning: Option<Tuning>,
}

pub struct Offers {
    pub entries: Vec<Entry>,
    /// The arrow keys have picked one, so Enter takes it.
    pub picked: Option<usize>,
    pub word: Range<usize>,
    /// The revision and the cursor that they were made for.
    made_for: (u64, usize),
}

/// A number or a colour that is being dragged.
struct Tuning {
    bytes: Range<usize>,
    revision: u64,
    has_changed: bool,
}

/// Each is about the file that is showing.
#[derive(Clone, Debug)]
pub enum Command {
    /// While names are offered, Tab, Enter and the arrow keys choose among them instead.
    Edit(Edit),
    /// Selects from one place to another, and leaves the text scrolled as it is.
    Point(usize, usize),
    Copy,
    Cut,
    Offer,
    PickOffer(usize),
    TakeOffer(usize),
    CloseOffers,
    GoToDefinition,
    GoBack,
    ClosePeek,
    GoToBracket,
    Mend(Fix),
    BeginTuning(Range<usize>),
    /// The game takes the new value at once.
    Tune(String),
    EndTuning,
    /// Changes the last digit of the number at the cursor.
    Nudge(i64),
    Find(finder::Command),
    Tidy,
    Rename(renaming::Command),
}

impl State {
    pub fn is_idle(&self) -> bool {
        self.mistakes.is_settled()
    }

    pub fn offers(&self, buffer: &Buffer) -> Option<&Offers> {
        self.offers
            .as_ref()
            .filter(|offers| offers.made_for == (buffer.revision(), buffer.cursor()))
    }

    pub fn can_go_back(&self) -> bool {
        !self.trail.is_empty()
    }
}

/// What the rest of the studio must do after one of the editor's commands.
pub enum Next {
    OpenFile(String),
    /// The file, if it is not the one that is showing.
    Save(Option<String>),
    Preview,
    Tell(Text),
    Report(Problem),
    /// It may reach into other files.
    Undo {
        redo: bool,
    },
    Rename(renaming::Command),
}

pub fn carry_out(state: &mut State, project: &mut Project, command: Command) -> Option<Next> {
    let file = project.current()?.name.clone();
    let next = Editor { state: &mut *state, project: &mut *project, file }.carry_out(command);
    state.finder.refresh(project);
    next
}

/// `number`, changed by so many steps of its last digit. `before` is the text in front of it.
pub fn stepped(number: &Number, steps: i64, before: &str) -> String {
    let scale = 10_f64.powi(number.decimals as i32);
    let value = ((number.value * scale).round() + steps as f64) / scale;
    // Rhai does not read `a--1`.
    let gap = if value < 0.0 && before.ends_with('-') { " " } else { "" };
    format!("{gap}{value:.*}", number.decimals)
}

struct Editor<'a> {
    state: &'a mut State,
    project: &'a mut Project,
    file: String,
}

impl Editor<'_> {
    fn carry_out(&mut self, command: Command) -> Option<Next> {
        match command {
            Command::Edit(edit @ (Edit::Undo | Edit::Redo)) => {
                self.state.moves += 1;
                return Some(Next::Undo { redo: matches!(edit, Edit::Redo) });
            }
            Command::Edit(edit) => self.use_key(&edit)?,
            Command::Point(anchor, cursor) => self.buffer()?.select(anchor..cursor),
            Command::Copy => self.copy()?,
            Command::Cut => {
                self.copy()?;
                self.edit(&Edit::Erase(Motion::Left))?;
            }
            Command::Offer => self.offer(0)?,
            Command::PickOffer(index) => self.state.offers.as_mut()?.picked = Some(index),
            Command::TakeOffer(index) => self.take_offer(index)?,
            Command::CloseOffers => self.state.offers = None,
            Command::GoToDefinition => return self.go_to_definition(),
            Command::GoBack => {
                let (file, at) = self.state.trail.pop()?;
                return self.show(file, at..at);
            }
            Command::ClosePeek => self.state.peek = None,
            Command::GoToBracket => self.go_to_bracket()?,
            Command::Mend(Fix { file, bytes, text }) => {
                self.project.buffer_mut(&file)?.replace(bytes.clone(), &text);
                let other_file = self.show(file.clone(), bytes.start..bytes.start + text.len());
                return Some(Next::Save(other_file.map(|_| file)));
            }
            Command::BeginTuning(bytes) => {
                let revision = self.buffer()?.revision();
                self.state.tuning = Some(Tuning { bytes, revision, has_changed: false });
            }
            Command::Tune(text) => return self.tune(text),
            Command::EndTuning => {
                return self.state.tuning.take()?.has_changed.then_some(Next::Save(None));
            }
            Command::Nudge(steps) => return self.nudge(steps),
            Command::Tidy => return self.tidy(),
            Command::Rename(command) => return Some(Next::Rename(command)),
            Command::Find(command) => {
                let (file, bytes) = self.state.finder.carry_out(self.project, command)?;
                return self.show(file, bytes);
            }
        }
        None
    }

    fn buffer(&mut self) -> Option<&mut Buffer> {
        self.project.buffer_mut(&self.file)
    }

    fn edit(&mut self, edit: &Edit) -> Option<()> {
        let language = Language::of(&self.file);
        self.buffer()?.apply(edit, language);
        self.state.moves += 1;
        Some(())
    }

    fn show(&mut self, file: String, bytes: Range<usize>) -> Option<Next> {
        self.project.buffer_mut(&file)?.select(bytes);
        self.state.moves += 1;
        (file != self.file).then_some(Next::OpenFile(file))
    }

    fn copy(&mut self) -> Option<()> {
        let text = Some(self.buffer()?.selected().to_owned()).filter(|text| !text.is_empty())?;
        self.state.copied = (self.state.copied.0 + 1, text);
        Some(())
    }

    fn use_key(&mut self, edit: &Edit) -> Option<()> {
        let offers = self.state.offers(&self.project.current()?.buffer);
        let offered = offers.map(|offers| (offers.picked, offers.entries.len()));
        match (edit, offered) {
            (Edit::Indent, Some((picked, _))) => self.take_offer(picked.unwrap_or(0)),
            (Edit::BreakLine, Some((Some(picked), _))) => self.take_offer(picked),
            (
                Edit::Move { motion: Motion::Rows { by: by @ (-1 | 1), .. }, selecting: false },
                Some((picked, count)),
            ) => {
                let next = (picked.unwrap_or(0) + count).saturating_add_signed(*by) % count;
                self.state.offers.as_mut()?.picked = Some(next);
                Some(())
            }
            (Edit::Type(_), _) | (Edit::Erase(Motion::Left), Some(_)) => {
                self.edit(edit)?;
                self.offer(LETTERS_BEFORE_OFFERS)
            }
            _ => {
                self.state.offers = None;
                self.edit(edit)
            }
        }
    }

    /// Offers names if so many letters are typed, or if they follow a dot.
    fn offer(&mut self, least_letters: usize) -> Option<()> {
        self.state.offers = None;
        let buffer = &self.project.current()?.buffer;
        let before = buffer.text()[..buffer.cursor()].trim_end_matches(is_word);
        let typed = &buffer.text()[before.len()..buffer.cursor()];
        let receiver = before.strip_suffix('.').filter(|receiver| !receiver.ends_with('.'));
        let follows_dot = receiver.is_some_and(|receiver| {
            let name = &receiver[receiver.trim_end_matches(is_word).len()..];
            !name.starts_with(|letter: char| letter.is_ascii_digit())
        });
        if typed.chars().count() < least_letters && !follows_dot {
            return None;
        }
        let known = self.state.names.of(self.project);
        known.source(&self.file)?;
        let found = known.analysis().completions(&self.file, buffer.cursor());
        let word = found.replace.start..buffer.cursor();
        // A whole word stays in the list, where it comes first, so that Tab keeps it.
        let is_other = |entry: &Entry| Some(&*entry.name) != buffer.text().get(word.clone());
        self.state.offers = found.entries.iter().any(is_other).then(|| Offers {
            entries: found.entries,
            picked: None,
            word,
            made_for: (buffer.revision(), buffer.cursor()),
        });
        Some(())
    }

    fn take_offer(&mut self, index: usize) -> Option<()> {
        let offers = self.state.offers(&self.project.current()?.buffer)?;
        let edit = Edit::Replace(offers.word.clone(), offers.entries.get(index)?.name.clone());
        self.state.offers = None;
        self.edit(&edit)
    }

    fn go_to_definition(&mut self) -> Option<Next> {
        let at = self.buffer()?.cursor();
        let known = self.state.names.of(self.project);
        let Some(entry) = known.analysis().describe(&self.file, at) else {
            return Some(Next::Tell(say::no_name_here()));
        };
        let Some(location) = entry.defined else {
            return Some(Next::Tell(say::not_defined_in_code(entry.name)));
        };
        if self.project.document(&location.file).is_none() {
            let source = known.source(&location.file)?;
            let item = source.items.iter().find(|item| item.span.contains(&location.span.start))?;
            let start = if item.comment.is_empty() { item.span.start } else { item.comment.start };
            self.state.peek = Some((location.file, source.text[start..item.span.end].into()));
            return None;
        }
        if self.state.trail.len() == MOST_JUMPS_BACK {
            self.state.trail.remove(0);
        }
        self.state.trail.push((self.file.clone(), at));
        self.show(location.file, location.span.start..location.span.start)
    }

    fn tidy(&mut self) -> Option<Next> {
        let name = Some(self.file.clone()).filter(|it| Language::of(it) == Language::Rhai)?;
        let buffer = self.buffer()?;
        match tidy_edits(&Script { name, text: buffer.text().into(), role: Role::Main }) {
            Ok(edits) => {
                buffer.replace_many(edits).is_none().then(|| Next::Tell(say::tidy_already()))
            }
            Err(problem) => {
                let at = problem.place.as_ref().map(|it| buffer.position_of(it.line, it.column))?;
                self.edit(&Edit::Select { anchor: at, cursor: at + 1 });
                Some(Next::Report(problem))
            }
        }
    }

    fn go_to_bracket(&mut self) -> Option<()> {
        let at = self.buffer()?.cursor();
        let [open, close] =
            self.state.names.of(self.project).source(&self.file)?.brackets_at(at)?;
        let to = if at < close.start { close.start } else { open.start };
        self.edit(&Edit::Select { anchor: to, cursor: to })
    }

    fn tune(&mut self, text: String) -> Option<Next> {
        let language = Language::of(&self.file);
        let text = if language == Language::Yaml { yaml_values::written(text) } else { text };
        let buffer = self.project.buffer_mut(&self.file)?;
        // After any other change, the value may no longer be where it was.
        let tuning = self.state.tuning.as_mut().filter(|it| it.revision == buffer.revision())?;
        if buffer.text().get(tuning.bytes.clone())? == text {
            return None;
        }
        let bytes = tuning.bytes.clone();
        tuning.bytes.end = bytes.start + text.len();
        let edit = if tuning.has_changed { Edit::Amend } else { Edit::Replace };
        buffer.apply(&edit(bytes, text), language);
        tuning.revision = buffer.revision();
        tuning.has_changed = true;
        Some(Next::Preview)
    }

    fn nudge(&mut self, steps: i64) -> Option<Next> {
        let document = self.project.current()?;
        let known = self.state.names.of(self.project);
        let number = known.number_at(document, document.buffer.cursor())?;
        let text = stepped(&number, steps, &document.buffer.text()[..number.span.start]);
        self.edit(&Edit::Replace(number.span, text))?;
        Some(Next::Preview)
    }
}
