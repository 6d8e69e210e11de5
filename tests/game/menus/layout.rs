//! Every page: reachable by pad, and whole at every size.

use std::{collections::HashSet, iter::repeat_n};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiManagedTextures;
use halma_play::{Activity, Awake, InterfaceSize};
use halma_ui::{Control, Controls};

use super::routes::{Way, six_players, walk};
use crate::support::*;

/// The longest names that can be typed, in the widest letters and in ordinary ones.
const LONG_NAMES: [&str; 6] = [
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Great-grandmother Amelia",
    "Maximilian Featherstone",
    "MMMMMMMMMMMMMMMMMMMMMMMM",
    "Александра Владимировна",
    "Wolfeschlegelsteinhausen",
];

/// Visits each page once.
pub fn tour(table: &mut Table, pad: Entity, names: [&str; 6], mut visit: impl FnMut(&mut Table)) {
    let mut seen = HashSet::new();
    walk(table, Way::PadB(pad), &six_players(names), |table| {
        if seen.insert((table.showing(), table.rules().activity() as u8)) {
            visit(table);
        }
    });
}

fn stops(table: &Table) -> Vec<&Control> {
    let controls = table.get::<Controls>().all().iter();
    controls.filter(|control| control.takes_focus).collect()
}

#[test]
fn no_page_keeps_the_window_from_resting() {
    let mut table = Table::whole(1280, 720);
    let pad = table.plug_in();
    tour(&mut table, pad, [""; 6], |table| {
        table.seconds(6.0);
        table.edit::<Awake>().take();
        table.edit::<Messages<RequestRedraw>>().clear();
        table.frames(2);
        // The title's game plays for a while by design.
        let awake = table.edit::<Awake>().take() && table.rules().activity() != Activity::Showcase;
        let redraws = table.get::<Messages<RequestRedraw>>().len();
        assert_eq!((awake, redraws), (false, 0), "{:?}", table.showing());
    });
}

#[test]
fn the_d_pad_reaches_every_control_of_every_page() {
    let mut table = Table::whole(1280, 720);
    let pad = table.plug_in();

    tour(&mut table, pad, [""; 6], |table| {
        if matches!(table.showing().as_str(), "Hud" | "Exercise" | "Analysis") {
            return;
        }
        let focused = |table: &Table| {
            let controls = table.get::<Controls>();
            let focused = controls.focused().unwrap();
            assert!(
                focused.visible,
                "{} is focused but out of sight",
                focused.label
            );
            (
                stops(table)
                    .iter()
                    .position(|&control| control == focused)
                    .unwrap(),
                focused.steps,
            )
        };
        let count = stops(table).len();
        let mut reached = vec![false; count];
        let (left, right) = (GamepadButton::DPadLeft, GamepadButton::DPadRight);
        // From the right-hand column, where steppers keep left and right for themselves.
        if let Some(stepper) = table
            .get::<Controls>()
            .all()
            .iter()
            .find(|control| control.steps)
        {
            table.focus(pad, &stepper.label.clone());
            table.frames(2);
        }
        // Twice down the page: keeping left, then going along each row. A value is not stepped.
        for ways in repeat_n([left, left], count + 1).chain(repeat_n([left, right], count + 1)) {
            for way in ways {
                let mut last = None;
                while let (index, steps) = focused(table)
                    && last.replace(index) != Some(index)
                {
                    reached[index] = true;
                    if !steps {
                        table.button(pad, way);
                    }
                }
            }
            if reached.iter().all(|&reached| reached) {
                return;
            }
            table.button(pad, GamepadButton::DPadDown);
            table.frames(1);
        }
        let controls = stops(table).into_iter();
        let missed: Vec<_> = controls
            .zip(reached)
            .filter(|(_, reached)| !reached)
            .map(|(control, _)| &control.label)
            .collect();
        panic!("{:?} hides {missed:?}", table.showing());
    });
}

