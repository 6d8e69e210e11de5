//! Setting a game up. The table itself is the preview: every choice lays it again.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, WidgetType, vec2};
use halma_ai::Level;
use halma_play::{Activity, Devices, Opening, Player, Request, Rules, Seating, Settings, showcase};
use halma_rules::{Board, Game, Options, Seat, Variant};
use halma_store::LastSetup;

use super::seat;
use crate::{
    Page, fresh_seed,
    kit::{
        Form, Menu, Part, Place, icon, picture,
        theme::{self, BRASS, CREAM, SMALL},
    },
    words,
};

/// What the table cannot show of the game being set up.
#[derive(Resource, Default)]
pub(super) struct Draft {
    random_first: bool,
}

impl Draft {
    /// The last set-up, or a first game against an easy computer.
    pub fn begin(&mut self, last: &LastSetup) -> Opening {
        self.random_first = last.random_first;
        let remembered =
            (last.record.as_ref()).and_then(|record| Opening::from_record(record).ok());
        let opening = remembered.unwrap_or_else(|| {
            let variant = Variant::named("star-2").unwrap_or(&Variant::all()[0]);
            let mut opening = Opening::of_variant(variant);
            opening.seating = reseated(&Seating::humans(1), variant);
            opening
        });
        opening.for_activity(Activity::Preview)
    }
}

/// The same people at another table; computers take the seats that are new.
fn reseated(old: &Seating, variant: &Variant) -> Seating {
    let mut seating = Seating {
        seats: Seating::humans(variant.seat_count()).seats,
        ..old.clone()
    };
    for seat in variant.seats() {
        match old.seats.get(seat.index()) {
            Some(setup) => {
                seating.recolor(seat, setup.color);
                seating[seat] = setup.clone();
            }
            None => seating[seat].player = Player::Computer(Level::Easy),
        }
    }
    seating
}

/// Lays the table again.
pub(super) fn preview(
    variant: &'static Variant,
    options: Options,
    first: Seat,
    seating: Seating,
) -> Request {
    let opening = Opening::new(Game::new(variant, options, first));
    Request::begin(Opening { seating, ..opening }.for_activity(Activity::Preview))
}

/// A fresh match of the game on the table, with the same players.
pub(super) fn again(rules: &Rules, seating: &Seating, first: Seat) -> Opening {
    let mut opening = Opening::new(Game::new(rules.variant(), rules.options(), first));
    opening.seating = Seating {
        seed: fresh_seed(),
        ..seating.clone()
    };
    opening
}

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut seating: ResMut<Seating>,
    mut devices: ResMut<Devices>,
    mut draft: ResMut<Draft>,
    mut last_setup: ResMut<LastSetup>,
    mut requests: MessageWriter<Request>,
) {
    let variant = rules.variant();
    let dismissed = menu.panel("New game", Place::Side, 1, |part, form, pages| {
        if part == Part::Footer {
            if form.primary(icon::PLAY, "Start") {
                let drawn = Seat::new(fresh_seed() as usize % variant.seat_count());
                let first = if draft.random_first {
                    drawn
                } else {
                    rules.to_move()
                };
                *last_setup = LastSetup {
                    record: Some(rules.record(&seating)),
                    random_first: draft.random_first,
                };
                requests.write(Request::begin(again(&rules, &seating, first)));
            }
            return;
        }
        let detail = format!("{}. {}", variant.title(), variant.summary());
        let paint =
            |painter: &egui::Painter, rect| picture::position(painter, rect, &rules, &seating);
        if form.card(
            &format!("{} {}", words::game_name(rules.board()), icon::RIGHT),
            &detail,
            72.0,
            false,
            paint,
        ) {
            pages.open(Page::Variants);
        }
        seat::rows(form, pages, &rules, &mut seating, &mut devices, &settings);

        let mut first = Some(rules.to_move()).filter(|_| !draft.random_first);
        let firsts: Vec<_> = variant.seats().map(Some).chain([None]).collect();
        let name = |first: &Option<Seat>| {
            first
                .map_or("Anyone", |seat| seating[seat].label())
                .to_owned()
        };
        if variant.seat_count() > 1 && form.choice("Who starts", &mut first, &firsts, name) {
            draft.random_first = first.is_none();
            requests.write_batch(
                first.map(|first| preview(variant, rules.options(), first, seating.clone())),
            );
        }
        let shared = seating.seats[0].seconds;
        let alike = seating.seats.iter().all(|seat| seat.seconds == shared);
        let mut time = alike.then_some(shared);
        let name = |time: &Option<Option<u32>>| time.map_or("By seat".to_owned(), words::turn_time);
        if form.choice(
            "Time for a turn",
            &mut time,
            &seat::TURN_TIMES.map(Some),
            name,
        ) {
            for seat in &mut seating.seats {
                seat.seconds = time.flatten();
            }
        }
        let badges = words::badges(&rules);
        let detail = if badges.is_empty() {
            "The usual rules".to_owned()
        } else {
            badges.join(" · ")
        };
        if form.icon_card((icon::BOOK, BRASS), "House rules", &detail, false) {
            pages.open(Page::HouseRules);
        }
    });
    if dismissed {
        requests.write(Request::begin(showcase()));
    }
}

pub(super) fn show_variants(
    mut menu: Menu,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut requests: MessageWriter<Request>,
) {
    menu.page(
        "Choose a game",
        Place::Centre(900.0),
        0,
        |_, form, pages| {
            for star in [true, false] {
                let on_this_board = |variant: &&Variant| (variant.board() == Board::Star) == star;
                let variants: Vec<_> = Variant::all().iter().filter(on_this_board).collect();
                let Some(first) = variants.first() else {
                    continue;
                };
                form.heading(words::game_name(first.board()));
                let across = ((form.width() / 112.0) as usize).max(2);
                for (rect, variant) in form
                    .grid(variants.len(), across, 140.0)
                    .into_iter()
                    .zip(variants)
                {
                    let (chosen, seating) = (
                        variant.name() == rules.variant().name(),
                        reseated(&seating, variant),
                    );
                    if variant_card(form, rect, variant, &seating, chosen) {
                        // Options are kept within a game, as the two games' defaults differ.
                        let same_game =
                            variant.default_options() == rules.variant().default_options();
                        let options = if same_game {
                            rules.options()
                        } else {
                            variant.default_options()
                        };
                        requests.write(preview(variant, options, Seat::new(0), seating));
                        pages.close();
                    }
                }
            }
        },
    );
}

fn variant_card(
    form: &mut Form,
    rect: egui::Rect,
    variant: &'static Variant,
    seating: &Seating,
    chosen: bool,
) -> bool {
    let used = form
        .tile(
            rect,
            variant.name(),
            &words::variant_name(variant),
            WidgetType::Button,
            chosen,
        )
        .used;
    if chosen {
        form.prefer_last();
    }
    let painter = form.painter();
    let frame =
        Align2::CENTER_TOP.anchor_size(rect.center_top() + vec2(0.0, 8.0), egui::Vec2::splat(88.0));
    picture::position(&painter, frame, &Opening::of_variant(variant).game, seating);
    let mut job = egui::text::LayoutJob::simple(
        variant.title().to_owned(),
        theme::body(SMALL),
        CREAM,
        rect.width() - 8.0,
    );
    job.halign = egui::Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(
        rect.center_bottom() - vec2(0.0, 22.0 + galley.size().y / 2.0),
        galley,
        CREAM,
    );
    used
}
