mod defects;
mod games;
mod preview;
