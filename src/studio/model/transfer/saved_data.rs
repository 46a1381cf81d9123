//! Saved data that arrives from another computer, and the backups of what had to give way.

use crate::cart::save_change::Change;
use crate::cart::save_file::{self, Saved, Unreadable};
use crate::messages::Problem;
use crate::studio::model::kept::Folder;
use crate::studio::model::workspace::Workspace;

/// Between a save file's name and a backup's number.
const BACKUP: &str = ".backup";

/// The save file that `name` is, or is a backup of.
pub fn original_of(name: &str) -> &str {
    numbered(name).map_or(name, |(file, _)| file)
}

/// The names and contents of a file's backups, with the newest first.
pub fn backups<'a>(all: &'a Folder, file: &str) -> Vec<(&'a String, &'a Vec<u8>)> {
    let number = |name: &str| numbered(name).filter(|it| it.0 == file).map(|it| it.1);
    let mut backups: Vec<_> = all.iter().filter(|(name, _)| number(name).is_some()).collect();
    backups.sort_by_key(|(name, _)| std::cmp::Reverse(number(name)));
    backups
}

/// Joins the file `theirs` of `arriving`, and its backups, to the file `ours`. Tables keep the rows
/// of both. True if some other value differed, so that one side has become a backup.
pub fn bring_in(
    workspace: &mut dyn Workspace,
    (arriving, theirs): (&Folder, &str),
    ours: &str,
    theirs_is_later: bool,
) -> Result<bool, Problem> {
    for (_, bytes) in backups(arriving, theirs).into_iter().rev() {
        back_up(workspace, ours, bytes)?;
    }
    let Some(their_bytes) = arriving.get(theirs) else { return Ok(false) };
    let Some(our_bytes) = stored(workspace).remove(ours) else {
        return workspace.write_save(ours, Some(their_bytes)).map(|()| false);
    };
    let sides = (save_file::read(&our_bytes), save_file::read(their_bytes));
    let (winner, loser, losing_bytes) = match sides {
        (Ok(ours), Ok(theirs)) if ours == theirs => return Ok(false),
        (Ok(ours), Ok(theirs)) if theirs_is_later => (theirs, Some(ours), &our_bytes),
        (Ok(ours), Ok(theirs)) => (ours, Some(theirs), their_bytes),
        (Err(Unreadable::Damaged), Ok(theirs)) => (theirs, None, &our_bytes),
        (Err(Unreadable::Newer(_)), _) | (_, Err(_)) => {
            return back_up(workspace, ours, their_bytes);
        }
    };
    let mut joined: Saved = winner;
    let has_lost = loser.is_none_or(|loser| Change::bring_in(loser, &mut joined));
    let is_news = has_lost && back_up(workspace, ours, losing_bytes)?;
    workspace.write_save(ours, Some(save_file::write(&joined).as_bytes()))?;
    Ok(is_news)
}

/// Puts a backup in its file's place. What that held becomes a backup in turn.
pub fn bring_back(workspace: &mut dyn Workspace, backup: &str) -> Result<(), Problem> {
    let (all, file) = (stored(workspace), original_of(backup));
    let Some(bytes) = all.get(backup) else { return Ok(()) };
    if let Some(present) = all.get(file).filter(|present| *present != bytes) {
        back_up(workspace, file, present)?;
    }
    workspace.write_save(file, Some(bytes))?;
    workspace.write_save(backup, None)
}

pub fn stored(workspace: &dyn Workspace) -> Folder {
    workspace.saves().into_iter().collect()
}

/// False if some backup holds that already.
fn back_up(workspace: &mut dyn Workspace, file: &str, bytes: &[u8]) -> Result<bool, Problem> {
    let all = stored(workspace);
    let backups = backups(&all, file);
    if backups.iter().any(|(_, held)| *held == bytes) {
        return Ok(false);
    }
    let newest = backups.first().and_then(|(name, _)| numbered(name)).map_or(0, |it| it.1);
    let name = format!("{file}{BACKUP}{}", u64::from(newest) + 1);
    workspace.write_save(&name, Some(bytes)).map(|()| true)
}

fn numbered(name: &str) -> Option<(&str, u32)> {
    let (file, number) = name.rsplit_once(BACKUP)?;
    Some((file, number.parse().ok()?))
}
