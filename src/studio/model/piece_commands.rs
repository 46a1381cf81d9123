//! What the Pieces tab does with scripts: behaviours, piece files, and scenes to try a piece in.

use super::editors::{self, PieceCommand, PieceImport, RemovedPiece};
use super::{Command, Files, Model, Open, Project, Tab};
use crate::cart::edit::Thing;
use crate::cart::{Cart, CartFiles, bundled, piece_file_stem, text};
use crate::classroom::TestRunner;
use crate::console::Setup;
use crate::inventions::{self, Adopted, Game, PieceFile, behaviour};
use crate::lab::Subject;
use crate::messages::{Problem, people, pieces as say};

impl Model {
    pub(super) fn run_on_pieces(&mut self, command: PieceCommand) -> Result<(), Problem> {
        let (gauges, owner) = (self.gauges, self.owner());
        let Some(Open { editors: state, project: Some(project), game, .. }) = &mut self.open else {
            return Ok(());
        };
        match command {
            PieceCommand::AddBehaviour(kind, hook) => {
                let piece = (&*kind, state.lab.is_scripted(&kind.name));
                let (files, place) = behaviour::added(project.as_edited(), piece, hook, gauges)?;
                self.take_files(&files);
                self.run(editors::Command::Deal(kind.name.to_string()));
                self.run(Command::GoTo(place));
            }
            PieceCommand::OpenImport => {
                let own = self
                    .workspace
                    .carts()
                    .into_iter()
                    .filter_map(|it| self.workspace.read(&it).ok());
                let others = own.filter(|files| files.name != project.saved().name);
                let carts = others.chain(bundled::names().filter_map(bundled::cart)).collect();
                state.import =
                    Some(PieceImport { is_the_box: false, carts, chosen: None, refusal: None });
            }
            PieceCommand::OpenBox => {
                let carts = Vec::from_iter(bundled::cart("workshop"));
                state.import =
                    Some(PieceImport { is_the_box: true, carts, chosen: None, refusal: None });
                self.run(PieceCommand::ImportFrom(0));
            }
            PieceCommand::ImportFrom(index) => {
                if let Some(import) = &mut state.import {
                    let boot = |files: &CartFiles| (index, Subject::of(files.clone(), gauges, 0));
                    (import.chosen, import.refusal) = (import.carts.get(index).map(boot), None);
                }
            }
            PieceCommand::Bring(piece) => {
                let Some(PieceImport {
                    carts, chosen: Some((index, Ok(subject))), refusal, ..
                }) = &mut state.import
                else {
                    return Ok(());
                };
                match inventions::with_piece(
                    project.as_edited(),
                    (&carts[*index], subject),
                    &piece,
                    gauges,
                ) {
                    Ok(adopted) => self.adopt(adopted),
                    Err(problem) => *refusal = Some(problem),
                }
            }
            PieceCommand::CloseImport => state.import = None,
            PieceCommand::CopyFile(name) => {
                let files = project.as_edited();
                let file = piece_file(&name, files.files.get(&name).map_or(&[], Vec::as_slice));
                self.adopt(inventions::with_piece_file(files, file, true, gauges)?);
            }
            PieceCommand::Share(piece) => {
                let inventor = (owner.has_a_name() && project.address().is_some())
                    .then(|| owner.name().to_string());
                let file =
                    inventions::to_share(project.as_edited(), &piece, inventor.as_deref(), gauges)?;
                self.share_piece(piece, file);
            }
            PieceCommand::Paint(scene) => {
                state.scene = scene;
                if game.playback.session().scene().is_some() {
                    self.run(PieceCommand::PlayScene);
                }
            }
            PieceCommand::PlayScene => {
                let Some(subject) = state.lab.subject() else { return Ok(()) };
                let width = subject.field_size.map_or(0, |(width, _)| width as usize);
                let mut painted = state.scene.clone();
                if painted.queue.is_empty() {
                    painted.queue.extend(state.choice(Tab::Pieces).map(|it| it.name.clone()));
                }
                game.set_scene(Some(
                    painted.scene(width, |name| subject.pieces.get(name).is_some()),
                ));
            }
            PieceCommand::LeaveScene => game.set_scene(None),
            PieceCommand::KeepScene(title) => self.keep_scene(&title)?,
        }
        Ok(())
    }

    /// Piece files that were picked or dropped while a cart is being edited.
    pub(super) fn take_piece_files(&mut self, dropped: Files) -> Result<(), Problem> {
        for (path, bytes) in dropped {
            let Some(files) = self.project().map(Project::as_edited) else { break };
            let file = piece_file(path.rsplit(['/', '\\']).next().unwrap_or(&path), &bytes);
            self.adopt(inventions::with_piece_file(files, file, false, self.gauges)?);
        }
        Ok(())
    }

