//! What the studio says.
