//! A small picture of a position.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use halma_play::Seating;
use halma_rules::{Board, Game};

use super::theme::{self, BRASS};

const WALNUT: Color32 = Color32::from_rgb(92, 56, 30);
pub const MAPLE: Color32 = Color32::from_rgb(226, 194, 140);
pub const PEAR: Color32 = Color32::from_rgb(200, 158, 104);
pub const MARBLE: Color32 = Color32::from_rgb(230, 224, 212);
pub const HOLLOW: Color32 = Color32::from_rgb(168, 158, 142);

pub fn position(painter: &Painter, rect: Rect, game: &Game, seating: &Seating) {
    let (board, side, centre) = (game.board(), rect.size().min_elem(), rect.center());
    let pitch = match board {
        Board::Star => {
            painter.circle(centre, side / 2.0 - 1.0, MARBLE, Stroke::new(1.5, BRASS));
            side / 15.8
        }
        Board::Square(cells) => {
            let frame = Rect::from_center_size(centre, Vec2::splat(side));
            painter.rect(
                frame,
                3.0,
                WALNUT,
                Stroke::new(1.0, BRASS),
                StrokeKind::Inside,
            );
            painter.rect_filled(frame.shrink(side * 0.06), 0.0, MAPLE);
            side * 0.88 / f32::from(cells)
        }
    };
    for cell in board.cells().iter() {
        let [x, y] = board.point(cell);
        let at = centre + vec2(x, -y) * pitch;
        let [column, row] = board.coordinates(cell);
        if board != Board::Star && (column + row) % 2 == 0 {
            painter.rect_filled(Rect::from_center_size(at, Vec2::splat(pitch)), 0.0, PEAR);
        }
        if let Some(set) = game.piece_at(cell) {
            let (color, nth) = seating.look_of(game.variant(), set);
            painter.circle_filled(at, pitch * 0.46, theme::color(color.shade(nth)));
        } else if board == Board::Star {
            painter.circle_filled(at, pitch * 0.22, HOLLOW);
        }
    }
}
