//! The studio's own colours and letters, which no cart can change.

use crate::gfx::Color;
use egui::style::{HandleShape, ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin,
    RichText, Shadow, Stroke, Style, TextStyle, Ui, Visuals, vec2,
};

pub const BODY_SIZE: f32 = 15.0;
pub const CODE_SIZE: f32 = 14.0;
pub const HEADING_SIZE: f32 = 19.0;
/// The height of a button, and its least width.
pub const CONTROL_SIZE: f32 = 26.0;
const BOLD: &str = "bold";

pub struct Colors {
    /// Behind code, and anything else that is set in.
    pub well: Color32,
    pub panel: Color32,
    pub bar: Color32,
    /// A tab that is not showing.
    pub tab: Color32,
    pub button: Color32,
    pub hover: Color32,
    pub selection: Color32,
    /// Borders.
    pub line: Color32,
    /// The lighter rows and squares of a grid.
    pub stripe: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub bad_ground: Color32,
    pub keyword: Color32,
    pub call: Color32,
    pub number: Color32,
}

pub static USUAL: Colors = Colors {
    well: rgb(0x0e1020),
    panel: rgb(0x1a1e36),
    bar: rgb(0x262c4e),
    tab: rgb(0x2e355b),
    button: rgb(0x39426b),
    hover: rgb(0x505c96),
    selection: rgb(0x2f4a8c),
    line: rgb(0x39426b),
    stripe: rgb(0x262c4e),
    text: rgb(0xeceffa),
    quiet: rgb(0xaab3d8),
    faint: rgb(0x8892c0),
    accent: rgb(0xf8d33f),
    good: rgb(0x7fe08a),
    bad: rgb(0xff8c8c),
    bad_ground: rgb(0x451c2c),
    keyword: rgb(0xf78fc0),
    call: rgb(0x6fd6f0),
    number: rgb(0xffb163),
};

pub static HIGH_CONTRAST: Colors = Colors {
    well: rgb(0x000000),
    panel: rgb(0x000000),
    bar: rgb(0x101010),
    tab: rgb(0x1c1c1c),
    button: rgb(0x1c1c1c),
    hover: rgb(0x404040),
    selection: rgb(0x0030a0),
    line: rgb(0xffffff),
    stripe: rgb(0x383838),
    text: rgb(0xffffff),
    quiet: rgb(0xe8e8e8),
    faint: rgb(0xd0d0d0),
    accent: rgb(0xffff00),
    good: rgb(0x60ff60),
    bad: rgb(0xffb0b0),
    bad_ground: rgb(0x500000),
    keyword: rgb(0xffb8ff),
    call: rgb(0x60ffff),
    number: rgb(0xffd080),
};

pub fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().panel_fill == HIGH_CONTRAST.panel { &HIGH_CONTRAST } else { &USUAL }
}

pub fn color(color: Color) -> Color32 {
    rgb(color.0)
}

pub fn bold(text: impl ToString) -> RichText {
    RichText::new(text.to_string()).family(bold_family())
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name(BOLD.into())
}

/// What is the same under every theme.
pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stand in for the letters and signs that ours lack.
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    fallbacks.insert(1, "Hack".into());
    let regular: &[u8] = include_bytes!("../../assets/fonts/AtkinsonHyperlegibleNext-Regular.ttf");
    let bold: &[u8] = include_bytes!("../../assets/fonts/AtkinsonHyperlegibleNext-Bold.ttf");
    for (name, bytes, family) in
        [("regular", regular, FontFamily::Proportional), (BOLD, bold, bold_family())]
    {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

pub fn apply(context: &Context, high_contrast: bool) {
    let mut style = Style {
        text_styles: [
            (TextStyle::Small, FontId::proportional(CODE_SIZE)),
            (TextStyle::Body, FontId::proportional(BODY_SIZE)),
            (TextStyle::Button, FontId::proportional(BODY_SIZE)),
            (TextStyle::Monospace, FontId::monospace(CODE_SIZE)),
            (TextStyle::Heading, FontId::new(HEADING_SIZE, bold_family())),
        ]
        .into(),
        visuals: visuals(high_contrast),
        animation_time: 0.0,
        scroll_animation: ScrollAnimation::none(),
        ..Style::default()
    };
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(4.0, 4.0);
    spacing.button_padding = vec2(8.0, 3.0);
    spacing.interact_size = vec2(CONTROL_SIZE, CONTROL_SIZE);
    spacing.window_margin = Margin::same(16);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = 6.0;
    spacing.tooltip_width = 360.0;
    spacing.scroll = ScrollStyle { bar_width: 10.0, bar_inner_margin: 3.0, ..ScrollStyle::solid() };
    spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;
    context.set_global_style(style);
}

fn visuals(high_contrast: bool) -> Visuals {
    let colors = if high_contrast { &HIGH_CONTRAST } else { &USUAL };
    let line = Stroke::new(1.0, colors.line);
    let widget = |fill: Color32, bg_stroke: Stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: CornerRadius::ZERO,
        fg_stroke: Stroke::new(1.5, colors.text),
        expansion: 0.0,
    };
    let mut visuals = Visuals::dark();
    visuals.widgets.noninteractive = widget(colors.panel, line);
    visuals.widgets.inactive = widget(colors.button, line);
    visuals.widgets.hovered = widget(colors.hover, Stroke::new(1.0, colors.quiet));
    visuals.widgets.active = widget(colors.hover, Stroke::new(1.0, colors.accent));
    visuals.widgets.open = widget(colors.hover, line);
    if high_contrast {
        // A scroll bar's handle and a slider's rail have no border to show them by.
        visuals.widgets.inactive.bg_fill = rgb(0x707070);
    }
    visuals.selection.bg_fill = colors.selection;
    visuals.selection.stroke = Stroke::new(1.0, colors.text);
    visuals.text_cursor.stroke = Stroke::new(2.0, colors.accent);
    visuals.text_cursor.blink = false;
    visuals.code.bg_color = colors.well;
    visuals.code.corner_radius = CornerRadius::ZERO;
    visuals.weak_text_color = Some(colors.quiet);
    visuals.hyperlink_color = colors.call;
    visuals.faint_bg_color = colors.bar;
    visuals.extreme_bg_color = colors.well;
    visuals.warn_fg_color = colors.accent;
    visuals.error_fg_color = colors.bad;
    visuals.panel_fill = colors.panel;
    visuals.window_fill = colors.panel;
    visuals.window_stroke = Stroke::new(1.0, colors.quiet);
    visuals.window_corner_radius = CornerRadius::ZERO;
    visuals.menu_corner_radius = CornerRadius::ZERO;
    visuals.window_shadow = Shadow::NONE;
    visuals.popup_shadow = Shadow::NONE;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.5 };
    visuals.slider_trailing_fill = true;
    visuals
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}
