//! The ways to pass a game on.

use halma_match::Match;
use halma_store::Share;

use crate::kit::{Form, icon, theme::BRASS};

/// Returns what to do with the match, if a button was used.
pub(crate) fn show(form: &mut Form, shared: &Match) -> Option<Share> {
    let by_message = "The whole game is in the link. Move, then send it back, to play by message.";
    let copied = form.icon_card("copy-link", (icon::LINK, BRASS), "Copy link", by_message);
    let exported = form.icon_card(
        "export",
        (icon::EXPORT, BRASS),
        "Export",
        "Keep the game as a file.",
    );
    match (copied, exported) {
        (true, _) => Some(Share::CopyLink(Box::new(shared.clone()))),
        (_, true) => Some(Share::Export(Box::new(shared.clone()))),
        _ => None,
    }
}
