//! A picture on its way to becoming sprites.

use crate::gfx::import::{self, Fault, Format};
use crate::gfx::sheet::{self, Cutting};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::inventions::plain_stem;
use crate::messages::{Problem, pictures as say};

/// What one import may add, so that cart.yaml stays quick to edit.
const MOST_SPRITES: usize = 2048;
const MOST_PIXELS: usize = 600_000;

pub struct PictureImport {
    /// The file's name, or the sprite's.
    pub title: String,
    /// What the sprites are named after.
    pub stem: String,
    /// At least one, all of one size.
    pub frames: Vec<Sprite>,
    pub is_photo: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ImportWay {
    Cut(Cutting),
    /// To this width and height.
    Shrink(usize, usize),
}

impl PictureImport {
    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let frames = import::read(bytes).map_err(|fault| match fault {
            Fault::OtherFormat => say::other_format(file),
            Fault::Damaged => say::damaged(file),
            Fault::TooBig(width, height, most) => say::too_big(file, width, height, most),
            Fault::TooLong(most) => say::too_many_frames(file, most),
        })?;
        let stem = plain_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem), "picture");
        Ok(Self {
            title: file.into(),
            stem,
            frames,
            is_photo: Format::of(bytes) == Some(Format::Jpeg),
        })
    }

    pub fn size(&self) -> (usize, usize) {
        (self.frames[0].width(), self.frames[0].height())
    }

    /// The biggest size at which it can come in whole.
    pub fn largest(&self) -> (usize, usize) {
        let mut size = sheet::fitted(self.size(), (SCREEN_WIDTH, SCREEN_HEIGHT));
        while size.0 * size.1 * self.frames.len() > MOST_PIXELS {
            size = sheet::fitted(self.size(), (size.0 - 1, SCREEN_HEIGHT));
        }
        size
    }

    pub fn sprites(&self, way: ImportWay) -> Result<Vec<Sprite>, Problem> {
        match way {
            ImportWay::Shrink(width, height) => {
                Ok(self.frames.iter().map(|frame| sheet::shrunk(frame, (width, height))).collect())
            }
            ImportWay::Cut(cutting) => {
                let most = MOST_SPRITES.min(MOST_PIXELS / (cutting.tile.0 * cutting.tile.1));
                let tiles: Vec<Sprite> = cutting.tiles(&self.frames[0]).take(most + 1).collect();
                match tiles.len() {
                    0 => Err(say::no_tiles()),
                    count if count > most => Err(say::too_many_tiles(most)),
                    _ => Ok(tiles),
                }
            }
        }
    }
}
