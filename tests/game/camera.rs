//! The camera's framing of the board.

use bevy::prelude::*;
use halma_coach::{Lesson, Puzzle};
use halma_play::{CameraIntent, CellsOnScreen, Exercise, HudCover, Subject, Turn, Viewpoint};
use halma_table::Layouts;

use crate::support::*;

const PHONES: [Vec2; 2] = [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0)];

/// Whether a cell, with room for its piece, is in the window and not under the HUD.
fn shows(table: &Table, cell: halma_rules::Cell, size: Vec2) -> bool {
    let screen = table.get::<CellsOnScreen>();
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .iter()
        .all(|way| {
            let point = screen.get(cell).unwrap() + way * 0.2 * screen.pitch;
            Rect::from_corners(Vec2::ZERO, size).contains(point)
                && !table.get::<HudCover>().covers(point)
        })
}

#[test]
fn cells_are_far_enough_apart_at_720p_with_the_hud_showing() {
    let mut table = Table::whole(1280, 720);
    for (variant, least) in [("star-6", 44.0), ("halma-4", 35.0)] {
        table.begin(opening(variant, ""));
        assert!(!table.get::<HudCover>().0.is_empty(), "the HUD is showing");
        let cells = &table.get::<CellsOnScreen>().cells;
        let to_nearest = |&(cell, at): &(_, Vec2)| {
            let others = cells.iter().filter(|(other, _)| *other != cell);
            others
                .map(|(_, other)| other.distance(at))
                .fold(f32::MAX, f32::min)
        };
        let mean = cells.iter().map(to_nearest).sum::<f32>() / cells.len() as f32;
        println!("{variant}: {mean:.1} px to the nearest cell");
        assert!(mean >= least, "{variant}: {mean}");
    }
}

#[test]
fn zooming_out_shows_the_rim() {
    let mut table = Table::whole_playing(opening("star-6", ""));
    table.send(CameraIntent::Zoom(0.1, None));
    table.settle();
    let mut cameras = table.app.world_mut().query::<(&Camera, &GlobalTransform)>();
    let (camera, pose) = cameras.single(table.app.world()).unwrap();
    for &point in &table.get::<Layouts>().of(table.rules().board()).outline {
        let point = camera.world_to_viewport(pose, point).unwrap();
        assert!(
            Rect::new(0.0, 0.0, 1280.0, 720.0).contains(point),
            "{point}"
        );
    }
}

#[test]
fn a_phone_frames_the_cells_that_a_task_needs() {
    let mut table = Table::whole(390, 844);
    table.settings().reduced_motion = true;
    let lessons = Lesson::all().iter().map(Subject::Lesson);
    let puzzles = Puzzle::all().iter().step_by(7).map(Subject::Puzzle);
    let subjects: Vec<_> = lessons.chain(puzzles).collect();
    for size in PHONES {
        table.resize(size.x, size.y);
        let mut pitches = Vec::new();
        for subject in &subjects {
            table.app.insert_resource(Exercise::new(subject.clone()));
            table.settle();
            let challenge = table.get::<Exercise>().challenge();
            let mut game = challenge.start();
            let mut needed: Vec<_> = challenge.marks().iter().collect();
            while let Some(play) = challenge.hint(&game) {
                needed.extend(Turn::of(&game, play).route);
                game.play(play).unwrap();
            }
            for cell in needed {
                assert!(
                    shows(&table, cell, size),
                    "{} at {size}",
                    challenge.prompt()
                );
            }

            let framed = table.get::<CellsOnScreen>().pitch;
            table.send(CameraIntent::Zoom(0.1, None));
            table.settle();
            let mut cells = table.rules().board().cells().iter();
            assert!(
                cells.all(|cell| shows(&table, cell, size)),
                "a pinch shows the rest"
            );
            pitches.push(framed);
        }
        let first_lesson = pitches[0];
        assert!(first_lesson >= 44.0, "{first_lesson} px a cell at {size}");
    }
}

#[test]
fn every_cell_is_in_the_window_and_clear_of_the_hud_from_any_angle() {
    let mut table = Table::whole(1280, 720);
    let moves = [
        CameraIntent::Reset,
        CameraIntent::Orbit(Vec2::new(0.8, 0.0)),
        CameraIntent::Orbit(Vec2::new(1.9, -2.0)),
        CameraIntent::ToggleTopDown,
    ];
    for variant in ["star-6", "halma-4"] {
        table.begin(opening(variant, ""));
        for size in [
            Vec2::new(1920.0, 1080.0),
            Vec2::new(1024.0, 768.0),
            Vec2::new(390.0, 844.0),
            Vec2::new(844.0, 390.0),
        ] {
            table.resize(size.x, size.y);
            for intent in moves {
                table.send(intent);
                table.settle();
                for cell in table.rules().board().cells().iter() {
                    assert!(shows(&table, cell, size), "{variant} at {size}, {intent:?}");
                }
            }
        }
    }
}

#[test]
fn zoom_keeps_the_point_under_the_pointer_and_reset_undoes_everything() {
    let mut table = Table::whole_playing(opening("halma-2", ""));
    let (home, pitch) = (table.at("d4"), table.get::<CellsOnScreen>().pitch);
    table.send(CameraIntent::Zoom(2.0, Some(home)));
    table.settle();
    assert!(table.at("d4").distance(home) < 1.0);
    assert!((table.get::<CellsOnScreen>().pitch / pitch - 2.0).abs() < 0.01);

    table.click_control("View from above");
    assert!(table.get::<Viewpoint>().top_down);
    let side = |from, to| table.at(from).distance(table.at(to));
    assert!((side("a1", "p1") - side("a16", "p16")).abs() < 0.5);
    table.click_control("Reset the view");
    assert!(table.at("d4").distance(home) < 0.5);
}
