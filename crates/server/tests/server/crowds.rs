//! Trouble at one table leaves the others playing. `halma-load` measures how quickly.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use halma_protocol::{Action, ClientMessage};

use crate::support::*;

fn play_a_few_turns(host: Host) {
    let [mut red, mut blue] = host.table(&duel());
    for _ in 0..5 {
        red.play();
        blue.play();
    }
}

#[test]
fn a_socket_that_never_reads_is_dropped_and_holds_nobody_up() {
    let (_server, host) = Fixture::start();
    let mut tv = host.sofa(&match_of(r#"variant: "halma-2""#));
    let mut slow = host.phone(tv.code(), 1);
    slow.ask(Action::claim(1, "")).unwrap();
    tv.sync();
    // Each snapshot is some kilobytes, so these fill the system's buffers and then the queue.
    thread::scope(|scope| {
        slow.socket
            .0
            .get_ref()
            .set_write_timeout(Some(std::time::Duration::from_secs(1)))
            .unwrap();
        scope.spawn(|| (0..3000).for_each(|_| slow.socket.send(&ClientMessage::Sync)));
        tv.play();
        play_a_few_turns(host);
        tv.until(|tv| !tv.table().seats[1].connected);
    });
    assert_eq!(host.metric(r#"refusals_total{why="too_slow"}"#), 1);
}

#[test]
fn a_storm_of_reconnects_holds_nobody_up() {
    let (_server, host) = Fixture::start();
    let (code, is_over) = (host.lobby(&duel()).code(), AtomicBool::new(false));
    thread::scope(|scope| {
        for number in 0..4 {
            let storm = (0..500).take_while(|_| !is_over.load(Relaxed));
            scope.spawn(move || storm.for_each(|_| drop(host.join(code, number))));
        }
        play_a_few_turns(host);
        is_over.store(true, Relaxed);
    });
    wait_for("every room to end", || {
        host.metric("rooms") + host.metric("sockets") == 0
    });
}

#[test]
fn many_masters_all_move_and_rest_when_nobody_watches() {
    let (_server, host) = Fixture::start();
    let masters = match_of(r#"variant: "star-2", seats: [(player: "master"), (player: "master")]"#);
    let mut screens: Vec<_> = (0..24).map(|_| host.sofa(&masters)).collect();
    play_a_few_turns(host);
    assert!(host.metric("thoughts") > 0);
    for screen in &mut screens {
        screen.until(|screen| screen.current().ply() > 0);
    }
    drop(screens);
    wait_for("the computers to rest", || host.metric("thoughts") == 0);
}
