//! Three people work at random on two computers with wrong clocks, each with two windows, and open
//! their own and each other's files. Whoever opens a cart must see their own newest text.

use super::downloads::lesson;
use super::faulty::{Disk, Faulty};
use super::nothing_lost::all_text_in;
use super::*;
use crate::blocks::Random;
use crate::platform::GAUGES;
use crate::studio::model::{Dialog, Files, ReceiveCommand, ShelfCommand, Way, lineage};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::rc::Rc;

const SEEDS: u64 = 10;
const STEPS: usize = 70;
const PEOPLE: [&str; 3] = ["Ana", "Ben", "Cy"];
const LESSON: &str = "lesson-01-draw";

/// What one person's cart should hold on one computer.
#[derive(Clone, Default)]
struct Work {
    text: String,
    /// The steps of the story that it takes into account.
    steps: BTreeSet<usize>,
    /// The texts that it has gone on from.
    earlier: BTreeSet<String>,
}

/// The lesson, and a game of their own.
type Carts = [Option<Work>; 2];

#[derive(Clone)]
struct Sent {
    files: Files,
    person: usize,
    carts: Carts,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    All,
    Signed,
    Cartridge,
}

struct Computer {
    home: tempfile::TempDir,
    disk: Rc<Disk>,
    windows: [Option<Model>; 2],
    shelves: [Carts; 3],
    /// Each was typed here, or was once in a cart here.
    lines: BTreeSet<String>,
}

struct Room {
    computers: [Computer; 2],
    /// Which copy each person's game is, once they have begun it.
    games: [Option<String>; 3],
    sent: Vec<Sent>,
    random: Random,
    story: Vec<String>,
    /// The computer, the window and the person of this step.
    seat: (usize, usize, usize),
    counts: BTreeMap<&'static str, usize>,
}

#[test]
fn whoever_opens_a_cart_sees_their_own_newest_text() {
    let seeds = std::env::var("PROPTEST_CASES").map_or(SEEDS, |cases| cases.parse().unwrap());
    let mut counts = BTreeMap::new();
    for seed in 0..seeds {
        let mut room = Room::new(seed, counts);
        (0..STEPS).for_each(|_| room.step());
        for (computer, person) in (0..2).flat_map(|it| (0..3).map(move |person| (it, person))) {
            room.sit_down((computer, 0, person));
            (0..2).for_each(|cart| _ = room.open(cart));
        }
        for computer in &room.computers {
            let stored = all_text_in(computer.home.path().into());
            let lost: Vec<_> = computer.lines.iter().filter(|it| !stored.contains(*it)).collect();
            assert!(lost.is_empty(), "{lost:?} went missing in\n{}", room.story.join("\n"));
        }
        counts = room.counts;
    }
    for event in ["arrived", "later", "earlier", "asked", "guest"] {
        assert!(counts.get(event) >= Some(&3), "too little happened to prove anything: {counts:?}");
    }
}

impl Room {
    fn new(seed: u64, counts: BTreeMap<&'static str, usize>) -> Self {
        let computer = || Computer {
            home: tempfile::tempdir().unwrap(),
            disk: Rc::default(),
            windows: [None, None],
            shelves: Default::default(),
            lines: BTreeSet::new(),
        };
        Self {
            computers: [computer(), computer()],
            games: Default::default(),
            sent: Vec::new(),
            random: Random::new(seed),
            story: vec![format!("seed {seed}")],
            seat: (0, 0, 0),
            counts,
        }
    }

    fn below(&mut self, most: usize) -> usize {
        self.random.range(0, most as i64 - 1) as usize
    }

    fn model(&mut self) -> &mut Model {
        self.computers[self.seat.0].windows[self.seat.1].as_mut().unwrap()
    }

    fn carts(&mut self) -> &mut Carts {
        &mut self.computers[self.seat.0].shelves[self.seat.2]
    }

    #[track_caller]
    fn check(&self, holds: bool, what: &str) {
        assert!(holds, "{what}, in\n{}", self.story.join("\n"));
    }

