//! File dialogs, dropped files and the clipboard.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiClipboard;
use halma_play::{Notice, PlaySystems};
use halma_store::{Arrival, FolderStorage, PlatformJob, SharingSystems};
use rfd::{AsyncFileDialog, FileHandle};

/// Where the web build is published, if whoever built this said so. Links are made for it.
const SITE: Option<&str> = option_env!("HALMA_SITE");

/// A dialog that cannot open looks like one that was dismissed, but nobody is this quick.
const QUICKEST_DISMISSAL: Duration = Duration::from_millis(400);
const NO_DIALOG: &str = "No file dialog opened. On Linux it needs zenity or an XDG desktop portal. \
                         Meanwhile, a game can be copied and pasted as a link.";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_files.before(PlaySystems::Decide))
        .add_systems(Last, do_jobs.after(SharingSystems));
}

fn read(path: &Path) -> Result<Arrival, Notice> {
    let name = path.file_name().unwrap_or(path.as_os_str());
    let name = name.to_string_lossy().into_owned();
    match FolderStorage::read_bounded(path) {
        Ok(bytes) => Ok(Arrival::File { name, bytes }),
        Err(error) => Err(Notice::Trouble(format!("{name} cannot be read: {error}"))),
    }
}

/// How a dialog ended; `None` if it was dismissed.
type Closed = Option<Result<Arrival, Notice>>;

fn once_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(FileHandle) -> Result<Arrival, Notice> + Send + 'static,
) -> Task<Closed> {
    let opened = Instant::now();
    IoTaskPool::get().spawn(async move {
        let chosen = choice.await.map(then);
        let failed = opened.elapsed() < QUICKEST_DISMISSAL;
        chosen.or_else(|| failed.then(|| Err(Notice::Trouble(NO_DIALOG.to_owned()))))
    })
}

fn export(file: &FileHandle, text: &str) -> Notice {
    match FolderStorage::write_atomically(file.path(), text) {
        Ok(()) => Notice::Done(format!("Saved as {}", file.file_name())),
        Err(error) => Notice::Trouble(format!(
            "{} cannot be saved: {error}",
            file.path().display()
        )),
    }
}

// macOS opens dialogs only from the main thread.
fn do_jobs(
    mut jobs: MessageReader<PlatformJob>,
    mut clipboard: ResMut<EguiClipboard>,
    mut arrivals: MessageWriter<Arrival>,
    mut notices: MessageWriter<Notice>,
    mut open_dialog: Local<Option<Task<Closed>>>,
    _: NonSendMarker,
) {
    let dialog = || AsyncFileDialog::new().add_filter("Halma game or backup", &["ron"]);
    for job in jobs.read() {
        match job {
            PlatformJob::SaveFile { name, text } if open_dialog.is_none() => {
                let (choice, text) = (dialog().set_file_name(name).save_file(), text.clone());
                *open_dialog = Some(once_chosen(choice, move |file| Err(export(&file, &text))));
            }
            PlatformJob::ChooseFile if open_dialog.is_none() => {
                *open_dialog = Some(once_chosen(dialog().pick_file(), |file| read(file.path())));
            }
            PlatformJob::CopyLink(fragment) => {
                clipboard.set_text(&format!("{}{fragment}", SITE.unwrap_or_default()));
                notices.write(Notice::Done(match SITE {
                    Some(_) => "Link copied".to_owned(),
                    None => "Copied. Add it to the address of any Halma site, or use Paste link"
                        .to_owned(),
                }));
            }
            PlatformJob::Paste => match crate::pasted(clipboard.get_text().unwrap_or_default()) {
                Ok(arrival) => drop(arrivals.write(arrival)),
                Err(notice) => drop(notices.write(notice)),
            },
            _ => {}
        }
    }
    if let Some(closed) = open_dialog.as_mut().and_then(check_ready) {
        *open_dialog = None;
        match closed {
            Some(Ok(arrival)) => drop(arrivals.write(arrival)),
            Some(Err(notice)) => drop(notices.write(notice)),
            None => {}
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
    mut notices: MessageWriter<Notice>,
) {
    for dropped in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            match read(path_buf) {
                Ok(arrival) => drop(arrivals.write(arrival)),
                Err(notice) => drop(notices.write(notice)),
            }
        }
    }
}
