//! The teacher's classes, as they are kept on their shelf from one visit to the next.
//!
//! Every change first reads what is stored, since another window may have written it.

use crate::cart::{CartFiles, archive};
use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::{Download, Roster};
use crate::gfx::Canvas;
use crate::messages::{Problem, files, grading as say};
use crate::studio::model::{Files, Workspace};
use serde_derive::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const FORMAT: u64 = 1;
const INDEX: &str = "classes.json";
/// Of one download that a browser was given.
const MAX_KEPT_BYTES: usize = 64 << 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Classes {
    format: u64,
    /// The number of the one that was last open.
    pub current: Option<u64>,
    pub all: Vec<Class>,
    /// No two classes or downloads ever get one number.
    last_number: u64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub number: u64,
    pub downloads: Vec<KeptDownload>,
    /// The name of its file.
    pub roster: Option<String>,
    pub subject: Option<Subject>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptDownload {
    pub number: u64,
    pub title: String,
    /// On the desktop it is read where it lies, so files that are put there later count too.
    pub path: Option<String>,
}

/// What the class is marked by. A cart that is named here is kept with the class.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Lesson(usize),
    Term,
    OwnLesson(String),
    Project(Option<String>),
}

/// Hand-ins that have just been dropped or picked.
pub enum Arrival {
    Path(String),
    Files(Files),
}

impl Arrival {
    pub fn download(&self) -> Result<Download, Problem> {
        match self {
            Self::Path(path) => Download::from_path(Path::new(path)),
            Self::Files(files) => Ok(Download::from_files(files.clone())),
        }
    }
}

impl Classes {
    pub fn read(workspace: &dyn Workspace) -> Result<Self, Problem> {
        let Some(json) = workspace.record(INDEX) else { return Ok(Self::default()) };
        let any: serde_json::Value = serde_json::from_slice(&json).unwrap_or_default();
        match any["format"].as_u64() {
            Some(format) if format > FORMAT => Err(files::newer_format(format, FORMAT)),
            _ => serde_json::from_value(any).map_err(|_| say::damaged(INDEX)),
        }
    }

    fn write(mut self, workspace: &mut dyn Workspace) -> Result<Self, Problem> {
        self.format = FORMAT;
        let json = serde_json::to_vec_pretty(&self).expect("every key is text");
        workspace.keep_record(INDEX, Some(&json)).map(|()| self)
    }

    pub fn open(&self) -> Option<&Class> {
        self.all.iter().find(|class| Some(class.number) == self.current)
    }

    /// With `None`, the next thing that is dropped or chosen starts a new class.
    pub fn switch(
        &mut self,
        number: Option<u64>,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        *self = Self { current: number, ..Self::read(workspace)? }.write(workspace)?;
        Ok(())
    }

    /// Changes the open class. `change` is given a number that is still free.
    pub fn change(
        &mut self,
        workspace: &mut dyn Workspace,
        change: impl FnOnce(&mut Class, u64, &mut dyn Workspace) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut stored = Self::read(workspace)?;
        stored.last_number += 1;
        let (free, known) =
            (stored.last_number, stored.all.iter().position(|it| Some(it.number) == self.current));
        let at = known.unwrap_or_else(|| {
            stored.all.push(Class { number: self.current.unwrap_or(free), ..Class::default() });
            stored.all.len() - 1
        });
        stored.current = Some(stored.all[at].number);
        change(&mut stored.all[at], free, workspace)?;
        *self = stored.write(workspace)?;
        Ok(())
    }

    /// With all that was decided about it.
    pub fn delete_open(&mut self, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        let mut stored = Self::read(workspace)?;
        let gone: Vec<Class> =
            stored.all.extract_if(.., |it| Some(it.number) == self.current).collect();
        *self = Self { current: None, ..stored }.write(workspace)?;
        for class in gone {
            let downloads = class.downloads.iter().map(KeptDownload::record);
            let own = [ROSTER, STARTER, DECISIONS].map(|part| class.record(part));
            downloads.chain(own).try_for_each(|name| workspace.keep_record(&name, None))?;
        }
        Ok(())
    }
}

const ROSTER: &str = "roster.csv";
const STARTER: &str = "starter.png";
const DECISIONS: &str = "decisions.json";

impl Class {
    fn record(&self, part: &str) -> String {
        format!("class-{}-{part}", self.number)
    }

    /// A path that it has already is only read again.
    pub fn add(
        &mut self,
        arrival: &Arrival,
        number: u64,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        let mut kept =
            KeptDownload { number, title: arrival.download()?.title().to_string(), path: None };
        match arrival {
            Arrival::Path(path) if self.has_path(path) => return Ok(()),
            Arrival::Path(path) => kept.path = Some(path.clone()),
            Arrival::Files(files)
                if files.iter().map(|(_, it)| it.len()).sum::<usize>() > MAX_KEPT_BYTES =>
            {
                return Err(say::download_too_big(&kept.title, MAX_KEPT_BYTES >> 20));
            }
            Arrival::Files(files) => {
                let files: BTreeMap<_, _> = files.iter().cloned().collect();
                workspace
                    .keep_record(&kept.record(), Some(&archive::zip(&Vec::from_iter(files))))?;
            }
        }
        self.downloads.push(kept);
        Ok(())
    }

    pub fn has_path(&self, path: &str) -> bool {
        self.downloads.iter().any(|kept| kept.path.as_deref() == Some(path))
    }

    pub fn remove(&mut self, number: u64, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        let mut gone = self.downloads.extract_if(.., |kept| kept.number == number);
        gone.try_for_each(|kept| workspace.keep_record(&kept.record(), None))
    }

    pub fn read_roster(&self, workspace: &dyn Workspace) -> Result<Option<Roster>, Problem> {
        let read =
            |name| Roster::read(name, &workspace.record(&self.record(ROSTER)).unwrap_or_default());
        self.roster.as_deref().map(read).transpose()
    }

    pub fn keep_roster(
        &mut self,
        file: Option<(&str, &[u8])>,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        self.roster = file.map(|(name, _)| name.into());
        workspace.keep_record(&self.record(ROSTER), file.map(|(_, bytes)| bytes))
    }

    /// It has no files, if none is kept.
    pub fn read_starter(&self, workspace: &dyn Workspace) -> Result<CartFiles, Problem> {
        let name = self.record(STARTER);
        workspace.record(&name).map_or(Ok(CartFiles::default()), |png| archive::unpack(&name, &png))
    }

    pub fn keep_starter(
        &self,
        cart: Option<&CartFiles>,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        let packed = cart.map(|cart| archive::pack(cart, &cart.name, &Canvas::screen()));
        workspace.keep_record(&self.record(STARTER), packed.as_deref())
    }

    pub fn read_decisions(&self, workspace: &dyn Workspace) -> Result<Decisions, Problem> {
        let name = self.record(DECISIONS);
        workspace
            .record(&name)
            .map_or(Ok(Decisions::default()), |json| Decisions::read(&name, &json))
    }

    pub fn keep_decisions(
        &self,
        decisions: &Decisions,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        workspace.keep_record(&self.record(DECISIONS), Some(&decisions.to_json()))
    }
}

impl KeptDownload {
    fn record(&self) -> String {
        format!("download-{}.zip", self.number)
    }

    pub fn read(&self, workspace: &dyn Workspace) -> Result<Download, Problem> {
        if let Some(path) = &self.path {
            return Download::from_path(Path::new(path));
        }
        Download::from_zipped_files(
            &self.title,
            workspace.record(&self.record()).unwrap_or_default(),
        )
    }
}
