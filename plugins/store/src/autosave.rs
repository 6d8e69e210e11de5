//! Saves the match after every change.

use bevy::prelude::*;
use chrono::Utc;
use halma_play::{Activity, Pause, PlaySystems, Rearranged, Rules, Seating};
use halma_rules::Record;

use crate::{SavedGame, Store, games::file_of};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_systems(Update, autosave.in_set(PlaySystems::React));
}

/// Which saved game the match on the table is.
#[derive(Resource, Default)]
pub struct Autosave {
    id: String,
    /// The file as this window last read or wrote it, without title, date and undone moves.
    stored: Option<Record>,
    behind: bool,
    /// Set when a link or a file has brought the end of a game that was saved unfinished.
    pub(crate) ended_elsewhere: bool,
}

impl Autosave {
    /// Whether the match has changes that could not be saved.
    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// The id for a copy that goes its own way, leaving the saved game as it is.
    pub fn branch(&self, store: &mut Store) -> String {
        branch_of(store, &self.id)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// What a game shares with its branches; together they count once in the statistics.
    pub(crate) fn lineage(&self) -> &str {
        lineage_of(&self.id)
    }
}

fn lineage_of(id: &str) -> &str {
    id.split('+').next().unwrap_or(id)
}

/// The first of `stem`, `stem+2`, `stem+3` and so on that no game has.
pub(crate) fn branch_of(store: &mut Store, id: &str) -> String {
    let (stem, taken) = (lineage_of(id), store.list("games"));
    let mut ids =
        std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}+{number}")));
    ids.find(|id| !taken.contains(id) && store.may_replace(&file_of(id)))
        .unwrap_or_default()
}

pub(crate) fn autosave(
    mut rearranged: MessageReader<Rearranged>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut store: ResMut<Store>,
    mut autosave: ResMut<Autosave>,
    pause: Res<Pause>,
    mut was_in_menu: Local<bool>,
) {
    for change in rearranged.read() {
        if let Rearranged::NewGame {
            saved_as,
            activity: Activity::Match,
        } = change
        {
            let now = || Utc::now().format("%Y%m%d-%H%M%S-%6f").to_string();
            let id = saved_as.clone().unwrap_or_else(now);
            let found = SavedGame::read(&mut store, &id);
            *autosave = Autosave {
                id,
                ended_elsewhere: !rules.is_live()
                    && found.as_ref().is_some_and(SavedGame::is_unfinished),
                stored: found.map(|game| game.opening.to_record()),
                behind: false,
            };
        }
    }
    // A menu is where the game could be left, so there the file is checked even if nothing changed.
    let menu_opened = !std::mem::replace(&mut *was_in_menu, pause.menu) && pause.menu;
    let due = rules.is_changed() || seating.is_changed() || menu_opened;
    if rules.activity() != Activity::Match || !due {
        return;
    }
    let record = rules.record(&seating);
    let worth_keeping = autosave.stored.is_some() || !record.moves.is_empty();
    let unchanged = autosave.stored.as_ref() == Some(&record);
    if !worth_keeping || unchanged && !menu_opened {
        autosave.behind = false;
        return;
    }
    let found = SavedGame::read(&mut store, &autosave.id);
    let holds_our_moves =
        |game: &SavedGame| game.opening.game.history().starts_with(rules.history());
    if unchanged && found.as_ref().is_some_and(holds_our_moves) {
        autosave.behind = false;
        return;
    }
    let taken_over = |game: &SavedGame| Some(game.opening.to_record()) != autosave.stored;
    // Another window has played on in this game, so this one keeps its own copy from here.
    if found.as_ref().is_some_and(taken_over) || !store.may_replace(&file_of(&autosave.id)) {
        autosave.id = autosave.branch(&mut store);
    }
    let undone = rules.turns()[rules.ply()..].iter();
    let file = Record {
        undone: undone.map(|turn| rules.move_text(turn.play)).collect(),
        title: found.and_then(|game| game.record.title),
        date: u64::try_from(Utc::now().timestamp()).ok(),
        ..record.clone()
    };
    autosave.behind = !store.write_text(&file_of(&autosave.id), &file.to_ron());
    if !autosave.behind {
        autosave.stored = Some(record);
    }
}
