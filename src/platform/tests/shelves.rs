//! Several people's shelves in one folder of carts.

use crate::cart::CartFiles;
use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use crate::platform::{DiskWorkspace, SaveFolder, Saver};
use crate::studio::Workspace;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const BO: &str = "5f0c9a1e77b24d3c";

fn computer() -> (TempDir, DiskWorkspace) {
    let home = tempfile::tempdir().unwrap();
    let workspace = DiskWorkspace::new(Some(home.path().into()), Some(home.path().join(".saves")));
    (home, workspace)
}

fn cart(name: &str) -> CartFiles {
    CartFiles { name: name.into(), files: [("main.rhai".into(), Vec::new())].into(), lone: None }
}

/// Gives what the cart had saved before.
fn save(workspace: &DiskWorkspace, cart: Option<&str>, score: i64) -> Option<i64> {
    let mut store = workspace.store(cart);
    let before = store.open("game");
    let old = before.get("score").and_then(|score| score.as_i64());
    store.write(Change { before, after: Saved::from_iter([("score".into(), score.into())]) });
    store.close();
    old
}

/// A cart with a score, one in the bin, and a preference. Gives the first one's address.
fn fill(workspace: &mut DiskWorkspace, score: i64) -> String {
    let [game, old] = ["game", "old"].map(|name| workspace.create(&cart(name)).unwrap());
    assert_eq!([&game, &old].map(|cart| save(workspace, Some(cart), score)), [None, None]);
    workspace.discard(&old).unwrap();
    workspace.keep_preferences(&score.to_string()).unwrap();
    workspace.keep_record("marks.json", Some(b"{}")).unwrap();
    game
}

fn is_empty(workspace: &DiskWorkspace) -> bool {
    workspace.carts().is_empty()
        && workspace.discarded().is_empty()
        && workspace.saves().is_empty()
        && workspace.preferences().is_none()
        && workspace.record("marks.json").is_none()
}

#[test]
fn each_shelf_has_its_own_work_and_all_share_the_people_and_the_exports() {
    let (home, mut workspace) = computer();
    let first = fill(&mut workspace, 1);
    workspace.keep_people("everyone").unwrap();
    workspace.open_shelf(BO);
    assert!(is_empty(&workspace));
    let second = fill(&mut workspace, 2);
    assert!(Path::new(&second).ends_with(format!("people/{BO}/game")));
    assert_eq!(workspace.people().as_deref(), Some("everyone"));
    let exported = workspace.export("game", ".zip", b"").unwrap();
    assert!(home.path().join("shared/game.zip").is_file());
    let shelves = [&first, &second, &exported].map(|address| workspace.shelf_of(address));
    assert_eq!(shelves, [Some(String::new()), Some(BO.into()), None]);

    workspace.open_shelf("");
    assert_eq!((workspace.carts(), workspace.discarded().len()), (vec![first.clone()], 1));
    assert_eq!(workspace.preferences().as_deref(), Some("1"));
    assert_eq!(save(&workspace, Some(&first), 0), Some(1));
}

#[test]
fn another_shelfs_cart_can_be_played_and_not_changed() {
    let (_home, mut workspace) = computer();
    let first = fill(&mut workspace, 1);
    workspace.open_shelf(BO);
    let second = fill(&mut workspace, 2);
    for (shelf, own, other, score) in [(BO, &second, &first, 2), ("", &first, &second, 1)] {
        workspace.open_shelf(shelf);
        assert_eq!([own, other].map(|cart| workspace.editable(cart)), [Some(own.clone()), None]);
        assert!(workspace.discard(other).is_err() && workspace.rename(other, "mine").is_err());
        assert_eq!(save(&workspace, Some(other), 9), None);
        assert_eq!(save(&workspace, Some(own), score), Some(score));
    }
    let for_a_run = SaveFolder::for_cart(&Saver::at(second.into())).unwrap().0;
    assert!(for_a_run.ends_with(format!("people/{BO}/.saves")) && for_a_run.is_dir());
}

