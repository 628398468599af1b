mod books;
mod finding;
mod importing;
mod properties;
mod shelf;
mod values;
mod version_1;
