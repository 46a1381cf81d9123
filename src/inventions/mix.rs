//! One game with the pieces that many people have invented.

use super::adopt::{self, mistake};
use super::extract::{PieceFile, extract};
use super::game::{Game, change_settings, started};
use crate::blocks::{PieceKind, PieceSet};
use crate::cart::edit::{self, Change};
use crate::cart::{CartFiles, Role, bundled, is_piece_file, piece_file_stem, text};
use crate::lab::Subject;
use crate::messages::{Problem, Text, pieces as say, words};
use crate::script::Gauges;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The inventor of the workshop's pieces.
const OURSELVES: &str = "Minobox";

/// What one person or pair has made.
pub struct Contribution {
    /// What to call it in a note.
    pub label: String,
    /// For pieces that name no inventor.
    pub inventor: Option<String>,
    /// Of two pieces with one name, that of the earlier cart counts.
    pub carts: Vec<CartFiles>,
}

pub struct Mix {
    game: Game,
    games_pieces: PieceSet,
    files: CartFiles,
    taken: BTreeSet<String>,
    /// The texts of the piece files that have been looked at.
    seen: BTreeSet<String>,
    /// The pieces that come with Minobox or with the game, which nobody here has invented.
    stock: OnceCell<Vec<Arc<PieceKind>>>,
    added: Vec<Text>,
    notes: Vec<Text>,
    gauges: Gauges,
}

impl Mix {
    pub fn new(game: CartFiles, gauges: Gauges) -> Result<Self, Problem> {
        let mut files = Game::read(game.in_a_folder())?.calling_hooks()?.files;
        change_settings(&mut files, &[Change::set(&["failing_pieces"], "switch_off")])?;
        let subject = started(&files, gauges)?;
        if !subject.deals_every_piece {
            return Err(say::game_deals_no_inventions(&files.name));
        }
        let game = Game::read(files.clone())?;
        Ok(Self {
            seen: game
                .sources
                .iter()
                .filter(|it| it.is_piece_file())
                .map(|it| it.text.clone())
                .collect(),
            taken: subject.pieces.iter().map(|kind| kind.name.to_string()).collect(),
            games_pieces: subject.pieces,
            game,
            files,
            stock: OnceCell::new(),
            added: Vec::new(),
            notes: Vec::new(),
            gauges,
        })
    }

    pub fn add(&mut self, Contribution { label, inventor, carts }: &Contribution) {
        let (mut stems, notes_before) = (BTreeSet::new(), self.notes.len());
        for cart in carts {
            let inventor = inventor.clone().or_else(|| edit::setting(cart, "author"));
            let mut files = self.inventions_in(cart, label);
            files.retain(|file| !stems.contains(&file.stem));
            for file in files {
                stems.insert(file.stem.clone());
                if self.seen.insert(file.text.clone()) {
                    let name = file.name();
                    let added = self.add_file(file, inventor.as_deref());
                    self.notes
                        .extend(added.err().map(|it| say::left_out(name, label, mistake(&it))));
                }
            }
        }
        if stems.is_empty() && self.notes.len() == notes_before {
            self.notes.push(say::no_invention(label));
        }
    }

    /// The game, a line for each piece in it, and the notes on what is not.
    pub fn finish(self) -> (Result<CartFiles, Problem>, Vec<Text>) {
        let game = match self.added.is_empty() {
            true => Err(say::nothing_to_mix()),
            false => {
                self.files.within_limits().and_then(|it| started(&it, self.gauges).map(|_| it))
            }
        };
        (game, [self.added, self.notes].concat())
    }

    fn add_file(&mut self, file: PieceFile, inventor: Option<&str>) -> Result<(), Problem> {
        let is_ours = is_in_the_box(&file.text);
        let fitted = adopt::fit(&self.game, &self.games_pieces, &self.taken, file, self.gauges)?;
        let mut file = fitted.file.clone();
        for kind in &fitted.pieces {
            let lacks_one = kind.by.is_empty() || kind.by == OURSELVES && !is_ours;
            let credited = inventor.filter(|_| lacks_one);
            credited.into_iter().for_each(|inventor| file.credit(&kind.name, inventor));
            self.taken.insert(kind.name.to_string());
            self.added.extend((kind.copies > 0).then(|| match credited.unwrap_or(&kind.by) {
                "" => Text::plain(&*kind.name),
                by => say::piece_by(&*kind.name, by),
            }));
        }
        let (name, unheard) = (adopt::add(&mut self.files, &file), fitted.unheard(&self.game));
        self.notes.extend(
            (!unheard.is_empty()).then(|| say::hooks_unheard(name, words::joined(&unheard))),
        );
        Ok(())
    }

    /// A piece file counts even if its cart does not start.
    fn inventions_in(&mut self, cart: &CartFiles, label: &str) -> Vec<PieceFile> {
        let is_a_game = cart.names(Role::Main).any(|name| !is_piece_file(name));
        let piece_files = cart.files.iter().filter(|(name, _)| is_piece_file(name));
        let as_written = |(name, bytes): (&String, &Vec<u8>)| PieceFile {
            stem: piece_file_stem(name).into(),
            text: text::decode(bytes),
        };
        let mut files: Vec<PieceFile> = piece_files.map(as_written).collect();
        if !is_a_game {
            return files;
        }
        files.retain(|file| !is_in_the_box(&file.text));
        match self.extracted(cart) {
            Ok(extracted) => {
                files.retain(|file| extracted.iter().all(|it| it.stem != file.stem));
                files.extend(extracted);
            }
            Err(problem) => self.notes.push(say::cart_not_searched(label, mistake(&problem))),
        }
        files
    }

    fn extracted(&self, cart: &CartFiles) -> Result<Vec<PieceFile>, Problem> {
        let (from, subject) =
            (Game::read(cart.clone())?, Subject::of(cart.clone(), self.gauges, 0)?);
        let is_invented = |kind: &&Arc<PieceKind>| match &kind.file {
            Some(file) => from.source(file).is_some_and(|it| {
                !is_in_the_box(&it.text) && !self.game.sources.iter().any(|own| own.text == it.text)
            }),
            None => !self.stock().iter().any(|stock| is_a_copy_of(kind, stock)),
        };
        subject
            .dealt()
            .filter(is_invented)
            .map(|kind| extract(&from, &subject, kind, Some(&self.game)))
            .collect()
    }

    fn stock(&self) -> &[Arc<PieceKind>] {
        self.stock.get_or_init(|| {
            let games = bundled::names().filter_map(bundled::cart);
            let carts = games
                .chain(bundled::lessons())
                .chain(bundled::projects())
                .chain([bundled::starter()]);
            let sets =
                carts.filter_map(|cart| Some(Subject::of(cart, self.gauges, 0).ok()?.pieces));
            let sets: Vec<PieceSet> = sets.chain([self.games_pieces.clone()]).collect();
            sets.iter().flat_map(PieceSet::iter).cloned().collect()
        })
    }
}

fn is_in_the_box(script: &str) -> bool {
    let workshop = bundled::cart("workshop").unwrap_or_default();
    workshop.texts(Role::Helper).any(|ours| ours.text == script)
}

/// A new colour is no invention. A piece with `on_level` may have any shape just now.
fn is_a_copy_of(kind: &PieceKind, stock: &PieceKind) -> bool {
    kind.name == stock.name
        && kind.passes == stock.passes
        && kind.hooks().all(|hook| stock.hooks().any(|known| known == hook))
        && (kind.has_shape_of(stock) || kind.data.contains_key("on_level"))
}
