//! The rules of the game on the table, with small diagrams, and where it comes from.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Shape, Stroke, vec2};
use halma_play::{Activity, Rules, SeatColor, Seating};
use halma_rules::Board;

use crate::{
    kit::{
        Form, Menu, Place, picture,
        theme::{self, BODY, CREAM, GAP, INK},
    },
    words::{self, SWITCHES},
};

const DIAGRAM: egui::Vec2 = vec2(132.0, 84.0);
const HISTORY: &str = "Halma was invented by George Howard Monks in Boston in 1883 or 1884. Its name is Greek for \
    “jump”. The star board appeared in Germany in 1892 as Stern-Halma, and has been sold in the United States as \
    Chinese Checkers since 1928.";

/// A patch of board five cells by three: the mover's route, and the pieces that it hops.
struct Diagram {
    route: &'static [(i32, i32)],
    others: &'static [(i32, i32)],
}

const STEP: Diagram = Diagram {
    route: &[(1, 1), (2, 1)],
    others: &[],
};
const HOP: Diagram = Diagram {
    route: &[(1, 1), (3, 1)],
    others: &[(2, 1)],
};
const CHAIN: Diagram = Diagram {
    route: &[(0, 0), (2, 0), (2, 2), (4, 2)],
    others: &[(1, 0), (2, 1), (3, 2)],
};

fn paint_diagram(painter: &egui::Painter, rect: egui::Rect, board: Board, diagram: &Diagram) {
    let star = board == Board::Star;
    let pitch = if star { 21.0 } else { 25.0 };
    // The star's rows are each shifted by half a hole.
    let up = if star {
        vec2(0.5, -0.87)
    } else {
        vec2(0.0, -1.0)
    };
    let place = |&(x, y): &(i32, i32)| {
        rect.center() + (vec2(x as f32 - 2.0, 0.0) + up * (y as f32 - 1.0)) * pitch
    };
    painter.rect_filled(
        rect,
        8.0,
        if star {
            picture::MARBLE
        } else {
            picture::MAPLE
        },
    );
    for cell in (0..5).flat_map(|x| (0..3).map(move |y| (x, y))) {
        if star {
            painter.circle_filled(place(&cell), 4.0, picture::HOLLOW);
        } else if (cell.0 + cell.1) % 2 == 0 {
            painter.rect_filled(
                egui::Rect::from_center_size(place(&cell), egui::Vec2::splat(pitch)),
                0.0,
                picture::PEAR,
            );
        }
    }
    let piece = |cell, color: SeatColor| {
        painter.circle_filled(place(cell), 8.5, theme::color(color.shade(0)))
    };
    for other in diagram.others {
        piece(other, SeatColor::Blue);
    }
    for leg in diagram.route.windows(2) {
        let (from, to) = (place(&leg[0]), place(&leg[1]));
        let bow =
            (to - from).normalized().rot90() * if diagram.others.is_empty() { 0.0 } else { 13.0 };
        let arc = (0..=12)
            .map(|step| step as f32 / 12.0)
            .map(|t| from.lerp(to, t) + bow * 4.0 * t * (1.0 - t));
        painter.add(Shape::line(arc.collect(), Stroke::new(2.0, INK)));
        painter.circle(
            to,
            6.0,
            Color32::from_rgb(255, 200, 64),
            Stroke::new(1.5, INK),
        );
    }
    piece(&diagram.route[0], SeatColor::Red);
}

fn illustrated(form: &mut Form, board: Board, diagram: &Diagram, text: &str) {
    let text = words::for_board(board, text);
    form.passage(&text, |form| {
        let painter = form.painter();
        let galley = painter.layout(
            text.clone(),
            theme::body(BODY),
            CREAM,
            form.width() - DIAGRAM.x - 2.0 * GAP,
        );
        let rect = form.strip(galley.size().y.max(DIAGRAM.y));
        paint_diagram(
            &painter,
            egui::Align2::LEFT_CENTER.anchor_size(rect.left_center(), DIAGRAM),
            board,
            diagram,
        );
        painter.galley(
            rect.left_center() + vec2(DIAGRAM.x + 2.0 * GAP, -galley.size().y / 2.0),
            galley,
            CREAM,
        );
    });
}

pub(super) fn show(mut menu: Menu, rules: Res<Rules>, seating: Res<Seating>) {
    let (board, variant) = (rules.board(), rules.variant());
    menu.page(words::game_name(board), Place::Centre(620.0), 0, |_, form, _| {
        let section = |form: &mut Form, heading: &str, lines: Vec<String>| {
            form.heading(heading);
            for line in lines {
                form.passage(&line, |form| form.text(&line));
            }
        };
        let mut aim = "Be the first to bring all your pieces across to the yard opposite, which is marked in your colour. \
            Move one piece a turn. Nothing is ever captured."
            .to_owned();
        if variant.has_partners() {
            aim += " Partners sit opposite each other, and win when both are home.";
        }
        section(form, "The aim", vec![words::for_board(board, &aim)]);
        illustrated(form, board, &STEP, "Step to an empty square next to yours, in any direction.");
        illustrated(form, board, &HOP, "Or hop over one piece of any colour, to the empty square right behind it.");
        illustrated(form, board, &CHAIN, "Hop again as often as you can, and stop whenever you like. Steps and hops never mix.");

        let mut options: Vec<_> = SWITCHES.iter().map(|switch| switch.meaning_in(&rules)).collect();
        options.push(words::blockers(&rules).1);
        if seating.seats.iter().any(|seat| seat.seconds.is_some()) {
            options.push("When your time runs out, your turn passes.".to_owned());
        }
        if seating.touch_move() {
            options.push(words::for_board(board, "Touch-move: the piece you pick up is the one that must move."));
        }
        if variant.seat_count() > 1 {
            options.push("If nobody gets any nearer for 40 rounds, whoever is nearest home wins.".to_owned());
        }
        section(form, if rules.activity() == Activity::Showcase { "The usual rules" } else { "In this game" }, options);
        section(form, "History", vec![HISTORY.to_owned()]);
    });
}
