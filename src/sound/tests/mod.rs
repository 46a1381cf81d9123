mod effects;
mod notation;
mod synth;
