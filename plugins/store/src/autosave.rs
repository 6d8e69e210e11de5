//! Saves the real match after every change, and never over another window's play.

use bevy::prelude::*;
use halma_match::{Command, Kinship, Match, MatchId};
use halma_play::{Instruction, MatchEvent, Pauses, PlaySystems, Rearranged, Rules, now};
use halma_rules::{Record, RecordFile};

use crate::{Store, store::finish_writing};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_systems(Update, autosave.in_set(PlaySystems::React))
        .add_systems(
            Last,
            (save_on_exit.before(finish_writing)).run_if(on_message::<AppExit>),
        );
}

/// The match's file as this window last read or wrote it.
struct Known {
    bytes: Option<Vec<u8>>,
    file: RecordFile,
}

/// How the real match stands with its saved game.
#[derive(Resource, Default)]
pub struct Autosave {
    pub(crate) id: Option<MatchId>,
    known: Option<Known>,
    /// It only repeats the start of a saved game, so it is not saved until someone plays on.
    dormant: bool,
    behind: bool,
    /// A link or a file has brought the end of a game that was saved unfinished.
    pub(crate) ended_elsewhere: bool,
}

/// What two windows must agree on to share a file: all but the title, the date and the undone moves.
fn play_of(file: &RecordFile) -> Record {
    Record {
        title: None,
        date: None,
        undone: Vec::new(),
        ..file.record.clone()
    }
}

fn holds_all_of(saved: &Match, played: &Match) -> bool {
    matches!(played.kinship(saved), Kinship::Same | Kinship::Earlier)
}

impl Autosave {
    /// Whether the match has changes that could not be saved.
    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// Takes up a match that has just come onto the table.
    fn begin(played: &Match, store: &mut Store, commands: &mut Vec<Command>) -> Self {
        let mut id = played.id().clone();
        let mut saved = store.load(&id);
        let would_lose = |saved: &mut Match| {
            matches!(played.kinship(saved), Kinship::Earlier | Kinship::Diverged)
        };
        if saved.take_if(would_lose).is_some() {
            id = store.id_for_copy(&id);
            commands.push(Command::SetId(id.clone()));
        }
        let title = saved.as_ref().and_then(Match::title);
        if let Some(title) = title.filter(|_| played.title().is_none()) {
            commands.push(Command::SetTitle(title.to_owned()));
        }
        let original = (saved.is_none()).then(|| store.load(&id.original()));
        Self {
            dormant: (original.flatten()).is_some_and(|original| holds_all_of(&original, played)),
            ended_elsewhere: played.is_over() && saved.as_ref().is_some_and(|s| !s.is_over()),
            known: saved.map(|saved| Known {
                bytes: store.files.read(&store.file_of(&id)).ok().flatten(),
                file: saved.to_file(),
            }),
            id: Some(id),
            behind: false,
        }
    }

    /// Saves the match if it has changed. Where the player `may_leave`, it is also saved again if
    /// another window has undone or deleted it.
    fn save(
        &mut self,
        played: &Match,
        may_leave: bool,
        store: &mut Store,
        commands: &mut Vec<Command>,
    ) {
        let Some(mut id) = self.id.clone() else {
            return;
        };
        if self.known.is_none() && (self.dormant || played.turns().is_empty()) {
            return;
        }
        let mut file = played.to_file();
        let known_bytes = self.known.as_ref().and_then(|known| known.bytes.as_ref());
        let known_file = self.known.as_ref().map(|known| &known.file);
        let is_as_known = (store.files.read(&store.file_of(&id)))
            .is_ok_and(|bytes| bytes.as_ref() == known_bytes);
        if !is_as_known {
            let (found, known_play) = (store.load(&id), known_file.map(play_of));
            let found_file = found.as_ref().map(Match::to_file);
            if let Some(title) = found_file.as_ref().map(|found| &found.record.title)
                && Some(title) != known_file.map(|known| &known.record.title)
                && title.as_deref() != played.title()
            {
                commands.push(Command::SetTitle(title.clone().unwrap_or_default()));
            }
            let is_safe = found.is_some_and(|found| holds_all_of(&found, played));
            if Some(play_of(&file)) == known_play && (is_safe || !may_leave) {
                return;
            }
            let taken_over = found_file.is_some_and(|found| Some(play_of(&found)) != known_play);
            if taken_over || !store.may_replace(&store.file_of(&id)) {
                id = store.id_for_copy(&id);
                commands.push(Command::SetId(id.clone()));
            }
        }
        // The match hears of a new id or title only in the next frame.
        file.id = Some(id.to_string());
        for command in commands.iter() {
            if let Command::SetTitle(title) = command {
                file.record.title = Some(title.clone()).filter(|title| !title.is_empty());
            }
        }
        let known_date = known_file.map_or(Some(now()), |known| known.record.date);
        file.record.date = file.record.date.or(known_date);
        if is_as_known && known_file == Some(&file) {
            return;
        }
        let text = file.to_ron();
        store.write_text(&store.file_of(&id), &text);
        let bytes = Some(text.into_bytes());
        (self.id, self.known) = (Some(id), Some(Known { bytes, file }));
    }
}

pub(crate) fn autosave(
    mut rearranged: MessageReader<Rearranged>,
    mut events: MessageReader<MatchEvent>,
    rules: Res<Rules>,
    pauses: Res<Pauses>,
    mut store: ResMut<Store>,
    mut autosave: ResMut<Autosave>,
    mut instructions: MessageWriter<Instruction>,
    mut was_paused: Local<bool>,
) {
    let is_real = |change: &&Rearranged| matches!(change, Rearranged::NewGame { activity, .. } if activity.is_of_the_real_match());
    let began = rearranged.read().filter(is_real).count() > 0;
    let events: Vec<_> = events.read().collect();
    let just_paused = !std::mem::replace(&mut *was_paused, pauses.holds()) && pauses.holds();
    let Some(played) = rules.real_match() else {
        autosave.behind = false;
        return;
    };
    let mut commands = Vec::new();
    if began {
        *autosave = Autosave::begin(played, &mut store, &mut commands);
    }
    autosave.dormant &= !events.iter().any(|event| event.is_play());
    if (began || just_paused || !events.is_empty()) && is_kept_here(&rules, played) {
        autosave.save(played, just_paused, &mut store, &mut commands);
    }
    if just_paused {
        store.files.retry();
    }
    instructions.write_batch(commands.into_iter().map(Instruction::command));
    let file = autosave.id.as_ref().map(|id| store.file_of(id));
    autosave.behind = file.is_some_and(|file| store.files.has_failed(&file));
}

/// An online match stays on its server until it is over.
fn is_kept_here(rules: &Rules, played: &Match) -> bool {
    !rules.is_online() || played.is_over()
}

fn save_on_exit(rules: Res<Rules>, mut store: ResMut<Store>, mut autosave: ResMut<Autosave>) {
    if let Some(played) = rules
        .real_match()
        .filter(|played| is_kept_here(&rules, played))
    {
        autosave.save(played, true, &mut store, &mut Vec::new());
    }
}
