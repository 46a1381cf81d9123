//! Which class is marked, from which hand-ins and roster, and by what.

use crate::cart::{CartFiles, Role, bundled};
use crate::classroom::lessons;
use crate::messages::{Text, classroom, grading as say, shorten};
use crate::studio::model::grading::{Class, Command as Grading, State, Subject};
use crate::studio::model::{Command, Dialog, Model};
use crate::studio::{theme, widgets};
use egui::{RichText, ScrollArea, Ui};

const LONGEST_TITLE: usize = 40;

#[derive(Default)]
pub struct Choices {
    /// Each lesson's number and title.
    lessons: Vec<(usize, String)>,
}

impl Choices {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, state: &State, commands: &mut Vec<Command>) {
        let class = state.classes.open();
        line(ui, say::hand_ins(), |ui| {
            if ui.button(say::open_hand_ins()).clicked() {
                commands.push(Command::Browse(None));
            }
            if !state.classes.all.is_empty() {
                ui.menu_button(say::classes(), |ui| classes(ui, state, commands));
            }
            downloads(ui, class, commands);
        });
        if state.has_unplaced_work() {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::colors(ui).accent, say::late_or_new());
                for (label, is_late_work) in [(say::add_as_late(), true), (say::new_class(), false)]
                {
                    if widgets::main_button(ui, label, Text::default()).clicked() {
                        commands.push(Grading::Place { is_late_work }.into());
                    }
                }
            });
        }
        line(ui, say::lesson(), |ui| {
            let subject = class.and_then(|class| class.subject.as_ref());
            commands.extend(self.subject_chosen(ui, model, subject).map(Command::from));
        });
        line(ui, say::roster(), |ui| {
            if ui.button(say::open_roster()).clicked() {
                commands.push(Command::Browse(None));
            }
            let Some(file) = class.and_then(|class| class.roster.as_ref()) else {
                return hint(ui, say::drop_roster());
            };
            ui.label(say::roster_of(file, state.roster.as_ref().map_or(0, |it| it.pupil_count())));
            if ui.button(say::forget_roster()).clicked() {
                commands.push(Grading::ForgetRoster.into());
            }
        });
    }

    fn subject_chosen(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        now: Option<&Subject>,
    ) -> Option<Grading> {
        if self.lessons.is_empty() {
            self.lessons = lessons::all().into_iter().map(|it| (it.number, it.title)).collect();
        }
        let mut chosen = None;
        let lessons = self.lessons.iter().map(|(number, title)| {
            let tip = classroom::lesson_title(number, title);
            (Subject::Lesson(*number), Text::plain(number.to_string()), tip)
        });
        for (subject, label, tip) in
            lessons.chain([(Subject::Term, say::whole_term(), Text::default())])
        {
            if widgets::toggle(ui, now == Some(&subject), label, tip).clicked() {
                chosen = Some(Grading::Choose(subject, None));
            }
        }
        let own_carts =
            || model.workspace.carts().into_iter().filter_map(|it| model.workspace.read(&it).ok());
        ui.menu_button(say::own_lesson(), |ui| {
            let has_tests = |cart: &CartFiles| cart.names(Role::Tests).next().is_some();
            let carts: Vec<_> = own_carts().filter(has_tests).collect();
            if carts.is_empty() {
                ui.label(say::no_own_lessons());
            }
            if let Some(cart) = cart_chosen(ui, [carts, bundled::projects().collect()].concat()) {
                chosen = Some(Grading::Choose(Subject::OwnLesson(cart.name.clone()), Some(cart)));
            }
        });
        if let Some(Subject::OwnLesson(name)) = now {
            ui.label(name);
        }
        let is_project = matches!(now, Some(Subject::Project(_)));
        if widgets::toggle(ui, is_project, say::project(), say::project_tip()).clicked()
            && !is_project
        {
            chosen = Some(Grading::Choose(Subject::Project(None), None));
        }
        if let Some(Subject::Project(starter)) = now {
            ui.menu_button(
                starter.as_ref().map_or_else(say::choose_starter, say::starter_is),
                |ui| {
                    if ui.button(say::no_starter()).clicked() {
                        chosen = Some(Grading::Choose(Subject::Project(None), None));
                    }
                    let carts = own_carts()
                        .chain(bundled::projects())
                        .chain(bundled::names().filter_map(bundled::cart));
                    if let Some(cart) = cart_chosen(ui, carts.collect()) {
                        chosen = Some(Grading::Choose(
                            Subject::Project(Some(cart.name.clone())),
                            Some(cart),
                        ));
                    }
                },
            );
        }
        chosen
    }
}

fn cart_chosen(ui: &mut Ui, carts: Vec<CartFiles>) -> Option<CartFiles> {
    let list =
        |ui: &mut Ui| carts.into_iter().filter(|cart| ui.button(&cart.name).clicked()).last();
    ScrollArea::vertical().show(ui, list).inner
}

fn downloads(ui: &mut Ui, class: Option<&Class>, commands: &mut Vec<Command>) {
    const SHOWN: usize = 3;
    let downloads = class.map_or(&[][..], |class| &class.downloads);
    if downloads.is_empty() {
        return hint(ui, say::drop_hand_ins());
    }
    ui.menu_button(say::remove_hand_ins(), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            for download in downloads {
                if ui.button(say::remove_one(shorten(&download.title, LONGEST_TITLE))).clicked() {
                    commands.push(Grading::RemoveDownload(download.number).into());
                }
            }
        });
    });
    let titles: Vec<_> =
        downloads.iter().take(SHOWN).map(|it| shorten(&it.title, LONGEST_TITLE)).collect();
    ui.label(match downloads.len().saturating_sub(SHOWN) {
        0 => Text::plain(titles.join(", ")),
        more => say::and_more(titles.join(", "), more),
    });
}

fn classes(ui: &mut Ui, state: &State, commands: &mut Vec<Command>) {
    if ui.button(say::new_class()).clicked() {
        commands.push(Grading::OpenClass(None).into());
    }
    if let Some(class) = state.classes.open()
        && ui.button(say::delete_class()).clicked()
    {
        let (question, yes) = (say::ask_delete_class(title_of(class)), say::delete_class());
        commands.push(
            Dialog::Confirm { question, yes, then: Box::new(Grading::DeleteClass.into()) }.into(),
        );
    }
    ui.separator();
    ScrollArea::vertical().show(ui, |ui| {
        for class in state.classes.all.iter().rev() {
            let is_open = state.classes.current == Some(class.number);
            if ui.selectable_label(is_open, title_of(class)).clicked() {
                commands.push(Grading::OpenClass(Some(class.number)).into());
            }
        }
    });
}

fn title_of(class: &Class) -> String {
    let first = class.downloads.first().map(|download| &download.title).or(class.roster.as_ref());
    first.map_or_else(|| say::no_hand_ins_yet().to_string(), |title| shorten(title, LONGEST_TITLE))
}

fn hint(ui: &mut Ui, text: Text) {
    ui.label(RichText::from(text).color(theme::colors(ui).quiet));
}

fn line(ui: &mut Ui, heading: Text, controls: impl FnOnce(&mut Ui)) {
    const HEADING_WIDTH: f32 = 120.0;
    ui.horizontal_wrapped(|ui| {
        let width = ui.label(theme::bold(heading)).rect.width();
        ui.add_space((HEADING_WIDTH - width).max(0.0));
        controls(ui);
    });
}
