//! What each school platform puts in front of a pupil's file or folder.

use super::file_names::{self, is_anonymous, is_class_name, lesson_in};
use crate::classroom::grading::words::{folded, is_number, words};

const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb"],
    &["mar", "mrz"],
    &["apr", "abr"],
    &["may", "mai"],
    &["jun"],
    &["jul"],
    &["aug", "ago"],
    &["sep"],
    &["oct", "okt"],
    &["nov"],
    &["dec", "dez", "dic"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Moodle,
    Canvas,
    Brightspace,
    Blackboard,
}

/// Who a platform says has uploaded something.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub platform: Platform,
    /// Moodle's default group has none.
    pub id: String,
    /// A pupil's, or a group's.
    pub name: String,
    pub late: bool,
    /// Canvas numbers all uploads in the order that they came.
    pub upload: Option<u64>,
    /// When it was sent, as Brightspace and Blackboard write that.
    pub stamp: String,
    /// The greater is the later.
    pub sent: Option<u64>,
}

impl Account {
    /// With the file's own name.
    pub fn of(entry: &str, is_file: bool) -> Option<(Self, &str)> {
        let of_file = || blackboard(entry).or_else(|| canvas(entry));
        moodle(entry).or_else(|| brightspace(entry)).or_else(|| of_file().filter(|_| is_file))
    }

    pub fn new(platform: Platform, id: &str, name: &str) -> Self {
        let (id, name, stamp) = (id.into(), name.into(), String::new());
        Self { platform, id, name, late: false, upload: None, stamp, sent: None }
    }

    /// Decisions are stored under it.
    pub fn key(&self) -> String {
        let platform = match self.platform {
            Platform::Moodle => "moodle",
            Platform::Canvas => "canvas",
            Platform::Brightspace => "brightspace",
            Platform::Blackboard => "blackboard",
        };
        format!("{platform}:{}", self.id)
    }

    /// Canvas runs a name together, and Blackboard may give only a user name.
    pub fn has_a_readable_name(&self) -> bool {
        self.platform != Platform::Canvas && !self.id.ends_with(&self.name)
    }
}

/// `Ana López_11_assignsubmission_file`, then perhaps `_` and a file's name.
fn moodle(entry: &str) -> Option<(Account, &str)> {
    let (who, plugin) = entry.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let rest = match plugin.split_once('_') {
        Some((_, rest)) => rest,
        None if plugin.contains('.') => plugin,
        None => "",
    };
    Some((Account::new(Platform::Moodle, id, name), rest))
}

/// `lopezana_LATE_102_5003_main.rhai`, or `lopezana_102_text.html`. Anonymous marking has
/// `anon_x7Rk2` for the name and the id.
fn canvas(entry: &str) -> Option<(Account, &str)> {
    let parts: Vec<&str> = entry.split('_').collect();
    let is_late = |part: &&str| part.eq_ignore_ascii_case("late");
    let at = (1..parts.len() - 1).find(|&at| is_number(parts[at]) || parts[at - 1] == "anon")?;
    let upload = parts[at + 1].parse().ok().filter(|_| parts.len() > at + 2);
    let is_typed = ["text.html", "link.html"].contains(&parts[at + 1]);
    let is_date = parts[at].len() == 4 && parts[at].starts_with("20") && parts[at + 1].len() == 2;
    if !is_typed && (upload.is_none() || is_date) {
        return None;
    }
    let rest = entry.splitn(at + 2 + usize::from(!is_typed), '_').last()?;
    let late = at > 1 && (is_late(&parts[at - 1]) || parts[0] == "LATE");
    let name = parts[..at].iter().filter(|part| !(late && is_late(part)));
    let name = name.copied().collect::<Vec<_>>().join(" ");
    if lesson_in(&format!("{name} {}", parts[at])).is_some() {
        return None;
    }
    Some((Account { late, upload, ..Account::new(Platform::Canvas, parts[at], &name) }, rest))
}

