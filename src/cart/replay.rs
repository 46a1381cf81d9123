//! Input files: what `--record` writes and `--input` reads.

use super::save_file::Saved;
use crate::input::{Controls, Event, Key};
use crate::messages::{self, Place, Problem, console as say};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};

const FORMAT: u64 = 1;
const HEADER: &str = "minobox-replay";
/// Two days of play.
const MAX_FRAME: u64 = 10_000_000;
const MAX_EVENTS_A_FRAME: usize = 30_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub seed: Option<u64>,
    pub cart_hash: Option<String>,
    /// The saved data that the run began with.
    pub saved: Option<Saved>,
    pub frames: BTreeMap<u64, Moment>,
    /// How many frames the recording lasted.
    pub end: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// The cart starts again before this frame.
    pub restart: bool,
    pub events: Vec<Event>,
}

impl Moment {
    /// A second press of a key is left waiting for the next frame, so that neither is lost.
    pub fn take_events(&mut self, waiting: &mut VecDeque<Event>) {
        while let Some(event) = waiting
            .pop_front_if(|next| !matches!(next, Event::Down(_)) || !self.events.contains(next))
        {
            self.events.push(event);
        }
    }
}

impl Replay {
    /// A name that is no key may be one of the cart's actions.
    pub fn parse(file: &str, text: &str, controls: &Controls) -> Result<Self, Problem> {
        let mut replay = Self::default();
        let is_blank = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !is_blank(line)) {
            let mut words = Words { line, start: 0, end: 0 };
            replay.read_line(&mut words, controls).map_err(|problem| {
                problem.at(Place::new(file, text, number, line[..words.start].chars().count() + 1))
            })?;
        }
        Ok(replay)
    }

    /// How long a headless run lasts unless it is told: to `end`, or a second past the last input.
    pub fn length(&self) -> u64 {
        self.end.unwrap_or(self.frames.last_key_value().map_or(0, |(frame, _)| *frame) + 60)
    }

    fn read_line(&mut self, words: &mut Words, controls: &Controls) -> Result<(), Problem> {
        let first = words.next();
        match first.to_lowercase().as_str() {
            HEADER => match words.number()? {
                FORMAT => {}
                newer => return Err(messages::files::newer_format(newer, FORMAT)),
            },
            "seed" if self.seed.is_some() => return Err(messages::cart::key_twice(first)),
            "seed" => self.seed = Some(words.number()?),
            "cart" => self.cart_hash = Some(words.next().into()),
            "saved" => self.saved = Some(read_saved(words.rest())?),
            _ => match first.parse().map_err(|_| say::replay_line(first))? {
                frame @ ..=MAX_FRAME => self.read_command(frame, words, controls)?,
                _ => return Err(say::replay_too_long(MAX_FRAME)),
            },
        }
        match words.next() {
            extra if extra.is_empty() || extra.starts_with('#') => Ok(()),
            extra => Err(say::replay_extra(extra)),
        }
    }

    fn read_command(
        &mut self,
        frame: u64,
        words: &mut Words,
        controls: &Controls,
    ) -> Result<(), Problem> {
        let command = words.next().to_lowercase();
        if command == "end" {
            self.end = Some(frame);
            return Ok(());
        }
        let moment = self.frames.entry(frame).or_default();
        if moment.events.len() > MAX_EVENTS_A_FRAME {
            return Err(say::replay_crowded(frame));
        }
        let mut key = || match words.next().trim_matches(['"', '\'']) {
            "" => Err(say::replay_no_key(&command)),
            name => Key::named(name).map_or_else(|| controls.first_key(name), Ok),
        };
        match command.as_str() {
            "tap" => moment.events.extend(Event::tap(key()?)),
            "hold" => moment.events.push(Event::Down(key()?)),
            "release" => moment.events.push(Event::Up(key()?)),
            "mouse" => moment.events.push(Event::Mouse(words.number()?, words.number()?)),
            "restart" => moment.restart = true,
            "type" => {
                let text = words.rest();
                moment
                    .events
                    .push(Event::Text(serde_json::from_str(text).unwrap_or_else(|_| text.into())));
            }
            _ => {
                let known = ["tap", "hold", "release", "type", "mouse", "restart", "end"];
                return Err(messages::cart::unknown_choice(&command, known.join(", "))
                    .suggest(&command, known));
            }
        }
        Ok(())
    }
}

/// Refuses more than a cart could have saved, before it takes a hundred times its size in memory.
fn read_saved(json: &str) -> Result<Saved, Problem> {
    let unescaped = json.replace("\\\\", "").replace("\\\"", "");
    let outside_texts = || unescaped.split('"').step_by(2);
    let count =
        |marks: &[char]| outside_texts().map(|part| part.matches(marks).count()).sum::<usize>();
    if count(&[',', '[']) > 550_000 || count(&['{']) > 110_000 {
        return Err(say::replay_saved_too_big());
    }
    serde_json::from_str(json).map_err(|_| say::replay_saved())
}

/// The first lines of a recording. `saved` is JSON.
pub fn write_header(f: &mut dyn Write, seed: u64, cart_hash: &str, saved: &str) -> io::Result<()> {
    writeln!(f, "{HEADER} {FORMAT}\nseed {seed}\ncart {cart_hash}\nsaved {saved}")
}

pub fn write_end(f: &mut dyn Write, frames: u64) -> io::Result<()> {
    writeln!(f, "{frames} end")
}

pub fn write_moment(f: &mut dyn Write, frame: u64, moment: &Moment) -> io::Result<()> {
    if moment.restart {
        writeln!(f, "{frame} restart")?;
    }
    let mut events = &moment.events[..];
    while let [event, rest @ ..] = events {
        let all = std::mem::replace(&mut events, rest);
        match event {
            Event::Up(key) if all.starts_with(&Event::tap(*key)) => {
                events = &all[Event::tap(*key).len()..];
                writeln!(f, "{frame} tap {}", key.name())?;
            }
            Event::Up(key) => writeln!(f, "{frame} release {}", key.name())?,
            Event::Down(key) => writeln!(f, "{frame} hold {}", key.name())?,
            Event::Mouse(x, y) => writeln!(f, "{frame} mouse {x} {y}")?,
            Event::Text(text) if text.chars().all(char::is_alphanumeric) => {
                writeln!(f, "{frame} type {text}")?
            }
            Event::Text(text) => {
                writeln!(f, "{frame} type {}", serde_json::Value::from(text.as_str()))?
            }
        }
    }
    Ok(())
}

/// The words of a line. `start..end` is the last one read, which is where an error points.
struct Words<'a> {
    line: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Words<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.line[self.end..].trim_start();
        (self.start, self.end) = (self.line.len() - rest.len(), self.line.len());
        rest.trim_end()
    }

    fn next(&mut self) -> &'a str {
        let word = self.rest().split(char::is_whitespace).next().unwrap_or("");
        self.end = self.start + word.len();
        word
    }

    fn number<T: std::str::FromStr>(&mut self) -> Result<T, Problem> {
        let word = self.next();
        word.parse().map_err(|_| say::replay_number(word))
    }
}
