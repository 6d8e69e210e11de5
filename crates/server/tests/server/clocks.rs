//! The server's clocks, in real time. A busy machine may make any wait longer.

use std::{
    thread::{self, sleep},
    time::Duration,
};

use halma_protocol::{ClientMessage, Why};

use crate::support::*;

fn timed(seconds: u32) -> halma_match::Match {
    match_of(&format!(
        r#"variant: "star-2", seats: [(seconds: {seconds}), ()]"#
    ))
}

fn time_left(device: &mut Device) -> Duration {
    device.snapshot();
    device.current().open_turn().time_left().unwrap()
}

#[test]
fn a_move_that_races_its_deadline_has_exactly_one_outcome() {
    let (_server, host) = Fixture::start();
    let race = |millis: u64| {
        let [mut red, mut blue] = host.table(&timed(1));
        sleep(Duration::from_millis(millis));
        let wanted = match red.ask(step(0, "d1-e5")) {
            Ok(()) => "d1-e5",
            Err(Why::Stale | Why::NotYourTurn) => "timeout",
            Err(why) => panic!("{why:?}"),
        };
        blue.sync();
        assert_eq!(
            (red.moves(), blue.moves()),
            (vec![wanted.into()], vec![wanted.into()])
        );
    };
    // The deadline is the turn's second and one more for lag.
    thread::scope(|scope| {
        for millis in (1960..2020).step_by(6) {
            scope.spawn(move || race(millis));
        }
    });
}

#[test]
fn asking_for_snapshots_does_not_put_off_the_deadline() {
    let (_server, host) = Fixture::start();
    let [mut red, _blue] = host.table(&timed(1));
    wait_for("the timeout", || {
        red.snapshot();
        red.moves() == ["timeout"]
    });
}

#[test]
fn a_computer_stands_in_for_an_absent_seat_whose_time_ran_out() {
    let (_server, host) = Fixture::start();
    let [red, mut blue] = host.table(&timed(1));
    drop(red);
    blue.until(|blue| blue.current().ply() > 0);
    blue.play();
    blue.until(|blue| blue.table().seats[0].stand_in);
    assert_eq!(blue.moves()[0], "timeout");
}

#[test]
fn a_pause_stops_the_clock() {
    let (_server, host) = Fixture::start();
    let mut tv = host.sofa(&timed(600));
    let running = time_left(&mut tv);
    sleep(Duration::from_millis(50));
    tv.socket.send(&ClientMessage::Pause { on: true });
    let paused = time_left(&mut tv);
    assert!(paused < running);
    sleep(Duration::from_millis(50));
    assert_eq!(time_left(&mut tv), paused);
}

#[test]
fn leaving_and_coming_back_gains_no_time() {
    let (_server, host) = Fixture::start();
    let mut tv = host.sofa(&timed(600));
    sleep(Duration::from_millis(500));
    let (code, before) = (tv.code(), time_left(&mut tv));
    drop(tv);
    wait_for("the room to rest", || host.metric("rooms") == 0);
    let tv = host.join(code, 0);
    assert!(tv.current().open_turn().time_left().unwrap() <= before);
}

#[test]
fn a_mirrors_clock_waits_for_the_move_and_never_runs_out() {
    let (_server, host) = Fixture::with(|config| config.paced = true);
    let [mut red, _blue] = host.table(&match_of(
        r#"variant: "star-2", seats: [(), (seconds: 60)]"#,
    ));
    red.play();
    let left = |red: &Device| red.current().open_turn().time_left().unwrap();
    red.mirror.elapse(Duration::from_millis(400));
    assert_eq!(left(&red), Duration::from_secs(60));
    red.mirror.elapse(Duration::from_secs(600));
    assert_eq!(
        (left(&red), red.current().ply()),
        (Duration::from_millis(1), 1)
    );
}
