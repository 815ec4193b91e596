//! `get_weather`

mod cities;
mod forecast;
mod hurricanes;
mod outlook;
mod spans;
mod station;
