//! `minobox check`: the mistakes that can be found in a cart's text, each with its advice.

use super::advice::Adviser;
use super::{explain, lint};
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::messages::Problem;
use crate::script::calls::Host;
use crate::script::{Gauges, Vm};

pub fn check(files: CartFiles, gauges: Gauges) -> Vec<Problem> {
    check_since(files, &[], gauges)
}

/// `last_ran` has the texts of the last version that ran, if any did.
pub fn check_since(files: CartFiles, last_ran: &[Script], gauges: Gauges) -> Vec<Problem> {
    let find = || {
        let (game, mut problems) = Cart::load_leniently(files)?;
        let cart = game.files.texts(Role::Tests).try_fold(game.clone(), Cart::with_tests)?;
        let found = check_scripts(&cart, problems.is_empty(), gauges);
        let adviser = Adviser::new(&game, last_ran, gauges);
        for problem in found.into_iter().map(|problem| adviser.advise(problem)) {
            // Errors in several places may all come from one line.
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        Ok(problems)
    };
    find().unwrap_or_else(|problem| vec![problem])
}

fn check_scripts(cart: &Cart, settings_whole: bool, gauges: Gauges) -> Vec<Problem> {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for script in &cart.scripts {
        match explain::parse(script) {
            Ok(file) => files.push(file),
            Err(problem) => problems.push(problem),
        }
    }
    // Without a file's definitions, every use of them would be a false alarm.
    if !problems.is_empty() {
        return problems;
    }
    let vm =
        Vm::new(Host::new(cart.settings.clone(), gauges, Box::new(|_| {})), explain::EXPLAINER);
    let wanted = lint::Wanted { settings_whole, warnings: true };
    problems = lint::mistakes(cart, &files, &vm.natives, wanted);
    if problems.iter().all(|problem| problem.is_warning) {
        problems.extend(vm.compile(cart).err());
    }
    problems
}
