//! Traces pointers onto the board.
//!
//! Hovering goes through a `bevy_picking` backend, so the HUD blocks it. Presses are traced one
//! by one from the pointer stream, because the hover map keeps only a frame's last position and
//! a slow frame can hold several clicks.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    math::bounding::{BoundingSphere, RayCast3d},
    picking::{
        backend::prelude::*,
        hover::HoverMap,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};
use halma_play::{BoardPointer, PlaySystems, PointerPhase, Rules, Selection};
use halma_rules::Cell;

use crate::{Layouts, boards::CellNode, camera::TableCamera, scenes::PieceModels};

const PIXELS_PER_NOTCH: f32 = 80.0;

pub(crate) fn plugin(app: &mut App) {
    let loaded = resource_exists::<Layouts>;
    app.add_systems(
        PreUpdate,
        report_hits.in_set(PickingSystems::Backend).run_if(loaded),
    )
    .add_systems(
        Update,
        (trace_pointers, follow_hover)
            .chain()
            .in_set(PlaySystems::Pick)
            .run_if(loaded),
    );
}

#[derive(Default)]
struct Trace {
    cell: Option<Cell>,
    cell_beneath: Option<Cell>,
    ground: Option<Vec3>,
}

#[derive(SystemParam)]
struct Tracer<'w> {
    rules: Res<'w, Rules>,
    selection: Res<'w, Selection>,
    layouts: Res<'w, Layouts>,
    models: Res<'w, PieceModels>,
}

impl Tracer<'_> {
    fn trace(&self, ray: Ray3d) -> Trace {
        let layout = self.layouts.of(self.rules.board());
        let surface = Vec3::Y * layout.surface;
        let ground = ray.plane_intersection_point(surface, InfinitePlane3d::new(Vec3::Y));
        let cell_beneath = ground.and_then(|point| layout.cell_at(point));
        let offered = |cell| (self.selection.hand()).is_some_and(|hand| hand.offer(cell).is_some());
        let movers = |cell| {
            let owner = |set| self.rules.variant().seat_of(set);
            self.rules
                .piece_at(cell)
                .is_none_or(|set| owner(set) == self.rules.to_move())
        };
        // A rival's head may overlap a destination, and the player can only mean the latter.
        let piece = (self.piece_on(ray))
            .filter(|&cell| movers(cell) || offered(cell) || !cell_beneath.is_some_and(offered));
        Trace {
            cell: piece.or(cell_beneath),
            cell_beneath,
            ground,
        }
    }

    /// Pieces are tested where they rest, so that one does not slip away by lifting.
    fn piece_on(&self, ray: Ray3d) -> Option<Cell> {
        let layout = self.layouts.of(self.rules.board());
        let model = self.models.on(layout);
        let (radius, height) = (model.radius, model.height);
        let spheres: &[(f32, f32)] = if layout.has_marbles() {
            &[(model.rest, radius)]
        } else {
            &[
                (0.1, radius),
                (0.45 * height, 0.6 * radius),
                (0.8 * height, 0.62 * radius),
            ]
        };
        let cast = RayCast3d::from_ray(ray, f32::MAX);
        let distance_to = |cell| {
            let hits = spheres.iter().filter_map(|&(height, radius)| {
                let centre = layout.position(cell) + Vec3::Y * height * layout.pitch;
                cast.sphere_intersection_at(&BoundingSphere::new(centre, radius * layout.pitch))
            });
            Some((cell, hits.reduce(f32::min)?))
        };
        let shown_at = |cell| match self.selection.hand() {
            Some(hand) if hand.origin() == cell => hand.at(),
            _ => cell,
        };
        (self.rules.board().cells().iter())
            .filter(|&cell| self.rules.piece_at(cell).is_some())
            .map(shown_at)
            .filter_map(distance_to)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(cell, _)| cell)
    }
}

fn report_hits(
    rays: Res<RayMap>,
    tracer: Tracer,
    nodes: Query<(Entity, &CellNode)>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (id, &ray) in rays.iter() {
        let Trace { cell, ground, .. } = tracer.trace(ray);
        let marks_it = |node: &CellNode| node.0 == tracer.rules.board() && Some(node.1) == cell;
        if let Some((entity, _)) = nodes.iter().find(|(_, node)| marks_it(node)) {
            let depth = ground.map_or(0.0, |point| point.distance(ray.origin));
            let hit = HitData::new(id.camera, depth, ground, Some(Vec3::Y));
            hits.write(PointerHits::new(id.pointer, vec![(entity, hit)], 0.0));
        }
    }
}

fn trace_pointers(
    mut inputs: MessageReader<PointerInput>,
    tracer: Tracer,
    camera: Single<(&Camera, &GlobalTransform), With<TableCamera>>,
    mut traced: MessageWriter<BoardPointer>,
) {
    let pixel_ratio = camera.0.target_scaling_factor().unwrap_or(1.0);
    for input in inputs.read() {
        let at = input.location.position;
        let ray = camera.0.viewport_to_world(camera.1, at);
        let trace = ray.map(|ray| tracer.trace(ray)).unwrap_or_default();
        traced.write(BoardPointer {
            id: input.pointer_id,
            phase: match input.action {
                PointerAction::Press(button) => PointerPhase::Press(button),
                PointerAction::Release(button) => PointerPhase::Release(button),
                PointerAction::Move { .. } => PointerPhase::Move,
                PointerAction::Cancel => PointerPhase::Cancel,
                PointerAction::Scroll { unit, y, .. } => PointerPhase::Scroll(match unit {
                    MouseScrollUnit::Line => y,
                    MouseScrollUnit::Pixel => y / (PIXELS_PER_NOTCH * pixel_ratio),
                }),
            },
            at,
            cell: trace.cell,
            cell_beneath: trace.cell_beneath,
            ground: trace.ground,
        });
    }
}

fn follow_hover(
    hovers: Res<HoverMap>,
    nodes: Query<&CellNode>,
    rules: Res<Rules>,
    mut traced: MessageWriter<BoardPointer>,
    mut hovered: Local<Option<Cell>>,
) {
    let hits = hovers.get(&PointerId::Mouse).into_iter().flatten();
    let cell = (hits.filter_map(|(&entity, _)| nodes.get(entity).ok()))
        .find(|node| node.0 == rules.board())
        .map(|node| node.1);
    if std::mem::replace(&mut *hovered, cell) != cell || rules.is_changed() {
        traced.write(BoardPointer {
            id: PointerId::Mouse,
            phase: PointerPhase::Hover,
            at: Vec2::ZERO,
            cell,
            cell_beneath: cell,
            ground: None,
        });
    }
}
