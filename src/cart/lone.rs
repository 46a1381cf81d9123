//! Makes a whole cart of a file that came alone.

use super::{CartFiles, bundled, is_piece_file, piece_file_stem, text};

impl CartFiles {
    /// A lone file becomes main.rhai, unless it is a piece file.
    pub fn in_a_folder(mut self) -> Self {
        if self.is_a_lone_piece() {
            return around_piece(self);
        }
        if let Some(main) = self.lone.take().and_then(|lone| self.files.remove(&lone)) {
            self.files.insert("main.rhai".into(), main);
        }
        self
    }
}

/// A lone piece file is played in kistris. With no id, that keeps scores of its own.
pub(super) fn around_piece(piece: CartFiles) -> CartFiles {
    let mut game = bundled::cart("kistris").expect("kistris is bundled");
    game.name = piece_file_stem(piece.lone.as_deref().unwrap_or(&piece.name)).into();
    game.files.remove("tests.rhai");
    let settings = game.files.get_mut("cart.yaml").expect("kistris has settings");
    let text = text::decode(settings);
    let is_kept = |line: &&str| !line.starts_with("id:") && !line.starts_with("title:");
    *settings = text.split_inclusive('\n').filter(is_kept).collect::<String>().into();
    game.files.extend(piece.files.into_iter().filter(|(name, _)| is_piece_file(name)));
    game
}
