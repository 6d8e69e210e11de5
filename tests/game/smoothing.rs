//! The averaging of still frames, which must start afresh on any change, and must end.

use bevy::prelude::*;
use halma_play::{Awake, CameraIntent};
use halma_scene::Smoothing;

use crate::support::*;

/// Steps until the picture is smooth, and returns the offsets that were drawn on the way.
fn offsets_until_smooth(halma: &mut Harness) -> Vec<Vec2> {
    let mut offsets = Vec::new();
    for _ in 0..400 {
        halma.frames(1);
        if halma.get::<Smoothing>().is_done() {
            offsets.retain(|&offset| offset != Vec2::ZERO);
            return offsets;
        }
        if !halma.get::<Smoothing>().is_under_way() {
            offsets.clear();
        }
        offsets.push(halma.get::<Smoothing>().jitter());
    }
    panic!("the picture never rests");
}

#[test]
fn every_change_is_smoothed_afresh_and_then_the_picture_rests() {
    let mut halma = Harness::whole_playing(opening("star-2", ""));
    offsets_until_smooth(&mut halma);
    let changes: [fn(&mut Harness); 4] = [
        |halma| halma.send(CameraIntent::Zoom(2.0, None)),
        |halma| halma.choose("d1"),
        |halma| halma.choose("e5"),
        |halma| halma.settings().symbols ^= true,
    ];
    for change in changes {
        change(&mut halma);
        let offsets = offsets_until_smooth(&mut halma);
        assert_eq!(offsets.len(), 7);
        assert!(
            offsets
                .iter()
                .all(|offset| offset.abs().max_element() <= 0.5)
        );

        halma.edit::<Awake>().take();
        halma.frames(5);
        assert!(halma.get::<Smoothing>().is_done());
        assert!(
            !halma.edit::<Awake>().take(),
            "nothing asks for more frames"
        );
        assert_eq!(halma.get::<Smoothing>().jitter(), Vec2::ZERO);
    }
}
