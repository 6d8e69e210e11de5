//! The race as a chart, and each player's best and costliest moves shown on the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Shape, Stroke, WidgetType, pos2, vec2};
use halma_coach::TurnReview;
use halma_play::{Activity, Exercise, Highlights, Request, Review, Rules, Seating, Subject, Turn};
use halma_rules::{Move, Seat};

use crate::kit::{
    Form, Menu, Part, Place, icon, paint,
    theme::{self, ALARM, BRASS, CREAM, EDGE, GOOD, MUTED, ROW, SMALL, SUNKEN},
};

/// Whose moves are listed, and which of them is on the board.
#[derive(Default)]
pub(super) struct Choice {
    seat: usize,
    moment: usize,
}

/// Opens the review of the match on the table.
pub(super) fn begin(
    commands: &mut Commands,
    rules: &Rules,
    seating: &Seating,
    requests: &mut MessageWriter<Request>,
) {
    commands.insert_resource(Review::of(rules.the_match(seating)));
    requests.write(Request::Enter(Activity::Review));
}

fn chart(form: &mut Form, review: &Review, seating: &Seating, ply: usize) {
    let (rect, painter) = (form.strip(108.0), form.painter());
    painter.rect(
        rect,
        8.0,
        SUNKEN,
        Stroke::new(1.0, EDGE),
        egui::StrokeKind::Inside,
    );
    let plot = rect.shrink(10.0);
    let furthest = review
        .race()
        .iter()
        .flatten()
        .copied()
        .max()
        .unwrap_or(0)
        .max(1) as f32;
    let plies = review.race().first().map_or(1, Vec::len).max(2) - 1;
    let x = |ply: usize| plot.left() + plot.width() * ply as f32 / plies as f32;
    painter.vline(x(ply.min(plies)), plot.y_range(), Stroke::new(1.0, MUTED));
    for (distances, setup) in review.race().iter().zip(&seating.seats) {
        // Sampled by whole rounds, or each line would be a staircase.
        let stride = seating.seats.len() * (1 + plies / 2000);
        let sampled = (0..distances.len())
            .step_by(stride)
            .chain([distances.len() - 1]);
        let points: Vec<_> = sampled
            .map(|ply| {
                pos2(
                    x(ply),
                    plot.top() + plot.height() * distances[ply] as f32 / furthest,
                )
            })
            .collect();
        let end = points[points.len() - 1];
        painter.add(Shape::line(
            points,
            Stroke::new(2.0, paint::on_dark(setup.color)),
        ));
        paint::emblem(&painter, end, 6.5, setup.color);
    }
    painter.text(
        plot.left_top() - vec2(0.0, 3.0),
        Align2::LEFT_TOP,
        "Home",
        theme::body(SMALL),
        MUTED,
    );
    painter.text(
        plot.right_bottom() + vec2(-8.0, 3.0),
        Align2::RIGHT_BOTTOM,
        "Start",
        theme::body(SMALL),
        MUTED,
    );
}

/// A tab for each moment. The first is the best move, if `has_best`.
fn tabs(form: &mut Form, moments: &[TurnReview], has_best: bool, chosen: &mut usize) {
    for (index, (rect, moment)) in form
        .columns(4, ROW + 6.0)
        .into_iter()
        .zip(moments)
        .enumerate()
    {
        let (kind, color) = if has_best && index == 0 {
            ("Best", GOOD)
        } else {
            ("Costly", ALARM)
        };
        let turn = format!("Turn {}", moment.ply + 1);
        if form
            .tile(
                rect,
                &format!("moment {index}"),
                &format!("{kind}: {turn}"),
                WidgetType::RadioButton,
                index == *chosen,
            )
            .used
        {
            *chosen = index;
        }
        form.line(
            rect.center() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            kind,
            theme::bold(15.0),
            color,
            rect.width(),
        );
        form.line(
            rect.center() + vec2(0.0, 10.0),
            Align2::CENTER_CENTER,
            &turn,
            theme::body(SMALL),
            CREAM,
            rect.width(),
        );
    }
}

pub(super) fn show(
    mut menu: Menu,
    mut commands: Commands,
    review: Option<Res<Review>>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut highlights: ResMut<Highlights>,
    mut requests: MessageWriter<Request>,
    mut choice: Local<Choice>,
) {
    let Some(review) = review else { return };
    let (whole, seats) = (
        &review.opening().game,
        Vec::from_iter(0..seating.seats.len()),
    );
    if review.is_added() {
        let person = rules.variant().seats().find(|&seat| seating.is_human(seat));
        *choice = Choice {
            seat: person.map_or(0, Seat::index),
            moment: 0,
        };
    }
    let found = halma_coach::highlights(review.turns(), choice.seat);
    let moments: Vec<_> = found.best.iter().chain(&found.costliest).cloned().collect();
    let moment = moments.get(choice.moment).filter(|_| review.is_done());
    let retry = moment.filter(|moment| moment.better.is_some());
    let names: Vec<_> = seating
        .seats
        .iter()
        .map(|setup| setup.label().to_owned())
        .collect();

    let mut left = false;
    left |= menu.panel("Review", Place::Side, 1, |part, form, _| match part {
        Part::Body => {
            chart(form, &review, &seating, rules.ply());
            if !review.is_done() {
                form.note("Going through the moves…");
                let bar = form.strip(8.0);
                return paint::bar(form.ui.painter(), bar, review.progress(), BRASS);
            }
            if seats.len() > 1
                && form.choice("Player", &mut choice.seat, &seats, |&seat| {
                    names[seat].clone()
                })
            {
                choice.moment = 0;
            }
            tabs(form, &moments, found.best.is_some(), &mut choice.moment);
            let Some(moment) = moment else {
                return form.note("No move stands out, for better or worse.");
            };
            let reason = moment.reason(&names);
            let moved = matches!(rules.parse_move(&moment.played), Ok(Move::Go { .. }));
            form.passage(&reason, |form| {
                form.text(&reason);
                match &moment.better {
                    Some(better) if !moved => {
                        form.note(&format!("No move was made. Better: {better}, in green."))
                    }
                    Some(better) => form.note(&format!(
                        "Played: {}, from the broken ring. Better: {better}, in green.",
                        moment.played
                    )),
                    None => form.note(&format!("Played: {}", moment.played)),
                }
            });
        }
        Part::Footer => match retry {
            Some(moment) => {
                if form.primary(icon::RESTART, "Try it again")
                    && let Some(challenge) = moment.retry(whole)
                {
                    commands.insert_resource(Exercise::new(Subject::Retry(
                        Box::new(challenge),
                        seating.clone(),
                    )));
                }
            }
            None if review.is_done() => left = form.button(icon::CHECK, "Done"),
            None => left = form.button(icon::CLOSE, "Cancel"),
        },
    });

    let mut marks = Highlights::default();
    match moment {
        _ if left => drop(requests.write(Request::Enter(Activity::Match))),
        Some(moment) if moment.ply != rules.ply() => {
            requests.write(Request::seek(&rules, moment.ply));
        }
        Some(moment) => {
            let route = |text: &str| {
                (rules
                    .parse_move(text)
                    .map(|play| Turn::of(&rules, play).route))
                .unwrap_or_default()
            };
            match &moment.better {
                Some(better) => {
                    (marks.played, marks.better) = (route(&moment.played), route(better))
                }
                None => marks.better = route(&moment.played),
            }
        }
        None => {}
    }
    highlights.set_if_neq(marks);
}
