//! Colour that the playing surface takes on, so that a target is shown by the board itself.

use bevy::prelude::*;
use halma_rules::CellSet;

/// Stains for the stone or wood of some cells. Alpha is a stain's strength; later ones win.
///
/// A square board stains each cell's square. The star stains a whole point, out to its brass
/// lines, if the cells include the point's tip.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Stains(pub Vec<(CellSet, Srgba)>);
