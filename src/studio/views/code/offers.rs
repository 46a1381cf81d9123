//! The list of names that could finish the word at the cursor.

use super::grid::Grid;
use crate::messages::code as say;
use crate::script::tools::analysis::EntryKind;
use crate::studio::model::Document;
use crate::studio::model::code::Command;
use crate::studio::text::rows;
use crate::studio::views::Cx;
use egui::{Align2, Id, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

const MOST_SHOWN: usize = 8;
const FEWEST_COLUMNS: usize = 14;
/// For the name of the key that takes an offer.
const KEY_COLUMNS: usize = 6;

/// Under the cursor, or over it where there is no room.
pub fn show(ui: &Ui, cx: &mut Cx, document: &Document, grid: &Grid, editor: &Response) {
    let Some(offers) = cx.open.code.offers(&document.buffer) else { return };
    let picked = offers.picked.unwrap_or(0);
    let caret = grid.caret(offers.word.start);
    let (above, below) = (caret.top() - grid.area.top(), grid.area.bottom() - caret.bottom());
    let height = grid.cell.y + 4.0;
    let (all, room) = (offers.entries.len(), (above.max(below) / height) as usize);
    // A last row says that the list goes on.
    let goes_on = all > MOST_SHOWN.min(room) && room > 1;
    let count = all.min(MOST_SHOWN).min(room - usize::from(goes_on));
    let first = picked - picked % count.max(1);
    let shown = || offers.entries.iter().enumerate().skip(first).take(count);
    let columns =
        shown().map(|(_, entry)| rows::width(&entry.name)).fold(FEWEST_COLUMNS, usize::max);
    let rows = count + usize::from(goes_on);
    let size = vec2((columns + KEY_COLUMNS) as f32 * grid.cell.x, rows as f32 * height);
    let left = (caret.left() - 4.0).min(grid.area.right() - size.x).max(grid.area.left());
    let top = if size.y <= below { caret.bottom() } else { caret.top() - size.y };
    let list = Rect::from_min_size(pos2(left, top), size);
    if !editor.has_focus() && !ui.rect_contains_pointer(list) {
        return cx.send(Command::CloseOffers);
    }

    let painter = ui.painter();
    painter.rect(list, 0, cx.colors.bar, (1.0, cx.colors.faint), StrokeKind::Outside);
    for (index, entry) in shown() {
        let corner = list.min + vec2(0.0, (index - first) as f32 * height);
        let row = Rect::from_min_size(corner, vec2(size.x, height));
        let option = ui.interact(row, Id::unique(("offer", index)), Sense::CLICK);
        let name = say::take_offer(entry.name.as_str());
        option.widget_info(|| {
            WidgetInfo::selected(Role::ListBoxOption, true, index == picked, &name)
        });
        if index == picked || option.hovered() {
            painter.rect_filled(row, 0, cx.colors.selection);
        }
        let color = match entry.kind {
            _ if entry.is_call() => cx.colors.call,
            EntryKind::Keyword => cx.colors.keyword,
            EntryKind::Named(_) => cx.colors.good,
            _ => cx.colors.text,
        };
        let row = row.shrink2(vec2(4.0, 0.0));
        painter.text(row.left_center(), Align2::LEFT_CENTER, &entry.name, grid.font.clone(), color);
        if index == picked {
            let (key, font) = (say::tab_key(), grid.font.clone());
            painter.text(row.right_center(), Align2::RIGHT_CENTER, key, font, cx.colors.quiet);
        }
        if option.clicked() {
            cx.send(Command::TakeOffer(index));
            editor.request_focus();
        }
    }
    if goes_on {
        let row = list.split_top_bottom_at_y(list.bottom() - height).1;
        let (words, next) = match all.saturating_sub(first + count) {
            0 => (format!("▲ {}", say::first_offers()), 0),
            left => (format!("▼ {}", say::more_offers(left)), first + count),
        };
        painter.hline(row.x_range(), row.top(), (1.0, cx.colors.faint));
        let at = row.left_center() + vec2(4.0, 0.0);
        painter.text(at, Align2::LEFT_CENTER, words, grid.font.clone(), cx.colors.quiet);
        let more = ui.interact(row, Id::unique("more offers"), Sense::CLICK);
        more.widget_info(|| WidgetInfo::labeled(Role::Button, true, say::show_more_offers()));
        if more.clicked() {
            cx.send(Command::PickOffer(next));
            editor.request_focus();
        }
    }
}
