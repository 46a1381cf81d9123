//! The Inspect tab: the top-level variables, with fields as pictures and this frame's changes marked.

use crate::blocks::Field;
use crate::gfx::Color;
use crate::messages::{old_studio as say, shorten};
use crate::old_studio::Context;
use crate::old_studio::ui::{LINE, Rect, theme};
use crate::script::Watch;

const PICTURE: (i64, i64) = (84, 168);
const LONGEST_VALUE: usize = 400;

#[derive(Default)]
pub struct InspectTab {
    frame: u64,
    now: Vec<Watch>,
    before: Vec<Watch>,
    top: i64,
}

impl InspectTab {
    pub fn draw(&mut self, cx: &mut Context, mut area: Rect) {
        let frame = cx.game.session.timeline().1;
        let last_seen = std::mem::replace(&mut self.now, cx.game.session.watches());
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.before = last_seen;
        }
        if self.now.is_empty() {
            return cx.ui.paragraph(&mut area, say::NO_VARIABLES, theme::QUIET);
        }
        cx.ui.label(area.cut_bottom(LINE), say::CHANGED_MARK, theme::QUIET);
        let earlier = |watch: &Watch| self.before.iter().find(|old| old.name == watch.name);
        let ink = |watch: &Watch| {
            if earlier(watch).is_some_and(|old| old != watch) { theme::ACCENT } else { theme::TEXT }
        };
        let fields: Vec<_> =
            self.now.iter().filter_map(|watch| Some((watch, watch.field.as_ref()?))).collect();
        let mut column = area.cut_right(if fields.is_empty() { 0 } else { PICTURE.0 });
        let most_height = (column.h / fields.len().max(1) as i64 - LINE - 4).min(PICTURE.1);
        for (watch, field) in fields {
            cx.ui.label(column.cut_top(LINE), &watch.name, ink(watch));
            let old = earlier(watch).and_then(|old| old.field.as_deref());
            draw_field(cx, &mut column, field, old, most_height);
        }
        let line = |watch: &Watch| {
            (format!("{} = {}", watch.name, shorten(&watch.text, LONGEST_VALUE)), ink(watch))
        };
        // Lists and maps come last, since their length changes and would push the rest about.
        let (long, short): (Vec<_>, Vec<_>) =
            self.now.iter().partition(|watch| watch.text.starts_with(['[', '{']));
        let lines: Vec<(String, Color)> = short.into_iter().chain(long).map(line).collect();
        cx.ui.page(area, &lines, &mut self.top);
    }
}

fn draw_field(
    cx: &mut Context,
    column: &mut Rect,
    field: &Field,
    old: Option<&Field>,
    most_height: i64,
) {
    let size_of = |field: &Field| (field.board().width(), field.board().height());
    let (width, height) = size_of(field);
    let size = (column.w / i64::from(width)).min(most_height / i64::from(height)).max(1);
    let area = column.cut_top(i64::from(height) * size + 4);
    let old = old.filter(|old| size_of(old) == (width, height));
    for (x, y) in
        (0..height.min((area.h / size) as i32)).flat_map(|y| (0..width).map(move |x| (x, y)))
    {
        let (square, name, gap) =
            (area.cell((x.into(), y.into()), size), field.get(x, y), i64::from(size > 3));
        let color = if name.is_empty() { theme::WELL } else { cx.game.session.cell_color(name) };
        cx.ui.fill(Rect { w: size - gap, h: size - gap, ..square }, color);
        if old.is_some_and(|old| old.get(x, y) != name) {
            cx.ui.outline(square, theme::ACCENT);
        }
    }
}
