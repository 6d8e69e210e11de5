//! Full storage, slow disks, wrong settings and backups.

use std::{
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use halma_match::Command;
use halma_play::{Action, Instruction, Presentation, Speed, fresh_match};
use halma_store::{
    Arrival, FolderStorage, MemoryStorage, Progress, SavedGames, Share, Storage, Store,
};

use crate::support::*;

/// Storage that can be full, and whose writes wait while a test holds `busy`.
#[derive(Clone, Default)]
struct Disk {
    files: MemoryStorage,
    full: Arc<AtomicBool>,
    busy: Arc<Mutex<()>>,
}

impl Storage for Disk {
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let _turn = self.busy.lock().unwrap();
        match self.full.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.files.write(name, text),
        }
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.files.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }
}

fn play_a_duel(table: &mut Table, moves: &str) {
    table.instruct(Instruction::play(fresh_match(new_game("star-2", ""), None)));
    table.play_text(moves);
}

fn plies_in(storage: &MemoryStorage) -> Vec<usize> {
    let table = Table::stored_in(storage.clone());
    table
        .get::<SavedGames>()
        .matches()
        .iter()
        .map(|game| game.ply())
        .collect()
}

fn everything_in(storage: &MemoryStorage) -> Vec<Option<Vec<u8>>> {
    let mut names = [
        storage.list("games").unwrap(),
        storage.list("results").unwrap(),
    ]
    .concat();
    names.extend(
        [
            "settings.ron",
            "presentation.ron",
            "progress.ron",
            "setup.ron",
        ]
        .map(String::from),
    );
    names
        .iter()
        .map(|name| storage.read(name).unwrap())
        .collect()
}

#[test]
fn with_storage_full_a_game_that_is_left_stays_listed_and_is_saved_once_there_is_room() {
    let disk = Disk::default();
    let mut table = Table::stored_in(disk.clone());
    play_a_duel(&mut table, "d1-e5");
    let old = table.rules().current().id().to_string();
    disk.full.store(true, Ordering::Relaxed);
    play_a_duel(&mut table, "d1-e5 n1-m5");
    table.instruct(Instruction::title());
    assert!(table.get::<Store>().has_unsaved_games());
    assert_eq!(table.get::<SavedGames>().matches().len(), 2);
    assert_eq!(plies_in(&disk.files), [1]);

    disk.full.store(false, Ordering::Relaxed);
    SavedGames::default().delete(&mut table.edit(), &old);
    assert!(!table.get::<Store>().has_unsaved_games());
    assert_eq!(plies_in(&disk.files), [2]);
}

#[test]
fn frames_go_on_while_the_disk_is_busy_and_the_last_turn_is_written_before_the_end() {
    let disk = Disk::default();
    let mut table = Table::stored_in(disk.clone());
    halma_store::background_writes(&mut table.app);
    let busy = disk.busy.lock().unwrap();
    play_a_duel(&mut table, "d1-e5 n1-m5 b1-f4");
    assert_eq!(plies_in(&disk.files), [0; 0]);
    drop(busy);
    drop(table);
    assert_eq!(plies_in(&disk.files), [3]);
}

#[test]
fn one_wrong_setting_leaves_the_others_and_is_named() {
    const STORED: &str = r#"(version: 1, content: (
        speed: Fast, quality: Ultra, // a comment
        symbols: 7, music_volume: 200, rumble: false,
        keys: {Hint: "j", Undo: "J", Select: "Banana", Back: ""},
    ))"#;
    let scratch = Scratch::new();
    scratch.write("settings.ron", STORED);
    let mut table = Table::stored_in(FolderStorage(scratch.0.clone()));
    let settings = table.settings().clone();
    assert_eq!((settings.speed, settings.rumble), (Speed::Fast, false));
    assert_eq!(
        (settings.quality, settings.symbols, settings.music_volume),
        (None, true, 10)
    );
    for (action, ..) in Action::ALL {
        assert_eq!(
            settings.keys.action(settings.keys.key(action)),
            Some(action)
        );
    }
    assert_eq!(
        [Action::Select, Action::Back].map(|a| settings.keys.key(a)),
        ["Enter", "Escape"]
    );
    let [trouble] = table.troubles()[..] else {
        panic!("not told once")
    };
    assert!(
        trouble.contains("quality, symbols, music_volume, keys"),
        "{trouble}"
    );
    assert_eq!(scratch.read("damaged/1-settings.ron"), STORED);

    let mut next_run = Table::stored_in(FolderStorage(scratch.0.clone()));
    assert_eq!(*next_run.settings(), settings);
    assert_eq!(next_run.troubles(), [""; 0]);
}

