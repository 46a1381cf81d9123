mod drawing;
mod model;
