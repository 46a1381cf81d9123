//! Puts carts that have arrived on the shelf. One is replaced only by later work on the same copy.

use super::arrival::Parcel;
use super::saved_data::{self, original_of};
use crate::cart::{CartFiles, edit};
use crate::classroom::lessons::SHOWN;
use crate::messages::Problem;
use crate::studio::model::kept::{
    self, BESIDE, DRAFT, EDITED, PAGE, PROGRESS, Reason, STEP_WORK, Version,
};
use crate::studio::model::lineage::{Lineage, Relation};
use crate::studio::model::workspace::Workspace;
use std::rc::Rc;

/// What became of one cart.
pub struct Outcome {
    pub address: String,
    /// What it was to a cart that was here already.
    pub relation: Option<Relation>,
    pub divergence: Option<Divergence>,
    /// Some of its saved data has become a backup.
    pub saves_differ: bool,
}

/// Both sides have changed one copy. Each is a cart on the shelf until the user chooses.
pub struct Divergence {
    pub name: String,
    pub here: CartFiles,
    pub arrived: Rc<Parcel>,
    ours: String,
    theirs: String,
}

struct Stored {
    address: String,
    name: String,
    lineage: Lineage,
}

/// Work that is not known to be the user's own never takes the place of anything.
pub fn take_in(
    workspace: &mut dyn Workspace,
    parcels: &[Rc<Parcel>],
    is_own: bool,
) -> Vec<Result<Outcome, Problem>> {
    let stored: Vec<Stored> = workspace
        .carts()
        .into_iter()
        .filter_map(|address| stored(workspace, address).ok())
        .collect();
    let partners = pair_up(parcels, &stored);
    let take = |(parcel, partner): (&Rc<Parcel>, Option<(Relation, &Stored)>)| match partner {
        Some((Relation::Later, ours)) if !is_own => diverge(workspace, parcel, ours),
        Some((Relation::Diverged, ours)) => diverge(workspace, parcel, ours),
        Some((relation, ours)) => join(workspace, parcel, ours, relation),
        None => add(workspace, parcel),
    };
    parcels.iter().zip(partners).map(take).collect()
}

/// Leaves one cart. What differs in the other goes under its Versions, and that cart into the bin.
pub fn resolve(
    workspace: &mut dyn Workspace,
    divergence: &Divergence,
    take_theirs: bool,
) -> Result<Outcome, Problem> {
    let (ours, parcel) = (stored(workspace, divergence.ours.clone())?, &divergence.arrived);
    if !take_theirs {
        let here = kept::work(workspace, &ours.address)?;
        for (name, bytes) in
            parcel.work().files.iter().filter(|it| here.files.get(it.0) != Some(it.1))
        {
            kept::archive(workspace, &ours.address, name, Reason::Other, bytes)?;
        }
        bring_versions(workspace, &ours.address, parcel)?;
    }
    let relation = if take_theirs { Relation::Later } else { Relation::Earlier };
    let outcome = join(workspace, parcel, &ours, relation)?;
    workspace.discard(&divergence.theirs).map(|()| outcome)
}

fn stored(workspace: &dyn Workspace, address: String) -> Result<Stored, Problem> {
    let files = workspace.read(&address)?;
    let lineage = Lineage::of(&files, &kept::state(workspace, &address));
    Ok(Stored { address, name: files.name, lineage })
}

/// A shelf can hold one copy twice, so the closest pairs are made first, and each cart is in one.
fn pair_up<'a>(
    parcels: &[Rc<Parcel>],
    stored: &'a [Stored],
) -> Vec<Option<(Relation, &'a Stored)>> {
    let mut pairs = Vec::new();
    for (arriving, parcel) in parcels.iter().enumerate() {
        let theirs = Lineage::of(&parcel.files, &parcel.kept);
        for (here, ours) in stored.iter().enumerate().filter(|it| it.1.lineage.copy == theirs.copy)
        {
            let relation = ours.lineage.relation_of(&theirs);
            pairs.push((relation, ours.name != parcel.files.name, arriving, here));
        }
    }
    pairs.sort_unstable();
    let (mut partners, mut is_taken) = (vec![None; parcels.len()], vec![false; stored.len()]);
    for (relation, _, arriving, here) in pairs {
        if partners[arriving].is_none() && !is_taken[here] {
            partners[arriving] = Some((relation, &stored[here]));
            is_taken[here] = true;
        }
    }
    partners
}

fn add(workspace: &mut dyn Workspace, parcel: &Parcel) -> Result<Outcome, Problem> {
    let address = workspace.create(&parcel.files)?;
    for (name, bytes) in parcel.kept.iter().filter(|(name, _)| kept::travels(name)) {
        workspace.keep(&address, name, Some(bytes))?;
    }
    settle(workspace, &address, Lineage::of(&parcel.files, &parcel.kept), None)?;
    let saves_differ = bring_saves(workspace, &address, parcel, false)?;
    Ok(Outcome { address, relation: None, divergence: None, saves_differ })
}

fn diverge(
    workspace: &mut dyn Workspace,
    parcel: &Rc<Parcel>,
    ours: &Stored,
) -> Result<Outcome, Problem> {
    let added = add(workspace, parcel)?;
    workspace.keep(&added.address, BESIDE, Some(b"\n"))?;
    let divergence = Divergence {
        name: ours.name.clone(),
        here: kept::work(workspace, &ours.address)?,
        arrived: parcel.clone(),
        ours: ours.address.clone(),
        theirs: added.address.clone(),
    };
    Ok(Outcome { relation: Some(Relation::Diverged), divergence: Some(divergence), ..added })
}

