mod jobs;
mod phrases;
mod wire;
