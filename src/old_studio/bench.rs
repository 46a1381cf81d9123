//! The editing screen: tabs on the left, and the game, its time bar and its log or lesson on the right.

use super::checks::Checks;
use super::code::CodeTab;
use super::editors::{ColoursTab, InspectTab, PiecesTab, SoundsTab, SpritesTab, VersionsTab};
use super::lesson::LessonPage;
use super::ui::{BUTTON_HEIGHT, LINE, Rect, theme, wrap};
use super::{Context, share};
use crate::cart::CartFiles;
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::old_studio::{self as say, Action};
use crate::sound::Samples;

/// Below this height, a lesson's text and a full-size game do not both fit.
const TALL: i64 = 500;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Code,
    Pieces,
    Colours,
    Sprites,
    Sounds,
    Inspect,
    Checks,
    Versions,
}

const TABS: [(Tab, &Action); 8] = [
    (Tab::Code, &say::CODE),
    (Tab::Pieces, &say::PIECES),
    (Tab::Colours, &say::COLOURS),
    (Tab::Sprites, &say::SPRITES),
    (Tab::Sounds, &say::SOUNDS),
    (Tab::Inspect, &say::INSPECT),
    (Tab::Checks, &say::CHECKS),
    (Tab::Versions, &say::VERSIONS),
];

#[derive(Default)]
pub struct Bench {
    /// Where the game is drawn.
    pub screen: Rect,
    tab: Tab,
    /// The user has given the keyboard to the game.
    playing: bool,
    /// The game is shown at half size while the user types.
    wide: bool,
    code: CodeTab,
    pieces: PiecesTab,
    colours: ColoursTab,
    sprites: SpritesTab,
    sounds: SoundsTab,
    inspect: InspectTab,
    checks: Checks,
    versions: VersionsTab,
    lesson: Option<LessonPage>,
    showing_log: bool,
    /// Lines above the end of the log.
    log_back: i64,
    /// What the game, the checks and the lesson were last given.
    loaded: CartFiles,
}

impl Bench {
    /// Only the Code tab needs the keyboard.
    pub fn game_has_keys(&self) -> bool {
        self.playing || self.tab != Tab::Code
    }

    pub fn samples(&self) -> Option<&Samples> {
        self.sounds.samples()
    }

    /// What goes on whether or not anything is drawn. True if the picture may have changed.
    pub fn work(&mut self, cx: &mut Context) -> bool {
        let changed = self.loaded != cx.project.saved;
        if changed {
            self.loaded = cx.project.saved.clone();
            let top = self.lesson.as_ref().map_or(0, |page| page.top);
            self.lesson = LessonPage::of(&self.loaded);
            self.lesson.iter_mut().for_each(|page| page.top = top);
            self.checks.start_again();
            self.versions = VersionsTab::default();
        }
        let checking = (self.lesson.is_some() || self.tab == Tab::Checks)
            && self.checks.work(&self.loaded, cx.gauges);
        let in_tab = match self.tab {
            Tab::Code => self.code.work(cx),
            Tab::Pieces => self.pieces.work(cx.gauges),
            _ => false,
        };
        changed | checking | in_tab | self.sounds.work(self.tab == Tab::Sounds)
    }

    /// `bar` is the room for the tabs and buttons.
    pub fn draw(&mut self, cx: &mut Context, mut bar: Rect, mut area: Rect, zoom: i64) {
        self.draw_bar(cx, &mut bar);
        let status = area.cut_bottom(LINE + 1);
        let narrow = (zoom > 1 || self.wide) && !self.game_has_keys();
        let side = area.cut_right(SCREEN_WIDTH as i64 / if narrow { 2 } else { 1 } + 2);
        if cx.ui.input.take(say::FOCUS_KEY) {
            (self.playing, self.tab) = (!self.game_has_keys(), Tab::Code);
        } else if cx.ui.clicked(area) || cx.ui.clicked(self.screen) {
            self.playing = cx.ui.clicked(self.screen);
        }
        self.draw_side(cx, side, narrow);
        self.draw_tab(cx, area, zoom);
        cx.ui.fill(status, theme::BAR);
        let keys = if self.game_has_keys() { say::GAME_HAS_KEYS } else { say::EDITOR_HAS_KEYS };
        cx.ui.label(
            Rect { x: status.x + 3, ..status },
            if cx.ui.tip.is_empty() { keys } else { cx.ui.tip },
            theme::QUIET,
        );
    }

    fn draw_bar(&mut self, cx: &mut Context, bar: &mut Rect) {
        bar.cut_left(6);
        for (tab, action) in TABS {
            if cx.ui.toggle(bar, action, tab == self.tab) {
                (self.tab, self.playing, self.versions) = (tab, false, VersionsTab::default());
            }
        }
        bar.cut_left(6);
        let edited = cx.project.documents.iter().any(|document| document.is_edited());

        if cx.ui.toggle(bar, &say::SAVE, edited) {
            cx.project.wants_saving = true;
        }
        if cx.ui.button(bar, &say::SHARE) {
            cx.project.wants_saving = true;
            share::offer(cx.ui);
        }
        if cx.ui.toggle(bar, &say::WIDE, self.wide) {
            (self.wide, self.tab, self.playing) = (!self.wide, Tab::Code, false);
        }
    }

