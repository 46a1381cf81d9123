//! The studio's own colours, which no cart can change.

use crate::gfx::Color;

pub const WELL: Color = Color(0x0e1020);
pub const PANEL: Color = Color(0x1a1e36);
pub const BAR: Color = Color(0x262c4e);
pub const BUTTON: Color = Color(0x39426b);
pub const HOVER: Color = Color(0x505c96);
pub const SELECTION: Color = Color(0x2f4a8c);
pub const TEXT: Color = Color(0xeceffa);
pub const QUIET: Color = Color(0x9aa4cc);
pub const FAINT: Color = Color(0x6670a0);
pub const ACCENT: Color = Color(0xf8d33f);
pub const GOOD: Color = Color(0x7fe08a);
pub const BAD: Color = Color(0xff7b7b);
pub const BAD_GROUND: Color = Color(0x451c2c);
pub const KEYWORD: Color = Color(0xf78fc0);
pub const CALL: Color = Color(0x6fd6f0);
pub const NUMBER: Color = Color(0xffb163);