    fn step(&mut self) {
        // Ana does most, so that her two computers often meet.
        let seat = (self.below(2), self.below(2), self.below(5).saturating_sub(2));
        let (choice, cart) = (self.below(20), self.below(2));
        self.story.push(format!("{}. {seat:?} does {choice} with {cart}", self.story.len()));
        let seconds = 1_700_000_000 + self.below(200_000_000) as u64;
        self.computers[seat.0].disk.seconds.set(seconds);
        self.sit_down(seat);
        match choice {
            0..=5 => self.type_a_line(cart, choice < 3),
            6..=8 => self.send(None, ShelfCommand::DownloadAll.into(), Kind::All),
            9 => self.send(Some(cart), Command::AskHandIn, Kind::Signed),
            10 => self.send(Some(cart), Command::Share(Way::Zip), Kind::Signed),
            11 => self.send(Some(cart), Command::Share(Way::Cartridge), Kind::Cartridge),
            12 => self.computers[seat.0].windows[seat.1] = None,
            13 => self.model().run(Destination::Shelf),
            _ => self.receive(),
        }
    }

    fn sit_down(&mut self, seat: (usize, usize, usize)) {
        self.seat = seat;
        let Computer { home, disk, windows, .. } = &mut self.computers[seat.0];
        let model = windows[seat.1]
            .get_or_insert_with(|| Model::new(Faulty::new(home.path(), disk), GAUGES, 1));
        model.take_turn(true);
        model.run(Dialog::People);
        let name = PEOPLE[seat.2];
        let known = model.register.present().find(|owner| owner.people[0].name == name);
        match known.map(|owner| owner.shelf.clone()) {
            Some(shelf) if shelf == model.shelf.id => model.run(PeopleCommand::Confirm),
            Some(shelf) => model.run(Destination::ShelfOf { shelf, then: None }),
            None => {
                model.run(PeopleCommand::AskNewPerson);
                model.run(Command::Answer(name.into()));
            }
        }
    }

    /// Checks what it holds. False for a game that has not come to this computer yet.
    fn open(&mut self, cart: usize) -> bool {
        let (person, is_here) = (self.seat.2, self.carts()[cart].is_some());
        let copy = if cart == 0 { Some(LESSON.to_owned()) } else { self.games[person].clone() };
        let model = self.model();
        let address = copy.as_ref().and_then(|copy| lineage::find(&*model.workspace, copy));
        match (address, &copy) {
            (Some(address), _) if model.project().and_then(Project::address) == Some(&address) => {}
            (Some(address), _) => model.run(Destination::Edit(Which::Stored(address))),
            (None, Some(_)) if cart == 0 => model.run(Destination::Play(lesson())),
            (None, Some(_)) => {
                self.check(!is_here, "a game has gone");
                return false;
            }
            (None, None) => {
                model.run(ShelfCommand::AskNew);
                model.run(Command::Answer(format!("game {}", model.workspace.carts().len())));
                let address = model.project().and_then(Project::address).unwrap();
                self.games[person] = lineage::copy_of(&*model.workspace, address);
            }
        }
        let text = self.shown();
        let wanted = self.carts()[cart]
            .get_or_insert_with(|| Work { text: text.clone(), ..Work::default() });
        let wanted = wanted.text.clone();
        self.check(is_here || !text.contains("<line"), "a new cart has someone's work in it");
        self.check(
            text == wanted,
            &format!("{:?} shows, and not {:?}", lines(&text), lines(&wanted)),
        );
        true
    }

    fn shown(&mut self) -> String {
        self.model().project().unwrap().document("main.rhai").unwrap().buffer.text().into()
    }

    fn type_a_line(&mut self, cart: usize, saves: bool) {
        if !self.open(cart) {
            return;
        }
        let step = self.story.len();
        let line = format!("<line {step} by {}>", PEOPLE[self.seat.2]);
        let work = self.carts()[cart].as_mut().unwrap();
        work.earlier.insert(work.text.clone());
        work.steps.insert(step);
        work.text += &format!("// {line}\n");
        let text = work.text.clone();
        self.model().run(Command::SetText { file: "main.rhai".into(), text });
        if saves {
            self.model().run(Command::Save);
        }
        self.computers[self.seat.0].lines.insert(line);
    }

    fn send(&mut self, only: Option<usize>, command: Command, kind: Kind) {
        if only.is_some_and(|cart| !self.open(cart)) {
            return;
        }
        let model = self.model();
        model.run(command);
        if let Some(Dialog::HandIn(shown)) = model.dialog.clone() {
            model.run(Command::HandIn(shown));
        }
        let shared = self.computers[self.seat.0].home.path().join("shared");
        let file = fs::read_dir(shared).unwrap().next().unwrap().unwrap();
        let files = vec![(file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())];
        fs::remove_file(file.path()).unwrap();
        let mut carts = self.carts().clone();
        only.into_iter().for_each(|cart| carts[1 - cart] = None);
        self.sent.push(Sent { files, person: self.seat.2, carts, kind });
    }

