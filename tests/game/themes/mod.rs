//! Choosing, loading and refusing sets.

mod own_room;

use std::path::{Path, PathBuf};

use bevy::{input::keyboard::Key, prelude::*};
use halma::AssetFiles;
use halma_match::{Command, Match};
use halma_play::{
    ActiveTheme, Choice, Countdown, Cue, Fatal, Instruction, Loading, ThemeCatalog, ThemeManifest,
    ThemeProgress,
};
use halma_scene::Piece;
use halma_sound::{PlayEffect, Soundtrack};
use halma_ui::Controls;

use crate::{menus::translations::translation_faults, support::*};

/// A variant for each board, with the board's file.
const BOARDS: [(&str, &str); 4] = [
    ("star-2", "star.glb"),
    ("halma-2", "halma-16.glb"),
    ("halma-10", "halma-10.glb"),
    ("halma-8", "halma-8.glb"),
];

fn opening(variant: &str) -> Match {
    match_of(new_game(variant, ""))
}

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")
}

/// A data folder in which a player has copied the study, without its sounds, to `sets/mine`.
fn folder_with_a_copy() -> Scratch {
    let folder = Scratch::new();
    let study = assets().join("sets/study");
    for part in ["scenes", "lighting"] {
        for file in std::fs::read_dir(study.join(part)).unwrap().flatten() {
            let name = format!("sets/mine/{part}/{}", file.file_name().display());
            folder.write(&name, std::fs::read(file.path()).unwrap());
        }
    }
    folder.write("sets/mine/set.ron", "(title: \"Mine\", look: ())");
    folder
}

fn start(folder: &Scratch, set: &str) -> Harness {
    let mut halma = Harness::unloaded(1280, 720, AssetFiles::with_themes_in(&folder.0));
    choose(&mut halma, set);
    halma
}

fn choose(halma: &mut Harness, set: &str) {
    halma.settings().theme.on_trial = Some(set.to_owned());
    halma.settle();
}

fn shown(halma: &Harness) -> &str {
    halma.get::<ActiveTheme>().name().as_str()
}

/// The files of sets that have a mesh or an image in memory.
fn in_memory(halma: &Harness) -> Vec<String> {
    let meshes = halma.get::<Assets<Mesh>>().ids().map(AssetId::untyped);
    let images = halma.get::<Assets<Image>>().ids().map(AssetId::untyped);
    let mut files: Vec<_> = meshes
        .chain(images)
        .filter_map(|id| halma.get::<AssetServer>().get_path(id))
        .map(|path| path.without_label().to_string())
        .filter(|path| path.starts_with("sets/"))
        .collect();
    files.sort();
    files.dedup();
    files
}

#[test]
fn every_board_of_every_set_loads_and_leaves_no_other_in_memory() {
    let mut halma = Harness::whole(1280, 720);
    let sets = halma.get::<ThemeCatalog>().names().to_vec();
    let folders = std::fs::read_dir(assets().join("sets")).unwrap();
    assert_eq!(sets.len(), folders.count());
    for set in sets {
        choose(&mut halma, set.as_str());
        for (variant, board) in BOARDS {
            halma.begin(opening(variant));
            halma.frames(10);
            assert_eq!((shown(&halma), halma.troubles()), (set.as_str(), vec![]));
            let files = in_memory(&halma);
            assert!(
                files.iter().all(|file| file.starts_with(&set.file(""))),
                "{files:?}"
            );
            let is_loaded = |name: &&str| files.iter().any(|file| file.ends_with(name));
            let boards = BOARDS.map(|(_, file)| file).into_iter().filter(is_loaded);
            assert_eq!(boards.collect::<Vec<_>>(), [board]);
        }
    }
}

#[test]
fn a_game_that_starts_at_once_never_asks_for_the_titles_board() {
    let mut halma = Harness::unloaded(1280, 720, default());
    halma.send(Instruction::play(opening("halma-8")));
    halma.app.update();
    let is_asked_for = |file: &str| {
        let path = format!("sets/study/scenes/{file}");
        halma.get::<AssetServer>().get_path_id(path).is_some()
    };
    assert_eq!(
        BOARDS.map(|(_, file)| is_asked_for(file)),
        [false, false, false, true]
    );
}

