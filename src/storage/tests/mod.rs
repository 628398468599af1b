mod version_1;
mod version_3;
mod writing;
