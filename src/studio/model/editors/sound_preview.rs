//! The Sounds tab's own synthesiser, apart from the game's.

use crate::cart::edit::Thing;
use crate::sound::{SAMPLES_PER_FRAME, Samples, Synth, Tune, Tunes};
use crate::studio::model::Project;

pub struct SoundPreview {
    pub samples: Samples,
    synth: Synth,
    tunes: Tunes,
    frame: u64,
    /// What is playing, unless it is just the note that was clicked.
    whole: Option<(Thing, String)>,
}

impl SoundPreview {
    pub fn note(tune: Tune) -> Self {
        let mut synth = Synth::default();
        synth.start_music("");
        let tunes = [(String::new(), tune)].into();
        Self { samples: [0; SAMPLES_PER_FRAME], synth, tunes, frame: 0, whole: None }
    }

    pub fn whole(thing: Thing, name: String, project: &Project) -> Option<Self> {
        let tune = find(thing, &name, project)?;
        Some(Self { whole: Some((thing, name)), ..Self::note(tune) })
    }

    pub fn frames_of_whole(&self) -> Option<u64> {
        self.whole.as_ref().map(|_| self.frame)
    }

    /// False once it is over. A tune takes edits as it plays.
    pub fn play_frame(&mut self, project: &Project) -> bool {
        if let Some((thing, name)) = &self.whole {
            let Some(newest) = find(*thing, name, project) else { return false };
            self.tunes[0] = newest;
        }
        // One frame more, in which the last note dies away without a click.
        if !self.tunes[0].looped && self.frame > self.tunes[0].frames() {
            return false;
        }
        self.synth.render_frame(|_| None, &self.tunes, &mut self.samples);
        self.frame += 1;
        true
    }
}

fn find(thing: Thing, name: &str, project: &Project) -> Option<Tune> {
    let settings = project.settings().ok()?;
    let tunes = if thing == Thing::Music { &settings.music } else { &settings.sounds };
    tunes.get(name).cloned()
}
