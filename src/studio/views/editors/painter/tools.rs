//! The painters' tools, and the small pictures on their buttons.

use crate::cart::edit::Spot;
use crate::messages::{Text, editors as say, pictures};
use crate::studio::views::editors::grid;
use crate::studio::{theme, widgets};
use egui::{Button, Rect, Ui, Vec2, vec2};

/// Eight rows of eight pixels.
pub type Icon = &'static str;

const PEN: Icon = ".....##. ....#### ...####. ..####.. .####... .###.... #.#..... ##......";
const FILL: Icon = "..#..... ...#.... ..#.#... .#...#.. #######. .#####.# ..###..# ...#....";
const ERASER: Icon = "....##.. ...####. ..###### .#.####. #...##.. #...#... .#.#.... ..######";
const PICK: Icon = ".....### ...#.### ....#### ...#.#.. ..#.#.#. .#.#.... .##..... #.......";
const LINE: Icon = ".......# ......#. .....#.. ....#... ...#.... ..#..... .#...... #.......";
const BOX: Icon = "........ ######## #......# #......# #......# #......# ######## ........";
const FILLED: Icon = "........ ######## ######## ######## ######## ######## ######## ........";
const SELECT: Icon = "##.##.## #......# ........ #......# #......# ........ #......# ##.##.##";
pub const MIRROR: Icon = "........ ..#..#.. .##..##. ###..### ###..### .##..##. ..#..#.. ........";
pub const FLIP: Icon = "...##... ..####.. .######. ........ ........ .######. ..####.. ...##...";
pub const COPY: Icon = "#####... #...#... #....... #..##### ##.#...# ...#...# ...#...# ...#####";
pub const PASTE: Icon = "..####.. ######## #......# #.####.# #......# #.###..# #......# ########";
pub const DELETE: Icon = "...##... ######## ........ .######. .#.##.#. .#.##.#. .#.##.#. .######.";
pub const ZOOM_OUT: Icon =
    ".#####.. #.....#. #.....#. #.###.#. #.....#. #.....#. .######. .......#";
pub const ZOOM_IN: Icon = ".#####.. #.....#. #..#..#. #.###.#. #..#..#. #.....#. .######. .......#";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Pen,
    Fill,
    Eraser,
    Pick,
    Line,
    Box,
    FilledBox,
    Select,
}

impl Tool {
    /// A button for each.
    pub fn choose(&mut self, ui: &mut Ui) {
        for (tool, icon, name, tip) in [
            (Self::Pen, PEN, say::pen(), say::pen_tip()),
            (Self::Line, LINE, pictures::line(), pictures::line_tip()),
            (Self::Box, BOX, pictures::frame(), pictures::box_tip()),
            (Self::FilledBox, FILLED, pictures::filled_box(), pictures::box_tip()),
            (Self::Fill, FILL, say::fill(), say::fill_tip()),
            (Self::Eraser, ERASER, say::eraser(), say::eraser_tip()),
            (Self::Pick, PICK, say::pick(), say::pick_tip()),
            (Self::Select, SELECT, pictures::select(), pictures::select_tip()),
        ] {
            if icon_button(ui, icon, Some(*self == tool), true, name, tip) {
                *self = tool;
            }
        }
    }

    /// The cells of a line or a box that is dragged from one cell to another.
    pub fn shape(self, (from, to): (Spot, Spot)) -> Option<Vec<Spot>> {
        let is_on_edge =
            |&(x, y): &Spot| [from.0, to.0].contains(&x) || [from.1, to.1].contains(&y);
        match self {
            Self::Line => Some([vec![from], grid::line(from, to)].concat()),
            Self::Box => Some(between(from, to).filter(is_on_edge).collect()),
            Self::FilledBox => Some(between(from, to).collect()),
            _ => None,
        }
    }
}

/// Every cell of the box that has these two corners.
pub fn between(a: Spot, b: Spot) -> impl Iterator<Item = Spot> {
    (a.1.min(b.1)..=a.1.max(b.1))
        .flat_map(move |y| (a.0.min(b.0)..=a.0.max(b.0)).map(move |x| (x, y)))
}

/// True when it is clicked. `is_on` is for one that stays down.
pub fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    is_on: Option<bool>,
    is_possible: bool,
    name: Text,
    tip: Text,
) -> bool {
    const PIXEL: f32 = 2.0;
    let (colors, button) = (theme::colors(ui), Button::new("").min_size(vec2(28.0, 0.0)));
    let (button, ink) = match (is_on, is_possible) {
        (Some(true), _) => (button.fill(colors.accent), colors.well),
        (_, true) => (button, colors.text),
        (_, false) => (button, colors.faint),
    };
    let response = ui.add_enabled(is_possible, button).accessible_name(name.to_string());
    if let Some(is_on) = is_on {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_on.into()));
    }
    widgets::focus_ring(ui, &response, response.rect);
    let corner = (response.rect.center() - Vec2::splat(4.0 * PIXEL)).round();
    for (y, row) in icon.split(' ').enumerate() {
        for (x, _) in row.match_indices('#') {
            let pixel =
                Rect::from_min_size(corner + vec2(x as f32, y as f32) * PIXEL, Vec2::splat(PIXEL));
            ui.painter().rect_filled(pixel, 0, ink);
        }
    }
    let tip = if tip == Text::default() { name } else { pictures::named_tip(name, tip) };
    response.on_hover_text(tip.clone()).on_disabled_hover_text(tip).clicked()
}
