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
use halma_play::{Notice, Opening, PlaySystems};
use halma_store::{FolderStorage, Imported, Transfer};
use rfd::{AsyncFileDialog, FileHandle};

/// Where the web build is published, if whoever built this said so. Links are made for it.
const SITE: Option<&str> = option_env!("HALMA_SITE");

/// A dialog that cannot open looks like one that was dismissed, but nobody is this quick.
const QUICKEST_DISMISSAL: Duration = Duration::from_millis(400);
const NO_DIALOG: &str = "No file dialog opened. On Linux it needs zenity or an XDG desktop portal. \
                         Meanwhile, a game can be copied and pasted as a link.";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (transfer, open_dropped_files).before(PlaySystems::Decide),
    );
}

pub fn open(path: &Path) -> Result<Opening, String> {
    let name = path.display().to_string();
    let bytes = FolderStorage::read_bounded(path);
    halma_store::open_file(
        &name,
        &bytes.map_err(|error| format!("{name} cannot be read: {error}"))?,
    )
}

/// How a dialog ended; `None` if it was dismissed.
type Closed = Option<Result<Imported, Notice>>;

fn once_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(FileHandle) -> Result<Imported, Notice> + Send + 'static,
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
fn transfer(
    mut transfers: MessageReader<Transfer>,
    mut clipboard: ResMut<EguiClipboard>,
    mut imports: MessageWriter<Imported>,
    mut notices: MessageWriter<Notice>,
    mut open_dialog: Local<Option<Task<Closed>>>,
    _: NonSendMarker,
) {
    let dialog = || AsyncFileDialog::new().add_filter("Halma record", &["ron"]);
    for transfer in transfers.read() {
        match transfer {
            Transfer::Export(_) | Transfer::Import if open_dialog.is_some() => {}
            Transfer::Export(record) => {
                let choice = dialog()
                    .set_file_name(format!("{}.ron", record.variant))
                    .save_file();
                let text = record.to_ron();
                *open_dialog = Some(once_chosen(choice, move |file| Err(export(&file, &text))));
            }
            Transfer::Import => {
                let import = |file: FileHandle| Ok(Imported(open(file.path())));
                *open_dialog = Some(once_chosen(dialog().pick_file(), import));
            }
            Transfer::CopyLink(record) => {
                clipboard.set_text(&format!(
                    "{}#game={}",
                    SITE.unwrap_or_default(),
                    record.to_link()
                ));
                notices.write(Notice::Done(match SITE {
                    Some(_) => "Link copied".to_owned(),
                    None => "Copied. Add it to the address of any Halma site, or use Paste link"
                        .to_owned(),
                }));
            }
            Transfer::PasteLink => {
                imports.write(Imported(match clipboard.get_text() {
                    Some(link) if link.contains("#game=") => halma_store::open_link(&link),
                    _ => Err("The clipboard holds no link to a game".to_owned()),
                }));
            }
        }
    }
    if let Some(closed) = open_dialog.as_mut().and_then(check_ready) {
        *open_dialog = None;
        match closed {
            Some(Ok(imported)) => drop(imports.write(imported)),
            Some(Err(notice)) => drop(notices.write(notice)),
            None => {}
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut imports: MessageWriter<Imported>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            imports.write(Imported(open(path_buf)));
        }
    }
}
