//! Downloads, uploads and links.

use bevy::prelude::*;
use halma_play::{Notice, PlaySystems};
use halma_store::{Imported, Transfer};

use super::page;

const FRAGMENT: &str = "#game=";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (transfer, open_arrivals).before(PlaySystems::Decide),
    );
}

fn transfer(mut transfers: MessageReader<Transfer>, mut notices: MessageWriter<Notice>) {
    for transfer in transfers.read() {
        match transfer {
            Transfer::Export(record) => {
                page::download(&format!("{}.ron", record.variant), &record.to_ron())
            }
            Transfer::Import => page::choose_file(),
            Transfer::CopyLink(record) => {
                let address = page::location().and_then(|location| location.href().ok());
                let address = address.unwrap_or_default();
                let site = address.split(['?', '#']).next().unwrap_or_default();
                page::copy(&format!("{site}{FRAGMENT}{}", record.to_link()));
                notices.write(Notice::Done("Link copied".to_owned()));
            }
            // A browser opens links in its address bar, so the menu does not offer this.
            Transfer::PasteLink => {}
        }
    }
}

/// A link pasted into an open tab changes only the fragment, so it is looked at every frame.
fn open_arrivals(mut imports: MessageWriter<Imported>) {
    if let Some(bytes) = page::take_file() {
        imports.write(Imported(halma_store::open_file("The file", &bytes)));
    }
    if let Some(location) = page::location()
        && let Ok(fragment) = location.hash()
        && fragment.starts_with(FRAGMENT)
    {
        imports.write(Imported(halma_store::open_link(&fragment)));
        // Otherwise a reload would open a second copy in place of the game played on.
        location.replace("#").ok();
    }
}