/// What is wrong with the page that is showing. Only a name may be cut short.
pub fn faults(table: &Table, window: Rect, names: &[&str]) -> Vec<String> {
    let controls = table.get::<Controls>();
    let is_a_name = |text: &&String| {
        names
            .iter()
            .any(|name| !name.is_empty() && text.contains(name))
    };
    let cut = controls.cut_short.iter().filter(|text| !is_a_name(text));
    let mut faults: Vec<_> = cut.map(|text| format!("cut: {text}")).collect();
    for (index, control) in controls.all().iter().enumerate() {
        let (label, earlier) = (&control.label, &controls.all()[..index]);
        if earlier.iter().any(|other| other.id() == control.id()) {
            faults.push(format!("two controls have the id {}", control.id()));
        }
        if label.contains(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter)) {
            faults.push(format!("an icon is in the label {label:?}"));
        }
        if control.visible
            && !(window.contains(control.shown.min) && window.contains(control.shown.max))
        {
            faults.push(format!("outside: {label}"));
        }
        let overlaps =
            |other: &&Control| other.shown.intersect(control.shown).size().min_element() > 0.1;
        faults.extend(
            (earlier.iter().filter(overlaps)).map(|other| format!("{label} is on {}", other.label)),
        );
    }
    faults
}

fn check_layout(sizes: &[(f32, f32, InterfaceSize)], names: [&str; 6]) {
    let mut table = Table::whole(1280, 720);
    let pad = table.plug_in();
    let mut found = Vec::new();
    tour(&mut table, pad, names, |table| {
        for &(width, height, size) in sizes {
            table.settings().interface_size = size;
            table.set_window_size(width, height);
            table.frames(5);
            let window = Rect::new(0.0, 0.0, width, height).inflate(0.5);
            let place = format!("{width}x{height} {}", table.showing());
            found.extend(
                (faults(table, window, &names).iter()).map(|fault| format!("{place}: {fault}")),
            );
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_text_is_cut_and_no_control_is_outside_or_on_another() {
    let sizes = [
        (1920.0, 1080.0, InterfaceSize::Tv),
        (1280.0, 720.0, InterfaceSize::Normal),
        (1024.0, 768.0, InterfaceSize::Large),
        (390.0, 844.0, InterfaceSize::Normal),
        (844.0, 390.0, InterfaceSize::Normal),
        (320.0, 568.0, InterfaceSize::Tv),
        (320.0, 240.0, InterfaceSize::Normal),
        (200.0, 200.0, InterfaceSize::Normal),
    ];
    check_layout(&sizes, [""; 6]);
}

#[test]
fn long_names_break_no_page() {
    let sizes = [(1280.0, 720.0), (360.0, 640.0), (640.0, 360.0)];
    check_layout(
        &sizes.map(|(width, height)| (width, height, InterfaceSize::Normal)),
        LONG_NAMES,
    );
}

/// The frames in which egui's atlas gained letters, and whether the renderer was told at once.
#[derive(Resource, Default)]
struct AtlasChanges(Vec<bool>);

fn watch_atlas(
    textures: Res<EguiManagedTextures>,
    images: Res<Assets<Image>>,
    mut events: MessageReader<AssetEvent<Image>>,
    mut changes: ResMut<AtlasChanges>,
    mut pixels: Local<Option<Vec<u8>>>,
) {
    let atlas = textures.0.values().next().unwrap().handle.id();
    let told = (events.read()).filter(|event| event.is_modified(atlas) || event.is_added(atlas));
    let (told, now) = (told.count() > 0, &images.get(atlas).unwrap().data);
    if *pixels != *now {
        changes.0.extend(pixels.is_some().then_some(told));
        pixels.clone_from(now);
    }
}

#[test]
fn new_letters_reach_the_renderer_in_the_frame_that_draws_them() {
    let mut table = Table::whole(1280, 720);
    (table.app.init_resource::<AtlasChanges>()).add_systems(Last, watch_atlas);
    for label in ["Settings", "Close", "Puzzles"] {
        table.click_control(label);
    }
    let changes = &table.get::<AtlasChanges>().0;
    assert!(
        !changes.is_empty() && changes.iter().all(|&told| told),
        "{changes:?}"
    );
}

#[test]
fn a_window_minimised_to_nothing_comes_back_as_it_was() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    let before = table.at("d1");
    table.resize(0.0, 0.0);
    table.resize(1280.0, 720.0);
    assert!(table.at("d1").distance(before) < 1.0);
    table.click_control("Pause");
    assert_eq!(table.showing(), "Pause");
}
