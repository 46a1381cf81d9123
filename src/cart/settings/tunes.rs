//! Sounds and music, as cart.yaml writes them.

use crate::cart::yaml::{Fault, Kind, Node};
use crate::messages::cart as say;
use crate::sound::{Track, Tune, Wave};

pub fn read_sound(node: &Node) -> Result<Tune, Fault> {
    read(node, Tune { step: 3, looped: false, tracks: Default::default() })
}

pub fn read_music(node: &Node) -> Result<Tune, Fault> {
    read(node, Tune { step: 8, looped: true, tracks: Default::default() })
}

fn read(node: &Node, mut tune: Tune) -> Result<Tune, Fault> {
    if !matches!(node.kind, Kind::Map(_)) {
        tune.tracks[Wave::Pulse as usize] = Some(read_notes(node)?);
        return Ok(tune);
    }
    let [a, b, c, d] = Wave::NAMED.map(|(name, _)| name);
    let [step, looped, volume, fade, tracks @ ..] =
        node.fields(["step", "loop", "volume", "fade", a, b, c, d])?;
    if let Some(step) = step {
        tune.step = step.number(1, 600)? as u64;
    }
    if let Some(looped) = looped {
        // Only music loops: nothing could stop a sound that did.
        if looped.flag()? && !tune.looped {
            return Err(looped.fault(say::looping_sound()));
        }
        tune.looped = looped.flag()?;
    }
    for (slot, track) in tune.tracks.iter_mut().zip(tracks) {
        *slot = track.map(|track| read_track(track, volume, fade)).transpose()?;
    }
    if tune.frames() == 0 { Err(node.fault(say::no_channels())) } else { Ok(tune) }
}

/// A track's own `volume` and `fade` win over the tune's.
fn read_track(node: &Node, volume: Option<&Node>, fade: Option<&Node>) -> Result<Track, Fault> {
    let [notes, own_volume, own_fade, duty] = match node.kind {
        Kind::Map(_) => node.fields(["notes", "volume", "fade", "duty"])?,
        _ => [Some(node), None, None, None],
    };
    let mut track = read_notes(notes.ok_or_else(|| node.fault(say::no_notes()))?)?;
    if let Some(volume) = own_volume.or(volume) {
        track.volume = volume.number(0, 100)? as u32;
    }
    if let Some(fade) = own_fade.or(fade) {
        track.fade = fade.flag()?;
    }
    if let Some(duty) = duty {
        track.duty = duty.number(1, 99)? as u32;
    }
    Ok(track)
}

fn read_notes(node: &Node) -> Result<Track, Fault> {
    let lines = node.items().iter().map(Node::text).collect::<Result<Vec<_>, _>>()?;
    node.blame(Track::parse(&lines.join(" ")))
}
