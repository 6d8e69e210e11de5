//! The card beside the board during a lesson, a puzzle or a second try.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_coach::{Lesson, Puzzle};
use halma_play::{Action, Attempt, Exercise, Hint, Request, Review, Rules, Subject, showcase};

use crate::{
    Page,
    hud::Prompter,
    kit::{
        Menu, Part, Place, icon,
        theme::{self, ALARM, BODY, GOOD, ROW},
    },
    words::counted,
};

/// Goes back to where an exercise was begun from.
#[derive(SystemParam)]
pub(super) struct Leaver<'w> {
    review: Option<Res<'w, Review>>,
    pub requests: MessageWriter<'w, Request>,
}

impl Leaver<'_> {
    pub fn leave(&mut self) {
        let opening = self
            .review
            .as_ref()
            .map_or_else(showcase, |review| review.opening().clone());
        self.requests.write(Request::begin(opening));
    }
}

fn after<T>(all: &'static [T], this: &T) -> Option<&'static T> {
    all.iter()
        .skip_while(|other| !std::ptr::eq(*other, this))
        .nth(1)
}

/// The exercise's title, and what comes after it with the words for going there.
fn describe(subject: &Subject) -> (String, Option<(&'static str, Subject)>) {
    match *subject {
        Subject::Lesson(lesson) => {
            let next =
                after(Lesson::all(), lesson).map(|next| ("Next lesson", Subject::Lesson(next)));
            (lesson.title.clone(), next)
        }
        Subject::Puzzle(puzzle) => {
            let number = Puzzle::all()
                .iter()
                .take_while(|other| other.id != puzzle.id)
                .count()
                + 1;
            let next =
                after(Puzzle::all(), puzzle).map(|next| ("Next puzzle", Subject::Puzzle(next)));
            (format!("Puzzle {number}"), next)
        }
        Subject::Retry(..) => ("Try it again".to_owned(), None),
    }
}

pub(super) fn show(
    mut menu: Menu,
    mut commands: Commands,
    mut leaver: Leaver,
    mut hinted: ParamSet<(Prompter, ResMut<Hint>)>,
    rules: Res<Rules>,
    exercise: Option<ResMut<Exercise>>,
) {
    let Some(mut exercise) = exercise else { return };
    if menu.controls.take(Action::Pause) {
        menu.pages.open(Page::Pause);
    }
    let (title, next) = describe(exercise.subject());
    let (attempt, (step, steps)) = (exercise.attempt().clone(), exercise.progress());
    let footer_rows = if attempt == Attempt::Trying { 2 } else { 1 };
    let mut left = false;
    left |= menu.panel(
        &title,
        Place::SmallSide,
        footer_rows,
        |part, form, _| match (part, &attempt) {
            (Part::Body, Attempt::Trying) => {
                form.text(exercise.challenge().prompt());
                let left = exercise
                    .challenge()
                    .moves_left(&rules)
                    .filter(|&left| left > 1 || rules.ply() > 0);
                let notes = [
                    (steps > 1).then(|| format!("Step {} of {steps}", step + 1)),
                    left.map(|left| format!("{} left", counted(left as usize, "move"))),
                ];
                if notes.iter().any(Option::is_some) {
                    form.note(&notes.into_iter().flatten().collect::<Vec<_>>().join(" · "));
                }
            }
            (Part::Body, Attempt::Solved(words) | Attempt::Failed(words)) => {
                let solved = matches!(attempt, Attempt::Solved(_));
                let (verdict, color) = if solved {
                    (format!("{} Well done", icon::CHECK), GOOD)
                } else {
                    ("Not quite".to_owned(), ALARM)
                };
                form.paragraph(&verdict, theme::bold(BODY + 2.0), color);
                form.text(words);
            }
            (Part::Footer, Attempt::Trying) => {
                let row = form.strip(ROW);
                hinted.p0().show(form, row);
                match form.pair(
                    |form| form.button(icon::HINT, "Hint"),
                    |form| form.button(icon::RESTART, "Reset"),
                ) {
                    (true, _) => hinted.p1().ask(&rules),
                    (_, true) => exercise.restart(),
                    _ => {}
                }
            }
            (Part::Footer, Attempt::Failed(_)) => {
                if form.primary(icon::RESTART, "Try again") {
                    exercise.restart();
                }
            }
            (Part::Footer, Attempt::Solved(_)) => match &next {
                _ if !exercise.is_complete() => {
                    if form.primary(icon::RIGHT, "Go on") {
                        exercise.advance();
                    }
                }
                Some((label, next)) => {
                    if form.primary(icon::RIGHT, label) {
                        commands.insert_resource(Exercise::new(next.clone()));
                    }
                }
                None => left = form.primary(icon::CHECK, "Done"),
            },
        },
    );
    if left {
        leaver.leave();
    }
}
