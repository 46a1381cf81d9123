//! Where the lesson, the tabs and the game go, for the room there is.

use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::Text;
use crate::studio::model::{Preferences, Tab};
use crate::studio::theme;
use egui::{
    CursorIcon, EventFilter, Id, Key, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

/// Between panes, where they are dragged.
pub const GAP: f32 = 8.0;
/// Round the game, for the line that shows whether it has the keys.
pub const BORDER: f32 = 3.0;
/// Sixty columns of code with their margin.
const CODE_WIDTH: f32 = 620.0;
const LEAST_CODE_WIDTH: f32 = 260.0;
const LESSON_WIDTH: (f32, f32) = (300.0, 460.0);
const LEAST_PANE_WIDTH: f32 = 200.0;
/// The time bar's buttons need this much.
const SIDE_WIDTH: f32 = 326.0;
const NARROW_SIDE_WIDTH: f32 = 240.0;
/// For the time bar and some lines of the checks or the log.
const BELOW_GAME: f32 = 260.0;
/// For the time bar alone.
pub const LEAST_BELOW_GAME: f32 = 84.0;
/// What a tab needs that is only a list.
const LIST_WIDTH: f32 = 420.0;
const KEY_STEP: f32 = 20.0;

pub struct Layout {
    /// Without room for a column of its own, a lesson goes under the game.
    pub lesson: Option<Rect>,
    pub tab: Rect,
    pub side: Rect,
}

pub struct Wishes<'a> {
    pub preferences: &'a Preferences,
    /// The one that the room is shared out for.
    pub tab: Tab,
    pub has_lesson: bool,
    pub is_wide: bool,
    pub pixels_per_point: f32,
}

impl Layout {
    pub fn new(room: Rect, wishes: &Wishes) -> Self {
        let least_for_three = LESSON_WIDTH.0 + CODE_WIDTH + SIDE_WIDTH + 2.0 * GAP;
        let has_column = wishes.has_lesson && !wishes.is_wide && room.width() >= least_for_three;
        let for_lesson = if has_column { LESSON_WIDTH.0 + GAP } else { 0.0 };
        let most = (room.width() - for_lesson - LEAST_CODE_WIDTH - GAP).max(room.width() / 3.0);
        let side = match wishes.preferences.game_width {
            _ if wishes.is_wide && !wishes.has_lesson => NARROW_SIDE_WIDTH,
            Some(width) if !wishes.is_wide => width.max(LEAST_PANE_WIDTH),
            _ => usual_side_width(room, for_lesson, wishes),
        };
        let (mut tab, side) = split(room, room.right() - side.min(most) - GAP);
        let lesson = has_column.then(|| {
            let usual = (tab.width() - CODE_WIDTH - 50.0).clamp(LESSON_WIDTH.0, LESSON_WIDTH.1);
            let width = wishes.preferences.lesson_width.unwrap_or(usual).max(LEAST_PANE_WIDTH);
            let lesson;
            (lesson, tab) =
                split(tab, tab.left() + width.min(tab.width() - LEAST_CODE_WIDTH - GAP));
            lesson
        });
        Self { lesson, tab, side }
    }
}

/// The largest whole scale of the game that leaves the others their room.
fn usual_side_width(room: Rect, for_lesson: f32, wishes: &Wishes) -> f32 {
    let game = vec2(SCREEN_WIDTH as f32, SCREEN_HEIGHT as f32) / wishes.pixels_per_point;
    let lesson_is_below = wishes.has_lesson && for_lesson == 0.0;
    // What the tab needs, the game's largest share of the width, and what it leaves below itself.
    let (needed, share, below) = match wishes.tab {
        _ if lesson_is_below => (CODE_WIDTH, 0.45, 2.0 * BELOW_GAME),
        // A lesson's text and its checks keep their places in every tab.
        _ if wishes.has_lesson => (CODE_WIDTH, 0.45, BELOW_GAME),
        Tab::Pieces | Tab::Sprites | Tab::Tilemaps | Tab::Sounds => (CODE_WIDTH, 0.45, BELOW_GAME),
        Tab::Code => (CODE_WIDTH, 0.52, BELOW_GAME),
        Tab::Colours | Tab::Inspect | Tab::Checks | Tab::Versions => {
            (LIST_WIDTH, 0.6, LEAST_BELOW_GAME + 2.0 * BORDER)
        }
    };
    let spare = room.width() - for_lesson - needed - GAP;
    let height = room.height() - below;
    let scale = (spare.min(room.width() * share) / game.x).min(height / game.y).floor().max(1.0);
    let least = if lesson_is_below { spare.clamp(SIDE_WIDTH, LESSON_WIDTH.1) } else { SIDE_WIDTH };
    let is_narrow = room.width() < 2.4 * SIDE_WIDTH && spare < SIDE_WIDTH;
    let least = if is_narrow { NARROW_SIDE_WIDTH } else { least };
    ((game.x * scale).ceil() + 2.0 * BORDER).max(least)
}

/// What lies left of `x`, and what lies a gap to the right of it.
fn split(room: Rect, x: f32) -> (Rect, Rect) {
    let x = x.round().max(room.left());
    (room.with_max_x(x), room.with_min_x((x + GAP).min(room.right())))
}

/// Nothing that is drawn inside can leave `rect`, or move what lies beside it.
pub fn pane<T>(ui: &mut Ui, rect: Rect, name: &str, inside: impl FnOnce(&mut Ui) -> T) -> T {
    let rect = Rect::from_min_max(rect.min, rect.max.max(rect.min));
    let builder = UiBuilder::new().scope_id(Id::unique(name)).max_rect(rect);
    let mut child = ui.new_child(builder.layout(egui::Layout::top_down(egui::Align::Min)));
    child.set_clip_rect(rect.expand(2.0).intersect(ui.clip_rect()));
    inside(&mut child)
}

/// What the user did with the gap between two panes.
pub enum Dragged {
    /// Its left edge is there for now.
    To(f32),
    /// ...and stays there.
    Settled(f32),
    Reset,
}

/// The gap to the right of `left`.
pub fn splitter(ui: &Ui, left: Rect, id: &str, name: Text) -> Option<Dragged> {
    let gap = Rect::from_min_size(left.right_top(), vec2(GAP, left.height()));
    let response = ui.interact(gap, Id::unique(id), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, &name));
    let is_lit = response.hovered() || response.dragged() || response.has_focus();
    let (colors, height) = (theme::colors(ui), if is_lit { gap.height() } else { 32.0 });
    let grip = Rect::from_center_size(pos2(gap.center().x, gap.center().y), vec2(2.0, height));
    ui.painter().rect_filled(grip, 0, if is_lit { colors.accent } else { colors.faint });
    let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    let pointer = ui.ctx().pointer_interact_pos().map(|at| at.x - GAP / 2.0);
    if response.double_clicked() {
        return Some(Dragged::Reset);
    } else if response.drag_stopped() {
        return pointer.map(Dragged::Settled);
    } else if response.dragged() {
        return pointer.map(Dragged::To);
    } else if !response.has_focus() {
        return None;
    }
    let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key: Key| ui.input(|input| input.num_presses(key)) as f32;
    let steps = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    (steps != 0.0).then(|| Dragged::Settled(left.right() + steps * KEY_STEP))
}
