//! The Code tab: a pane for each file, with finding, completion, help and marked mistakes.

mod assist;
pub mod colouring;
pub mod layout;
mod pane;
mod typing;

use super::Context;
use super::project::Document;
use super::ui::{BUTTON_HEIGHT, LINE, Rect, Stroke, Ui, theme};
use crate::cart::{CartFiles, Role, archive};
use crate::messages::{Place, Problem, old_studio as say};
use crate::script;
use assist::Offer;
use colouring::Language;
use pane::Pane;
use std::collections::HashMap;

/// How long typing must stop before the text is checked.
const QUIET_FRAMES: u32 = 50;
const OFFERS_SHOWN: usize = 6;
const STRIP_LINES: i64 = 4;

#[derive(Default)]
pub struct CodeTab {
    file: usize,
    panes: HashMap<String, Pane>,
    /// What is being looked for, and whether typing replaces it.
    finding: Option<(String, bool)>,
    offers: Vec<Offer>,
    /// The arrow keys have picked an offer, so Enter takes it.
    picked: Option<usize>,
    problems: Vec<Problem>,
    checked: CartFiles,
    quiet_frames: u32,
}

impl CodeTab {
    /// Looks for mistakes in the text as edited. True while there is more to do or show.
    pub fn work(&mut self, cx: &Context) -> bool {
        self.quiet_frames =
            if cx.ui.input.strokes.is_empty() { self.quiet_frames.saturating_add(1) } else { 0 };
        let files = self.quiet_frames.is_multiple_of(QUIET_FRAMES) && self.quiet_frames > 0;
        let Some(files) =
            files.then(|| cx.project.as_edited()).filter(|files| *files != self.checked)
        else {
            return false;
        };
        (self.problems, self.checked) = (script::check(files.clone(), cx.gauges), files);
        true
    }

    pub fn go_to(&mut self, place: &Place, documents: &mut [Document]) {
        if let Some(file) = documents.iter().position(|document| document.name == place.file) {
            let buffer = &mut documents[file].buffer;
            buffer.move_to(buffer.position_of(place.line, place.column), false);
            self.file = file;
            self.pane(&documents[file]).follow_cursor = true;
        }
    }

    /// The tab takes the keys that it uses only when it is `focused`.
    pub fn draw(&mut self, cx: &mut Context, mut area: Rect, zoom: i64, focused: bool) {
        self.draw_files(cx, &mut area);
        if self.finding.is_some() {
            self.draw_finder(cx, area.cut_top(BUTTON_HEIGHT), focused);
        }
        if focused && self.finding.is_none() {
            for stroke in std::mem::take(&mut cx.ui.input.strokes) {
                self.use_stroke(cx, &stroke);
            }
        }
        if cx.ui.clicked(area) {
            self.finding = None;
        }
        let strip = area.cut_bottom(STRIP_LINES * LINE + 4);
        let problems = self.current_problems(cx);
        let document = &mut cx.project.documents[self.file];
        let marks: Vec<_> = problems
            .iter()
            .filter(|problem| {
                problem.place.as_ref().is_some_and(|place| place.file == document.name)
            })
            .collect();
        let offers = self.offers_area(area, document);
        if let Some((_, y)) = cx.ui.dragged(offers).filter(|_| cx.ui.input.clicked) {
            self.complete(document, self.first_offer() + (y / LINE) as usize);
            cx.ui.input.grip = None;
        } else if cx.ui.input.clicked || !focused {
            self.offers.clear();
        }
        self.pane(document).draw(cx.ui, area, document, &marks, (zoom, focused));
        self.draw_offers(cx.ui, self.offers_area(area, document));
        self.draw_strip(cx, strip, &problems);
    }

    fn pane(&mut self, document: &Document) -> &mut Pane {
        self.panes.entry(document.name.clone()).or_default()
    }

    fn draw_files(&mut self, cx: &mut Context, area: &mut Rect) {
        let mut row = area.cut_top(BUTTON_HEIGHT);
        if cx.ui.button_on_right(&mut row, &say::FIND) {
            self.finding =
                Some((self.finding.take().map(|(text, _)| text).unwrap_or_default(), true));
        }
        if cx.ui.button_on_right(&mut row, &say::ADD_FILE) {
            cx.ui.ask(say::NAME_THE_FILE, "helpers");
        }
        if let Some(name) = cx.ui.answer(say::NAME_THE_FILE) {
            self.add_file(
                cx,
                if Role::of(&name).is_some() { name } else { format!("{name}.rhai") },
            );
        }
        if cx.project.documents.is_empty() {
            cx.project.document("main.rhai");
        }
        let tab = |document: &Document| {
            format!(
                "{}{}",
                document.name.trim_end_matches(".rhai"),
                if document.is_edited() { "*" } else { "" }
            )
        };
        let names: Vec<_> = cx.project.documents.iter().map(tab).collect();
        cx.ui.tabs(row, area, &names, &mut self.file);
    }

