//! A lesson's Markdown, with its code and its pictures.

use super::code;
use crate::cart::CartFiles;
use crate::gfx::image;
use crate::studio::text::Language;
use crate::studio::{paint, theme, widgets};
use egui::text::LayoutJob;
use egui::{FontId, Label, Role, TextFormat, TextureHandle, TextureOptions, Ui, WidgetInfo, vec2};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::collections::HashMap;

const INDENT: f32 = 22.0;
const LINE_HEIGHT: f32 = 20.0;
const TALLEST_PICTURE: f32 = 240.0;

/// Text that has been read, and is ready to be shown.
#[derive(Default)]
pub struct Markdown(Vec<Block>);

enum Block {
    Words(Words),
    Code(Language, String),
    Picture { file: String, description: String },
    Rule,
}

#[derive(Default)]
struct Words {
    spans: Vec<(String, Manner)>,
    heading: Option<HeadingLevel>,
    /// An item's bullet or number.
    marker: Option<String>,
    depth: usize,
}

#[derive(Clone, Copy, Default)]
struct Manner {
    is_bold: bool,
    is_italic: bool,
    is_code: bool,
}

/// By file name, with the bytes that each was made from. `None` cannot be read.
#[derive(Default)]
pub struct Pictures(HashMap<String, (Vec<u8>, Option<TextureHandle>)>);

impl Markdown {
    pub fn read(source: &str) -> Self {
        let (mut page, mut words, mut manner) =
            (Self::default(), Words::default(), Manner::default());
        let mut events = Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter();
        while let Some((event, range)) = events.next() {
            match event {
                Event::Start(Tag::Heading { level, .. }) => words.heading = Some(level),
                Event::Start(Tag::Strong | Tag::TableHead) => manner.is_bold = true,
                Event::Start(Tag::Emphasis) => manner.is_italic = true,
                Event::Start(Tag::Item) => {
                    page.end(&mut words);
                    // The number as it was written, since a block of code ends a Markdown list.
                    let written = source[range].split_whitespace().next().unwrap_or("");
                    let is_number = written.starts_with(|c: char| c.is_ascii_digit());
                    words.marker = Some(if is_number { written } else { "•" }.into());
                    words.depth += 1;
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    page.end(&mut words);
                    let name = if let CodeBlockKind::Fenced(name) = &kind { &**name } else { "" };
                    let text = text_until(&mut events, TagEnd::CodeBlock);
                    page.0.push(Block::Code(Language::of(name), text.trim_end().into()));
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    page.end(&mut words);
                    let file = dest_url.trim_start_matches("./").replace("%20", " ");
                    let description = text_until(&mut events, TagEnd::Image);
                    page.0.push(Block::Picture { file, description });
                }
                Event::End(TagEnd::Strong) => manner.is_bold = false,
                Event::End(TagEnd::Emphasis) => manner.is_italic = false,
                Event::End(TagEnd::TableCell) => words.spans.push(("   ".into(), manner)),
                Event::End(TagEnd::Item) => {
                    page.end(&mut words);
                    words.depth -= 1;
                }
                Event::End(
                    TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::TableHead | TagEnd::TableRow,
                ) => {
                    page.end(&mut words);
                    manner = Manner::default();
                }
                Event::Text(text) => words.spans.push((text.to_string(), manner)),
                Event::Code(text) => {
                    words.spans.push((text.to_string(), Manner { is_code: true, ..manner }));
                }
                Event::SoftBreak => words.spans.push((" ".into(), manner)),
                Event::HardBreak => words.spans.push(("\n".into(), manner)),
                Event::Rule => page.0.push(Block::Rule),
                _ => {}
            }
        }
        page
    }

