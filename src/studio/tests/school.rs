//! Three pupils work at random at two computers with wrong clocks and two tabs each, and pass files
//! round. A plain model says what each must see on opening a cart, and when they must be asked.

use super::downloads::lesson;
use super::faulty::{Disk, Faulty};
use super::nothing_lost::all_text_in;
use super::*;
use crate::blocks::Random;
use crate::cart::{CartFiles, text};
use crate::classroom::hand_in::Person;
use crate::platform::GAUGES;
use crate::studio::model::{Dialog, Files, ReceiveCommand, ShelfCommand};
use std::collections::BTreeSet;
use std::fs;
use std::rc::Rc;

const SEEDS: u64 = 10;
const STEPS: usize = 80;
const NAMES: [&str; 3] = ["Ana López", "Ben Okafor", "Ana Ruiz"];
/// Everyone's own game has this title. Their other cart is lesson 1.
const GAME: &str = "Space";
const CARTS: [Cart; 2] = [Cart::Lesson, Cart::Game];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cart {
    Lesson,
    Game,
}

/// One pupil's work on one cart, on one computer or in one file.
#[derive(Clone, Default)]
struct Work {
    lines: Vec<String>,
    /// Every line and every answer that it goes on from.
    past: BTreeSet<String>,
}

#[derive(Default)]
struct Computer {
    disk: Rc<Disk>,
    tabs: [Option<Model>; 2],
    /// By pupil and cart.
    work: [[Work; 2]; 3],
    typed: Vec<String>,
}

#[derive(Clone)]
struct Sent {
    files: Files,
    pupil: usize,
    /// Both carts for Download all, and one for Hand in.
    work: Vec<(Cart, Work)>,
}

struct School {
    computers: [Computer; 2],
    homes: [tempfile::TempDir; 2],
    people: Vec<Person>,
    sent: Vec<Sent>,
    random: Random,
    /// Where the present step happens, and who takes it.
    computer: usize,
    tab: usize,
    pupil: usize,
    story: String,
    /// How many carts were updated, were asked about, and came as guests.
    counts: [usize; 3],
}

#[test]
fn whoever_opens_a_cart_sees_their_own_newest_text() {
    let seeds = std::env::var("PROPTEST_CASES").map_or(SEEDS, |cases| cases.parse().unwrap());
    let mut counts = [0; 3];
    for seed in 0..seeds {
        let mut school = School::new(seed);
        (0..STEPS).for_each(|_| school.step());
        school.check_every_shelf();
        counts = [0, 1, 2].map(|kind| counts[kind] + school.counts[kind]);
    }
    assert!(counts.iter().all(|&count| count as u64 > seeds / 2), "too little met: {counts:?}");
}

impl School {
    /// Each pupil gives their name at the first computer, and takes a download to the second.
    fn new(seed: u64) -> Self {
        let mut school = Self {
            computers: Default::default(),
            homes: [(); 2].map(|()| tempfile::tempdir().unwrap()),
            people: Vec::new(),
            sent: Vec::new(),
            random: Random::new(seed),
            computer: 0,
            tab: 0,
            pupil: 0,
            story: format!("seed {seed}\n"),
            counts: [0; 3],
        };
        for (pupil, name) in NAMES.into_iter().enumerate() {
            (school.computer, school.pupil) = (0, pupil);
            school.run(match pupil {
                0 => PeopleCommand::AskName(Box::new(Command::CloseDialog)),
                _ => PeopleCommand::AskNewPerson,
            });
            school.run(Command::Answer(name.into()));
            let person = school.model().owner().people.remove(0);
            school.people.push(person);
            school.run(ShelfCommand::AskNew);
            school.run(Command::Answer(GAME.into()));
            school.download_all();
            school.computer = 1;
            school.receive(school.sent[pupil].clone());
        }
        school
    }

    fn below(&mut self, most: usize) -> usize {
        self.random.range(0, most as i64 - 1) as usize
    }

    fn step(&mut self) {
        (self.computer, self.tab) = (self.below(2), self.below(2));
        if self.below(4) == 0 {
            self.pupil = self.below(NAMES.len());
        }
        let (cart, choice) = (CARTS[self.below(2)], self.below(16));
        let (computer, tab, name) = (self.computer, self.tab, NAMES[self.pupil]);
        self.story += &format!("{name} at {computer}, tab {tab}: step {choice} with {cart:?}\n");
        let seconds = 1_500_000_000 + self.below(600_000_000) as u64;
        self.computers[computer].disk.seconds.set(seconds);
        self.sit_down();
        match choice {
            0..=2 => self.type_a_line(cart),
            3 | 4 => {
                self.type_a_line(cart);
                self.run(Command::Save);
            }
            5 => self.open(cart),
            6 | 7 => self.download_all(),
            8 => self.hand_in(cart),
            9..=13 => {
                let age = self.below(self.sent.len().min(4));
                self.story += &format!("  opens file {}\n", self.sent.len() - 1 - age);
                self.receive(self.sent[self.sent.len() - 1 - age].clone());
            }
            14 => self.run(Destination::Shelf),
            _ => self.computers[computer].tabs[tab] = None,
        }
    }

    fn model(&mut self) -> &mut Model {
        let Computer { disk, tabs, .. } = &mut self.computers[self.computer];
        let home = self.homes[self.computer].path();
        tabs[self.tab].get_or_insert_with(|| Model::new(Faulty::new(home, disk), GAUGES, 1))
    }

    fn run(&mut self, command: impl Into<Command>) {
        self.model().run(command);
    }

    fn work(&mut self, pupil: usize, cart: Cart) -> &mut Work {
        &mut self.computers[self.computer].work[pupil][cart as usize]
    }

