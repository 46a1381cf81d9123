//! Random classes in every layout. Whatever goes back to a pupil is for their own newest work.

use super::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashMap;

const CLASSES_EACH: u64 = 12;
const NOW: u64 = 1_790_000_000;
const HOUR: u64 = 3600;
const DISTINCT: [&str; 9] = [
    "Ana López",
    "Ana Ruiz",
    "Nguyễn Văn Hùng",
    "Nguyễn Văn Hưng",
    "Thomas Martin",
    "Martin Thomas",
    "Jan Müller",
    "Chris Paul",
    "Paul O'Neil",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Moodle,
    MoodleGroups,
    Canvas,
    Teams,
    Brightspace,
    Blackboard,
    HandIns,
    HandInsWithoutIds,
    Scripts,
    Sections,
}

const LAYOUTS: [Layout; 10] = [
    Layout::Moodle,
    Layout::MoodleGroups,
    Layout::Canvas,
    Layout::Teams,
    Layout::Brightspace,
    Layout::Blackboard,
    Layout::HandIns,
    Layout::HandInsWithoutIds,
    Layout::Scripts,
    Layout::Sections,
];

struct School {
    random: Pcg32,
    layout: Layout,
    /// Names differ and are typed rightly, and clocks are right.
    is_tidy: bool,
    names: Vec<&'static str>,
    files: Files,
    /// Each pupil's newest work: the tests that it passes, and the word that only it has.
    newest: HashMap<usize, (usize, String)>,
    groups: HashMap<usize, String>,
}

impl School {
    fn new(layout: Layout, is_tidy: bool, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut names: Vec<&str> =
            DISTINCT.into_iter().filter(|_| random.random_ratio(4, 5)).collect();
        names.push("Zoë Adams");
        if !is_tidy && layout != Layout::Teams {
            names.push(names[random.random_range(0..names.len())]);
        }
        let (files, newest, groups) = Default::default();
        let mut school = Self { random, layout, is_tidy, names, files, newest, groups };
        let mut waiting: Vec<usize> = (0..school.names.len()).collect();
        while let Some(pupil) = waiting.pop() {
            let can_pair = layout != Layout::Scripts && layout != Layout::HandInsWithoutIds;
            let partner = waiting.pop_if(|_| can_pair && school.random.random_ratio(1, 4));
            let team: Vec<usize> = [pupil].into_iter().chain(partner).collect();
            school.groups.extend(team.iter().map(|member| (*member, format!("Team {pupil}"))));
            let least = usize::from(school.files.len() < 2);
            (0..school.random.random_range(least..4))
                .for_each(|attempt| school.hand_in(&team, attempt));
        }
        school
    }

    /// As the pupil types it today.
    fn typed(&mut self, pupil: usize) -> String {
        let name = self.names[pupil];
        let (first, rest) = name.split_once(' ').unwrap();
        match self.random.random_range(0..if self.is_tidy { 1 } else { 8 }) {
            1 => name.to_uppercase(),
            2 => words::folded(name),
            3 => name.replace('ü', "ue"),
            4 => first.into(),
            // The other way round, this would be a classmate's exact name.
            5 if !name.contains("Thomas") => format!("{rest} {first}"),
            _ => name.into(),
        }
    }

    fn clock(&mut self, attempt: usize) -> u64 {
        let right = NOW + attempt as u64 * HOUR;
        let has_an_order =
            matches!(self.layout, Layout::Teams | Layout::Brightspace | Layout::Blackboard);
        match self.random.random_range(0..if self.is_tidy { 1 } else { 8 }) {
            1 => right - NOW,
            2 => right + 5 * 365 * 24 * HOUR,
            // Only a platform's own order can show that a clock is a little wrong.
            3 if has_an_order => right - 48 * HOUR,
            _ => right,
        }
    }

    fn hand_in(&mut self, team: &[usize], attempt: usize) {
        let (pupil, name) = (team[0], self.names[team[0]]);
        let (passes, word) =
            (self.random.random_range(0..=TESTS), format!("work {pupil}.{attempt}"));
        let script = script(passes, &word);
        let typed: Vec<String> = team.iter().map(|member| self.typed(*member)).collect();
        let ids: Vec<String> = team.iter().map(|member| format!("id{member}")).collect();
        let has_ids = self.layout != Layout::HandInsWithoutIds;
        let people: Vec<_> =
            typed.iter().zip(&ids).map(|(name, id)| (&**name, has_ids.then_some(&**id))).collect();
        let zip = hand_in(&people, &script, self.clock(attempt));
        let (own, id) = (format!("{} - game", typed.join(" & ")), 11 + pupil);
        let (first, last) = name.split_once(' ').unwrap();
        let squashed = format!("{last}{first}").to_lowercase().replace([' ', '\''], "");
        let time = ["1040 AM", "1205 PM", "915 PM"][attempt];
        let stem = match self.layout {
            Layout::Moodle => format!("{name}_{id}_assignsubmission_file/{own}"),
            // A group's id is some other participant's too.
            Layout::MoodleGroups => format!("Team {pupil}_{}_assignsubmission_file/{own}", id + 1),
            Layout::Canvas => format!("{squashed}_{id}_{}_{own}", 500 + self.files.len()),
            Layout::Teams => format!("Submitted files/{name}/Game/Version {}/{own}", attempt + 9),
            Layout::Brightspace => format!("402{id}-77310 - {name} - Mar 3, 2026 {time}/{own}"),
            Layout::Blackboard => {
                let start = format!("My_game_u{id}_attempt_2026-03-03-{:02}-15-07", attempt + 9);
                self.files.push((format!("{start}.txt"), format!("Name: {name} (u{id})\n").into()));
                format!("{start}_{own}")
            }
            Layout::HandIns | Layout::HandInsWithoutIds => own,
            Layout::Scripts => typed[0].clone(),
            Layout::Sections => format!("7{}/{own}", ["a", "b"][pupil % 2]),
        };
        let (ending, bytes) =
            if self.layout == Layout::Scripts { ("rhai", script.into()) } else { ("zip", zip) };
        let numbered = (1..).map(|copy| format!("{stem} ({copy}).{ending}"));
        let mut paths = [format!("{stem}.{ending}")].into_iter().chain(numbered);
        let path = paths.find(|path| self.files.iter().all(|(taken, _)| taken != path)).unwrap();
        self.files.push((path, bytes));
        self.newest.extend(team.iter().map(|member| (*member, (passes, word.clone()))));
    }