    pub fn show(&self, ui: &mut Ui, files: &CartFiles, pictures: &mut Pictures) {
        ui.spacing_mut().item_spacing.y = 8.0;
        for block in &self.0 {
            match block {
                Block::Words(words) => words.show(ui),
                Block::Code(language, text) => {
                    widgets::well(ui).show(ui, |ui| {
                        ui.take_available_width();
                        let job = code::coloured(ui, *language, text);
                        ui.add(Label::new(job).wrap().selectable(true));
                    });
                }
                Block::Picture { file, description } => pictures.show(ui, files, file, description),
                Block::Rule => _ = ui.separator(),
            }
        }
    }

    fn end(&mut self, words: &mut Words) {
        if !words.spans.is_empty() {
            let next = Words { depth: words.depth, ..Words::default() };
            self.0.push(Block::Words(std::mem::replace(words, next)));
        }
    }
}

impl Words {
    fn show(&self, ui: &mut Ui) {
        let colors = theme::colors(ui);
        let mut job = LayoutJob::default();
        for (text, manner) in &self.spans {
            job.append(text, 0.0, self.format(*manner, colors));
        }
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let corner = ui.cursor().min;
            ui.add_space(INDENT * self.depth.min(4) as f32);
            if let Some(marker) = &self.marker {
                let at = corner + vec2(INDENT * self.depth.min(4) as f32 - 6.0, 0.0);
                let font = FontId::new(theme::BODY_SIZE, theme::bold_family());
                ui.painter().text(at, egui::Align2::RIGHT_TOP, marker, font, colors.accent);
            }
            ui.add(Label::new(job).wrap().selectable(true));
        });
    }

    fn format(&self, manner: Manner, colors: &theme::Colors) -> TextFormat {
        let bold = |size| FontId::new(size, theme::bold_family());
        let (font_id, color) = match self.heading {
            Some(HeadingLevel::H1) => (bold(theme::HEADING_SIZE), colors.accent),
            Some(_) => (bold(theme::BODY_SIZE + 2.0), colors.accent),
            None if manner.is_code => (FontId::monospace(theme::CODE_SIZE), colors.call),
            None if manner.is_bold => (bold(theme::BODY_SIZE), colors.number),
            None => (FontId::proportional(theme::BODY_SIZE), colors.text),
        };
        let line_height = self.heading.is_none().then_some(LINE_HEIGHT);
        TextFormat { font_id, color, line_height, italics: manner.is_italic, ..Default::default() }
    }
}

impl Pictures {
    /// One that is missing is stood in for by its description.
    pub fn show(&mut self, ui: &mut Ui, files: &CartFiles, file: &str, description: &str) {
        let found = files.files.iter().find(|(name, _)| name.eq_ignore_ascii_case(file));
        let Some(texture) = found.and_then(|(name, bytes)| self.texture(ui, name, bytes)) else {
            ui.weak(crate::messages::studio::picture_missing(file, description));
            return;
        };
        let pixels = texture.resolution_vec2();
        let fits = (ui.available_width() / pixels.x).min(TALLEST_PICTURE / pixels.y).min(1.0);
        let response = ui.add(egui::Image::new((texture.id(), pixels * fits)));
        crate::studio::widgets::frame_picture(ui, response.rect);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description));
    }

    fn texture(&mut self, ui: &Ui, name: &str, bytes: &[u8]) -> Option<&TextureHandle> {
        if self.0.get(name).is_none_or(|(read, _)| read != bytes) {
            let texture = image::read_png(bytes).map(|picture| {
                let side = picture.width().max(picture.height());
                let image = paint::image_of(&picture.shrunk(side / 1024 + 1));
                ui.ctx().load_texture(name, image, TextureOptions::LINEAR)
            });
            self.0.insert(name.into(), (bytes.into(), texture));
        }
        self.0.get(name)?.1.as_ref()
    }
}

fn text_until<'a, T>(events: &mut impl Iterator<Item = (Event<'a>, T)>, end: TagEnd) -> String {
    let mut text = String::new();
    for (event, _) in events.take_while(|(event, _)| *event != Event::End(end)) {
        if let Event::Text(part) | Event::Code(part) = event {
            text.push_str(&part);
        }
    }
    text
}
