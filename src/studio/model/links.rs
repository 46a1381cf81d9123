//! Carts and pieces as text and as links: on their way out, and on their way in.

use super::transfer::Parcel;
use super::{Choice, Destination, Dialog, Model, Project, SharingCommand};
use crate::cart::link::Page;
use crate::cart::{CartFiles, PIECE_ENDING, line, piece_file_stem};
use crate::classroom::stop_at_start;
use crate::gfx::{Canvas, Color};
use crate::inventions::PieceFile;
use crate::messages::{Problem, pieces, sharing as say};
use qrcode::{EcLevel, QrCode};
use serde_json::{Value, json};
use std::rc::Rc;

/// The record with the address that the user has given for links.
const PAGE_RECORD: &str = "link-page.json";
const PAGE_FORMAT: u64 = 1;
/// In a QR code's squares. A scanner needs that much white around it.
const QUIET_ZONE: usize = 4;

/// What the Share dialog offers.
pub struct Sharing {
    pub stops_at_start: Option<Problem>,
    pub text: Result<String, Problem>,
    /// There is none until an address is known.
    pub link: Option<Result<Link, Problem>>,
    /// With the piece's name.
    piece: Option<(String, PieceFile)>,
}

pub struct Link {
    pub page: Page,
    pub text: String,
    /// A pixel for each square. A long link has none.
    pub qr_code: Option<Rc<Canvas>>,
}

impl Model {
    pub(super) fn run_on_links(&mut self, command: SharingCommand) -> Result<(), Problem> {
        match command {
            SharingCommand::Open(_) if self.is_game_only => {}
            SharingCommand::Open(Ok(files)) => self.open_from_text(files),
            SharingCommand::Open(Err(problem)) => self.dialog = Some(Dialog::Paste(Some(problem))),
            SharingCommand::Visit(guest) => self.visit(guest),
            SharingCommand::SetPage(address) => self.set_page(&address)?,
            SharingCommand::SavePiece => self.save_piece()?,
        }
        Ok(())
    }

    pub(super) fn prepare_to_share(&mut self) -> Result<(), Problem> {
        let Some(open) = &self.open else { return Ok(()) };
        let stored = || {
            let files = open.which.read(&*self.workspace);
            files.or_else(|problem| open.files().cloned().ok_or(problem))
        };
        let files = self.project().map(Project::as_edited).map_or_else(stored, Ok)?;
        let stops_at_start = stop_at_start(files.clone(), self.gauges);
        self.sharing = Some(Sharing { stops_at_start, ..self.sharing_of(&files) });
        Ok(())
    }

    pub(super) fn share_piece(&mut self, piece: String, file: PieceFile) {
        let files = [(file.name(), file.text.clone().into())].into();
        let alone = CartFiles { name: file.stem.clone(), files, lone: Some(file.name()) };
        self.sharing = Some(Sharing { piece: Some((piece, file)), ..self.sharing_of(&alone) });
        self.dialog = Some(Dialog::SharePiece);
    }

    fn sharing_of(&self, files: &CartFiles) -> Sharing {
        let text = line::write(files);
        let page = self.hosted_at.clone().or_else(|| self.given_page());
        let link = page.zip(text.as_ref().ok()).map(|(page, text)| Link::new(page, text));
        Sharing { stops_at_start: None, text, link, piece: None }
    }

    fn given_page(&self) -> Option<Page> {
        let record: Value = serde_json::from_slice(&self.workspace.record(PAGE_RECORD)?).ok()?;
        Page::at(record["page"].as_str().filter(|_| record["format"] == PAGE_FORMAT)?).ok()
    }

    fn set_page(&mut self, address: &str) -> Result<(), Problem> {
        let Some(Sharing { text: Ok(text), link, .. }) = &mut self.sharing else { return Ok(()) };
        let page = Page::at(address);
        *link = Some(page.clone().and_then(|page| Link::new(page, text)));
        // The shelf that is open may not be theirs.
        let Some(page) = page.ok().filter(|_| self.is_confirmed) else { return Ok(()) };
        let record = json!({ "format": PAGE_FORMAT, "page": page.address() });
        self.workspace.keep_record(PAGE_RECORD, Some(format!("{record:#}\n").as_bytes()))
    }

    fn save_piece(&mut self) -> Result<(), Problem> {
        self.dialog = None;
        let Some((piece, file)) = self.sharing.take().and_then(|it| it.piece) else {
            return Ok(());
        };
        let (name, bytes) = (file.name(), file.text.as_bytes());
        let place = self.workspace.export(piece_file_stem(&name), PIECE_ENDING, bytes)?;
        self.notices.tell(pieces::shared(piece, place));
        Ok(())
    }

    fn open_from_text(&mut self, files: CartFiles) {
        let guest = Rc::new(Parcel::of(files.clone()));
        let Some(name) = files.lone.as_deref().filter(|_| self.is_editing_own()) else {
            return self.visit(guest);
        };
        let question = say::add_the_piece(piece_file_stem(name));
        let add = Destination::Files(Vec::from_iter(files.files).into());
        let answers =
            vec![(say::add_it(), add.into()), (say::try_it(), SharingCommand::Visit(guest).into())];
        self.dialog = Some(Dialog::Choice(Choice { title: say::a_piece(), question, answers }));
    }
}

impl Link {
    fn new(page: Page, line: &str) -> Result<Self, Problem> {
        let text = page.link(line)?;
        Ok(Self { qr_code: qr_code(&text).map(Rc::new), page, text })
    }
}

/// A screen has no scratches, so the least error correction gives the code that scans best.
fn qr_code(link: &str) -> Option<Canvas> {
    const MOST_EVER: usize = 7089;
    let link = Some(link).filter(|link| link.len() <= MOST_EVER)?;
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let width = code.width();
    let mut picture = Canvas::new(width + 2 * QUIET_ZONE, width + 2 * QUIET_ZONE);
    picture.clear(Color::WHITE);
    for (at, square) in code.into_colors().into_iter().enumerate() {
        let [x, y] = [at % width, at / width].map(|place| (QUIET_ZONE + place) as i64);
        picture.fill_rect(x, y, 1, 1, square.select(Color::BLACK, Color::WHITE));
    }
    Some(picture)
}
