mod against_plain;
mod arithmetic;
mod equations;
mod inputs;
mod pictures;
mod smooth_polygons;
