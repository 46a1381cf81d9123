//! The Sounds tab's own synthesiser, apart from the game's.

use crate::cart::edit::Thing;
use crate::sound::{Manner, SAMPLES_PER_FRAME, Samples, Synth, Tune, Tunes};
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
        let mut preview = Self { whole: Some((thing, name)), ..Self::note(tune) };
        // As in the game, where a sound's short channels do not repeat.
        if thing == Thing::Sound {
            preview.synth.stop_music();
            preview.synth.play("", &preview.tunes[0], Manner::default());
        }
        Some(preview)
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
        let tune = &self.tunes[0];
        if tune.looped {
            // As the synthesiser does, so that the roll keeps in step when the length changes.
            self.frame %= tune.frames();
        } else if self.frame > tune.frames() {
            // It had one frame more, in which the last note died away without a click.
            return false;
        }
        self.synth.render_frame(|_| Some(tune), &self.tunes, &mut self.samples);
        self.frame += 1;
        true
    }
}

fn find(thing: Thing, name: &str, project: &Project) -> Option<Tune> {
    let settings = project.settings().ok()?;
    let tunes = if thing == Thing::Music { &settings.music } else { &settings.sounds };
    tunes.get(name).cloned()
}
