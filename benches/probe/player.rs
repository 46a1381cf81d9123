//! Plays a bundled game by pressing keys, so that frames are measured in real play.

use crate::blocks::{Field, Pose, Random, bot};
use crate::cart::replay::Moment;
use crate::console::ConsoleSession;
use crate::input::{Event, Key};

/// Six keys a second.
const FRAMES_PER_KEY: usize = 10;
const ANY_KEY: [&str; 6] = ["left", "right", "up", "down", "space", "enter"];

/// Plays `frames` frames, and gives the input that it took.
pub fn record(session: &mut ConsoleSession, frames: usize) -> Vec<Moment> {
    let mut random = Random::new(1);
    let play = |frame: usize| {
        let mut moment = Moment::default();
        if frame.is_multiple_of(FRAMES_PER_KEY) {
            let key = best_key(session).unwrap_or_else(|| ANY_KEY[random.range(0, 5) as usize]);
            moment.events.extend(Event::tap(Key::named(key).expect("a key")));
        }
        session.frame(&moment);
        moment
    };
    (0..frames).map(play).collect()
}

/// Steers to the bot's placement. `None` unless the cart is in play, with a `field` and a `falling`.
fn best_key(session: &ConsoleSession) -> Option<&'static str> {
    let variables = session.variables();
    if variables["screen"] != "play" {
        return (variables["screen"] == "title").then_some("enter");
    }
    let rows = variables["field"]["rows"].as_array()?.iter().filter_map(|row| row.as_str());
    let field = Field::from_rows(&rows.collect::<Vec<_>>()).ok()?;
    let falling = &variables["falling"];
    let kind = session.cart()?.settings.pieces.get(falling["name"].as_str()?)?;
    let [x, y, rotation] = ["x", "y", "rotation"].map(|key| falling[key].as_i64().unwrap_or(0));
    let now = Pose { x: x as i32, y: y as i32, rotation: rotation as usize };
    let goal = bot::best_placement(field.board(), kind, now)?;
    Some(match ((goal.rotation + 4 - now.rotation) % 4, (goal.x - now.x).signum()) {
        (3, _) => "z",
        (1 | 2, _) => "x",
        (_, -1) => "left",
        (_, 1) => "right",
        _ => "space",
    })
}
