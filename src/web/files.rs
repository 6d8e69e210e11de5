//! Downloads, uploads, the clipboard and links.

use bevy::prelude::*;
use halma_play::{Notices, PlaySystems};
use halma_store::{Arrival, PlatformJob, SharingSystems};
use halma_ui::{Controls, InstalledGame};
use halma_words::say;

use super::{address, page};

/// The buttons whose work Safari allows only inside a gesture, and the page's name for that work.
const GESTURE_BUTTONS: [(&str, &str); 5] = [
    ("notices", "notices"),
    ("import", "choose-file"),
    ("restore", "choose-file"),
    ("copy-link", "copy"),
    ("paste-link", "paste"),
];

pub fn plugin(app: &mut App) {
    if page::may_have_installed_game() {
        app.insert_resource(InstalledGame(page::open_in_installed_game));
    }
    app.add_systems(Update, take_arrivals.before(PlaySystems::Decide))
        .add_systems(Last, (do_jobs.after(SharingSystems), place_gesture_buttons));
}

fn do_jobs(mut jobs: MessageReader<PlatformJob>, mut notices: Notices) {
    for job in jobs.read() {
        match job {
            PlatformJob::SaveFile { name, text } => page::download(name, text),
            PlatformJob::ChooseFile => {
                let has_opened = page::choose_file();
                if !has_opened {
                    notices.trouble(say!("file-no-gesture"));
                }
            }
            PlatformJob::CopyLink(fragment) => page::copy(&(address::site() + fragment.as_str())),
            PlatformJob::CopyAddress(link) => page::copy(link),
            PlatformJob::Paste => page::paste(),
        }
    }
}

fn place_gesture_buttons(controls: Res<Controls>) {
    page::clear_gesture_buttons();
    let focused = controls.focused().map(|control| control.id());
    for control in controls.all() {
        if let Some((id, need)) = GESTURE_BUTTONS
            .into_iter()
            .find(|&(id, _)| id == control.id())
        {
            let (at, size) = (control.shown.min, control.shown.size());
            page::add_gesture_button(need, at.x, at.y, size.x, size.y, focused == Some(id));
        }
    }
}

fn take_arrivals(mut arrivals: MessageWriter<Arrival>, mut notices: Notices) {
    if let Some(bytes) = page::take_file() {
        let name = page::taken_file_name();
        arrivals.write(Arrival::File { name, bytes });
    }
    // A link pasted into an open tab changes only the fragment, so it is looked at every frame.
    if let Some(link) = address::take_link() {
        arrivals.write(Arrival::Text(link));
    }
    match page::take_pasted().map(crate::pasted) {
        Some(Ok(arrival)) => drop(arrivals.write(arrival)),
        Some(Err(trouble)) => notices.trouble(trouble),
        None => {}
    }
    if page::take_copied() {
        notices.done(say!("link-copied"));
    }
}
