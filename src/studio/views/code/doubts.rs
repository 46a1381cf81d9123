//! The places that a rename is not sure of.

use crate::messages::{Text, code, renaming as say, studio};
use crate::studio::model::code::Command as Code;
use crate::studio::model::code::renaming::{Command as Rename, Proposed};
use crate::studio::model::{Command, Tab};
use crate::studio::views::Cx;
use egui::{Color32, Frame, Id, Label, Modal, RichText, ScrollArea, Ui, vec2};

const WIDTH: f32 = 720.0;
/// For the title, the explanation, the buttons and the margins.
const FRAME_HEIGHT: f32 = 210.0;
/// Of each kind that has nothing to tick.
const MOST_LISTED: usize = 50;

pub fn show(ui: &Ui, cx: &mut Cx) {
    let Some(proposed) = &cx.open.code.renaming else { return };
    let (id, screen) = (Id::unique("doubts"), ui.ctx().content_rect().size());
    let title = say::rename_to(proposed.target.name.as_str(), proposed.new.as_str());
    let area = Modal::default_area(id).fade_in(false).accessible_name(title.to_string());
    let modal = Modal::new(id).area(area).frame(Frame::popup(ui.style()).inner_margin(14));
    let shown = modal.backdrop_color(Color32::from_black_alpha(150)).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH.min(screen.x - 40.0).max(80.0));
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.heading(title);
        ui.label(say::doubts_explained(proposed.renaming.edits.len()));
        let height = (screen.y - FRAME_HEIGHT).max(40.0);
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.auto_shrink([false, true]).show(ui, |ui| places(ui, cx, proposed));
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            if ui.button(say::rename_anyway()).clicked() {
                cx.send(Code::Rename(Rename::Confirm));
            }
            if ui.button(studio::cancel()).clicked() {
                cx.send(Code::Rename(Rename::Cancel));
            }
        });
    });
    // A stray click must not throw the ticks away.
    if shown.should_close() && !shown.backdrop_response.clicked() {
        cx.send(Code::Rename(Rename::Cancel));
    }
}

/// Together under each reason.
fn places(ui: &mut Ui, cx: &mut Cx, proposed: &Proposed) {
    let (doubts, mut reasons) = (&proposed.renaming.doubts, Vec::<&Text>::new());
    for doubt in doubts {
        if !reasons.contains(&&doubt.why) {
            reasons.push(&doubt.why);
        }
    }
    for why in reasons {
        ui.add_space(4.0);
        ui.colored_label(cx.colors.accent, why.clone());
        let mut alike = doubts.iter().enumerate().filter(|(_, doubt)| doubt.why == *why);
        for (count, (index, doubt)) in (1..).zip(alike.by_ref()) {
            let place = &doubt.place;
            ui.horizontal(|ui| {
                if doubt.edit.is_some() {
                    let name = say::rename_here(&place.file, place.line.to_string());
                    let tick = ui.checkbox(&mut proposed.meant[index].clone(), "");
                    if tick.accessible_name(name.to_string()).clicked() {
                        cx.send(Code::Rename(Rename::Toggle(index)));
                    }
                }
                let link = ui.link(format!("{}:{}", place.file, place.line));
                if link.on_hover_text(say::look_first()).clicked() {
                    cx.send(Code::Rename(Rename::Cancel));
                    cx.send(Command::Many(vec![
                        Command::ShowTab(Tab::Code),
                        Command::GoTo(place.clone()),
                    ]));
                }
                ui.add(Label::new(RichText::new(place.quote.trim()).monospace()).truncate());
            });
            if doubt.edit.is_none() && count == MOST_LISTED {
                break;
            }
        }
        if let left @ 1.. = alike.count() {
            ui.colored_label(cx.colors.quiet, code::more_offers(left));
        }
    }
}
