//! Puts a cart that has arrived on the shelf. Two copies of a lesson become one, with the newer
//! work in its files and the other under Versions.

use super::Folder;
use crate::cart::{CartFiles, Role, names};
use crate::classroom::lessons;
use crate::messages::{Problem, studio as say};
use crate::studio::model::kept::{self, DRAFT, EDITED, ORIGIN, PAGE, PROGRESS, Reason, Version};
use crate::studio::model::{Outside, Workspace, lesson};

/// Gives the cart's address. `kept` is what came beside it.
pub fn take_cart(cart: CartFiles, kept: &Folder, outside: &mut Outside) -> Result<String, Problem> {
    let (cart, workspace) = (cart.in_a_folder(), &mut *outside.workspace);
    let is_lesson = lessons::text_of(&cart).is_some();
    let own = if is_lesson {
        same_lesson(workspace, &cart, kept)
    } else {
        same_cart(workspace, &cart, kept)
    };
    let Some((address, own)) = own else {
        let is_a_starter = is_lesson && kept.is_empty();
        let translated = is_a_starter.then(|| lessons::translated(cart.clone()));
        let address = workspace.create(translated.as_ref().unwrap_or(&cart))?;
        if is_lesson {
            workspace.keep(&address, &format!("{ORIGIN}{}", cart.hash()), Some(b"\n"))?;
        }
        kept.iter().try_for_each(|(name, bytes)| workspace.keep(&address, name, Some(bytes)))?;
        return Ok(address);
    };
    let is_newer = is_newer(workspace, &address, kept);
    bring_history(workspace, &address, kept)?;
    if is_newer {
        replace_work(workspace, &address, &own, &cart, kept)?;
    } else {
        set_aside(workspace, &address, &own, &cart, kept)?;
    }
    if scripts(&own) != scripts(&cart) {
        let name = own.name.as_str();
        outside.notices.tell(match is_newer {
            true => say::newer_came(name),
            false if kept.is_empty() => say::undated_came(name),
            false => say::older_came(name),
        });
    }
    Ok(address)
}

fn own_carts(workspace: &dyn Workspace) -> impl Iterator<Item = (String, CartFiles)> {
    let read = |address: String| workspace.read(&address).ok().map(|files| (address, files));
    workspace.carts().into_iter().filter_map(read)
}

/// Opening the same download twice must not pile up copies.
fn same_cart(
    workspace: &dyn Workspace,
    cart: &CartFiles,
    kept: &Folder,
) -> Option<(String, CartFiles)> {
    let has_other_drafts = |address: &str| {
        let mut drafts = kept.iter().filter(|(name, _)| name.starts_with(DRAFT));
        drafts.any(|(name, bytes)| workspace.fetch(address, name).is_some_and(|own| own != *bytes))
    };
    own_carts(workspace).find(|(address, own)| {
        own.name.starts_with(names::plain(&cart.name))
            && own.files == cart.files
            && !has_other_drafts(address)
    })
}

fn same_lesson(
    workspace: &dyn Workspace,
    cart: &CartFiles,
    kept: &Folder,
) -> Option<(String, CartFiles)> {
    if let Some(lesson) = bundled_lesson(cart, kept) {
        let address = lesson::own_copy(workspace, &lesson)?;
        return workspace.read(&address).ok().map(|files| (address, files));
    }
    let heading = |files: &CartFiles| Some(lessons::text_of(files)?.lines().next()?.to_owned());
    let origin = format!("{ORIGIN}{}", cart.hash());
    let is_same = |(address, own): &(String, CartFiles)| {
        let is_named_alike = lesson::stem(&own.name) == lesson::stem(&cart.name);
        heading(own) == heading(cart)
            && (is_named_alike || workspace.fetch(address, &origin).is_some())
    };
    own_carts(workspace).filter(is_same).max_by_key(|it| lesson::edited_at(workspace, &it.0))
}

fn bundled_lesson(cart: &CartFiles, kept: &Folder) -> Option<lessons::Lesson> {
    let kept: Vec<String> = kept.keys().cloned().collect();
    lessons::all().into_iter().find(|it| lesson::is_copy_of(&it.files.name, &cart.name, &kept))
}

/// What the pupil writes. Two copies of a lesson differ in cart.yaml from the start, by their ids.
fn scripts(cart: &CartFiles) -> Vec<String> {
    cart.texts(Role::Main).chain(cart.texts(Role::Helper)).map(|script| script.text).collect()
}

