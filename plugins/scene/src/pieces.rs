//! Spawns an entity for each piece, and keeps it on the cell that the rules give.

use bevy::{mesh::MeshTag, prelude::*};
use halma_match::Color;
use halma_play::{Rearranged, Rules, Settings};
use halma_rules::{Board, Cell, Game};

use crate::{
    Layout, Layouts, Piece, SceneSystems, flight::Flight, piece_looks::PieceLooks, pose::Pose,
    scenes::PieceModels,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_out, put_right).chain().in_set(SceneSystems::Arrange),
    );
}

/// The board and looks that the pieces were spawned with. A change to these spawns them again.
#[derive(PartialEq)]
struct Kit {
    board: Board,
    sets: Vec<((Color, usize), usize)>,
    symbols: bool,
}

fn set_out(
    mut commands: Commands,
    rules: Res<Rules>,
    settings: Res<Settings>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    pieces: Query<Entity, With<Piece>>,
    mut looks: PieceLooks,
    mut current: Local<Option<Kit>>,
) {
    if models.is_changed() {
        *current = None;
    } else if !(rules.is_changed() || settings.is_changed()) {
        return;
    }
    let variant = rules.variant();
    let look = |set| rules.current().look_of(set);
    let kit = Kit {
        board: rules.board(),
        sets: variant
            .sets()
            .map(|set| (look(set), rules.pieces(set).len()))
            .collect(),
        symbols: settings.symbols,
    };
    if current.as_ref() == Some(&kit) {
        return;
    }
    *current = Some(kit);
    for piece in &pieces {
        commands.entity(piece).despawn();
    }
    let layout = layouts.of(rules.board());
    let glass = layout.has_marbles();
    for set in variant.sets() {
        let dress = looks.of_set(look(set), settings.symbols, glass);
        for cell in rules.pieces(set).iter() {
            // The seed decides the piece's swirl, grain and rotation.
            let seed = (cell.index() as u32 + 1).wrapping_mul(0x9e37_79b9);
            commands.spawn((
                Piece { set, cell },
                Pose::at_rest(layout.position(cell), glass.then_some(seed)),
                MeshTag(seed),
                dress.clone(),
            ));
        }
    }
}

pub(crate) type Movable<'w, 's> =
    Query<'w, 's, (&'static mut Piece, &'static mut Flight, &'static Pose)>;

/// After an undo, a seek or a new game, moves each misplaced piece to a free cell of its set.
fn put_right(
    mut rearranged: MessageReader<Rearranged>,
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    mut pieces: Movable,
) {
    if rearranged.read().count() > 0 {
        arrange(&rules, layouts.of(rules.board()), &mut pieces);
    }
}

pub(crate) fn arrange(game: &Game, layout: &Layout, pieces: &mut Movable) {
    for set in game.variant().sets() {
        let mut free: Vec<Cell> = game.pieces(set).iter().collect();
        let mut strays = Vec::new();
        for (piece, mut flight, pose) in pieces.iter_mut().filter(|(piece, ..)| piece.set == set) {
            *flight = default();
            match free.iter().position(|&cell| cell == piece.cell) {
                Some(index) => drop(free.swap_remove(index)),
                None => strays.push((piece, flight, pose)),
            }
        }
        for ((mut piece, mut flight, pose), cell) in strays.into_iter().zip(free) {
            piece.cell = cell;
            flight.glide(pose.foot, cell, layout);
        }
    }
}
