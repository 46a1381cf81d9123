//! A lesson's text, read from Markdown and shown beside the code.

use super::code::colouring::Language;
use super::code::layout::{self, Row};
use super::ui::{LINE, Rect, Ui, columns, theme};
use crate::cart::CartFiles;
use crate::classroom::lessons;
use crate::gfx::{Canvas, Color, image};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use std::ops::Range;

const PICTURE_LINES: i64 = 8;

#[derive(Default)]
pub struct LessonPage {
    text: String,
    colors: Vec<Color>,
    code_blocks: Vec<Range<usize>>,
    /// With the byte at which it stands.
    picture: Option<(usize, Canvas)>,
    rows: (usize, Vec<Row>),
    pub top: i64,
}

impl LessonPage {
    pub fn of(files: &CartFiles) -> Option<Self> {
        let (source, mut page) = (lessons::text_of(files)?, Self::default());
        let (mut inks, mut language) = (vec![theme::TEXT], None);
        let mut events = Parser::new(&source).into_offset_iter();
        while let Some((event, range)) = events.next() {
            let ink = inks.last().copied().unwrap_or(theme::TEXT);
            match event {
                Event::Start(Tag::Heading { .. }) => inks.push(theme::ACCENT),
                Event::Start(Tag::Strong | Tag::Emphasis) => inks.push(theme::NUMBER),
                Event::Start(Tag::Item) => {
                    page.end_paragraph();
                    // The number as it was written, since a code block ends a Markdown list.
                    page.push(
                        &format!("{} ", source[range].split_whitespace().next().unwrap_or("-")),
                        theme::ACCENT,
                    );
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    page.end_paragraph();
                    language = Some(if let CodeBlockKind::Fenced(name) = kind {
                        Language::of(&name)
                    } else {
                        Language::Plain
                    });
                }
                Event::Start(Tag::Image { .. }) => {
                    events.find(|(event, _)| *event == Event::End(TagEnd::Image));
                    page.add_picture(files);
                }
                Event::End(TagEnd::Strong | TagEnd::Emphasis) => drop(inks.pop()),
                Event::End(
                    TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::Item,
                ) => {
                    (inks, language) = (vec![theme::TEXT], None);
                    page.end_paragraph();
                }
                Event::Text(text) => match language {
                    Some(language) => {
                        page.code_blocks.push(page.text.len()..page.text.len() + text.len());
                        page.text.push_str(&text);
                        page.colors.extend(language.colors(&text));
                    }
                    None => page.push(&text, ink),
                },
                Event::Code(text) => page.push(&text, theme::CALL),
                Event::SoftBreak => page.push(" ", ink),
                Event::HardBreak => page.push("\n", ink),
                _ => {}
            }
        }
        Some(page)
    }

    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect) {
        let (across, shown) = (columns(area.w - 10), area.h / LINE);
        if self.rows.0 != across {
            self.rows = (across, layout::rows(&self.text, across, 0));
        }
        let rows = &self.rows.1;
        ui.scroll(&mut area, &mut self.top, (shown, rows.len() as i64), 3);
        let mut page = Canvas::new(area.w as usize, (shown * LINE) as usize);
        page.clear(theme::PANEL);
        for (y, row) in (0..shown).map(|row| row * LINE).zip(rows.iter().skip(self.top as usize)) {
            if self.code_blocks.iter().any(|block| block.contains(&row.bytes.start)) {
                page.fill_rect(0, y, area.w, LINE, theme::WELL);
            }
            row.draw(&mut page, &self.text, &self.colors, (3, y + 1), 1);
            ui.note(&self.text[row.bytes.clone()], area);
        }
        if let Some((at, picture)) = &self.picture {
            page.paste(
                picture,
                (area.w - picture.width()) / 2,
                (layout::row_of(rows, *at) as i64 - self.top) * LINE,
            );
        }
        ui.canvas.paste(&page, area.x, area.y);
    }

    fn push(&mut self, text: &str, color: Color) {
        self.text.push_str(text);
        self.colors.resize(self.text.len(), color);
    }

    fn end_paragraph(&mut self) {
        while !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.push("\n", theme::TEXT);
        }
    }

    fn add_picture(&mut self, files: &CartFiles) {
        if let Some(goal) = goal(files, PICTURE_LINES * LINE).filter(|_| self.picture.is_none()) {
            self.picture = Some((self.text.len(), goal));
            self.push(&"\n".repeat(PICTURE_LINES as usize + 1), theme::TEXT);
        }
    }
}

/// The lesson's picture, shrunk to at most `height`.
pub fn goal(files: &CartFiles, height: i64) -> Option<Canvas> {
    let picture = image::read_png(files.files.get(lessons::GOAL)?)?;
    let shrink = ((picture.height() + height - 1) / height)
        .max((picture.width() * 3 + 4 * height - 1) / (4 * height + 4));
    Some(picture.shrunk(shrink.max(1)))
}
