//! The engine, over its pipes.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::BINARY;

struct Engine {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(BINARY);
        let mut process = command
            .arg("engine")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            lines: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
        }
    }

    fn send(&mut self, text: impl AsRef<[u8]>) {
        self.process
            .stdin
            .as_ref()
            .unwrap()
            .write_all(&[text.as_ref(), b"\n"].concat())
            .unwrap();
    }

    /// Sends `text`, and returns the lines up to and including the one that starts with `last`.
    fn ask(&mut self, text: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        self.send(text);
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.starts_with(last)) {
            lines.push(self.lines.next().unwrap().unwrap());
        }
        lines
    }

    fn query(&mut self, what: &str) -> String {
        let lines = self.ask(format!("query {what}"), "response");
        assert_eq!(lines.len(), 1, "{lines:?}");
        lines[0]["response".len()..].trim().into()
    }

    fn best_move(&mut self, go: &str) -> String {
        self.ask(go, "bestmove").pop().unwrap()["bestmove ".len()..].into()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let status = self.process.wait().unwrap();
        assert!(status.success() || std::thread::panicking());
    }
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = Engine::start().ask("ugi", "ugiok");
    assert!(lines[0].starts_with("id name "));
    let names: Vec<_> = lines
        .iter()
        .filter_map(|l| l.strip_prefix("option name ")?.split(' ').next())
        .collect();
    assert_eq!(
        names.join(" "),
        "variant one-way rest-anywhere straight-chains long-hops blockers play-on level seed"
    );
}

#[test]
fn it_answers_queries() {
    let mut engine = Engine::start();
    assert_eq!(engine.query("perft 3"), "4648");
    assert_eq!(engine.query("moves").split(' ').count(), 14);
    engine.send("  POSITION  startpos moves D1 - e5\r");
    assert_eq!(
        ["p1turn", "gameover", "result"].map(|q| engine.query(q)),
        ["false", "false", "none"]
    );
    engine.send(
        "position fen m7,n1,n2,n3,n4,o1,o2,o3,p1,p2/e5,e6,e7,e8,e9,f5,f6,f7,f8,q1 1 moves m7-q1",
    );
    let answers = ["gameover", "result", "standings", "moves", "perft 1"].map(|q| engine.query(q));
    assert_eq!(answers, ["true", "p1win", "1 2", "", "0"]);
    assert_eq!(
        engine.ask("go", "info"),
        ["info string error: the game is over"]
    );
    engine.send(format!("position startpos moves {}", "timeout ".repeat(80)));
    assert_eq!(engine.query("result"), "draw");
}

#[test]
fn choosing_a_variant_resets_the_rule_options() {
    let mut engine = Engine::start();
    engine.send("setoption name variant value halma-8");
    let usual = engine.query("perft 3");
    engine.send("setoption name long-hops value true");
    assert_ne!(engine.query("perft 3"), usual);
    engine.send("setoption name variant value halma-8");
    assert_eq!(engine.query("perft 3"), usual);
}

#[test]
fn a_bad_line_changes_nothing() {
    let mut engine = Engine::start();
    engine.send("position startpos moves d1-e5");
    let position = engine.query("fen");
    let too_long = vec![b'x'; 5 << 20];
    for line in [
        &b"position startpos moves d4-e9 d1-e5"[..],
        b"position fen a1 1",
        b"position",
        b"setoption name variant value chess",
        b"setoption name level value 9",
        b"setoption name seed",
        b"go depth",
        b"go nodes -1",
        b"go p9time 5",
        b"query perft 99",
        b"\xFF\xFE\0",
        &too_long,
    ] {
        assert!(engine.ask(line, "info")[0].starts_with("info string error: "));
        assert_eq!(engine.query("fen"), position);
    }
}

#[test]
fn every_kind_of_go_gives_a_legal_move() {
    let mut engine = Engine::start();
    let legal = engine.query("moves");
    for limit in [
        "nodes 0",
        "depth 0",
        "depth 4",
        "movetime 0",
        "movetime 20",
        "p1time 200 p2time -5 p1inc 10 p2inc 10",
    ] {
        let best = engine.best_move(&format!("go {limit}"));
        assert!(legal.split(' ').any(|text| text == best), "{limit}: {best}");
    }
    let lines = engine.ask("go nodes 3000", "bestmove");
    let words: Vec<_> = lines[lines.len() - 2].split(' ').collect();
    let names = [0, 1, 3, 4, 5, 7, 8, 12].map(|index| words[index]);
    assert_eq!(
        names,
        ["info", "depth", "nodes", "3000", "nps", "score", "cp", "pv"]
    );
    assert_eq!(lines[lines.len() - 1], format!("bestmove {}", words[13]));
}

#[test]
fn an_infinite_search_stays_ready_and_waits_for_stop() {
    let mut engine = Engine::start();
    for level in ["master", "beginner"] {
        engine.send(format!("setoption name level value {level}"));
        engine.ask("go infinite", "info depth");
        assert!(
            engine
                .ask("isready", "readyok")
                .iter()
                .all(|line| !line.starts_with("bestmove"))
        );
        assert!(engine.best_move("stop").contains('-'));
    }
    engine.send("go infinite");
    engine.send("quit");
}

#[test]
fn a_seed_repeats_a_whole_game() {
    let play = |seed: u32| {
        let mut engine = Engine::start();
        engine.send(format!(
            "setoption name level value easy\nsetoption name seed value {seed}"
        ));
        let mut position = "position startpos moves".to_owned();
        while engine.query("gameover") == "false" {
            position = format!("{position} {}", engine.best_move("go"));
            engine.send(&position);
        }
        position
    };
    assert_eq!(play(5), play(5));
    assert_ne!(play(5), play(6));
}