    /// A pupil who comes back to their own tab finds its cart still open.
    fn sit_down(&mut self) {
        self.model().take_turn(true);
        self.model().tick();
        let person = self.people[self.pupil].clone();
        if self.model().owner().includes(&person) {
            self.run(PeopleCommand::Confirm);
        } else {
            self.run(PeopleCommand::WorkAlone(person));
        }
    }

    fn open(&mut self, cart: Cart) {
        let model = self.model();
        let own = model.project().filter(|project| project.address().is_some());
        if own.is_none_or(|project| cart_of(project.saved()) != cart) {
            let game = model.workspace.carts().into_iter().find(|it| it.ends_with(GAME));
            model.run(Destination::Edit(match cart {
                Cart::Lesson => lesson(),
                Cart::Game => Which::Stored(game.unwrap()),
            }));
        }
        let seen = lines_of(&self.model().project().unwrap().as_edited());
        let newest = self.work(self.pupil, cart).lines.clone();
        assert_eq!(seen, newest, "{}", self.story);
    }

    fn type_a_line(&mut self, cart: Cart) {
        self.open(cart);
        let line = format!("// <line {}>", self.story.lines().count());
        let text = format!("{}{line}\n", main_of(&self.model().project().unwrap().as_edited()));
        self.run(Command::SetText { file: "main.rhai".into(), text });
        self.work(self.pupil, cart).lines.push(line.clone());
        self.work(self.pupil, cart).past.insert(line.clone());
        self.computers[self.computer].typed.push(line);
    }

    fn download_all(&mut self) {
        self.run(Destination::Shelf);
        self.run(ShelfCommand::DownloadAll);
        self.take_the_file(&CARTS);
    }

    fn hand_in(&mut self, cart: Cart) {
        self.open(cart);
        self.run(Command::AskHandIn);
        let Some(Dialog::HandIn(shown)) = self.model().dialog.clone() else {
            panic!("nothing to hand in\n{}", self.story);
        };
        assert_eq!(shown.people, [self.people[self.pupil].clone()], "{}", self.story);
        self.run(Command::HandIn(shown));
        self.take_the_file(&[cart]);
    }

    fn take_the_file(&mut self, carts: &[Cart]) {
        let shared = self.homes[self.computer].path().join("shared");
        let path = fs::read_dir(shared).unwrap().next().unwrap().unwrap().path();
        let files = vec![("work.zip".into(), fs::read(&path).unwrap())];
        fs::remove_file(path).unwrap();
        let work = carts.iter().map(|&cart| (cart, self.work(self.pupil, cart).clone())).collect();
        self.story += &format!("  makes file {}\n", self.sent.len());
        self.sent.push(Sent { files, pupil: self.pupil, work });
    }

    fn receive(&mut self, Sent { files, pupil, work }: Sent) {
        self.run(Destination::Files(files.into()));
        if let [(_, theirs)] = &work[..]
            && pupil != self.pupil
        {
            let open = self.model().open.as_ref().unwrap();
            let shown = (open.guest().is_some(), lines_of(open.files().unwrap()));
            assert_eq!(shown, (true, theirs.lines.clone()), "{}", self.story);
            self.counts[2] += 1;
            return;
        }
        let owners = self.model().owner().people;
        assert_eq!(owners, [self.people[pupil].clone()], "{}", self.story);
        let questions = match self.model().dialog.take() {
            Some(Dialog::Diverged(questions)) => questions,
            _ => Vec::new(),
        };
        for (cart, theirs) in work {
            let mut ours = self.work(pupil, cart).clone();
            let is_old = ours.lines == theirs.lines || theirs.past.is_subset(&ours.past);
            let is_later = !is_old && ours.past.is_subset(&theirs.past);
            let question = questions.iter().find(|it| cart_of(&it.here) == cart).cloned();
            assert_eq!(question.is_some(), !is_old && !is_later, "{cart:?} in {}", self.story);
            let take_theirs = is_later || question.is_some() && self.below(2) == 0;
            let (kept, other) = if take_theirs { (&theirs, &ours) } else { (&ours, &theirs) };
            let (lines, answer) = (kept.lines.clone(), format!("{:?}", [&kept.past, &other.past]));
            if let Some(divergence) = question {
                self.run(ReceiveCommand::Resolve { divergence, take_theirs });
                ours.past.insert(answer);
                self.counts[1] += 1;
            }
            self.counts[0] += usize::from(is_later);
            ours.past.extend(theirs.past);
            *self.work(pupil, cart) = Work { lines, ..ours };
        }
    }

    fn check_every_shelf(&mut self) {
        for computer in 0..2 {
            self.computer = computer;
            self.computers[computer].tabs = [None, None];
            for pupil in 0..NAMES.len() {
                self.pupil = pupil;
                self.sit_down();
                CARTS.into_iter().for_each(|cart| self.open(cart));
                let carts = self.model().workspace.carts();
                assert_eq!(carts.len(), CARTS.len(), "{carts:?} in {}", self.story);
            }
            let stored = all_text_in(self.homes[computer].path().into());
            let lost = self.computers[computer].typed.iter().find(|line| !stored.contains(*line));
            assert_eq!(lost, None, "{}", self.story);
        }
    }
}

fn cart_of(files: &CartFiles) -> Cart {
    if files.name == GAME { Cart::Game } else { Cart::Lesson }
}

fn main_of(files: &CartFiles) -> String {
    text::decode(&files.files["main.rhai"])
}

fn lines_of(files: &CartFiles) -> Vec<String> {
    main_of(files).lines().filter(|line| line.starts_with("// <line")).map(String::from).collect()
}