    fn receive(&mut self) {
        let pick = self.sent.len().saturating_sub(1 + self.below(4));
        let Some(sent) = self.sent.get(pick).cloned() else { return };
        self.story
            .last_mut()
            .unwrap()
            .push_str(&format!(": {:?} {pick} of {}", sent.kind, sent.person));
        let is_own = sent.kind == Kind::Signed && sent.person == self.seat.2;
        let keeps_a_copy = self.below(3) == 0;
        let model = self.model();
        model.run(Destination::Files(sent.files.clone().into()));
        if let Some(Dialog::Choice(same_person)) =
            model.dialog.take_if(|it| matches!(it, Dialog::Choice(_)))
        {
            model.run(same_person.answers[0].1.clone());
        }
        let guest = model.open.as_ref().and_then(Open::guest).cloned();
        if sent.kind == Kind::All || is_own {
            if let Some(guest) = guest {
                let may_claim = model.may_claim(&guest);
                model.run(ReceiveCommand::Claim(guest));
                self.check(is_own && may_claim, "own work is out of reach");
            }
            self.seat.2 = sent.person;
            return self.follow(&sent.carts);
        }
        let theirs = sent.carts.iter().flatten().next().unwrap();
        let shown = model.open.as_ref().and_then(Open::files).unwrap().files["main.rhai"].clone();
        if let Some(guest) = guest.filter(|_| keeps_a_copy) {
            model.run(Command::KeepGuest(guest));
        }
        self.check(shown == theirs.text.as_bytes(), "a guest is not shown as itself");
        *self.counts.entry("guest").or_default() += 1;
    }

    /// Works out what should have become of each cart that has arrived, and answers any question.
    fn follow(&mut self, arrived: &Carts) {
        let mut questions = match self.model().dialog.take() {
            Some(Dialog::Diverged(questions)) => questions,
            _ => Vec::new(),
        };
        for (cart, theirs) in
            arrived.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            let question =
                questions.extract_if(.., |it| it.name.starts_with(LESSON) == (cart == 0)).next();
            let (event, take_theirs) = match (self.carts()[cart].clone(), question) {
                (None, None) => ("arrived", true),
                (Some(ours), None) if theirs.steps.is_subset(&ours.steps) => ("earlier", false),
                (Some(ours), None) if ours.steps.is_subset(&theirs.steps) => ("later", true),
                (Some(ours), None) => {
                    // The two computers have settled one question alike.
                    let goes_on =
                        theirs.earlier.contains(&ours.text) && !ours.earlier.contains(&theirs.text);
                    let is_known = theirs.text == ours.text || ours.earlier.contains(&theirs.text);
                    self.check(goes_on || is_known, "both have changed, and nobody was asked");
                    ("agreed", goes_on)
                }
                (ours, Some(divergence)) => {
                    let differ = |ours: Work| {
                        !ours.steps.is_subset(&theirs.steps) && !theirs.steps.is_subset(&ours.steps)
                    };
                    self.check(ours.is_some_and(differ), "a needless question");
                    let take_theirs = self.below(2) == 0;
                    self.model().run(ReceiveCommand::Resolve { divergence, take_theirs });
                    ("asked", take_theirs)
                }
            };
            *self.counts.entry(event).or_default() += 1;
            let step = (event == "asked").then_some(self.story.len());
            let ours = self.carts()[cart].get_or_insert_default();
            ours.steps.extend(theirs.steps.iter().chain(&step));
            ours.earlier.extend(theirs.earlier.iter().cloned());
            let loser = match take_theirs {
                true => std::mem::replace(&mut ours.text, theirs.text.clone()),
                false => theirs.text.clone(),
            };
            ours.earlier.insert(loser);
            if take_theirs || step.is_some() {
                self.computers[self.seat.0].lines.extend(lines(&theirs.text));
            }
        }
        self.check(questions.is_empty(), "a question about a cart that only one side has");
        (0..2).filter(|cart| arrived[*cart].is_some()).for_each(|cart| _ = self.open(cart));
    }
}

fn lines(text: &str) -> Vec<String> {
    text.lines().filter_map(|line| line.strip_prefix("// <")).map(String::from).collect()
}
