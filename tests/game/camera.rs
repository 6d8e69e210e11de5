//! Framing.

use bevy::prelude::*;
use halma_play::{CameraIntent, CellsOnScreen, HudCover, Viewpoint};
use halma_table::Layouts;

use crate::support::*;

#[test]
fn the_whole_board_is_in_the_window_and_clear_of_the_hud_from_any_angle() {
    let mut table = Table::whole(1280, 720);
    let mut cameras = table.app.world_mut().query::<(&Camera, &GlobalTransform)>();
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
                let (camera, pose) = cameras.single(table.app.world()).unwrap();
                let outline = &table.get::<Layouts>().of(table.rules().board()).outline;
                for point in outline
                    .iter()
                    .map(|&point| camera.world_to_viewport(pose, point).unwrap())
                {
                    let in_view = Rect::from_corners(Vec2::ZERO, size).contains(point);
                    assert!(
                        in_view && !table.get::<HudCover>().covers(point),
                        "{variant} at {size}, {intent:?}: {point}"
                    );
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
