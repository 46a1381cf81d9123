mod addresses;
mod positions;
