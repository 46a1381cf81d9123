mod drawing;
mod import;
mod model;
