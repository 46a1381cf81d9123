//! Reads cart.yaml section by section, and goes on past a fault.

use super::sheets::Sheets;
use super::sprites::SpriteReader;
use super::{Settings, WrittenHook, pieces, tilemaps, tunes};
use crate::blocks::PieceSet;
use crate::cart::yaml::{self, Fault, Node, Style, place_at, traps};
use crate::cart::{CartFiles, bundled};
use crate::input::Key;
use crate::messages::{self, Problem, cart as say};
use indexmap::IndexMap;

const FORMAT: i64 = 1;
const MAX_FAULTS: usize = 20;

impl Settings {
    /// What could be read, and the faults in the rest. `Err` if the file as a whole is unreadable.
    pub(in crate::cart) fn read(
        file: &str,
        text: &str,
        files: &CartFiles,
    ) -> Result<(Self, Vec<Problem>), Problem> {
        let (root, locate) = (yaml::parse(file, text), |fault: Fault| fault.locate(file, text));
        if let Ok(root) = &root {
            check_format(root).map_err(locate)?;
        }
        traps::check_pasted(file, text)?;
        let (root, mut reader) = (root?, Reader::default());
        traps::check_pictures(text, &root).map_err(locate)?;
        reader.read(&root, files).map_err(locate)?;
        note_names_in_pieces(&root, (file, text), &mut reader.settings);
        let problems = reader.faults.into_iter().take(MAX_FAULTS).map(locate);
        Ok((reader.settings, problems.collect()))
    }
}

/// A hook or a tile can name something that a script defines, so `check` has to look them up.
fn note_names_in_pieces(root: &Node, (file, text): (&str, &str), settings: &mut Settings) {
    let at = |node: &Node| {
        let quotes = usize::from(node.style == Style::Quoted);
        (place_at(file, text, node.span.start), node.span.start + quotes..node.span.end - quotes)
    };
    for (_, piece) in root.setting("pieces").map_or(&[][..], |(_, pieces)| pieces.pairs()) {
        if let Some((_, tile)) = piece.setting("tile") {
            settings.written_tiles.extend(tile.text().map(|name| (name.into(), at(tile).0)));
        }
        for (key, value) in piece.setting("data").map_or(&[][..], |(_, data)| data.pairs()) {
            let Some(name) = key.name().ok().filter(|name| name.starts_with("on_")) else {
                continue;
            };
            settings.written_hooks.push(WrittenHook {
                key: name.into(),
                function: value.to_json().as_str().map(String::from),
                key_at: at(key),
                function_at: at(value),
            });
        }
    }
}

/// Comes before all else, since a newer format may have keys that this version does not know.
fn check_format(root: &Node) -> Result<(), Fault> {
    let Some((.., node)) = root.entries()?.into_iter().find(|(key, ..)| *key == "format") else {
        return Ok(());
    };
    match node.number(1, i64::MAX)? {
        FORMAT => Ok(()),
        newer => Err(node.fault(messages::files::newer_format(newer, FORMAT))),
    }
}

#[derive(Default)]
struct Reader {
    settings: Settings,
    faults: Vec<Fault>,
}

