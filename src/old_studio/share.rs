//! Turns the game into a file to give away.

use super::Workspace;
use super::ui::{Dialog, Ui};
use crate::cart::{CartFiles, archive};
use crate::classroom::in_brief;
use crate::console::Session;
use crate::gfx::image::{self, GIF_EVERY, Gif};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::old_studio::{self as say, Action};
use crate::messages::{Problem, files};
use crate::script::{self, Gauges};

const GIF_FRAMES: u64 = 8 * 60;
const WAYS: [&Action; 4] = [&say::CARTRIDGE, &say::WEB_PAGE, &say::SCREENSHOT, &say::GIF];

pub fn offer(ui: &mut Ui) {
    ui.dialog = Some(Dialog::Menu { title: say::SHARE.label, actions: &WAYS });
}

/// Does what was picked from the menu, or asked for by its key.
pub fn carry_out(
    ui: &mut Ui,
    workspace: &mut dyn Workspace,
    session: &mut Session,
    files: Option<&CartFiles>,
    gauges: Gauges,
) {
    let picked = ui.answer(say::SHARE.label);
    let Some(way) =
        WAYS.into_iter().find(|way| picked.as_deref() == Some(way.label) || ui.input.take(way.key))
    else {
        return;
    };
    let Some(files) = files.or(session.cart().map(|cart| &cart.files)).cloned() else { return };
    let title = session.cart().map_or(files.name.as_str(), |cart| cart.title());
    let (ending, bytes) = match way.label {
        label if label == say::CARTRIDGE.label => {
            (".png", Ok(archive::pack(&files, title, &session.screen())))
        }
        label if label == say::WEB_PAGE.label => (".html", workspace.web_page(&files)),
        label if label == say::GIF.label => (".gif", film(session)),
        _ => (".screenshot.png", Ok(image::png_bytes(&session.screen()))),
    };
    if let Some(place) =
        ui.report(bytes.and_then(|bytes| workspace.export(&files.name, ending, &bytes)))
    {
        let holds_cart = [say::CARTRIDGE.label, say::WEB_PAGE.label].contains(&way.label);
        let problems = if holds_cart { script::check(files, gauges) } else { Vec::new() };
        ui.tell(match problems.iter().find(|problem| !problem.is_warning) {
            Some(mistake) => say::exported_with_mistake(place, in_brief(mistake)),
            None => say::exported(place),
        });
    }
}

fn film(session: &mut Session) -> Result<Vec<u8>, Problem> {
    let mut gif = Gif::new(Vec::new(), SCREEN_WIDTH, SCREEN_HEIGHT);
    session.film(GIF_FRAMES, GIF_EVERY, |screen| {
        if let Some(Err(why)) = gif.as_mut().ok().map(|gif| gif.add(screen)) {
            gif = Err(why);
        }
    });
    gif.and_then(Gif::finish).map_err(|why| files::unwritable("GIF", why))
}
