//! Loads the chosen set with the board in play. No other set or board stays in memory.

use bevy::prelude::*;
use halma_play::{
    ActiveSet, Fatal, Language, Loading, Notices, PlaySystems, Presentation, RetryLoading, Rules,
    SetCatalog, SetName, SetProgress,
};
use halma_words::{Phrase, say};

use crate::{
    Layouts,
    scene_reader::SceneReader,
    scenes::{Fault, FileError, TableFiles},
};

const WAITING_FOR: &str = "scenes";

pub(crate) fn plugin(app: &mut App) {
    // Turns begin in `Resolve`, which must never see a gap in the loading. So files are ordered
    // before it, and received after it: the wait for their shaders then begins before it runs
    // again.
    app.init_resource::<Order>().add_systems(
        Update,
        (
            (order_files.after(PlaySystems::Commit)).before(PlaySystems::Resolve),
            (receive_files.after(PlaySystems::Resolve)).before(PlaySystems::Animate),
        ),
    );
    (app.world_mut().resource_mut::<Loading>()).wait_for(WAITING_FOR);
}

/// The files that are being loaded.
#[derive(Resource, Default)]
struct Order {
    files: Option<TableFiles>,
    /// Why the chosen set is not shown. The message waits until a table has loaded.
    apology: Option<Phrase>,
}

fn order_files(
    rules: Res<Rules>,
    assets: Res<AssetServer>,
    shown: Res<TableFiles>,
    mut presentation: ResMut<Presentation>,
    mut retries: MessageReader<RetryLoading>,
    mut order: ResMut<Order>,
    mut loading: ResMut<Loading>,
    mut progress: ResMut<SetProgress>,
) {
    let set = match presentation.chosen_set().map(str::parse::<SetName>) {
        Some(Ok(set)) => set,
        None => SetName::default(),
        Some(Err(error)) => {
            order.apology = Some(say!("set-bad-name", reason = error.to_string()));
            presentation.set_override = Some(SetName::default().to_string());
            SetName::default()
        }
    };
    let is_wanted = |files: &TableFiles| files.set == set && files.board == Some(rules.board());
    let retry = retries.read().count() > 0;
    if is_wanted(&shown) {
        if order.files.take().is_some() {
            *progress = SetProgress::Complete;
            loading.finish(WAITING_FOR);
        }
    } else if retry || !order.files.as_ref().is_some_and(is_wanted) {
        debug!("loading the set {set} with {:?}", rules.board());
        order.files = Some(TableFiles::load(&assets, set, rules.board()));
        *progress = SetProgress::Arriving(0.0);
        loading.wait_for(WAITING_FOR);
    }
}

fn receive_files(
    mut commands: Commands,
    assets: Res<AssetServer>,
    reader: SceneReader,
    catalog: Res<SetCatalog>,
    language: Res<Language>,
    mut order: ResMut<Order>,
    mut shown: ResMut<TableFiles>,
    mut active: ResMut<ActiveSet>,
    mut presentation: ResMut<Presentation>,
    mut loading: ResMut<Loading>,
    mut progress: ResMut<SetProgress>,
    mut notices: Notices,
    mut fatal: MessageWriter<Fatal>,
) {
    let Some(files) = &order.files else {
        if let Some(apology) = order.apology.take_if(|_| loading.is_done()) {
            notices.trouble(apology);
        }
        return;
    };
    if matches!(*progress, SetProgress::Stalled(_)) {
        return;
    }
    let share = files.share_arrived(&assets);
    if share < 1.0 {
        *progress = SetProgress::Arriving(share);
        return;
    }
    let error = match files
        .failure(&assets)
        .map_or_else(|| reader.read(files), Err)
    {
        Ok((layout, models, look)) => {
            debug!("the set {} is on the table", files.set);
            commands.insert_resource(Layouts::with(layout));
            commands.insert_resource(models);
            commands.insert_resource(look);
            active.set_if_neq(ActiveSet(files.set.clone()));
            *shown = order.files.take().unwrap_or_default();
            *progress = SetProgress::Complete;
            loading.finish(WAITING_FOR);
            return;
        }
        Err(error) => error,
    };

    let has_table = shown.board.is_some();
    // If the files could not be fetched, the set on the table stays.
    let substitute = match error.fault {
        Fault::Unreachable if has_table => shown.set.clone(),
        _ => SetName::default(),
    };
    if substitute != files.set {
        order.apology = Some(apology(&files.set, &error, &catalog));
        // The stored choice is kept, since the set may be there on the next run.
        presentation.set_override = Some(substitute.to_string());
    } else if has_table {
        let reason = say!("set-board-failed", reason = &error);
        warn!("{reason}");
        *progress = SetProgress::Stalled(language.say(reason));
    } else {
        let path = files.set.file(&error.file);
        let reason = format!("the asset {path} cannot be used: it {}", error.fault);
        *progress = SetProgress::Stalled(reason.clone());
        fatal.write(Fatal(reason));
    }
}

fn apology(set: &SetName, error: &FileError, catalog: &SetCatalog) -> Phrase {
    if error.fault == Fault::Missing && !catalog.names().contains(set) && error.is_in_manifest() {
        let known = Phrase::commas(catalog.names().iter().map(SetName::as_str));
        say!("set-unknown", set = set.as_str(), known)
    } else {
        say!("set-failed", set = set.as_str(), reason = error)
    }
}

impl From<&FileError> for Phrase {
    fn from(FileError { file, fault }: &FileError) -> Self {
        match fault {
            Fault::Missing => say!("set-file-missing", file),
            Fault::Unreachable if cfg!(target_arch = "wasm32") => {
                say!("set-file-not-downloaded", file)
            }
            Fault::Unreachable => say!("set-file-not-read", file),
            Fault::Damaged(detail) => say!("set-file-damaged", file, detail),
        }
    }
}
