//! The first screen: every cart as a card with its picture.

use super::ui::{BUTTON_HEIGHT, LINE, Rect, Ui, columns, theme};
use super::{Which, Workspace, lesson};
use crate::cart::{Cart, CartFiles, bundled};
use crate::classroom::{glimpse, lessons};
use crate::gfx::{BlockStyle, Canvas, font};
use crate::messages::{old_studio as say, shorten};
use crate::script::Gauges;
use std::time::Duration;

const PICTURE: (i64, i64) = (106, 80);
const CARD: (i64, i64) = (124, 106);
const HEADING: i64 = 16;
const PICTURE_FRAME: u64 = 420;
const PICTURE_PATIENCE: Duration = Duration::from_millis(250);
const FIRST_GAME: &str = "kistris";

pub enum Wish {
    Play(Which),
    Edit(Which),
    Copy(Which, String),
}

#[derive(Default)]
pub struct Shelf {
    cards: Vec<Card>,
    own: Option<Vec<String>>,
    chosen: usize,
    top: i64,
}

struct Card {
    which: Which,
    group: &'static str,
    title: String,
    files: CartFiles,
    picture: Option<Canvas>,
}

impl Shelf {
    /// True if the user's own carts have come or gone. With `thorough`, their files are read again.
    pub fn refresh(&mut self, workspace: &dyn Workspace, thorough: bool) -> bool {
        let addresses = workspace.carts();
        if !thorough && self.own.as_ref() == Some(&addresses) {
            return false;
        }
        let mut games: Vec<_> = bundled::names().filter_map(bundled::cart).collect();
        games.sort_by_key(|files| files.name != FIRST_GAME);
        let games = games.into_iter().map(|files| {
            let title = Cart::load(files.clone())
                .map_or_else(|_| files.name.clone(), |cart| cart.title().into());
            (Which::BuiltIn(files.clone()), say::GAMES, title, files)
        });
        // By folder, since copies share a title. One that cannot be read says why when it is opened.
        let own = addresses.iter().map(|address| {
            let files = workspace.read(address).unwrap_or_else(|_| CartFiles {
                name: address.rsplit(['/', '\\']).next().unwrap_or("").into(),
                ..CartFiles::default()
            });
            (Which::Stored(address.clone()), say::YOUR_CARTS, files.name.clone(), files)
        });
        let lessons = lessons::all().into_iter().map(|lesson| {
            (
                Which::BuiltIn(lesson.files.clone()),
                say::LESSONS,
                format!("{}. {}", lesson.number, lesson.title),
                lesson.files,
            )
        });
        let chosen = self.cards.get(self.chosen).map(|card| card.which.clone());
        let mut old = std::mem::take(&mut self.cards);
        for (which, group, title, files) in games.chain(own).chain(lessons) {
            let picture = old
                .iter_mut()
                .find(|card| card.which == which && card.files == files)
                .and_then(|card| card.picture.take());
            self.cards.push(Card { which, group, title, files, picture });
        }
        self.chosen =
            self.cards.iter().position(|card| Some(&card.which) == chosen.as_ref()).unwrap_or(0);
        self.own = Some(addresses);
        true
    }

    /// Makes one missing picture. False when there are none.
    pub fn work(&mut self, gauges: Gauges) -> bool {
        let Some(card) = self.cards.iter_mut().find(|card| card.picture.is_none()) else {
            return false;
        };
        let played = || {
            Cart::load(card.files.clone()).map_or_else(
                |_| Canvas::screen(),
                |cart| glimpse(&cart, PICTURE_FRAME, PICTURE_PATIENCE, gauges),
            )
        };
        let goal =
            (card.group == say::LESSONS).then(|| lesson::goal(&card.files, PICTURE.1)).flatten();
        card.picture = Some(goal.unwrap_or_else(|| played().shrunk(3)));
        true
    }

