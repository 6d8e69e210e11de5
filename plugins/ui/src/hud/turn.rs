//! Whose turn it is, how long they have, and what to do next.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke, pos2, vec2};
use halma_play::{
    Action, CellsOnScreen, Countdown, Device, Devices, FastForward, Hint, Intent, OfferKind,
    Outcome, Rules, Seating, Selection, Settings, TurnOrder,
};
use halma_rules::{Move, Reach};

use super::Regions;
use crate::{
    kit::{
        Form, Menu, icon, paint,
        theme::{self, ALARM, BRASS, CREAM, MUTED, ROW, SMALL, SUNKEN},
    },
    pages::headline,
    words::{self, counted},
};

/// A stall is announced when it is this many turns off for each seat.
const STALL_WARNING: u32 = 10;

/// Tells the person to move what to do, in the terms of the device in use.
#[derive(SystemParam)]
pub(crate) struct Prompter<'w> {
    rules: Res<'w, Rules>,
    selection: Res<'w, Selection>,
    hint: Res<'w, Hint>,
    devices: Res<'w, Devices>,
    settings: Res<'w, Settings>,
    intents: MessageWriter<'w, Intent>,
}

impl Prompter<'_> {
    /// The seat's own device if it has one, or else the one last used.
    fn device(&self) -> Device {
        (self.devices.holder(self.rules.to_move())).unwrap_or(self.devices.last_used)
    }

    fn sentence(&self) -> String {
        let rules = &*self.rules;
        let is_swap = |play: &Move| matches!(*play, Move::Go { from, to } if rules.reach(from, to) == Some(Reach::Swap));
        let offer = (self.selection.hand().zip(self.selection.pointed()))
            .and_then(|(hand, cell)| hand.offer(cell));
        let stall = STALL_WARNING * rules.variant().seat_count() as u32;
        let text = match (
            self.selection.hand(),
            offer.map(|offer| (offer.kind, offer.route.len() - 1)),
        ) {
            _ if self.hint.is_pending() => "Looking for a good move…".to_owned(),
            (_, Some((OfferKind::Swap, _))) => "Swap with this piece".to_owned(),
            (_, Some((OfferKind::Step, _))) => "Step here".to_owned(),
            (_, Some((OfferKind::Hop, hops))) => format!("{} to here", counted(hops, "hop")),
            (_, Some((OfferKind::Through, _))) => "Pass through, but not stop".to_owned(),
            (Some(_), None) => "Choose where it goes".to_owned(),
            (None, _) if rules.legal_moves().iter().any(is_swap) => {
                "Blocked: you may swap".to_owned()
            }
            (None, _) => match rules.quiet_turns_left().filter(|&left| left <= stall) {
                Some(left) => format!("Stalled: {} left", counted(left as usize, "turn")),
                None => "Pick a piece".to_owned(),
            },
        };
        words::for_board(rules.board(), &text)
    }

    /// Fills a row with the prompt, or with the button that ends a chain.
    pub fn show(&mut self, form: &mut Form, rect: egui::Rect) {
        if self
            .selection
            .hand()
            .is_some_and(|hand| hand.is_under_way())
        {
            let stop = form.within(rect, |form| form.primary(icon::CHECK, "Stop here"));
            self.intents.write_batch(stop.then_some(Intent::Stop));
            return;
        }
        let key = |action| words::key_for(action, self.device(), &self.settings);
        let mut keys = vec![(key(Action::Select), "Pick"), (key(Action::Next), "Next")];
        if self.selection.hand().is_some() {
            keys = vec![(key(Action::Select), "Move"), (key(Action::Back), "Back")];
        }
        let with_keys = keys[0].0.is_some();
        let y = if with_keys {
            rect.top() + 8.0
        } else {
            rect.center().y
        };
        form.line(
            pos2(rect.left(), y),
            Align2::LEFT_CENTER,
            &self.sentence(),
            theme::body(16.0),
            CREAM,
            rect.width(),
        );
        let mut at = rect.left_bottom() - vec2(0.0, 11.0);
        for (key, meaning) in keys {
            let Some(key) = key else { continue };
            at.x = paint::keycap(form.ui.painter(), at, Align2::LEFT_CENTER, &key).right() + 5.0;
            at.x = form
                .line(
                    at,
                    Align2::LEFT_CENTER,
                    meaning,
                    theme::body(SMALL),
                    MUTED,
                    60.0,
                )
                .right()
                + 12.0;
        }
    }
}