#[test]
fn changing_the_set_in_mid_turn_keeps_the_game_and_stops_the_clock() {
    let folder = folder_with_a_copy();
    let mut halma = start(&folder, "study");
    let timed = opening("star-2").with(Command::SetSeconds(BLUE, Some(30)));
    halma.begin(timed);
    halma.play_text("d1-e5");
    halma.settle();
    halma.seconds(2.0);

    halma.settings().theme.on_trial = Some("mine".to_owned());
    halma.app.update();
    assert!(!halma.get::<Loading>().is_done());
    let left = halma.get::<Countdown>().left().unwrap();
    halma.frames(1);
    assert_eq!((shown(&halma), halma.moves().as_str()), ("mine", "d1-e5"));
    assert!(left - halma.get::<Countdown>().left().unwrap() <= FRAME);

    halma.settle();
    let world = halma.app.world_mut();
    let pieces: Vec<_> = world
        .query::<&Piece>()
        .iter(world)
        .map(|piece| (piece.cell, piece.set))
        .collect();
    assert_eq!(pieces.len(), 20);
    assert!(
        pieces
            .iter()
            .all(|&(cell, set)| halma.rules().piece_at(cell) == Some(set))
    );
    halma.seconds(1.0);
    assert!(halma.get::<Countdown>().left().unwrap() < left - 10 * FRAME);
}

#[test]
fn a_file_that_is_reloaded_is_read_again() {
    let folder = folder_with_a_copy();
    let mut halma = start(&folder, "mine");
    let wrong_board = std::fs::read(assets().join("sets/study/scenes/halma-8.glb")).unwrap();
    folder.write("sets/mine/scenes/star.glb", wrong_board);
    halma
        .get::<AssetServer>()
        .reload("sets/mine/scenes/star.glb");
    halma.until("the message", |halma| !halma.troubles().is_empty());
    assert!(halma.troubles()[0].contains("the board has no cell"));
}

#[test]
fn a_players_folder_is_offered_beside_the_built_in_sets() {
    let folder = folder_with_a_copy();
    folder.write("sets/not a name/set.ron", "");
    folder.write("sets/empty/notes.txt", "");
    let halma = start(&folder, "Mine");
    assert_eq!((shown(&halma), halma.troubles()), ("mine", vec![]));
    let names = halma.get::<ThemeCatalog>().names();
    let built_in = std::fs::read_dir(assets().join("sets")).unwrap().count();
    assert_eq!(names.len(), built_in + 1);
    assert!(names[0].is_default() && names.iter().any(|name| name.as_str() == "mine"));
}

#[test]
fn a_set_is_chosen_from_its_picture_and_replaces_the_one_for_this_run() {
    let mut halma = Harness::unloaded(1280, 720, default());
    halma.settings().theme.for_this_run = Some("playroom".to_owned());
    halma.settle();
    let pad = halma.plug_in();
    halma.select(pad, "Sets");
    halma.until("the titles", |halma| {
        let labels = halma
            .get::<Controls>()
            .all()
            .iter()
            .map(|control| &*control.label);
        labels
            .filter(|label| ["Study", "Daylight", "Playroom"].contains(label))
            .count()
            == 3
    });
    assert_eq!(halma.focused(), "Playroom");
    halma.button(pad, GamepadButton::DPadLeft);
    halma.button(pad, GamepadButton::South);
    halma.settle();
    assert_eq!(
        (shown(&halma), halma.showing().as_str()),
        ("daylight", "Title")
    );
    assert_eq!(halma.settings().theme, Choice::of(Some("daylight".into())));
}