fn is_newer(workspace: &dyn Workspace, address: &str, kept: &Folder) -> bool {
    let names: Vec<String> = kept.keys().cloned().collect();
    let ours = lesson::edited_at(workspace, address);
    let theirs = kept::edited_at(&names, |name| kept.get(name).cloned());
    // A school computer's clock may be wrong, so a copy that has seen the other's work beats dates.
    match (ours, theirs) {
        (None, _) => true,
        (Some(ours), Some(theirs)) => match descent(workspace, address, &names) {
            Some(theirs_is_later) => theirs_is_later,
            None => theirs > ours,
        },
        // A cartridge or a page has no date, and may well be a classmate's.
        (Some(_), None) => false,
    }
}

/// Whether their saves go on from ours, or ours from theirs. `None` if neither, or if they are even.
fn descent(workspace: &dyn Workspace, address: &str, theirs: &[String]) -> Option<bool> {
    let saves = |names: &[String]| -> Vec<Version> {
        names.iter().filter_map(|name| Version::named(name)).filter(Version::is_prunable).collect()
    };
    let (ours, theirs) = (saves(&workspace.kept(address)), saves(theirs));
    let goes_on_from = |later: &[Version], earlier: &[Version]| {
        !earlier.is_empty()
            && later.len() > earlier.len()
            && earlier.iter().all(|version| later.contains(version))
    };
    if goes_on_from(&theirs, &ours) {
        Some(true)
    } else {
        goes_on_from(&ours, &theirs).then_some(false)
    }
}

/// Their versions, and the marks of where they came from.
fn bring_history(
    workspace: &mut dyn Workspace,
    address: &str,
    kept: &Folder,
) -> Result<(), Problem> {
    for (name, bytes) in kept {
        let version = Version::named(name);
        match workspace.fetch(address, name) {
            None if version.is_some() || name.starts_with(ORIGIN) => {
                workspace.keep(address, name, Some(bytes))?;
            }
            Some(own) if own != *bytes => {
                let Some(version) = version else { continue };
                kept::archive(workspace, address, &version.file, Reason::Other, bytes)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// All of ours is kept before any of it is replaced.
fn replace_work(
    workspace: &mut dyn Workspace,
    address: &str,
    own: &CartFiles,
    cart: &CartFiles,
    kept: &Folder,
) -> Result<(), Problem> {
    let differs = |(name, bytes): &(&String, &Vec<u8>)| cart.files.get(*name) != Some(bytes);
    for (name, bytes) in own.files.iter().filter(differs) {
        let reason = if cart.files.contains_key(name) { Reason::Other } else { Reason::Deleted };
        kept::archive(workspace, address, name, reason, bytes)?;
    }
    for name in workspace.kept(address) {
        if let Some((file, draft)) = name.strip_prefix(DRAFT).zip(workspace.fetch(address, &name)) {
            kept::archive(workspace, address, file, Reason::Unsaved, &draft)?;
            workspace.keep(address, &name, None)?;
        }
    }
    for name in own.files.keys().filter(|name| !cart.files.contains_key(*name)) {
        workspace.write(address, name, None)?;
    }
    for (name, bytes) in cart.files.iter().filter(|it| own.files.get(it.0) != Some(it.1)) {
        workspace.write(address, name, Some(bytes))?;
    }
    let is_present =
        |name: &str| name.starts_with(DRAFT) || [EDITED, PAGE, PROGRESS].contains(&name);
    for (name, bytes) in kept.iter().filter(|(name, _)| is_present(name)) {
        workspace.keep(address, name, Some(bytes))?;
    }
    Ok(())
}

fn set_aside(
    workspace: &mut dyn Workspace,
    address: &str,
    own: &CartFiles,
    cart: &CartFiles,
    kept: &Folder,
) -> Result<(), Problem> {
    for (name, bytes) in cart.files.iter().filter(|it| own.files.get(it.0) != Some(it.1)) {
        kept::archive(workspace, address, name, Reason::Other, bytes)?;
    }
    for (name, draft) in kept {
        let is_new = workspace.fetch(address, name).as_ref() != Some(draft);
        if let Some(file) = name.strip_prefix(DRAFT).filter(|_| is_new) {
            kept::archive(workspace, address, file, Reason::Unsaved, draft)?;
        }
    }
    Ok(())
}
