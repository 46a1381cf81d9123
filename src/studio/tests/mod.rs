//! Whole tasks, done as a user does them: by keys, and by clicking controls that are found by name.

mod code_finding;
mod code_help;
mod code_typing;
mod course;
mod debug;
mod debug_checks;
mod debug_lessons;
mod downloads;
mod driver;
mod editors;
mod faulty;
mod grading;
mod guests;
mod keys;
mod leaving;
mod lessons;
mod margin;
mod nothing_lost;
mod people;
mod pictures;
mod room;
mod safety;
mod samples;
mod school;
mod screens;
mod shelf;
mod tasks;
mod time;
mod waiting;
mod windows;

use super::model::{Command, Destination, Model, Open, PeopleCommand, Project, Tab};
use super::{Input, Signal, Studio, Which};
use crate::cart::bundled;
use driver::User;
use egui::{Pos2, Rect, pos2, vec2};