#[test]
fn a_damaged_set_gives_its_cause_and_the_default_set() {
    let read = |file: &str| std::fs::read(assets().join("sets/study").join(file)).unwrap();
    let (star, text) = (read("scenes/star.glb"), |text: &str| {
        Some(text.as_bytes().to_vec())
    });
    let cases = [
        (
            "set.ron",
            text("(\ntitle: Mine)"),
            "set.ron is damaged (line 2",
        ),
        ("set.ron", Some(vec![0xff; 100]), "set.ron is damaged"),
        (
            "set.ron",
            Some(vec![b' '; 1 << 20]),
            "longer than 16384 bytes",
        ),
        (
            "set.ron",
            text("(title: \" \", look: ())"),
            "title must have from 1 to 32",
        ),
        (
            "set.ron",
            text("(title: \"A\", look: (vignete: 0))"),
            "vignete",
        ),
        (
            "set.ron",
            text("(title: \"A\", look: (vignette: NaN))"),
            "vignette must be from 0 to 1",
        ),
        (
            "set.ron",
            text("(title: \"A\", look: (towards_lamp: (0, 0, 0)))"),
            "the lamp's angle",
        ),
        ("scenes/room.glb", None, "scenes/room.glb is missing"),
        (
            "scenes/star.glb",
            Some(star[..star.len() / 2].to_vec()),
            "scenes/star.glb is damaged",
        ),
        (
            "scenes/star.glb",
            Some(Vec::new()),
            "scenes/star.glb is damaged",
        ),
        (
            "scenes/star.glb",
            Some(read("scenes/halma-8.glb")),
            "the board has no cell",
        ),
        (
            "scenes/star.glb",
            Some(read("scenes/pawn.glb")),
            "cell a1 is missing",
        ),
        (
            "scenes/pawn.glb",
            Some(read("scenes/halma-8.glb")),
            "does not fit a cell",
        ),
        (
            "lighting/room-specular.ktx2",
            text("KTX"),
            "room-specular.ktx2 is damaged",
        ),
    ];
    let folder = folder_with_a_copy();
    let mut halma = start(&folder, "study");
    for (count, (file, contents, cause)) in cases.into_iter().enumerate() {
        let path = folder.0.join("sets/mine").join(file);
        let whole = std::fs::read(&path).unwrap();
        match contents {
            Some(contents) => std::fs::write(&path, contents).unwrap(),
            None => std::fs::remove_file(&path).unwrap(),
        }
        choose(&mut halma, "mine");
        let said = &halma.troubles()[count..];
        assert!(
            said.len() == 1 && said[0].starts_with("The set \"mine\"") && said[0].contains(cause),
            "{cause}: {said:?}"
        );
        assert_eq!(shown(&halma), "study");
        let stored = halma.settings().theme.stored.clone();
        assert_eq!(
            stored.as_deref(),
            Some("study"),
            "a failed choice is not stored"
        );
        std::fs::write(&path, whole).unwrap();
    }
    choose(&mut halma, "mine");
    assert_eq!(shown(&halma), "mine");
}

#[test]
fn a_name_that_is_no_sets_gives_a_message_and_the_default_set() {
    let folder = folder_with_a_copy();
    let mut halma = start(&folder, "stduy");
    assert!(halma.troubles()[0].starts_with("There is no set \"stduy\". The sets are: study, "));
    let long = "a".repeat(100_000);
    let names = [
        "",
        "../sets/mine",
        "/mine",
        "mine#Scene0",
        "a://b",
        "mine\0",
        "ü",
        &long,
    ];
    for (index, name) in names.into_iter().enumerate() {
        choose(&mut halma, name);
        let said = halma.troubles()[index + 1];
        assert!(
            said.contains("is not a set's name") && said.len() < 200,
            "{said}"
        );
        assert_eq!(shown(&halma), "study");
    }
}

#[test]
fn a_damaged_board_that_is_met_later_gives_the_default_set_and_keeps_the_game() {
    let folder = folder_with_a_copy();
    folder.write("sets/mine/scenes/halma-8.glb", "glTF, but no more");
    let mut halma = start(&folder, "mine");
    assert_eq!(shown(&halma), "mine");
    halma.begin(opening("halma-8"));
    assert!(halma.troubles()[0].contains("scenes/halma-8.glb is damaged"));
    assert_eq!(
        (shown(&halma), halma.rules().variant().name()),
        ("study", "halma-8")
    );
}