    /// Its scripts go with it.
    pub(super) fn delete_piece(&mut self, name: String) -> Result<(), Problem> {
        let Some(Open { editors: state, project: Some(project), tab, .. }) = &mut self.open else {
            return Ok(());
        };
        project.address().ok_or_else(people::guest_is_read_only)?;
        let (game, settings) = (Game::read(project.as_edited()), project.settings()?);
        let scripted = state.lab.scripted.iter().find(|kind| *kind.name == *name);
        let (was_scripted, kind) = (scripted.is_some(), scripted.or(settings.pieces.get(&name)));
        let changes = game
            .iter()
            .zip(kind)
            .flat_map(|(game, kind)| inventions::scripts_without(game, kind, was_scripted));
        let (changes, before): (Vec<_>, _) = (changes.collect(), project.as_edited().files);
        let scripts =
            changes.iter().filter_map(|(file, _)| Some((file.clone(), before.get(file)?.clone())));
        state.choose(*tab, Thing::Piece, name.clone(), true);
        state.removed =
            Some(RemovedPiece { name: name.clone(), was_scripted, scripts: scripts.collect() });
        if !was_scripted {
            self.change_settings(&[Thing::Piece.removed(&name)])?;
        }
        for (file, text) in changes {
            self.run(match text {
                Some(text) => Command::WriteFile { name: file, bytes: text.into() },
                None => Command::DeleteFile(file),
            });
        }
        Ok(())
    }

    /// A deleted piece comes back with its scripts.
    pub(super) fn undo_in_editors(&mut self) {
        let Some(open) = &self.open else { return };
        let was_just_deleted = open
            .editors
            .choice(open.tab)
            .is_some_and(|it| it.was_deleted && it.thing == Thing::Piece);
        let is_scripted =
            was_just_deleted && open.editors.removed.as_ref().is_some_and(|it| it.was_scripted);
        if !is_scripted {
            self.undo_settings(false);
        }
        let Some(Open { editors: state, project: Some(project), .. }) = &mut self.open else {
            return;
        };
        let is_back = |piece: &mut RemovedPiece| {
            is_scripted
                || !piece.was_scripted
                    && project.settings().is_ok_and(|it| it.pieces.get(&piece.name).is_some())
        };
        let Some(piece) = state.removed.take_if(is_back) else { return };
        for (name, bytes) in piece.scripts {
            self.run(Command::WriteFile { name, bytes });
        }
        self.notices.dismiss();
        self.run(editors::Command::Choose(Thing::Piece, piece.name));
    }

    fn adopt(&mut self, Adopted { files, piece, notice }: Adopted) {
        self.with_open(|open| open.editors.import = None);
        self.run(Command::ShowTab(Tab::Pieces));
        self.take_files(&files);
        if self.project().is_some_and(|project| project.saved().files.len() == files.files.len()) {
            self.run(Command::Tell(notice));
            self.run(editors::Command::Deal(piece.clone()));
            self.run(editors::Command::Choose(Thing::Piece, piece));
        }
    }

    /// The test is kept only if it passes.
    fn keep_scene(&mut self, title: &str) -> Result<(), Problem> {
        let Some(Open { project: Some(project), game, .. }) = &self.open else { return Ok(()) };
        let (playback, session) = (&game.playback, game.playback.session());
        let played = session.scene().zip(playback.input_so_far()).zip(session.scene_outcome());
        let ((scene, input), outcome) = played.ok_or_else(say::scene_has_no_outcome)?;
        let cart = (project.as_edited(), &*project.settings()?);
        let (files, test) = inventions::with_scene_test(cart, title, (scene, &input), &outcome);
        let runner = TestRunner::for_cart(Cart::load(files.clone())?, &Setup::quiet(self.gauges))?;
        let index = runner.names().iter().position(|name| *name == test);
        index.and_then(|index| runner.run(index).ok()).ok_or_else(say::scene_cannot_be_kept)?;
        self.take_files(&files);
        self.notices.tell(say::scene_kept(test));
        Ok(())
    }

    /// Makes the open cart's files these, and saves them.
    fn take_files(&mut self, files: &CartFiles) {
        let Some(old) = self.project().map(Project::as_edited) else { return };
        let (edited, new): (Vec<_>, Vec<_>) = (files.files.iter())
            .filter(|(name, bytes)| old.files.get(*name) != Some(bytes))
            .partition(|(name, _)| old.files.contains_key(*name));
        for (name, bytes) in new {
            self.run(Command::WriteFile { name: name.clone(), bytes: bytes.clone() });
        }
        for (name, bytes) in edited {
            self.run(Command::SetText { file: name.clone(), text: text::decode(bytes) });
        }
        self.run(Command::Save);
    }
}

fn piece_file(name: &str, bytes: &[u8]) -> PieceFile {
    PieceFile { stem: piece_file_stem(name).into(), text: text::decode(bytes) }
}
