mod hand_in;
mod isolation;
mod jobs;
mod phrases;
mod wire;
