mod against_reference;
mod arithmetic;
mod equations;
mod pictures;