#[test]
fn erasing_a_shelf_leaves_everything_else() {
    for (erased, other) in [("", BO), (BO, "")] {
        let (home, mut workspace) = computer();
        fs::write(home.path().join("essay.txt"), "").unwrap();
        workspace.keep_people("everyone").unwrap();
        workspace.open_shelf(erased);
        fill(&mut workspace, 1);
        workspace.open_shelf(other);
        let game = fill(&mut workspace, 2);
        workspace.erase_shelf(erased).unwrap();
        assert_eq!(save(&workspace, Some(&game), 0), Some(2));
        assert!(home.path().join("essay.txt").exists() && workspace.people().is_some());
        workspace.open_shelf(erased);
        assert!(is_empty(&workspace));
    }
}

#[test]
fn a_cart_called_people_stays_a_cart_and_never_takes_the_shelves_along() {
    let (home, mut workspace) = computer();
    fs::create_dir(home.path().join("people")).unwrap();
    fs::write(home.path().join("people/main.rhai"), "").unwrap();
    workspace.open_shelf(BO);
    let game = fill(&mut workspace, 2);
    workspace.open_shelf("");
    let [people] = &workspace.carts()[..] else { panic!("{:?}", workspace.carts()) };
    workspace.discard(people).unwrap();
    assert!(workspace.create(&cart("People")).unwrap().ends_with("People-2"));
    workspace.open_shelf(BO);
    assert_eq!(workspace.carts(), [game]);
}

#[test]
fn no_name_leads_out_of_its_folder() {
    let (_home, mut workspace) = computer();
    let game = fill(&mut workspace, 1);
    for name in ["..", "../game", "../../0123456789", "game/../x.yaml", ".owners.json"] {
        workspace.open_shelf(name);
        assert!(workspace.erase_shelf(name).is_err(), "{name}");
        assert!(workspace.write_save(name, Some(b"")).is_err(), "{name}");
        assert!(workspace.keep_record(name, Some(b"")).is_err(), "{name}");
        assert_eq!(workspace.carts(), std::slice::from_ref(&game));
    }
}

#[test]
fn a_save_that_is_brought_in_is_the_one_that_its_cart_loads() {
    let (_home, mut workspace) = computer();
    save(&workspace, None, 1);
    let game = workspace.create(&cart("game")).unwrap();
    let file = workspace.save_file_of(&game).unwrap();
    workspace.write_save(&file, Some(b"data:\n  score: 7\nformat: 1\n")).unwrap();
    workspace.write_save(&format!("{file}.backup1"), Some(b"")).unwrap();
    let renamed = workspace.rename(&game, "rocks").unwrap();
    assert_eq!([Some(&*renamed), None].map(|cart| save(&workspace, cart, 0)), [Some(7), Some(1)]);
    assert_eq!(workspace.saves().len(), 3);
}

#[test]
fn a_download_that_was_unzipped_is_loaded_with_all_that_is_in_it() {
    let (home, workspace) = computer();
    let names = [".saves/game.yaml", "all-my-carts.md", "game/.minobox/draft-main.rhai"];
    for name in names {
        let path = home.path().join("ana").join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, "")).unwrap();
    }
    let mut files = workspace.load(&home.path().join("ana").to_string_lossy()).unwrap().unwrap();
    files.sort();
    assert_eq!(files, names.map(|name| (format!("ana/{name}"), Vec::new())));
}

#[test]
fn two_windows_that_began_before_a_carts_first_save_share_its_file() {
    let (_home, mut workspace) = computer();
    let game = workspace.create(&cart("game")).unwrap();
    let mut early = workspace.store(Some(&game));
    let before = early.open("game");
    save(&workspace, Some(&game), 1);
    early.write(Change { before, after: Saved::from_iter([("level".into(), 2.into())]) });
    early.close();
    let saved = workspace.store(Some(&game)).open("game");
    assert_eq!(saved.keys().collect::<Vec<_>>(), ["level", "score"]);
}