    fn add_file(&mut self, cx: &mut Context, name: String) {
        let taken = cx
            .project
            .documents
            .iter()
            .any(|document| document.name.to_lowercase() == name.to_lowercase());
        let is_text = matches!(Role::of(&name), Some(Role::Helper | Role::Tests | Role::Settings))
            || name.ends_with(".md");
        if taken || !is_text || !archive::is_plain_name(&name) {
            cx.ui.report::<()>(Err(if taken {
                say::name_taken(name)
            } else {
                say::bad_file_name(name)
            }));
            return;
        }
        cx.project.save(&name, cx.workspace, cx.ui);
        self.go_to(&Place::new(&name, "", 1, 1), &mut cx.project.documents);
    }

    fn draw_finder(&mut self, cx: &mut Context, mut row: Rect, focused: bool) {
        let Some((mut text, mut suggested)) = self.finding.take() else { return };
        let before = text.clone();
        let closed = cx.ui.button_on_right(&mut row, &say::CLOSE);
        let next = cx.ui.button_on_right(&mut row, &say::NEXT);
        let kept = if focused { Vec::new() } else { std::mem::take(&mut cx.ui.input.strokes) };
        cx.ui.text_field(row, &mut text, &mut suggested);
        cx.ui.input.strokes.extend(kept);
        if !text.is_empty() && (next || text != before) && !self.find(cx, &text, next) {
            cx.ui.tell(say::not_found(&text));
        }
        self.finding = (!closed).then_some((text, suggested));
    }

    /// Goes on into the other files, and round to where it began.
    fn find(&mut self, cx: &mut Context, wanted: &str, past_selection: bool) -> bool {
        let (documents, wanted) = (&mut cx.project.documents, wanted.to_ascii_lowercase());
        let selection = documents[self.file].buffer.selection();
        let start = if past_selection { selection.end } else { selection.start };
        let found = (0..=documents.len()).find_map(|step| {
            let (file, start) =
                ((self.file + step) % documents.len(), if step == 0 { start } else { 0 });
            Some((
                file,
                start
                    + documents[file].buffer.text()[start..].to_ascii_lowercase().find(&wanted)?,
            ))
        });
        let Some((file, at)) = found else { return false };
        documents[file].buffer.select(at..at + wanted.len());
        self.file = file;
        self.pane(&documents[file]).follow_cursor = true;
        true
    }

    fn use_stroke(&mut self, cx: &mut Context, stroke: &Stroke) {
        let document = &mut cx.project.documents[self.file];
        let (language, offered) = (Language::of(&document.name), self.offers.len());
        let mut least_letters = None;
        match *stroke {
            Stroke::Text(ref text) => {
                typing::type_text(&mut document.buffer, text, language);
                least_letters = Some(2);
            }
            Stroke::Key { name: "space", ctrl: true, .. } => least_letters = Some(0),
            Stroke::Key { name: "down", .. } if offered > 0 => {
                return self.picked = Some((self.picked.unwrap_or(0) + 1) % offered);
            }
            Stroke::Key { name: "up", .. } if offered > 0 => {
                return self.picked = Some((self.picked.unwrap_or(0) + offered - 1) % offered);
            }
            Stroke::Key { name, .. }
                if offered > 0 && (name == "tab" || name == "enter" && self.picked.is_some()) =>
            {
                self.complete(document, self.picked.unwrap_or(0));
            }
            Stroke::Key { name, ctrl, shift } => {
                let used = self.pane(document).move_by_rows(document, name, shift)
                    || typing::press(
                        &mut document.buffer,
                        (name, ctrl, shift),
                        language,
                        cx.workspace,
                    );
                if !used && name != "escape" {
                    return;
                }
            }
        }
        self.pane(document).follow_cursor = true;
        let color = least_letters.and_then(|_| self.pane(document).color_before_cursor(document));
        let in_code = language == Language::Rhai
            && !color.is_some_and(|color| [colouring::COMMENT, colouring::QUOTED].contains(&color));
        let (buffer, word) = (&document.buffer, document.buffer.word_at(document.buffer.cursor()));
        let before = &buffer.text()[..word.start];
        let is_method = assist::follows_dot(before)
            && !before.trim_end_matches('.').ends_with(|c: char| c.is_ascii_digit());
        let wanted = in_code
            && least_letters
                .is_some_and(|least| is_method || buffer.cursor() - word.start >= least);
        self.offers = if wanted {
            assist::offers(&cx.project.documents[self.file], &cx.project.documents)
        } else {
            Vec::new()
        };
        self.picked = None;
    }

