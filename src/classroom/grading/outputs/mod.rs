//! All that a `Report` writes.

mod csv_file;
mod feedback;
mod gallery;
mod marks;
mod page;
mod tables;