    /// In each, the mark is in the column `Grade`, out of the number of tests.
    fn roster(&self) -> String {
        let line = |(pupil, name): (usize, &&str)| match (self.layout, 11 + pupil) {
            (Layout::Moodle, id) => format!("Participant {id},{name},,,5.00\n"),
            (Layout::MoodleGroups, id) => {
                format!("Participant {id},{name},{},,5.00\n", self.groups[&pupil])
            }
            (Layout::Canvas, id) => {
                let (first, last) = name.split_once(' ').unwrap();
                format!("\"{last}, {first}\",{id},7b,\n")
            }
            _ => format!("{name}\n"),
        };
        let headings = match self.layout {
            Layout::Moodle => "Identifier,Full name,Status,Grade,Maximum grade\n",
            Layout::MoodleGroups => "Identifier,Full name,Group,Grade,Maximum grade\n",
            Layout::Canvas => "Student,ID,Section,Game (70)\nPoints Possible,,,5.00\n",
            _ => "",
        };
        headings.to_owned() + self.names.iter().enumerate().map(line).collect::<String>().as_str()
    }

    /// Gives the number of pupils who got a mark.
    fn check(&self, seed: u64) -> usize {
        let report =
            marked(std::slice::from_ref(&self.files), Some(&self.roster()), &Decisions::default());
        let paths: Vec<_> = self.files.iter().map(|(path, _)| path).collect();
        let case = format!("{:?}, seed {seed}\n{paths:#?}\n{}", self.layout, report.to_text());
        let (filled, _) = report.filled_roster().unwrap();
        let table: Vec<_> =
            csv::Reader::from_reader(&filled[..]).into_records().map(Result::unwrap).collect();
        let column = if table[0].len() == 4 && self.layout != Layout::Canvas { 1 } else { 3 };
        let given = &table[table.len() - self.names.len()..];
        let mut pages = report.feedback_pages().map(|(_, page)| String::from_utf8(page).unwrap());
        let mut marked = 0;
        for row in &report.rows {
            let page = (row.status() != Status::Unclear).then(|| pages.next().unwrap());
            assert!(page.is_some() || !self.is_tidy, "{} needs a decision in {case}", row.name());
            let Some(pupil) = row.pupil.listed else {
                assert_eq!(page, None, "{} is nobody in {case}", row.name());
                continue;
            };
            let mark: Option<f64> = given[pupil][column].parse().ok();
            let works = page.as_ref().map(|page| {
                let starts = page.split("&lt;work ").skip(1);
                starts
                    .map(|rest| format!("work {}", rest.split('&').next().unwrap()))
                    .collect::<Vec<_>>()
            });
            let right = match (self.newest.get(&pupil), &page) {
                (_, None) => (None, None),
                (None, Some(_)) => (None, Some(Vec::new())),
                (Some((passes, word)), Some(_)) => (Some(*passes as f64), Some(vec![word.clone()])),
            };
            assert_eq!((mark, works), right, "for {} in {case}", row.name());
            marked += usize::from(mark.is_some());
        }
        assert_eq!(pages.next(), None);
        marked
    }
}

#[test]
fn a_tidy_class_needs_no_decision_and_everyone_gets_their_own_newest_mark() {
    on_script_thread(|| {
        for (layout, seed) in
            LAYOUTS.into_iter().flat_map(|it| (0..CLASSES_EACH / 2).map(move |seed| (it, seed)))
        {
            let school = School::new(layout, true, seed);
            assert_eq!(school.check(seed), school.newest.len());
        }
    });
}

#[test]
fn in_any_class_what_goes_back_is_for_the_pupils_own_newest_work_or_is_withheld() {
    on_script_thread(|| {
        for layout in LAYOUTS {
            let schools = (0..CLASSES_EACH).map(|seed| (School::new(layout, false, seed), seed));
            let counts = schools.map(|(school, seed)| (school.check(seed), school.newest.len()));
            let (marked, all) = counts.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            assert!(marked * 5 > all, "only {marked} of {all} were marked in {layout:?}");
        }
    });
}