#[test]
fn a_game_in_a_file_of_any_name_is_saved_in_that_file() {
    let scratch = Scratch::new();
    scratch.write(
        "games/My Game.ron",
        r#"(version: 1, variant: "star-2", moves: ["d1-e5"])"#,
    );
    let mut table = Table::stored_in(FolderStorage(scratch.0.clone()));
    let saved = table.get::<SavedGames>().matches()[0].clone();
    table.instruct(Instruction::play(saved));
    table.play_text("n1-m5");
    assert!(scratch.read("games/My Game.ron").contains("n1-m5"));
    assert_eq!(
        std::fs::read_dir(scratch.0.join("games")).unwrap().count(),
        1
    );
}

#[test]
fn version_2_files_open_whole() {
    let scratch = Scratch::filled_from("tests/fixtures/v2");
    let mut table = Table::stored_in(FolderStorage(scratch.0.clone()));
    let presentation = table.get::<Presentation>();
    assert!(presentation.all_trails && presentation.chosen_set() == Some("daylight"));
    let saved = table.get::<SavedGames>().matches()[0].clone();
    assert_eq!(
        saved.open_turn().time_left(),
        Some(Duration::from_millis(12_500))
    );
    table.instruct(Instruction::play(saved));
    assert_eq!(table.hand(), "n1");

    let bytes = scratch.read("backup.ron").into();
    table.receive(Arrival::File {
        name: "backup.ron".into(),
        bytes,
    });
    assert_eq!(table.get::<SavedGames>().matches().len(), 2);
    assert_eq!(
        (table.statistics()[0].wins, table.settings().speed),
        (1, Speed::Fast)
    );
    assert_eq!(table.troubles(), [""; 0]);
}

#[test]
fn a_backup_brings_everything_back_and_loses_nothing_played_since() {
    let scratch = Scratch::filled_from("tests/fixtures/v1");
    let mut old = Table::stored_in(FolderStorage(scratch.0.clone()));
    old.edit::<Presentation>().all_trails = true;
    play_a_duel(&mut old, "d1-e5");
    let backup = old.share_file(Share::BackUp);

    let storage = MemoryStorage::default();
    let mut new = Table::stored_in(storage.clone());
    new.receive(backup.clone());
    let mut new = Table::stored_in(storage.clone());
    old.instruct(Instruction::title());
    let files = |table: &Table| {
        Vec::from_iter(
            table
                .get::<SavedGames>()
                .matches()
                .iter()
                .map(|g| g.to_file()),
        )
    };
    assert_eq!(
        (files(&new), new.statistics()),
        (files(&old), old.statistics())
    );
    assert_eq!(new.get::<Progress>(), old.get::<Progress>());
    assert_eq!(new.get::<Presentation>(), old.get::<Presentation>());
    assert_eq!(new.settings().keys, old.settings().keys);

    let latest = new
        .get::<SavedGames>()
        .matches()
        .iter()
        .find(|game| game.ply() == 1)
        .unwrap()
        .clone();
    new.instruct(Instruction::play(latest));
    new.play_text("n1-m5");
    new.receive(backup);
    let mut plies = plies_in(&storage);
    plies.sort();
    assert_eq!(plies, [2, 3]);
}

#[test]
fn a_bad_backup_changes_nothing_and_says_why() {
    let mut source = Table::on_the_title();
    source.settings().speed = Speed::Fast;
    play_a_duel(&mut source, "d1-e5");
    play_a_duel(&mut source, "d4-e9");
    source.command(Command::Resign(halma_rules::Seat::new(0)));
    let Arrival::File { bytes, .. } = source.share_file(Share::BackUp) else {
        panic!("no file")
    };
    let good = String::from_utf8(bytes).unwrap();

    let storage = MemoryStorage::default();
    let mut table = Table::stored_in(storage.clone());
    play_a_duel(&mut table, "d2-e6");
    let before = everything_in(&storage);
    for (text, reason) in [
        (good[..good.len() / 2].to_owned(), "it is damaged"),
        (good.replace("d1-e5", "d1-q1"), "in it is damaged: move 1"),
        (
            good.replacen("version: 1", "version: 9", 1),
            "newer version",
        ),
        ("Dear diary".to_owned(), "not a backup"),
        (" ".repeat(halma_store::MAX_FILE_BYTES + 1), "too large"),
    ] {
        table.share(Share::Restore);
        table.receive(Arrival::File {
            name: "it.ron".into(),
            bytes: text.into(),
        });
        let trouble = *table.troubles().last().unwrap();
        assert!(trouble.contains(reason), "{trouble}");
        assert!(everything_in(&storage) == before);
    }
}