/// A link to itself cannot be opened, and so stands for a network that is down.
#[cfg(unix)]
#[test]
fn a_board_that_cannot_be_reached_waits_to_be_tried_again() {
    let folder = folder_with_a_copy();
    let board = folder.0.join("sets/mine/scenes/halma-8.glb");
    let whole = std::fs::read(&board).unwrap();
    std::fs::remove_file(&board).unwrap();
    std::os::unix::fs::symlink(&board, &board).unwrap();
    let mut halma = start(&folder, "mine");
    halma.instruct(Instruction::play(opening("halma-8")));
    for _ in 0..2 {
        let stalled = "The board cannot be shown: scenes/halma-8.glb could not be read.";
        assert!(matches!(halma.get(), ThemeProgress::Stalled(why) if why.to_string() == stalled));
        assert!(!halma.get::<Loading>().is_done() && halma.heard::<Fatal>().is_empty());
        halma.frames(4);
        assert!(halma.showing() == "Stalled" && halma.shows_text(stalled));
        halma.click_id("retry");
        halma.frames(2);
    }
    let faults = translation_faults(&mut halma);
    assert!(faults.is_empty(), "{faults:#?}");
    halma.key(Key::Escape);
    halma.settle();
    assert_eq!(halma.showing(), "Title");

    halma.begin(opening("halma-8"));
    std::fs::remove_file(&board).unwrap();
    std::fs::write(&board, whole).unwrap();
    halma.key(Key::Enter);
    halma.settle();
    assert!(halma.get::<Loading>().is_done() && halma.showing() == "Hud");
    assert_eq!((shown(&halma), halma.troubles()), ("mine", vec![]));
}

#[cfg(unix)]
#[test]
fn a_stored_set_that_cannot_be_reached_gives_way_for_this_run_only() {
    let folder = folder_with_a_copy();
    let room = folder.0.join("sets/mine/scenes/room.glb");
    std::fs::remove_file(&room).unwrap();
    std::os::unix::fs::symlink(&room, &room).unwrap();
    let mut halma = Harness::unloaded(1280, 720, AssetFiles::with_themes_in(&folder.0));
    halma.settings().theme = Choice::of(Some("mine".into()));
    halma.settle();
    assert_eq!((shown(&halma), halma.troubles().len()), ("study", 1));
    assert_eq!(halma.settings().theme.stored.as_deref(), Some("mine"));
}

#[test]
fn every_set_has_its_picture_and_every_sound_that_the_game_asks_for() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, halma_play::plugin, halma_sound::cues));
    for folder in std::fs::read_dir(assets().join("sets")).unwrap().flatten() {
        let manifest = std::fs::read(folder.path().join(ThemeManifest::FILE)).unwrap();
        assert!(
            !ThemeManifest::from_bytes(&manifest)
                .unwrap()
                .about
                .is_empty()
        );
        let picture = std::fs::read(folder.path().join("picture.jpg")).unwrap();
        assert!(picture.starts_with(&[0xff, 0xd8]) && picture.len() < 60_000);

        let set = ActiveTheme(folder.file_name().to_str().unwrap().parse().unwrap());
        let click = set.name().file("sounds/click.ogg");
        app.insert_resource(set)
            .world_mut()
            .write_message(Cue::Click);
        app.update();
        let played = app
            .world_mut()
            .resource_mut::<Messages<PlayEffect>>()
            .drain()
            .last();
        assert_eq!(played.map(|effect| effect.path), Some(click));
        let soundtrack = app.world().resource::<Soundtrack>();
        let sounds: Vec<_> = soundtrack.effects.iter().chain(&soundtrack.music).collect();
        let files = std::fs::read_dir(folder.path().join("sounds")).unwrap();
        assert_eq!(sounds.len(), files.count());
        for sound in sounds {
            let file = std::fs::read(assets().join(sound)).unwrap();
            assert!(file.starts_with(b"OggS"), "{sound}");
        }
    }
}
