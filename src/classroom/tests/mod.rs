mod hand_in;
mod jobs;
mod phrases;
mod wire;
