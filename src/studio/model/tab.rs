//! The tabs of the edit screen.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Code,
    Pieces,
    Colours,
    Sprites,
    Sounds,
    Inspect,
    Checks,
    Versions,
    Tilemaps,
}
