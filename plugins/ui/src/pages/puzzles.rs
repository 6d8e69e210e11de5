//! The list of puzzles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, WidgetType, vec2};
use chrono::{DateTime, Local};
use halma_coach::{Puzzle, PuzzleKind};
use halma_play::{Exercise, Seating, Subject};
use halma_store::Progress;
use halma_words::{Phrase, say};

use crate::{
    kit::{
        Canvas, Form, Place, icon, paint, picture,
        theme::{self, BODY, CREAM, GOOD, ROW, SMALL},
    },
    navigation::{AddPage, Menu},
    words,
};

fn difficulties() -> [Phrase; 5] {
    [
        say!("puzzles-first-steps"),
        say!("puzzles-easy"),
        say!("puzzles-middling"),
        say!("puzzles-hard"),
        say!("puzzles-fiendish"),
    ]
}

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Puzzles, show);
}

fn show(mut canvas: Canvas, mut commands: Commands, progress: Res<Progress>) {
    let solved = |puzzle: &Puzzle| progress.puzzles.contains(&puzzle.id);
    let today = Local::now().date_naive() - DateTime::UNIX_EPOCH.date_naive();
    let daily = Puzzle::of_day(today.num_days().unsigned_abs());
    let count = Puzzle::all().iter().filter(|puzzle| solved(puzzle)).count();
    let title = Phrase::facts([
        say!("puzzles"),
        say!("count-of", number = count, total = Puzzle::all().len()),
    ]);
    let mut chosen = None;
    canvas.menu(&title, Place::Centre(720.0), 0, |_, form| {
        let (start, detail) = (daily.challenge.start(), describe(daily, solved(daily)));
        let seating = Seating::humans(start.variant().seat_count());
        if form.card(
            "daily",
            say!("puzzles-daily"),
            &detail,
            64.0,
            |painter, rect| {
                picture::position(painter, rect, &start, &seating);
            },
        ) {
            chosen = Some(daily);
        }
        for (difficulty, heading) in (1..).zip(difficulties()) {
            let numbered = (1..).zip(Puzzle::all());
            let puzzles: Vec<_> =
                (numbered.filter(|(_, puzzle)| puzzle.difficulty == difficulty)).collect();
            form.heading(heading);
            let across = ((form.width() / 55.0) as usize).max(1);
            let cells = form.grid(puzzles.len(), across, ROW);
            for (rect, (number, puzzle)) in cells.into_iter().zip(puzzles) {
                if tile(form, rect, number, puzzle, solved(puzzle)) {
                    chosen = Some(puzzle);
                }
            }
        }
    });
    if let Some(puzzle) = chosen {
        commands.insert_resource(Exercise::new(Subject::Puzzle(puzzle)));
    }
}

fn tile(form: &mut Form, rect: egui::Rect, number: usize, puzzle: &Puzzle, solved: bool) -> bool {
    let id = format!("puzzle-{}", puzzle.id);
    let label = words::spoken([say!("puzzle-number", number), describe(puzzle, solved)]);
    let used = form.tile(rect, &id, &label, WidgetType::Button, false).used;
    let (painter, color) = (form.painter(), if solved { GOOD } else { CREAM });
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        number,
        theme::bold(BODY),
        color,
    );
    if solved {
        paint::icon(
            &painter,
            rect.right_top() + vec2(-9.0, 9.0),
            icon::CHECK,
            SMALL,
            GOOD,
        );
    }
    used
}

fn describe(puzzle: &Puzzle, solved: bool) -> Phrase {
    let task = match puzzle.kind {
        PuzzleKind::LongestChain => say!("puzzles-kind-chain"),
        PuzzleKind::GetHome => say!("puzzles-kind-home"),
    };
    let game = words::game_name(puzzle.challenge.start().board());
    Phrase::facts(
        [task, game]
            .into_iter()
            .chain(solved.then(|| say!("puzzles-solved"))),
    )
}