impl Reader {
    fn read(&mut self, root: &Node, files: &CartFiles) -> Result<(), Fault> {
        let [
            _,
            id,
            title,
            author,
            description,
            libraries,
            palette,
            kicks,
            standard,
            pieces,
            controls,
            sprites,
            tilemaps,
            sounds,
            music,
            failing_pieces,
        ] = root.fields([
            "format",
            "id",
            "title",
            "author",
            "description",
            "use",
            "palette",
            "kicks",
            "standard_pieces",
            "pieces",
            "controls",
            "sprites",
            "tilemaps",
            "sounds",
            "music",
            "failing_pieces",
        ])?;
        self.one(id, |s, node| read_id(node).map(|id| s.id = Some(id)));
        self.one(title, |s, node| node.text().map(|title| s.title = Some(title.into())));
        for about in [author, description] {
            self.one(about, |_, node| node.text().map(drop));
        }
        self.one(libraries, |s, node| read_libraries(node).map(|names| s.libraries = names));
        self.each(palette, |s, name, node| {
            let color = node.blame(s.palette.find(node.text()?))?;
            s.palette.set(name, color);
            Ok(())
        });
        self.each(kicks, |s, name, node| {
            let rule = pieces::read_kicks(node, &s.kicks);
            insert(&mut s.kicks, name, rule)
        });
        self.one(standard, |s, node| {
            if !node.flag()? {
                s.pieces = PieceSet::default();
            }
            Ok(())
        });
        self.each(pieces, |s, name, node| {
            let kind = pieces::read_piece((name, None), node, s, &s.pieces)?;
            node.blame(s.pieces.define(kind))
        });
        self.one(failing_pieces, |s, node| {
            let switches_off = node.choice(&[("stop", false), ("switch_off", true)]);
            switches_off.map(|it| s.switches_off_pieces = it)
        });
        self.each(controls, |s, name, node| insert(&mut s.controls.0, name, read_keys(node)));
        let mut sprite_reader = SpriteReader::new(Sheets::new(files));
        self.each(sprites, |s, name, node| sprite_reader.add(s, name, node));
        self.each(tilemaps, |s, name, node| {
            let map = tilemaps::read(node, s);
            insert(&mut s.tilemaps, name, map)
        });
        self.each(sounds, |s, name, node| insert(&mut s.sounds, name, tunes::read_sound(node)));
        self.each(music, |s, name, node| insert(&mut s.music, name, tunes::read_music(node)));
        Ok(())
    }

    fn one(
        &mut self,
        node: Option<&Node>,
        read: impl FnOnce(&mut Settings, &Node) -> Result<(), Fault>,
    ) {
        self.faults.extend(node.and_then(|node| read(&mut self.settings, node).err()));
    }

    fn each(
        &mut self,
        section: Option<&Node>,
        mut read: impl FnMut(&mut Settings, &str, &Node) -> Result<(), Fault>,
    ) {
        match section.map_or(Ok(Vec::new()), Node::entries) {
            Ok(entries) => {
                let faults = entries
                    .into_iter()
                    .filter_map(|(name, _, node)| read(&mut self.settings, name, node).err());
                self.faults.extend(faults.take(MAX_FAULTS));
            }
            Err(fault) => self.faults.push(fault),
        }
    }
}

fn insert<T>(
    into: &mut IndexMap<String, T>,
    name: &str,
    read: Result<T, Fault>,
) -> Result<(), Fault> {
    into.insert(name.into(), read?);
    Ok(())
}

fn read_id(node: &Node) -> Result<String, Fault> {
    let id = node.text()?;
    let plain = id.chars().all(|c| c.is_alphanumeric() || "-_. ".contains(c));
    if plain && !id.starts_with('.') && (1..=100).contains(&id.len()) {
        Ok(id.into())
    } else {
        Err(node.fault(say::bad_id(id)))
    }
}

fn read_libraries(node: &Node) -> Result<Vec<String>, Fault> {
    let known: Vec<(&str, &str)> = bundled::library_names().map(|name| (name, name)).collect();
    let listed = node.items().iter().filter(|item| !item.is_null());
    let names = listed.map(|item| item.choice(&known).map(String::from));
    Ok(names.collect::<Result<indexmap::IndexSet<_>, _>>()?.into_iter().collect())
}

fn read_keys(node: &Node) -> Result<Vec<Key>, Fault> {
    let mut keys = Vec::new();
    for item in node.items() {
        for name in item.text()?.split([',', ' ']).filter(|name| !name.is_empty()) {
            keys.push(item.blame(Key::find(name))?);
        }
    }
    if keys.is_empty() { Err(node.fault(say::no_keys())) } else { Ok(keys) }
}