    /// `head` is the bar at the top, which is drawn over the cards.
    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect, head: &mut Rect) -> Option<Wish> {
        *head = area.cut_top(BUTTON_HEIGHT + 6);
        let mut foot = area.cut_bottom(BUTTON_HEIGHT + 6);
        let opened = self.draw_cards(ui, area)
            | ui.input.take("enter")
            | ui.input.take("pad_a")
            | ui.input.take("pad_start");
        ui.fill(*head, theme::BAR);
        ui.fill(foot, theme::BAR);
        (*head, foot) = (head.inset(3), foot.inset(3));
        draw_logo(ui, head);
        let card = self.cards.get(self.chosen)?;
        let is_lesson = lessons::text_of(&card.files).is_some();
        let play = ui.button(&mut foot, &say::PLAY_THIS);
        let edit = ui.button(&mut foot, &say::EDIT);
        if ui.button(&mut foot, &say::COPY_CART) {
            ui.ask(say::NAME_THE_COPY, format!("{}-copy", card.files.name));
        }
        if ui.button(&mut foot, &say::NEW_CART) {
            ui.ask(say::NAME_THE_CART, "my-game");
        }
        ui.caption(&mut foot, "");
        ui.label(foot.cut_left(font::width(&card.title).min(180) + 8), &card.title, theme::ACCENT);
        ui.label(foot, if ui.tip.is_empty() { say::SHELF_HINT } else { ui.tip }, theme::QUIET);
        let which = || card.which.clone();
        let copy = ui.answer(say::NAME_THE_COPY).map(|name| Wish::Copy(which(), name));
        let new = ui
            .answer(say::NAME_THE_CART)
            .map(|name| Wish::Copy(Which::BuiltIn(bundled::starter()), name));
        copy.or(new)
            .or((edit || opened && is_lesson).then(|| Wish::Edit(which())))
            .or((play || opened).then(|| Wish::Play(which())))
    }

    /// True on a double click.
    fn draw_cards(&mut self, ui: &mut Ui, mut area: Rect) -> bool {
        let across = ((area.w - 6) / CARD.0).max(1);
        let places = self.places(across);
        if self.use_arrows(ui, &places) {
            let y = places[self.chosen].1;
            self.top = self.top.clamp((y + CARD.1 - area.h).min(y - HEADING), y - HEADING);
        }
        let extent = (area.h, places.last().map_or(0, |(_, y)| y + CARD.1));
        ui.scroll(&mut area, &mut self.top, extent, 36);
        let (left, mut opened) = (area.x + (area.w - across * CARD.0) / 2 + 3, false);
        for (index, (card, (x, y))) in self.cards.iter().zip(places).enumerate() {
            let face = Rect::new(left + x, area.y + y - self.top, CARD.0, CARD.1).inset(3);
            if face.y > area.y + area.h + HEADING || face.y + face.h < area.y {
                continue;
            }
            if index == 0 || self.cards[index - 1].group != card.group {
                ui.label(
                    Rect::new(face.x, face.y - HEADING, 200, HEADING - 2),
                    card.group,
                    theme::QUIET,
                );
            }
            if ui.clicked(face) && ui.clicked(area) {
                (self.chosen, opened) = (index, ui.input.double_clicked);
            }
            let chosen = index == self.chosen;
            ui.fill(
                face,
                if chosen {
                    theme::ACCENT
                } else if ui.hovers(face) {
                    theme::HOVER
                } else {
                    theme::BUTTON
                },
            );
            let window = Rect::new(face.x + 6, face.y + 5, PICTURE.0, PICTURE.1);
            ui.fill(window, theme::WELL);
            if let Some(picture) = &card.picture {
                ui.canvas.paste(picture, window.x, window.y);
            }
            let title = Rect::new(face.x + 3, window.y + window.h + 2, face.w - 4, LINE);
            let fits = card.title.chars().count() <= columns(title.w);
            let shown =
                if fits { card.title.clone() } else { shorten(&card.title, columns(title.w) - 3) };
            ui.label(title, &shown, if chosen { theme::WELL } else { theme::TEXT });
        }
        opened
    }

    /// Each card's corner. A group starts a new row.
    fn places(&self, across: i64) -> Vec<(i64, i64)> {
        let (mut places, mut y) = (Vec::new(), HEADING);
        for group in self.cards.chunk_by(|a, b| a.group == b.group) {
            let count = group.len() as i64;
            places.extend(
                (0..count).map(|index| (index % across * CARD.0, y + index / across * CARD.1)),
            );
            y += (count + across - 1) / across * CARD.1 + HEADING;
        }
        places
    }

    fn use_arrows(&mut self, ui: &mut Ui, places: &[(i64, i64)]) -> bool {
        let mut pressed =
            |key: &str| i64::from(ui.input.take(key) | ui.input.take(&format!("pad_{key}")));
        let (across, down) = (pressed("right") - pressed("left"), pressed("down") - pressed("up"));
        let Some(&(x, y)) = places.get(self.chosen) else { return false };
        let beyond = (0..places.len()).filter(|index| (places[*index].1 - y) * down > 0);
        let nearest =
            beyond.min_by_key(|index| ((places[*index].1 - y).abs(), (places[*index].0 - x).abs()));
        self.chosen = nearest
            .unwrap_or(self.chosen.saturating_add_signed(across as isize).min(places.len() - 1));
        (across, down) != (0, 0)
    }
}

fn draw_logo(ui: &mut Ui, head: &mut Rect) {
    let mark = head.cut_left(30);
    for (cell, color) in [
        ((1, 0), theme::ACCENT),
        ((0, 1), theme::KEYWORD),
        ((1, 1), theme::CALL),
        ((2, 1), theme::GOOD),
    ] {
        let square = mark.cell(cell, 8);
        BlockStyle::Shaded.draw(&mut ui.canvas, square.x, square.y, 8, color);
    }
    font::draw(&mut ui.canvas, "Minobox", head.x, head.y - 1, 2, theme::TEXT);
}