    fn complete(&mut self, document: &mut Document, offer: usize) {
        if let Some(offer) = std::mem::take(&mut self.offers).get(offer) {
            let buffer = &mut document.buffer;
            buffer.replace(buffer.word_at(buffer.cursor()).start..buffer.cursor(), &offer.name);
        }
    }

    fn first_offer(&self) -> usize {
        (self.picked.unwrap_or(0) + 1).saturating_sub(OFFERS_SHOWN)
    }

    /// Under the cursor, or over it where there is no room.
    fn offers_area(&self, pane: Rect, document: &Document) -> Rect {
        let caret = self.panes.get(&document.name).map_or(pane, |pane| pane.caret);
        let (w, h) = (130, self.offers.len().min(OFFERS_SHOWN) as i64 * LINE);
        let below = caret.y + caret.h + 1;
        Rect::new(
            caret.x.min(pane.x + pane.w - w),
            if below + h > pane.y + pane.h { caret.y - h } else { below },
            w,
            h,
        )
    }

    fn draw_offers(&self, ui: &mut Ui, mut area: Rect) {
        for (index, offer) in
            self.offers.iter().enumerate().skip(self.first_offer()).take(OFFERS_SHOWN)
        {
            let mut row = area.cut_top(LINE);
            let chosen = index == self.picked.unwrap_or(0);
            ui.fill(row, if chosen { theme::SELECTION } else { theme::BAR });
            ui.label(row.cut_right(20), if chosen { say::TAB_KEY } else { "" }, theme::QUIET);
            row.cut_left(2);
            ui.label(
                row,
                &offer.name,
                if offer.call.is_some() { theme::CALL } else { theme::TEXT },
            );
        }
    }

    /// The game's own problem first. One whose line has been edited since is left out.
    fn current_problems(&self, cx: &Context) -> Vec<Problem> {
        let still_there = |place: &Place| {
            let document = cx.project.documents.iter().find(|document| document.name == place.file);
            document.is_none_or(|document| {
                Place::new(&place.file, document.buffer.text(), place.line, place.column).quote
                    == place.quote
            })
        };
        let all = cx.game.session.problem().into_iter().chain(&self.problems);
        all.filter(|problem| problem.place.as_ref().is_none_or(still_there)).cloned().collect()
    }

    /// Help for what is being typed, or else the nearest mistake.
    fn draw_strip(&mut self, cx: &mut Context, strip: Rect, problems: &[Problem]) {
        let document = &cx.project.documents[self.file];
        let line = document.buffer.text()[..document.buffer.cursor()].matches('\n').count() + 1;
        let here = problems.iter().find(|problem| {
            problem
                .place
                .as_ref()
                .is_some_and(|place| (&place.file, place.line) == (&document.name, line))
        });
        let offered = self.offers.get(self.picked.unwrap_or(0)).and_then(|offer| offer.call);
        let problem = here.or(problems
            .first()
            .filter(|_| cx.game.session.problem().is_some() && !document.is_edited()));
        let call = assist::call_at(&document.buffer)
            .filter(|_| problem.is_none() && Language::of(&document.name) == Language::Rhai);
        let mut area = strip.inset(2);
        if let Some(call) = offered.or(call) {
            cx.ui.paragraph(&mut area, call.usage, theme::CALL);
            cx.ui.paragraph(&mut area, &call.help().to_string(), theme::TEXT);
        } else if let Some(problem) = problem.or(problems.first()) {
            cx.ui.fill(strip, theme::BAD_GROUND);
            cx.ui.explain(strip, say::GO_TO_PROBLEM);
            let place = problem
                .place
                .as_ref()
                .map_or_else(String::new, |place| format!("{}:{}: ", place.file, place.line));
            cx.ui.paragraph(&mut area, &format!("{place}{}", problem.message), theme::TEXT);
            cx.ui.paragraph(&mut area, &problem.hint.to_string(), theme::ACCENT);
            if let Some(place) = problem.place.as_ref().filter(|_| cx.ui.clicked(strip)) {
                self.go_to(place, &mut cx.project.documents);
            }
        } else {
            cx.ui.paragraph(&mut area, say::CODE_HINT, theme::QUIET);
        }
    }
}
