//! What a finished game counts for.

use halma_ai::Level;
use halma_play::{Opening, Player, Request, Seating};
use halma_rules::Seat;
use halma_store::Autosave;

use crate::support::*;

#[test]
fn winning_undoing_and_winning_again_counts_once() {
    let game = vector_game("halma-8", |_| true);
    let mut table = Table::logic(game.with_moves_left(0));
    assert_eq!(
        table.statistics(),
        [],
        "a game that is only opened does not count"
    );
    for _ in 0..2 {
        table.request(Request::Undo);
        table.play(game.moves[game.moves.len() - 1]);
    }
    let totals = table.statistics();
    let winner = totals.iter().find(|total| total.wins > 0).unwrap();
    assert_eq!((totals.len(), winner.games, winner.wins), (2, 1, 1));
    assert_eq!(winner.shortest_game, Some(game.moves.len().div_ceil(2)));
}

#[test]
fn another_ending_in_a_copy_leaves_the_real_result() {
    let game = vector_game("halma-8", |_| true);
    let mut table = Table::logic(game.with_moves_left(1));
    let winner = table.rules().to_move();
    table.play(game.moves[game.moves.len() - 1]);
    let real = table.statistics();

    let world = table.app.world_mut();
    let copy = world.resource_scope::<Autosave, _>(|world, autosave| {
        autosave.branch(&mut world.resource_mut())
    });
    table.request(Request::begin(Opening {
        saved_as: Some(copy),
        ..game.with_moves_left(5)
    }));
    table.request(Request::Resign(winner));
    assert_eq!(table.statistics(), real);
}

#[test]
fn a_level_that_sat_down_for_the_last_moves_was_not_beaten() {
    let game = vector_game("halma-8", |_| true);
    for (level, beaten) in [(Level::Easy, Some(Level::Easy)), (Level::Master, None)] {
        let mut nearly_won = game.with_moves_left(1);
        let loser = Seat::new(1 - nearly_won.game.to_move().index());
        nearly_won.seating[loser].player = Player::Computer(Level::Easy);
        let mut table = Table::logic(nearly_won);
        table.edit::<Seating>()[loser].player = Player::Computer(level);
        table.frames(1);
        let saved = table.rules().record(table.get());
        table.request(Request::begin(Opening::from_record(&saved).unwrap()));
        table.play(game.moves[game.moves.len() - 1]);
        let [total] = &table.statistics()[..] else {
            panic!("not one person")
        };
        assert_eq!((total.wins, total.best_level_beaten), (1, beaten));
    }
}