    fn draw_tab(&mut self, cx: &mut Context, mut area: Rect, zoom: i64) {
        match self.tab {
            Tab::Code => {
                self.playing &= !cx.ui.input.has(say::FIND.key);
                return self.code.draw(cx, area, zoom, !self.playing);
            }
            Tab::Inspect => return self.inspect.draw(cx, area.inset(4)),
            Tab::Checks => return self.checks.draw(cx.ui, area),
            Tab::Versions => return self.versions.draw(cx, area.inset(2)),
            _ => area = area.inset(2),
        }
        cx.undo_settings();
        match (cx.project.settings(), self.tab) {
            (Ok(settings), Tab::Pieces) => self.pieces.draw(cx, area, &settings),
            (Ok(settings), Tab::Colours) => self.colours.draw(cx, area, &settings),
            (Ok(settings), Tab::Sprites) => self.sprites.draw(cx, area, &settings),
            (Ok(settings), _) => self.sounds.draw(cx, area, &settings),
            (Err(problem), _) => {
                cx.ui.paragraph(&mut area, say::FIX_SETTINGS_FIRST, theme::BAD);
                cx.ui.paragraph(&mut area, &problem.message.to_string(), theme::TEXT);
                cx.ui.paragraph(&mut area, &problem.hint.to_string(), theme::ACCENT);
                if cx.ui.button(&mut area.cut_top(BUTTON_HEIGHT), &say::SHOW_IN_CODE) {
                    self.tab = Tab::Code;
                    problem
                        .place
                        .iter()
                        .for_each(|place| self.code.go_to(place, &mut cx.project.documents));
                }
            }
        }
    }

    fn draw_side(&mut self, cx: &mut Context, mut area: Rect, narrow: bool) {
        let reading = self.lesson.is_some() && !self.game_has_keys();
        let shrink = if narrow || reading && area.h < TALL { 2 } else { 1 };
        let mut top = area.cut_top(SCREEN_HEIGHT as i64 / shrink + 2);
        let border = top.cut_left(SCREEN_WIDTH as i64 / shrink + 2);
        self.screen = border.inset(1);
        cx.ui.outline(border, if self.game_has_keys() { theme::ACCENT } else { theme::QUIET });
        cx.ui.note(say::SCREEN_TIP, self.screen);
        if !self.game_has_keys() {
            cx.ui.explain(self.screen, say::SCREEN_TIP);
        }
        let picture = if shrink == 1 {
            cx.game.session.picture()
        } else {
            cx.game.session.screen().shrunk(shrink)
        };
        cx.ui.canvas.paste(&picture, self.screen.x, self.screen.y);
        cx.game.draw_controls(cx.ui, &mut area);
        let Some(lesson) = &mut self.lesson else { return self.draw_log(cx, area) };
        let cramped = top.w == 0 && area.h < 10 * LINE;
        if cramped && !cx.game.log.borrow().is_empty() {
            return self.draw_log(cx, area);
        }
        let lines = if cramped {
            10
        } else if narrow {
            3
        } else {
            5
        };
        let checks = if top.w > 0 { top } else { area.cut_top(lines * LINE + 9) };
        self.checks.draw_in_brief(cx.ui, checks.inset(3));
        cx.ui.explain(checks, say::CHECKS.tip);
        if cx.ui.clicked(checks) {
            self.tab = Tab::Checks;
        }
        if !cx.game.log.borrow().is_empty() {
            let mut chosen = usize::from(self.showing_log);
            cx.ui.chooser(area.cut_top(BUTTON_HEIGHT), &[say::LESSON, say::LOG], &mut chosen);
            self.showing_log = chosen == 1;
        }
        if self.showing_log { self.draw_log(cx, area) } else { lesson.draw(cx.ui, area) }
    }

    fn draw_log(&mut self, cx: &mut Context, area: Rect) {
        cx.ui.fill(area.inset(1), theme::WELL);
        let (log, mut area) = (cx.game.log.borrow(), area.inset(3));
        if log.is_empty() {
            return cx.ui.paragraph(&mut area, say::EMPTY_LOG, theme::FAINT);
        }
        let lines: Vec<_> = log.iter().flat_map(|text| wrap(text, area.w - 6)).collect();
        let (shown, total) = (area.h / LINE, lines.len() as i64);
        let end = (total - shown).max(0);
        let mut top = end - self.log_back;
        cx.ui.scroll(&mut area, &mut top, (shown, total), 2);
        self.log_back = end - top;
        for line in lines.iter().skip(top as usize).take(shown as usize) {
            cx.ui.label(area.cut_top(LINE), line, theme::TEXT);
        }
    }
}