pub(super) fn show(
    mut menu: Menu,
    mut prompter: Prompter,
    rules: Res<Rules>,
    seating: Res<Seating>,
    order: Res<TurnOrder>,
    countdown: Res<Countdown>,
    screen: Res<CellsOnScreen>,
    mut fast_forward: ResMut<FastForward>,
) {
    let rect = Regions::of(&menu.screen, rules.variant().seat_count()).turn;
    let outcome = Outcome::of(&rules);
    let winner = outcome
        .as_ref()
        .and_then(|outcome| outcome.winners(&rules).first().copied());
    let seat = winner.unwrap_or(rules.to_move());
    menu.area("turn", rect, |form, _| {
        let (painter, color) = (form.painter(), seating[seat].color);
        paint::plate(&painter, rect, 14.0);
        let (head, foot) = rect.split_top_bottom_at_y(rect.bottom() - ROW - 16.0);
        // The seat's colour fills the head of the card, to be seen from the sofa.
        let corners = egui::CornerRadius {
            nw: 13,
            ne: 13,
            sw: 0,
            se: 0,
        };
        let wash = theme::color(color.shade(0)).lerp_to_gamma(theme::NIGHT, 0.52);
        painter.rect_filled(head.shrink(1.0), corners, wash);
        painter.hline(
            head.shrink(1.0).x_range(),
            head.bottom(),
            Stroke::new(3.0, paint::on_dark(color)),
        );

        let badge = head.left_center() + vec2(40.0, 0.0);
        match countdown.seconds_left().zip(countdown.share_left()) {
            Some((seconds, share)) => {
                paint::emblem(&painter, badge, 22.0, color);
                clock(
                    &painter,
                    head.right_center() - vec2(36.0, 0.0),
                    seconds,
                    share,
                    countdown.is_urgent(),
                );
            }
            None => paint::emblem(&painter, badge, 25.0, color),
        }
        let left = badge.x + 35.0;
        let width = head.right()
            - left
            - if countdown.left().is_some() {
                66.0
            } else {
                10.0
            };
        let y = head.center().y;
        form.line(
            pos2(left, y - 10.0),
            Align2::LEFT_CENTER,
            seating[seat].label(),
            theme::display(34.0),
            CREAM,
            width,
        );

        let row = foot.shrink2(vec2(12.0, 8.0));
        let say = |form: &mut Form, text: &str| {
            form.line(
                row.left_center(),
                Align2::LEFT_CENTER,
                text,
                theme::body(16.0),
                CREAM,
                row.width(),
            );
        };
        if let Some(outcome) = &outcome {
            let verdict = if winner.is_some() {
                format!("{} Winner", icon::TROPHY)
            } else {
                "Game over".to_owned()
            };
            form.line(
                pos2(left, y + 19.0),
                Align2::LEFT_CENTER,
                &verdict,
                theme::body(SMALL),
                CREAM,
                width,
            );
            return say(form, &headline(&rules, &seating, outcome));
        }
        let mut at = pos2(left, y + 19.0);
        at.x = form
            .line(
                at,
                Align2::LEFT_CENTER,
                "Target",
                theme::body(SMALL),
                CREAM,
                width,
            )
            .right();
        for set in rules.variant().sets_of(seat) {
            let way = screen.middle_of(rules.variant().target(set))
                - screen.middle_of(rules.variant().start(set));
            at.x += 17.0;
            arrow(&painter, at, vec2(way.x, way.y).normalized());
        }
        if order.human().is_some() {
            prompter.show(form, row);
        } else if FastForward::is_possible(&rules, &seating) && !fast_forward.0 {
            fast_forward.0 = form.within(row, |form| {
                form.button(icon::FAST_FORWARD, "Skip to the end")
            });
        } else {
            say(
                form,
                if order.chooser().is_some() {
                    "Thinking…"
                } else {
                    "No move: must pass"
                },
            );
        }
    });
}

fn arrow(painter: &Painter, centre: Pos2, way: egui::Vec2) {
    let (tip, stroke) = (centre + way * 7.0, Stroke::new(2.0, CREAM));
    painter.line_segment([centre - way * 7.0, tip], stroke);
    let barb = |side: f32| tip - way * 5.0 + way.rot90() * 4.5 * side;
    painter.line(vec![barb(1.0), tip, barb(-1.0)], stroke);
}

fn clock(painter: &Painter, centre: Pos2, seconds: u64, share: f32, urgent: bool) {
    const RADIUS: f32 = 25.0;
    let color = if urgent { ALARM } else { BRASS };
    painter.circle_filled(centre, RADIUS + 3.0, SUNKEN);
    let rim = (0..=48).map(|step| {
        centre + egui::Vec2::angled(TAU * (share * step as f32 / 48.0 - 0.25)) * RADIUS
    });
    painter.add(Shape::line(rim.collect(), Stroke::new(4.0, color)));
    let (text, size) = match seconds {
        0..100 => (seconds.to_string(), if urgent { 30.0 } else { 22.0 }),
        100..600 => (format!("{}:{:02}", seconds / 60, seconds % 60), 16.0),
        600..6000 => (format!("{}m", seconds / 60), 16.0),
        _ => (format!("{}h", seconds / 3600), 16.0),
    };
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        text,
        theme::bold(size),
        if urgent { ALARM } else { CREAM },
    );
}
