//! Each card's picture, which is made a little at a time by playing its game.

use super::cards::{Card, Group};
use crate::cart::{Cart, CartFiles};
use crate::classroom::lessons;
use crate::console::{Console, Setup};
use crate::gfx::{Canvas, image};
use crate::messages::Problem;
use crate::script::Gauges;
use std::rc::Rc;
use std::time::Duration;

const PICTURE_FRAME: u64 = 420;
/// For one picture in all, and for the work of one tick.
const PATIENCE: Duration = Duration::from_millis(250);
const SLICE: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct Pictures {
    exposure: Option<Exposure>,
}

/// A game that is being played for its picture.
struct Exposure {
    card: usize,
    console: Console,
    spent: Duration,
}

impl Pictures {
    /// True when one is finished.
    pub fn work(&mut self, cards: &mut [Card], gauges: Gauges) -> bool {
        let Some(mut exposure) = self.exposure.take() else { return self.begin(cards, gauges) };
        let start = (gauges.clock)();
        let mut result = Ok(());
        while result.is_ok() && exposure.console.frame() < PICTURE_FRAME {
            result = exposure.console.step(&[]);
            if (gauges.clock)() > start + SLICE {
                break;
            }
        }
        exposure.spent += (gauges.clock)() - start;
        if result.is_ok() && exposure.console.frame() < PICTURE_FRAME && exposure.spent < PATIENCE {
            self.exposure = Some(exposure);
            return false;
        }
        let card = &mut cards[exposure.card];
        card.picture = Some(Rc::new(exposure.console.screen().clone()));
        card.fault = result.err();
        true
    }

    fn begin(&mut self, cards: &mut [Card], gauges: Gauges) -> bool {
        // A lesson's picture is ready at once, so those come first.
        let missing = (0..cards.len()).filter(|index| cards[*index].picture.is_none());
        let Some(index) = missing.min_by_key(|index| !cards[*index].is_lesson) else {
            return false;
        };
        let card = &mut cards[index];
        let goal = card.files.files.get(lessons::GOAL).and_then(|png| image::read_png(png));
        let is_unstarted = goal.is_some()
            && matches!(card.group, Group::Lessons | Group::Projects)
            && card.address.is_none();
        match (!is_unstarted).then(|| boot(&card.files, gauges)) {
            Some(Ok(console)) if goal.is_none() => {
                self.exposure = Some(Exposure { card: index, console, spent: Duration::ZERO });
                return false;
            }
            booted => card.fault = booted.and_then(Result::err),
        }
        card.picture = Some(Rc::new(goal.unwrap_or_else(Canvas::screen)));
        true
    }
}

fn boot(files: &CartFiles, gauges: Gauges) -> Result<Console, Problem> {
    let mut console = Console::new(&Cart::load(files.clone())?, &Setup::quiet(gauges))?;
    console.boot(&Default::default())?;
    Ok(console)
}
