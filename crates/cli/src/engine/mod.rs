//! `engine`: the Universal Game Interface on standard input and output.

mod request;
mod state;
mod thinker;

use std::io::{BufRead, Read};

use halma_rules::Record;

use self::thinker::Thinker;
pub use self::{
    request::{Limits, Query, Request},
    state::State,
};
use crate::{Outcome, say};

/// Serves commands until `quit` or the end of the input.
pub(crate) fn run() -> Outcome {
    let mut input = std::io::stdin().lock();
    let mut state = State::new()?;
    let mut thinker = Thinker::default();
    while let Some(line) = read_line(&mut input)? {
        let reply = match line.and_then(|line| Request::parse(&line)) {
            Ok(Request::Quit) => {
                thinker.stop();
                break;
            }
            Ok(request) => serve(request, &mut state, &mut thinker),
            Err(error) => Err(error),
        };
        match reply {
            Ok(None) => {}
            Ok(Some(text)) => say(text)?,
            Err(error) => say(format_args!("info string error: {error}"))?,
        }
    }
    thinker.finish();
    Ok(())
}

fn serve(request: Request, state: &mut State, thinker: &mut Thinker) -> Outcome<Option<String>> {
    let reply = state.apply(&request)?;
    match request {
        Request::Go(limits) => thinker.start(state, &limits)?,
        Request::Stop => thinker.stop(),
        Request::NewGame | Request::SetOption { .. } => thinker.forget(),
        _ => {}
    }
    Ok(reply)
}

/// The next line, or why it is refused; `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> Outcome<Option<Outcome<String>>> {
    let mut bytes = Vec::new();
    let length = input
        .take(Record::MAX_BYTES as u64)
        .read_until(b'\n', &mut bytes)?;
    if length == Record::MAX_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is too long".into())));
    }
    Ok((length > 0).then(|| Ok(String::from_utf8_lossy(&bytes).into_owned())))
}