fn join(
    workspace: &mut dyn Workspace,
    parcel: &Parcel,
    ours: &Stored,
    relation: Relation,
) -> Result<Outcome, Problem> {
    let (address, theirs) = (&ours.address, Lineage::of(&parcel.files, &parcel.kept));
    for (name, bytes) in parcel.kept.iter().filter(|(name, _)| name.starts_with(SHOWN)) {
        workspace.keep(address, name, Some(bytes))?;
    }
    if relation != Relation::Earlier {
        bring_versions(workspace, address, parcel)?;
    }
    if relation == Relation::Later {
        let (id, save) =
            (edit::setting(&workspace.read(address)?, "id"), workspace.save_file_of(address));
        replace_work(workspace, address, parcel)?;
        settle(workspace, address, theirs.absorbing(&ours.lineage), id)?;
        // The work that arrived may have another id, and the scores must follow the cart.
        if let Some((old, new)) =
            save.zip(workspace.save_file_of(address)).filter(|it| it.0 != it.1)
        {
            let stored = saved_data::stored(workspace);
            saved_data::bring_in(workspace, (&stored, &old), &new, false)?;
        }
    } else {
        ours.lineage.clone().absorbing(&theirs).keep(workspace, address)?;
    }
    let saves_differ = bring_saves(workspace, address, parcel, relation == Relation::Later)?;
    let address = address.clone();
    Ok(Outcome { address, relation: Some(relation), divergence: None, saves_differ })
}

/// Records the lineage. A cart that would share its saved data with another gets an id of its own.
fn settle(
    workspace: &mut dyn Workspace,
    address: &str,
    lineage: Lineage,
    id_before: Option<String>,
) -> Result<(), Problem> {
    let save = workspace.save_file_of(address);
    let shares = |other: &String| other != address && workspace.save_file_of(other) == save;
    if save.is_some() && workspace.carts().iter().any(shares) {
        let name = workspace.read(address)?.name;
        let id = id_before.unwrap_or_else(|| edit::fresh_id(&name, workspace.random()));
        // A cart.yaml too broken to take an id runs no game, and so saves nothing.
        kept::change_setting(workspace, address, "id", &id).ok();
    }
    let (files, state) = (workspace.read(address)?, kept::state(workspace, address));
    lineage.stored_as(&files, &state).keep(workspace, address)
}

fn bring_saves(
    workspace: &mut dyn Workspace,
    address: &str,
    parcel: &Parcel,
    theirs_is_later: bool,
) -> Result<bool, Problem> {
    let theirs = parcel.saves.keys().next().map(|name| original_of(name));
    let Some((theirs, ours)) = theirs.zip(workspace.save_file_of(address)) else {
        return Ok(false);
    };
    saved_data::bring_in(workspace, (&parcel.saves, theirs), &ours, theirs_is_later)
}

fn bring_versions(
    workspace: &mut dyn Workspace,
    address: &str,
    parcel: &Parcel,
) -> Result<(), Problem> {
    let ours = kept::versions(workspace, address);
    for (name, bytes) in &parcel.kept {
        let Some(version) = Version::named(name) else { continue };
        // The file may have been renamed on either side, so a version is known by its stamp.
        match ours.iter().find(|own| own.stamp == version.stamp) {
            None => workspace.keep(address, name, Some(bytes))?,
            Some(own) if workspace.fetch(address, &own.name()).as_ref() != Some(bytes) => {
                kept::archive(workspace, address, &version.file, Reason::Other, bytes)?;
            }
            Some(own)
                if own.file != version.file && !parcel.files.files.contains_key(&own.file) =>
            {
                workspace.keep(address, name, Some(bytes))?;
                workspace.keep(address, &own.name(), None)?;
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// All of ours is kept before any of it is replaced.
fn replace_work(
    workspace: &mut dyn Workspace,
    address: &str,
    parcel: &Parcel,
) -> Result<(), Problem> {
    let (ours, theirs) = (workspace.read(address)?.files, &parcel.files.files);
    for (name, bytes) in ours.iter().filter(|it| theirs.get(it.0) != Some(it.1)) {
        if theirs.contains_key(name) {
            kept::archive(workspace, address, name, Reason::Other, bytes)?;
        } else if kept::renamed_to(workspace, address, bytes, &ours, theirs).is_none() {
            kept::archive(workspace, address, name, Reason::Deleted, bytes)?;
        }
    }
    let state = kept::state(workspace, address);
    for (name, draft) in state.iter().filter(|it| parcel.kept.get(it.0) != Some(it.1)) {
        if let Some(file) = name.strip_prefix(DRAFT) {
            kept::archive(workspace, address, file, Reason::Unsaved, draft)?;
        }
    }
    for (name, bytes) in theirs.iter().filter(|it| ours.get(it.0) != Some(it.1)) {
        workspace.write(address, name, Some(bytes))?;
    }
    for name in ours.keys().filter(|name| !theirs.contains_key(*name)) {
        workspace.write(address, name, None)?;
    }
    for name in state.keys().chain(parcel.kept.keys()) {
        let theirs = parcel.kept.get(name).map(Vec::as_slice);
        let goes_with_the_work =
            name.starts_with(DRAFT) || [EDITED, PROGRESS, STEP_WORK].contains(&&**name);
        if goes_with_the_work || name == PAGE && theirs.is_some() {
            workspace.keep(address, name, theirs)?;
        }
    }
    Ok(())
}