/// `Klasse_7_1_Ana.rhai` and `Klasse_7_1_Ben.rhai` only look like Canvas's. It gives no two files
/// one number, and no whole class one name.
pub fn are_canvas_lookalikes(uploads: &[(Account, &str)]) -> bool {
    let mut numbers: Vec<_> =
        uploads.iter().filter_map(|(it, _)| Some((&it.id, it.upload?))).collect();
    numbers.sort_unstable();
    let owner = |file: &str| {
        let stem = file_names::without_copy_number(file_names::split_ending(file).0).0;
        let is_work = [".rhai", ".zip"].iter().any(|it| file_names::has_ending(file, it));
        Some(folded(file_names::owner_in(stem))).filter(|owner| is_work && !is_anonymous(owner))
    };
    let owners: Vec<String> = uploads.iter().filter_map(|(_, file)| owner(file)).collect();
    let has_one_name = uploads.windows(2).all(|pair| pair[0].0.name == pair[1].0.name);
    let has_the_class_for_a_name = |(account, _): &(Account, &str)| {
        account.name.chars().count() > 1 && is_class_name(&account.name)
    };
    numbers.windows(2).any(|pair| pair[0] == pair[1])
        || uploads.iter().all(has_the_class_for_a_name)
        || has_one_name && owners.windows(2).any(|pair| pair[0] != pair[1])
}

/// `40211-77310 - Ines Reyes - Mar 3, 2026 915 PM`, then perhaps ` - ` and a file's name.
fn brightspace(entry: &str) -> Option<(Account, &str)> {
    let mut parts = entry.splitn(4, " - ");
    let (id, assignment) = parts.next()?.split_once('-')?;
    let (name, stamp) = (parts.next()?, parts.next()?);
    let has_a_year = words(stamp).iter().any(|word| word.len() == 4 && word.starts_with("20"));
    let (stamp, sent) = (stamp.into(), minutes_in(stamp));
    let account = Account { stamp, sent, ..Account::new(Platform::Brightspace, id, name) };
    (is_number(id) && is_number(assignment) && has_a_year)
        .then(|| (account, parts.next().unwrap_or("")))
}

/// Orders dates such as `Mar 3, 2026 915 PM` and `3 March 2026 2115`.
fn minutes_in(stamp: &str) -> Option<u64> {
    let words = words(stamp);
    let is_month =
        |names: &&[&str]| words.iter().any(|word| names.iter().any(|name| word.starts_with(name)));
    let month = MONTHS.iter().position(is_month)? as u64;
    let numbers: Vec<u16> = words.iter().filter_map(|word| word.parse::<u16>().ok()).collect();
    let (day, year, hour, minute) = match numbers[..] {
        [day, year, time] => (day, year, time / 100, time % 100),
        [day, year, hour, minute] => (day, year, hour, minute),
        _ => return None,
    };
    let has = |half: &[&str]| words.iter().any(|word| half.contains(&word.as_str()));
    let hour = match (has(&["am", "a"]), has(&["pm", "p"])) {
        (_, true) => hour % 12 + 12,
        (true, _) => hour % 12,
        _ => hour,
    };
    let days = (u64::from(year) * 12 + month) * 32 + u64::from(day);
    (day <= 31).then(|| (days * 24 + u64::from(hour)) * 60 + u64::from(minute))
}

/// `TITLE_ireyes_attempt_2026-03-03-21-15-07_main.rhai`. The title and the user name may both have
/// underscores, so the id has both, until the receipt tells them apart.
fn blackboard(entry: &str) -> Option<(Account, &str)> {
    const STAMP: usize = "2026-03-03-21-15-07".len();
    let split_at = |(at, _): (usize, &str)| {
        let stamp = entry.get(at + 1..at + 1 + STAMP)?;
        let digits = stamp.replace('-', "");
        let (who, word) = entry[..at].rsplit_once('_')?;
        let is_it = ["attempt", "versuch", "intento"].contains(&&*word.to_lowercase());
        (is_it && digits.len() == 14 && is_number(&digits))
            .then(|| (who, stamp, digits.parse().ok(), &entry[at + 1 + STAMP..]))
    };
    let (who, stamp, sent, rest) = entry.match_indices('_').find_map(split_at)?;
    let account = Account::new(Platform::Blackboard, who, who.rsplit_once('_')?.1);
    Some((Account { stamp: stamp.into(), sent, ..account }, rest.strip_prefix('_').unwrap_or(rest)))
}

/// The name and the user name in Blackboard's receipt, which begins `Name: Ines Reyes (ireyes)`.
pub fn named_in_receipt(receipt: &str) -> Option<(&str, &str)> {
    let (_, who) = receipt.lines().next()?.split_once(':')?;
    let (name, user) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), user)).filter(|(name, user)| !name.is_empty() && !user.is_empty())
}
