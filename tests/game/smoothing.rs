//! The averaging of still frames, which must start afresh on any change, and must end.

use bevy::{prelude::*, render::camera::TemporalJitter};
use halma_play::{Awake, CameraIntent};
use halma_table::Smoothing;

use crate::support::*;

fn jitter(table: &mut Table) -> Vec2 {
    let world = table.app.world_mut();
    world
        .query::<&TemporalJitter>()
        .single(world)
        .unwrap()
        .offset
}

/// Steps until the picture is smooth, and returns the offsets that were drawn on the way.
fn offsets_until_smooth(table: &mut Table) -> Vec<Vec2> {
    let mut offsets = Vec::new();
    for _ in 0..400 {
        table.frames(1);
        if table.get::<Smoothing>().is_done() {
            offsets.retain(|&offset| offset != Vec2::ZERO);
            return offsets;
        }
        if !table.get::<Smoothing>().is_under_way() {
            offsets.clear();
        }
        offsets.push(jitter(table));
    }
    panic!("the picture never rests");
}

#[test]
fn every_change_is_smoothed_afresh_and_then_the_picture_rests() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    offsets_until_smooth(&mut table);
    let changes: [fn(&mut Table); 4] = [
        |table| table.send(CameraIntent::Zoom(2.0, None)),
        |table| table.choose("d1"),
        |table| table.choose("e5"),
        |table| table.settings().symbols ^= true,
    ];
    for change in changes {
        change(&mut table);
        let offsets = offsets_until_smooth(&mut table);
        assert_eq!(offsets.len(), 7);
        assert!(
            offsets
                .iter()
                .all(|offset| offset.abs().max_element() <= 0.5)
        );

        table.edit::<Awake>().take();
        table.frames(5);
        assert!(table.get::<Smoothing>().is_done());
        assert!(
            !table.edit::<Awake>().take(),
            "nothing asks for more frames"
        );
        assert_eq!(jitter(&mut table), Vec2::ZERO);
    }
}
