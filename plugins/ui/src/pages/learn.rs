//! The lists of lessons and puzzles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, WidgetType, vec2};
use chrono::{DateTime, Local};
use halma_coach::{Lesson, Puzzle, PuzzleKind};
use halma_play::{Exercise, Opening, Subject};
use halma_store::Progress;

use crate::{
    kit::{
        Menu, Place, icon, picture,
        theme::{self, BODY, BRASS, CREAM, GOOD, ROW, SMALL},
    },
    words,
};

const DIFFICULTIES: [&str; 5] = ["First steps", "Easy", "Middling", "Hard", "Fiendish"];

pub(super) fn show_lessons(mut menu: Menu, mut commands: Commands, progress: Res<Progress>) {
    menu.page("Lessons", Place::Centre(480.0), 0, |_, form, pages| {
        for lesson in Lesson::all() {
            let mark = if progress.lessons.contains(&lesson.id) {
                (icon::CHECK, GOOD)
            } else {
                (icon::PLAY, BRASS)
            };
            if form.icon_card(mark, &lesson.title, &lesson.summary, false) {
                commands.insert_resource(Exercise::new(Subject::Lesson(lesson)));
            }
        }
        if form.button(icon::BOOK, "Rules and history") {
            pages.open(crate::Page::RulesHelp);
        }
    });
}

fn describe(puzzle: &Puzzle, solved: bool) -> String {
    let task = match puzzle.kind {
        PuzzleKind::LongestChain => "Find the longest chain",
        PuzzleKind::GetHome => "Get home in time",
    };
    let game = words::game_name(puzzle.challenge.start().board());
    format!("{task} · {game}{}", if solved { " · Solved" } else { "" })
}

pub(super) fn show_puzzles(mut menu: Menu, mut commands: Commands, progress: Res<Progress>) {
    let solved = |puzzle: &Puzzle| progress.puzzles.contains(&puzzle.id);
    let today = Local::now().date_naive() - DateTime::UNIX_EPOCH.date_naive();
    let daily = Puzzle::of_day(today.num_days().unsigned_abs());
    let count = Puzzle::all().iter().filter(|puzzle| solved(puzzle)).count();
    let mut chosen = None;
    menu.page(
        &format!("Puzzles · {count} of {}", Puzzle::all().len()),
        Place::Centre(720.0),
        0,
        |_, form, _| {
            let start = Opening::new(daily.challenge.start());
            let paint = |painter: &egui::Painter, rect| {
                picture::position(painter, rect, &start.game, &start.seating)
            };
            if form.card(
                "Today's puzzle",
                &describe(daily, solved(daily)),
                64.0,
                !solved(daily),
                paint,
            ) {
                chosen = Some(daily);
            }
            for (difficulty, heading) in (1..).zip(DIFFICULTIES) {
                let puzzles: Vec<_> = (1..)
                    .zip(Puzzle::all())
                    .filter(|(_, puzzle)| puzzle.difficulty == difficulty)
                    .collect();
                form.heading(heading);
                let across = (form.width() / 55.0) as usize;
                for (rect, (number, puzzle)) in form
                    .grid(puzzles.len(), across.max(1), ROW)
                    .into_iter()
                    .zip(puzzles)
                {
                    let label = format!("Puzzle {number}. {}", describe(puzzle, solved(puzzle)));
                    if form
                        .tile(rect, &puzzle.id, &label, WidgetType::Button, false)
                        .used
                    {
                        chosen = Some(puzzle);
                    }
                    let (painter, color) =
                        (form.painter(), if solved(puzzle) { GOOD } else { CREAM });
                    painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        number,
                        theme::bold(BODY),
                        color,
                    );
                    if solved(puzzle) {
                        painter.text(
                            rect.right_top() + vec2(-2.0, 1.0),
                            Align2::RIGHT_TOP,
                            icon::CHECK,
                            theme::body(SMALL),
                            GOOD,
                        );
                    }
                }
            }
        },
    );
    if let Some(puzzle) = chosen {
        commands.insert_resource(Exercise::new(Subject::Puzzle(puzzle)));
    }
}
