//! Arguments that several of the coach's messages take.

/// A gain as the `$way` and the `$steps` of a message.
pub(crate) fn gained(steps: i32) -> (&'static str, u32) {
    let way = match steps {
        0 => "level",
        1.. => "forward",
        _ => "back",
    };
    (way, steps.unsigned_abs())
}
